//! Searches, applies and rebuilds until nothing changes or a budget is spent.
//!
//! egg's `Runner` visits every rule in every iteration, which for a small block costs more than the work.

use std::time::{Duration, Instant};

use crate::analysis::EGraph;
use crate::iteration::{carry_out, settle, start_iteration};
use crate::plan::Plan;
use crate::progress::{Budget, Ending, Progress};
use crate::reference;
use crate::search::search;
use crate::siblings::group_siblings;
use crate::stats::{RuleStats, Saturation, Stop};

pub fn saturate(egraph: &mut EGraph, budget: Budget) -> Saturation {
    egraph.analysis.progress.get_mut().budget = budget;
    let mut times = [Duration::ZERO; 2];
    let mut iterate = |egraph: &mut EGraph| match egraph.analysis.is_plain {
        true => reference::run(egraph),
        false => run(egraph, &mut times),
    };
    let input_nodes = egraph.analysis.records.len() as u32;
    let (mut ending, mut iterations) = iterate(egraph);
    if ending == Ending::Saturated && group_siblings(egraph, input_nodes) {
        let (last, further) = iterate(egraph);
        (ending, iterations) = (last, iterations + further);
    }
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
