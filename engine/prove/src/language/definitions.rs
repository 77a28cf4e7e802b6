//! Evaluates an op's definition: its checks, its result types and its `means`.

use std::rc::Rc;

use satura_dsl::program::*;

use super::steering::is_needed;
use super::{Frame, Val};
use crate::graph::{Head, NodeId, Shaped};
use crate::stop::{Step, Stop, unsupported};
use crate::terms::{TRUE, Term};
use crate::walker::Walker;

/// Where each declared operand lies among `count` of them.
pub fn operand_groups(definition: &Op, count: usize) -> Option<Vec<std::ops::Range<usize>>> {
    let variadic = definition
        .operands
        .iter()
        .filter(|own| own.variadic)
        .count();
    let spare = count.checked_sub(definition.operands.len() - variadic)?;
    let each = spare.checked_div(variadic).unwrap_or(0);
    let mut end = 0;
    let ranges = definition.operands.iter().map(|own| {
        let start = end;
        end += if own.variadic { each } else { 1 };
        (!own.is_optional || each <= 1).then_some(start..end)
    });
    ranges
        .collect::<Option<_>>()
        .filter(|_| each * variadic == spare)
}

impl<'a> Walker<'a> {
    /// The frame of an op's definition, with its operands. Its results are unknown.
    pub fn frame_of(&self, definition: &Op, operands: &[NodeId]) -> Step<Frame> {
        if definition.segments.is_some()
            || !definition.result_groups.is_empty()
            || definition.has_code()
        {
            return unsupported(format!("the groups or regions of `{}`", definition.name));
        }
        let groups = operand_groups(definition, operands.len())
            .ok_or_else(|| Stop::Fault("an op has a wrong number of operands".into()))?;
        let values = |ids: &[NodeId]| Val::list(ids.iter().copied().map(Val::Ssa));
        let mut frame = vec![values(operands), Val::Unknown, Val::Unknown];
        frame.extend(
            definition
                .operands
                .iter()
                .zip(groups)
                .map(|(declared, group)| match declared.arity() {
                    Arity::Many => values(&operands[group]),
                    _ => operands[group]
                        .first()
                        .map_or(Val::None, |&id| Val::Ssa(id)),
                }),
        );
        frame.resize(definition.frame, Val::Unbound);
        Ok(frame)
    }

    pub fn bind_results(frame: &mut Frame, results: &[Shaped]) {
        frame[RESULTS_SLOT] = Val::list(results.iter().cloned().map(Val::Type));
        frame[RESULT_SLOT] = results.first().cloned().map(Val::Type).into();
    }

    pub(super) fn bind_lets(&mut self, definition: &'a Op, frame: &mut Frame) -> Step<()> {
        for check in definition.checks.iter() {
            if let Check::Let(slot, value) = check
                && is_needed(definition, *slot)
            {
                frame[*slot] = self.eval(value, frame)?;
            }
        }
        Ok(())
    }

    /// While valid ops are listed, a check is assumed. Otherwise it joins `open`, to be proved.
    fn check(&mut self, condition: &'a Expr, frame: &mut Frame, open: &mut Vec<Term>) -> Step<()> {
        match self.test(condition, frame) {
            Err(Stop::Unsupported(_)) if self.is_listing => Ok(()),
            Ok(holds) if self.is_listing => self.assume(holds.unwrap_or(TRUE)),
            outcome => outcome.map(|holds| open.extend(holds)),
        }
    }

    fn run_checks(
        &mut self,
        checks: &'a [Check],
        frame: &mut Frame,
        open: &mut Vec<Term>,
    ) -> Step<()> {
        for check in checks {
            match check {
                Check::Let(slot, value) => frame[*slot] = self.eval(value, frame)?,
                Check::Require { condition, .. } => self.check(condition, frame, open)?,
                Check::Constraint(id, arguments) => {
                    let mut inner: Frame = arguments
                        .iter()
                        .map(|argument| self.eval(argument, frame))
                        .collect::<Step<_>>()?;
                    inner.resize(self.program[*id].frame, Val::Unbound);
                    self.run_checks(&self.program[*id].checks, &mut inner, open)?;
                }
                Check::If(condition, then, otherwise) => {
                    if let Some(holds) = self.decide(condition, frame)? {
                        self.run_checks(if holds { then } else { otherwise }, frame, open)?;
                    }
                }
                Check::For(header, checks) => {
                    let iteration = &mut |this: &mut Self, frame: &mut Frame| {
                        this.run_checks(checks, frame, open).map(|()| false)
                    };
                    self.iterate(std::slice::from_ref(header), frame, iteration)?;
                }
            }
        }
        Ok(())
    }

