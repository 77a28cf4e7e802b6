//! Files that hold more than one program, or no MLIR text at all.

use crate::common::Project;

const NEGATIONS: &str = "\
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %x : tensor<4xf32>
  %1 = stablehlo.negate %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}
";

#[test]
fn test_directives_and_an_empty_file_change_nothing() {
    let noisy = format!(
        "// RUN: mlir-opt %s | FileCheck %s\n// CHECK: größe %[[X:.*]]\n{NEGATIONS}// CHECK-NOT: }}"
    );
    let project = Project::with(&[
        ("a.mlir", NEGATIONS),
        ("b.mlir", &noisy),
        ("c.mlir", ""),
        ("c.rules", ""),
    ]);
    let clean = project.satura("opt a.mlir").success().out;
    assert_eq!(
        project
            .satura("opt b.mlir --rules simplify --rules c.rules")
            .success()
            .out,
        clean
    );
    assert_eq!(project.satura("opt c.mlir").success().out, "module {\n}\n");
}

#[test]
fn a_lone_carriage_return_ends_a_comment() {
    let rules = "// Mine.\ruse stablehlo;\r/// Twice.\rrule r { (negate (negate $x)) => $x }\r";
    let project = Project::with(&[("a.mlir", NEGATIONS), ("a.rules", rules)]);
    let output = project.satura("opt a.mlir --rules a.rules").success().out;
    assert!(!output.contains("negate"), "{output}");
}

#[test]
fn dumps_are_split_when_asked_and_otherwise_say_how() {
    let dump = format!("// -----// IR Dump After CSE (cse) //----- //\n{NEGATIONS}\n");
    let project = Project::with(&[("one.mlir", NEGATIONS), ("dumps.mlir", &dump.repeat(2))]);
    for command in ["opt", "verify"] {
        let errors = project.satura(&format!("{command} dumps.mlir")).failure(1);
        assert!(errors.contains("`--split-input-file`"), "{errors}");
    }
    let one = project.satura("opt one.mlir").success().out;
    let both = project
        .satura("opt dumps.mlir --split-input-file")
        .success()
        .out;
    assert_eq!(both, format!("{one}// -----\n{one}"));
}

#[test]
fn a_bad_part_is_reported_at_its_line_and_holds_the_others_back() {
    let project = Project::with(&[("parts.mlir", &format!("{NEGATIONS}// -----\nnonsense\n"))]);
    let errors = project
        .satura("opt parts.mlir --split-input-file")
        .failure(1);
    assert!(errors.starts_with("parts.mlir:7:1: error:"), "{errors}");
    let reply = project.satura("opt parts.mlir --split-input-file --keep-going");
    assert!(reply.status == 1 && reply.out.contains("return %arg0"));
}

#[test]
fn other_formats_get_the_command_that_converts_them() {
    let project = Project::with(&[("model/saved_model.pb", "\x08\x01")]);
    project.write("c", b"HloModule jit_f, entry_computation_layout={}\n");
    for (path, what, how) in [
        ("c", "HLO text", "`hlo-translate --hlo-to-mlir 'c' >"),
        ("model", "SavedModel", "'./model' >"),
        ("model/saved_model.pb", "SavedModel", "'./model' >"),
    ] {
        for command in ["opt", "verify", "run"] {
            let errors = project.satura(&format!("{command} {path}")).failure(1);
            assert!(
                errors.starts_with(path) && errors.contains(what) && errors.contains(how),
                "{errors}"
            );
        }
    }
}
