//! The spelling of builtin attributes.

use super::buffer::Buffer;
use super::decimal::write_float;
use super::elements::{write_elements, write_word};
use super::records::{spell_record, write_enum};
use super::types::write_type;
use crate::{Attribute, Elements, FloatKind, Signedness, Symbol, Type, TypeKind};

pub fn write_attribute(out: &mut String, attribute: &Attribute) {
    if let Some(ty) = write_untyped(out, attribute) {
        write_type(out.put(" : "), ty);
    }
}

/// Leaves out `: i64` and `: f64`, where the literal implies them.
pub(super) fn write_terse(out: &mut String, attribute: &Attribute) {
    match *attribute {
        Attribute::Integer(value, ty) if ty == Type::i64() => _ = out.integer(value),
        Attribute::Float(bits, ty) if *ty.kind() == TypeKind::Float(FloatKind::F64) => {
            if write_float(out, FloatKind::F64, bits) {
                out.put(" : f64");
            }
        }
        _ => write_attribute(out, attribute),
    }
}

/// Writes all but the trailing type, and returns that.
pub(super) fn write_untyped(out: &mut String, attribute: &Attribute) -> Option<Type> {
    match attribute {
        Attribute::Unit => out.push_str("unit"),
        Attribute::Bool(value) => out.push_str(if *value { "true" } else { "false" }),
        Attribute::Integer(value, ty) => {
            match *ty.kind() {
                TypeKind::Integer {
                    signedness: Signedness::Unsigned,
                    ..
                } => out.integer(*value as u64),
                _ => out.integer(*value),
            };
            return Some(*ty);
        }
        Attribute::Float(bits, ty) => {
            write_word(out, *ty, *bits);
            return Some(*ty);
        }
        Attribute::String(bytes) => _ = out.quoted(bytes),
        Attribute::Type(ty) => write_type(out, *ty),
        Attribute::SymbolRef(path) => {
            for (index, name) in path.iter().enumerate() {
                out.put(if index > 0 { "::@" } else { "@" })
                    .name(name.as_str());
            }
        }
        Attribute::Array(items) => _ = out.put("[").list(items.iter(), write_terse).put("]"),
        Attribute::Dictionary(dictionary) => write_dictionary(out, dictionary.entries()),
        Attribute::DenseArray(ty, values) => {
            write_type(out.put("array<"), *ty);
            out.put(if values.is_empty() { "" } else { ": " });
            let mask = Elements::word_mask(*ty);
            out.list(values.iter(), |out, &value| {
                write_word(out, *ty, value as u64 & mask)
            });
            out.put(">");
        }
        Attribute::Elements(elements) => {
            write_elements(out, elements);
            return Some(elements.ty());
        }
        Attribute::Enum { syntax, number } => write_enum(out, syntax, *number),
        Attribute::Record { syntax, fields } => out.push_str(&spell_record(syntax, fields)),
        Attribute::Opaque(spelling, ty) => {
            out.put(spelling);
            return *ty;
        }
    }
    None
}

pub(super) fn write_dictionary<'a>(
    out: &mut String,
    entries: impl IntoIterator<Item = &'a (Symbol, Attribute)>,
) {
    out.put("{").list(entries, |out, (name, value)| {
        out.name(name.as_str());
        if *value != Attribute::Unit {
            write_attribute(out.put(" = "), value);
        }
    });
    out.put("}");
}
