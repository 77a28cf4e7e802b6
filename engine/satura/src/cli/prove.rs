//! `satura prove`.

use super::check::select;
use super::failure::Failure;
use super::terminal::{progress, report};
use super::{arguments, output};
use crate::prove::{Verdicts, solver, verdicts};
use crate::rule_files;

pub fn run(arguments: &arguments::Prove) -> Result<(), Failure> {
    let (library, rules, arms) =
        rule_files::load_to_check(&arguments.sets, &arguments.definitions)?;
    let (rules, arms) = select(&library.program, rules, arms, &arguments.names)?;
    let solver = solver::find(arguments.solver.as_deref()).map_err(Failure::Usage)?;
    let Verdicts { text, errors } =
        verdicts(&library, &rules, &arms, &solver, &progress("proving"));
    errors.iter().for_each(|error| report(&error.text));
    output::write(None, text.as_bytes())?;
    if errors.is_empty() {
        Ok(())
    } else {
        Err(Failure::Diagnostics(String::new()))
    }
}
