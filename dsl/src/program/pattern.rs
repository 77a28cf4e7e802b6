//! Checked patterns.

use serde::{Deserialize, Serialize};

use super::{Expr, OpId, Slot, TraitId};
use crate::Span;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(u8)]
pub enum Pattern {
    #[default]
    Any,
    /// Binds the slot, or compares with it if it is bound.
    Variable(Slot),
    Equal(Expr),
    /// `$name @ pattern`.
    Named(Slot, Box<Pattern>),
    Op(Box<OpPattern>),
    List(Vec<Item>),
    /// A sub-pattern, expanded: one alternative matches, and then each parameter's argument.
    Choice {
        alternatives: Vec<Guarded>,
        arguments: Vec<(Slot, Pattern)>,
    },
    /// A body, by its arguments and its results.
    Body {
        arguments: Vec<Item>,
        results: Vec<Item>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpPattern {
    pub head: HeadPattern,
    /// Binds the op, for `$op` or `..$rest`.
    pub binder: Option<Slot>,
    /// Matches all operands, or if `grouped`, a list of each declared operand.
    pub operands: Vec<Item>,
    pub grouped: bool,
    pub attributes: Vec<(usize, Pattern)>,
    /// The attributes that must have their default, as bits.
    pub defaults: u64,
    pub result_type: Pattern,
    pub subject: Subject,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HeadPattern {
    Op(OpId),
    Trait(TraitId),
    /// Whichever op the binder holds.
    Bound,
}

/// Which results of the op the pattern stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    Only,
    /// `(op ...)[1]`.
    Result(usize),
    /// A rule's root may have several.
    All,
}

/// A part of a sequence.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(u8)]
pub enum Item {
    One(Pattern),
    /// The next two, in either order.
    Either(Box<[Pattern; 2]>),
    /// `$xs...`: matches a run of any length, as a list.
    Run(Pattern),
    /// `(op $xs)...`: each of a run matches.
    Each(Box<Each>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Each {
    pub pattern: Pattern,
    /// Slots that are bound anew for each element.
    pub local: Vec<Slot>,
    /// Local slots, each with the slot that gets the list of its values.
    pub collected: Vec<(Slot, Slot)>,
    /// Slots that all elements agree on. A run that leaves one unbound does not match.
    pub shared: Vec<Slot>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guarded {
    pub pattern: Pattern,
    pub clauses: Vec<Clause>,
    /// A variable in a lower slot was bound before the pattern, which compares with it.
    pub first_slot: Slot,
    /// The place of the pattern.
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(u8)]
pub enum Clause {
    Where(Expr, Span),
    Let(Slot, Expr),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arm {
    pub guarded: Guarded,
    pub result: Expr,
}

impl Pattern {
    /// Stands in for a pattern that had an error.
    pub(crate) fn invalid() -> Self {
        Pattern::Choice {
            alternatives: Vec::new(),
            arguments: Vec::new(),
        }
    }

    /// Visits each op that can stand at the top. False if something else can too.
    pub fn visit_roots<'a>(&'a self, visit: &mut impl FnMut(&'a OpPattern)) -> bool {
        match self {
            Pattern::Op(op) => {
                visit(op);
                true
            }
            Pattern::Named(_, inner) => inner.visit_roots(visit),
            Pattern::Choice { alternatives, .. } => alternatives
                .iter()
                .all(|alternative| alternative.pattern.visit_roots(visit)),
            _ => false,
        }
    }

    /// What the top of it can be.
    pub fn roots(&self) -> Vec<(HeadPattern, Subject)> {
        let mut roots = Vec::new();
        self.visit_roots(&mut |root| roots.push((root.head, root.subject)));
        roots
    }

    /// Whether it looks at the ops behind a value. The ops in a body do not count.
    pub fn opens_classes(&self) -> bool {
        match self {
            Pattern::Op(_) => true,
            Pattern::Named(_, inner) => inner.opens_classes(),
            Pattern::List(items) => items.iter().any(|item| match item {
                Item::One(pattern) | Item::Run(pattern) => pattern.opens_classes(),
                Item::Either(pair) => pair.iter().any(Pattern::opens_classes),
                Item::Each(each) => each.pattern.opens_classes(),
            }),
            Pattern::Choice {
                alternatives,
                arguments,
            } => {
                alternatives.iter().any(|one| one.pattern.opens_classes())
                    || arguments
                        .iter()
                        .any(|(_, argument)| argument.opens_classes())
            }
            Pattern::Any | Pattern::Variable(_) | Pattern::Equal(_) | Pattern::Body { .. } => false,
        }
    }
}

impl Item {
    /// How many elements it matches; 0 for a run.
    pub fn fixed_length(&self) -> usize {
        match self {
            Item::One(_) => 1,
            Item::Either(_) => 2,
            Item::Run(_) | Item::Each(_) => 0,
        }
    }
}
