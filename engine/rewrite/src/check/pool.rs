//! The recipes on which a rule has fired, kept to be varied.
//!
//! There is one for each sort of instance, so that the sorts which are easy to hit do not crowd out
//! the rest.

use std::hash::{BuildHasher, Hash};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use satura_interp::Generator;
use satura_ir::TypeKind;
use satura_ops::{Operator, Workspace};

use super::generate::theme::{Theme, any_of};
use super::generate::{Recipe, mix};
use super::instance::Instance;

#[derive(Clone, Default)]
pub struct Pool(IndexMap<u64, Recipe, FxBuildHasher>);

impl Pool {
    pub fn add(&mut self, workspace: &Workspace, instance: &Instance, recipe: Recipe) {
        self.0
            .insert(sort(workspace, instance, &recipe.theme), recipe);
    }

    /// Keeps a recipe for a reason of the caller's, such as a branch that few instances take.
    pub fn add_for(&mut self, reason: impl Hash, recipe: Recipe) {
        self.0.insert(FxBuildHasher.hash_one(reason), recipe);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any(&self, random: &mut Generator) -> Option<Recipe> {
        let (_, recipe) = self
            .0
            .get_index(random.below(self.0.len() as u64) as usize)?;
        Some(recipe.clone())
    }
}

/// The recipe with a few choices left open, and perhaps with a part of `fresh` in its theme.
pub fn varied(mut recipe: Recipe, random: &mut Generator, fresh: &Theme) -> Recipe {
    let theme = &mut recipe.theme;
    match random.below(10) {
        0..3 => theme.element = fresh.element,
        3 => (theme.shape, theme.sizes) = (fresh.shape.clone(), fresh.sizes),
        4 => theme.hidden = theme.hidden.xor(Some(any_of(random, theme.sizes))),
        _ => {}
    }
    let (forgotten, count) = (any_of(random, &[1, 2, 4, 8]), recipe.answers.len() as u64);
    recipe.answers.retain(|_| random.below(count) >= forgotten);
    recipe
}

/// The root's op, the attributes that it states, its operands' ranks, and the kinds of types.
fn sort(workspace: &Workspace, instance: &Instance, theme: &Theme) -> u64 {
    let root = &instance.nodes[instance.root];
    let kind = |ty: satura_ir::Type| match ty.element().kind() {
        TypeKind::Quantized(quantized) => 1 + u64::from(quantized.axis.is_some()),
        _ => 0,
    };
    let kinds = instance
        .nodes
        .iter()
        .fold(0, |all, node| all | 1 << kind(node.ty));
    let mut key = mix(kinds, theme.hidden.is_some().into());
    if let (Operator::Op(op, head), true) = (root.operator, instance.is_telling(instance.root)) {
        let head = workspace.head(head);
        key = mix(mix(key, op.index() as u64), head.explicit);
        for &ty in head.operands.iter().chain(&head.results) {
            key = mix(key, ty.shape().map_or(0, <[_]>::len) as u64);
        }
    }
    key
}
