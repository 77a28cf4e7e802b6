//! The e-graph of one block: what its classes know, and where each node came from.

use std::cell::RefCell;
use std::time::Instant;

use egg::{DidMerge, Id};
use satura_dsl::program::{Assumption, FactId, RuleId};
use satura_ir::{Location, Symbol, Type, TypeKind};
use satura_ops::{
    Class, Evaluator, Fault, Graph, HeadId, MAX_COST, Node, Operator, Signature, Unknowns, Value,
};
use smallvec::SmallVec;

use crate::memo::{Facts, Key, Memo};
use crate::plan::Classes;
use crate::progress::Progress;
use crate::rules::StageRules;
use crate::{Journal, Observer, Optimizer};

/// How often a declared join may tighten the facts of one class. Around a cycle it could go on for very long.
const MAX_TIGHTENINGS: u8 = 32;

/// The epoch of data that is in no class yet.
const NEVER: u32 = u32::MAX;

const UNKNOWN: &Value = &Value::Unknown;

pub type EGraph<'a> = egg::EGraph<Node, Analysis<'a>>;

/// The analysis, and all that searchers and appliers need beside the graph.
pub struct Analysis<'a> {
    pub optimizer: &'a Optimizer<'a>,
    pub rules: &'a StageRules,
    pub(crate) memo: &'a RefCell<Memo>,
    pub(crate) observers: &'a [&'a dyn Observer],
    pub granted: &'a [Assumption],
    /// By serial.
    pub records: Vec<Record>,
    /// What went wrong, each with the position of the op that it concerns.
    pub faults: RefCell<Vec<(u32, Option<RuleId>, Fault)>>,
    /// Whether two different constants came to share a class.
    pub has_contradiction: bool,
    /// The rule behind each op that was left out of the graph.
    pub erasures: Vec<RuleId>,
    pub has_inexact_unions: bool,
    /// Those of the block's ops, and then those that rules asked for.
    pub locations: Vec<Location>,
    /// Present if an observer wants one.
    pub journal: Option<Journal>,
    /// Of the block's ops.
    pub names: Vec<Symbol>,
    /// By the number in an input node.
    pub inputs: Vec<satura_ir::Value>,
    /// Whether this is the reference engine.
    pub(crate) is_plain: bool,
    pub(crate) progress: RefCell<Progress>,
    /// Counts searches.
    pub(crate) epoch: u32,
    /// Nodes with a lower serial were there in the last search.
    pub(crate) searched: u32,
    /// The classes that changed since the last search.
    pub(crate) changed: Vec<Id>,
    /// Set while a rule that is not exact joins two classes, for [`egg::Analysis::merge`] to see.
    pub(crate) is_union_inexact: bool,
}

/// Where a node came from.
#[derive(Clone, Copy)]
pub struct Record {
    pub maker: Maker,
    /// The position in the block of the op that it is, or descends from.
    pub source: u32,
    /// A position in [`Analysis::locations`].
    pub location: u32,
    /// The benefits of the rules that led to it within its class.
    pub benefit: u64,
    /// How many exploring rules in a row led to it from the input.
    pub generation: u32,
    /// What the fact `cost` says of it, in place of its definition.
    pub cost: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Maker {
    /// It is the op at `source`.
    Input,
    /// It copies a constant of an enclosing block.
    Outer,
    Rule(RuleId),
}

#[derive(Clone, Debug)]
pub struct ClassData {
    pub ty: Type,
    pub facts: Facts,
    /// That of its earliest node.
    pub(crate) serial: u32,
    changed_in: u32,
    /// The last epoch in which its facts changed, or in which it met another class that had been searched.
    pub(crate) renewed_in: u32,
    /// Its members are only nearly equal, so what is true of one may be false of another.
    is_inexact: bool,
    /// Whether it has had too many nodes for exploring to start from it.
    pub(crate) is_crowded: bool,
    tightenings: u8,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(
        optimizer: &'a Optimizer<'a>,
        rules: &'a StageRules,
        memo: &'a RefCell<Memo>,
        observers: &'a [&'a dyn Observer],
        granted: &'a [Assumption],
    ) -> Self {
        Analysis {
            optimizer,
            rules,
            memo,
            observers,
            granted,
            records: Vec::new(),
            faults: RefCell::default(),
            has_contradiction: false,
            erasures: Vec::new(),
            has_inexact_unions: false,
            locations: Vec::new(),
            journal: observers
                .iter()
                .any(|one| one.wants_journal())
                .then(Journal::default),
            names: Vec::new(),
            inputs: Vec::new(),
            is_plain: optimizer.workspace.borrow().is_plain(),
            progress: RefCell::default(),
            epoch: 0,
            searched: 0,
            changed: Vec::new(),
            is_union_inexact: false,
        }
    }

    /// The analysis of another e-graph of the same stage.
    pub(crate) fn blank(&self) -> Self {
        Analysis::new(
            self.optimizer,
            self.rules,
            self.memo,
            self.observers,
            self.granted,
        )
    }

    /// From here on, all that is in the e-graph counts as searched.
    pub(crate) fn note_search(&mut self) {
        self.searched = self.records.len() as u32;
        self.epoch += 1;
        self.changed.clear();
    }

