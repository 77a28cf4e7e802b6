//! Tokens. Every method leaves the position at the start of the next one.

use std::borrow::Cow;

use crate::{Parsed, Parser, fail_at};
use satura_ir::identifiers::{continues_identifier, starts_identifier};
use satura_ir::{Span, Symbol};

pub(crate) fn span(start: usize, end: usize) -> Span {
    Span {
        start: start as u32,
        end: end as u32,
    }
}

fn hex_value(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
}

impl<'a> Parser<'a> {
    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.position..]
    }

    /// The byte this far ahead, or zero past the end.
    #[inline]
    pub(crate) fn peek_at(&self, offset: usize) -> u8 {
        self.text
            .as_bytes()
            .get(self.position + offset)
            .copied()
            .unwrap_or(0)
    }

    #[inline]
    pub(crate) fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    pub(crate) fn at_end(&self) -> bool {
        self.position >= self.text.len()
    }

    /// Where the run of accepted bytes that starts this far ahead ends.
    #[inline]
    pub(crate) fn run(&self, offset: usize, accepts: impl Fn(u8) -> bool) -> usize {
        let ahead = self
            .text
            .as_bytes()
            .get(self.position + offset..)
            .unwrap_or_default();
        offset
            + ahead
                .iter()
                .position(|&byte| !accepts(byte))
                .unwrap_or(ahead.len())
    }

    /// Moves past a token of this length, and past the space and comments after it.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize) {
        self.position += length;
        self.previous_end = self.position;
        loop {
            match self.peek() {
                b' ' | b'\n' | b'\t' | b'\r' => self.position += 1,
                b'/' if self.peek_at(1) == b'/' => self.skip_line(),
                _ => return,
            }
        }
    }

    #[cold]
    fn skip_line(&mut self) {
        self.position += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len());
    }

    #[inline]
    pub(crate) fn take(&mut self, length: usize) -> &'a str {
        let token = &self.text[self.position..self.position + length];
        self.advance(length);
        token
    }

    /// Runs `read`, and goes back to where it began if it gives false.
    pub(crate) fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = (self.position, self.previous_end);
        let succeeded = read(self);
        if !succeeded {
            (self.position, self.previous_end) = before;
        }
        succeeded
    }

    #[inline]
    pub(crate) fn eat(&mut self, punctuation: u8) -> bool {
        let found = self.peek() == punctuation;
        if found {
            self.advance(1);
        }
        found
    }

    /// Eats a keyword, or punctuation of any length.
    #[inline]
    pub(crate) fn eat_token(&mut self, token: &str) -> bool {
        let token = token.as_bytes();
        let found = token
            .iter()
            .enumerate()
            .all(|(offset, &byte)| self.peek_at(offset) == byte)
            && !(starts_identifier(token[0]) && continues_identifier(self.peek_at(token.len())));
        if found {
            self.advance(token.len());
        }
        found
    }

    #[inline]
    pub(crate) fn expect(&mut self, token: &str) -> Parsed<()> {
        self.expect_in(token, "")
    }

    /// `context` ends the message, as in "expected '>' in tensor type".
    #[inline]
    pub(crate) fn expect_in(&mut self, token: &str, context: &str) -> Parsed<()> {
        if self.eat_token(token) {
            Ok(())
        } else {
            self.missing(token, context)
        }
    }

    #[cold]
    fn missing(&self, token: &str, context: &str) -> Parsed<()> {
        let what = format!("'{token}' {context}");
        if starts_identifier(token.as_bytes()[0]) {
            return self.fail(format!("expected {}", what.trim_end()));
        }
        self.expected(what.trim_end())
    }

    /// Reads items up to the closing bracket, with commas between them.
    #[inline]
    pub(crate) fn list_until(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        if self.eat_token(close) {
            return Ok(());
        }
        item(self)?;
        while self.eat(b',') {
            item(self)?;
        }
        self.expect(close)
    }

    #[inline]
    pub(crate) fn identifier(&mut self) -> Option<&'a str> {
        starts_identifier(self.peek()).then(|| self.take(self.run(1, continues_identifier)))
    }

    pub(crate) fn keyword(&mut self) -> Parsed<&'a str> {
        self.identifier()
            .map_or_else(|| self.fail("expected valid keyword"), Ok)
    }

    /// `%name`, `^name`, `#name` or `!name`, with its sigil.
    #[inline]
    pub(crate) fn sigil_name(&mut self) -> Parsed<&'a str> {
        let length = match self.peek_at(1) {
            b'0'..=b'9' => self.run(2, |byte| byte.is_ascii_digit()),
            _ => self.run(1, |byte| continues_identifier(byte) || byte == b'-'),
        };
        if length > 1 {
            return Ok(self.take(length));
        }
        self.fail(match self.peek() {
            b'%' => "invalid SSA name",
            b'^' => "invalid block name",
            b'#' => "invalid attribute name",
            _ => "invalid type identifier",
        })
    }

    /// What stands between the quotes of a string, with its escapes checked but not decoded.
    pub(crate) fn raw_string(&mut self) -> Parsed<&'a str> {
        if self.peek() != b'"' {
            return self.fail("expected string");
        }
        let (rest, mut end) = (self.rest(), 1);
        loop {
            end += memchr::memchr3(b'"', b'\\', b'\n', &rest[end..]).unwrap_or(rest.len() - end);
            let here = span(self.position + end, self.position + end);
            end += match rest[end..] {
                [b'"', ..] => return Ok(&self.take(end + 1)[1..end]),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
                [b'\\', ..] => return fail_at(here, "unknown escape in string literal"),
                _ => return fail_at(here, "expected '\"' in string literal"),
            };
        }
    }

    pub(crate) fn string(&mut self) -> Parsed<Cow<'a, [u8]>> {
        self.raw_string().map(unescape)
    }

    /// A string that names something.
    pub(crate) fn quoted_name(&mut self) -> Parsed<Symbol> {
        let start = self.position;
        let raw = self.raw_string()?;
        if !raw.contains('\\') {
            return Ok(self.symbol(raw));
        }
        match std::str::from_utf8(&unescape(raw)) {
            Ok(name) => Ok(Symbol::new(name)),
            Err(_) => fail_at(self.since(start), "a name must be valid UTF-8"),
        }
    }

    /// A bare or quoted name.
    pub(crate) fn name(&mut self, what: &str) -> Parsed<Symbol> {
        match self.identifier() {
            Some(name) => Ok(self.symbol(name)),
            None if self.peek() == b'"' => self.quoted_name(),
            None => self.expected(what),
        }
    }

    /// `@name`.
    pub(crate) fn symbol_name(&mut self) -> Parsed<Symbol> {
        if self.peek() != b'@' {
            return self.fail("expected valid '@'-identifier for symbol name");
        }
        if self.peek_at(1) != b'"' && !starts_identifier(self.peek_at(1)) {
            return self.fail("@ identifier expected to start with letter or '_'");
        }
        self.position += 1;
        self.name("symbol name")
    }

    /// From `start` to the end of the last token.
    pub(crate) fn since(&self, start: usize) -> Span {
        span(start, self.previous_end.max(start))
    }

    /// An error at the next token.
    #[cold]
    pub(crate) fn fail<T>(&self, message: impl Into<String>) -> Parsed<T> {
        let first = self.text[self.position..]
            .chars()
            .next()
            .map_or(0, char::len_utf8);
        let is_word = continues_identifier(self.peek()) || b"%^#!@".contains(&self.peek());
        let length = if is_word {
            self.run(first, continues_identifier)
        } else {
            first
        };
        fail_at(span(self.position, self.position + length), message)
    }

    /// An error where something is missing, which is just after the last token.
    #[cold]
    pub(crate) fn expected<T>(&self, what: &str) -> Parsed<T> {
        let message = format!("expected {what}");
        if self.previous_end == 0 {
            return self.fail(message);
        }
        fail_at(span(self.previous_end, self.previous_end), message)
    }
}

fn unescape(raw: &str) -> Cow<'_, [u8]> {
    if !raw.contains('\\') {
        return Cow::Borrowed(raw.as_bytes());
    }
    let (mut bytes, mut decoded) = (raw.bytes(), Vec::with_capacity(raw.len()));
    while let Some(byte) = bytes.next() {
        decoded.push(match (byte == b'\\').then(|| bytes.next()).flatten() {
            None => byte,
            Some(b'n') => b'\n',
            Some(b't') => b'\t',
            Some(escape) => match hex_value(escape) {
                Some(high) => (high << 4) | bytes.next().and_then(hex_value).unwrap_or(0),
                None => escape,
            },
        });
    }
    Cow::Owned(decoded)
}
