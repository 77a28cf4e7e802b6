//! Tells the parser and the printer how the defined ops, enums, records and types are written.
//!
//! Each is compiled when a program first names it.

mod implied;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use satura_dsl::program::{
    self as source, Attribute, EnumId, Expr, OpId, RESULT_SLOT, RESULTS_SLOT, RecordId, Results,
    Storage, Syntax, Trait, UnaryOp,
};
use satura_dsl::{Error, Program, Span, Ty};
use satura_ir::assembly::{
    Arity, Data, EnumSyntax, Field, Format, FormatError, Group, OpSyntax, RecordSyntax, Signature,
    Spelling, Traits,
};
use satura_ir::{Symbol, Type};

use crate::attributes::{dense_array_type, flags_of, float_kind, integer_type, stored};
use crate::{Library, Value, operators};

pub(crate) struct Syntaxes {
    ops: Vec<OnceLock<OpSyntax>>,
    enums: Vec<OnceLock<Arc<EnumSyntax>>>,
    records: Vec<OnceLock<Arc<RecordSyntax>>>,
    /// By the start of their spelling, such as `#dialect.mnemonic`.
    data: OnceLock<FxHashMap<String, (Named, OnceLock<Data>)>>,
}

#[derive(Clone, Copy)]
enum Named {
    Enum(EnumId),
    Record(RecordId),
}

impl Syntaxes {
    pub fn new(program: &Program) -> Self {
        fn cells<T>(count: usize) -> Vec<OnceLock<T>> {
            std::iter::repeat_with(OnceLock::new).take(count).collect()
        }
        Syntaxes {
            ops: cells(program.ops.len()),
            enums: cells(program.enums.len()),
            records: cells(program.records.len()),
            data: OnceLock::new(),
        }
    }
}

impl Library {
    /// What is wrong with the formats and spellings in users' files, or with `all` of them.
    pub fn syntax_errors(&self, all: bool) -> Vec<Error> {
        let (program, mut errors) = (&self.program, Vec::new());
        let is_wanted = |span| all || !program.is_built_in(span);
        for own in program
            .enums
            .iter()
            .filter(|own| is_wanted(own.span) && enum_syntax(own).is_none())
        {
            let help = "write it as in \"#dialect.name<{}>\" or \"#dialect<name {}>\", where `{}` stands for the case";
            errors.push(Error::new(
                own.span,
                format!("`{}` has a spelling that cannot be read", own.name),
                help,
            ));
        }
        for (id, record) in (0..)
            .map(RecordId)
            .zip(&program.records)
            .filter(|pair| is_wanted(pair.1.span))
        {
            match self.holds_itself(id) {
                true => errors.push(Error::new(
                    record.span,
                    format!("`{}` has a format, and holds itself", record.name),
                    "declare that field as an `attribute`",
                )),
                false => _ = self.compile_record(id, &mut errors),
            }
        }
        if errors.is_empty() {
            for (id, op) in (0..)
                .map(OpId)
                .zip(&program.ops)
                .filter(|pair| is_wanted(pair.1.span) || pair.1.is_extended)
            {
                if !self
                    .syntax_source(op, |syntax| !syntax.formats.is_empty())
                    .0
                    .formats
                    .is_empty()
                {
                    self.compile_op(id, &mut errors);
                }
            }
        }
        errors.dedup();
        errors
    }

    pub(crate) fn op_syntax(&self, name: Symbol) -> Option<&OpSyntax> {
        let id = self.syntax_owner(name)?;
        Some(self.syntaxes.ops[id.index()].get_or_init(|| self.compile_op(id, &mut Vec::new())))
    }

    /// The definition by whose formats an op is read. A user's that has none leaves that to the built-in one.
    fn syntax_owner(&self, name: Symbol) -> Option<OpId> {
        let id = self.op(name)?;
        let has_formats = |id: OpId| {
            !self
                .syntax_source(&self.program[id], |syntax| !syntax.formats.is_empty())
                .0
                .formats
                .is_empty()
        };
        let replaced = self.linked_ops[id.index()]
            .replaces
            .filter(|&other| !has_formats(id) && has_formats(other));
        Some(replaced.unwrap_or(id))
    }

    /// Whether an op is read by the formats of a definition that a user has replaced, perhaps for another version of
    /// its dialect. The generic form is then the one that its consumer is sure to read.
    fn is_only_read(&self, owner: OpId) -> bool {
        self.op(self.name(owner)) != Some(owner) && !self.is_in(owner, self.stable_format)
    }