    pub fn check_kind(
        &mut self,
        kind: Option<KindId>,
        ty: Shaped,
        open: &mut Vec<Term>,
    ) -> Step<()> {
        let Some(kind) = kind.map(|kind| &self.program[kind]) else {
            return Ok(());
        };
        if kind.record.is_some() {
            return unsupported("a dialect's own types");
        }
        let mut frame = vec![Val::Type(ty)];
        frame.resize(kind.frame, Val::Unbound);
        self.check(&kind.condition, &mut frame, open)
    }

    /// The checks of an op whose operands, attributes and results are in the frame.
    pub fn check_op(
        &mut self,
        definition: &'a Op,
        frame: &mut Frame,
        open: &mut Vec<Term>,
    ) -> Step<()> {
        let operands = definition
            .operands
            .iter()
            .zip(&frame[FIRST_PARAMETER_SLOT..])
            .map(|(own, value)| (own.kind, value.clone()));
        for (kind, values) in
            Vec::from_iter(operands.chain([(definition.result_kind, frame[RESULTS_SLOT].clone())]))
        {
            for ty in Vec::from_iter(
                values
                    .one_or_many()
                    .iter()
                    .filter_map(|value| self.as_type(value)),
            ) {
                self.check_kind(kind, ty, open)?;
            }
        }
        for class in definition
            .traits
            .iter()
            .map(|&id| &self.program[id])
            .filter(|class| !class.checks.is_empty())
        {
            let mut inner = frame[..FIRST_PARAMETER_SLOT].to_vec();
            inner.resize(class.frame, Val::Unbound);
            self.run_checks(&class.checks, &mut inner, open)?;
        }
        let mut needed = definition
            .checks
            .iter()
            .filter(|check| !matches!(check, Check::Let(slot, _) if !is_needed(definition, *slot)));
        needed.try_for_each(|check| self.run_checks(std::slice::from_ref(check), frame, open))
    }

    /// The result types that the definition gives. `None` where it does not say.
    pub fn infer(
        &mut self,
        definition: &'a Op,
        frame: &mut Frame,
    ) -> Step<Option<Vec<Option<Shaped>>>> {
        let (Results::One(types) | Results::Many(types)) = &definition.results else {
            return Ok(Some(Vec::new()));
        };
        Ok(match self.eval(types, frame)? {
            Val::Unknown => None,
            known => Some(
                known
                    .one_or_many()
                    .iter()
                    .map(|ty| self.as_type(ty))
                    .collect(),
            ),
        })
    }

    /// The results of an op by its `means`, unless it has none or that is unknown.
    pub fn expand(&mut self, head: &Rc<Head>) -> Step<Option<Vec<NodeId>>> {
        let definition = &self.program[head.op];
        let Some(means) = &definition.means else {
            return Ok(None);
        };
        let mut frame = self.frame_of(definition, &head.operands)?;
        Self::bind_results(&mut frame, &head.results);
        frame[FIRST_PARAMETER_SLOT + definition.operands.len()..][..head.attributes.len()]
            .clone_from_slice(&head.attributes);
        self.bind_lets(definition, &mut frame)?;
        let results: Option<Vec<_>> = self
            .eval(means, &mut frame)?
            .one_or_many()
            .iter()
            .map(Val::as_node)
            .collect();
        let Some(results) = results.filter(|results| results.len() == head.results.len()) else {
            return Ok(None);
        };
        for (&result, wanted) in results.iter().zip(&head.results) {
            let has_type = self.same_type(&self.type_of(result), wanted);
            self.oblige(
                has_type,
                &format!(
                    "the `means` of '{}' does not have its result types",
                    definition.name
                ),
            )?;
        }
        Ok(Some(results))
    }
}
