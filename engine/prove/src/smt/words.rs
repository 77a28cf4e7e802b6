//! Writes integers as signed bit vectors, each as wide as its range needs.

use super::script::Script;
use crate::terms::{BitOp, FloatOp, Op, Sort, Term};

/// The width of an integer without bounds. Only its low bits are right, so it cannot be compared.
const TOO_WIDE: u32 = 128;

fn literal(value: i128, width: u32) -> String {
    let digit = |at: u32| {
        if value >> at.min(127) & 1 == 1 {
            '1'
        } else {
            '0'
        }
    };
    format!("#b{}", String::from_iter((0..width).rev().map(digit)))
}

fn resized(word: String, from: u32, to: u32, extension: &str) -> String {
    match to.checked_sub(from) {
        Some(0) => word,
        Some(more) => format!("((_ {extension}_extend {more}) {word})"),
        None => format!("((_ extract {} 0) {word})", to - 1),
    }
}

impl Script<'_> {
    pub fn width(&self, term: Term) -> u32 {
        let (low, high) = self.path.range(self.terms, term);
        let needed = |end: i128| 129 - if end < 0 { !end } else { end }.leading_zeros();
        needed(low).max(needed(high)).max(2)
    }

    /// The integer modulo `2^width`.
    pub fn word(&mut self, term: Term, width: u32) -> String {
        if let Some(name) = self.names.get(&(term, width)) {
            return name.clone();
        }
        let (terms, own) = (self.terms, self.width(term));
        let arguments = &terms.arguments(term)[..];
        let value = match terms.op(term) {
            &Op::Number(value) => return literal(value, width),
            // A narrower sum is less work for the solver.
            _ if width > own && own < TOO_WIDE => {
                Some(resized(self.word(term, own), own, width, "sign"))
            }
            Op::Sum(factors) => {
                let parts = arguments.iter().zip(factors.iter()).map(|(&one, &factor)| {
                    match (self.word(one, width), factor) {
                        (word, 1) => format!(" {word}"),
                        (word, -1) => format!(" (bvneg {word})"),
                        (word, _) => format!(" (bvmul {} {word})", literal(factor, width)),
                    }
                });
                let parts = String::from_iter(parts);
                Some(format!(
                    "(bvadd {}{parts})",
                    literal(factors[arguments.len()], width)
                ))
            }
            Op::Product => Some(format!("(bvmul {})", self.words(arguments, width))),
            Op::Ite => Some(format!(
                "(ite {} {})",
                self.term(arguments[0]),
                self.words(&arguments[1..], width)
            )),
            _ if width != own => Some(resized(self.word(term, own), own, width, "sign")),
            _ => self.whole_word(term, own),
        };
        let is_free = value.is_none();
        let name = self.constant((term, width), &format!("(_ BitVec {width})"), value);
        if is_free {
            self.note_unknown(term);
            let (low, high) = self.path.range(terms, term);
            self.assert(&format!(
                "(and (bvsle {} {name}) (bvsle {name} {}))",
                literal(low, width),
                literal(high, width)
            ));
        }
        name
    }

    fn words(&mut self, terms: &[Term], width: u32) -> String {
        Vec::from_iter(terms.iter().map(|&one| self.word(one, width))).join(" ")
    }

    /// An op whose low bits do not follow from its arguments' low bits. `None` for an unknown.
    fn whole_word(&mut self, term: Term, width: u32) -> Option<String> {
        let terms = self.terms;
        let arguments = &terms.arguments(term)[..];
        let extension = |is_signed| if is_signed { "sign" } else { "zero" };
        Some(match *terms.op(term) {
            Op::Fp(_) if self.hides_floats => return None,
            Op::Wrap(own) => resized(
                self.word(arguments[0], own.bits),
                own.bits,
                width,
                extension(own.is_signed),
            ),
            Op::Bits(op, bits) => resized(self.on_bits(op, bits, arguments), bits, width, "zero"),
            ref op @ (Op::Quotient | Op::Truncated) => {
                let wide = Some(self.width(arguments[0]).max(self.width(arguments[1])) + 1)
                    .filter(|&wide| wide <= TOO_WIDE)?;
                let [mut a, b, zero] = [
                    self.word(arguments[0], wide),
                    self.word(arguments[1], wide),
                    literal(0, wide),
                ];
                if *op == Op::Quotient {
                    a = format!("(bvsub {a} (bvsmod {a} {b}))");
                }
                resized(
                    format!("(ite (= {b} {zero}) {zero} (bvsdiv {a} {b}))"),
                    wide,
                    width,
                    "sign",
                )
            }
            Op::Fp(FloatOp::ToInteger(own)) => {
                let function = format!(
                    "(_ fp.to_{}bv {}) RTZ",
                    if own.is_signed { 's' } else { 'u' },
                    own.bits
                );
                resized(
                    self.call(&function, arguments),
                    own.bits,
                    width,
                    extension(own.is_signed),
                )
            }
            Op::Fp(FloatOp::ToBits(bits)) => {
                resized(self.call("fp.to_ieee_bv", arguments), bits, width, "zero")
            }
            Op::Fp(FloatOp::Ordinal) => {
                let Sort::Float(format) = terms.sort(arguments[0]) else {
                    return None;
                };
                let float = self.term(arguments[0]);
                let size = resized(
                    format!("(fp.to_ieee_bv (fp.abs {float}))"),
                    format.exponent + format.precision,
                    width,
                    "zero",
                );
                format!("(ite (fp.isNegative {float}) (bvneg {size}) {size})")
            }
            _ => return None,
        })
    }

    fn on_bits(&mut self, op: BitOp, bits: u32, arguments: &[Term]) -> String {
        let words = self.words(arguments, bits);
        let bit = |at: u32| format!("((_ extract {at} {at}) {words})");
        let function = match op {
            BitOp::And => "bvand",
            BitOp::Or => "bvor",
            BitOp::Xor => "bvxor",
            BitOp::ShiftLeft => "bvshl",
            BitOp::ShiftRight => "bvlshr",
            BitOp::ShiftRightSigned => "bvashr",
            BitOp::CountOnes => {
                return format!(
                    "(bvadd {})",
                    Vec::from_iter((0..bits).map(|at| resized(bit(at), 1, bits, "zero"))).join(" ")
                );
            }
            BitOp::LeadingZeros => {
                let step = |lower, at| {
                    format!(
                        "(ite (= {} #b1) {} {lower})",
                        bit(at),
                        literal((bits - 1 - at).into(), bits)
                    )
                };
                return (0..bits).fold(literal(bits.into(), bits), step);
            }
        };
        format!("({function} {words})")
    }

    pub fn compare_words(&mut self, is_equation: bool, side: Term) -> Option<String> {
        let width = Some(self.width(side)).filter(|&width| width < TOO_WIDE)?;
        Some(format!(
            "({} {} {})",
            if is_equation { "=" } else { "bvsge" },
            self.word(side, width),
            literal(0, width)
        ))
    }

    pub fn round_word(&mut self, whole: Term, sort: Sort) -> Option<String> {
        let (Sort::Float(format), width @ ..TOO_WIDE) = (sort, self.width(whole)) else {
            return None;
        };
        Some(format!(
            "((_ to_fp {} {}) RNE {})",
            format.exponent,
            format.precision,
            self.word(whole, width)
        ))
    }
}
