//! A library with the workspace in which it runs.

use std::cell::RefCell;

use egg::Id;
use satura_ir::symbols::visit_attribute;
use satura_ir::{Attribute, Op, symbol};

use crate::{Evaluator, Graph, Library, OpaqueReason, Unknowns, Workspace};

/// Holds what is interned and compiled for one thread. What it gives never depends on earlier calls.
///
/// egg and the interpreter call back through shared references, so the workspace is in a cell.
pub struct Context<'l> {
    pub library: &'l Library,
    pub workspace: RefCell<Workspace>,
}

impl<'l> Context<'l> {
    pub fn new(library: &'l Library) -> Self {
        Context {
            library,
            workspace: RefCell::default(),
        }
    }

    pub fn evaluate<T>(&self, graph: &dyn Graph, work: impl FnOnce(&mut Evaluator) -> T) -> T {
        work(&mut Evaluator::new(
            self.library,
            graph,
            &mut self.workspace.borrow_mut(),
        ))
    }

    /// What hides the op from rules, if anything does.
    pub fn opaque_reason(&self, op: &Op) -> Option<OpaqueReason> {
        let operands = vec![Id::from(0); op.operands.len()];
        let verified = self.evaluate(&Unknowns, |evaluator| evaluator.read(op, &operands));
        verified.ok()??.opaque_reason
    }

    /// Whether the op must stay where and as it is: it has a property that its definition lacks, or
    /// an attribute that binds the back end, perhaps on an argument or a result.
    pub fn is_pinned(&self, op: &Op) -> bool {
        let (library, mut is_pinned) = (self.library, false);
        self.evaluate(&Unknowns, |evaluator| {
            let lists = [symbol!("arg_attrs"), symbol!("res_attrs")].map(|name| op.attribute(name));
            for list in lists.into_iter().flatten() {
                visit_attribute(list, &mut |attribute| {
                    if let Attribute::Dictionary(own) = attribute {
                        let mut entries = own.entries().iter();
                        is_pinned |=
                            entries.any(|(name, value)| evaluator.binding(*name, value).is_some());
                    }
                });
            }
            is_pinned
                || !evaluator.bindings(op).is_empty()
                || library
                    .op(op.name)
                    .is_some_and(|id| library.unknown_property(id, op).is_some())
        })
    }
}
