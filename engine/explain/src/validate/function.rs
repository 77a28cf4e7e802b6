//! Compares one function with its optimized form, on one input after another.

use satura_interp::{
    Error, ErrorKind, Interpreter, Limits, Mismatches, Noise, Outcome, Sample, Value,
};
use satura_ir::{Module, Op, Span, Symbol, Type};

use super::Validator;
use super::blame::{self, describe};
use satura_verify::OpError;

/// Samples are drawn again until the smallest argument has had this many elements of each.
const ELEMENTS_PER_SAMPLE: usize = 32;

/// Drawing again stops at this many rounds, or once they take this much work for each sample.
const MAX_ROUNDS: u64 = 8;
const WORK_PER_SAMPLE: u64 = 1 << 16;

pub enum Verdict {
    Agrees,
    Differs(Box<OpError>),
    /// Nothing was compared, for this reason. It may have a place of its own in the input.
    Unknown(Option<Span>, String),
    /// No element is both a number and held to a bound.
    OnlyNan,
    /// The results have no elements.
    Empty,
}

/// A function before and after.
pub struct Sides<'s> {
    validator: &'s Validator<'s>,
    function: &'s Op,
    name: &'s str,
    interpreters: [Interpreter<'s>; 2],
    /// Whether an audit has found the applications of rules to be true.
    is_audited: bool,
}

/// One input, and what the original makes of it.
pub struct Trial {
    pub sample: Sample,
    pub seed: u64,
    /// For each side, since a target may have converted the types in the signature.
    pub arguments: [Vec<Value>; 2],
    pub expected: Outcome,
}

impl Sides<'_> {
    pub(super) fn compare(
        validator: &Validator,
        modules: [&Module; 2],
        function: &Op,
        name: &str,
    ) -> Verdict {
        let meaning = |op: &Op, operands: &[_]| validator.optimizer.meaning(op, operands);
        let mut sides = Sides {
            validator,
            function,
            name,
            interpreters: modules.map(|module| {
                let variables = validator.optimizer.variables(module, Symbol::new(name));
                Interpreter::new(module)
                    .with_meaning(&meaning)
                    .with_variables(variables)
            }),
            is_audited: false,
        };
        sides.on_all_inputs()
    }

    fn on_all_inputs(&mut self) -> Verdict {
        let first = match self.trial(Sample::Ordinary, 0, self.validator.limits) {
            Ok(first) => first,
            Err(error) => {
                let span = Some(error.span).filter(|&span| span != Span::default());
                return Verdict::Unknown(span, error.message);
            }
        };
        let mut verdict = self.on_input(&first);
        if matches!(verdict, Verdict::Differs(_) | Verdict::Empty) {
            return verdict;
        }
        // If a defined run on ordinary values ends in doubt, no other input removes that doubt.
        let stays = matches!(verdict, Verdict::Unknown(..)) && first.expected.undefined.is_none();
        // A large argument may be a size or the number of a loop's iterations.
        let limits = within_reach_of(&first.expected);
        for seed in 1..=rounds(&first) {
            for sample in Sample::UNUSUAL {
                let Ok(trial) = self.trial(sample, seed, limits) else {
                    continue;
                };
                match self.on_input(&trial) {
                    Verdict::Agrees if !stays => verdict = Verdict::Agrees,
                    differs @ Verdict::Differs(_) => return differs,
                    _ => {}
                }
            }
        }
        verdict
    }

    fn trial(&self, sample: Sample, seed: u64, limits: Limits) -> Result<Trial, Error> {
        // Only the output has the shapes that were given.
        let source = &self.interpreters[usize::from(self.validator.options.input_shapes.is_some())];
        let source = source.clone().with_limits(self.validator.limits);
        let arguments = source.with_seed(seed).sampled_inputs(self.name, sample)?;
        // A lowering may have narrowed an argument, and then both sides get what fits that.
        let arguments = seen_as(
            &arguments,
            self.interpreters[1]
                .argument_types(self.name)
                .unwrap_or_default(),
        );
        let arguments = (self.interpreters.each_ref()).map(|side| {
            seen_as(
                &arguments,
                side.argument_types(self.name).unwrap_or_default(),
            )
        });
        let before = self.interpreters[0].clone().with_limits(limits);
        Ok(Trial {
            sample,
            seed,
            expected: before.run(self.name, &arguments[0])?,
            arguments,
        })
    }

    fn on_input(&mut self, trial: &Trial) -> Verdict {
        let actual = match self.run(1, trial, None) {
            Ok(actual) => actual,
            Err(error) if matches!(error.kind, ErrorKind::CannotRun | ErrorKind::Limit) => {
                let why = format!("in the optimized program, {}", error.message);
                return Verdict::Unknown(None, why);
            }
            Err(error) => {
                let symptom = format!("it fails with: {}", error.message);
                return undefined(trial).unwrap_or_else(|| self.failure(trial, &symptom));
            }
        };
        let allowance = self.validator.allowance;
        let mut mismatches = allowance.mismatches(&trial.expected.results, &actual.results);
        if let Some(verdict) = self.account_for(&mut mismatches, trial) {
            return verdict;
        }
        // Without arguments a NaN is the whole answer, and no accident of the input.
        let is_closed = trial.arguments[0].is_empty() && mismatches.element_count() > 0;
        if mismatches.has_compared_numbers() || is_closed || trial.expected.checks > 0 {
            Verdict::Agrees
        } else if mismatches.element_count() == 0 {
            Verdict::Empty
        } else {
            Verdict::OnlyNan
        }
    }

    /// `None` if the applied rules allow all of the mismatches.
    fn account_for(&mut self, mismatches: &mut Mismatches, trial: &Trial) -> Option<Verdict> {
        let first = mismatches.first()?;
        let (allowance, is_ordinary) = (self.validator.allowance, trial.sample == Sample::Ordinary);
        let exemption = undefined(trial).or_else(|| {
            let why = allowance.exemption(&|noise| self.rerun(trial, noise))?;
            Some(Verdict::Unknown(
                None,
                format!("its results differ, but {why}"),
            ))
        });
        // An audit compares each application on its own, so it sees through both the noise of a
        // whole program and what is undefined in another part of it.
        let is_undefined = trial.expected.undefined.is_some();
        let is_exempt = exemption.is_some() && !is_ordinary;
        let audits_first = match is_exempt {
            true => is_undefined && trial.seed == 1,
            false => mismatches.are_wide() && !self.is_audited,
        };
        if audits_first {
            self.is_audited |= !is_exempt;
            if let Some(error) = blame::culprit(
                self.validator,
                self.function,
                &trial.arguments[0],
                trial.sample,
            ) {
                return Some(differs(error, trial, &describe(&first)));
            }
        }
        if is_exempt {
            return exemption;
        }
        let is_stable = allowance.explain(mismatches, &|noise| self.rerun(trial, noise));
        let symptom = describe(&mismatches.first()?);
        let culprit = (!audits_first).then(|| {
            blame::culprit(
                self.validator,
                self.function,
                &trial.arguments[0],
                trial.sample,
            )
        });
        Some(match (culprit.flatten(), exemption) {
            (Some(error), _) => differs(error, trial, &symptom),
            (None, Some(exemption)) => exemption,
            (None, None) if is_stable => differs(blame::nobody(self.function), trial, &symptom),
            (None, None) => {
                let why = "its results differ, but rounding decides whether it runs to its end";
                Verdict::Unknown(None, why.into())
            }
        })
    }

    fn failure(&self, trial: &Trial, symptom: &str) -> Verdict {
        let error = blame::culprit(
            self.validator,
            self.function,
            &trial.arguments[0],
            trial.sample,
        );
        differs(
            error.unwrap_or_else(|| blame::nobody(self.function)),
            trial,
            symptom,
        )
    }

    fn rerun(&self, trial: &Trial, noise: Noise) -> Option<[Outcome; 2]> {
        let run = |side| self.run(side, trial, Some(noise)).ok();
        Some([run(0)?, run(1)?])
    }

    /// The results come with the types that the original gives them.
    fn run(&self, side: usize, trial: &Trial, noise: Option<Noise>) -> Result<Outcome, Error> {
        let mut interpreter = self.interpreters[side].clone();
        if let Some(noise) = noise {
            interpreter = interpreter.with_noise(noise);
        }
        if noise.is_some() || trial.sample != Sample::Ordinary {
            interpreter = interpreter.with_limits(within_reach_of(&trial.expected));
        }
        let mut outcome = interpreter.run(self.name, &trial.arguments[side])?;
        let types = trial.expected.results.iter().map(Value::ty);
        outcome.results = seen_as(&outcome.results, types.collect());
        Ok(outcome)
    }
}

