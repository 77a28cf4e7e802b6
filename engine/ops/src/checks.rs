//! Runs the members of an op, a class, a constraint or a `check`, and words what a failed `require` reports.

use satura_dsl::program::{Check, Loop, Remark, Report};

use crate::compile::each;
use crate::fault::{Fault, Finding, Outcome};
use crate::{Evaluator, Value};

impl<'a> Evaluator<'a> {
    /// Holds the op at `position` against the check at `index`. What it finds is in the fault.
    pub fn check(&mut self, index: usize, position: u32) -> Outcome<()> {
        let check = &self.library.program.checks[index];
        self.steps = 0;
        self.push(
            self.structure
                .map(|structure| structure.value(position))
                .into(),
        );
        self.in_frame(1, check.frame, |this| run_checks(this, &check.checks))
    }
}

/// Stops at the first check that is false. One that is unknown cannot be refuted, and passes.
pub(crate) fn run_checks<'a>(evaluator: &mut Evaluator<'a>, checks: &'a [Check]) -> Outcome<()> {
    for check in checks {
        match check {
            Check::Let(slot, value) => {
                let value = evaluator.eval(value)?;
                evaluator.set(*slot, value);
            }
            Check::Require { condition, reports } => {
                if evaluator.test(condition)? == Some(false) {
                    return fail(evaluator, reports);
                }
            }
            Check::Constraint(id, arguments) => {
                let constraint = &evaluator.library.program[*id];
                evaluator.push_all(arguments, Evaluator::eval)?;
                evaluator.in_frame(arguments.len(), constraint.frame, |this| {
                    run_checks(this, &constraint.checks)
                })?;
            }
            Check::If(condition, then, otherwise) => {
                if let Some(holds) = evaluator.test(condition)? {
                    run_checks(evaluator, if holds { then } else { otherwise })?;
                }
            }
            Check::For(header, checks) => run_iterations(evaluator, header, checks)?,
        }
    }
    Ok(())
}

/// In a `check`, an iteration that fails does not hide what the others find.
fn run_iterations<'a>(
    evaluator: &mut Evaluator<'a>,
    header: &'a Loop,
    checks: &'a [Check],
) -> Outcome<()> {
    let header = evaluator
        .workspace
        .compiled
        .header(evaluator.library, header);
    let mut failed: Option<Box<Fault>> = None;
    each(evaluator, std::slice::from_ref(&header), &mut |this| {
        match (run_checks(this, checks), &mut failed) {
            (Ok(()), _) => {}
            (Err(fault), _) if fault.findings.is_empty() || this.structure.is_none() => {
                return Err(fault);
            }
            (Err(fault), Some(first)) => first.findings.extend(fault.findings),
            (Err(fault), None) => failed = Some(fault),
        }
        Ok(false)
    })?;
    failed.map_or(Ok(()), Err)
}

fn fail<'a>(evaluator: &mut Evaluator<'a>, reports: &'a [Report]) -> Outcome<()> {
    let mut findings = Vec::new();
    for report in reports {
        let (message, place) = remark(evaluator, &report.error)?;
        let notes = report.notes.iter().map(|note| remark(evaluator, note));
        findings.push(Finding {
            message,
            is_verbatim: report.is_verbatim,
            place,
            notes: notes.collect::<Outcome<_>>()?,
        });
    }
    let fault = Fault::new(None, &findings[0].message);
    Err(Box::new(Fault { findings, ..fault }))
}

fn remark<'a>(evaluator: &mut Evaluator<'a>, remark: &'a Remark) -> Outcome<(String, Option<u32>)> {
    let place = match remark
        .place
        .as_ref()
        .map(|place| evaluator.eval(place))
        .transpose()?
    {
        Some(Value::Placed(position, _)) => Some(position),
        _ => None,
    };
    Ok((evaluator.eval(&remark.message)?.to_string(), place))
}
