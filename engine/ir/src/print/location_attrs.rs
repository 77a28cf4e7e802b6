//! The spelling of locations, and their `#loc` aliases.

use rustc_hash::FxHashMap;

use super::attributes::write_attribute;
use super::buffer::Buffer;
use super::form::{Hidden, region_bit};
use crate::{Attribute, FileRange, Location, LocationAttr, LocationKind, Op};

/// Written out in full, a DAG of locations can be exponentially long. Parts past this are `...`.
pub const MOST_INLINE_PARTS: usize = 200;

/// `loc(...)`, without aliases. Returns whether that is the whole of it.
pub fn write_inline(out: &mut String, location_attr: &LocationAttr) -> bool {
    fn write(out: &mut String, location_attr: &LocationAttr, parts: &mut usize) {
        *parts += 1;
        if *parts > MOST_INLINE_PARTS {
            return out.push_str("...");
        }
        write_location_attr(out, location_attr, &mut |out, child| {
            write(out, child, parts)
        });
    }
    let mut parts = 0;
    write(out.put("loc("), location_attr, &mut parts);
    out.put(")");
    parts <= MOST_INLINE_PARTS
}

fn write_location_attr(
    out: &mut String,
    location_attr: &LocationAttr,
    child: &mut dyn FnMut(&mut String, &LocationAttr),
) {
    match location_attr.kind() {
        LocationKind::Unknown => out.push_str("unknown"),
        LocationKind::File(range) => {
            out.quoted(range.file.as_str().as_bytes());
            out.put(":")
                .integer(range.line)
                .put(":")
                .integer(range.column);
            if range.end_line != range.line {
                out.put(" to ")
                    .integer(range.end_line)
                    .put(":")
                    .integer(range.end_column);
            } else if range.end_column != range.column {
                out.put(" to :").integer(range.end_column);
            }
        }
        LocationKind::Name(name, inner) => {
            out.quoted(name);
            if let Some(inner) = inner {
                child(out.put("("), inner);
                out.put(")");
            }
        }
        LocationKind::CallSite([callee, caller]) => {
            child(out.put("callsite("), callee);
            child(out.put(" at "), caller);
            out.put(")");
        }
        LocationKind::Fused(parts, metadata) => {
            out.put("fused");
            if let Some(metadata) = metadata {
                write_attribute(out.put("<"), metadata);
                out.put(">");
            }
            out.put("[").list(parts, child).put("]");
        }
    }
}

/// One alias for each distinct location in a module, numbered by depth and then by first use.
#[derive(Default)]
pub(super) struct Aliases<'a> {
    aliases: Vec<Alias<'a>>,
    by_address: FxHashMap<usize, usize>,
    by_content: FxHashMap<Content<'a>, usize>,
    /// Positions in `aliases`, by number.
    order: Vec<usize>,
}

struct Alias<'a> {
    location_attr: &'a LocationAttr,
    depth: u32,
    number: usize,
    /// A block argument uses it, so MLIR defines it above the module.
    is_early: bool,
}

