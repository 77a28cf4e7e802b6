//! Applies an op's definition: defaults, checks, result types and cost.
//!
//! Ops from the input and ops that rules build both come through here.

use satura_dsl::program::*;
use satura_ir::assembly::{Ranges, split};
use satura_ir::{Dictionary, Type};
use smallvec::SmallVec;

use crate::checks::run_checks;
use crate::fault::{Outcome, fault};
use crate::syntax::arity;
use crate::types::type_name;
use crate::{Evaluator, Head, HeadId, Value, are_compatible, merge};

/// Keeps the sum of any program's costs far from overflow.
pub const MAX_COST: i64 = 1 << 50;

pub(crate) type Types = SmallVec<[Type; 1]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Request {
    pub op: OpId,
    /// Unbound where the default is wanted.
    pub attributes: SmallVec<[Value; 4]>,
    pub operands: SmallVec<[Type; 2]>,
    pub results: Types,
    pub intent: Intent,
}

impl Request {
    pub fn new(
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        results: &[Type],
        intent: Intent,
    ) -> Self {
        let operands = operands.iter().filter_map(Value::as_type).collect();
        Request {
            op,
            attributes: attributes.into(),
            operands,
            results: results.into(),
            intent,
        }
    }
}

/// What a request's result types mean.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Intent {
    /// The program states them.
    Verify,
    /// They bind, but may leave parts open or be absent.
    Build,
    /// They only fill in what inference leaves open.
    Replace,
}

