//! The decision tree: its edges, and the places from which they read.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use satura_dsl::Span;
use satura_dsl::program::{OpId, Slot, Subject};

use super::lower::{State, lower};
use super::needs::Need;
use super::pattern::Formula;
use crate::Library;

/// A point in the matching of one or more patterns. Its edges are made when a search first comes here.
pub(crate) struct Tree {
    states: Cell<Vec<State>>,
    edges: OnceCell<Box<[Edge]>>,
    /// Those of all its patterns together.
    pub tags: u32,
}

pub(super) enum Edge {
    Switch(Box<Switch>),
    Step(Step, Label, Box<Tree>),
    Tail(Box<Tail>),
    Accept(Box<Accept>),
}

/// Looks inside a value, and goes on by what it finds.
pub(super) struct Switch {
    pub probe: Probe,
    pub label: Label,
    pub states: Vec<State>,
    /// The cases that searches have met, in chains by their op.
    pub cases: [Chain; CHAINS],
}

const CHAINS: usize = 8;

/// It only grows, so a search can hold a tree in it while a deeper one adds another.
type Chain = OnceCell<Box<Branch>>;

pub(super) struct Branch {
    case: Case,
    /// Absent if no pattern fits.
    tree: Option<Box<Tree>>,
    next: Chain,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Probe {
    /// Each node of the value's class. Its head and its operands go into the next registers.
    Nodes(Place),
    Length(Place),
    /// A body's arguments and results go into the next registers.
    Body(Place),
}

/// An op and its number of operands, the position of a result, a length, or a body's two counts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Case {
    Op(OpId, u32),
    Projection(u32),
    Counts(u32, u32),
}

/// Where a part of a match is found. Numbers are registers, which fill in the order of the probes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Place {
    /// The one node at which the search starts. Its class is operand 0.
    Root,
    /// The list of the root's results.
    Results,
    Operand(u32),
    Op(u32),
    Attribute(u32, usize),
    ResultType(u32, Subject),
    /// A group of an op's operands, where an attribute says how long each is. They start at the second register.
    Segment(u32, u32, u32),
    /// The subject of a `match`, or what a `let` has given.
    Computed(u32),
    /// A variable from before the pattern.
    Slot(Slot),
    Element(Rc<Place>, u32),
    List(Sequence),
}

/// A run of operands or of elements.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sequence {
    pub source: Source,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Operands,
    Elements(Rc<Place>),
    Places(Rc<[Place]>),
}

#[derive(Clone)]
pub(super) enum Step {
    Require(Constraint),
    /// A name that stands twice.
    Same(Place, Place),
    /// Puts the variables into their slots, and evaluates.
    Evaluate(Rc<[(Slot, Place)]>, Rc<Formula>, Usage),
    Fail,
}

/// A test that needs no evaluation, and that patterns can therefore share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Constraint {
    /// The attributes of an op that must have their default, as bits.
    Defaults(u32, u64),
    OneResult(u32),
    Fact(u32, Need),
    SameOperand(u32, u32),
}

#[derive(Clone)]
pub(super) enum Usage {
    Condition,
    /// The value goes into the next register.
    Keep,
    EqualTo(Place),
}

/// What an edge tests, in the terms of the pattern's author.
#[derive(Clone)]
pub(super) struct Label {
    /// How many ops, attributes and conditions hold before it.
    pub progress: u32,
    /// The op's pattern around it.
    pub span: Span,
    pub about: About,
}

#[derive(Clone)]
pub(super) enum About {
    Operand(Place),
    Operands(Sequence),
    Attribute(u32, usize),
    ResultType(Place),
}

/// The rest of one rule, after the steps that it shares with others.
pub struct Tail {
    /// What the tree's user knows the rule by.
    pub rule: usize,
    /// Whether its pattern has no further op, so that the registers hold all that it covers.
    pub is_complete: bool,
    pub(super) tree: Tree,
}

/// The end of a pattern.
pub(super) struct Accept {
    pub bindings: Vec<(Slot, Place)>,
    /// Which order, alternative or length it took at each choice. Matches rank by this.
    pub choices: Rc<[u32]>,
    pub branches: Vec<Span>,
    pub progress: u32,
}

impl Tree {
    pub(super) fn new(states: Vec<State>) -> Self {
        Tree {
            tags: states.iter().fold(0, |tags, state| tags | state.tags()),
            states: states.into(),
            edges: OnceCell::new(),
        }
    }

    #[inline(always)]
    pub(super) fn edges(&self) -> &[Edge] {
        self.edges.get_or_init(|| lower(self.states.take()))
    }
}

impl Switch {
    #[inline(always)]
    pub fn case(&self, library: &Library, case: Case) -> Option<&Tree> {
        let (Case::Op(OpId(number), _) | Case::Projection(number) | Case::Counts(number, _)) = case;
        let mut chain = &self.cases[number as usize % CHAINS];
        loop {
            let branch = chain.get_or_init(|| self.new_branch(library, case));
            if branch.case == case {
                return branch.tree.as_deref();
            }
            chain = &branch.next;
        }
    }

    fn new_branch(&self, library: &Library, case: Case) -> Box<Branch> {
        let states: Vec<_> = self
            .states
            .iter()
            .filter_map(|state| state.enter(library, case))
            .collect();
        let tree = (!states.is_empty()).then(|| Box::new(Tree::new(states)));
        Box::new(Branch {
            case,
            tree,
            next: Chain::new(),
        })
    }
}

impl Sequence {
    pub fn new(source: Source, start: u32, length: u32) -> Self {
        Sequence {
            source,
            start,
            end: start + length,
        }
    }

    pub fn of(places: Vec<Place>) -> Self {
        let length = places.len() as u32;
        Sequence::new(Source::Places(places.into()), 0, length)
    }

    pub fn len(&self) -> u32 {
        self.end - self.start
    }

    pub fn at(&self, index: u32) -> Place {
        match &self.source {
            Source::Operands => Place::Operand(self.start + index),
            Source::Elements(list) => Place::Element(list.clone(), self.start + index),
            Source::Places(places) => places[(self.start + index) as usize].clone(),
        }
    }

    /// Takes the first `length` off.
    pub fn take(&mut self, length: u32) -> Sequence {
        self.start += length;
        Sequence::new(self.source.clone(), self.start - length, length)
    }
}