fn differs(mut error: OpError, trial: &Trial, symptom: &str) -> Verdict {
    let sample = trial.sample;
    let note = format!("the optimized program differs from the input on {sample}: {symptom}");
    error.diagnostic = error.diagnostic.with_note(None, note);
    Verdict::Differs(error.into())
}

fn undefined(trial: &Trial) -> Option<Verdict> {
    let undefined = trial.expected.undefined?;
    let why = format!(
        "its results differ, but it relies on {}, which the spec leaves open",
        undefined.reason
    );
    Some(Verdict::Unknown(Some(undefined.span), why))
}

/// How often each unusual sample is drawn. A scalar takes many draws to meet each special value.
fn rounds(first: &Trial) -> u64 {
    let tensors = first.arguments[0].iter().filter_map(Value::as_tensor);
    let smallest = tensors.map(|tensor| tensor.len().max(1)).min();
    if first.arguments[0].is_empty() {
        return 0;
    }
    let wanted = ELEMENTS_PER_SAMPLE.div_ceil(smallest.unwrap_or(1)) as u64;
    let work = first.expected.work + 64 * first.expected.steps;
    wanted
        .min(WORK_PER_SAMPLE / work.max(1))
        .clamp(1, MAX_ROUNDS)
}

/// Limits for a run that should take about as much as one that is done.
fn within_reach_of(done: &Outcome) -> Limits {
    let (most, work) = (Limits::default(), 16 * done.work + (1 << 18));
    Limits {
        elements: most.elements.min(work as usize),
        steps: most.steps.min(16 * done.steps + (1 << 10)),
        work: most.work.min(work),
        ..most
    }
}

fn seen_as(values: &[Value], types: Vec<Type>) -> Vec<Value> {
    let each = values.iter().enumerate();
    each.map(|(at, value)| {
        types
            .get(at)
            .map_or(value.clone(), |&ty| value.in_width_of(ty).seen_as(ty))
    })
    .collect()
}
