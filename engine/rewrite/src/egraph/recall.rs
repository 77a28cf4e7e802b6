//! Spares the evaluator at a node whose surroundings are like those of an earlier one.
//!
//! A model repeats its layers, so most nodes have a twin with the same head, over operands with the
//! same facts. It has the same facts too, and the rules that failed there fail here.

use std::ops::Deref;
use std::rc::Rc;

use egg::Id;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use satura_dsl::program::RuleId;
use satura_ops::{Features, Glance, HeadId, Node, Operator, Value};

use super::{EGraph, glance_at};

/// The facts of a node with more operands are always derived anew.
const MOST_OPERANDS: usize = 4;

/// What is known of a class, by fact. Equal facts have one number.
#[derive(Clone, Debug)]
pub struct Facts {
    pub number: u32,
    values: Rc<[Value]>,
}

#[derive(Default)]
pub struct Recall {
    facts: IndexSet<Rc<[Value]>, FxBuildHasher>,
    /// With the cost that a rule file states.
    pub derived: FxHashMap<Premises, (Facts, Option<u64>)>,
    /// By [`Surroundings::key`].
    pub failures: FxHashSet<u64>,
}

/// All that a node's facts follow from, unless an arm looks inside an operand.
#[derive(PartialEq, Eq, Hash)]
pub struct Premises {
    head: HeadId,
    /// The numbers of the facts of each operand, and then of the node's own class.
    facts: [u32; MOST_OPERANDS + 1],
    /// For each of those, the first that is the same class.
    twins: [u8; MOST_OPERANDS + 1],
    /// These decide which arms are tried.
    features: Features,
}

impl Deref for Facts {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values
    }
}

impl Recall {
    pub fn intern(&mut self, mut values: &[Value]) -> Facts {
        while let [known @ .., Value::Unknown] = values {
            values = known;
        }
        let number = (self.facts.get_index_of(values))
            .unwrap_or_else(|| self.facts.insert_full(values.into()).0);
        Facts {
            number: number as u32,
            values: self.facts[number].clone(),
        }
    }
}

impl Premises {
    /// `class` is the node's own, which need not exist yet.
    pub fn of(egraph: &EGraph, node: &Node, class: Id) -> Option<Self> {
        let Operator::Op(_, head) = node.operator else {
            return None;
        };
        if node.children.len() > MOST_OPERANDS || egraph.analysis.session.library.facts_hold_values
        {
            return None;
        }
        let mut premises = Premises {
            head,
            facts: [u32::MAX; MOST_OPERANDS + 1],
            twins: [0; MOST_OPERANDS + 1],
            features: Features::default(),
        };
        let own = Some(&class).filter(|&&class| usize::from(class) < egraph.nodes().len());
        let mut ids = [class; MOST_OPERANDS + 1];
        for (at, &id) in node.children.iter().chain(own).enumerate() {
            let class = &egraph[id];
            ids[at] = class.id;
            premises.facts[at] = class.data.facts.number;
            premises.twins[at] = ids.iter().take_while(|&&other| other != class.id).count() as u8;
            if at < node.children.len() {
                premises.features =
                    Features::from_iter([premises.features, glance_at(class).features]);
            }
        }
        Some(premises)
    }
}

/// Hashes what lies below nodes, to the depth that a pattern reaches. It is good for one search.
///
/// Two unlike places hardly ever get one hash, and if they did, only a match would be lost.
pub struct Surroundings<'s, 'g> {
    glances: &'s [Glance<'g>],
    /// By depth and class, or 0 until it is asked for. At depth 0 it has the number of the facts.
    hashes: Vec<Vec<u64>>,
}

impl<'s, 'g> Surroundings<'s, 'g> {
    /// Places that are alike get one hash. `glances` are by id.
    pub fn by_likeness(egraph: &EGraph, glances: &'s [Glance<'g>]) -> Self {
        Self::new(egraph, glances, |_| 0)
    }

    /// Only the same place gets the same hash, and only until something there changes.
    pub fn by_identity(egraph: &EGraph, glances: &'s [Glance<'g>]) -> Self {
        Self::new(egraph, glances, |id| usize::from(id) as u64)
    }

    fn new(egraph: &EGraph, glances: &'s [Glance<'g>], mark: fn(Id) -> u64) -> Self {
        let mut leaves = vec![0; glances.len()];
        for class in egraph.classes() {
            leaves[usize::from(class.id)] =
                (mark(class.id) << 32 | u64::from(class.data.facts.number)) + 1;
        }
        Surroundings {
            glances,
            hashes: vec![leaves],
        }
    }

    /// Stands for an attempt of a rule, whose pattern is `depth` ops deep, at a node.
    pub fn key(
        &mut self,
        rule: RuleId,
        is_granted: bool,
        class: Id,
        node: &Node,
        depth: usize,
    ) -> u64 {
        while self.hashes.len() < depth {
            self.hashes.push(vec![0; self.glances.len()]);
        }
        let attempt = mix(
            u64::from(rule.0) << 1 | u64::from(is_granted),
            self.class(class, 0),
        );
        mix(attempt, self.node(node, depth.max(1)))
    }

    fn node(&mut self, node: &Node, depth: usize) -> u64 {
        let operator = match node.operator {
            Operator::Op(_, head) => (head.index() as u64) << 1,
            Operator::Project(index) => u64::from(index) << 1 | 1,
            // No pattern matches these.
            Operator::Input(_) | Operator::Opaque(_) => return 0,
        };
        let children = node.children.iter();
        children.fold(mix(0, operator), |hash, &child| {
            mix(hash, self.class(child, depth - 1))
        })
    }

    fn class(&mut self, id: Id, depth: usize) -> u64 {
        let at = usize::from(id);
        if self.hashes[depth][at] == 0 {
            let nodes = self.glances[at]
                .nodes
                .iter()
                .filter(|node| !node.is_loop(id));
            // A sum, since the order of the nodes follows their children's ids.
            let sum = nodes.fold(0u64, |sum, node| sum.wrapping_add(self.node(node, depth)));
            self.hashes[depth][at] = mix(sum, self.hashes[0][at]);
        }
        self.hashes[depth][at]
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    let wide = u128::from(hash ^ 0x243F_6A88_85A3_08D3) * u128::from(word ^ 0x1319_8A2E_0370_7344);
    wide as u64 ^ (wide >> 64) as u64
}
