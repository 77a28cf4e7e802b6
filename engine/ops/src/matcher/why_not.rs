//! Says why a rule does not fire at an op: the deepest step of its tree that a walk comes to.

use egg::Id;
use satura_dsl::Span;
use satura_dsl::program::{BinaryOp, Clause, Expr, Reads, Rule, RuleId};

use super::pattern::Purpose;
use super::search::tree_alone;
use super::tree::{About, Accept, Constraint, Label, Place, Step, Usage};
use super::walk::{Visitor, Walk};
use crate::fault::Outcome;
use crate::{Evaluator, Node, Value};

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

impl<'a> Evaluator<'a> {
    /// What keeps a rule that has no match at `node` from having one. `None` if its root is another op.
    pub fn miss(&mut self, rule: RuleId, class: Id, node: &Node) -> Outcome<Option<Miss>> {
        let rule = &self.library.program[rule];
        let compiler = &mut self.workspace.compiled.compiler(self.library);
        let tree = tree_alone(compiler, &rule.arm.guarded, Place::Root, Purpose::WhyNot);
        let mut deepest = Deepest { rule, miss: None };
        self.steps = 0;
        self.in_frame(0, rule.frame, |this| {
            (0..rule.frame).for_each(|slot| this.set(slot, Value::Unbound));
            Walk::from_node(this, &tree, (class, node), &mut deepest)
        })?;
        Ok(deepest.miss.filter(|miss| miss.progress > 0))
    }
}

struct Deepest<'a> {
    rule: &'a Rule,
    miss: Option<Miss>,
}

impl Deepest<'_> {
    fn note(&mut self, progress: u32, span: Span, (part, variables): (Part, Variables)) {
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
        let rank = (progress, is_false(&part));
        if self
            .miss
            .as_ref()
            .is_none_or(|best| (best.progress, is_false(&best.part)) < rank)
        {
            self.miss = Some(Miss {
                progress,
                part,
                span,
                variables,
            });
        }
    }
}

impl<'a> Visitor<'a> for Deepest<'a> {
    fn miss(
        &mut self,
        evaluator: &mut Evaluator<'a>,
        walk: Walk,
        label: &Label,
        step: Option<&Step>,
    ) -> Outcome<()> {
        let attribute = |evaluator: &Evaluator, op: u32, index: usize, is_left_out| {
            let head = walk.head(evaluator, op);
            let name = evaluator.library.program[head.op].attributes[index]
                .name
                .clone();
            Part::Attribute(name, head.attributes[index].clone(), is_left_out)
        };
        let part = match (step, &label.about) {
            (Some(Step::Evaluate(_, formula, Usage::Condition)), _) => {
                let (condition, span) = formula
                    .source
                    .as_ref()
                    .expect("the pattern is compiled to be explained");
                let culprit = culprit(evaluator, condition, *span, &self.rule.reads)?;
                culprit
                    .into_iter()
                    .for_each(|found| self.note(label.progress, *span, found));
                return Ok(());
            }
            (Some(&Step::Require(Constraint::Defaults(op, mask))), About::Operands(_)) => {
                let index = (walk.head(evaluator, op).explicit & mask).trailing_zeros();
                attribute(evaluator, op, index as usize, true)
            }
            (_, &About::Attribute(op, index)) => attribute(evaluator, op, index, false),
            (_, About::Operand(place)) => Part::Operand(walk.fetch(evaluator, place)),
            (_, About::ResultType(place)) => Part::ResultType(walk.fetch(evaluator, place)),
            (_, About::Operands(all)) => Part::Operands(
                walk.fetch(evaluator, &Place::List(all.clone()))
                    .one_or_many()
                    .into(),
            ),
        };
        self.note(label.progress, label.span, (part, Vec::new()));
        Ok(())
    }

    fn accept(
        &mut self,
        evaluator: &mut Evaluator<'a>,
        walk: Walk,
        accept: &Accept,
    ) -> Outcome<bool> {
        let (rule, mut progress) = (self.rule, accept.progress);
        evaluator.bind_root(walk.root());
        for clause in &rule.arm.guarded.clauses {
            if let Clause::Where(condition, span) = clause
                && let Some(found) = culprit(evaluator, condition, *span, &rule.reads)?
            {
                self.note(progress, *span, found);
                return Ok(false);
            }
            evaluator.passes(std::slice::from_ref(clause))?;
            progress += u32::from(matches!(clause, Clause::Where(..)));
        }
        let values = rule
            .reads
            .iter()
            .map(|&(read, slot)| (read, evaluator.slot(slot).clone()));
        let unknown = values.filter(|(_, value)| value.is_unknown()).collect();
        self.note(progress, rule.span, (Part::Result, unknown));
        Ok(false)
    }
}

/// The innermost part of a condition that is not true, if there is one. It does not look
/// into the prelude, whose functions say what they test.
fn culprit(
    evaluator: &mut Evaluator,
    condition: &Expr,
    within: Span,
    reads: &Reads,
) -> Outcome<Option<(Part, Variables)>> {
    let (program, answer) = (&evaluator.library.program, evaluate(evaluator, condition)?);
    if answer == Value::Bool(true) {
        return Ok(None);
    }
    if let Expr::Call(id, arguments, _) = condition
        && let (function, Some(body)) = (&program[*id], &program[*id].body)
        && function.conjuncts.len() > 1
        && !program.sources[function.span.file.index()]
            .name
            .starts_with("rules/std/")
    {
        evaluator.push_all(arguments, evaluate)?;
        let inner = evaluator.in_frame(arguments.len(), function.frame, |evaluator| {
            (arguments.len()..function.frame).for_each(|slot| evaluator.set(slot, Value::Unbound));
            let parts = conjuncts(evaluator, body, function.conjuncts.len())?;
            let mut each = parts.into_iter().zip(&function.conjuncts);
            each.find_map(|(part, &span)| {
                culprit(evaluator, part, span, &function.reads).transpose()
            })
            .transpose()
        })?;
        if inner.is_some() {
            return Ok(inner);
        }
    }
    let inside = reads.iter().filter(|(read, _)| {
        read.file == within.file && within.start <= read.start && read.end <= within.end
    });
    let values = inside.map(|&(read, slot)| (read, evaluator.slot(slot).clone()));
    let variables = values
        .filter(|(_, value)| *value != Value::Unbound)
        .collect();
    Ok(Some((
        Part::Condition {
            within,
            is_unknown: answer.is_unknown(),
        },
        variables,
    )))
}

/// The expression may be a copy, so its code is not kept.
fn evaluate(evaluator: &mut Evaluator, expr: &Expr) -> Outcome {
    let code = evaluator
        .workspace
        .compiled
        .compiler(evaluator.library)
        .value(expr);
    code.get(evaluator)
}

/// Binds the body's leading `let`s, and splits the rest into its `count` parts.
fn conjuncts<'e>(
    evaluator: &mut Evaluator,
    mut body: &'e Expr,
    count: usize,
) -> Outcome<Vec<&'e Expr>> {
    while let Expr::Let(slot, parts) = body {
        let value = evaluate(evaluator, &parts[0])?;
        evaluator.set(*slot, value);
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
