//! The first passes over the items: their names, then their types.

use super::{Checker, Declared, Scope};
use crate::ast::{self, ItemKind, Name, Parameter};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{FileId, Ty, nearest};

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
            ItemKind::Enum { cases } => {
                let spelled = cases.iter().map(|case| (*case.text).into()).collect();
                let definition = D::Enum(EnumId(push(
                    &mut program.enums,
                    Enum {
                        name,
                        cases: spelled,
                    },
                )));
                for case in cases {
                    self.names.declare(file, N::Case, &case.text, definition);
                }
                (N::Type, definition)
            }
            ItemKind::Record { .. } => {
                let record = Record {
                    name,
                    fields: Vec::new(),
                };
                (
                    N::Type,
                    D::Record(RecordId(push(&mut program.records, record))),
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
        if space == N::Op && !name.contains('.') {
            self.error(
                span,
                "an op's name starts with its dialect",
                format!("write `mine.{name}`"),
            );
        }
        definition
    }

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
                (ItemKind::Record { fields }, Definition::Record(id)) => {
                    self.reject_repeats(fields);
                    self.program[id].fields =
                        fields.iter().map(|field| self.attribute(field)).collect();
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
    }

    fn op_signature(&mut self, op: &ast::Op, id: OpId) {
        self.reject_repeats(&op.parameters);
        for parameter in &op.parameters {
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
            self.program[id].operands.push(Operand {
                name,
                kind,
                variadic: parameter.variadic,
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
        self.program[id].result_kind = op.result_kind.as_ref().and_then(|name| self.kind(name));
        self.program[id].traits = self.traits(&op.traits);
    }

    fn kind(&mut self, name: &Name) -> Option<KindId> {
        if let Definition::Kind(id) = self.resolve(Namespace::Type, name, "kind")? {
            return Some(id);
        }
        let message = format!("`{}` is not a kind", name.text);
        self.error(name.span, message, "name a kind, such as `tensor`");
        None
    }

    /// `Some` if a parameter of this type is an operand.
    fn operand_kind(&self, ty: &ast::Type) -> Option<Option<KindId>> {
        let ast::Type::Named(name) = ty else {
            return None;
        };
        match self.names.find(self.file, Namespace::Type, &name.text) {
            Some(Definition::Kind(kind)) => Some(Some(kind)),
            None if &*name.text == "value" => Some(None),
            _ => None,
        }
    }

    /// Its default is a placeholder until the bodies are checked.
    fn attribute(&mut self, parameter: &Parameter) -> Attribute {
        let (ty, storage) = match &parameter.ty {
            ast::Type::Named(name) if &*name.text == "region" => (Ty::Body, Storage::Region),
            written => match self.ty(written) {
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
        if ty != Ty::Body && (parameter.variadic || !is_storable(&ty)) {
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
        }
    }

    fn storage(&mut self, spelling: &Name, ty: &Ty) -> Storage {
        let mut leaf = ty.required();
        let is_list = matches!(leaf, Ty::List(_));
        while let Ty::List(element) = leaf {
            leaf = element;
        }
        let choices: &[(&str, Storage)] = match (leaf, is_list) {
            (Ty::Int, false) => &[("i32", Storage::Width(32)), ("i64", Storage::Usual)],
            (Ty::Float, false) => &[("f32", Storage::Width(32)), ("f64", Storage::Usual)],
            (Ty::Int, true) => &[
                ("dense", Storage::Dense),
                ("array", Storage::Array),
                ("i32", Storage::Width(32)),
            ],
            (Ty::Bool, true) => &[("array", Storage::Array)],
            (Ty::Bool, false) => &[("unit", Storage::Unit)],
            (Ty::Enum(_), _) => &[("string", Storage::Text)],
            (Ty::String, _) => &[("symbol", Storage::Symbol)],
            _ => &[],
        };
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

    fn reject_repeats(&mut self, parameters: &[Parameter]) {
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

    fn ty(&mut self, ty: &ast::Type) -> Ty {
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
            Some(Definition::Enum(id)) => Ty::Enum(id),
            Some(Definition::Record(id)) => Ty::Record(id),
            _ => Ty::Any,
        }
    }

    fn traits(&mut self, names: &[Name]) -> Vec<TraitId> {
        let resolved = names.iter().filter_map(|name| {
            match self.resolve(Namespace::Trait, name, "class")? {
                Definition::Trait(id) => Some(id),
                _ => None,
            }
        });
        resolved.collect()
    }

    fn add_ancestor_traits(&mut self) {
        let Program { ops, traits, .. } = &mut self.program;
        for op in ops {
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

fn is_storable(ty: &Ty) -> bool {
    match ty {
        Ty::List(inner) | Ty::Optional(inner) => is_storable(inner),
        Ty::Value | Ty::Body | Ty::Op => false,
        _ => true,
    }
}
