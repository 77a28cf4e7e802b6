//! Complex numbers in `f64`, and their functions on the principal branch.

use std::f64::consts::{FRAC_PI_2, LN_2};
use std::ops::{Add, Div, Mul, Neg, Sub};

use libm::{asinh, atan2, cos, cosh, exp, expm1, hypot, log, log1p, sin, sinh};
use satura_ir::FloatKind;

use super::{Binary, Unary};
use crate::element::{Bits, Format};

/// Orders by the real part, then the imaginary one.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) struct Complex {
    pub re: f64,
    pub im: f64,
}

const ONE: Complex = Complex::new(1.0, 0.0);

pub(super) fn unary(function: Unary, z: Complex) -> Option<Complex> {
    Some(match function {
        Unary::Abs => z.abs().into(),
        Unary::Acos => z.acos(),
        Unary::Acosh => {
            let angle = z.acos();
            Complex::new(angle.im.abs(), angle.re.copysign(z.im))
        }
        Unary::Asin => z.asin(),
        Unary::AsinAcosKernel => z.asin_acos_kernel(),
        Unary::Asinh => z.times_i().asin().over_i(),
        Unary::Atan => z.times_i().atanh().over_i(),
        Unary::Atanh => z.atanh(),
        Unary::Cbrt => Complex::polar(libm::cbrt(z.abs()), z.angle() / 3.0),
        Unary::Conjugate => z.conjugate(),
        Unary::Cosh => z.cosh(),
        Unary::Cosine => z.times_i().cosh(),
        Unary::Exp2 => Complex::new(z.re * LN_2, z.im * LN_2).exp(),
        Unary::Exponential => z.exp(),
        Unary::ExponentialMinusOne => {
            let half = sin(z.im / 2.0);
            Complex::new(expm1(z.re) * cos(z.im) - 2.0 * half * half, z.exp().im)
        }
        Unary::Imaginary => z.im.into(),
        Unary::Log => z.log(),
        Unary::Log2 => Complex::new(z.log().re / LN_2, z.log().im / LN_2),
        Unary::LogPlusOne => z.log_plus_one(),
        Unary::Logistic => ONE / (ONE + (-z).exp()),
        Unary::Negate => -z,
        Unary::Real => z.re.into(),
        Unary::Rsqrt => ONE / z.sqrt(),
        Unary::Sign if z.re.is_nan() || z.im.is_nan() => Complex::new(f64::NAN, f64::NAN),
        Unary::Sign if z == Complex::default() => Complex::default(),
        Unary::Sign => Complex::new(z.re / z.abs(), z.im / z.abs()),
        Unary::Sine => z.times_i().sinh().over_i(),
        Unary::Sinh => z.sinh(),
        Unary::Sqrt => z.sqrt(),
        Unary::Square => Complex::new((z.re - z.im) * (z.re + z.im), 2.0 * z.re * z.im),
        Unary::Tan => z.times_i().tanh().over_i(),
        Unary::Tanh => z.tanh(),
        _ => return None,
    })
}

pub(super) fn binary(function: Binary, kind: FloatKind, a: Complex, b: Complex) -> Option<Complex> {
    Some(match function {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => {
            // Each real product is rounded, as it is once lowered to real arithmetic.
            let product = |x: f64, y: f64| kind.to_f64(kind.from_f64(x * y));
            Complex::new(
                product(a.re, b.re) - product(a.im, b.im),
                product(a.re, b.im) + product(a.im, b.re),
            )
        }
        Binary::Divide => a / b,
        Binary::Maximum if a > b => a,
        Binary::Minimum if a < b => a,
        Binary::Maximum | Binary::Minimum => b,
        Binary::Power if b == Complex::default() || a == ONE => ONE,
        Binary::Power if a == Complex::default() && b.re > 0.0 => Complex::default(),
        Binary::Power => {
            let (length, angle) = (a.abs(), a.angle());
            let turn = b.re * angle + scaled(log(length), b.im);
            Complex::polar(libm::pow(length, b.re) * exp(-b.im * angle), turn)
        }
        Binary::Atan2 => ((b + a.times_i()) / (b * b + a * a).sqrt()).log().over_i(),
        _ => return None,
    })
}

/// A product in which a zero `factor` wins over an infinite `length`.
fn scaled(length: f64, factor: f64) -> f64 {
    match factor == 0.0 && !length.is_finite() {
        true => factor,
        false => length * factor,
    }
}

impl Complex {
    pub const fn new(re: f64, im: f64) -> Self {
        Complex { re, im }
    }

    pub fn polar(length: f64, angle: f64) -> Self {
        match length == 0.0 && !angle.is_finite() {
            true => Complex::default(),
            false => Complex::new(length * cos(angle), scaled(length, sin(angle))),
        }
    }

    pub fn conjugate(self) -> Self {
        Complex::new(self.re, -self.im)
    }

    fn abs(self) -> f64 {
        hypot(self.re, self.im)
    }

    fn angle(self) -> f64 {
        atan2(self.im, self.re)
    }

    fn times_i(self) -> Self {
        Complex::new(-self.im, self.re)
    }

    fn over_i(self) -> Self {
        Complex::new(self.im, -self.re)
    }

    fn exp(self) -> Self {
        Complex::polar(exp(self.re), self.im)
    }

