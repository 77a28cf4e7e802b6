//! Checks rules, and words what was found.

mod arms;
#[cfg(feature = "cli")]
mod models;

use std::collections::BTreeMap;
use std::fmt::Write;

use satura_check::{
    Claim, Counterexample, FactArm, Gap, Part, Report, Settings, Verdict, check_arm, check_rule,
};
use satura_dsl::Span;
use satura_dsl::program::{Program, Rule, RuleId};
use satura_ops::Library;

pub use self::arms::{arm_refutation, arms_to_check};
#[cfg(feature = "cli")]
pub use self::models::add_matches;
use crate::error::Diagnostic;
use crate::parallel::{self, Progress};
use crate::render::File;
use crate::wording::{assumptions, counted};

/// So few rules leave time for a longer search on each.
pub const FEW_RULES: usize = 64;
const FEW_ARMS: usize = 24;

pub struct Findings {
    /// The whole report.
    pub text: String,
    /// Its part for each rule or arm that failed.
    pub errors: Vec<Diagnostic>,
}

/// By rule: small programs that stand for its matches in models.
pub type Matched = BTreeMap<RuleId, Vec<String>>;

/// What to check, and how.
pub struct Request<'r> {
    /// Those that are not `chosen` count only as what the others may duplicate.
    pub rules: &'r [RuleId],
    pub chosen: &'r [RuleId],
    pub arms: &'r [FactArm],
    pub matched: &'r Matched,
    pub seed: u64,
    pub is_verbose: bool,
}

pub fn findings(library: &Library, request: &Request, progress: &dyn Progress) -> Findings {
    let &Request {
        rules,
        chosen,
        arms,
        seed,
        is_verbose,
        ..
    } = request;
    let program = &library.program;
    let warnings = satura_dsl::lint(program, rules);
    let testable = arms.iter().filter(|arm| program[arm.fact].means.is_some());
    let claims = chosen.iter().copied().map(Claim::Rule);
    let claims: Vec<_> = claims.chain(testable.copied().map(Claim::Arm)).collect();
    let mut reports = check_all(library, &claims, request, progress);
    let arm_reports = reports.split_off(chosen.len());
    let (mut text, mut errors) = (String::new(), Vec::new());
    for (&id, report) in chosen.iter().zip(&reports) {
        for (_, warning) in warnings.iter().filter(|warning| warning.0 == id) {
            text += &message(
                program,
                warning.span,
                "warning",
                &warning.message,
                &warning.help,
            );
        }
        text += &lints(program, &program[id], report);
        text += &verdict(program, &program[id], report, is_verbose);
        errors.extend(complaint(program, &program[id], &report.verdict));
    }
    let of_arms = arms::findings(program, arms, &arm_reports, &reports, is_verbose);
    errors.extend(of_arms.errors);
    text += &of_arms.text;
    text += &summary(&reports, seed);
    Findings { text, errors }
}

/// Each claim is checked by itself, so the number of threads cannot change a report.
fn check_all(
    library: &Library,
    claims: &[Claim],
    request: &Request,
    progress: &dyn Progress,
) -> Vec<Report> {
    let are_rules_few = request.chosen.len() <= FEW_RULES;
    let arms = claims.iter().filter(|claim| matches!(claim, Claim::Arm(_)));
    let are_arms_few = are_rules_few && arms.count() <= FEW_ARMS;
    let searches = |claim: &Claim| {
        let (is_thorough, matches) = match claim {
            Claim::Rule(rule) => (are_rules_few, request.matched.get(rule)),
            Claim::Arm(_) => (are_arms_few, None),
        };
        let settings = Settings {
            seed: request.seed,
            matches: matches.map_or(&[], Vec::as_slice),
            explains: true,
            is_thorough,
        };
        settings.searches()
    };
    let jobs: Vec<_> = claims
        .iter()
        .flat_map(|&claim| {
            searches(&claim)
                .into_iter()
                .map(move |search| (claim, search))
        })
        .collect();
    let name = |job: &(Claim, Settings)| match job.0 {
        Claim::Rule(rule) => library.program[rule].name.clone(),
        Claim::Arm(arm) => library.program[arm.fact].name.clone(),
    };
    let reports = parallel::map(progress, &jobs, name, |&(claim, search)| match claim {
        Claim::Rule(rule) => check_rule(library, rule, search),
        Claim::Arm(arm) => check_arm(library, arm, search),
    });
    let mut reports = reports.into_iter();
    let merged = |claim| (reports.by_ref().take(searches(claim).len())).reduce(Report::and);
    claims.iter().filter_map(merged).collect()
}

fn message(program: &Program, span: Span, level: &str, message: &str, help: &str) -> String {
    let file = File::from(&program.sources[span.file.index()]);
    let text = file.message(span.start..span.end, level, message);
    if help.is_empty() {
        text
    } else {
        format!("{text}help: {help}\n")
    }
}

fn error(program: &Program, span: Span, text: &str, help: &str) -> Diagnostic {
    let file = File::from(&program.sources[span.file.index()]);
    Diagnostic {
        text: message(program, span, "error", text, help),
        ..file.error_at(span.start as usize, text)
    }
}

fn lints(program: &Program, rule: &Rule, report: &Report) -> String {
    let warn = |text: String, help| message(program, rule.span, "warning", &text, help);
    let mut text = String::new();
    for &assumption in &report.needless {
        text += &warn(
            format!(
                "needless assumption `{}` in rule `{}`: no run needed it",
                assumptions(program, &[assumption]),
                rule.name
            ),
            "without it, the rule applies to more programs",
        );
    }
    if report.feeds_itself {
        text += &warn(
            format!(
                "rule `{}` feeds itself without end: it keeps matching what it builds",
                rule.name
            ),
            "add a condition that its own result does not meet",
        );
    }
    text
}

