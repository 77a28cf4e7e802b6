//! The last passes over the items: what stands inside them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Declared, Scope};
use crate::ast::{self, ExprKind, ItemKind, Member, Parameter, RuleOption};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty};

/// A rule's result wins a tie in cost unless the rule says otherwise.
const DEFAULT_BENEFIT: u32 = 1;

impl<'a> Checker<'a> {
    /// Records and ops come first, since all that builds one needs its defaults and its results.
    pub(super) fn check_bodies(&mut self, items: &[Declared<'a>]) {
        for declared in items {
            if let (ItemKind::Record { fields }, Definition::Record(id)) =
                (&declared.item.kind, declared.definition)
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
        for declared in items {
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
            (ItemKind::Op(op), Definition::Op(id)) => self.op_meaning(op, id),
            (ItemKind::Trait { members, .. }, Definition::Trait(id)) => {
                self.declare_op_variables();
                self.program[id].checks =
                    self.checks(members, |member| matches!(member, Member::Cost(_)));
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
            (
                ItemKind::Function {
                    generics,
                    parameters,
                    body,
                    ..
                },
                Definition::Function(id),
            ) => {
                (self.scope.generics, self.scope.may_build) =
                    (generics, !self.program[id].is_trace);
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
            (ItemKind::Pattern { .. }, _) => {
                self.alternatives(definition, item.name.span);
            }
            (ItemKind::Target { members }, Definition::Target(id)) => self.target(members, id),
            (ItemKind::Dialect { attributes }, _) => {
                let names = attributes.iter().map(|name| name.text.to_string());
                let dialect = item.name.text.to_string();
                self.program.ignored.push((dialect, names.collect()));
            }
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

    fn declare_parameters(&mut self, parameters: &[Parameter], types: Vec<Ty>) {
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

    fn declare_op_variables(&mut self) {
        self.declare("operands", Ty::Value.list());
        self.declare("results", Ty::Type.list());
        self.declare("result", Ty::Type);
    }

    fn op_body(&mut self, op: &ast::Op, id: OpId) {
        self.declare_op_variables();
        let operands = self.program[id].operands.iter();
        let operands = operands.map(|operand| (operand.name.clone(), operand.variadic));
        for (name, variadic) in operands.collect::<Vec<_>>() {
            self.declare(
                &name,
                if variadic {
                    Ty::Value.list()
                } else {
                    Ty::Value
                },
            );
        }
        // A default sees only the parameters before it, but its own slots follow them all.
        let (first, count) = (self.scope.frame, self.program[id].attributes.len());
        let mut end = first + count;
        for index in 0..count {
            let Attribute { name, ty, .. } = &self.program[id].attributes[index];
            let (name, ty) = (name.clone(), ty.clone());
            let written = op
                .parameters
                .iter()
                .find(|parameter| *parameter.name.text == name);
            if let Some(default) = written.and_then(|parameter| parameter.default.as_ref()) {
                self.scope.frame = end;
                self.program[id].attributes[index].default = Some(self.typed(default, &ty));
                end = self.scope.frame;
            }
            self.scope.frame = first + index;
            self.declare(&name, ty);
        }
        self.scope.frame = end;

        *self.program[id].checks = self.checks(&op.members, |member| {
            matches!(member, Member::Cost(_) | Member::Means(_) | Member::Term(_))
        });
        self.program[id].terms = self.terms(&op.members, id);
        self.program[id].cost = self.cost(&op.members).map(Lazy::from);
        let Some(result) = &op.result else { return };
        self.program[id].results = match self.expr(result, &Ty::Any) {
            (types, ty @ Ty::List(_)) => {
                Results::Many(self.convert(types, &ty, &Ty::Type.list(), result.span))
            }
            (single, ty) => Results::One(self.convert(single, &ty, &Ty::Type, result.span)),
        };
    }

    fn op_meaning(&mut self, op: &ast::Op, id: OpId) {
        self.scope.may_build = true;
        for member in &op.members {
            if let Member::Means(meaning) = member {
                let many = !matches!(self.program[id].results, Results::One(_));
                self.program[id].means = Some(self.replacement(meaning, many).into());
            }
        }
        self.program[id].frame = self.scope.frame;
    }

    fn cost(&mut self, members: &[Member]) -> Option<Expr> {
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
            let guarded = self.guarded(&arm.guarded, &Ty::Value);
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

    fn rule(
        &mut self,
        item: &ast::Item,
        options: &[RuleOption],
        arm: &ast::Arm,
        examples: &[String],
    ) {
        let (mut assumptions, mut stage, mut benefit) =
            (Vec::new(), Stage::Simplify, DEFAULT_BENEFIT);
        let mut tolerances = Vec::new();
        for option in options {
            match option {
                RuleOption::Assuming(names) => {
                    assumptions.extend(
                        names.iter().filter_map(|name| {
                            self.option(name, &Assumption::NAMED, "an assumption")
                        }),
                    );
                }
                RuleOption::Within(names) => {
                    let known = |name| self.option(name, &Tolerance::NAMED, "a tolerance");
                    tolerances.extend(names.iter().filter_map(known));
                }
                RuleOption::Stage(name) => {
                    stage = self.option(name, &Stage::NAMED, "a stage").unwrap_or(stage)
                }
                RuleOption::Benefit(amount) => benefit = u32::try_from(*amount).unwrap_or(u32::MAX),
            }
        }
        if stage == Stage::Structure {
            self.scope.is_in_place = true;
            self.declare("root", Ty::Op);
        }
        // The slots that an op's `means` has too, so that a new root finds its types in both.
        self.scope.frame = FIRST_PARAMETER_SLOT;
        let (pattern, many) = self.root_pattern(&arm.guarded.pattern);
        self.require_op_at_root(&pattern, arm.guarded.pattern.span);
        self.scope.may_build = true;
        let clauses = self.clauses(&arm.guarded.clauses);
        let arm = Arm {
            guarded: Guarded {
                pattern,
                clauses,
                first_slot: 0,
                span: arm.guarded.pattern.span,
            },
            result: self.replacement(&arm.result, many),
        };

        self.program.rules.push(Rule {
            name: item.name.text.to_string(),
            doc: item.doc.clone(),
            span: item.name.span,
            assumptions,
            tolerances,
            stage,
            benefit,
            roots: arm.guarded.pattern.roots(),
            read_set: ReadSet::default(),
            arm: arm.into(),
            examples: examples.to_vec().into(),
            reads: std::mem::take(&mut self.scope.reads).into(),
            frame: self.scope.frame,
        });
    }

    fn option<T: Copy>(&mut self, name: &ast::Name, named: &[(&str, T)], noun: &str) -> Option<T> {
        self.choose(name, named.iter().map(|choice| choice.0), noun)
            .map(|index| named[index].1)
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
                        let help = "only a `trace` may recurse; for a list, use a comprehension";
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
