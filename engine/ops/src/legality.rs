//! Asks a target whether it allows an op.

use std::rc::Rc;

use satura_dsl::program::{HeadPattern, OpId, TargetId};
use satura_ir::{Op, Symbol, Type};
use smallvec::SmallVec;

use crate::fault::Outcome;
use crate::{Evaluator, Head, Library, Value};

/// All that a target sees of an op.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub name: Symbol,
    pub(crate) operand_count: usize,
    /// Of the operands, and then of the results.
    pub types: SmallVec<[Type; 4]>,
}

impl Signature {
    pub fn of_op(op: &Op) -> Self {
        let types = op
            .operands
            .iter()
            .chain(&op.results)
            .map(|value| value.ty)
            .collect();
        Signature {
            name: op.name,
            operand_count: op.operands.len(),
            types,
        }
    }

    pub fn of_head(library: &Library, head: &Head) -> Self {
        let types = head.operands.iter().chain(&head.results).copied().collect();
        Signature {
            name: library.name(head.op),
            operand_count: head.operands.len(),
            types,
        }
    }
}

impl Evaluator<'_> {
    /// Why the target does not allow the op, if it does not. Its includes are not asked.
    pub fn why_illegal(&mut self, target: TargetId, op: &Signature) -> Outcome<Option<String>> {
        let library = self.library;
        let is_meant = |head: HeadPattern| match head {
            HeadPattern::Op(id) => library.name(id) == op.name,
            _ => (library.op(op.name)).is_some_and(|id| library.can_match(head, id)),
        };
        for illegal in library.program[target]
            .illegal
            .iter()
            .filter(|illegal| illegal.head.is_none_or(is_meant))
        {
            self.push(Value::Signature(Rc::new(op.clone())));
            let message = self.in_frame(1, illegal.frame, |this| {
                match this.passes(&illegal.clauses)? {
                    true => Ok(Some(this.eval(&illegal.message)?.to_string())),
                    false => Ok(None),
                }
            })?;
            if message.is_some() {
                return Ok(message);
            }
        }
        Ok(None)
    }

    /// The type that the target holds this one in, and the op that casts between the two.
    pub fn conversion(&mut self, target: TargetId, ty: Type) -> Outcome<Option<(Type, OpId)>> {
        for conversion in &self.library.program[target].conversions {
            self.push(ty.into());
            let converted = self.in_frame(1, conversion.frame, |this| {
                match this.passes(&conversion.clauses)? {
                    true => Ok(this.eval(&conversion.result)?.as_type()),
                    false => Ok(None),
                }
            })?;
            if let Some(converted) = converted {
                return Ok(Some((converted, conversion.cast)));
            }
        }
        Ok(None)
    }

    pub(crate) fn ask_signature(&self, op: &Value, ask: fn(&Signature) -> Value) -> Option<Value> {
        match op {
            Value::Op(head) => Some(ask(&Signature::of_head(
                self.library,
                self.workspace.head(*head),
            ))),
            Value::Signature(signature) => Some(ask(signature)),
            Value::Placed(position, _) => Some(ask(&self.structure?.signature(*position))),
            _ => None,
        }
    }
}
