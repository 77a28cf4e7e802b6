//! Attributes, types and locations outside VHLO.

use satura_ir::{Attribute, Elements, FileRange, LocationAttr, LocationKind, Symbol, Type};

use super::{Buffer, Encoder, Entry, Side, Written};
use crate::Version;
use crate::codes::builtin::*;

impl Encoder<'_> {
    pub(super) fn attribute(&mut self, attribute: &Attribute, side: Side) -> Written<u64> {
        let entry = match side {
            Side::Builtin => self.builtin_attribute(attribute)?,
            Side::Versioned => self.vhlo_attribute(attribute)?,
        };
        Ok(self.add(entry))
    }

    pub(super) fn attributes(&mut self, items: &[Attribute], side: Side) -> Written<Vec<u64>> {
        items
            .iter()
            .map(|item| self.attribute(item, side))
            .collect()
    }

    pub(super) fn add(&mut self, attribute: Entry) -> u64 {
        self.attributes.insert_full(attribute).0 as u64
    }

    pub(super) fn ty(&mut self, ty: Type, side: Side) -> Written<u64> {
        if let Some(&known) = self.type_numbers.get(&(ty, side)) {
            return Ok(known);
        }
        let entry = match side {
            Side::Builtin => Entry::text(ty),
            Side::Versioned => self.vhlo_type(ty)?,
        };
        let number = self.types.insert_full(entry).0 as u64;
        self.type_numbers.insert((ty, side), number);
        Ok(number)
    }

    pub(super) fn types(&mut self, types: &[Type], side: Side) -> Written<Vec<u64>> {
        types.iter().map(|&ty| self.ty(ty, side)).collect()
    }

    fn builtin_attribute(&mut self, attribute: &Attribute) -> Written<Entry> {
        let mut out = Buffer::default();
        match attribute {
            Attribute::String(bytes) => _ = out.number(STRING).number(self.string(bytes)),
            Attribute::Array(items) => {
                out.number(ARRAY)
                    .numbers(&self.attributes(items, Side::Builtin)?);
            }
            Attribute::Dictionary(entries) => {
                let each = entries
                    .entries()
                    .iter()
                    .map(|(name, value)| Ok((*name, self.attribute(value, Side::Builtin)?)));
                let each = each.collect::<Written<_>>()?;
                return self.dictionary(each);
            }
            // Releases of MLIR disagree on how booleans are packed.
            Attribute::Elements(elements) if elements.ty().element() != Type::integer(1) => {
                out.number(DENSE)
                    .number(self.ty(elements.ty(), Side::Builtin)?);
                return Ok(with_data("builtin", out, elements));
            }
            _ => return Ok(Entry::text(attribute)),
        }
        Ok(Entry::encoded("builtin", out))
    }

    /// Of values that have their numbers.
    pub(super) fn dictionary(&mut self, mut entries: Vec<(Symbol, u64)>) -> Written<Entry> {
        entries.sort_by_key(|entry| entry.0);
        let mut out = Buffer::starting_with(DICTIONARY);
        out.count(entries.len());
        for (name, value) in entries {
            out.number(self.name(name.as_str().as_bytes())?)
                .number(value);
        }
        Ok(Entry::encoded("builtin", out))
    }

    fn name(&mut self, bytes: &[u8]) -> Written<u64> {
        self.attribute(&Attribute::String(bytes.into()), Side::Builtin)
    }

    /// Locations chain to any length, so this does not recurse.
    pub(super) fn location(&mut self, location: Option<&LocationAttr>) -> Written<u64> {
        let Some(root) = location else {
            return Ok(self.add(Entry::encoded("builtin", Buffer::starting_with(UNKNOWN))));
        };
        let mut waiting = vec![root];
        while let Some(&next) = waiting.last() {
            let is_new = |own: &&LocationAttr| !self.location_numbers.contains_key(&own.address());
            let count = waiting.len();
            if is_new(&next) {
                waiting.extend(next.children().iter().filter(is_new));
                if waiting.len() > count {
                    continue;
                }
                let entry = Entry::encoded("builtin", self.location_bytes(next)?);
                let number = self.add(entry);
                self.location_numbers.insert(next.address(), number);
            }
            waiting.pop();
        }
        Ok(self.location_numbers[&root.address()])
    }

    fn location_bytes(&mut self, location: &LocationAttr) -> Written<Buffer> {
        let children = location.children().iter();
        let children = Vec::from_iter(children.map(|own| self.location_numbers[&own.address()]));
        let mut out = Buffer::default();
        match location.kind() {
            LocationKind::Unknown => out.number(UNKNOWN),
            LocationKind::File(range) => return self.file_range(range),
            LocationKind::Name(name, child) => {
                (out.number(NAME).number(self.name(name)?)).number(self.location(child.as_ref())?)
            }
            LocationKind::CallSite(_) => out
                .number(CALL_SITE)
                .number(children[0])
                .number(children[1]),
            LocationKind::Fused(_, None) => out.number(FUSED).numbers(&children),
            LocationKind::Fused(_, Some(metadata)) => {
                (out.number(FUSED_WITH_METADATA).numbers(&children))
                    .number(self.attribute(metadata, Side::Builtin)?)
            }
        };
        Ok(out)
    }

    /// An older consumer gets only where the range starts.
    fn file_range(&mut self, range: &FileRange) -> Written<Buffer> {
        let numbers = [range.line, range.column, range.end_line, range.end_column].map(u64::from);
        let (file, mut out) = (
            self.name(range.file.as_str().as_bytes())?,
            Buffer::default(),
        );
        match numbers[..2] != numbers[2..] && self.has(Version::LOCATION_RANGES) {
            true => out.number(FILE_RANGE).number(file).numbers(&numbers),
            false => (out.number(FILE_POINT).number(file))
                .number(numbers[0])
                .number(numbers[1]),
        };
        Ok(out)
    }
}

/// An entry that ends in the bytes of a constant. It copies them only if MLIR lays them out in another way.
pub(super) fn with_data(dialect: &'static str, mut out: Buffer, elements: &Elements) -> Entry {
    let (ty, bytes) = (elements.ty(), elements.bytes());
    let (held, written) = (Elements::word_bytes(ty), Elements::hex_word_bytes(ty));
    let copy = if ty.element() == Type::integer(1) {
        match bytes {
            [1] if ty.element_count() > Some(1) => vec![0xFF],
            _ => (bytes
                .chunks(8)
                .map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit)))
            .collect(),
        }
    } else if held != written {
        Vec::from_iter(bytes.chunks(held).map(|word| &word[..written])).concat()
    } else {
        out.count(bytes.len());
        return Entry {
            constant: Some(elements.clone()),
            ..Entry::encoded(dialect, out)
        };
    };
    out.count(copy.len()).bytes(&copy);
    Entry::encoded(dialect, out)
}
