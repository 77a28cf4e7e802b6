//! Evaluates what `satura check` asks of facts: one arm alone, and a fact's `means`.

use egg::Id;
use satura_dsl::program::FactId;
use satura_ir::Elements;

use crate::eval::Outcome;
use crate::{Evaluator, Node, Value};

impl Evaluator<'_> {
    /// What the arm at this position says of `node`. Unknown if it does not match.
    pub fn derive_by_arm(&mut self, fact: FactId, arm: usize, class: Id, node: &Node) -> Outcome {
        let (arm, frame) = &self.library.program[fact].arms[arm];
        let subject = Value::Ssa(class, node.ty);
        self.in_frame(0, *frame, |this| {
            this.first_arm(std::slice::from_ref(arm), &subject, Some((class, node)))
        })
    }

    /// Whether `claim` is true of a value with these elements. `None` if the fact has no `means`,
    /// or if that is unknown.
    pub fn fact_holds(
        &mut self,
        fact: FactId,
        claim: &Value,
        elements: Elements,
    ) -> Outcome<Option<bool>> {
        let Some((condition, frame)) = self.library.program[fact].means.as_deref() else {
            return Ok(None);
        };
        self.in_frame(0, *frame, |this| {
            this.set(0, claim.clone());
            this.set(1, elements.into());
            this.test(condition)
        })
    }
}
