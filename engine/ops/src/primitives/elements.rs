//! Primitives on constant tensors of integers and floats.

use std::ops::RangeInclusive;

use satura_ir::{Elements, FloatKind, Signedness, Type, TypeKind};

use super::Primitive::{self, Total};
use crate::Value;
use crate::operators::MAX_LIST;
use crate::operators::exact_float;

pub fn find(name: &str) -> Option<Primitive> {
    Some(match name {
        "is_splat" => Total(|a| Some(a[0].as_elements()?.is_splat().into())),
        "number" => Total(|a| {
            let elements = a[0].as_elements().filter(|elements| elements.is_splat())?;
            Some(stored(elements)?.next()?.float()?.into())
        }),
        "numbers" => Total(|a| {
            Some(Value::list(
                expanded(a[0].as_elements()?)?
                    .into_iter()
                    .map(Number::float),
            ))
        }),
        "integers" => Total(|a| integers(a[0].as_elements()?).map(Value::list)),
        "splat" => Total(|a| pack(a[1].as_type()?, [Some(Number::Float(a[0].as_float()?))])),
        "dense" => Total(|a| dense(a, |item| item.as_float().map(Number::Float))),
        "dense_integers" => Total(|a| {
            dense(a, |item| {
                item.as_int().map(|value| Number::Int(value.into()))
            })
        }),
        "reshaped" => Total(|a| {
            a[0].as_elements()?
                .reshaped(a[1].as_type()?)
                .map(Value::Elements)
        }),
        "permuted" => Total(|a| {
            let axes = a[1]
                .as_list()?
                .iter()
                .map(|axis| usize::try_from(axis.as_int()?).ok());
            a[0].as_elements()?
                .transposed(&axes.collect::<Option<Vec<_>>>()?)
                .map(Value::Elements)
        }),
        "converted" => Total(|a| converted(a[0].as_elements()?, a[1].as_type()?.element())),
        "scaled_along" => Total(|a| {
            let axes = a[2].as_list()?.iter();
            let axes = axes.map(|axis| usize::try_from(axis.as_int()?).ok());
            let axes = axes.collect::<Option<Vec<_>>>()?;
            scaled_along(a[0].as_elements()?, a[1].as_elements()?, &axes).map(Value::Elements)
        }),
        "lowest" => Total(|a| extreme(a[0].as_type()?, false)),
        "highest" => Total(|a| extreme(a[0].as_type()?, true)),
        _ => return None,
    })
}

#[derive(Clone, Copy)]
enum Number {
    Int(i128),
    Float(f64),
}

enum Format {
    /// i1 counts as unsigned.
    Int(RangeInclusive<i128>),
    Float(FloatKind),
}

impl Number {
    /// `None` if a float cannot hold it.
    fn float(self) -> Option<f64> {
        match self {
            Number::Int(value) => exact_float(value),
            Number::Float(value) => Some(value),
        }
    }
}

impl Format {
    fn of(ty: Type) -> Option<Format> {
        Some(match *ty.element().kind() {
            TypeKind::Integer {
                width: width @ 1..=64,
                signedness,
            } if width == 1 || signedness == Signedness::Unsigned => {
                Format::Int(0..=(1 << width) - 1)
            }
            TypeKind::Integer {
                width: width @ 2..=64,
                ..
            } => Format::Int(-(1 << (width - 1))..=(1 << (width - 1)) - 1),
            TypeKind::Index => Format::Int(i64::MIN.into()..=i64::MAX.into()),
            // It has no zero and no sign, which the callers take for granted.
            TypeKind::Float(FloatKind::F8E8M0FNU) => return None,
            TypeKind::Float(kind) => Format::Float(kind),
            _ => return None,
        })
    }

    fn read(&self, word: u64) -> Number {
        match self {
            Format::Int(range) if i128::from(word) > *range.end() => {
                Number::Int(i128::from(word) + 2 * range.start())
            }
            Format::Int(_) => Number::Int(word.into()),
            Format::Float(kind) => Number::Float(kind.to_f64(word)),
        }
    }

    /// A float is rounded. `None` for what the format has no nearest value for.
    fn write(&self, number: Number) -> Option<u64> {
        match (self, number) {
            (Format::Int(range), Number::Int(value)) => {
                range.contains(&value).then_some(value as u64)
            }
            (Format::Int(_), Number::Float(value)) => self.write(Number::Int(
                (value.fract() == 0.0).then_some(value as i128)?,
            )),
            (Format::Float(kind), _) => {
                let value = number.float()?;
                let fits = if value.is_nan() {
                    kind.has_nan()
                } else {
                    kind.has_infinity() || value.abs() <= kind.largest()
                };
                fits.then(|| kind.from_f64(value))
            }
        }
    }
}