    /// The op's own syntax if that is wanted, or else that of its first class whose is.
    fn syntax_source<'p>(
        &'p self,
        op: &'p source::Op,
        is_wanted: impl Fn(&Syntax) -> bool,
    ) -> (&'p Syntax, Option<&'p Trait>) {
        let mut classes = op
            .traits
            .iter()
            .map(|&id| &self.program[id])
            .filter(|_| !is_wanted(&op.syntax));
        classes
            .find(|class| is_wanted(&class.syntax))
            .map_or((&op.syntax, None), |class| (&class.syntax, Some(class)))
    }

    fn compile_op(&self, id: OpId, errors: &mut Vec<Error>) -> OpSyntax {
        let (op, signature) = (&self.program[id], self.signature(id));
        let formats = &self
            .syntax_source(op, |syntax| !syntax.formats.is_empty())
            .0
            .formats;
        let compiled = formats.iter().filter_map(|format| {
            let implied = format
                .implied
                .iter()
                .map(|&(index, _)| Symbol::new(&op.attributes[index].name));
            let compiled = Format::of_op(
                &format.text,
                &signature,
                implied.collect(),
                format.condition.is_some() || self.is_only_read(id),
            );
            compiled
                .map_err(|error| errors.push(format_error(format, &op.name, error)))
                .ok()
        });
        let has_properties = !formats.is_empty() || self.is_in(id, self.has_properties);
        let inherent = op.attributes.iter().filter(|own| {
            has_properties && !own.is_region() && own.storage != Storage::Discardable
        });
        OpSyntax {
            name: self.name(id),
            formats: compiled.collect(),
            inherent: inherent.map(|own| Symbol::new(&own.name)).collect(),
            traits: Traits {
                is_segmented: op.segments.is_some(),
                keeps_defaults: self.is_in(id, self.explicit_defaults),
                implies_terminators: self.is_in(id, self.implicit_terminator),
                is_terminator: self.is_in(id, self.terminator),
                is_commutative: self.is_in(id, self.commutative),
                has_names: !self.is_only_read(id)
                    && (op.result_groups.len() > 1
                        || !self
                            .syntax_source(op, |syntax| !syntax.names.is_empty())
                            .0
                            .names
                            .is_empty()),
            },
            signature,
        }
    }

    fn signature(&self, id: OpId) -> Signature {
        let (program, op) = (&self.program, &self.program[id]);
        let group = |name: &str, own: source::Arity, kind: Option<source::KindId>, is_implied| {
            let type_name = kind
                .and_then(|kind| program[kind].record)
                .map(|id| format!("!{}", program[id].name));
            Group {
                name: name.into(),
                arity: arity(own),
                type_name,
                is_implied,
                ..Group::default()
            }
        };
        let is_implied = |types: &Expr| !matches!(types, Expr::Local(RESULT_SLOT | RESULTS_SLOT));
        let results = match &op.results {
            Results::One(ty) if op.result_groups.is_empty() => vec![group(
                "result",
                source::Arity::One,
                op.result_kind,
                is_implied(ty),
            )],
            Results::Many(types) if op.result_groups.is_empty() => vec![group(
                "results",
                source::Arity::Many,
                None,
                is_implied(types),
            )],
            _ => op
                .result_groups
                .iter()
                .map(|own| group(&own.name, own.arity, own.kind, own.is_implied))
                .collect(),
        };
        let regions = op
            .attributes
            .iter()
            .filter(|own| own.is_region())
            .map(|own| Group {
                name: own.name.clone(),
                arity: match own.ty {
                    Ty::List(_) => Arity::Many,
                    Ty::Optional(_) => Arity::Optional,
                    _ => Arity::One,
                },
                type_name: None,
                is_implied: own
                    .default
                    .as_ref()
                    .is_some_and(|default| !matches!(default, Expr::None)),
                terminator: self.terminator_for(id, own),
                is_single_block: own.storage != Storage::Blocks,
            });
        let successors = op.successors.iter().map(|(name, is_many)| {
            group(
                name,
                if *is_many {
                    source::Arity::Many
                } else {
                    source::Arity::One
                },
                None,
                false,
            )
        });
        Signature {
            operands: op
                .operands
                .iter()
                .map(|own| group(&own.name, own.arity(), own.kind, false))
                .collect(),
            results,
            regions: regions.collect(),
            successors: successors.collect(),
            attributes: op
                .attributes
                .iter()
                .filter(|own| !own.is_region())
                .map(|own| self.field(own))
                .collect(),
        }
    }

    fn field(&self, declared: &Attribute) -> Field {
        let default = declared
            .default
            .as_ref()
            .and_then(|default| self.literal(default));
        // A record within a record that has no format could be its own default.
        let is_plain = !matches!(declared.ty.required(), &Ty::Record(id) if self.holds(id, id));
        Field {
            name: Symbol::new(&declared.name),
            spelling: self.spelling(&declared.ty, declared.storage),
            is_optional: declared.is_optional(),
            default: default
                .filter(|_| is_plain)
                .and_then(|value| self.encode(&value, &declared.ty, declared.storage)),
        }
    }

    fn spelling(&self, ty: &Ty, storage: Storage) -> Spelling {
        match (ty.required(), storage) {
            (Ty::Bool, Storage::Unit) => Spelling::Unit,
            (Ty::Bool, _) => Spelling::Bool,
            (Ty::Int, _) => Spelling::Number(integer_type(storage)),
            (Ty::Float, _) => Spelling::Number(Type::float(float_kind(storage))),
            (Ty::String, Storage::Symbol) => Spelling::Symbol,
            (Ty::String, Storage::Name) => Spelling::Name,
            (Ty::String, _) => Spelling::String,
            (Ty::Type, _) => Spelling::Type,
            (&Ty::Enum(id), _) => Spelling::Case(self.enum_syntax(id).clone(), stored(storage)),
            (&Ty::Record(id), _)
                if !self.program[id].formats.is_empty() && !self.holds_itself(id) =>
            {
                Spelling::Record(self.record_syntax(id).clone())
            }
            (Ty::List(item), _) if flags_of(&self.program, ty).is_some() => {
                self.spelling(item, storage)
            }
            (Ty::List(item), Storage::Items) => {
                Spelling::List(Box::new(self.spelling(item, storage)))
            }
            (Ty::List(item), _) if storage != Storage::Dense => {
                match dense_array_type(item, storage) {
                    Some(ty) => Spelling::Numbers(ty),
                    None => Spelling::Array(Box::new(self.spelling(item, storage))),
                }
            }
            _ => Spelling::Any,
        }
    }

    /// The value of an expression that is written out.
    fn literal(&self, expr: &Expr) -> Option<Value> {
        Some(match expr {
            Expr::None => Value::None,
            Expr::Bool(value) => Value::Bool(*value),
            Expr::Int(value) => Value::Int(*value),
            Expr::Float(value) => Value::float(*value),
            Expr::Text(text) => Value::Text(text.clone()),
            Expr::Type(index) => Value::Type(self.types[*index]),
            Expr::Unary(UnaryOp::Negate, inner) => operators::negate(&self.literal(inner)?),
            Expr::Convert(conversion, inner) => {
                operators::convert(*conversion, &self.literal(inner)?)
            }
            Expr::List(items) => Value::List(
                items
                    .iter()
                    .map(|item| self.literal(&item.expr).filter(|_| !item.spread))
                    .collect::<Option<_>>()?,
            ),
            _ => return None,
        })
    }

    pub(crate) fn enum_syntax(&self, id: EnumId) -> &Arc<EnumSyntax> {
        self.syntaxes.enums[id.index()].get_or_init(|| {
            enum_syntax(&self.program[id])
                .expect("linking checked the spelling")
                .into()
        })
    }

    pub(crate) fn record_syntax(&self, id: RecordId) -> &Arc<RecordSyntax> {
        self.syntaxes.records[id.index()]
            .get_or_init(|| self.compile_record(id, &mut Vec::new()).into())
    }

    /// A type without a format lists its parameters.
    fn compile_record(&self, id: RecordId, errors: &mut Vec<Error>) -> RecordSyntax {
        let record = &self.program[id];
        let signature = Signature {
            attributes: record.fields.iter().map(|own| self.field(own)).collect(),
            ..Signature::default()
        };
        let mut formats = Vec::from_iter(record.formats.iter().filter_map(|format| {
            Format::of_record(&format.text, &signature)
                .map_err(|error| errors.push(format_error(format, &record.name, error)))
                .ok()
        }));
        if record.is_type && formats.is_empty() {
            formats.extend(Format::of_record(
                if record.fields.is_empty() {
                    ""
                } else {
                    "`<` params `>`"
                },
                &signature,
            ));
        }
        RecordSyntax {
            name: Symbol::new(&record.name),
            is_type: record.is_type,
            signature,
            formats,
            is_checked: !record.checks.is_empty(),
        }
    }

    fn holds_itself(&self, id: RecordId) -> bool {
        !self.program[id].formats.is_empty() && self.holds(id, id)
    }

    /// Whether `inner` is among the fields of `outer`, at any depth.
    fn holds(&self, outer: RecordId, inner: RecordId) -> bool {
        let fields = |id: RecordId| self.program[id].fields.iter().map(|field| &field.ty);
        let (mut pending, mut seen) = (Vec::from_iter(fields(outer)), Vec::new());
        while let Some(ty) = pending.pop() {
            match ty {
                Ty::List(item) | Ty::Optional(item) => pending.push(item),
                &Ty::Record(id) if !seen.contains(&id) => {
                    seen.push(id);
                    pending.extend(fields(id));
                }
                _ => {}
            }
        }
        seen.contains(&inner)
    }

    /// The enum, record or type whose spelling starts with `name`.
    pub(crate) fn data(&self, name: &str) -> Option<&Data> {
        let (named, data) = self
            .syntaxes
            .data
            .get_or_init(|| self.data_by_name())
            .get(name)?;
        Some(data.get_or_init(|| match *named {
            Named::Enum(id) => Data::Enum(self.enum_syntax(id).clone()),
            Named::Record(id) => {
                let (record, syntax) = (&self.program[id], self.record_syntax(id));
                let goes_by = |&at: &usize| {
                    record
                        .formats
                        .get(at)
                        .and_then(|format| format.alias.as_deref())
                        .unwrap_or(&record.name)
                        == &name[1..]
                };
                Data::Record(
                    syntax.clone(),
                    (0..syntax.formats.len()).filter(goes_by).collect(),
                )
            }
        }))
    }

    /// A user's definition comes last, and so wins. One without a format leaves the parser to what it knew.
    fn data_by_name(&self) -> FxHashMap<String, (Named, OnceLock<Data>)> {
        let enums = (0..)
            .map(EnumId)
            .zip(&self.program.enums)
            .map(|(id, own)| (own.span, enum_key(own), Named::Enum(id)));
        let records = (0..)
            .map(RecordId)
            .zip(&self.program.records)
            .flat_map(|(id, own)| {
                let aliases = own
                    .formats
                    .iter()
                    .map(|format| format.alias.as_ref().unwrap_or(&own.name));
                let sigil = if own.is_type { '!' } else { '#' };
                aliases
                    .chain(own.is_type.then_some(&own.name))
                    .map(move |name| (own.span, format!("{sigil}{name}"), Named::Record(id)))
            });
        let mut all = Vec::from_iter(enums.chain(records));
        all.sort_by_key(|entry| !self.program.is_built_in(entry.0));
        all.into_iter()
            .map(|(_, key, named)| (key, (named, OnceLock::new())))
            .collect()
    }
}

