//! Programs on which a plain search takes exponential or quadratic work. The tests count that work,
//! or take a size at which it would never end. `benches/growth.rs` has the times.

use crate::{assert_has, opt, satura};

/// The nodes of all e-graphs, and the output.
fn nodes_and_output(file: &str) -> (usize, String) {
    let reply = satura("slow", &format!("opt {file} --stats"), "").success();
    assert!(!reply.errors.contains("budget"), "{}", reply.errors);
    let nodes = reply
        .errors
        .split_once("e-graph: ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    (nodes.parse().unwrap(), reply.out)
}

#[test]
fn a_run_of_slices_merges_in_one_step() {
    let (nodes, output) = nodes_and_output("restack.mlir");
    assert!(nodes < 3 * 198, "{nodes}");
    assert_eq!(output.matches("stablehlo.slice").count(), 2);
}

#[test]
fn the_transposes_under_a_concatenation_move_in_one_step() {
    let (nodes, output) = nodes_and_output("concatenate_transposes.mlir");
    assert!(nodes < 8 * 200, "{nodes}");
    assert_eq!(output.matches("stablehlo.transpose").count(), 1);
}

#[test]
fn deeply_nested_loops_are_refined() {
    const DEPTH: usize = 50;
    let mut text = "!i = tensor<i32>\n!t = tensor<?xf32>
        func.func @main(%x: tensor<4xf32>, %go: tensor<i1>) -> !t {
        %d = stablehlo.convert %x : (tensor<4xf32>) -> !t\n"
        .to_string();
    for n in 0..DEPTH {
        text += &format!(
            "%r{n} = stablehlo.while(%a{n} = %d) : !t cond {{ stablehlo.return %go : tensor<i1> }} do {{\n"
        );
    }
    text += &format!("%r{DEPTH} = stablehlo.negate %d : !t\n");
    for n in (0..DEPTH).rev() {
        text += &format!(
            "%g{n} = stablehlo.concatenate %a{n}, %r{}, dim = 0 : (!t, !t) -> !t\nstablehlo.return %g{n} : !t }}\n",
            n + 1
        );
    }
    let output = satura("slow", "opt", &(text + "return %r0 : !t }"))
        .success()
        .out;
    assert_eq!(output.matches("stablehlo.while").count(), DEPTH);
    assert_has(&opt("slow", "nested_dynamic_loops.mlir"), "stablehlo.while");
}

#[test]
fn a_constant_is_known_through_a_long_chain() {
    satura("slow", "verify chain_of_converts.mlir", "").success();
    let chain =
        (0..5_000).map(|n| format!("%c{} = stablehlo.convert %c{n} : tensor<1xi32>\n", n + 1));
    let text = format!(
        "func.func @main() {{\n%c0 = stablehlo.constant dense<4> : tensor<1xi32>\n{}\
        %0 = stablehlo.dynamic_iota %c5000, dim = 0 : (tensor<1xi32>) -> tensor<5xf32>\nreturn }}",
        String::from_iter(chain)
    );
    assert_has(
        &satura("slow", "verify", &text).failure(1),
        "<stdin>:5003:6: error: 'stablehlo.dynamic_iota' op",
    );
}

#[test]
fn lists_that_share_their_parts_count_in_full() {
    let errors = satura("slow", "opt negate.mlir --rules shared_lists.rules", "").failure(1);
    assert_has(&errors, "a list grows past the limit");
}

#[test]
fn facts_of_a_long_built_chain_are_derived_once() {
    let (types, results) = (["tensor<?xf32>"; 60].join(", "), "%0#59 : tensor<?xf32>");
    let text = format!(
        r#"func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {{
          %axis = "tf.Const"() {{value = dense<0> : tensor<i32>}} : () -> tensor<i32>
          %0:60 = "tf.Split"(%axis, %x) : (tensor<i32>, tensor<?xf32>) -> ({types})
          return {results}
        }}"#
    );
    let output = satura("slow", "opt - --target xla", &text).success().out;
    assert_has(&output, "stablehlo.real_dynamic_slice");
}