fn verdict(program: &Program, rule: &Rule, report: &Report, is_verbose: bool) -> String {
    let name = &rule.name;
    match &report.verdict {
        Verdict::Passed if is_verbose => {
            format!(
                "{name}: passed {} on {}\n",
                counted(report.runs, "run"),
                counted(report.instances, "instance")
            )
        }
        Verdict::TrueByDefinition => {
            format!("{name}: true by definition: it restates its op's `means`\n")
        }
        other => complaint(program, rule, other)
            .map(|error| error.text)
            .unwrap_or_default(),
    }
}

/// The error that a verdict is, if it is one.
pub fn complaint(program: &Program, rule: &Rule, verdict: &Verdict) -> Option<Diagnostic> {
    let name = &rule.name;
    let error = |text: String, help| error(program, rule.span, &text, help);
    Some(match verdict {
        Verdict::Passed | Verdict::TrueByDefinition => return None,
        Verdict::Refuted(counterexample) => refutation(program, rule, counterexample),
        Verdict::Incomplete(gaps) => {
            incomplete(program, rule.span, &format!("rule `{name}`"), gaps)
        }
        Verdict::NoInstance(why) => error(
            format!("no instance of rule `{name}` was found: {why}"),
            "if it can match, show how with `example \"\"\"func.func ...\"\"\"` after its result",
        ),
        Verdict::BadExample(position, why) => error(
            format!("example {} of rule `{name}` {why}", position + 1),
            "",
        ),
    })
}

/// The error for parts of `subject`, a rule or an arm, that were matched but not compared.
fn incomplete(program: &Program, span: Span, subject: &str, gaps: &[Gap]) -> Diagnostic {
    let headline = format!("{subject} is not fully compared: {}", gaps[0].reason);
    let mut text = String::new();
    let mut reasons = vec![&gaps[0].reason];
    for Gap { part, reason } in gaps {
        let (span, what) = match part {
            Part::Branch(branch) => (*branch, "this branch matched"),
            _ if reasons.contains(&reason) => continue,
            _ => (span, "it matched"),
        };
        reasons.push(reason);
        let note = format!("{what}, but no run could be compared: {reason}");
        text += &message(program, span, "note", &note, "");
    }
    text += "help: give each op a `means`, add an `example` that runs, or keep that case from matching\n";
    error(program, span, &headline, "").and(&text)
}

pub fn refutation(program: &Program, rule: &Rule, found: &Counterexample) -> Diagnostic {
    let headline = format!("rule `{}` is refuted: {}", rule.name, found.reason);
    let mut text = evidence(program, found, "result before the rule");
    if !found.suggestion.is_empty() {
        let all = assumptions(
            program,
            &[&rule.assumptions[..], &found.suggestion].concat(),
        );
        let _ = writeln!(
            text,
            "help: it passes as `rule {} assuming {all}`",
            rule.name
        );
    }
    error(program, rule.span, &headline, "")
        .and(&text)
        .and("\n")
}

/// The notes and sections of a counterexample. `result` heads what the original program gives.
fn evidence(program: &Program, found: &Counterexample, result: &str) -> String {
    let mut text = String::new();
    if let Some(span) = found.span {
        text += &message(program, span, "note", "it goes wrong here", "");
    }
    for arm in &found.supporting_arms {
        let name = &program[arm.fact].name;
        let note =
            format!("the match rests on this arm of fact `{name}`, which may be what is false");
        text += &message(program, arm.span(program), "note", &note, "");
    }
    let inputs = found
        .inputs
        .iter()
        .enumerate()
        .map(|(at, input)| format!("%arg{at}: {input}"));
    let sections = [
        ("counterexample", found.program.clone()),
        (
            "the rule makes it",
            found.rewritten.clone().unwrap_or_default(),
        ),
        ("inputs", inputs.collect::<Vec<_>>().join("\n")),
        (result, found.before.join("\n")),
        ("result after the rule", found.after.join("\n")),
    ];
    for (title, section) in sections.iter().filter(|section| !section.1.is_empty()) {
        let _ = writeln!(text, "{title}:");
        text.extend(section.lines().map(|line| format!("  {line}\n")));
    }
    text
}

fn summary(reports: &[Report], seed: u64) -> String {
    let outcome = |report: &Report| match report.verdict {
        Verdict::Passed => "passed",
        Verdict::TrueByDefinition => "true by definition",
        Verdict::Refuted(_) => "refuted",
        Verdict::Incomplete(_) => "not fully compared",
        Verdict::NoInstance(_) => "with no instance",
        Verdict::BadExample(..) => "with a bad example",
    };
    format!(
        "checked {}: {} ({}, {}, seed {seed})\nThis is testing, not proof: a rule that passes may still be false.\n",
        counted(reports.len(), "rule"),
        tallied(reports.iter().map(outcome)),
        counted(
            reports.iter().map(|report| report.instances).sum(),
            "instance"
        ),
        counted(reports.iter().map(|report| report.runs).sum(), "run"),
    )
}

/// Such as "3 passed, 1 refuted".
fn tallied<'a>(outcomes: impl Iterator<Item = &'a str>) -> String {
    let mut counts = vec![("passed", 0)];
    for outcome in outcomes {
        match counts.iter_mut().find(|count| count.0 == outcome) {
            Some(count) => count.1 += 1,
            None => counts.push((outcome, 1)),
        }
    }
    let counts: Vec<_> = counts
        .iter()
        .map(|(outcome, count)| format!("{count} {outcome}"))
        .collect();
    counts.join(", ")
}
