//! What each elementwise primitive does to one element.
//!
//! While a type is open, a function stays a node of which nothing is known but its name. It gets its meaning when a
//! path fixes the type.

use super::{
    Arguments, BitOp, FALSE, FloatOp, Format, ONE, Op, Scalar, Sort, TRUE, Term, Terms, Width,
    ZERO, types,
};

/// Its arguments are the type of its result, that of its last operand, its attributes and its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    /// As StableHLO or CHLO names it. Those that start with `@` are the prover's own.
    pub name: &'static str,
    pub attributes: usize,
    /// Whether this is the condition under which the spec defines the result.
    pub is_domain: bool,
}

impl Function {
    pub const fn named(name: &'static str) -> Function {
        Function {
            name,
            attributes: 0,
            is_domain: false,
        }
    }

    pub fn commutes(self) -> bool {
        self.is_idempotent() || ["add", "multiply", "xor"].contains(&self.name)
    }

    /// Such a function is associative too, in every type.
    pub fn is_idempotent(self) -> bool {
        ["maximum", "minimum", "and", "or"].contains(&self.name)
    }

    fn is_partial(self) -> bool {
        ["divide", "remainder", "power", "convert", "rsqrt", "@class"].contains(&self.name)
            || self.name.starts_with("shift_")
    }
}

/// A result, and where it is defined.
pub type Meaning = Option<(Term, Term)>;

impl Terms {
    /// A function without attributes, from one type to the same.
    pub fn apply(&mut self, name: &'static str, ty: Term, operands: &[Term]) -> Term {
        self.elementwise(Function::named(name), &[&[ty, ty], operands].concat())
    }

    /// One of the prover's own functions, of an element or a float.
    pub fn ask(&mut self, name: &'static str, result: i128, ty: Term, operands: &[Term]) -> Term {
        let result = self.int(result);
        self.elementwise(Function::named(name), &[&[result, ty], operands].concat())
    }

    /// A float of the rule language as an element, which must be able to hold it.
    pub fn element_of(&mut self, number: Term, ty: Term) -> Term {
        let double = self.int(types::F64);
        self.elementwise(Function::named("@element"), &[ty, double, number])
    }

    pub fn elementwise(&mut self, function: Function, arguments: &[Term]) -> Term {
        let mut arguments = Arguments::from_slice(arguments);
        let (statics, operands) = arguments.split_at_mut(2 + function.attributes);
        if function.commutes() {
            operands.sort_unstable();
        }
        let keeps_type = function.name.ends_with("convert") && statics[0] == statics[1];
        match function.name {
            _ if function.is_domain && (keeps_type || !function.is_partial()) => return TRUE,
            _ if keeps_type => return operands[0],
            "select" => return self.ite(operands[0], operands[1], operands[2]),
            _ => {}
        }
        let sort = match function.name {
            _ if function.is_domain => Sort::Bool,
            "@number" => Sort::Float(Format::DOUBLE),
            _ => self.sort_of_type(statics[0]),
        };
        match self.meaning(function.name, statics, operands) {
            Some((_, domain)) if function.is_domain => domain,
            Some((value, TRUE)) => value,
            Some((value, domain)) => {
                let open = self.unknown(Op::Unspecified(function.name), statics[0], operands);
                self.ite(domain, value, open)
            }
            None => self.node(Op::Elementwise(function), &arguments, sort),
        }
    }

