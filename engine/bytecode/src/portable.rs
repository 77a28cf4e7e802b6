//! Converts the attributes of an op between VHLO and StableHLO.

use satura_ir::assembly::Data;
use satura_ir::{Attribute, Dialects, Dictionary, Dim, Elements, Op, Symbol, Type};

use crate::Version;
use crate::table::{Absent, Condition, Field, Group, Kind, Table, VersionedOp};

/// No list of dimensions is this long. A splat could else stand for an array of any size.
const LONGEST_ARRAY: i64 = 4096;

pub type Named = Vec<(Symbol, Attribute)>;

/// The values of an op's fields by their VHLO names, in the forms that StableHLO gives them.
#[derive(Default)]
pub struct Values(Named);

/// The properties of the op that this one stands for. It takes the op's own attributes out of `stored`.
pub fn upgrade(
    op: &VersionedOp,
    stored: &mut Named,
    dialects: &dyn Dialects,
) -> Result<Dictionary, String> {
    let mut values = Values::default();
    for field in op.fields().filter(|field| field.kind != Kind::Unstored) {
        let fault = |what| format!("'{}' {what} attribute '{}'", op.name, field.name);
        let position = stored.iter().position(|entry| entry.0 == field.name);
        let value = stored.swap_remove(position.ok_or_else(|| fault("lacks its"))?);
        let value = current_form(value.1, field.kind).ok_or_else(|| fault("has a malformed"))?;
        values.0.push((field.name, value));
    }
    let mut properties = Named::new();
    for group in &op.groups {
        let is_absent =
            |field: &Field| field.kind == Kind::Ignored || values.is_absent(field, dialects);
        if group.fields.iter().all(is_absent) {
            continue;
        }
        let fields = group.fields.iter().filter_map(|field| {
            let value = match field.kind {
                Kind::Unit => Attribute::Unit,
                _ => values.or_absent(field, dialects)?,
            };
            Some((field.current, value))
        });
        match &group.record {
            None => properties.extend(fields),
            Some((name, record)) => match dialects.data(record) {
                Some(Data::Record(syntax, _)) => {
                    properties.push((*name, syntax.attribute(syntax.fields(fields))));
                }
                _ => return Err(format!("no rule file defines the record `{record}`")),
            },
        }
    }
    Ok(properties.into_iter().collect())
}

fn current_form(value: Attribute, kind: Kind) -> Option<Attribute> {
    Some(match (kind, &value) {
        (Kind::Array, Attribute::Elements(tensor)) => {
            let ty = tensor.ty();
            let count = ty.element_count().filter(|&count| count <= LONGEST_ARRAY)?;
            let words = tensor.words().cycle().take(count as usize);
            Attribute::DenseArray(ty.element(), words.map(|word| word as i64).collect())
        }
        (Kind::Symbol, Attribute::Array(items)) => {
            let symbols = items.iter().map(|item| current_form(item.clone(), kind));
            Attribute::Array(symbols.collect::<Option<_>>()?)
        }
        (Kind::Symbol, _) => Attribute::SymbolRef([Symbol::new(value.as_str()?)].into()),
        (Kind::Unit, Attribute::Bool(_)) => value,
        (Kind::Array | Kind::Unit, _) => return None,
        _ => value,
    })
}

impl Values {
    /// Those that `op` gives to the fields of its newest version.
    pub fn of(op: &Op, newest: &VersionedOp) -> Self {
        let mut values = Named::new();
        for group in &newest.groups {
            values.extend(group.fields.iter().filter_map(|field| {
                let value = match stated(op, group, field)? {
                    Attribute::Unit if field.kind == Kind::Unit => Attribute::Bool(true),
                    value => value.clone(),
                };
                Some((field.name, value))
            }));
        }
        Values(values)
    }

    fn get(&self, name: Symbol) -> Option<&Attribute> {
        let entry = self.0.iter().find(|entry| entry.0 == name);
        entry.map(|entry| &entry.1)
    }

