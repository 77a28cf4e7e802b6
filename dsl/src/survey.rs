//! What can be learnt of rule files whether or not they have errors, for editors and listings.

use crate::compile::{Interface, add_files};
use crate::{Error, FileId, Loader, Program};

pub struct Survey {
    /// With errors, parts of it are stand-ins, and it must not run.
    pub program: Program,
    pub errors: Vec<Error>,
    /// By file.
    pub scopes: Vec<Scope>,
}

pub struct Scope {
    /// The files whose names it sees, those that win a clash first.
    pub visible: Vec<FileId>,
    /// What may stand before `::`. The first file of each is the one that was imported.
    pub modules: Vec<(String, Vec<FileId>)>,
    /// Itself, and all that it includes at any depth.
    pub included: Vec<FileId>,
}

/// Checks `roots` as [`compile`](crate::compile) does.
pub fn survey(loader: &dyn Loader, roots: &[String]) -> Survey {
    let (mut program, mut interface) = (Program::default(), Interface::default());
    let errors = add_files(&mut program, &mut interface, loader, roots);
    let scopes = interface.files.into_iter().map(|file| Scope {
        visible: file.visible,
        modules: file.modules,
        included: file.included,
    });
    Survey {
        program,
        errors,
        scopes: scopes.collect(),
    }
}
