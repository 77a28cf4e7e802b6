//! Writes terms as SMT-LIB.
//!
//! What an encoding cannot say becomes an unknown. That only allows more models, so "unsat" still holds.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use crate::path::Path;
use crate::terms::{FloatOp, Format, Op, Role, Sort, Term, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// Integers are unbounded. Their bits, and arithmetic on floats, are unknown functions.
    Numbers,
    /// Integers are bit vectors that are wide enough for them, and floats are exact.
    Bits,
}

pub struct Script<'s> {
    pub terms: &'s Terms,
    pub path: &'s Path,
    pub encoding: Encoding,
    pub text: String,
    /// By term, and by the width that a bit vector was asked for in.
    pub names: FxHashMap<(Term, u32), String>,
    /// The unknown functions' applications, in the order in which they were met.
    applications: Vec<Term>,
    /// The variables and elements.
    pub atoms: Vec<Term>,
    /// Whether the other encoding would say more.
    pub is_loose: bool,
    /// Whether it holds anything that cannot become plain bits.
    pub has_numbers: bool,
    pub has_floats: bool,
    /// Whether floats are unknowns. Beside numbers, z3 would spend any time on them and count none of it.
    pub hides_floats: bool,
    /// How many adders, multipliers and dividers of floats it has.
    pub circuits: u64,
}

impl<'s> Script<'s> {
    pub fn new(terms: &'s Terms, path: &'s Path, encoding: Encoding) -> Self {
        Script {
            terms,
            path,
            encoding,
            text: String::new(),
            names: FxHashMap::default(),
            applications: Vec::new(),
            atoms: Vec::new(),
            is_loose: false,
            has_numbers: false,
            has_floats: false,
            hides_floats: false,
            circuits: 0,
        }
    }

    /// Asserts a formula and those of the conditions, each with its leaves, that bear on it.
    pub fn assert_with(
        &mut self,
        formula: Term,
        mut pending: Vec<(Term, Vec<Term>)>,
        takes_all: bool,
    ) {
        let (terms, mut next, mut closed) = (self.terms, vec![formula], 0);
        while !next.is_empty() {
            for condition in next {
                let name = self.term(condition);
                self.assert(&name);
            }
            closed = self.close_functions(closed);
            let is_related = |leaf: &Term| {
                self.atoms
                    .iter()
                    .any(|&atom| terms.op(atom) == terms.op(*leaf))
            };
            next = pending
                .extract_if(.., |(_, leaves)| takes_all || leaves.iter().any(is_related))
                .map(|pair| pair.0)
                .collect();
        }
    }

    pub fn assert(&mut self, condition: &str) {
        _ = writeln!(self.text, "(assert {condition})");
    }

    /// A new constant, which is free if it has no value.
    pub fn constant(&mut self, key: (Term, u32), sort: &str, value: Option<String>) -> String {
        let name = format!("t{}", self.names.len());
        _ = match value {
            Some(value) => writeln!(self.text, "(define-fun {name} () {sort} {value})"),
            None => writeln!(self.text, "(declare-const {name} {sort})"),
        };
        self.names.insert(key, name.clone());
        name
    }

    fn sort(&mut self, sort: Sort) -> String {
        self.has_numbers |= matches!(sort, Sort::Int | Sort::Real | Sort::Element);
        self.has_floats |= matches!(sort, Sort::Float(_));
        match sort {
            Sort::Float(_) if self.hides_floats => "Element".into(),
            Sort::Float(format) => {
                format!("(_ FloatingPoint {} {})", format.exponent, format.precision)
            }
            other => format!("{other:?}"),
        }
    }

    pub fn call(&mut self, function: &str, arguments: &[Term]) -> String {
        let arguments = Vec::from_iter(arguments.iter().map(|&one| self.term(one)));
        format!("({function} {})", arguments.join(" "))
    }

    /// Notes a term that is a free constant.
    pub fn note_unknown(&mut self, term: Term) {
        match self.terms.op(term) {
            Op::Variable(..) => self.atoms.push(term),
            Op::Read(_) => {
                self.atoms.push(term);
                self.applications.push(term)
            }
            Op::Unspecified(_) => {}
            op => {
                self.is_loose |= matches!(op, Op::Fp(_) | Op::Float(_) | Op::Bits(..));
                self.applications.push(term)
            }
        }
    }

