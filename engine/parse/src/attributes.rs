//! Builtin attributes and dictionaries.

use smallvec::SmallVec;

use crate::types::{NOT_A_TYPE, is_wide_float};
use crate::{Parsed, Parser, fail_at};
use satura_ir::identifiers::starts_identifier;
use satura_ir::{Attribute, Dictionary, FloatKind, Signedness, Symbol, Type, TypeKind};

/// The entries of a dictionary that is still being read.
pub(crate) type Entries = SmallVec<[(Symbol, Attribute); 4]>;

impl Parser<'_> {
    pub(crate) fn attribute(&mut self) -> Parsed<Attribute> {
        self.nested(|parser| match parser.peek() {
            b'"' => parser.string_attribute(),
            b'-' | b'0'..=b'9' => parser.number_attribute(),
            b'#' => parser.dialect_attribute(),
            b'@' => parser.symbol_reference(),
            b'{' => parser.dictionary().map(Attribute::Dictionary),
            b'[' => parser.array(),
            b'(' | b'!' => parser.ty().map(Attribute::Type),
            byte if starts_identifier(byte) => parser.keyword_attribute(),
            _ => parser.expected("attribute value"),
        })
    }

    fn keyword_attribute(&mut self) -> Parsed<Attribute> {
        let (start, previous_end) = (self.position, self.previous_end);
        let word = self.keyword()?;
        Ok(match word {
            "true" | "false" => Attribute::Bool(word == "true"),
            "unit" => Attribute::Unit,
            "array" => self.dense_array()?,
            "dense" => self.dense(start, None)?,
            "dense_resource" | "sparse" => {
                let spelling = self.opaque(word, b'<')?;
                self.expect(":")?;
                Attribute::opaque(spelling, Some(self.ty()?))
            }
            "affine_map" => {
                self.expect("<")?;
                let map = self.affine_map()?;
                self.expect(">").map(|()| map)?
            }
            "strided" => self.strided_layout()?,
            "affine_set" => Attribute::opaque(self.opaque(word, b'<')?, None),
            "distinct" => {
                let identity = self.opaque(word, b'[')?;
                Attribute::opaque(self.opaque(&identity, b'<')?, None)
            }
            "loc" => {
                let location_attr = self.parenthesized_location_attr()?;
                self.location_attr_attribute(&location_attr, self.since(start))?
            }
            _ => {
                (self.position, self.previous_end) = (start, previous_end);
                match self.ty() {
                    Err(error)
                        if error.span.start as usize == start && error.message == NOT_A_TYPE =>
                    {
                        return fail_at(error.span, "expected attribute value");
                    }
                    ty => Attribute::Type(ty?),
                }
            }
        })
    }

    pub(crate) fn trailing_type(&mut self) -> Parsed<Option<Type>> {
        if self.eat(b':') {
            self.ty().map(Some)
        } else {
            Ok(None)
        }
    }

    fn string_attribute(&mut self) -> Parsed<Attribute> {
        let string = Attribute::String(self.string()?.into());
        Ok(match self.trailing_type()? {
            None => string,
            ty => Attribute::opaque(string.to_string(), ty),
        })
    }

    fn number_attribute(&mut self) -> Parsed<Attribute> {
        let number = self.number("constant integer or floating point value")?;
        let ty = match self.trailing_type()? {
            Some(ty) => ty,
            None if number.is_float() => Type::float(FloatKind::F64),
            None => Type::i64(),
        };
        let spelling = &self.text[number.span.start as usize..number.span.end as usize];
        let fail = |message| fail_at(number.span, message);
        match (ty.kind(), number.to_integer(ty)) {
            (TypeKind::Float(kind), _) => Ok(Attribute::Float(number.to_float(*kind)?, ty)),
            _ if is_wide_float(ty) => Ok(Attribute::opaque(spelling, Some(ty))),
            _ if number.is_float() => fail("floating point value not valid for specified type"),
            (
                TypeKind::Integer {
                    width: 1,
                    signedness: Signedness::Signless,
                },
                Some(value),
            ) => Ok(Attribute::Bool(value != 0)),
            (TypeKind::Integer { .. } | TypeKind::Index, Some(value)) => {
                Ok(Attribute::Integer(value, ty))
            }
            (
                TypeKind::Integer {
                    signedness: Signedness::Unsigned,
                    ..
                },
                _,
            ) if spelling.starts_with('-') => {
                fail("negative integer literal not valid for unsigned integer type")
            }
            (TypeKind::Integer { width: 65.., .. }, _) => Ok(Attribute::opaque(spelling, Some(ty))),
            (TypeKind::Integer { .. } | TypeKind::Index, _) => {
                fail("integer constant out of range for attribute")
            }
            _ => fail("integer literal not valid for specified type"),
        }
    }

    pub(crate) fn symbol_reference(&mut self) -> Parsed<Attribute> {
        let mut path = vec![self.symbol_name()?];
        while self.eat_token("::") {
            path.push(self.symbol_name()?);
        }
        Ok(Attribute::SymbolRef(path.into()))
    }

    fn array(&mut self) -> Parsed<Attribute> {
        let mut items = Vec::new();
        self.expect("[")?;
        self.list_until("]", |parser| {
            parser.attribute().map(|item| items.push(item))
        })?;
        Ok(Attribute::Array(items.into()))
    }

    /// What follows `array`.
    fn dense_array(&mut self) -> Parsed<Attribute> {
        let open = self.position;
        self.expect_in("<", "after 'array'")?;
        let start = self.position;
        let ty = self.ty()?;
        let width = match *ty.kind() {
            _ if is_wide_float(ty)
                || matches!(ty.kind(), TypeKind::Integer { width: 65.., .. }) =>
            {
                self.position = open;
                return Ok(Attribute::opaque(self.opaque("array", b'<')?, None));
            }
            TypeKind::Integer {
                width: width @ ..=64,
                ..
            } => width,
            TypeKind::Float(kind) => kind.bits(),
            _ => {
                return fail_at(
                    self.since(start),
                    format!("expected integer or float type, got: '{ty}'"),
                );
            }
        };
        if width != 1 && width % 8 != 0 {
            return fail_at(
                self.since(start),
                "element type bitwidth must be a multiple of 8",
            );
        }
        let mut values = SmallVec::<[i64; 8]>::new();
        if self.peek() != b'>' {
            self.expect_in(":", "after dense array type")?;
            while values.is_empty() || self.eat(b',') {
                if width == 1 && self.peek().is_ascii_digit() {
                    return self.fail("expected 'true' or 'false' values for i1 type");
                }
                values.push(self.word(ty)?);
            }
        }
        self.expect_in(">", "to close an array attribute")?;
        Ok(Attribute::DenseArray(ty, values[..].into()))
    }

    pub(crate) fn dictionary(&mut self) -> Parsed<Dictionary> {
        let mut entries = Entries::new();
        self.entries(&mut entries)?;
        Ok(Dictionary::take(&mut entries))
    }

    /// Adds the entries of a dictionary.
    pub(crate) fn entries(&mut self, entries: &mut Entries) -> Parsed<()> {
        let mut keys = SmallVec::<[_; 8]>::new();
        self.expect_in("{", "in attribute dictionary")?;
        self.list_until("}", |parser| {
            let start = parser.position;
            let name = parser.name("attribute name")?;
            if name.as_str().is_empty() {
                return fail_at(parser.since(start), "expected valid attribute name");
            }
            keys.push((name, parser.since(start)));
            let value = if parser.eat(b'=') {
                parser.attribute()?
            } else {
                Attribute::Unit
            };
            entries.push((name, value));
            Ok(())
        })?;
        keys.sort_unstable();
        match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(&[_, (name, span)]) => fail_at(
                span,
                format!("duplicate key '{name}' in dictionary attribute"),
            ),
            _ => Ok(()),
        }
    }
}