/// Without a spelling of its own, an enum is written as in `#dialect<name CASE>`.
fn enum_spelling(own: &source::Enum) -> String {
    let (dialect, name) = own.name.split_once('.').unwrap_or(("enum", &own.name));
    own.spelled
        .clone()
        .unwrap_or_else(|| format!("#{dialect}<{name} {{}}>"))
}

fn enum_key(own: &source::Enum) -> String {
    let spelled = enum_spelling(own).replacen(
        '<',
        ".",
        usize::from(
            !enum_spelling(own)
                .split('<')
                .next()
                .is_some_and(|head| head.contains('.')),
        ),
    );
    spelled
        .split(|c: char| " <([{".contains(c))
        .next()
        .unwrap_or_default()
        .into()
}

fn enum_syntax(own: &source::Enum) -> Option<EnumSyntax> {
    let cases = own
        .cases
        .iter()
        .map(|case| Symbol::new(case))
        .zip(own.numbers.iter().copied());
    EnumSyntax::new(
        Symbol::new(&own.name),
        cases.collect(),
        own.are_flags,
        &enum_spelling(own),
    )
}

pub(crate) fn arity(arity: source::Arity) -> Arity {
    match arity {
        source::Arity::One => Arity::One,
        source::Arity::Optional => Arity::Optional,
        source::Arity::Many => Arity::Many,
    }
}

/// An escape in the format makes its text shorter than its span, so the error then points at all of it.
fn format_error(
    format: &source::Format,
    owner: &str,
    FormatError { range, message }: FormatError,
) -> Error {
    let Span { file, start, end } = format.span;
    let span = match format.text.len() == (end - start) as usize {
        true => Span {
            file,
            start: start + range.start as u32,
            end: start + range.end as u32,
        },
        false => format.span,
    };
    Error::new(
        span,
        message,
        format!(
            "the format of `{owner}` is in MLIR's declarative syntax, over the names that it declares"
        ),
    )
}
