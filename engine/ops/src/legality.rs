//! Asks a target whether it allows an op.

use std::rc::Rc;

use satura_dsl::program::{HeadPattern, OpId, TargetId};
use satura_ir::Type;

use crate::fault::Outcome;
use crate::{Evaluator, Signature, Value};

impl Evaluator<'_> {
    /// Why the target does not allow the op, if it does not. It asks the members whose heads are `wanted`, and no includes.
    pub fn why_illegal(
        &mut self,
        target: TargetId,
        op: &Signature,
        wanted: impl Fn(Option<HeadPattern>) -> bool,
    ) -> Outcome<Option<String>> {
        let library = self.library;
        let is_meant = |head: HeadPattern| match head {
            HeadPattern::Op(id) => library.name(id) == op.name,
            _ => (library.op(op.name)).is_some_and(|id| library.can_match(head, id)),
        };
        for illegal in library.program[target]
            .illegal
            .iter()
            .filter(|illegal| wanted(illegal.head) && illegal.head.is_none_or(is_meant))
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
            Value::Op(head) => {
                let head = self.workspace.head(*head);
                Some(ask(&Signature::of_head(self.library.name(head.op), head)))
            }
            Value::Signature(signature) => Some(ask(signature)),
            Value::Placed(position, _) => Some(ask(&self.structure?.signature(*position))),
            _ => None,
        }
    }
}
