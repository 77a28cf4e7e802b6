//! MLIR's types and attributes, as rules match and build them.

use crate::{assert_has, assert_lacks, rewritten, satura};

/// `@main`, which applies one op of StableHLO to its argument.
fn unary(op: &str, ty: &str) -> String {
    format!(
        "func.func @main(%x: {ty}) -> {ty} {{
          %0 = stablehlo.{op} %x : {ty}
          return %0 : {ty}
        }}"
    )
}

#[test]
fn a_type_with_parameters_is_built_and_read() {
    let rules = r#"use stablehlo;
        type my.extent<$rank: int>;
        op my.sizes($x: tensor) -> !my.extent<rank($x)> : Pure;
        op my.negate($x: tensor, $sizes: extent) -> type($x) : Pure {
          let $rank = match type($sizes) { !my.extent<$n> => $n };
          require $rank == rank($x) else "got sizes of rank {$rank}";
        }
        rule lower benefit 100000 { (stablehlo.negate $x) => (my.negate $x (my.sizes $x)) }"#;
    let output = rewritten(rules, &unary("negate", "tensor<2x3xf32>"), "");
    assert_has(&output, "(tensor<2x3xf32>) -> !my.extent<2>");

    let wrong = r#"func.func @main(%x: tensor<2xf32>, %s: !my.extent<3>) {
          %0 = "my.negate"(%x, %s) : (tensor<2xf32>, !my.extent<3>) -> tensor<2xf32>
          return
        }"#;
    let errors = satura(rules, wrong, "verify a.mlir --rules my.rules").failure(1);
    assert_has(&errors, "'my.negate' op got sizes of rank 3");
}

#[test]
fn one_constant_serves_scalars_indices_and_vectors() {
    let rules = "use arith;
        rule x_minus_x { (subi $x $x {..}) => (arith.constant {value = splat(0, $x)}) }";
    let zeros = [
        ("i32", "0 : i32"),
        ("index", "0 : index"),
        ("vector<4xi32>", "dense<0> : vector<4xi32>"),
        ("tensor<i32>", "dense<0> : tensor<i32>"),
    ];
    for (ty, zero) in zeros {
        let program = format!(
            "func.func @main(%x: {ty}) -> {ty} {{
              %0 = arith.subi %x, %x : {ty}
              return %0 : {ty}
            }}"
        );
        let output = rewritten(rules, &program, "--validate");
        assert_has(&output, &format!("arith.constant {zero}"));
    }
}

#[test]
fn a_number_takes_a_computed_type() {
    let rules = "use stablehlo;
        op my.floor_at($x: tensor, $least: elements as typed) -> type($x) : Pure;
        rule relu { (maximum $x $low) => (my.floor_at $x {least = splat(number(constant($low)), element($x))}) }";
    for (ty, low, least) in [
        ("f16", "2.0", "2.000000e+00 : f16"),
        ("i8", "-3", "-3 : i8"),
    ] {
        let program = format!(
            "func.func @main(%x: tensor<2x{ty}>) -> tensor<2x{ty}> {{
              %low = stablehlo.constant dense<{low}> : tensor<2x{ty}>
              %0 = stablehlo.maximum %x, %low : tensor<2x{ty}>
              return %0 : tensor<2x{ty}>
            }}"
        );
        assert_has(&rewritten(rules, &program, ""), &format!("least = {least}"));
    }
}

