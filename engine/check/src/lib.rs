//! Tests a rule: makes programs that it matches, applies it alone, and runs both sides. An arm of a
//! fact is tested on such programs too, against the fact's `means`.
//!
//! This is testing, not proof. A refutation is certain, since it comes with a counterexample.

mod application;
mod corpus;
mod counterexample;
mod coverage;
mod examples;
mod excerpt;
mod generate;
mod illustration;
mod in_place;
mod inputs;
mod instance;
mod judge;
mod lints;
mod matches;
mod mutation;
mod numbers;
mod order;
mod replay;
mod roundings;
mod search;
mod shrink;
mod terms;
mod trial;
mod vocabulary;

use std::collections::BTreeSet;

use satura_dsl::Span;
use satura_dsl::program::{Arm, Assumption, Expr, FactId, Program, Rule, RuleId, Stage};
use satura_ops::Library;

pub use self::counterexample::Counterexample;
pub use self::coverage::{Gap, Part};
pub use self::excerpt::excerpt;
pub use self::illustration::illustrate;
pub use self::matches::Matches;
pub use self::replay::{Replay, Replayed};
use self::search::{Effort, Failure, Mistake, Search};
use self::trial::{Finding, Trial};
use self::vocabulary::Vocabulary;
use satura_interp::Semantics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FactArm {
    pub fact: FactId,
    pub position: usize,
}

impl FactArm {
    /// The arms of every fact that claims something, which one that `means true` does not.
    pub fn all(program: &Program) -> impl Iterator<Item = FactArm> {
        let facts = (0..).map(FactId).zip(&program.facts);
        let claiming =
            facts.filter(|(_, fact)| !matches!(fact.means.as_deref(), Some((Expr::Bool(true), _))));
        claiming.flat_map(|(fact, own)| {
            (0..own.arms.len()).map(move |position| FactArm { fact, position })
        })
    }

    pub fn span(self, program: &Program) -> Span {
        Claim::Arm(self).arm(program).0.guarded.span
    }
}

/// What a search tries to refute.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Rule(RuleId),
    Arm(FactArm),
}

