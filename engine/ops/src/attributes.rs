//! Turns MLIR attributes into values of the language and back, by their declared types.

use satura_dsl::Ty;
use satura_dsl::program::{EnumId, Program, RecordId, Storage};
use satura_ir::assembly::Stored;
use satura_ir::{
    Attribute, Dictionary, Dim, Elements, FloatKind, Signedness, Symbol, Type, TypeKind,
};
use satura_parse::parse_attribute;

use crate::operators::MAX_LIST;
use crate::primitives::integers;
use crate::{Context, Evaluator, Library, Value};

impl Evaluator<'_> {
    /// `None` if the attribute is not what was declared.
    pub(crate) fn decode(
        &mut self,
        attribute: &Attribute,
        ty: &Ty,
        storage: Storage,
    ) -> Option<Value> {
        let (library, program) = (self.library, &self.library.program);
        if let Some(id) = flags_of(program, ty) {
            let bits = library
                .enum_syntax(id)
                .number_in(attribute, stored(storage))?;
            return Some(Value::list(
                program[id].flags_in(bits).cloned().map(Value::Text),
            ));
        }
        Some(match (ty.required(), attribute) {
            (Ty::Attribute, _) => attribute.into(),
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
            // Bytes that are no text are kept as they are.
            (Ty::String, Attribute::String(_)) if storage != Storage::Symbol => attribute
                .as_str()
                .map_or_else(|| attribute.into(), |text| Value::Text(text.into())),
            (Ty::Type, Attribute::Type(ty)) => Value::Type(*ty),
            (Ty::Elements, Attribute::Elements(elements)) => Value::Elements(elements.clone()),
            (Ty::Elements, Attribute::Opaque(_, Some(_))) => attribute.into(),
            (Ty::Elements, _) if storage == Storage::Typed => number(attribute).map_or_else(
                || attribute.ty().map(|_| attribute.into()),
                |own| Some(own.into()),
            )?,
            (&Ty::Enum(id), _) => {
                let number = library
                    .enum_syntax(id)
                    .number_in(attribute, stored(storage))?;
                Value::Text(
                    program[id].cases[program[id].numbers.iter().position(|&own| own == number)?]
                        .clone(),
                )
            }
            (&Ty::Record(id), Attribute::Record { syntax, fields })
                if syntax.name.as_str() == program[id].name =>
            {
                self.decode_record(id, fields)?
            }
            // The parser reads the fields only of a record that has a format.
            (&Ty::Record(id), Attribute::Opaque(text, None)) => {
                let inside = text
                    .strip_prefix('#')?
                    .strip_prefix(&program[id].name)?
                    .strip_prefix('<')?
                    .strip_suffix('>')?;
                let Ok(Attribute::Dictionary(fields)) =
                    parse_attribute(&format!("{{{inside}}}"), &Context::new(library))
                else {
                    return None;
                };
                self.decode_record(id, &fields)?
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

    pub(crate) fn decode_record(&mut self, id: RecordId, given: &Dictionary) -> Option<Value> {
        let declared = &self.library.program[id].fields;
        if declared
            .iter()
            .filter_map(|field| given.find(&field.name))
            .count()
            != given.entries().len()
        {
            return None;
        }
        let fields = declared.iter().map(|field| match given.find(&field.name) {
            Some(list @ Attribute::Array(_))
                if dense_array_type(
                    field.ty.required().element().unwrap_or(&Ty::Any),
                    field.storage,
                )
                .is_some() =>
            {
                self.decode(list, &field.ty, Storage::Array)
            }
            Some(attribute) => self.decode(attribute, &field.ty, field.storage),
            None => self.eval(field.default.as_ref()?).ok(),
        });
        fields.collect::<Option<_>>().map(Value::List)
    }
}

/// An integer, a float or a boolean, as the one element of its own type.
pub(crate) fn number(attribute: &Attribute) -> Option<Elements> {
    let (word, ty) = match *attribute {
        Attribute::Bool(value) => (value.into(), Type::integer(1)),
        Attribute::Integer(_, ty)
            if matches!(
                ty.kind(),
                TypeKind::Integer {
                    width: 0 | 65..,
                    ..
                }
            ) =>
        {
            return None;
        }
        Attribute::Integer(value, ty) => (value as u64, ty),
        Attribute::Float(bits, ty) => (bits, ty),
        _ => return None,
    };
    Some(Elements::from_words(ty, [word]))
}

/// A list from a tensor of rank 1, or a list of rows from one of rank 2.
fn decode_dense(elements: &Elements, element: &Ty) -> Option<Value> {
    let values =
        integers(elements).filter(|_| elements.ty().element() == dense_element(element))?;
    match (elements.ty().shape()?, element) {
        ([_], Ty::Int) => Some(Value::list(values)),
        ([_], Ty::Bool) => Some(Value::list(values.into_iter().map(|value| value != 0))),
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

impl Library {
    /// `None` for a value that is written by leaving the attribute out.
    pub(crate) fn encode(&self, value: &Value, ty: &Ty, storage: Storage) -> Option<Attribute> {
        let word = |item: &Value| item.as_int().or(item.as_bool().map(i64::from));
        Some(match (value, ty.required()) {
            (Value::Attribute(attribute), _) => (**attribute).clone(),
            (Value::Bool(value), _) if storage == Storage::Unit => {
                value.then_some(Attribute::Unit)?
            }
            (Value::Bool(value), _) => Attribute::Bool(*value),
            (Value::Int(value), _) => Attribute::Integer(*value, integer_type(storage)),
            (Value::Float(bits), _) => Attribute::Float(
                float_kind(storage).from_f64(f64::from_bits(*bits)),
                Type::float(float_kind(storage)),
            ),
            (Value::Text(_), &Ty::Enum(id)) => self.cases(id, value, storage),
            (Value::Text(name), _) if storage == Storage::Symbol => {
                Attribute::SymbolRef([Symbol::new(name)].into())
            }
            (Value::Text(text), _) => Attribute::string(text),
            (Value::Type(ty), _) => Attribute::Type(*ty),
            (Value::Elements(elements), _) => Attribute::constant(elements),
            (Value::List(values), &Ty::Record(id)) => {
                let (syntax, fields) = (
                    self.record_syntax(id),
                    self.program[id].fields.iter().zip(values.iter()),
                );
                let fields = fields.filter_map(|(field, value)| {
                    Some((
                        Symbol::new(&field.name),
                        self.encode(value, &field.ty, field.storage)?,
                    ))
                });
                syntax.attribute(syntax.fields(fields))
            }
            (Value::List(items), Ty::List(element)) if storage == Storage::Dense => {
                // An empty list of rows is a list of pairs, as paddings are.
                let columns = items.first().map_or(2, |row| row.one_or_many().len());
                let shape = [items.len()]
                    .into_iter()
                    .chain(matches!(**element, Ty::List(_)).then_some(columns));
                let ty = Type::tensor(
                    shape.map(|size| Dim::Static(size as i64)),
                    dense_element(element),
                );
                let words = items
                    .iter()
                    .flat_map(|row| row.one_or_many())
                    .filter_map(word);
                Attribute::Elements(Elements::from_words(ty, words.map(|word| word as u64)))
            }
            (Value::List(items), Ty::List(element)) => match (
                flags_of(&self.program, ty),
                dense_array_type(element, storage),
            ) {
                (Some(id), _) => self.cases(id, value, storage),
                (_, Some(ty)) => Attribute::DenseArray(ty, items.iter().filter_map(word).collect()),
                _ => Attribute::Array(
                    items
                        .iter()
                        .filter_map(|item| self.encode(item, element, storage))
                        .collect(),
                ),
            },
            _ => return None,
        })
    }

    /// The attribute for one case, or for a list of flags.
    fn cases(&self, id: EnumId, cases: &Value, storage: Storage) -> Attribute {
        let syntax = self.enum_syntax(id);
        let numbers = cases
            .one_or_many()
            .iter()
            .filter_map(|case| syntax.number(case.as_text()?));
        syntax.attribute(numbers.fold(0, |all, bits| all | bits), stored(storage))
    }
}

/// MLIR's words for what an attribute must be.
pub(crate) fn describe(program: &Program, ty: &Ty, storage: Storage) -> String {
    match (ty.required(), storage) {
        (Ty::Bool, Storage::Unit) => "unit attribute".into(),
        (Ty::Int, Storage::Index | Storage::Signed(_) | Storage::Unsigned(_)) => {
            format!("{} attribute", integer_type(storage))
        }
        (Ty::Int, _) => format!("{}-bit signless integer attribute", width(storage)),
        (Ty::Float, _) => format!("{}-bit float attribute", width(storage)),
        (Ty::String, Storage::Symbol) => "flat symbol reference attribute".into(),
        (Ty::Enum(id), Storage::Text) => format!(
            "string attribute whose value is {}",
            program[*id].cases.join(", or ")
        ),
        (Ty::Elements, Storage::Typed) => "TypedAttr instance".into(),
        (Ty::Elements, _) => "constant vector/tensor attribute".into(),
        (Ty::List(element), _) if flags_of(program, ty).is_some() => {
            describe(program, element, storage)
        }
        (Ty::List(element), Storage::Dense) => {
            format!(
                "64-bit signless integer elements attribute of rank {}",
                if matches!(**element, Ty::List(_)) {
                    2
                } else {
                    1
                }
            )
        }
        (Ty::List(element), _) => match dense_array_type(element, storage) {
            Some(ty) => format!("{ty} dense array attribute"),
            None => format!("array of {}s", describe(program, element, storage)),
        },
        (other, _) => format!("{} attribute", other.spelling(program)),
    }
}

/// The enum of which the type is a set of flags.
pub(crate) fn flags_of(program: &Program, ty: &Ty) -> Option<EnumId> {
    match ty.required().element() {
        Some(&Ty::Enum(id)) if program[id].are_flags => Some(id),
        _ => None,
    }
}

pub(crate) fn stored(storage: Storage) -> Stored {
    match storage {
        Storage::Text => Stored::String,
        Storage::Width(width) => Stored::Integer(Type::integer(width)),
        _ => Stored::Attribute,
    }
}

fn width(storage: Storage) -> u32 {
    if let Storage::Width(width) = storage {
        width
    } else {
        64
    }
}

pub(crate) fn integer_type(storage: Storage) -> Type {
    let signed = |width, signedness| Type::new(TypeKind::Integer { width, signedness });
    match storage {
        Storage::Index => Type::index(),
        Storage::Width(width) => Type::integer(width),
        Storage::Signed(width) => signed(width, Signedness::Signed),
        Storage::Unsigned(width) => signed(width, Signedness::Unsigned),
        _ => Type::i64(),
    }
}

pub(crate) fn float_kind(storage: Storage) -> FloatKind {
    if width(storage) == 32 {
        FloatKind::F32
    } else {
        FloatKind::F64
    }
}

fn dense_element(element: &Ty) -> Type {
    if *element == Ty::Bool {
        Type::integer(1)
    } else {
        Type::i64()
    }
}

pub(crate) fn dense_array_type(element: &Ty, storage: Storage) -> Option<Type> {
    match (element, storage) {
        (_, Storage::Array | Storage::Dense | Storage::Items) => None,
        (Ty::Int, _) => Some(integer_type(storage)),
        (Ty::Bool, _) => Some(Type::integer(1)),
        _ => None,
    }
}
