//! Lowers a generated quantized network for XLA, beside `simplify` on what comes out.
//!
//! The items are the ops of the lowered network, so the rows' rates compare directly.

mod harness;
mod programs;

use divan::Bencher;
use harness::count_ops;
use satura_dsl::program::TargetId;
use satura_ops::Library;
use satura_rules::{SIMPLIFY, TARGETS};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const OPS: usize = 10_000;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 7)]
fn lower(bencher: Bencher) {
    let library = harness::load(&[TARGETS], "");
    harness::bench(
        bencher,
        &library,
        &xla(&library),
        &programs::quantized_layers(OPS),
        lowered().1,
    );
}

#[divan::bench(sample_count = 7)]
fn lower_and_simplify(bencher: Bencher) {
    let library = harness::load(&[TARGETS, SIMPLIFY], "");
    harness::bench(
        bencher,
        &library,
        &xla(&library),
        &programs::quantized_layers(OPS),
        lowered().1,
    );
}

#[divan::bench(sample_count = 7)]
fn simplify_its_output(bencher: Bencher) {
    let (text, ops) = lowered();
    harness::bench(
        bencher,
        &harness::load(&[TARGETS, SIMPLIFY], ""),
        &[],
        &text,
        ops,
    );
}

/// Float layers, with as many ops as the lowered network.
#[divan::bench(sample_count = 7)]
fn simplify_layers(bencher: Bencher) {
    let ops = lowered().1;
    harness::bench(
        bencher,
        &harness::load(&[TARGETS, SIMPLIFY], ""),
        &[],
        &programs::layers(ops),
        ops,
    );
}

fn xla(library: &Library) -> [TargetId; 1] {
    let position = (library.program.targets.iter()).position(|target| target.name == "xla");
    [TargetId(position.expect("the target is built in") as u32)]
}

/// The lowered network, and how many ops it has.
fn lowered() -> (String, usize) {
    let library = harness::load(&[TARGETS], "");
    let module = harness::run(&library, &xla(&library), &programs::quantized_layers(OPS)).1;
    (harness::dialects().print(&module), count_ops(&module))
}
