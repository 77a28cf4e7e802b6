//! The applications of rules in one e-graph, written down while a trace is on.
//!
//! Nodes are named by their serials, which no union changes.

use std::time::Instant;

use egg::Id;
use satura_dsl::program::RuleId;
use satura_ops::{HeadId, Node, Operator};
use smallvec::SmallVec;

use super::{Context, EGraph};
use crate::Stop;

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

/// The nodes below `root` that a match covered. The matcher names only their heads, top down.
pub fn matched_nodes(egraph: &EGraph, root: &Node, heads: &[HeadId]) -> Box<[u32]> {
    if egraph.analysis.journal.is_none() {
        return Box::default();
    }
    let (mut open, mut found) = (root.children.to_vec(), Vec::new());
    let has_head = |node: &Node, head| matches!(node.operator, Operator::Op(_, own) if own == head);
    for &head in &heads[usize::from(matches!(root.operator, Operator::Op(..))).min(heads.len())..] {
        let place = open.iter().enumerate().find_map(|(position, &class)| {
            let nodes = &egraph[class].nodes;
            let projections = nodes
                .iter()
                .filter(|node| matches!(node.operator, Operator::Project(_)));
            let producers = projections.flat_map(|node| &egraph[node.children[0]].nodes);
            let fitting = nodes.iter().chain(producers);
            let fitting = fitting.filter(|node| has_head(node, head) && !node.is_loop(class));
            Some((position, fitting.min_by_key(|node| node.serial)?))
        });
        if let Some((position, node)) = place {
            open.splice(position..=position, node.children.iter().copied());
            found.push(node.serial);
        }
    }
    found.into()
}

/// Starts the entry of an application, before it adds its nodes.
pub fn open(context: &mut Context, rule: RuleId, root: u32, matched: &[u32]) {
    let Some(journal) = &mut context.journal else {
        return;
    };
    let first_made = context.records.len() as u32;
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
    if egraph.analysis.journal.is_none() || egraph.find(replaced) == egraph.find(result) {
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

/// Adds to the journal the size of the graph before an iteration.
pub fn note_size(egraph: &mut EGraph) {
    let size = (egraph.total_size(), egraph.number_of_classes());
    if let Some(journal) = &mut egraph.analysis.journal {
        journal.growth.push(size);
    }
}

/// Reads the clock only while a trace is on, since a search may take less time than that.
pub fn start_clock(context: &Context) -> Option<Instant> {
    context.journal.as_ref().map(|_| Instant::now())
}
