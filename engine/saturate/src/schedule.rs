//! Decides which rule is tried at which node, and which of its matches may be applied. Both engines go by this.

use egg::Id;
use satura_dsl::program::RuleId;
use satura_ops::{Fault, Node, is_integer};

use crate::analysis::{Analysis, EGraph, with_evaluator};
use crate::plan::{Classes, Plan, Rewrite};
use crate::rules::Position;

/// Exploring starts only from nodes that fewer steps of it have made, in classes that never had as many nodes.
/// Two steps that undo each other's scale could otherwise spin out new nodes for ever.
const MAX_GENERATIONS: u32 = 6;
pub const CROWDED_CLASS: usize = 12;

impl Analysis<'_> {
    pub(crate) fn is_granted(&self, rule: RuleId) -> bool {
        let mut assumptions = self.optimizer.library.program[rule].assumptions.iter();
        assumptions.all(|one| self.granted.contains(one))
    }

    /// Whether the rule only opens the way for others, and so waits until they have shrunk the program.
    pub(crate) fn explores(&self, position: Position) -> bool {
        self.optimizer.library.program[self.rules.rules[position]].benefit == 0
            && self.rules.is_optional(position)
    }

    /// Whether to try a rule at a node. `is_illegal` says whether a target refuses that node.
    #[inline(always)]
    pub(crate) fn is_due(
        &self,
        position: Position,
        node: &Node,
        is_illegal: bool,
        is_crowded: bool,
    ) -> bool {
        (position < self.rules.anywhere || is_illegal)
            && (self.is_granted(self.rules.rules[position]) || is_integer(node.ty))
            && (!self.explores(position) || self.may_explore(node, is_crowded))
            && !self.progress.borrow().spent.contains(&position)
    }

    /// Before it is time to explore, one match is enough to know that there will be something to do.
    pub(crate) fn may_explore(&self, node: &Node, is_crowded: bool) -> bool {
        let progress = self.progress.borrow();
        (progress.budget.explores || !progress.has_unexplored)
            && !is_crowded
            && self.record(node).generation < MAX_GENERATIONS
    }

    /// Whether a plan may be carried out. One that must wait for exploring is noted as such.
    pub(crate) fn admits(&self, position: Position, rewrite: &Rewrite) -> bool {
        if rewrite.is_inexact && !self.is_granted(self.rules.rules[position]) {
            return false;
        }
        let progress = &mut *self.progress.borrow_mut();
        let must_wait = !progress.budget.explores && self.explores(position);
        progress.has_unexplored |= must_wait;
        !must_wait
    }

    /// Notes a rule's fault, once for each rule, which may well be wrong in a thousand places.
    pub(crate) fn report(&self, rule: RuleId, root: &Node, fault: Fault) {
        let (source, mut faults) = (self.record(root).source, self.faults.borrow_mut());
        if faults
            .iter()
            .all(|(place, blamed, _)| *blamed != Some(rule) || fault.is_raised && *place != source)
        {
            faults.push((source, Some(rule), fault));
        }
    }
}

/// Every match of one rule at a node, found with no shortcut.
pub fn plans_at(egraph: &EGraph, position: Position, class: Id, node: &Node) -> Vec<Plan> {
    let (analysis, mut plans) = (&egraph.analysis, Vec::new());
    let (library, rule) = (analysis.optimizer.library, analysis.rules.rules[position]);
    let searched = with_evaluator(egraph, |evaluator| {
        evaluator.search(rule, class, node, &mut |found| {
            let mut classes = Classes::from_slice(&[class]);
            match Rewrite::of(library, rule, node, &found, &mut classes) {
                Ok(Some(rewrite)) if analysis.admits(position, &rewrite) => {
                    let serials = Plan::serials(found.serials);
                    plans.push(Plan {
                        position,
                        rewrite: rewrite.into(),
                        classes,
                        serials,
                    });
                }
                Ok(_) => {}
                Err(message) => analysis.report(rule, node, Fault::new(None, message)),
            }
        })
    });
    if let Err(fault) = searched {
        analysis.report(rule, node, *fault);
    }
    plans
}
