//! VHLO's copies of the builtin attributes and types, which are read as those.

use satura_ir::{Attribute, Type, TypeKind};

use super::{Cursor, Decoder, Read};

impl Decoder<'_> {
    pub(super) fn vhlo_attribute(
        &mut self,
        code: u64,
        input: &mut Cursor,
    ) -> Read<Option<Attribute>> {
        use crate::codes::vhlo_attribute::*;
        Ok(Some(match code {
            ARRAY => self.array(input)?,
            BOOL => Attribute::Bool(input.number()? != 0),
            API_VERSION => Attribute::Integer(input.number()? as i64, Type::integer(32)),
            DICTIONARY => self.dictionary(input)?,
            FLOAT | INTEGER => self.number(input)?,
            STRING => Attribute::String(self.string(input)?.into()),
            TENSOR => self.dense(input)?,
            TYPE => Attribute::Type(self.ty(input)?),
            _ => return Ok(None),
        }))
    }

    pub(super) fn vhlo_type(&mut self, code: u64, input: &mut Cursor) -> Read<Option<Type>> {
        use crate::codes::vhlo_type::*;
        Ok(Some(match code {
            COMPLEX => Type::new(TypeKind::Complex(self.ty(input)?)),
            FUNCTION => self.function_type(input)?,
            TENSOR | TENSOR_WITH_ENCODING => self.tensor_type(code != TENSOR, input)?,
            TUPLE => Type::new(TypeKind::Tuple(self.types(input)?.into())),
            QUANTIZED | QUANTIZED_PER_AXIS => self.uniform_type(code != QUANTIZED, input)?,
            UNRANKED_TENSOR => Type::unranked(self.ty(input)?),
            BUFFER => Type::new(TypeKind::Memref {
                shape: Some(self.shape(input)?),
                element: self.ty(input)?,
                attributes: Box::default(),
            }),
            _ => return Ok(None),
        }))
    }
}
