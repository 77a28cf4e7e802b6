//! How the defined attributes, enums, records and types are written.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use satura_dsl::program::{self as source, Attribute, EnumId, Expr, RecordId, Storage, UnaryOp};
use satura_dsl::{Error, Ty};
use satura_ir::assembly::{Data, EnumSyntax, Field, Format, RecordSyntax, Signature, Spelling};
use satura_ir::{Symbol, Type};

use super::format_error;
use crate::attributes::{dense_array_type, flags_of, float_kind, integer_type, stored};
use crate::{Library, Value, operators};

#[derive(Clone, Copy)]
pub(super) enum Named {
    Enum(EnumId),
    Record(RecordId),
}

impl Library {
    pub(super) fn field(&self, declared: &Attribute) -> Field {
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
    pub(super) fn compile_record(&self, id: RecordId, errors: &mut Vec<Error>) -> RecordSyntax {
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

    pub(super) fn holds_itself(&self, id: RecordId) -> bool {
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

pub(super) fn enum_syntax(own: &source::Enum) -> Option<EnumSyntax> {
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
