//! The least and the greatest that an integer can be.

use super::Width;
use super::{FloatOp, Op, Role, Scalar, Term, Terms};

/// Both ends belong to it. An end of `i128` stands for no bound.
pub type Range = (i128, i128);

const UNBOUNDED: Range = (i128::MIN, i128::MAX);

pub fn is_open(end: i128) -> bool {
    end == i128::MIN || end == i128::MAX
}

fn sum_of_ranges(a: Range, b: Range) -> Range {
    let end = |m: i128, n: i128, open| {
        m.checked_add(n)
            .filter(|_| !is_open(m) && !is_open(n))
            .unwrap_or(open)
    };
    (end(a.0, b.0, i128::MIN), end(a.1, b.1, i128::MAX))
}

fn product_of_ranges(a: Range, b: Range) -> Range {
    let corners = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)].map(|(m, n)| {
        match m.signum() * n.signum() {
            1 if is_open(m) || is_open(n) => i128::MAX,
            -1 if is_open(m) || is_open(n) => i128::MIN,
            _ => m.saturating_mul(n),
        }
    });
    corners
        .iter()
        .fold((corners[0], corners[0]), |(low, high), &one| {
            (low.min(one), high.max(one))
        })
}

impl Terms {
    /// What an op can give, if `range` says so of each argument.
    pub fn range_of(&self, op: &Op, arguments: &[Term], range: &dyn Fn(Term) -> Range) -> Range {
        let of_type = || match self.scalar(arguments[0]) {
            Some(Scalar::Integer(width)) => width.range(),
            _ => UNBOUNDED,
        };
        match op {
            &Op::Number(value) => (value, value),
            Op::Variable(_, Role::Case) => (0, 63),
            Op::Variable(_, Role::Size | Role::Index) => (0, i64::MAX.into()),
            Op::Variable(..) => Width::signed(64).range(),
            Op::Read(_) | Op::Opaque(_) | Op::Unspecified(_) => of_type(),
            Op::Sum(factors) => {
                let constant = factors[arguments.len()];
                let parts = arguments.iter().zip(factors.iter());
                let parts =
                    parts.map(|(&one, &factor)| product_of_ranges(range(one), (factor, factor)));
                parts.fold((constant, constant), sum_of_ranges)
            }
            Op::Product => arguments
                .iter()
                .map(|&one| range(one))
                .fold((1, 1), product_of_ranges),
            Op::Ite => {
                let (a, b) = (range(arguments[1]), range(arguments[2]));
                (a.0.min(b.0), a.1.max(b.1))
            }
            // A division by zero gives zero here. No path relies on that.
            Op::Quotient | Op::Truncated => match (range(arguments[0]), range(arguments[1])) {
                ((0.., high), (0.., _)) => (0, high),
                ((low, high), _) if is_open(low) || is_open(high) => UNBOUNDED,
                ((low, high), _) => (low.min(-high), high.max(-low)),
            },
            Op::Wrap(width) | Op::Fp(FloatOp::ToInteger(width)) => width.range(),
            Op::Bits(_, bits) | Op::Fp(FloatOp::ToBits(bits)) => (0, (1 << bits) - 1),
            Op::Fp(FloatOp::Ordinal) => Width::signed(64).range(),
            _ => UNBOUNDED,
        }
    }
}
