//! Assumptions and tolerances that a file declares.

use crate::{assert_has, assert_lacks, rewritten, satura};

const SIGMOID: &str = "func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
      %0 = stablehlo.logistic %x : tensor<8xf32>
      return %0 : tensor<8xf32>
    }";

/// A file with the sigmoid through `tanh`, which loses the digits of small results.
fn sigmoid(declaration: &str, options: &str) -> String {
    format!(
        "use stablehlo;
        {declaration}
        rule by_tanh {options} benefit 100000 {{
          (logistic $x) where element($x) == f32 && is_static($x)
          let $half = (constant {{value = splat(0.5, $x)}})
          => (add $half (multiply $half (tanh (multiply $half $x))))
          example \"\"\"{SIGMOID}\"\"\"
        }}"
    )
}

fn check(rules: &str) -> crate::Reply {
    satura(rules, "", "check my.rules")
}

#[test]
fn an_assumption_of_ones_own_needs_its_grant() {
    for stage in ["simplify", "structure"] {
        let options = format!("assuming rough stage {stage}");
        let rules = sigmoid("assumption rough within 1e-6 absolute;", &options);
        assert_lacks(&rewritten(&rules, SIGMOID, "--fast-math"), "tanh");
        assert_has(
            &rewritten(&rules, SIGMOID, "--assume rough --validate"),
            "tanh",
        );
        check(&rules).success();
    }
}

#[test]
fn an_unknown_assumption_is_wrong_usage() {
    let rules = sigmoid("assumption rough within 1e-6 absolute;", "assuming rough");
    let errors = satura(
        &rules,
        SIGMOID,
        "opt a.mlir --rules my.rules --assume ruogh",
    )
    .failure(2);
    assert_has(&errors, "rough");
}

#[test]
fn an_assumption_may_exclude_values() {
    let rule = "rule abs_goes assuming positive { (abs $x) where is_float($x) => $x }";
    let declared = |bound| {
        format!(
            "use stablehlo; assumption positive means all($n > {bound} for $n in numbers($elements)); {rule}"
        )
    };
    check(&declared("0.0")).success();
    assert_has(&check(&declared("-2.0")).failure(1), "refuted");
}

#[test]
fn check_holds_a_rule_to_its_tolerance() {
    let third = |within: &str| {
        format!(
            "use stablehlo;
            rule by_third within {within} {{
              (divide $x $three) where element($x) == f32 && is_static($x) && number(constant($three)) == 3.0
              => (multiply $x (constant {{value = splat(1.0 / 3.0, $x)}}))
            }}"
        )
    };
    check(&third("1 ulps")).success();
    assert_has(&check(&third("0 ulps")).failure(1), "refuted");
    assert_has(&check(&third("1e-9 relative")).failure(1), "refuted");
    assert_has(
        &check(&sigmoid("", "within 1e-3 relative")).failure(1),
        "refuted",
    );
    check(&sigmoid("", "within 1e-3 relative, 1e-6 absolute")).success();
}

#[test]
fn a_targets_tolerance_covers_its_lowerings() {
    let target = |within: &str| {
        let text = format!(
            r#"use stablehlo;
            target npu {{ lower with "lowering.rules"; {within} illegal $op: logistic else "has no kernel"; }}"#
        );
        crate::Project::with(&[("npu.rules", &text), ("lowering.rules", &sigmoid("", ""))])
            .satura("check npu.rules")
    };
    target("within 1e-6 absolute;").success();
    assert_has(&target("").failure(1), "refuted");
}
