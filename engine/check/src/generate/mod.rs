//! Makes programs that have the form of a rule's pattern.
//!
//! Nothing here knows any op. Operands and attributes are guessed, the op's own definition says
//! whether a guess is valid, and the guesses that work are made more often. A rule's conditions are
//! mostly left to the matcher, so a condition that is too weak meets the cases that it should have refused.

mod attributes;
mod bodies;
mod choices;
mod guidance;
mod hints;
mod leaves;
mod operands;
mod ops;
pub mod settings;
mod types;

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{Arm, Clause, Expr, Item, KindId, OpId, Pattern, Slot};
use satura_ir::Type;
use satura_ops::{Evaluator, Library, Value, Workspace};

pub use self::choices::mix;
use self::choices::{Answers, Choices};
use self::guidance::stand_in;
pub use self::hints::Hints;
use self::settings::GeneratorSettings;
use super::instance::Instance;
use super::vocabulary::Vocabulary;

/// All that it takes to make an instance again.
#[derive(Clone)]
pub struct ChoiceSequence {
    pub settings: GeneratorSettings,
    pub answers: Answers,
}

/// What lasts from one instance of a rule to the next.
pub struct Source<'a> {
    library: &'a Library,
    vocabulary: &'a Vocabulary,
    arm: &'a Arm,
    frame: usize,
    pub hints: Hints<'a>,
    pub choices: Choices,
    memory: Memory,
    /// How many ops have been tried.
    pub guesses: u64,
    /// The latest op that its definition refused, and why.
    pub refusal: Option<(OpId, String)>,
}

/// What the definitions have answered so far.
#[derive(Default)]
struct Memory {
    /// The ops that cannot take a body from the first type to the second.
    misfits: FxHashSet<(OpId, Option<Type>, Type)>,
    kinds: FxHashMap<(KindId, Type), bool>,
}

/// The type that a value should have. An op may end up with another.
pub struct Want {
    ty: Type,
    /// Its elements, if it is to hold sizes.
    numbers: Option<Vec<i64>>,
    /// Whether a type of a dialect's own is to hold those, and not a tensor.
    is_dialect_type: bool,
}

struct Builder<'a, 'b> {
    library: &'a Library,
    vocabulary: &'a Vocabulary,
    hints: &'b Hints<'a>,
    choices: &'b mut Choices,
    memory: &'b mut Memory,
    refusal: &'b mut Option<(OpId, String)>,
    workspace: &'b mut Workspace,
    settings: &'b GeneratorSettings,
    instance: Instance,
    slots: Vec<Value>,
    /// What a sub-pattern's parameters must match.
    parameters: Vec<(Slot, &'a Pattern)>,
    /// The lists of integers in the attributes so far.
    lists: Vec<Vec<i64>>,
    /// The lists that the current op's operands hold.
    vectors: Vec<Vec<i64>>,
    is_in_body: bool,
    hint_depth: usize,
    guesses: u64,
    most_nodes: usize,
}

impl From<Type> for Want {
    fn from(ty: Type) -> Self {
        Want {
            ty,
            numbers: None,
            is_dialect_type: false,
        }
    }
}

impl<'a> Source<'a> {
    pub fn new(
        library: &'a Library,
        vocabulary: &'a Vocabulary,
        (arm, frame): (&'a Arm, usize),
        seed: u64,
    ) -> Self {
        Source {
            library,
            vocabulary,
            arm,
            frame,
            hints: Hints::of(library, arm, frame),
            choices: Choices::new(seed),
            memory: Memory::default(),
            guesses: 0,
            refusal: None,
        }
    }

    /// Follows the choice sequence as far as it leads, and completes it with what was drawn.
    pub fn make(
        &mut self,
        workspace: &mut Workspace,
        sequence: &mut ChoiceSequence,
    ) -> Option<Instance> {
        self.choices.start(&sequence.answers);
        let mut builder = Builder {
            library: self.library,
            vocabulary: self.vocabulary,
            hints: &self.hints,
            choices: &mut self.choices,
            memory: &mut self.memory,
            refusal: &mut self.refusal,
            workspace,
            settings: &sequence.settings,
            instance: Instance::default(),
            slots: vec![Value::Unbound; self.frame],
            parameters: Vec::new(),
            lists: Vec::new(),
            vectors: Vec::new(),
            is_in_body: false,
            hint_depth: 0,
            guesses: 0,
            most_nodes: 0,
        };
        let want = builder.tensor(&sequence.settings.shape, sequence.settings.element);
        let root = builder.value(&self.arm.guarded.pattern, &want.into());
        self.guesses += builder.guesses + 1;
        let instance = builder.instance.rooted_at(root?.as_ssa()?.0);
        sequence.answers = self.choices.answers();
        Some(instance)
    }
}

impl<'a> Builder<'a, '_> {
    fn value(&mut self, pattern: &'a Pattern, want: &Want) -> Option<Value> {
        if let Some(known) = self.fixed(pattern) {
            return known.as_ssa().map(|_| known);
        }
        let want = &Want {
            ty: self.guided_type(pattern, want.ty, stand_in),
            numbers: want.numbers.clone(),
            ..*want
        };
        let value = match self.structure(pattern) {
            None => (self.guided_constant(pattern, want.ty)).or_else(|| self.leaf(want))?,
            Some(Pattern::Op(op)) => self.op(op, want.ty)?,
            Some(Pattern::Choice {
                alternatives,
                arguments,
            }) => {
                let alternative = alternatives.get(self.choices.below(alternatives.len()))?;
                // An alternative ends by copying its own variables to the parameters.
                for clause in &alternative.clauses {
                    if let Clause::Let(parameter, Expr::Local(own)) = clause
                        && let Some((_, argument)) =
                            arguments.iter().find(|pair| pair.0 == *parameter)
                    {
                        self.parameters.retain(|known| known.0 != *own);
                        self.parameters.push((*own, argument));
                    }
                }
                self.value(&alternative.pattern, want)?
            }
            Some(_) => return None,
        };
        self.bind(pattern, &value);
        Some(value)
    }

