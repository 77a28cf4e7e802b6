//! The locations among the builtin attributes.

use satura_ir::{Attribute, FileRange, LocationAttr, LocationKind};

use super::{Cursor, Decoder, Read};
use crate::codes::builtin::*;

impl Decoder<'_> {
    /// `None` if the code is that of another attribute.
    pub(super) fn location_entry(
        &mut self,
        code: u64,
        input: &mut Cursor,
    ) -> Read<Option<LocationAttr>> {
        Ok(Some(LocationAttr::new(match code {
            UNKNOWN => LocationKind::Unknown,
            CALL_SITE => LocationKind::CallSite([self.location(input)?, self.location(input)?]),
            FILE_POINT | FILE_RANGE => LocationKind::File(self.file_range(code, input)?),
            FUSED | FUSED_WITH_METADATA => {
                let parts = input.list(|input| self.location(input))?;
                let metadata = (code == FUSED_WITH_METADATA).then(|| self.attribute(input));
                LocationKind::Fused(parts, metadata.transpose()?)
            }
            NAME => {
                let Attribute::String(name) = self.attribute(input)? else {
                    return Err(input.damaged("expected a name"));
                };
                let child = Some(self.location(input)?).filter(|child| !child.is_unknown());
                LocationKind::Name(name, child)
            }
            _ => return Ok(None),
        })))
    }

    fn file_range(&mut self, code: u64, input: &mut Cursor) -> Read<FileRange> {
        let (file, number) = (self.name(input)?, |input: &mut Cursor| {
            input.number().map(|number| number as u32)
        });
        let numbers = match code {
            FILE_POINT => vec![number(input)?, number(input)?],
            _ => input.list(number)?,
        };
        let [line, column, end_line, end_column] = match numbers[..] {
            [] => [0; 4],
            [line] => [line, 0, line, 0],
            [line, column] => [line, column, line, column],
            [line, column, end_column] => [line, column, line, end_column],
            [line, column, end_line, end_column] => [line, column, end_line, end_column],
            _ => return Err(input.damaged("a range has more than four numbers")),
        };
        Ok(FileRange {
            file,
            line,
            column,
            end_line,
            end_column,
        })
    }
}
