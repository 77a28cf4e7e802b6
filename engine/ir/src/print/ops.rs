//! Ops, their generic form, and the regions and blocks in them.

use smallvec::SmallVec;

use super::attributes::{write_attribute, write_dictionary};
use super::buffer::Buffer;
use super::form::{Hidden, require, types};
use super::types::{write_signature, write_type};
use super::{Printer, Style};
use crate::assembly::{OpSyntax, syntax_of};
use crate::functions::{is_function, is_module};
use crate::{Attribute, Block, Op, Region, Symbol, symbol};

pub(super) type Entries<'a> = SmallVec<[&'a (Symbol, Attribute); 8]>;

/// Whether a region shows the label and arguments of its entry block.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Labelled,
    /// The op's form has said all there is to say of them.
    Implied,
}

/// The entries of both dictionaries whose names are wanted, sorted.
pub(super) fn entries(op: &Op, is_wanted: impl Fn(Symbol) -> bool) -> Entries<'_> {
    let both = op
        .properties
        .entries()
        .iter()
        .chain(op.attributes.entries());
    let mut entries: Entries = both.filter(|(name, _)| is_wanted(*name)).collect();
    entries.sort_by_key(|(name, _)| *name);
    entries
}

/// The entry block, if there is one and it can do without a label.
pub(super) fn implied_entry(region: &Region) -> Option<&Block> {
    let mut ops = region.blocks.iter().flat_map(|block| &block.ops);
    let entry = region.blocks.first()?;
    let is_visible = !entry.ops.is_empty() || !entry.arguments.is_empty();
    (is_visible && !ops.any(|op| op.successors.contains(&0))).then_some(entry)
}

impl<'a> Printer<'a> {
    pub(super) fn op(&mut self, op: &Op) {
        self.indentation();
        self.names.write_results(&mut self.out, &op.results);
        let start = self.out.len();
        if self.custom_form(op).is_none() {
            self.out.truncate(start);
            self.generic_form(op);
        }
        if let Some(aliases) = &self.aliases {
            aliases.write_for_op(&mut self.out, &op.location);
        }
        self.out.push('\n');
    }

    /// What the form in which the op will be written leaves out of its regions.
    pub(super) fn hidden(&mut self, op: &Op) -> Hidden {
        let syntax = self.custom_syntax(op);
        syntax
            .and_then(|syntax| self.any_format(op, syntax, true))
            .unwrap_or_default()
    }

