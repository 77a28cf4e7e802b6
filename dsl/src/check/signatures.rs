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

    /// Whether the type is this word, and no file has given the word a meaning of its own.
    fn is_word(&self, ty: &ast::Type, word: &str) -> bool {
        matches!(ty, ast::Type::Named(name) if *name.text == *word)
            && self.names.find(self.file, Namespace::Type, word).is_none()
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

    /// Its default is a placeholder until the bodies are checked.
    fn attribute(&mut self, parameter: &Parameter) -> Attribute {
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
            Some(Definition::Enum(id)) if self.program[id].are_flags => Ty::Enum(id).list(),
            Some(Definition::Enum(id)) => Ty::Enum(id),
            Some(Definition::Record(id)) => Ty::Record(id),
            _ => Ty::Any,
        }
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
