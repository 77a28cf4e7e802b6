//! What a target needs around the stage `lower`: its type conversions before, and the leftovers after.

mod convert;
mod dialects;
mod leftovers;
mod stuck;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::OpId;
use satura_ir::{Module, Op, Symbol};
use satura_ops::Signature;

pub use self::dialects::Dialects;
pub use self::leftovers::leftovers;
use self::stuck::Cause;
pub use self::stuck::note_stuck_ops;
use crate::Session;
use crate::symbols::{References, drop_unused_functions};

/// What is known of the input's illegal ops. An op is known by where it starts in the text, which all
/// that is made of it inherits.
#[derive(Default)]
pub struct Lowering {
    /// Each one's name, and what the target has against it.
    sources: FxHashMap<u32, (Symbol, Rc<str>)>,
    causes: FxHashMap<u32, Cause>,
    /// The symbols that the input refers to.
    named: FxHashSet<Symbol>,
}

/// Notes the illegal ops as the user wrote them, and converts the types at the edges of regions.
pub fn prepare(session: &Session, module: &mut Module) {
    let mut lowering = Lowering::default();
    module.root.walk(&mut |op| {
        if let Ok(Some(objection)) = session.objection(Signature::of_op(op)) {
            let place = op.location.span.start;
            lowering
                .sources
                .entry(place)
                .or_insert((op.name, objection));
        }
    });
    if let Some(top) = module.root.blocks().next().filter(|top| top.ops.len() > 1) {
        lowering.named = References::of(&top.ops).named();
    }
    session.lowering.replace(Some(lowering));
    convert::convert_types(session, module);
}

/// Drops the attributes that the target cannot read, and the functions that only lowered ops referred to.
pub fn finish(session: &Session, module: &mut Module) {
    session
        .dialects
        .drop_foreign_attributes(session.library, module);
    let lowering = session.lowering.borrow();
    if let Some(Lowering { named, .. }) = lowering.as_ref().filter(|own| !own.named.is_empty()) {
        (module.root.blocks_mut()).for_each(|top| drop_unused_functions(&mut top.ops, named));
    }
}

impl Session<'_> {
    pub(crate) fn note_invalid(&self, op: &Op) {
        if let Some(lowering) = &mut *self.lowering.borrow_mut() {
            lowering
                .causes
                .insert(op.location.span.start, Cause::Invalid);
        }
    }

    pub(crate) fn is_conversion_cast(&self, op: OpId) -> bool {
        let targets = self.targets.iter().map(|&id| &self.library.program[id]);
        targets
            .flat_map(|target| &target.conversions)
            .any(|conversion| conversion.cast == op)
    }
}
