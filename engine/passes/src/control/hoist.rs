//! Moves work that is the same on every iteration out of a loop.

use rustc_hash::FxHashSet;
use satura_ir::{Block, Elements, Op, Value};
use satura_ops::Library;

use super::{Control, Rebuilt, ids};

impl Control<'_, '_> {
    /// `surely_runs` says that the body runs at least once.
    pub(super) fn hoist(&self, op: &mut Op, surely_runs: bool, rebuilt: &mut Rebuilt) {
        for (block, surely_runs) in op.blocks_mut().zip([true, surely_runs]) {
            let is_hoisted = self.invariant_ops(block, surely_runs);
            for (inner, is_hoisted) in std::mem::take(&mut block.ops).into_iter().zip(is_hoisted) {
                rebuilt.has_news |= is_hoisted;
                if is_hoisted {
                    &mut rebuilt.ops
                } else {
                    &mut block.ops
                }
                .push(inner);
            }
        }
    }

    /// By position. An op without operands moves only along with a user, since it costs nothing where it is.
    fn invariant_ops(&self, block: &Block, surely_runs: bool) -> Vec<bool> {
        let mut varying: FxHashSet<_> = ids(&block.arguments).collect();
        let mut is_hoisted = Vec::new();
        for op in &block.ops {
            let is_invariant = op.regions.is_empty()
                && !ids(&op.operands).any(|id| varying.contains(&id))
                && self.effects.is_removable(op)
                && (op.operands.is_empty() || may_move(self.semantics.library, op, surely_runs))
                && !self.semantics.is_pinned(op);
            if !is_invariant {
                varying.extend(ids(&op.results));
            }
            is_hoisted.push(is_invariant);
        }
        let mut wanted = FxHashSet::default();
        for (op, is_hoisted) in block.ops.iter().zip(&mut is_hoisted).rev() {
            *is_hoisted &=
                !op.operands.is_empty() || ids(&op.results).any(|id| wanted.contains(&id));
            if *is_hoisted {
                wanted.extend(ids(&op.operands));
            }
        }
        is_hoisted
    }
}

/// A result larger than its operands is cheaper to make again than to keep. Where the body may never
/// run, only ops move that cannot fail: one with several operands may take a shape from one of them.
fn may_move(library: &Library, op: &Op, surely_runs: bool) -> bool {
    let cannot_fail = library.has_class(op, library.elementwise) || op.operands.len() == 1;
    let is_compact = bytes(&op.results)
        .zip(bytes(&op.operands))
        .is_some_and(|(results, operands)| results <= operands);
    is_compact && (surely_runs || cannot_fail)
}

/// `None` unless all are tensors of static shapes.
fn bytes(values: &[Value]) -> Option<u128> {
    let sizes = values.iter().map(|value| {
        let count = value.ty.element_count().filter(|_| value.ty.is_tensor())?;
        Some(count as u128 * Elements::word_bytes(value.ty) as u128)
    });
    sizes.sum()
}
