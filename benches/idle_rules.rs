//! Measures what 1,000 rules that never match add to a run.

mod harness;
mod programs;

use divan::Bencher;
use satura_rules::SIMPLIFY;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The roots are what the programs are full of.
const ROOTS: [&str; 5] = [
    "(add (either INNER, $y))",
    "(multiply (either INNER, $y))",
    "(subtract INNER $y)",
    "(transpose INNER {..})",
    "(broadcast_in_dim INNER {..})",
];
const COMMON: [&str; 4] = [
    "(exponential INNER)",
    "(tanh INNER)",
    "(reshape INNER)",
    "(add INNER $z)",
];
const RARE: [&str; 10] = [
    "cbrt",
    "ceil",
    "floor",
    "tan",
    "sign",
    "popcnt",
    "count_leading_zeros",
    "round_nearest_afz",
    "log_plus_one",
    "imag",
];

/// Half fail at the root's operand, and the others only a level further down.
fn idle_rules() -> String {
    let mut text = String::from("use stablehlo;\n");
    for number in 0..1000 {
        let (root, rest) = (ROOTS[number % 5], number / 5);
        let rare = format!("({} ({} $x))", RARE[rest % 10], RARE[rest / 10 % 10]);
        let inner = match rest / 100 {
            0 => rare,
            _ => COMMON[rest % 4].replace("INNER", &rare),
        };
        text += &format!(
            "rule idle_{number} {{ {} => $x }}\n",
            root.replace("INNER", &inner)
        );
    }
    text
}

fn main() {
    divan::main();
}

#[divan::bench(args = [false, true], sample_count = 50)]
fn gpt2_with_idle_rules(bencher: Bencher, has_idle_rules: bool) {
    bench(bencher, &programs::gpt2(), has_idle_rules);
}

#[divan::bench(args = [false, true], sample_count = 20)]
fn layers_with_idle_rules(bencher: Bencher, has_idle_rules: bool) {
    bench(bencher, &programs::layers(20_000), has_idle_rules);
}

fn bench(bencher: Bencher, text: &str, has_idle_rules: bool) {
    let library = harness::load(
        &[SIMPLIFY],
        &if has_idle_rules {
            idle_rules()
        } else {
            String::new()
        },
    );
    harness::bench(
        bencher,
        &library,
        &[],
        text,
        harness::count_ops(&harness::parse(text)),
    );
}
