//! The spelling of dense constants.

use super::buffer::Buffer;
use super::decimal::write_float;
use crate::{Elements, Signedness, Type, TypeKind};

/// Larger constants are written in hex, except booleans: some releases of MLIR read a bit of hex
/// for each, and others a byte.
const MOST_DECIMAL_ELEMENTS: i64 = 100;

/// `dense<...>`, without the type.
pub(crate) fn write_elements(out: &mut String, elements: &Elements) {
    if let Some(scalar) = elements.filler() {
        return write_elements(out, &scalar);
    }
    let ty = elements.ty();
    out.put("dense<");
    if elements.is_splat() {
        write_element(out, ty.element(), &mut elements.words());
    } else if ty.element_count() > Some(MOST_DECIMAL_ELEMENTS)
        && !matches!(ty.element().kind(), TypeKind::Integer { width: 1, .. })
    {
        write_hex(out, elements);
    } else if !elements.bytes().is_empty() {
        write_nested(out, elements);
    }
    out.put(">");
}

fn write_nested(out: &mut String, elements: &Elements) {
    let ty = elements.ty();
    let sizes = ty.shape().unwrap_or_default().iter().rev();
    let strides = sizes.scan(1, |stride, dim| {
        *stride *= dim.size()?;
        Some(*stride)
    });
    let lists_starting_at = |index| {
        strides
            .clone()
            .take_while(move |stride| index % stride == 0)
    };
    let mut words = elements.words();
    out.list(0..ty.element_count().unwrap_or(0), |out, index| {
        out.extend(lists_starting_at(index).map(|_| '['));
        write_element(out, ty.element(), &mut words);
        out.extend(lists_starting_at(index + 1).map(|_| ']'));
    });
}

fn write_hex(out: &mut String, elements: &Elements) {
    let ty = elements.ty();
    let (stored, written) = (Elements::word_bytes(ty), Elements::hex_word_bytes(ty));
    out.reserve(2 * elements.bytes().len() + 256);
    out.put("\"0x");
    if stored == written {
        write_hex_digits(out, elements.bytes());
    } else {
        for word in elements.bytes().chunks_exact(stored) {
            write_hex_digits(out, &word[..written.min(stored)]);
        }
    }
    out.put("\"");
}

/// Works a chunk at a time and without branches, which the compiler turns into vector code.
fn write_hex_digits(out: &mut String, bytes: &[u8]) {
    let digit = |value: u8| b'0' + value + 7 * u8::from(value > 9);
    let mut pairs = [[0; 2]; 256];
    for chunk in bytes.chunks(pairs.len()) {
        for (pair, byte) in pairs.iter_mut().zip(chunk) {
            *pair = [digit(byte >> 4), digit(byte & 15)];
        }
        out.put(str::from_utf8(pairs[..chunk.len()].as_flattened()).expect("hex digits are ASCII"));
    }
}

fn write_element(out: &mut String, ty: Type, words: &mut impl Iterator<Item = u64>) {
    let mut next = || words.next().unwrap_or(0);
    if let TypeKind::Complex(part) = *ty.kind() {
        write_word(out.put("("), part, next());
        write_word(out.put(","), part, next());
        out.put(")");
    } else {
        write_word(out, ty, next());
    }
}

/// One integer or float of this type, from its bits.
pub(super) fn write_word(out: &mut String, ty: Type, word: u64) {
    match *ty.kind() {
        TypeKind::Float(kind) => _ = write_float(out, kind, word),
        TypeKind::Quantized(ref quantized) => write_word(out, quantized.storage, word),
        TypeKind::Integer { width: 1, .. } => {
            out.push_str(if word == 0 { "false" } else { "true" })
        }
        TypeKind::Integer {
            signedness: Signedness::Unsigned,
            ..
        } => _ = out.integer(word),
        TypeKind::Integer { width, .. } => {
            let unused = 64 - width.clamp(1, 64);
            out.integer((word << unused) as i64 >> unused);
        }
        _ => _ = out.integer(word as i64),
    }
}
