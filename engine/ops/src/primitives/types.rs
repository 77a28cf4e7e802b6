//! Primitives on types.

use satura_ir::{Dim, Quantized, Signedness, Type, TypeKind};
use satura_parse::parse_type;

use super::Primitive::{self, Partial, Total};
use crate::operators::check_length;
use crate::types::type_name;
use crate::{Value, are_compatible};

macro_rules! element_is {
    ($kind:pat) => {
        Total(|a| Some(matches!(a[0].as_type()?.element().kind(), $kind).into()))
    };
}

pub fn find(name: &str) -> Option<Primitive> {
    Some(match name {
        "type" => Total(|a| Some(a[0].as_type()?.into())),
        "shape" => Primitive::Shape,
        "rank" => Total(|a| Some((a[0].as_type()?.shape()?.len() as i64).into())),
        "size" => Total(|a| Some(a[0].as_type()?.element_count()?.into())),
        "bounds" => Total(|a| {
            let ty = a[0].as_type()?;
            let dimensions = ty.shape()?.iter().enumerate();
            Some(Value::list(
                dimensions.map(|(index, dim)| dim.size().or(ty.bound(index))),
            ))
        }),
        "element" => Total(|a| Some(a[0].as_type()?.element().into())),
        "tensor" => Partial(|a| Some(tensor(&a[0], a[1].as_type()?.element()))),
        "with_element" => Total(|a| {
            Some(
                a[0].as_type()?
                    .with_element(a[1].as_type()?.element())
                    .into(),
            )
        }),
        "are_compatible" => {
            Total(|a| Some(are_compatible(a[0].as_type()?, a[1].as_type()?).into()))
        }
        "bit_width" => Total(|a| Some(i64::from(bit_width(a[0].as_type()?.element())?).into())),
        "is_tensor" => Total(|a| Some(a[0].as_type()?.is_tensor().into())),
        "is_vector" => {
            Total(|a| Some(matches!(a[0].as_type()?.kind(), TypeKind::Vector { .. }).into()))
        }
        "is_memref" => Total(|a| Some(a[0].as_type()?.is_memref().into())),
        "vector" => Total(|a| {
            let sizes = a[0]
                .as_list()?
                .iter()
                .map(|size| size.as_int().filter(|&size| size > 0));
            Some(
                Type::vector(
                    &sizes.collect::<Option<Vec<_>>>()?,
                    a[1].as_type()?.element(),
                )
                .into(),
            )
        }),
        "memref" => Partial(|a| {
            let like = tensor(&a[0], a[1].as_type()?.element());
            let buffer = |like: Type| TypeKind::Memref {
                shape: like.shape().map(Into::into),
                element: like.element(),
                attributes: Box::default(),
            };
            Some(like.map(|like| like.as_type().map(buffer).map(Type::new).into()))
        }),
        "memref_attributes" => Total(|a| match a[0].as_type()?.kind() {
            TypeKind::Memref { attributes, .. } => Some(Value::list(attributes.iter())),
            _ => None,
        }),
        "type_name" => Total(|a| {
            Some(Value::Text(
                type_name(a[0].as_type()?).unwrap_or_default().into(),
            ))
        }),
        "parse_type" => Total(|a| parse_type(a[0].as_text()?).ok().map(Value::Type)),
        "is_index" => element_is!(TypeKind::Index),
        "is_signless" => element_is!(TypeKind::Integer {
            signedness: Signedness::Signless,
            ..
        }),
        "is_bool" => element_is!(TypeKind::Integer { width: 1, .. }),
        "is_integer" => element_is!(TypeKind::Integer { width: 2.., .. }),
        "is_unsigned" => element_is!(TypeKind::Integer {
            signedness: Signedness::Unsigned,
            ..
        }),
        "is_float" => element_is!(TypeKind::Float(_)),
        "is_complex" => element_is!(TypeKind::Complex(_)),
        "is_quantized" => element_is!(TypeKind::Quantized(_)),
        "complex_of" => {
            Total(|a| Some(Type::new(TypeKind::Complex(a[0].as_type()?.element())).into()))
        }
        "real_of" => Total(|a| match a[0].as_type()?.element().kind() {
            TypeKind::Complex(part) => Some((*part).into()),
            _ => Some(a[0].as_type()?.element().into()),
        }),
        "function_inputs" | "function_results" => {
            fn sides(ty: &Value) -> Option<[Value; 2]> {
                let TypeKind::Function { inputs, results } = ty.as_type()?.kind() else {
                    return None;
                };
                Some([inputs, results].map(|types| Value::list(types.iter().copied())))
            }
            match name {
                "function_inputs" => Total(|a| sides(&a[0]).map(|[inputs, _]| inputs)),
                _ => Total(|a| sides(&a[0]).map(|[_, results]| results)),
            }
        }
        "is_tuple" => Total(|a| Some(matches!(a[0].as_type()?.kind(), TypeKind::Tuple(_)).into())),
        "tuple_of" => Partial(|a| {
            let parts: Box<[_]> = a[0]
                .as_list()?
                .iter()
                .map(Value::as_type)
                .collect::<Option<_>>()?;
            // Tuples share their parts as lists do, and have the same limit.
            let size = parts
                .iter()
                .map(|&part| tuple_size(part))
                .try_fold(0, |sum, size| check_length(sum + size).map(|()| sum + size));
            Some(size.map(|_| Type::new(TypeKind::Tuple(parts)).into()))
        }),
        "tuple_parts" => Total(|a| match a[0].as_type()?.kind() {
            TypeKind::Tuple(parts) => Some(Value::list(parts.iter().copied())),
            _ => None,
        }),
        "tuple_paths" => Total(|a| {
            let paths = tuple_paths(a[0].as_type()?);
            Some(Value::list(paths.into_iter().map(Value::list)))
        }),
        "tuple_part" => Total(|a| {
            let step = |ty: Type, index: &Value| match ty.kind() {
                TypeKind::Tuple(parts) => {
                    parts.get(usize::try_from(index.as_int()?).ok()?).copied()
                }
                _ => None,
            };
            Some(
                a[1].as_list()?
                    .iter()
                    .try_fold(a[0].as_type()?, step)?
                    .into(),
            )
        }),
        "contents" => Total(|a| Some(contents(a[0].as_type()?)?.into())),
        "storage_type" => Total(|a| Some(quantized(&a[0])?.storage.into())),
        "storage_min" => Total(|a| Some(quantized(&a[0])?.storage_min.into())),
        "storage_max" => Total(|a| Some(quantized(&a[0])?.storage_max.into())),
        "expressed_type" => Total(|a| Some(quantized(&a[0])?.expressed.into())),
        "scales" => Total(|a| {
            Some(Value::list(
                quantized(&a[0])?.scales.iter().copied().map(Value::Float),
            ))
        }),
        "zero_points" => {
            Total(|a| Some(Value::list(quantized(&a[0])?.zero_points.iter().copied())))
        }
        "quantized_axis" => Total(|a| {
            a[0].as_type()?;
            Some(
                quantized(&a[0])
                    .and_then(|quantized| quantized.axis)
                    .map_or(Value::None, Value::Int),
            )
        }),
        "quantized_type" => Total(quantized_type),
        "with_quantized_axis" => Total(|a| {
            let moved = Quantized {
                axis: Some(a[1].as_int()?),
                ..quantized(&a[0])?.clone()
            };
            Some(Type::new(TypeKind::Quantized(moved)).into())
        }),
        "argument_types" => Total(|a| Some(Value::list(a[0].as_body()?.arguments.iter().copied()))),
        "result_types" => {
            Total(|a| Some(Value::list(a[0].as_body()?.result_types.iter().copied())))
        }
        _ => return None,
    })
}

