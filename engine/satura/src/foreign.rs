//! Tells how to convert a program that is not MLIR text.

use std::path::Path;

use satura_ir::Foreign;

use crate::error::{Diagnostic, Error};

pub fn refuse(name: &str, form: Foreign) -> Error {
    let by_python = format!(
        "python -c \"import pathlib, satura, sys; \
         print(satura.optimize(pathlib.Path(sys.argv[1]), rules='none').text)\" {}",
        quoted(name)
    );
    let (what, tool) = match form {
        Foreign::Bytecode => ("MLIR bytecode", Some("stablehlo-opt")),
        Foreign::PortableArtifact => (
            "a StableHLO portable artifact",
            Some("stablehlo-translate --deserialize"),
        ),
        Foreign::HloText => ("HLO text", Some("hlo-translate --hlo-to-mlir")),
        Foreign::JaxExport => ("a serialized `jax.export.Exported`", None),
    };
    let by_tool = tool.map(|tool| format!("`{tool} {} > model.mlir`, or with ", quoted(name)));
    let error = Diagnostic::new(
        Some(name),
        Some((1, 1)),
        format!("this is {what}, and satura reads MLIR text"),
    );
    Error::from(error.and(&format!(
        "\
         help: convert it with {}the Python package and JAX: {by_python} > model.mlir\n",
        by_tool.unwrap_or_default()
    )))
}

/// An error if `path` is a SavedModel's folder, or the file that marks one.
pub fn check_saved_model(path: &Path) -> Result<(), Error> {
    let mut marks = ["saved_model.pb", "saved_model.pbtxt"].into_iter();
    let folder = marks.find_map(|mark| match path.ends_with(mark) && path.is_file() {
        true => path.parent(),
        false => path.join(mark).is_file().then_some(path),
    });
    let Some(folder) = folder else {
        return Ok(());
    };
    let message = "this is a TensorFlow SavedModel, and satura reads MLIR text";
    let error = Diagnostic::new(Some(&path.display().to_string()), None, message.into());
    Err(Error::from(error.and(&format!("\
         help: convert it with: python -c \"import sys, tensorflow as tf; \
         print(tf.mlir.experimental.run_pass_pipeline(tf.mlir.experimental.convert_saved_model(sys.argv[1], ''), \
         'tf-standard-pipeline'))\" {} > model.mlir\n",
        quoted(&Path::new(".").join(folder).display().to_string()) ))))
}

/// As one word of a shell.
fn quoted(name: &str) -> String {
    format!("'{}'", name.replace('\'', r"'\''"))
}
