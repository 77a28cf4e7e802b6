//! Records the branches that a match takes, so that `satura check` can tell which it has compared.

use satura_dsl::Span;

use crate::Evaluator;

impl Evaluator<'_> {
    #[inline(always)]
    pub(crate) fn take_branch(&mut self, span: Span) {
        if let Some(branches) = &mut self.workspace.branches {
            branches.push(span);
        }
    }

    #[inline(always)]
    pub(crate) fn branch_count(&self) -> usize {
        self.workspace.branches.as_ref().map_or(0, Vec::len)
    }

    /// Backtracks to an earlier [`Evaluator::branch_count`].
    #[inline(always)]
    pub(crate) fn forget_branches(&mut self, count: usize) {
        if let Some(branches) = &mut self.workspace.branches {
            branches.truncate(count);
        }
    }

    /// The branches of an op's definition or of a fact are not those of the rule that uses it.
    pub(crate) fn without_branches<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let branches = self.workspace.branches.take();
        let outcome = work(self);
        self.workspace.branches = branches;
        outcome
    }
}
