//! Changes one attribute a little, by its declared type.

use std::rc::Rc;

use egg::Id;
use satura_dsl::Ty;
use satura_ir::Elements;
use satura_ops::{Body, Operator, Value};

use super::retyping::Retyping;
use super::{Changes, Draft, Mutator, is_usable};
use crate::generate::settings::any_of;
use crate::instance::Instance;
use crate::numbers;

impl Mutator<'_> {
    /// Another value of the type `ty`, close to this one.
    pub(super) fn changed(&mut self, value: &Value, ty: &Ty, operands: &[Value]) -> Option<Value> {
        let program = &self.semantics.library.program;
        Some(match (value, ty.required()) {
            (Value::Bool(truth), _) => (!truth).into(),
            (Value::Int(number), _) => self.number_near(*number).into(),
            (Value::Elements(elements), _) => self.elements_near(elements)?.into(),
            (Value::Body(body), _) => {
                let at = self.random.below(body.nodes().len() as u64 + 1) as usize;
                self.body(body, Retyping::None, Some(at))?
            }
            (_, Ty::Float) => any_of(self.random, &[0.0, 1.0, 0.5, -1.0]).into(),
            (_, Ty::Enum(id)) => {
                let cases = &program[*id].cases;
                Value::Text(
                    cases
                        .get(self.random.below(cases.len() as u64) as usize)?
                        .clone(),
                )
            }
            (Value::List(fields), Ty::Record(id)) => {
                let (mut fields, declared) = (fields.to_vec(), &program[*id].fields);
                let [at, other] = [(); 2].map(|()| self.random.below(fields.len() as u64) as usize);
                if at != other && declared[at].ty == declared[other].ty {
                    fields.swap(at, other);
                } else {
                    fields[at] = self.changed(fields.get(at)?, &declared[at].ty, operands)?;
                }
                Value::list(fields)
            }
            (Value::List(items), Ty::List(item)) => {
                self.list_near(items.to_vec(), item, operands)?
            }
            _ => return None,
        })
    }

    fn number_near(&mut self, number: i64) -> i64 {
        match self.random.below(8) {
            0 => number.saturating_neg(),
            1 => 0,
            _ => number.saturating_add(any_of(self.random, &[1, 1, 1, -1, -1, 2])),
        }
    }

    fn list_near(&mut self, mut items: Vec<Value>, ty: &Ty, operands: &[Value]) -> Option<Value> {
        let [at, other] = [(); 2].map(|()| self.random.below(items.len() as u64) as usize);
        match (self.random.below(8), ty) {
            // An absent list would have an item for each dimension, or for all but two.
            (_, Ty::Int | Ty::List(_)) if items.is_empty() => {
                let rank = operands.first()?.as_type()?.shape()?.len();
                let length = any_of(self.random, &[rank, rank.saturating_sub(2), 1]);
                let mut item = || any_of(self.random, &[0, 1, 1, 1, 2]);
                items.extend((0..length).map(|_| match ty {
                    Ty::Int => Value::Int(item()),
                    _ => Value::list([item(), item()]),
                }));
            }
            _ if items.is_empty() => return None,
            (0, _) => _ = items.remove(at),
            (1, _) if at != other => items.swap(at, other),
            (1, _) => items.clear(),
            _ => items[at] = self.changed(&items[at], ty, operands)?,
        }
        Some(Value::list(items))
    }

    pub(super) fn fill(&self, value: &mut Value, special: usize) -> Option<()> {
        let Value::Elements(elements) = value else {
            return None;
        };
        let ty = Some(elements.ty()).filter(|&ty| is_usable(ty, self.room))?;
        let words = vec![*numbers::special(ty).get(special)?; numbers::word_count(ty)];
        *elements = Elements::from_words(ty, words);
        Some(())
    }

    fn elements_near(&mut self, elements: &Elements) -> Option<Elements> {
        let ty = Some(elements.ty()).filter(|&ty| is_usable(ty, self.room))?;
        let mut words: Vec<_> = elements
            .words()
            .cycle()
            .take(numbers::word_count(ty))
            .collect();
        let at = self.random.below(words.len() as u64) as usize;
        let special = any_of(self.random, &numbers::special(ty)[..numbers::FOREMOST]);
        let step = any_of(self.random, &[1.0, -1.0, 2.0, -2.0]);
        let moved = |word: u64| numbers::word(ty, numbers::number(ty, word) + step);
        match self.random.below(8) {
            0 => *words.get_mut(at)? = special,
            1 => *words.get_mut(at)? = moved(*words.get(at)?),
            2 => words.reverse(),
            3 => words
                .iter_mut()
                .skip(at)
                .for_each(|word| *word = moved(*word)),
            4 | 5 => words.fill(special),
            _ => words.iter_mut().for_each(|word| *word = moved(*word)),
        }
        Some(Elements::from_words(ty, words))
    }

    /// The body in the new types, with a change at the node `changed`, or past those at a result.
    pub(super) fn body(
        &mut self,
        body: &Body,
        retyping: Retyping,
        changed: Option<usize>,
    ) -> Option<Value> {
        let (mut instance, mut values) = (Instance::default(), Vec::<Value>::new());
        for (at, node) in body.nodes().iter().enumerate() {
            let mut operands: Vec<_> = node
                .children
                .iter()
                .map(|&child| values[usize::from(child)].clone())
                .collect();
            let ty = retyping.of(node.ty);
            values.push(match node.operator {
                Operator::Input(_) => instance.add_argument(ty, ty, None),
                _ if changed != Some(at) => {
                    self.op(&mut instance, node, &operands, retyping, Changes::NONE)?
                }
                _ => match self.random.below(3) {
                    0 => self.op(&mut instance, node, &operands, retyping, Changes::ONE)?,
                    1 if !operands.is_empty() => {
                        let slot = self.random.below(operands.len() as u64) as usize;
                        operands[slot] = self.alike(&values, &operands[slot])?;
                        self.op(&mut instance, node, &operands, retyping, Changes::NONE)?
                    }
                    _ => {
                        let mut ops = self.vocabulary.elementwise.clone();
                        ops.retain(|&op| {
                            self.semantics.library.program[op].operands.len() == operands.len()
                        });
                        let op = *ops.get(self.random.below(ops.len() as u64) as usize)?;
                        let count = self.semantics.library.program[op].attributes.len();
                        let draft = Draft {
                            op,
                            attributes: vec![Value::Unbound; count],
                            operands,
                            results: vec![ty],
                        };
                        let head = self.infer(&instance, &draft)?;
                        instance.add_op(&self.semantics.workspace.borrow(), head, &draft.operands)
                    }
                },
            });
        }
        let mut results: Vec<_> = body
            .results()
            .iter()
            .map(|&id| values[usize::from(id)].clone())
            .collect();
        if changed == Some(values.len()) {
            let at = self.random.below(results.len() as u64) as usize;
            results[at] = self.alike(&values, results.get(at)?)?;
        }
        let ids = results.iter().map(|value| Some(value.as_ssa()?.0));
        let ids: Vec<Id> = ids.collect::<Option<_>>()?;
        (!ids.is_empty()).then(|| Value::Body(Rc::new(Body::new(instance.nodes, ids))))
    }

    /// One of `values` that has the type of `like`.
    fn alike(&mut self, values: &[Value], like: &Value) -> Option<Value> {
        let alike: Vec<_> = values
            .iter()
            .filter(|value| value.as_type() == like.as_type())
            .collect();
        alike
            .get(self.random.below(alike.len() as u64) as usize)
            .copied()
            .cloned()
    }
}
