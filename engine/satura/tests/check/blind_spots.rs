//! Mistakes that runs on small, tame programs do not show.

use crate::outcome::{check, check_fault, fixtures, refutes_every_rule, satura};

const TURN: &str = "op my.turn($x: tensor) -> type($x) : Pure;";

#[test]
fn a_branch_that_was_not_compared_does_not_pass() {
    let phrases = [
        "rule `wrong` is not fully compared: `my.turn` has no `means`",
        "branch_never_ran.rules:8:",
        "checked 1 rule: 0 passed, 1 not fully compared",
    ];
    check_fault("branch_never_ran.rules", "0").is(1, &phrases);
}

#[test]
fn nor_does_an_arm_an_alternative_or_a_fallback() {
    let cases = [
        "rule r { (not (not $x)) => match rank($x) { 2 => (my.turn $x), $_ => $x } }",
        "pattern same($x: value) { (not (not $x)), (my.turn $x) } rule r { same($x) => $x }",
        "fn same($x: value) -> value = if is_bool($x) then (my.turn $x) else $x;
         rule r { (not (not $x)) => same($x) }",
        "rule r { (not (not $x)) => first([$x for $_ in shape($x)]) ?? (my.turn $x) }",
    ];
    for rules in cases {
        check(&format!("{TURN} {rules}")).is(1, &["not fully compared: `my.turn` has no `means`"]);
    }
}

#[test]
fn a_branch_on_which_the_original_is_undefined_says_so() {
    let outcome = check(
        "rule r { (divide $x $c) where is_integer($x) && size($x) > 0 && (is_one($c) || is_zero($c))
           => if is_one($c) then $x else $c }",
    );
    outcome.is(1, &["this branch matched", "an integer division by zero"]);
}

#[test]
fn a_branch_that_never_matches_is_no_gap() {
    let rule = "rule r { (not (not $x)) => if is_float($x) then (my.turn $x) else $x }";
    check(&format!("{TURN} {rule}")).is(0, &["1 passed"]);
}

#[test]
fn a_forgotten_axis_is_found_on_every_seed() {
    for seed in ["0", "1", "2", "3"] {
        check_fault("wrong_axis.rules", seed).is(1, &["`rms_norm` is refuted: result 0 differs"]);
    }
}

#[test]
fn rounded_terms_tiny_numbers_and_long_axes_show() {
    for rule in ["cast_before_sum", "drop_epsilon", "compare_iotas_in_i8"] {
        let phrase = format!("`{rule}` is refuted: result 0 differs");
        check_fault(&format!("{rule}.rules"), "0").is(1, &[&phrase]);
    }
    refutes_every_rule("false_at_edges.rules", "result ");
}

#[test]
fn a_rule_keeps_the_terms_with_the_back_end() {
    let phrase = "it promises the back end more: `unique_indices` of 'stablehlo.scatter'";
    check_fault("assume_unique.rules", "0").is(1, &[phrase, "the rule makes it"]);
    refutes_every_rule("broken_terms.rules", "it ");
}

#[test]
fn a_term_is_about_an_attribute_of_its_op() {
    let op = |member| {
        check(&format!(
            "op my.op($x: tensor, $fast: bool) -> type($x) {{ {member} }}"
        ))
    };
    op("promises $fats;").is(1, &["`fats` is not an attribute of this op", "`fast`"]);
    op("if $fast { demands $fast; }").is(1, &["cannot stand here"]);
    op("demands $fast as !$fast at $x;").is(0, &[]);
    check("fn promises($n: int) -> int = $n; fn demands() -> int = promises(1);").is(0, &[]);
}

#[test]
fn a_reciprocal_may_overflow() {
    check_fault("reciprocal.rules", "0").is(0, &["1 passed"]);
}

#[test]
fn true_rules_near_those_pass() {
    satura(&["check", "true_at_edges.rules"], &fixtures()).is(0, &["12 passed"]);
}

/// A small iota that is defined folds, so only a large one reaches the branch for iotas.
#[test]
fn a_branch_behind_constant_folding_is_reached() {
    let arguments = ["check", "--rule", "elementwise_of_transpose"];
    crate::outcome::satura(&arguments, &crate::outcome::fixtures()).is(0, &["1 passed"]);
}
