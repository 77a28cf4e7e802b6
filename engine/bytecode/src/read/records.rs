//! The enums, records and types that the table lists.

use satura_ir::assembly::{Data, Stored};
use satura_ir::{Attribute, FloatKind, Symbol, Type};

use super::entries::Item;
use super::{Cursor, Decoder, Read};
use crate::table::Wire;

impl Decoder<'_> {
    /// `None` if the table has no row for the code.
    pub(super) fn listed(
        &mut self,
        dialect: &str,
        code: u64,
        is_type: bool,
        input: &mut Cursor,
    ) -> Read<Option<Item>> {
        let table = self.table;
        let rows = if is_type {
            &table.types
        } else {
            &table.attributes
        };
        let Some(row) = (rows.iter()).find(|row| row.code == code && row.dialect == dialect) else {
            return Ok(None);
        };
        self.weigh(row.name.len(), input)?;
        if is_type && row.parts.is_empty() {
            return Ok(satura_parse::parse_type(&row.name).ok().map(Item::Type));
        }
        let attribute = match self.dialects.data(&row.name) {
            None => return Ok(None),
            Some(Data::Enum(syntax)) => {
                let number = input.number()?;
                let fault = || input.error(format!("case {number} of `{}` is unknown", row.name));
                syntax.case(number).ok_or_else(fault)?;
                syntax.attribute(number, Stored::Attribute)
            }
            Some(Data::Record(syntax, _)) => {
                let mut fields = Vec::new();
                for &(name, wire) in &row.parts {
                    self.weigh(name.as_str().len(), input)?;
                    fields.extend(self.part(wire, input)?.map(|value| (name, value)));
                }
                syntax.attribute(syntax.fields(fields))
            }
        };
        Ok(Some(match attribute {
            Attribute::Type(ty) => Item::Type(ty),
            _ => Item::Attribute(attribute),
        }))
    }

    fn part(&mut self, wire: Wire, input: &mut Cursor) -> Read<Option<Attribute>> {
        Ok(Some(match wire {
            Wire::Int => Attribute::i64(input.signed()?),
            Wire::Ints => Attribute::integers(&self.integers(input)?),
            Wire::F64 => Attribute::Float(input.signed()? as u64, Type::float(FloatKind::F64)),
            Wire::Bool => Attribute::Bool(input.byte()? != 0),
            Wire::String => Attribute::String(self.string(input)?.into()),
            Wire::Type => Attribute::Type(self.ty(input)?),
            Wire::Types => Attribute::Array(
                self.types(input)?
                    .into_iter()
                    .map(Attribute::Type)
                    .collect(),
            ),
            Wire::Attributes => Attribute::Array(self.attributes(input)?.into()),
            Wire::Symbol => {
                let value = self.attribute(input)?;
                let symbol = value.as_str().map(Symbol::new);
                symbol.map_or(value, |name| Attribute::SymbolRef([name].into()))
            }
            Wire::Optional => return self.optional_attribute(input),
            Wire::OptionalAfterByte if input.byte()? == 0 => return Ok(None),
            Wire::OptionalAfterNumber if input.number()? == 0 => return Ok(None),
            Wire::Attribute | Wire::OptionalAfterByte | Wire::OptionalAfterNumber => {
                self.attribute(input)?
            }
        }))
    }
}
