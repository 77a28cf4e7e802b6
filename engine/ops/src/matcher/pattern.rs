//! Patterns with their conditions compiled, in parts that the lowering can share.

use std::rc::Rc;

use satura_dsl::Span;
use satura_dsl::program::{self as source, Clause, Expr, Guarded, HeadPattern, Slot, Subject};

use super::needs::{Need, Needs, needs};
use crate::compile::{Compiler, Operand};

/// The pattern of a rule, of a fact's arm or of an arm of a `match`.
pub(super) struct ArmPattern {
    /// What its user knows it by.
    pub index: usize,
    /// Bits by which a search can ask for it.
    pub tags: u32,
    pub pattern: Pattern,
    /// The variables that its clauses and its result can read.
    pub visible: Vec<Slot>,
    pub span: Span,
}

#[derive(Clone)]
pub(super) enum Pattern {
    Any,
    /// With what the conditions need to know of its value.
    Variable(Slot, Option<Rc<[Need]>>),
    /// A variable that was bound before the pattern.
    Outer(Slot),
    Equal(Rc<Formula>),
    Named(Rc<[Pattern; 2]>),
    Op(Rc<OpPattern>),
    List(Rc<[Item]>),
    Choice(Rc<Choice>),
    /// Its arguments and its results.
    Body(Rc<[Item]>, Rc<[Item]>),
}

pub(super) struct OpPattern {
    pub head: HeadPattern,
    pub binder: Pattern,
    pub operands: Rc<[Item]>,
    pub grouped: bool,
    pub attributes: Vec<(usize, Pattern)>,
    pub defaults: u64,
    pub result_type: Pattern,
    pub subject: Subject,
    pub span: Span,
}

pub(super) enum Item {
    One(Pattern),
    Either([Pattern; 2]),
    Run(Pattern),
    Each(Rc<Each>),
}

pub(super) struct Each {
    pub pattern: Pattern,
    pub local: Vec<Slot>,
    pub collected: Vec<(Slot, Slot)>,
    pub shared: Vec<Slot>,
}

pub(super) struct Choice {
    pub alternatives: Vec<Alternative>,
    pub arguments: Vec<(Slot, Pattern)>,
}

pub(super) struct Alternative {
    pub pattern: Pattern,
    pub guards: Vec<Guard>,
    pub span: Span,
}

#[derive(Clone)]
pub(super) enum Guard {
    Where(Rc<Formula>),
    Let(Slot, Rc<Formula>),
    /// A `let` that gives a variable a second name.
    Alias(Slot, Slot),
}

/// An expression inside a pattern.
pub(super) struct Formula {
    pub code: Operand,
    pub reads: Vec<Slot>,
    /// A condition as it was written, if the pattern is to say why it fails.
    pub source: Option<(Expr, Span)>,
}

/// What a pattern is compiled for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Its steps are shared with other patterns, and so its conditions come last.
    Shared,
    /// Each step is taken where it is written.
    AsWritten,
    /// The same, to find the step that fails.
    WhyNot,
}

impl ArmPattern {
    pub fn new(
        compiler: &mut Compiler,
        index: usize,
        guarded: &Guarded,
        result: Option<&Expr>,
        purpose: Purpose,
    ) -> Self {
        let mut translator = Translator {
            compiler,
            purpose,
            first_slot: guarded.first_slot,
            needs: Needs::new(),
            visible: Vec::new(),
        };
        let pattern = translator.guarded(guarded, result);
        ArmPattern {
            index,
            tags: u32::MAX,
            pattern,
            visible: translator.visible,
            span: guarded.span,
        }
    }
}

impl Pattern {
    /// Whether it looks at the ops behind a value. The ops in a body do not count.
    pub fn opens_classes(&self) -> bool {
        match self {
            Pattern::Op(_) => true,
            Pattern::Named(both) => both[1].opens_classes(),
            Pattern::List(items) => items.iter().any(Item::opens_classes),
            Pattern::Choice(choice) => {
                choice
                    .alternatives
                    .iter()
                    .any(|one| one.pattern.opens_classes())
                    || choice.arguments.iter().any(|(_, one)| one.opens_classes())
            }
            _ => false,
        }
    }
}

impl Item {
    /// How many elements it matches; 0 for a run.
    pub fn fixed_length(&self) -> u32 {
        match self {
            Item::One(_) => 1,
            Item::Either(_) => 2,
            Item::Run(_) | Item::Each(_) => 0,
        }
    }

    pub fn opens_classes(&self) -> bool {
        match self {
            Item::One(pattern) | Item::Run(pattern) => pattern.opens_classes(),
            Item::Either(pair) => pair.iter().any(Pattern::opens_classes),
            Item::Each(each) => each.pattern.opens_classes(),
        }
    }
}

