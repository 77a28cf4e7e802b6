//! Checks calls of functions and facts.

use super::Checker;
use crate::ast::{self, Name};
use crate::names::{Definition, Namespace};
use crate::program::{Expr, FunctionId};
use crate::{Span, Ty};

impl Checker<'_> {
    pub(super) fn call(&mut self, name: &Name, arguments: &[ast::Expr], span: Span) -> (Expr, Ty) {
        let text = &name.text;
        let is_missing = self
            .names
            .find(self.file, Namespace::Callable, text)
            .is_none();
        if is_missing && self.names.find(self.file, Namespace::Op, text).is_some() {
            return self.invalid(
                name.span,
                format!("`{text}` is an op, not a function"),
                format!("write `({text} ...)`"),
            );
        }
        match self.resolve(Namespace::Callable, name, "function") {
            Some(Definition::Function(id)) => self.function_call(id, name, arguments, span),
            Some(Definition::Fact(id)) => {
                let subject = self
                    .arguments(name, arguments, &[Ty::Value], &mut [])
                    .pop()
                    .unwrap_or_default();
                (
                    Expr::Fact(id, Box::new(subject)),
                    self.program[id].ty.clone(),
                )
            }
            Some(Definition::Pattern(..)) => self.invalid(
                name.span,
                format!("`{text}` is a pattern"),
                format!("test a value with `$x is {text}(...)`"),
            ),
            Some(_) => self.invalid(
                name.span,
                format!("`{text}` is a constraint"),
                format!("write `require {text}(...);` in an op"),
            ),
            None => {
                // A hint would be a guess, so only what needs none is checked.
                for argument in arguments.iter().filter(|argument| !argument.needs_hint()) {
                    self.expr(argument, &Ty::Any);
                }
                Default::default()
            }
        }
    }

    fn function_call(
        &mut self,
        id: FunctionId,
        name: &Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> (Expr, Ty) {
        let callee = match self.scope.recursion {
            Some((own, next)) if own == id => next,
            _ => {
                self.note_call(Definition::Function(id), name.span);
                Some(id)
            }
        };
        let parameters = self.program[id].parameters.clone();
        let mut generics = vec![Ty::Any; self.program[id].generics];
        let mut arguments = self.arguments(name, arguments, &parameters, &mut generics);
        let function = &self.program[id];
        let result = function.result.instantiate(&generics);
        if let ("all" | "any", None, [Expr::Comprehension(condition, loops)]) =
            (&*function.name, &function.body, &mut *arguments)
        {
            let (condition, loops) = (std::mem::take(condition), std::mem::take(loops));
            return (
                Expr::Quantify {
                    decisive: function.name == "any",
                    condition,
                    loops,
                },
                result,
            );
        }
        let call = callee.map(|callee| Expr::Call(callee, arguments, span));
        (call.unwrap_or(Expr::Unknown), result)
    }

    /// The arguments, converted to `parameters`, from which `generics` are inferred.
    pub(super) fn arguments(
        &mut self,
        name: &Name,
        arguments: &[ast::Expr],
        parameters: &[Ty],
        generics: &mut [Ty],
    ) -> Vec<Expr> {
        self.check_argument_count(name, arguments.len(), parameters);
        let mut checked = Vec::new();
        for (argument, parameter) in arguments.iter().zip(parameters) {
            let (expr, ty) = self.expr(argument, &parameter.instantiate(generics));
            parameter.infer(&ty, generics);
            checked.push((expr, ty, argument.span));
        }
        let pairs = checked.into_iter().zip(parameters);
        pairs
            .map(|((expr, ty, span), parameter)| {
                self.convert(expr, &ty, &parameter.instantiate(generics), span)
            })
            .collect()
    }

    pub(super) fn check_argument_count(&mut self, name: &Name, given: usize, parameters: &[Ty]) {
        if given != parameters.len() {
            let types: Vec<_> = parameters.iter().map(|ty| self.spelling(ty)).collect();
            let message = format!(
                "`{}` takes {}, not {given}",
                name.text,
                super::count(types.len(), "argument")
            );
            self.error(
                name.span,
                message,
                format!("write `{}({})`", name.text, types.join(", ")),
            );
        }
    }
}
