//! Users' dialects, which are not StableHLO.

use crate::common::Project;
use crate::{assert_has, assert_lacks, opt, satura};

#[test]
fn a_body_keeps_its_terminator() {
    assert_has(
        &opt("engine", "terminator.mlir --rules terminator.rules"),
        "\"v.yield\"",
    );
}

#[test]
fn a_cast_is_of_the_dialect_around_it() {
    let output = opt(
        "engine",
        "foreign_cast.mlir --rules simplify --rules foreign_cast.rules --input-shapes 4",
    );
    assert_lacks(&output, "tosa.cast");
    assert_has(&output, "stablehlo.convert");
}

#[test]
fn a_folded_constant_is_of_the_dialect_around_it() {
    let rules = "use stablehlo;
        op my.const($values: elements) -> type($values) : Pure { means (constant {value = $values}); }
        op my.twice($x: tensor) -> type($x) : Pure, Elementwise { means (add $x $x); }";
    let program = r#"func.func @main() -> tensor<f32> {
          %0 = "my.const"() <{values = dense<2.0> : tensor<f32>}> : () -> tensor<f32>
          %1 = "my.twice"(%0) : (tensor<f32>) -> tensor<f32>
          return %1 : tensor<f32>
        }"#;
    let project = Project::with(&[("my.rules", rules), ("a.mlir", program)]);
    let output = project
        .satura("opt a.mlir --rules simplify --rules my.rules")
        .success()
        .out;
    assert_lacks(&output, "stablehlo");
    assert_has(&output, "values = dense<4.0");
}

#[test]
fn a_field_keeps_its_width() {
    assert_has(
        &opt("engine", "record.mlir --rules record.rules"),
        "n = 2 : i32",
    );
}

#[test]
fn built_in_rules_fold_while_a_users_target_lowers() {
    let output = opt(
        "engine",
        "fold_while_lowering.mlir --rules simplify --rules fold_while_lowering.rules --target mine",
    );
    assert_eq!(output.matches("my.const").count(), 1);
    assert_lacks(&output, "stablehlo");
}

#[test]
fn a_rule_that_breaks_dominance_is_named_once() {
    let errors = satura("engine", "opt dominance.mlir --rules dominance.rules", "").failure(1);
    assert_eq!(errors.matches("error:").count(), 1);
    assert_has(&errors, "rule `merge_projections`");
}
