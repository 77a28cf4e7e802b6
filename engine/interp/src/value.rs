//! What an SSA value holds at run time.

use std::sync::Arc;

use satura_ir::{Elements, Signedness, Type, TypeKind};

use crate::element::Element;
use crate::error::Result;
use crate::state::{HANDLE, LIST, is_blank, is_handle, is_list};
use crate::{Error, Tensor};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Tensor(Tensor),
    Tuple(Arc<[Value]>),
    Token,
    /// Names one of the run's variables.
    Handle(usize),
    /// A tensor list: its items stacked, and how many of them count.
    List(Arc<[Value]>),
}

const TOKEN: &str = "!stablehlo.token";

impl Value {
    /// The type, with every shape static.
    pub fn ty(&self) -> Type {
        match self {
            Value::Tensor(tensor) => tensor.ty(),
            Value::Tuple(parts) => Type::new(TypeKind::Tuple(parts.iter().map(Self::ty).collect())),
            Value::List(parts) => {
                let spelling = format!("{LIST}<{}>", Type::unranked(parts[0].ty().element()));
                Type::tensor([], Type::new(TypeKind::Opaque(spelling.into())))
            }
            Value::Token => Type::new(TypeKind::Opaque(TOKEN.into())),
            Value::Handle(_) => Type::tensor([], Type::new(TypeKind::Opaque(HANDLE.into()))),
        }
    }

    /// The same for a value that is declared so. A scalar or a vector is held as a tensor, but is none.
    pub fn ty_as(&self, declared: Type) -> Type {
        match self {
            Value::Tensor(_) if !declared.is_tensor() => declared,
            Value::Token => declared,
            _ => self.ty(),
        }
    }

    pub fn as_tensor(&self) -> Option<&Tensor> {
        match self {
            Value::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }

    /// The same bits with the element type of `ty`, where that only changes what they stand for.
    pub fn seen_as(&self, ty: Type) -> Value {
        match (self, ty.kind()) {
            (Value::Tensor(tensor), _) => Element::of(ty)
                .and_then(|element| tensor.clone().retyped(element))
                .map_or_else(|_| self.clone(), Value::Tensor),
            (Value::Tuple(parts), TypeKind::Tuple(types)) if parts.len() == types.len() => {
                Value::Tuple(
                    parts
                        .iter()
                        .zip(types)
                        .map(|(part, &ty)| part.seen_as(ty))
                        .collect(),
                )
            }
            _ => self.clone(),
        }
    }

    /// Signed integers in the width of those of `ty`, where they wrap if they must. Any other value stays.
    pub fn in_width_of(&self, ty: Type) -> Value {
        let is_signed = |ty: Type| {
            matches!(
                ty.element().kind(),
                TypeKind::Integer {
                    width: 2..,
                    signedness: Signedness::Signless
                }
            )
        };
        let Some(tensor) = self
            .as_tensor()
            .filter(|own| is_signed(own.ty()) && is_signed(ty))
        else {
            return self.clone();
        };
        let words = tensor
            .integers()
            .unwrap_or_default()
            .into_iter()
            .map(|number| number as u64 & Elements::word_mask(ty));
        Tensor::from_words(tensor.ty().with_element(ty.element()), words)
            .map_or_else(|_| self.clone(), Value::Tensor)
    }

    pub(crate) fn tensor(&self) -> Result<&Tensor> {
        self.as_tensor()
            .ok_or_else(|| Error::invalid(format!("expects a tensor, got {}", self.ty())))
    }

    /// Whether a value of type `ty` may hold this.
    pub(crate) fn fits(&self, ty: Type) -> bool {
        match (self, ty.kind()) {
            // A dialect's own container, such as a shape, is held as the tensor that `satura.view` made it of.
            (Value::Tensor(_), TypeKind::Opaque(_)) => !is_token(ty),
            (Value::Tensor(tensor), _) => tensor.fits(ty),
            (Value::Tuple(parts), TypeKind::Tuple(types)) => {
                parts.len() == types.len() && parts.iter().zip(types).all(|(a, &ty)| a.fits(ty))
            }
            (Value::Tuple(_), _) => false,
            (Value::Token, _) => is_token(ty) || is_blank(ty),
            (Value::List(_), _) => is_list(ty),
            (Value::Handle(_), _) => is_handle(ty),
        }
    }
}

pub(crate) fn is_token(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Opaque(spelling) if &**spelling == TOKEN)
}

impl From<Tensor> for Value {
    fn from(tensor: Tensor) -> Self {
        Value::Tensor(tensor)
    }
}
