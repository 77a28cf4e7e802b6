//! The last passes over the items: what stands inside them.

use rustc_hash::FxHashMap;

use super::{Checker, Declared, Scope};
use crate::ast::{self, ExprKind, ItemKind, Member, Parameter};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty};

impl<'a> Checker<'a> {
    /// Records and ops come first, since all that builds one needs its defaults and its results.
    pub(super) fn check_bodies(&mut self, items: &[Declared<'a>]) {
        for declared in items {
            if let (ItemKind::Record { fields, .. }, Some(id)) =
                (&declared.item.kind, self.record_of(declared.definition))
            {
                self.enter(declared);
                self.record_defaults(fields, id);
            }
        }
        let mut op_scopes = FxHashMap::default();
        for declared in items {
            if let (ItemKind::Op(op), Definition::Op(id)) =
                (&declared.item.kind, declared.definition)
            {
                self.enter(declared);
                self.op_body(op, id);
                op_scopes.insert(id, std::mem::take(&mut self.scope));
            }
        }
        // An extension adds to the frame of an op that is complete.
        let is_extension =
            |declared: &&Declared| matches!(declared.item.kind, ItemKind::Extension { .. });
        for declared in items
            .iter()
            .filter(|one| !is_extension(one))
            .chain(items.iter().filter(is_extension))
        {
            self.enter(declared);
            if let Definition::Op(id) = declared.definition {
                self.scope = op_scopes.remove(&id).unwrap_or_default();
            }
            self.item_body(declared);
            for (span, op) in std::mem::take(&mut self.scope.untyped) {
                let message = format!("the result type of `{op}` cannot be inferred");
                self.error(
                    span,
                    message,
                    "state it before the `)`, as in `-> type($x)`",
                );
            }
        }
    }

    fn enter(&mut self, declared: &Declared) {
        self.file = declared.file;
        self.scope = Scope {
            owner: Some(declared.definition),
            ..Scope::default()
        };
    }

    fn item_body(
        &mut self,
        &Declared {
            item, definition, ..
        }: &Declared<'a>,
    ) {
        match (&item.kind, definition) {
            (ItemKind::Op(op), Definition::Op(id)) => self.op_builds(op, id),
            (ItemKind::Extension { members, .. }, _) => {
                if let Some(Definition::Op(id)) =
                    self.names.find(self.file, Namespace::Op, &item.name.text)
                {
                    self.extension(members, id);
                }
            }
            (
                ItemKind::Record {
                    fields, members, ..
                },
                _,
            ) => {
                if let Some(id) = self.record_of(definition) {
                    self.record_body(fields, members, id);
                }
            }
            (
                ItemKind::Assumption {
                    means: Some(means), ..
                },
                Definition::Assumption(at),
            ) => self.assumption_body(means, at),
            (ItemKind::Trait { members, .. }, Definition::Trait(id)) => {
                self.declare_op_variables();
                self.program[id].checks = self.checks(members, |member| {
                    matches!(
                        member,
                        Member::Cost(_) | Member::Format(_) | Member::Names(..)
                    )
                });
                *self.program[id].syntax = self.syntax(members, None);
                self.program[id].cost = self.cost(members);
                self.program[id].frame = self.scope.frame;
            }
            (
                ItemKind::Kind {
                    parameter,
                    condition,
                    description,
                },
                Definition::Kind(id),
            ) => {
                self.declare(&parameter.text, Ty::Type);
                let (condition, description) = (
                    self.typed(condition, &Ty::Bool),
                    self.typed(description, &Ty::String),
                );
                self.program[id] = Kind {
                    condition,
                    description,
                    frame: self.scope.frame,
                    record: None,
                };
            }
            (
                ItemKind::Constraint {
                    parameters,
                    members,
                },
                Definition::Constraint(id),
            ) => {
                self.declare_parameters(parameters, self.program[id].parameters.clone());
                *self.program[id].checks = self.checks(members, |_| false);
                self.program[id].frame = self.scope.frame;
            }
            (function @ ItemKind::Function { .. }, Definition::Function(id)) => {
                self.function(function, id)
            }
            (ItemKind::Pattern { .. }, _) => {
                self.alternatives(definition, item.name.span);
            }
            (ItemKind::Target { members }, Definition::Target(id)) => self.target(members, id),
            (
                ItemKind::Binding {
                    parameters: [name, value],
                    condition,
                    renamed,
                },
                _,
            ) => {
                self.declare(&name.text, Ty::String);
                self.declare(&value.text, Ty::Attribute);
                let binding = Binding {
                    condition: self.typed(condition, &Ty::Bool),
                    renamed: renamed.as_ref().map(|name| name.text.to_string()),
                    frame: self.scope.frame,
                };
                self.program.bindings.push(binding);
            }
            (ItemKind::Check(check), _) => self.structure_check(item, check),
            (
                ItemKind::Fact {
                    join, means, arms, ..
                },
                _,
            ) => {
                if let (Some(join), Definition::Fact(id)) = (join, definition) {
                    self.fact_join(join, id);
                }
                if let (Some(means), Definition::Fact(id)) = (means, definition) {
                    self.fact_meaning(means, id);
                }
                self.fact_arms(&item.name, arms);
            }
            (
                ItemKind::Rule {
                    options,
                    arm,
                    examples,
                },
                _,
            ) => self.rule(item, options, arm, examples),
            _ => {}
        }
    }

    pub(super) fn declare_parameters(&mut self, parameters: &[Parameter], types: Vec<Ty>) {
        for (parameter, ty) in parameters.iter().zip(types) {
            self.declare(&parameter.name.text, ty);
        }
    }

    fn record_defaults(&mut self, fields: &[Parameter], id: RecordId) {
        for (index, field) in fields.iter().enumerate() {
            let Some(default) = &field.default else {
                continue;
            };
            let ty = self.program[id].fields[index].ty.clone();
            self.program[id].fields[index].default = Some(self.typed(default, &ty));
            if std::mem::take(&mut self.scope.frame) > 0 {
                self.error(
                    default.span,
                    "a field's default cannot bind variables",
                    "write its value out",
                );
            }
        }
    }

    pub(super) fn cost(&mut self, members: &[Member]) -> Option<Expr> {
        let mut found = None;
        for member in members {
            if let Member::Cost(cost) = member
                && found.replace(self.typed(cost, &Ty::Int)).is_some()
            {
                self.error(
                    cost.span,
                    "the cost is given twice",
                    "add the two in one `cost` line",
                );
            }
        }
        found
    }

    /// `elsewhere` tells the members that the caller deals with.
    pub(super) fn checks(
        &mut self,
        members: &[Member],
        elsewhere: fn(&Member) -> bool,
    ) -> Vec<Check> {
        let own = members.iter().filter(|member| !elsewhere(member));
        own.filter_map(|member| self.member(member)).collect()
    }

    fn member(&mut self, member: &Member) -> Option<Check> {
        Some(match member {
            Member::Let(name, value) => {
                let (value, ty) = self.expr(value, &Ty::Any);
                Check::Let(self.declare(&name.text, ty), value)
            }
            Member::Require(call, reports) if reports.is_empty() => {
                return self.constraint_call(call);
            }
            Member::Require(condition, reports) => Check::Require {
                condition: self.typed(condition, &Ty::Bool),
                reports: reports.iter().map(|report| self.report(report)).collect(),
            },
            Member::If(condition, then, otherwise) => {
                let test = self.typed(condition, &Ty::Bool);
                let [then, otherwise] =
                    [then, otherwise].map(|members| self.block(members, condition.span));
                Check::If(test, then, otherwise)
            }
            Member::For(each, members) => self.scoped(|checker| {
                let each = checker.loop_header(each);
                let checks = checker.block(members, each.span);
                Check::For(each, checks)
            }),
            Member::Cost(misplaced) | Member::Means(misplaced) => {
                self.error(
                    misplaced.span,
                    "`cost` and `means` cannot stand here",
                    "move it to the top of an op's body",
                );
                return None;
            }
            Member::Format(ast::Format {
                text: ast::Name { span, .. },
                ..
            })
            | Member::Names(_, ast::Expr { span, .. }) => {
                self.error(
                    *span,
                    "`format` and `names` cannot stand here",
                    "move it to the top of an op's body",
                );
                return None;
            }
            Member::Term(misplaced) => {
                self.error(
                    misplaced.attribute.span,
                    "`promises` and `demands` cannot stand here",
                    "move it to the top of an op's body",
                );
                return None;
            }
        })
    }

    fn block(&mut self, members: &[Member], span: Span) -> Vec<Check> {
        self.nested(span, |checker| {
            checker.scoped(|checker| checker.checks(members, |_| false))
        })
    }

    fn constraint_call(&mut self, call: &ast::Expr) -> Option<Check> {
        if let ExprKind::Call(name, arguments) = &call.kind
            && let callee @ Definition::Constraint(id) =
                self.resolve(Namespace::Callable, name, "constraint")?
        {
            self.note_call(callee, name.span);
            let parameters = self.program[id].parameters.clone();
            return Some(Check::Constraint(
                id,
                self.arguments(name, arguments, &parameters, &mut []),
            ));
        }
        self.error(
            call.span,
            "this `require` has no message",
            "add `else \"what is wrong\"`",
        );
        None
    }

    fn fact_join(&mut self, name: &ast::Name, id: FactId) {
        let Some(definition) = self.resolve(Namespace::Callable, name, "function") else {
            return;
        };
        let ty = &self.program[id].ty;
        match definition {
            Definition::Function(join)
                if self.program[join].parameters == [ty.clone(), ty.clone()]
                    && self.program[join].result == *ty
                    && !self.program[join].is_trace =>
            {
                self.program[id].join = Some(join);
            }
            _ => {
                let (message, ty) = (
                    format!("`{}` cannot join this fact", name.text),
                    self.spelling(ty),
                );
                let help = format!("name a function such as `fn both($a: {ty}, $b: {ty}) -> {ty}`");
                self.error(name.span, message, help);
            }
        }
    }

    fn fact_arms(&mut self, name: &ast::Name, arms: &[ast::Arm]) {
        let Some(definition) = self.resolve(Namespace::Callable, name, "fact") else {
            return;
        };
        let Definition::Fact(id) = definition else {
            return self.error(
                name.span,
                format!("`{}` is not a fact", name.text),
                "declare one with `fact name: type`",
            );
        };
        for arm in arms {
            self.scope = Scope::default();
            let guarded = self.arm_pattern(&arm.guarded);
            self.require_op_at_root(&guarded.pattern, guarded.span);
            let result = self.typed(&arm.result, &self.program[id].ty.clone());
            self.program[id].arms.push(FactArm {
                roots: guarded.pattern.roots(),
                arm: Arm { guarded, result }.into(),
                reads: ReadSet::default(),
                frame: self.scope.frame,
            });
        }
    }
}
