//! Time and peak memory from text to text, on programs of extreme shapes, as they grow.

mod harness;
mod programs;

use std::fmt::Write;

use divan::{AllocProfiler, Bencher};
use mimalloc::MiMalloc;
use programs::{function, repeated};
use satura_rules::SIMPLIFY;

#[global_allocator]
static ALLOCATOR: AllocProfiler<MiMalloc> = AllocProfiler::new(MiMalloc);

const SIZES: [usize; 3] = [10_000, 100_000, 1_000_000];

fn main() {
    divan::main();
}

#[divan::bench(args = ["deep chain", "wide fan-out", "many users", "many functions"], consts = SIZES, sample_count = 1)]
fn growth<const OPS: usize>(bencher: Bencher, shape: &str) {
    let text = match shape {
        "deep chain" => programs::layers(OPS),
        "wide fan-out" => fan_out(OPS),
        "many users" => many_users(OPS),
        _ => many_functions(OPS),
    };
    harness::bench(bencher, &harness::load(&[SIMPLIFY], ""), &[], &text, OPS);
}

#[divan::bench(sample_count = 1)]
fn a_gigabyte_of_constants(bencher: Bencher) {
    let mut text = String::new();
    write_constants(&mut text).expect("a string takes any text");
    harness::bench(bencher, &harness::load(&[SIMPLIFY], ""), &[], &text, 240);
}

/// A binary tree that grows from one value, with all its leaves joined by one op.
fn fan_out(ops: usize) -> String {
    let node = |n: usize| match (n % 2, n / 2) {
        (0, parent) => format!("%x{n} = stablehlo.sine %x{parent} : !t\n"),
        (_, parent) => format!("%x{n} = stablehlo.cosine %x{parent} : !t\n"),
    };
    let leaves = Vec::from_iter((ops / 2..ops).map(|n| format!("%x{n}")));
    let (types, result) = (
        vec!["!t"; leaves.len()].join(", "),
        format!("tensor<{}xf32>", 4 * leaves.len()),
    );
    format!(
        "!t = tensor<4xf32>
        func.func @main(%x1: !t) -> {result} {{\n{}
          %all = stablehlo.concatenate {}, dim = 0 : ({types}) -> {result}
          return %all : {result}
        }}",
        (2..ops).map(node).collect::<String>(),
        leaves.join(", ")
    )
}

/// Every step uses the same transpose, which a rule can fold into it.
fn many_users(ops: usize) -> String {
    let step = "
      %wt$N = stablehlo.transpose %w, dims = [1, 0] : (tensor<32x32xf32>) -> tensor<32x32xf32>
      %y$N = stablehlo.dot_general %x$N, %wt$N, contracting_dims = [1] x [0] : (!t, tensor<32x32xf32>) -> !t
      %x$M = stablehlo.add %y$N, %x0 : !t";
    function(step, ops)
}

/// They are public, so each is optimized on its own.
fn many_functions(ops: usize) -> String {
    let step = "
      func.func @f$N(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
        %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
        %1 = stablehlo.tanh %0 : tensor<3x2xf32>
        %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
        return %2 : tensor<2x3xf32> }";
    repeated(step, ops).0
}

/// 120 different weight matrices in hex, which is how JAX prints them.
fn write_constants(file: &mut String) -> std::fmt::Result {
    writeln!(
        file,
        "!t = tensor<1024x1024xf32>\nfunc.func @main(%x0: !t) -> !t {{"
    )?;
    for n in 0..120u32 {
        let row: String = (0..1024)
            .map(|at| format!("{:06X}3F", n * 1024 + at))
            .collect();
        writeln!(
            file,
            "%w{n} = stablehlo.constant dense<\"0x{}\"> : !t",
            row.repeat(1024)
        )?;
        writeln!(file, "%x{} = stablehlo.multiply %x{n}, %w{n} : !t", n + 1)?;
    }
    writeln!(file, "return %x120 : !t\n}}")
}
