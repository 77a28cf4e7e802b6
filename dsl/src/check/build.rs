//! Checks expressions that build ops and bodies.

use super::{Checker, count};
use crate::ast::{self, BodyArgument, Dag, ExprKind, Field, Head, Name};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty};

impl Checker<'_> {
    /// What replaces an op: a value, or a list of them if the op may have `many` results.
    pub(super) fn replacement(&mut self, expr: &ast::Expr, many: bool) -> Expr {
        let mut checked = if many {
            self.values(expr)
        } else {
            self.typed(expr, &Ty::Value)
        };
        self.mark_root(&mut checked);
        checked
    }

    /// A value or a list of values.
    fn values(&mut self, expr: &ast::Expr) -> Expr {
        let (checked, ty) = self.expr(expr, &Ty::Value.list());
        self.convert(checked, ty.element().unwrap_or(&ty), &Ty::Value, expr.span)
    }

    fn mark_root(&mut self, expr: &mut Expr) {
        match expr {
            Expr::If(parts, _) => parts[1..]
                .iter_mut()
                .for_each(|branch| self.mark_root(branch)),
            Expr::Let(_, parts) => self.mark_root(&mut parts[1]),
            Expr::Match(_, arms) => arms
                .iter_mut()
                .for_each(|arm| self.mark_root(&mut arm.result)),
            Expr::Build(build) if matches!(build.result, ResultHint::None) => {
                build.result = ResultHint::Root;
                self.scope.untyped.retain(|(span, _)| *span != build.span);
            }
            _ => {}
        }
    }

    pub(super) fn build(&mut self, dag: &Dag, hint: &Ty, span: Span) -> (Expr, Ty) {
        if !self.scope.may_build {
            return self.invalid(
                span,
                "an op cannot be built here",
                "only rules, functions and `means` build ops",
            );
        }
        let (elements, fields) = dag.parts();
        let (places, operands): (Vec<_>, Vec<_>) = elements
            .iter()
            .partition(|element| element.expr.directive("location").is_some());
        let places = places
            .iter()
            .filter_map(|place| place.expr.directive("location"))
            .flatten();
        let location = places.map(|place| self.operand(place, false)).collect();

        let op = match &dag.head {
            Head::Op(name) => self.op(
                name,
                "`either` belongs in a pattern, among an op's operands",
            ),
            Head::Variable(..) => None,
        };
        let grouped = op.is_some_and(|op| self.is_grouped(op));
        let operands: Vec<_> = operands
            .into_iter()
            .map(|operand| self.operand(operand, grouped))
            .collect();
        let result = dag.result.as_ref().map_or(ResultHint::None, |result| {
            let (checked, ty) = self.expr(result, &Ty::Any);
            ResultHint::Stated(self.convert(
                checked,
                ty.element().unwrap_or(&ty),
                &Ty::Type,
                result.span,
            ))
        });
        let (head, many) = match (&dag.head, op) {
            (Head::Variable(name, op_trait), _) => (
                self.copied_head(name, op_trait.is_some() || !fields.is_empty()),
                false,
            ),
            (Head::Op(name), Some(op)) => {
                let runs = operands.iter().filter(|operand| operand.spread).count();
                self.check_operand_count(op, name, operands.len() - runs, runs);
                match (&self.program[op].results, &result) {
                    (Results::None, _)
                        if !self.scope.is_in_place && !self.scope.has_exact_types =>
                    {
                        self.error(
                            name.span,
                            format!("`{}` has no result", name.text),
                            "build an op that has one, or give the rule `stage structure`",
                        )
                    }
                    (
                        Results::One(Expr::Local(RESULT_SLOT))
                        | Results::Many(Expr::Local(RESULTS_SLOT)),
                        ResultHint::None,
                    ) => {
                        self.scope.untyped.push((span, name.text.to_string()));
                    }
                    _ => {}
                }
                let many = match self.program[op].results {
                    Results::None => self.scope.is_in_place || self.scope.has_exact_types,
                    Results::One(_) => false,
                    Results::Many(_) => *hint != Ty::Value,
                };
                (
                    BuildHead::Op(op, self.given_attributes(op, name, fields)),
                    many,
                )
            }
            (Head::Op(_), None) => {
                self.check_orphaned(fields);
                return Default::default();
            }
        };
        let build = Build {
            head,
            operands,
            result,
            many,
            location,
            span,
        };
        (
            Expr::Build(Box::new(build)),
            if many { Ty::Value.list() } else { Ty::Value },
        )
    }

    /// Finds the errors in the attributes of an op that is itself unknown.
    fn check_orphaned(&mut self, fields: &[Field]) {
        for field in fields {
            if let Field::Named(_, value) = field
                && !value.expr.needs_hint()
            {
                self.expr(&value.expr, &Ty::Any);
            }
        }
    }

    /// The op that heads a DAG. `misplaced` is the error if it is a directive instead.
    pub(super) fn op(&mut self, name: &Name, misplaced: &str) -> Option<OpId> {
        if matches!(&*name.text, "either" | "location")
            && self
                .names
                .find(self.file, Namespace::Op, &name.text)
                .is_none()
        {
            self.error(name.span, misplaced, "remove it");
            return None;
        }
        let Definition::Op(op) = self.resolve(Namespace::Op, name, "op")? else {
            return None;
        };
        if !self.program[op].successors.is_empty() {
            let message = format!(
                "rules cannot match or build `{}`, which branches to other blocks",
                name.text
            );
            self.error(
                name.span,
                message,
                "write rules for the ops that compute its operands",
            );
            return None;
        }
        self.scope.names_code |= self.program[op].has_code();
        Some(op)
    }

    /// Runs `check` on what is to be this attribute of the op.
    pub(super) fn as_attribute_of<T>(
        &mut self,
        op: OpId,
        index: usize,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let is_exact = self.program[op].attributes[index].is_code() || self.is_in(op, "ExactTypes");
        let outer = std::mem::replace(&mut self.scope.has_exact_types, is_exact);
        let checked = check(self);
        self.scope.has_exact_types = outer;
        checked
    }

    /// An op with several variadic operands takes one list for each, so that they do not blur.
    pub(super) fn is_grouped(&self, op: OpId) -> bool {
        self.program[op]
            .operands
            .iter()
            .filter(|operand| operand.variadic)
            .count()
            > 1
    }

    fn operand(&mut self, element: &ast::Element, grouped: bool) -> Element {
        let spread = element.spread
            || grouped
                && matches!(
                    element.expr.kind,
                    ExprKind::List(_) | ExprKind::Comprehension(..)
                );
        Element {
            expr: self.typed(
                &element.expr,
                &if spread { Ty::Value.list() } else { Ty::Value },
            ),
            spread,
        }
    }

    /// `singles` operands are written out, and `runs` stand for any number.
    pub(super) fn check_operand_count(
        &mut self,
        op: OpId,
        name: &Name,
        singles: usize,
        runs: usize,
    ) {
        let operands = &self.program[op].operands;
        let fixed = operands.iter().filter(|operand| !operand.variadic).count();
        let (fits, wanted) = match operands.len() - fixed {
            0 => (
                singles == fixed || runs > 0 && singles < fixed,
                count(fixed, "operand"),
            ),
            1 if operands.iter().any(|operand| operand.is_optional) => (
                singles <= fixed + 1 && (singles >= fixed || runs > 0),
                format!("{fixed} or {} operands", fixed + 1),
            ),
            1 => (
                singles >= fixed || runs > 0,
                format!("at least {}", count(fixed, "operand")),
            ),
            _ => (
                singles + runs == operands.len(),
                format!("{} operands or [lists] of them", operands.len()),
            ),
        };
        if !fits {
            let listed = operands.iter().map(|operand| {
                format!(
                    " ${}{}",
                    operand.name,
                    if operand.variadic { "..." } else { "" }
                )
            });
            let help = format!("write `({}{})`", name.text, listed.collect::<String>());
            self.error(
                name.span,
                format!("`{}` takes {wanted}, not {}", name.text, singles + runs),
                help,
            );
        }
    }

    fn copied_head(&mut self, name: &Name, has_extras: bool) -> BuildHead {
        if has_extras {
            let help = format!(
                "write `(${} operands...)`; it has the attributes that it matched with",
                name.text
            );
            self.error(
                name.span,
                "a copied op takes no class and no attributes",
                help,
            );
        }
        match self.read(name) {
            (Expr::Local(slot), Ty::Op) => return BuildHead::Copy(slot),
            (_, Ty::Any) => {}
            (_, ty) => {
                let message = format!("`${}` is `{}`, not an op", name.text, self.spelling(&ty));
                self.error(
                    name.span,
                    message,
                    "start with an op's name, or bind one with `($op: Class ...)`",
                );
            }
        }
        BuildHead::Copy(0)
    }

    pub(super) fn attribute_index(&mut self, op: OpId, name: &Name) -> Option<usize> {
        self.program[op]
            .attributes
            .iter()
            .position(|attribute| *attribute.name == *name.text)
            .or_else(|| {
                let names: Vec<_> = self.program[op]
                    .attributes
                    .iter()
                    .map(|attribute| attribute.name.clone())
                    .collect();
                self.choose(
                    name,
                    names.iter().map(String::as_str),
                    &format!("an attribute of `{}`", self.program[op].name),
                )
            })
    }

    fn given_attributes(&mut self, op: OpId, name: &Name, fields: &[Field]) -> Vec<Option<Expr>> {
        let errors_before = self.errors.len();
        let mut given = vec![None; self.program[op].attributes.len()];
        for field in fields {
            if let Field::Named(name, value) = field
                && let Some(index) = self.attribute_index(op, name)
            {
                let ty = self.program[op].attributes[index].ty.clone();
                self.as_attribute_of(op, index, |checker| {
                    checker.give(&mut given[index], name, value, &ty)
                });
            }
        }
        for field in fields {
            if let Field::Rest(dots, rest) = field {
                self.copy_attributes(op, *dots, rest.as_ref(), &mut given);
            }
        }
        let declared = self.program[op].attributes.iter().zip(&given);
        let mut missing =
            declared.filter(|(attribute, given)| given.is_none() && !attribute.is_optional());
        if let Some((attribute, _)) = missing.next()
            && self.errors.len() == errors_before
        {
            let message = format!("`{}` needs the attribute `{}`", name.text, attribute.name);
            self.error(
                name.span,
                message,
                format!("add `{{{} = ...}}` after the operands", attribute.name),
            );
        }
        given
    }

    fn copy_attributes(
        &mut self,
        op: OpId,
        dots: Span,
        rest: Option<&ast::Expr>,
        given: &mut [Option<Expr>],
    ) {
        let (slot, source, mask) = match rest.map(|rest| self.expr(rest, &Ty::Any)) {
            Some((Expr::Local(slot), Ty::Rest(source, mask))) => (slot, source, mask),
            Some((_, Ty::Any)) => return,
            _ => {
                return self.error(
                    dots,
                    "there are no attributes to copy",
                    "bind them in the pattern with `{..$rest}`",
                );
            }
        };
        for from in
            (0..self.program[source].attributes.len()).filter(|index| mask >> index & 1 == 1)
        {
            let (copied, targets) = (
                &self.program[source].attributes[from],
                &self.program[op].attributes,
            );
            match targets.iter().position(|target| {
                target.name == copied.name && self.is_twin(&copied.ty, &target.ty, 0)
            }) {
                Some(to) => _ = given[to].get_or_insert(Expr::Attribute(slot, from)),
                None => {
                    let message = format!(
                        "`{}` has no attribute like `{}`",
                        self.program[op].name, copied.name
                    );
                    self.error(
                        dots,
                        message,
                        "name that attribute in the pattern, so that it is not copied",
                    );
                }
            }
        }
    }

    pub(super) fn build_body(
        &mut self,
        arguments: &[BodyArgument],
        result: &ast::Expr,
        span: Span,
    ) -> (Expr, Ty) {
        let types = arguments.iter().map(|argument| match &argument.ty {
            Some(ty) => self.typed(
                ty,
                &if argument.variadic {
                    Ty::Type.list()
                } else {
                    Ty::Type
                },
            ),
            None => {
                self.invalid(
                    argument.name.span,
                    "a new body's argument needs a type",
                    "write `|$a: f32, $b: f32|`",
                )
                .0
            }
        });
        let types: Vec<_> = types.collect();
        self.scoped(|checker| {
            let slots = arguments.iter().map(|argument| {
                checker.declare(
                    &argument.name.text,
                    if argument.variadic {
                        Ty::Value.list()
                    } else {
                        Ty::Value
                    },
                )
            });
            let arguments = slots.zip(types).collect();
            let (has_exact_types, results) =
                (checker.scope.has_exact_types, checker.values(result));
            (
                Expr::Body(Box::new(NewBody {
                    arguments,
                    results,
                    has_exact_types,
                    span,
                })),
                Ty::Body,
            )
        })
    }
}
