//! Looks for an instance that refutes one rule.
//!
//! A third of the instances are new. The rest vary one on which the rule fired, which both keeps rare
//! conditions satisfied and probes just beyond them. Last come the programs near to those and to the
//! rule's examples.

use rustc_hash::FxHashSet;
use satura_dsl::program::{Assumption, RuleId};
use satura_interp::{ErrorKind, Generator};
use satura_ir::Type;
use satura_ops::{Fault, Node, Operator};

use super::application::{Application, apply};
use super::generate::theme::{self, LONG, Theme};
use super::generate::{Recipe, Source, mix};
use super::inputs::{self, Inputs};
use super::instance::Instance;
use super::nearby::Editor;
use super::pool::Pool;
use super::trial::{self, Finding, Runs, Trial};
use super::vocabulary::Vocabulary;
use super::{habits, numbers};
use crate::Session;

/// How much work a search does. A guess at an op counts one, and so does a small run.
#[derive(Clone, Copy)]
pub struct Effort {
    /// On guesses, unless instances are hard to find.
    first: u64,
    /// It goes on in short rounds until it has done this much in all.
    least: u64,
}

impl Effort {
    pub const QUICK: Self = Effort {
        first: 11_000 / 6,
        least: 0,
    };
    pub const USUAL: Self = Effort {
        first: 11_000,
        least: 0,
    };
    pub const THOROUGH: Self = Effort {
        least: 42_000,
        ..Self::USUAL
    };
}

const ROUND: u64 = 3_000;

/// Until this many instances are found, a search may take several times its effort.
const FEW_INSTANCES: usize = 1_000;
const PATIENCE: u64 = 2;

/// With fewer than this, it takes longer still.
const FEW_GUESSED: usize = 100;
const MOST_PATIENCE: u64 = 5;

/// How many recipes are tried for each element type and shape of the sweep.
const SWEEP_TRIES: usize = 3;

/// How many edits are tried to reach an element type, for each unit of its weight.
const TRANSFER_TRIES: usize = 12;

/// How many instances may be tried with all their values.
const MAX_EXHAUSTED: usize = 60;

/// No instance takes more work. It is enough for all the values of a few elementwise ops.
const MAX_INSTANCE_WORK: u64 = 12_000;

/// How many instances are kept to be edited.
const MAX_MODELS: usize = 48;

/// How many applications, besides those to examples, are asked about the rule's habits.
const HABIT_SAMPLES: usize = 12;

pub struct Search<'a> {
    pub session: &'a Session<'a>,
    pub vocabulary: &'a Vocabulary,
    pub rule: RuleId,
    /// What the rule is taken to assume.
    pub assumed: Vec<Assumption>,
    pub source: Source<'a>,
    pub random: Generator,
    pub tally: Tally,
    pub pool: Pool,
    /// The rule's examples, rooted where it fires.
    pub examples: Vec<Instance>,
    /// Some other instances on which it fired.
    models: Vec<Instance>,
    /// The argument types and roots that have been tried with all their values.
    exhausted: FxHashSet<(Vec<Type>, Operator)>,
    work: u64,
}

#[derive(Default)]
pub struct Tally {
    /// Valid programs of the pattern's form.
    pub programs: usize,
    pub matches: usize,
    /// Matches with a run that shows something.
    pub instances: usize,
    pub runs: usize,
    /// Why the latest run that showed nothing did not.
    pub void: Option<String>,
    /// The assumptions without which some run would refute the rule.
    pub needed: Vec<Assumption>,
    /// Those of them that explain a difference, rather than only put its run aside.
    pub apt: Vec<Assumption>,
    pub does_more_than_restate: bool,
    pub comes_to_rest: bool,
}

/// An instance on which the rule is wrong.
pub struct Failure {
    pub instance: Instance,
    pub recipe: Option<Recipe>,
    pub mistake: Mistake,
}

pub enum Mistake {
    Fault(Box<Fault>),
    /// It reports an error, but the program runs on these inputs.
    FalseAlarm(Inputs),
    Differs(Box<Application>, Inputs),
}

impl<'a> Search<'a> {
    pub fn new(
        session: &'a Session<'a>,
        vocabulary: &'a Vocabulary,
        rule: RuleId,
        assumed: Vec<Assumption>,
        seed: u64,
    ) -> Self {
        let definition = &session.library.program[rule];
        Search {
            session,
            vocabulary,
            rule,
            assumed,
            source: Source::new(session.library, vocabulary, definition, seed),
            random: Generator::new(mix(seed, 1)),
            tally: Tally::default(),
            pool: Pool::default(),
            examples: Vec::new(),
            models: Vec::new(),
            exhausted: FxHashSet::default(),
            work: 0,
        }
    }

