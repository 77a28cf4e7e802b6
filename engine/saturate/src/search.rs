//! Searches once for all rules, only near what has changed, and not where the outcome is known.

use std::cell::Cell;
use std::rc::Rc;

use egg::{EClass, Id};
use satura_dsl::program::ReadSet;
use satura_ops::{
    Class, Evaluator, Fault, Graph, HeadId, Node, Operator, RuleTree, Tail, is_integer,
};
use smallvec::SmallVec;

use crate::analysis::{ClassData, EGraph};
use crate::memo::{Key, MAX_CLASSES};
use crate::plan::{Classes, Plan, Rewrite};
use crate::rules::{Group, Position, tags_at};
use crate::stats::RuleStats;

/// The distance of a class from which no rule can reach one that changed.
const FAR: u32 = u32::MAX;

/// The classes of a rebuilt e-graph by id, which spares a hash for each look at one.
struct Snapshot<'g, 'a> {
    egraph: &'g EGraph<'a>,
    /// Each once it has been asked for.
    classes: Vec<Cell<Option<&'g EClass<Node, ClassData>>>>,
}

/// The search at one node.
struct Site<'s> {
    node: &'s Node,
    /// How many ops lie between the node and the nearest class below it that changed.
    distance: u32,
    /// The same from the node's class, which is 0 if that has changed itself.
    class_distance: u32,
    is_illegal: bool,
    is_crowded: bool,
    /// The steps that each rule has taken here.
    steps: SmallVec<[(Position, u64); 4]>,
}

/// The plans for the matches that no earlier search of this e-graph has found, in no order.
pub fn search(egraph: &EGraph) -> Vec<Plan> {
    let (affected, distances) = affected_classes(egraph);
    let (analysis, snapshot, mut plans) = (
        &egraph.analysis,
        Snapshot::of(egraph, affected.len()),
        Vec::new(),
    );
    for class in affected.into_iter().map(|id| snapshot.get(id)) {
        for node in &class.nodes {
            let below = node.children.iter().map(|&id| distances[usize::from(id)]);
            let distance = if node.serial >= analysis.searched {
                0
            } else {
                below.min().unwrap_or(FAR)
            };
            let is_renewed = class.data.renewed_in == analysis.epoch;
            if node.is_loop(class.id) {
                continue;
            }
            let is_illegal =
                matches!(node.operator, Operator::Op(_, head) if analysis.is_illegal(head));
            let mut site = Site {
                node,
                distance,
                class_distance: distances[usize::from(class.id)],
                is_illegal,
                is_crowded: class.data.is_crowded,
                steps: SmallVec::new(),
            };
            let tags = tags_at(
                Some(distance).filter(|&distance| distance != FAR),
                is_renewed,
                analysis.may_explore(node, site.is_crowded),
            );
            let are_due = [
                true,
                !analysis.granted.is_empty() || is_integer(node.ty),
                is_illegal,
            ];
            analysis.optimizer.evaluate(&snapshot, |evaluator| {
                for (group, _) in analysis
                    .rules
                    .groups
                    .iter()
                    .zip(are_due)
                    .filter(|pair| pair.1)
                {
                    group
                        .tree
                        .search(evaluator, class.id, node, tags, |evaluator, tail| {
                            snapshot.finish(evaluator, &mut site, (group, tail), &mut plans)
                        })
                }
            });
        }
    }
    plans
}

impl<'g, 'a> Snapshot<'g, 'a> {
    /// If the search starts from many classes, one pass over all is quicker than a hash for each.
    fn of(egraph: &'g EGraph<'a>, starts: usize) -> Self {
        let classes = vec![Cell::new(None); egraph.nodes().len()];
        if 8 * starts > egraph.number_of_classes() {
            egraph
                .classes()
                .for_each(|class| classes[usize::from(class.id)].set(Some(class)));
        }
        Snapshot { egraph, classes }
    }

