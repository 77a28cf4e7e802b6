//! Reads `#tf_type<tensor_proto : "0x...">`: the hex of a `TensorProto` in protobuf's text format.

use satura_ir::{Attribute, Elements, Type, TypeKind};

use super::Primitive::{self, Total};
use crate::Value;
use crate::operators::MAX_LIST;

pub fn find(name: &str) -> Option<Primitive> {
    (name == "proto_elements").then_some(Total(|a| match &a[0] {
        Value::Attribute(attribute) => decode(attribute, a[1].as_type()?).map(Value::Elements),
        _ => None,
    }))
}

pub fn is_tensor_proto(attribute: &Attribute) -> bool {
    digits(attribute).is_some()
}

fn digits(attribute: &Attribute) -> Option<&str> {
    let Attribute::Opaque(spelling, _) = attribute else {
        return None;
    };
    let inside = spelling.strip_prefix("#tf_type<tensor_proto")?;
    inside.split('"').nth(1)?.strip_prefix("0x")
}

/// Integers and floats come as `tensor_content`. Integers may also be listed, and the last then repeats.
fn decode(attribute: &Attribute, ty: Type) -> Option<Elements> {
    let text = String::from_utf8(hex::decode(digits(attribute)?).ok()?).ok()?;
    let fields = text.strip_prefix("tftensor$")?;
    let count = usize::try_from(ty.element_count()?).ok()?;
    let is_integer = match ty.element().kind() {
        TypeKind::Integer {
            width: 8 | 16 | 32 | 64,
            ..
        } => true,
        TypeKind::Float(kind) if kind.bits() >= 16 => false,
        _ => return None,
    };
    if let Some((_, quoted)) = fields.split_once("tensor_content: \"") {
        let bytes = unescape(quoted.as_bytes())?;
        let length = count.checked_mul(Elements::word_bytes(ty))?;
        return (bytes.len() == length).then(|| Elements::new(ty, bytes));
    }
    let words: Vec<_> = fields.split_whitespace().collect();
    let listed = words.windows(2).filter(|pair| pair[0].ends_with("_val:"));
    let listed = listed.map(|pair| pair[1].parse::<i64>().ok().filter(|_| is_integer));
    let mut numbers = listed.collect::<Option<Vec<_>>>()?;
    let length = if numbers.len() <= 1 {
        count.min(1)
    } else {
        count
    };
    if numbers.len() > length || length > MAX_LIST {
        return None;
    }
    numbers.resize(length, numbers.last().copied().unwrap_or(0));
    Some(Elements::from_words(
        ty,
        numbers.into_iter().map(|number| number as u64),
    ))
}

/// The bytes of a C string, up to its closing quote.
fn unescape(mut text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let byte;
        (byte, text) = match text {
            [b'"', ..] => return Some(bytes),
            [
                b'\\',
                a @ b'0'..=b'3',
                b @ b'0'..=b'7',
                c @ b'0'..=b'7',
                rest @ ..,
            ] => ((a & 7) << 6 | (b & 7) << 3 | c & 7, rest),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b'r', rest @ ..] => (b'\r', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', mark @ (b'"' | b'\'' | b'\\'), rest @ ..] => (*mark, rest),
            [] | [b'\\', ..] => return None,
            [plain, rest @ ..] => (*plain, rest),
        };
        bytes.push(byte);
    }
}