    pub fn term(&mut self, term: Term) -> String {
        let (terms, sort) = (self.terms, self.terms.sort(term));
        match (terms.op(term), sort) {
            (_, Sort::Int) if self.encoding == Encoding::Bits => {
                return self.word(term, self.width(term));
            }
            (Op::Bool(value), _) => return value.to_string(),
            (&Op::Number(value), _) => return numeral(value, sort),
            (Op::Float(_), Sort::Float(_)) if self.hides_floats => {}
            (&Op::Float(bits), Sort::Float(format)) => return float(f64::from_bits(bits), format),
            // No `f64` has more decimals.
            (&Op::Float(bits), _) => {
                return signed(
                    format!("{:.1074}", f64::from_bits(bits))
                        .trim_end_matches('0')
                        .to_owned()
                        + "0",
                );
            }
            _ => {}
        }
        if let Some(name) = self.names.get(&(term, 0)) {
            return name.clone();
        }
        let (value, spelling) = (self.value(term), self.sort(sort));
        let is_free = value.is_none();
        let name = self.constant((term, 0), &spelling, value);
        match terms.op(term) {
            op @ (Op::Quotient | Op::Truncated) => {
                self.divide(&name, *op == Op::Quotient, terms.arguments(term))
            }
            _ if is_free => {
                self.note_unknown(term);
                let (low, high) = if sort == Sort::Int {
                    terms.range(term)
                } else {
                    return name;
                };
                // The limits of an `i64` on sizes and attributes would only slow the solver.
                let is_element = matches!(terms.role(term), None | Some(Role::Other));
                if low == 0 || is_element && low > i128::MIN {
                    self.assert(&format!("(>= {name} {})", numeral(low, sort)));
                }
                if is_element && high < i128::MAX {
                    self.assert(&format!("(<= {name} {})", numeral(high, sort)));
                }
            }
            _ => {}
        }
        name
    }

    /// Says what a quotient is by its remainder, which suits the solver better than `div` does.
    fn divide(&mut self, name: &str, rounds_down: bool, arguments: &[Term]) {
        let (a, b) = (self.term(arguments[0]), self.term(arguments[1]));
        let rest = format!("(- {a} (* {b} {name}))");
        let leader = if rounds_down { &b } else { &a };
        let size = if self.path.range(self.terms, arguments[1]).0 >= 0 {
            b.clone()
        } else {
            format!("(abs {b})")
        };
        self.assert(&format!(
            "(ite (= {b} 0) (= {name} 0) (ite (>= {leader} 0) (and (>= {rest} 0) (< {rest} {size})) (and (<= {rest} 0) (< (- {rest}) {size}))))"
        ));
    }

    /// `None` for an unknown.
    fn value(&mut self, term: Term) -> Option<String> {
        let (terms, sort) = (self.terms, self.terms.sort(term));
        let (arguments, is_bits) = (&terms.arguments(term)[..], self.encoding == Encoding::Bits);
        let are_alike = |arguments: &[Term]| {
            arguments
                .iter()
                .all(|&one| terms.sort(one) == terms.sort(arguments[0]))
        };
        Some(match terms.op(term) {
            Op::Fp(_) if self.hides_floats => return None,
            Op::Not => self.call("not", arguments),
            Op::And => self.call("and", arguments),
            Op::Same if are_alike(arguments) => self.call("=", arguments),
            Op::Ite if are_alike(&arguments[1..]) => self.call("ite", arguments),
            Op::Among(cases) => {
                let possible = cases & self.path.cases(terms, arguments[0]);
                let (subject, width) = (self.term(arguments[0]), self.width(arguments[0]));
                let each = (0..64).filter(|at| possible >> at & 1 == 1);
                let each = each.map(|at| {
                    if is_bits {
                        format!(" (= {subject} (_ bv{at} {width}))")
                    } else {
                        format!(" (= {subject} {at})")
                    }
                });
                format!("(or false{})", String::from_iter(each))
            }
            op @ (Op::IsZero | Op::NonNegative) => match terms.sort(arguments[0]) {
                Sort::Int if is_bits => self.compare_words(*op == Op::IsZero, arguments[0])?,
                own => format!(
                    "({} {} {})",
                    if *op == Op::IsZero { "=" } else { ">=" },
                    self.term(arguments[0]),
                    numeral(0, own)
                ),
            },
            Op::Sum(factors) => {
                let parts = arguments.iter().zip(factors.iter());
                let parts = String::from_iter(parts.map(|(&one, &factor)| {
                    format!(" (* {} {})", numeral(factor, sort), self.term(one))
                }));
                format!("(+ {}{parts})", numeral(factors[arguments.len()], sort))
            }
            Op::Product => self.call("*", arguments),
            Op::Inverse => self.call("/ 1.0", arguments),
            Op::ToReal if !is_bits => self.call("to_real", arguments),
            Op::Wrap(width) => {
                let low = numeral(width.range().0, sort);
                format!(
                    "(+ {low} (mod (- {} {low}) {}))",
                    self.term(arguments[0]),
                    1i128 << width.bits
                )
            }
            Op::Fp(FloatOp::FromBits) if is_bits => {
                let Sort::Float(Format {
                    exponent,
                    precision,
                }) = sort
                else {
                    return None;
                };
                format!(
                    "((_ to_fp {exponent} {precision}) {})",
                    self.word(arguments[0], exponent + precision)
                )
            }
            Op::Fp(FloatOp::FromInteger | FloatOp::Exact) if is_bits => {
                self.round_word(arguments[0], sort)?
            }
            Op::Fp(op)
                if are_alike(arguments) && matches!(terms.sort(arguments[0]), Sort::Float(_)) =>
            {
                let function: String = match (op, sort) {
                    (FloatOp::Negate, _) => "fp.neg".into(),
                    (FloatOp::Abs, _) => "fp.abs".into(),
                    (FloatOp::Less, _) => "fp.lt".into(),
                    (FloatOp::Equal, _) => "fp.eq".into(),
                    (FloatOp::IsNan, _) => "fp.isNaN".into(),
                    (FloatOp::IsInfinite, _) => "fp.isInfinite".into(),
                    (FloatOp::IsZero, _) => "fp.isZero".into(),
                    (FloatOp::IsNegative, _) => "fp.isNegative".into(),
                    (FloatOp::IsSubnormal, _) => "fp.isSubnormal".into(),
                    _ if !is_bits => return None,
                    (FloatOp::Add, _) => "fp.add RNE".into(),
                    (FloatOp::Multiply, _) => "fp.mul RNE".into(),
                    (FloatOp::Divide, _) => "fp.div RNE".into(),
                    (FloatOp::Sqrt, _) => "fp.sqrt RNE".into(),
                    (FloatOp::Fma, _) => "fp.fma RNE".into(),
                    (FloatOp::Round(mode), _) => format!("fp.roundToIntegral {mode}"),
                    (FloatOp::Convert, Sort::Float(format)) => {
                        return Some(self.convert(arguments[0], format));
                    }
                    _ => return None,
                };
                self.circuits += u64::from(function.ends_with("RNE"));
                self.call(&function, arguments)
            }
            _ => return None,
        })
    }

