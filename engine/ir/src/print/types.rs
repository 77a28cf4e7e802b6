//! The spelling of types.

use super::attributes::write_terse;
use super::buffer::Buffer;
use super::decimal::write_float;
use crate::{Attribute, Dim, FloatKind, Quantized, Signedness, Type, TypeKind};

pub(crate) fn write_type(out: &mut String, ty: Type) {
    out.push_str(ty.spelling());
}

/// Works out what [`Type::spelling`] remembers.
pub(crate) fn spell(kind: &TypeKind) -> String {
    let mut text = String::new();
    let out = &mut text;
    match kind {
        TypeKind::Integer { width, signedness } => {
            out.put(match signedness {
                Signedness::Signless => "i",
                Signedness::Signed => "si",
                Signedness::Unsigned => "ui",
            });
            out.integer(*width);
        }
        TypeKind::Index => out.push_str("index"),
        TypeKind::Float(kind) => out.push_str(kind.name()),
        TypeKind::Complex(part) => _ = out.put("complex<").put(part.spelling()).put(">"),
        TypeKind::Tensor {
            shape,
            element,
            encoding,
        } => {
            write_shaped(
                out.put("tensor<"),
                shape.as_deref(),
                *element,
                encoding.as_slice(),
            );
        }
        TypeKind::Memref {
            shape,
            element,
            attributes,
        } => write_shaped(out.put("memref<"), shape.as_deref(), *element, attributes),
        TypeKind::Vector {
            shape,
            sizes,
            element,
        } => {
            out.put("vector<");
            for (dim, &size) in shape.iter().zip(sizes) {
                match dim {
                    Dim::Static(_) => out.integer(size).put("x"),
                    Dim::Dynamic => out.put("[").integer(size).put("]x"),
                };
            }
            out.put(element.spelling()).put(">");
        }
        TypeKind::Tuple(parts) => {
            out.put("tuple<").list(parts.iter().copied(), write_type);
            out.push('>');
        }
        TypeKind::Function { inputs, results } => {
            write_signature(out, inputs.iter().copied(), results.iter().copied());
        }
        TypeKind::Quantized(quantized) => write_quantized(out, quantized),
        TypeKind::Opaque(spelling) => out.push_str(spelling),
    }
    text
}

/// What follows the `<` of a tensor or a memref.
fn write_shaped(out: &mut String, shape: Option<&[Dim]>, element: Type, attributes: &[Attribute]) {
    out.put(if shape.is_some() { "" } else { "*x" });
    for dim in shape.into_iter().flatten() {
        match dim {
            Dim::Static(size) => out.integer(*size).put("x"),
            Dim::Dynamic => out.put("?x"),
        };
    }
    write_type(out, element);
    attributes
        .iter()
        .for_each(|attribute| write_terse(out.put(", "), attribute));
    out.push('>');
}

/// `(inputs) -> results`.
pub(super) fn write_signature(
    out: &mut String,
    inputs: impl Iterator<Item = Type>,
    results: impl ExactSizeIterator<Item = Type> + Clone,
) {
    out.put("(").list(inputs, write_type).put(") -> ");
    write_results(out, results);
}

/// One type, or any number in parentheses.
pub(super) fn write_results(
    out: &mut String,
    results: impl ExactSizeIterator<Item = Type> + Clone,
) {
    let is_function = |ty: Type| matches!(ty.kind(), TypeKind::Function { .. });
    if results.len() == 1 && !results.clone().any(is_function) {
        out.list(results, write_type);
    } else {
        out.put("(").list(results, write_type).put(")");
    }
}

fn write_quantized(out: &mut String, quantized: &Quantized) {
    out.put("!quant.uniform<");
    match *quantized.storage.kind() {
        TypeKind::Integer {
            width,
            signedness: Signedness::Unsigned,
        } if !quantized.is_spelled_ui => out.put("u").integer(width),
        _ => out.put(quantized.storage.spelling()),
    };
    let range = (quantized.storage_min, quantized.storage_max);
    if Some(range) != Quantized::full_range(quantized.storage) {
        out.put("<")
            .integer(range.0)
            .put(":")
            .integer(range.1)
            .put(">");
    }
    write_type(out.put(":"), quantized.expressed);
    match quantized.axis {
        Some(axis) => out.put(":").integer(axis).put(", {"),
        None => out.put(", "),
    };
    for (index, (&scale, &zero)) in quantized
        .scales
        .iter()
        .zip(&quantized.zero_points)
        .enumerate()
    {
        write_float(
            out.put(if index > 0 { "," } else { "" }),
            FloatKind::F64,
            scale,
        );
        if zero != 0 {
            out.put(":").integer(zero);
        }
    }
    out.put(if quantized.axis.is_some() { "}>" } else { ">" });
}
