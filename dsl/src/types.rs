//! The static types of expressions.

use serde::{Deserialize, Serialize};

use crate::program::{Conversion, EnumId, OpId, Program, RecordId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ty {
    /// Fits anywhere: the type of `?`, of the elements of `[]`, and of what had an error.
    #[default]
    Any,
    Bool,
    Int,
    Float,
    String,
    Type,
    /// An SSA value of the program.
    Value,
    /// A constant tensor.
    Elements,
    /// Any MLIR attribute.
    Attribute,
    Body,
    /// An op with its attributes and result element type, bound by `($op: Class ...)`.
    Op,
    /// The attributes of an op that `..$rest` bound: those in the mask.
    Rest(OpId, u64),
    Enum(EnumId),
    Record(RecordId),
    List(Box<Ty>),
    Optional(Box<Ty>),
    /// A function's type parameter.
    Generic(usize),
}

impl Ty {
    pub(crate) const NAMED: [(&str, Ty); 10] = [
        ("bool", Ty::Bool),
        ("int", Ty::Int),
        ("float", Ty::Float),
        ("string", Ty::String),
        ("type", Ty::Type),
        ("value", Ty::Value),
        ("elements", Ty::Elements),
        ("attribute", Ty::Attribute),
        ("body", Ty::Body),
        ("op", Ty::Op),
    ];

    pub(crate) fn list(self) -> Ty {
        Ty::List(Box::new(self))
    }

    pub fn element(&self) -> Option<&Ty> {
        match self {
            Ty::List(element) => Some(element),
            Ty::Any => Some(self),
            _ => None,
        }
    }

    /// Whether it leaves a part open, as the type of `[]` does.
    pub(crate) fn has_any(&self) -> bool {
        match self {
            Ty::List(inner) | Ty::Optional(inner) => inner.has_any(),
            other => *other == Ty::Any,
        }
    }

    /// The type without its `?`.
    pub fn required(&self) -> &Ty {
        match self {
            Ty::Optional(inner) => inner,
            other => other,
        }
    }

    /// Whether this type can stand for `wanted`, and through which conversion.
    pub(crate) fn conversion_to(&self, wanted: &Ty) -> Option<Option<Conversion>> {
        match (self, wanted) {
            (Ty::Any, _) | (_, Ty::Any) => Some(None),
            (Ty::Value | Ty::Elements, Ty::Type) => Some(Some(Conversion::TypeOf)),
            (Ty::Rest(..), Ty::Op) => Some(None),
            (Ty::Int, Ty::Float) => Some(Some(Conversion::Float)),
            (Ty::List(a), Ty::List(b)) | (Ty::Optional(a), Ty::Optional(b)) => a.conversion_to(b),
            (_, Ty::Optional(inner)) => self.conversion_to(inner),
            _ => (self == wanted).then_some(None),
        }
    }

    /// The narrowest type that both convert to.
    pub(crate) fn join(&self, other: &Ty) -> Option<Ty> {
        match (self, other) {
            (Ty::Any, ty) | (ty, Ty::Any) => Some(ty.clone()),
            (Ty::List(a), Ty::List(b)) => Some(a.join(b)?.list()),
            (Ty::Optional(a), b) | (b, Ty::Optional(a)) => {
                Some(Ty::Optional(Box::new(a.join(b.required())?)))
            }
            _ if self.conversion_to(other).is_some() => Some(other.clone()),
            _ => other.conversion_to(self).map(|_| self.clone()),
        }
    }

    /// Widens `generics` so that this parameter type takes `argument`, where it can.
    pub(crate) fn infer(&self, argument: &Ty, generics: &mut [Ty]) {
        match (self, argument) {
            (Ty::Generic(index), _) => {
                if let Some(joined) = generics[*index].join(argument) {
                    generics[*index] = joined;
                }
            }
            (Ty::List(a), Ty::List(b)) => a.infer(b, generics),
            (Ty::Optional(a), b) => a.infer(b.required(), generics),
            _ => {}
        }
    }

    pub(crate) fn instantiate(&self, generics: &[Ty]) -> Ty {
        match self {
            Ty::Generic(index) => generics[*index].clone(),
            Ty::List(element) => element.instantiate(generics).list(),
            Ty::Optional(inner) => Ty::Optional(Box::new(inner.instantiate(generics))),
            other => other.clone(),
        }
    }

    /// As a rule file writes it.
    pub fn spelling(&self, program: &Program) -> String {
        match self {
            Ty::Any | Ty::Generic(_) => "_".into(),
            Ty::Rest(op, _) => format!("attributes of {}", program[*op].name),
            Ty::Enum(id) => program[*id].name.clone(),
            Ty::Record(id) => program[*id].name.clone(),
            Ty::List(element) => format!("[{}]", element.spelling(program)),
            Ty::Optional(inner) => format!("{}?", inner.spelling(program)),
            named => Ty::NAMED
                .iter()
                .filter(|(_, ty)| ty == named)
                .map(|(name, _)| *name)
                .collect(),
        }
    }
}
