//! IEEE floats. Signs are pulled out of sums and products, which the solver would take minutes to see through.
//!
//! The rule language's own floats are here too. One that comes from an integer or from a real stays that.

use satura_ir::FloatKind;

use super::{FALSE, Op, Sort, Term, Terms, Width, ZERO};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    pub exponent: u32,
    pub precision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Negate,
    Abs,
    Add,
    Multiply,
    Divide,
    Sqrt,
    Fma,
    /// To a whole number, in the mode that SMT-LIB names so.
    Round(&'static str),
    Convert,
    FromInteger,
    /// An integer that an `f64` holds without rounding.
    Exact,
    ToInteger(Width),
    FromBits,
    /// Unsigned. It says nothing of a NaN.
    ToBits(u32),
    /// Counts the floats from zero to this one.
    Ordinal,
    Less,
    Equal,
    IsNan,
    IsInfinite,
    IsZero,
    IsNegative,
    IsSubnormal,
}

impl Format {
    pub const DOUBLE: Format = Format {
        exponent: 11,
        precision: 53,
    };

    pub fn of(kind: FloatKind) -> Format {
        Format {
            exponent: kind.bits() - kind.precision(),
            precision: kind.precision(),
        }
    }

    pub fn kind(self) -> Option<FloatKind> {
        use FloatKind::*;
        [BF16, F16, F32, F64]
            .into_iter()
            .find(|&kind| Format::of(kind) == self)
    }

    pub fn holds(self, other: Format) -> bool {
        self.exponent >= other.exponent && self.precision >= other.precision
    }

    fn round(self, value: f64) -> Option<f64> {
        self.kind().map(|kind| kind.to_f64(kind.from_f64(value)))
    }
}

/// Below this, sums and products of two whole numbers do not round in an `f64`.
const EXACT_LIMIT: i128 = 1 << 53;

impl Terms {
    /// `value` must be one of the format.
    pub fn float(&mut self, value: f64, format: Format) -> Term {
        let value = if value.is_nan() { f64::NAN } else { value };
        self.node(Op::Float(value.to_bits()), &[], Sort::Float(format))
    }

    pub fn as_float(&self, term: Term) -> Option<f64> {
        match (self.op(term), self.sort(term)) {
            (&Op::Float(bits), _) => Some(f64::from_bits(bits)),
            (&Op::Number(value), Sort::Real) => {
                Some(value as f64).filter(|&float| float as i128 == value)
            }
            _ => None,
        }
    }

    /// A float of the rule language as a real. An infinity or a NaN is none.
    pub fn real(&mut self, term: Term) -> Option<Term> {
        match (
            self.as_float(term),
            self.inside(&Op::Fp(FloatOp::Exact), term),
        ) {
            _ if self.sort(term) == Sort::Real => Some(term),
            (Some(value), _) if value.fract() == 0.0 && value.abs() < 1e9 => {
                Some(self.node(Op::Number(value as i128), &[], Sort::Real))
            }
            (Some(value), _) if value.is_finite() => {
                Some(self.node(Op::Float(value.to_bits()), &[], Sort::Real))
            }
            (_, whole) => whole.map(|whole| self.as_real(whole)),
        }
    }

    /// The integer that a float is known to be. A zero among them has no sign.
    pub fn whole(&mut self, term: Term) -> Option<Term> {
        match self.as_float(term) {
            Some(value) => {
                (value.fract() == 0.0 && value.abs() < 1e30).then(|| self.int(value as i128))
            }
            None => match self.inside(&Op::Fp(FloatOp::Negate), term) {
                Some(inner) => self.whole(inner).map(|whole| self.scaled(whole, -1)),
                None => self.inside(&Op::Fp(FloatOp::Exact), term),
            },
        }
    }

    /// An op whose result has the sort of its first argument.
    pub fn arithmetic(&mut self, op: FloatOp, arguments: &[Term]) -> Term {
        self.float_op(op, arguments, self.sort(arguments[0]))
    }

    pub fn holds(&mut self, op: FloatOp, arguments: &[Term]) -> Term {
        self.float_op(op, arguments, Sort::Bool)
    }

