//! Checks the bodies of functions, and that every evaluation of one ends.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Scope};
use crate::ast::ItemKind;
use crate::names::Definition;
use crate::program::{Function, FunctionId};
use crate::{Span, Ty};

impl<'a> Checker<'a> {
    /// A function with a `depth` becomes a chain of copies, each of which calls the next. So the
    /// checked program has no recursion.
    pub(super) fn function(&mut self, item: &'a ItemKind, id: FunctionId) {
        let &ItemKind::Function {
            depth: Some(depth), ..
        } = item
        else {
            return self.function_body(item, id);
        };
        let (known_errors, mut current) = (self.errors.len(), id);
        for remaining in (0..=self.levels(depth)).rev() {
            let next = (remaining > 0).then(|| self.copy_signature(id));
            self.scope = Scope {
                owner: self.scope.owner,
                recursion: Some((id, next)),
                ..Scope::default()
            };
            self.function_body(item, current);
            match next {
                Some(next)
                    if self.errors.len() == known_errors && self.scope.untyped.is_empty() =>
                {
                    current = next
                }
                _ => break,
            }
        }
    }

    fn copy_signature(&mut self, id: FunctionId) -> FunctionId {
        let original = &self.program[id];
        let copy = Function {
            name: original.name.clone(),
            span: original.span,
            generics: original.generics,
            parameters: original.parameters.clone(),
            result: original.result.clone(),
            body: Some(crate::program::Expr::Unknown.into()),
            ..Function::default()
        };
        self.program.functions.push(copy);
        FunctionId(self.program.functions.len() as u32 - 1)
    }

    fn function_body(&mut self, item: &'a ItemKind, id: FunctionId) {
        let ItemKind::Function {
            generics,
            parameters,
            body,
            ..
        } = item
        else {
            return;
        };
        (self.scope.generics, self.scope.may_build) = (generics, !self.program[id].is_trace);
        self.declare_parameters(parameters, self.program[id].parameters.clone());
        let result = self.program[id].result.clone();
        self.program[id].body = body.as_ref().map(|body| self.typed(body, &result).into());
        if let Some(body) = body.as_ref().filter(|_| result == Ty::Bool) {
            let parts = body.after_lets().conjuncts();
            self.program[id].conjuncts = parts.iter().map(|part| part.span).collect();
            *self.program[id].reads = std::mem::take(&mut self.scope.reads);
        }
        self.program[id].frame = self.scope.frame;
    }

    pub(super) fn note_call(&mut self, callee: Definition, span: Span) {
        if let Some(caller @ (Definition::Function(_) | Definition::Constraint(_))) =
            self.scope.owner
            && !matches!(callee, Definition::Function(id) if self.program[id].is_trace)
        {
            self.calls.push((caller, callee, span));
        }
    }

    /// With no recursion and only loops over lists, every evaluation ends.
    pub(super) fn reject_recursion(&mut self) {
        let mut callees: FxHashMap<Definition, Vec<(Definition, Span)>> = FxHashMap::default();
        let calls = std::mem::take(&mut self.calls);
        for &(caller, callee, span) in &calls {
            callees.entry(caller).or_default().push((callee, span));
        }
        let mut on_path = FxHashSet::default();
        for &(start, ..) in &calls {
            let mut path = vec![start];
            while let Some(&caller) = path.last() {
                on_path.insert(caller);
                match callees.get_mut(&caller).and_then(Vec::pop) {
                    Some((callee, span)) if on_path.contains(&callee) => {
                        let help = "a function may call itself if it states a `depth`; for a list, use a comprehension";
                        self.error(span, "this call leads back to its caller", help);
                    }
                    Some((callee, _)) => path.push(callee),
                    None => {
                        on_path.remove(&caller);
                        path.pop();
                    }
                }
            }
        }
    }
}