impl<'a> Evaluator<'a> {
    /// A valid op. `hints` fill in what its definition leaves open of the result types.
    /// An attribute that is [`Value::Unbound`] takes its default.
    pub fn infer_op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        hints: &[Type],
    ) -> Outcome<HeadId> {
        self.steps = 0;
        self.instantiate(
            Request::new(op, attributes, operands, hints, Intent::Replace),
            operands,
        )
    }

    /// The op with exactly these result types, if it is valid.
    pub fn verify_op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        results: &[Type],
    ) -> Outcome<HeadId> {
        self.steps = 0;
        self.instantiate(
            Request::new(op, attributes, operands, results, Intent::Verify),
            operands,
        )
    }

    /// Whether the definition's verdict on an op may be kept for all ops with its attributes and types.
    pub(crate) fn is_decided_by_types(&self, op: OpId) -> bool {
        self.library.program[op].reads.is_empty() && !self.workspace.is_plain
    }

    pub(crate) fn instantiate(&mut self, request: Request, operands: &[Value]) -> Outcome<HeadId> {
        if let Some(&head) = self.workspace.requests.get(&request) {
            return Ok(head);
        }
        let definition = &self.library.program[request.op];
        let head = self.in_frame(0, definition.frame, |this| {
            this.without_branches(|this| this.apply_definition(definition, &request, operands))
        })?;
        if self.is_decided_by_types(request.op) {
            self.workspace.requests.insert(request, head);
        }
        Ok(head)
    }

    fn apply_definition(
        &mut self,
        definition: &'a Op,
        request: &Request,
        operands: &[Value],
    ) -> Outcome<HeadId> {
        let ranges = self.bind_operands(definition, operands, &request.attributes)?;
        self.bind_results(
            Some(&request.results)
                .filter(|types| !types.is_empty() || request.intent == Intent::Verify),
        );
        let first = FIRST_PARAMETER_SLOT + definition.operands.len();
        let mut explicit = 0;
        for (index, (attribute, given)) in definition
            .attributes
            .iter()
            .zip(&request.attributes)
            .enumerate()
        {
            if definition.segments == Some(index) {
                explicit |= 1 << index;
                self.set(
                    first + index,
                    Value::list(ranges.iter().map(|range| range.len() as i64)),
                );
                continue;
            }
            let default = attribute
                .default
                .as_ref()
                .map(|default| self.eval(default))
                .transpose()?;
            let stands_for_default = default.is_some()
                && given.as_list().is_some_and(<[_]>::is_empty)
                && self
                    .library
                    .is_in(request.op, self.library.empty_is_default);
            let is_explicit =
                *given != Value::Unbound && Some(given) != default.as_ref() && !stands_for_default;
            explicit |= u64::from(is_explicit) << index;
            self.set(
                first + index,
                if is_explicit {
                    given.clone()
                } else {
                    default.into()
                },
            );
        }

        let results = match request.intent {
            Intent::Verify => {
                self.check_result_count(definition, request.results.len())?;
                self.check_all(definition)?;
                self.infer(definition, request)?
            }
            // The checks need the results, but explain a failed inference better than its fault.
            Intent::Build | Intent::Replace => {
                let results = self
                    .bind_lets(definition)
                    .and_then(|()| self.infer(definition, request));
                self.bind_results(results.as_ref().ok());
                self.check_all(definition)?;
                results?
            }
        };
        let attributes = (0..definition.attributes.len())
            .map(|index| self.slot(first + index).clone())
            .collect();
        let head = Head {
            op: request.op,
            attributes,
            explicit,
            ignored: Dictionary::default(),
            operands: request.operands.clone(),
            results,
        };
        if let Some(known) = self.workspace.heads.get_index_of(&head) {
            return Ok(HeadId(known as u32));
        }
        let cost = self
            .cost(definition)?
            .as_int()
            .unwrap_or(MAX_COST)
            .clamp(0, MAX_COST);
        Ok(HeadId(
            self.workspace.heads.insert_full(head, cost as u64).0 as u32,
        ))
    }

    /// Binds each group of operands, and holds it against its kind.
    pub(crate) fn bind_operands(
        &mut self,
        definition: &'a Op,
        operands: &[Value],
        attributes: &[Value],
    ) -> Outcome<Ranges> {
        let ranges = self.bind_groups(definition, operands, attributes)?;
        for (declared, range) in definition.operands.iter().zip(&ranges) {
            if let Some(kind) = declared.kind {
                for position in range.clone() {
                    self.check_kind(
                        kind,
                        &operands[position],
                        ("operand", position),
                        declared.arity() == Arity::Many,
                    )?;
                }
            }
        }
        Ok(ranges)
    }

    pub(crate) fn bind_groups(
        &mut self,
        definition: &Op,
        operands: &[Value],
        attributes: &[Value],
    ) -> Outcome<Ranges> {
        let ranges = operand_ranges(definition, operands.len(), attributes)
            .or_else(|message| fault(None, message))?;
        for (index, (declared, range)) in definition.operands.iter().zip(&ranges).enumerate() {
            let own = &operands[range.clone()];
            self.set(
                FIRST_PARAMETER_SLOT + index,
                match declared.arity() {
                    Arity::Many => Value::List(own.into()),
                    _ => own.first().cloned().unwrap_or(Value::None),
                },
            );
        }
        self.set(OPERANDS_SLOT, Value::List(operands.into()));
        Ok(ranges)
    }

    fn check_kind(
        &mut self,
        id: KindId,
        value: &Value,
        (noun, position): (&str, usize),
        is_variadic: bool,
    ) -> Outcome<()> {
        let kind = &self.library.program[id];
        self.push(value.as_type().into());
        self.in_frame(1, kind.frame, |this| {
            let wanted = match kind.record.map(|id| &this.library.program[id].name) {
                Some(name) if value.as_type().is_none_or(|ty| type_name(ty) == Some(name)) => {
                    return Ok(());
                }
                Some(name) => format!("a `!{name}`"),
                None if this.test(&kind.condition)? != Some(false) => return Ok(()),
                None => this.eval(&kind.description)?.to_string(),
            };
            let variadic = if is_variadic { "variadic of " } else { "" };
            fault(
                None,
                format!("{noun} #{position} must be {variadic}{wanted}, but got '{value}'"),
            )
        })
    }

    pub(crate) fn bind_results(&mut self, types: Option<&Types>) {
        self.set(
            RESULTS_SLOT,
            types.map(|types| Value::list(types.iter().copied())).into(),
        );
        self.set(
            RESULT_SLOT,
            types.and_then(|types| types.first().copied()).into(),
        );
    }

    fn check_result_count(&self, definition: &Op, count: usize) -> Outcome<()> {
        match (&definition.results, count) {
            (Results::None, 1..) => fault(None, "requires zero results"),
            (Results::One(_), 0 | 2..) => fault(None, "requires one result"),
            _ => Ok(()),
        }
    }

    pub(crate) fn bind_lets(&mut self, definition: &'a Op) -> Outcome<()> {
        let mut lets = definition
            .checks
            .iter()
            .filter(|check| matches!(check, Check::Let(..)));
        lets.try_for_each(|check| run_checks(self, std::slice::from_ref(check)))
    }

    fn check_all(&mut self, definition: &'a Op) -> Outcome<()> {
        if let Some(kind) = definition.result_kind {
            let is_variadic = matches!(definition.results, Results::Many(_));
            let results = self.slot(RESULTS_SLOT).clone();
            for (position, result) in results.as_list().into_iter().flatten().enumerate() {
                self.check_kind(kind, result, ("result", position), is_variadic)?;
            }
        }
        if !definition.result_groups.is_empty()
            && let Value::List(results) = self.slot(RESULTS_SLOT).clone()
        {
            let Some(ranges) = result_ranges(definition, results.len()) else {
                return fault(None, format!("cannot have {} results", results.len()));
            };
            for (group, range) in definition.result_groups.iter().zip(ranges) {
                for (kind, position) in range.filter_map(|position| Some((group.kind?, position))) {
                    self.check_kind(
                        kind,
                        &results[position],
                        ("result", position),
                        group.arity == Arity::Many,
                    )?;
                }
            }
        }
        for op_trait in definition
            .traits
            .iter()
            .map(|&op_trait| &self.library.program[op_trait])
        {
            if !op_trait.checks.is_empty() {
                self.in_trait(op_trait, |this| run_checks(this, &op_trait.checks))?;
            }
        }
        run_checks(self, &definition.checks)
    }

    pub(crate) fn in_trait<T>(
        &mut self,
        op_trait: &Trait,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        for slot in 0..FIRST_PARAMETER_SLOT {
            let value = self.slot(slot).clone();
            self.push(value);
        }
        self.in_frame(FIRST_PARAMETER_SLOT, op_trait.frame, work)
    }

    /// The result types, from the definition and the request together.
    fn infer(&mut self, definition: &'a Op, request: &Request) -> Outcome<Types> {
        let (Results::One(types) | Results::Many(types)) = &definition.results else {
            return Ok(Types::new());
        };
        let (inferred, stated) = (self.eval(types)?, &request.results);
        let inferred: SmallVec<[Option<Type>; 1]> = match &inferred {
            Value::Unknown => (0..stated
                .len()
                .max(usize::from(request.intent != Intent::Verify)))
                .map(|_| None)
                .collect(),
            known => known.one_or_many().iter().map(Value::as_type).collect(),
        };
        let agrees = inferred.len() == stated.len()
            && inferred.iter().zip(stated).all(|(inferred, &stated)| {
                inferred.is_none_or(|inferred| are_compatible(inferred, stated))
            });
        match request.intent {
            Intent::Verify if agrees => Ok(stated.clone()),
            _ if agrees => Ok(inferred
                .iter()
                .zip(stated)
                .map(|(inferred, &stated)| inferred.map_or(stated, |ty| merge(ty, stated)))
                .collect()),
            Intent::Build | Intent::Replace
                if stated.is_empty() || request.intent == Intent::Replace =>
            {
                let types = inferred.into_iter().collect::<Option<_>>();
                types.map_or_else(
                    || {
                        fault(
                            None,
                            "has a result type that cannot be inferred; state it with `->`",
                        )
                    },
                    Ok,
                )
            }
            _ => {
                let quoted = |types: &mut dyn Iterator<Item = Value>| {
                    types
                        .map(|ty| format!("'{ty}'"))
                        .collect::<Vec<_>>()
                        .join(", ")
                };
                let inferred = quoted(&mut inferred.into_iter().map(Value::from));
                let stated = quoted(&mut stated.iter().copied().map(Value::from));
                fault(
                    None,
                    format!(
                        "inferred type(s) {inferred} are incompatible with return type(s) of operation {stated}"
                    ),
                )
            }
        }
    }

    /// The op's own cost, or else that of its first class that has one.
    fn cost(&mut self, definition: &'a Op) -> Outcome {
        if let Some(cost) = &definition.cost {
            return self.eval(cost);
        }
        for op_trait in definition
            .traits
            .iter()
            .map(|&op_trait| &self.library.program[op_trait])
        {
            if let Some(cost) = &op_trait.cost {
                return self.in_trait(op_trait, |this| this.eval(cost));
            }
        }
        Ok(Value::Int(0))
    }
}