    fn meaning(&mut self, name: &'static str, statics: &[Term], operands: &[Term]) -> Meaning {
        let (output, input) = (self.scalar(statics[0])?, self.scalar(statics[1])?);
        let attributes: Vec<_> = statics[2..]
            .iter()
            .map(|&one| self.as_number(one))
            .collect::<Option<_>>()?;
        let wanted = self.sort_of_type(statics[1]);
        if name != "@element" && operands.iter().any(|&one| self.sort(one) != wanted) {
            return None;
        }
        let value = match (name, operands) {
            ("@lowest" | "@highest", _) => self.extreme(output, name == "@highest")?,
            ("@element", &[number]) => self.rounded(number, output)?,
            ("@number", &[a]) => self.number(a, input),
            ("@integer", &[a]) => self.integer(a),
            ("@is_finite", _) if !matches!(wanted, Sort::Float(_)) => TRUE,
            ("@is_nan" | "@is_zero" | "@is_subnormal", _) if !matches!(wanted, Sort::Float(_)) => {
                FALSE
            }
            ("convert", &[a]) => return self.convert(a, input, output),
            ("bitcast_convert", &[a]) => self.bitcast(a, input, output)?,
            ("compare", &[a, b]) => self.compare(attributes[0], attributes[1], input, a, b),
            ("clamp", &[low, a, high]) => {
                let raised = self.apply("maximum", statics[0], &[a, low]);
                self.apply("minimum", statics[0], &[raised, high])
            }
            ("square", &[a]) => self.apply("multiply", statics[0], &[a, a]),
            _ => {
                return match input {
                    Scalar::Bool => Some((self.on_truths(name, operands)?, TRUE)),
                    Scalar::Integer(width) => self.on_words(name, width, operands),
                    Scalar::Float(_) if self.is_real => {
                        self.on_real_elements(name, statics[0], operands)
                    }
                    Scalar::Float(kind) => Some((
                        self.on_floats(name, kind, statics[0], &attributes, operands)?,
                        TRUE,
                    )),
                };
            }
        };
        Some((value, TRUE))
    }

    fn extreme(&mut self, ty: Scalar, is_highest: bool) -> Option<Term> {
        Some(match ty {
            Scalar::Bool => self.truth(is_highest),
            Scalar::Integer(width) => self.int(if is_highest {
                width.range().1
            } else {
                width.range().0
            }),
            Scalar::Float(_) if self.is_real => return None,
            Scalar::Float(kind) => self.float(
                f64::INFINITY * if is_highest { 1.0 } else { -1.0 },
                Format::of(kind),
            ),
        })
    }

    fn integer(&mut self, a: Term) -> Term {
        if self.sort(a) == Sort::Bool {
            self.ite(a, ONE, ZERO)
        } else {
            a
        }
    }

    fn number(&mut self, a: Term, ty: Scalar) -> Term {
        match ty {
            Scalar::Float(_) if self.is_real => a,
            Scalar::Float(_) => self.float_op(FloatOp::Convert, &[a], Sort::Float(Format::DOUBLE)),
            _ => {
                let whole = self.integer(a);
                self.exact(whole)
            }
        }
    }

    fn rounded(&mut self, number: Term, ty: Scalar) -> Option<Term> {
        Some(match (ty, self.inside(&Op::Fp(FloatOp::Exact), number)) {
            (Scalar::Float(_), _) if self.is_real => self.real(number)?,
            (Scalar::Float(kind), Some(whole)) => self.float_op(
                FloatOp::FromInteger,
                &[whole],
                Sort::Float(Format::of(kind)),
            ),
            (Scalar::Float(kind), None) => {
                self.float_op(FloatOp::Convert, &[number], Sort::Float(Format::of(kind)))
            }
            (Scalar::Integer(_), _) => self.whole(number)?,
            (Scalar::Bool, _) => {
                let whole = self.whole(number)?;
                self.same(whole, ONE)
            }
        })
    }

