//! Functions of floats, computed in `f64` and rounded once.
//!
//! An `f64` has more than twice the digits of any narrower format, so this rounds arithmetic and
//! square roots exactly as that format's own operations would.

use satura_ir::FloatKind;

use super::{Binary, Unary, special};
use crate::element::Bits;

pub(super) fn unary(function: Unary, kind: FloatKind, bits: Bits) -> Option<Bits> {
    let x = kind.to_f64(bits as u64);
    let result = match function {
        Unary::IsFinite => return Some(x.is_finite().into()),
        Unary::IsInfinite => return Some(x.is_infinite().into()),
        Unary::IsNegativeInfinity => return Some((x == f64::NEG_INFINITY).into()),
        Unary::IsPositiveInfinity => return Some((x == f64::INFINITY).into()),
        Unary::Real | Unary::Conjugate => return Some(bits),
        Unary::Abs => x.abs(),
        Unary::Acos => libm::acos(x),
        Unary::Acosh if x < 1.0 => f64::NAN,
        Unary::Acosh => libm::acosh(x),
        Unary::Asin => libm::asin(x),
        Unary::Asinh => libm::asinh(x),
        Unary::Atan => libm::atan(x),
        Unary::Atanh => libm::atanh(x),
        Unary::BesselI1e => special::bessel_i1e(x),
        Unary::Cbrt => libm::cbrt(x),
        Unary::Ceil => x.ceil(),
        Unary::Cosh => libm::cosh(x),
        Unary::Cosine => libm::cos(x),
        Unary::Digamma => special::digamma(x),
        Unary::Erf => libm::erf(x),
        Unary::ErfInverse => special::erf_inverse(x),
        Unary::Erfc => libm::erfc(x),
        Unary::Exp2 => libm::exp2(x),
        Unary::Exponential => libm::exp(x),
        Unary::ExponentialMinusOne => libm::expm1(x),
        Unary::Floor => x.floor(),
        Unary::Imaginary => 0.0,
        Unary::Lgamma => libm::lgamma(x),
        Unary::Log => libm::log(x),
        Unary::Log2 => libm::log2(x),
        Unary::LogPlusOne => libm::log1p(x),
        // The spec defines it as three ops. A narrower type computes them in a wider one, as back ends do.
        Unary::Logistic if kind == FloatKind::F32 => (1.0 / (1.0 + libm::exp(-x) as f32)).into(),
        Unary::Logistic => 1.0 / (1.0 + libm::exp(-x)),
        Unary::Negate => -x,
        Unary::RoundAwayFromZero => x.round(),
        Unary::RoundToEven => x.round_ties_even(),
        Unary::Rsqrt => 1.0 / x.sqrt(),
        Unary::Sign if x == 0.0 => x,
        Unary::Sign => x.signum(),
        Unary::Sine => libm::sin(x),
        Unary::Sinh => libm::sinh(x),
        Unary::Sqrt => x.sqrt(),
        Unary::Square => x * x,
        Unary::Tan => libm::tan(x),
        Unary::Tanh => libm::tanh(x),
        _ => return None,
    };
    Some(kind.from_f64(result).into())
}

#[inline]
pub(super) fn binary(function: Binary, kind: FloatKind, a: Bits, b: Bits) -> Option<Bits> {
    let (x, y) = (kind.to_f64(a as u64), kind.to_f64(b as u64));
    let result = match function {
        Binary::Complex => return Some(a | (b << 64)),
        Binary::NextAfter => return Some(next_after(kind, a, b)),
        Binary::Add => x + y,
        Binary::Subtract => x - y,
        Binary::Multiply => x * y,
        Binary::Divide => x / y,
        Binary::Remainder => libm::fmod(x, y),
        Binary::Maximum => maximum(x, y),
        Binary::Minimum => minimum(x, y),
        Binary::Power => libm::pow(x, y),
        Binary::Atan2 => libm::atan2(x, y),
        Binary::Polygamma => special::polygamma(x, y),
        Binary::Zeta => special::zeta(x, y),
        _ => return None,
    };
    Some(kind.from_f64(result).into())
}

/// IEEE 754's `maximum`: NaN wins, and +0.0 is above -0.0.
#[inline]
pub(crate) fn maximum(x: f64, y: f64) -> f64 {
    let is_first = x > y || x.is_nan() || (x == y && x.is_sign_positive());
    if is_first { x } else { y }
}

#[inline]
pub(crate) fn minimum(x: f64, y: f64) -> f64 {
    -maximum(-x, -y)
}

fn sign_bit(kind: FloatKind) -> Bits {
    match kind {
        FloatKind::F8E8M0FNU => 0,
        _ => 1 << (kind.bits() - 1),
    }
}

/// Counts the floats from zero to this one, so that neighbours differ by one.
pub(crate) fn ordinal(kind: FloatKind, bits: Bits) -> i128 {
    let magnitude = (bits & !sign_bit(kind)) as i128;
    match bits & sign_bit(kind) {
        0 => magnitude,
        _ => -magnitude,
    }
}

/// Sorts as -NaN, -inf, ..., -0.0, +0.0, ..., +inf, +NaN.
pub(super) fn total_key(kind: FloatKind, bits: Bits) -> i128 {
    if bits == sign_bit(kind) && kind.to_f64(bits as u64).is_nan() {
        return i128::MIN;
    }
    ordinal(kind, bits) - i128::from(bits & sign_bit(kind) != 0)
}

fn next_after(kind: FloatKind, from: Bits, toward: Bits) -> Bits {
    let (x, y) = (kind.to_f64(from as u64), kind.to_f64(toward as u64));
    if x.is_nan() || y.is_nan() {
        return kind.from_f64(f64::NAN).into();
    }
    if x == y {
        return toward;
    }
    match ordinal(kind, from) + if x < y { 1 } else { -1 } {
        0 => kind.from_f64(0.0f64.copysign(x)).into(),
        next if next < 0 => sign_bit(kind) | next.unsigned_abs(),
        next => next.unsigned_abs(),
    }
}

pub(super) fn reduce_precision(kind: FloatKind, bits: Bits, exponent: u32, mantissa: u32) -> Bits {
    let mut x = kind.to_f64(bits as u64);
    if !x.is_finite() {
        return bits;
    }
    // A carry out of the mantissa needs an infinity to run into.
    let wide = if kind.has_infinity() {
        kind
    } else {
        FloatKind::F64
    };
    if let dropped @ 1.. = (wide.precision() - 1).saturating_sub(mantissa) {
        let word = wide.from_f64(x);
        let half = (1 << (dropped - 1)) - 1 + ((word >> dropped) & 1);
        x = wide.to_f64((word + half) >> dropped << dropped);
    }
    if exponent < kind.bits() - kind.precision() {
        let bias = (1 << exponent.saturating_sub(1)) - 1;
        if x.abs() >= libm::ldexp(1.0, bias + 1) {
            x = f64::INFINITY.copysign(x);
        } else if x.abs() < libm::ldexp(1.0, 1 - bias) {
            x = 0.0f64.copysign(x);
        }
    }
    kind.from_f64(x).into()
}
