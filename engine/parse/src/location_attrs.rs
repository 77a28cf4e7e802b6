//! Locations.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Parsed, Parser, fail_at};
use satura_ir::{Attribute, Diagnostic, FileRange, Location, LocationAttr, LocationKind, Op, Span};
use satura_ir::{MOST_INLINE_PARTS, write_inline};

#[derive(Default)]
pub(crate) struct LocationAttrs<'a> {
    pub defined: FxHashMap<&'a str, LocationAttr>,
    /// For each alias that was used before its definition, its stand-in and its first use.
    deferred: FxHashMap<&'a str, (LocationAttr, Span)>,
}

/// a location that waits for its next child.
enum Open {
    Name(Arc<[u8]>),
    Callee,
    Caller(LocationAttr),
    Fused(Vec<LocationAttr>, Option<Attribute>),
}

impl Parser<'_> {
    /// The `loc(...)` after an op or an argument, if there is one.
    pub(crate) fn trailing_location_attr(&mut self) -> Parsed<Option<LocationAttr>> {
        if !self.eat_token("loc") {
            return Ok(None);
        }
        self.expect_in("(", "in location")?;
        let location_attr = if self.peek() == b'#' {
            let start = self.position;
            let name = self.sigil_name()?;
            let span = self.since(start);
            let stand_in = || (LocationAttr::unknown(), span);
            match self.location_attrs.defined.get(name) {
                Some(location_attr) => location_attr.clone(),
                None => self
                    .location_attrs
                    .deferred
                    .entry(name)
                    .or_insert_with(stand_in)
                    .0
                    .clone(),
            }
        } else {
            self.location_attr()?
        };
        self.expect_in(")", "in location")?;
        Ok(Some(location_attr))
    }

    /// Replaces the stand-ins, once every alias is defined.
    pub(crate) fn resolve_location_attrs(&mut self, root: &mut Op) {
        let mut resolved = FxHashMap::default();
        for (name, (stand_in, span)) in &self.location_attrs.deferred {
            match self.location_attrs.defined.get(name) {
                Some(location_attr) => _ = resolved.insert(stand_in.address(), location_attr),
                None => self.errors.push(Diagnostic::new(
                    *span,
                    "operation location alias was never defined",
                )),
            }
        }
        let resolve = |location: &mut Location| {
            if let Some(&location_attr) = location
                .location_attr
                .as_ref()
                .and_then(|at| resolved.get(&at.address()))
            {
                location.location_attr = Some(location_attr.clone());
            }
        };
        if !resolved.is_empty() {
            root.walk_mut(&mut |op| {
                resolve(&mut op.location);
                op.blocks_mut()
                    .flat_map(|block| &mut block.argument_locations)
                    .for_each(resolve);
            });
        }
    }

    /// A location that is the value of an attribute is kept by its spelling.
    pub(crate) fn location_attr_attribute(
        &mut self,
        location_attr: &LocationAttr,
        span: Span,
    ) -> Parsed<Attribute> {
        let mut spelling = String::new();
        if !write_inline(&mut spelling, location_attr) {
            return fail_at(
                span,
                format!(
                    "a location in an attribute has more than the limit of {MOST_INLINE_PARTS} parts"
                ),
            );
        }
        self.expand(spelling.len(), span)?;
        Ok(Attribute::opaque(spelling, None))
    }

    pub(crate) fn parenthesized_location_attr(&mut self) -> Parsed<LocationAttr> {
        self.expect_in("(", "in location")?;
        let location_attr = self.location_attr()?;
        self.expect_in(")", "in location")?;
        Ok(location_attr)
    }

    /// Keeps a stack of its own, since call stacks run deeper than the limit on nesting.
    fn location_attr(&mut self) -> Parsed<LocationAttr> {
        let mut open = Vec::new();
        loop {
            let mut finished = self.begin_location_attr(&mut open)?;
            while let Some(child) = finished {
                let Some(parent) = open.pop() else {
                    return Ok(child);
                };
                finished = self.continue_location_attr(parent, child, &mut open)?;
            }
        }
    }

    /// Reads a location without children, or opens one with them.
    fn begin_location_attr(&mut self, open: &mut Vec<Open>) -> Parsed<Option<LocationAttr>> {
        let start = self.position;
        if self.peek() == b'#' {
            let name = self.sigil_name()?;
            if let Some(location_attr) = self.location_attrs.defined.get(name) {
                return Ok(Some(location_attr.clone()));
            }
            let value = self.alias(name, self.since(start))?;
            return fail_at(
                self.since(start),
                format!("expected location, but found '{value}'"),
            );
        } else if self.peek() == b'"' {
            let name = self.string()?;
            if self.eat(b':') {
                let file = satura_ir::Symbol::new(&String::from_utf8_lossy(&name));
                return Ok(Some(LocationAttr::new(LocationKind::File(
                    self.file_range(file)?,
                ))));
            } else if !self.eat(b'(') {
                return Ok(Some(LocationAttr::new(LocationKind::Name(
                    name.into(),
                    None,
                ))));
            }
            open.push(Open::Name(name.into()));
        } else if self.eat_token("unknown") {
            return Ok(Some(LocationAttr::unknown()));
        } else if self.eat_token("callsite") {
            self.expect_in("(", "in callsite location")?;
            open.push(Open::Callee);
        } else if self.eat_token("fused") {
            let metadata = if self.eat(b'<') {
                Some(self.attribute()?)
            } else {
                None
            };
            if metadata.is_some() {
                self.expect_in(">", "after fused location metadata")?;
            }
            self.expect_in("[", "in fused location")?;
            if self.eat(b']') {
                return Ok(Some(fuse(Vec::new(), metadata)));
            }
            open.push(Open::Fused(Vec::new(), metadata));
        } else {
            return self.expected("location instance");
        }
        Ok(None)
    }

    /// Gives `parent` its child, and then finishes it or opens it again.
    fn continue_location_attr(
        &mut self,
        parent: Open,
        child: LocationAttr,
        open: &mut Vec<Open>,
    ) -> Parsed<Option<LocationAttr>> {
        match parent {
            Open::Name(name) => {
                self.expect_in(")", "after child location of NameLoc")?;
                let child = Some(child).filter(|child| !child.is_unknown());
                return Ok(Some(LocationAttr::new(LocationKind::Name(name, child))));
            }
            Open::Callee => {
                self.expect_in("at", "in callsite location")?;
                open.push(Open::Caller(child));
            }
            Open::Caller(callee) => {
                self.expect_in(")", "in callsite location")?;
                return Ok(Some(LocationAttr::new(LocationKind::CallSite([
                    callee, child,
                ]))));
            }
            Open::Fused(mut parts, metadata) => {
                parts.push(child);
                if !self.eat(b',') {
                    self.expect_in("]", "in fused location")?;
                    return Ok(Some(fuse(parts, metadata)));
                }
                open.push(Open::Fused(parts, metadata));
            }
        }
        Ok(None)
    }

    /// `line`, `line:column`, `line:column to :column` or `line:column to line:column`.
    fn file_range(&mut self, file: satura_ir::Symbol) -> Parsed<FileRange> {
        let line = self.coordinate("line")?;
        let column = if self.eat(b':') {
            self.coordinate("column")?
        } else {
            0
        };
        let (mut end_line, mut end_column) = (line, column);
        if self.eat_token("to") {
            if self.peek() != b':' {
                end_line = self.coordinate("line")?;
            }
            self.expect(":")?;
            end_column = self.coordinate("column")?;
        }
        Ok(FileRange {
            file,
            line,
            column,
            end_line,
            end_column,
        })
    }

    fn coordinate(&mut self, what: &str) -> Parsed<u32> {
        let start = self.position;
        let digits = self.take(self.run(0, |byte| byte.is_ascii_digit()));
        digits.parse().or_else(|_| {
            fail_at(
                self.since(start),
                format!("expected integer {what} number in FileLineColRange"),
            )
        })
    }
}

fn fuse(parts: Vec<LocationAttr>, metadata: Option<Attribute>) -> LocationAttr {
    match metadata {
        Some(_) => LocationAttr::new(LocationKind::Fused(parts, metadata)),
        None => LocationAttr::fused(parts),
    }
}
