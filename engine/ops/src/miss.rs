//! Finds how far a rule gets at an op, and what stops it.
//!
//! It walks the pattern as the matcher does, and hands it each part that it does not take apart itself.

use std::cell::RefCell;

use egg::Id;
use satura_dsl::Span;
use satura_dsl::program::*;

use crate::definition::group;
use crate::eval::Outcome;
use crate::matcher::Root;
use crate::{Evaluator, HeadId, Node, Operator, Value};

/// A search for the nearest miss gives up after this many steps.
const MAX_STEPS: u64 = 100_000;

/// The furthest point at which a rule failed.
#[derive(Debug)]
pub struct Miss {
    /// How many ops, attributes and conditions held before it.
    pub progress: u32,
    pub part: Part,
    /// The pattern of an op, the condition, or the rule's name.
    pub span: Span,
    pub variables: Variables,
}

/// Those that a condition reads, each with a place where it is named.
type Variables = Vec<(Span, Value)>;

#[derive(Debug)]
pub enum Part {
    /// This value is not what the pattern describes.
    Operand(Value),
    Operands(Vec<Value>),
    /// An attribute by its name, and whether the pattern leaves it out.
    Attribute(String, Value, bool),
    ResultType(Value),
    /// A condition that is false or unknown. `within` is the part of it that is, perhaps in a function.
    Condition {
        within: Span,
        is_unknown: bool,
    },
    /// All held, but the result is unknown.
    Result,
}

/// Goes on with the progress so far.
type Next<'n, 'a> = &'n mut dyn FnMut(&mut Evaluator<'a>, u32) -> Outcome<()>;

struct Probe<'a> {
    rule: &'a Rule,
    best: RefCell<Option<Miss>>,
}

impl<'a> Evaluator<'a> {
    /// What keeps a rule that has no match at `node` from having one. `None` if its root is another op.
    pub fn miss(&mut self, rule: RuleId, class: Id, node: &Node) -> Outcome<Option<Miss>> {
        let rule = &self.library.program[rule];
        let probe = Probe {
            rule,
            best: RefCell::default(),
        };
        let Guarded {
            pattern, clauses, ..
        } = &rule.arm.guarded;
        let subject = self.root_subject(pattern, class, node);
        self.steps = 0;
        self.in_frame(0, rule.frame, |this| {
            if let Some(structure) = this.structure {
                *this.slot(ROOT_SLOT) = structure.root();
            }
            probe.pattern(
                this,
                pattern,
                &subject,
                Some((class, node)),
                (rule.span, 0),
                &mut |this, progress| {
                    probe.clauses(this, clauses, progress, &mut |this, progress| {
                        let values = rule
                            .reads
                            .iter()
                            .map(|&(read, slot)| (read, this.slot(slot).clone()));
                        let unknown = values.filter(|(_, value)| *value == Value::Unknown);
                        probe.note(progress, Part::Result, rule.span, unknown.collect());
                        Ok(())
                    })
                },
            )
        })?;
        Ok(probe.best.into_inner().filter(|miss| miss.progress > 0))
    }

    /// The innermost part of a condition that is not true, if there is one. It does not look
    /// into the prelude, whose functions say what they test.
    fn culprit(
        &mut self,
        condition: &'a Expr,
        within: Span,
        reads: &Reads,
    ) -> Outcome<Option<(Part, Variables)>> {
        let (program, answer) = (&self.library.program, self.eval(condition)?);
        if answer == Value::Bool(true) {
            return Ok(None);
        }
        if let Expr::Call(id, arguments, _) = condition
            && let function @ Function {
                body: Some(body), ..
            } = &program[*id]
            && function.conjuncts.len() > 1
            && !program.sources[function.span.file.index()]
                .name
                .starts_with("rules/std/")
        {
            self.push_all(arguments)?;
            let inner = self.in_frame(arguments.len(), function.frame, |this| {
                for (part, &span) in this
                    .conjuncts(body, function.conjuncts.len())?
                    .into_iter()
                    .zip(&function.conjuncts)
                {
                    if let found @ Some(_) = this.culprit(part, span, &function.reads)? {
                        return Ok(found);
                    }
                }
                Ok(None)
            })?;
            if inner.is_some() {
                return Ok(inner);
            }
        }
        let inside = reads.iter().filter(|(read, _)| {
            read.file == within.file && within.start <= read.start && read.end <= within.end
        });
        let values = inside.map(|&(read, slot)| (read, self.slot(slot).clone()));
        let variables = values
            .filter(|(_, value)| *value != Value::Unbound)
            .collect();
        let is_unknown = answer == Value::Unknown;
        Ok(Some((Part::Condition { within, is_unknown }, variables)))
    }

