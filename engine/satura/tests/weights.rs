//! Constants beyond the size of the usual fold.

mod common;

use common::{Project, assert_has};

/// A function of `%x` with the constant `%w`, which has 90,000 elements.
fn optimized(results: &str, body: &str, flags: &str) -> String {
    let numbers = (0..90_000).map(|n| format!("{}.0", n % 251 - 125));
    let rows = Vec::from_iter(numbers);
    let rows = Vec::from_iter(rows.chunks(300).map(|row| format!("[{}]", row.join(", "))));
    let program = format!(
        "!w = tensor<300x300xf32>\n!x = tensor<2x300xf32>\n!half = tensor<150x300xf32>
        func.func @main(%x: !x) -> ({results}) {{
          %w = stablehlo.constant dense<[{}]> : !w\n{body}\n}}",
        rows.join(", ")
    );
    let project = Project::with(&[("a.mlir", &program)]);
    let reply = project.satura(format!("opt a.mlir --validate {flags}").trim());
    reply.success().out
}

/// The names of the StableHLO ops, in order.
fn ops(text: &str) -> Vec<&str> {
    let starts = text.split("= stablehlo.").skip(1);
    Vec::from_iter(starts.map(|rest| rest.split(' ').next().unwrap()))
}

#[test]
fn a_chain_of_ops_that_do_not_grow_is_folded() {
    let body = "%0 = stablehlo.transpose %w, dims = [1, 0] : (!w) -> !w
        %1 = stablehlo.abs %0 : !w
        %2 = stablehlo.slice %1 [0:150, 0:300] : (!w) -> !half
        %3 = stablehlo.slice %1 [150:300, 0:300] : (!w) -> !half
        return %2, %3 : !half, !half";
    let output = optimized("!half, !half", body, "");
    assert_eq!(ops(&output), ["constant", "constant"]);
}

#[test]
fn a_constant_is_not_copied_or_widened() {
    let body = "%0 = stablehlo.transpose %w, dims = [1, 0] : (!w) -> !w\nreturn %0, %w : !w, !w";
    let output = optimized("!w, !w", body, "");
    assert_eq!(ops(&output), ["constant", "transpose"]);
    let body =
        "%0 = stablehlo.convert %w : (!w) -> tensor<300x300xf64>\nreturn %0 : tensor<300x300xf64>";
    let output = optimized("tensor<300x300xf64>", body, "");
    assert_eq!(ops(&output), ["constant", "convert"]);
}

#[test]
fn a_scale_joins_the_weights_only_with_fast_math() {
    let factors = Vec::from_iter((0..300).map(|n| format!("{}.5", n % 7)));
    let body = format!(
        "%s = stablehlo.constant dense<[{}]> : tensor<300xf32>
        %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [1] : (!x, !w) -> !x
        %1 = stablehlo.broadcast_in_dim %s, dims = [1] : (tensor<300xf32>) -> !x
        %2 = stablehlo.multiply %0, %1 : !x
        return %2 : !x",
        factors.join(", ")
    );
    let output = optimized("!x", &body, "--fast-math");
    assert_eq!(ops(&output), ["constant", "dot_general"]);
    assert_has(&optimized("!x", &body, ""), "stablehlo.multiply");
}