struct Translator<'c, 'a> {
    compiler: &'c mut Compiler<'a>,
    purpose: Purpose,
    first_slot: Slot,
    needs: Needs,
    visible: Vec<Slot>,
}

impl Translator<'_, '_> {
    fn guarded(&mut self, guarded: &Guarded, result: Option<&Expr>) -> Pattern {
        if self.purpose == Purpose::Shared {
            self.needs.extend(needs(
                &self.compiler.library.program,
                &guarded.clauses,
                result,
            ));
        }
        self.pattern(&guarded.pattern)
    }

    fn variable(&mut self, slot: Slot) -> Pattern {
        if slot < self.first_slot {
            self.compiler.reads.push(slot);
            return Pattern::Outer(slot);
        }
        self.visible.push(slot);
        let mut own: Vec<_> = self
            .needs
            .extract_if(.., |need| need.0 == slot)
            .map(|need| need.1)
            .collect();
        own.sort_unstable();
        own.dedup();
        Pattern::Variable(slot, (!own.is_empty()).then(|| own.into()))
    }

    fn formula(&mut self, expr: &Expr, span: Option<Span>) -> Rc<Formula> {
        let mark = self.compiler.reads.len();
        let code = self.compiler.value(expr);
        let source = span
            .filter(|_| self.purpose == Purpose::WhyNot)
            .map(|span| (expr.clone(), span));
        Rc::new(Formula {
            code,
            reads: self.compiler.reads[mark..].into(),
            source,
        })
    }

    fn pattern(&mut self, pattern: &source::Pattern) -> Pattern {
        match pattern {
            source::Pattern::Any => Pattern::Any,
            source::Pattern::Variable(slot) => self.variable(*slot),
            source::Pattern::Equal(expected) => Pattern::Equal(self.formula(expected, None)),
            source::Pattern::Named(slot, inner) => {
                Pattern::Named(Rc::new([self.variable(*slot), self.pattern(inner)]))
            }
            source::Pattern::Op(op) => Pattern::Op(Rc::new(OpPattern {
                head: op.head,
                binder: op.binder.map_or(Pattern::Any, |slot| self.variable(slot)),
                operands: self.items(&op.operands),
                grouped: op.grouped,
                attributes: op
                    .attributes
                    .iter()
                    .map(|(index, own)| (*index, self.pattern(own)))
                    .collect(),
                defaults: op.defaults,
                result_type: self.pattern(&op.result_type),
                subject: op.subject,
                span: op.span,
            })),
            source::Pattern::List(items) => Pattern::List(self.items(items)),
            source::Pattern::Body { arguments, results } => {
                Pattern::Body(self.items(arguments), self.items(results))
            }
            source::Pattern::Choice {
                alternatives,
                arguments,
            } => {
                let mark = self.visible.len();
                let alternatives = alternatives
                    .iter()
                    .map(|one| self.alternative(one))
                    .collect();
                self.visible.truncate(mark);
                let arguments = arguments
                    .iter()
                    .map(|(slot, own)| (*slot, self.pattern(own)))
                    .collect();
                Pattern::Choice(Rc::new(Choice {
                    alternatives,
                    arguments,
                }))
            }
        }
    }

    fn alternative(&mut self, guarded: &Guarded) -> Alternative {
        let pattern = self.guarded(guarded, None);
        let guards = guarded.clauses.iter().map(|clause| match clause {
            Clause::Where(condition, span) => Guard::Where(self.formula(condition, Some(*span))),
            &Clause::Let(slot, Expr::Local(own)) => Guard::Alias(slot, own),
            Clause::Let(slot, value) => Guard::Let(*slot, self.formula(value, None)),
        });
        Alternative {
            pattern,
            guards: guards.collect(),
            span: guarded.span,
        }
    }

    fn items(&mut self, items: &[source::Item]) -> Rc<[Item]> {
        let translated = items.iter().map(|item| match item {
            source::Item::One(pattern) => Item::One(self.pattern(pattern)),
            source::Item::Either(pair) => {
                Item::Either([self.pattern(&pair[0]), self.pattern(&pair[1])])
            }
            source::Item::Run(pattern) => Item::Run(self.pattern(pattern)),
            source::Item::Each(each) => {
                self.visible
                    .extend(each.collected.iter().map(|&(_, list)| list));
                Item::Each(Rc::new(Each {
                    pattern: self.pattern(&each.pattern),
                    local: each.local.clone(),
                    collected: each.collected.clone(),
                    shared: each.shared.clone(),
                }))
            }
        });
        translated.collect()
    }
}
