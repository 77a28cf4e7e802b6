//! Why a path ends early.

use satura_check::Counterexample;

pub type Step<T> = Result<T, Stop>;

/// The fault of a rule that calls `error`, and so refuses the program.
pub const REFUSAL: &str = "it reports an error";

#[derive(Debug)]
pub enum Stop {
    /// No program takes it, or the rule does not fire on it.
    Infeasible,
    /// The rule language reports an error on it, so it had better be infeasible.
    Fault(String),
    /// It could be neither proved nor refuted, for this reason.
    Doubt(String),
    /// The same, but other paths will fare no better.
    Unsupported(String),
    /// The solver cannot decide a claim about these element types.
    TooHard(u64),
    Exhausted,
    Refuted(Box<Counterexample>),
    Solver(String),
}

pub fn unsupported<T>(construct: impl Into<String>) -> Step<T> {
    Err(Stop::Unsupported(format!(
        "proofs do not cover {}",
        construct.into()
    )))
}

/// Ends the path unless this holds.
pub fn needs(holds: bool) -> Step<()> {
    if holds { Ok(()) } else { Err(Stop::Infeasible) }
}
