//! Proves a rule, or an arm of a fact, by evaluating its own text on a program that is made of unknowns.
//!
//! A `Walker` follows each path: it makes up what the pattern matches from the ops' definitions, runs the conditions
//! and the result on `Terms`, and compares the two sides at an open index. z3 decides what normal forms leave over.

mod attempt;
mod goals;
mod graph;
mod instance;
mod language;
mod meaning;
mod obligations;
mod path;
mod smt;
mod stop;
mod terms;
#[cfg(test)]
mod tests;
mod walker;
mod witness;

use std::collections::BTreeSet;
use std::fmt;

use satura_check::{Claim, Counterexample};
use satura_dsl::program::FactId;
use satura_ops::Library;

pub use self::smt::Solver;
use self::terms::{ELEMENT_NAMES, Terms};

#[derive(Clone, Debug)]
pub struct Proof {
    pub verdict: Verdict,
    /// Those whose `means` it assumes.
    pub facts: BTreeSet<FactId>,
    /// Whether the real matcher was seen to apply the rule. A proof of a rule that never fires shows nothing.
    pub has_fired: bool,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Holds(Scope),
    /// With what stopped the proof.
    TestedOnly(String),
    Refuted(Box<Counterexample>),
    SolverFailed(String),
}

/// The programs that a proof covers, with all their values.
#[derive(Clone, Debug, PartialEq)]
pub struct Scope {
    pub types: Vec<&'static str>,
    pub rank: usize,
    /// The most in a variadic group, if the rule has one.
    pub operands: Option<usize>,
    /// The greatest size, if sizes were enumerated.
    pub size: Option<u64>,
    pub special_sizes: Vec<u64>,
    /// Those over whose ops a class has ranged.
    pub dialects: Vec<&'static str>,
    /// Whether it matches a reducer, whose inputs, initial values and body then have one element type.
    pub has_reducers: bool,
    /// Whether it holds even without some of the rule's conditions, which the proof then has not evaluated.
    pub skips_conditions: bool,
    pub is_over_reals: bool,
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (integers, mut types) = (&ELEMENT_NAMES[1..9], self.types.join(", "));
        types = types.replace(&integers.join(", "), "integers");
        write!(f, "for {types}; up to rank {}", self.rank)?;
        self.operands
            .iter()
            .try_for_each(|count| write!(f, " and {count} operands"))?;
        match self.size {
            Some(size) => write!(f, "; sizes up to {size}")?,
            None => write!(f, "; all sizes")?,
        }
        self.special_sizes
            .iter()
            .try_for_each(|size| write!(f, ", {size}"))?;
        if self.has_reducers {
            f.write_str("; reducers of one type")?;
        }
        if !self.dialects.is_empty() {
            write!(f, "; ops of {}", self.dialects.join(", "))?;
        }
        f.write_str(if self.is_over_reals {
            "; over the reals"
        } else {
            ""
        })
    }
}

/// The proof depends only on the definitions, the claim and the solver's version. `has_fired` saves looking for an
/// instance, if one is known.
pub fn prove(library: &Library, claim: Claim, solver: &Solver, has_fired: bool) -> Proof {
    let terms = Terms::new(goals::is_over_reals(&library.program, claim));
    let mut walker = walker::Walker::new(library, claim, terms, solver);
    walker.has_fired = has_fired;
    let (verdict, facts) = walker.prove();
    Proof {
        verdict,
        facts,
        has_fired: walker.has_fired,
    }
}
