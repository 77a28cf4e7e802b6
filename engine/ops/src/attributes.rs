//! Turns MLIR attributes into values of the language and back, by their declared types.

use std::rc::Rc;

use satura_dsl::Ty;
use satura_dsl::program::{Expr, Program, RecordId, Storage};
use satura_ir::{
    Attribute, Dictionary, Dim, Elements, FloatKind, Symbol, Type, TypeKind, parse_attribute,
};

use crate::operators::MAX_LIST;
use crate::primitives::integers;
use crate::{Evaluator, Value};

impl Evaluator<'_> {
    /// `None` if the attribute is not what was declared.
    pub(crate) fn decode(
        &mut self,
        attribute: &Attribute,
        ty: &Ty,
        storage: Storage,
    ) -> Option<Value> {
        let program = &self.library.program;
        Some(match (ty.required(), attribute) {
            (Ty::Attribute, _) => Value::Attribute(Rc::new(attribute.clone())),
            (Ty::Bool, Attribute::Unit) if storage == Storage::Unit => Value::Bool(true),
            (Ty::Bool, Attribute::Bool(value)) if storage != Storage::Unit => Value::Bool(*value),
            (Ty::Int, Attribute::Integer(value, ty)) if *ty == integer_type(storage) => {
                Value::Int(*value)
            }
            (Ty::Float, Attribute::Float(bits, ty))
                if *ty.kind() == TypeKind::Float(float_kind(storage)) =>
            {
                Value::float(float_kind(storage).to_f64(*bits))
            }
            (Ty::String, Attribute::SymbolRef(path))
                if storage == Storage::Symbol && path.len() == 1 =>
            {
                Value::Text(path[0].as_str().into())
            }
            (Ty::String, Attribute::String(bytes)) if storage != Storage::Symbol => {
                match attribute.as_str() {
                    Some(text) => Value::Text(text.into()),
                    // Not text, so kept as it is.
                    None => Value::Attribute(Rc::new(Attribute::String(bytes.clone()))),
                }
            }
            (Ty::Type, Attribute::Type(ty)) => Value::Type(*ty),
            (Ty::Elements, Attribute::Elements(elements)) => Value::Elements(elements.clone()),
            (Ty::Elements, Attribute::Opaque(_, Some(_))) => {
                Value::Attribute(Rc::new(attribute.clone()))
            }
            (Ty::Enum(id), _) if storage == Storage::Text => {
                let (text, mut cases) = (attribute.as_str()?, program[*id].cases.iter());
                Value::Text(cases.find(|known| ***known == *text)?.clone())
            }
            (Ty::Enum(id), Attribute::Enum { name, case })
                if name.as_str() == program[*id].name =>
            {
                Value::Text(
                    program[*id]
                        .cases
                        .iter()
                        .find(|known| ***known == *case.as_str())?
                        .clone(),
                )
            }
            (Ty::Record(id), Attribute::Record { name, fields })
                if name.as_str() == program[*id].name =>
            {
                self.decode_record(*id, fields)?
            }
            // The parser knows the enums and records of only the built-in dialects.
            (Ty::Enum(id), Attribute::Opaque(text, None)) => {
                let (dialect, name) = program[*id].name.split_once('.')?;
                let case = inside(text, dialect)?
                    .strip_prefix(name)?
                    .strip_prefix(' ')?
                    .trim();
                Value::Text(
                    program[*id]
                        .cases
                        .iter()
                        .find(|known| ***known == *case)?
                        .clone(),
                )
            }
            (Ty::Record(id), Attribute::Opaque(text, None)) => {
                let fields = parse_attribute(&format!("{{{}}}", inside(text, &program[*id].name)?));
                let Ok(Attribute::Dictionary(fields)) = fields else {
                    return None;
                };
                self.decode_record(*id, &fields)?
            }
            (Ty::List(element), Attribute::Elements(elements)) if storage == Storage::Dense => {
                decode_dense(elements, element)?
            }
            (Ty::List(element), Attribute::DenseArray(ty, values))
                if Some(*ty) == dense_array_type(element, storage) =>
            {
                Value::list(values.iter().map(|&value| {
                    if **element == Ty::Bool {
                        Value::Bool(value != 0)
                    } else {
                        Value::Int(value)
                    }
                }))
            }
            (Ty::List(element), Attribute::Array(items))
                if storage != Storage::Dense && dense_array_type(element, storage).is_none() =>
            {
                Value::List(
                    items
                        .iter()
                        .map(|item| self.decode(item, element, storage))
                        .collect::<Option<_>>()?,
                )
            }
            _ => return None,
        })
    }

    fn decode_record(&mut self, id: RecordId, given: &Dictionary) -> Option<Value> {
        let declared = &self.library.program[id].fields;
        let find = |name: &str| given.entries().iter().find(|(key, _)| key.as_str() == name);
        if declared
            .iter()
            .filter_map(|field| find(&field.name))
            .count()
            != given.entries().len()
        {
            return None;
        }
        let fields = declared.iter().map(|field| match find(&field.name) {
            Some((_, list @ Attribute::Array(_))) => self.decode(list, &field.ty, Storage::Array),
            Some((_, attribute)) => self.decode(attribute, &field.ty, field.storage),
            None => self.eval(field.default.as_ref()?).ok(),
        });
        fields.collect::<Option<_>>().map(Value::List)
    }
}

/// What stands between the brackets of `#name<...>`.
fn inside<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    text.strip_prefix('#')?
        .strip_prefix(name)?
        .strip_prefix('<')?
        .strip_suffix('>')
        .map(str::trim)
}

