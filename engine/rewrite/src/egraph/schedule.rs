//! Searches once for all rules, only near what changed, and not where the outcome is known.

use egg::Id;
use rustc_hash::FxHashSet;
use satura_dsl::program::RuleId;
use satura_ops::{Glance, Glimpses, Node, Operator};

use super::index::Position;
use super::recall::Surroundings;
use super::saturate::{Matches, Rewrites};
use super::{Context, EGraph, apply, glance_at};

/// Exploring starts only from nodes that fewer steps of it have made, in classes of fewer nodes.
/// Two steps that undo each other's scale could otherwise spin out new nodes for ever.
const MAX_GENERATIONS: u32 = 6;
const MAX_EXPLORED_CLASS: usize = 12;

pub struct Scheduler<'r, 'a> {
    rewrites: &'r Rewrites<'a>,
    explores: bool,
    /// Whether a rule that was left out might have matched.
    pub has_unexplored: bool,
    /// Nodes with a lower serial were there in the last search.
    searched: u32,
    /// The attempts that would find nothing new, by [`Surroundings::by_identity`].
    settled: FxHashSet<u64>,
}

impl<'r, 'a> Scheduler<'r, 'a> {
    pub fn new(rewrites: &'r Rewrites<'a>, explores: bool) -> Self {
        Scheduler {
            rewrites,
            explores,
            has_unexplored: false,
            searched: 0,
            settled: FxHashSet::default(),
        }
    }

    pub fn search(&mut self, egraph: &EGraph<'a>) -> Matches<'r> {
        let (context, library) = (&egraph.analysis, egraph.analysis.session.library);
        let mut glances = vec![Glance::default(); egraph.nodes().len()];
        for class in egraph.classes() {
            glances[usize::from(class.id)] = glance_at(class);
        }
        let glance = |id: Id| glances[usize::from(id)];
        let mut alike = Surroundings::by_likeness(egraph, &glances);
        let mut same = Surroundings::by_identity(egraph, &glances);
        let (mut matches, rewrites) = (Matches::new(), self.rewrites);
        let (affected, distances) = affected_classes(egraph);
        for class in affected {
            let Glance { features, nodes } = glance(class);
            for (root, node) in nodes.iter().enumerate() {
                let is_new = node.serial >= self.searched;
                let below = node.children.iter().map(|&id| distances[usize::from(id)]);
                let distance = if is_new { Some(0) } else { below.min() };
                let Some(distance) = distance.filter(|&far| far != FAR && !node.is_loop(class))
                else {
                    continue;
                };
                let attempt = |position: Position| {
                    if !self.is_due(context, position, node, nodes.len()) {
                        return;
                    }
                    let rule = context.rules.rules[position];
                    let (depth, is_granted) =
                        (library.program[rule].depth, is_granted(context, rule));
                    let kind = alike.key(rule, is_granted, class, node, depth);
                    let place = || same.key(rule, is_granted, class, node, depth);
                    let found = self.unless_known(context, kind, place, || {
                        context.search.borrow_mut().root = (root, is_new);
                        rewrites.0[position].searcher.search_eclass(egraph, class)
                    });
                    matches.extend(found.map(|found| (position, found)));
                };
                (context.rules).candidates(
                    library,
                    node,
                    features,
                    distance.into(),
                    &glance,
                    attempt,
                );
            }
        }
        self.searched = context.records.len() as u32;
        context.epoch.set(context.epoch.get() + 1);
        matches
    }

    /// Whether to try a rule at a node that its pattern might match.
    fn is_due(
        &mut self,
        context: &Context,
        position: Position,
        node: &Node,
        class_size: usize,
    ) -> bool {
        let id = context.rules.rules[position];
        if !is_granted(context, id) && !apply::is_integer(node.ty)
            || context.search.borrow().spent.contains(&position)
        {
            return false;
        }
        let is_illegal = || matches!(node.operator, Operator::Op(_, head) if context.session.is_head_illegal(head));
        if position >= context.rules.anywhere && !is_illegal() {
            return false;
        }
        let library = context.session.library;
        if library.program[id].benefit > 0 || !context.rules.is_optional(library, id) {
            return true;
        }
        self.has_unexplored |= !self.explores;
        self.explores
            && context.record(node).generation < MAX_GENERATIONS
            && class_size < MAX_EXPLORED_CLASS
    }

    /// Runs `search`, unless it has found nothing at a place of this `kind`, or has seen this very `place` as it is.
    fn unless_known<T>(
        &mut self,
        context: &Context,
        kind: u64,
        place: impl FnOnce() -> u64,
        search: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        let session = context.session;
        if session.recall.borrow().failures.contains(&kind) {
            return None;
        }
        let place = Some(place()).filter(|place| !self.settled.contains(place))?;
        session.workspace.borrow_mut().glimpses = Default::default();
        let found = search();
        let Glimpses {
            has_dug,
            is_particular,
            ..
        } = session.workspace.borrow().glimpses;
        if !has_dug && !session.library.facts_hold_values {
            match found.is_none() && !is_particular {
                true => session.recall.borrow_mut().failures.insert(kind),
                false => self.settled.insert(place),
            };
        }
        found
    }
}

fn is_granted(context: &Context, rule: RuleId) -> bool {
    let mut assumptions = context.session.library.program[rule].assumptions.iter();
    assumptions.all(|one| context.granted.contains(one))
}

/// The distance of a class from which no pattern can reach one that changed.
const FAR: u16 = u16::MAX;

/// The classes from which a pattern can reach one that changed, and by id how many levels down that is.
fn affected_classes(egraph: &EGraph) -> (Vec<Id>, Vec<u16>) {
    let mut distances = vec![FAR; egraph.nodes().len()];
    let mut found = Vec::new();
    let mut visit = |id: Id, distance: u16, found: &mut Vec<Id>| {
        let id = egraph.find(id);
        if distances[usize::from(id)] == FAR {
            distances[usize::from(id)] = distance;
            found.push(id);
        }
    };
    for id in egraph.analysis.changed.take() {
        visit(id, 0, &mut found);
    }
    let mut level = 0..found.len();
    for distance in 1..=egraph.analysis.rules.depth as u16 {
        if found.len() == egraph.number_of_classes() {
            break;
        }
        for index in level.clone() {
            for parent in egraph[found[index]].parents() {
                visit(parent, distance, &mut found);
            }
        }
        level = level.end..found.len();
    }
    found.sort_unstable();
    (found, distances)
}
