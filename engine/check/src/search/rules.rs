//! Tests a rule on one instance.

use satura_dsl::Span;
use satura_dsl::program::{Assumption, RuleId};
use satura_interp::ErrorKind;
use satura_ir::Symbol;
use satura_ops::Operator;

use super::{Mistake, Search};
use crate::application::{Application, apply};
use crate::coverage::Part;
use crate::inputs::{self, Aim, Inputs};
use crate::instance::Instance;
use crate::trial::{self, Finding, Runs, Trial};
use crate::{FactArm, lints, numbers};

/// How many instances may be tried with all their values.
const MAX_EXHAUSTED: usize = 60;

/// No instance takes more work. It is enough for all the values of a few elementwise ops.
pub(super) const MAX_INSTANCE_WORK: u64 = 12_000;

/// How many applications, besides those to examples, are asked about the rule's lints.
const HABIT_SAMPLES: usize = 12;

/// Only a prover finds so large an instance, and brings the inputs for it.
const VAST: u64 = 1 << 23;

const NO_INPUTS: &str = "the arguments cannot be given values";

impl Search<'_> {
    /// Applies the rule at the instance's root, and compares the two sides.
    pub(super) fn test_rule(&mut self, rule: RuleId, instance: &Instance) -> Result<(), Mistake> {
        let applications = match apply(self.semantics, rule, instance, instance.root) {
            Ok(applications) => applications,
            Err(fault) if fault.is_raised => return self.test_alarm(instance),
            Err(_) if self.is_impossible(instance) => return Ok(()),
            Err(fault) => return Err(Mistake::Fault(fault)),
        };
        let is_wanted = |arm| self.coverage.is_rare(Part::SupportingArm(arm));
        let supporting_arms = self.supporting_arms(rule, instance, applications.first(), is_wanted);
        for mut application in applications {
            if application.relaxations(&self.assumed).is_some()
                && let Some(reason) = self.terms.breach(self.semantics, &mut application)
            {
                return Err(Mistake::Breach(Box::new(application), reason));
            }
            if let Some(inputs) = self.compare(&application, &supporting_arms) {
                return Err(Mistake::Differs(Box::new(application), inputs));
            }
            let is_sampled = self.tally.matches <= self.examples.len() + HABIT_SAMPLES;
            if is_sampled && !instance.is_large() && !self.tally.comes_to_rest {
                let size = instance.nodes.len();
                self.tally.has_sampled_lints = true;
                self.tally.comes_to_rest =
                    !lints::feeds_itself(self.semantics, rule, &application, size);
            }
            self.tally.does_more_than_restate = self.tally.does_more_than_restate
                || !lints::restates_meaning(self.semantics, &application);
        }
        Ok(())
    }

    /// Dynamic sizes and operands not yet folded let a program verify whose shapes can never agree.
    /// No rule need cope with one.
    pub(super) fn is_impossible(&mut self, instance: &Instance) -> bool {
        let function = instance.function(self.semantics, &[instance.root], false);
        let sets = inputs::sampled(instance, Aim::Values, &mut self.random);
        let is_invalid = |inputs| {
            trial::run(self.semantics, &function, inputs)
                .is_err_and(|error| matches!(error.kind, ErrorKind::Invalid | ErrorKind::Limit))
        };
        !instance.is_valid(self.semantics) || !sets.is_empty() && sets.iter().all(is_invalid)
    }

    /// The inputs on which the two sides differ, if any are found.
    fn compare(
        &mut self,
        application: &Application,
        supporting_arms: &[FactArm],
    ) -> Option<Inputs> {
        let assumed = self.assumed.clone();
        let (graph, relaxations) = (&application.graph, application.relaxations(&assumed));
        if relaxations.is_none() && self.tally.needed.len() == assumed.len() {
            return None;
        }
        self.tally.matches += usize::from(relaxations.is_some());
        let trial = Trial::new(self.semantics, self.vocabulary, application);
        let aim = match assumed.contains(&Assumption::Reassociate) {
            _ if trial.adds_freely() => Aim::Sums,
            true => Aim::Poles,
            false => Aim::Values,
        };
        let sets = self.inputs(graph, aim);
        let (mut void, mut is_unrunnable) = (None, false);
        let mut is_impossible = !sets.is_empty();
        let (known, end) = (self.tally.runs, self.work + MAX_INSTANCE_WORK);
        for inputs in sets {
            if self.work > end {
                break;
            }
            let runs = trial.run(&inputs);
            self.work += 1 + graph.elements() / 64 + runs.steps() / 32;
            is_impossible &= matches!(&runs.before, Err(error) if error.kind == ErrorKind::Invalid);
            let finding = relaxations.map(|relaxations| runs.finding(relaxations));
            let agrees = matches!(finding, Some(Finding::Agree));
            match finding {
                Some(Finding::Differ(_)) => return Some(inputs),
                Some(Finding::Agree) => self.tally.runs += 1,
                Some(Finding::Void(_)) if is_unrunnable => {}
                Some(Finding::Void(reason)) => {
                    is_unrunnable = runs.unrunnable_result().is_some();
                    void = Some(reason);
                }
                None => {}
            }
            self.note_needs(application, &runs, agrees);
        }
        if is_impossible {
            // The original is no program, so the branches that it took are owed no comparison.
            self.tally.void = void.or(self.tally.void.take());
        } else if relaxations.is_some() {
            let [_, built] = application.removed_and_built();
            let built = built
                .iter()
                .filter_map(|&at| match graph.nodes[at].operator {
                    Operator::Op(op, _) => Some(Part::Built(op)),
                    _ => None,
                });
            let is_compared = self.tally.runs > known;
            let built = built.filter(|_| is_compared || is_unrunnable);
            let supporting_arms = supporting_arms.iter().filter(|_| is_compared);
            let others = built
                .chain(supporting_arms.copied().map(Part::SupportingArm))
                .collect();
            self.note_match(&application.branches, others, is_compared, void);
        }
        None
    }

    /// All the sets of inputs for one instance.
    pub(super) fn inputs(&mut self, graph: &Instance, aim: Aim) -> Vec<Inputs> {
        let mut sets = Vec::from_iter(self.given.clone());
        if graph.elements() > VAST {
            return sets;
        }
        sets.extend(inputs::sampled(graph, aim, &mut self.random));
        let constant = self.semantics.library.constant;
        sets.extend(inputs::from_constants(graph, constant, &mut self.random));
        sets.extend(self.exhaustive(graph).into_iter().flatten());
        sets
    }

    /// Tallies a match that took these branches and other parts. `void` is why a run showed nothing.
    pub(super) fn note_match(
        &mut self,
        branches: &[Span],
        mut parts: Vec<Part>,
        is_compared: bool,
        void: Option<String>,
    ) {
        // The branches of a built-in function are tested with the built-in rules.
        let program = &self.semantics.library.program;
        let is_built_in = |span: Span| program.sources[span.file.index()].built_in;
        let own = is_built_in(self.claim.arm(program).0.guarded.span);
        let branches = branches.iter().filter(|&&span| own || !is_built_in(span));
        parts.extend(branches.copied().map(Part::Branch));
        parts.sort_unstable();
        parts.dedup();
        if is_compared {
            self.tally.instances += 1;
            return self.coverage.note_compared(&parts);
        }
        let reason = void.map_or(NO_INPUTS.into(), |reason| self.plainer(reason));
        (parts.iter()).for_each(|&part| self.coverage.note_void(part, &reason));
        self.tally.void = Some(reason);
    }

    /// The interpreter knows nothing of definitions, so it cannot say that one lacks a `means`.
    fn plainer(&self, reason: String) -> String {
        let library = self.semantics.library;
        let name = reason
            .split('\'')
            .nth(1)
            .filter(|_| reason.ends_with("its meaning is not known"));
        match name.and_then(|name| Some(&library.program[library.op(Symbol::new(name))?])) {
            Some(op) if op.means.is_none() => {
                format!("`{}` has no `means`, so it cannot run", op.name)
            }
            Some(op) => format!(
                "the `means` of `{}` is unknown there, so it cannot run",
                op.name
            ),
            None => reason,
        }
    }

    /// Notes the assumptions without which these runs would refute the rule.
    fn note_needs(&mut self, application: &Application, runs: &Runs, agrees: bool) {
        for &assumption in &self.assumed {
            if self.tally.apt.contains(&assumption) {
                continue;
            }
            let mut others = self.assumed.clone();
            others.retain(|&other| other != assumption);
            let finding = application
                .relaxations(&others)
                .map(|relaxations| runs.finding(relaxations));
            if matches!(finding, Some(Finding::Differ(_))) {
                let is_new = !self.tally.needed.contains(&assumption);
                self.tally.needed.extend(is_new.then_some(assumption));
                // Putting runs aside is just what `finite` is for.
                let is_apt = agrees
                    || assumption == Assumption::Finite
                        && application.relaxations(&self.assumed).is_some();
                self.tally.apt.extend(is_apt.then_some(assumption));
            }
        }
    }

    fn exhaustive(&mut self, graph: &Instance) -> Option<Vec<Inputs>> {
        let types: Vec<_> = graph.arguments.iter().map(|argument| argument.ty).collect();
        let is_small = types.iter().all(|&ty| numbers::width(ty) <= 16);
        let key = (types, graph.nodes[graph.root].operator);
        let is_due =
            is_small && self.exhausted.len() < MAX_EXHAUSTED && !self.exhausted.contains(&key);
        let sets = is_due.then(|| inputs::exhaustive(graph))??;
        self.exhausted.insert(key);
        Some(sets)
    }

    /// An op without results is a check, so an error reported at one must be a run that fails.
    /// Elsewhere, an error only refuses a program.
    fn test_alarm(&mut self, instance: &Instance) -> Result<(), Mistake> {
        let function = instance.function(self.semantics, &[instance.root], false);
        (self.tally.does_more_than_restate, self.tally.comes_to_rest) = (true, true);
        self.tally.matches += 1;
        let known = self.tally.runs;
        for inputs in inputs::sampled(instance, Aim::Values, &mut self.random) {
            self.work += 1;
            match trial::run(self.semantics, &function, &inputs) {
                Ok((_, None)) if function.result_count == 0 => {
                    return Err(Mistake::FalseAlarm(inputs));
                }
                Err(error)
                    if function.result_count == 0 && error.kind != ErrorKind::CheckFailed =>
                {
                    self.tally.void = Some(error.to_string())
                }
                _ => self.tally.runs += 1,
            }
        }
        self.tally.instances += usize::from(self.tally.runs > known);
        Ok(())
    }
}
