//! Resolves what a parameter declares: an operand's kind, an attribute's type and storage, or a plain type.

use super::Checker;
use crate::ast::{self, Name, Parameter};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Ty, nearest};

impl Checker<'_> {
    /// Whether the type is this word, and no file has given the word a meaning of its own.
    pub(super) fn is_word(&self, ty: &ast::Type, word: &str) -> bool {
        matches!(ty, ast::Type::Named(name) if *name.text == *word)
            && self.names.find(self.file, Namespace::Type, word).is_none()
    }

    pub(super) fn kind(&mut self, name: &Name) -> Option<KindId> {
        if let Definition::Kind(id) = self.resolve(Namespace::Type, name, "kind")? {
            return Some(id);
        }
        let message = format!("`{}` is not a kind", name.text);
        self.error(name.span, message, "name a kind, such as `tensor`");
        None
    }

    /// `Some` if a parameter of this type is an operand.
    pub(super) fn operand_kind(&self, ty: &ast::Type) -> Option<Option<KindId>> {
        let ast::Type::Named(name) = required(ty) else {
            return None;
        };
        match self.names.find(self.file, Namespace::Type, &name.text) {
            Some(Definition::Kind(kind)) => Some(Some(kind)),
            None if &*name.text == "value" => Some(None),
            _ => None,
        }
    }

    /// A record's field may hold values. The record then serves rules, and can be no attribute.
    pub(super) fn record_field(&mut self, parameter: &Parameter) -> Attribute {
        let is_value = self.is_word(&parameter.ty, "value")
            || matches!(&parameter.ty, ast::Type::List(element) if self.is_word(element, "value"));
        if !is_value || parameter.variadic || parameter.default.is_some() {
            return self.attribute(parameter);
        }
        Attribute {
            name: parameter.name.text.to_string(),
            ty: self.ty(&parameter.ty),
            storage: Storage::Usual,
            default: None,
            terminator: None,
        }
    }

    /// Once all records are known: neither an op's attribute nor a type's parameter can hold a value.
    pub(super) fn reject_stored_values(&mut self, item: &ast::Item, definition: Definition) {
        let stored = match (&item.kind, definition, self.record_of(definition)) {
            (ast::ItemKind::Op(_), Definition::Op(id), _) => &self.program[id].attributes,
            (ast::ItemKind::Record { is_type: true, .. }, _, Some(id)) => &self.program[id].fields,
            _ => return,
        };
        let is_nested =
            |own: &&Attribute| is_storable(&own.ty) || !matches!(definition, Definition::Op(_));
        if let Some(own) = stored
            .iter()
            .filter(is_nested)
            .find(|own| self.program.may_hold_values(&own.ty))
        {
            let message = format!("`{}` cannot be stored, since it holds a value", own.name);
            self.error(item.name.span, message, "pass values as operands");
        }
    }

    /// Its default is a placeholder until the bodies are checked.
    pub(super) fn attribute(&mut self, parameter: &Parameter) -> Attribute {
        let optional = || Ty::Optional(Box::new(Ty::Body));
        let (ty, storage) = match (&parameter.ty, required(&parameter.ty)) {
            (ast::Type::Named(_), ast::Type::Named(name)) if &*name.text == "region" => {
                (Ty::Body, Storage::Region)
            }
            (_, ast::Type::Named(name)) if &*name.text == "region" => (optional(), Storage::Region),
            (written, _) if self.is_word(written, "blocks") => (optional(), Storage::Blocks),
            (written, _) => match self.ty(written) {
                Ty::Body => (Ty::Body, Storage::Body),
                ty => {
                    let storage = parameter
                        .spelling
                        .as_ref()
                        .map(|spelling| self.storage(spelling, &ty));
                    (ty, storage.unwrap_or(Storage::Usual))
                }
            },
        };
        let is_region = matches!(storage, Storage::Body | Storage::Region | Storage::Blocks);
        let terminator = parameter
            .spelling
            .as_ref()
            .filter(|_| is_region)
            .and_then(|name| self.op_name(name));
        if !is_region && (parameter.variadic || !is_storable(&ty)) {
            let message = format!(
                "an attribute cannot be `{}`{}",
                self.spelling(&ty),
                if parameter.variadic { "..." } else { "" }
            );
            self.error(
                parameter.name.span,
                message,
                "a list is `[int]`; several operands are `tensor...`",
            );
        }
        let default = match (&parameter.default, &ty, storage) {
            (Some(_), ..) => Some(Expr::Unknown),
            (_, Ty::Optional(_), _) => Some(Expr::None),
            (_, _, Storage::Unit) => Some(Expr::Bool(false)),
            _ => None,
        };
        let ty = if parameter.variadic { ty.list() } else { ty };
        Attribute {
            name: parameter.name.text.to_string(),
            ty,
            storage,
            default,
            terminator,
        }
    }

    fn storage(&mut self, spelling: &ast::Name, ty: &Ty) -> Storage {
        let mut leaf = ty.required();
        let is_list = matches!(leaf, Ty::List(_));
        while let Ty::List(element) = leaf {
            leaf = element;
        }
        use Storage::*;
        let are_flags = matches!(leaf, &Ty::Enum(id) if self.program[id].are_flags);
        let mut choices = match (leaf, is_list && !are_flags) {
            (Ty::Int, false) => vec![
                ("i8", Width(8)),
                ("i16", Width(16)),
                ("i32", Width(32)),
                ("i64", Usual),
                ("si32", Signed(32)),
                ("si64", Signed(64)),
                ("ui32", Unsigned(32)),
                ("ui64", Unsigned(64)),
                ("index", Index),
            ],
            (Ty::Float, false) => vec![("f32", Width(32)), ("f64", Usual)],
            (Ty::Int, true) => vec![
                ("dense", Dense),
                ("array", Array),
                ("i8", Width(8)),
                ("i16", Width(16)),
                ("i32", Width(32)),
            ],
            (Ty::Bool, true) => vec![("array", Array), ("dense", Dense)],
            (Ty::Bool, false) => vec![("unit", Unit)],
            (Ty::Enum(_), _) => vec![("string", Text), ("i32", Width(32)), ("i64", Width(64))],
            (Ty::String, _) => vec![("symbol", Symbol), ("name", Name)],
            (Ty::Elements, _) => vec![("typed", Typed)],
            _ => Vec::new(),
        };
        choices.extend((is_list && !are_flags).then_some(("items", Items)));
        choices.push(("discardable", Discardable));
        let noun = format!("a way to store `{}`", self.spelling(ty));
        let chosen = self.choose(spelling, choices.iter().map(|choice| choice.0), &noun);
        chosen.map_or(Storage::Usual, |index| choices[index].1)
    }

    pub(super) fn parameter_types(&mut self, parameters: &[Parameter]) -> Vec<Ty> {
        self.reject_repeats(parameters);
        for Parameter {
            name,
            variadic,
            spelling,
            default,
            ..
        } in parameters
        {
            if *variadic || spelling.is_some() || default.is_some() {
                let message = "only an op's parameters take `...`, `as` or a default";
                self.error(
                    name.span,
                    message,
                    "write `$name: type`; a list of values is `[value]`",
                );
            }
        }
        parameters
            .iter()
            .map(|parameter| self.ty(&parameter.ty))
            .collect()
    }

    pub(super) fn reject_repeats(&mut self, parameters: &[Parameter]) {
        for (index, Parameter { name, .. }) in parameters.iter().enumerate() {
            if parameters[..index]
                .iter()
                .any(|earlier| earlier.name.text == name.text)
            {
                self.error(
                    name.span,
                    format!("`{}` is declared twice", name.text),
                    "rename one of the two",
                );
            }
        }
    }

    pub(super) fn ty(&mut self, ty: &ast::Type) -> Ty {
        match ty {
            ast::Type::List(element) => self.ty(element).list(),
            ast::Type::Optional(inner) => Ty::Optional(Box::new(self.ty(inner).required().clone())),
            ast::Type::Named(name) => self.named_type(name),
        }
    }

    fn named_type(&mut self, name: &Name) -> Ty {
        if let Some(index) = self
            .scope
            .generics
            .iter()
            .position(|generic| generic.text == name.text)
        {
            return Ty::Generic(index);
        }
        let is_defined = self
            .names
            .find(self.file, Namespace::Type, &name.text)
            .is_some();
        if let Some((_, ty)) = Ty::NAMED
            .into_iter()
            .find(|(known, _)| !is_defined && *known == &*name.text)
        {
            return ty;
        }
        if !is_defined && let Some(near) = nearest(&name.text, Ty::NAMED.map(|named| named.0)) {
            self.error(
                name.span,
                format!("unknown type `{}`", name.text),
                format!("did you mean `{near}`?"),
            );
            return Ty::Any;
        }
        match self.resolve(Namespace::Type, name, "type") {
            Some(Definition::Kind(_)) => Ty::Value,
            Some(Definition::Enum(id)) if self.program[id].are_flags => Ty::Enum(id).list(),
            Some(Definition::Enum(id)) => Ty::Enum(id),
            Some(Definition::Record(id)) => Ty::Record(id),
            _ => Ty::Any,
        }
    }
}

pub(super) fn arity(parameter: &Parameter) -> Arity {
    match parameter.ty {
        _ if parameter.variadic => Arity::Many,
        ast::Type::Optional(_) => Arity::Optional,
        _ => Arity::One,
    }
}

/// The type without its `?`.
fn required(ty: &ast::Type) -> &ast::Type {
    match ty {
        ast::Type::Optional(inner) => inner,
        other => other,
    }
}

pub(super) fn is_storable(ty: &Ty) -> bool {
    match ty {
        Ty::List(inner) | Ty::Optional(inner) => is_storable(inner),
        Ty::Value | Ty::Body | Ty::Op | Ty::Rest(..) | Ty::Generic(_) => false,
        _ => true,
    }
}
