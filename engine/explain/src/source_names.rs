//! What the input's text calls its values and places, for messages.

use rustc_hash::FxHashMap;
use satura_ir::{Module, Span, ValueId};

use satura_ir::functions::is_function;

#[derive(Default)]
pub struct SourceNames {
    line_ends: Vec<u32>,
    arguments: FxHashMap<ValueId, String>,
}

impl SourceNames {
    /// `module` was parsed from `text`.
    pub fn new(module: &Module, text: &str) -> Self {
        let mut arguments = FxHashMap::default();
        module.root.walk(&mut |op| {
            let owner = if is_function(op) { "function" } else { "block" };
            for block in op.blocks() {
                for (argument, place) in block.arguments.iter().zip(&block.argument_locations) {
                    let name = text.get(place.span.start as usize..place.span.end as usize);
                    let name = name.filter(|name| name.starts_with('%'));
                    arguments.extend(
                        name.map(|name| (argument.id, format!("the {owner} argument {name}"))),
                    );
                }
            }
        });
        let line_ends = text.match_indices('\n').map(|(at, _)| at as u32).collect();
        SourceNames {
            line_ends,
            arguments,
        }
    }

    /// What the text calls a value, if it is an argument.
    pub fn short_name(&self, value: ValueId) -> &str {
        let described = self.input(value);
        &described[described.find('%').unwrap_or(0)..]
    }

    /// " at line 7", or nothing if the text is not known.
    pub fn at(&self, span: Span) -> String {
        match self.line_ends.is_empty() {
            true => String::new(),
            false => format!(
                " at line {}",
                1 + self.line_ends.partition_point(|&end| end < span.start)
            ),
        }
    }

    pub fn input(&self, value: ValueId) -> &str {
        self.arguments
            .get(&value)
            .map_or("a value from outside the block", String::as_str)
    }
}
