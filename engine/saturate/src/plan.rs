//! Turns a match into a plan, while the graph is only read.

use std::cmp::Ordering;
use std::rc::Rc;

use egg::{Id, Language};
use satura_dsl::program::RuleId;
use satura_ops::{Drafted, Exactness, Found, Library, Node, Operator, check_results, exactness};
use smallvec::SmallVec;

use crate::rules::Position;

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
        for (Drafted { node, places, .. }, is_needed) in found.draft.iter().zip(is_needed) {
            moved.push(Drafted::id(draft.len()));
            if is_needed && matches!(node.operator, Operator::Input(_)) {
                return Err("it uses a body's argument outside that body".into());
            } else if is_needed {
                let places = places.iter().filter(|&&id| Drafted::position(id).is_none());
                let places = places.map(|&id| rename(id, &moved)).collect();
                draft.push(Drafted {
                    node: node.clone().map_children(|id| rename(id, &moved)),
                    places,
                    scope: 0,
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
