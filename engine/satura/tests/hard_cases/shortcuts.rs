//! Answers that a worklist or a memo table could change.

use crate::{assert_has, assert_lacks, opt, satura};

#[test]
fn a_condition_that_looks_deeper_than_the_pattern_is_tried_again() {
    assert_lacks(
        &opt("engine", "lost_match.mlir --rules lost_match.rules"),
        "t.top",
    );
}

#[test]
fn a_generic_call_on_other_values_has_its_own_result() {
    assert_has(
        &opt("engine", "two_uses.mlir --rules idle_rule.rules"),
        "return %0, %arg1 ",
    );
}

#[test]
fn a_definition_that_compares_operands_sees_each_op() {
    let errors = satura(
        "engine",
        "verify two_uses.mlir --rules must_differ.rules",
        "",
    )
    .failure(1);
    assert!(
        errors.starts_with("two_uses.mlir:4:8: error: 't.two' op operands must differ"),
        "{errors}"
    );
}

#[test]
fn an_arm_may_rely_on_the_arms_before_it() {
    let rules = "use stablehlo;
        fact share: int { (negate $x) where rank($x) == 0 => 1, (negate $x) => 6 / rank($x) }
        rule seen { (abs $x) where share($x) == 1 => $x }";
    let program = "func.func @main(%x: tensor<f32>) -> tensor<f32> {
          %0 = stablehlo.negate %x : tensor<f32>
          %1 = stablehlo.abs %0 : tensor<f32>
          return %1 : tensor<f32>
        }";
    let project = crate::common::Project::with(&[("own.rules", rules), ("a.mlir", program)]);
    assert_lacks(
        &project.satura("opt a.mlir --rules own.rules").success().out,
        "abs",
    );
}
