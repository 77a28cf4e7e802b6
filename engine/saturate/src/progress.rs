//! The budget of one saturation, and how much of it is spent.

use std::collections::BTreeMap;

use crate::plan::Plan;
use crate::rules::Position;
use crate::stats::RuleStats;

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
    pub joins: BTreeMap<Position, usize>,
    /// The matches of this iteration, while egg's `Runner` has their positions.
    pub plans: Vec<Option<Plan>>,
}

#[derive(PartialEq)]
pub enum Ending {
    Saturated,
    Iterations,
    Nodes,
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
