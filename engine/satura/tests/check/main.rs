//! `satura check`, as its users meet it.

mod blind_spots;
#[path = "../common/mod.rs"]
mod common;
mod facts;
mod outcome;

use outcome::{check, fixtures, refutes_every_rule, satura};

const ADD_ZERO: &str = "rule add_zero { (add $x $zero) where is_zero($zero) => $x }";

const DOUBLE: &str = "op toy.double($x: tensor) -> type($x) : Pure, Elementwise {
  require is_float($x) else \"expects floats\";
  means (add $x $x);
}";

#[test]
#[ignore = "takes minutes without --release; .ci/run runs it"]
fn every_built_in_rule_passes() {
    let outcome = satura(&["check"], &fixtures());
    outcome.is(0, &["arms of facts: ", "testing, not proof"]);
    outcome.lacks("has no `means`");
    outcome.lacks("warning");
}

#[test]
fn a_rule_in_place_must_leave_the_variables_as_they_would_be() {
    let rule = |clause: &str, update: &str| {
        check(&format!(
            r#"use tf;
            rule update stage structure {{
              (tf.AssignAddVariableOp $v $x) {clause}
              => (tf.AssignVariableOp $v (tf.{update} (tf.ReadVariableOp $v -> type($x)) $x))
              example """
                func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>, %x: tensor<f32>) {{
                  "tf.AssignAddVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
                  return
                }}
              """
            }}"#
        ))
    };
    rule("", "AddV2").is(0, &["1 passed"]);
    rule("", "Sub").is(1, &["`update` is refuted: result 0 differs"]);
    rule("let $_early = (tf.AssignVariableOp $v $x)", "AddV2").is(1, &["is refuted"]);
    rule("where parent($root) == none", "AddV2").is(1, &["is not matched by the rule"]);
    check(
        "rule untried stage structure { (negate (negate $x)) where parent($root) != none => $x }",
    )
    .is(1, &["only on its examples"]);
}

#[test]
fn false_rules_are_refuted_by_a_run() {
    refutes_every_rule("false.rules", "result ");
}

#[test]
fn true_rules_pass() {
    let outcome = satura(&["check", "true.rules"], &fixtures());
    outcome.is(0, &[]);
    outcome.lacks("warning");
}

#[test]
fn a_counterexample_is_small_and_runs() {
    let outcome = check(ADD_ZERO);
    outcome.is(
        1,
        &[
            "mine.rules:2:6: error: rule `add_zero` is refuted",
            "%arg0: tensor<f32> = -0.0",
        ],
    );
    assert_eq!(
        outcome.section("result before the rule:"),
        "  tensor<f32> = 0.0"
    );
    assert_eq!(
        outcome.section("result after the rule:"),
        "  tensor<f32> = -0.0"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("case.mlir"),
        outcome.section("counterexample:"),
    )
    .unwrap();
    satura(&["run", "case.mlir"], folder.path()).is(0, &[]);
}

#[test]
fn the_missing_assumption_is_suggested() {
    check(ADD_ZERO).is(1, &["`rule add_zero assuming no_signed_zeros`"]);
    let rules = [
        (
            "(multiply $_ $c) where is_zero($c) => $c",
            "no_signed_zeros, finite",
        ),
        (
            "(add (add $x $y) $z) where is_float($x) => (add $x (add $y $z))",
            "reassociate",
        ),
        (
            "(divide $x $c) where element($x) == f32 && number(constant($c)) == 3
             => (multiply $x (constant {value = splat(1.0 / 3.0, $x)}))",
            "reciprocal",
        ),
    ];
    for (rule, wanted) in rules {
        check(&format!("rule r {{ {rule} }}")).is(1, &[&format!("`rule r assuming {wanted}`")]);
    }
    check("rule r { (subtract $x $y) => (subtract $y $x) }").lacks("assuming");
}

#[test]
fn a_rule_must_keep_types() {
    check("rule r { (reshape $x) => $x }").is(1, &["it changes the type", "counterexample"]);
    check("rule r { (add $x $y) => (and $x $y) }").is(1, &["counterexample"]);
    let dynamic = "rule r { (reverse $x {dimensions = []}) => (reshape $x) }";
    check(dynamic).is(1, &["it builds an ill-typed op", "?"]);
}

#[test]
fn a_rule_without_instances_fails() {
    let never = "rule r { (add $x $_) where is_float($x) && is_integer($x) => $x }";
    check(never).is(1, &["no instance of rule `r`", "may never match"]);
    check("rule r { (not (sqrt $x)) => $x }").is(1, &["no instance", "no valid program"]);
    let opaque = "op toy.opaque($x: tensor) -> type($x) : Pure; rule r { (toy.opaque $x) => $x }";
    check(opaque).is(1, &["no instance", "cannot run"]);
}

