//! From bytecode to a module. The methods of [`Decoder`] are spread over this folder by what they read.

mod affine;
mod builtin;
mod cursor;
mod entries;
mod locations;
mod ops;
mod properties;
mod records;
mod shardy;
mod tables;
mod types;
mod vhlo;

use satura_ir::{Dialects, Module, SharedBytes};

use crate::codes::{ARTIFACT_PRODUCER, MAGIC, section, since};
use crate::{Error, Form, Table, container};
use cursor::{Cursor, Read};

/// The text of a program may be this many times as long as its bytecode, and [`SPARE_TEXT`] more. Entries that
/// name each other could else make a small file stand for any amount.
const MOST_EXPANSION: usize = 128;
const SPARE_TEXT: usize = 1 << 16;

/// Reads bytecode, a portable artifact or a serialized `Exported`. Large constants stay in `file`.
///
/// Only the encoding is checked. The caller must print and parse the module before it trusts its structure.
pub fn read(
    file: &SharedBytes,
    table: &Table,
    dialects: &dyn Dialects,
) -> Result<(Module, Form), Error> {
    let range = container::module_range(file)?;
    decode(&file.slice(range.clone()), table, dialects).map_err(|error| Error {
        offset: range.start + error.offset,
        ..error
    })
}

fn decode(file: &SharedBytes, table: &Table, dialects: &dyn Dialects) -> Read<(Module, Form)> {
    let mut input = Cursor::new(file);
    let (version, form) = header(&mut input, table)?;
    let mut sections = [None; section::COUNT];
    while !input.is_empty() {
        let (id, contents) = input.section()?;
        match sections.get_mut(usize::from(id)) {
            Some(slot @ None) => *slot = Some(contents),
            _ => return Err(contents.damaged(format!("section {id} is unknown or repeated"))),
        }
    }
    let required = |id: u8| {
        sections[usize::from(id)].ok_or_else(|| input.damaged(format!("it has no section {id}")))
    };
    let mut decoder = Decoder {
        file,
        table,
        dialects,
        version,
        budget: MOST_EXPANSION * file.len() + SPARE_TEXT,
        tables: Default::default(),
        entries: Default::default(),
        values: Default::default(),
    };
    decoder.read_strings(required(section::STRINGS)?)?;
    decoder.read_dialects(required(section::DIALECTS)?)?;
    decoder.index_entries(required(section::ENTRY_SIZES)?, required(section::ENTRIES)?)?;
    if let Ok(sizes) = required(section::RESOURCE_SIZES) {
        decoder.read_resources(sizes, required(section::RESOURCES)?)?;
    }
    if let Ok(mut properties) = required(section::PROPERTIES) {
        decoder.tables.properties = properties.list(Cursor::blob)?;
    }
    Ok((decoder.module(required(section::OPS)?)?, form))
}

fn header(input: &mut Cursor, table: &Table) -> Read<(u64, Form)> {
    input.part(MAGIC.len() as u64)?;
    let version = input.number()?;
    if version > since::NEWEST {
        return Err(input.error(format!(
            "version {version} of MLIR's bytecode is unknown; satura has 0 to {}",
            since::NEWEST
        )));
    }
    let Some(release) = input.terminated_text()?.strip_prefix(ARTIFACT_PRODUCER) else {
        return Ok((version, Form::Plain));
    };
    let release = release.parse().map_err(|why| input.damaged(why))?;
    match table.objection(release) {
        Some(why) => Err(input.error(why)),
        None => Ok((version, Form::Artifact(release))),
    }
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

struct Decoder<'a> {
    file: &'a SharedBytes,
    table: &'a Table,
    dialects: &'a dyn Dialects,
    /// Of the bytecode.
    version: u64,
    /// How many more bytes of text the program may come to.
    budget: usize,
    tables: tables::Tables<'a>,
    entries: entries::Entries<'a>,
    values: ops::Values,
}

impl Decoder<'_> {
    fn spend(&mut self, bytes: usize, input: &Cursor) -> Read<()> {
        self.budget = self.budget.checked_sub(bytes).ok_or_else(|| {
            input.error(format!(
                "the program expands to more than the limit of {MOST_EXPANSION} times its bytecode"
            ))
        })?;
        Ok(())
    }
}
