//! The part of `satura check`'s report that is about the arms of facts.

use std::collections::BTreeSet;

use satura_dsl::Span;
use satura_dsl::program::{Program, RuleId};
use satura_ops::Library;
use satura_rewrite::check::{FactArm, Part, Report, Verdict, facts_read_by};

use super::{Findings, evidence, incomplete, message, tallied};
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
    text: String,
    is_error: bool,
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
    let mut text: String = entries.iter().map(|entry| entry.text.as_str()).collect();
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
    let errors = entries.into_iter().filter(|entry| entry.is_error);
    Findings {
        text,
        errors: errors.map(|entry| entry.text).collect(),
    }
}

fn tested(program: &Program, arm: FactArm, report: &Report, is_verbose: bool) -> Entry {
    let (span, name) = (arm.span(program), &program[arm.fact].name);
    let subject = format!("an arm of fact `{name}`");
    let (outcome, text, is_error) = match &report.verdict {
        Verdict::Passed | Verdict::TrueByDefinition => {
            let line = format!(
                "{name} at {}: passed {} on {}\n",
                place(program, span),
                counted(report.runs, "run"),
                counted(report.instances, "instance")
            );
            (
                "passed",
                if is_verbose { line } else { String::new() },
                false,
            )
        }
        Verdict::Refuted(found) => {
            let headline = format!("{subject} is refuted: {}", found.reason);
            let text = message(program, span, "error", &headline, "");
            (
                "refuted",
                text + &evidence(program, found, "result") + "\n",
                true,
            )
        }
        Verdict::Incomplete(gaps) => (
            "not fully compared",
            incomplete(program, span, &subject, gaps),
            true,
        ),
        Verdict::NoInstance(why) | Verdict::BadExample(_, why) => {
            // Nothing shows that an arm which never matched is of any use, or of any harm.
            let (level, help) = match report.has_matched {
                true => ("error", ""),
                false => (
                    "warning",
                    "if it can match, show how in an `example` of a rule in its file",
                ),
            };
            let headline = format!("{subject} was not tested: {why}");
            (
                "not tested",
                message(program, span, level, &headline, help),
                report.has_matched,
            )
        }
    };
    Entry {
        outcome,
        text,
        is_error,
    }
}

fn without_meaning(program: &Program, arm: FactArm, rules: &[Report]) -> Entry {
    let is_suspect = |report: &Report| matches!(&report.verdict, Verdict::Refuted(found) if found.premises.contains(&arm));
    let is_used = |report: &Report| report.compared.contains(&Part::Premise(arm));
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
        text: message(program, arm.span(program), "note", &note, ""),
        is_error: false,
    }
}
