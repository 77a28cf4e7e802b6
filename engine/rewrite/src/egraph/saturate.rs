//! Searches, applies and rebuilds until nothing changes or a budget is spent.
//!
//! egg's `Runner` visits every rule in every iteration, which for a small block costs more than the work.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use egg::{Id, PatternAst, SearchMatches, Subst, Symbol, Var};
use satura_dsl::program::RuleId;
use satura_ops::Node;

use super::apply::{self, Plan};
use super::index::Position;
use super::schedule::Scheduler;
use super::{Context, EGraph, RuleIndex, journal};
use crate::stats::{RuleStats, Saturation, Stop};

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

/// What the searchers and appliers of one saturation share.
#[derive(Default)]
pub struct Search {
    budget: Budget,
    /// The matches of this iteration. egg's substitutions hold positions in here.
    plans: Vec<Plan>,
    usage: BTreeMap<Position, RuleStats>,
    /// The rules that have passed their budget.
    pub spent: Vec<Position>,
    /// The node to search at, by its position in its class, and whether this is the first time.
    pub root: (usize, bool),
}

pub struct Rewrites<'a>(pub(super) Vec<egg::Rewrite<Node, Context<'a>>>);

pub type Matches<'r> = Vec<(Position, SearchMatches<'r, Node>)>;

impl Rewrites<'_> {
    pub fn compile(program: &satura_dsl::Program, index: &RuleIndex) -> Self {
        let rewrites = index.rules.iter().enumerate().map(|(position, &id)| {
            let compiled = Compiled { id, position };
            egg::Rewrite::new(&program[id].name, compiled, compiled)
                .expect("a compiled rule has no variables for egg to check")
        });
        Rewrites(rewrites.collect())
    }
}

pub fn saturate<'a>(
    egraph: &mut EGraph<'a>,
    rewrites: &Rewrites<'a>,
    budget: Budget,
) -> Saturation {
    egraph.analysis.search.get_mut().budget = budget;
    let rules = &egraph.analysis.rules.rules;
    let mut scheduler = Scheduler::new(rewrites, budget.explores);
    let (mut iterations, mut search, mut apply) = (0, Duration::ZERO, Duration::ZERO);
    rebuild(egraph);
    let ending = loop {
        iterations += 1;
        journal::note_size(egraph);
        let size = egraph.nodes().len();
        if size > budget.nodes {
            let usage = egraph.analysis.search.get_mut().usage.iter();
            let greediest = usage.max_by_key(|(_, usage)| usage.nodes);
            break Stop::NodeBudget(rules[*greediest.expect("only rules add nodes").0]);
        }
        let start = Instant::now();
        let matches = scheduler.search(egraph);
        let searched = Instant::now();
        let busiest = apply_all(egraph, rewrites, matches);
        (search, apply) = (search + (searched - start), apply + searched.elapsed());
        if busiest.is_none() && egraph.nodes().len() == size {
            break Stop::Saturated;
        }
        rebuild(egraph);
        if iterations == budget.iterations {
            break busiest.map_or(Stop::Saturated, |rule| Stop::Iterations(rules[rule]));
        }
    };

    let Search { usage, spent, .. } = egraph.analysis.search.take();
    let stop = (spent.iter().min()).map_or(ending, |&rule| Stop::RuleBudget(rules[rule]));
    if let Some(journal) = &mut egraph.analysis.journal {
        let each = rules.iter().enumerate();
        let cut = each.filter_map(|(position, &rule)| match spent.contains(&position) {
            true => Some((rule, Stop::RuleBudget(rule))),
            false => (ending != Stop::Saturated).then_some((rule, stop)),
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
        has_unexplored: scheduler.has_unexplored,
        iterations,
        nodes: egraph.total_number_of_nodes(),
        classes: egraph.number_of_classes(),
        search,
        apply,
        rules: usage.chain(erasures).collect(),
    }
}

/// egg's own clock spins for a millisecond or more to calibrate itself, and nothing here reads it.
fn rebuild(egraph: &mut EGraph) {
    quanta::with_clock(&quanta::Clock::mock().0, || egraph.rebuild());
}

/// Rule by rule. Returns the one that joined the most classes, if any did.
fn apply_all<'a>(
    egraph: &mut EGraph<'a>,
    rewrites: &Rewrites<'a>,
    mut matches: Matches,
) -> Option<Position> {
    matches.sort_by_key(|found| found.0);
    let joins = matches.chunk_by(|a, b| a.0 == b.0).map(|own| {
        let each = own.iter().map(|(rule, found)| {
            (rewrites.0[*rule].apply(egraph, std::slice::from_ref(found))).len()
        });
        (each.sum::<usize>(), own[0].0)
    });
    let busiest = joins.max().filter(|&(count, _)| count > 0);
    egraph.analysis.search.get_mut().plans.clear();
    busiest.map(|(_, rule)| rule)
}

impl Search {
    /// Adds to what a rule has used.
    fn charge(&mut self, rule: Position, more: RuleStats) {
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

/// A rule, as both halves of an egg rewrite.
#[derive(Clone, Copy)]
struct Compiled {
    id: RuleId,
    position: Position,
}

fn plan_variable() -> Var {
    Var::from_u32(0)
}

impl<'a> egg::Searcher<Node, Context<'a>> for Compiled {
    fn search_eclass_with_limit(
        &self,
        egraph: &EGraph<'a>,
        eclass: Id,
        limit: usize,
    ) -> Option<SearchMatches<'_, Node>> {
        let search = &mut *egraph.analysis.search.borrow_mut();
        let (clock, first) = (journal::start_clock(&egraph.analysis), search.plans.len());
        let (root, is_new) = search.root;
        let node = &egraph[eclass].nodes[root];
        apply::plan(egraph, self.id, eclass, node, is_new, &mut search.plans);
        let usage = RuleStats {
            matches: search.plans.len() - first,
            ..RuleStats::since(clock)
        };
        search.charge(self.position, usage);
        let substs = (first..search.plans.len()).take(limit).map(|plan| {
            let mut subst = Subst::default();
            subst.insert(plan_variable(), Id::from(plan));
            subst
        });
        (usage.matches > 0).then(|| SearchMatches {
            eclass,
            substs: substs.collect(),
            ast: None,
        })
    }

    fn vars(&self) -> Vec<Var> {
        vec![plan_variable()]
    }
}

impl<'a> egg::Applier<Node, Context<'a>> for Compiled {
    fn apply_one(
        &self,
        egraph: &mut EGraph<'a>,
        eclass: Id,
        subst: &Subst,
        _: Option<&PatternAst<Node>>,
        _: Symbol,
    ) -> Vec<Id> {
        let search = egraph.analysis.search.get_mut();
        if search.usage[&self.position].nodes > search.budget.nodes_per_rule {
            return Vec::new();
        }
        let plan = std::mem::take(&mut search.plans[usize::from(subst[plan_variable()])]);
        let (clock, before) = (journal::start_clock(&egraph.analysis), egraph.nodes().len());
        let has_joined = apply::commit(egraph, self.id, eclass, &plan);
        let usage = RuleStats {
            applications: has_joined.into(),
            nodes: egraph.nodes().len() - before,
            ..RuleStats::since(clock)
        };
        egraph
            .analysis
            .search
            .get_mut()
            .charge(self.position, usage);
        Vec::from_iter(has_joined.then_some(eclass))
    }
}
