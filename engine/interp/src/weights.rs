//! Finds the constants that may be folded at any size, since the program does not grow by it.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::{Attribute, Elements, Module, Op, Type};

use crate::fold::MAX_ELEMENTS;

pub type Weights = FxHashSet<Elements>;

/// The constants of which only ops on constants make use, with results that are no larger together. Of those, the ones
/// at an op that is too large for the usual fold.
pub fn foldable_weights(module: &Module) -> Weights {
    let mut constants = FxHashMap::default();
    // For each constant, how much of its size its users' results take over, and whether one of those is large.
    let mut shares = FxHashMap::<_, (f64, bool)>::default();
    let mut stored_bytes = 0;
    module.root.walk(&mut |op| {
        if let Some(elements) = constant_of(op) {
            stored_bytes += elements.bytes().len();
            constants.insert(op.results[0].id, elements.clone());
        }
    });
    if stored_bytes <= MAX_ELEMENTS {
        return Weights::default();
    }
    module.root.walk(&mut |op| {
        let operands = op.operands.iter().map(|value| constants.get(&value.id));
        let given: Option<usize> = operands.map(|own| Some(own?.bytes().len())).sum();
        let share = match (given, &op.results[..]) {
            (Some(given), [result]) => bytes(result.ty) / given as f64,
            _ => f64::INFINITY,
        };
        let mut values = op.operands.iter().chain(&op.results);
        let is_large = values.any(|value| value.ty.element_count() > Some(MAX_ELEMENTS as i64));
        for operand in op
            .operands
            .iter()
            .filter(|own| constants.contains_key(&own.id))
        {
            let total = shares.entry(operand.id).or_default();
            *total = (total.0 + share, total.1 || is_large);
        }
    });
    // A third and two thirds may come to a little more than one.
    let fits = |(share, is_large): (f64, bool)| is_large && share <= 1.0 + 1e-9;
    let chosen = shares.into_iter().filter(|&(_, total)| fits(total));
    chosen.map(|(id, _)| constants[&id].clone()).collect()
}

fn constant_of(op: &Op) -> Option<&Elements> {
    let mut entries = op
        .entries()
        .filter(|_| op.operands.is_empty() && op.results.len() == 1);
    entries.find_map(|(_, attribute)| match attribute {
        Attribute::Elements(elements) => Some(elements),
        _ => None,
    })
}

fn bytes(ty: Type) -> f64 {
    let count = ty
        .element_count()
        .filter(|_| Elements::can_hold(ty.element()));
    count.map_or(f64::INFINITY, |count| {
        count as f64 * Elements::word_bytes(ty) as f64
    })
}