    pub fn run(&mut self, Effort { first, least }: Effort) -> Result<(), Box<Failure>> {
        // A rule whose examples are all that fires it has had its chance after the usual effort.
        let from_examples = self.tally.instances;
        let patience = |tally: &Tally| match tally.instances {
            count if count < FEW_GUESSED && from_examples == 0 => MOST_PATIENCE,
            count if count < FEW_INSTANCES && count > from_examples => PATIENCE,
            _ => 1,
        };
        self.guess(|tally| first * patience(tally))?;
        self.sweep()?;
        self.transfer()?;
        // What guessing hardly reached has only this search.
        let is_rare = self.tally.instances < FEW_INSTANCES;
        self.explore(if is_rare { first } else { first / 6 })?;
        // It comes last, so that it finds all that the usual search does.
        while self.spent() < least {
            let end = self.spent() + ROUND;
            self.guess(|_| end)?;
            self.explore(ROUND)?;
        }
        Ok(())
    }

    /// Follows recipes until as much is spent as `end` says.
    fn guess(&mut self, end: impl Fn(&Tally) -> u64) -> Result<(), Box<Failure>> {
        while self.spent() < end(&self.tally) {
            let recipe = self.next_recipe();
            self.follow(recipe)?;
        }
        Ok(())
    }

    fn spent(&self) -> u64 {
        self.work + self.source.guesses
    }

    fn explore(&mut self, effort: u64) -> Result<(), Box<Failure>> {
        let end = self.work + effort;
        while self.work < end && self.has_models() {
            self.edit(None)?;
        }
        Ok(())
    }

    fn has_models(&self) -> bool {
        !self.models.is_empty() || !self.examples.is_empty()
    }

    /// Tests a program near a model. Returns whether it is an instance.
    fn edit(&mut self, element: Option<Type>) -> Result<bool, Box<Failure>> {
        let prefers_example = self.models.is_empty() || self.random.below(3) == 0;
        let models = match prefers_example && !self.examples.is_empty() {
            true => &self.examples,
            false => &self.models,
        };
        let model = models[self.random.below(models.len() as u64) as usize].clone();
        match self.near(&model, element) {
            Some(instance) => self.admit(instance, None),
            None => Ok(false),
        }
    }