    /// Binds the body's leading `let`s, and splits the rest into its `count` parts.
    fn conjuncts(&mut self, mut body: &'a Expr, count: usize) -> Outcome<Vec<&'a Expr>> {
        while let Expr::Let(slot, parts) = body {
            *self.slot(*slot) = self.eval(&parts[0])?;
            body = &parts[1];
        }
        let mut parts = Vec::new();
        while let (Expr::Binary(BinaryOp::And, sides, _), true) = (body, parts.len() + 1 < count) {
            parts.push(&sides[1]);
            body = &sides[0];
        }
        parts.push(body);
        parts.reverse();
        Ok(parts)
    }
}

impl<'a> Probe<'a> {
    fn note(&self, progress: u32, part: Part, span: Span, variables: Variables) {
        let mut best = self.best.borrow_mut();
        // Of two orders of `either`, the one on a constant that is just wrong tells more.
        let is_false = |part: &Part| {
            matches!(
                part,
                Part::Condition {
                    is_unknown: false,
                    ..
                }
            )
        };
        if best
            .as_ref()
            .is_none_or(|best| (best.progress, is_false(&best.part)) < (progress, is_false(&part)))
        {
            *best = Some(Miss {
                progress,
                part,
                span,
                variables,
            });
        }
    }

    /// `at` holds the span of the op around the pattern, and the progress.
    fn pattern(
        &self,
        this: &mut Evaluator<'a>,
        pattern: &'a Pattern,
        subject: &Value,
        root: Root,
        at @ (span, progress): (Span, u32),
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        match (pattern, subject) {
            _ if this.steps > MAX_STEPS => {}
            (Pattern::Op(op), _) if !matches!(op.subject, Subject::Result(_)) => {
                self.note(
                    progress,
                    Part::Operand(subject.clone()),
                    op.span,
                    Vec::new(),
                );
                if let Some((_, node)) = root {
                    self.op(this, op, node, progress, next)?;
                } else if let Value::Ssa(id, _) = subject {
                    this.any_node(*id, &mut |this, node| {
                        self.op(this, op, node, progress, next).map(|()| false)
                    })?;
                }
            }
            (Pattern::Named(slot, inner), _) => {
                self.note(progress, Part::Operand(subject.clone()), span, Vec::new());
                this.bind(*slot, subject, &mut |this| {
                    self.pattern(
                        this,
                        inner,
                        subject,
                        root,
                        (span, progress + u32::from(root.is_none())),
                        next,
                    )
                    .map(|()| false)
                })?;
            }
            (
                Pattern::Choice {
                    alternatives,
                    arguments,
                },
                _,
            ) => {
                for Guarded {
                    pattern, clauses, ..
                } in alternatives
                {
                    self.pattern(this, pattern, subject, root, at, &mut |this, progress| {
                        self.clauses(this, clauses, progress, &mut |this, progress| {
                            let (slots, patterns): (Vec<_>, Vec<_>) = arguments
                                .iter()
                                .map(|(slot, pattern)| (*slot, pattern))
                                .unzip();
                            let values: Vec<_> = slots
                                .into_iter()
                                .map(|slot| this.slot(slot).clone())
                                .collect();
                            self.all(this, &patterns, &values, (span, progress), next)
                        })
                    })?;
                }
            }
            (Pattern::List(items), Value::List(values)) => {
                self.items(this, items, values, at, next)?
            }
            _ => self.whole(
                this,
                pattern,
                subject,
                root,
                at,
                Part::Operand(subject.clone()),
                next,
            )?,
        }
        Ok(())
    }

    /// Lets the matcher try the pattern, and notes `part` if it fails.
    #[expect(clippy::too_many_arguments)]
    fn whole(
        &self,
        this: &mut Evaluator<'a>,
        pattern: &'a Pattern,
        subject: &Value,
        root: Root,
        (span, progress): (Span, u32),
        part: Part,
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        self.note(progress, part, span, Vec::new());
        this.pattern(pattern, subject, root, &mut |this| {
            next(this, progress + 1).map(|()| false)
        })?;
        Ok(())
    }

