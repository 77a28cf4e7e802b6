//! Makes the small computations that ops such as reductions and sorts carry.

use std::rc::Rc;

use satura_dsl::program::{Item, OpId, Pattern};
use satura_ir::Type;
use satura_ops::{Body, Value};

use super::Builder;
use super::choices::mix;
use super::operands::Hole;
use crate::instance::Instance;

/// How a body's arguments follow from the op's operands `a` and `b`.
#[derive(Clone, Copy, PartialEq)]
enum Signature {
    /// `(a, b, a, b) -> (a, b)`.
    Combine,
    /// `(a, a, b, b) -> i1`.
    Compare,
    /// `(a, b) -> a`.
    Map,
}

#[derive(Clone, Copy)]
enum Combination {
    Commutative,
    /// Keeps the later element, so that any change of order shows.
    Last,
    First,
    Binary,
    /// One comparison chooses among all the pairs, as in an argmax.
    Chosen,
    Hinted,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn body(
        &mut self,
        site: u64,
        pattern: Option<&'a Pattern>,
        operands: &[Type],
    ) -> Option<Value> {
        let signatures = [
            (8, Signature::Combine),
            (1, Signature::Compare),
            (1, Signature::Map),
        ];
        let signature = self.choices.learned(mix(site, 1), &signatures);
        let mut types = Vec::new();
        for operand in operands {
            let element = match self.choices.one_in(12) {
                true => self.other_element(operand.element()),
                false => operand.element(),
            };
            types.push(Type::tensor([], element));
        }
        let argument_types = match signature {
            Signature::Combine => types.repeat(2),
            Signature::Compare => types.iter().flat_map(|&ty| [ty, ty]).collect(),
            Signature::Map => types.clone(),
        };

        let outer = std::mem::take(&mut self.instance);
        let was_in_body = std::mem::replace(&mut self.is_in_body, true);
        let arguments = argument_types.into_iter();
        let arguments = arguments.map(|ty| self.instance.add_argument(ty, ty, None));
        let arguments: Vec<_> = arguments.collect();
        let results = match (pattern, signature) {
            (Some(pattern), Signature::Combine) => self.following(pattern, &arguments, &types),
            (Some(pattern), _) => self.following(pattern, &arguments, &types[..types.len().min(1)]),
            (None, Signature::Combine) => self.combination(&arguments, &types),
            (None, Signature::Compare) => self.predicate(&arguments).map(|result| vec![result]),
            (None, Signature::Map) => (types.first())
                .and_then(|&ty| self.applied(&arguments, ty, false))
                .map(|result| vec![result]),
        };
        self.is_in_body = was_in_body;
        let Instance { nodes, .. } = std::mem::replace(&mut self.instance, outer);
        let results = results?;
        let ids = results.iter().filter_map(|value| Some(value.as_ssa()?.0));
        Some(Value::Body(Rc::new(Body::new(nodes, ids.collect()))))
    }

    /// The results of a body that the pattern describes.
    fn following(
        &mut self,
        pattern: &'a Pattern,
        arguments: &[Value],
        types: &[Type],
    ) -> Option<Vec<Value>> {
        let Pattern::Body {
            arguments: named,
            results,
        } = pattern
        else {
            return None;
        };
        self.bind_arguments(named, arguments)?;
        let mut holes = Vec::new();
        self.lay_out(results, types.len(), &mut holes)?;
        let made = holes.iter().zip(types);
        made.map(|(hole, &ty): (&Hole<'a>, _)| self.fill(hole, &ty.into()))
            .collect()
    }

    /// Runs of arguments have one length.
    fn bind_arguments(&mut self, items: &'a [Item], mut arguments: &[Value]) -> Option<()> {
        let fixed: usize = items.iter().map(Item::fixed_length).sum();
        let runs = items.iter().filter(|item| item.fixed_length() == 0).count();
        let length = arguments.len().checked_sub(fixed)? / runs.max(1);
        for item in items {
            let own;
            let count = if item.fixed_length() == 0 { length } else { 1 };
            (own, arguments) = arguments.split_at(count);
            match item {
                Item::One(pattern) => self.bind(pattern, &own[0]),
                Item::Run(pattern) => self.bind(pattern, &Value::List(own.into())),
                _ => return None,
            }
        }
        arguments.is_empty().then_some(())
    }

    fn combination(&mut self, arguments: &[Value], types: &[Type]) -> Option<Vec<Value>> {
        let kinds = [
            (5, Combination::Commutative),
            (3, Combination::Last),
            (1, Combination::First),
            (2, Combination::Binary),
            (2, Combination::Chosen),
            (
                if self.hints.bodies.is_empty() { 0 } else { 12 },
                Combination::Hinted,
            ),
        ];
        let kind = self.choices.weighted(&kinds);
        let (left, right) = arguments.split_at(types.len());
        let condition = match kind {
            Combination::Chosen => {
                Some(self.predicate(&[left.first()?.clone(), right[0].clone()])?)
            }
            _ => None,
        };
        let mut results = Vec::new();
        for ((a, b), &ty) in left.iter().zip(right).zip(types) {
            let pair = [a.clone(), b.clone()];
            results.push(match kind {
                Combination::Last => b.clone(),
                Combination::First => a.clone(),
                Combination::Commutative => self.applied(&pair, ty, true)?,
                Combination::Binary => self.applied(&pair, ty, false)?,
                Combination::Chosen => {
                    self.applied(&[condition.clone()?, a.clone(), b.clone()], ty, false)?
                }
                Combination::Hinted => {
                    let (pattern, frame) = self.choices.pick(&self.hints.bodies)?;
                    let made = self.in_frame(frame, |this| this.following(pattern, &pair, &[ty]));
                    made?.pop()?
                }
            });
        }
        Some(results)
    }

    fn predicate(&mut self, arguments: &[Value]) -> Option<Value> {
        let truth = Type::tensor([], Type::integer(1));
        self.applied(arguments.get(..2)?, truth, false)
    }

    /// Some elementwise op on these operands that gives this type.
    fn applied(&mut self, operands: &[Value], ty: Type, must_commute: bool) -> Option<Value> {
        let (library, vocabulary) = (self.library, self.vocabulary);
        let mut ops: Vec<OpId> = vocabulary.elementwise.clone();
        ops.retain(|&op| {
            library.program[op].operands.len() == operands.len()
                && (!must_commute || library.is_in(op, library.commutative))
        });
        let start = self.choices.below(ops.len());
        let key = |op: OpId| (op, operands[0].as_type(), ty);
        for offset in 0..ops.len() {
            let op = ops[(start + offset) % ops.len()];
            if self.memory.misfits.contains(&key(op)) {
                continue;
            }
            let mark = self.choices.mark();
            let head = self.plain_head(op, operands, ty);
            match head.filter(|&head| self.workspace.head(head).results[..] == [ty]) {
                Some(head) => return Some(self.instance.add_op(self.workspace, head, operands)),
                None => _ = self.memory.misfits.insert(key(op)),
            }
            self.choices.undo(mark);
        }
        None
    }
}
