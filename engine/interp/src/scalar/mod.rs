//! Elementwise functions on single elements.

mod complex;
mod convert;
mod float;
mod function;
mod integer;
mod rounding;
mod special;

use std::cmp::Ordering;

pub(crate) use complex::Complex;
pub(crate) use convert::convert;
pub(crate) use float::{maximum, minimum, ordinal};
pub(crate) use function::{Binary, CompareType, Direction, Function, Unary};
pub(crate) use rounding::{ROUNDED_SUM, has_rounded};

use crate::element::{Bits, Format, Integer};

/// The first reason why the spec leaves a result open.
#[derive(Default)]
pub(crate) struct Flag(Option<&'static str>);

/// A function at one element type.
#[derive(Clone, Copy)]
pub(crate) struct Kernel {
    pub function: Function,
    /// The format of the last operand.
    pub input: Format,
    pub output: Format,
}

impl Flag {
    pub fn raise(&mut self, reason: &'static str) {
        self.0.get_or_insert(reason);
    }

    pub fn take(&mut self) -> Option<&'static str> {
        self.0.take()
    }
}

impl Kernel {
    /// The kernel, if the function takes `input` to `output`.
    pub fn new(function: Function, input: Format, output: Format) -> Option<Self> {
        let kernel = Kernel {
            function,
            input,
            output,
        };
        let is_defined = kernel.try_apply([0; 3], &mut Flag::default()).is_some();
        (is_defined && function.output(input).is_none_or(|only| only == output)).then_some(kernel)
    }

    /// Operands beyond the function's own are ignored.
    #[inline]
    pub fn apply(&self, operands: [Bits; 3], flag: &mut Flag) -> Bits {
        self.try_apply(operands, flag).unwrap_or_default()
    }

    /// Whether there is a result depends on the formats alone.
    #[inline]
    fn try_apply(&self, [a, b, c]: [Bits; 3], flag: &mut Flag) -> Option<Bits> {
        let format = self.input;
        match self.function {
            Function::Unary(function) => unary(function, format, a),
            Function::Binary(function) => binary(function, format, a, b, flag),
            Function::Compare(direction, compare_type) => {
                let format = match (format, compare_type) {
                    (Format::Integer(own), CompareType::Integer { is_signed }) => {
                        Format::Integer(Integer { is_signed, ..own })
                    }
                    _ => format,
                };
                let is_total = compare_type == CompareType::TotalOrder;
                Some(direction.holds(order(format, is_total, a, b)).into())
            }
            Function::Convert => Some(convert(format, self.output, a, flag)),
            Function::Select => Some(if a != 0 { b } else { c }),
            Function::Clamp => {
                let raised = binary(Binary::Maximum, format, b, a, flag)?;
                binary(Binary::Minimum, format, raised, c, flag)
            }
            Function::ReducePrecision { exponent, mantissa } => match format {
                Format::Float(kind) => Some(float::reduce_precision(kind, a, exponent, mantissa)),
                _ => None,
            },
        }
    }
}

fn unary(function: Unary, format: Format, a: Bits) -> Option<Bits> {
    match format {
        Format::Bool => (function == Unary::Not).then_some(a ^ 1),
        Format::Integer(format) => integer::unary(function, format, a),
        Format::Float(kind) => float::unary(function, kind, a),
        Format::Complex(_) => {
            complex::unary(function, format.complex(a)).map(|z| format.round_complex(z))
        }
    }
}

#[inline]
pub(crate) fn binary(
    function: Binary,
    format: Format,
    a: Bits,
    b: Bits,
    flag: &mut Flag,
) -> Option<Bits> {
    match format {
        Format::Bool => match function {
            Binary::Add | Binary::Maximum | Binary::Or => Some(a | b),
            Binary::Multiply | Binary::Minimum | Binary::And => Some(a & b),
            Binary::Xor => Some(a ^ b),
            _ => None,
        },
        Format::Integer(format) => integer::binary(function, format, a, b, flag),
        Format::Float(kind) => float::binary(function, kind, a, b),
        Format::Complex(kind) => {
            let result = complex::binary(function, kind, format.complex(a), format.complex(b));
            result.map(|z| format.round_complex(z))
        }
    }
}

/// `is_total` orders floats by IEEE 754's `totalOrder`. Complex numbers go by real part first.
#[inline]
pub(crate) fn order(format: Format, is_total: bool, a: Bits, b: Bits) -> Option<Ordering> {
    match format {
        Format::Bool => Some(a.cmp(&b)),
        Format::Integer(format) => Some(format.decode(a).cmp(&format.decode(b))),
        Format::Float(kind) if is_total => {
            Some(float::total_key(kind, a).cmp(&float::total_key(kind, b)))
        }
        Format::Float(_) => format.real(a).partial_cmp(&format.real(b)),
        Format::Complex(_) => format.complex(a).partial_cmp(&format.complex(b)),
    }
}
