//! A program as it is stored: text or bytecode. Bytecode is given a text too, for diagnostics to point at.

use std::sync::LazyLock;

use satura_bytecode::{Encoded, Form, Table, Version, is_stablehlo};
use satura_ir::{Dialects, HeldConstants, Module, SharedBytes};
use satura_ops::Context;
use satura_verify::OpError;

use crate::error::{Diagnostic, Error};
use crate::render::File;
use crate::{files, foreign, render, split};

pub static TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(satura_rules::BYTECODE_TABLE));

pub enum Stored {
    Text(File),
    Bytecode { name: String, bytes: SharedBytes },
}

impl Stored {
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Self, Error> {
        if satura_bytecode::is_bytecode(&bytes) {
            let bytes = bytes.into();
            return Ok(Stored::Bytecode { name, bytes });
        }
        let file = files::decode(name, bytes)?;
        foreign::check_hlo(&file)?;
        Ok(Stored::Text(file))
    }

    pub fn into_file(self, dialects: &dyn Dialects) -> Result<File, Error> {
        let (name, bytes) = match self {
            Stored::Text(file) => return Ok(file),
            Stored::Bytecode { name, bytes } => (name, bytes),
        };
        match satura_bytecode::read(&bytes, &TABLE, dialects) {
            Ok((module, form)) => Ok(listing(name, module, form, dialects)),
            Err(error) => {
                let message = format!("at byte {}: {}", error.offset, error.message);
                Err(Diagnostic::new(Some(&name), None, message).into())
            }
        }
    }
}

/// The module that an op holds as a string, verified.
pub fn embedded_module(context: &Context, bytes: &[u8]) -> Result<Module, Error> {
    let file = Stored::new("module".into(), bytes.into())?.into_file(context)?;
    let failure = |errors: Vec<OpError>| render::program_errors(&file, &[], &errors);
    let module = split::parse_whole(context, &file).map_err(failure)?;
    match satura_verify::verify(context, &module) {
        errors if errors.is_empty() => Ok(module),
        errors => Err(failure(errors)),
    }
}

/// The module's text without its large constants, which the file holds beside it.
pub fn listing(name: String, mut module: Module, form: Form, dialects: &dyn Dialects) -> File {
    let held = HeldConstants::take(&mut module);
    let mut file = File::new(name, satura_ir::print(&module, dialects));
    (file.held, file.form) = (held, Some(form));
    file
}

/// An artifact of `version` if one is given. Otherwise StableHLO keeps the form of its `input`.
pub fn encode(
    module: &mut Module,
    input: &File,
    version: Option<Version>,
    dialects: &dyn Dialects,
) -> Result<Encoded, Vec<OpError>> {
    let errors = satura_parse::inline_resources(module);
    if !errors.is_empty() {
        return Err(errors.into_iter().map(OpError::from).collect());
    }
    let form =
        (version.map(Form::Artifact)).or_else(|| input.form.filter(|_| is_stablehlo(module)));
    satura_bytecode::write(module, form, &TABLE, dialects).map_err(|error| vec![error.into()])
}
