//! Searches once for all rules, only near what has changed, and not where the outcome is known.

use std::rc::Rc;

use egg::Id;
use satura_ops::{Class, Evaluator, Fault, Graph, Node, Operator, RuleTree, Tail};
use smallvec::SmallVec;

use crate::analysis::EGraph;
use crate::memo::Key;
use crate::plan::{Classes, Plan, Rewrite};
use crate::rules::Position;
use crate::stats::RuleStats;

/// The distance of a class from which no rule can reach one that changed.
const FAR: u32 = u32::MAX;

/// The classes of a rebuilt e-graph by id, which spares a hash for each look at one.
struct Snapshot<'g, 'a> {
    egraph: &'g EGraph<'a>,
    /// Empty for an id that is not canonical.
    classes: Vec<Summary<'g>>,
}

#[derive(Clone, Copy, Default)]
struct Summary<'g> {
    nodes: &'g [Node],
    facts: &'g [satura_ops::Value],
    facts_number: u32,
    /// Whether a match can be new here though all its nodes are old.
    is_renewed: bool,
    is_crowded: bool,
}

/// The search at one node.
struct Site<'s> {
    node: &'s Node,
    /// How many ops lie between the node and the nearest class below it that changed.
    distance: u32,
    is_illegal: bool,
    is_crowded: bool,
    /// The steps that each rule has taken here.
    steps: SmallVec<[(Position, u64); 4]>,
}

/// The plans for the matches that no earlier search of this e-graph has found, in no order.
pub fn search(egraph: &EGraph) -> Vec<Plan> {
    let (analysis, snapshot) = (&egraph.analysis, Snapshot::of(egraph));
    let (affected, distances) = affected_classes(egraph);
    let mut plans = Vec::new();
    for class in affected {
        let summary = snapshot.classes[usize::from(class)];
        for node in summary.nodes {
            let below = node.children.iter().map(|&id| distances[usize::from(id)]);
            let is_new = node.serial >= analysis.searched || summary.is_renewed;
            let distance = if is_new {
                0
            } else {
                below.min().unwrap_or(FAR)
            };
            if distance == FAR || node.is_loop(class) {
                continue;
            }
            let is_illegal =
                matches!(node.operator, Operator::Op(_, head) if analysis.is_illegal(head));
            let mut site = Site {
                node,
                distance,
                is_illegal,
                is_crowded: summary.is_crowded,
                steps: SmallVec::new(),
            };
            analysis.optimizer.evaluate(&snapshot, |evaluator| {
                analysis
                    .rules
                    .tree
                    .search(evaluator, class, node, |evaluator, tail| {
                        snapshot.finish(evaluator, &mut site, tail, &mut plans)
                    })
            });
        }
    }
    plans
}

impl<'g, 'a> Snapshot<'g, 'a> {
    fn of(egraph: &'g EGraph<'a>) -> Self {
        let mut classes = vec![Summary::default(); egraph.nodes().len()];
        for class in egraph.classes() {
            classes[usize::from(class.id)] = Summary {
                nodes: &class.nodes,
                facts: &class.data.facts,
                facts_number: class.data.facts.number,
                is_renewed: class.data.renewed_in == egraph.analysis.epoch,
                is_crowded: class.data.is_crowded,
            };
        }
        Snapshot { egraph, classes }
    }

    /// Plans the matches of the rule whose tail the search has come to.
    fn finish(
        &self,
        evaluator: &mut Evaluator,
        site: &mut Site,
        tail: &Tail,
        plans: &mut Vec<Plan>,
    ) {
        let (analysis, position) = (&self.egraph.analysis, tail.rule);
        let program = &analysis.optimizer.library.program;
        let reads = program[analysis.rules.rules[position]].read_set;
        // The rule sees nothing but the nodes and classes that the search has covered.
        let is_closed = tail.is_complete && !reads.opens && program.indirect_depth == 0;
        let (heads, serials, operands) = evaluator.covered();
        let summary = |id: Id| &self.classes[usize::from(id)];
        let is_fresh = match is_closed {
            true => {
                serials.iter().any(|&serial| serial >= analysis.searched)
                    || operands.iter().any(|&(id, _)| summary(id).is_renewed)
            }
            false => site.distance < (reads.depth + program.indirect_depth).max(1),
        };
        if !is_fresh || !analysis.is_due(position, site.node, site.is_illegal, site.is_crowded) {
            return;
        }
        let (clock, before) = (analysis.start_clock(), plans.len());
        let mut classes = Classes::new();
        operands.iter().for_each(|&(id, _)| classes.push(id));
        let words = [std::ptr::from_ref(tail).addr()]
            .into_iter()
            .chain(heads.iter().map(|head| head.index()));
        let facts_of = |id| {
            if reads.facts {
                summary(id).facts_number
            } else {
                0
            }
        };
        let key = is_closed
            .then(|| Key::new(words.map(|word| word as u64), &classes, facts_of))
            .flatten();
        let memo = analysis.memo.borrow();
        if let Some(known) = key.as_ref().and_then(|key| memo.rewrites.get(key)) {
            for rewrite in known
                .iter()
                .filter(|rewrite| analysis.admits(position, rewrite))
            {
                let (rewrite, classes) = (rewrite.clone(), classes.clone());
                plans.push(Plan {
                    position,
                    rewrite,
                    classes,
                    serials: Plan::serials(serials),
                });
            }
        } else {
            drop(memo);
            let rewrites = self.evaluate(evaluator, site, tail, &classes, plans);
            if let Some((key, rewrites)) = key.zip(rewrites) {
                analysis
                    .memo
                    .borrow_mut()
                    .rewrites
                    .insert(&key, rewrites.into());
            }
        }
        if plans.len() > before || clock.is_some() {
            let usage = RuleStats {
                matches: plans.len() - before,
                ..RuleStats::since(clock)
            };
            analysis.progress.borrow_mut().charge(position, usage);
        }
    }

