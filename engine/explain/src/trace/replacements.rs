//! Follows the stages whose rules replace ops with no e-graph in between.

use satura_dsl::Program;
use satura_dsl::program::{Assumption, RuleId};
use satura_ir::Op;
use satura_passes::Attempt;

use super::{ExtractionOutcome, Trace, Verdict};
use crate::why::{Reason, lacking_flags, reason};

impl Trace {
    pub(super) fn add_attempt(&mut self, program: &Program, attempt: &mut Attempt) {
        let (rule, op, (class, node)) = (attempt.rule, attempt.op, attempt.root);
        if let Some(plan) = attempt.plan {
            *self.reached.entry(rule).or_default() += 1;
            self.lineage
                .add_replacement(rule, op, &plan.ops, &plan.forwarded);
        }
        if !self.wanted.questioned.contains(&rule) {
            return;
        }
        let show = |value: &satura_ops::Value| match value.as_ssa() {
            Some((_, ty)) => format!("a value of type {ty}"),
            None => value.to_string().replace('\n', " "),
        };
        let verdict = match attempt.plan {
            Some(_) => Verdict::Fired(ExtractionOutcome::Reached),
            None => match attempt.evaluator.miss(rule, class, node) {
                Ok(Some(miss)) => Verdict::Missed(reason(program, rule, miss, &show)),
                _ => return,
            },
        };
        self.add_finding(rule, op.location.span, op.name, verdict);
    }

    pub(super) fn add_ungranted(
        &mut self,
        program: &Program,
        rule: RuleId,
        op: &Op,
        granted: &[Assumption],
    ) {
        if self.wanted.questioned.contains(&rule) {
            let (name, flags) = (&program[rule].name, lacking_flags(program, rule, granted));
            let note = format!("rule `{name}` matches this op, but it needs `{flags}`");
            let reason = Reason {
                rule,
                progress: u32::MAX,
                has_matched: true,
                notes: vec![(program[rule].span, note)],
            };
            self.add_finding(rule, op.location.span, op.name, Verdict::Missed(reason));
        }
    }
}
