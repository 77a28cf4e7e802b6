//! What each elementwise primitive does to a float, bit for bit or as a real.

use super::elements::Meaning;
use super::{FloatOp, Format, ONE, Op, Sort, TRUE, Term, Terms, types};
use satura_ir::FloatKind;

impl Terms {
    pub(super) fn on_real_elements(
        &mut self,
        name: &'static str,
        ty: Term,
        operands: &[Term],
    ) -> Meaning {
        let (a, b) = (operands[0], operands[operands.len() - 1]);
        // All floats are one sort, so a function has one name for them all.
        let double = self.int(types::F64);
        let opaque = |this: &mut Self, name, operands: &[Term]| {
            this.unknown(Op::Opaque(name), double, operands)
        };
        let (one, negated) = (self.as_real(ONE), self.scaled(a, -1));
        let value = match name {
            "add" => self.add(a, b),
            "subtract" => self.subtract(a, b),
            "multiply" => self.multiply(a, b),
            "fma" => {
                let product = self.multiply(a, operands[1]);
                self.add(product, b)
            }
            "negate" => negated,
            "abs" => self.greatest(a, negated),
            "maximum" => self.greatest(a, b),
            "minimum" => self.least(a, b),
            "divide" | "rsqrt" => {
                let (a, b) = if name == "divide" {
                    (a, b)
                } else {
                    (one, opaque(self, "sqrt", &[a]))
                };
                let is_zero = self.is_zero(b);
                return Some((self.arithmetic(FloatOp::Divide, &[a, b]), self.not(is_zero)));
            }
            "logistic" => {
                let power = opaque(self, "exponential", &[negated]);
                let divisor = self.add(one, power);
                self.inverse(divisor)
            }
            "tanh" => {
                let doubled = self.scaled(a, 2);
                let share = self.apply("logistic", ty, &[doubled]);
                self.weighted_sum(&[2, -1], &[share], Sort::Real)
            }
            "sqrt" | "exponential" => opaque(self, name, operands),
            _ => return None,
        };
        Some((value, TRUE))
    }

    pub(super) fn on_floats(
        &mut self,
        name: &str,
        kind: FloatKind,
        ty: Term,
        attributes: &[i128],
        operands: &[Term],
    ) -> Option<Term> {
        let (a, b, format) = (operands[0], operands[operands.len() - 1], Format::of(kind));
        let op = match name {
            "add" => FloatOp::Add,
            "multiply" => FloatOp::Multiply,
            "divide" => FloatOp::Divide,
            "negate" => FloatOp::Negate,
            "abs" => FloatOp::Abs,
            "sqrt" => FloatOp::Sqrt,
            "fma" => FloatOp::Fma,
            "floor" => FloatOp::Round("RTN"),
            "ceil" => FloatOp::Round("RTP"),
            "round_nearest_afz" => FloatOp::Round("RNA"),
            "round_nearest_even" => FloatOp::Round("RNE"),
            "@is_nan" => return Some(self.holds(FloatOp::IsNan, operands)),
            "@is_zero" => return Some(self.holds(FloatOp::IsZero, operands)),
            "@is_subnormal" => return Some(self.holds(FloatOp::IsSubnormal, operands)),
            "is_inf" => return Some(self.holds(FloatOp::IsInfinite, operands)),
            "real" => return Some(a),
            // All that is known of it is that it has no minus.
            "exponential" => {
                let power = self.unknown(Op::Opaque("exponential"), ty, operands);
                return Some(self.arithmetic(FloatOp::Abs, &[power]));
            }
            "power" => return (self.as_float(b)? == 1.0).then_some(a),
            "subtract" => {
                let negated = self.arithmetic(FloatOp::Negate, &[b]);
                return Some(self.arithmetic(FloatOp::Add, &[a, negated]));
            }
            "is_finite" | "@is_finite" => {
                let extremes =
                    [FloatOp::IsNan, FloatOp::IsInfinite].map(|op| self.holds(op, operands));
                let is_extreme = self.any(extremes);
                return Some(self.not(is_extreme));
            }
            "maximum" | "minimum" => {
                let (low, high) = if name == "maximum" { (b, a) } else { (a, b) };
                let reasons = [
                    self.is_before(low, high, true),
                    self.holds(FloatOp::IsNan, &[a]),
                ];
                let is_first = self.any(reasons);
                return Some(self.ite(is_first, a, b));
            }
            "sign" => {
                let [is_zero, is_nan, is_negative] =
                    [FloatOp::IsZero, FloatOp::IsNan, FloatOp::IsNegative]
                        .map(|op| self.holds(op, operands));
                let [minus_one, one] = [-1.0, 1.0].map(|value| self.float(value, format));
                let (is_kept, unit) = (
                    self.or(is_zero, is_nan),
                    self.ite(is_negative, minus_one, one),
                );
                return Some(self.ite(is_kept, a, unit));
            }
            // The spec defines it as three ops, and these two types compute it so.
            "logistic" if kind.bits() >= 32 => {
                let (one, negated) = (
                    self.float(1.0, format),
                    self.arithmetic(FloatOp::Negate, &[a]),
                );
                let power = self.apply("exponential", ty, &[negated]);
                let divisor = self.arithmetic(FloatOp::Add, &[one, power]);
                return Some(self.arithmetic(FloatOp::Divide, &[one, divisor]));
            }
            "reduce_precision" => {
                return self.reduce_precision(a, format, attributes[0], attributes[1]);
            }
            _ => return None,
        };
        Some(self.arithmetic(op, operands))
    }

    fn reduce_precision(
        &mut self,
        a: Term,
        format: Format,
        exponent: i128,
        mantissa: i128,
    ) -> Option<Term> {
        let precision = (mantissa + 1).min(format.precision.into()) as u32;
        if mantissa < 1 || exponent < 2 {
            return None;
        }
        let short = self.float_op(
            FloatOp::Convert,
            &[a],
            Sort::Float(Format {
                precision,
                ..format
            }),
        );
        let mut value = self.float_op(FloatOp::Convert, &[short], Sort::Float(format));
        if exponent < format.exponent.into() {
            let bias = (1 << (exponent - 1)) - 1;
            let [past, least, infinity, zero] =
                [2f64.powi(bias + 1), 2f64.powi(1 - bias), f64::INFINITY, 0.0]
                    .map(|one| self.float(one, format));
            let size = self.arithmetic(FloatOp::Abs, &[value]);
            let [is_inside, is_tiny] =
                [past, least].map(|end| self.holds(FloatOp::Less, &[size, end]));
            let (kept, is_nan) = (
                self.ite(is_tiny, zero, size),
                self.holds(FloatOp::IsNan, &[a]),
            );
            let is_kept = self.or(is_inside, is_nan);
            let size = self.ite(is_kept, kept, infinity);
            let (is_negative, negated) = (
                self.holds(FloatOp::IsNegative, &[a]),
                self.arithmetic(FloatOp::Negate, &[size]),
            );
            value = self.ite(is_negative, negated, size);
        }
        Some(value)
    }
}
