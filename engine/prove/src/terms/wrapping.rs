//! Integers of a fixed width: their wrap, and the ops on their bits.

use super::integers::Polynomial;
use super::{Arguments, Op, Range, Sort, Term, Terms, ZERO};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width {
    pub bits: u32,
    pub is_signed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BitOp {
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    CountOnes,
    LeadingZeros,
}

impl Width {
    pub fn range(self) -> Range {
        match self.is_signed {
            true => (-(1 << (self.bits - 1)), (1 << (self.bits - 1)) - 1),
            false => (0, (1 << self.bits) - 1),
        }
    }

    pub fn wrap(self, value: i128) -> i128 {
        let low = self.range().0;
        (value.wrapping_sub(low) & ((1 << self.bits) - 1)) + low
    }

    pub fn signed(bits: u32) -> Width {
        Width {
            bits,
            is_signed: true,
        }
    }
}

impl Terms {
    /// The plainest integer that is `a` modulo `2^bits`.
    pub(super) fn residue(&mut self, a: Term, bits: u32) -> Term {
        let mut all = Vec::new();
        for (factors, coefficient) in self.polynomial(a) {
            let mut monomial = self.int(Width::signed(bits).wrap(coefficient));
            for factor in factors {
                let is_wrapped = matches!(self.op(factor), Op::Wrap(width) if width.bits >= bits);
                let factor = if is_wrapped {
                    self.arguments(factor)[0]
                } else {
                    factor
                };
                monomial = self.multiply(monomial, factor);
                monomial = self.with_wrapped_coefficients(self.polynomial(monomial), bits);
            }
            all.extend(self.polynomial(monomial));
        }
        let total = self.of_polynomial(all, Sort::Int);
        self.with_wrapped_coefficients(self.polynomial(total), bits)
    }

    fn with_wrapped_coefficients(&mut self, mut polynomial: Polynomial, bits: u32) -> Term {
        polynomial
            .iter_mut()
            .for_each(|one| one.1 = Width::signed(bits).wrap(one.1));
        self.of_polynomial(polynomial, Sort::Int)
    }

    pub fn wrap(&mut self, a: Term, width: Width) -> Term {
        let a = self.residue(a, width.bits);
        let (own, allowed) = (self.range(a), width.range());
        match self.as_number(a) {
            Some(value) => self.int(width.wrap(value)),
            None if allowed.0 <= own.0 && own.1 <= allowed.1 => a,
            None => self.node(Op::Wrap(width), &[a], Sort::Int),
        }
    }

    /// A shift by a known count as arithmetic: always to the left, and to the right if that only undoes one.
    pub(super) fn shifted(&mut self, op: BitOp, bits: u32, a: Term, count: u32) -> Option<Term> {
        let unit = self.int(1 << count);
        let (value, bits) = match op {
            BitOp::ShiftLeft => (self.multiply(a, unit), bits),
            BitOp::ShiftRight => match self.split_multiples(a, unit) {
                [whole, ZERO] => (whole, bits - count),
                _ => return None,
            },
            _ => return None,
        };
        Some(self.wrap(
            value,
            Width {
                bits,
                is_signed: false,
            },
        ))
    }

    /// An op on the low bits of its arguments.
    pub(super) fn bits(&mut self, op: BitOp, bits: u32, arguments: &[Term]) -> Term {
        let unsigned = Width {
            bits,
            is_signed: false,
        };
        let mut arguments =
            Arguments::from_iter(arguments.iter().map(|&one| self.residue(one, bits)));
        if matches!(op, BitOp::And | BitOp::Or | BitOp::Xor) {
            arguments.sort_unstable();
        }
        let [a, b] = [0, arguments.len() - 1]
            .map(|at| self.as_number(arguments[at]).map(|one| unsigned.wrap(one)));
        if let Some(shifted) = b
            .filter(|&count| count < bits.into())
            .and_then(|count| self.shifted(op, bits, arguments[0], count as u32))
        {
            return shifted;
        }
        let ones = unsigned.range().1;
        for (known, other) in [(b, 0), (a, arguments.len() - 1)] {
            match (op, known) {
                (BitOp::Or | BitOp::Xor, Some(0)) => return self.wrap(arguments[other], unsigned),
                (BitOp::And, Some(mask)) if mask == ones => {
                    return self.wrap(arguments[other], unsigned);
                }
                _ => {}
            }
        }
        let (Some(a), Some(b)) = (a, b) else {
            return self.node(Op::Bits(op, bits), &arguments, Sort::Int);
        };
        self.int(unsigned.wrap(match op {
            BitOp::And => a & b,
            BitOp::Or => a | b,
            BitOp::Xor => a ^ b,
            BitOp::ShiftLeft => a << b.min(64),
            BitOp::ShiftRight => a >> b.min(64),
            BitOp::ShiftRightSigned => Width::signed(bits).wrap(a) >> b.min(64),
            BitOp::CountOnes => a.count_ones().into(),
            BitOp::LeadingZeros => (a.leading_zeros() - (128 - bits)).into(),
        }))
    }
}
