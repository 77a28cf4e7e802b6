//! Aliases of types and attributes, and the opaque spellings that may mention them.

use rustc_hash::FxHashMap;

use crate::{MAX_ALIAS_EXPANSION, Parsed, Parser, fail_at};
use satura_ir::identifiers::continues_identifier;
use satura_ir::{Attribute, Span, Type};

#[derive(Default)]
pub(crate) struct Aliases<'a> {
    /// By name with its sigil. A type is held as a type attribute.
    defined: FxHashMap<&'a str, Alias>,
    /// How many bytes the uses so far stand for.
    pub expanded: usize,
    /// The greatest nesting since the last definition began.
    pub deepest: usize,
}

/// Aliases of aliases can be exponentially large and arbitrarily deep, so each knows its measure.
#[derive(Clone)]
struct Alias {
    value: Attribute,
    bytes: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// `#name = attribute`, `#name = loc(...)` or `!name = type`.
    pub(crate) fn alias_definition(&mut self) -> Parsed<()> {
        let start = self.position;
        let name = self.sigil_name()?;
        let is_type = name.starts_with('!');
        let what = if is_type { "type" } else { "attribute" };
        if name.contains('.') {
            let message = format!("{what} names with a '.' are reserved for dialect-defined names");
            return fail_at(self.since(start), message);
        }
        if self.aliases.defined.contains_key(name) || self.location_attrs.defined.contains_key(name)
        {
            let message = format!("redefinition of {what} alias id '{}'", &name[1..]);
            return fail_at(self.since(start), message);
        }
        self.expect_in("=", "in alias definition")?;
        if !is_type && self.eat_token("loc") {
            let location_attr = self.parenthesized_location_attr()?;
            self.location_attrs.defined.insert(name, location_attr);
            return Ok(());
        }
        let (start, expanded) = (self.position, self.aliases.expanded);
        self.aliases.deepest = 0;
        let value = if is_type {
            Attribute::Type(self.ty()?)
        } else {
            self.attribute()?
        };
        let alias = Alias {
            value,
            bytes: self.previous_end - start + self.aliases.expanded - expanded,
            depth: self.aliases.deepest,
        };
        self.aliases.defined.insert(name, alias);
        Ok(())
    }

    pub(crate) fn type_alias(&mut self, name: &str, span: Span) -> Parsed<Type> {
        match self.alias(name, span)? {
            Attribute::Type(ty) => Ok(ty),
            _ => fail_at(span, "expected non-function type"),
        }
    }

    pub(crate) fn alias(&mut self, name: &str, span: Span) -> Parsed<Attribute> {
        match self.optional_alias(name, span)? {
            Some(value) => Ok(value),
            None => fail_at(span, format!("undefined symbol alias id '{}'", &name[1..])),
        }
    }

    fn optional_alias(&mut self, name: &str, span: Span) -> Parsed<Option<Attribute>> {
        if let Some(location_attr) = self.location_attrs.defined.get(name).cloned() {
            return self.location_attr_attribute(&location_attr, span).map(Some);
        }
        let Some(alias) = self.aliases.defined.get(name).cloned() else {
            return Ok(None);
        };
        self.reach(self.depth + alias.depth)?;
        self.expand(alias.bytes, span)?;
        Ok(Some(alias.value))
    }

    pub(crate) fn expand(&mut self, bytes: usize, span: Span) -> Parsed<()> {
        let limit = MAX_ALIAS_EXPANSION.saturating_add(self.text.len().saturating_mul(16));
        self.aliases.expanded = self.aliases.expanded.saturating_add(bytes);
        if self.aliases.expanded > limit {
            return fail_at(
                span,
                format!("aliases expand to more than the limit of {limit} bytes"),
            );
        }
        Ok(())
    }

    /// Whether a `<` touches the name that was just read.
    pub(crate) fn has_body(&self) -> bool {
        self.peek() == b'<' && self.position == self.previous_end
    }

    /// `prefix`, and then the text from the bracket `open` to its match, with aliases replaced.
    pub(crate) fn opaque(&mut self, prefix: &str, open: u8) -> Parsed<String> {
        if self.peek() != open {
            return self.expected(&format!("'{}'", char::from(open)));
        }
        let (mut spelling, mut copied) = (String::from(prefix), self.position);
        let mut brackets = Vec::new();
        loop {
            let start = self.position;
            match (self.peek(), self.peek_at(1)) {
                (b'-', b'>') => self.advance(2),
                (b'<' | b'>', b'=') if brackets.last() == Some(&b'(') => self.advance(2),
                (b'"', _) => _ = self.raw_string()?,
                (open @ (b'<' | b'(' | b'[' | b'{'), _) => {
                    brackets.push(open);
                    self.advance(1);
                }
                (b'#' | b'!', _) => {
                    let name =
                        self.take(self.run(1, |byte| continues_identifier(byte) || byte == b'-'));
                    if !self.has_body()
                        && let Some(value) = self.optional_alias(name, self.since(start))?
                    {
                        spelling.push_str(&self.text[copied..start]);
                        satura_ir::write_attribute(&mut spelling, &value);
                        copied = self.previous_end;
                    }
                }
                (close @ (b'>' | b')' | b']' | b'}' | 0), _) => {
                    let open = brackets.pop().unwrap_or(open);
                    if !matches!(&[open, close], b"<>" | b"()" | b"[]" | b"{}") {
                        let open = char::from(open);
                        return self.fail(format!(
                            "unbalanced '{open}' character in pretty dialect name"
                        ));
                    }
                    self.advance(1);
                }
                _ => self.advance(self.run(1, |byte| byte.is_ascii_alphanumeric() || byte >= 0x80)),
            }
            if brackets.is_empty() {
                spelling.push_str(&self.text[copied..self.previous_end]);
                spelling.retain(|character| character != '\r');
                return Ok(spelling);
            }
        }
    }
}
