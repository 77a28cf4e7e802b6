//! Formulas, as a graph in which equal ones are one node.
//!
//! Each constructor folds constants and gives a normal form, so that most proofs end without a solver.

mod elements;
mod float_elements;
mod floats;
mod integers;
mod logic;
mod ranges;
pub mod types;
mod wrapping;

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

pub use self::elements::Function;
pub use self::floats::{FloatOp, Format};
pub use self::ranges::Range;
pub use self::types::{ELEMENT_NAMES, Scalar, TypeSet};
pub use self::wrapping::{BitOp, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

pub const FALSE: Term = Term(0);
pub const TRUE: Term = Term(1);
pub const ZERO: Term = Term(2);
pub const ONE: Term = Term(3);

pub type Arguments = SmallVec<[Term; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Bool,
    Int,
    Real,
    Float(Format),
    /// An element of a type that is still open.
    Element,
}

/// What a variable stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Size,
    Attribute,
    Index,
    /// An element type or a case of an enum, by its position.
    Case,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Bool(bool),
    /// An integer, of the sort `Int` or `Real`.
    Number(i128),
    /// The bits of an `f64`, for a float or for a real that is no integer.
    Float(u64),
    Variable(u32, Role),
    /// An element of an unknown tensor. The arguments are its type and then its index.
    Read(u32),
    /// A function of which nothing is known, and whose first argument is its result's type.
    Opaque(&'static str),
    /// The same, but equal arguments need not give equal results.
    Unspecified(&'static str),
    /// An elementwise function whose types are still open.
    Elementwise(Function),
    /// Marks a condition on one element that stands for all of them.
    Every,
    Not,
    And,
    Ite,
    /// The two are one value. All NaNs are, and the two zeros are not.
    Same,
    Among(u64),
    IsZero,
    NonNegative,
    /// A factor for each argument, and then a constant.
    Sum(Rc<[i128]>),
    Product,
    /// Rounds down.
    Quotient,
    /// Rounds toward zero.
    Truncated,
    Inverse,
    ToReal,
    Wrap(Width),
    /// Its result is unsigned.
    Bits(BitOp, u32),
    Fp(FloatOp),
}

struct Summary {
    /// A bit for each variable and unknown tensor in it, by their number modulo 128.
    symbols: u128,
    range: Range,
}

pub struct Terms {
    nodes: IndexMap<(Op, Arguments, Sort), Summary, FxBuildHasher>,
    /// Whether floats stand for real numbers.
    pub is_real: bool,
    /// Set once a polynomial has outgrown its limits. Nothing that is built after that can be trusted.
    pub has_overflowed: bool,
    pub work: u64,
}

impl Terms {
    pub fn new(is_real: bool) -> Self {
        let mut terms = Terms {
            nodes: IndexMap::default(),
            is_real,
            has_overflowed: false,
            work: 0,
        };
        for value in [false, true] {
            terms.node(Op::Bool(value), &[], Sort::Bool);
        }
        for value in [0, 1] {
            terms.int(value);
        }
        terms
    }

    /// The node as it is, with no folding.
    fn node(&mut self, op: Op, arguments: &[Term], sort: Sort) -> Term {
        self.work += 1;
        let key = (op, Arguments::from_slice(arguments), sort);
        if let Some(known) = self.nodes.get_index_of(&key) {
            return Term(known as u32);
        }
        let own = match key.0 {
            Op::Variable(number, _) => 1 << (number % 96),
            Op::Read(number) => 1 << (96 + number % 32),
            _ => 0,
        };
        let summary = Summary {
            symbols: arguments
                .iter()
                .fold(own, |all, &one| all | self.symbols(one)),
            range: self.range_of(&key.0, arguments, &|one| self.range(one)),
        };
        Term(self.nodes.insert_full(key, summary).0 as u32)
    }

    fn entry(&self, term: Term) -> (&(Op, Arguments, Sort), &Summary) {
        self.nodes
            .get_index(term.0 as usize)
            .expect("the term is of this graph")
    }

    pub fn op(&self, term: Term) -> &Op {
        &self.entry(term).0.0
    }

    pub fn arguments(&self, term: Term) -> &Arguments {
        &self.entry(term).0.1
    }

    pub fn sort(&self, term: Term) -> Sort {
        self.entry(term).0.2
    }

    pub fn symbols(&self, term: Term) -> u128 {
        self.entry(term).1.symbols
    }

    /// What an integer can be on any path.
    pub fn range(&self, term: Term) -> Range {
        self.entry(term).1.range
    }

    /// The argument, if the term is this op of one.
    pub fn inside(&self, op: &Op, term: Term) -> Option<Term> {
        (self.op(term) == op).then(|| self.arguments(term)[0])
    }

    pub fn is_literal(&self, term: Term) -> bool {
        matches!(self.op(term), Op::Bool(_) | Op::Number(_) | Op::Float(_))
    }

    pub fn role(&self, term: Term) -> Option<Role> {
        match self.op(term) {
            Op::Variable(_, role) => Some(*role),
            _ => None,
        }
    }

    pub fn variable(&mut self, number: u32, role: Role, sort: Sort) -> Term {
        self.node(Op::Variable(number, role), &[], sort)
    }

    /// `op` is [`Op::Read`], [`Op::Opaque`] or [`Op::Unspecified`].
    pub fn unknown(&mut self, op: Op, ty: Term, arguments: &[Term]) -> Term {
        let sort = self.sort_of_type(ty);
        self.node(op, &[&[ty], arguments].concat(), sort)
    }

    /// The same op on other arguments, folded anew.
    pub fn rebuild(&mut self, term: Term, arguments: &[Term]) -> Term {
        if self.arguments(term)[..] == *arguments {
            return term;
        }
        let (op, sort, a) = (self.op(term).clone(), self.sort(term), arguments);
        match op {
            Op::Bool(_) | Op::Number(_) | Op::Float(_) | Op::Variable(..) => term,
            Op::Read(_) | Op::Opaque(_) | Op::Unspecified(_) => self.unknown(op, a[0], &a[1..]),
            Op::Elementwise(function) => self.elementwise(function, a),
            Op::Every => self.every(a[0]),
            Op::Not => self.not(a[0]),
            Op::And => self.all(a.iter().copied()),
            Op::Ite => self.ite(a[0], a[1], a[2]),
            Op::Same => self.same(a[0], a[1]),
            Op::Among(cases) => self.among(a[0], cases),
            Op::IsZero => self.is_zero(a[0]),
            Op::NonNegative => self.non_negative(a[0]),
            Op::Sum(factors) => self.weighted_sum(&factors, a, sort),
            Op::Product => self.product(a.iter().copied()),
            Op::Quotient => self.quotient(a[0], a[1]),
            Op::Truncated => self.truncated(a[0], a[1]),
            Op::Inverse => self.inverse(a[0]),
            Op::ToReal => self.as_real(a[0]),
            Op::Wrap(width) => self.wrap(a[0], width),
            Op::Bits(op, bits) => self.bits(op, bits, a),
            Op::Fp(op) => self.float_op(op, a, sort),
        }
    }

    /// The term with each part replaced for which `replace` gives something. `done` remembers the results.
    pub fn substitute(
        &mut self,
        term: Term,
        replace: &impl Fn(&mut Terms, Term) -> Option<Term>,
        done: &mut FxHashMap<Term, Term>,
    ) -> Term {
        if self.is_literal(term) {
            return term;
        } else if let Some(&known) = done.get(&term) {
            return known;
        }
        let new = replace(self, term).unwrap_or_else(|| {
            let mut arguments = self.arguments(term).clone();
            for argument in &mut arguments {
                *argument = self.substitute(*argument, replace, done);
            }
            self.rebuild(term, &arguments)
        });
        done.insert(term, new);
        new
    }

    /// Each part of the terms once, outer ones first.
    pub fn parts(&self, terms: impl IntoIterator<Item = Term>) -> Vec<Term> {
        let mut all = indexmap::IndexSet::<Term, FxBuildHasher>::from_iter(terms);
        let mut next = 0;
        while let Some(&term) = all.get_index(next) {
            all.extend(self.arguments(term).iter().copied());
            next += 1;
        }
        all.into_iter().collect()
    }
}
