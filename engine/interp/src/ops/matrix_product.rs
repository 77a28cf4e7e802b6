//! Batches of matrix products, to which every contraction comes down.

use std::cell::Cell as Shared;

use satura_ir::FloatKind;

use crate::buffer::{Buffer, Cell};
use crate::element::{Bits, Element, Format};
use crate::error::Result;
use crate::machine::Machine;
use crate::scalar::{Binary, Flag, ROUNDED_SUM, binary, has_rounded};
use crate::{Error, Tensor};

/// `batch` products of `rows` by `depth` with `depth` by `columns`.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub batch: usize,
    pub rows: usize,
    pub depth: usize,
    pub columns: usize,
}

/// The type that a contraction sums in: its result's, but at least `f32` among floats, as in XLA.
pub(super) fn accumulator(result: Element) -> Result<Element> {
    let expressed = result.expressed()?;
    Ok(match expressed.format {
        Format::Float(kind) if kind != FloatKind::F64 => Element::float(FloatKind::F32),
        _ => expressed,
    })
}

/// Each sum starts from zero and runs along `depth` in order. The operands are row-major.
pub(super) fn multiply(
    machine: &mut Machine,
    lhs: &Tensor,
    rhs: &Tensor,
    sizes: Sizes,
) -> Result<Tensor> {
    let shape = (machine.limits).shape([sizes.batch, sizes.rows, sizes.columns])?;
    machine.spend(shape.iter().product(), sizes.depth)?;
    let format = lhs.format();
    // A single product rounds once, as it does in any back end.
    let must_be_exact =
        machine.interpreter.needs_exact_sums && format.can_round() && sizes.depth > 1;
    let is_rounded = Shared::new(false);
    let apply = |function, a, b| {
        let result = binary(function, format, a, b, &mut Flag::default()).unwrap_or_default();
        if must_be_exact && !is_rounded.get() {
            is_rounded.set(has_rounded(function, format, a, b, result));
        }
        result
    };
    let any = |sum, a, b| apply(Binary::Add, sum, apply(Binary::Multiply, a, b));
    let is_native = |kind| format == Format::Float(kind) && !must_be_exact;
    let data = match (&*lhs.data, &*rhs.data) {
        (Buffer::U32(a), Buffer::U32(b)) if is_native(FloatKind::F32) => {
            Buffer::U32(products(a, b, sizes, |sum, a, b| {
                (f32::from_bits(sum) + f32::from_bits(a) * f32::from_bits(b)).to_bits()
            }))
        }
        (Buffer::U64(a), Buffer::U64(b)) if is_native(FloatKind::F64) => {
            Buffer::U64(products(a, b, sizes, |sum, a, b| {
                (f64::from_bits(sum) + f64::from_bits(a) * f64::from_bits(b)).to_bits()
            }))
        }
        (Buffer::U32(a), Buffer::U32(b)) if format.word_width() == 32 && !format.can_round() => {
            let step = |sum: u32, a: u32, b| sum.wrapping_add(a.wrapping_mul(b));
            Buffer::U32(products(a, b, sizes, step))
        }
        (Buffer::U8(a), Buffer::U8(b)) => Buffer::U8(products(a, b, sizes, narrowed(any))),
        (Buffer::U16(a), Buffer::U16(b)) => Buffer::U16(products(a, b, sizes, narrowed(any))),
        (Buffer::U32(a), Buffer::U32(b)) => Buffer::U32(products(a, b, sizes, narrowed(any))),
        (Buffer::U64(a), Buffer::U64(b)) => Buffer::U64(products(a, b, sizes, narrowed(any))),
        (Buffer::U128(a), Buffer::U128(b)) => Buffer::U128(products(a, b, sizes, any)),
        _ => return Err(Error::invalid("multiplies elements of different types")),
    };
    if is_rounded.get() {
        machine.flag.raise(ROUNDED_SUM);
    }
    Ok(Tensor::new(lhs.element, shape, data))
}

fn narrowed<T: Cell>(step: impl Fn(Bits, Bits, Bits) -> Bits) -> impl Fn(T, T, T) -> T {
    move |sum, a, b| T::narrow(step(sum.into(), a.into(), b.into()))
}

/// The rows of the result that share one pass over the right matrix, to keep it in cache.
const ROWS_AT_ONCE: usize = 8;

fn products<T: Cell>(lhs: &[T], rhs: &[T], sizes: Sizes, step: impl Fn(T, T, T) -> T) -> Vec<T> {
    let (rows, depth, columns) = (sizes.rows, sizes.depth, sizes.columns);
    let mut result = vec![T::narrow(0); sizes.batch * rows * columns];
    if result.is_empty() || depth == 0 {
        return result;
    }
    let operands = lhs.chunks(rows * depth).zip(rhs.chunks(depth * columns));
    for (result, (lhs, rhs)) in result.chunks_mut(rows * columns).zip(operands) {
        let bands = result.chunks_mut(ROWS_AT_ONCE * columns);
        for (band, lhs) in bands.zip(lhs.chunks(ROWS_AT_ONCE * depth)) {
            for (level, rhs_row) in rhs.chunks(columns).enumerate() {
                for (sums, lhs_row) in band.chunks_mut(columns).zip(lhs.chunks(depth)) {
                    let factor = lhs_row[level];
                    for (sum, &other) in sums.iter_mut().zip(rhs_row) {
                        *sum = step(*sum, factor, other);
                    }
                }
            }
        }
    }
    result
}
