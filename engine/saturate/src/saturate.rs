//! Searches, applies and rebuilds until nothing changes or a budget is spent.
//!
//! egg's `Runner` visits every rule in every iteration, which for a small block costs more than the work.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use satura_ops::{Node, Operator};

use crate::analysis::{EGraph, derive_again, join_commuted};
use crate::plan::{CROWDED_CLASS, Plan};
use crate::rules::Position;
use crate::search::search;
use crate::stats::{RuleStats, Saturation, Stop};
use crate::{apply, reference};

/// How far one saturation may go. It counts nodes and matches, so it is the same on any machine.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub iterations: usize,
    pub nodes: usize,
    /// A rule that passes one of these stops, and the others go on.
    pub nodes_per_rule: usize,
    pub matches_per_rule: usize,
    /// Whether the rules of benefit 0 take part, which only open the way for others.
    pub explores: bool,
}

/// How far one saturation has come.
#[derive(Default)]
pub struct Progress {
    pub budget: Budget,
    pub usage: BTreeMap<Position, RuleStats>,
    /// The rules that have passed their budget.
    pub spent: Vec<Position>,
    /// Whether a rule that must wait for exploring has a match.
    pub has_unexplored: bool,
    /// How many classes each rule has joined in this iteration.
    joins: BTreeMap<Position, usize>,
    /// The matches of this iteration, while egg's `Runner` has their positions.
    pub plans: Vec<Option<Plan>>,
}

#[derive(PartialEq)]
pub enum Ending {
    Saturated,
    Iterations,
    Nodes,
}

pub fn saturate(egraph: &mut EGraph, budget: Budget) -> Saturation {
    egraph.analysis.progress.get_mut().budget = budget;
    let mut times = [Duration::ZERO; 2];
    let (ending, iterations) = match egraph.analysis.is_plain {
        true => reference::run(egraph),
        false => run(egraph, &mut times),
    };
    let rules = &egraph.analysis.rules.rules;
    let Progress {
        usage,
        spent,
        has_unexplored,
        joins,
        ..
    } = egraph.analysis.progress.take();
    let greediest = usage
        .iter()
        .max_by_key(|(_, usage)| usage.nodes)
        .map(|(&rule, _)| rule);
    let busiest = joins
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(rule, _)| rule);
    let ending = match (ending, greediest, busiest) {
        (Ending::Nodes, Some(rule), _) => Stop::NodeBudget(rules[rule]),
        (Ending::Iterations, _, Some(rule)) => Stop::Iterations(rules[rule]),
        _ => Stop::Saturated,
    };
    let stop = (spent.iter().min()).map_or(ending, |&rule| Stop::RuleBudget(rules[rule]));
    if let Some(journal) = &mut egraph.analysis.journal {
        let cut = rules.iter().enumerate().filter_map(|(position, &rule)| {
            match spent.contains(&position) {
                true => Some((rule, Stop::RuleBudget(rule))),
                false => (ending != Stop::Saturated).then_some((rule, stop)),
            }
        });
        (journal.explores, journal.cut_short) = (budget.explores, cut.collect());
    }
    let erasure = RuleStats {
        matches: 1,
        applications: 1,
        ..RuleStats::default()
    };
    let erasures = egraph.analysis.erasures.iter().map(|&rule| (rule, erasure));
    let usage = usage.into_iter().map(|(rule, own)| (rules[rule], own));
    Saturation {
        stop,
        has_unexplored,
        iterations,
        nodes: egraph.total_number_of_nodes(),
        classes: egraph.number_of_classes(),
        search: times[0],
        apply: times[1],
        rules: usage.chain(erasures).collect(),
    }
}

/// Adds to `times` those of searching and of applying.
fn run(egraph: &mut EGraph, times: &mut [Duration; 2]) -> (Ending, usize) {
    let limit = egraph.analysis.progress.get_mut().budget.iterations;
    settle(egraph);
    for iteration in 1..=limit {
        if !start_iteration(egraph) {
            return (Ending::Nodes, iteration);
        }
        let (start, size) = (Instant::now(), egraph.nodes().len());
        let mut plans = search(egraph);
        egraph.analysis.note_search();
        let searched = Instant::now();
        plans.sort_by(Plan::order);
        let joins = plans.iter().filter(|plan| carry_out(egraph, plan)).count();
        *times = [times[0] + (searched - start), times[1] + searched.elapsed()];
        if joins == 0 && egraph.nodes().len() == size {
            return (Ending::Saturated, iteration);
        }
        settle(egraph);
    }
    (Ending::Iterations, limit)
}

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

impl Progress {
    /// Adds to what a rule has used.
    pub fn charge(&mut self, rule: Position, more: RuleStats) {
        if more == RuleStats::default() {
            return;
        }
        let usage = self.usage.entry(rule).or_default();
        *usage += more;
        let is_spent = usage.nodes > self.budget.nodes_per_rule
            || usage.matches > self.budget.matches_per_rule;
        if is_spent && !self.spent.contains(&rule) {
            self.spent.push(rule);
        }
    }
}