    pub fn float_op(&mut self, op: FloatOp, arguments: &[Term], sort: Sort) -> Term {
        let folded = match arguments.iter().any(|&one| self.sort(one) == Sort::Real) {
            true => self.on_reals(op, arguments),
            false => (self.on_literals(op, arguments, sort))
                .or_else(|| self.on_integers(op, arguments))
                .or_else(|| self.normal_form(op, arguments, sort)),
        };
        folded.unwrap_or_else(|| self.node(Op::Fp(op), arguments, sort))
    }

    fn on_reals(&mut self, op: FloatOp, arguments: &[Term]) -> Option<Term> {
        // A real is below an infinity, and neither below nor equal to a NaN.
        let ends = Vec::from_iter(
            arguments
                .iter()
                .map(|&one| self.as_float(one).filter(|value| !value.is_finite())),
        );
        match (op, &ends[..]) {
            (FloatOp::Equal, [Some(_), _] | [_, Some(_)]) => return Some(FALSE),
            (FloatOp::Less, [Some(end), _]) => return Some(self.truth(*end < 0.0)),
            (FloatOp::Less, [_, Some(end)]) => return Some(self.truth(*end > 0.0)),
            _ => {}
        }
        let reals: Vec<_> = arguments
            .iter()
            .map(|&one| self.real(one))
            .collect::<Option<_>>()?;
        let (a, b) = (reals[0], reals[reals.len() - 1]);
        Some(match op {
            FloatOp::Negate => self.scaled(a, -1),
            FloatOp::Add => self.add(a, b),
            FloatOp::Multiply => self.multiply(a, b),
            FloatOp::Divide => {
                let inverse = self.inverse(b);
                self.multiply(a, inverse)
            }
            FloatOp::Less => self.less(a, b),
            FloatOp::Equal => self.same(a, b),
            FloatOp::IsZero => self.is_zero(a),
            FloatOp::IsNan | FloatOp::IsInfinite | FloatOp::IsSubnormal => FALSE,
            _ => return None,
        })
    }

    fn on_literals(&mut self, op: FloatOp, arguments: &[Term], sort: Sort) -> Option<Term> {
        if let (FloatOp::Exact | FloatOp::FromInteger, Sort::Float(format)) = (op, sort) {
            let whole = self
                .as_number(arguments[0])
                .filter(|&whole| whole as f64 as i128 == whole)?;
            return Some(self.float(format.round(whole as f64)?, format));
        }
        let values: Vec<_> = arguments
            .iter()
            .map(|&one| self.as_float(one))
            .collect::<Option<_>>()?;
        let (a, b) = (values[0], values[values.len() - 1]);
        let value = match op {
            FloatOp::Negate => -a,
            FloatOp::Abs => a.abs(),
            FloatOp::Add => a + b,
            FloatOp::Multiply => a * b,
            FloatOp::Divide => a / b,
            FloatOp::Sqrt => a.sqrt(),
            FloatOp::Convert => a,
            FloatOp::Less => return Some(self.truth(a < b)),
            FloatOp::Equal => return Some(self.truth(a == b)),
            FloatOp::IsNan => return Some(self.truth(a.is_nan())),
            FloatOp::IsInfinite => return Some(self.truth(a.is_infinite())),
            FloatOp::IsZero => return Some(self.truth(a == 0.0)),
            FloatOp::IsNegative => return Some(self.truth(a.is_sign_negative() && !a.is_nan())),
            _ => return None,
        };
        let Sort::Float(format) = sort else {
            return None;
        };
        Some(self.float(format.round(value)?, format))
    }

