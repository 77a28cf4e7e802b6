//! Runs both sides of one application.

use satura_dsl::program::{Assumption, Tolerance};
use satura_interp::{Error, ErrorKind, Interpreter, Limits, Undefined, Value, level_type};
use satura_ir::{FloatKind, Op, Type, TypeKind};
use satura_ops::{Node, Operator, Value as Attribute};

use super::application::Application;
use super::inputs::Inputs;
use super::instance::{Function, Instance, MAIN};
use super::judge::{self, Judgement, Order, Trace, judge};
use super::numbers::{float_kind, is_complex};
use super::vocabulary::Vocabulary;
use crate::Session;

const LIMITS: Limits = Limits {
    elements: 1 << 12,
    steps: 1 << 13,
    work: 1 << 18,
    depth: 32,
};

pub struct Trial<'a> {
    session: &'a Session<'a>,
    pub application: &'a Application,
    before: Function,
    after: Function,
    /// On each side, the ops that may add or multiply in any order. Empty unless both have some.
    sums: [Vec<Sum>; 2],
}

/// An op that rounds, and whose order is free.
struct Sum {
    node: usize,
    is_contraction: bool,
}

/// What one side did on some inputs.
pub type Run = Result<(Trace, Option<Undefined>), Error>;

/// What both sides did.
pub struct Runs {
    pub before: Run,
    pub after: Run,
    order: Order,
    tolerances: Vec<Tolerance>,
}

pub enum Finding {
    Agree,
    /// With how.
    Differ(String),
    /// With why it shows nothing.
    Void(String),
}

impl<'a> Trial<'a> {
    pub fn new(
        session: &'a Session<'a>,
        vocabulary: &Vocabulary,
        application: &'a Application,
    ) -> Self {
        let Application { graph, results, .. } = application;
        let sums =
            [&[graph.root][..], results].map(|roots| sums(session, vocabulary, graph, roots));
        Trial {
            session,
            application,
            before: graph.function(session, &[graph.root], true),
            after: graph.function(session, results, true),
            sums: if sums.iter().any(Vec::is_empty) {
                Default::default()
            } else {
                sums
            },
        }
    }

    pub fn adds_freely(&self) -> bool {
        !self.sums[0].is_empty()
    }

    /// About how many elements one run computes.
    pub fn work(&self) -> u64 {
        let nodes = self.application.graph.nodes.iter();
        nodes
            .map(|node| node.ty.element_count().unwrap_or(16) as u64)
            .sum()
    }

    pub fn run(&self, inputs: &Inputs) -> Runs {
        let [before, after] =
            [&self.before, &self.after].map(|side| run(self.session, side, inputs));
        let mut order = Order::Irrelevant;
        for ((function, run), sums) in [(&self.before, &before), (&self.after, &after)]
            .into_iter()
            .zip(&self.sums)
        {
            let Ok((trace, _)) = run else { continue };
            for sum in sums {
                let children = self.application.graph.nodes[sum.node].children.iter();
                let positions =
                    children.filter_map(|&child| function.traced.binary_search(&child.into()).ok());
                let operands: Vec<_> = positions.map(|at| trace.values[at].clone()).collect();
                order = order.max(sum.order(&operands, self.application.graph.nodes[sum.node].ty));
            }
        }
        Runs {
            before,
            after,
            order,
            tolerances: self.application.tolerances.clone(),
        }
    }
}

impl Runs {
    /// A run that failed may have used all that it was allowed.
    pub fn steps(&self) -> u64 {
        let steps = |run: &Run| match run {
            Ok((trace, _)) => trace.steps,
            Err(error) if error.kind == ErrorKind::Limit => LIMITS.steps,
            Err(_) => 0,
        };
        steps(&self.before) + steps(&self.after)
    }

    pub fn finding(&self, relaxations: &[Assumption]) -> Finding {
        let is_failed_check = |error: &Error| error.kind == ErrorKind::CheckFailed;
        match (&self.before, &self.after) {
            (Err(first), Err(second)) if is_failed_check(first) && is_failed_check(second) => {
                Finding::Agree
            }
            (Err(first), Ok(_)) if is_failed_check(first) => {
                Finding::Differ("a failing check is lost".into())
            }
            (Err(error), _) => Finding::Void(error.to_string()),
            (Ok((_, Some(undefined))), _) => {
                Finding::Void(format!("it meets {}", undefined.reason))
            }
            (_, Err(error)) if matches!(error.kind, ErrorKind::CannotRun | ErrorKind::Limit) => {
                Finding::Void(error.to_string())
            }
            (_, Err(_)) => Finding::Differ("the rewritten program fails".into()),
            (Ok((before, None)), Ok((after, _))) => {
                match judge(relaxations, &self.tolerances, before, after, self.order) {
                    Judgement::Agree => Finding::Agree,
                    Judgement::Differ(difference) => Finding::Differ(difference.to_string()),
                    Judgement::Void => {
                        Finding::Void("its values are outside what the rule assumes".into())
                    }
                }
            }
        }
    }
}