    fn convert(&mut self, a: Term, from: Scalar, to: Scalar) -> Meaning {
        let a = self.integer(a);
        let value = match (from, to) {
            (Scalar::Float(_), Scalar::Bool) => {
                let is_zero = self.holds(FloatOp::IsZero, &[a]);
                self.not(is_zero)
            }
            (_, Scalar::Bool) => {
                let is_zero = self.is_zero(a);
                self.not(is_zero)
            }
            (Scalar::Float(_), Scalar::Float(_)) if self.is_real => a,
            (Scalar::Float(_), _) if self.is_real => return None,
            (_, Scalar::Float(_)) if self.is_real => self.as_real(a),
            (Scalar::Float(_), Scalar::Float(kind)) => {
                self.float_op(FloatOp::Convert, &[a], Sort::Float(Format::of(kind)))
            }
            (_, Scalar::Float(kind)) => {
                self.float_op(FloatOp::FromInteger, &[a], Sort::Float(Format::of(kind)))
            }
            (Scalar::Float(_), Scalar::Integer(width)) => {
                let wide = self.number(a, from);
                let whole = self.arithmetic(FloatOp::Round("RTZ"), &[wide]);
                let (low, high) = width.range();
                let [low, past] = [low, high + 1].map(|end| self.float(end as f64, Format::DOUBLE));
                let is_low = self.holds(FloatOp::Less, &[whole, low]);
                let ends = [self.not(is_low), self.holds(FloatOp::Less, &[whole, past])];
                return Some((
                    self.float_op(FloatOp::ToInteger(width), &[a], Sort::Int),
                    self.all(ends),
                ));
            }
            (_, Scalar::Integer(width)) => return Some((a, self.lies_in(a, width.range()))),
        };
        Some((value, TRUE))
    }

    fn bitcast(&mut self, a: Term, from: Scalar, to: Scalar) -> Option<Term> {
        let word = match from {
            Scalar::Integer(_) => a,
            Scalar::Float(kind) if !self.is_real => {
                // A NaN has the bits of any NaN.
                let (sort, widest) = (self.sort(a), self.int(types::I64));
                let open = self.unknown(Op::Unspecified("payload"), widest, &[a]);
                let (reread, quiet) = (
                    self.float_op(FloatOp::FromBits, &[open], sort),
                    self.int(kind.from_f64(f64::NAN).into()),
                );
                let [is_nan, is_nan_too] =
                    [a, reread].map(|float| self.holds(FloatOp::IsNan, &[float]));
                let (payload, own) = (
                    self.ite(is_nan_too, open, quiet),
                    self.float_op(FloatOp::ToBits(kind.bits()), &[a], Sort::Int),
                );
                self.ite(is_nan, payload, own)
            }
            _ => return None,
        };
        match to {
            Scalar::Integer(width) => Some(self.wrap(word, width)),
            Scalar::Float(kind) if !self.is_real => {
                Some(self.float_op(FloatOp::FromBits, &[word], Sort::Float(Format::of(kind))))
            }
            _ => None,
        }
    }

    /// `direction` is a position in EQ, NE, GE, GT, LE, LT, and `reading` in NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED.
    fn compare(&mut self, direction: i128, reading: i128, ty: Scalar, a: Term, b: Term) -> Term {
        let [a, b] = [a, b].map(|one| match ty {
            Scalar::Integer(width) if reading > 2 => self.wrap(
                one,
                Width {
                    is_signed: reading == 3,
                    ..width
                },
            ),
            _ => self.integer(one),
        });
        let is_float = matches!(self.sort(a), Sort::Float(_));
        let (is_total, order) = (is_float && reading == 2, |this: &mut Self, a, b| {
            this.is_before(a, b, is_float && reading == 2)
        });
        let is_equal = if is_float && !is_total {
            self.holds(FloatOp::Equal, &[a.min(b), a.max(b)])
        } else {
            self.same(a, b)
        };
        let (a, b) = if direction < 4 { (b, a) } else { (a, b) };
        let answer = match direction {
            0 => is_equal,
            1 => self.not(is_equal),
            2 | 4 => {
                let is_before = order(self, a, b);
                self.or(is_before, is_equal)
            }
            _ => order(self, a, b),
        };
        if !is_total {
            return answer;
        }
        // The total order tells NaNs apart by their bits, which no proof follows.
        let nans = [a, b].map(|one| self.holds(FloatOp::IsNan, &[one]));
        let (has_nan, direction) = (self.any(nans), self.int(direction));
        let open = self.unknown(Op::Unspecified("order"), ZERO, &[direction, a, b]);
        self.ite(has_nan, open, answer)
    }

