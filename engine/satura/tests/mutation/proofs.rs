//! Measures the prover: no variant that `check` refutes may be proved in a scope that holds the counterexample.

use std::collections::BTreeSet;
use std::time::Duration;

use satura_check::{Claim, Counterexample, Settings, check_rule};
use satura_dsl::program::RuleId;
use satura_ops::Library;
use satura_prove::{Scope, Solver, Verdict};

use super::{SETTINGS, judge_variants};

/// What the prover says of a variant that `check` refutes.
#[derive(PartialEq)]
enum Fate {
    Open,
    Refuted,
    /// It is proved, and wrong only outside the proof's scope.
    WrongElsewhere,
    FalseProof,
}

#[test]
#[ignore = "needs z3, and takes minutes"]
fn no_wrong_variant_is_proved() {
    let solver = Solver {
        path: "z3".into(),
        patience: Duration::from_secs(120),
    };
    assert_eq!(solver.fault(), None);
    let fates = judge_variants(|library, rules| {
        let mut provable = rules.iter().filter(|&&rule| !is_tested_only(library, rule));
        let wrong = provable.find(|&&rule| counterexample(library, rule, false).is_some())?;
        Some(fate(library, *wrong, &solver))
    });
    let count = |wanted: Fate| {
        fates
            .iter()
            .filter(|own| own.1.as_ref() == Some(&wanted))
            .count()
    };
    println!(
        "of {} variants, `check` refutes {}: {} are refuted, {} open, and {} proved only where they are true",
        fates.len(),
        fates.iter().filter(|own| own.1.is_some()).count(),
        count(Fate::Refuted),
        count(Fate::Open),
        count(Fate::WrongElsewhere),
    );
    let wrong = fates.iter().filter(|own| own.1 == Some(Fate::FalseProof));
    let wrong = Vec::from_iter(wrong.map(|own| &own.0));
    assert!(wrong.is_empty(), "false proofs: {wrong:#?}");
    assert!(count(Fate::Refuted) > 0);
}

/// A variant of a rule that has no proof takes the longest, and next to never has one. `UNPROVED=1` tries those too.
fn is_tested_only(library: &Library, rule: RuleId) -> bool {
    let (program, rule) = (&library.program, &library.program[rule]);
    let verdict = satura_rules::verdict(&rule.name, &program.sources[rule.span.file.index()].name);
    std::env::var_os("UNPROVED").is_none()
        && verdict.is_none_or(|verdict| verdict.starts_with("tested only"))
}

fn counterexample(library: &Library, rule: RuleId, is_shrunk: bool) -> Option<Box<Counterexample>> {
    let settings = Settings {
        explains: is_shrunk,
        is_thorough: false,
        ..SETTINGS
    };
    match check_rule(library, rule, settings).verdict {
        satura_check::Verdict::Refuted(found) => Some(found),
        _ => None,
    }
}

fn fate(library: &Library, rule: RuleId, solver: &Solver) -> Fate {
    let name = &library.program[rule].name;
    let scope = match satura_prove::prove(library, Claim::Rule(rule), solver, true).verdict {
        Verdict::Holds(scope) => scope,
        Verdict::Refuted(_) => return Fate::Refuted,
        Verdict::TestedOnly(_) => return Fate::Open,
        Verdict::SolverFailed(why) => panic!("{name}: {why}"),
    };
    // A counterexample that has been shrunk is the likeliest to lie in the scope.
    let found = counterexample(library, rule, true).unwrap();
    if !holds(&scope, &found) {
        return Fate::WrongElsewhere;
    }
    println!(
        "{name} is proved {scope}, but {}:\n{}{:?}",
        found.reason, found.program, found.inputs
    );
    Fate::FalseProof
}

fn holds(scope: &Scope, found: &Counterexample) -> bool {
    let types = found
        .program
        .split("tensor<")
        .skip(1)
        .filter_map(|rest| rest.split('>').next());
    let is_covered = |ty: &str| {
        let (sizes, element) = ty.rsplit_once('x').unwrap_or(("", ty));
        let sizes = Vec::from_iter(
            sizes
                .split_terminator('x')
                .map(|size| size.parse::<u64>().ok()),
        );
        scope.types.contains(&element)
            && sizes.len() <= scope.rank
            && sizes
                .iter()
                .all(|size| size.is_some_and(|size| size <= scope.size.unwrap_or(size)))
    };
    let widest = found
        .program
        .lines()
        .filter(|line| !line.contains("func.func"))
        .map(|line| line.matches('%').count().saturating_sub(1))
        .max();
    let numbers = [
        &found.program,
        &found.inputs.concat(),
        &found.before.concat(),
        &found.after.concat(),
    ];
    let is_real = |text: &&String| {
        ["inf", "NaN", "0x", "-0.0,", "-0.0]", "-0.000000e+00"]
            .iter()
            .all(|odd| !text.contains(odd))
            && !text.ends_with("-0.0")
    };
    // A reducer's line of types, or the last of its lines, has those of its inputs, initial values and results.
    let is_mixed = |line: &str| {
        let elements = line
            .split("tensor<")
            .skip(1)
            .filter_map(|rest| rest.split('>').next()?.rsplit('x').next());
        elements.collect::<BTreeSet<_>>().len() > 1
    };
    let mut reducers = found
        .program
        .lines()
        .filter(|line| line.contains("stablehlo.reduce(") || line.trim_start().starts_with("})"));
    let is_covered_op = |word: &str| {
        let dialect = word.trim_start_matches('"').split('.').next().unwrap();
        scope.dialects.is_empty() || scope.dialects.contains(&dialect)
    };
    let mut ops = found
        .program
        .lines()
        .filter_map(|line| line.split(" = ").nth(1)?.split(' ').next());
    let is_in_a_condition = found.rewritten.is_none() && !found.reason.starts_with("it ");
    { types }.all(is_covered)
        && !(scope.has_reducers && reducers.any(is_mixed))
        && ops.all(is_covered_op)
        && !(scope.skips_conditions && is_in_a_condition)
        && !["vector<", "index", "tuple<", "!"].iter().any(|other| {
            found
                .program
                .replace("index_", "")
                .replace("_index", "")
                .contains(other)
        })
        && scope.operands.is_none_or(|most| widest <= Some(most))
        && !found.reason.contains("the back end")
        && (!scope.is_over_reals || numbers.iter().all(is_real))
}
