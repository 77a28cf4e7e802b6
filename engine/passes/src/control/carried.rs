//! Drops the carried values of a loop that never change, that repeat another, or that nothing needs.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::{Op, Substitution, Value, ValueId};

use super::{Rebuilt, definitions, ids, only, yielded};
use crate::effects::Effects;

pub(super) fn prune(effects: &Effects, op: &mut Op, rebuilt: &mut Rebuilt) {
    let leaders = leaders(effects, op);
    let body = &op.regions[1].blocks[0];
    let mut renamed = Substitution::default();
    for (position, &leader) in leaders.iter().enumerate() {
        let (start, result) = (op.operands[position], op.results[position]);
        let is_invariant = [body.arguments[leader], start].contains(&yielded(body)[leader]);
        if !start.ty.is_tensor() || !is_invariant && leader == position {
            continue;
        }
        let stand_in = |values: &[Value]| if is_invariant { start } else { values[leader] };
        for block in op.blocks() {
            renamed.replace_all_uses(block.arguments[position].id, stand_in(&block.arguments));
        }
        rebuilt.replace(&[result], &[stand_in(&op.results)]);
        if rebuilt.used.remove(&result.id) {
            rebuilt.used.insert(stand_in(&op.results).id);
        }
    }
    renamed.apply(op);

    let is_kept = needed(effects, op, &rebuilt.used);
    // With nothing left to carry, the loop stays only for its effects, and XLA wants a value.
    if !is_kept.contains(&false) || !is_kept.contains(&true) {
        return;
    }
    op.operands = only(&op.operands, &is_kept);
    op.results = only(&op.results, &is_kept);
    let terminator = op.regions[1].blocks[0].ops.last_mut();
    let terminator = terminator.expect("a block ends with a terminator");
    terminator.operands = only(&terminator.operands, &is_kept);
    for block in op.blocks_mut() {
        block.arguments = only(&block.arguments, &is_kept);
        block.argument_locations = only(&block.argument_locations, &is_kept);
        effects.remove_dead_ops(block);
    }
}

/// For each position, the first one that holds the same value on every iteration.
///
/// Those that start alike are taken to be alike, until the body is seen to tell them apart.
fn leaders(effects: &Effects, op: &Op) -> Vec<usize> {
    let body = &op.regions[1].blocks[0];
    let mut leaders = first_occurrences(ids(&op.operands));
    while leaders
        .iter()
        .enumerate()
        .any(|(position, &leader)| leader != position)
    {
        let mut same: FxHashMap<ValueId, ValueId> = ids(&body.arguments)
            .zip(leaders.iter().map(|&leader| body.arguments[leader].id))
            .collect();
        let mut seen = FxHashMap::default();
        for inner in &body.ops {
            if let [result] = inner.results[..]
                && inner.regions.is_empty()
                && effects.is_removable(inner)
            {
                let operands: Vec<_> = ids(&inner.operands)
                    .map(|id| *same.get(&id).unwrap_or(&id))
                    .collect();
                let key = (
                    inner.name,
                    &inner.properties,
                    &inner.attributes,
                    result.ty,
                    operands,
                );
                same.insert(result.id, *seen.entry(key).or_insert(result.id));
            }
        }
        let next = ids(yielded(body)).map(|id| *same.get(&id).unwrap_or(&id));
        let refined = first_occurrences(leaders.iter().zip(next));
        if refined == leaders {
            break;
        }
        leaders = refined;
    }
    leaders
}

fn first_occurrences<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<usize> {
    let mut firsts = FxHashMap::default();
    let positions = items.enumerate();
    positions
        .map(|(position, item)| *firsts.entry(item).or_insert(position))
        .collect()
}

/// By position, whether the test, an effect or a user of the loop's results depends on it.
fn needed(effects: &Effects, op: &Op, used: &FxHashSet<ValueId>) -> Vec<bool> {
    let [test, body] = [0, 1].map(|region| &op.regions[region].blocks[0]);
    let positions: FxHashMap<_, _> = op
        .blocks()
        .flat_map(|block| ids(&block.arguments).zip(0..))
        .collect();
    let mut unvisited = definitions(body);
    let mut pending: Vec<ValueId> = Vec::new();
    let read =
        |op: &Op, pending: &mut Vec<_>| op.walk(&mut |inner| pending.extend(ids(&inner.operands)));

    let inner = &body.ops[..body.ops.len() - 1];
    let with_effects = inner.iter().filter(|inner| !effects.is_removable(inner));
    test.ops
        .iter()
        .chain(with_effects)
        .for_each(|root| read(root, &mut pending));
    for (result, argument) in op.results.iter().zip(&body.arguments) {
        if used.contains(&result.id) || !result.ty.is_tensor() {
            pending.push(argument.id);
        }
    }

    let mut is_needed = vec![false; op.operands.len()];
    while let Some(id) = pending.pop() {
        if let Some(&position) = positions.get(&id) {
            if !std::mem::replace(&mut is_needed[position], true) {
                pending.push(yielded(body)[position].id);
            }
        } else if let Some(definition) = unvisited.remove(&id) {
            read(&body.ops[definition], &mut pending);
        }
    }
    is_needed
}
