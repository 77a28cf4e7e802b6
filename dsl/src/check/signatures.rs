//! The second pass over the items: their parameters, results and classes.

use super::parameters::arity;
use super::{Checker, Declared, Scope};
use crate::Ty;
use crate::ast::{self, ItemKind, Name};
use crate::names::{Definition, Namespace};
use crate::program::*;

impl<'a> Checker<'a> {
    pub(super) fn check_signatures(&mut self, items: &[Declared<'a>]) {
        for &Declared {
            file,
            item,
            definition,
        } in items
        {
            (self.file, self.scope) = (file, Scope::default());
            match (&item.kind, definition) {
                (ItemKind::Op(op), Definition::Op(id)) => self.op_signature(op, id),
                (ItemKind::Trait { parents, .. }, Definition::Trait(id)) => {
                    self.program[id].parents = self.traits(parents);
                }
                (
                    ItemKind::Dialect {
                        traits,
                        roles,
                        ignored,
                    },
                    _,
                ) => self.dialect(&item.name, traits, roles, ignored),
                (ItemKind::Extension { traits, .. }, _) => {
                    if let Some(Definition::Op(id)) = self.resolve(Namespace::Op, &item.name, "op")
                    {
                        let traits = self.traits(traits);
                        self.program[id].traits.extend(traits);
                        self.program[id].is_extended = true;
                    }
                }
                (ItemKind::Record { fields, .. }, _) => {
                    let Some(id) = self.record_of(definition) else {
                        continue;
                    };
                    self.reject_repeats(fields);
                    self.program[id].fields = fields
                        .iter()
                        .map(|field| self.record_field(field))
                        .collect();
                }
                (
                    ItemKind::Function {
                        generics,
                        parameters,
                        result,
                        ..
                    },
                    Definition::Function(id),
                ) => {
                    self.scope.generics = generics;
                    self.program[id].generics = generics.len();
                    self.program[id].parameters = self.parameter_types(parameters);
                    self.program[id].result = self.ty(result);
                    self.check_trace_signature(id);
                }
                (ItemKind::Constraint { parameters, .. }, Definition::Constraint(id)) => {
                    self.program[id].parameters = self.parameter_types(parameters);
                }
                (ItemKind::Fact { ty: Some(ty), .. }, Definition::Fact(id)) => {
                    self.program[id].ty = self.ty(ty)
                }
                _ => {}
            }
        }
        self.add_ancestor_traits();
        for declared in items {
            if let Definition::Op(id) = declared.definition {
                self.add_segments(id);
            }
        }
    }

    /// The record of a `record` or a `type` item.
    pub(super) fn record_of(&self, definition: Definition) -> Option<RecordId> {
        match definition {
            Definition::Record(id) => Some(id),
            Definition::Kind(kind) => self.program[kind].record,
            _ => None,
        }
    }

    /// Whether the op is in the built-in class of this name.
    pub(super) fn is_in(&self, op: OpId, class: &str) -> bool {
        let mut traits = self.program[op].traits.iter().map(|&id| &self.program[id]);
        traits.any(|own| own.name == class && self.program.is_built_in(own.span))
    }

    /// Rules neither match nor give this attribute. It follows from their operands.
    fn add_segments(&mut self, id: OpId) {
        if self.is_in(id, "AttrSizedOperandSegments") {
            let op = &mut self.program[id];
            op.segments = Some(op.attributes.len());
            let (name, default) = ("operandSegmentSizes".into(), Some(Expr::List(Vec::new())));
            op.attributes.push(Attribute {
                name,
                ty: Ty::Int.list(),
                storage: Storage::Width(32),
                default,
                terminator: None,
            });
        }
        if self.program[id].attributes.len() > 64 {
            self.program[id].attributes.truncate(64);
            self.error(
                self.program[id].span,
                "an op may have at most 64 attributes",
                "declare fewer",
            );
        }
    }

    fn op_signature(&mut self, op: &ast::Op, id: OpId) {
        self.reject_repeats(&op.parameters);
        for parameter in &op.parameters {
            if self.is_word(&parameter.ty, "successor") {
                self.program[id]
                    .successors
                    .push((parameter.name.text.to_string(), parameter.variadic));
                continue;
            }
            let Some(kind) = self.operand_kind(&parameter.ty) else {
                let attribute = self.attribute(parameter);
                self.program[id].attributes.push(attribute);
                continue;
            };
            if parameter.default.is_some()
                || parameter.spelling.is_some()
                || !self.program[id].attributes.is_empty()
            {
                let help = "list operands first, as `$x: tensor` or `$xs: tensor...`";
                self.error(
                    parameter.name.span,
                    "an operand is written like an attribute",
                    help,
                );
            }
            let name = parameter.name.text.to_string();
            let (variadic, is_optional) = (
                arity(parameter) != Arity::One,
                arity(parameter) == Arity::Optional,
            );
            self.program[id].operands.push(Operand {
                name,
                kind,
                variadic,
                is_optional,
            });
        }
        if let ast::Results::Unnamed(_, Some(kind)) = &op.results {
            self.program[id].result_kind = self.kind(kind);
        }
        let traits = self.traits(&op.traits);
        self.program[id].traits.splice(..0, traits);
    }

    pub(super) fn traits(&mut self, names: &[Name]) -> Vec<TraitId> {
        let resolved = names.iter().filter_map(|name| {
            match self.resolve(Namespace::Trait, name, "class")? {
                Definition::Trait(id) => Some(id),
                _ => None,
            }
        });
        resolved.collect()
    }

    /// A built-in dialect's classes are not those of a user's definitions, which may be of another version.
    fn add_ancestor_traits(&mut self) {
        let Program {
            ops,
            traits,
            dialects,
            sources,
            ..
        } = &mut self.program;
        let is_built_in = |span: crate::Span| sources[span.file.index()].built_in;
        for op in ops {
            let own = dialects.iter().filter(|dialect| {
                op.name.split('.').next() == Some(&dialect.name)
                    && is_built_in(dialect.span) == is_built_in(op.span)
            });
            let shared = Vec::from_iter(
                own.flat_map(|dialect| &dialect.traits)
                    .filter(|id| !op.traits.contains(id)),
            );
            op.traits.extend(shared);
            let mut next = 0;
            while let Some(op_trait) = op.traits.get(next) {
                for parent in &traits[op_trait.index()].parents {
                    if !op.traits.contains(parent) {
                        op.traits.push(*parent);
                    }
                }
                next += 1;
            }
        }
    }
}
