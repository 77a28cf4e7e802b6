//! Guesses at one op until its definition accepts it.

use egg::Id;
use satura_dsl::program::{HeadPattern, Item, OpId, OpPattern, Pattern, Results, Storage, Subject};
use satura_ir::Type;
use satura_ops::{Evaluator, HeadId, Node, Operator, Value};

use super::Builder;
use super::attributes::Setting;
use super::choices::mix;
use crate::instance::is_telling;

/// How often an op's operands are made anew, and its attributes for each set of operands.
const OPERAND_TRIES: usize = 4;
const ATTRIBUTE_TRIES: usize = 4;

/// How many guesses one instance may take, for each node that it has reached.
const GUESSES_PER_NODE: u64 = 16;

/// An op whose operands are made.
struct Draft<'a, 'v> {
    op: OpId,
    pattern: &'a OpPattern,
    operands: &'v [Value],
    /// The length of each variadic group of operands.
    length: usize,
    wanted: Type,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn op(&mut self, pattern: &'a OpPattern, wanted: Type) -> Option<Value> {
        let (size, slots, lists) = (
            self.instance.nodes.len(),
            self.slots.clone(),
            self.lists.len(),
        );
        let outer_vectors = std::mem::take(&mut self.vectors);
        let mut made = None;
        for retries in 0..OPERAND_TRIES {
            self.most_nodes = self.most_nodes.max(self.instance.nodes.len());
            if self.guesses > GUESSES_PER_NODE * (self.most_nodes as u64 + 2) {
                break;
            }
            let (mark, outer) = (self.choices.mark(), self.choices.enter(0, retries));
            made = self.attempt(pattern, wanted);
            self.choices.leave(outer);
            let root = made.as_ref().and_then(Value::as_ssa);
            let is_telling = root.is_some_and(|(id, _)| self.instance.is_telling(id.into()));
            self.choices.settle(mark, is_telling);
            if made.is_some() {
                break;
            }
            self.choices.undo(mark);
            self.most_nodes = self.most_nodes.max(self.instance.nodes.len());
            self.instance.truncate(size);
            self.slots.clone_from(&slots);
            self.lists.truncate(lists);
            self.vectors.clear();
        }
        self.vectors = outer_vectors;
        made
    }

    fn attempt(&mut self, pattern: &'a OpPattern, wanted: Type) -> Option<Value> {
        let op = self.choose_op(pattern)?;
        let site = mix(op.index() as u64, 0);
        let definition = &self.library.program[op];
        let (operands, length) = self.operands(site, definition, pattern, wanted)?;
        let draft = Draft {
            op,
            pattern,
            operands: &operands,
            length,
            wanted,
        };
        let head = self.complete(&draft)?;

        let attributes = self.workspace.head(head).attributes.clone();
        let results = self.workspace.head(head).results.clone();
        for (index, attribute) in &pattern.attributes {
            self.bind(attribute, &attributes[*index]);
        }
        let lists = attributes.iter().filter_map(Value::as_list);
        let lists = lists.filter_map(|list| list.iter().map(Value::as_int).collect());
        self.lists.extend(lists);
        if let Some(slot) = pattern.binder {
            self.slots[slot] = Value::Op(head);
        }
        let whole = self.instance.add_op(self.workspace, head, &operands);
        let result = match (pattern.subject, &results[..]) {
            (Subject::All, _) => return Some(whole),
            (Subject::Only | Subject::Result(0), [_]) => whole,
            (Subject::Result(index), _) if index < results.len() && !self.is_in_body => {
                let producer: Id = whole.as_ssa()?.0;
                let node = Node::new(Operator::Project(index as u32), [producer], results[index]);
                self.instance.add(node)
            }
            _ => return None,
        };
        self.bind(&pattern.result_type, &result.as_type().into());
        Some(result)
    }

    /// The op that the pattern's `$op` holds already.
    fn model(&self, pattern: &OpPattern) -> Option<HeadId> {
        match self.slots[pattern.binder?] {
            Value::Op(head) => Some(head),
            _ => None,
        }
    }

