//! The same rules as stock egg patterns, with egg's own runner and extractor, beside ours.
//!
//! A stock pattern binds no attribute and takes no variadic, so each rule is written out for each op,
//! and for the one permutation that the program has. egg's limits are lifted, or it would stop at once.

mod harness;
mod programs;

use std::collections::HashMap;
use std::time::Duration;

use divan::Bencher;
use egg::{AstSize, EGraph, Extractor, Id, Rewrite, Runner, SimpleScheduler, SymbolLang};
use satura_ir::Module;
use satura_saturate::{Optimizer, Options, Stats};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const OURS: &str = "
use stablehlo;
rule cancel { (transpose (transpose $x {permutation = $p}) {permutation = inverse($p)}) => $x }
rule negations { (negate (negate $x)) => $x }
rule sink {
  ($op: Elementwise (transpose $xs {permutation = $p})...) => (transpose ($op $xs...) {permutation = $p})
}";

/// A residual layer in the transposed layout. The sum makes the tree of the program exponential.
const LAYER: &str = "
  %t$N = stablehlo.transpose %x$N, dims = [1, 0] : (!t) -> tensor<32x8xf32>
  %n$N = stablehlo.negate %t$N : tensor<32x8xf32>
  %p$N = stablehlo.negate %n$N : tensor<32x8xf32>
  %a$N = stablehlo.tanh %p$N : tensor<32x8xf32>
  %m$N = stablehlo.multiply %a$N, %t$N : tensor<32x8xf32>
  %b$N = stablehlo.transpose %m$N, dims = [1, 0] : (tensor<32x8xf32>) -> !t
  %x$M = stablehlo.add %x$N, %b$N : !t";

fn stock_rules() -> Vec<Rewrite<SymbolLang, ()>> {
    let mut pairs = vec![
        ("(transpose (transpose ?x))".to_string(), "?x".to_string()),
        ("(negate (negate ?x))".into(), "?x".into()),
    ];
    for op in ["negate", "tanh"] {
        pairs.push((
            format!("({op} (transpose ?x))"),
            format!("(transpose ({op} ?x))"),
        ));
    }
    for op in ["add", "multiply"] {
        let from = format!("({op} (transpose ?x) (transpose ?y))");
        pairs.push((from, format!("(transpose ({op} ?x ?y))")));
    }
    let pattern = |text: &str| text.parse::<egg::Pattern<_>>().expect("the pattern parses");
    let rule = |(from, to): (String, String)| Rewrite::new(&*from, pattern(&from), pattern(&to));
    (pairs.into_iter().map(rule).collect::<Result<_, _>>()).expect("the rules bind their variables")
}

/// Loads, saturates and extracts. Returns how many ops are left.
fn stock(module: &Module, rules: &[Rewrite<SymbolLang, ()>]) -> usize {
    let mut egraph = EGraph::default();
    let function = &module.root.regions[0].blocks[0].ops[0];
    let block = &function.regions[0].blocks[0];
    let mut classes = HashMap::from([(block.arguments[0].id, egraph.add(SymbolLang::leaf("x")))]);
    let mut root = Id::from(0);
    for op in &block.ops {
        let name = op.name.as_str().trim_start_matches("stablehlo.");
        let children = op.operands.iter().map(|value| classes[&value.id]);
        root = egraph.add(SymbolLang::new(name, children.collect()));
        classes.extend(op.results.iter().map(|result| (result.id, root)));
    }
    let runner = Runner::default()
        .with_scheduler(SimpleScheduler)
        .with_node_limit(usize::MAX)
        .with_time_limit(Duration::MAX)
        .with_egraph(egraph)
        .run(rules);
    let (_, best) = Extractor::new(&runner.egraph, AstSize).find_best(root);
    // Neither the argument nor the return counts.
    best.len() - 2
}

const SIZES: [usize; 4] = [70, 700, 7_000, 21_000];

fn main() {
    divan::main();
}

#[divan::bench(args = SIZES, sample_count = 3)]
fn stock_egg(bencher: Bencher, ops: usize) {
    let (module, rules) = (
        harness::parse(&programs::function(LAYER, ops)),
        stock_rules(),
    );
    bencher.bench_local(|| stock(&module, &rules));
}

#[divan::bench(args = SIZES, sample_count = 3)]
fn satura(bencher: Bencher, ops: usize) {
    let (text, library) = (programs::function(LAYER, ops), harness::load(&[], OURS));
    bencher
        .with_inputs(|| harness::parse(&text))
        .bench_local_refs(|module| {
            Optimizer::new(&library, &[]).optimize(
                module,
                &Options::default(),
                &[],
                &mut Stats::default(),
            )
        });
}
