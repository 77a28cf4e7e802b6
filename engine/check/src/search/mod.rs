//! Looks for an instance that refutes one rule, or one arm of a fact.
//!
//! A third of the instances are new. The rest vary one on which the rule fired, which both keeps rare
//! conditions satisfied and probes just beyond them. Then come the programs near to those and to the
//! rule's examples, other axes, special sizes, and the branches that are still to be compared.

mod facts;
mod rules;
mod sizes;

use rustc_hash::FxHashSet;
use satura_dsl::program::Assumption;
use satura_interp::Generator;
use satura_ir::Type;
use satura_ops::{Fault, Node, Operator, Value};

use super::Claim;
use super::application::Application;
use super::corpus::{self, Corpus};
use super::coverage::Coverage;
use super::generate::settings::{self, GeneratorSettings, LONG, any_of};
use super::generate::{ChoiceSequence, Source, mix};
use super::inputs::Inputs;
use super::instance::Instance;
use super::mutation::{Mutation, Mutator};
use super::numbers;
use super::terms::Terms;
use super::vocabulary::Vocabulary;
use satura_interp::Semantics;

/// How much work a search does. A guess at an op counts one, and so does a small run.
#[derive(Clone, Copy)]
pub struct Effort {
    /// On guesses, unless instances are hard to find.
    first: u64,
    /// On special sizes.
    sizes: u64,
    /// It goes on in short rounds until it has done this much in all.
    least: u64,
}

impl Effort {
    pub const QUICK: Self = Effort {
        first: 11_000 / 6,
        sizes: 600,
        least: 0,
    };
    pub const USUAL: Self = Effort {
        first: 11_000,
        sizes: 1_500,
        least: 0,
    };
    pub const THOROUGH: Self = Effort {
        sizes: 14_000,
        least: 56_000,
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

/// How many choice sequences are tried for each element type and shape of the sweep.
const SWEEP_TRIES: usize = 3;

/// How many edits are tried to reach an element type, for each unit of its weight.
const TRANSFER_TRIES: usize = 12;

/// The most that is spent on the branches that were matched but not compared.
const PURSUIT: u64 = 8_000;

/// A value with a dimension of this size is too large to become a constant.
const UNFOLDED_SIZE: i64 = 2050;
/// A square shape has more elements than the one that it came from.
const SQUARE_ROOM: i64 = 4 * settings::USUAL_ROOM;

/// How many instances are kept to be edited.
const MAX_MODELS: usize = 48;

pub struct Search<'a> {
    pub semantics: &'a Semantics<'a>,
    pub vocabulary: &'a Vocabulary,
    pub claim: Claim,
    /// What the rule is taken to assume of floats.
    pub assumed: Vec<Assumption>,
    pub source: Source<'a>,
    pub random: Generator,
    pub tally: Tally,
    pub coverage: Coverage,
    pub corpus: Corpus,
    /// Whether only special sizes gave instances. Otherwise those are too dear to be varied.
    needs_large: bool,
    terms: Terms<'a>,
    /// As [`Settings::matches`](crate::Settings::matches).
    pub matches: &'a [String],
    /// Inputs to try before any others, on the one instance that they are for.
    pub given: Option<Inputs>,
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
    pub has_sampled_lints: bool,
    pub comes_to_rest: bool,
}

/// An instance on which the rule is wrong.
pub struct Failure {
    pub instance: Instance,
    pub sequence: Option<ChoiceSequence>,
    pub mistake: Mistake,
}

pub enum Mistake {
    Fault(Box<Fault>),
    /// It reports an error, but the program runs on these inputs.
    FalseAlarm(Inputs),
    Differs(Box<Application>, Inputs),
    /// It promises the back end more or asks less of it, as the text says.
    Breach(Box<Application>, String),
    /// An arm gives this value for its fact, which is false on these inputs.
    FalseFact(Value, Inputs),
}

impl<'a> Search<'a> {
    pub fn new(
        semantics: &'a Semantics<'a>,
        vocabulary: &'a Vocabulary,
        claim: Claim,
        mut assumed: Vec<Assumption>,
        seed: u64,
    ) -> Self {
        assumed.retain(|one| !one.is_own());
        let definition = claim.arm(&semantics.library.program);
        let mut source = Source::new(semantics.library, vocabulary, definition, seed);
        source.hints.needs_facts = matches!(claim, Claim::Arm(_)) && !source.hints.facts.is_empty();
        Search {
            semantics,
            vocabulary,
            claim,
            assumed,
            source,
            random: Generator::new(mix(seed, 1)),
            tally: Tally::default(),
            coverage: Coverage::default(),
            corpus: Corpus::default(),
            needs_large: false,
            terms: Terms::default(),
            matches: &[],
            given: None,
            examples: Vec::new(),
            models: Vec::new(),
            exhausted: FxHashSet::default(),
            work: 0,
        }
    }

