//! `opt --validate`, and the same comparison in `satura test`.

use crate::common::{Reply, project_root, satura_in};
use crate::{Project, assert_has};

fn fault(program: &str, rules: &str) -> String {
    let folder = project_root().join("engine/satura/tests/faults/validate");
    let command = format!("opt {program}.mlir --validate --rules {rules}.rules");
    satura_in(&folder, &Vec::from_iter(command.split(' ')), "").failure(1)
}

/// A function of `%x` and `%y` that returns `%r`. `T` stands for the type.
fn function(name: &str, ty: &str, ops: &[&str]) -> String {
    let ops = ops.iter().map(|op| {
        let op = op.replacen("= ", "= stablehlo.", 1);
        format!("  {op}{}\n", if op.contains(" : ") { "" } else { " : T" })
    });
    let text = format!(
        "func.func {name}(%x: T, %y: T) -> T {{\n{}  return %r : T\n}}\n",
        String::from_iter(ops)
    );
    text.replace('T', &format!("tensor<{ty}>"))
}

fn validate(program: &str, rules: &str, flags: &str) -> Reply {
    let rules = format!("use stablehlo;\n{rules}\n");
    let project = Project::with(&[("a.mlir", program), ("a.rules", &rules)]);
    project.satura(format!("opt a.mlir --rules a.rules --validate {flags}").trim_end())
}

#[test]
fn a_mask_a_nan_or_a_sign_hides_no_false_rule() {
    for (program, rules) in [
        ("masked", "drop_negate"),
        ("all_nan", "drop_negate"),
        ("abs_int", "drop_abs"),
    ] {
        assert_has(&fault(program, rules), &["op is changed by rule `r`"]);
    }
}

#[test]
fn false_rules_show_in_every_type_and_on_special_values() {
    let cases: &[(&str, &[&str], &str, &str)] = &[
        (
            "64xbf16",
            &["%r = sine %x"],
            "{ (sine $x) => (tanh $x) }",
            "",
        ),
        (
            "8xf8E4M3FN",
            &["%r = sine %x"],
            "{ (sine $x) => (tanh $x) }",
            "",
        ),
        (
            "64xbf16",
            &["%r = sine %x"],
            "assuming reassociate { (sine $x) => (tanh $x) }",
            "--fast-math",
        ),
        (
            "f32",
            &["%c = constant dense<0.0>", "%r = add %x, %c"],
            "{ (add $x $_) => $x }",
            "",
        ),
        (
            "4xf32",
            &["%c = constant dense<1.0000001>", "%r = multiply %x, %c"],
            "{ (multiply $x $_) => $x }",
            "--fast-math",
        ),
        (
            "4xf32",
            &["%r = subtract %x, %x"],
            "assuming reassociate { (subtract $x $x) => (constant {value = splat(0, $x)}) }",
            "--fast-math",
        ),
        (
            "4xf32",
            &["%c = constant dense<1.0e30>", "%r = minimum %x, %c"],
            "{ (minimum $x $_) => $x }",
            "",
        ),
        (
            "i32",
            &["%c = constant dense<100000>", "%r = minimum %x, %c"],
            "{ (minimum $x $_) => $x }",
            "",
        ),
        (
            "4xi8",
            &["%c = constant dense<-127>", "%r = maximum %x, %c"],
            "{ (maximum $x $_) => $x }",
            "",
        ),
        (
            "4xf32",
            &["%0 = add %x, %y", "%r = subtract %0, %y"],
            "{ (subtract (add $x $y) $y) => $x }",
            "",
        ),
    ];
    for (ty, ops, rule, flags) in cases {
        let reply = validate(
            &function("@main", ty, ops),
            &format!("rule r {rule}"),
            flags,
        );
        assert_eq!(reply.status, 1, "`{rule}` passes on {ty}");
        assert_has(&reply.errors, &["op is changed by rule `r`"]);
    }
}

#[test]
fn what_a_rule_may_assume_is_no_difference() {
    let cases: &[(&[&str], &str, &str)] = &[
        (
            &["%c = constant dense<0.0>", "%r = add %x, %c"],
            "no_signed_zeros { (add $x $_) => $x }",
            "--fast-math",
        ),
        (
            &[
                "%0 = multiply %x, %y",
                "%1 = multiply %x, %x",
                "%2 = add %0, %1",
                "%r = floor %2",
            ],
            "reassociate, no_signed_zeros { (add (multiply $x $y) (multiply $x $z)) => (multiply $x (add $y $z)) }",
            "--fast-math",
        ),
        (
            &["%0 = subtract %x, %x", "%r = maximum %0, %y"],
            "finite { (subtract $x $x) => (constant {value = splat(0, $x)}) }",
            "--assume finite",
        ),
    ];
    for (ops, rule, flags) in cases {
        for ty in ["4096xf32", "4096xbf16", "4096xf16"] {
            let (program, rule) = (
                function("@main", ty, ops),
                format!("rule r assuming {rule}"),
            );
            let reply = validate(&program, &rule, &format!("{flags} --explain")).success();
            assert_has(&reply.errors, &["by r ("]);
        }
    }
}

