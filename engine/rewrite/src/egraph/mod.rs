//! The e-graph of one block: what its classes know, and where each node came from.

mod apply;
mod audit;
mod emit;
mod index;
pub mod journal;
mod load;
mod recall;
mod saturate;
mod schedule;
mod why;

use std::cell::{Cell, RefCell};

pub use apply::{Exactness, check_results, exactness};
pub use audit::{Audit, Culprit};
use egg::{DidMerge, Id};
pub use emit::emit;
pub use index::{RuleIndex, StageRules};
pub use load::{Loaded, Outer, load};
pub use recall::Recall;
use recall::{Facts, Premises};
use satura_dsl::program::{Assumption, RuleId};
use satura_ir::{Location, Symbol, Type, TypeKind};
use satura_ops::{
    Class, Evaluator, Fault, Features, Glance, Graph, MAX_COST, Node, Operator, Value,
};
pub use saturate::{Budget, Rewrites, saturate};
use smallvec::SmallVec;
pub use why::{Answer, Reason, reason, why};

use crate::Session;

const UNKNOWN: &Value = &Value::Unknown;

pub type EGraph<'a> = egg::EGraph<Node, Context<'a>>;

/// The analysis, and all that searchers and appliers need beside the graph.
pub struct Context<'a> {
    pub session: &'a Session<'a>,
    pub rules: &'a RuleIndex,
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
    /// Present while a trace is on.
    pub journal: Option<journal::Journal>,
    /// Of the block's ops.
    names: Vec<Symbol>,
    /// By the number in an input node.
    inputs: Vec<satura_ir::Value>,
    observed: audit::Observed,
    search: RefCell<saturate::Search>,
    /// Counts searches.
    epoch: Cell<u32>,
    /// The classes that changed since the last search.
    changed: RefCell<Vec<Id>>,
    is_union_inexact: bool,
}

/// Where a node came from.
#[derive(Clone, Copy)]
pub struct Record {
    pub maker: Maker,
    /// The position in the block of the op that it is, or descends from.
    pub source: u32,
    /// A position in [`Context::locations`].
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

#[derive(Debug)]
pub struct ClassData {
    pub ty: Type,
    pub facts: Facts,
    /// That of its earliest node.
    serial: u32,
    changed_in: u32,
    /// Its members are only nearly equal, so what is true of one may be false of another.
    is_inexact: bool,
}

impl<'a> Context<'a> {
    pub fn new(session: &'a Session<'a>, rules: &'a RuleIndex, granted: &'a [Assumption]) -> Self {
        Context {
            session,
            rules,
            granted,
            records: Vec::new(),
            faults: RefCell::default(),
            has_contradiction: false,
            erasures: Vec::new(),
            has_inexact_unions: false,
            locations: Vec::new(),
            journal: session.trace.borrow().as_ref().map(|_| Default::default()),
            names: Vec::new(),
            inputs: Vec::new(),
            observed: Vec::new(),
            search: RefCell::default(),
            epoch: Cell::new(0),
            changed: RefCell::default(),
            is_union_inexact: false,
        }
    }

    /// What the text calls the value of an input node, if it is an argument.
    pub fn input_name(&self, number: u32) -> String {
        let names = self.session.source.borrow();
        let described = names.input(self.inputs[number as usize].id);
        described[described.find('%').unwrap_or(0)..].into()
    }

    fn record(&self, node: &Node) -> Record {
        self.records[node.serial as usize]
    }

    pub fn constant<'d>(&self, data: &'d ClassData) -> Option<&'d Value> {
        data.facts
            .get(self.session.library.constant.index())
            .filter(|fact| fact.is_known())
    }

    fn contradict(&self, a: &ClassData, b: &ClassData) -> bool {
        self.constant(a)
            .zip(self.constant(b))
            .is_some_and(|(a, b)| a != b)
    }
}

/// Adds the node unless it is there. Returns its class, and whether it is new.
fn add(egraph: &mut EGraph, mut node: Node, record: Record) -> (Id, bool) {
    commute_if_known(egraph, &mut node);
    node.serial = egraph.analysis.records.len() as u32;
    egraph.analysis.records.push(record);
    let count = egraph.nodes().len();
    let id = egraph.add_uncanonical(node);
    let is_new = egraph.nodes().len() > count;
    if !is_new {
        egraph.analysis.records.pop();
    }
    (id, is_new)
}

/// Makes `b + a` the `a + b` that is there already. Among complex NaNs, the order can matter.
fn commute_if_known(egraph: &EGraph, node: &mut Node) {
    let library = egraph.analysis.session.library;
    if let (Operator::Op(op, _), &[a, b]) = (node.operator, &node.children[..])
        && library.is_in(op, library.commutative)
        && !matches!(node.ty.element().kind(), TypeKind::Complex(_))
    {
        let mut commuted = Node::new(node.operator, [b, a], node.ty);
        if egraph.lookup(&mut commuted).is_some() {
            *node = commuted;
        }
    }
}

