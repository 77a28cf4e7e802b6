//! What all the passes over one program share: the library, and what was worked out from it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::{RuleId, TargetId};
use satura_ir::{Attribute, Op, symbol};
use satura_ops::{Class, Evaluator, Fault, Graph, HeadId, Library, Screen, Signature, Workspace};

use crate::egraph::{Audit, Recall};
use crate::fold::Folds;
use crate::lowering::{Dialects, Lowering};
use crate::meanings::Meanings;
use crate::source_names::SourceNames;
use crate::symbols::visit_attribute;
use crate::trace::Trace;

pub struct Session<'a> {
    pub library: &'a Library,
    /// Those asked for, and all that they include.
    pub(crate) targets: Vec<TargetId>,
    pub(crate) dialects: Dialects<'a>,
    pub(crate) workspace: RefCell<Workspace>,
    pub(crate) folds: RefCell<Folds>,
    pub(crate) recall: RefCell<Recall>,
    /// Present while `--validate` looks for the rule at fault.
    pub(crate) audit: RefCell<Option<Audit>>,
    /// Present while [`Trace::record`] runs.
    pub(crate) trace: RefCell<Option<Trace>>,
    pub(crate) meanings: RefCell<Meanings>,
    /// Present from a lowering until its leftovers are reported.
    pub(crate) lowering: RefCell<Option<Lowering>>,
    pub(crate) source: RefCell<SourceNames>,
    illegal_heads: RefCell<FxHashMap<HeadId, bool>>,
    objections: RefCell<FxHashMap<Signature, Option<Rc<str>>>>,
}

impl<'a> Session<'a> {
    pub fn new(library: &'a Library, targets: &[TargetId]) -> Self {
        let (workspace, folds, audit, meanings, objections) = Default::default();
        Session {
            library,
            dialects: Dialects::of(&library.program, targets),
            targets: library.program.with_includes(targets),
            workspace,
            folds,
            recall: RefCell::default(),
            audit,
            trace: RefCell::default(),
            meanings,
            lowering: RefCell::default(),
            source: RefCell::default(),
            illegal_heads: RefCell::default(),
            objections,
        }
    }

    /// The rules that take part: the active ones, and those that the targets bring.
    pub fn rules(&self) -> BTreeSet<RuleId> {
        let program = &self.library.program;
        let lowerings = self
            .targets
            .iter()
            .flat_map(|&target| &program[target].rules);
        program.active.iter().chain(lowerings).copied().collect()
    }

    pub(crate) fn evaluate<T>(
        &self,
        graph: &dyn Graph,
        work: impl FnOnce(&mut Evaluator) -> T,
    ) -> T {
        work(&mut Evaluator::new(
            self.library,
            graph,
            &mut self.workspace.borrow_mut(),
        ))
    }

    /// Why a target does not allow the op, if one does not.
    pub(crate) fn objection(&self, op: Signature) -> Result<Option<Rc<str>>, Box<Fault>> {
        if let Some(known) = self.objections.borrow().get(&op) {
            return Ok(known.clone());
        }
        let mut answers = self
            .targets
            .iter()
            .map(|&target| self.evaluate(&Unknowns, |evaluator| evaluator.objection(target, &op)));
        let objection = answers
            .find_map(Result::transpose)
            .transpose()?
            .or_else(|| self.dialects.objection(&op))
            .map(Rc::from);
        self.objections.borrow_mut().insert(op, objection.clone());
        Ok(objection)
    }

    /// What hides the op from rules, if anything does.
    pub(crate) fn screen(&self, op: &Op) -> Option<Screen> {
        let operands = vec![Id::from(0); op.operands.len()];
        let reading = self.evaluate(&Unknowns, |evaluator| evaluator.read(op, &operands));
        reading.ok()??.screen
    }

    /// Whether the op must stay where and as it is: it has a property that its definition lacks, or
    /// an attribute that binds the back end, perhaps on an argument or a result.
    pub(crate) fn is_pinned(&self, op: &Op) -> bool {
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

    /// A fault in a target is left for the verifier to report.
    pub(crate) fn is_illegal(&self, op: &Op) -> bool {
        !self.targets.is_empty() && matches!(self.objection(Signature::of_op(op)), Ok(Some(_)))
    }

    pub(crate) fn is_head_illegal(&self, head: HeadId) -> bool {
        if self.targets.is_empty() {
            return false;
        }
        *self
            .illegal_heads
            .borrow_mut()
            .entry(head)
            .or_insert_with(|| {
                let signature =
                    Signature::of_head(self.library, self.workspace.borrow().head(head));
                matches!(self.objection(signature), Ok(Some(_)))
            })
    }
}

/// Values of which only the types are known.
pub(crate) struct Unknowns;

impl Graph for Unknowns {
    fn class(&self, id: Id) -> Class<'_> {
        Class {
            id,
            nodes: &[],
            facts: Some(&[]),
            changed: false,
        }
    }
}
