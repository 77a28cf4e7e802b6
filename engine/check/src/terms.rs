//! Holds a rule to the attributes that bind the back end, which no run can show.
//!
//! A rule may not promise the back end more, or ask less of it. The ops that it removes are held
//! against those that it builds, by the `promises` and `demands` in their definitions.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::program::Direction;
use satura_ops::{Body, Evaluator, HeadId, Node, Operator, Value};

use super::application::Application;
use super::instance::Instance;
use satura_interp::Semantics;

/// How deep the `means` and bodies of ops are searched for others that state terms.
const MAX_DEPTH: usize = 6;

/// What one op states about one attribute.
#[derive(Clone)]
struct Statement<'a> {
    direction: Direction,
    op: &'a str,
    attribute: &'a str,
    /// Each with the operand that it is about, if any.
    amounts: Vec<(Option<usize>, Value)>,
}

/// Remembers the statements of each op. There, an operand is a position among the op's.
#[derive(Default)]
pub struct Terms<'a>(FxHashMap<HeadId, Rc<[Statement<'a>]>>);

impl<'a> Terms<'a> {
    /// How the application breaks the terms, if it does. Notes in it whether it builds a promise.
    pub fn breach(
        &mut self,
        semantics: &Semantics<'a>,
        application: &mut Application,
    ) -> Option<String> {
        let [removed, mut built] = application.removed_and_built();
        let graph = &application.graph;
        // An op that stays stands in for a removed one that differs from it only in attributes.
        let is_kept = graph.needed_by(&application.results);
        let twins = (0..is_kept.len()).filter(|&at| {
            let is_twin = |&other: &usize| are_twins(&graph.nodes[at], &graph.nodes[other]);
            is_kept[at] && !built.contains(&at) && removed.iter().any(is_twin)
        });
        built.extend(twins.collect::<Vec<_>>());
        let [old, new] = [removed, built].map(|nodes| self.of_nodes(semantics, graph, &nodes));
        let is_promise = |one: &Statement| one.direction == Direction::Promise && one.is_made();
        application.promises = new.iter().any(is_promise);

        let lost = old.iter().find_map(|one| {
            let heirs = || new.iter().filter(|other| other.is_about(one));
            let heir = heirs().next()?;
            (!heirs().any(|heir| heir.honours(one))).then_some(heir)
        });
        let unfounded = new.iter().find(|one| {
            let forebears = || old.iter().filter(|other| other.is_about(one));
            match forebears().next() {
                Some(_) => !forebears().any(|forebear| one.honours(forebear)),
                None => is_promise(one),
            }
        });
        let Statement {
            op,
            attribute,
            direction,
            ..
        } = lost.or(unfounded)?;
        Some(match direction {
            Direction::Promise => format!("it promises the back end more: `{attribute}` of '{op}'"),
            Direction::Demand => format!("it asks less of the back end: `{attribute}` of '{op}'"),
        })
    }

    fn of_nodes(
        &mut self,
        semantics: &Semantics<'a>,
        graph: &Instance,
        nodes: &[usize],
    ) -> Vec<Statement<'a>> {
        let mut all = Vec::new();
        for node in nodes.iter().map(|&at| &graph.nodes[at]) {
            for mut statement in self.of_op(semantics, graph, node, 0).iter().cloned() {
                for (operand, _) in &mut statement.amounts {
                    *operand = operand.map(|position| node.children[position].into());
                }
                all.push(statement);
            }
        }
        all
    }

    /// An op that states no terms has those of the ops in its `means`.
    fn of_op(
        &mut self,
        semantics: &Semantics<'a>,
        graph: &Instance,
        node: &Node,
        depth: usize,
    ) -> Rc<[Statement<'a>]> {
        let (Operator::Op(_, head), ..MAX_DEPTH) = (node.operator, depth) else {
            return Rc::new([]);
        };
        if let Some(known) = self.0.get(&head) {
            return known.clone();
        }
        let mut statements = stated(semantics, graph, node, head);
        let attributes = semantics.workspace.borrow().head(head).attributes.clone();
        let meaning = statements.is_empty().then(|| {
            semantics.evaluate(graph, |evaluator| evaluator.meaning(head, &node.children))
        });
        let meaning = meaning.and_then(|outcome| outcome.ok().flatten());
        for body in (attributes.iter().filter_map(Value::as_body)).chain(meaning.as_deref()) {
            statements.extend(self.of_body(semantics, body, depth + 1));
        }
        self.0.entry(head).or_insert(statements.into()).clone()
    }

    fn of_body(
        &mut self,
        semantics: &Semantics<'a>,
        body: &Body,
        depth: usize,
    ) -> Vec<Statement<'a>> {
        let mut graph = Instance::default();
        graph.nodes = body.nodes().to_vec();
        let mut all = Vec::new();
        for node in body.nodes() {
            all.extend(self.of_op(semantics, &graph, node, depth).iter().cloned());
        }
        let amounts = all.iter_mut().flat_map(|one| &mut one.amounts);
        amounts.for_each(|(operand, _)| *operand = None);
        all
    }
}

