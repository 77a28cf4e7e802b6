//! The element types that proofs are about. A type is a term too: its position in [`ELEMENT_NAMES`].

use satura_ir::FloatKind;

use super::{Format, Op, Sort, Term, Terms, Width};

/// Narrow ones come first, since the solver is quickest on them.
pub const ELEMENT_NAMES: [&str; 13] = [
    "i1", "i8", "ui8", "i16", "ui16", "i32", "ui32", "i64", "ui64", "bf16", "f16", "f32", "f64",
];

/// A bit for each position.
pub type TypeSet = u64;

pub const I1: i128 = 0;
pub const I64: i128 = 7;
pub const F32: i128 = 11;
pub const F64: i128 = 12;

pub const ALL: TypeSet = (1 << 13) - 1;
pub const FLOATS: TypeSet = 0b1111 << 9;
pub const HALVES: TypeSet = 0b11 << 9;
pub const INTEGERS: TypeSet = ALL & !FLOATS & !1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Bool,
    Integer(Width),
    Float(FloatKind),
}

impl Scalar {
    pub fn at(position: i128) -> Option<Scalar> {
        Some(match position {
            0 => Scalar::Bool,
            1..=8 => Scalar::Integer(Width {
                bits: 8 << ((position - 1) / 2),
                is_signed: position % 2 == 1,
            }),
            9..=12 => Scalar::Float(
                [
                    FloatKind::BF16,
                    FloatKind::F16,
                    FloatKind::F32,
                    FloatKind::F64,
                ][position as usize - 9],
            ),
            _ => return None,
        })
    }
}

impl Terms {
    pub fn scalar(&self, ty: Term) -> Option<Scalar> {
        match *self.op(ty) {
            Op::Number(position) => Scalar::at(position),
            _ => None,
        }
    }

    pub fn sort_of_type(&self, ty: Term) -> Sort {
        match self.scalar(ty) {
            Some(Scalar::Bool) => Sort::Bool,
            Some(Scalar::Integer(_)) => Sort::Int,
            Some(Scalar::Float(_)) if self.is_real => Sort::Real,
            Some(Scalar::Float(kind)) => Sort::Float(Format::of(kind)),
            None => Sort::Element,
        }
    }
}