    /// Carries the instances into each element type, since those of a few types may crowd out the rest.
    fn transfer(&mut self) -> Result<(), Box<Failure>> {
        for &element in theme::weighted_elements() {
            for _ in 0..TRANSFER_TRIES {
                if !self.has_models() || self.edit(Some(element))? {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn near(&mut self, model: &Instance, element: Option<Type>) -> Option<Instance> {
        let mut editor = Editor {
            session: self.session,
            vocabulary: self.vocabulary,
            random: &mut self.random,
            named: &self.source.hints.types,
            guesses: 1,
        };
        let instance = editor.vary(model, element);
        self.work += editor.guesses;
        let mut instance = instance?;
        instance.derive_facts(self.session);
        Some(instance)
    }

    /// One that is small, and yet not so small that any change suits it, may be edited later.
    fn keep(&mut self, instance: Instance) {
        let is_small = |node: &Node| node.ty.element_count().is_none_or(|count| count < LONG);
        if !instance.is_telling(instance.root) || !instance.nodes.iter().all(is_small) {
            return;
        }
        match self.models.len() {
            MAX_MODELS => self.models[self.random.below(MAX_MODELS as u64) as usize] = instance,
            _ => self.models.push(instance),
        }
    }

    /// Every element type as a scalar and as a long vector, where small types can be exhausted.
    fn sweep(&mut self) -> Result<(), Box<Failure>> {
        for &element in theme::elements() {
            for shape in [vec![], vec![LONG]] {
                for _ in 0..SWEEP_TRIES {
                    let Some(mut recipe) = self.pool.any(&mut self.random) else {
                        return Ok(());
                    };
                    (recipe.theme.element, recipe.theme.shape) = (element, shape.clone());
                    if self.follow(recipe)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn next_recipe(&mut self) -> Recipe {
        let theme = Theme::draw(&mut self.random, &self.source.hints.types);
        let varied = (self.random.below(3) > 0).then(|| self.pool.varied(&mut self.random, &theme));
        varied.flatten().unwrap_or(Recipe {
            theme,
            answers: Vec::new(),
        })
    }

    /// Returns whether the recipe gave an instance.
    fn follow(&mut self, mut recipe: Recipe) -> Result<bool, Box<Failure>> {
        let Some(instance) = self.make(&mut recipe) else {
            return Ok(false);
        };
        self.tally.programs += 1;
        self.admit(instance, Some(recipe))
    }

    /// Tests a program, and keeps it to be varied if it is an instance. Returns whether it is.
    fn admit(&mut self, instance: Instance, recipe: Option<Recipe>) -> Result<bool, Box<Failure>> {
        let known = self.tally.instances;
        if let Err(mistake) = self.test(&instance) {
            return Err(Box::new(Failure {
                instance,
                recipe,
                mistake,
            }));
        }
        if self.tally.instances == known {
            return Ok(false);
        }
        if let Some(recipe) = recipe {
            (self.pool).add(&self.session.workspace.borrow(), &instance, recipe);
        }
        self.keep(instance);
        Ok(true)
    }

    pub fn make(&mut self, recipe: &mut Recipe) -> Option<Instance> {
        let mut instance = self
            .source
            .make(&mut self.session.workspace.borrow_mut(), recipe)?;
        instance.derive_facts(self.session);
        Some(instance)
    }

    /// Applies the rule at the instance's root, and compares the two sides.
    pub fn test(&mut self, instance: &Instance) -> Result<(), Mistake> {
        let applications = match apply(self.session, self.rule, instance, instance.root) {
            Ok(applications) => applications,
            Err(fault) if fault.is_raised => return self.test_alarm(instance),
            Err(_) if self.is_impossible(instance) => return Ok(()),
            Err(fault) => return Err(Mistake::Fault(fault)),
        };
        for application in applications {
            if let Some(inputs) = self.compare(&application) {
                return Err(Mistake::Differs(Box::new(application), inputs));
            }
            let is_sampled = self.tally.matches <= self.examples.len() + HABIT_SAMPLES;
            if is_sampled && !self.tally.comes_to_rest {
                let size = instance.nodes.len();
                self.tally.comes_to_rest =
                    !habits::feeds_itself(self.session, self.rule, &application, size);
            }
            self.tally.does_more_than_restate = self.tally.does_more_than_restate
                || !habits::restates_meaning(self.session, &application);
        }
        Ok(())
    }

    /// Dynamic sizes and operands not yet folded let a program verify whose shapes can never agree.
    /// No rule need cope with one.
    fn is_impossible(&mut self, instance: &Instance) -> bool {
        let function = instance.function(self.session, &[instance.root], false);
        let sets = inputs::sampled(instance, false, &mut self.random);
        let is_invalid = |inputs| {
            trial::run(self.session, &function, inputs)
                .is_err_and(|error| matches!(error.kind, ErrorKind::Invalid | ErrorKind::Limit))
        };
        !instance.is_valid(self.session) || !sets.is_empty() && sets.iter().all(is_invalid)
    }

    /// The inputs on which the two sides differ, if any are found.
    fn compare(&mut self, application: &Application) -> Option<Inputs> {
        let assumed = self.assumed.clone();
        let (graph, relaxations) = (&application.graph, application.relaxations(&assumed));
        if relaxations.is_none() && self.tally.needed.len() == assumed.len() {
            return None;
        }
        self.tally.matches += usize::from(relaxations.is_some());
        let trial = Trial::new(self.session, self.vocabulary, application);
        let mut sets = inputs::sampled(graph, trial.adds_freely(), &mut self.random);
        sets.extend(self.exhaustive(graph).into_iter().flatten());
        let (known, end) = (self.tally.runs, self.work + MAX_INSTANCE_WORK);
        for inputs in sets {
            if self.work > end {
                break;
            }
            let runs = trial.run(&inputs);
            self.work += 1 + trial.work() / 64 + runs.steps() / 32;
            let finding = relaxations.map(|relaxations| runs.finding(relaxations));
            let agrees = matches!(finding, Some(Finding::Agree));
            match finding {
                Some(Finding::Differ(_)) => return Some(inputs),
                Some(Finding::Agree) => self.tally.runs += 1,
                Some(Finding::Void(reason)) => self.tally.void = Some(reason),
                None => {}
            }
            self.note_needs(application, &runs, agrees);
        }
        self.tally.instances += usize::from(self.tally.runs > known);
        None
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
        let function = instance.function(self.session, &[instance.root], false);
        (self.tally.does_more_than_restate, self.tally.comes_to_rest) = (true, true);
        self.tally.matches += 1;
        let known = self.tally.runs;
        for inputs in inputs::sampled(instance, false, &mut self.random) {
            self.work += 1;
            match trial::run(self.session, &function, &inputs) {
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
