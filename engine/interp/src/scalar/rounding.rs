//! Tells whether a step of float arithmetic rounded its result.

use super::{Binary, Function, Kernel, Unary};
use crate::element::{Bits, Format};

/// The reason why a run that needs exact sums is undefined.
pub(crate) const ROUNDED_SUM: &str = "a sum or product that rounds before its last step";

impl Kernel {
    /// Whether `result`, which this kernel made of `operands`, may differ from the real result.
    pub fn has_rounded(&self, [a, b, _]: [Bits; 3], result: Bits) -> bool {
        match self.function {
            _ if !self.output.can_round() => false,
            Function::Select | Function::Clamp | Function::Unary(Unary::Abs | Unary::Negate)
                if self.input == self.output =>
            {
                false
            }
            Function::Binary(function) => has_rounded(function, self.input, a, b, result),
            _ => true,
        }
    }
}

impl Format {
    pub fn can_round(self) -> bool {
        matches!(self, Format::Float(_) | Format::Complex(_))
    }
}

/// The same for a binary function. The answer is true wherever exactness cannot be shown.
pub(crate) fn has_rounded(
    function: Binary,
    format: Format,
    a: Bits,
    b: Bits,
    result: Bits,
) -> bool {
    match (function, format) {
        (Binary::Maximum | Binary::Minimum, _) | (_, Format::Bool | Format::Integer(_)) => false,
        (Binary::Add | Binary::Subtract, Format::Complex(kind)) => [0, 64].iter().any(|shift| {
            let [a, b, result] = [a, b, result].map(|bits| Bits::from((bits >> shift) as u64));
            has_rounded(function, Format::Float(kind), a, b, result)
        }),
        (_, Format::Complex(_)) => true,
        (_, Format::Float(_)) => {
            let [a, b, result] = [a, b, result].map(|bits| format.real(bits));
            let is_exact = match function {
                Binary::Add | Binary::Subtract | Binary::Multiply
                    if !a.is_finite() || !b.is_finite() =>
                {
                    true
                }
                // Taking the larger term off a rounded sum is exact, and then misses the smaller one.
                Binary::Add => result - a == b && result - b == a,
                Binary::Subtract => result - a == -b && result + b == a,
                // The error of a product that underflows can underflow too.
                Binary::Multiply if result.abs() < 1e-290 => a == 0.0 || b == 0.0,
                Binary::Multiply => a.mul_add(b, -result) == 0.0,
                _ => false,
            };
            !is_exact
        }
    }
}