pub fn shape(ty: Type) -> Value {
    ty.shape()
        .map(|shape| Value::list(shape.iter().map(|dim| dim.size())))
        .into()
}

fn tensor(shape: &Value, element: Type) -> Result<Value, String> {
    let Some(sizes) = shape.as_list() else {
        return Ok(Type::unranked(element).into());
    };
    if sizes
        .iter()
        .any(|size| size.as_int().is_some_and(|size| size < 0))
    {
        return Err(format!("the shape {shape} has a negative size"));
    }
    Ok(Type::tensor(
        sizes
            .iter()
            .map(|size| size.as_int().map_or(Dim::Dynamic, Dim::Static)),
        element,
    )
    .into())
}

fn tuple_size(ty: Type) -> usize {
    match ty.kind() {
        TypeKind::Tuple(parts) => 1 + parts.iter().copied().map(tuple_size).sum::<usize>(),
        _ => 1,
    }
}

fn tuple_paths(ty: Type) -> Vec<Vec<i64>> {
    let TypeKind::Tuple(parts) = ty.kind() else {
        return vec![Vec::new()];
    };
    let within = |(index, &part): (i64, &Type)| {
        tuple_paths(part)
            .into_iter()
            .map(move |path| [vec![index], path].concat())
    };
    (0..).zip(parts).flat_map(within).collect()
}

