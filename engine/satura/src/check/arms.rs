//! The part of `satura check`'s report that is about the arms of facts.

use std::collections::BTreeSet;

use satura_check::{Counterexample, FactArm, Part, Report, Verdict, facts_read_by};
use satura_dsl::Span;
use satura_dsl::program::{Program, RuleId};
use satura_ops::Library;

use super::{Findings, error, evidence, incomplete, message, tallied};
use crate::error::Diagnostic;
use crate::wording::{counted, place};

/// The arms in users' files, and those of the facts that the built-in ones of `rules` read.
pub fn arms_to_check(library: &Library, rules: &[RuleId]) -> Vec<FactArm> {
    let program = &library.program;
    let is_built_in = |span: Span| program.sources[span.file.index()].built_in;
    let built_in = rules
        .iter()
        .filter(|&&rule| is_built_in(program[rule].span));
    let read: BTreeSet<_> = built_in
        .flat_map(|&rule| facts_read_by(library, rule))
        .collect();
    let is_wanted = |arm: &FactArm| read.contains(&arm.fact) || !is_built_in(arm.span(program));
    FactArm::all(program).filter(is_wanted).collect()
}

/// What there is to say of one arm.
struct Entry {
    outcome: &'static str,
    remark: Result<String, Diagnostic>,
}

/// `reports` has one for each arm whose fact has a `means`. The others go by the reports on `rules`.
pub fn findings(
    program: &Program,
    arms: &[FactArm],
    reports: &[Report],
    rules: &[Report],
    is_verbose: bool,
) -> Findings {
    let mut own = reports.iter();
    let entries =
        arms.iter().map(
            |&arm| match program[arm.fact].means.as_ref().and_then(|_| own.next()) {
                Some(report) => tested(program, arm, report, is_verbose),
                None => without_meaning(program, arm, rules),
            },
        );
    let entries: Vec<_> = entries.collect();
    let mut text: String = entries
        .iter()
        .map(|entry| {
            entry
                .remark
                .as_ref()
                .unwrap_or_else(|error| &error.text)
                .as_str()
        })
        .collect();
    if !arms.is_empty() {
        text += &format!(
            "arms of facts: {} ({}, {})\n",
            tallied(entries.iter().map(|entry| entry.outcome)),
            counted(
                reports.iter().map(|report| report.instances).sum(),
                "instance"
            ),
            counted(reports.iter().map(|report| report.runs).sum(), "run"),
        );
    }
    let errors = entries.into_iter().filter_map(|entry| entry.remark.err());
    Findings {
        text,
        errors: errors.collect(),
    }
}

fn tested(program: &Program, arm: FactArm, report: &Report, is_verbose: bool) -> Entry {
    let (span, name) = (arm.span(program), &program[arm.fact].name);
    let subject = format!("an arm of fact `{name}`");
    let (outcome, remark) = match &report.verdict {
        Verdict::Passed | Verdict::TrueByDefinition => {
            let line = format!(
                "{name} at {}: passed {} on {}\n",
                place(program, span),
                counted(report.runs, "run"),
                counted(report.instances, "instance")
            );
            ("passed", Ok(if is_verbose { line } else { String::new() }))
        }
        Verdict::Refuted(found) => ("refuted", Err(arm_refutation(program, arm, found))),
        Verdict::Incomplete(gaps) => (
            "not fully compared",
            Err(incomplete(program, span, &subject, gaps)),
        ),
        Verdict::NoInstance(why) | Verdict::BadExample(_, why) => {
            let headline = format!("{subject} was not tested: {why}");
            let help = "if it can match, show how in an `example` of a rule in its file";
            // Nothing shows that an arm which never matched is of any use, or of any harm.
            let remark = match report.has_matched {
                true => Err(error(program, span, &headline, "")),
                false => Ok(message(program, span, "warning", &headline, help)),
            };
            ("not tested", remark)
        }
    };
    Entry { outcome, remark }
}

pub fn arm_refutation(program: &Program, arm: FactArm, found: &Counterexample) -> Diagnostic {
    let headline = format!(
        "an arm of fact `{}` is refuted: {}",
        program[arm.fact].name, found.reason
    );
    error(program, arm.span(program), &headline, "")
        .and(&evidence(program, found, "result"))
        .and("\n")
}

fn without_meaning(program: &Program, arm: FactArm, rules: &[Report]) -> Entry {
    let is_suspect = |report: &Report| matches!(&report.verdict, Verdict::Refuted(found) if found.supporting_arms.contains(&arm));
    let is_used = |report: &Report| report.compared.contains(&Part::SupportingArm(arm));
    let (outcome, account) = if rules.iter().any(is_suspect) {
        (
            "under a refuted rule",
            "may be false: a refuted rule rests on it",
        )
    } else if rules.iter().any(is_used) {
        (
            "tested only through rules",
            "was tested only through the rules that read it",
        )
    } else {
        (
            "not tested",
            "was not tested: no run of a checked rule rested on it",
        )
    };
    let name = &program[arm.fact].name;
    let note = format!("fact `{name}` has no `means`, and this arm {account}");
    Entry {
        outcome,
        remark: Ok(message(program, arm.span(program), "note", &note, "")),
    }
}
