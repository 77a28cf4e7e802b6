//! Runs the engine as `satura opt` does, for divan to time.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::sync::LazyLock;

use divan::Bencher;
use divan::counter::ItemsCount;
use satura_dsl::program::TargetId;
use satura_ir::Module;
use satura_ops::{Context, Library};
use satura_rules::{DIALECTS, REFINE, WithFile};
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::verify;

const OWN: &str = "bench.rules";

/// The op definitions, these built-in files, and the rules in `own`.
pub fn load(files: &[&str], own: &str) -> Library {
    let roots = [&[DIALECTS, REFINE, OWN], files].concat();
    let roots: Vec<_> = roots.into_iter().map(String::from).collect();
    let files = WithFile {
        name: OWN,
        text: own,
    };
    let library = satura_dsl::compile(&files, &roots).and_then(Library::link);
    library.expect("the rules load")
}

/// The built-in dialects, for the programs that a benchmark sets up.
pub fn dialects() -> Context<'static> {
    static LIBRARY: LazyLock<Library> =
        LazyLock::new(|| Library::link(satura_rules::definitions()).expect("the rules load"));
    Context::new(&LIBRARY)
}

pub fn parse(text: &str) -> Module {
    dialects().parse(text).expect("the program parses")
}

pub fn count_ops(module: &Module) -> usize {
    let mut count = 0;
    module.root.walk(&mut |_| count += 1);
    count
}

/// From text to text. Any error is a fault of the benchmark, a leftover too.
pub fn run(library: &Library, targets: &[TargetId], text: &str) -> (Stats, Module) {
    let (optimizer, mut stats) = (Optimizer::new(library, targets), Stats::default());
    let mut module = stats.time("parse", || {
        optimizer.parse(text).expect("the program parses")
    });
    let mut errors = stats.time("verify", || verify(&optimizer, &module));
    errors.extend(optimizer.optimize(&mut module, &Options::default(), &[], &mut stats));
    errors.extend(stats.time("verify", || verify(&optimizer, &module)));
    errors.extend(stats.time("verify", || optimizer.verify_targets(&module)));
    assert!(errors.is_empty(), "{:?}", errors[0]);
    std::hint::black_box(stats.time("print", || optimizer.print(&module)));
    (stats, module)
}

/// Times `run` on a program, with `ops` as the number of items.
pub fn bench(bencher: Bencher, library: &Library, targets: &[TargetId], text: &str, ops: usize) {
    bencher
        .counter(ItemsCount::new(ops))
        .bench_local(|| run(library, targets, text));
}
