//! The directives that spell attributes.

use smallvec::{SmallVec, smallvec};

use super::attributes::write_dictionary;
use super::buffer::Buffer;
use super::form::require;
use super::records::{write_cases, write_spelled};
use crate::assembly::{Custom, Directive, Field, LAYOUTS, Spelling, Stored, WINDOW_KEYWORDS};
use crate::{Attribute, Dim, Type};

/// A field with its value, or its default, if it has either.
pub(super) type Given<'a> = (&'a Field, Option<&'a Attribute>);

/// A splat can stand for more elements than there is memory to write.
const MOST_LISTED: i64 = 2048;

pub(super) fn write_keyword_form(out: &mut String, custom: &Custom, given: &[Given]) -> Option<()> {
    use Directive::*;
    match custom.directive {
        Drop => return Some(()),
        Traits => return write_traits(out, given),
        Window => return write_window(out, given),
        SliceRanges => return write_ranges(out, given),
        ConvolutionDimensions if given.len() > 1 => return write_layouts(out, given),
        _ => {}
    }
    let (field, value) = (given[0].0, given[0].1?);
    match (custom.directive, value) {
        (ConvolutionDimensions, _) => write_layouts(out, &fields(field, value)?)?,
        (DotDimensions, _) => write_dot_dimensions(out, &fields(field, value)?)?,
        (ExponentMantissa, _) => {
            _ = out
                .put("e")
                .integer(natural_i32(value)?)
                .put("m")
                .integer(natural_i32(given[1].1?)?)
        }
        (SymbolName, _) => write_spelled(out, &Spelling::Name, value)?,
        (Extents, _) => _ = out.integers(&extents(value, custom.extent_type())?),
        (Sizes, _) => {
            _ = out.list(value.as_integers()?, |out, &size| {
                _ = if size == i64::MIN {
                    out.put("?")
                } else {
                    out.integer(size)
                }
            })
        }
        (Keyword, &Attribute::Bool(is_set)) => {
            _ = out.put(Some(&custom.texts[usize::from(is_set)]).filter(|word| !word.is_empty())?)
        }
        (BareAffineMap, Attribute::Opaque(text, None)) => {
            _ = out.put(text.strip_prefix("affine_map<")?.strip_suffix('>')?)
        }
        (Stripped, Attribute::Opaque(text, None)) => {
            let (prefix, open, suffix) = custom.stripped();
            let middle = text.strip_prefix(prefix)?.strip_suffix(suffix)?.trim();
            let brackets = [*middle.as_bytes().first()?, *middle.as_bytes().last()?];
            require(brackets[0] == open && matches!(&brackets, b"<>" | b"[]" | b"{}" | b"()"))?;
            out.put(middle);
        }
        (Cases, Attribute::Array(items)) => {
            let (syntax, stored) = field.spelling.listed_enum()?;
            out.put("[");
            for (index, item) in items.iter().enumerate() {
                write_cases(
                    out.put(if index > 0 { ", " } else { "" }),
                    syntax,
                    syntax.number_in(item, stored)?,
                )?;
            }
            out.put("]");
        }
        _ => return None,
    }
    Some(())
}

/// The numbers in `dense<[1, 2]> : tensor<2xindex>`.
pub(super) fn extents(attribute: &Attribute, element: Type) -> Option<Vec<i64>> {
    let (shape, words) = listed(attribute, element)?;
    (shape.len() == 1).then_some(words)
}

/// The shape and every element of a small tensor of this element type.
fn listed(attribute: &Attribute, element: Type) -> Option<(&'static [Dim], Vec<i64>)> {
    let Attribute::Elements(elements) = attribute else {
        return None;
    };
    let (shape, count) = (elements.ty().shape()?, elements.ty().element_count()?);
    require(count <= MOST_LISTED && elements.ty() == Type::tensor(shape.iter().copied(), element))?;
    Some((
        shape,
        elements
            .words()
            .cycle()
            .take(count as usize)
            .map(|word| word as i64)
            .collect(),
    ))
}

/// The fields of a value that is the record which `field` declares.
fn fields<'a>(field: &Field, value: &'a Attribute) -> Option<SmallVec<[Given<'a>; 9]>> {
    let (Spelling::Record(wanted), Attribute::Record { syntax, fields }) = (&field.spelling, value)
    else {
        return None;
    };
    let given = syntax
        .signature
        .attributes
        .iter()
        .map(|own| (own, fields.get(own.name).or(own.default.as_ref())));
    (wanted == syntax).then(|| given.collect())
}

