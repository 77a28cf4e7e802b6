//! The sections that list strings, dialects, names of ops and resources.

use satura_ir::Symbol;

use super::{Cursor, Decoder, Read};
use crate::codes::since;
use crate::table::VersionedOp;

/// The kind of a resource that is bytes.
const BLOB: u8 = 0;

#[derive(Default)]
pub struct Tables<'a> {
    pub strings: Vec<&'a [u8]>,
    pub dialects: Vec<&'a str>,
    pub op_names: Vec<OpName<'a>>,
    /// Each with its name, and its bytes unless they were left out.
    pub resources: Vec<(&'a str, Option<Cursor<'a>>)>,
    pub properties: Vec<Cursor<'a>>,
}

#[derive(Clone, Copy)]
pub struct OpName<'a> {
    pub name: Symbol,
    /// Whether the producer had the op's definition, by which it then encoded the properties.
    pub was_registered: bool,
    pub versioned: Option<&'a VersionedOp>,
}

impl<'a> Decoder<'a> {
    pub(super) fn string(&mut self, input: &mut Cursor) -> Read<&'a [u8]> {
        let index = input.number()?;
        self.string_at(index, input)
    }

    fn string_at(&mut self, index: u64, input: &Cursor) -> Read<&'a [u8]> {
        let string = *input.pick(&self.tables.strings, index, "string")?;
        self.weigh(string.len(), input)?;
        Ok(string)
    }

    /// A name whose index carries a flag from this version of the bytecode on. Before it, the flag is false.
    fn flagged_name(&mut self, since: u64, input: &mut Cursor) -> Read<(&'a str, bool)> {
        let (index, flag) = match self.version >= since {
            true => input.flagged()?,
            false => (input.number()?, false),
        };
        Ok((input.utf8(self.string_at(index, input)?)?, flag))
    }

    pub(super) fn dialect(&self, input: &mut Cursor) -> Read<&'a str> {
        let index = input.number()?;
        input.pick(&self.tables.dialects, index, "dialect").copied()
    }

    /// The lengths come last string first, and count a closing zero.
    pub(super) fn read_strings(&mut self, mut input: Cursor<'a>) -> Read<()> {
        for length in input.list(Cursor::number)?.into_iter().rev() {
            let string = input.part(length)?.rest().split_last();
            let (_, string) = string.ok_or_else(|| input.damaged("a string has no end"))?;
            self.tables.strings.push(string);
        }
        input.finish("the section of strings")
    }

    pub(super) fn read_dialects(&mut self, mut input: Cursor<'a>) -> Read<()> {
        self.tables.dialects = input.list(|input| {
            let (name, has_version) = self.flagged_name(since::DIALECT_VERSIONS, input)?;
            if has_version {
                input.section()?;
            }
            Ok(name)
        })?;
        if self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
            let _op_count = input.number()?;
        }
        while !input.is_empty() {
            let dialect = self.dialect(&mut input)?;
            for _ in 0..input.number()? {
                let (name, was_registered) = self.flagged_name(since::PROPERTIES, &mut input)?;
                self.spend(dialect.len() + size_of::<OpName>(), &input)?;
                let name = Symbol::new(&format!("{dialect}.{name}"));
                let versioned = (dialect == "vhlo").then(|| self.table.versioned_op(name));
                if let Some(None) = versioned {
                    return Err(input.error(format!("the op '{name}' is unknown")));
                }
                self.tables.op_names.push(OpName {
                    name,
                    was_registered,
                    versioned: versioned.flatten(),
                });
            }
        }
        Ok(())
    }

    /// External resources, such as a crash reproducer's options, come first. They are no part of the program.
    pub(super) fn read_resources(&mut self, mut sizes: Cursor, mut data: Cursor<'a>) -> Read<()> {
        let mut external_groups = sizes.number()?;
        while !sizes.is_empty() {
            let _owner = sizes.number()?;
            let group = sizes.list(|sizes| {
                let name = self.string(sizes)?;
                let (mut contents, kind) = (data.part(sizes.number()?)?, sizes.byte()?);
                let has_bytes = kind == BLOB && !contents.is_empty();
                let bytes = has_bytes.then(|| aligned_blob(&mut contents));
                Ok((sizes.utf8(name)?, bytes.transpose()?))
            })?;
            match external_groups.checked_sub(1) {
                Some(left) => external_groups = left,
                None => self.tables.resources.extend(group),
            }
        }
        Ok(())
    }
}

fn aligned_blob<'a>(input: &mut Cursor<'a>) -> Read<Cursor<'a>> {
    let (alignment, length) = (input.number()?, input.number()?);
    input.align(alignment)?;
    input.part(length)
}
