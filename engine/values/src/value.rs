//! The values of the rule language.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use egg::Id;
use satura_ir::{Attribute, Elements, Symbol, Type};

use crate::{Body, HeadId, Signature};

/// How many elements a list may have, with those of the lists in it.
pub const MAX_LIST: usize = 1 << 22;

/// `Eq` is identity, as a pattern's repeated name means it. The `==` operator is three-valued.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
// With a narrower tag, each move is a chain of overlapping copies that stall the processor.
#[repr(u64)]
pub enum Value {
    /// A slot that no pattern has bound, or an attribute that was not given.
    #[default]
    Unbound,
    /// `?`: a dynamic size, or anything else that only the running program knows.
    Unknown,
    None,
    Bool(bool),
    Int(i64),
    /// The bits of an `f64`.
    Float(u64),
    /// A string, or a case of an enum.
    Text(Arc<str>),
    Type(Type),
    /// A list, or the fields of a record.
    List(Rc<[Value]>),
    Elements(Elements),
    Attribute(Rc<Attribute>),
    Ssa(Id, Type),
    Op(HeadId),
    /// An op as a target sees it, whether it has a definition or not.
    Signature(Rc<Signature>),
    /// An op of the program, by its position in the [`Structure`](crate::Structure), and its name.
    Placed(u32, Symbol),
    Body(Rc<Body>),
}

impl Value {
    pub fn float(value: f64) -> Self {
        Value::Float(value.to_bits())
    }

    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    /// Drops it, with no call if it owns nothing. The evaluator drops millions of those.
    #[inline(always)]
    pub fn discard(self) {
        use Value::*;
        if let Unbound | Unknown | None | Bool(_) | Int(_) | Float(_) | Type(_) | Ssa(..) | Op(_) =
            self
        {
            std::mem::forget(self);
        }
    }

    /// Whether a function's result for it is the same wherever the call stands. A constant is
    /// left out since it may be large, and so is a long list.
    pub fn is_memo_key(&self) -> bool {
        match self {
            Value::Ssa(..) | Value::Elements(_) | Value::Signature(_) | Value::Placed(..) => false,
            Value::List(items) => items.len() <= 16 && items.iter().all(Value::is_memo_key),
            _ => true,
        }
    }

    /// Whether it is or holds a region that is no small body, and so means something only where it was made.
    pub fn holds_code(&self) -> bool {
        match self {
            Value::Body(body) => body.code.is_none(),
            Value::List(items) => items.iter().any(Value::holds_code),
            _ => false,
        }
    }

    /// How many elements a list has at all depths. Lists share their parts, so counting stops past the limit.
    pub fn size(&self) -> usize {
        let mut size = 0;
        for item in self.as_list().unwrap_or_default() {
            size += 1;
            if let Value::List(_) = item {
                size += item.size();
                if size > MAX_LIST {
                    break;
                }
            }
        }
        size
    }

    /// What it counts against an evaluation's limit to walk over it.
    #[inline(always)]
    pub fn steps(&self) -> usize {
        match self {
            // Counting a long list of numbers would cost more than most walks over it.
            Value::List(items)
                if items.len() > 64 && matches!(items[0], Value::Int(_) | Value::Float(_)) =>
            {
                items.len() / 8
            }
            Value::List(_) => self.size() / 8,
            _ => 0,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self {
            Some(*value)
        } else {
            None
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Value::Int(value) = self {
            Some(*value)
        } else {
            None
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        if let Value::Float(bits) = self {
            Some(f64::from_bits(*bits))
        } else {
            None
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Value::List(items) = self {
            Some(items)
        } else {
            None
        }
    }

    pub fn as_elements(&self) -> Option<&Elements> {
        if let Value::Elements(elements) = self {
            Some(elements)
        } else {
            None
        }
    }

    pub fn as_body(&self) -> Option<&Body> {
        if let Value::Body(body) = self {
            Some(body)
        } else {
            None
        }
    }

    pub fn as_ssa(&self) -> Option<(Id, Type)> {
        if let Value::Ssa(id, ty) = self {
            Some((*id, *ty))
        } else {
            None
        }
    }

    /// A type, or the type of a value or a constant.
    pub fn as_type(&self) -> Option<Type> {
        match self {
            Value::Type(ty) | Value::Ssa(_, ty) => Some(*ty),
            Value::Elements(elements) => Some(elements.ty()),
            Value::Attribute(attribute) => match **attribute {
                Attribute::Opaque(_, ty) => ty,
                _ => None,
            },
            _ => None,
        }
    }

    /// A list's elements, or any other value alone.
    pub fn one_or_many(&self) -> &[Value] {
        self.as_list().unwrap_or(std::slice::from_ref(self))
    }

    /// Whether it is `?` as a whole.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Value::Unknown)
    }

    /// Whether nothing in it is unknown.
    pub fn is_known(&self) -> bool {
        match self {
            Value::Unknown => false,
            Value::List(items) => items.iter().all(Value::is_known),
            _ => true,
        }
    }
}

macro_rules! from {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Value::$variant(value)
            }
        }
    )*};
}

from!(bool => Bool, i64 => Int, Type => Type, Elements => Elements);

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        Value::float(value)
    }
}

impl From<&Attribute> for Value {
    fn from(attribute: &Attribute) -> Self {
        Value::Attribute(Rc::new(attribute.clone()))
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Unknown, Into::into)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Unbound | Value::Unknown => f.write_str("?"),
            Value::None => f.write_str("none"),
            Value::Bool(value) => value.fmt(f),
            Value::Int(value) => value.fmt(f),
            Value::Float(bits) => write!(f, "{:?}", f64::from_bits(*bits)),
            Value::Text(text) => f.write_str(text),
            Value::Type(ty) | Value::Ssa(_, ty) => ty.fmt(f),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(Value::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Value::Elements(elements) => elements.fmt(f),
            Value::Attribute(attribute) => attribute.fmt(f),
            Value::Op(_) => f.write_str("<op>"),
            Value::Signature(signature) => signature.name.fmt(f),
            Value::Placed(_, name) => name.fmt(f),
            Value::Body(_) => f.write_str("<body>"),
        }
    }
}
