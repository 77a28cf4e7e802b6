//! Proves rules and the arms that they rest on, tests what the proofs leave out, and words the verdicts.

pub mod solver;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use satura_check::{Claim, FactArm, Report, Settings, check_arm, check_rule};
use satura_dsl::program::{FactId, Program, RuleId};
use satura_ops::Library;
use satura_prove::{Proof, Solver, Verdict};

use crate::check::{self, FEW_RULES};
use crate::error::Diagnostic;
use crate::parallel::{self, Progress};
use crate::wording::place;

const OUTCOMES: [&str; 4] = ["proved", "bounded", "tested only", "refuted"];

const RESERVATION: &str = "rests on unproved arms of";

pub struct Verdicts {
    /// A line for each rule and arm, and then the counts.
    pub text: String,
    /// The counterexamples.
    pub errors: Vec<Diagnostic>,
}

/// How much a claim is tested besides.
#[derive(Clone, Copy, PartialEq)]
enum Testing {
    Usual,
    /// Whatever is not proved gets the long search.
    Thorough,
}

/// Progress that goes on after so many earlier jobs.
struct Continued<'p>(&'p dyn Progress, usize);

impl Progress for Continued<'_> {
    fn start_job(&self, name: String, total: usize) {
        self.0.start_job(name, self.1 + total);
    }

    fn finish_job(&self) {
        self.0.finish_job();
    }
}

pub fn verdicts(
    library: &Library,
    rules: &[RuleId],
    arms: &[FactArm],
    solver: &Solver,
    progress: &dyn Progress,
) -> Verdicts {
    let program = &library.program;
    let testing = if rules.len() <= FEW_RULES {
        Testing::Thorough
    } else {
        Testing::Usual
    };
    let name = |job: &(Claim, Testing)| match job.0 {
        Claim::Rule(rule) => program[rule].name.clone(),
        Claim::Arm(arm) => program[arm.fact].name.clone(),
    };
    let mut earlier = 0;
    let mut prove_all = |jobs: &[_]| {
        let progress = Continued(progress, earlier);
        earlier += jobs.len();
        parallel::map(&progress, jobs, name, |&(claim, testing)| {
            prove(library, claim, solver, testing)
        })
    };
    let jobs = rules
        .iter()
        .map(|&rule| (Claim::Rule(rule), testing))
        .chain(arms.iter().map(|&arm| (Claim::Arm(arm), Testing::Usual)));
    let mut of_rules = prove_all(&Vec::from_iter(jobs));
    let mut of_arms =
        BTreeMap::from_iter(arms.iter().copied().zip(of_rules.split_off(rules.len())));
    loop {
        let assumed = BTreeSet::from_iter(
            of_rules
                .iter()
                .chain(of_arms.values())
                .flat_map(|proof| &proof.facts),
        );
        // The built-in arms that were not asked for have their recorded verdicts.
        let is_further = |arm: &FactArm| {
            assumed.contains(&arm.fact)
                && !of_arms.contains_key(arm)
                && !program.is_built_in(arm.span(program))
        };
        let further = Vec::from_iter(FactArm::all(program).filter(is_further));
        if further.is_empty() {
            break;
        }
        let proofs = prove_all(&Vec::from_iter(
            further.iter().map(|&arm| (Claim::Arm(arm), Testing::Usual)),
        ));
        of_arms.extend(further.into_iter().zip(proofs));
    }
    let (mut text, mut errors) = (String::new(), Vec::new());
    for (&arm, proof) in &of_arms {
        _ = writeln!(
            text,
            "fact {} at {}: {}{}",
            program[arm.fact].name,
            place(program, arm.span(program)),
            spelled(&proof.verdict),
            reservation(program, proof, &of_arms)
        );
        if let Verdict::Refuted(found) = &proof.verdict {
            errors.push(check::arm_refutation(program, arm, found));
        }
    }
    for (&rule, proof) in rules.iter().zip(&of_rules) {
        text += &program[rule].name;
        if rules
            .iter()
            .any(|&other| other != rule && program[other].name == program[rule].name)
        {
            _ = write!(
                text,
                " in {}",
                program.sources[program[rule].span.file.index()].name
            );
        }
        _ = writeln!(
            text,
            ": {}{}",
            spelled(&proof.verdict),
            reservation(program, proof, &of_arms)
        );
        if let Verdict::Refuted(found) = &proof.verdict {
            errors.push(check::refutation(program, &program[rule], found));
        }
    }
    _ = writeln!(
        text,
        "arms of facts: {}\n{}",
        counts(of_arms.values()),
        counts(of_rules.iter())
    );
    Verdicts { text, errors }
}