    pub(super) fn is_before(&mut self, a: Term, b: Term, orders_zeros: bool) -> Term {
        let Sort::Float(format) = self.sort(a) else {
            return self.less(a, b);
        };
        let is_less = self.holds(FloatOp::Less, &[a, b]);
        let zeros = [(a, -0.0), (b, 0.0)].map(|(one, zero)| {
            let zero = self.float(zero, format);
            self.same(one, zero)
        });
        let are_zeros = self.all([zeros[0], zeros[1], self.truth(orders_zeros)]);
        self.or(is_less, are_zeros)
    }

    fn on_truths(&mut self, name: &str, operands: &[Term]) -> Option<Term> {
        Some(match (name, operands) {
            ("add" | "maximum" | "or", &[a, b]) => self.or(a, b),
            ("multiply" | "minimum" | "and", &[a, b]) => self.and(a, b),
            ("not", &[a]) => self.not(a),
            ("xor", &[a, b]) => {
                let agree = self.same(a, b);
                self.not(agree)
            }
            _ => return None,
        })
    }

    fn on_words(&mut self, name: &str, width: Width, operands: &[Term]) -> Meaning {
        let (a, b, bits) = (operands[0], operands[operands.len() - 1], width.bits);
        let mut domain = TRUE;
        let mut shift = |this: &mut Self, op| {
            domain = this.non_negative(b);
            this.bits(op, bits, operands)
        };
        let value = match name {
            "add" => self.add(a, b),
            "subtract" => self.subtract(a, b),
            "multiply" => {
                let [a, b] = [a, b].map(|one| self.residue(one, bits));
                self.multiply(a, b)
            }
            "mulhi" => {
                let (product, unit) = (self.multiply(a, b), self.int(1 << bits));
                self.quotient(product, unit)
            }
            "negate" => self.scaled(a, -1),
            "not" => self.weighted_sum(&[-1, -1], &[a], Sort::Int),
            "abs" => {
                let negated = self.scaled(a, -1);
                self.greatest(a, negated)
            }
            "sign" => {
                let (minus_one, below_one) = (self.int(-1), self.least(a, ONE));
                self.greatest(minus_one, below_one)
            }
            "maximum" => return Some((self.greatest(a, b), TRUE)),
            "minimum" => return Some((self.least(a, b), TRUE)),
            "divide" | "remainder" => {
                let [least, minus_one] = [width.range().0, -1].map(|value| self.int(value));
                let overflow = [self.same(a, least), self.same(b, minus_one)];
                let faults = [self.is_zero(b), self.all(overflow)];
                let (is_faulty, times) = (self.any(faults), self.truncated(a, b));
                let value = if name == "divide" {
                    times
                } else {
                    self.remainder(a, b, times)
                };
                return Some((value, self.not(is_faulty)));
            }
            "power" => match self.as_number(b)? {
                count @ 0..=8 => (0..count).fold(ONE, |all, _| {
                    let factors = [all, a].map(|one| self.residue(one, bits));
                    self.product(factors)
                }),
                _ => return None,
            },
            "and" => self.bits(BitOp::And, bits, operands),
            "or" => self.bits(BitOp::Or, bits, operands),
            "xor" => self.bits(BitOp::Xor, bits, operands),
            "popcnt" => self.bits(BitOp::CountOnes, bits, operands),
            "count_leading_zeros" => self.bits(BitOp::LeadingZeros, bits, operands),
            "shift_left" => shift(self, BitOp::ShiftLeft),
            "shift_right_logical" => shift(self, BitOp::ShiftRight),
            "shift_right_arithmetic" => shift(self, BitOp::ShiftRightSigned),
            _ => return None,
        };
        Some((self.wrap(value, width), domain))
    }
}
