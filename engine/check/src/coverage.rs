//! Keeps track of the parts of a rule that matches have taken, and of which were compared.
//!
//! A rule with many good runs still shows nothing about a branch that none of them took.

use std::collections::{BTreeMap, BTreeSet};

use satura_dsl::Span;
use satura_dsl::program::OpId;

use super::FactArm;
use super::generate::ChoiceSequence;
use super::instance::Instance;

/// A part is rare until this many instances have been compared on it.
const FEW_COMPARISONS: usize = 8;

/// How many instances are kept for a part that was not compared.
const MAX_WITNESSES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// A branch of an `if`, an arm of a `match`, or an alternative of a sub-pattern.
    Branch(Span),
    /// An op that the rule builds.
    Built(OpId),
    /// An arm of a fact without `means`, on which a match rested.
    SupportingArm(FactArm),
}

/// A part that was matched, but on which no run could be compared.
#[derive(Clone, Debug)]
pub struct Gap {
    pub part: Part,
    pub reason: String,
}

/// An instance that takes a part, and the choice sequence for it if it has one.
pub type Witness = (Instance, Option<ChoiceSequence>);

#[derive(Default)]
pub struct Coverage {
    comparisons: BTreeMap<Part, usize>,
    open: BTreeMap<Part, (String, Vec<Witness>)>,
    /// The parts that the instance under test has taken.
    taken: Vec<Part>,
}

impl Coverage {
    pub fn note_compared(&mut self, parts: &[Part]) {
        for part in parts {
            *self.comparisons.entry(*part).or_default() += 1;
            self.open.remove(part);
        }
        self.taken.extend(parts);
    }

    pub fn note_void(&mut self, part: Part, reason: &str) {
        if !self.comparisons.contains_key(&part) {
            let entry = self.open.entry(part);
            entry.or_insert_with(|| (reason.into(), Vec::new()));
            self.taken.push(part);
        }
    }

    pub fn is_rare(&self, part: Part) -> bool {
        (self.comparisons.get(&part)).is_none_or(|&count| count <= FEW_COMPARISONS)
    }

    /// Ends the test of an instance. Returns the rare parts on which it was compared.
    pub fn settle(&mut self, instance: &Instance, sequence: Option<&ChoiceSequence>) -> Vec<Part> {
        let mut taken = std::mem::take(&mut self.taken);
        for part in &taken {
            if let Some((_, witnesses)) = self.open.get_mut(part) {
                witnesses.truncate(MAX_WITNESSES - 1);
                witnesses.push((instance.clone(), sequence.cloned()));
            }
        }
        taken.retain(|&part| self.is_rare(part) && !self.open.contains_key(&part));
        taken
    }

    /// The instances that took a part which is still to be compared.
    pub fn witnesses(&self) -> Vec<&Witness> {
        self.open.values().flat_map(|open| &open.1).collect()
    }

    pub fn compared(&self) -> BTreeSet<Part> {
        self.comparisons.keys().copied().collect()
    }

    pub fn gaps(&self) -> Vec<Gap> {
        let gaps = self.open.iter().map(|(&part, (reason, _))| Gap {
            part,
            reason: reason.clone(),
        });
        gaps.collect()
    }
}
