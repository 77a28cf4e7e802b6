//! The first pass over the items: each gets its name, and an empty definition.

use super::{Checker, Declared};
use crate::FileId;
use crate::ast::{self, ItemKind};
use crate::names::{Definition, Namespace};
use crate::program::*;

impl<'a> Checker<'a> {
    pub(super) fn declare_items(&mut self, first_file: usize) -> Vec<Declared<'a>> {
        let mut declared = Vec::new();
        for file in (first_file as u32..self.files.len() as u32).map(FileId) {
            for (position, item) in self.items_of(file).iter().enumerate() {
                let definition = self.declare_item(file, position, item);
                declared.push(Declared {
                    file,
                    item,
                    definition,
                });
            }
        }
        declared
    }

    fn declare_item(&mut self, file: FileId, position: usize, item: &'a ast::Item) -> Definition {
        fn push<T>(list: &mut Vec<T>, definition: T) -> u32 {
            list.push(definition);
            list.len() as u32 - 1
        }
        use {Definition as D, Namespace as N};
        let (name, span, program) = (
            item.name.text.to_string(),
            item.name.span,
            &mut self.program,
        );
        let (space, definition) = match &item.kind {
            ItemKind::Op(_) => {
                let op = Op {
                    name,
                    span,
                    doc: item.doc.clone(),
                    ..Op::default()
                };
                (N::Op, D::Op(OpId(push(&mut program.ops, op))))
            }
            ItemKind::Trait { .. } => {
                let op_trait = Trait {
                    name,
                    span,
                    ..Trait::default()
                };
                (
                    N::Trait,
                    D::Trait(TraitId(push(&mut program.traits, op_trait))),
                )
            }
            ItemKind::Kind { .. } => (
                N::Type,
                D::Kind(KindId(push(&mut program.kinds, Kind::default()))),
            ),
            ItemKind::Enum {
                cases,
                are_flags,
                spelled,
            } => {
                let own = Enum {
                    name,
                    span,
                    cases: cases.iter().map(|case| (*case.0.text).into()).collect(),
                    numbers: self.number_cases(cases, *are_flags),
                    are_flags: *are_flags,
                    spelled: spelled.as_ref().map(|spelled| spelled.text.to_string()),
                };
                let definition = D::Enum(EnumId(push(&mut self.program.enums, own)));
                for (case, _) in cases {
                    self.names.declare(file, N::Case, &case.text, definition);
                }
                (N::Type, definition)
            }
            &ItemKind::Record { is_type, .. } => {
                let id = RecordId(push(
                    &mut program.records,
                    Record {
                        name,
                        span,
                        is_type,
                        ..Record::default()
                    },
                ));
                let kind = Kind {
                    record: Some(id),
                    ..Kind::default()
                };
                (
                    N::Type,
                    if is_type {
                        D::Kind(KindId(push(&mut program.kinds, kind)))
                    } else {
                        D::Record(id)
                    },
                )
            }
            ItemKind::Assumption { within, .. } => {
                if self
                    .program
                    .named_assumptions()
                    .any(|known| known.0 == name)
                {
                    self.error(
                        span,
                        format!("there is an assumption `{name}` already"),
                        "`--assume` knows it by its name, so choose another",
                    );
                }
                let own = OwnAssumption {
                    name,
                    tolerances: self.tolerances(within),
                    means: None,
                };
                (
                    N::Assumption,
                    D::Assumption(push(&mut self.program.assumptions, own)),
                )
            }
            &ItemKind::Function { is_trace, .. } => {
                let function = Function {
                    is_trace,
                    name,
                    span,
                    ..Function::default()
                };
                (
                    N::Callable,
                    D::Function(FunctionId(push(&mut program.functions, function))),
                )
            }
            ItemKind::Constraint { .. } => {
                let id = ConstraintId(push(&mut program.constraints, Constraint::default()));
                (N::Callable, D::Constraint(id))
            }
            ItemKind::Fact { ty: Some(_), .. } => {
                let fact = Fact {
                    name,
                    span,
                    ..Fact::default()
                };
                (N::Callable, D::Fact(FactId(push(&mut program.facts, fact))))
            }
            ItemKind::Pattern { .. } => (N::Callable, D::Pattern(file, position)),
            ItemKind::Rule { .. } | ItemKind::Check(_) | ItemKind::Binding { .. } => {
                (N::Rule, D::Rule)
            }
            ItemKind::Target { .. } => {
                let target = Target {
                    name,
                    span,
                    doc: item.doc.clone(),
                    ..Target::default()
                };
                (
                    N::Target,
                    D::Target(TargetId(push(&mut program.targets, target))),
                )
            }
            ItemKind::Broken => {
                for space in [N::Op, N::Trait, N::Type, N::Callable, N::Target] {
                    self.names.declare(file, space, &item.name.text, D::Broken);
                }
                return D::Broken;
            }
            ItemKind::Language(_)
            | ItemKind::Dialect { .. }
            | ItemKind::Extension { .. }
            | ItemKind::Import { .. }
            | ItemKind::Fact { ty: None, .. } => {
                return D::Broken;
            }
        };
        let name = &item.name.text;
        if !self.names.declare(file, space, name, definition) {
            self.error(
                span,
                format!("`{name}` is defined twice in this file"),
                "rename one of the two",
            );
        }
        let noun = match item.kind {
            ItemKind::Op(_) => "an op",
            ItemKind::Record { is_type: true, .. } => "a type",
            _ => return definition,
        };
        if !name.contains('.') {
            self.error(
                span,
                format!("{noun}'s name starts with its dialect"),
                format!("write `mine.{name}`"),
            );
        }
        definition
    }
}
