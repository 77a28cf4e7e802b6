//! The values that lowered TensorFlow and quantized programs give on large levels, special floats and empty tensors.

use crate::common::Reply;

fn satura(command: &str, input: &str) -> Reply {
    crate::satura("tensorflow", command, input).success()
}

fn lowered(file: &str) -> String {
    satura(&format!("opt {file} --target xla"), "").out
}

/// The elements of each result, as `run` prints them. A warning, such as one of a division by zero, fails.
fn results(file: &str, input: &str) -> Vec<String> {
    let reply = satura(&format!("run {file}"), input);
    let elements = |line: &str| {
        assert!(line.starts_with("out"), "{line}");
        line.split_once(" = ").unwrap().1.to_owned()
    };
    (reply.out + &reply.errors).lines().map(elements).collect()
}

/// The results of the program as it is, and once it is lowered.
fn before_and_after(file: &str) -> [Vec<String>; 2] {
    [results(file, ""), results("-", &lowered(file))]
}

#[track_caller]
fn assert_results(file: &str, expected: &[&str]) {
    assert_eq!(before_and_after(file), [expected, expected]);
}

#[track_caller]
fn assert_within_a_step(file: &str, expected: &[&[i64]]) {
    for results in before_and_after(file) {
        assert_eq!(results.len(), expected.len());
        for (result, expected) in results.iter().zip(expected) {
            let levels = result.split(", ");
            let levels: Vec<i64> = levels
                .map(|level| level.trim_matches(['[', ']']).parse().unwrap())
                .collect();
            let is_near = levels.len() == expected.len()
                && levels
                    .iter()
                    .zip(*expected)
                    .all(|(a, b)| (a - b).abs() <= 1);
            assert!(is_near, "got {levels:?}, expected {expected:?}");
        }
    }
}

#[test]
fn a_sum_keeps_32_bits() {
    assert_within_a_step("add_qint32.mlir", &[&[805_306_398]]);
}

#[test]
fn every_uq_op_keeps_32_bits() {
    assert_within_a_step(
        "large_levels.mlir",
        &[
            &[1_000_000_003, -999_999_997],
            &[1_000_000_156, -1_000_000_127],
            &[500_000_020, -1_500_000_013],
            &[1_000_000_034, -1_000_000_011],
            &[1_000_000_025, 999_999_257],
            &[1_000_000_025, 999_999_257],
        ],
    );
}

#[test]
fn large_terms_cancel_before_a_narrow_sum_is_rounded() {
    assert_within_a_step("cancelling_sum.mlir", &[&[23, -25]]);
}

#[test]
fn a_bias_joins_its_accumulator_without_floats() {
    let program = lowered("dense_layer.mlir");
    assert!(program.contains("stablehlo.dot"), "{program}");
    assert!(
        !program.contains("f32") && !program.contains("f64"),
        "{program}"
    );
}

#[test]
fn stablehlo_levels_are_rounded_to_their_expressed_type() {
    assert_within_a_step(
        "expressed_types.mlir",
        &[&[1_610_612_736], &[1_073_741_824], &[1_610_612_794]],
    );
}

#[test]
fn the_mean_of_no_integers_is_zero() {
    assert_results("mean_of_no_integers.mlir", &["[0, 0]"]);
}

#[test]
fn zeros_give_what_the_kernels_give() {
    assert_results("tf_zeros.mlir", &["-0.0", "0.0", "-inf"]);
}

#[test]
fn nan_and_sums_of_zeros_give_what_the_kernels_give() {
    assert_results(
        "special_values.mlir",
        &[
            "[-0.0, 10.0]",
            "[-0.0, 1.0]",
            "[-0.0, 1.0]",
            "[-0.0, 1.0]",
            "2",
            "1",
            "[[[[2.0]]]]",
        ],
    );
}

#[test]
fn raising_admits_that_the_kernels_skip_nan() {
    let raised = satura(
        "opt raise_max_pool.mlir --rules simplify --rules raise-to-tf",
        "",
    );
    assert!(raised.out.contains("tf.MaxPool"), "{}", raised.out);
    // The raised ops skip a NaN, so `check` refutes a rule that is not `within nan_order`.
    for rule in ["raise_max_pool", "raise_position"] {
        let report = satura(&format!("check raise-to-tf --rule {rule}"), "").errors;
        assert!(report.contains("1 passed"), "{report}");
    }
}