/// A list from a tensor of rank 1, or a list of rows from one of rank 2.
fn decode_dense(elements: &Elements, element: &Ty) -> Option<Value> {
    let values = integers(elements).filter(|_| elements.ty().element() == Type::integer(64))?;
    match (elements.ty().shape()?, element) {
        ([_], Ty::Int) => Some(Value::list(values)),
        (&[Dim::Static(rows), Dim::Static(columns)], Ty::List(_)) if rows as usize <= MAX_LIST => {
            let row = |index| {
                Value::list(
                    values[(index * columns) as usize..][..columns as usize]
                        .iter()
                        .copied(),
                )
            };
            Some(Value::list((0..rows).map(row)))
        }
        _ => None,
    }
}

/// `None` for a value that is written by leaving the attribute out.
pub(crate) fn encode(
    program: &Program,
    value: &Value,
    ty: &Ty,
    storage: Storage,
) -> Option<Attribute> {
    Some(match (value, ty.required()) {
        (Value::Attribute(attribute), _) => (**attribute).clone(),
        (Value::Bool(value), _) if storage == Storage::Unit => value.then_some(Attribute::Unit)?,
        (Value::Bool(value), _) => Attribute::Bool(*value),
        (Value::Int(value), _) => Attribute::Integer(*value, integer_type(storage)),
        (Value::Float(bits), _) => {
            let kind = float_kind(storage);
            Attribute::Float(
                kind.from_f64(f64::from_bits(*bits)),
                Type::new(TypeKind::Float(kind)),
            )
        }
        (Value::Text(case), Ty::Enum(id)) if storage != Storage::Text => Attribute::Enum {
            name: Symbol::new(&program[*id].name),
            case: Symbol::new(case),
        },
        (Value::Text(name), _) if storage == Storage::Symbol => {
            Attribute::SymbolRef([Symbol::new(name)].into())
        }
        (Value::Text(text), _) => Attribute::string(text),
        (Value::Type(ty), _) => Attribute::Type(*ty),
        (Value::Elements(elements), _) => Attribute::Elements(elements.clone()),
        (Value::List(values), Ty::Record(id)) => {
            let present = program[*id]
                .fields
                .iter()
                .zip(values.iter())
                .filter(|(field, value)| {
                    let defaults_to_empty =
                        matches!(&field.default, Some(Expr::List(items)) if items.is_empty());
                    !defaults_to_empty || value.as_list() != Some(&[])
                });
            let fields = present.filter_map(|(field, value)| {
                Some((
                    Symbol::new(&field.name),
                    encode(program, value, &field.ty, field.storage)?,
                ))
            });
            Attribute::Record {
                name: Symbol::new(&program[*id].name),
                fields: fields.collect(),
            }
        }
        (Value::List(items), Ty::List(element)) if storage == Storage::Dense => {
            // An empty list of rows is a list of pairs, as paddings are.
            let columns = items.first().map_or(2, |row| row.one_or_many().len());
            let shape = [items.len()]
                .into_iter()
                .chain(matches!(**element, Ty::List(_)).then_some(columns));
            let ty = Type::tensor(
                shape.map(|size| Dim::Static(size as i64)),
                Type::integer(64),
            );
            let words = items
                .iter()
                .flat_map(|row| row.one_or_many())
                .filter_map(Value::as_int);
            Attribute::Elements(Elements::from_words(ty, words.map(|word| word as u64)))
        }
        (Value::List(items), Ty::List(element)) => match dense_array_type(element, storage) {
            Some(ty) => Attribute::DenseArray(
                ty,
                items
                    .iter()
                    .filter_map(|item| item.as_int().or(item.as_bool().map(i64::from)))
                    .collect(),
            ),
            None => Attribute::Array(
                items
                    .iter()
                    .filter_map(|item| encode(program, item, element, storage))
                    .collect(),
            ),
        },
        _ => return None,
    })
}

/// MLIR's words for what an attribute must be.
pub(crate) fn describe(program: &Program, ty: &Ty, storage: Storage) -> String {
    match (ty.required(), storage) {
        (Ty::Bool, Storage::Unit) => "unit attribute".into(),
        (Ty::Int, _) => format!("{}-bit signless integer attribute", width(storage)),
        (Ty::Float, _) => format!("{}-bit float attribute", width(storage)),
        (Ty::String, Storage::Symbol) => "flat symbol reference attribute".into(),
        (Ty::Enum(id), Storage::Text) => {
            let cases = program[*id].cases.join(", or ");
            format!("string attribute whose value is {cases}")
        }
        (Ty::Elements, _) => "constant vector/tensor attribute".into(),
        (Ty::List(element), Storage::Dense) => {
            format!(
                "64-bit signless integer elements attribute of rank {}",
                if **element == Ty::Int { 1 } else { 2 }
            )
        }
        (Ty::List(element), _) => match dense_array_type(element, storage) {
            Some(ty) => format!("{ty} dense array attribute"),
            None => format!("array of {}s", describe(program, element, storage)),
        },
        (other, _) => format!("{} attribute", other.spelling(program)),
    }
}

fn width(storage: Storage) -> u32 {
    if let Storage::Width(width) = storage {
        width
    } else {
        64
    }
}

fn integer_type(storage: Storage) -> Type {
    Type::integer(width(storage))
}

fn float_kind(storage: Storage) -> FloatKind {
    if width(storage) == 32 {
        FloatKind::F32
    } else {
        FloatKind::F64
    }
}

fn dense_array_type(element: &Ty, storage: Storage) -> Option<Type> {
    match (element, storage) {
        (_, Storage::Array | Storage::Dense) => None,
        (Ty::Int, _) => Some(integer_type(storage)),
        (Ty::Bool, _) => Some(Type::integer(1)),
        _ => None,
    }
}