/// `tensor<4xf32>` for both `memref<4xf32>` and `!any.wrapper<tensor<4xf32>>`.
fn contents(ty: Type) -> Option<Type> {
    match ty.kind() {
        TypeKind::Memref { shape, element, .. } => Some(Type::new(TypeKind::Tensor {
            shape: shape.clone(),
            element: *element,
            encoding: None,
        })),
        TypeKind::Vector { shape, element, .. } => {
            Some(Type::tensor(shape.iter().copied(), *element))
        }
        TypeKind::Opaque(spelling) => {
            parse_type(spelling.strip_suffix('>')?.split_once('<')?.1).ok()
        }
        _ => None,
    }
}

fn bit_width(ty: Type) -> Option<u32> {
    match ty.kind() {
        TypeKind::Integer { width, .. } => Some(*width),
        TypeKind::Index => Some(64),
        TypeKind::Float(kind) => Some(kind.bits()),
        TypeKind::Complex(part) => Some(2 * bit_width(*part)?),
        TypeKind::Quantized(quantized) => bit_width(quantized.storage),
        _ => None,
    }
}

fn quantized_type(arguments: &[Value]) -> Option<Value> {
    let [storage, range, expressed, scales, zeros, axis] = arguments else {
        return None;
    };
    let integers = |list: &Value| -> Option<Box<[i64]>> {
        list.as_list()?.iter().map(Value::as_int).collect()
    };
    let (range, zero_points) = (integers(range), integers(zeros));
    let scales = scales.as_list()?.iter().map(Value::as_float);
    let scales = scales.map(|scale| {
        scale
            .filter(|scale| *scale > 0.0 && scale.is_finite())
            .map(f64::to_bits)
    });
    let [storage_min, storage_max] = *range? else {
        return None;
    };
    let quantized = Quantized {
        storage: storage.as_type()?.element(),
        is_spelled_ui: false,
        storage_min,
        storage_max,
        expressed: expressed.as_type()?.element(),
        axis: if *axis == Value::None {
            None
        } else {
            Some(axis.as_int().filter(|axis| *axis >= 0)?)
        },
        scales: scales.collect::<Option<_>>()?,
        zero_points: zero_points?,
    };
    let (least, most) = Quantized::full_range(quantized.storage)?;
    let count = quantized.scales.len();
    let is_valid = (least <= storage_min && storage_min < storage_max && storage_max <= most)
        && matches!(quantized.expressed.kind(), TypeKind::Float(_))
        && quantized.zero_points.len() == count
        && (count == 1 || count > 1 && quantized.axis.is_some());
    is_valid.then(|| Type::new(TypeKind::Quantized(quantized)).into())
}

fn quantized(value: &Value) -> Option<&'static Quantized> {
    match value.as_type()?.element().kind() {
        TypeKind::Quantized(quantized) => Some(quantized),
        _ => None,
    }
}
