//! What went wrong, as text for a person and in parts for a program.

use std::fmt;

/// Why a call failed. It displays as the `satura` command would report it.
#[derive(Clone)]
pub struct Error {
    pub(crate) text: String,
    diagnostics: Vec<Diagnostic>,
    /// Whether it is the request that is wrong, and not a file.
    pub(crate) is_usage: bool,
}

/// One error. It displays with its source line and its notes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The name of the program or rule file, unless the error is about neither.
    pub file: Option<String>,
    /// From 1, unless the error is about a whole file.
    pub line: Option<u32>,
    /// From 1, in bytes.
    pub column: Option<u32>,
    /// What follows `error:` in the first line.
    pub message: String,
    pub(crate) text: String,
}

impl Error {
    /// Every error, and at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// `text` is the report in which the diagnostics stand.
    pub(crate) fn new(text: String, diagnostics: Vec<Diagnostic>) -> Self {
        Error {
            text,
            diagnostics,
            is_usage: false,
        }
    }

    pub(crate) fn usage(message: String) -> Self {
        Error {
            is_usage: true,
            ..Diagnostic::new(None, None, message).into()
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error::new(diagnostic.text.clone(), vec![diagnostic])
    }
}

impl Diagnostic {
    /// Its text is one line. `position` is a line and a column.
    pub(crate) fn new(file: Option<&str>, position: Option<(u32, u32)>, message: String) -> Self {
        let (file, (line, column)) = (file.map(String::from), position.unzip());
        let mut diagnostic = Diagnostic {
            file,
            line,
            column,
            message,
            text: String::new(),
        };
        diagnostic.text = format!("{}error: {}\n", diagnostic.place(), diagnostic.message);
        diagnostic
    }

    /// Adds lines to its text.
    pub(crate) fn and(mut self, lines: &str) -> Self {
        self.text += lines;
        self
    }

    /// Its place and its message, to be quoted in another diagnostic.
    pub(crate) fn summary(&self) -> String {
        self.place() + &self.message
    }

    fn place(&self) -> String {
        match (&self.file, self.line.zip(self.column)) {
            (Some(file), Some((line, column))) => format!("{file}:{line}:{column}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}

/// The same as `Display`, since this is what `unwrap` and `main` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}
