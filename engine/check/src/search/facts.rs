//! Tests an arm of a fact on one instance, and finds the arms that a rule's match rests on.

use satura_dsl::program::{FactId, RuleId};
use satura_interp::Value as Computed;
use satura_ops::{Fault, Operator, Value};

use super::rules::MAX_INSTANCE_WORK;
use super::{Mistake, Search};
use crate::FactArm;
use crate::application::{Application, apply, is_hidden, with_branches};
use crate::inputs::Aim;
use crate::instance::Instance;
use crate::trial;

impl Search<'_> {
    /// Holds what the arm says of the instance's root against the elements that the root has in runs.
    pub(super) fn test_arm(&mut self, arm: FactArm, instance: &Instance) -> Result<(), Mistake> {
        let semantics = self.semantics;
        if is_hidden(semantics, instance) {
            return Ok(());
        }
        let (claim, branches) =
            with_branches(semantics, || self.derive(arm, instance, instance.root));
        let claim = match claim {
            Ok(claim) if claim.is_unknown() => return Ok(()),
            Ok(claim) => claim,
            Err(_) if self.is_impossible(instance) => return Ok(()),
            Err(fault) => return Err(Mistake::Fault(fault)),
        };
        self.tally.matches += 1;
        self.tally.does_more_than_restate = true;
        let function = instance.function(semantics, &[instance.root], true);
        let (known, end) = (self.tally.runs, self.work + MAX_INSTANCE_WORK);
        let mut void = None;
        for inputs in self.inputs(instance, Aim::Values) {
            if self.work > end {
                break;
            }
            // A `means` is evaluated element by element, which is dearer than a run.
            self.work += 1 + instance.elements() / 16;
            let trace = match trial::run(semantics, &function, &inputs) {
                Ok((trace, None)) => trace,
                Ok((_, Some(undefined))) => {
                    void = Some(format!("it meets {}", undefined.reason));
                    continue;
                }
                Err(error) => {
                    void = Some(error.to_string());
                    continue;
                }
            };
            let operands = function.traced.iter().zip(&trace.values);
            let mut operands = operands.filter(|pair| *pair.0 != instance.root);
            let result = trace.results.first();
            let holds =
                result.map(|result| self.holds(instance, instance.root, arm.fact, &claim, result));
            match holds.transpose().map_err(Mistake::Fault)?.flatten() {
                Some(true) => self.tally.runs += 1,
                Some(false)
                    if operands.any(|(&at, value)| self.is_misjudged(instance, at, value)) =>
                {
                    void = Some("a fact about an operand is false".into())
                }
                Some(false) => return Err(Mistake::FalseFact(claim, inputs)),
                None => void = Some("the fact's `means` is unknown on its elements".into()),
            }
        }
        self.note_match(&branches, Vec::new(), self.tally.runs > known, void);
        Ok(())
    }

    fn derive(&self, arm: FactArm, instance: &Instance, at: usize) -> Result<Value, Box<Fault>> {
        let node = &instance.nodes[at];
        if !matches!(node.operator, Operator::Op(..)) {
            return Ok(Value::Unknown);
        }
        self.semantics.evaluate(instance, |evaluator| {
            evaluator.derive_by_arm(arm.fact, arm.position, at.into(), node)
        })
    }

    fn holds(
        &self,
        instance: &Instance,
        at: usize,
        fact: FactId,
        claim: &Value,
        value: &Computed,
    ) -> Result<Option<bool>, Box<Fault>> {
        let Some(tensor) = value.as_tensor() else {
            return Ok(None);
        };
        self.semantics.evaluate(instance, |evaluator| {
            evaluator.fact_holds(fact, claim, tensor.to_elements_of(instance.nodes[at].ty))
        })
    }

    /// Whether a fact that the arm may have read is false of this node. Then another arm is to blame.
    fn is_misjudged(&self, instance: &Instance, at: usize, value: &Computed) -> bool {
        self.source.hints.facts.iter().any(|&fact| {
            let holds = |claim| self.holds(instance, at, fact, claim, value);
            matches!(instance.fact(at, fact).map(holds), Some(Ok(Some(false))))
        })
    }

    /// The wanted arms of facts without `means` for lack of which the rule would not give `application`.
    /// The rules that rest on such an arm are all that can test it.
    pub fn supporting_arms(
        &self,
        rule: RuleId,
        instance: &Instance,
        application: Option<&Application>,
        is_wanted: impl Fn(FactArm) -> bool,
    ) -> Vec<FactArm> {
        let (semantics, mut supporting_arms) = (self.semantics, Vec::new());
        let (program, Some(application)) = (&semantics.library.program, application) else {
            return supporting_arms;
        };
        let facts = self.source.hints.facts.iter().copied();
        for fact in facts.filter(|&fact| program[fact].means.is_none()) {
            for at in (0..=instance.root).filter(|&at| instance.fact(at, fact).is_some()) {
                let mut arms =
                    (0..program[fact].arms.len()).map(|position| FactArm { fact, position });
                let gives_it = |&arm: &FactArm| {
                    (self.derive(arm, instance, at)).is_ok_and(|value| !value.is_unknown())
                };
                let Some(arm) = arms.find(gives_it).filter(|&arm| is_wanted(arm)) else {
                    continue;
                };
                let blind = instance.without_fact(semantics, at, fact);
                let others = apply(semantics, rule, &blind, blind.root).unwrap_or_default();
                let is_same = |other: &Application| {
                    other.results == application.results
                        && other.graph.nodes == application.graph.nodes
                };
                if !supporting_arms.contains(&arm) && !others.iter().any(is_same) {
                    supporting_arms.push(arm);
                }
            }
        }
        supporting_arms
    }
}