#[test]
fn strings_and_dictionaries_are_attributes() {
    let rules = r#"use stablehlo;
        rule exponential_kernel stage structure {
          (exponential $x -> $t) => (custom_call $x {call_target_name = "exp", backend_config = "rank={rank($x)}"} -> [$t])
        }
        rule tanh_kernel stage structure {
          (tanh $x -> $t) => (custom_call $x {
            call_target_name = "tanh",
            api_version = 4,
            backend_config = {sizes = dense_array(shape($x), i64), unit = "vector", inner = {fast = true}},
          } -> [$t])
        }"#;
    let output = rewritten(rules, &unary("exponential", "tensor<2xf32>"), "");
    assert_has(&output, r#"backend_config = "rank=1""#);
    let output = rewritten(rules, &unary("tanh", "tensor<2xf32>"), "");
    assert_has(
        &output,
        r#"{inner = {fast = true}, sizes = array<i64: 2>, unit = "vector"}"#,
    );
}

#[test]
fn enums_and_bit_sets_have_their_own_spellings() {
    let rules = r##"
        enum my.nan { PROPAGATE, IGNORE } spelled "#my.nan<{}>";
        enum my.hints flags { none, small, dense, warm } spelled "#my.hints<{}>";
        op my.max($x: tensor, $nan: nan = PROPAGATE, $hints: hints = []) -> type($x) : Pure;
        rule relax {
          (my.max $x {nan = IGNORE, hints = $hints}) where small in $hints
          => (my.max $x {hints = $hints ++ [warm]})
        }"##;
    let program = |hints: &str| {
        format!(
            r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{
              %0 = "my.max"(%x) <{{nan = #my.nan<IGNORE>, hints = #my.hints<{hints}>}}> : (tensor<2xf32>) -> tensor<2xf32>
              return %0 : tensor<2xf32>
            }}"#
        )
    };
    let output = rewritten(rules, &program("dense, small"), "");
    assert_has(&output, "<{hints = #my.hints<small, dense, warm>}>");
    assert_has(&rewritten(rules, &program("dense"), ""), "IGNORE");
    let errors = satura(rules, &program("cold"), "verify a.mlir --rules my.rules").failure(1);
    assert_has(&errors, "a.mlir:2:");
}

#[test]
fn affine_maps_are_read_and_built() {
    let rules = "use stablehlo;
        op my.view($x: tensor, $map: attribute) -> tensor(permute(shape($x), projected_dimensions($map)), $x) : Pure;
        rule to_view { (transpose $x {permutation = $p}) => (my.view $x {map = projection_map(rank($x), $p)}) }";
    let program = "func.func @main(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
          %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
          return %0 : tensor<3x2xf32>
        }";
    assert_has(
        &rewritten(rules, program, ""),
        "affine_map<(d0, d1) -> (d1, d0)>",
    );
}

#[test]
fn groups_of_operands_differ_in_length() {
    let rules = r#"
        op my.sum($plus: tensor..., $minus: tensor..., $bias: tensor?) -> type($plus[0]) : Pure, AttrSizedOperandSegments {
          format "`(` $plus `)` `(` $minus `)` (`bias` $bias^)? attr-dict `:` functional-type(operands, results)";
        }
        rule fold_bias { (my.sum $plus... $minus... [$bias]) => (my.sum [$plus..., $bias] $minus... []) }"#;
    let program = "!t = tensor<f32>
        func.func @main(%a: !t, %b: !t, %c: !t, %d: !t) -> !t {
          %0 = my.sum(%a, %b) (%c) bias %d : (!t, !t, !t, !t) -> !t
          return %0 : !t
        }";
    assert_has(
        &rewritten(rules, program, ""),
        "my.sum(%arg0, %arg1, %arg3) (%arg2) :",
    );
    let generic = rewritten(rules, program, "--mlir-print-op-generic");
    assert_has(&generic, "operandSegmentSizes = array<i32: 3, 1, 0>");
}

#[test]
fn a_fold_builds_a_chain() {
    let rules = "use stablehlo;
        op my.total($xs: tensor...) -> type($xs[0]) : Pure {
          means fold($sum = $xs[0], (add $sum $x) for $x in drop($xs, 1));
        }";
    let program = r#"!t = tensor<i32>
        func.func @main() -> !t {
          %a = stablehlo.constant dense<3> : !t
          %b = stablehlo.constant dense<40> : !t
          %0 = "my.total"(%a, %b, %a) : (!t, !t, !t) -> !t
          return %0 : !t
        }"#;
    let reply = satura(rules, program, "run a.mlir --rules my.rules").success();
    assert_has(&reply.errors, "= 46");
}

#[test]
fn a_dialect_names_its_constant() {
    let rules = "use stablehlo;
        dialect my constant my.second;
        op my.first($value: elements) -> type($value) : Pure { means (constant {value = $value}); }
        op my.second($value: elements) -> type($value) : Pure { means (constant {value = $value}); }
        op my.twice($x: tensor) -> type($x) : Pure, Elementwise { means (add $x $x); }";
    let program = r#"func.func @main() -> tensor<i32> {
          %0 = "my.first"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
          %1 = "my.twice"(%0) : (tensor<i32>) -> tensor<i32>
          return %1 : tensor<i32>
        }"#;
    let output = rewritten(rules, program, "--rules simplify");
    assert_has(&output, r#""my.second"() <{value = dense<4>"#);
    assert_lacks(&output, "stablehlo");
}

#[test]
fn a_dialect_names_its_cast() {
    let rules = "dialect my cast my.view;
        type my.word;
        op my.view($x: value) -> $result : Pure;
        target words {
          dialects builtin, func, stablehlo, my;
          convert $type where $type == tensor([], i32) => !my.word;
        }";
    let output = rewritten(rules, &unary("negate", "tensor<i32>"), "--target words");
    assert_has(&output, r#""my.view"(%arg0) : (!my.word) -> tensor<i32>"#);
}

#[test]
fn a_tensor_of_indices_runs() {
    let rules = "use arith;
        op my.sizes($values: elements) -> type($values) : Pure { means (arith.constant {value = $values}); }";
    let program = r#"func.func @main() -> tensor<2xindex> {
          %0 = "my.sizes"() <{values = dense<[3, 2]> : tensor<2xindex>}> : () -> tensor<2xindex>
          return %0 : tensor<2xindex>
        }"#;
    let reply = satura(rules, program, "run a.mlir --rules my.rules").success();
    assert_has(&reply.errors, "tensor<2xindex> = [3, 2]");
}

#[test]
fn a_meaning_that_is_unknown_says_which_part() {
    let rules = "use stablehlo;
        fact amount: int { (iota {..}) => 1 }
        op my.scale($x: tensor) -> type($x) : Pure {
          means (multiply $x (constant {value = splat(amount($x), $x)}));
        }";
    let program = r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
          %0 = "my.scale"(%x) : (tensor<2xf32>) -> tensor<2xf32>
          return %0 : tensor<2xf32>
        }"#;
    let errors = satura(rules, program, "run a.mlir --rules my.rules").failure(1);
    assert_has(&errors, "'my.scale' op");
    assert_has(&errors, "the fact `amount`");
}