/// The noise of a long sum in bf16 would cover any result, but the audit sees the rule alone.
#[test]
fn a_long_sum_may_change_its_order_and_hides_no_false_rule() {
    let program = "func.func @main(%x: tensor<4x512xbf16>) -> tensor<4xbf16> {
      %zero = stablehlo.constant dense<0.0> : tensor<bf16>
      %0 = stablehlo.reverse %x, dims = [1] : tensor<4x512xbf16>
      %1 = stablehlo.reduce(%0 init: %zero) applies stablehlo.add across dimensions = [1]
        : (tensor<4x512xbf16>, tensor<bf16>) -> tensor<4xbf16>
      %2 = stablehlo.sine %1 : tensor<4xbf16>
      return %2 : tensor<4xbf16>
    }";
    let reorder = "rule reorder { (reduce (reverse $x {..}) $init {dimensions = $d, body = $b})
      => (reduce $x $init {dimensions = $d, body = $b}) }";
    assert!(
        !validate(program, reorder, "")
            .success()
            .out
            .contains("reverse")
    );
    let errors = validate(
        program,
        &format!("{reorder} rule r {{ (sine $x) => (tanh $x) }}"),
        "",
    );
    assert_has(&errors.failure(1), &["op is changed by rule `r`"]);
}

#[test]
fn every_public_function_is_compared() {
    let (main, other) = (
        function("@main", "4xf32", &["%r = sine %x"]),
        function("@other", "4xf32", &["%r = abs %x"]),
    );
    for program in [
        format!("{main}{other}"),
        other.clone(),
        format!("{main}module @inner {{\n{other}}}"),
    ] {
        let errors = validate(&program, "rule r { (abs $x) => $x }", "").failure(1);
        assert_has(&errors, &["'stablehlo.abs' op is changed by rule `r`"]);
    }
    let unknown = function(
        "@other",
        "4xf32",
        &["%r = custom_call @unknown(%x) : (T) -> T"],
    );
    let warnings = validate(&format!("{main}{unknown}"), "", "")
        .success()
        .errors;
    assert_has(&warnings, &["warning: cannot validate @other: "]);
    assert_has(
        &validate(&unknown, "", "").failure(1),
        &["error: cannot validate @other: "],
    );
}

#[test]
fn it_says_why_nothing_was_compared() {
    let errors = fault("exponential", "no_meaning");
    assert_has(
        &errors,
        &["error: cannot validate @main: in the optimized program, 'my.exp' op"],
    );

    let ops = ["%c = constant dense<0x7FC00000>", "%r = add %x, %c"];
    let program = function("@main", "4xf32", &ops);
    let reason = "cannot validate @main: on every input, its results are NaN";
    assert_has(&validate(&program, "", "").failure(1), &[reason]);
    let report = Project::with(&[("a.mlir", &program)]).satura("test . --update");
    assert_has(&report.success().errors, &[reason, "values compared in 0"]);
}

#[test]
fn a_false_fact_is_blamed_before_the_rule_that_trusts_it() {
    let errors = fault("false_fact", "simplify --rules false_fact");
    let start =
        "false_fact.mlir:4:8: error: 'stablehlo.negate' op has a false fact `integer_range`";
    assert!(errors.starts_with(start), "{errors}");
    assert_has(&errors, &["false_fact.rules:4:"]);

    let program = function("@main", "4xf32", &["%0 = sine %x", "%r = abs %0"]);
    let rules = "use simplify;\nfact non_negative_float { (sine $_) => true }";
    let errors = validate(&program, rules, "--rules simplify").failure(1);
    assert_has(
        &errors,
        &[
            "'stablehlo.sine' op has a false fact `non_negative_float`",
            "a.rules:3:",
        ],
    );

    // Without a `means`, a fact can only be a suspect.
    let rules = "fact plus: bool { (sine $_) => true }\nrule r { (abs $x) where plus($x) => $x }";
    let errors = validate(&program, rules, "").failure(1);
    assert_has(
        &errors,
        &["is changed by rule `r`", "note: this arm of fact `plus`"],
    );
}
