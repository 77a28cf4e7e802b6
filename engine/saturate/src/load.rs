//! Puts a block's ops into an e-graph.
//!
//! An op that rules must not see becomes a node that equals no other. If it may have effects, its
//! last child is the one before it, so that any acyclic program keeps them all, in order.

use egg::Id;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_ir::{Block, Dictionary, Op, Value, ValueId, captures};
use satura_ops::{Node, Operator, VerifiedOp};
use smallvec::SmallVec;

use crate::analysis::{Analysis, EGraph, Maker, Record, add, with_evaluator};
use crate::schedule::plans_at;
use satura_passes::{Effects, Outer};

pub struct Loaded {
    /// The terminator, which depends on all that must stay.
    pub root: Id,
    /// The block's nodes, children first.
    pub nodes: Vec<Id>,
    /// The node of each value.
    pub values: FxHashMap<ValueId, Id>,
    /// By position in the block.
    pub opaque: FxHashMap<u32, OpaqueOp>,
    pub bound: Vec<BoundOp>,
}

/// An op that a lowering may replace, though it has attributes that bind the back end.
pub struct BoundOp {
    pub source: u32,
    pub results: SmallVec<[Value; 1]>,
    /// As the op that replaces it is to have them.
    pub attributes: Dictionary,
}

pub struct OpaqueOp {
    pub cost: u64,
    /// The values that its regions use from outside. They are its children, after its operands.
    pub captures: Vec<Value>,
}

pub fn load<'a>(
    analysis: Analysis<'a>,
    block: &Block,
    outer: &FxHashMap<ValueId, Outer>,
    effects: &Effects,
) -> (EGraph<'a>, Loaded) {
    let loaded = Loaded {
        root: Id::from(0),
        nodes: Vec::new(),
        values: FxHashMap::default(),
        opaque: FxHashMap::default(),
        bound: Vec::new(),
    };
    let classes = FxHashMap::with_capacity_and_hasher(block.ops.len(), FxBuildHasher);
    let mut loader = Loader {
        egraph: EGraph::new(analysis),
        loaded,
        outer,
        effects,
        classes,
        last_effect: None,
        source: 0,
    };
    loader.egraph.analysis.records.reserve(2 * block.ops.len());
    loader.egraph.analysis.locations = block.ops.iter().map(|op| op.location.clone()).collect();
    loader.egraph.analysis.names = block.ops.iter().map(|op| op.name).collect();
    for (source, op) in (0..).zip(&block.ops) {
        loader.source = source;
        loader.op(op, source as usize + 1 == block.ops.len());
    }
    loader.loaded.root = loader
        .last_effect
        .expect("a verified block ends with a terminator");
    loader.loaded.values = loader.classes;
    (loader.egraph, loader.loaded)
}

struct Loader<'a, 'o> {
    egraph: EGraph<'a>,
    loaded: Loaded,
    outer: &'o FxHashMap<ValueId, Outer>,
    effects: &'o Effects<'o>,
    classes: FxHashMap<ValueId, Id>,
    last_effect: Option<Id>,
    source: u32,
}

impl Loader<'_, '_> {
    fn op(&mut self, op: &Op, is_last: bool) {
        let children: SmallVec<[Id; 4]> =
            op.operands.iter().map(|&value| self.class(value)).collect();
        // An op may turn invalid once its operands are known to be constants. It stays as it is.
        let verified = with_evaluator(&self.egraph, |evaluator| evaluator.read(op, &children))
            .inspect_err(|_| {
                self.egraph
                    .analysis
                    .observers
                    .iter()
                    .for_each(|observer| observer.invalid_op(op))
            })
            .ok()
            .flatten();
        let is_required = !self.egraph.analysis.rules.stage.is_optional();
        let id = match verified {
            Some(own @ VerifiedOp { op: id, head, .. })
                if !is_last && (own.is_transparent || is_required && own.is_lowerable()) =>
            {
                if !own.is_transparent {
                    self.loaded.bound.push(BoundOp {
                        source: self.source,
                        results: op.results.clone(),
                        attributes: with_evaluator(&self.egraph, |evaluator| {
                            evaluator.bindings(op)
                        }),
                    });
                }
                let types: SmallVec<[_; 2]> = op.results.iter().map(|result| result.ty).collect();
                let id = self.add(Node::new(
                    Operator::Op(id, head),
                    children,
                    Node::type_for(&types),
                ));
                if let [only] = op.results[..] {
                    self.classes.insert(only.id, id);
                    return;
                }
                id
            }
            Some(verified) if !is_last && self.erase(op, verified, &children) => return,
            _ => self.opaque(op, children, verified, is_last),
        };
        for (index, result) in (0..).zip(&op.results) {
            let projection = self.add(Node::new(Operator::Project(index), [id], result.ty));
            self.classes.insert(result.id, projection);
        }
    }

