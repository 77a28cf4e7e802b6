//! Primitives on attributes that may be of several kinds.

use satura_ir::{Attribute, Elements, NoDialects, Type, TypeKind};
use satura_parse::parse_attribute;

use super::Primitive::{self, Total};
use crate::Value;

/// False for `none` too.
macro_rules! is {
    ($kind:pat) => {
        Total(|a| {
            a[0].is_known()
                .then(|| matches!(attribute(&a[0]), Some($kind)).into())
        })
    };
}

/// Unknown for an attribute of another kind.
macro_rules! read {
    ($kind:pat => $value:expr) => {
        Total(|a| match attribute(&a[0])? {
            $kind => Some($value),
            _ => None,
        })
    };
}

pub fn find(name: &str) -> Option<Primitive> {
    Some(match name {
        "is_string" => is!(Attribute::String(_)),
        "is_dictionary" => is!(Attribute::Dictionary(_)),
        "as_string" => Total(|a| Some(Value::Text(String::from_utf8_lossy(bytes(&a[0])?).into()))),
        "as_int" => read!(&Attribute::Integer(value, _) => value.into()),
        "as_bool" => read!(&Attribute::Bool(value) => value.into()),
        "as_type" => read!(&Attribute::Type(ty) => ty.into()),
        "as_symbol" => {
            read!(Attribute::SymbolRef(path) => Value::Text(path.last()?.as_str().into()))
        }
        "attribute_type" => Total(|a| attribute(&a[0])?.ty().map(Value::Type)),
        "as_list" => Total(|a| as_list(attribute(&a[0])?)),
        "keys" => read!(Attribute::Dictionary(dictionary) => {
            Value::list(dictionary.entries().iter().map(|(key, _)| Value::Text(key.as_str().into())))
        }),
        "entry" => Total(|a| match (&a[0], attribute(&a[0]), a[1].as_text()?) {
            (Value::Unknown, ..) => None,
            (_, Some(Attribute::Dictionary(dictionary)), key) => {
                Some(dictionary.find(key).map_or(Value::None, Value::from))
            }
            _ => Some(Value::None),
        }),
        "parse_attribute" => Total(|a| {
            Some(Value::from(
                &parse_attribute(a[0].as_text()?, &NoDialects).ok()?,
            ))
        }),
        "dense_array" => Total(|a| {
            let (items, ty) = (a[0].as_list()?.iter(), a[1].as_type()?);
            let words = items
                .map(Value::as_int)
                .collect::<Option<_>>()
                .filter(|_| {
                    matches!(
                        ty.kind(),
                        TypeKind::Integer {
                            width: 8 | 16 | 32 | 64,
                            ..
                        }
                    )
                })?;
            Some(Value::from(&Attribute::DenseArray(ty, words)))
        }),
        "affine_dimensions" => Total(|a| Some(count_of(affine_parts(&a[0])?[0], 'd').into())),
        "affine_symbols" => Total(|a| Some(count_of(affine_parts(&a[0])?[0], 's').into())),
        "affine_results" => Total(|a| {
            let results = affine_parts(&a[0])?[1]
                .strip_prefix('(')?
                .strip_suffix(')')?
                .split(", ");
            Some(Value::list(
                results
                    .filter(|result| !result.is_empty())
                    .map(|result| Value::Text(result.into())),
            ))
        }),
        "as_elements" => Total(|a| as_elements(attribute(&a[0])?).map(Value::Elements)),
        _ => return None,
    })
}

fn attribute(value: &Value) -> Option<&Attribute> {
    match value {
        Value::Attribute(attribute) => Some(attribute),
        _ => None,
    }
}

/// What stands before and after the arrow of an affine map. The parser has made its spelling regular.
fn affine_parts(value: &Value) -> Option<[&str; 2]> {
    let Attribute::Opaque(text, None) = attribute(value)? else {
        return None;
    };
    Some(
        text.strip_prefix("affine_map<")?
            .strip_suffix('>')?
            .split_once(" -> ")?
            .into(),
    )
}

fn count_of(names: &str, letter: char) -> i64 {
    names.matches(letter).count() as i64
}

/// Those of a string attribute.
pub(super) fn bytes(value: &Value) -> Option<&[u8]> {
    match attribute(value)? {
        Attribute::String(bytes) => Some(bytes),
        _ => None,
    }
}

fn as_list(attribute: &Attribute) -> Option<Value> {
    match attribute {
        Attribute::Array(items) => Some(Value::list(items.iter())),
        &Attribute::DenseArray(ty, ref words) => Some(Value::list(words.iter().map(|&word| {
            Value::from(&match ty.kind() {
                TypeKind::Float(_) => Attribute::Float(word as u64, ty),
                TypeKind::Integer { width: 1, .. } => Attribute::Bool(word != 0),
                _ => Attribute::Integer(word, ty),
            })
        }))),
        _ => None,
    }
}

fn as_elements(attribute: &Attribute) -> Option<Elements> {
    match attribute {
        Attribute::Elements(elements) => Some(elements.clone()),
        _ => crate::attributes::number(attribute)?.reshaped(Type::tensor([], attribute.ty()?)),
    }
}
