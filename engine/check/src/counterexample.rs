//! Makes a failure small, and spells it out.

use std::cmp::Ordering;

use satura_dsl::Span;
use satura_dsl::program::Assumption;
use satura_interp::{Generator, Value};
use satura_ir::Type;

use super::application::{Application, apply};
use super::generate::ChoiceSequence;
use super::inputs::{self, Inputs};
use super::instance::Instance;
use super::mutation::Mutation;
use super::search::{Failure, Mistake, Search};
use super::trial::{self, Finding, Run, Trial};
use super::{Claim, FactArm};
use satura_interp::Semantics;

/// How many simpler programs are tried.
const SHRINK_TRIES: usize = 800;

/// On a program of a special size, fewer are.
const SHRINK_WORK: u64 = 30_000;

/// No more characters of a value are shown.
const MAX_SPELLING: usize = 2000;

/// Inputs are made plainer one word at a time, up to this many of each argument.
const MAX_SHRUNK_WORDS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Counterexample {
    /// Such as "result 0 differs: got 0.0, expected NaN".
    pub reason: String,
    /// The part of the rule to blame, if one is.
    pub span: Option<Span>,
    /// MLIR text.
    pub program: String,
    /// Absent if the rule builds no valid program.
    pub rewritten: Option<String>,
    /// Each as `type = elements`.
    pub inputs: Vec<String>,
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// With these further assumptions, nothing was found to refute the rule.
    pub suggestion: Vec<Assumption>,
    /// The arms of facts without `means` that the match rested on. One of them may be what is false.
    pub supporting_arms: Vec<FactArm>,
}

pub fn shrink(search: &mut Search, mut failure: Failure) -> Failure {
    let end = search.spent() + SHRINK_WORK;
    for _ in 0..SHRINK_TRIES {
        if search.spent() > end {
            break;
        }
        let mut sequence = failure.sequence.clone();
        let instance = match &mut sequence {
            Some(sequence) => {
                simplify(sequence, &mut search.random);
                search.make(sequence)
            }
            None => search.near(&failure.instance, Mutation::Any),
        };
        let Some(instance) = instance else {
            continue;
        };
        // An edit that saves nothing would only lead away from the rule's example.
        let is_simpler = match instance.size().cmp(&failure.instance.size()) {
            Ordering::Equal => sequence.is_some(),
            order => order.is_lt(),
        };
        if is_simpler
            && let Err(mistake) = search.test(&instance)
            && std::mem::discriminant(&mistake) == std::mem::discriminant(&failure.mistake)
        {
            failure = Failure {
                instance,
                sequence,
                mistake,
            };
        }
    }
    failure
}

fn simplify(sequence: &mut ChoiceSequence, random: &mut Generator) {
    for _ in 0..=random.below(2) {
        let at = random.below(sequence.answers.len() as u64) as usize;
        match (random.below(3), sequence.answers.get_mut(at)) {
            (1.., Some((_, answer))) => *answer = random.below(u64::from(*answer / 2)) as u32,
            _ => sequence.settings = sequence.settings.simpler(random),
        }
    }
}

pub fn describe(search: &Search, failure: &Failure) -> Counterexample {
    let (mut found, instance) = (evidence(search, failure), &failure.instance);
    if let Claim::Rule(rule) = search.claim {
        let applications =
            apply(search.semantics, rule, instance, instance.root).unwrap_or_default();
        found.supporting_arms =
            search.supporting_arms(rule, instance, applications.first(), |_| true);
    }
    found
}

fn evidence(search: &Search, failure: &Failure) -> Counterexample {
    let (semantics, instance) = (search.semantics, &failure.instance);
    let function = instance.function(semantics, &[instance.root], false);
    let (program, (arguments, results)) = (semantics.print(&function.module), function.signature());
    match &failure.mistake {
        Mistake::Fault(fault) => Counterexample {
            reason: fault.message.clone(),
            span: fault.span,
            program,
            ..Counterexample::default()
        },
        Mistake::FalseAlarm(inputs) => Counterexample {
            reason: "it reports an error in a program that runs".into(),
            program,
            inputs: spelled(inputs, arguments),
            before: outcome(&trial::run(semantics, &function, inputs), results),
            ..Counterexample::default()
        },
        Mistake::FalseFact(claim, inputs) => Counterexample {
            reason: format!(
                "it gives {}, which is false of the result",
                shortened(claim.to_string())
            ),
            program,
            inputs: spelled(inputs, arguments),
            before: outcome(&trial::run(semantics, &function, inputs), results),
            ..Counterexample::default()
        },
        Mistake::Breach(application, reason) => Counterexample {
            reason: reason.clone(),
            program,
            rewritten: Some(text(semantics, &application.graph, &application.results)),
            ..Counterexample::default()
        },
        Mistake::Differs(application, inputs) => Counterexample {
            program,
            ..difference(search, application, inputs.clone(), [arguments, results])
        },
    }
}

fn difference(
    search: &Search,
    application: &Application,
    mut inputs: Inputs,
    [arguments, results]: [&[Type]; 2],
) -> Counterexample {
    let trial = Trial::new(search.semantics, search.vocabulary, application);
    let relaxations = application.relaxations(&search.assumed).unwrap_or_default();
    let reason = |inputs: &Inputs| match trial.run(inputs).finding(relaxations) {
        Finding::Differ(reason) => Some(reason),
        _ => None,
    };
    // Among thousands of words, a few plainer ones are not worth a run each.
    for argument in (0..inputs.len()).filter(|_| !application.graph.is_large()) {
        let count = inputs[argument]
            .as_tensor()
            .map_or(0, |tensor| tensor.words().count());
        for at in 0..count.min(MAX_SHRUNK_WORDS) {
            let plainer =
                |number| inputs::simpler(&application.graph, &inputs, argument, at, number);
            let found = [1.0, 2.0, 0.0, -1.0]
                .into_iter()
                .filter_map(plainer)
                .find(|simpler| reason(simpler).is_some());
            inputs = found.unwrap_or(inputs);
        }
    }
    let runs = trial.run(&inputs);
    Counterexample {
        reason: reason(&inputs).unwrap_or_default(),
        rewritten: Some(text(
            search.semantics,
            &application.graph,
            &application.results,
        )),
        inputs: spelled(&inputs, arguments),
        before: outcome(&runs.before, results),
        after: outcome(&runs.after, results),
        ..Counterexample::default()
    }
}

pub fn text(semantics: &Semantics, graph: &Instance, roots: &[usize]) -> String {
    semantics.print(&graph.function(semantics, roots, false).module)
}

fn spelled(values: &[Value], declared: &[Type]) -> Vec<String> {
    values
        .iter()
        .zip(declared)
        .map(|(value, &ty)| format!("{} = {}", value.ty_as(ty), shortened(value.to_string())))
        .collect()
}

fn shortened(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(MAX_SPELLING) {
        text.replace_range(end.., "...");
    }
    text
}

fn outcome(run: &Run, declared: &[Type]) -> Vec<String> {
    match run {
        Ok((trace, _)) if trace.results.is_empty() => vec!["it runs to its end".into()],
        Ok((trace, undefined)) => {
            let note = undefined.map(|undefined| format!("after {}", undefined.reason));
            spelled(&trace.results, declared)
                .into_iter()
                .chain(note)
                .collect()
        }
        Err(error) => vec![error.to_string()],
    }
}
