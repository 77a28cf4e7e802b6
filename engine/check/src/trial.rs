//! Runs both sides of one application.

use satura_dsl::program::{Assumption, Tolerance};
use satura_interp::{Error, ErrorKind, Interpreter, Limits, Noise, Outcome, Undefined};
use satura_ir::Op;

use super::application::Application;
use super::generate::settings::{MOST_ROOM, USUAL_ROOM};
use super::inputs::Inputs;
use super::instance::{Function, MAIN};
use super::judge::{Judgement, Order, Trace, judge, meets_assumptions};
use super::order::{Sum, sums};
use super::roundings;
use super::vocabulary::Vocabulary;
use satura_interp::Semantics;

const LIMITS: Limits = Limits {
    elements: 1 << 12,
    steps: 1 << 13,
    work: 1 << 18,
    depth: 32,
};

/// For a program with a special size.
const LARGE_LIMITS: Limits = Limits {
    elements: MOST_ROOM as usize,
    steps: 1 << 16,
    work: 1 << 22,
    ..LIMITS
};

const OUTSIDE: &str = "its values are outside what the rule assumes";

pub struct Trial<'a> {
    semantics: &'a Semantics<'a>,
    pub application: &'a Application,
    before: Function,
    after: Function,
    /// On each side, the ops that may add or multiply in any order. Empty unless both have some.
    sums: [Vec<Sum>; 2],
}

/// What one side did on some inputs.
pub type Run = Result<(Trace, Option<Undefined>), Error>;

/// What both sides did.
pub struct Runs {
    pub before: Run,
    pub after: Run,
    /// Before and after.
    orders: [Order; 2],
    tolerances: Vec<Tolerance>,
    promises: bool,
    /// Whether the original's values are as the rule's own assumptions say.
    is_assumed: bool,
    /// For a rule that is `within roundings`, what runs with noise have shown.
    rounded: Option<Judgement>,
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
        semantics: &'a Semantics<'a>,
        vocabulary: &Vocabulary,
        application: &'a Application,
    ) -> Self {
        let Application { graph, results, .. } = application;
        let sums =
            [&[graph.root][..], results].map(|roots| sums(semantics, vocabulary, graph, roots));
        Trial {
            semantics,
            application,
            before: graph.function(semantics, &[graph.root], true),
            after: graph.function(semantics, results, true),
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

    pub fn run(&self, inputs: &Inputs) -> Runs {
        let [before, after] =
            [&self.before, &self.after].map(|side| run(self.semantics, side, inputs));
        let mut orders = [Order::Irrelevant; 2];
        for (((function, run), sums), order) in [(&self.before, &before), (&self.after, &after)]
            .into_iter()
            .zip(&self.sums)
            .zip(&mut orders)
        {
            let Ok((trace, _)) = run else { continue };
            for sum in sums {
                let children = self.application.graph.nodes[sum.node].children.iter();
                let positions =
                    children.filter_map(|&child| function.traced.binary_search(&child.into()).ok());
                let operands: Vec<_> = positions.map(|at| trace.values[at].clone()).collect();
                *order =
                    (*order).max(sum.order(&operands, self.application.graph.nodes[sum.node].ty));
            }
        }
        let is_assumed = !before.as_ref().is_ok_and(|(trace, _)| {
            !meets_assumptions(self.semantics, self.application.rule, trace)
        });
        let rounded = match (&before, &after) {
            (Ok(before), Ok(after))
                if self.application.tolerances.contains(&Tolerance::Roundings) =>
            {
                let rerun = |noise| {
                    let [before, after] = [&self.before, &self.after].map(|side| {
                        let mut outcome =
                            outcome(self.semantics, side, inputs, Some(noise)).ok()?;
                        outcome.results.truncate(side.result_count);
                        Some(outcome)
                    });
                    Some([before?, after?])
                };
                Some(roundings::judge(&before.0, &after.0, &rerun))
            }
            _ => None,
        };
        Runs {
            rounded,
            is_assumed,
            before,
            after,
            orders,
            tolerances: self.application.tolerances.clone(),
            promises: self.application.promises,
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

    /// Why only the rewritten program cannot be run, if that is so.
    pub fn unrunnable_result(&self) -> Option<&Error> {
        let error = self.after.as_ref().err().filter(|_| self.before.is_ok());
        error.filter(|error| error.kind == ErrorKind::CannotRun)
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
            _ if !self.is_assumed => Finding::Void(OUTSIDE.into()),
            (_, Ok((_, Some(undefined)))) if undefined.reason == Undefined::POISON => {
                Finding::Differ("the rewritten program makes a poison value".into())
            }
            (_, Err(error)) if matches!(error.kind, ErrorKind::CannotRun | ErrorKind::Limit) => {
                Finding::Void(error.to_string())
            }
            (_, Err(_)) => Finding::Differ("the rewritten program fails".into()),
            (_, Ok((_, Some(undefined)))) if self.promises => Finding::Differ(format!(
                "it breaks a promise to the back end: the rewritten program meets {}",
                undefined.reason
            )),
            (Ok((before, None)), Ok((after, _))) => {
                // The interpreter's order is one that the rewritten program may take. So an exact rule
                // must give in that order what the original gives in some.
                let order = match relaxations.is_empty() && self.tolerances.is_empty() {
                    true => self.orders[0],
                    false => self.orders[0].max(self.orders[1]),
                };
                let judgement = match judge(relaxations, &self.tolerances, before, after, order) {
                    Judgement::Agree => Judgement::Agree,
                    other => self.rounded.clone().unwrap_or(other),
                };
                match judgement {
                    Judgement::Agree => Finding::Agree,
                    Judgement::Differ(difference) => Finding::Differ(difference.to_string()),
                    Judgement::Void => Finding::Void(OUTSIDE.into()),
                }
            }
        }
    }
}

fn outcome(
    semantics: &Semantics,
    function: &Function,
    inputs: &Inputs,
    noise: Option<Noise>,
) -> Result<Outcome, Error> {
    let meaning = |op: &Op, operands: &[_]| semantics.meaning(op, operands);
    let interpreter = Interpreter::new(&function.module)
        .with_limits(match function.largest {
            count if count <= USUAL_ROOM => LIMITS,
            ..=MOST_ROOM => LARGE_LIMITS,
            // A prover's counterexample is as large as it must be.
            count => Limits {
                elements: 2 * count as usize,
                work: 16 * count as u64,
                ..LARGE_LIMITS
            },
        })
        .with_meaning(&meaning);
    match noise {
        Some(noise) => interpreter.with_noise(noise).run(MAIN, inputs),
        None => interpreter.run(MAIN, inputs),
    }
}

pub fn run(semantics: &Semantics, function: &Function, inputs: &Inputs) -> Run {
    let mut outcome = outcome(semantics, function, inputs, None)?;
    let values = outcome.results.split_off(function.result_count);
    let results = outcome.results;
    let steps = outcome.steps;
    Ok((
        Trace {
            results,
            values,
            sources: function.sources.clone(),
            steps,
        },
        outcome.undefined,
    ))
}
