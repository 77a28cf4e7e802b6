//! From a module to bytecode.
//!
//! The writer leaves out what a reader can do without. Properties are written as attributes, which a reader sorts
//! by its own definitions, and most attributes and types outside VHLO as text. So it needs no dialect's encoding.

mod buffer;
mod builtin;
mod ops;
mod vhlo;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_ir::{Diagnostic, Dialects, Elements, Module, Symbol, Type};

use crate::codes::{ARTIFACT_PRODUCER, MAGIC, section, since};
use crate::{Form, Table, Version};
use buffer::Buffer;
pub use buffer::Encoded;

/// Without a `form`, a program in StableHLO becomes an artifact of the oldest stable version that can hold it.
pub fn write(
    module: &Module,
    form: Option<Form>,
    table: &Table,
    dialects: &dyn Dialects,
) -> Result<Encoded, Diagnostic> {
    let encode = |form| {
        let mut encoder = Encoder::new(form, table, dialects);
        encoder.module(module).map(|ops| (encoder, ops))
    };
    let form = match form {
        Some(form) => form,
        None if is_stablehlo(module) => {
            Form::Artifact(encode(Form::Artifact(table.newest))?.0.needed)
        }
        None => Form::Plain,
    };
    let (encoder, ops) = encode(form)?;
    Ok(encoder.finish(ops))
}

/// Whether it has an op of StableHLO's family, or none of another.
pub fn is_stablehlo(module: &Module) -> bool {
    let (mut has_own, mut has_others) = (false, false);
    module.root.walk(&mut |op| match op.name.dialect() {
        "builtin" | "func" => {}
        "stablehlo" | "chlo" | "sdy" => has_own = true,
        _ => has_others = true,
    });
    has_own || !has_others
}

/// The error says what the form cannot hold.
type Written<T> = Result<T, String>;

type Set<T> = IndexSet<T, FxBuildHasher>;

/// In an artifact, the ops of VHLO have its attributes and types, and other ops the builtin ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Builtin,
    Versioned,
}

/// An attribute or a type.
#[derive(PartialEq, Eq, Hash)]
struct Entry {
    /// Absent if the bytes are text.
    dialect: Option<&'static str>,
    bytes: Buffer,
    /// Its bytes end the entry.
    constant: Option<Elements>,
}

struct Encoder<'a> {
    table: &'a Table,
    dialects: &'a dyn Dialects,
    form: Form,
    /// The oldest stable version of StableHLO that has all that was written so far.
    needed: Version,
    strings: Set<Box<[u8]>>,
    op_names: Set<Symbol>,
    attributes: Set<Entry>,
    types: Set<Entry>,
    type_numbers: FxHashMap<(Type, Side), u64>,
    /// By address.
    location_numbers: FxHashMap<usize, u64>,
    /// By id: the position of each value among those in scope, and the side of its type.
    values: Vec<(u64, Side)>,
}

impl<'a> Encoder<'a> {
    fn new(form: Form, table: &'a Table, dialects: &'a dyn Dialects) -> Self {
        Encoder {
            table,
            dialects,
            form,
            needed: Version::STABLE,
            strings: Set::default(),
            op_names: Set::default(),
            attributes: Set::default(),
            types: Set::default(),
            type_numbers: FxHashMap::default(),
            location_numbers: FxHashMap::default(),
            values: Vec::new(),
        }
    }

    /// Whether the consumer is at least this new.
    fn has(&self, version: Version) -> bool {
        !matches!(self.form, Form::Artifact(own) if own < version)
    }

    fn need(&mut self, version: Version, subject: impl FnOnce() -> String) -> Written<()> {
        self.needed = self.needed.max(version);
        match self.form {
            Form::Artifact(own) if own < version => Err(format!(
                "{} needs StableHLO {version}, and the artifact is for {own}",
                subject()
            )),
            _ => Ok(()),
        }
    }

    fn string(&mut self, bytes: &[u8]) -> u64 {
        let known = self.strings.get_index_of(bytes);
        known.unwrap_or_else(|| self.strings.insert_full(bytes.into()).0) as u64
    }

    fn finish(mut self, ops: Buffer) -> Encoded {
        // Consumers from before the properties all read version 0.
        let is_modern = self.has(Version::PROPERTIES);
        let producer = match self.form {
            Form::Plain => "satura".into(),
            Form::Artifact(version) => format!("{ARTIFACT_PRODUCER}{version}"),
        };
        let mut header = Buffer(MAGIC.into());
        header.number(if is_modern { since::NEWEST } else { 0 });
        header.bytes(producer.as_bytes()).bytes(&[0]);

        let mut dialects = Set::default();
        let (sizes, entries) = self.entry_sections(&mut dialects);
        let mut file = Encoded::from(header);
        file.section(section::DIALECTS, self.dialect_section(dialects, is_modern));
        file.section(section::ENTRY_SIZES, sizes);
        file.section(section::ENTRIES, entries);
        file.section(section::OPS, ops);
        file.section(section::STRINGS, self.string_section());
        if is_modern {
            file.section(section::PROPERTIES, Buffer::starting_with(0));
        }
        file
    }

    /// Each entry is a group of its own, since the numbers do not follow the dialects.
    fn entry_sections(&mut self, dialects: &mut Set<&'static str>) -> (Buffer, Encoded) {
        let (mut sizes, mut entries) = (Buffer::default(), Encoded::default());
        sizes.count(self.attributes.len()).count(self.types.len());
        for entry in self.attributes.drain(..).chain(self.types.drain(..)) {
            let size =
                entry.bytes.0.len() + entry.constant.as_ref().map_or(0, |own| own.bytes().len());
            sizes.count(dialects.insert_full(entry.dialect.unwrap_or("builtin")).0);
            sizes.count(1).flagged(size as u64, entry.dialect.is_some());
            entries.push(entry.bytes, entry.constant);
        }
        (sizes, entries)
    }

    fn dialect_section(&mut self, mut dialects: Set<&'static str>, is_modern: bool) -> Buffer {
        let names = std::mem::take(&mut self.op_names);
        dialects.extend(names.iter().map(|name| name.dialect()));
        let mut name = |out: &mut Buffer, text: &str, flag| match is_modern {
            true => _ = out.flagged(self.string(text.as_bytes()), flag),
            false => _ = out.number(self.string(text.as_bytes())),
        };
        let mut out = Buffer::starting_with(dialects.len() as u64);
        dialects
            .iter()
            .for_each(|dialect| name(&mut out, dialect, false));
        if is_modern {
            out.count(names.len());
        }
        for op in names {
            out.count(dialects.insert_full(op.dialect()).0).count(1);
            name(
                &mut out,
                op.as_str().split_once('.').unwrap_or_default().1,
                true,
            );
        }
        out
    }

    fn string_section(&self) -> Buffer {
        let mut out = Buffer::default();
        let lengths = self.strings.iter().rev().map(|own| own.len() as u64 + 1);
        out.numbers(&Vec::from_iter(lengths));
        self.strings
            .iter()
            .for_each(|own| _ = out.bytes(own).bytes(&[0]));
        out
    }
}

impl Entry {
    fn encoded(dialect: &'static str, bytes: Buffer) -> Self {
        Entry {
            dialect: Some(dialect),
            bytes,
            constant: None,
        }
    }

    fn text(text: impl ToString) -> Self {
        Entry {
            dialect: None,
            bytes: Buffer((text.to_string() + "\0").into_bytes()),
            constant: None,
        }
    }
}
