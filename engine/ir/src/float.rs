//! The floating-point formats, and conversion between their bits and `f64`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E3M4,
    F8E4M3,
    F8E4M3B11FNUZ,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E5M2,
    F8E5M2FNUZ,
    F8E8M0FNU,
    BF16,
    F16,
    TF32,
    F32,
    F64,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The top exponent holds the infinities and the NaNs.
    Ieee,
    NanIsAllOnes,
    NanIsNegativeZero,
    None,
}

struct Layout {
    name: &'static str,
    exponent: u32,
    mantissa: u32,
    bias: i32,
    specials: Specials,
}

impl FloatKind {
    pub const ALL: [FloatKind; 16] = [
        Self::F32,
        Self::F64,
        Self::BF16,
        Self::F16,
        Self::TF32,
        Self::F4E2M1FN,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F8E3M4,
        Self::F8E4M3,
        Self::F8E4M3B11FNUZ,
        Self::F8E4M3FN,
        Self::F8E4M3FNUZ,
        Self::F8E5M2,
        Self::F8E5M2FNUZ,
        Self::F8E8M0FNU,
    ];

    fn layout(self) -> Layout {
        use Specials::{Ieee, NanIsAllOnes, NanIsNegativeZero};
        let (name, exponent, mantissa, bias, specials) = match self {
            Self::F4E2M1FN => ("f4E2M1FN", 2, 1, 1, Specials::None),
            Self::F6E2M3FN => ("f6E2M3FN", 2, 3, 1, Specials::None),
            Self::F6E3M2FN => ("f6E3M2FN", 3, 2, 3, Specials::None),
            Self::F8E3M4 => ("f8E3M4", 3, 4, 3, Ieee),
            Self::F8E4M3 => ("f8E4M3", 4, 3, 7, Ieee),
            Self::F8E4M3B11FNUZ => ("f8E4M3B11FNUZ", 4, 3, 11, NanIsNegativeZero),
            Self::F8E4M3FN => ("f8E4M3FN", 4, 3, 7, NanIsAllOnes),
            Self::F8E4M3FNUZ => ("f8E4M3FNUZ", 4, 3, 8, NanIsNegativeZero),
            Self::F8E5M2 => ("f8E5M2", 5, 2, 15, Ieee),
            Self::F8E5M2FNUZ => ("f8E5M2FNUZ", 5, 2, 16, NanIsNegativeZero),
            Self::F8E8M0FNU => ("f8E8M0FNU", 8, 0, 127, NanIsAllOnes),
            Self::BF16 => ("bf16", 8, 7, 127, Ieee),
            Self::F16 => ("f16", 5, 10, 15, Ieee),
            Self::TF32 => ("tf32", 8, 10, 127, Ieee),
            Self::F32 => ("f32", 8, 23, 127, Ieee),
            Self::F64 => ("f64", 11, 52, 1023, Ieee),
        };
        Layout {
            name,
            exponent,
            mantissa,
            bias,
            specials,
        }
    }

    /// The type's spelling, such as `bf16`.
    pub fn name(self) -> &'static str {
        self.layout().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub fn bits(self) -> u32 {
        let layout = self.layout();
        u32::from(self != Self::F8E8M0FNU) + layout.exponent + layout.mantissa
    }

    /// The bits of the significand, with the implicit one.
    pub fn precision(self) -> u32 {
        self.layout().mantissa + 1
    }

    pub fn has_infinity(self) -> bool {
        self.layout().specials == Specials::Ieee
    }

    pub fn has_nan(self) -> bool {
        self.layout().specials != Specials::None
    }

    /// The largest finite value.
    pub fn largest(self) -> f64 {
        self.to_f64(self.layout().largest())
    }

    pub fn least_normal(self) -> f64 {
        self.to_f64(1 << (self.precision() - 1))
    }

    pub fn is_subnormal(self, number: f64) -> bool {
        number != 0.0 && number.abs() < self.least_normal()
    }

    /// The value of these bits. It is exact, since every format fits in an `f64`.
    #[inline]
    pub fn to_f64(self, bits: u64) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits),
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F8E8M0FNU if bits as u8 == u8::MAX => f64::NAN,
            Self::F8E8M0FNU => power_of_two(i32::from(bits as u8) - 127),
            _ => self.layout().decode(bits),
        }
    }

    /// The bits of the nearest value, with ties to even.
    ///
    /// What is too large becomes infinite, or NaN in a format without infinities, or the largest
    /// value in one with neither; there NaN becomes zero. `f8E8M0FNU` ignores the sign, and
    /// takes zero to its smallest value.
    #[inline]
    pub fn from_f64(self, value: f64) -> u64 {
        match self {
            Self::F64 => value.to_bits(),
            Self::F32 => (value as f32).to_bits().into(),
            Self::F8E8M0FNU => {
                let rounded = (value.abs().to_bits() + (1 << 51)) >> 52;
                rounded.saturating_sub(1023 - 127).min(255)
            }
            _ => self.layout().encode(value),
        }
    }
}

impl Layout {
    fn sign(&self) -> u64 {
        1 << (self.exponent + self.mantissa)
    }

    fn largest(&self) -> u64 {
        let all_ones = self.sign() - 1;
        match self.specials {
            Specials::Ieee => all_ones - (1 << self.mantissa),
            Specials::NanIsAllOnes => all_ones - 1,
            Specials::NanIsNegativeZero | Specials::None => all_ones,
        }
    }

    fn decode(&self, bits: u64) -> f64 {
        let (negative, magnitude) = (bits & self.sign() != 0, bits & (self.sign() - 1));
        if self.specials == Specials::NanIsNegativeZero && negative && magnitude == 0 {
            return f64::NAN;
        }
        let exponent = (magnitude >> self.mantissa) as i32;
        let fraction = magnitude & ((1 << self.mantissa) - 1);
        let value = if magnitude <= self.largest() {
            let significand = fraction | (u64::from(exponent > 0) << self.mantissa);
            significand as f64 * power_of_two(exponent.max(1) - self.bias - self.mantissa as i32)
        } else if fraction == 0 {
            f64::INFINITY
        } else {
            f64::NAN
        };
        if negative { -value } else { value }
    }

    fn encode(&self, value: f64) -> u64 {
        let sign = u64::from(value.is_sign_negative()) * self.sign();
        if value.is_nan() {
            return match self.specials {
                Specials::Ieee => sign | (self.largest() + 1) | (1 << (self.mantissa - 1)),
                Specials::NanIsAllOnes => sign | (self.sign() - 1),
                Specials::NanIsNegativeZero => self.sign(),
                Specials::None => 0,
            };
        }
        let value = value.abs().min(power_of_two(256));
        let exponent = ((value.to_bits() >> 52) as i32 - 1023).max(1 - self.bias);
        let steps = (value * power_of_two(self.mantissa as i32 - exponent)).round_ties_even();
        // The significand's leading one, or its carry, adds to the exponent field.
        let magnitude = (((exponent + self.bias - 1) as u64) << self.mantissa) + steps as u64;
        match self.specials {
            Specials::NanIsNegativeZero if magnitude == 0 => 0,
            Specials::NanIsNegativeZero if magnitude > self.largest() => self.sign(),
            Specials::None => sign | magnitude.min(self.largest()),
            _ => sign | magnitude.min(self.largest() + 1),
        }
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
