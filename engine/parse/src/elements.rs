//! `dense<...>` constants.

use crate::{Parsed, Parser, fail_at};
use satura_ir::{Attribute, Elements, Signedness, Span, Type, TypeKind};

impl Parser<'_> {
    /// Reads what follows `dense`, which begins at `start`.
    ///
    /// The type comes last unless it is `given`, so this looks ahead for it and then decodes the literal in place.
    pub(crate) fn dense(&mut self, start: usize, given: Option<Type>) -> Parsed<Attribute> {
        let (keyword, open) = (self.since(start), self.position);
        self.expect_in("<", "after 'dense'")?;
        if ["tensor", "vector"]
            .iter()
            .any(|word| self.rest().starts_with(word.as_bytes()))
        {
            return self.dense_of_attributes(open);
        }
        let literal = self.position;
        self.skip_literal()?;
        let type_start = self.position + self.run(1, |byte| byte == b' ');
        let ty = given.map_or_else(|| self.expect(":").and_then(|()| self.ty()), Ok)?;
        let is_scalable =
            matches!(ty.kind(), TypeKind::Vector { .. }) && ty.element_count().is_none();
        let is_foreign = matches!(ty.kind(), TypeKind::Opaque(_)) || ty.is_memref() || is_scalable;
        if !ty.is_shaped() && !is_foreign {
            return fail_at(
                self.since(type_start),
                "elements literal must be a shaped type",
            );
        }
        let is_static = ty
            .shape()
            .is_some_and(|shape| shape.iter().all(|dim| dim.size().is_some()));
        if !is_static && !is_foreign {
            return fail_at(
                self.since(type_start),
                "elements literal type must have static shape",
            );
        }
        let end = (self.position, self.previous_end);
        let attribute = if is_foreign || !Elements::can_hold(ty.element()) {
            self.position = literal;
            if ty.is_quantized() && !b"\">".contains(&self.peek()) {
                return self.fail("expected string token");
            }
            self.position = open;
            Attribute::opaque(self.opaque("dense", b'<')?, Some(ty))
        } else {
            self.position = literal;
            let elements = self.literal(ty, keyword)?;
            self.expect(">")?;
            Attribute::Elements(elements)
        };
        (self.position, self.previous_end) = end;
        Ok(attribute)
    }

    /// `tensor<2xi32> : [1 : i32, 2 : i32]>`. Elements other than numbers are kept by their spelling from `open` on.
    fn dense_of_attributes(&mut self, open: usize) -> Parsed<Attribute> {
        let ty = self.ty()?;
        self.expect(":")?;
        let (start, mut words, mut are_numbers) =
            (self.position, Vec::new(), Elements::can_hold(ty.element()));
        let literal = self.attribute()?;
        satura_ir::symbols::visit_attribute(&literal, &mut |item| match *item {
            Attribute::Array(_) => {}
            _ if item.ty() != Some(ty.element()) => are_numbers = false,
            Attribute::Integer(word, _) => words.push(word as u64),
            Attribute::Float(word, _) => words.push(word),
            Attribute::Bool(word) => words.push(word.into()),
            _ => are_numbers = false,
        });
        if !are_numbers {
            self.position = open;
            return Ok(Attribute::opaque(self.opaque("dense", b'<')?, None));
        }
        let is_splat = !matches!(literal, Attribute::Array(_));
        if ty
            .element_count()
            .is_none_or(|count| !is_splat && count != words.len() as i64)
        {
            return fail_at(self.since(start), format!("the elements do not fit '{ty}'"));
        }
        self.expect(">")?;
        Ok(Attribute::Elements(Elements::from_words(ty, words)))
    }

    fn skip_literal(&mut self) -> Parsed<()> {
        loop {
            let Some(offset) = memchr::memchr3(b'>', b'"', b'/', self.rest()) else {
                return self.expected("'>' to close this elements literal");
            };
            self.advance(offset);
            match self.peek() {
                b'>' => return self.expect(">"),
                b'"' => _ = self.raw_string()?,
                b'/' => self.advance(1),
                _ => {}
            }
        }
    }

    fn literal(&mut self, ty: Type, keyword: Span) -> Parsed<Elements> {
        let Some(count) = ty.element_count() else {
            return fail_at(
                keyword,
                format!("'{ty}' has more than the limit of {} elements", i64::MAX),
            );
        };
        let mut bytes = Vec::new();
        match self.peek() {
            b'"' => return self.hex_literal(ty, count as u64, keyword),
            b'>' if count == 0 => {}
            b'>' => {
                return fail_at(
                    keyword,
                    format!("parsed zero elements, but type ('{ty}') expected at least 1"),
                );
            }
            b'[' => {
                let found = self.nested_lists(ty.element(), &mut bytes)?;
                let wanted: Vec<_> = ty
                    .shape()
                    .into_iter()
                    .flatten()
                    .filter_map(|dim| dim.size())
                    .collect();
                if found != wanted {
                    return fail_at(
                        keyword,
                        format!(
                            "inferred shape of elements literal ({found:?}) does not match type ({wanted:?})"
                        ),
                    );
                }
            }
            _ => self.element(ty.element(), &mut bytes)?,
        }
        Ok(Elements::from_literal(ty, bytes))
    }

    /// Reads lists of lists in a loop, since a rank can exceed the limit on nesting. Returns
    /// their shape.
    fn nested_lists(&mut self, element: Type, bytes: &mut Vec<u8>) -> Parsed<Vec<i64>> {
        const RAGGED: &str = "tensor literal is invalid; ranks are not consistent between elements";
        let mut counts = Vec::new();
        while self.eat(b'[') {
            counts.push(0);
        }
        let mut shape = vec![None; counts.len()];
        loop {
            if counts.len() != shape.len() {
                return self.fail(RAGGED);
            }
            let mut items = 0;
            while (items == 0 && self.peek() != b']') || self.eat(b',') {
                self.element(element, bytes)?;
                items += 1;
            }
            // The innermost list ends here, and with it any number of those around it.
            while let Some(earlier) = counts.pop() {
                if self.peek() == b',' {
                    counts.push(earlier + items);
                    break;
                }
                self.expect("]")?;
                if *shape[counts.len()].get_or_insert(earlier + items) != earlier + items {
                    return self.fail(RAGGED);
                }
                items = 1;
            }
            if counts.is_empty() {
                return Ok(shape.into_iter().flatten().collect());
            }
            self.expect(",")?;
            while self.eat(b'[') {
                counts.push(0);
            }
        }
    }

    fn element(&mut self, ty: Type, bytes: &mut Vec<u8>) -> Parsed<()> {
        let (size, mask) = (Elements::word_bytes(ty), Elements::word_mask(ty));
        let mut store =
            |word: i64| bytes.extend_from_slice(&(word as u64 & mask).to_le_bytes()[..size]);
        let TypeKind::Complex(part) = *ty.kind() else {
            return self.word(ty).map(store);
        };
        self.expect_in("(", "in complex element")?;
        store(self.word(part)?);
        self.expect_in(",", "between complex elements")?;
        store(self.word(part)?);
        self.expect_in(")", "after complex elements")
    }

    /// An integer, or the bits of a float.
    pub(crate) fn word(&mut self, ty: Type) -> Parsed<i64> {
        let start = self.position;
        if let Some(value) = self.optional_bool() {
            return match ty.kind() {
                TypeKind::Integer { width: 1, .. } => Ok(value.into()),
                _ => fail_at(
                    self.since(start),
                    "expected i1 type for 'true' or 'false' values",
                ),
            };
        }
        let number = self.number("element literal of primitive type")?;
        let message = match (ty.kind(), number.is_float()) {
            (TypeKind::Float(kind), _) => return Ok(number.to_float(*kind)? as i64),
            (_, true) => "expected integer elements, but parsed floating-point",
            (kind, false) => match (number.to_integer(ty), kind) {
                (Some(value), _) => return Ok(value),
                (
                    _,
                    TypeKind::Integer {
                        signedness: Signedness::Unsigned,
                        ..
                    },
                ) if self.text[start..].starts_with('-') => {
                    "expected unsigned integer elements, but parsed negative value"
                }
                _ => "integer constant out of range for type",
            },
        };
        fail_at(number.span, message)
    }

    fn hex_literal(&mut self, ty: Type, count: u64, keyword: Span) -> Parsed<Elements> {
        let start = self.position;
        let Some(bytes) = self.raw_string()?.strip_prefix("0x").and_then(decode_hex) else {
            return fail_at(
                self.since(start),
                "expected string containing hex digits starting with `0x`",
            );
        };
        // Older releases of MLIR pack eight booleans to a byte.
        let is_bool = matches!(ty.element().kind(), TypeKind::Integer { width: 1, .. });
        if is_bool && bytes.len() > 1 && bytes.len() as u64 == count.div_ceil(8) {
            return Ok(Elements::from_bits(ty, &bytes));
        }
        let message = || format!("elements hex data size is invalid for provided type: '{ty}'");
        Elements::from_raw(ty, bytes.into()).map_or_else(|| fail_at(keyword, message()), Ok)
    }
}

pub(crate) fn decode_hex(digits: &str) -> Option<Vec<u8>> {
    // Two passes without branches, which the compiler turns into vector code.
    let is_hex = digits
        .bytes()
        .fold(true, |all, digit| all & digit.is_ascii_hexdigit());
    let value = |digit: u8| (digit & 15) + 9 * (digit >> 6);
    let (pairs, odd) = digits.as_bytes().as_chunks();
    let bytes = pairs
        .iter()
        .map(|&[high, low]| (value(high) << 4) | value(low));
    (is_hex && odd.is_empty()).then(|| bytes.collect())
}
