//! Checks what stands inside an op's definition, and inside an extension of it.

use super::Checker;
use super::parameters::arity;
use crate::Ty;
use crate::ast::{self, Member, Parameter};
use crate::program::*;

impl Checker<'_> {
    pub(super) fn declare_op_variables(&mut self) {
        self.declare("operands", Ty::Value.list());
        self.declare("results", Ty::Type.list());
        self.declare("result", Ty::Type);
    }

    fn declare_operands(&mut self, id: OpId) {
        self.declare_op_variables();
        for index in 0..self.program[id].operands.len() {
            let operand = &self.program[id].operands[index];
            let ty = match operand.arity() {
                Arity::One => Ty::Value,
                Arity::Optional => Ty::Optional(Box::new(Ty::Value)),
                Arity::Many => Ty::Value.list(),
            };
            self.declare(&operand.name.clone(), ty);
        }
    }

    /// All of an op but what builds other ops, for which those need their results first.
    pub(super) fn op_body(&mut self, op: &ast::Op, id: OpId) {
        self.declare_operands(id);
        // A default sees only the parameters before it, but its own slots follow them all.
        let (first, count) = (self.scope.frame, self.program[id].attributes.len());
        let mut end = first + count;
        for index in 0..count {
            let attribute = &self.program[id].attributes[index];
            let (name, ty) = (attribute.name.clone(), attribute.ty.clone());
            if let Some(default) = written_default(op, attribute).filter(|_| !attribute.is_region())
            {
                self.scope.frame = end;
                self.program[id].attributes[index].default = Some(self.typed(default, &ty));
                end = self.scope.frame;
            }
            self.scope.frame = first + index;
            self.declare(&name, ty);
        }
        self.scope.frame = end;
        if let ast::Results::Named(groups) = &op.results {
            self.declare_results(groups, id);
        }
        self.op_members(&op.members, id);
        self.program[id].results = match &op.results {
            ast::Results::None => Results::None,
            ast::Results::Named(groups) => self.named_results(groups, id),
            ast::Results::Unnamed(result, _) => match self.expr(result, &Ty::Any) {
                (types, ty @ Ty::List(_)) => {
                    Results::Many(self.convert(types, &ty, &Ty::Type.list(), result.span))
                }
                (single, ty) => Results::One(self.convert(single, &ty, &Ty::Type, result.span)),
            },
        };
    }

    /// The name of a result stands for the type that the op states. Several are a list.
    fn declare_results(&mut self, groups: &[Parameter], id: OpId) {
        self.reject_repeats(groups);
        for (index, group) in groups.iter().enumerate() {
            let (arity, name) = (arity(group), group.name.text.to_string());
            let kind = self.operand_kind(&group.ty).unwrap_or_else(|| {
                self.error(
                    group.name.span,
                    "a result needs a kind",
                    "write `value`, or a kind such as `tensor`",
                );
                None
            });
            let slot = self.declare(&name, result_type(arity));
            self.program[id]
                .checks
                .push(Check::Let(slot, Expr::ResultGroup(id, index)));
            let is_implied = group.default.is_some();
            self.program[id].result_groups.push(ResultGroup {
                name,
                kind,
                arity,
                is_implied,
                slot,
            });
        }
    }

    fn named_results(&mut self, groups: &[Parameter], id: OpId) -> Results {
        let is_stated = groups.iter().all(|group| group.default.is_none());
        let elements = groups.iter().enumerate().map(|(index, group)| {
            let ResultGroup { arity, slot, .. } = self.program[id].result_groups[index];
            let expr = group
                .default
                .as_ref()
                .map_or(Expr::Local(slot), |ty| self.typed(ty, &result_type(arity)));
            Element {
                expr,
                spread: arity != Arity::One,
            }
        });
        let mut elements: Vec<_> = elements.collect();
        match &mut elements[..] {
            [] => Results::None,
            [Element { spread: false, .. }] if is_stated => Results::One(Expr::Local(RESULT_SLOT)),
            [
                Element {
                    spread: false,
                    expr,
                },
            ] => Results::One(std::mem::take(expr)),
            _ if is_stated => Results::Many(Expr::Local(RESULTS_SLOT)),
            _ => Results::Many(Expr::List(elements)),
        }
    }

    /// Adds them to what the op has. A later cost replaces an earlier one, and later formats come first.
    fn op_members(&mut self, members: &[Member], id: OpId) {
        let checks = self.checks(members, |member| {
            matches!(
                member,
                Member::Cost(_)
                    | Member::Means(_)
                    | Member::Term(_)
                    | Member::Format(_)
                    | Member::Names(..)
            )
        });
        let (terms, cost, syntax) = (
            self.terms(members, id),
            self.cost(members),
            self.syntax(members, Some(id)),
        );
        let op = &mut self.program[id];
        op.checks.extend(checks);
        op.terms.extend(terms);
        op.cost = cost.map(Lazy::from).or(op.cost.take());
        op.syntax.formats.splice(..0, syntax.formats);
        op.syntax.names.splice(..0, syntax.names);
    }

    /// The parts that build ops: the regions that go without saying, and the `means`.
    pub(super) fn op_builds(&mut self, op: &ast::Op, id: OpId) {
        self.scope.may_build = true;
        let first = FIRST_PARAMETER_SLOT + self.program[id].operands.len();
        for index in 0..self.program[id].attributes.len() {
            let attribute = &self.program[id].attributes[index];
            if let Some(default) = written_default(op, attribute).filter(|_| attribute.is_region())
            {
                let (ty, all) = (attribute.ty.clone(), self.scope.variables.clone());
                self.scope
                    .variables
                    .retain(|variable| variable.slot < first + index);
                self.program[id].attributes[index].default =
                    Some(self.as_attribute_of(id, index, |checker| checker.typed(default, &ty)));
                self.scope.variables = all;
            }
        }
        self.op_meaning(&op.members, id);
    }

    fn op_meaning(&mut self, members: &[Member], id: OpId) {
        self.scope.may_build = true;
        for member in members {
            if let Member::Means(meaning) = member {
                let many = !matches!(self.program[id].results, Results::One(_));
                self.scope.is_in_place = matches!(self.program[id].results, Results::None);
                self.program[id].means = Some(self.replacement(meaning, many).into());
            }
        }
        self.program[id].frame = self.scope.frame;
    }

    /// An extension sees the op's parameters and results, but not its `let`s.
    pub(super) fn extension(&mut self, members: &[Member], id: OpId) {
        self.declare_operands(id);
        for index in 0..self.program[id].attributes.len() {
            let Attribute { name, ty, .. } = &self.program[id].attributes[index];
            self.declare(&name.clone(), ty.clone());
        }
        for index in 0..self.program[id].result_groups.len() {
            let ResultGroup {
                name, arity, slot, ..
            } = &self.program[id].result_groups[index];
            let (name, ty) = (name.clone(), result_type(*arity));
            self.scope.frame = *slot;
            self.declare(&name, ty);
        }
        self.scope.frame = self.program[id].frame;
        self.op_members(members, id);
        self.op_meaning(members, id);
    }
}

fn written_default<'o>(op: &'o ast::Op, attribute: &Attribute) -> Option<&'o ast::Expr> {
    op.parameters
        .iter()
        .find(|parameter| *parameter.name.text == attribute.name)?
        .default
        .as_ref()
}

fn result_type(arity: Arity) -> Ty {
    if arity == Arity::One {
        Ty::Type
    } else {
        Ty::Type.list()
    }
}
