//! Calls functions and primitives.

use std::mem::ManuallyDrop;

use rustc_hash::FxHashMap;
use satura_dsl::Span;
use satura_dsl::program::{Conversion, Expr, FunctionId};

use super::{Evaluator, Fault, Outcome, Workspace, fault};
use crate::Value;
use crate::primitives::Primitive;

/// How many results one function keeps.
const MAX_MEMOIZED_CALLS: usize = 1 << 14;

impl<'a> Evaluator<'a> {
    #[inline(always)]
    pub(super) fn call(&mut self, id: FunctionId, arguments: &'a [Expr], span: Span) -> Outcome {
        match self.quick_call(id, arguments) {
            Some(value) => Ok(value),
            None => self.full_call(id, arguments, span),
        }
    }

    /// Most calls ask one thing of a variable's type. Those need no frame, if the answer is at hand.
    #[inline(always)]
    fn quick_call(&mut self, id: FunctionId, arguments: &[Expr]) -> Option<Value> {
        let ty = match arguments {
            [Expr::Convert(Conversion::TypeOf, inner)] => match **inner {
                Expr::Local(slot) => match *self.slot(slot) {
                    Value::Ssa(_, ty) => ty,
                    _ => return None,
                },
                _ => return None,
            },
            &[Expr::Local(slot)] => match *self.slot(slot) {
                Value::Type(ty) => ty,
                _ => return None,
            },
            _ => return None,
        };
        let arguments = ManuallyDrop::new([Value::Type(ty)]);
        match &self.library.primitives[id.index()] {
            Some(Primitive::Total(function)) => Some(function(&*arguments).into()),
            Some(Primitive::Shape) => self.workspace.shapes.get(&ty).cloned(),
            Some(_) => None,
            None if self.workspace.branches.is_some() => None,
            None => self
                .workspace
                .calls
                .get(id.index())?
                .get(&arguments[..])
                .cloned(),
        }
    }

    #[inline(never)]
    fn full_call(&mut self, id: FunctionId, arguments: &'a [Expr], span: Span) -> Outcome {
        self.push_all(arguments)?;
        let function = &self.library.program[id];
        let outcome = match (&function.body, &self.library.primitives[id.index()]) {
            (Some(_), _) if function.is_trace => self.trace(id),
            (None, Some(Primitive::OnStructure(ask))) => self.ask_structure(id, *ask),
            (Some(body), _)
                if self.library.is_memoized[id.index()] && self.workspace.branches.is_none() =>
            {
                self.memoized_call(id, body, arguments.len())
            }
            (Some(body), _) => {
                self.in_frame(arguments.len(), function.frame, |this| this.eval(body))
            }
            (None, Some(Primitive::Raise)) => match self.workspace.stack.pop() {
                Some(Value::Text(message)) => Err(Box::new(Fault {
                    is_raised: true,
                    ..Fault::new(None, &*message)
                })),
                _ => Ok(Value::Unknown),
            },
            (None, Some(Primitive::Builds(function))) => {
                let stack = &mut self.workspace.stack;
                let arguments = stack.split_off(stack.len() - arguments.len());
                function(self, &arguments)
            }
            (None, Some(Primitive::OnOp(function))) => {
                let op = self.workspace.stack.pop().unwrap_or_default();
                Ok(self.ask_signature(&op, *function).into())
            }
            (None, primitive) => {
                let Workspace {
                    stack,
                    shapes,
                    glimpses,
                    ..
                } = &mut *self.workspace;
                let base = stack.len() - arguments.len();
                // It may be one that compares the elements of a list with its last argument.
                glimpses.is_particular |=
                    arguments.len() > 1 && stack.last().is_some_and(Value::holds_values);
                let result = primitive.as_ref().expect("primitives are linked").call(
                    &stack[base..],
                    &function.result,
                    shapes,
                );
                self.pop_to(base);
                self.steps += result
                    .as_ref()
                    .ok()
                    .and_then(Value::as_list)
                    .map_or(0, |list| list.len() as u64 / 8);
                result.or_else(|message| fault(None, format!("`{}`: {message}", function.name)))
            }
        };
        // A place in a user's file helps more than one inside a built-in function.
        outcome.map_err(|mut fault| {
            let is_built_in = |span: Span| self.library.program.sources[span.file.index()].built_in;
            if fault
                .span
                .is_none_or(|inner| is_built_in(inner) && !is_built_in(span))
            {
                fault.span = Some(span);
            }
            fault
        })
    }

    /// The arguments are on the stack.
    fn memoized_call(&mut self, id: FunctionId, body: &'a Expr, count: usize) -> Outcome {
        let Workspace { stack, calls, .. } = &mut *self.workspace;
        let base = stack.len() - count;
        if let Some(known) = calls
            .get(id.index())
            .and_then(|results| results.get(&stack[base..]))
        {
            let known = known.clone();
            self.pop_to(base);
            return Ok(known);
        }
        let arguments = stack[base..].into();
        let result = self.in_frame(count, self.library.program[id].frame, |this| {
            this.eval(body)
        })?;
        let calls = &mut self.workspace.calls;
        calls.resize_with(calls.len().max(id.index() + 1), FxHashMap::default);
        if calls[id.index()].len() >= MAX_MEMOIZED_CALLS {
            calls[id.index()].clear();
        }
        calls[id.index()].insert(arguments, result.clone());
        Ok(result)
    }
}
