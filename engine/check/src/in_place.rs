//! Tests a rule of the stage `structure`, by running its examples before and after.
//!
//! What such a rule matches may depend on a whole program. Instances are made up only for one that does not.

use satura_dsl::program::{ROOT_SLOT, Rule, RuleId, Tolerance};
use satura_interp::{Generator, Interpreter, RANDOM_BITS, Tensor, Value};
use satura_ir::{Module, Op};
use satura_ops::Library;

use super::generate::Hints;
use super::judge::{Judgement, Order, Trace, judge, meets_assumptions};
use super::numbers::{self, Flavour};
use super::{Counterexample, Report, Verdict, roundings};
use satura_interp::Semantics;
use satura_passes::rewrite_in_place;
use satura_verify::verify;

/// How many sets of inputs an example gets, of each flavour.
const ROUNDS: usize = 8;

/// Whether the rule sees only the pure ops of its pattern, so that it can be tested as an equality is.
pub fn is_local(library: &Library, rule: RuleId) -> bool {
    let rule = &library.program[rule];
    let reads_root = rule.reads.iter().any(|read| read.1 == ROOT_SLOT);
    !reads_root && !Hints::of(library, &rule.arm, rule.frame).needs_program
}

pub fn check(semantics: &Semantics, rule: RuleId, seed: u64) -> Report {
    let examples = &semantics.library.program[rule].examples;
    let (mut random, mut runs) = (Generator::new(seed), 0);
    let mut verdicts = examples.iter().enumerate().map(|(position, text)| {
        let outcome = rewrite(semantics, rule, text, position)
            .and_then(|sides| compare(semantics, rule, &sides, position, &mut random));
        outcome.map(|count| runs += count)
    });
    let verdict = match verdicts.find_map(Result::err) {
        Some(verdict) => verdict,
        None if examples.is_empty() => Verdict::NoInstance(
            "a rule about effects, regions or the program around an op is tested only on its examples".into(),
        ),
        None => Verdict::Passed,
    };
    Report {
        verdict,
        instances: examples.len(),
        runs,
        ..Report::default()
    }
}

/// The example, and what the rule makes of it.
fn rewrite(
    semantics: &Semantics,
    rule: RuleId,
    text: &str,
    position: usize,
) -> Result<[Module; 2], Verdict> {
    let invalid =
        |why: &str| Verdict::BadExample(position, format!("is not a valid program: {why}"));
    let before = semantics
        .parse(text)
        .map_err(|errors| invalid(&errors[0].message))?;
    if let Some(error) = verify(semantics, &before).first() {
        return Err(invalid(&error.diagnostic.message));
    }
    semantics.know_functions(&before);
    let (mut after, mut has_fired) = (before.clone(), false);
    let mut errors = rewrite_in_place(semantics, &[rule], &mut after, &mut |attempt| {
        has_fired |= attempt.plan.is_some()
    });
    errors.extend(verify(semantics, &after));
    match errors.first() {
        Some(error) => Err(Verdict::Refuted(Box::new(Counterexample {
            reason: error.diagnostic.message.clone(),
            program: semantics.print(&before),
            ..Counterexample::default()
        }))),
        None if !has_fired => Err(Verdict::BadExample(
            position,
            "is not matched by the rule".into(),
        )),
        None => Ok([before, after]),
    }
}

/// How many runs agreed.
fn compare(
    semantics: &Semantics,
    rule: RuleId,
    sides: &[Module; 2],
    position: usize,
    random: &mut Generator,
) -> Result<usize, Verdict> {
    let cannot_run = |why: &dyn std::fmt::Display| {
        Verdict::BadExample(position, format!("cannot be run: {why}"))
    };
    let meaning = |op: &Op, operands: &[_]| semantics.meaning(op, operands);
    let [before, after] = sides
        .each_ref()
        .map(|side| Interpreter::new(side).with_meaning(&meaning));
    let usual = before.inputs("main").map_err(|error| cannot_run(&error))?;
    let flavours = [Flavour::Distinct, Flavour::Moderate, Flavour::Wild];
    let mut agreed = 0;
    for flavour in flavours.into_iter().flat_map(|flavour| [flavour; ROUNDS]) {
        let inputs: Vec<_> = usual
            .iter()
            .map(|like| input(like, flavour, random))
            .collect();
        let expected = before
            .run("main", &inputs)
            .map_err(|error| cannot_run(&error))?;
        let trace = |results| Trace {
            results,
            values: inputs.clone(),
            ..Trace::default()
        };
        let is_defined = (expected.undefined).is_none_or(|own| own.reason == RANDOM_BITS);
        let expected = trace(expected.results);
        let actual = after
            .run("main", &inputs)
            .map(|outcome| trace(outcome.results));
        let Rule {
            assumptions,
            tolerances,
            ..
        } = &semantics.library.program[rule];
        let rerun = |noise| {
            let [before, after] = sides.each_ref().map(|side| {
                let interpreter = Interpreter::new(side).with_meaning(&meaning);
                interpreter.with_noise(noise).run("main", &inputs).ok()
            });
            Some([before?, after?])
        };
        let judged = |actual| match judge(
            assumptions,
            tolerances,
            &expected,
            actual,
            Order::Irrelevant,
        ) {
            Judgement::Differ(_) if tolerances.contains(&Tolerance::Roundings) => {
                roundings::judge(&expected, actual, &rerun)
            }
            other => other,
        };
        let reason = match actual.as_ref().map(judged) {
            _ if !is_defined || !meets_assumptions(semantics, rule, &expected) => continue,
            Ok(Judgement::Void) => continue,
            Ok(Judgement::Agree) => {
                agreed += 1;
                continue;
            }
            Ok(Judgement::Differ(difference)) => difference.to_string(),
            Err(error) => format!("the rewritten program fails: {error}"),
        };
        return Err(Verdict::Refuted(Box::new(Counterexample {
            reason,
            program: semantics.print(&sides[0]),
            rewritten: Some(semantics.print(&sides[1])),
            inputs: spell(&inputs),
            before: spell(&expected.results),
            after: actual.map_or(Vec::new(), |actual| spell(&actual.results)),
            ..Counterexample::default()
        })));
    }
    match agreed {
        0 => Err(cannot_run(&"no run stays within what the rule assumes")),
        _ => Ok(agreed),
    }
}

fn input(like: &Value, flavour: Flavour, random: &mut Generator) -> Value {
    let mut fresh = |ty| Tensor::from_words(ty, numbers::words(ty, flavour, random)).ok();
    let tensor = like.as_tensor().and_then(|tensor| fresh(tensor.ty()));
    tensor.map_or_else(|| like.clone(), Value::from)
}

fn spell(values: &[Value]) -> Vec<String> {
    values
        .iter()
        .map(|value| format!("{} = {value}", value.ty()))
        .collect()
}