/// What the op's own definition states.
fn stated<'a>(
    semantics: &Semantics<'a>,
    graph: &Instance,
    node: &Node,
    id: HeadId,
) -> Vec<Statement<'a>> {
    let head = semantics.workspace.borrow().head(id).clone();
    let definition = &semantics.library.program[head.op];
    let operands = node.children.iter().zip(&head.operands);
    let operands: Vec<_> = operands.map(|(&id, &ty)| Value::Ssa(id, ty)).collect();
    let evaluate = |expr| {
        let mut workspace = semantics.workspace.borrow_mut();
        let mut evaluator = Evaluator::new(semantics.library, graph, &mut workspace);
        (evaluator.evaluate_on_op(id, &operands, expr)).unwrap_or(Value::Unknown)
    };
    let mut statements = Vec::<Statement>::new();
    for term in &definition.terms {
        let operand = term.operand.as_ref().map(evaluate);
        let position = operands
            .iter()
            .position(|own| Some(own) == operand.as_ref());
        let statement = Statement {
            direction: term.direction,
            op: &definition.name,
            attribute: &definition.attributes[term.attribute].name,
            amounts: vec![(position, evaluate(&term.amount))],
        };
        match statements.iter_mut().find(|one| one.is_about(&statement)) {
            Some(earlier) => earlier.amounts.extend(statement.amounts),
            None => statements.push(statement),
        }
    }
    statements
}

fn are_twins(a: &Node, b: &Node) -> bool {
    matches!((a.operator, b.operator), (Operator::Op(one, _), Operator::Op(other, _)) if one == other)
        && a.children == b.children
}

impl Statement<'_> {
    fn is_about(&self, other: &Statement) -> bool {
        (self.direction, self.attribute) == (other.direction, other.attribute)
    }

    fn is_made(&self) -> bool {
        self.amounts.iter().any(|own| !is_nothing(&own.1))
    }

    /// Whether an op with this statement may replace one with `old`.
    fn honours(&self, old: &Statement) -> bool {
        match self.direction {
            Direction::Promise => old.covers(self),
            Direction::Demand => self.covers(old),
        }
    }

    /// Whether it states each amount as often as `other` does. Where the two have the same operands,
    /// in whatever order, it must do so operand by operand.
    fn covers(&self, other: &Statement) -> bool {
        let operands = |statement: &Statement| -> BTreeSet<_> {
            statement.amounts.iter().map(|own| own.0).collect()
        };
        let has_same_operands = operands(self) == operands(other);
        other.amounts.iter().all(|(operand, amount)| {
            let count = |statement: &Statement| {
                let amounts = statement.amounts.iter();
                let own = amounts.filter(|own| !has_same_operands || own.0 == *operand);
                own.filter(|own| is_at_least(&own.1, amount)).count()
            };
            count(self) >= count(other).min(self.amounts.len())
        })
    }
}

fn is_nothing(amount: &Value) -> bool {
    matches!(amount, Value::None | Value::Bool(false) | Value::Int(0))
        || amount.as_list().is_some_and(<[_]>::is_empty)
}

/// Only integers and sets of flags have an order.
fn is_at_least(amount: &Value, other: &Value) -> bool {
    let numbers = amount.as_int().zip(other.as_int());
    let has_flags = |(own, other): (&[Value], &[Value])| {
        other
            .iter()
            .all(|flag| flag.as_text().is_some() && own.contains(flag))
    };
    is_nothing(other)
        || amount == other
        || amount.as_list().zip(other.as_list()).is_some_and(has_flags)
        || numbers.is_some_and(|(own, other)| own >= other)
}
