//! Turns a match into a plan, while the graph is only read.

use std::cmp::Ordering;
use std::rc::Rc;

use egg::{Id, Language};
use satura_dsl::program::RuleId;
use satura_ops::{
    Drafted, Exactness, Fault, Found, Library, Node, Operator, check_results, exactness, is_integer,
};
use smallvec::SmallVec;

use crate::analysis::{Analysis, EGraph, with_evaluator};
use crate::rules::Position;

/// Exploring starts only from nodes that fewer steps of it have made, in classes that never had as many nodes.
/// Two steps that undo each other's scale could otherwise spin out new nodes for ever.
const MAX_GENERATIONS: u32 = 6;
pub const CROWDED_CLASS: usize = 12;

pub type Classes = SmallVec<[Id; 8]>;

/// A rule's result at one match.
pub struct Plan {
    pub position: Position,
    pub rewrite: Rc<Rewrite>,
    /// The root's class, and then the others that the rewrite refers to.
    pub classes: Classes,
    /// Those of the nodes that matched, the root's first.
    pub serials: SmallVec<[u32; 4]>,
}

/// What a rule builds. It refers to a class by its position in [`Plan::classes`], so it serves every like match.
pub struct Rewrite {
    /// Only the nodes that the results need.
    pub draft: Box<[Drafted]>,
    pub results: SmallVec<[Id; 2]>,
    pub is_inexact: bool,
    choices: Rc<[u32]>,
}

impl Plan {
    /// The order in which plans are carried out. It does not depend on how they were found.
    pub fn order(&self, other: &Plan) -> Ordering {
        let place = |plan: &Plan| (plan.position, plan.classes[0], plan.serials[0]);
        (place(self).cmp(&place(other)))
            .then_with(|| self.rewrite.choices.cmp(&other.rewrite.choices))
            .then_with(|| self.serials.cmp(&other.serials))
    }

    pub fn serials(of_match: &[u32]) -> SmallVec<[u32; 4]> {
        let mut serials = SmallVec::from_slice(of_match);
        serials.retain(|serial| *serial != Drafted::SERIAL);
        serials
    }
}

impl Rewrite {
    /// `None` if the match may not be applied, and an error if the rule is ill-formed there.
    /// It adds to `classes` those that it refers to.
    pub fn of(
        library: &Library,
        rule: RuleId,
        root: &Node,
        found: &Found,
        classes: &mut Classes,
    ) -> Result<Option<Rewrite>, String> {
        let is_inexact = match exactness(library, &library.program[rule].assumptions, found) {
            Exactness::Exact => false,
            Exactness::Assumed => true,
            Exactness::False => return Ok(None),
        };
        let Some(mut results) = check_results(root, found)? else {
            return Ok(None);
        };
        let mut is_needed: SmallVec<[bool; 32]> = smallvec::smallvec![false; found.draft.len()];
        let need = |ids: &[Id], is_needed: &mut [bool]| {
            ids.iter()
                .filter_map(|&id| Drafted::position(id))
                .for_each(|position| is_needed[position] = true)
        };
        need(&results, &mut is_needed);
        for (position, Drafted { node, .. }) in found.draft.iter().enumerate().rev() {
            if is_needed[position] {
                need(&node.children, &mut is_needed);
            }
        }
        let (mut draft, mut moved) = (Vec::new(), SmallVec::<[Id; 32]>::new());
        let mut rename = |id: Id, moved: &[Id]| match Drafted::position(id) {
            Some(position) => moved[position],
            None => Id::from(
                classes
                    .iter()
                    .position(|&own| own == id)
                    .unwrap_or_else(|| {
                        classes.push(id);
                        classes.len() - 1
                    }),
            ),
        };
        for (Drafted { node, places }, is_needed) in found.draft.iter().zip(is_needed) {
            moved.push(Drafted::id(draft.len()));
            if is_needed && matches!(node.operator, Operator::Input(_)) {
                return Err("it uses a body's argument outside that body".into());
            } else if is_needed {
                let places = places.iter().filter(|&&id| Drafted::position(id).is_none());
                let places = places.map(|&id| rename(id, &moved)).collect();
                draft.push(Drafted {
                    node: node.clone().map_children(|id| rename(id, &moved)),
                    places,
                });
            }
        }
        results.iter_mut().for_each(|id| *id = rename(*id, &moved));
        Ok(Some(Rewrite {
            draft: draft.into(),
            results,
            is_inexact,
            choices: found.choices.clone(),
        }))
    }
}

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
