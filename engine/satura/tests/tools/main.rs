//! The tools for those who write rules, each used as they would use it.

mod attribution;
mod bench;
mod catalog;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod explain;
mod fmt;
#[cfg(unix)]
mod lit;
mod lsp;
#[cfg(unix)]
mod pages;
mod report;
mod test;
mod validate;
mod why_not;

use common::Project;

const RULES: &str = "use stablehlo;

/// Negating twice changes nothing.
rule twice_negated { (negate (negate $x)) => $x }

/// The magnitude has no sign to lose.
rule abs_of_negated { (abs (negate $x)) => (abs $x) }
";

const PROGRAM: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %x : tensor<4xf32>
  %1 = stablehlo.negate %0 : tensor<4xf32>
  %2 = stablehlo.exponential %1 : tensor<4xf32>
  return %2 : tensor<4xf32>
}
";

/// It never comes to rest: each result holds a new match.
const EXPLOSIVE: &str = "use stablehlo;
rule deepen { (exponential $x) => (exponential (negate (negate $x))) }
";

fn project() -> Project {
    Project::with(&[
        ("mine.rules", RULES),
        ("deepen.rules", EXPLOSIVE),
        ("a.mlir", PROGRAM),
    ])
}

/// A function of `count` ops in a row, of which every two negations cancel.
fn chain(count: usize) -> String {
    let mut text = String::from("func.func @main(%0: tensor<4xf32>) -> tensor<4xf32> {\n");
    for at in 0..count {
        let op = ["negate", "negate", "sine"][at % 3];
        text += &format!("  %{} = stablehlo.{op} %{at} : tensor<4xf32>\n", at + 1);
    }
    text + &format!("  return %{count} : tensor<4xf32>\n}}\n")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

fn text(project: &Project, name: &str) -> String {
    String::from_utf8(project.read(name)).unwrap()
}
