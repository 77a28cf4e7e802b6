//! The steps of an iteration that both engines share: its start, each application, and the rebuild.

use satura_ops::{Node, Operator};

use crate::analysis::{EGraph, derive_again, join_commuted};
use crate::apply;
use crate::plan::Plan;
use crate::schedule::CROWDED_CLASS;
use crate::stats::RuleStats;

/// False if the budget of nodes is spent.
pub fn start_iteration(egraph: &mut EGraph) -> bool {
    let (size, nodes) = (
        (egraph.total_size(), egraph.number_of_classes()),
        egraph.nodes().len(),
    );
    if let Some(journal) = &mut egraph.analysis.journal {
        journal.growth.push(size);
    }
    let progress = egraph.analysis.progress.get_mut();
    progress.joins.clear();
    nodes <= progress.budget.nodes
}

/// Applies a plan unless its rule has added too many nodes. Returns whether any classes were joined.
pub fn carry_out(egraph: &mut EGraph, plan: &Plan) -> bool {
    let progress = egraph.analysis.progress.get_mut();
    if progress.usage[&plan.position].nodes > progress.budget.nodes_per_rule {
        return false;
    }
    let (clock, before) = (egraph.analysis.start_clock(), egraph.nodes().len());
    let has_joined = apply::commit(egraph, plan);
    let usage = RuleStats {
        applications: has_joined.into(),
        nodes: egraph.nodes().len() - before,
        ..RuleStats::since(clock)
    };
    let progress = egraph.analysis.progress.get_mut();
    progress.charge(plan.position, usage);
    if has_joined {
        *progress.joins.entry(plan.position).or_default() += 1;
    }
    has_joined
}

/// Rebuilds the e-graph, brings its facts up to date, and puts each class's nodes in the order of their age.
///
/// egg sorts them by their heads, whose numbers follow from what was evaluated first. It derives a
/// node's facts again only when those of an operand change, but an arm may also read which operands
/// are the same, or what lies below them.
pub fn settle(egraph: &mut EGraph) {
    let looks_deep = egraph.analysis.optimizer.library.program.indirect_depth > 0;
    let may_be_stale = |node: &Node| {
        let has_repeats = || match node.children[..] {
            [] | [_] => false,
            [a, b] => a == b,
            ref all => all.len() > 16 || (1..all.len()).any(|at| all[..at].contains(&all[at])),
        };
        matches!(node.operator, Operator::Op(..)) && (looks_deep || has_repeats())
    };
    loop {
        // egg's own clock spins for a millisecond or more to calibrate itself, and nothing here reads it.
        quanta::with_clock(&quanta::Clock::mock().0, || egraph.rebuild());
        if egraph.analysis.epoch > 0 && join_commuted(egraph) {
            continue;
        }
        let mut stale = Vec::new();
        for class in egraph.classes_mut() {
            if class.nodes.len() > 1 {
                class.nodes.sort_unstable_by_key(|node| node.serial);
                class.data.is_crowded |= class.nodes.len() >= CROWDED_CLASS;
            }
            stale.extend(
                class
                    .nodes
                    .iter()
                    .filter(|node| may_be_stale(node))
                    .map(|node| (class.id, node.clone())),
            );
        }
        if stale
            .iter()
            .filter(|(class, node)| derive_again(egraph, *class, node))
            .count()
            == 0
        {
            return;
        }
    }
}
