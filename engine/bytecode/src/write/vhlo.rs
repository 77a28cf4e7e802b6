//! Attributes and types in VHLO.

use satura_ir::assembly::{Data, RecordSyntax};
use satura_ir::{Attribute, Dictionary, Dim, Elements, Quantized, Type, TypeKind};

use super::builtin::with_data;
use super::{Buffer, Encoder, Entry, Side::Versioned, Written};
use crate::Version;
use crate::codes::DYNAMIC;
use crate::table::{Encoding, Wire};

impl Encoder<'_> {
    pub(super) fn vhlo_attribute(&mut self, attribute: &Attribute) -> Written<Entry> {
        use crate::codes::vhlo_attribute::*;
        let mut out = Buffer::default();
        let rows = &self.table.attributes;
        match *attribute {
            Attribute::Bool(value) => out.number(BOOL).number(value.into()),
            Attribute::Integer(value, ty) => word(
                out.number(INTEGER).number(self.ty(ty, Versioned)?),
                ty,
                value as u64,
            ),
            Attribute::Float(bits, ty) => {
                word(out.number(FLOAT).number(self.ty(ty, Versioned)?), ty, bits)
            }
            Attribute::String(ref bytes) => out.number(STRING).number(self.string(bytes)),
            Attribute::SymbolRef(ref path) if path.len() == 1 => {
                return self.vhlo_attribute(&Attribute::string(path[0].as_str()));
            }
            Attribute::Type(ty) => out.number(TYPE).number(self.ty(ty, Versioned)?),
            Attribute::Array(ref items) => out
                .number(ARRAY)
                .numbers(&self.attributes(items, Versioned)?),
            Attribute::Dictionary(ref entries) => {
                out.number(DICTIONARY).count(entries.entries().len());
                for (name, value) in entries.entries() {
                    out.number(self.attribute(&Attribute::string(name.as_str()), Versioned)?);
                    out.number(self.attribute(value, Versioned)?);
                }
                &mut out
            }
            Attribute::DenseArray(element, ref items)
                if [64, 1].map(Type::integer).contains(&element) =>
            {
                let ty = Type::tensor([Dim::Static(items.len() as i64)], element);
                let tensor = Elements::from_words(ty, items.iter().map(|&item| item as u64));
                return self.vhlo_attribute(&Attribute::Elements(tensor));
            }
            Attribute::Elements(ref elements) => {
                out.number(TENSOR)
                    .number(self.ty(elements.ty(), Versioned)?);
                return Ok(with_data("vhlo", out, elements));
            }
            Attribute::Enum { ref syntax, number } => match row(rows, &syntax.key) {
                Some(row) => self.start(row, &mut out)?.number(number),
                None => return self.foreign(attribute),
            },
            Attribute::Record {
                ref syntax,
                ref fields,
            } => match row(rows, &format!("#{}", syntax.name)) {
                Some(row) => return self.record(row, syntax, fields),
                None => return self.foreign(attribute),
            },
            _ => return self.foreign(attribute),
        };
        Ok(Entry::encoded("vhlo", out))
    }

    pub(super) fn vhlo_type(&mut self, ty: Type) -> Written<Entry> {
        use crate::codes::vhlo_type::*;
        let mut out = Buffer::default();
        match ty.kind() {
            &TypeKind::Complex(part) => out.number(COMPLEX).number(self.ty(part, Versioned)?),
            TypeKind::Function { inputs, results } => (out.number(FUNCTION))
                .numbers(&self.types(inputs, Versioned)?)
                .numbers(&self.types(results, Versioned)?),
            TypeKind::Tuple(parts) => out.number(TUPLE).numbers(&self.types(parts, Versioned)?),
            TypeKind::Tensor {
                shape: None,
                element,
                ..
            } => out
                .number(UNRANKED_TENSOR)
                .number(self.ty(*element, Versioned)?),
            TypeKind::Tensor { encoding: None, .. } => self.shaped(ty, out.number(TENSOR))?,
            TypeKind::Tensor {
                encoding: Some(encoding),
                ..
            } => {
                out.number(TENSOR_WITH_ENCODING)
                    .number(self.attribute(encoding, Versioned)?);
                self.shaped(ty, &mut out)?
            }
            TypeKind::Memref {
                shape: Some(_),
                attributes,
                ..
            } if attributes.is_empty() => {
                self.need(Version::BUFFERS, || format!("'{ty}'"))?;
                self.shaped(ty, out.number(BUFFER))?
            }
            TypeKind::Quantized(quantized) if quantized.axis.is_some() => {
                self.need(Version::PER_AXIS_TYPES, || {
                    "a type that is quantized per axis".into()
                })?;
                self.quantized(quantized, out.number(QUANTIZED_PER_AXIS))?
            }
            TypeKind::Quantized(quantized) => self.quantized(quantized, out.number(QUANTIZED))?,
            _ => return self.listed_type(ty),
        };
        Ok(Entry::encoded("vhlo", out))
    }

    fn listed_type(&mut self, ty: Type) -> Written<Entry> {
        let name = ty.spelling().split('<').next().unwrap_or_default();
        let Some(row) = row(&self.table.types, name) else {
            return match name.starts_with('!') {
                true => self.foreign(ty),
                false => Err(format!("VHLO has no form for '{ty}'")),
            };
        };
        if let Some(Data::Record(syntax, _)) = self.dialects.data(name)
            && let Some(fields) = satura_parse::parse_parameters(ty, syntax, self.dialects)
        {
            return self.record(row, syntax, &fields);
        }
        let mut out = Buffer::default();
        self.start(row, &mut out)?;
        Ok(Entry::encoded("vhlo", out))
    }

    /// An artifact holds the attributes and types of other dialects as they are, and builtin attributes too.
    fn foreign(&mut self, item: impl ToString) -> Written<Entry> {
        let spelling = item.to_string();
        let excerpt = String::from_iter(spelling.chars().take(60));
        if ["#stablehlo", "!stablehlo"]
            .iter()
            .any(|own| spelling.starts_with(own))
        {
            return Err(format!("VHLO has no form for '{excerpt}'"));
        }
        self.need(Version::OTHER_DIALECTS, || format!("'{excerpt}'"))?;
        Ok(Entry::text(spelling))
    }

    fn start<'o>(&mut self, row: &Encoding, out: &'o mut Buffer) -> Written<&'o mut Buffer> {
        self.need(row.since, || format!("'{}'", row.name))?;
        Ok(out.number(row.code))
    }

    fn record(
        &mut self,
        row: &Encoding,
        syntax: &RecordSyntax,
        fields: &Dictionary,
    ) -> Written<Entry> {
        let mut out = Buffer::default();
        self.start(row, &mut out)?;
        for &(name, wire) in &row.parts {
            let mut declared = syntax.signature.attributes.iter();
            let default = || declared.find(|own| own.name == name)?.default.as_ref();
            match (wire, fields.get(name).or_else(default)) {
                (Wire::Int, Some(&Attribute::Integer(value, _))) => out.signed(value),
                (Wire::F64, Some(&Attribute::Float(bits, _))) => out.signed(bits as i64),
                (Wire::Ints, Some(Attribute::DenseArray(_, items))) => {
                    out.integers(items.iter().copied())
                }
                (Wire::Types, Some(Attribute::Array(items))) => {
                    let types = items.iter().filter_map(|item| match item {
                        Attribute::Type(ty) => Some(*ty),
                        _ => None,
                    });
                    out.numbers(&self.types(&Vec::from_iter(types), Versioned)?)
                }
                (Wire::Attribute | Wire::Symbol, Some(value)) => {
                    out.number(self.attribute(value, Versioned)?)
                }
                (Wire::Optional | Wire::OptionalAfterNumber, None) => out.number(0),
                (Wire::Optional, Some(value)) => {
                    out.flagged(self.attribute(value, Versioned)?, true)
                }
                (Wire::OptionalAfterNumber, Some(value)) => {
                    out.number(1).number(self.attribute(value, Versioned)?)
                }
                _ => return Err(format!("`{name}` of '{}' is not as VHLO has it", row.name)),
            };
        }
        Ok(Entry::encoded("vhlo", out))
    }

    fn shaped<'o>(&mut self, ty: Type, out: &'o mut Buffer) -> Written<&'o mut Buffer> {
        let sizes =
            (ty.shape().unwrap_or_default().iter()).map(|dim| dim.size().unwrap_or(DYNAMIC));
        Ok(out
            .integers(sizes)
            .number(self.ty(ty.element(), Versioned)?))
    }

    fn quantized<'o>(&mut self, ty: &Quantized, out: &'o mut Buffer) -> Written<&'o mut Buffer> {
        // MLIR holds `u8` as an `i8` with a flag.
        let is_signed = !ty.storage.spelling().starts_with('u');
        let storage = match *ty.storage.kind() {
            TypeKind::Integer { width, .. } if !is_signed && !ty.is_spelled_ui => {
                Type::integer(width)
            }
            _ => ty.storage,
        };
        out.number(is_signed.into())
            .number(self.ty(storage, Versioned)?);
        out.number(self.ty(ty.expressed, Versioned)?);
        let scales = ty.scales.iter().map(|&bits| bits as i64);
        Ok(match ty.axis {
            Some(axis) => (out
                .number(axis as u64)
                .signed(ty.storage_min)
                .signed(ty.storage_max))
            .integers(scales)
            .integers(ty.zero_points.iter().copied()),
            None => (out.signed(ty.scales[0] as i64).signed(ty.zero_points[0]))
                .signed(ty.storage_min)
                .signed(ty.storage_max),
        })
    }
}

fn row<'t>(rows: &'t [Encoding], name: &str) -> Option<&'t Encoding> {
    rows.iter()
        .find(|row| row.dialect == "vhlo" && row.name == name)
}

fn word(out: &mut Buffer, ty: Type, word: u64) -> &mut Buffer {
    let word = word & Elements::word_mask(ty);
    match Elements::word_bytes(ty) {
        1 => out.bytes(&[word as u8]),
        _ => out.signed(word as i64),
    }
}
