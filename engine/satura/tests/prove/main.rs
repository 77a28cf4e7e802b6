//! `satura prove`. The tests that need z3 are ignored, and the others stand a script in for it.

#[path = "../common/mod.rs"]
mod common;

use std::path::PathBuf;
use std::time::Duration;

use satura_check::Claim;
use satura_ops::Library;
use satura_prove::{Solver, Verdict};

use common::{Project, Reply, assert_has, assert_lacks};

const FALSE: &str = include_str!("false.rules");
const TRUE: &str = include_str!("true.rules");

const RECORD: &str = "CONTRIBUTING.md says how to record the verdicts anew";

/// It needs a solver for one query at least.
const DE_MORGAN: &str =
    "use stablehlo; rule de_morgan { (not (and $a $b)) => (or (not $a) (not $b)) }";

fn prove(rules: &str) -> Reply {
    Project::with(&[("mine.rules", rules)]).satura("prove mine.rules")
}

fn library(text: &str) -> Library {
    let files = satura_rules::WithFile {
        name: "mine.rules",
        text,
    };
    satura_dsl::compile(&files, &["mine.rules".into()])
        .and_then(Library::link)
        .ok()
        .unwrap()
}

fn solver(path: PathBuf, seconds: u64) -> Solver {
    Solver {
        path,
        patience: Duration::from_secs(seconds),
    }
}

/// Each rule's name, with its verdict.
fn verdicts(report: &str) -> Vec<(&str, &str)> {
    report
        .lines()
        .filter_map(|line| line.split_once(": "))
        .filter(|own| !own.0.contains(' '))
        .collect()
}

#[test]
#[ignore = "needs z3"]
fn subtly_false_rules_are_refuted_without_testing() {
    let (library, solver) = (library(FALSE), solver("z3".into(), 120));
    let survivors = library.program.active.iter().filter_map(|&rule| {
        match satura_prove::prove(&library, Claim::Rule(rule), &solver, true).verdict {
            Verdict::Refuted(found) if found.reason.contains("differs") => None,
            other => Some(format!("{}: {other:?}", library.program[rule].name)),
        }
    });
    assert_eq!(Vec::from_iter(survivors), [""; 0]);
}

#[test]
#[ignore = "needs z3"]
fn small_sizes_do_not_vouch_for_a_count_that_overflows() {
    let rules = "use stablehlo;
        rule count_in_a_byte {
          (reduce (convert $flags -> $wide) $zero {dimensions = [0], body = |$a, $b| (add $a $b)} -> [$type])
          where is_bool($flags) && element($wide) == i32 && element($type) == i32 && rank($flags) == 1
          where is_zero($zero) && size($flags) <= 128
          => (convert (reduce (convert $flags -> i8) (constant {value = splat(0, tensor([], i8))})
            {dimensions = [0], body = |$p: i8, $q: i8| (add $p $q)}) -> i32)
        }";
    let (library, solver) = (library(rules), solver("z3".into(), 120));
    let proof = satura_prove::prove(
        &library,
        Claim::Rule(library.program.active[0]),
        &solver,
        true,
    );
    assert!(!matches!(proof.verdict, Verdict::Holds(_)), "{proof:?}");
    assert_eq!(
        verdicts(&prove(rules).out),
        [("count_in_a_byte", "refuted")]
    );
}

#[test]
#[ignore = "needs z3"]
fn a_counterexample_prints_as_in_check() {
    let reply = prove(
        "use stablehlo; rule far { (reverse $x {dimensions = [0]}) where shape($x) == [70001] => $x }",
    );
    assert_eq!(reply.status, 1);
    assert!(
        reply
            .out
            .ends_with("\nproved 0, bounded 0, tested only 0, refuted 1\n")
    );
    for part in [
        "mine.rules:1:21: error: rule `far` is refuted",
        "tensor<70001x",
        "result after the rule:",
    ] {
        assert_has(&reply.errors, part);
    }
}

#[test]
#[ignore = "needs z3"]
fn true_rules_get_their_verdicts() {
    let report = prove(TRUE).success().out;
    assert_eq!(verdicts(&report).len(), TRUE.matches("\nrule ").count());
    for (name, verdict) in verdicts(&report) {
        assert_eq!(
            name.split('_').next(),
            verdict.split(' ').next(),
            "{name}: {verdict}"
        );
        assert_eq!(
            verdict.contains("over the reals"),
            name == "proved_distribution",
            "{name}: {verdict}"
        );
    }
    assert_has(
        &report,
        "proved_exact_reciprocal: proved for f16, f32; up to rank 8; all sizes",
    );
}

#[test]
#[ignore = "needs z3"]
fn what_a_proof_leaves_out_is_tested() {
    // It is true of every type that proofs cover, and false of complex numbers.
    let reply = prove("use stablehlo; rule real_part { (real $x) => $x }");
    assert_eq!(verdicts(&reply.out), [("real_part", "refuted")]);
    assert_has(&reply.errors, "complex");
}

