//! How provenance, validation and leftovers follow an optimization from outside.

use egg::Id;
use satura_dsl::program::{Assumption, RuleId};
use satura_ir::{Module, Op};
use satura_ops::Node;
use satura_passes::Attempt;

use crate::{EGraph, Finished};

/// Is told what happens, and changes nothing. egg's appliers call it, so it keeps its notes in a cell.
#[expect(unused_variables, reason = "the names say what an observer is given")]
pub trait Observer {
    /// Whether each e-graph is to keep a [`Journal`](crate::Journal).
    fn wants_journal(&self) -> bool {
        false
    }

    /// The program as its user wrote it, before a target's types are converted.
    fn before_lowering(&self, module: &Module) {}

    /// `step` is `inline`, or the name of a stage.
    fn after(&self, step: &'static str, module: &Module) {}

    /// A rule that applies in place was tried.
    fn in_place(&self, attempt: &mut Attempt) {}

    /// Such a rule would replace `op`, but assumes more than is `granted`.
    fn ungranted(&self, rule: RuleId, op: &Op, granted: &[Assumption]) {}

    /// A block is about to be loaded into a new e-graph.
    fn new_egraph(&self) {}

    /// No rule will see this op, since it is invalid now that its operands are folded.
    fn invalid_op(&self, op: &Op) {}

    /// The rules are about to be tried at an op without results, which is in no class.
    fn erasure(&self, egraph: &EGraph, op: &Op, node: &Node) {}

    /// A rule is about to join two classes, at the op in position `source` of the block.
    fn union(&self, egraph: &EGraph, rule: RuleId, source: u32, replaced: Id, result: Id) {}

    /// A program has been extracted from an e-graph.
    fn extracted(&self, round: &Finished) {}
}