    /// Runs a tail, and adds its plans. Gives its rewrites too, unless it faulted or was cut short.
    #[inline(never)]
    fn evaluate(
        &self,
        evaluator: &mut Evaluator,
        site: &mut Site,
        tail: &Tail,
        covered: &Classes,
        plans: &mut Vec<Plan>,
    ) -> Option<Vec<Rc<Rewrite>>> {
        let (analysis, position, node) = (&self.egraph.analysis, tail.rule, site.node);
        let rule = analysis.rules.rules[position];
        let at = site
            .steps
            .iter()
            .position(|spent| spent.0 == position)
            .unwrap_or_else(|| {
                site.steps.push((position, 0));
                site.steps.len() - 1
            });
        let steps =
            Some(&mut site.steps[at].1).filter(|steps| RuleTree::has_steps_left(**steps))?;
        let (mut rewrites, mut mistake) = (Vec::new(), None);
        let outcome = analysis
            .rules
            .tree
            .finish(evaluator, node, tail, steps, &mut |found| {
                let mut classes = covered.clone();
                match Rewrite::of(analysis.optimizer.library, rule, node, &found, &mut classes) {
                    Ok(Some(rewrite)) => {
                        let rewrite = Rc::new(rewrite);
                        rewrites.push(rewrite.clone());
                        if analysis.admits(position, &rewrite) {
                            plans.push(Plan {
                                position,
                                rewrite,
                                classes,
                                serials: Plan::serials(found.serials),
                            });
                        }
                    }
                    Ok(None) => {}
                    Err(message) => mistake = Some(Fault::new(None, message)),
                }
            });
        if let Some(fault) = outcome.err().map(|fault| *fault).or(mistake) {
            analysis.report(rule, node, fault);
            return None;
        }
        RuleTree::has_steps_left(*steps).then_some(rewrites)
    }
}

impl Graph for Snapshot<'_, '_> {
    fn class(&self, id: Id) -> Class<'_> {
        let id = self.find(id);
        let Summary { nodes, facts, .. } = self.classes[usize::from(id)];
        Class {
            id,
            nodes,
            facts: Some(facts),
        }
    }

    /// Only a fact can hold an id that is no longer canonical.
    #[inline]
    fn find(&self, id: Id) -> Id {
        if self.classes[usize::from(id)].nodes.is_empty() {
            self.egraph.find(id)
        } else {
            id
        }
    }
}

/// The classes from which a rule can reach one that changed, and by id how many levels down that is.
fn affected_classes(egraph: &EGraph) -> (Vec<Id>, Vec<u32>) {
    let (mut distances, mut found) = (vec![FAR; egraph.nodes().len()], Vec::new());
    let mut visit = |id: Id, distance: u32, found: &mut Vec<Id>| {
        let id = egraph.find(id);
        if distances[usize::from(id)] == FAR {
            distances[usize::from(id)] = distance;
            found.push(id);
        }
    };
    egraph
        .analysis
        .changed
        .iter()
        .for_each(|&id| visit(id, 0, &mut found));
    let depth = egraph.analysis.rules.depth;
    // A fact that holds values can lead to a class that is not below the root at all.
    if depth >= satura_dsl::program::ReadSet::ANY_DEPTH {
        egraph
            .classes()
            .for_each(|class| visit(class.id, 0, &mut found));
    }
    let mut level = 0..found.len();
    for distance in 1..=depth {
        if level.is_empty() || found.len() == egraph.number_of_classes() {
            break;
        }
        for index in level.clone() {
            egraph[found[index]]
                .parents()
                .for_each(|parent| visit(parent, distance, &mut found));
        }
        level = level.end..found.len();
    }
    found.sort_unstable();
    (found, distances)
}
