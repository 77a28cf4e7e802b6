//! Follows a lowering, to report each op that it leaves with the reason why.

mod report;
mod stuck;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::program::Stage;
use satura_ir::{Module, Op, Symbol};
use satura_ops::Signature;
use satura_saturate::{Finished, Observer, Optimizer};
use satura_verify::OpError;

use self::stuck::Cause;
use crate::SourceNames;

pub struct Leftovers<'a> {
    optimizer: &'a Optimizer<'a>,
    names: &'a SourceNames,
    lowering: RefCell<Lowering>,
}

/// What is known of the input's illegal ops. An op is known by where it starts in the text, which all
/// that is made of it inherits.
#[derive(Default)]
struct Lowering {
    /// Each one's name, and why the target does not allow it.
    sources: FxHashMap<u32, (Symbol, Rc<str>)>,
    causes: FxHashMap<u32, Cause>,
}

impl<'a> Leftovers<'a> {
    pub fn new(optimizer: &'a Optimizer<'a>, names: &'a SourceNames) -> Self {
        Leftovers {
            optimizer,
            names,
            lowering: RefCell::default(),
        }
    }

    /// An error for each illegal op of the optimized module. Root causes come first.
    pub fn errors(&self, module: &Module) -> Vec<OpError> {
        report::leftovers(self.optimizer, self.names, &self.lowering.borrow(), module)
    }
}

impl Observer for Leftovers<'_> {
    /// An op that the stage `prepare` has replaced keeps the name that it had before.
    fn before_lowering(&self, module: &Module) {
        let mut lowering = Lowering::default();
        module.root.walk(&mut |op| {
            if let Ok(Some(reason)) = self.optimizer.targets.why_illegal(Signature::of_op(op)) {
                lowering
                    .sources
                    .entry(op.location.span.start)
                    .or_insert((op.name, reason));
            }
        });
        for (start, earlier) in self.lowering.take().sources {
            if lowering
                .sources
                .get(&start)
                .is_none_or(|source| source.0 != earlier.0)
            {
                lowering.sources.insert(start, earlier);
            }
        }
        self.lowering.replace(lowering);
    }

    fn invalid_op(&self, op: &Op) {
        self.lowering
            .borrow_mut()
            .causes
            .insert(op.location.span.start, Cause::Invalid);
    }

    fn extracted(&self, round: &Finished) {
        if round.egraph.analysis.rules.stage == Stage::Lower {
            stuck::note_stuck_ops(
                round.egraph,
                self.names,
                round.output,
                &mut self.lowering.borrow_mut().causes,
            );
        }
    }
}