pub fn run(session: &Session, function: &Function, inputs: &Inputs) -> Run {
    let meaning = |op: &Op, operands: &[_]| session.meaning(op, operands);
    let interpreter = Interpreter::new(&function.module)
        .with_limits(LIMITS)
        .with_meaning(&meaning);
    let mut outcome = interpreter.run(MAIN, inputs)?;
    let values = outcome.results.split_off(function.result_count);
    let results = outcome.results;
    let steps = outcome.steps;
    Ok((
        Trace {
            results,
            values,
            steps,
        },
        outcome.undefined,
    ))
}

fn sums(session: &Session, vocabulary: &Vocabulary, graph: &Instance, roots: &[usize]) -> Vec<Sum> {
    let (library, workspace) = (session.library, session.workspace.borrow());
    let rounds = |ty: &Type| float_kind(*ty).is_some() || ty.is_quantized();
    // Of the plain commutative ops, only those of a ring round; the others pick an operand.
    // That depends on the order too, among complex numbers with NaN parts.
    let is_arithmetic = |node: &Node| match node.operator {
        Operator::Op(op, _) if library.is_in(op, library.commutative) => {
            library.is_in(op, library.ring)
                || is_complex(node.ty)
                || !vocabulary.elementwise.contains(&op)
        }
        _ => false,
    };
    let needed = graph.nodes.iter().enumerate().zip(graph.needed_by(roots));
    let found = needed.filter_map(|((node, own), is_needed)| {
        let Operator::Op(op, head) = own.operator else {
            return None;
        };
        let head = workspace.head(head);
        let bodies = head.attributes.iter().filter_map(Attribute::as_body);
        let mut inner = bodies.flat_map(|body| body.nodes());
        let is_contraction = library.is_in(op, vocabulary.contraction)
            && head.operands.iter().chain(&head.results).any(rounds);
        let is_reduction = inner.any(|inner| is_arithmetic(inner) && rounds(&inner.ty));
        (is_needed && (is_contraction || is_reduction)).then_some(Sum {
            node,
            is_contraction,
        })
    });
    found.collect()
}

impl Sum {
    fn order(&self, operands: &[Value], result: Type) -> Order {
        let results = match result.kind() {
            TypeKind::Tuple(parts) => &parts[..],
            _ => std::slice::from_ref(&result),
        };
        let types = || {
            operands
                .iter()
                .map(Value::ty)
                .chain(results.iter().copied())
        };
        let counts = operands
            .iter()
            .filter_map(Value::as_tensor)
            .map(|tensor| tensor.len());
        let precision = types()
            .filter_map(float_kind)
            .map(FloatKind::precision)
            .min()
            .unwrap_or(0);
        let is_roomy = precision >= FloatKind::F32.precision();
        let bound = match (is_roomy, self.is_contraction) {
            (true, true) => 64.0,
            (true, false) => 2.0,
            (false, _) => 1.0,
        };
        let is_tame = |(_, number): (_, f64)| {
            !number.is_finite() || number.fract() == 0.0 && number.abs() <= bound
        };
        // One or two products add up the same in either order.
        if self.is_contraction && counts.clone().any(|count| count <= 2) {
            return Order::Irrelevant;
        }
        let is_odd = results.iter().any(|&ty| level_type(ty).is_some())
            || !self.is_contraction && types().any(|ty| level_type(ty).is_some() || is_complex(ty));
        // Quantized weights stand for fractions of any size.
        let has_levels = types().any(|ty| level_type(ty).is_some());
        // A product of this many twos still fits.
        let is_short = self.is_contraction && is_roomy || counts.max().unwrap_or(0) <= 100;
        match !has_levels && judge::numbers(operands).all(is_tame) {
            _ if is_odd || !is_short || precision < FloatKind::BF16.precision() => Order::Matters,
            true => Order::Irrelevant,
            false if is_roomy => Order::Rounds,
            false => Order::Matters,
        }
    }
}
