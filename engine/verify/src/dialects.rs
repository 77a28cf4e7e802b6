//! Holds a program to the dialects that a target's consumer has.

use satura_dsl::Program;
use satura_dsl::program::TargetId;
use satura_ir::{Attribute, Dictionary, Module, Op, Type, TypeKind, symbol};
use satura_ops::{Library, Signature};

use crate::OpError;

/// Each target that lists its dialects: its name, and the list with those of the targets that it includes.
pub struct Dialects<'a>(Vec<(&'a str, Vec<&'a str>)>);

impl<'a> Dialects<'a> {
    /// An included target's list does not hold on its own, since the including one may add dialects.
    pub fn of(program: &'a Program, named: &[TargetId]) -> Self {
        let listing = named.iter().filter(|&&id| !program[id].dialects.is_empty());
        let lists = listing.map(|&id| {
            let included = program.with_includes(&[id]).into_iter();
            let names = included.flat_map(|id| &program[id].dialects);
            (
                program[id].name.as_str(),
                names.map(String::as_str).collect(),
            )
        });
        Dialects(lists.collect())
    }

    /// Why the op's name or one of its types is illegal, if it is.
    pub fn why_illegal(&self, op: &Signature) -> Option<String> {
        if let Some(lack) = self.lack(op.name.dialect()) {
            return Some(format!("is illegal, since {lack}"));
        }
        op.types.iter().find_map(|&ty| {
            let lack = self.lack_in_type(ty)?;
            Some(format!("is illegal for its type '{ty}', since {lack}"))
        })
    }

    /// Drops each discardable attribute that holds a part of a missing dialect.
    pub fn drop_foreign_attributes(&self, library: &Library, module: &mut Module) {
        if self.0.is_empty() {
            return;
        }
        module.root.walk_mut(&mut |op| {
            if op.entries().all(|(_, value)| self.lack_in(value).is_none()) {
                return;
            }
            for name in [symbol!("arg_attrs"), symbol!("res_attrs")] {
                if let Some(Attribute::Array(items)) = op.properties.get(name) {
                    let kept = items.iter().map(|item| match item {
                        Attribute::Dictionary(own) => {
                            Attribute::Dictionary(self.kept(own, |_| false))
                        }
                        other => other.clone(),
                    });
                    op.properties = op.properties.with(name, Attribute::Array(kept.collect()));
                }
            }
            let definition = library.op(op.name);
            let is_declared = |name| definition.is_some_and(|id| library.declares(id, name));
            op.attributes = self.kept(&op.attributes, is_declared);
        });
    }

    /// The error for an attribute that holds a part of a missing dialect, if the op has one.
    pub fn attribute_error(&self, op: &Op) -> Option<OpError> {
        op.entries()
            .filter(|_| !self.0.is_empty())
            .find_map(|(name, value)| {
                let lack = self.lack_in(value)?;
                Some(OpError::new(
                    op,
                    format!("is illegal for its attribute `{name}`, since {lack}"),
                ))
            })
    }

    fn kept(
        &self,
        attributes: &Dictionary,
        is_needed: impl Fn(satura_ir::Symbol) -> bool,
    ) -> Dictionary {
        let entries = attributes.entries().iter();
        let kept =
            entries.filter(|(name, value)| is_needed(*name) || self.lack_in(value).is_none());
        kept.cloned().collect()
    }

    fn lack(&self, dialect: &str) -> Option<String> {
        let (target, _) = self.0.iter().find(|(_, known)| !known.contains(&dialect))?;
        Some(format!("the target `{target}` has no dialect `{dialect}`"))
    }

    /// Looks for `!dialect.name` and `#dialect.name` in the spelling of an opaque type or attribute.
    fn lack_in_spelling(&self, spelling: &str) -> Option<String> {
        let unquoted = spelling.split('"').step_by(2);
        let mut names = unquoted.flat_map(|part| part.split(['!', '#']).skip(1));
        names.find_map(|name| self.lack(name.split(['.', '<']).next()?))
    }

    fn lack_in_type(&self, ty: Type) -> Option<String> {
        let among = |types: &[Type]| types.iter().find_map(|&part| self.lack_in_type(part));
        match ty.kind() {
            TypeKind::Tensor {
                element, encoding, ..
            } => among(&[*element]).or_else(|| self.lack_in(encoding.as_ref()?)),
            TypeKind::Vector { element, .. } => among(&[*element]),
            TypeKind::Memref {
                element,
                attributes,
                ..
            } => among(&[*element]).or_else(|| attributes.iter().find_map(|own| self.lack_in(own))),
            TypeKind::Tuple(parts) => among(parts),
            TypeKind::Function { inputs, results } => among(inputs).or_else(|| among(results)),
            TypeKind::Quantized(_) => self.lack("quant"),
            TypeKind::Opaque(spelling) => self.lack_in_spelling(spelling),
            _ => None,
        }
    }

    fn lack_in(&self, attribute: &Attribute) -> Option<String> {
        match attribute {
            Attribute::Type(ty) => self.lack_in_type(*ty),
            Attribute::Array(items) => items.iter().find_map(|item| self.lack_in(item)),
            Attribute::Dictionary(own) => own
                .entries()
                .iter()
                .find_map(|entry| self.lack_in(&entry.1)),
            Attribute::Enum { syntax, .. } => self.lack(syntax.name.dialect()),
            Attribute::Record { syntax, .. } => self.lack(syntax.name.dialect()),
            Attribute::Elements(elements) => self.lack_in_type(elements.ty()),
            Attribute::Opaque(spelling, ty) => {
                (self.lack_in_spelling(spelling)).or_else(|| self.lack_in_type((*ty)?))
            }
            _ => None,
        }
    }
}