    pub fn or_absent(&self, field: &Field, dialects: &dyn Dialects) -> Option<Attribute> {
        (self.get(field.name).cloned()).or_else(|| self.absent(field, dialects))
    }

    fn absent(&self, field: &Field, dialects: &dyn Dialects) -> Option<Attribute> {
        let count = |&name| Some(self.get(name)?.as_integers()?.len());
        Some(match field.absent.as_ref()? {
            Absent::Spelled(text) => satura_parse::parse_attribute(text, dialects).ok()?,
            Absent::Ones(name) => Attribute::integers(&vec![1; count(name)?]),
            Absent::Falses(name) => {
                Attribute::DenseArray(Type::integer(1), vec![0; count(name)?].into())
            }
            Absent::ZeroPairs(name) => {
                let shape = [count(name)? as i64, 2].map(Dim::Static);
                Attribute::Elements(Elements::from_words(Type::tensor(shape, Type::i64()), [0]))
            }
        })
    }

    /// Producers differ in the width of an integer, and in the kind of nothing that they write.
    pub fn is_absent(&self, field: &Field, dialects: &dyn Dialects) -> bool {
        let Some(value) = self.get(field.name) else {
            return true;
        };
        match (value, self.absent(field, dialects)) {
            (Attribute::Integer(a, _), Some(Attribute::Integer(b, _))) => *a == b,
            (_, Some(absent)) => *value == absent || is_empty(value) && is_empty(&absent),
            (_, None) => false,
        }
    }
}

fn stated<'o>(op: &'o Op, group: &Group, field: &Field) -> Option<&'o Attribute> {
    let Some((name, _)) = group.record else {
        return op.attribute(field.current);
    };
    let Attribute::Record { syntax, fields } = op.attribute(name)? else {
        return None;
    };
    let mut declared = syntax.signature.attributes.iter();
    (fields.get(field.current)).or_else(|| {
        declared
            .find(|own| own.name == field.current)?
            .default
            .as_ref()
    })
}

fn is_empty(value: &Attribute) -> bool {
    match value {
        Attribute::String(bytes) => bytes.is_empty(),
        Attribute::Array(items) => items.is_empty(),
        Attribute::Dictionary(entries) => entries.is_empty(),
        Attribute::Elements(elements) => elements.bytes().is_empty(),
        _ => false,
    }
}

/// Whether the fields of `versioned` take up the attribute of this name.
pub fn covers(versioned: &VersionedOp, name: Symbol) -> bool {
    versioned.groups.iter().any(|group| match group.record {
        Some((record, _)) => record == name,
        None => group.fields.iter().any(|field| field.current == name),
    })
}

/// The first version of StableHLO that can say all of an op.
pub fn oldest_version(
    op: &Op,
    values: &Values,
    versions: &[VersionedOp],
    table: &Table,
    dialects: &dyn Dialects,
) -> Version {
    let newest = versions.last().expect("an op has a version");
    let holds_all = |version: &&VersionedOp| {
        newest.fields().all(|field| {
            version.fields().any(|own| own.name == field.name) || values.is_absent(field, dialects)
        })
    };
    let needs = table.needs.get(&op.name).into_iter().flatten();
    (needs.filter(|need| meets(op, &need.1)).map(|need| need.0)).fold(
        versions.iter().find(holds_all).unwrap_or(newest).since,
        Version::max,
    )
}

fn meets(op: &Op, condition: &Condition) -> bool {
    match *condition {
        Condition::SeveralOperands => op.operands.len() > 1,
        Condition::Regions => !op.regions.is_empty(),
        Condition::Promotion => (op.operands.iter().zip(&op.results))
            .any(|(operand, result)| operand.ty.element() != result.ty.element()),
        Condition::Futures => (op.operands.iter().chain(&op.results))
            .any(|value| value.ty.spelling().contains("!stablehlo.future")),
        Condition::Integer(name, wanted) => {
            matches!(op.attribute(name), Some(&Attribute::Integer(value, _)) if value == wanted)
        }
    }
}