    /// An op with an [exact](FloatOp::Exact) argument.
    fn on_integers(&mut self, op: FloatOp, arguments: &[Term]) -> Option<Term> {
        arguments
            .iter()
            .find(|&&one| *self.op(one) == Op::Fp(FloatOp::Exact))?;
        let (a, b) = (arguments[0], arguments[arguments.len() - 1]);
        let rounded = |this: &mut Self, term, round: fn(f64) -> f64| match this.as_float(term) {
            Some(value) if !value.is_nan() => {
                Some(this.int(round(value).clamp(-1e30, 1e30) as i128))
            }
            _ => this.whole(term),
        };
        Some(match op {
            FloatOp::IsNan | FloatOp::IsInfinite => FALSE,
            FloatOp::Less => {
                let (a, b) = (rounded(self, a, f64::floor)?, rounded(self, b, f64::ceil)?);
                self.less(a, b)
            }
            FloatOp::Equal | FloatOp::IsZero => {
                let b = if op == FloatOp::IsZero {
                    Some(ZERO)
                } else {
                    self.whole(b)
                };
                match self.whole(a).zip(b) {
                    Some((a, b)) => self.same(a, b),
                    None if arguments.iter().any(|&one| self.is_literal(one)) => FALSE,
                    None => return None,
                }
            }
            FloatOp::IsNegative => {
                let a = self.whole(a)?;
                self.less(a, ZERO)
            }
            FloatOp::Add => {
                let (a, b) = (self.whole(a)?, self.whole(b)?);
                let sum = self.add(a, b);
                let (low, high) = self.range(sum);
                (-EXACT_LIMIT <= low && high <= EXACT_LIMIT).then(|| self.exact(sum))?
            }
            _ => return None,
        })
    }

    pub fn exact(&mut self, whole: Term) -> Term {
        self.float_op(FloatOp::Exact, &[whole], Sort::Float(Format::DOUBLE))
    }

    /// The float without a minus in front, and whether it had one.
    fn unsigned(&mut self, term: Term) -> (Term, bool) {
        match self.as_float(term) {
            Some(value) if value.is_sign_negative() => {
                (self.arithmetic(FloatOp::Negate, &[term]), true)
            }
            _ => self
                .inside(&Op::Fp(FloatOp::Negate), term)
                .map_or((term, false), |inner| (inner, true)),
        }
    }

    fn signed(&mut self, term: Term, is_negated: bool) -> Term {
        if is_negated {
            self.arithmetic(FloatOp::Negate, &[term])
        } else {
            term
        }
    }

    /// What a conversion that cannot round was made from.
    fn narrow(&self, term: Term) -> Option<Term> {
        let inner = self.inside(&Op::Fp(FloatOp::Convert), term)?;
        matches!((self.sort(term), self.sort(inner)), (Sort::Float(wide), Sort::Float(own)) if wide.holds(own)).then_some(inner)
    }

    fn normal_form(&mut self, op: FloatOp, arguments: &[Term], sort: Sort) -> Option<Term> {
        let (first, last) = (arguments[0], arguments[arguments.len() - 1]);
        let Sort::Float(format) = self.sort(first) else {
            return None;
        };
        if self.sort(last) != self.sort(first) {
            return None;
        }
        let ((a, is_negated), (b, is_negated_too)) = (self.unsigned(first), self.unsigned(last));
        // A number whose type is open may yet turn out to be an integer or a real.
        let is_open = [a, b].iter().any(
            |&one| matches!(self.op(one), Op::Elementwise(function) if function.name == "@number"),
        );
        Some(match op {
            FloatOp::Add if is_open => return None,
            FloatOp::Convert
                if *self.op(first) == Op::Ite && self.is_literal(self.arguments(first)[1]) =>
            {
                let [condition, literal, other] = [0, 1, 2].map(|at| self.arguments(first)[at]);
                let [literal, other] = [literal, other].map(|one| self.float_op(op, &[one], sort));
                self.ite(condition, literal, other)
            }
            FloatOp::Negate if is_negated => a,
            FloatOp::Abs if is_negated => self.arithmetic(op, &[a]),
            FloatOp::Convert if sort == self.sort(first) => first,
            FloatOp::Convert if is_negated => {
                let converted = self.float_op(op, &[a], sort);
                self.signed(converted, true)
            }
            FloatOp::Convert => self.float_op(op, &[self.narrow(a)?], sort),
            FloatOp::IsNan | FloatOp::IsInfinite | FloatOp::IsZero if is_negated => {
                self.holds(op, &[a])
            }
            FloatOp::IsNan | FloatOp::IsInfinite | FloatOp::IsZero | FloatOp::IsNegative => {
                self.holds(op, &[self.narrow(first)?])
            }
            FloatOp::Multiply | FloatOp::Divide => {
                let is_product = op == FloatOp::Multiply;
                let magnitude = match (self.as_float(a), self.as_float(b)) {
                    (_, Some(1.0)) => a,
                    (Some(1.0), _) if is_product => b,
                    _ if is_product => self.node(Op::Fp(op), &[a.min(b), a.max(b)], sort),
                    _ => self.node(Op::Fp(op), &[a, b], sort),
                };
                self.signed(magnitude, is_negated != is_negated_too)
            }
            FloatOp::Add => {
                let mut sides = [(a, is_negated, first), (b, is_negated_too, last)];
                sides.sort_unstable();
                self.sum(sides.map(|side| side.2), sides[0].1, format)
            }
            FloatOp::Less | FloatOp::Equal => return self.comparison(op, first, last),
            _ => return None,
        })
    }

