//! Comparison of results, exactly or within a tolerance.

use std::fmt;

use satura_dsl::program::Tolerance as Stated;
use satura_ir::FloatKind;

use crate::element::{Bits, Format};
use crate::layout::unravel;
use crate::scalar::ordinal;
use crate::{Tensor, Value};

/// Two floats agree if they are within any one of the bounds. NaN agrees with NaN, an infinity
/// only with itself, and integers must be equal. Complex numbers go part by part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// Units in the last place of the two numbers.
    pub ulps: u64,
    pub absolute: f64,
    /// A share of the expected number.
    pub relative: f64,
    /// The levels by which elements of a quantized type may differ.
    pub steps: u64,
    /// Whether -0.0 differs from +0.0.
    pub signed_zeros: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Which result differs.
    pub result: usize,
    /// Which element, unless the types differ or a result is missing.
    pub index: Option<Vec<usize>>,
    pub expected: String,
    pub actual: String,
}

impl Tolerance {
    pub const EXACT: Self = Tolerance {
        ulps: 0,
        absolute: 0.0,
        relative: 0.0,
        steps: 0,
        signed_zeros: true,
    };

    /// With the bounds added that a rule states in numbers.
    pub fn within<'a>(self, stated: impl IntoIterator<Item = &'a Stated>) -> Self {
        stated.into_iter().fold(self, |own, bound| match *bound {
            Stated::Ulps(ulps) => Tolerance {
                ulps: own.ulps.max(ulps),
                ..own
            },
            Stated::Relative(share) => Tolerance {
                relative: own.relative.max(share),
                ..own
            },
            Stated::Absolute(size) => Tolerance {
                absolute: own.absolute.max(size),
                ..own
            },
            Stated::OneStep
            | Stated::ZeroSigns
            | Stated::NanOrder
            | Stated::RangeEnds
            | Stated::Roundings => own,
        })
    }
}

/// The first difference between two lists of results.
pub fn compare(expected: &[Value], actual: &[Value], tolerance: &Tolerance) -> Option<Difference> {
    (0..expected.len().max(actual.len())).find_map(|result| {
        let difference = match (expected.get(result), actual.get(result)) {
            (Some(Value::Tensor(a)), Some(Value::Tensor(b))) => first_difference(a, b, tolerance)?,
            (Some(Value::Tuple(a)), Some(Value::Tuple(b)))
            | (Some(Value::List(a)), Some(Value::List(b))) => compare(a, b, tolerance)?,
            (Some(Value::Token), Some(Value::Token)) => return None,
            (Some(Value::Handle(a)), Some(Value::Handle(b))) if a == b => return None,
            (a, b) => Difference::of_types(a, b),
        };
        Some(Difference {
            result,
            ..difference
        })
    })
}

pub(crate) fn first_difference(
    expected: &Tensor,
    actual: &Tensor,
    tolerance: &Tolerance,
) -> Option<Difference> {
    if expected.element != actual.element || expected.shape != actual.shape {
        let (a, b) = (expected.clone().into(), actual.clone().into());
        return Some(Difference::of_types(Some(&a), Some(&b)));
    }
    if expected.data == actual.data {
        return None;
    }
    let format = expected.format();
    let is_quantized = crate::level_type(expected.element.ty).is_some();
    let agree = |(a, b): (Bits, Bits)| match format {
        _ if a == b => true,
        _ if is_quantized && ulps_apart(format, a, b) <= tolerance.steps.into() => true,
        Format::Float(kind) | Format::Complex(kind) => (0..format.words())
            .all(|part| floats_agree(kind, word(a, part), word(b, part), tolerance)),
        _ => false,
    };
    let position = (expected.iter().zip(actual.iter())).position(|pair| !agree(pair))?;
    Some(Difference {
        result: 0,
        index: Some(unravel(position, &expected.shape).to_vec()),
        expected: expected.format_element(position)?,
        actual: actual.format_element(position)?,
    })
}

fn floats_agree(kind: FloatKind, a: Bits, b: Bits, tolerance: &Tolerance) -> bool {
    let (x, y) = (kind.to_f64(a as u64), kind.to_f64(b as u64));
    if x == y {
        return a == b || !tolerance.signed_zeros;
    }
    if !x.is_finite() || !y.is_finite() {
        return x.is_nan() && y.is_nan();
    }
    (x - y).abs() <= tolerance.absolute.max(tolerance.relative * x.abs())
        || ulps_apart(Format::Float(kind), a, b) <= tolerance.ulps.into()
}

/// How many values of a format lie from one element to another.
pub(crate) fn ulps_apart(format: Format, a: Bits, b: Bits) -> u128 {
    let rank = |bits| match format {
        Format::Bool => bits as i128,
        Format::Integer(integer) => integer.decode(bits),
        Format::Float(kind) | Format::Complex(kind) => ordinal(kind, bits),
    };
    let apart = |part| rank(word(a, part)).abs_diff(rank(word(b, part)));
    apart(0).max(apart(1))
}

fn word(bits: Bits, part: usize) -> Bits {
    ((bits >> (64 * part)) as u64).into()
}

impl Difference {
    fn of_types(expected: Option<&Value>, actual: Option<&Value>) -> Self {
        let spell = |value: Option<&Value>| value.map_or("nothing", |it| it.ty().spelling());
        Difference {
            result: 0,
            index: None,
            expected: spell(expected).into(),
            actual: spell(actual).into(),
        }
    }

    /// What follows the name of the thing that differs.
    pub(crate) fn detail(&self) -> String {
        let place = match &self.index {
            Some(index) if !index.is_empty() => format!(" at {index:?}"),
            _ => String::new(),
        };
        format!("{place}: got {}, expected {}", self.actual, self.expected)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "result {} differs{}", self.result, self.detail())
    }
}
