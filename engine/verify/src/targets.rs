//! The targets of one run, and what they do not allow.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::program::{HeadPattern, OpId, TargetId};
use satura_ir::{Module, Op, Type, Value, symbol};
use satura_ops::{Context, Library, Outcome, Signature, Unknowns};

use crate::dialects::Dialects;
use crate::{OpError, checks};

pub struct Targets<'l> {
    /// Those asked for, and all that they include.
    pub ids: Vec<TargetId>,
    dialects: Dialects<'l>,
    /// A target sees only names and types, so it shares no workspace with the passes.
    context: Context<'l>,
    reasons: RefCell<FxHashMap<Signature, Option<Rc<str>>>>,
}

impl<'l> Targets<'l> {
    pub fn new(library: &'l Library, named: &[TargetId]) -> Self {
        Targets {
            ids: library.program.with_includes(named),
            dialects: Dialects::of(&library.program, named),
            context: Context::new(library),
            reasons: RefCell::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// Why a target does not allow the op, if one does not.
    pub fn why_illegal(&self, op: Signature) -> Outcome<Option<Rc<str>>> {
        if let Some(known) = self.reasons.borrow().get(&op) {
            return Ok(known.clone());
        }
        let library = self.context.library;
        let reason = match library.op(op.name) {
            Some(id) if library.is_in(id, library.composite) => {
                self.why_illegal_composite(id, &op)?
            }
            // It is not in the output, and the ops of its `means` are checked there.
            Some(id) if library.is_in(id, library.form) => None,
            _ => self
                .stated(&op, |_| true)?
                .or_else(|| self.dialects.why_illegal(&op)),
        };
        let reason = reason.map(Rc::from);
        self.reasons.borrow_mut().insert(op, reason.clone());
        Ok(reason)
    }

    /// What the `illegal` members say whose heads are `wanted`.
    fn stated(
        &self,
        op: &Signature,
        wanted: impl Fn(Option<HeadPattern>) -> bool + Copy,
    ) -> Outcome<Option<String>> {
        self.context.evaluate(&Unknowns, |evaluator| {
            let targets = self.ids.iter();
            let mut answers = targets.map(|&target| evaluator.why_illegal(target, op, wanted));
            answers.find_map(Result::transpose).transpose()
        })
    }

    /// Such an op is written as a composite, so it is as legal as that, unless a target names the op itself.
    fn why_illegal_composite(&self, id: OpId, op: &Signature) -> Outcome<Option<String>> {
        if !self.has_composite(op.name.as_str()) {
            return Ok(Some("is not among the target's composites".into()));
        }
        let written = Signature {
            name: symbol!("stablehlo.composite"),
            ..op.clone()
        };
        Ok(
            match self.stated(op, |head| head == Some(HeadPattern::Op(id)))? {
                None => self.why_illegal(written)?.as_deref().map(String::from),
                named => named,
            },
        )
    }

    /// True unless a target lists its composites, and none lists this one.
    pub fn has_composite(&self, name: &str) -> bool {
        let program = &self.context.library.program;
        let mut lists = (self.ids.iter()).filter_map(|&id| program[id].composites.as_ref());
        lists.clone().next().is_none() || lists.any(|list| list.iter().any(|own| own == name))
    }

    /// A fault in a target is left for [`Targets::illegal_ops`] to report.
    pub fn is_illegal(&self, op: &Op) -> bool {
        !self.is_empty() && matches!(self.why_illegal(Signature::of_op(op)), Ok(Some(_)))
    }

    /// Whether `func.call` is illegal whatever its types are.
    pub fn forbids_calls(&self) -> bool {
        self.is_illegal(&Op::new(symbol!("func.call"), Default::default()))
    }

    /// The targets that a program passes through on its way to these. One that leads back is only included.
    pub fn waypoints(&self) -> Vec<TargetId> {
        let program = &self.context.library.program;
        let each = self.ids.iter().flat_map(|id| {
            let is_earlier = move |other: &TargetId| !program.with_includes(&[*other]).contains(id);
            program[*id].waypoints.iter().copied().filter(is_earlier)
        });
        each.collect()
    }

    /// The type that a target holds this one in, and the op that casts between the two. A conversion
    /// that faults converts nothing, so its type is then reported as a leftover.
    pub fn conversion(&self, ty: Type) -> Option<(Type, OpId)> {
        let ask = |&target| {
            self.context
                .evaluate(&Unknowns, |evaluator| evaluator.conversion(target, ty))
        };
        self.ids.iter().find_map(|target| ask(target).ok()?)
    }

    pub fn is_conversion_cast(&self, op: OpId) -> bool {
        let targets = self.ids.iter().map(|&id| &self.context.library.program[id]);
        targets
            .flat_map(|target| &target.conversions)
            .any(|conversion| conversion.cast == op)
    }

    /// Drops the discardable attributes that a target's consumer could not read.
    pub fn drop_foreign_attributes(&self, module: &mut Module) {
        self.dialects
            .drop_foreign_attributes(self.context.library, module);
    }

    /// An error for each op that a target does not allow.
    pub fn illegal_ops(&self, module: &Module) -> Vec<OpError> {
        let types = |values: &[Value]| {
            Vec::from_iter(values.iter().map(|value| value.ty.to_string())).join(", ")
        };
        let mut errors = Vec::new();
        if self.is_empty() {
            return errors;
        }
        module
            .root
            .walk(&mut |op| match self.why_illegal(Signature::of_op(op)) {
                Ok(None) => {}
                Ok(Some(reason)) => {
                    let mut error = OpError::new(op, reason);
                    let note = format!(
                        "its type is ({}) -> ({})",
                        types(&op.operands),
                        types(&op.results)
                    );
                    error.diagnostic = error.diagnostic.with_note(None, note);
                    errors.push(error);
                }
                Err(fault) => errors.push(
                    OpError::new(op, &fault.message)
                        .with_rule_note(fault.span, "while checking this"),
                ),
            });
        errors
    }

    /// What the targets' checks find, and then `illegal_ops`, which the caller has worded.
    pub fn verify(
        &self,
        context: &Context,
        module: &Module,
        illegal_ops: Vec<OpError>,
    ) -> Vec<OpError> {
        if self.is_empty() {
            return illegal_ops;
        }
        let mut errors = checks::run(context, &self.ids, module, |check| {
            check.targets.iter().any(|id| self.ids.contains(id))
        });
        errors.extend(illegal_ops);
        // What an illegal op holds says nothing new.
        if errors.is_empty() {
            module
                .root
                .walk(&mut |op| errors.extend(self.dialects.attribute_error(op)));
        }
        errors
    }
}
