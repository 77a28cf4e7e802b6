//! Affine maps and strided layouts. Both are kept as text, in one spelling, so that equal ones compare equal.

use crate::{Parsed, Parser, fail_at};
use satura_ir::Attribute;

impl Parser<'_> {
    /// `(i, j)[n] -> (i + n, j)`. Dimensions become `d0`, `d1`, ..., and symbols `s0`, `s1`, ...
    pub(crate) fn affine_map(&mut self) -> Parsed<Attribute> {
        let (mut names, mut text) = (Vec::new(), String::from("affine_map<"));
        for (open, close, letter) in [("(", ")", 'd'), ("[", "]", 's')] {
            let first = names.len();
            if letter == 'd' || self.peek() == b'[' {
                self.expect(open)?;
                self.list_until(close, |parser| {
                    let own = format!("{letter}{}", names.len() - first);
                    parser.keyword().map(|name| names.push((name, own)))
                })?;
            }
            if letter == 'd' || names.len() > first {
                let own = Vec::from_iter(names[first..].iter().map(|name| &*name.1));
                text.extend([open, &own.join(", "), close]);
            }
        }
        self.expect("->")?;
        self.expect("(")?;
        text += " -> (";
        let (mut depth, mut follows_value) = (1, false);
        while depth > 0 {
            let start = self.position;
            let word = self.identifier();
            let declared = names.iter().find(|name| Some(name.0) == word);
            let token = match word {
                Some(word) => declared.map_or(word, |name| &name.1),
                None if self.peek().is_ascii_digit() => {
                    self.take(self.run(0, |byte| byte.is_ascii_digit()))
                }
                None if b"()+-*,".contains(&self.peek()) => self.take(1),
                None => return self.expected("affine expression"),
            };
            let is_operator = ["+", "-", "*", "mod", "floordiv", "ceildiv"].contains(&token);
            let is_value = token.starts_with(char::is_numeric) || declared.is_some();
            match (token, follows_value) {
                (_, true) if is_operator => text.extend([" ", token, " "]),
                (",", true) if depth == 1 => text += ", ",
                (")", _) if follows_value || depth == 1 && text.ends_with('(') => text += ")",
                ("(" | "-", false) => text += token,
                (_, false) if is_value => text += token,
                _ => return fail_at(self.since(start), "expected affine expression"),
            }
            depth += i64::from(token == "(") - i64::from(token == ")");
            follows_value = is_value || token == ")";
        }
        Ok(Attribute::opaque(text + ">", None))
    }

    /// `<[?, 1], offset: 4>`. An offset of 0 is left out.
    pub(crate) fn strided_layout(&mut self) -> Parsed<Attribute> {
        let number = |parser: &mut Self| match parser.eat(b'?') {
            true => Ok("?".to_string()),
            false => parser.integer().map(|number| number.to_string()),
        };
        let (mut strides, mut offset) = (Vec::new(), String::new());
        self.expect("<")?;
        self.expect("[")?;
        self.list_until("]", |parser| {
            number(parser).map(|stride| strides.push(stride))
        })?;
        if self.eat(b',') {
            self.expect("offset")?;
            self.expect(":")?;
            offset.extend(
                Some(number(self)?)
                    .filter(|number| number != "0")
                    .map(|number| format!(", offset: {number}")),
            );
        }
        self.expect(">")?;
        Ok(Attribute::opaque(
            format!("strided<[{}]{offset}>", strides.join(", ")),
            None,
        ))
    }
}
