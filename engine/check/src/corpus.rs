//! The choice sequences on which a rule has fired, kept to be varied.
//!
//! There is one for each sort of instance, so that the sorts which are easy to hit do not crowd out
//! the rest.

use std::hash::{BuildHasher, Hash};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use satura_interp::Generator;
use satura_ir::TypeKind;
use satura_ops::{Operator, Workspace};

use super::generate::settings::{GeneratorSettings, any_of};
use super::generate::{ChoiceSequence, mix};
use super::instance::Instance;

#[derive(Clone, Default)]
pub struct Corpus(IndexMap<u64, ChoiceSequence, FxBuildHasher>);

impl Corpus {
    pub fn add(&mut self, workspace: &Workspace, instance: &Instance, sequence: ChoiceSequence) {
        self.0
            .insert(sort(workspace, instance, &sequence.settings), sequence);
    }

    /// Keeps a choice sequence for a reason of the caller's, such as a branch that few instances take.
    pub fn add_for(&mut self, reason: impl Hash, sequence: ChoiceSequence) {
        self.0.insert(FxBuildHasher.hash_one(reason), sequence);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any(&self, random: &mut Generator) -> Option<ChoiceSequence> {
        let (_, sequence) = self
            .0
            .get_index(random.below(self.0.len() as u64) as usize)?;
        Some(sequence.clone())
    }
}

/// The choice sequence with a few choices left open, and perhaps with a part of `fresh` in its settings.
pub fn varied(
    mut sequence: ChoiceSequence,
    random: &mut Generator,
    fresh: &GeneratorSettings,
) -> ChoiceSequence {
    let settings = &mut sequence.settings;
    match random.below(10) {
        0..3 => settings.element = fresh.element,
        3 => (settings.shape, settings.sizes) = (fresh.shape.clone(), fresh.sizes),
        4 => settings.hidden = settings.hidden.xor(Some(any_of(random, settings.sizes))),
        _ => {}
    }
    let (forgotten, count) = (any_of(random, &[1, 2, 4, 8]), sequence.answers.len() as u64);
    sequence
        .answers
        .retain(|_| random.below(count) >= forgotten);
    sequence
}

/// The root's op, the attributes that it states, its operands' ranks, and the kinds of types.
fn sort(workspace: &Workspace, instance: &Instance, settings: &GeneratorSettings) -> u64 {
    let root = &instance.nodes[instance.root];
    let kind = |ty: satura_ir::Type| match ty.element().kind() {
        TypeKind::Quantized(quantized) => 1 + u64::from(quantized.axis.is_some()),
        _ => 0,
    };
    let kinds = instance
        .nodes
        .iter()
        .fold(0, |all, node| all | 1 << kind(node.ty));
    let mut key = mix(kinds, settings.hidden.is_some().into());
    if let (Operator::Op(op, head), true) = (root.operator, instance.is_telling(instance.root)) {
        let head = workspace.head(head);
        key = mix(mix(key, op.index() as u64), head.explicit);
        for &ty in head.operands.iter().chain(&head.results) {
            key = mix(key, ty.shape().map_or(0, <[_]>::len) as u64);
        }
    }
    key
}