    /// Reads the clock only for a journal, since a search may take less time than that.
    pub(crate) fn start_clock(&self) -> Option<Instant> {
        self.journal.as_ref().map(|_| Instant::now())
    }

    /// Whether a target does not allow the op. A fault in a target is left for the verifier to report.
    pub fn is_illegal(&self, head: HeadId) -> bool {
        let optimizer = self.optimizer;
        if optimizer.targets.is_empty() {
            return false;
        }
        let known = &mut self.memo.borrow_mut().is_illegal;
        known.resize(known.len().max(head.index() + 1), None);
        *known[head.index()].get_or_insert_with(|| {
            let signature = {
                let workspace = optimizer.workspace.borrow();
                let head = workspace.head(head);
                Signature::of_head(optimizer.library.name(head.op), head)
            };
            matches!(optimizer.targets.why_illegal(signature), Ok(Some(_)))
        })
    }

    pub fn record(&self, node: &Node) -> Record {
        self.records[node.serial as usize]
    }

    pub fn constant<'d>(&self, data: &'d ClassData) -> Option<&'d Value> {
        data.facts
            .get(self.optimizer.library.constant.index())
            .filter(|fact| fact.is_known())
    }

    pub(crate) fn contradict(&self, a: &ClassData, b: &ClassData) -> bool {
        self.constant(a)
            .zip(self.constant(b))
            .is_some_and(|(a, b)| a != b)
    }
}

/// Adds the node unless it is there, and returns its class.
pub(crate) fn add(egraph: &mut EGraph, mut node: Node, record: Record) -> Id {
    if let Some((commuted, _)) = known_commuted(egraph, &node) {
        node = commuted;
    }
    node.serial = egraph.analysis.records.len() as u32;
    egraph.analysis.records.push(record);
    let count = egraph.nodes().len();
    let id = egraph.add_uncanonical(node);
    if egraph.nodes().len() == count {
        egraph.analysis.records.pop();
    }
    id
}

/// For `a + b`, the `b + a` that is there already, and its class. Among complex NaNs, the order can matter.
fn known_commuted(egraph: &EGraph, node: &Node) -> Option<(Node, Id)> {
    let (Operator::Op(op, _), &[a, b]) = (node.operator, &node.children[..]) else {
        return None;
    };
    let library = egraph.analysis.optimizer.library;
    if !library.is_in(op, library.commutative)
        || matches!(node.ty.element().kind(), TypeKind::Complex(_))
    {
        return None;
    }
    let mut commuted = Node::new(node.operator, [b, a], node.ty);
    egraph.lookup(&mut commuted).map(|class| (commuted, class))
}

/// Joins each `a + b` with the `b + a` that a union of operands has made. Returns whether there was one.
pub(crate) fn join_commuted(egraph: &mut EGraph) -> bool {
    let mut changed: Vec<_> = egraph
        .analysis
        .changed
        .iter()
        .map(|&id| egraph.find(id))
        .collect();
    changed.sort_unstable();
    changed.dedup();
    let users = changed.iter().flat_map(|&id| egraph[id].parents());
    let twins = users.filter_map(|user| {
        Some((
            egraph.find(user),
            known_commuted(egraph, egraph.id_to_node(user))?.1,
        ))
    });
    let mut twins: Vec<_> = twins.filter(|(a, b)| a != b).collect();
    twins.sort_unstable();
    twins
        .into_iter()
        .filter(|&(a, b)| egraph.union(a, b))
        .count()
        > 0
}

impl egg::Analysis<Node> for Analysis<'_> {
    type Data = ClassData;

    fn make(egraph: &mut egg::EGraph<Node, Self>, node: &Node, id: Id) -> ClassData {
        let (facts, cost) = derive(egraph, node, id);
        if cost.is_some() {
            egraph.analysis.records[node.serial as usize].cost = cost;
        }
        ClassData {
            ty: node.ty,
            facts,
            serial: node.serial,
            changed_in: NEVER,
            renewed_in: NEVER,
            is_inexact: false,
            is_crowded: false,
            tightenings: 0,
        }
    }

    fn merge(&mut self, a: &mut ClassData, b: ClassData) -> DidMerge {
        assert_eq!(
            a.ty, b.ty,
            "a rule's result is checked to have its root's type"
        );
        self.has_contradiction |= self.contradict(a, &b);
        // egg also merges in the facts of a node whose operands have changed, which is no union.
        let is_union = b.changed_in != NEVER;
        let [is_a_old, is_b_old] = [
            a.serial < self.searched,
            is_union && b.serial < self.searched,
        ];
        a.serial = a.serial.min(b.serial);
        a.is_inexact |= b.is_inexact || self.is_union_inexact;
        a.is_crowded |= b.is_crowded;
        let mut did_merge = DidMerge(false, false);
        if a.facts.number != b.facts.number {
            let merged = self.merged_facts(a, &b);
            did_merge = DidMerge(
                merged.number != a.facts.number,
                merged.number != b.facts.number,
            );
            a.facts = merged;
        }
        if is_a_old && (is_b_old || did_merge.0)
            || is_b_old && did_merge.1
            || b.renewed_in == self.epoch
        {
            a.renewed_in = self.epoch;
        }
        did_merge
    }

    fn modify(egraph: &mut egg::EGraph<Node, Self>, id: Id) {
        let epoch = egraph.analysis.epoch;
        if std::mem::replace(&mut egraph[id].data.changed_in, epoch) != epoch {
            egraph.analysis.changed.push(id);
        }
    }
}

