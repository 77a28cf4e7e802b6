//! Finds the few rules that could match at a node, without trying the others.

use std::cell::{LazyCell, OnceCell};

use egg::Id;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use satura_dsl::program::{HeadPattern, OpId, RuleId, Stage, Subject};
use satura_ops::{Features, Gate, Glance, Library, Node, Operator};

pub struct StageRules {
    pub stage: Stage,
    pub anywhere: Vec<RuleId>,
    /// Rules that are tried only as a way to get rid of an illegal op.
    pub at_illegal_ops: Vec<RuleId>,
}

/// The rules of one stage.
pub struct RuleIndex {
    pub stage: Stage,
    pub rules: Vec<RuleId>,
    /// How many of the rules apply anywhere. The rest apply only at illegal ops.
    pub anywhere: usize,
    /// How many levels below its root the deepest pattern reaches.
    pub depth: usize,
    /// The rules by the head at their root.
    by_head: Groups<HeadPattern, Vec<Position>>,
    /// Filled in when a root op is first met.
    by_root: Vec<OnceCell<Gates>>,
    /// The rules whose root is one result of several.
    by_result: Vec<Position>,
}

/// A position in [`RuleIndex::rules`].
pub type Position = usize;

/// The rules behind each gate, in groups that ask for the same two levels down.
type Gates = Groups<Gate, Groups<Option<Features>, Vec<Position>>>;
type Groups<K, V> = IndexMap<K, V, FxBuildHasher>;

/// A class with more nodes is taken to have anything below it.
const MAX_GLANCED_NODES: usize = 16;

impl RuleIndex {
    pub fn new(
        library: &Library,
        StageRules {
            stage,
            anywhere,
            at_illegal_ops,
        }: StageRules,
    ) -> Self {
        let rules = [&anywhere[..], &at_illegal_ops].concat();
        let each = rules.iter().map(|&rule| &library.program[rule]);
        let is_result = |root: &(_, Subject)| matches!(root.1, Subject::Result(_));
        let mut by_head = Groups::<_, Vec<_>>::default();
        for (position, rule) in each.clone().enumerate() {
            for &(head, _) in &rule.roots {
                by_head.entry(head).or_default().push(position);
            }
        }
        RuleIndex {
            stage,
            by_head,
            anywhere: anywhere.len(),
            depth: each.clone().map(|rule| rule.depth).max().unwrap_or(0),
            by_root: vec![OnceCell::new(); library.program.ops.len()],
            by_result: (each
                .enumerate()
                .filter(|(_, rule)| rule.roots.iter().any(is_result)))
            .map(|(position, _)| position)
            .collect(),
            rules,
        }
    }

    /// Whether the rule only makes a program better, where others must run.
    pub fn is_optional(&self, library: &Library, rule: RuleId) -> bool {
        let program = &library.program;
        self.stage == Stage::Simplify
            || program[rule].stage == Stage::Simplify && program.active.contains(&rule)
    }

    fn gates(&self, library: &Library, op: OpId) -> Gates {
        let heads = (self.by_head.iter()).filter(|&(&head, _)| library.can_match(head, op));
        let mut positions: Vec<_> = heads.flat_map(|(_, rules)| rules).copied().collect();
        positions.sort();
        positions.dedup();
        let mut gates = Gates::default();
        for position in positions {
            let sieve = library.sieve(self.rules[position]);
            let groups = gates.entry(sieve.gate(op)).or_default();
            groups
                .entry(sieve.deep_gate(op))
                .or_default()
                .push(position);
        }
        gates
    }

    /// Visits the rules that might match at `node`, whose class has these `features`. A rule must
    /// reach more than `distance` levels down.
    pub fn candidates<'g>(
        &self,
        library: &Library,
        node: &'g Node,
        features: Features,
        distance: usize,
        glance: &impl Fn(Id) -> Glance<'g>,
        mut visit: impl FnMut(Position),
    ) {
        let op = match node.operator {
            Operator::Op(op, _) => op,
            Operator::Project(_) => return self.by_result.iter().copied().for_each(visit),
            Operator::Input(_) | Operator::Opaque(_) => return,
        };
        let operands = node
            .children
            .iter()
            .map(|&child| glance(child).features)
            .collect();
        let nodes = std::slice::from_ref(node);
        let gates = self.by_root[op.index()]
            .get_or_init(|| self.gates(library, op))
            .iter();
        let below = LazyCell::new(|| features_two_down(node, glance));
        let groups = (gates.filter(|(gate, _)| gate.admits(operands))).flat_map(|gate| gate.1);
        for (_, rules) in groups.filter(|(deep, _)| deep.is_none_or(|deep| deep.meet(*below))) {
            for &position in rules {
                let rule = self.rules[position];
                if library.program[rule].depth > distance
                    && library
                        .sieve(rule)
                        .admits(Glance { features, nodes }, glance)
                {
                    visit(position);
                }
            }
        }
    }
}

fn features_two_down<'g>(node: &Node, glance: &impl Fn(Id) -> Glance<'g>) -> Features {
    let below = |&operand: &Id| match glance(operand).nodes {
        nodes if nodes.len() > MAX_GLANCED_NODES => Features::ALL,
        nodes => (nodes.iter().flat_map(|node| &node.children))
            .map(|&id| glance(id).features)
            .collect(),
    };
    node.children.iter().map(below).collect()
}
