//! Checked patterns.

use serde::{Deserialize, Serialize};

use super::{ClassId, Expr, OpId, Slot};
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
    Class(ClassId),
    /// Whichever op the binder holds.
    Bound,
}

/// Which results of the op the pattern stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// How many levels of ops it has.
    pub fn depth(&self) -> usize {
        fn deepest(items: &[Item]) -> usize {
            let depths = items.iter().map(|item| match item {
                Item::One(pattern) | Item::Run(pattern) => pattern.depth(),
                Item::Either(patterns) => patterns[0].depth().max(patterns[1].depth()),
                Item::Each(each) => each.pattern.depth(),
            });
            depths.max().unwrap_or(0)
        }
        match self {
            Pattern::Named(_, inner) => inner.depth(),
            Pattern::Op(op) => {
                1 + usize::from(matches!(op.subject, Subject::Result(_))) + deepest(&op.operands)
            }
            Pattern::List(items) => deepest(items),
            Pattern::Choice {
                alternatives,
                arguments,
            } => {
                let own = alternatives
                    .iter()
                    .map(|alternative| alternative.pattern.depth())
                    .max();
                own.unwrap_or(0)
                    + arguments
                        .iter()
                        .map(|(_, argument)| argument.depth())
                        .max()
                        .unwrap_or(0)
            }
            _ => 0,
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
