//! The spelling of StableHLO's record attributes.

use smallvec::{SmallVec, smallvec};

use super::attributes::{write_terse, write_untyped};
use super::buffer::Buffer;
use crate::dialects::{CONVOLUTION_LAYOUTS, Field, record_fields};
use crate::{Attribute, Dictionary, Symbol, Type};

pub(super) fn write_record(out: &mut String, name: Symbol, fields: &Dictionary) {
    out.put("#").put(name.as_str()).put("<");
    let start = out.len();
    match name.as_str() {
        "stablehlo.bounds" => {
            out.list(
                list_field(fields, "bounds").unwrap_or_default(),
                |out, &bound| {
                    _ = if bound == i64::MIN {
                        out.put("?")
                    } else {
                        out.integer(bound)
                    };
                },
            );
        }
        "stablehlo.conv" => {
            if write_convolution_layouts(out, fields).is_none() {
                out.truncate(start);
                write_fields(out.put("raw "), name, fields);
            }
        }
        _ => write_fields(out, name, fields),
    }
    out.put(">");
}

/// `a = 1, b = [2]`, without the fields that have their default.
pub(super) fn write_fields(out: &mut String, name: Symbol, fields: &Dictionary) {
    let known = record_fields(name.as_str()).unwrap_or_default();
    let shown = known.iter().filter_map(|&(key, kind)| {
        let value = fields.find(key);
        let is_default = match value {
            None | Some(Attribute::Integer(0, _) | Attribute::Float(0, _)) => true,
            Some(Attribute::DenseArray(_, values)) => values.is_empty(),
            Some(_) => false,
        };
        let is_shown = !is_default
            || kind == Field::RequiredList
            || (value.is_some() && (kind.is_required() || name.as_str() == "stablehlo.conv"));
        is_shown.then_some((key, value))
    });
    let others = fields
        .entries()
        .iter()
        .map(|(key, value)| (key.as_str(), Some(value)));
    let others = others.filter(|(key, _)| known.iter().all(|(name, _)| name != key));
    out.list(shown.chain(others), |out, (key, value)| {
        out.put(key).put(" = ");
        match value {
            None => _ = out.put("[]"),
            Some(Attribute::DenseArray(ty, values)) if *ty == Type::i64() => {
                _ = out.integers(values)
            }
            // Only a record that the parser knows can do without the types of its numbers.
            Some(value) if known.is_empty() => write_terse(out, value),
            Some(value) => _ = write_untyped(out, value),
        }
    });
}

/// An absent list is empty; a field of another kind gives `None`.
pub(super) fn list_field<'a>(fields: &'a Dictionary, name: &str) -> Option<&'a [i64]> {
    fields.find(name).map_or(Some(&[]), Attribute::as_integers)
}

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`, if each bracket is a permutation.
pub(super) fn write_convolution_layouts(out: &mut String, fields: &Dictionary) -> Option<()> {
    for layout in &CONVOLUTION_LAYOUTS {
        let spatial = list_field(fields, layout.spatial)?;
        let mut labels: SmallVec<[Option<usize>; 8]> = smallvec![None; spatial.len() + 2];
        let mut place = |position: i64, label| {
            let slot = labels.get_mut(usize::try_from(position).ok()?)?;
            slot.replace(label).is_none().then_some(())
        };
        for (label, (_, field)) in layout.letters.iter().enumerate() {
            place(
                fields.find(field).map_or(Some(0), Attribute::as_i64)?,
                label,
            )?;
        }
        for (number, &position) in spatial.iter().enumerate() {
            place(position, number + 2)?;
        }
        out.put(layout.separator).put("[");
        out.list(labels.into_iter().flatten(), |out, label| {
            match layout.letters.get(label) {
                Some((letter, _)) => out.put(letter),
                None => out.integer(label - 2),
            };
        });
        out.put("]");
    }
    Some(())
}