    /// Where one field grows and the other shrinks, it goes by way of a format that holds both, as z3 expects.
    fn convert(&mut self, from: Term, to: Format) -> String {
        let wide = match self.terms.sort(from) {
            Sort::Float(own) if own.holds(to) || to.holds(own) => self.term(from),
            _ => self.call("(_ to_fp 11 53) RNE", &[from]),
        };
        format!("((_ to_fp {} {}) RNE {wide})", to.exponent, to.precision)
    }

    /// Says that applications of one function to equal arguments are equal. Those arguments may bring more of them.
    fn close_functions(&mut self, from: usize) -> usize {
        let (terms, mut next) = (self.terms, from);
        while let Some(&later) = self
            .applications
            .get(next)
            .filter(|_| self.text.len() <= super::MAX_SCRIPT)
        {
            for at in 0..next {
                let earlier = self.applications[at];
                let (own, others) = (terms.arguments(earlier), terms.arguments(later));
                let pairs = own.iter().zip(others).filter(|(a, b)| a != b);
                let can_agree = |(&a, &b): (&Term, &Term)| {
                    terms.sort(a) == terms.sort(b) && !(terms.is_literal(a) && terms.is_literal(b))
                };
                if terms.op(earlier) == terms.op(later)
                    && terms.sort(earlier) == terms.sort(later)
                    && own.len() == others.len()
                    && pairs.clone().all(can_agree)
                {
                    let premises = String::from_iter(pairs.map(|(&a, &b)| self.equation(a, b)));
                    let conclusion = self.equation(earlier, later);
                    self.assert(&format!("(=> (and true {premises}) {conclusion})"));
                }
            }
            next += 1;
        }
        next
    }

    fn equation(&mut self, a: Term, b: Term) -> String {
        if self.terms.sort(a) == Sort::Int && self.encoding == Encoding::Bits {
            let width = self.width(a).max(self.width(b));
            return format!("(= {} {})", self.word(a, width), self.word(b, width));
        }
        self.call("=", &[a, b])
    }
}

fn signed(digits: String) -> String {
    digits
        .strip_prefix('-')
        .map(|size| format!("(- {size})"))
        .unwrap_or(digits)
}

fn numeral(value: i128, sort: Sort) -> String {
    signed(format!(
        "{value}{}",
        if sort == Sort::Real { ".0" } else { "" }
    ))
}

fn float(value: f64, format: Format) -> String {
    let kind = format.kind().expect("only the four formats have literals");
    let digits = format!(
        "{:0width$b}",
        kind.from_f64(value),
        width = kind.bits() as usize
    );
    let (exponent, fraction) = digits[1..].split_at(format.exponent as usize);
    format!("(fp #b{} #b{exponent} #b{fraction})", &digits[..1])
}
