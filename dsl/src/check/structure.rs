//! Checks the items that see a program's structure: checks, their reports, and traces.

use super::Checker;
use crate::names::{Definition, Namespace};
use crate::program::{Extent, FunctionId, Remark, Report, StructureCheck, TraitId};
use crate::{Ty, ast};

impl Checker<'_> {
    pub(super) fn structure_check(&mut self, item: &ast::Item, check: &ast::Check) {
        let mut traits = Vec::new();
        let ops = check
            .ops
            .iter()
            .flat_map(|op| self.op_names(op, &mut traits))
            .collect();
        let targets = check.targets.iter().filter_map(|name| {
            match self.resolve(Namespace::Target, name, "target")? {
                Definition::Target(id) => Some(id),
                _ => None,
            }
        });
        let targets = targets.collect();
        self.declare(&check.variable.text, Ty::Op);
        let checks = self.checks(&check.members, |_| false);
        self.program.checks.push(StructureCheck {
            name: item.name.text.to_string(),
            doc: item.doc.clone(),
            span: item.name.span,
            ops: (!check.ops.is_empty()).then_some(ops),
            traits,
            targets,
            checks: checks.into(),
            frame: self.scope.frame,
        });
    }

    /// Adds the new ops to the checks that were compiled before them, and that name one of their classes.
    pub(super) fn assign_checks(&mut self, known: &Extent) {
        let (checks, ops) = (
            &mut self.program.checks[..known.checks],
            &self.program.ops[known.ops..],
        );
        for StructureCheck {
            ops: names, traits, ..
        } in checks
        {
            let members = ops
                .iter()
                .filter(|op| op.traits.iter().any(|op_trait| traits.contains(op_trait)));
            if let Some(names) = names {
                names.extend(members.map(|op| op.name.clone()));
            }
        }
    }

    /// The full names of the ops that a name in a check's head stands for. A class goes into `traits` too.
    fn op_names(
        &mut self,
        ast::Module { name, quoted }: &ast::Module,
        traits: &mut Vec<TraitId>,
    ) -> Vec<String> {
        if *quoted {
            if !name.text.contains('.') {
                let help = "write it in full, as in \"tf.StackV2\"";
                self.error(name.span, "an op's name starts with its dialect", help);
            }
            return vec![name.text.to_string()];
        }
        let mut spaces = [Namespace::Op, Namespace::Trait].into_iter();
        match spaces.find_map(|space| self.names.find(self.file, space, &name.text)) {
            Some(Definition::Op(op)) => vec![self.program[op].name.clone()],
            Some(Definition::Trait(op_trait)) => {
                traits.push(op_trait);
                let members = self.program.ops.iter();
                let members = members.filter(|op| op.traits.contains(&op_trait));
                members.map(|op| op.name.clone()).collect()
            }
            Some(_) => Vec::new(),
            None => {
                let quoted = format!(
                    "an op without a definition goes in quotes: \"{}\"",
                    name.text
                );
                let help = match self.names.near(self.file, Namespace::Op, &name.text) {
                    Some(near) => format!("did you mean `{near}`? {quoted}"),
                    None => quoted,
                };
                self.error(name.span, format!("unknown op `{}`", name.text), help);
                Vec::new()
            }
        }
    }

    pub(super) fn report(&mut self, report: &ast::Report) -> Report {
        let notes = report.notes.iter();
        Report {
            error: self.remark(&report.message, report.place.as_ref()),
            is_verbatim: report.is_verbatim,
            notes: notes
                .map(|(message, place)| self.remark(message, place.as_ref()))
                .collect(),
        }
    }

    fn remark(&mut self, message: &ast::Expr, place: Option<&ast::Expr>) -> Remark {
        Remark {
            message: self.typed(message, &Ty::String),
            place: place.map(|place| self.typed(place, &Ty::Optional(Box::new(Ty::Op)))),
        }
    }

    /// A trace ends because a program has only so many ops and values.
    pub(super) fn check_trace_signature(&mut self, id: FunctionId) {
        let function = &self.program[id];
        let fits = matches!(&function.parameters[..], [only] if matches!(only.required(), Ty::Op | Ty::Value | Ty::Any));
        if function.is_trace && !fits {
            let message = "a trace takes one argument, an op or a value";
            self.error(function.span, message, "write `($x: value)` or `($op: op)`");
        }
    }
}
