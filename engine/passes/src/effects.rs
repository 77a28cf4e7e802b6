//! Which ops may be dropped, and dropping them.

use rustc_hash::FxHashSet;
use satura_ir::{Block, Op, ValueId};
use satura_ops::Library;

/// Knows the ops that do nothing but give their results. A loop that never ends is an effect too.
pub struct Effects<'a> {
    pub library: &'a Library,
    /// The results of the loops that are known to end.
    finite_loops: FxHashSet<ValueId>,
}

impl<'a> Effects<'a> {
    pub fn new(library: &'a Library) -> Self {
        Effects {
            library,
            finite_loops: FxHashSet::default(),
        }
    }

    pub fn note_finite_loop(&mut self, op: &Op) {
        self.finite_loops
            .extend(op.results.iter().map(|result| result.id));
    }

    /// Whether neither the op nor any inside it has effects.
    pub fn is_removable(&self, op: &Op) -> bool {
        let library = self.library;
        let is_in = |op: &Op, class| {
            library
                .op(op.name)
                .is_some_and(|id| library.is_in(id, class))
        };
        let ends = || {
            op.results
                .iter()
                .any(|result| self.finite_loops.contains(&result.id))
        };
        let mut inner = op.blocks().flat_map(|block| &block.ops);
        is_in(op, library.pure)
            && (op.regions.is_empty() || !is_in(op, library.looping) || ends())
            && inner.all(|inner| is_in(inner, library.terminator) || self.is_removable(inner))
    }

    /// Drops the ops of the block itself that nothing uses.
    pub fn remove_dead_ops(&self, block: &mut Block) {
        let mut used = FxHashSet::default();
        block.ops.reverse();
        block.ops.retain(|op| {
            let stays =
                op.results.iter().any(|result| used.contains(&result.id)) || !self.is_removable(op);
            if stays {
                op.walk(&mut |inner| used.extend(inner.operands.iter().map(|operand| operand.id)));
            }
            stays
        });
        block.ops.reverse();
    }
}