/// Every element, if they are integers and not too many.
pub fn integers(elements: &Elements) -> Option<Vec<i64>> {
    let numbers = expanded(elements)?.into_iter();
    numbers
        .map(|number| {
            if let Number::Int(value) = number {
                value.try_into().ok()
            } else {
                None
            }
        })
        .collect()
}

fn stored(elements: &Elements) -> Option<impl Iterator<Item = Number>> {
    let format = Format::of(elements.ty())?;
    Some(elements.words().map(move |word| format.read(word)))
}

fn expanded(elements: &Elements) -> Option<Vec<Number>> {
    let count = usize::try_from(elements.ty().element_count()?)
        .ok()
        .filter(|&count| count <= MAX_LIST)?;
    let numbers: Vec<_> = stored(elements)?.collect();
    Some(if elements.is_splat() {
        numbers.repeat(count)
    } else {
        numbers
    })
}

fn pack(ty: Type, numbers: impl IntoIterator<Item = Option<Number>>) -> Option<Value> {
    let format = Format::of(ty).filter(|_| ty.element_count().is_some())?;
    let words = numbers
        .into_iter()
        .map(|number| format.write(number?))
        .collect::<Option<Vec<_>>>()?;
    Some(Elements::from_words(ty, words).into())
}

fn dense(arguments: &[Value], number: fn(&Value) -> Option<Number>) -> Option<Value> {
    let (items, ty) = (arguments[0].as_list()?, arguments[1].as_type()?);
    (ty.element_count()? == items.len() as i64).then(|| pack(ty, items.iter().map(number)))?
}

/// Rounds toward zero into an integer, and to the nearest into a float.
fn converted(elements: &Elements, element: Type) -> Option<Value> {
    let ty = elements.ty().with_element(element);
    let convert = |number| match (element.kind(), number) {
        (TypeKind::Integer { width: 1, .. }, Number::Int(value)) => {
            Number::Int((value != 0).into())
        }
        (TypeKind::Integer { width: 1, .. }, Number::Float(value)) => {
            Number::Int((value != 0.0).into())
        }
        (TypeKind::Integer { .. } | TypeKind::Index, Number::Float(value)) => {
            Number::Float(value.trunc())
        }
        _ => number,
    };
    pack(ty, stored(elements)?.map(|number| Some(convert(number))))
}

/// Dimension `i` of `factors` runs along dimension `axes[i]` of `elements`, unless its size is 1.
fn scaled_along(elements: &Elements, factors: &Elements, axes: &[usize]) -> Option<Elements> {
    let (ty, own) = (elements.ty(), factors.ty());
    let (Format::Float(kind), sizes, lengths) = (Format::of(ty)?, ty.shape()?, own.shape()?) else {
        return None;
    };
    if elements.is_splat() || ty.element() != own.element() || axes.len() != lengths.len() {
        return None;
    }
    // For each long dimension of the factors: its size, and its stride among the elements.
    let mut runs = Vec::new();
    for (&axis, length) in axes
        .iter()
        .zip(lengths)
        .filter(|own| own.1.size() != Some(1))
    {
        let later = sizes
            .get(axis + 1..)
            .filter(|_| sizes.get(axis) == Some(length))?;
        let stride: Option<i64> = later.iter().map(|size| size.size()).product();
        runs.push((length.size()? as usize, stride? as usize));
    }
    let factors = Vec::from_iter(factors.words().map(|word| kind.to_f64(word)));
    let products = elements.words().enumerate().map(|(at, word)| {
        let place = |place, &(size, stride): &(usize, usize)| place * size + at / stride % size;
        kind.from_f64(kind.to_f64(word) * factors[runs.iter().fold(0, place) % factors.len()])
    });
    Some(Elements::from_words(ty, products))
}

fn extreme(ty: Type, is_highest: bool) -> Option<Value> {
    let number = match Format::of(ty)? {
        Format::Int(range) => Number::Int(if is_highest {
            *range.end()
        } else {
            *range.start()
        }),
        Format::Float(kind) => {
            let highest = if kind.has_infinity() {
                f64::INFINITY
            } else {
                kind.largest()
            };
            Number::Float(if is_highest { highest } else { -highest })
        }
    };
    pack(ty, [Some(number)])
}
