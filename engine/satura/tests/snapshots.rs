//! Runs every case in `snapshots/`, and checks that the cases cover the built-in rules.
//!
//! After a change that is meant, `cargo run -- test snapshots --update` writes the snapshots.

mod common;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use common::{opt_cases, satura_in};
use satura_dsl::Span;
use satura_dsl::program::{Assumption, Clause, Program, RuleId, TargetId};
use satura_explain::{SourceNames, Tracer, Verdict, Wanted};
use satura_ops::Library;
use satura_rules::{ASSUMPTIONS, BuiltIn, DIALECTS, FILES, REFINE, SIMPLIFY, TARGETS, WithFile};
use satura_saturate::{Optimizer, Options, Stats};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../snapshots")
        .canonicalize()
        .unwrap()
}

fn claims<'a>(text: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| {
        line.strip_prefix("// ")?
            .strip_prefix(kind)?
            .strip_prefix(": ")
    })
}

#[test]
fn cases_match_their_snapshots() {
    let report = satura_in(&folder(), &["test", "."], "").success().errors;
    assert!(!report.contains("is stale"), "{report}");
}

fn all_cases() -> String {
    let paths = walkdir::WalkDir::new(folder())
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let cases = paths.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "mlir")
    });
    cases
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

fn all_built_in() -> Program {
    let everything: Vec<_> = FILES.iter().map(|(path, _)| path.to_string()).collect();
    satura_dsl::compile(&BuiltIn, &everything).unwrap()
}

#[test]
fn each_check_accepts_a_case_and_rejects_one() {
    let (text, mut gaps) = (all_cases(), Vec::new());
    for check in all_built_in().checks {
        for kind in ["accepted", "reports"] {
            if !claims(&text, kind).any(|claimed| claimed == check.name) {
                gaps.push(format!("no case says `// {kind}: {}`", check.name));
            }
        }
        if check.doc.is_empty() {
            gaps.push(format!("`{}` has no doc comment", check.name));
        }
    }
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
}

#[test]
fn each_rule_fires_and_each_condition_stops_it() {
    let (text, stops, mut gaps) = (all_cases(), stopping_conditions(), Vec::new());
    let program = all_built_in();
    for rule in &program.rules {
        if !claims(&text, "fires")
            .chain(claims(&text, "reports"))
            .any(|claimed| claimed == rule.name)
        {
            gaps.push(format!("no case fires `{}`", rule.name));
        }
        let conditions = rule
            .arm
            .guarded
            .clauses
            .iter()
            .filter_map(|clause| match clause {
                Clause::Where(_, span) => Some(*span),
                Clause::Let(..) => None,
            });
        let grant = (!rule.assumptions.is_empty()).then_some(rule.span);
        for span in conditions
            .chain(grant)
            .filter(|&span| !stops.contains(&place(&program, span)))
        {
            let source =
                &program.sources[span.file.index()].text[span.start as usize..span.end as usize];
            let what = if span == rule.span {
                "its assumptions".into()
            } else {
                format!("`{source}`")
            };
            gaps.push(format!(
                "no case that says `// must not fire: {}` is stopped by {what}",
                rule.name
            ));
        }
        if rule.doc.is_empty() {
            gaps.push(format!("`{}` has no doc comment", rule.name));
        }
    }
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
}

/// The same in every library.
fn place(program: &Program, span: Span) -> (String, u32) {
    (program.sources[span.file.index()].name.clone(), span.start)
}

/// The parts of rules that `--why-not` blames, in the cases where those rules must not fire.
fn stopping_conditions() -> BTreeSet<(String, u32)> {
    let mut stops = BTreeSet::new();
    for (file, flags, text) in opt_cases()
        .into_iter()
        .filter(|case| case.2.contains("// must not fire: "))
    {
        let values = |flag: &'static str| {
            flags
                .windows(2)
                .filter(move |pair| pair[0] == flag)
                .map(|pair| &pair[1])
        };
        let mut roots = Vec::from([DIALECTS, REFINE, ASSUMPTIONS, TARGETS].map(String::from));
        let mut own = String::new();
        for set in values("--rules") {
            match set.ends_with(".rules") {
                true => own = std::fs::read_to_string(file.with_file_name(set)).unwrap(),
                false => roots.push(format!("rules/{set}.rules")),
            }
        }
        match (roots.len(), own.is_empty()) {
            (4, false) => continue,
            (4, true) => roots.push(SIMPLIFY.into()),
            _ => roots.push("own".into()),
        }
        let files = WithFile {
            name: "own",
            text: &own,
        };
        let mut library = satura_rules::compile(&files, &roots)
            .and_then(Library::link)
            .unwrap();
        let (program, active) = (&library.program, library.program.active.clone());
        let targets = (0..program.targets.len() as u32).map(TargetId);
        let targets: Vec<_> = targets
            .filter(|&id| values("--target").any(|name| *name == program[id].name))
            .collect();
        let is_granted = |name: &str| {
            values("--assume").any(|own| own == name)
                || name != "finite" && flags.iter().any(|flag| flag == "--fast-math")
        };
        let options = Options {
            granted: Assumption::NAMED
                .iter()
                .filter(|named| is_granted(named.0))
                .map(|named| named.1)
                .collect(),
            entry: None,
            input_shapes: values("--input-shapes")
                .next()
                .map(|shapes| shapes.parse().unwrap()),
        };
        for case in text.split("// -----") {
            for name in claims(case, "must not fire") {
                let rule = library
                    .program
                    .rules
                    .iter()
                    .position(|rule| rule.name == name);
                let rule = RuleId(rule.unwrap() as u32);
                // Other rules may bring the op that it is stopped at, or take that op away.
                for running in [
                    active.clone(),
                    Vec::from_iter(active.contains(&rule).then_some(rule)),
                ] {
                    library.program.active = running;
                    stops.extend(stops_of(
                        &Optimizer::new(&library, &targets),
                        &options,
                        rule,
                        case,
                    ));
                }
            }
        }
    }
    stops
}

fn stops_of(
    optimizer: &Optimizer,
    options: &Options,
    rule: RuleId,
    case: &str,
) -> Vec<(String, u32)> {
    let (program, names) = (&optimizer.library.program, SourceNames::default());
    let tracer = Tracer::new(
        optimizer.library,
        &names,
        Wanted {
            questioned: vec![rule],
            ..Wanted::default()
        },
    );
    optimizer.optimize(
        &mut optimizer.parse(case).unwrap(),
        options,
        &[&tracer],
        &mut Stats::default(),
    );
    let stops = tracer
        .finish()
        .findings
        .into_values()
        .filter_map(|finding| {
            let Verdict::Missed(reason) = finding.verdict else {
                return None;
            };
            let (span, note) = &reason.notes[0];
            let is_about_a_grant = note.contains("--assume") || note.contains("its assumptions");
            (reason.has_matched && (*span != program[rule].span || is_about_a_grant))
                .then(|| place(program, *span))
        });
    stops.collect()
}
