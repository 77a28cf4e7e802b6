//! Tells how to convert a program that is not MLIR.

use std::path::Path;

use crate::error::{Diagnostic, Error};
use crate::render::File;

/// An error if the text is XLA's own.
pub fn check_hlo(file: &File) -> Result<(), Error> {
    if !(file.text.trim_start_matches('\u{feff}').trim_start()).starts_with("HloModule") {
        return Ok(());
    }
    let (name, message) = (
        quoted(&file.name),
        "this is HLO text, and satura reads MLIR",
    );
    let error = Diagnostic::new(Some(&file.name), Some((1, 1)), message.into());
    Err(Error::from(error.and(&format!(
        "\
         help: convert it with `hlo-translate --hlo-to-mlir {name} > model.mlir`, or with the Python package and JAX: \
         python -c \"import pathlib, satura, sys; \
         print(satura.optimize(pathlib.Path(sys.argv[1]), rules='none').text)\" {name} > model.mlir\n"
    ))))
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
    let message = "this is a TensorFlow SavedModel, and satura reads MLIR";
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
