//! The custom forms of modules and functions.

use super::Printer;
use super::attributes::write_dictionary;
use super::buffer::Buffer;
use super::form::types;
use super::ops::{Entry, implied_entry};
use super::types::write_type;
use crate::{Attribute, Op, Symbol, Type, TypeKind, symbol};

type Entries<'a> = &'a [(Symbol, Attribute)];

impl Printer<'_> {
    pub(super) fn module(&mut self, op: &Op) -> Option<()> {
        let ([body], [], []) = (&op.regions[..], &op.operands[..], &op.results[..]) else {
            return None;
        };
        let [block] = &body.blocks[..] else {
            return None;
        };
        if !block.arguments.is_empty() || block.ops.iter().any(|op| !op.successors.is_empty()) {
            return None;
        }
        if let Some(name) = op.attribute(symbol!("sym_name")) {
            self.out.put(" @").name(name.as_str()?);
        }
        self.other_attributes(op, " attributes ", &[symbol!("sym_name")]);
        self.out.put(" ");
        self.region(op, 0, Entry::Implied, "builtin.", |_| {});
        Some(())
    }

    pub(super) fn function(&mut self, op: &Op) -> Option<()> {
        let ([body], [], []) = (&op.regions[..], &op.operands[..], &op.results[..]) else {
            return None;
        };
        let Attribute::Type(ty) = op.attribute(symbol!("function_type"))? else {
            return None;
        };
        let TypeKind::Function { inputs, results } = ty.kind() else {
            return None;
        };
        let input_attributes = dictionaries(op, symbol!("arg_attrs"), inputs.len())?;
        let result_attributes = dictionaries(op, symbol!("res_attrs"), results.len())?;
        if let Some(visibility) = op.attribute(symbol!("sym_visibility")) {
            let is_keyword = |word: &&str| matches!(*word, "public" | "private" | "nested");
            self.out
                .put(" ")
                .put(visibility.as_str().filter(is_keyword)?);
        }
        self.out
            .put(" @")
            .name(op.attribute(symbol!("sym_name"))?.as_str()?)
            .put("(");
        if body.blocks.is_empty() {
            write_attributed_types(&mut self.out, inputs, &input_attributes);
            self.function_results(op, results, &result_attributes);
            return Some(());
        }
        let entry = implied_entry(body)
            .filter(|entry| types(&entry.arguments).eq(inputs.iter().copied()))?;
        self.region(op, 0, Entry::Implied, "func.", |printer| {
            for (position, attributes) in input_attributes.iter().enumerate() {
                printer.out.put(if position > 0 { ", " } else { "" });
                printer.argument(entry, position, attributes);
            }
            printer.function_results(op, results, &result_attributes);
            printer.out.put(" ");
        });
        Some(())
    }

    /// From the end of the arguments to the body.
    fn function_results(&mut self, op: &Op, results: &[Type], attributes: &[Entries]) {
        self.out.put(")");
        match (results, attributes) {
            ([], _) => {}
            ([ty], [[]]) if !matches!(ty.kind(), TypeKind::Function { .. }) => {
                write_type(self.out.put(" -> "), *ty)
            }
            _ => {
                write_attributed_types(self.out.put(" -> ("), results, attributes);
                self.out.put(")");
            }
        }
        let spelled = [
            symbol!("sym_name"),
            symbol!("sym_visibility"),
            symbol!("function_type"),
            symbol!("arg_attrs"),
            symbol!("res_attrs"),
        ];
        self.other_attributes(op, " attributes ", &spelled);
    }
}

/// The attributes of each of a function's `count` arguments or results.
fn dictionaries(op: &Op, name: Symbol, count: usize) -> Option<Vec<Entries<'_>>> {
    match op.attribute(name) {
        None => Some(vec![&[]; count]),
        Some(Attribute::Array(items)) if items.len() == count => items
            .iter()
            .map(|item| match item {
                Attribute::Dictionary(dictionary) => Some(dictionary.entries()),
                _ => None,
            })
            .collect(),
        Some(_) => None,
    }
}

fn write_attributed_types(out: &mut String, types: &[Type], attributes: &[Entries]) {
    out.list(types.iter().zip(attributes), |out, (&ty, &attributes)| {
        write_type(out, ty);
        if !attributes.is_empty() {
            write_dictionary(out.put(" "), attributes);
        }
    });
}
