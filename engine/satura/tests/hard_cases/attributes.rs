//! What becomes of discardable attributes, and what a target's status 0 stands for.

use crate::{assert_has, assert_lacks, opt, satura};

fn negation(attributes: &str) -> String {
    format!(
        "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{
          %0 = \"tf.Neg\"(%x) {attributes} : (tensor<2xf32>) -> tensor<2xf32>
          return %0 : tensor<2xf32>
        }}"
    )
}

#[test]
fn no_discardable_attribute_blocks_a_lowering() {
    for file in ["frozen_identity.mlir", "tf_name.mlir"] {
        assert_lacks(&opt("results", &format!("{file} --target xla")), "\"tf.");
    }
    for attributes in [
        "{attr_map = \"0:a\"}",
        "{_XlaCompile = true}",
        "{acme.never_seen = [#tf_type.shape<2>]}",
    ] {
        let output = satura("results", "opt --target xla", &negation(attributes))
            .success()
            .out;
        assert_has(&output, "stablehlo.negate %arg0 : ");
    }
}

#[test]
fn a_sharding_moves_to_the_lowered_op() {
    let output = satura(
        "results",
        "opt --target xla",
        &negation(r#"{_XlaSharding = "\08\01"}"#),
    );
    assert_has(
        &output.success().out,
        r#"stablehlo.negate %arg0 {mhlo.sharding = "\08\01"}"#,
    );
}

#[test]
fn an_unknown_property_is_the_reason_for_a_leftover() {
    let errors = satura("results", "opt --target xla", &negation("<{mode = 1}>")).failure(1);
    assert_has(&errors, "its definition lacks the property `mode`");
}

#[test]
fn attributes_of_a_dialect_that_xla_lacks_go() {
    assert_lacks(
        &opt("results", "tf_attribute_left.mlir --target xla"),
        "#tf_type",
    );
}

#[test]
fn what_xla_would_refuse_is_an_error() {
    let cases = [
        (
            "\"acme.op\"(%x) : (tensor<1xi32>) -> tensor<2xi32>",
            "tensor<2xi32>",
            "has no dialect `acme`",
        ),
        (
            "stablehlo.dynamic_iota %x, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>",
            "tensor<?xi32>",
            "do not decide",
        ),
    ];
    for (op, result, reason) in cases {
        let text = format!(
            "func.func @main(%x: tensor<1xi32>) -> {result} {{\n%0 = {op}\nreturn %0 : {result}\n}}"
        );
        assert_has(
            &satura("results", "opt --target xla", &text).failure(1),
            reason,
        );
    }
}

#[test]
fn sharded_and_scheduled_ops_stay_in_their_loop() {
    let output = opt("results", "hoist_sharded.mlir");
    let body = output.split_once("} do {").unwrap().1;
    assert_has(body, "stablehlo.sine");
    assert_has(body, "stablehlo.cosine");
}

#[test]
fn a_call_on_the_host_stays() {
    let output = opt("results", "inline_host_call.mlir");
    assert_has(&output, "call @g(");
    assert_lacks(&output, "call @f(");
}
