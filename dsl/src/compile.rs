//! Compiles rule files, alone or against a program that was compiled earlier.

use serde::{Deserialize, Serialize};

use crate::{Error, Loader, Program, Source, check, files, names};

/// Rule files that did not load: every error, and the text that the errors point into.
#[derive(Debug)]
pub struct Rejected {
    pub sources: Vec<Source>,
    pub errors: Vec<Error>,
}

/// What further files need to know of a program's files, in order to be compiled against it.
#[derive(Default, Serialize, Deserialize)]
pub struct Interface {
    pub(crate) files: Vec<files::File>,
    declarations: Vec<names::Declaration>,
}

/// Checks `roots` and all that they import. The active rules are those that `roots` include.
///
/// Each root is a name that `loader` can read.
pub fn compile(loader: &dyn Loader, roots: &[String]) -> Result<Program, Rejected> {
    Ok(extend(Program::default(), Interface::default(), loader, roots)?.0)
}

/// Adds `roots` to a program. Only the files that it lacks are read and checked.
pub fn extend(
    mut program: Program,
    mut interface: Interface,
    loader: &dyn Loader,
    roots: &[String],
) -> Result<(Program, Interface), Rejected> {
    let errors = add_files(&mut program, &mut interface, loader, roots);
    match errors.is_empty() {
        true => Ok((program, interface)),
        false => Err(Rejected {
            sources: program.sources,
            errors,
        }),
    }
}

/// With errors, parts of the program are stand-ins.
pub(crate) fn add_files(
    program: &mut Program,
    interface: &mut Interface,
    loader: &dyn Loader,
    roots: &[String],
) -> Vec<Error> {
    let (mut errors, known) = (Vec::new(), interface.files.len());
    files::load(
        loader,
        roots,
        &mut program.sources,
        &mut interface.files,
        &mut errors,
    );
    *program = check::check(
        std::mem::take(program),
        &interface.files,
        known,
        &mut interface.declarations,
        &mut errors,
    );
    // A sub-pattern is checked once for each use, so its errors repeat.
    errors.sort();
    errors.dedup();
    errors
}