    /// An op that is there only for its effect is in no class, so its rules are tried right here.
    fn erase(&mut self, op: &Op, verified: VerifiedOp, children: &[Id]) -> bool {
        if !op.results.is_empty() || !op.regions.is_empty() {
            return false;
        }
        let mut node = Node::new(
            Operator::Op(verified.op, verified.head),
            children.iter().copied(),
            Node::type_for(&[]),
        );
        node.serial = self.egraph.analysis.records.len() as u32;
        let record = self.record(Maker::Input);
        self.egraph.analysis.records.push(record);
        let (egraph, rules) = (&self.egraph, self.egraph.analysis.rules);
        egraph
            .analysis
            .observers
            .iter()
            .for_each(|observer| observer.erasure(egraph, op, &node));
        let library = egraph.analysis.optimizer.library;
        let erases = |&position: &usize| {
            let mut roots = library.program[rules.rules[position]].roots.iter();
            roots.any(|root| library.can_match(root.0, verified.op))
                && !plans_at(egraph, position, Id::from(egraph.nodes().len()), &node).is_empty()
        };
        let rule = (0..rules.anywhere)
            .find(erases)
            .map(|position| rules.rules[position]);
        self.egraph.analysis.erasures.extend(rule);
        rule.is_some()
    }

    fn opaque(
        &mut self,
        op: &Op,
        mut children: SmallVec<[Id; 4]>,
        verified: Option<VerifiedOp>,
        is_last: bool,
    ) -> Id {
        let captures = captures(op);
        children.extend(captures.iter().map(|&value| self.class(value)));
        let must_stay = is_last || !self.effects.is_removable(op);
        children.extend(self.last_effect.filter(|_| must_stay));
        let id = self.add(Node::new(
            Operator::Opaque(self.source),
            children,
            Node::type_for(&[]),
        ));
        if must_stay {
            self.last_effect = Some(id);
        }
        let cost = verified.map_or(0, |verified| {
            self.egraph
                .analysis
                .optimizer
                .workspace
                .borrow()
                .cost(verified.head)
        });
        self.loaded
            .opaque
            .insert(self.source, OpaqueOp { cost, captures });
        id
    }

    fn class(&mut self, value: Value) -> Id {
        if let Some(&id) = self.classes.get(&value.id) {
            return id;
        }
        let id = self.add(Node::new(
            Operator::Input(self.egraph.analysis.inputs.len() as u32),
            [],
            value.ty,
        ));
        self.egraph.analysis.inputs.push(value);
        self.classes.insert(value.id, id);
        if let Some(Outer { facts, leaf }) = self.outer.get(&value.id) {
            let facts = self.egraph.analysis.memo.borrow_mut().intern(facts);
            self.egraph[id].data.facts = facts;
            if let Some(leaf) = leaf {
                let record = self.record(Maker::Outer);
                let copy = add(&mut self.egraph, leaf.clone(), record);
                self.egraph.union(id, copy);
            }
        }
        id
    }

    fn add(&mut self, node: Node) -> Id {
        let record = self.record(Maker::Input);
        let id = add(&mut self.egraph, node, record);
        self.loaded.nodes.push(id);
        id
    }

    fn record(&self, maker: Maker) -> Record {
        Record {
            maker,
            source: self.source,
            location: self.source,
            benefit: 0,
            generation: 0,
            cost: None,
        }
    }
}
