//! lit's `RUN` lines in `satura test`, and `opt --verify-diagnostics`.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::common::Reply;
use crate::{PROGRAM, Project, RULES, assert_has, text};

/// Keeps what it was given, and looks for the text of each `CHECK:` line in its input.
const FILE_CHECK: &str = r#"#!/bin/sh
PATH=/usr/bin:/bin
cat >input.txt
printf '%s\n' "$@" >arguments.txt
sed -n 's|^// CHECK: ||p' "$1" | while read -r wanted; do
  grep -qF -- "$wanted" input.txt || { echo "not found: $wanted" >&2; exit 1; }
done
"#;

const INVALID: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.not %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}
";

/// Updates the snapshot of one case, with only `tool` on the PATH.
fn test_with(tool: &str, case: &str) -> (Project, Reply) {
    let tool = format!("bin/{tool}");
    let project = Project::with(&[
        ("my cases/a.mlir", case),
        ("my cases/mine.rules", RULES),
        (
            "my cases/other.txt",
            &PROGRAM.replace("exponential", "cosine"),
        ),
        (&tool, FILE_CHECK),
    ]);
    let mode = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(project.path().join(tool), mode).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_satura"));
    command
        .args(["test", "my cases", "--update"])
        .current_dir(project.path());
    // Another test's fork may still hold the new script open for writing.
    let ended = (0..100).map(|_| {
        command
            .env("PATH", project.path().join("bin"))
            .output()
            .unwrap()
    });
    let ended = { ended }
        .find(|it| !String::from_utf8_lossy(&it.stderr).contains("file busy"))
        .unwrap();
    let reply = Reply {
        status: ended.status.code().unwrap(),
        out: String::from_utf8(ended.stdout).unwrap(),
        errors: String::from_utf8(ended.stderr).unwrap(),
    };
    (project, reply)
}

fn test(case: &str) -> Reply {
    test_with("FileCheck", case).1
}

#[test]
fn run_lines_count_wherever_they_stand() {
    let case = format!(
        "// A licence.\n{PROGRAM}// RUN: satura opt \\\n// RUN:   --rules=%S/mine.rules <%s \\
// RUN:   |FileCheck %s '--check-prefixes=A B' 100%%\n// CHECK: exponential %arg0\n"
    );
    for tool in ["FileCheck", "filecheck"] {
        let (project, reply) = test_with(tool, &case);
        reply.success();
        assert_has(
            &text(&project, "my cases/a.snap"),
            &["// fired: twice_negated\n"],
        );
        assert_has(
            &text(&project, "my cases/arguments.txt"),
            &["/my cases/a.mlir\n--check-prefixes=A B\n100%\n"],
        );
        assert!(text(&project, "my cases/input.txt").starts_with("module {"));
    }
}

#[test]
fn a_check_that_fails_or_cannot_run_fails_the_case() {
    let case = format!("// RUN: satura opt %s | FileCheck %s\n// CHECK: negate\n{PROGRAM}");
    let (project, reply) = test_with("FileCheck", &case);
    assert_has(
        &reply.failure(1),
        &["a.mlir:1:1: error: `FileCheck` fails", "not found: negate"],
    );
    assert!(!project.path().join("my cases/a.snap").exists());
    test(&case.replace("| File", "| not File")).success();
    assert_has(
        &test_with("other", &case).1.failure(1),
        &["could not run `FileCheck`"],
    );
}

#[test]
fn each_further_line_runs_too() {
    let with =
        |line: &str| format!("// RUN: satura opt %s\n// RUN: {line}\n// CHECK: negate\n{PROGRAM}");
    test(&with(
        "satura opt %s --rules none | satura opt --rules none | FileCheck %s",
    ))
    .success();
    test(&with(
        "satura opt --rules none < %S/other.txt | FileCheck %s",
    ))
    .success();
    let errors = test(&with(
        "satura opt %s --rules none | satura opt | FileCheck %s",
    ))
    .failure(1);
    assert_has(&errors, &["a.mlir:2:1: error: `FileCheck` fails"]);
    assert_has(
        &test(&with("satura verify %S/mine.rules")).failure(1),
        &["`satura` fails"],
    );
}