    fn choose_op(&mut self, pattern: &OpPattern) -> Option<OpId> {
        match (self.model(pattern), pattern.head) {
            (Some(head), _) => return Some(self.workspace.head(head).op),
            (_, HeadPattern::Op(op)) => return Some(op),
            _ => {}
        }
        let library = self.library;
        let least: usize = pattern.operands.iter().map(Item::fixed_length).sum();
        let is_open = pattern.operands.iter().any(|item| item.fixed_length() == 0);
        let ops = library.ops_matching(pattern.head).filter(|&op| {
            let definition = &library.program[op];
            let count = definition.operands.len();
            library.is_in(op, library.pure)
                && !definition.has_code()
                && (count == least
                    || count > least && is_open
                    || definition.operands.iter().any(|one| one.variadic))
        });
        let is_named = |op: &OpId| {
            self.hints
                .texts
                .iter()
                .any(|text| **text == *library.program[*op].name)
        };
        let (named, all): (Vec<_>, Vec<_>) =
            (ops.clone().filter(is_named).collect(), ops.collect());
        let ops = if !named.is_empty() && self.choices.one_in(2) {
            named
        } else {
            all
        }
        .into_iter();
        // Most ops of a class take one operand, and most mistakes need more.
        let copies = |op: OpId| library.program[op].operands.len().clamp(1, 3).pow(2);
        let ops: Vec<_> = ops
            .flat_map(|op| std::iter::repeat_n(op, copies(op)))
            .collect();
        self.choices.pick(&ops)
    }

    fn complete(&mut self, draft: &Draft<'a, '_>) -> Option<HeadId> {
        let definition = &self.library.program[draft.op];
        let tries = if definition.attributes.is_empty() {
            2
        } else {
            ATTRIBUTE_TRIES
        };
        let slots = self.slots.clone();
        for retries in 0..tries {
            let (mark, outer) = (self.choices.mark(), self.choices.enter(1000, retries));
            let head = self.guess(draft);
            self.choices.leave(outer);
            let is_telling = head.is_some_and(|head| {
                let head = self.workspace.head(head);
                is_telling(&head.operands, &head.results)
            });
            self.choices.settle(mark, is_telling);
            if head.is_some() {
                return head;
            }
            self.choices.undo(mark);
            self.slots.clone_from(&slots);
        }
        None
    }

    fn guess(&mut self, draft: &Draft<'a, '_>) -> Option<HeadId> {
        let (site, pattern) = (mix(draft.op.index() as u64, 1), draft.pattern);
        let types: Vec<_> = draft.operands.iter().filter_map(Value::as_type).collect();
        let mut hint = match self.fixed(&pattern.result_type).and_then(|ty| ty.as_type()) {
            Some(stated) => stated,
            None => {
                let guess = self.result_type(site, types.first().copied(), draft.wanted);
                self.guided_type(&pattern.result_type, guess, Value::Type)
            }
        };
        if hint
            .element_count()
            .is_some_and(|count| count > self.settings.room())
        {
            return None;
        }
        let attributes = match self.model(pattern) {
            Some(model) => {
                let model = self.workspace.head(model);
                let (attributes, element) =
                    (model.attributes.to_vec(), model.results.first()?.element());
                hint = hint.with_element(element);
                attributes
            }
            None => self.attributes(draft, &types, hint)?,
        };
        let hints = match (
            &self.library.program[draft.op].results,
            self.fixed(&pattern.result_type),
        ) {
            (Results::One(_), _) => &[hint][..],
            (_, Some(Value::List(stated))) => {
                let stated: Vec<_> = stated.iter().filter_map(Value::as_type).collect();
                return self.stated_head(draft, &attributes, &stated);
            }
            _ => &[],
        };
        let head = self.head(draft.op, &attributes, draft.operands, hints)?;
        if self.settings.hidden.is_none() || self.is_in_body || !self.choices.one_in(3) {
            return Some(head);
        }
        // A program may state less of a result's shape than its op's definition infers.
        let results = self.workspace.head(head).results.clone();
        let results: Vec<_> = results.iter().map(|&ty| self.loosened(ty)).collect();
        Some(
            self.stated_head(draft, &attributes, &results)
                .unwrap_or(head),
        )
    }