fn natural_i32(value: &Attribute) -> Option<i64> {
    match *value {
        Attribute::Integer(value @ 0.., ty) if ty == Type::integer(32) => Some(value),
        _ => None,
    }
}

/// A dictionary in which the cases of an enum are strings.
fn write_traits(out: &mut String, given: &[Given]) -> Option<()> {
    let mut entries = Vec::new();
    for (field, value) in given
        .iter()
        .filter_map(|&(field, value)| Some((field, value?)))
    {
        entries.push((
            field.name,
            match (field.spelling.listed_enum(), value) {
                (Some((syntax, stored)), Attribute::Array(items)) => {
                    let cases = items.iter().map(|item| {
                        Some(syntax.attribute(syntax.number_in(item, stored)?, Stored::String))
                    });
                    Attribute::Array(cases.collect::<Option<_>>()?)
                }
                _ => value.clone(),
            },
        ));
    }
    entries.sort_by_key(|entry| entry.0);
    write_dictionary(out, &entries);
    Some(())
}

fn write_dot_dimensions(out: &mut String, given: &[Given]) -> Option<()> {
    let list = |index: usize| given.get(index)?.1?.as_integers();
    require(given.len() == 4)?;
    if !list(0)?.is_empty() || !list(1)?.is_empty() {
        out.put("batching_dims = ")
            .integers(list(0)?)
            .put(" x ")
            .integers(list(1)?)
            .put(", ");
    }
    out.put("contracting_dims = ")
        .integers(list(2)?)
        .put(" x ")
        .integers(list(3)?);
    Some(())
}

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`, if each bracket is a permutation.
fn write_layouts(out: &mut String, given: &[Given]) -> Option<()> {
    require(given.len() == 3 * LAYOUTS.len())?;
    for ((separator, letters), given) in LAYOUTS.into_iter().zip(given.chunks_exact(3)) {
        let (lettered, spatial) = (
            [given[0].1?.as_i64()?, given[1].1?.as_i64()?],
            given[2].1?.as_integers()?,
        );
        let mut labels: SmallVec<[Option<usize>; 8]> = smallvec![None; spatial.len() + 2];
        for (label, &position) in lettered.iter().chain(spatial).enumerate() {
            require(
                labels
                    .get_mut(usize::try_from(position).ok()?)?
                    .replace(label)
                    .is_none(),
            )?;
        }
        out.put(separator)
            .put("[")
            .list(labels.into_iter().flatten(), |out, label| {
                match letters.get(label) {
                    Some(letter) => out.put(letter),
                    None => out.integer(label - 2),
                };
            });
        out.put("]");
    }
    Some(())
}

fn write_ranges(out: &mut String, given: &[Given]) -> Option<()> {
    let list = |index: usize| given[index].1?.as_integers();
    let (starts, limits, strides) = (list(0)?, list(1)?, list(2)?);
    require(starts.len() == limits.len() && starts.len() == strides.len())?;
    out.put("[").list(0..starts.len(), |out, index| {
        out.integer(starts[index]).put(":").integer(limits[index]);
        if strides[index] != 1 {
            out.put(":").integer(strides[index]);
        }
    });
    out.put("]");
    Some(())
}

fn write_window(out: &mut String, given: &[Given]) -> Option<()> {
    let present = WINDOW_KEYWORDS
        .iter()
        .zip(given)
        .filter_map(|(&keyword, &(field, value))| Some((keyword, field, value?)));
    for (index, (keyword, field, value)) in present.enumerate() {
        let element = if keyword == "reverse" {
            Type::integer(1)
        } else {
            Type::i64()
        };
        let words = match (&field.spelling, value) {
            (Spelling::Numbers(_), Attribute::DenseArray(ty, words)) if *ty == element => {
                words.to_vec()
            }
            (Spelling::Numbers(_), _) => return None,
            _ => match (keyword == "pad", listed(value, element)?) {
                (true, ([_, Dim::Static(2)], words)) | (false, ([_], words)) => words,
                _ => return None,
            },
        };
        out.put(if index > 0 { ", " } else { "" })
            .put(keyword)
            .put(" = ");
        match keyword {
            "pad" => out
                .put("[")
                .list(words.chunks(2), |out, pair| _ = out.integers(pair))
                .put("]"),
            "reverse" => out
                .put("[")
                .list(words, |out, flag| {
                    out.push_str(if flag == 0 { "false" } else { "true" })
                })
                .put("]"),
            _ => out.integers(&words),
        };
    }
    Some(())
}