    fn argument_of(&self, slot: Slot) -> Option<&'a Pattern> {
        let found = self.parameters.iter().find(|known| known.0 == slot);
        found.map(|known| known.1)
    }

    /// The one thing that the pattern can match by now, if there is just one.
    fn fixed(&mut self, pattern: &'a Pattern) -> Option<Value> {
        match pattern {
            Pattern::Variable(slot) | Pattern::Named(slot, _)
                if self.slots[*slot] != Value::Unbound =>
            {
                Some(self.slots[*slot].clone())
            }
            Pattern::Variable(slot) => self.fixed(self.argument_of(*slot)?),
            Pattern::Named(slot, inner) => {
                (self.fixed(inner)).or_else(|| self.fixed(self.argument_of(*slot)?))
            }
            Pattern::Equal(expr) => self.evaluate(expr),
            Pattern::List(items) => {
                let values = items.iter().map(|item| match item {
                    Item::One(pattern) => self.fixed(pattern),
                    _ => None,
                });
                values.collect::<Option<_>>().map(Value::List)
            }
            _ => None,
        }
    }

    /// What stands behind the pattern's names, unless it matches anything.
    fn structure(&self, pattern: &'a Pattern) -> Option<&'a Pattern> {
        match pattern {
            Pattern::Any => None,
            Pattern::Variable(slot) => self.structure(self.argument_of(*slot)?),
            Pattern::Named(slot, inner) => {
                (self.structure(inner)).or_else(|| self.structure(self.argument_of(*slot)?))
            }
            _ => Some(pattern),
        }
    }

    fn bind(&mut self, pattern: &'a Pattern, value: &Value) {
        if let Pattern::Named(_, inner) = pattern {
            self.bind(inner, value);
        }
        if let Pattern::Variable(slot) | Pattern::Named(slot, _) = pattern
            && self.slots[*slot] == Value::Unbound
        {
            self.slots[*slot] = value.clone();
            if let Some(argument) = self.argument_of(*slot) {
                self.bind(argument, value);
            }
        }
    }

    fn evaluate(&mut self, expr: &'a Expr) -> Option<Value> {
        let mut evaluator = Evaluator::new(self.library, &self.instance, self.workspace);
        let value = evaluator.evaluate_in(expr, &self.slots).ok();
        value.filter(|value| value.is_known() && *value != Value::Unbound)
    }

    /// Runs `work` on a pattern that has variables of its own.
    fn in_frame<T>(&mut self, size: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let slots = std::mem::replace(&mut self.slots, vec![Value::Unbound; size]);
        let parameters = std::mem::take(&mut self.parameters);
        let made = work(self);
        (self.slots, self.parameters) = (slots, parameters);
        made
    }
}