/// Tests first, since that is the quicker way to most counterexamples.
fn prove(library: &Library, claim: Claim, solver: &Solver, testing: Testing) -> Proof {
    let test = |is_thorough| {
        let settings = Settings {
            seed: 0,
            explains: true,
            is_thorough,
            matches: &[],
        };
        match claim {
            Claim::Rule(rule) => check_rule(library, rule, settings),
            Claim::Arm(arm) if library.program[arm.fact].means.is_some() => {
                check_arm(library, arm, settings)
            }
            Claim::Arm(_) => Report::default(),
        }
    };
    let refuted = |report: &Report| match &report.verdict {
        satura_check::Verdict::Refuted(found) => Some(Proof {
            verdict: Verdict::Refuted(found.clone()),
            facts: BTreeSet::new(),
            has_fired: true,
        }),
        _ => None,
    };
    let report = test(false);
    if let Some(proof) = refuted(&report) {
        return proof;
    }
    let mut proof = satura_prove::prove(library, claim, solver, report.has_matched);
    match &mut proof.verdict {
        Verdict::Holds(_) if !proof.has_fired => {
            proof.verdict = Verdict::TestedOnly("no program was found on which it fires".into())
        }
        Verdict::TestedOnly(why) if report.instances == 0 => {
            *why += "; and no run could be compared"
        }
        _ => {}
    }
    let is_settled = matches!(outcome(&proof.verdict), "proved" | "refuted");
    (testing == Testing::Thorough && !is_settled)
        .then(|| refuted(&test(true)))
        .flatten()
        .unwrap_or(proof)
}

fn outcome(verdict: &Verdict) -> &'static str {
    OUTCOMES[match verdict {
        Verdict::Holds(scope) => usize::from(scope.size.is_some()),
        Verdict::TestedOnly(_) | Verdict::SolverFailed(_) => 2,
        Verdict::Refuted(_) => 3,
    }]
}

fn spelled(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Holds(scope) => format!("{} {scope}", outcome(verdict)),
        Verdict::TestedOnly(why) | Verdict::SolverFailed(why) => {
            format!("{}: {why}", outcome(verdict))
        }
        Verdict::Refuted(_) => outcome(verdict).into(),
    }
}

/// Names the facts that a proof assumes, directly or through their arms, and that have an arm which is not proved.
fn reservation(program: &Program, proof: &Proof, arms: &BTreeMap<FactArm, Proof>) -> String {
    let arms_of = |fact: FactId| {
        arms.iter()
            .filter(move |own| own.0.fact == fact)
            .map(|own| own.1)
    };
    let mut facts = indexmap::IndexSet::<_>::from_iter(proof.facts.iter().copied());
    let mut next = 0;
    while let Some(&fact) = facts.get_index(next) {
        facts.extend(arms_of(fact).flat_map(|arm| arm.facts.iter().copied()));
        next += 1;
    }
    facts.retain(|&fact| {
        let has_others =
            FactArm::all(program).any(|arm| arm.fact == fact && !arms.contains_key(&arm));
        let is_doubted =
            |verdict: &str| !verdict.starts_with("proved") || verdict.contains(RESERVATION);
        arms_of(fact).any(|arm| outcome(&arm.verdict) != "proved")
            || has_others && satura_rules::arm_verdicts(&program[fact].name).any(is_doubted)
    });
    let names = Vec::from_iter(
        facts
            .iter()
            .map(|&fact| format!("`{}`", program[fact].name)),
    );
    match proof.verdict {
        Verdict::Holds(_) if !names.is_empty() => {
            format!("; {RESERVATION} {}", names.join(", "))
        }
        _ => String::new(),
    }
}

fn counts<'p>(proofs: impl Iterator<Item = &'p Proof> + Clone) -> String {
    let count = |wanted| {
        proofs
            .clone()
            .filter(|proof| outcome(&proof.verdict) == wanted)
            .count()
    };
    OUTCOMES
        .map(|wanted| format!("{wanted} {}", count(wanted)))
        .join(", ")
}