    #[inline(always)]
    fn get(&self, id: Id) -> &'g EClass<Node, ClassData> {
        self.classes[usize::from(id)]
            .get()
            .unwrap_or_else(|| self.look_up(id))
    }

    #[cold]
    fn look_up(&self, id: Id) -> &'g EClass<Node, ClassData> {
        let class = &self.egraph[id];
        self.classes[usize::from(id)].set(Some(class));
        class
    }

    /// All that a tail can see, unless that is too much. `classes` are those that the search has
    /// covered, and it adds the further ones that the rule's expressions can open.
    #[inline(always)]
    fn key(
        &self,
        tail: &Tail,
        reads: ReadSet,
        root: &Node,
        heads: &[HeadId],
        classes: &mut Classes,
    ) -> Option<Key> {
        let mut key = Key::default();
        key.push(std::ptr::from_ref(tail).addr() as u64);
        heads.iter().for_each(|head| key.push(head.index() as u64));
        if reads.opens {
            // At a depth of 2, only the root's class and its operands can be opened.
            for at in
                (reads.depth <= 2).then_some(usize::from(!reads.root)..=root.children.len())?
            {
                let class = self.get(classes[at]);
                for node in class.nodes.iter().filter(|node| !node.is_loop(class.id)) {
                    key.push(match node.operator {
                        Operator::Op(_, head) => head.index() as u64,
                        Operator::Project(_) => return None,
                        Operator::Input(_) | Operator::Opaque(_) => continue,
                    });
                    (classes.len() < MAX_CLASSES)
                        .then(|| classes.extend_from_slice(&node.children))?;
                }
                key.push(u64::MAX);
            }
        }
        key.with_classes(classes, |id| {
            if reads.facts && (reads.root || id != classes[0] || classes[1..].contains(&id)) {
                self.get(id).data.facts.number
            } else {
                0
            }
        })
    }

    /// Plans the matches of the rule whose tail the search has come to.
    fn finish(
        &self,
        evaluator: &mut Evaluator,
        site: &mut Site,
        (group, tail): (&Group, &Tail),
        plans: &mut Vec<Plan>,
    ) {
        let (analysis, position) = (&self.egraph.analysis, group.positions[tail.rule]);
        let program = &analysis.optimizer.library.program;
        let reads = program[analysis.rules.rules[position]].read_set;
        let (heads, serials, mut operands) = evaluator.covered();
        // A wide op has a tail for each of its operands, so no tail may go through them all.
        let is_covered =
            tail.is_complete && program.indirect_depth == 0 && operands.len() <= MAX_CLASSES;
        if !is_covered {
            operands = &operands[..1];
        }
        // The rule sees nothing but the nodes and classes that the search has covered.
        let is_closed = is_covered && !reads.opens;

        let depth = reads.depth + program.indirect_depth;
        let is_renewed = |&(id, _): &(Id, _)| self.get(id).data.renewed_in == analysis.epoch;
        let is_fresh = reads.root && is_renewed(&operands[0])
            || match is_closed {
                true => {
                    serials.iter().any(|&serial| serial >= analysis.searched)
                        || operands[1..].iter().any(is_renewed)
                }
                false => site.distance < depth.max(1) || reads.root && site.class_distance <= depth,
            };
        if !is_fresh || !analysis.is_due(position, site.node, site.is_illegal, site.is_crowded) {
            return;
        }
        let (clock, before) = (analysis.start_clock(), plans.len());
        let mut classes = Classes::new();
        operands.iter().for_each(|&(id, _)| classes.push(id));
        let key = if is_covered {
            self.key(tail, reads, site.node, heads, &mut classes)
        } else {
            None
        };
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
            let rewrites = self.evaluate(evaluator, site, (group, tail), &classes, plans);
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
        (group, tail): (&Group, &Tail),
        covered: &Classes,
        plans: &mut Vec<Plan>,
    ) -> Option<Vec<Rc<Rewrite>>> {
        let (analysis, position, node) =
            (&self.egraph.analysis, group.positions[tail.rule], site.node);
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
        let outcome = group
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
        let class = self.get(id);
        Class {
            id: class.id,
            nodes: &class.nodes,
            facts: Some(&class.data.facts),
        }
    }

    fn has_canonical_children(&self) -> bool {
        true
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
    if depth >= ReadSet::ANY_DEPTH {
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
