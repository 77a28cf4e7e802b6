//! The sample programs, and a way to compare modules that does not rely on printing ops.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::HashMap;
use std::sync::LazyLock;

use satura_ir::{Attribute, Diagnostic, Module, Value};
use satura_ops::{Context, Library};

/// The built-in dialects.
fn dialects() -> Context<'static> {
    static LIBRARY: LazyLock<Library> =
        LazyLock::new(|| Library::link(satura_rules::definitions()).unwrap());
    Context::new(&LIBRARY)
}

pub fn parse(text: &str) -> Result<Module, Vec<Diagnostic>> {
    dialects().parse(text)
}

pub fn parse_attribute(text: &str) -> Result<Attribute, Diagnostic> {
    satura_parse::parse_attribute(text, &dialects())
}

pub fn print(module: &Module) -> String {
    dialects().print(module)
}

pub fn print_generic(module: &Module) -> String {
    satura_ir::print_generic(module, &dialects())
}

pub const PROGRAMS: [&str; 18] = [
    include_str!("../programs/arith.mlir"),
    include_str!("../programs/buffers.mlir"),
    include_str!("../programs/linalg.mlir"),
    include_str!("../programs/loops.mlir"),
    include_str!("../programs/mhlo.mlir"),
    include_str!("../programs/tosa.mlir"),
    include_str!("../programs/chlo.mlir"),
    include_str!("../programs/companions.mlir"),
    include_str!("../programs/constants.mlir"),
    include_str!("../programs/contractions.mlir"),
    include_str!("../programs/effects.mlir"),
    include_str!("../programs/elementwise.mlir"),
    include_str!("../programs/locations.mlir"),
    include_str!("../programs/regions.mlir"),
    include_str!("../programs/shapes.mlir"),
    include_str!("../programs/shardy.mlir"),
    include_str!("../programs/tf_forms.mlir"),
    include_str!("../programs/tf_graph.mlir"),
];

/// A line for each op with all but its location, and with values numbered as they are met.
pub fn contents(module: &Module) -> Vec<String> {
    let mut numbers = HashMap::new();
    let mut number = |values: &[Value]| -> Vec<_> {
        let numbered = values.iter().map(|value| {
            let next = numbers.len();
            (*numbers.entry(value.id).or_insert(next), value.ty)
        });
        numbered.collect()
    };
    let mut lines = Vec::new();
    module.root.walk(&mut |op| {
        let values = [number(&op.operands), number(&op.results)];
        let blocks: Vec<_> = op
            .blocks()
            .map(|block| (number(&block.arguments), block.ops.len()))
            .collect();
        let regions: Vec<_> = op
            .regions
            .iter()
            .map(|region| region.blocks.len())
            .collect();
        let rest = (&op.properties, &op.attributes, &op.successors);
        lines.push(format!(
            "{} {values:?} {blocks:?} {regions:?} {rest:?}",
            op.name
        ));
    });
    lines
}