impl Analysis<'_> {
    fn merged_facts(&self, a: &mut ClassData, b: &ClassData) -> Facts {
        // A class with a constant is that constant, whatever was joined to it.
        let constants = (self.constant(a).is_some(), self.constant(b).is_some());
        let may_tighten = a.tightenings < MAX_TIGHTENINGS;
        let merged = (0..a.facts.len().max(b.facts.len())).map(|fact| {
            let [own, other] = [&a.facts, &b.facts].map(|facts| facts.get(fact).unwrap_or(UNKNOWN));
            match (a.is_inexact, constants) {
                _ if own == other => own.clone(),
                (true, (false, false)) => Value::Unknown,
                (true, (true, false)) => own.clone(),
                (true, (false, true)) => other.clone(),
                _ if own.is_unknown() => other.clone(),
                _ if other.is_unknown() || !may_tighten => own.clone(),
                _ => {
                    let join =
                        |evaluator: &mut Evaluator| evaluator.join(FactId(fact as u32), own, other);
                    let joined = self
                        .optimizer
                        .evaluate(&Unknowns, join)
                        .unwrap_or_else(|_| own.clone());
                    a.tightenings = a.tightenings.saturating_add(u8::from(joined != *own));
                    joined
                }
            }
        });
        let merged: SmallVec<[Value; 8]> = merged.collect();
        self.memo.borrow_mut().intern(&merged)
    }
}

/// Adds to a class what one of its nodes shows now. Returns whether that is news.
pub(crate) fn derive_again(egraph: &mut EGraph, class: Id, node: &Node) -> bool {
    let mut data = egraph[class].data.clone();
    if data.is_inexact {
        return false;
    }
    let derived = egg::Analysis::make(egraph, node, class);
    let is_news = egg::Analysis::merge(&mut egraph.analysis, &mut data, derived).0;
    if is_news {
        egraph.set_analysis_data(class, data);
    }
    is_news
}

/// All that a node's facts follow from, unless an arm looks inside an operand. `class` need not exist yet.
fn facts_key(egraph: &EGraph, node: &Node, class: Id) -> Option<Key> {
    let analysis = &egraph.analysis;
    let Operator::Op(_, head) = node.operator else {
        return None;
    };
    if analysis.is_plain || analysis.optimizer.library.program.indirect_depth > 0 {
        return None;
    }
    let own = Some(&class).filter(|&&class| usize::from(class) < egraph.nodes().len());
    let mut classes = Classes::new();
    node.children
        .iter()
        .chain(own)
        .for_each(|&id| classes.push(egraph.find(id)));
    let mut key = Key::default();
    key.push(head.index() as u64);
    key.with_classes(&classes, |id| egraph[id].data.facts.number)
}

/// A node's facts, and the cost that a rule file states for it.
fn derive(egraph: &EGraph, node: &Node, id: Id) -> (Facts, Option<u64>) {
    let (analysis, semantics) = (&egraph.analysis, &egraph.analysis.optimizer.semantics);
    let mut key = facts_key(egraph, node, id);
    if let Some(known) = key
        .as_ref()
        .and_then(|key| analysis.memo.borrow().derived.get(key).cloned())
    {
        return known;
    }
    let mut facts = semantics
        .facts(&View(egraph), id, node)
        .unwrap_or_else(|fault| {
            key = None;
            (analysis.faults.borrow_mut()).push((analysis.record(node).source, None, *fault));
            Vec::new()
        });
    let cost = facts.get_mut(semantics.library.cost.index());
    let cost = cost.and_then(|cost| std::mem::replace(cost, Value::Unknown).as_int());
    let memo = &mut *analysis.memo.borrow_mut();
    let derived = (
        memo.intern(&facts),
        cost.map(|cost| cost.clamp(0, MAX_COST) as u64),
    );
    if let Some(key) = key {
        memo.derived.insert(&key, derived.clone());
    }
    derived
}

pub fn with_evaluator<T>(egraph: &EGraph, work: impl FnOnce(&mut Evaluator) -> T) -> T {
    egraph.analysis.optimizer.evaluate(&View(egraph), work)
}

/// An e-graph as patterns see it.
pub struct View<'g, 'a>(pub &'g EGraph<'a>);

impl Graph for View<'_, '_> {
    fn class(&self, id: Id) -> Class<'_> {
        // While egg asks for a new node's facts, its class does not exist yet.
        if usize::from(id) >= self.0.nodes().len() {
            return Unknowns.class(id);
        }
        let class = &self.0[id];
        Class {
            id: class.id,
            nodes: &class.nodes,
            facts: Some(&class.data.facts),
        }
    }
}
