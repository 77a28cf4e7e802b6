//! Small programs on which a plain search takes quadratic or exponential time, and the same at ten times the size.

mod harness;

use divan::Bencher;
use satura_rules::SIMPLIFY;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    divan::main();
}

fn bench(bencher: Bencher, text: &str) {
    harness::bench(
        bencher,
        &harness::load(&[SIMPLIFY], ""),
        &[],
        text,
        harness::count_ops(&harness::parse(text)),
    );
}

/// `%all`, which joins `%p0`, `%p1` and so on along their first dimension.
fn concatenation(count: usize, piece: &str, whole: &str) -> String {
    let names = Vec::from_iter((0..count).map(|n| format!("%p{n}"))).join(", ");
    let types = vec![piece; count].join(", ");
    format!(
        "%all = stablehlo.concatenate {names}, dim = 0 : ({types}) -> {whole}\nreturn %all : {whole} }}"
    )
}

/// Each row is cut out, and the rows are stacked again one place further on.
#[divan::bench(args = [64, 640], sample_count = 5)]
fn restack(bencher: Bencher, rows: usize) {
    let whole = format!("tensor<{rows}x8xf32>");
    let cut = |n: usize| {
        let row = (n + 1) % rows;
        format!(
            "%s{n} = stablehlo.slice %x [{row}:{}, 0:8] : ({whole}) -> tensor<1x8xf32>
            %r{n} = stablehlo.reshape %s{n} : (tensor<1x8xf32>) -> tensor<8xf32>
            %p{n} = stablehlo.broadcast_in_dim %r{n}, dims = [1] : (tensor<8xf32>) -> tensor<1x8xf32>\n",
            row + 1
        )
    };
    let (cuts, all) = (
        String::from_iter((0..rows).map(cut)),
        concatenation(rows, "tensor<1x8xf32>", &whole),
    );
    bench(
        bencher,
        &format!("func.func @main(%x: {whole}) -> {whole} {{\n{cuts}{all}"),
    );
}

#[divan::bench(args = [100, 1_000], sample_count = 5)]
fn concatenated_transposes(bencher: Bencher, count: usize) {
    let whole = format!("tensor<{}x3xf32>", 2 * count);
    let arguments =
        Vec::from_iter((0..count).map(|n| format!("%a{n}: tensor<3x2xf32>"))).join(", ");
    let transpose = |n| {
        format!(
            "%p{n} = stablehlo.transpose %a{n}, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>\n"
        )
    };
    let (pieces, all) = (
        String::from_iter((0..count).map(transpose)),
        concatenation(count, "tensor<2x3xf32>", &whole),
    );
    bench(
        bencher,
        &format!("func.func @main({arguments}) -> {whole} {{\n{pieces}{all}"),
    );
}

/// Each loop's value grows, so its type must be widened.
#[divan::bench(args = [12, 120], sample_count = 5)]
fn nested_dynamic_loops(bencher: Bencher, depth: usize) {
    let open = |n| {
        format!(
            "%r{n} = stablehlo.while(%a{n} = %d) : !t cond {{ stablehlo.return %go : tensor<i1> }} do {{\n"
        )
    };
    let close = |n: usize| {
        format!(
            "%g{n} = stablehlo.concatenate %a{n}, %r{}, dim = 0 : (!t, !t) -> !t\nstablehlo.return %g{n} : !t }}\n",
            n + 1
        )
    };
    let (opened, closed) = (
        String::from_iter((0..depth).map(open)),
        String::from_iter((0..depth).rev().map(close)),
    );
    let text = format!(
        "!t = tensor<?xf32>
        func.func @main(%x: tensor<4xf32>, %go: tensor<i1>) -> !t {{
        %d = stablehlo.convert %x : (tensor<4xf32>) -> !t
        {opened}%r{depth} = stablehlo.negate %d : !t\n{closed}return %r0 : !t }}"
    );
    bench(bencher, &text);
}

/// The verifier asks for the constant at the end of the chain.
#[divan::bench(args = [30, 300], sample_count = 5)]
fn chain_of_converts(bencher: Bencher, length: usize) {
    let chain =
        (0..length).map(|n| format!("%c{} = stablehlo.convert %c{n} : tensor<1xi32>\n", n + 1));
    let text = format!(
        "func.func @main() -> tensor<?xf32> {{\n%c0 = stablehlo.constant dense<4> : tensor<1xi32>\n{}\
        %0 = stablehlo.dynamic_iota %c{length}, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>\nreturn %0 : tensor<?xf32> }}",
        String::from_iter(chain)
    );
    bench(bencher, &text);
}
