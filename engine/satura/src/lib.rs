//! Satura rewrites MLIR by equality saturation, with rules in a DRR-like language.
//!
//! Load [`Rules`], parse a [`Program`], and then optimize or verify it:
//!
//! ```
//! use satura::{Options, Program, Rules};
//!
//! let rules = Rules::builder().load()?;
//! let program = Program::parse("model.mlir", "
//!     func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
//!       %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
//!       %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
//!       return %1 : tensor<2x3xf32>
//!     }")?;
//! let optimized = rules.optimize(&program, &Options::new())?;
//! assert!(optimized.program.as_str().contains("return %arg0"));
//! assert_eq!(optimized.statistics.ops_after, 1);
//! # Ok::<(), satura::Error>(())
//! ```
//!
//! [`RulesBuilder`] adds rules of your own, and primitives written in Rust. The names and types of all
//! programs stay in memory until the process ends.

#![warn(missing_docs)]

mod api;
mod arguments;
mod bench;
mod catalog;
mod check;
mod egraph_dump;
mod expectations;
mod explain;
mod files;
mod fmt;
mod foreign;
mod lsp;
mod opt;
mod parallel;
mod pipeline;
mod render;
mod report;
mod rule_files;
mod run;
mod split;
mod stats;
mod temporary;
mod terminal;
mod test;
mod verify;
mod why_not;
mod wording;

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{CommandFactory, Parser};

pub use crate::api::*;
use crate::arguments::{Arguments, Command};

/// Patterns, expressions and regions nest only to stated limits, which this much stack holds.
const STACK_BYTES: usize = 256 << 20;

static EXITS_SOON: AtomicBool = AtomicBool::new(false);

/// Runs the `satura` command on the process's standard streams, and returns its exit status:
/// 0 when done, 1 after diagnostics, 2 for wrong usage. The first argument is the program's name.
pub fn command_line(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(error) => {
            let _ = error.print();
            return error.exit_code() as u8;
        }
    };
    let outcome = with_room(|| match command {
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Fmt(arguments) => fmt::run(&arguments),
        Command::Lsp { .. } => lsp::run(),
        Command::Rules(arguments) => catalog::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Completions { shell } => completions(shell),
        Command::Test(arguments) => test::run(&arguments),
        Command::Opt(arguments) => opt::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
    });
    let Err(failure) = outcome else {
        return 0;
    };
    let status = match failure {
        Failure::Diagnostics(_) => 1,
        Failure::Usage(_) => 2,
    };
    terminal::report(&failure.into_text());
    status
}

/// The binary's `main`, which is no part of the library.
#[doc(hidden)]
pub fn run_and_exit() -> ! {
    EXITS_SOON.store(true, Ordering::Relaxed);
    std::process::exit(command_line(std::env::args_os()).into())
}

/// Drops a large value, unless the end of the process is about to free it all at once.
fn discard<T>(value: T) {
    if EXITS_SOON.load(Ordering::Relaxed) {
        std::mem::forget(value);
    }
}

/// Runs `work` on a stack of its own, whatever the caller's has left.
fn with_room<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(STACK_BYTES, work)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "satura", &mut script);
    files::write(None, &script)
}

enum Failure {
    /// Rendered in full.
    Diagnostics(String),
    Usage(String),
}

impl Failure {
    fn into_text(self) -> String {
        match self {
            Failure::Diagnostics(text) => text,
            Failure::Usage(message) => format!("error: {message}\n"),
        }
    }
}