    pub fn run(
        &mut self,
        Effort {
            first,
            sizes,
            least,
        }: Effort,
    ) -> Result<(), Box<Failure>> {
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
        let mutation = if is_rare { first } else { first / 6 };
        self.explore(mutation, Mutation::Any)?;
        self.explore(mutation / 4, Mutation::Axes)?;
        self.stretch(sizes)?;
        while self.spent() < least {
            let end = self.spent() + ROUND;
            self.guess(|_| end)?;
            self.explore(ROUND, Mutation::Any)?;
            self.explore(ROUND / 6, Mutation::Axes)?;
        }
        self.pursue()?;
        self.fill_constants()
    }

    /// An example shows a corner that guessing seldom reaches, so each of its constants gets each foremost value.
    fn fill_constants(&mut self) -> Result<(), Box<Failure>> {
        for example in self.examples.clone() {
            let is_leaf =
                |node: &Node| matches!(node.operator, Operator::Op(..)) && node.children.is_empty();
            for at in (0..example.nodes.len()).filter(|&at| is_leaf(&example.nodes[at])) {
                for special in 0..numbers::FOREMOST {
                    self.edit(&example, Mutation::Fill(at, special))?;
                }
            }
        }
        Ok(())
    }

    /// Varies the instances that took a branch on which nothing was compared, until something is.
    fn pursue(&mut self) -> Result<(), Box<Failure>> {
        let end = self.spent() + PURSUIT;
        while self.spent() < end {
            let witnesses = self.coverage.witnesses();
            if witnesses.is_empty() {
                break;
            }
            let (instance, sequence) = any_of(&mut self.random, &witnesses).clone();
            self.work += 1;
            match (self.random.below(6), sequence) {
                // A run is most often undefined because a type is too narrow for a size.
                (4, _) => _ = self.edit(&instance, Mutation::Size(2))?,
                (5, _) => {
                    let element = any_of(&mut self.random, settings::weighted_elements());
                    let Some(widened) = self.near(&instance, Mutation::Element(element)) else {
                        continue;
                    };
                    // A small value that is defined may fold, and then takes another branch.
                    if self.random.below(8) == 0 {
                        self.edit(&widened, Mutation::Size(UNFOLDED_SIZE))?;
                    }
                    self.admit(widened, None)?;
                }
                (0, sequence) => _ = self.admit(instance, sequence)?,
                (1 | 2, Some(sequence)) => {
                    let fresh = GeneratorSettings::draw(&mut self.random, &self.source.hints.types);
                    let sequence = corpus::varied(sequence, &mut self.random, &fresh);
                    self.follow(sequence)?;
                }
                _ => _ = self.edit(&instance, Mutation::Any)?,
            }
        }
        Ok(())
    }

