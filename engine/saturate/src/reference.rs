//! The reference engine: egg's own `Runner`, with every rule tried at every node in every iteration.
//!
//! It has no shared tree, no worklist and no memo table, and so is the oracle for all three.

use std::time::Duration;

use egg::{
    Id, PatternAst, Rewrite, Runner, SearchMatches, SimpleScheduler, StopReason, Subst, Symbol, Var,
};
use satura_ops::{Node, Operator};

use crate::analysis::{Analysis, EGraph};
use crate::iteration::{carry_out, settle, start_iteration};
use crate::plan::Plan;
use crate::progress::Ending;
use crate::rules::Position;
use crate::schedule::plans_at;
use crate::stats::RuleStats;

/// Returns how it ended, and after how many iterations.
pub fn run(egraph: &mut EGraph) -> (Ending, usize) {
    let rewrites = (0..egraph.analysis.rules.rules.len()).map(|position| {
        let rule = CompiledRule(position);
        Rewrite::new(position.to_string(), rule, rule).expect("the searcher binds the one variable")
    });
    let rewrites: Vec<_> = rewrites.collect();
    let iterations = egraph.analysis.progress.get_mut().budget.iterations;
    let mut runner = Runner::<_, _, ()>::new(egraph.analysis.blank())
        .with_scheduler(SimpleScheduler)
        .with_iter_limit(iterations)
        .with_node_limit(usize::MAX)
        .with_time_limit(Duration::MAX)
        .with_hook(before_iteration);
    std::mem::swap(&mut runner.egraph, egraph);
    let mut runner = runner.run(&rewrites);
    std::mem::swap(&mut runner.egraph, egraph);
    settle(egraph);
    let ending = match runner.stop_reason {
        Some(StopReason::Saturated) => Ending::Saturated,
        Some(StopReason::IterationLimit(_)) => Ending::Iterations,
        _ => Ending::Nodes,
    };
    (ending, runner.iterations.len().min(iterations))
}

fn before_iteration(runner: &mut Runner<Node, Analysis>) -> Result<(), String> {
    settle(&mut runner.egraph);
    runner.egraph.analysis.note_search();
    let progress = runner.egraph.analysis.progress.get_mut();
    progress.plans.clear();
    // Each iteration finds all the matches again, so only its own count against a budget.
    progress
        .usage
        .values_mut()
        .for_each(|usage| usage.matches = 0);
    start_iteration(&mut runner.egraph)
        .then_some(())
        .ok_or_else(String::new)
}

/// A rule of the stage, as both halves of an egg rewrite. A substitution holds only classes, and a
/// match also binds attributes and types. So its one variable holds the position of the match's plan.
#[derive(Clone, Copy)]
struct CompiledRule(Position);

fn plan_variable() -> Var {
    Var::from_u32(0)
}

impl<'a> egg::Searcher<Node, Analysis<'a>> for CompiledRule {
    fn search_eclass_with_limit(
        &self,
        egraph: &EGraph<'a>,
        eclass: Id,
        limit: usize,
    ) -> Option<SearchMatches<'_, Node>> {
        let (analysis, class) = (&egraph.analysis, &egraph[eclass]);
        let due = class.nodes.iter().filter(|node| {
            let is_illegal =
                matches!(node.operator, Operator::Op(_, head) if analysis.is_illegal(head));
            !node.is_loop(class.id)
                && analysis.is_due(self.0, node, is_illegal, class.data.is_crowded)
        });
        let mut plans: Vec<_> = due
            .flat_map(|node| plans_at(egraph, self.0, class.id, node))
            .collect();
        plans.sort_by(Plan::order);
        let progress = &mut *analysis.progress.borrow_mut();
        progress.charge(
            self.0,
            RuleStats {
                matches: plans.len(),
                ..RuleStats::default()
            },
        );
        let substs = plans.into_iter().take(limit).map(|plan| {
            let mut subst = Subst::default();
            subst.insert(plan_variable(), Id::from(progress.plans.len()));
            progress.plans.push(Some(plan));
            subst
        });
        let substs: Vec<_> = substs.collect();
        (!substs.is_empty()).then_some(SearchMatches {
            eclass,
            substs,
            ast: None,
        })
    }

    fn search_with_limit(&self, egraph: &EGraph<'a>, limit: usize) -> Vec<SearchMatches<'_, Node>> {
        let mut classes: Vec<_> = egraph.classes().map(|class| class.id).collect();
        classes.sort_unstable();
        let each = classes.into_iter();
        each.filter_map(|class| self.search_eclass_with_limit(egraph, class, limit))
            .collect()
    }

    fn vars(&self) -> Vec<Var> {
        vec![plan_variable()]
    }
}

impl<'a> egg::Applier<Node, Analysis<'a>> for CompiledRule {
    fn apply_one(
        &self,
        egraph: &mut EGraph<'a>,
        eclass: Id,
        subst: &Subst,
        _: Option<&PatternAst<Node>>,
        _: Symbol,
    ) -> Vec<Id> {
        let plans = &mut egraph.analysis.progress.get_mut().plans;
        let plan = plans[usize::from(subst[plan_variable()])].take();
        Vec::from_iter(
            plan.is_some_and(|plan| carry_out(egraph, &plan))
                .then_some(eclass),
        )
    }
}
