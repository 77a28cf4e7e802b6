//! The applications of rules in one e-graph, written down while a trace is on.
//!
//! Nodes are named by their serials, which no union changes.

use egg::Id;
use satura_dsl::program::RuleId;

use smallvec::SmallVec;

use crate::Stop;
use crate::{Analysis, EGraph};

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

/// Starts the entry of an application, before it adds its nodes.
pub fn open(analysis: &mut Analysis, rule: RuleId, root: u32, matched: &[u32]) {
    let Some(journal) = &mut analysis.journal else {
        return;
    };
    let first_made = analysis.records.len() as u32;
    journal
        .applications
        .pop_if(|last| last.joins.is_empty() && last.first_made == first_made);
    journal.applications.push(Application {
        rule,
        root,
        matched: matched.into(),
        first_made,
        joins: SmallVec::new(),
    });
}

/// Adds a union that is about to happen to the open entry. For a result that the rule did not
/// build, the earliest node of its class stands.
pub fn join(egraph: &mut EGraph, replaced: Id, is_projection: bool, result: Id, is_built: bool) {
    if egraph.analysis.journal.is_none() {
        return;
    }
    let projection = is_projection.then(|| egraph.id_to_node(replaced).serial);
    let result = match is_built {
        true => egraph.id_to_node(result).serial,
        false => egraph[result].data.serial,
    };
    let journal = egraph.analysis.journal.as_mut();
    let open = journal.and_then(|journal| journal.applications.last_mut());
    let open = open.expect("an entry is open");
    open.joins.push((projection.unwrap_or(open.root), result));
}