    /// Follows choice sequences until as much is spent as `end` says.
    fn guess(&mut self, end: impl Fn(&Tally) -> u64) -> Result<(), Box<Failure>> {
        while self.spent() < end(&self.tally) {
            let sequence = self.next_sequence();
            self.follow(sequence)?;
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.work + self.source.guesses
    }

    fn explore(&mut self, effort: u64, edit: Mutation) -> Result<(), Box<Failure>> {
        let end = self.work + effort;
        while self.work < end && self.has_models() {
            let model = self.any_model();
            self.edit(&model, edit)?;
        }
        Ok(())
    }

    fn has_models(&self) -> bool {
        !self.models.is_empty() || !self.examples.is_empty()
    }

    fn any_model(&mut self) -> Instance {
        let prefers_example = self.models.is_empty() || self.random.below(3) == 0;
        let models = match prefers_example && !self.examples.is_empty() {
            true => &self.examples,
            false => &self.models,
        };
        models[self.random.below(models.len() as u64) as usize].clone()
    }

    /// Tests a program near a model. Returns whether it is an instance.
    fn edit(&mut self, model: &Instance, edit: Mutation) -> Result<bool, Box<Failure>> {
        match self.near(model, edit) {
            Some(instance) => self.admit(instance, None),
            None => Ok(false),
        }
    }

    /// Carries the instances into each element type, since those of a few types may crowd out the rest.
    fn transfer(&mut self) -> Result<(), Box<Failure>> {
        for &element in settings::weighted_elements() {
            for _ in 0..TRANSFER_TRIES {
                if !self.has_models() {
                    return Ok(());
                }
                let model = self.any_model();
                if self.edit(&model, Mutation::Element(element))? {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn near(&mut self, model: &Instance, edit: Mutation) -> Option<Instance> {
        let mut mutator = Mutator {
            semantics: self.semantics,
            vocabulary: self.vocabulary,
            random: &mut self.random,
            named: &self.source.hints.types,
            guesses: 1,
            room: match edit {
                Mutation::Size(size) => settings::room_for(size),
                Mutation::Axes => SQUARE_ROOM,
                _ => settings::USUAL_ROOM,
            },
        };
        let instance = mutator.vary(model, edit);
        self.work += mutator.guesses;
        let mut instance = instance?;
        instance.derive_facts(self.semantics);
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
        for &element in settings::elements() {
            for shape in [vec![], vec![LONG]] {
                for _ in 0..SWEEP_TRIES {
                    let Some(mut sequence) = self.corpus.any(&mut self.random) else {
                        return Ok(());
                    };
                    (sequence.settings.element, sequence.settings.shape) = (element, shape.clone());
                    if self.follow(sequence)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn next_sequence(&mut self) -> ChoiceSequence {
        let mut settings = GeneratorSettings::draw(&mut self.random, &self.source.hints.types);
        settings.is_guided = self.tally.instances < FEW_INSTANCES && self.random.below(3) == 0;
        settings.avoids_tensors = self.source.hints.takes_scalars && self.random.below(3) > 0;
        if settings.avoids_tensors && self.random.below(3) > 0 {
            settings.shape.clear();
        }
        match self.corpus.any(&mut self.random) {
            Some(known) if self.random.below(3) > 0 => {
                corpus::varied(known, &mut self.random, &settings)
            }
            _ => ChoiceSequence {
                settings,
                answers: Vec::new(),
            },
        }
    }

    /// Returns whether the choice sequence gave an instance.
    fn follow(&mut self, mut sequence: ChoiceSequence) -> Result<bool, Box<Failure>> {
        let Some(instance) = self.make(&mut sequence) else {
            return Ok(false);
        };
        self.tally.programs += 1;
        self.admit(instance, Some(sequence))
    }

    /// Tests a program, and keeps it to be varied if it is an instance. Returns whether it is.
    fn admit(
        &mut self,
        instance: Instance,
        sequence: Option<ChoiceSequence>,
    ) -> Result<bool, Box<Failure>> {
        let known = self.tally.instances;
        if let Err(mistake) = self.test(&instance) {
            return Err(Box::new(Failure {
                instance,
                sequence,
                mistake,
            }));
        }
        let rare = self.coverage.settle(&instance, sequence.as_ref());
        if self.tally.instances == known {
            return Ok(false);
        }
        if let Some(sequence) =
            sequence.filter(|own| self.needs_large || own.settings.long.is_none())
        {
            for part in rare {
                self.corpus.add_for(part, sequence.clone());
            }
            (self.corpus).add(&self.semantics.workspace.borrow(), &instance, sequence);
        }
        self.keep(instance);
        Ok(true)
    }

    pub fn test(&mut self, instance: &Instance) -> Result<(), Mistake> {
        match self.claim {
            Claim::Rule(rule) => self.test_rule(rule, instance),
            Claim::Arm(arm) => self.test_arm(arm, instance),
        }
    }

    pub fn make(&mut self, sequence: &mut ChoiceSequence) -> Option<Instance> {
        let mut instance = self
            .source
            .make(&mut self.semantics.workspace.borrow_mut(), sequence)?;
        instance.derive_facts(self.semantics);
        Some(instance)
    }
}