/// A location, with its children replaced by their aliases.
#[derive(PartialEq, Eq, Hash)]
enum Content<'a> {
    Unknown,
    File(FileRange),
    Name(&'a [u8], Option<usize>),
    CallSite(usize, usize),
    Fused(Vec<usize>, Option<&'a Attribute>),
}

fn location_attr_or_unknown(location: Option<&Location>) -> &LocationAttr {
    static UNKNOWN: std::sync::LazyLock<LocationAttr> =
        std::sync::LazyLock::new(LocationAttr::unknown);
    location
        .and_then(|location| location.location_attr.as_ref())
        .unwrap_or(&UNKNOWN)
}

impl<'a> Aliases<'a> {
    /// `None` if nothing in the op has a location. `hidden` says what the form of an op with regions leaves out.
    pub fn of(root: &'a Op, hidden: &mut dyn FnMut(&Op) -> Hidden) -> Option<Self> {
        let mut has_location_attr = false;
        root.walk(&mut |op| {
            let mut arguments = op.blocks().flat_map(|block| &block.argument_locations);
            has_location_attr |= op.location.location_attr.is_some()
                || arguments.any(|at| at.location_attr.is_some());
        });
        if !has_location_attr {
            return None;
        }
        let mut this = Self::default();
        this.visit(root, hidden);
        // Children stand before their parents, so one pass backwards reaches every descendant.
        for index in (0..this.aliases.len()).rev() {
            if this.aliases[index].is_early {
                for child in this.aliases[index].location_attr.children() {
                    this.aliases[this.by_address[&child.address()]].is_early = true;
                }
            }
        }
        this.order = (0..this.aliases.len()).collect();
        this.order.sort_by_key(|&index| this.aliases[index].depth);
        for (number, &index) in this.order.iter().enumerate() {
            this.aliases[index].number = number;
        }
        Some(this)
    }

    /// Adds the locations that the op's form shows.
    fn visit(&mut self, op: &'a Op, hidden: &mut dyn FnMut(&Op) -> Hidden) {
        self.add(location_attr_or_unknown(Some(&op.location)));
        let own = if op.regions.is_empty() {
            Hidden::default()
        } else {
            hidden(op)
        };
        for (position, region) in op.regions.iter().enumerate() {
            let [hides_all, hides_arguments, hides_end] =
                [own.regions, own.arguments, own.terminators]
                    .map(|bits| bits & region_bit(position) != 0);
            for (position, block) in region.blocks.iter().enumerate().filter(|_| !hides_all) {
                let shown = if hides_arguments && position == 0 {
                    0
                } else {
                    block.arguments.len()
                };
                for index in 0..shown {
                    let alias = self.add(location_attr_or_unknown(
                        block.argument_locations.get(index),
                    ));
                    self.aliases[alias].is_early = true;
                }
                block.ops[..block.ops.len() - usize::from(hides_end)]
                    .iter()
                    .for_each(|op| self.visit(op, hidden));
            }
        }
    }

    fn add(&mut self, root: &'a LocationAttr) -> usize {
        if let Some(&known) = self.by_address.get(&root.address()) {
            return known;
        }
        let mut stack = vec![(root, root.children().iter())];
        while let Some((location_attr, children)) = stack.last_mut() {
            match children.find(|child| !self.by_address.contains_key(&child.address())) {
                Some(child) => stack.push((child, child.children().iter())),
                None => {
                    self.add_after_children(location_attr);
                    stack.pop();
                }
            }
        }
        self.by_address[&root.address()]
    }

    fn add_after_children(&mut self, location_attr: &'a LocationAttr) {
        let alias = |child: &LocationAttr| self.by_address[&child.address()];
        let content = match location_attr.kind() {
            LocationKind::Unknown => Content::Unknown,
            LocationKind::File(range) => Content::File(*range),
            LocationKind::Name(name, child) => Content::Name(name, child.as_ref().map(alias)),
            LocationKind::CallSite([callee, caller]) => {
                Content::CallSite(alias(callee), alias(caller))
            }
            LocationKind::Fused(parts, metadata) => {
                Content::Fused(parts.iter().map(alias).collect(), metadata.as_ref())
            }
        };
        let depths = location_attr
            .children()
            .iter()
            .map(|child| self.aliases[alias(child)].depth + 1);
        let depth = depths.max().unwrap_or(0);
        let index = *self.by_content.entry(content).or_insert_with(|| {
            self.aliases.push(Alias {
                location_attr,
                depth,
                number: 0,
                is_early: false,
            });
            self.aliases.len() - 1
        });
        self.by_address.insert(location_attr.address(), index);
    }

    /// ` loc(#loc3)`.
    pub fn write_for_op(&self, out: &mut String, location: &Location) {
        self.write_name(out.put(" loc("), location_attr_or_unknown(Some(location)));
        out.put(")");
    }

    /// ` loc("x"(#loc3))`.
    pub fn write_for_argument(&self, out: &mut String, location: Option<&Location>) {
        self.write_body(out.put(" "), location_attr_or_unknown(location));
    }

    /// The definitions that go above the module, or those that go below it.
    pub fn write_definitions(&self, out: &mut String, early: bool) {
        let aliases = self.order.iter().map(|&index| &self.aliases[index]);
        for alias in aliases.filter(|alias| alias.is_early == early) {
            self.write_name(out, alias.location_attr);
            self.write_body(out.put(" = "), alias.location_attr);
            out.put("\n");
        }
    }

    fn write_name(&self, out: &mut String, location_attr: &LocationAttr) {
        out.put("#loc");
        match self.aliases[self.by_address[&location_attr.address()]].number {
            0 => {}
            number => _ = out.integer(number),
        }
    }

    fn write_body(&self, out: &mut String, location_attr: &LocationAttr) {
        write_location_attr(out.put("loc("), location_attr, &mut |out, child| {
            self.write_name(out, child)
        });
        out.put(")");
    }
}
