//! Matches patterns, by decision trees that grow as they are used.
//!
//! `pattern` gives each pattern its compiled conditions. `lower` turns patterns into the edges of a
//! `tree`, one step at a time and only where a search has come: by then it knows the op and its
//! number of operands, so runs, `either` and alternatives all become plain branches. `walk` runs a
//! tree against a graph.
//!
//! The rules of one root op share one tree, for as long as they only look at ops and at which facts
//! are known. The rest of each rule is a [`Tail`], which evaluates conditions and builds the result.

mod lower;
mod needs;
mod pattern;
mod search;
mod stack;
mod tree;
mod walk;
mod why_not;

pub(crate) use search::{ArmTrees, first_match, match_facts, tree_of_arm};
pub use search::{Found, RuleTree};
pub use tree::Tail;
pub(crate) use walk::Registers;
pub use why_not::{Miss, Part};

/// How many steps one rule may take at one op. Runs of operands can match in very many ways.
const MAX_SEARCH_STEPS: u64 = 200_000;
