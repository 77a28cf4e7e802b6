//! The builtin attributes. VHLO encodes its copies of them alike.

use std::fmt::Write;

use satura_ir::{Attribute, Elements, HeldConstants, Symbol, Type, TypeKind};
use satura_parse::parse_attribute;

use super::{Cursor, Decoder, Read};
use crate::codes::builtin::*;

/// About how many bytes of text a byte of a small constant becomes.
const TEXT_PER_BYTE: usize = 8;

impl Decoder<'_> {
    /// `index` is the entry's own.
    pub(super) fn builtin_attribute(
        &mut self,
        code: u64,
        index: usize,
        input: &mut Cursor,
    ) -> Read<Option<Attribute>> {
        Ok(Some(match code {
            ARRAY => self.array(input)?,
            DICTIONARY => self.dictionary(input)?,
            STRING => Attribute::String(self.string(input)?.into()),
            TYPED_STRING => {
                let string = Attribute::String(self.string(input)?.into());
                Attribute::opaque(string.to_string(), Some(self.ty(input)?))
            }
            SYMBOL => Attribute::SymbolRef([self.name(input)?].into()),
            NESTED_SYMBOL => {
                let mut path = vec![self.name(input)?];
                for nested in self.attributes(input)? {
                    match nested {
                        Attribute::SymbolRef(names) => path.extend(names.iter()),
                        _ => return Err(input.damaged("expected a symbol")),
                    }
                }
                Attribute::SymbolRef(path.into())
            }
            TYPE => Attribute::Type(self.ty(input)?),
            UNIT => Attribute::Unit,
            INTEGER | FLOAT => self.number(input)?,
            RESOURCE => self.resource(input)?,
            DENSE_ARRAY => self.dense_array(input)?,
            DENSE => self.dense(input)?,
            DENSE_STRINGS => self.dense_strings(input)?,
            SPARSE => {
                let ty = self.ty(input)?;
                let [indices, values] = [self.attribute(input)?, self.attribute(input)?];
                let spelling = format!("sparse<{}, {}>", literal(&indices), literal(&values));
                self.weigh(spelling.len(), input)?;
                Attribute::opaque(spelling, Some(ty))
            }
            DISTINCT => Attribute::opaque(
                format!("distinct[{index}]<{}>", self.attribute(input)?),
                None,
            ),
            _ => return self.affine_attribute(code, input),
        }))
    }

    pub(super) fn array(&mut self, input: &mut Cursor) -> Read<Attribute> {
        Ok(Attribute::Array(
            input.list(|input| self.holder(input))?.into(),
        ))
    }

    pub(super) fn dictionary(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let entries = input.list(|input| Ok((self.name(input)?, self.holder(input)?)))?;
        Ok(Attribute::Dictionary(entries.into_iter().collect()))
    }

    /// A type, and the bits of an integer or a float in it.
    pub(super) fn number(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let ty = self.ty(input)?;
        if ty.is_scalar() && Elements::can_hold(ty) {
            let word = match Elements::word_bytes(ty) {
                1 => input.byte()?.into(),
                _ => input.signed()? as u64,
            };
            return Ok(Attribute::constant(&Elements::from_words(ty, [word])));
        }
        let words = input.list(Cursor::signed)?;
        self.weigh(16 * words.len(), input)?;
        let digits = String::from_iter(words.iter().rev().map(|word| format!("{word:016X}")));
        parse_attribute(&format!("0x0{digits} : {ty}"), self.dialects)
            .map_err(|error| input.damaged(error.message))
    }

    pub(super) fn dense(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let (ty, data) = (self.ty(input)?, input.blob()?);
        let Some(count) = ty
            .element_count()
            .filter(|_| ty.element() == Type::integer(1))
        else {
            return self.elements(ty, data);
        };
        // Booleans are bits, or one byte for a splat.
        match *data.rest() {
            [byte] if byte == 0xFF || count > 8 => self.elements(ty, data),
            ref bits if bits.len() as u64 == (count as u64).div_ceil(8) => {
                self.weighed(Elements::from_bits(ty, bits), input)
            }
            _ => self.elements(ty, data),
        }
    }

    /// The constant that these bytes hold, which it shares with the file.
    fn elements(&mut self, ty: Type, data: Cursor) -> Read<Attribute> {
        if !ty.is_shaped() || ty.element_count().is_none() {
            return Err(data.damaged(format!("a constant cannot have the type '{ty}'")));
        }
        if !Elements::can_hold(ty.element()) {
            self.weigh(2 * data.rest().len(), &data)?;
            let mut spelling = String::from("dense<\"0x");
            (data.rest().iter()).for_each(|byte| _ = write!(spelling, "{byte:02X}"));
            return Ok(Attribute::opaque(spelling + "\">", Some(ty)));
        }
        let elements = Elements::from_raw(ty, self.file.slice(data.range()))
            .ok_or_else(|| data.damaged(format!("{} bytes are no '{ty}'", data.rest().len())))?;
        // Several constants may name one resource, and each is hashed.
        self.spend(elements.bytes().len(), &data)?;
        self.weighed(elements, &data)
    }

    fn weighed(&mut self, elements: Elements, input: &Cursor) -> Read<Attribute> {
        let rank = elements.ty().shape().unwrap_or_default().len();
        match HeldConstants::is_large(&elements) {
            true => self.hold(TEXT_PER_BYTE * elements.bytes().len()),
            false => self.weigh((TEXT_PER_BYTE + 2 * rank) * elements.bytes().len(), input)?,
        }
        Ok(Attribute::Elements(elements))
    }

    fn resource(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let (ty, index) = (self.ty(input)?, input.number()?);
        match *input.pick(&self.tables.resources, index, "resource")? {
            (_, Some(data)) => self.elements(ty, data),
            (name, None) => {
                self.weigh(name.len(), input)?;
                let name = Attribute::SymbolRef([Symbol::new(name)].into()).to_string();
                let spelling = format!("dense_resource<{}>", &name[1..]);
                Ok(Attribute::opaque(spelling, Some(ty)))
            }
        }
    }

    fn dense_array(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let (ty, count, data) = (self.ty(input)?, input.number()?, input.blob()?.rest());
        let size = Elements::word_bytes(ty);
        let fits = count.checked_mul(size as u64) == Some(data.len() as u64);
        if !fits || !ty.is_scalar() || !Elements::can_hold(ty) {
            return Err(input.damaged(format!(
                "{} bytes are no array of {count} '{ty}'",
                data.len()
            )));
        }
        self.weigh(TEXT_PER_BYTE * data.len(), input)?;
        let words = data.chunks_exact(size).map(|bytes| {
            let word = (bytes.iter()).rfold(0, |word, &byte| word << 8 | i64::from(byte));
            match ty.kind() {
                TypeKind::Float(_) => word,
                _ => word << (64 - 8 * size) >> (64 - 8 * size),
            }
        });
        Ok(Attribute::DenseArray(ty, words.collect()))
    }

    fn dense_strings(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let (ty, is_splat) = (self.ty(input)?, input.number()? != 0);
        let shape = ty.shape().filter(|_| !is_splat).unwrap_or_default();
        let count = if is_splat {
            Some(1)
        } else {
            ty.element_count()
        };
        let count = count.ok_or_else(|| input.damaged("strings need a static shape"))?;
        self.weigh((count as usize).saturating_mul(2 * shape.len() + 4), input)?;
        let mut items = (0..count)
            .map(|_| Ok(Attribute::String(self.string(input)?.into()).to_string()))
            .collect::<Read<Vec<_>>>()?;
        for size in shape.iter().rev().filter_map(|dim| dim.size()) {
            let rows = items.chunks(size.max(1) as usize);
            items = rows.map(|row| format!("[{}]", row.join(", "))).collect();
        }
        Ok(Attribute::opaque(
            format!("dense<{}>", items.concat()),
            Some(ty),
        ))
    }
}

/// What stands in the brackets of a `dense<...>`.
fn literal(dense: &Attribute) -> String {
    let spelling = dense.to_string();
    let ty = dense.ty().map_or("", Type::spelling);
    let inside = (spelling.strip_prefix("dense<")).and_then(|rest| rest.strip_suffix(ty));
    (inside.and_then(|rest| rest.strip_suffix("> : ")))
        .unwrap_or_default()
        .into()
}