impl Claim {
    /// With the size of its frame.
    pub fn arm(self, program: &Program) -> (&Arm, usize) {
        match self {
            Claim::Rule(rule) => (&program[rule].arm, program[rule].frame),
            Claim::Arm(FactArm { fact, position }) => {
                let own = &program[fact].arms[position];
                (&own.arm, own.frame)
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Settings<'s> {
    pub seed: u64,
    /// Whether to shrink a counterexample, and to look for assumptions that would excuse it.
    pub explains: bool,
    /// Whether to search on, up to four times as long, when the usual search finds nothing.
    pub is_thorough: bool,
    /// Programs whose last op the rule has matched in a model. They serve as further examples.
    pub matches: &'s [String],
}

impl Settings<'_> {
    /// A thorough check is two searches, so that one rule can use two cores.
    pub fn searches(self) -> Vec<Self> {
        let second = Settings {
            seed: generate::mix(self.seed, 2),
            ..self
        };
        match self.is_thorough {
            true => vec![self, second],
            false => vec![self],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub verdict: Verdict,
    /// How many matches were compared, and on how many sets of inputs in all.
    pub instances: usize,
    pub runs: usize,
    /// No run would have refuted the rule without one of these.
    pub needless: Vec<Assumption>,
    /// Applied alone, it kept matching what it had just built.
    pub feeds_itself: bool,
    /// Whether it matched at all, with a run that shows something or not.
    pub has_matched: bool,
    /// The parts on which some run was compared.
    pub compared: BTreeSet<Part>,
}

impl Report {
    /// What two searches on one rule show together.
    pub fn and(mut self, other: Report) -> Report {
        let weight = |verdict: &Verdict| match verdict {
            Verdict::NoInstance(_) => 0,
            Verdict::TrueByDefinition => 1,
            Verdict::Passed => 2,
            Verdict::Incomplete(_) => 3,
            Verdict::BadExample(..) => 4,
            Verdict::Refuted(_) => 5,
        };
        self.verdict = match (self.verdict, other.verdict) {
            (Verdict::Incomplete(own), Verdict::Incomplete(others)) => {
                Verdict::Incomplete([own, others].concat())
            }
            (own, other) if weight(&other) > weight(&own) => other,
            (own, _) => own,
        };
        self.compared.extend(other.compared);
        if let Verdict::Incomplete(gaps) = &mut self.verdict {
            let mut settled = self.compared.clone();
            gaps.retain(|gap| settled.insert(gap.part));
            if gaps.is_empty() {
                self.verdict = Verdict::Passed;
            }
        }
        self.has_matched |= other.has_matched;
        self.instances += other.instances;
        self.runs += other.runs;
        self.needless.retain(|one| other.needless.contains(one));
        self.feeds_itself &= other.feeds_itself;
        self
    }
}

#[derive(Clone, Debug, Default)]
pub enum Verdict {
    /// No counterexample was found.
    #[default]
    Passed,
    /// It only restates its op's `means`.
    TrueByDefinition,
    Refuted(Box<Counterexample>),
    /// No counterexample was found, but some parts matched on which nothing could be compared.
    Incomplete(Vec<Gap>),
    /// Nothing could be compared, for this reason.
    NoInstance(String),
    /// The example at this position is of no use, for this reason.
    BadExample(usize, String),
}

/// The report depends only on the definitions, the rule and the settings.
pub fn check_rule(library: &Library, rule: RuleId, settings: Settings) -> Report {
    let (semantics, vocabulary) = (Semantics::new(library), Vocabulary::new(library));
    if library.program[rule].stage.is_in_place() && !in_place::is_local(library, rule) {
        return in_place::check(&semantics, rule, settings.seed);
    }
    let assumed = library.program[rule].assumptions.clone();
    let mut search = Search::new(
        &semantics,
        &vocabulary,
        Claim::Rule(rule),
        assumed,
        settings.seed,
    );
    search.matches = settings.matches;
    let found = report(search, Effort::USUAL, settings);
    match has_whole_examples(&library.program[rule]) {
        true => in_place::check(&semantics, rule, settings.seed).and(found),
        false => found,
    }
}

/// Whether its examples are whole programs, which `in_place` runs. Those of the stage `finish` show an equality.
fn has_whole_examples(rule: &Rule) -> bool {
    rule.stage.is_in_place() && rule.stage != Stage::Finish && !rule.examples.is_empty()
}

/// Tests an arm against its fact's `means`.
pub fn check_arm(library: &Library, arm: FactArm, settings: Settings) -> Report {
    let (semantics, vocabulary) = (Semantics::new(library), Vocabulary::new(library));
    let attempt = |effort| {
        let search = Search::new(
            &semantics,
            &vocabulary,
            Claim::Arm(arm),
            Vec::new(),
            settings.seed,
        );
        report(search, effort, settings)
    };
    // Most arms are easy to meet, so only one that was not gets as long as a rule does.
    match attempt(Effort::QUICK) {
        Report {
            verdict: Verdict::NoInstance(_),
            ..
        } if !settings.is_thorough => attempt(Effort::USUAL),
        found => found,
    }
}

/// The facts that a rule reads, directly or through others.
pub fn facts_read_by(library: &Library, rule: RuleId) -> impl Iterator<Item = FactId> {
    let (arm, frame) = Claim::Rule(rule).arm(&library.program);
    generate::Hints::of(library, arm, frame).facts.into_iter()
}

fn report(mut search: Search, usual: Effort, settings: Settings) -> Report {
    let (seed, assumed) = (settings.seed, search.assumed.clone());
    let effort = match settings.is_thorough {
        true => Effort::THOROUGH,
        false => usual,
    };
    let verdict = match test(&mut search, Some(effort)) {
        Ok(Verdict::Passed | Verdict::TrueByDefinition) if !search.coverage.gaps().is_empty() => {
            Verdict::Incomplete(search.coverage.gaps())
        }
        Ok(verdict) => verdict,
        Err(failure) if !settings.explains => {
            Verdict::Refuted(Box::new(counterexample::describe(&search, &failure)))
        }
        Err(failure) => {
            let failure = counterexample::shrink(&mut search, *failure);
            Verdict::Refuted(Box::new(Counterexample {
                suggestion: suggest(&search, &failure, seed).unwrap_or_default(),
                ..counterexample::describe(&search, &failure)
            }))
        }
    };
    let (tally, has_passed) = (&search.tally, matches!(verdict, Verdict::Passed));
    // The roundings that `reassociate` excuses hide those of a reciprocal.
    let is_hidden = |one: &Assumption| {
        *one == Assumption::Reciprocal && assumed.contains(&Assumption::Reassociate)
    };
    Report {
        verdict,
        instances: tally.instances,
        runs: tally.runs,
        needless: (assumed.iter().copied())
            .filter(|one| has_passed && !tally.needed.contains(one) && !is_hidden(one))
            .collect(),
        feeds_itself: has_passed && !tally.comes_to_rest && tally.has_sampled_lints,
        has_matched: tally.matches > 0,
        compared: search.coverage.compared(),
    }
}

/// Runs only the rule's examples.
pub fn check_examples(library: &Library, rule: RuleId) -> Verdict {
    let (semantics, vocabulary) = (Semantics::new(library), Vocabulary::new(library));
    let assumed = library.program[rule].assumptions.clone();
    let mut search = Search::new(&semantics, &vocabulary, Claim::Rule(rule), assumed, 0);
    test(&mut search, None).unwrap_or_else(|failure| {
        Verdict::Refuted(Box::new(counterexample::describe(&search, &failure)))
    })
}

/// With no `effort`, only the examples are run.
fn test(search: &mut Search, effort: Option<Effort>) -> Result<Verdict, Box<Failure>> {
    let program = &search.semantics.library.program;
    // An arm has no examples of its own, so it borrows those of the rules in its file.
    let (examples, are_borrowed): (Vec<_>, _) = match search.claim {
        Claim::Rule(rule) if has_whole_examples(&program[rule]) => (Vec::new(), false),
        Claim::Rule(rule) => (program[rule].examples.iter().collect(), false),
        Claim::Arm(arm) => {
            let file = arm.span(program).file;
            let rules = program.rules.iter().filter(|rule| rule.span.file == file);
            (rules.flat_map(|rule| rule.examples.iter()).collect(), true)
        }
    };
    let mut verdict = None;
    let mut failure = None;
    for (position, text) in examples.iter().enumerate() {
        match test_example(search, text) {
            Ok(_) if are_borrowed => {}
            Ok(complaint) => {
                verdict = verdict.or(complaint.map(|why| Verdict::BadExample(position, why)))
            }
            Err(found) => failure = failure.or(Some(found)),
        }
    }
    for text in search.matches {
        failure = failure.or(test_example(search, text).err());
    }
    // A generated failure comes first, since it can be shrunk.
    effort.map_or(Ok(()), |effort| search.run(effort))?;
    match (failure, verdict) {
        (Some(failure), _) => Err(failure),
        (_, Some(verdict)) => Ok(verdict),
        _ if search.tally.instances == 0 => Ok(Verdict::NoInstance(obstacle(search))),
        _ if search.tally.does_more_than_restate => Ok(Verdict::Passed),
        _ => Ok(Verdict::TrueByDefinition),
    }
}

/// What is wrong with the example, if anything.
fn test_example(search: &mut Search, text: &str) -> Result<Option<String>, Box<Failure>> {
    /// An example is one program, so it gets more sets of inputs than a generated one.
    const ROUNDS: usize = 8;
    let instances = match examples::read(search.semantics, text) {
        Ok(instances) => instances,
        Err(complaint) => return Ok(Some(complaint)),
    };
    let known = search.tally.matches;
    let library = search.semantics.library;
    let together = match search.claim {
        Claim::Rule(rule) if !library.program[rule].siblings.is_empty() => library
            .ops_matching(library.program[rule].roots[0].0)
            .next(),
        _ => None,
    };
    for instance in instances {
        let grouped = together
            .and_then(|op| examples::with_results_together(search.semantics, &instance, op));
        let mut instance = grouped.unwrap_or(instance);
        instance.derive_facts(search.semantics);
        for root in (0..instance.nodes.len()).flat_map(|root| [root; ROUNDS]) {
            instance.root = root;
            let before = search.tally.matches;
            if let Err(mistake) = search.test(&instance) {
                return Err(Box::new(Failure {
                    instance,
                    sequence: None,
                    mistake,
                }));
            }
            search.coverage.settle(&instance, None);
            if search.tally.matches > before {
                search.examples.push(instance.clone());
            }
        }
    }
    Ok((search.tally.matches == known).then(|| "is not matched by the rule".into()))
}

/// How far the search for an instance came.
fn obstacle(search: &Search) -> String {
    let (tally, program) = (&search.tally, &search.semantics.library.program);
    match (&tally.void, &search.source.refusal) {
        (Some(reason), _) if tally.matches > 0 => {
            format!("it matched, but no run could be compared: {reason}")
        }
        _ if tally.matches > 0 => "it matched, but the arguments cannot be given values".into(),
        _ if tally.programs > 0 => format!(
            "it fired on none of {} programs of its pattern's form, so it may never match",
            tally.programs
        ),
        (_, Some((op, why))) => format!(
            "no valid program of its pattern's form was found, so it may never match; the last try failed with: '{}' op {why}",
            program[*op].name
        ),
        _ => "no program of its pattern's form could be made".into(),
    }
}

/// The fewest further assumptions that excuse the failure, and under which a new search finds none.
fn suggest(search: &Search, failure: &Failure, seed: u64) -> Option<Vec<Assumption>> {
    let Mistake::Differs(application, inputs) = &failure.mistake else {
        return None;
    };
    let runs = Trial::new(search.semantics, search.vocabulary, application).run(inputs);
    // The mildest come first.
    let mut spare = vec![
        Assumption::NoSignedZeros,
        Assumption::Reciprocal,
        Assumption::Reassociate,
        Assumption::Finite,
    ];
    spare.retain(|assumption| !search.assumed.contains(assumption));
    let mut masks: Vec<u32> = (1..1 << spare.len()).collect();
    masks.sort_by_key(|mask| mask.count_ones());
    let mut idle = 0;
    masks.into_iter().find_map(|mask| {
        let chosen = (0..spare.len()).filter(|at| mask >> at & 1 == 1);
        let further: Vec<_> = chosen.clone().map(|at| spare[at]).collect();
        let assumed = [&search.assumed[..], &further].concat();
        let finding = application
            .relaxations(&assumed)
            .map(|relaxations| runs.finding(relaxations));
        if mask & idle != 0 || matches!(finding, Some(Finding::Differ(_))) {
            return None;
        }
        let mut again = Search::new(
            search.semantics,
            search.vocabulary,
            search.claim,
            assumed,
            seed,
        );
        (again.corpus, again.matches) = (search.corpus.clone(), search.matches);
        if let Some(sequence) = failure.sequence.clone() {
            again.corpus.add(
                &search.semantics.workspace.borrow(),
                &failure.instance,
                sequence,
            );
        }
        match test(&mut again, Some(Effort::QUICK)) {
            Ok(Verdict::Passed) => {}
            // The rule is about integers, where an assumption only keeps it from firing.
            Ok(Verdict::NoInstance(_)) => {
                idle = u32::MAX;
                return None;
            }
            _ => return None,
        }
        let unfit = chosen.filter(|&at| !again.tally.apt.contains(&spare[at]));
        idle |= unfit.map(|at| 1 << at).sum::<u32>();
        (mask & idle == 0).then_some(further)
    })
}