    fn log(self) -> Self {
        let (x, y) = (self.re.abs(), self.im.abs());
        let (large, small) = (x.max(y), x.min(y));
        // Near the unit circle the length's own rounding would be most of its logarithm.
        let re = match (0.7..1.4).contains(&self.abs()) {
            true => log1p((large - 1.0) * (large + 1.0) + small * small) / 2.0,
            false => log(self.abs()),
        };
        Complex::new(re, self.angle())
    }

    fn log_plus_one(self) -> Self {
        let Complex { re, im } = self;
        match self.abs() < 0.5 {
            true => Complex::new(log1p(re * (2.0 + re) + im * im) / 2.0, atan2(im, 1.0 + re)),
            false => Complex::new(1.0 + re, im).log(),
        }
    }

    fn sqrt(self) -> Self {
        let Complex { re, im } = self;
        if im.is_infinite() {
            return Complex::new(f64::INFINITY, im);
        }
        if re == 0.0 && im == 0.0 {
            return Complex::new(0.0, im);
        }
        let large = match self.abs() > 1.0 {
            true => (re.abs() / 2.0 + hypot(re / 2.0, im / 2.0)).sqrt(),
            false => (2.0 * (re.abs() + self.abs())).sqrt() / 2.0,
        };
        let small = im.abs() / (2.0 * large);
        match re >= 0.0 {
            true => Complex::new(large, small.copysign(im)),
            false => Complex::new(small, large.copysign(im)),
        }
    }

    fn sinh(self) -> Self {
        let Complex { re, im } = self;
        Complex::new(sinh(re) * cos(im), scaled(cosh(re), sin(im)))
    }

    fn cosh(self) -> Self {
        let Complex { re, im } = self;
        Complex::new(cosh(re) * cos(im), scaled(sinh(re), sin(im)))
    }

    fn tanh(self) -> Self {
        let Complex { re, im } = self;
        if re.abs() > 40.0 {
            let tail = 4.0 * sin(im) * cos(im) * exp(-2.0 * re.abs());
            return Complex::new(re.signum(), if im.is_finite() { tail } else { 0.0 });
        }
        let divisor = sinh(re) * sinh(re) + cos(im) * cos(im);
        Complex::new(sinh(re) * cosh(re) / divisor, sin(im) * cos(im) / divisor)
    }

    /// What `asin` and `acos` share: the side adjacent to their angle, and their imaginary size.
    fn asin_acos_kernel(self) -> Self {
        let below = Complex::new(1.0 - self.re, -self.im).sqrt();
        let above = Complex::new(1.0 + self.re, self.im).sqrt();
        let height = asinh((below.conjugate() * above).im);
        Complex::new((below * above).re, height.abs())
    }

    fn asin(self) -> Self {
        let kernel = self.asin_acos_kernel();
        Complex::new(atan2(self.re, kernel.re), kernel.im.copysign(self.im))
    }

    fn acos(self) -> Self {
        let kernel = self.asin_acos_kernel();
        Complex::new(atan2(kernel.re, self.re), kernel.im.copysign(-self.im))
    }

    fn atanh(self) -> Self {
        let (x, y) = (self.re.abs(), self.im);
        if self.abs() > 1e150 {
            return Complex::new((ONE / self).re, FRAC_PI_2.copysign(y));
        }
        let re = log1p(4.0 * x / ((1.0 - x) * (1.0 - x) + y * y)) / 4.0;
        let im = atan2(2.0 * y, (1.0 - x) * (1.0 + x) - y * y) / 2.0;
        Complex::new(re.copysign(self.re), im)
    }
}

impl From<f64> for Complex {
    fn from(re: f64) -> Self {
        Complex::new(re, 0.0)
    }
}

impl Neg for Complex {
    type Output = Self;

    fn neg(self) -> Self {
        Complex::new(-self.re, -self.im)
    }
}

impl Add for Complex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Complex::new(self.re + other.re, self.im + other.im)
    }
}

impl Sub for Complex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Complex::new(self.re - other.re, self.im - other.im)
    }
}

impl Mul for Complex {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Complex::new(
            self.re * other.re - self.im * other.im,
            self.re * other.im + self.im * other.re,
        )
    }
}

impl Div for Complex {
    type Output = Self;

    /// Smith's method, which never squares the divisor.
    fn div(self, other: Self) -> Self {
        let Complex { re, im } = self;
        if other.im == 0.0 {
            return Complex::new(re / other.re, im / other.re);
        }
        if other.re.abs() < other.im.abs() {
            return self.over_i() / other.over_i();
        }
        let ratio = match other.im.is_infinite() && other.re.is_infinite() {
            true => other.im.signum() * other.re.signum(),
            false => other.im / other.re,
        };
        let divisor = other.re + other.im * ratio;
        Complex::new((re + im * ratio) / divisor, (im - re * ratio) / divisor)
    }
}

impl Format {
    pub fn complex(self, bits: Bits) -> Complex {
        match self {
            Format::Complex(_) => Complex::new(self.real(bits), self.real(bits >> 64)),
            _ => self.real(bits).into(),
        }
    }

    /// The element nearest to `value`. A real format drops the imaginary part.
    pub fn round_complex(self, value: Complex) -> Bits {
        match self {
            Format::Complex(_) => self.round(value.re) | (self.round(value.im) << 64),
            _ => self.round(value.re),
        }
    }
}
