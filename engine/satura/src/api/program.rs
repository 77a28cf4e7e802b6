//! Programs, and what an optimization makes of them.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use satura_ir::Module;
use satura_ops::{Context, Library};

use crate::error::Error;
use crate::render::File;
use crate::stack::with_room;
use crate::stored::Stored;
use crate::{files, split};

/// The built-in definitions, by whose formats a program is read when no rules are named.
static BUILT_IN: LazyLock<Library> =
    LazyLock::new(|| Library::link(satura_rules::definitions()).expect("the built-in rules load"));

/// MLIR that parses. It displays as its text.
///
/// ```
/// let error = satura::Program::parse("typo.mlir", "func.func @main() {\n  retrun\n}").unwrap_err();
/// assert_eq!(error.diagnostics()[0].line, Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) file: File,
    /// The text with the constants that the file holds beside it, if there are any.
    whole_text: OnceLock<Option<String>>,
}

/// The result of [`Rules::optimize`](crate::Rules::optimize).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Optimized {
    /// It has passed the verifier, and the targets allow it.
    pub program: Program,
    /// What was done, and what it took.
    pub statistics: Statistics,
    /// For a person: each changed op with the rules behind it, if [`Options::explain`](crate::Options::explain) asked.
    pub explanation: Option<String>,
    /// As `satura opt` prints them: one for each op of a later StableHLO that was kept as it is.
    pub warnings: Vec<String>,
}

/// Counts are the same on every run and machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Statistics {
    /// The ops inside the input's functions, terminators and constants too.
    pub ops_before: usize,
    /// The same for the output.
    pub ops_after: usize,
    /// How often each rule that fired did so, by its name.
    pub applications: BTreeMap<String, usize>,
    /// False if a budget ended the search, so that a smaller program may exist.
    pub is_saturated: bool,
    /// From text to text.
    pub time: Duration,
}

impl Program {
    /// Diagnostics call the text `name`. Only the syntax is checked here.
    ///
    /// It knows the custom forms of the built-in dialects. [`Rules::parse`](crate::Rules::parse) knows your own too.
    pub fn parse(name: impl Into<String>, text: impl Into<String>) -> Result<Self, Error> {
        let file = File::new(name.into(), text.into());
        with_room(|| Self::checked(file, &BUILT_IN))
    }

    /// Reads a file of UTF-8 text, bytecode, a portable artifact or a serialized `Exported`, or the same as `.gz`.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let stored = files::read_program(path.as_ref())?;
        with_room(|| Self::decoded(stored, &BUILT_IN))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        let whole = self
            .whole_text
            .get_or_init(|| self.file.held.expand(&self.file.text));
        whole.as_ref().unwrap_or(&self.file.text)
    }

    /// Whether it was read from bytecode, or optimized from a program that was.
    pub fn is_bytecode(&self) -> bool {
        self.file.form.is_some()
    }

    pub(super) fn new(file: File) -> Self {
        let whole_text = OnceLock::new();
        Program { file, whole_text }
    }

    pub(super) fn decoded(stored: Stored, library: &Library) -> Result<Self, Error> {
        Self::checked(stored.into_file(&Context::new(library))?, library)
    }

    pub(super) fn checked(file: File, library: &Library) -> Result<Self, Error> {
        let program = Program::new(file);
        program.module(library)?;
        Ok(program)
    }

    /// A module cannot pass between threads, so each use parses its own.
    pub(super) fn module(&self, library: &Library) -> Result<Module, Error> {
        split::parse_whole(&Context::new(library), &self.file)
            .map_err(|errors| crate::render::program_errors(&self.file, &[], &errors))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