    fn stated_head(
        &mut self,
        draft: &Draft,
        attributes: &[Value],
        results: &[Type],
    ) -> Option<HeadId> {
        self.guesses += 1;
        let mut evaluator = Evaluator::new(self.library, &self.instance, self.workspace);
        let verified = evaluator.verify_op(draft.op, attributes, draft.operands, results);
        verified
            .map_err(|fault| *self.refusal = Some((draft.op, fault.message)))
            .ok()
    }

    fn attributes(
        &mut self,
        draft: &Draft<'a, '_>,
        types: &[Type],
        hint: Type,
    ) -> Option<Vec<Value>> {
        let mut setting = self.setting(types, hint);
        let mut values = Vec::new();
        for (index, declared) in self.library.program[draft.op].attributes.iter().enumerate() {
            let site = mix(draft.op.index() as u64, 2 + index as u64);
            let asked = draft.pattern.attributes.iter().find(|pair| pair.0 == index);
            let asked = asked.map(|pair| &pair.1);
            let outer = self.choices.enter(index, 0);
            let value = match asked.and_then(|pattern| self.fixed(pattern)) {
                Some(value) => Some(value),
                None if draft.pattern.defaults >> index & 1 == 1 => Some(Value::Unbound),
                None if self.library.program[draft.op].segments == Some(index) => {
                    Some(Value::Unbound)
                }
                None if declared.storage == Storage::Body => {
                    let shape = asked.and_then(|pattern| self.structure(pattern));
                    // A body may work in the types of the last operands, which are wider than the first.
                    let start = if self.choices.one_in(4) {
                        types.len().saturating_sub(draft.length)
                    } else {
                        0
                    };
                    self.body(
                        site,
                        shape,
                        types.get(start..start + draft.length).unwrap_or(types),
                    )
                }
                None => self.attribute(site, declared, &mut setting, hint),
            };
            self.choices.leave(outer);
            let value = value?;
            // A name may stand for two attributes of one op.
            if let (Some(pattern @ Pattern::Variable(_)), false) = (asked, value == Value::Unbound)
            {
                self.bind(pattern, &value);
            }
            values.push(value);
        }
        Some(values)
    }

    fn setting(&self, operands: &[Type], result: Type) -> Setting {
        Setting {
            operands: operands.iter().map(|&ty| self.sizes_of(ty)).collect(),
            result: self.sizes_of(result),
            earlier: Vec::new(),
        }
    }

    /// The op with only the attributes that it cannot do without.
    pub(super) fn plain_head(
        &mut self,
        op: OpId,
        operands: &[Value],
        result: Type,
    ) -> Option<HeadId> {
        let mut setting = self.setting(&[], result);
        let declared = self.library.program[op].attributes.iter();
        let attributes = declared.map(|declared| match declared.is_optional() {
            true => Some(Value::Unbound),
            false => self.attribute(0, declared, &mut setting, result),
        });
        let attributes: Vec<_> = attributes.collect::<Option<_>>()?;
        self.head(op, &attributes, operands, &[result])
    }

    pub(super) fn head(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        hints: &[Type],
    ) -> Option<HeadId> {
        self.guesses += 1;
        let mut evaluator = Evaluator::new(self.library, &self.instance, self.workspace);
        let inferred = evaluator.infer_op(op, attributes, operands, hints);
        let head = inferred
            .map_err(|fault| *self.refusal = Some((op, fault.message)))
            .ok()?;
        let is_small = |ty: &Type| {
            ty.element_count()
                .is_none_or(|count| count <= self.settings.room())
        };
        (self.workspace.head(head).results.iter().all(is_small)).then_some(head)
    }
}