    fn op(
        &self,
        this: &mut Evaluator<'a>,
        pattern: &'a OpPattern,
        node: &Node,
        progress: u32,
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        let Operator::Op(op, id) = node.operator else {
            return Ok(());
        };
        let (head, library) = (this.workspace.head(id).clone(), this.library);
        if !library
            .ops_matching(pattern.head)
            .any(|fitting| fitting == op)
            || pattern.subject == Subject::Only && head.results.len() != 1
        {
            return Ok(());
        }
        let (definition, at) = (&library.program[op], (pattern.span, progress + 1));
        if let Some(index) = (0..head.attributes.len())
            .find(|index| (head.explicit & pattern.defaults) >> index & 1 == 1)
        {
            let part = Part::Attribute(
                definition.attributes[index].name.clone(),
                head.attributes[index].clone(),
                true,
            );
            self.note(at.1, part, at.0, Vec::new());
            return Ok(());
        }
        let typed = node.children.iter().zip(&head.operands);
        let canonical =
            |id: Id| crate::Drafted::position(id).map_or_else(|| this.graph.class(id).id, |_| id);
        let mut operands: smallvec::SmallVec<[Value; 4]> = typed
            .map(|(&id, &ty)| Value::Ssa(canonical(id), ty))
            .collect();
        if pattern.grouped {
            operands = group(definition, &operands).expect("a head's operands fit its op");
        }
        let mut rest = |this: &mut Evaluator<'a>| {
            self.items(
                this,
                &pattern.operands,
                &operands,
                at,
                &mut |this, progress| self.attributes(this, pattern, 0, id, progress, next),
            )
            .map(|()| false)
        };
        match pattern.binder {
            Some(slot) => this.bind(slot, &Value::Op(id), &mut rest),
            None => rest(this),
        }
        .map(|_| ())
    }

    /// The attributes from `start` on, and then the result type.
    fn attributes(
        &self,
        this: &mut Evaluator<'a>,
        op: &'a OpPattern,
        start: usize,
        id: HeadId,
        progress: u32,
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        let (head, at) = (this.workspace.head(id), (op.span, progress));
        let Some((index, pattern)) = op.attributes.get(start) else {
            let ty = match op.subject {
                Subject::All => Value::list(head.results.iter().copied()),
                _ => head.results[0].into(),
            };
            return self.whole(
                this,
                &op.result_type,
                &ty,
                None,
                at,
                Part::ResultType(ty.clone()),
                next,
            );
        };
        let (name, value) = (
            &this.library.program[head.op].attributes[*index].name,
            head.attributes[*index].clone(),
        );
        let part = Part::Attribute(name.clone(), value.clone(), false);
        self.whole(
            this,
            pattern,
            &value,
            None,
            at,
            part,
            &mut |this, progress| self.attributes(this, op, start + 1, id, progress, next),
        )
    }

    fn items(
        &self,
        this: &mut Evaluator<'a>,
        items: &'a [Item],
        values: &[Value],
        at @ (span, progress): (Span, u32),
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        let is_fixed = items.iter().all(|item| item.fixed_length() > 0);
        if !is_fixed || items.iter().map(Item::fixed_length).sum::<usize>() != values.len() {
            self.note(progress, Part::Operands(values.to_vec()), span, Vec::new());
            this.sequence(items, values, &mut |this| {
                next(this, progress + 1).map(|()| false)
            })?;
            return Ok(());
        }
        let Some((item, rest)) = items.split_first() else {
            return next(this, progress);
        };
        let (own, others) = values.split_at(item.fixed_length());
        let orders = match item {
            Item::Either(pair) => vec![vec![&pair[0], &pair[1]], vec![&pair[1], &pair[0]]],
            Item::One(pattern) => vec![vec![pattern]],
            Item::Run(_) | Item::Each(_) => Vec::new(),
        };
        orders.iter().try_for_each(|patterns| {
            self.all(this, patterns, own, at, &mut |this, progress| {
                self.items(this, rest, others, (span, progress), next)
            })
        })
    }

    fn all(
        &self,
        this: &mut Evaluator<'a>,
        patterns: &[&'a Pattern],
        values: &[Value],
        at: (Span, u32),
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        let Some((first, rest)) = patterns.split_first() else {
            return next(this, at.1);
        };
        self.pattern(this, first, &values[0], None, at, &mut |this, progress| {
            self.all(this, rest, &values[1..], (at.0, progress), next)
        })
    }

    fn clauses(
        &self,
        this: &mut Evaluator<'a>,
        clauses: &'a [Clause],
        mut progress: u32,
        next: Next<'_, 'a>,
    ) -> Outcome<()> {
        for clause in clauses {
            match clause {
                Clause::Let(slot, value) => *this.slot(*slot) = this.eval(value)?,
                Clause::Where(condition, span) => {
                    if let Some((part, variables)) =
                        this.culprit(condition, *span, &self.rule.reads)?
                    {
                        self.note(progress, part, *span, variables);
                        return Ok(());
                    }
                    progress += 1;
                }
            }
        }
        next(this, progress)
    }
}