#[test]
fn not_wants_a_failure_whose_errors_can_be_piped() {
    let run = "// RUN: not satura verify %s 2>&1 | FileCheck %s\n// CHECK: a.mlir:4:8: error:\n";
    test(&format!("{run}{INVALID}")).success();
    assert_has(
        &test(&format!("{run}{PROGRAM}")).failure(1),
        &["`not` says that it must fail"],
    );
    let unpiped = format!("{}{INVALID}", run.replace("2>&1", ""));
    assert_has(&test(&unpiped).failure(1), &["`FileCheck` fails"]);
}

#[test]
fn what_cannot_be_honoured_fails_with_its_reason() {
    for (line, reason) in [
        ("RUN: mlir-opt %s", "cannot run `mlir-opt`"),
        ("RUN: satura opt %s | grep x", "cannot run `grep`"),
        ("RUN: satura opt %s > out", "`>` needs a shell"),
        ("RUN: satura opt %s && false", "`&&` needs a shell"),
        ("RUN: satura opt %s --rules %t", "cannot substitute in `%t`"),
        ("RUN: satura opt %s |", "a command is missing"),
        ("RUN: satura opt '%s", "a quote that does not end"),
        ("RUN: satura opt %s \\", "no `RUN` line continues it"),
        (
            "RUN: satura opt %S/other.txt",
            "no command runs satura on this case",
        ),
        ("RUN: satura run %s", "`satura opt` or `satura verify`"),
        ("XFAIL: *", "lit's `XFAIL:`"),
    ] {
        let errors = test(&format!("\n// {line}\n{PROGRAM}")).failure(1);
        assert_has(&errors, &["a.mlir:2:1: error: ", reason]);
    }
    let warnings = test(&format!("// CHECK: x\n// satura verify\n{PROGRAM}"))
        .success()
        .errors;
    assert_has(
        &warnings,
        &[
            "1:1: warning: nothing checks",
            "2:1: warning: this command does not run",
        ],
    );
}

#[test]
fn a_first_line_stays_out_of_the_snapshot_and_its_errors_need_no_not() {
    let (project, reply) = test_with(
        "other",
        &format!("// RUN: satura verify %s\n// Why.\n{INVALID}"),
    );
    reply.success();
    assert_has(
        &text(&project, "my cases/a.snap"),
        &["---\n// Why.\na.mlir:4:8: error: "],
    );
}

#[test]
fn opt_verifies_diagnostics_part_by_part() {
    let expected = INVALID.replace(
        "  %0 =",
        "  // expected-error @+1 {{'stablehlo.not' op}}\n  %0 =",
    );
    let opt = |first: &str| {
        let project = Project::with(&[("a.mlir", &format!("{first}// -----\n{PROGRAM}"))]);
        project.satura("opt a.mlir --split-input-file --verify-diagnostics")
    };
    let out = opt(&expected).success().out;
    assert!(
        out.contains("exponential %arg0") && !out.contains("stablehlo.not"),
        "{out}"
    );
    assert_has(&opt(INVALID).failure(1), &["unexpected error: "]);
    let unmet = expected.replace("= stablehlo.not", "= stablehlo.abs");
    assert_has(&opt(&unmet).failure(1), &["was not produced"]);

    let run = "// RUN: satura opt %s --verify-diagnostics\n";
    test(&format!("{run}{expected}")).success();
    assert_has(
        &test(&format!("{run}{unmet}")).failure(1),
        &["was not produced"],
    );
}

#[test]
fn each_leftover_of_a_lowering_meets_its_own_comment() {
    let op = |name| {
        format!(
            "// expected-error @+1 {{{{'tf.Unheard' op}}}}\n%{name} = \"tf.Unheard\"(%x) : (tensor<f32>) -> tensor<f32>\n"
        )
    };
    let program = format!(
        "func.func @main(%x: tensor<f32>) {{\n{}{}return\n}}",
        op("a"),
        op("b")
    );
    let project = Project::with(&[("a.mlir", &program)]);
    project
        .satura("opt a.mlir --target xla --verify-diagnostics")
        .success();
}
