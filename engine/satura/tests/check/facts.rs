//! The arms of facts.

use crate::outcome::{check, check_fault, fixtures, satura};

#[test]
fn a_false_arm_is_refuted_with_a_counterexample() {
    let outcome = check_fault("false_fact.rules", "0");
    let phrases = [
        "false_fact.rules:4:3: error: an arm of fact `integer_range` is refuted",
        "arms of facts: 0 passed, 1 refuted",
        "checked 1 rule: 1 passed",
    ];
    outcome.is(1, &phrases);
    assert!(
        outcome
            .section("counterexample:")
            .contains("stablehlo.negate")
    );
}

#[test]
fn every_built_in_fact_refutes_false_arms() {
    let outcome = satura(&["check", "false_arms.rules"], &fixtures());
    outcome.is(1, &["arms of facts: 0 passed, 11 refuted"]);
}

#[test]
fn true_arms_pass() {
    let outcome = satura(&["check", "true_arms.rules"], &fixtures());
    outcome.is(0, &["arms of facts: 4 passed ("]);
    let one = satura(
        &["check", "true_arms.rules", "--rule", "is_even"],
        &fixtures(),
    );
    one.is(
        0,
        &["arms of facts: 2 passed (", "is_even at true_arms.rules:"],
    );
}

#[test]
fn a_true_arm_is_not_blamed_for_a_false_one() {
    let outcome = check(
        "fact is_even: bool means !$fact || all($n % 2 == 0 for $n in integers($elements)) {
           (abs $x) where is_integer($x) => true,
           (add $x $x) where is_integer($x) => true,
           (negate $x) => is_even($x),
         }",
    );
    outcome.is(1, &["mine.rules:3:12: error", "2 passed, 1 refuted"]);
}

#[test]
fn an_arm_that_cannot_be_tested_does_not_pass() {
    let opaque =
        "op my.draw($x: tensor) -> type($x) : Pure; fact integer_range { (my.draw $_) => [0, 1] }";
    check(opaque).is(1, &["was not tested", "`my.draw` has no `means`"]);
    let idle = "fact integer_range { (not $x) where is_float($x) => [0, 1] }";
    check(idle).is(
        0,
        &["warning: an arm of fact `integer_range` was not tested"],
    );
}

#[test]
fn a_fact_without_a_meaning_is_tested_through_its_readers() {
    let with_arm = |arm| {
        check(&format!(
            "fact is_magnitude: bool {{
               (abs $x) where is_float($x) => true,
               {arm},
             }}
             fact unread: bool {{ (abs $_) => true }}
             rule abs_of_magnitude {{ (abs $x) where is_magnitude($x) => $x }}"
        ))
    };
    let phrases = [
        "fact `unread` has no `means`, and this arm was not tested",
        "0 passed, 2 tested only through rules, 1 not tested",
    ];
    with_arm("($_: Selection $x) => is_magnitude($x)").is(0, &phrases);
    let blame = "mine.rules:4:16: note: the match rests on this arm of fact `is_magnitude`";
    with_arm("(negate $x) => is_magnitude($x)").is(1, &["is refuted", blame]);
}
