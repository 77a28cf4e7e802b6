//! What folding, loops, inlining, refinement and the verifier must get right.

use crate::common::Project;
use crate::{assert_has, assert_lacks, opt, satura};

#[test]
fn a_sum_that_rounds_is_left_to_the_back_end() {
    for file in ["bias_gradient_bf16.mlir", "sum_f32.mlir"] {
        assert_has(&opt("results", file), "stablehlo.reduce");
    }
}

#[test]
fn each_kind_of_sum_folds_only_if_it_is_exact() {
    const ADD: &str =
        "({ ^bb0(%a: !s, %b: !s): %c = stablehlo.add %a, %b : !s stablehlo.return %c : !s })";
    let sums = [
        (
            "reduce",
            format!(
                "\"stablehlo.reduce\"(%x, %zero) <{{dimensions = array<i64: 0, 1>}}> {ADD} : (!m, !s) -> !r"
            ),
            "!s",
        ),
        (
            "reduce_window",
            format!(
                "\"stablehlo.reduce_window\"(%x, %zero) <{{window_dimensions = array<i64: 1, 300>}}> {ADD} : (!m, !s) -> !r"
            ),
            "tensor<1x1xE>",
        ),
        (
            "dot_general",
            "stablehlo.dot_general %x, %ones, contracting_dims = [1] x [1] : (!m, !m) -> !r".into(),
            "tensor<1x1xE>",
        ),
        (
            "convolution",
            "stablehlo.convolution(%x, %ones) dim_numbers = [b, f]x[o, i]->[b, f], window = {} \
            {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (!m, !m) -> !r"
                .into(),
            "tensor<1x1xE>",
        ),
        (
            "scatter",
            format!(
                "\"stablehlo.scatter\"(%one, %at, %x) <{{scatter_dimension_numbers = #stablehlo.scatter<\
            inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}}> {ADD} \
            : (tensor<1xE>, tensor<1x300xi32>, !m) -> !r"
            ),
            "tensor<1xE>",
        ),
    ];
    for (name, op, result) in sums {
        for (element, term, is_exact) in [
            ("bf16", "1.0", false),
            ("f16", "0.1", false),
            ("f32", "0.1", false),
            ("f64", "0.1", false),
            ("f32", "0.5", true),
        ] {
            let text = format!(
                "!s = tensor<E>\n!m = tensor<1x300xE>\n!r = {result}
                func.func @main() -> !r {{
                  %x = stablehlo.constant dense<{term}> : !m
                  %ones = stablehlo.constant dense<1.0> : !m
                  %zero = stablehlo.constant dense<0.0> : !s
                  %one = stablehlo.constant dense<1.0> : tensor<1xE>
                  %at = stablehlo.constant dense<0> : tensor<1x300xi32>
                  %0 = {op}
                  return %0 : !r
                }}"
            );
            let output = satura("results", "opt", &text.replace('E', element))
                .success()
                .out;
            let is_folded = !output.lines().any(|line| {
                line.contains("= ") && line.contains("stablehlo.") && !line.contains(".constant")
            });
            assert_eq!(
                is_folded, is_exact,
                "{name} of {term} in {element}:\n{output}"
            );
        }
    }
}

#[test]
fn a_loop_of_one_iteration_gives_way_to_its_body() {
    assert_lacks(
        &opt("results", "scan_of_one_turn.mlir --validate"),
        "stablehlo.while",
    );
}

#[test]
fn a_loop_that_may_not_end_stays() {
    assert_has(&opt("results", "endless_loop.mlir"), "stablehlo.while");
}

#[test]
fn an_unsigned_comparison_reads_the_bits() {
    assert_has(&opt("results", "unsigned_compare.mlir"), "dense<false>");
}

#[test]
fn a_refined_quantized_value_gets_a_cast_that_is_valid() {
    assert_has(
        &opt("results", "refine_quantized.mlir --input-shapes 2"),
        "stablehlo.bitcast_convert",
    );
}

#[test]
fn booleans_are_written_as_words() {
    assert_has(
        &opt("results", "many_booleans.mlir"),
        "dense<[true, false, false, true, ",
    );
}

#[test]
fn rules_see_the_default_for_an_empty_list_of_strides() {
    let rule = "use stablehlo;
        rule seen { (convolution $x $_ {window_strides = $s, ..}) where $s == [1, 1] => $x }";
    let project = Project::with(&[("seen.rules", rule)]);
    let arguments = format!(
        "empty_stride.mlir --rules {}",
        project.path().join("seen.rules").display()
    );
    assert_has(&opt("results", &arguments), "return %arg0");
}

#[test]
fn signedness_bounds_and_unknown_types_are_errors() {
    let errors = satura("results", "verify invalid.mlir --split-input-file", "").failure(1);
    for place in [
        "invalid.mlir:2:8: error",
        "invalid.mlir:7:8: error",
        "invalid.mlir:11:25: error",
    ] {
        assert_has(&errors, place);
    }
}
