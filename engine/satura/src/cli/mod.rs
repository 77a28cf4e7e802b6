//! The `satura` command.

mod arguments;
mod bench;
mod catalog;
mod check;
mod egraph_dump;
mod exit;
mod expectations;
mod failure;
mod fmt;
mod folders;
mod import;
mod lsp;
mod opt;
mod output;
mod prove;
mod report;
mod run;
mod stats;
mod temporary;
mod terminal;
mod test;
mod verify;
mod why_not;

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::failure::Failure;
use crate::stack::with_room;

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
        Command::Import(arguments) => import::run(&arguments),
        Command::Lsp { .. } => lsp::run(),
        Command::Rules(arguments) => catalog::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Prove(arguments) => prove::run(&arguments),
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
    exit::announce();
    exit::now(command_line(std::env::args_os()))
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "satura", &mut script);
    output::write(None, &script)
}
