//! The dialects around StableHLO that satura defines.

use crate::{assert_has, rewritten, satura};

#[test]
fn scalars_loops_and_branches_run() {
    let program = "func.func @main() -> (i32, i32, f32, index) {
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %c5 = arith.constant 5 : index
          %one = arith.constant 1 : i32
          %four = arith.constant 4.0 : f32
          %sum = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %one) -> (i32) {
            %k = arith.index_cast %i : index to i32
            %b = arith.addi %a, %k : i32
            scf.yield %b : i32
          }
          %power = scf.while (%a = %one) : (i32) -> i32 {
            %c = arith.cmpi slt, %a, %sum : i32
            scf.condition(%c) %a : i32
          } do {
          ^bb0(%a: i32):
            %b = arith.addi %a, %a : i32
            scf.yield %b : i32
          }
          %less = arith.cmpi slt, %sum, %power : i32
          %root = scf.if %less -> f32 {
            %s = math.sqrt %four : f32
            scf.yield %s : f32
          } else {
            scf.yield %four : f32
          }
          cf.cond_br %less, ^end(%c5 : index), ^end(%c0 : index)
        ^end(%picked: index):
          return %sum, %power, %root, %picked : i32, i32, f32, index
        }";
    let results = "out0: i32 = 11\nout1: i32 = 16\nout2: f32 = 2.0\nout3: index = 5\n";
    assert_eq!(satura("", program, "run a.mlir").success().errors, results);
    let optimized = rewritten("", program, "--rules simplify --rules arith");
    assert_eq!(
        satura("", &optimized, "run a.mlir").success().errors,
        results
    );
}

#[test]
fn an_op_without_results_runs_by_its_meaning() {
    let program = |other: &str| {
        format!("func.func @main() {{
          %0 = mhlo.constant dense<1> : tensor<i32>
          %1 = mhlo.constant dense<{other}> : tensor<i32>
          mhlo.custom_call @check.expect_eq(%0, %1) {{has_side_effect = true}} : (tensor<i32>, tensor<i32>) -> ()
          return
        }}")
    };
    satura("", &program("1"), "run a.mlir").success();
    assert_has(
        &satura("", &program("2"), "run a.mlir").failure(1),
        "a.mlir:4:",
    );
}

#[test]
fn a_rule_may_not_add_a_flag() {
    let rule = |flags| {
        format!(
            "use arith; rule double {{ (addi $x $x) => (muli $x (arith.constant {{value = splat(2, $x)}}) {{overflowFlags = [{flags}]}}) }}"
        )
    };
    satura(&rule(""), "", "check my.rules").success();
    assert_has(
        &satura(&rule("nsw"), "", "check my.rules").failure(1),
        "refuted",
    );
}

#[test]
fn a_rule_in_place_over_pure_ops_needs_no_example() {
    let rule = |flag| {
        format!("use arith;
        rule back stage structure {{ (divsi (muli $x $y {{overflowFlags = $flags}}) $y) where {flag} in $flags => $x }}")
    };
    satura(&rule("nsw"), "", "check my.rules").success();
    assert_has(
        &satura(&rule("nuw"), "", "check my.rules").failure(1),
        "refuted",
    );
}

#[test]
fn a_built_in_rule_passes_over_an_op_that_its_result_would_not_fit() {
    let rules = r#"op my.relu($x: tensor) -> type($x) : Pure, Elementwise { require rank($x) == 2 else "needs rank 2"; }"#;
    let program = r#"func.func @main(%x: tensor<6xf32>) -> tensor<6xf32> {
          %0 = stablehlo.reshape %x : (tensor<6xf32>) -> tensor<2x3xf32>
          %1 = "my.relu"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
          %2 = stablehlo.reshape %1 : (tensor<2x3xf32>) -> tensor<6xf32>
          return %2 : tensor<6xf32>
        }"#;
    assert_has(
        &rewritten(rules, program, "--rules simplify"),
        "(tensor<2x3xf32>) -> tensor<2x3xf32>",
    );
}

#[test]
fn a_dialect_loads_wherever_a_program_first_names_it() {
    let program = "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
          %0 = stablehlo.negate %x : tensor<2xf32>
          %1 = \"math.absf\"(%0) : (tensor<2xf32>) -> tensor<2xf32>
          return %1 : tensor<2xf32>
        }";
    assert_has(
        &satura("", program, "opt a.mlir").success().out,
        "math.absf %0",
    );
    let wrong = program.replace("\"math.absf\"", "\"math.absi\"");
    assert_has(
        &satura("", &wrong, "opt a.mlir").failure(1),
        "'math.absi' op operand #0",
    );
}