    /// The op's syntax, unless a name in both of its dictionaries forbids merging them.
    fn syntax(&self, op: &Op) -> Option<&'a OpSyntax> {
        let is_repeated = |entry: &(Symbol, Attribute)| op.properties.get(entry.0).is_some();
        syntax_of(self.dialects, op.name)
            .filter(|_| !op.attributes.entries().iter().any(is_repeated))
    }

    /// A custom form could not tell a property that the definition lacks from a discardable attribute.
    fn custom_syntax(&self, op: &Op) -> Option<&'a OpSyntax> {
        let syntax = self.syntax(op).filter(|_| self.style == Style::Custom)?;
        op.properties
            .entries()
            .iter()
            .all(|entry| syntax.inherent.contains(&entry.0))
            .then_some(syntax)
    }

    fn custom_form(&mut self, op: &Op) -> Option<()> {
        let (syntax, name) = (self.custom_syntax(op)?, op.name.as_str());
        self.out
            .put(name.strip_prefix(self.default_dialect).unwrap_or(name));
        if is_module(op) || is_function(op) {
            require(op.successors.is_empty())?;
            return if is_module(op) {
                self.module(op)
            } else {
                self.function(op)
            };
        }
        self.any_format(op, syntax, false).map(drop)
    }

    pub(super) fn generic_form(&mut self, op: &Op) {
        self.out.quoted(op.name.as_str().as_bytes());
        self.names.write_all(self.out.put("("), &op.operands);
        self.out.put(")");
        if !op.successors.is_empty() {
            self.out.put("[").list(&op.successors, |out, &block| {
                _ = out.put("^bb").integer(block)
            });
            self.out.put("]");
        }
        let (properties, attributes) = match self.syntax(op) {
            Some(syntax) => {
                let is_property =
                    |name| syntax.inherent.contains(&name) || op.properties.get(name).is_some();
                (
                    entries(op, is_property),
                    entries(op, |name| !is_property(name)),
                )
            }
            None => (
                op.properties.entries().iter().collect(),
                op.attributes.entries().iter().collect(),
            ),
        };
        match properties[..] {
            [] => {}
            [(name, value)] if *name == symbol!("") => write_attribute(self.out.put(" <"), value),
            _ => write_dictionary(self.out.put(" <"), properties.iter().copied()),
        }
        self.out.put(if properties.is_empty() { "" } else { ">" });
        for position in 0..op.regions.len() {
            self.out.put(if position == 0 { " (" } else { ", " });
            self.region(op, position, Entry::Labelled, "", |_| {});
        }
        self.out.put(if op.regions.is_empty() { "" } else { ")" });
        if !attributes.is_empty() {
            write_dictionary(self.out.put(" "), attributes);
        }
        write_signature(self.out.put(" : "), types(&op.operands), types(&op.results));
    }

    /// `prefix`, then a dictionary of the attributes that the form does not spell, if it has any.
    pub(super) fn other_attributes(&mut self, op: &Op, prefix: &str, spelled: &[Symbol]) {
        if op.properties.is_empty() && op.attributes.is_empty() {
            return;
        }
        let others = entries(op, |name| !spelled.contains(&name));
        if !others.is_empty() {
            write_dictionary(self.out.put(prefix), others);
        }
    }

    /// `header` writes what precedes the brace, and can name the region's arguments.
    pub(super) fn region(
        &mut self,
        owner: &Op,
        position: usize,
        entry: Entry,
        dialect: &'static str,
        header: impl FnOnce(&mut Self),
    ) {
        let scope = self.names.enter(owner, position);
        header(self);
        self.blocks(&owner.regions[position], entry, dialect, false);
        self.names.leave(scope);
    }

    /// The names of the ops directly inside may leave out the prefix `dialect`.
    pub(super) fn blocks(
        &mut self,
        region: &Region,
        entry: Entry,
        dialect: &'static str,
        hides_terminator: bool,
    ) {
        let outer = std::mem::replace(&mut self.default_dialect, dialect);
        self.out.put("{\n");
        let predecessors = predecessors(region);
        for (position, block) in region.blocks.iter().enumerate() {
            let needs_label = || !block.arguments.is_empty() || implied_entry(region).is_none();
            if position > 0 || (entry == Entry::Labelled && needs_label()) {
                self.label(position, block, predecessors.get(position));
            }
            self.indent += 1;
            for op in &block.ops[..block.ops.len() - usize::from(hides_terminator)] {
                self.op(op);
                self.drain_if_full();
            }
            self.indent -= 1;
        }
        self.indentation();
        self.out.put("}");
        self.default_dialect = outer;
    }

    fn label(&mut self, position: usize, block: &Block, predecessors: Option<&Vec<usize>>) {
        self.indentation();
        self.out.put("^bb").integer(position);
        if !block.arguments.is_empty() {
            self.arguments(block, 0..block.arguments.len());
        }
        self.out.put(":");
        if let Some(predecessors) = predecessors.filter(|_| position > 0) {
            match predecessors.len() {
                0 => self.out.put("  // no predecessors"),
                1 => self.out.put("  // pred: "),
                count => self.out.put("  // ").integer(count).put(" preds: "),
            };
            self.out.list(predecessors, |out, &block| {
                _ = out.put("^bb").integer(block)
            });
        }
        self.out.put("\n");
    }

    /// `(%a: type, %b: type)`, for the arguments at these positions.
    pub(super) fn arguments(&mut self, block: &Block, positions: impl IntoIterator<Item = usize>) {
        self.out.put("(");
        for (count, position) in positions.into_iter().enumerate() {
            self.out.put(if count > 0 { ", " } else { "" });
            self.argument(block, position, &[]);
        }
        self.out.put(")");
    }

    pub(super) fn argument(
        &mut self,
        block: &Block,
        position: usize,
        attributes: &[(Symbol, Attribute)],
    ) {
        let value = block.arguments[position];
        self.names.write(&mut self.out, value);
        write_type(self.out.put(": "), value.ty);
        if !attributes.is_empty() {
            write_dictionary(self.out.put(" "), attributes);
        }
        if let Some(aliases) = &self.aliases {
            aliases.write_for_argument(&mut self.out, block.argument_locations.get(position));
        }
    }

    pub(super) fn new_line(&mut self) {
        self.out.push('\n');
        self.indentation();
    }

    fn indentation(&mut self) {
        (0..self.indent).for_each(|_| self.out.push_str("  "));
    }
}

/// For each block, those that branch to it; nothing for a lone block.
fn predecessors(region: &Region) -> Vec<Vec<usize>> {
    if region.blocks.len() < 2 {
        return Vec::new();
    }
    let mut predecessors = vec![Vec::new(); region.blocks.len()];
    for (position, block) in region.blocks.iter().enumerate() {
        for &successor in block.ops.iter().flat_map(|op| &op.successors) {
            if let Some(list) = predecessors.get_mut(successor as usize) {
                list.push(position);
            }
        }
    }
    predecessors
}
