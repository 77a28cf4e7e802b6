//! The rule language: from the text of `.rules` files to a checked [`Program`].
//!
//! The stages are the modules: `lexer`, `parse` (the lalrpop grammar), `files` (imports), `names`
//! and `check`. This crate knows nothing of e-graphs or the file system.

mod ast;
mod check;
mod compile;
mod cursor;
mod files;
mod format;
mod lexer;
mod lint;
mod names;
mod outline;
mod parse;
pub mod program;
mod source;
mod survey;
mod types;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, clippy::pedantic)]
    grammar
);

pub use compile::{Interface, Rejected, compile, extend};
pub use cursor::{Cursor, Role, cursor};
pub use files::{Import, Loader, PRELUDE};
pub use format::format;
pub use lint::lint;
pub use names::nearest;
pub use outline::{Member, Outline, outline};
pub use parse::ITEM_WORDS;
pub use program::Program;
pub use source::{Error, FileId, Source, Span};
pub use survey::{Scope, Survey, survey};
pub use types::Ty;

/// The version of the language that this crate reads, and that a file means if it states none.
pub const LANGUAGE_VERSION: i64 = 1;
