//! Attributes, compared by their bits.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::assembly::{EnumSyntax, RecordSyntax};
use crate::{Elements, Signedness, Symbol, Type, TypeKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    Unit,
    Bool(bool),
    /// An unsigned 64-bit value keeps its bits.
    Integer(i64, Type),
    /// The bits, in the type's own format.
    Float(u64, Type),
    /// MLIR's strings are bytes, and need not be UTF-8.
    String(Arc<[u8]>),
    Type(Type),
    /// `@root::@nested`.
    SymbolRef(Arc<[Symbol]>),
    Array(Arc<[Attribute]>),
    Dictionary(Dictionary),
    /// `array<i64: 1, 2>`, with its element type. Booleans are 0 or 1, and floats their bits.
    DenseArray(Type, Arc<[i64]>),
    /// `dense<...>` of integers, floats or complex numbers.
    Elements(Elements),
    /// A case of a dialect's enum, or a set of its flags, such as `#dialect<precision HIGH>`.
    Enum {
        syntax: Arc<EnumSyntax>,
        number: u64,
    },
    /// A dialect's attribute with fields, such as `#dialect.window<sizes = [1], step = 1>`.
    Record {
        syntax: Arc<RecordSyntax>,
        fields: Dictionary,
    },
    /// Any other attribute: its spelling, and the type that follows it after a colon.
    Opaque(Arc<Box<str>>, Option<Type>),
}

/// Named attributes, sorted by name as MLIR keeps them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dictionary(Option<Arc<[(Symbol, Attribute)]>>);

impl Attribute {
    pub fn string(text: &str) -> Self {
        Attribute::String(text.as_bytes().into())
    }

    /// `value : i64`.
    pub fn i64(value: i64) -> Self {
        Attribute::Integer(value, Type::i64())
    }

    /// `array<i64: ...>`.
    pub fn integers(values: &[i64]) -> Self {
        Attribute::DenseArray(Type::i64(), values.into())
    }

    pub fn opaque(spelling: impl Into<Box<str>>, ty: Option<Type>) -> Self {
        Attribute::Opaque(Arc::new(spelling.into()), ty)
    }

    /// A constant. One that is not shaped is a number.
    pub fn constant(elements: &Elements) -> Self {
        let (ty, word) = (elements.ty(), elements.words().next().unwrap_or(0));
        match *ty.kind() {
            TypeKind::Float(_) => Attribute::Float(word, ty),
            TypeKind::Integer {
                width: 1,
                signedness: Signedness::Signless,
            } => Attribute::Bool(word != 0),
            TypeKind::Integer {
                width: width @ 1..64,
                signedness,
            } if signedness != Signedness::Unsigned => {
                Attribute::Integer((word << (64 - width)) as i64 >> (64 - width), ty)
            }
            TypeKind::Integer { .. } | TypeKind::Index => Attribute::Integer(word as i64, ty),
            _ => Attribute::Elements(elements.clone()),
        }
    }

    /// The type of a number or a constant.
    pub fn ty(&self) -> Option<Type> {
        match self {
            Attribute::Bool(_) => Some(Type::integer(1)),
            Attribute::Integer(_, ty) | Attribute::Float(_, ty) => Some(*ty),
            Attribute::Elements(elements) => Some(elements.ty()),
            Attribute::Opaque(_, ty) => *ty,
            _ => None,
        }
    }

    /// The value of an `i64` attribute.
    pub fn as_i64(&self) -> Option<i64> {
        match *self {
            Attribute::Integer(value, ty) if ty == Type::i64() => Some(value),
            _ => None,
        }
    }

    /// The values of an `array<i64: ...>`.
    pub fn as_integers(&self) -> Option<&[i64]> {
        match self {
            Attribute::DenseArray(ty, values) if *ty == Type::i64() => Some(values),
            _ => None,
        }
    }

    /// The text of a string attribute.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Attribute::String(bytes) => std::str::from_utf8(bytes).ok(),
            _ => None,
        }
    }
}

impl Dictionary {
    pub fn entries(&self) -> &[(Symbol, Attribute)] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn get(&self, name: Symbol) -> Option<&Attribute> {
        self.entries()
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, value)| value)
    }

    /// Looks a name up by its text, which spares interning it.
    pub fn find(&self, name: &str) -> Option<&Attribute> {
        let entry = self.entries().iter().find(|(key, _)| key.as_str() == name);
        entry.map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Empties `entries` into a dictionary, with one allocation.
    pub fn take(entries: &mut SmallVec<[(Symbol, Attribute); 4]>) -> Self {
        if entries.is_empty() {
            return Dictionary(None);
        }
        entries.sort_unstable_by_key(|(name, _)| *name);
        let moved = entries
            .iter_mut()
            .map(|(name, value)| (*name, std::mem::replace(value, Attribute::Unit)));
        let dictionary = Dictionary(Some(moved.collect()));
        entries.clear();
        dictionary
    }

    /// A copy in which `name` has this value.
    pub fn with(&self, name: Symbol, value: Attribute) -> Self {
        let others = self
            .entries()
            .iter()
            .filter(|(key, _)| *key != name)
            .cloned();
        others.chain([(name, value)]).collect()
    }
}

impl FromIterator<(Symbol, Attribute)> for Dictionary {
    fn from_iter<I: IntoIterator<Item = (Symbol, Attribute)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|(name, _)| *name);
        Dictionary((!entries.is_empty()).then(|| entries.into()))
    }
}