impl egg::Analysis<Node> for Context<'_> {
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
            changed_in: u32::MAX,
            is_inexact: false,
        }
    }

    fn merge(&mut self, a: &mut ClassData, b: ClassData) -> DidMerge {
        assert_eq!(
            a.ty, b.ty,
            "a rule's result is checked to have its root's type"
        );
        self.has_contradiction |= self.contradict(a, &b);
        a.serial = a.serial.min(b.serial);
        a.is_inexact |= b.is_inexact || self.is_union_inexact;
        if a.facts.number == b.facts.number {
            return DidMerge(false, false);
        }
        // A class with a constant is that constant, whatever was joined to it.
        let constants = (self.constant(a).is_some(), self.constant(&b).is_some());
        let merged = (0..a.facts.len().max(b.facts.len())).map(|fact| {
            let [own, other] = [&a.facts, &b.facts].map(|facts| facts.get(fact).unwrap_or(UNKNOWN));
            match (a.is_inexact, constants) {
                _ if own == other => own,
                (true, (false, false)) => UNKNOWN,
                (true, (true, false)) => own,
                (true, (false, true)) => other,
                _ if own == UNKNOWN => other,
                _ => own,
            }
        });
        let merged: SmallVec<[Value; 8]> = merged.cloned().collect();
        let merged = self.session.recall.borrow_mut().intern(&merged);
        let did_merge = DidMerge(
            merged.number != a.facts.number,
            merged.number != b.facts.number,
        );
        a.facts = merged;
        did_merge
    }

    fn modify(egraph: &mut egg::EGraph<Node, Self>, id: Id) {
        let epoch = egraph.analysis.epoch.get();
        if std::mem::replace(&mut egraph[id].data.changed_in, epoch) != epoch {
            egraph.analysis.changed.get_mut().push(id);
        }
    }
}

/// A node's facts, and the cost that a rule file states for it.
fn derive(egraph: &EGraph, node: &Node, id: Id) -> (Facts, Option<u64>) {
    let (context, session) = (&egraph.analysis, egraph.analysis.session);
    let mut premises = Premises::of(egraph, node, id);
    if let Some(known) =
        (premises.as_ref()).and_then(|key| session.recall.borrow().derived.get(key).cloned())
    {
        return known;
    }
    session.workspace.borrow_mut().glimpses = Default::default();
    let mut facts = session
        .facts(&View(egraph), id, node)
        .unwrap_or_else(|fault| {
            premises = None;
            (context.faults.borrow_mut()).push((context.record(node).source, None, *fault));
            Vec::new()
        });
    let cost = facts.get_mut(session.library.cost.index());
    let cost = cost.and_then(|cost| std::mem::replace(cost, Value::Unknown).as_int());
    let recall = &mut *session.recall.borrow_mut();
    let derived = (
        recall.intern(&facts),
        cost.map(|cost| cost.clamp(0, MAX_COST) as u64),
    );
    if let Some(premises) = premises.filter(|_| !session.workspace.borrow().glimpses.has_dug) {
        recall.derived.insert(premises, derived.clone());
    }
    derived
}

fn with_evaluator<T>(egraph: &EGraph, work: impl FnOnce(&mut Evaluator) -> T) -> T {
    egraph.analysis.session.evaluate(&View(egraph), work)
}

fn glance<'g>(egraph: &'g EGraph, id: Id) -> Glance<'g> {
    glance_at(&egraph[id])
}

fn glance_at(class: &egg::EClass<Node, ClassData>) -> Glance<'_> {
    let features = Features::of(&Class {
        id: class.id,
        nodes: &class.nodes,
        facts: Some(&class.data.facts),
        changed: false,
    });
    Glance {
        features,
        nodes: &class.nodes,
    }
}

struct View<'g, 'a>(&'g EGraph<'a>);

impl Graph for View<'_, '_> {
    fn class(&self, id: Id) -> Class<'_> {
        // While egg asks for a new node's facts, its class does not exist yet.
        if usize::from(id) >= self.0.nodes().len() {
            return Class {
                id,
                nodes: &[],
                facts: Some(&[]),
                changed: true,
            };
        }
        let class = &self.0[id];
        let changed = class.data.changed_in == self.0.analysis.epoch.get();
        Class {
            id: class.id,
            nodes: &class.nodes,
            facts: Some(&class.data.facts),
            changed,
        }
    }

    fn facts_number(&self, id: Id) -> Option<u32> {
        let exists = self.0.clean && usize::from(id) < self.0.nodes().len();
        exists.then(|| self.0[id].data.facts.number)
    }
}
