//! The applications of rules in one e-graph, written down while a trace is on.
//!
//! Nodes are named by their serials, which no union changes.

use satura_dsl::program::RuleId;
use smallvec::SmallVec;

use crate::stats::Stop;

#[derive(Default)]
pub struct Journal {
    /// In the order in which they happened.
    pub applications: Vec<Application>,
    /// The nodes and classes before each iteration.
    pub growth: Vec<(usize, usize)>,
    /// Whether the rules of benefit 0 took part.
    pub explores: bool,
    /// The rules that a budget stopped before they were done.
    pub cut_short: Vec<(RuleId, Stop)>,
}

pub struct Application {
    pub rule: RuleId,
    pub root: u32,
    /// The other nodes that the pattern covered.
    pub matched: Box<[u32]>,
    /// It made the nodes from here to those of the next application.
    pub first_made: u32,
    /// Each node that it replaced, and what with.
    pub joins: SmallVec<[(u32, u32); 1]>,
}