/// Where each declared operand lies among `found` of them.
pub(crate) fn operand_ranges(
    definition: &Op,
    found: usize,
    attributes: &[Value],
) -> Result<Ranges, String> {
    let sizes = definition
        .segments
        .and_then(|index| attributes.get(index)?.as_list());
    let sizes =
        sizes.map(|sizes| SmallVec::<[i64; 6]>::from_iter(sizes.iter().filter_map(Value::as_int)));
    split(
        definition.operands.iter().map(|own| arity(own.arity())),
        found,
        sizes.as_deref(),
    )
    .ok_or_else(|| {
        let variadic = definition
            .operands
            .iter()
            .filter(|operand| operand.variadic)
            .count();
        match (variadic, definition.operands.len() - variadic, sizes) {
            (.., Some(sizes)) => format!(
                "has {found} operands, which 'operandSegmentSizes' cannot group as {sizes:?}"
            ),
            (0, 0, _) => "requires zero operands".into(),
            (0, 1, _) => "requires a single operand".into(),
            (0, fixed, _) => format!("expected {fixed} operands, but found {found}"),
            (_, fixed, _) if found < fixed => {
                format!("expected {fixed} or more operands, but found {found}")
            }
            (1, fixed, _) => format!("expected at most {} operands, but found {found}", fixed + 1),
            (_, fixed, _) => format!(
                "expected {variadic} groups of operands of one length, but found {} in all",
                found - fixed
            ),
        }
    })
}

pub(crate) fn result_ranges(definition: &Op, count: usize) -> Option<Ranges> {
    split(
        definition
            .result_groups
            .iter()
            .map(|group| arity(group.arity)),
        count,
        None,
    )
}
