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
        let ends = || {
            op.results
                .iter()
                .any(|result| self.finite_loops.contains(&result.id))
        };
        let is_pure = library
            .op(op.name)
            .is_some_and(|id| library.is_pure(id, op.operands.iter().map(|operand| operand.ty)));
        is_pure
            && (op.regions.is_empty() || !library.has_class(op, library.looping) || ends())
            && self.holds_no_effects(op)
    }

    /// A branch between blocks may never end.
    fn holds_no_effects(&self, op: &Op) -> bool {
        let is_exit = |inner: &Op| {
            inner.successors.is_empty() && self.library.has_class(inner, self.library.terminator)
        };
        let mut inner = op.blocks().flat_map(|block| &block.ops);
        inner.all(|inner| {
            if is_exit(inner) {
                self.holds_no_effects(inner)
            } else {
                self.is_removable(inner)
            }
        })
    }

    /// Drops the ops of the block itself that nothing uses.
    pub fn remove_dead_ops(&self, block: &mut Block) {
        self.remove_unused(block, &mut FxHashSet::default());
    }

    /// The same, where later blocks use the values in `used`. It adds those that this one uses.
    pub fn remove_unused(&self, block: &mut Block, used: &mut FxHashSet<ValueId>) {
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