    /// `-a - b` is `-(a + b)`, unless it is zero.
    fn sum(&mut self, [a, b]: [Term; 2], starts_with_minus: bool, format: Format) -> Term {
        let [zero, minus_zero] = [0.0, -0.0].map(|value| self.float(value, format));
        for (own, other) in [(a, b), (b, a)] {
            let is_lifted = *self.op(own) == Op::Ite && self.arguments(own)[1] == zero && {
                let [condition, _, inner] = self.arguments(own)[..] else {
                    unreachable!("it is an ite")
                };
                condition == self.holds(FloatOp::IsZero, &[inner])
            };
            if other == minus_zero || other == zero && is_lifted {
                return own;
            } else if other == zero {
                let is_zero = self.holds(FloatOp::IsZero, &[own]);
                return self.ite(is_zero, zero, own);
            }
        }
        if !starts_with_minus {
            return self.node(Op::Fp(FloatOp::Add), &[a, b], Sort::Float(format));
        }
        let opposites = [a, b].map(|one| self.signed(one, true));
        let opposite = self.arithmetic(FloatOp::Add, &opposites);
        let both = [a, b].map(|one| self.same(one, minus_zero));
        let keeps_minus = self.all(both);
        let (is_zero, zero) = (
            self.holds(FloatOp::IsZero, &[opposite]),
            self.ite(keeps_minus, minus_zero, zero),
        );
        let negated = self.signed(opposite, true);
        self.ite(is_zero, zero, negated)
    }

    fn comparison(&mut self, op: FloatOp, a: Term, b: Term) -> Option<Term> {
        if op == FloatOp::Equal {
            for (own, other) in [(a, b), (b, a)] {
                match self.as_float(other) {
                    Some(0.0) => return Some(self.holds(FloatOp::IsZero, &[own])),
                    Some(value) if value.is_nan() => return Some(FALSE),
                    Some(_) => return Some(self.same(own, other)),
                    None if a == b => {
                        let is_nan = self.holds(FloatOp::IsNan, &[a]);
                        return Some(self.not(is_nan));
                    }
                    None => {}
                }
            }
        }
        // Rules find the sign of a zero by `1.0 / $n < 0`. No reciprocal of a finite `f64` is zero.
        if let (Op::Fp(FloatOp::Divide), Some(0.0)) = (self.op(a), self.as_float(b))
            && let [one, divisor] = self.arguments(a)[..]
            && self.as_float(one) == Some(1.0)
            && self.sort(a) == Sort::Float(Format::DOUBLE)
        {
            let is_infinite = self.holds(FloatOp::IsInfinite, &[divisor]);
            let parts = [
                self.holds(FloatOp::IsNegative, &[divisor]),
                self.not(is_infinite),
            ];
            return Some(self.all(parts));
        }
        None
    }

    /// Whether a float is a literal, asked of the integer or the narrower float that it came from, so as to fix that.
    pub(super) fn same_floats(&mut self, own: Term, literal: Term) -> Option<Term> {
        let value = self
            .as_float(literal)
            .filter(|_| self.sort(literal) != Sort::Real)?;
        if self.sort(own) == Sort::Real || *self.op(own) == Op::Fp(FloatOp::Exact) {
            let is_minus_zero =
                value == 0.0 && value.is_sign_negative() && self.sort(own) != Sort::Real;
            return Some(if is_minus_zero {
                FALSE
            } else {
                self.holds(FloatOp::Equal, &[own, literal])
            });
        }
        let inner = self.narrow(own)?;
        let Sort::Float(format) = self.sort(inner) else {
            return None;
        };
        let rounded = format.round(value)?;
        let narrow = self.float(rounded, format);
        Some(if rounded == value || value.is_nan() {
            self.same(inner, narrow)
        } else {
            FALSE
        })
    }
}
