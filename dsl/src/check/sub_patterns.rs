//! Expands sub-patterns where they are used.

use super::Checker;
use crate::ast::{self, ItemKind, Name, Parameter};
use crate::names::Definition;
use crate::program::*;
use crate::{Span, Ty};

impl Checker<'_> {
    pub(super) fn sub_pattern(
        &mut self,
        definition: Definition,
        name: &Name,
        arguments: &[ast::Expr],
    ) -> Pattern {
        let (alternatives, slots, types) = self.alternatives(definition, name.span);
        if !alternatives.is_empty() {
            self.check_argument_count(name, arguments.len(), &types);
        }
        let patterns = arguments
            .iter()
            .enumerate()
            .map(|(index, argument)| self.pattern(argument, types.get(index).unwrap_or(&Ty::Any)));
        let patterns: Vec<_> = patterns.collect();
        Pattern::Choice {
            alternatives,
            arguments: slots.into_iter().zip(patterns).collect(),
        }
    }

    /// Expands a sub-pattern in the current frame. Each alternative ends by filling the
    /// parameters' slots, which are returned with their types.
    pub(super) fn alternatives(
        &mut self,
        definition: Definition,
        span: Span,
    ) -> (Vec<Guarded>, Vec<Slot>, Vec<Ty>) {
        let Definition::Pattern(file, position) = definition else {
            return Default::default();
        };
        let ItemKind::Pattern {
            parameters,
            alternatives,
            depth,
        } = &self.items_of(file)[position].kind
        else {
            return Default::default();
        };
        let level = self.scope.expanding.iter();
        let level = level.filter(|&&outer| outer == definition).count();
        let levels = depth.map(|depth| self.levels(depth));
        if level > 0 && levels.is_none() {
            let help = "state how often it may, as in `pattern name(...) depth 3 { ... }`";
            self.error(span, "this pattern contains itself", help);
            return Default::default();
        }
        self.scope.expanding.push(definition);
        let outer_file = std::mem::replace(&mut self.file, file);
        let outer_variables = std::mem::take(&mut self.scope.variables);
        let types = self.parameter_types(parameters);
        let slots: Vec<_> = types.iter().map(|_| self.new_slot()).collect();
        let was_too_deep = self.scope.is_too_deep;
        let within_depth = alternatives.iter().filter(|_| level <= levels.unwrap_or(0));
        let checked: Vec<_> = within_depth
            .filter_map(|alternative| self.alternative(alternative, parameters, &types, &slots))
            .collect();
        self.scope.is_too_deep = was_too_deep || checked.is_empty();
        (self.file, self.scope.variables) = (outer_file, outer_variables);
        self.scope.expanding.pop();
        (checked, slots, types)
    }

    /// `None` if it cannot match, since it holds a sub-pattern past that one's `depth`.
    fn alternative(
        &mut self,
        alternative: &ast::Guarded,
        parameters: &[Parameter],
        types: &[Ty],
        slots: &[Slot],
    ) -> Option<Guarded> {
        // Even an expansion that binds nothing counts against the limit on a frame.
        self.new_slot();
        self.scope.is_too_deep = false;
        let mut guarded = self.guarded(alternative, &Ty::Value);
        for ((parameter, ty), &slot) in parameters.iter().zip(types).zip(slots) {
            let (name, span) = (&parameter.name.text, alternative.pattern.span);
            let (value, found) = match self.variable(name) {
                Some(_) => self.read(&parameter.name),
                None => self.invalid(
                    span,
                    format!("this alternative does not bind `${name}`"),
                    format!("match it, or add `let ${name} = ...`"),
                ),
            };
            let value = self.convert(value, &found, ty, span);
            guarded.clauses.push(Clause::Let(slot, value));
        }
        self.scope.variables.clear();
        (!self.scope.is_too_deep).then_some(guarded)
    }
}