#[test]
fn examples_are_instances_and_must_fire() {
    let rule = |size: usize, result: &str| {
        check(&format!(
            "rule r {{ (abs $x) where shape($x) == [11, 13] && is_float($x) => {result}
             example \"\"\"func.func @main(%x: tensor<11x{size}xf32>) -> tensor<11x{size}xf32> {{
               %y = stablehlo.abs %x : tensor<11x{size}xf32>
               return %y : tensor<11x{size}xf32>
             }}\"\"\" }}"
        ))
    };
    rule(13, "(maximum $x (negate $x))").is(0, &["1 passed"]);
    rule(13, "$x").is(1, &["counterexample"]);
    rule(12, "(maximum $x (negate $x))").is(1, &["example 1 of rule `r` is not matched"]);
    check("rule r { (not (not $x)) => $x example \"\"\"%\"\"\" }").is(1, &["not a valid program"]);
}

#[test]
fn programs_near_an_example_are_tried() {
    // The example has a zero, for which the rule is right. Guessing never reaches its shape.
    let outcome = check(
        r#"rule r {
          (add $x $c) where shape($x) == [11, 13] && is_integer($x) && is_constant($c) => $x
          example """func.func @main(%x: tensor<11x13xi32>) -> tensor<11x13xi32> {
            %c = stablehlo.constant dense<0> : tensor<11x13xi32>
            %y = stablehlo.add %x, %c : tensor<11x13xi32>
            return %y : tensor<11x13xi32>
          }"""
        }"#,
    );
    outcome.is(1, &["`r` is refuted: result 0 differs"]);
}

#[test]
fn an_op_of_the_user_runs_through_its_meaning() {
    let rule = |result| {
        check(&format!(
            "{DOUBLE} rule r {{ (toy.double $x) => {result} }}"
        ))
    };
    rule("(add $x $x)").is(0, &["r: true by definition"]);
    rule("(negate (negate (add $x $x)))").lacks("by definition");
    rule("(multiply $x $x)").is(1, &["counterexample", "toy.double"]);
}

#[test]
fn a_check_may_go_only_if_it_holds() {
    let rule = |test, result| {
        check(&format!(
            "rule r stage refine {{ (custom_call $c {{call_target_name = \"shape_assertion\", ..}} -> [])
             where is_bool($c) && {test}($c) => {result} }}"
        ))
    };
    rule("is_zero", "[]").is(1, &["a failing check is lost"]);
    rule("is_one", "error(\"no\")").is(1, &["reports an error in a program that runs"]);
}

#[test]
fn lints_warn_and_do_not_fail() {
    let cases = [
        (
            "rule r { (select $p $x $x -> $t) where type($x) == $t => $x }",
            "unused variable `$p`",
        ),
        (
            "rule a { (not (not $x)) => $x } rule b { (not (not $y)) => $y }",
            "`b` is a duplicate of `a`",
        ),
        (
            "rule r assuming finite { (maximum $x $x) where is_float($x) => $x }",
            "needless assumption `finite`",
        ),
        (
            "rule r { (and $x $y) => (and (not (not $x)) $y) }",
            "feeds itself without end",
        ),
    ];
    for (rules, warning) in cases {
        check(rules).is(0, &["warning: ", warning]);
    }
}

#[test]
fn a_rule_that_can_never_match_is_named() {
    check("rule r { (not $x) where false => $x }").is(1, &["can never match"]);
    check("rule r { (optimization_barrier $x) => $x }").is(1, &["can never match"]);
}

#[test]
fn rules_are_chosen_by_set_and_name() {
    let run = |arguments: &[&str]| satura(&[&["check"], arguments].concat(), &fixtures());
    run(&["--rule", "not_of_not"]).is(0, &["checked 1 rule:"]);
    run(&["--rule", "not_of_nott"]).is(2, &["did you mean `not_of_not`?"]);
    run(&["refine", "--rule", "not_of_not"]).is(2, &["no rule"]);
    run(&[
        "true.rules",
        "--rules",
        "false.rules",
        "--rule",
        "and_with_one",
    ])
    .is(2, &["no rule"]);
}

#[test]
fn a_seed_fixes_the_report() {
    let run = |seed| {
        satura(
            &[
                "check",
                "--rule",
                "not_of_not",
                "--rule",
                "add_zero",
                "--seed",
                seed,
            ],
            &fixtures(),
        )
        .text
    };
    assert_eq!(run("7"), run("7"));
    assert_ne!(run("7").lines().next(), run("8").lines().next());
}
