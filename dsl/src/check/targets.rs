//! Checks targets: what is illegal for them, and which rules lower to them.

use super::{Checker, Scope};
use crate::ast::{Name, TargetMember};
use crate::names::{Definition, Namespace};
use crate::program::{Attribute, Illegal, OpId, Role, RuleId, TargetId, TypeConversion};
use crate::{Span, Ty};

impl Checker<'_> {
    pub(super) fn target(&mut self, members: &[TargetMember], id: TargetId) {
        for member in members {
            if let TargetMember::Dialects(names) = member {
                self.program[id]
                    .dialects
                    .extend(names.iter().map(|name| name.text.to_string()));
            }
        }
        for member in members {
            match member {
                TargetMember::Include(name) | TargetMember::Through(name) => {
                    if let Some(Definition::Target(other)) =
                        self.resolve(Namespace::Target, name, "target")
                    {
                        let is_waypoint = matches!(member, TargetMember::Through(_));
                        self.program[id].includes.push(other);
                        self.program[id]
                            .waypoints
                            .extend(is_waypoint.then_some(other));
                    }
                }
                TargetMember::Copy(name) => {
                    self.program[id].copy = self.op_on_one_value(name, "copy")
                }
                TargetMember::Isolate(names) => {
                    let ops = self.named_ops(names);
                    self.program[id].isolated.extend(ops);
                }
                TargetMember::Lower(_) | TargetMember::Dialects(_) => {}
                TargetMember::Composites(names) => {
                    let known = self.program[id].composites.get_or_insert_default();
                    known.extend(names.iter().map(|name| name.text.to_string()));
                }
                TargetMember::Within(stated) => {
                    let tolerances = self.tolerances(stated);
                    self.program[id].tolerances.extend(tolerances);
                }
                TargetMember::Convert {
                    variable,
                    clauses,
                    result,
                    cast,
                } => {
                    self.scope = Scope::default();
                    self.declare(&variable.text, Ty::Type);
                    let (clauses, result) = (self.clauses(clauses), self.typed(result, &Ty::Type));
                    let frame = self.scope.frame;
                    let cast = cast
                        .clone()
                        .or_else(|| self.cast_of_dialects(id, variable.span));
                    let conversion = cast
                        .and_then(|name| self.op_on_one_value(&name, "cast"))
                        .map(|cast| TypeConversion {
                            clauses,
                            result,
                            cast,
                            frame,
                        });
                    self.program[id].conversions.extend(conversion);
                }
                TargetMember::Retype(names) => {
                    let ops = self.named_ops(names);
                    self.program[id].retyped.extend(ops);
                }
                TargetMember::Illegal {
                    variable,
                    op_trait,
                    clauses,
                    message,
                } => {
                    self.scope = Scope::default();
                    let head = op_trait
                        .as_ref()
                        .and_then(|op_trait| self.variable_head(variable, Some(op_trait)));
                    self.declare(&variable.text, Ty::Op);
                    let (clauses, message) =
                        (self.clauses(clauses), self.typed(message, &Ty::String));
                    let illegal = Illegal {
                        head,
                        clauses,
                        message,
                        frame: self.scope.frame,
                    };
                    self.program[id].illegal.push(illegal);
                }
            }
        }
    }

    /// That of the first of the target's dialects to name one.
    fn cast_of_dialects(&mut self, id: TargetId, span: Span) -> Option<Name> {
        let mut dialects = self.program[id].dialects.iter();
        let cast = dialects.find_map(|dialect| self.program.role(dialect, Role::Cast));
        let cast = cast.map(|text| Name {
            text: text.into(),
            span,
        });
        if cast.is_none() {
            self.error(
                span,
                "none of the target's `dialects` names a cast",
                "end the conversion with `with` and an op",
            );
        }
        cast
    }

    fn named_ops(&mut self, names: &[Name]) -> Vec<OpId> {
        let found =
            names
                .iter()
                .filter_map(|name| match self.resolve(Namespace::Op, name, "op")? {
                    Definition::Op(op) => Some(op),
                    _ => None,
                });
        found.collect()
    }

    /// An op that the engine can build from one value alone, to serve in this `role`.
    fn op_on_one_value(&mut self, name: &Name, role: &str) -> Option<OpId> {
        let Definition::Op(op) = self.resolve(Namespace::Op, name, "op")? else {
            return None;
        };
        let definition = &self.program[op];
        if definition.operands.len() != 1
            || !definition.attributes.iter().all(Attribute::is_optional)
        {
            let message = format!("`{}` cannot be a {role}", name.text);
            self.error(
                name.span,
                message,
                "name an op with one operand that needs no attributes",
            );
        }
        Some(op)
    }

    /// Once all rules are known, hands each to the program and the targets that run it.
    pub(super) fn assign_rules(&mut self) {
        let program = &mut self.program;
        program.active.clear();
        program
            .targets
            .iter_mut()
            .for_each(|target| target.rules.clear());
        for (id, rule) in (0..).map(RuleId).zip(&mut program.rules) {
            let file = &self.files[rule.span.file.index()];
            if file.active {
                program.active.push(id);
            }
            for target in &mut program.targets {
                let lowerings = &self.files[target.span.file.index()].lowerings;
                if lowerings
                    .iter()
                    .any(|(owner, files)| *owner == target.span && files.contains(&rule.span.file))
                {
                    target.rules.push(id);
                    // A target's tolerances are for its own rules, and grant nothing to those that run without it.
                    if !file.active
                        && file.built_in == self.files[target.span.file.index()].built_in
                    {
                        let further = Vec::from_iter(
                            target
                                .tolerances
                                .iter()
                                .filter(|one| !rule.tolerances.contains(one)),
                        );
                        rule.tolerances.extend(further);
                    }
                }
            }
        }
    }
}