#[test]
#[ignore = "needs z3"]
fn arms_are_obligations() {
    let rules = |arm: &str| {
        format!(
            "use stablehlo;
            fact is_small: bool means !$fact || all($n < 1000000 for $n in integers($elements)) {{ {arm} => true }}
            fn full_of($n: float, $like: type) -> value = (constant {{value = splat($n, $like)}});
            rule bound {{
              (minimum $x $c) where element($x) == ui32 && is_small($x) && number(constant($c)) == 1000000 => $x
              example \"\"\"func.func @main(%x: tensor<ui32>) -> tensor<ui32> {{
                %c = stablehlo.constant dense<1000000> : tensor<ui32>
                %0 = stablehlo.popcnt %x : tensor<ui32>
                %1 = stablehlo.minimum %0, %c : tensor<ui32>
                return %1 : tensor<ui32>
              }}\"\"\"
            }}"
        )
    };
    let report = prove(&rules("(popcnt $_)")).success().out;
    assert_has(&report, "fact is_small at mine.rules:2: proved");
    assert_has(&report, "bound: proved for ui32");
    assert_lacks(&report, "`is_small`");

    let reply = prove(&rules(
        "(popcnt $_) => true, (remainder $_ $c) where is_unsigned($c) && number(constant($c)) == 1000001",
    ));
    assert_eq!(reply.status, 1);
    assert_has(&reply.errors, "an arm of fact `is_small` is refuted");
    assert_has(&reply.out, "`is_small`");
}

fn recorded() -> String {
    std::fs::read_to_string(common::project_root().join("rules/verdicts.txt")).unwrap()
}

#[test]
fn each_built_in_rule_has_a_recorded_verdict() {
    let page = Project::with(&[]).satura("rules --markdown").success().out;
    let rules = page
        .split("\n## ")
        .filter(|section| section.starts_with("Rules"));
    let rows = Vec::from_iter(
        rules
            .flat_map(str::lines)
            .filter(|line| line.starts_with("| [`")),
    );
    assert_eq!(
        rows.iter().find(|row| row.ends_with("|  |")),
        None,
        "{RECORD}"
    );
    assert!(rows.len() > 400);
    assert_lacks(&recorded(), ": refuted");
}

/// The others take as long again, only to stay unproved. The tests of `check` run on them all.
#[test]
#[ignore = "needs z3, and takes minutes"]
fn the_recorded_proofs_hold() {
    // An arm is named by its line, which any edit above it moves.
    let place = regex_lite::Regex::new(r"\.rules:\d+").unwrap();
    let proofs = |text: &str| {
        let text = place.replace_all(text, ".rules");
        let is_proof =
            |line: &&str| line.contains(": proved for") || line.contains(": bounded for");
        Vec::from_iter(text.lines().filter(is_proof).map(String::from))
    };
    let recorded = proofs(&recorded());
    let names = recorded
        .iter()
        .filter_map(|line| line.trim_start_matches("fact ").split([' ', ':']).next());
    let command = String::from_iter(names.map(|name| format!(" --rule {name}")));
    let found = proofs(
        &Project::with(&[])
            .satura(&format!("prove{command}"))
            .success()
            .out,
    );
    let lost = Vec::from_iter(recorded.iter().filter(|line| !found.contains(line)));
    assert!(
        lost.is_empty() && recorded.len() > 200,
        "{lost:#?}; {RECORD}"
    );
}

#[test]
fn a_missing_solver_is_an_error_that_says_how_to_get_it() {
    let project = Project::with(&[("mine.rules", DE_MORGAN)]);
    assert_has(
        &project
            .satura("prove mine.rules --solver ./absent")
            .failure(2),
        "pip install 'satura[prove]'",
    );
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_satura"));
    let output = command
        .args(["prove", "simplify"])
        .env("PATH", project.path())
        .output()
        .unwrap();
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "z3, which was not found",
    );
}

#[cfg(unix)]
mod scripts {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// A solver that passes the first, trivial question, and then does `action` at each `check-sat`.
    fn with_solver(action: &str) -> Project {
        let script = format!(
            r#"#!/bin/sh
            while read -r line; do case $line in
              "(declare-sort"*) started=yes;;
              "(assert false)") no=un;;
              "(check-sat"*) if [ -z "$started" ]; then echo ${{no}}sat; else {action}; fi;;
              "(echo"*) echo end of reply;;
            esac; done"#
        );
        let project = Project::with(&[("mine.rules", DE_MORGAN), ("solver", &script)]);
        std::fs::set_permissions(
            project.path().join("solver"),
            std::fs::Permissions::from_mode(0o755),
        )
        .unwrap();
        project
    }

    #[test]
    fn no_failure_of_the_solver_is_a_proof() {
        for (action, verdict) in [
            ("echo unknown", "tested only"),
            ("echo unsat", "tested only: it matches no program"),
            ("echo sat", "tested only: the solver finds"),
            ("exit 1", "tested only: the solver died"),
            (
                "echo '(error \"no\")'; echo unsat",
                "tested only: the solver answered",
            ),
        ] {
            let report = with_solver(action)
                .satura("prove mine.rules --solver ./solver")
                .success()
                .out;
            assert_has(&report, &format!("de_morgan: {verdict}"));
        }
    }

    #[test]
    fn a_solver_that_hangs_is_stopped() {
        let project = with_solver("exec sleep 1000");
        let (library, solver) = (library(DE_MORGAN), solver(project.path().join("solver"), 2));
        let proof = satura_prove::prove(
            &library,
            Claim::Rule(library.program.active[0]),
            &solver,
            true,
        );
        assert_has(
            &format!("{:?}", proof.verdict),
            "no answer in 2s, and was stopped",
        );
    }
}
