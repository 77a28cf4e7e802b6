//! Times `satura verify` with every target that has checks, at two sizes of each kind of graph.
//!
//! Verification is linear if the time for an op is the same at both.

use std::fmt;

mod harness;

use divan::Bencher;
use divan::counter::ItemsCount;
use satura_saturate::Optimizer;
use satura_verify::verify;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SIZES: [usize; 2] = [10_000, 100_000];

/// A part that repeats between two ends. `$N` stands for its number, and `$M` for the next.
struct Graph {
    name: &'static str,
    start: &'static str,
    step: &'static str,
    end: &'static str,
}

const TYPES: &str = "
!t = tensor<4xf32>
!v = tensor<!tf_type.resource<!t>>
!stack = tensor<!tf_type.resource>
";

static GRAPHS: [Graph; 5] = [
    Graph {
        name: "launches",
        start: "func.func @main(%x0: !t) {",
        step: r#"
          %x$M = "tf_device.launch"() ({
            %0 = "tf.Mul"(%x$N, %x0) {device = "/TPU:0", _replication_info = "a", _xla_compile_device_type = "TPU"} : (!t, !t) -> !t
            %1 = "tf.Xlogy"(%0, %x0) : (!t, !t) -> !t
            tf_device.return %1 : !t
          }) {device = "/TPU:0"} : () -> !t"#,
        end: "\nreturn }",
    },
    // Each read asks where its handle comes from, which is as far back as the text goes.
    Graph {
        name: "branches",
        start: "func.func private @keep(%v: !v) -> !v { return %v : !v }
          func.func @main(%c: tensor<i1>, %v0: !v) {",
        step: r#"
          %v$M = "tf.If"(%c, %v$N) {then_branch = @keep, else_branch = @keep} : (tensor<i1>, !v) -> !v
          %x$N = "tf.ReadVariableOp"(%v$M) : (!v) -> !t"#,
        end: "\nreturn }",
    },
    // The stack that each function pops was made at the top of one chain of calls.
    Graph {
        name: "calls",
        start: r#"func.func @main() {
          %n = "tf.Const"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>
          %s = "tf.StackV2"(%n) : (tensor<i32>) -> !stack"#,
        step: r#"
            "tf.StatefulPartitionedCall"(%s) {f = @f$N} : (!stack) -> ()
            return
          }
          func.func private @f$N(%s: !stack) {
            %x = "tf.StackPopV2"(%s) : (!stack) -> !t"#,
        end: "\nreturn }",
    },
    Graph {
        name: "shardings",
        start: "func.func private @f(!t) -> !t
          func.func @main(%x0: !t) {",
        step: r#"
          %x$M = "tf_device.cluster_func"(%x$N) {func = @f, _replication_info = "a", _xla_compile_device_type = "TPU",
            num_cores_per_replica = 2, topology = "", device_assignment = [],
            input_sharding_configuration = ["{devices=[2]0,1}"], output_sharding_configuration = [""]} : (!t) -> !t"#,
        end: "\nreturn }",
    },
    // Every op is wrong.
    Graph {
        name: "errors",
        start: "func.func @main(%s: !stack) {",
        step: r#"
          %x$N = "tf.StackPopV2"(%s) {_xla_outside_compilation = "host"} : (!stack) -> !t"#,
        end: "\nreturn }",
    },
];

fn main() {
    divan::main();
}

#[divan::bench(args = &GRAPHS, consts = SIZES, sample_count = 5)]
fn verification<const OPS: usize>(bencher: Bencher, graph: &Graph) {
    let library = harness::dialects().library;
    let count_ops = |steps| harness::count_ops(&harness::parse(&graph.text(steps)));
    let module = harness::parse(&graph.text(OPS / (count_ops(1) - count_ops(0))));
    let checks = library.program.checks.iter();
    let targets: Vec<_> = checks.flat_map(|check| check.targets.clone()).collect();
    bencher.counter(ItemsCount::new(OPS)).bench_local(|| {
        let optimizer = Optimizer::new(library, &targets);
        (
            verify(&optimizer, &module),
            optimizer.verify_targets(&module),
        )
    });
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Graph {
    fn text(&self, steps: usize) -> String {
        let step = |n: usize| {
            self.step
                .replace("$N", &n.to_string())
                .replace("$M", &(n + 1).to_string())
        };
        let steps: String = (0..steps).map(step).collect();
        [TYPES, self.start, &steps, self.end].concat()
    }
}
