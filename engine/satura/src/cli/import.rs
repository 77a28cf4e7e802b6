//! `satura import`.

use std::process::Command;

use crate::cli::failure::Failure;
use crate::cli::terminal::report;
use crate::cli::{arguments, output};
use crate::files;

pub fn run(arguments: &arguments::Import) -> Result<(), Failure> {
    let path = &arguments.path;
    let mut json = files::read(path)?.text;
    if path.extension().is_none_or(|extension| extension != "json") {
        json = dump_records(arguments)?;
    }
    let source = path.file_name().unwrap_or_default().to_string_lossy();
    let imported = satura_import::import(&json, &source, &arguments.dialects)
        .map_err(|why| Failure::Diagnostics(format!("{}: error: {why}\n", path.display())))?;
    output::write(arguments.output.as_deref(), imported.text.as_bytes())?;
    report(&imported.report);
    Ok(())
}

/// What `llvm-tblgen --dump-json` makes of the file. Includes are also looked for beside it.
fn dump_records(arguments: &arguments::Import) -> Result<String, Failure> {
    let (path, tblgen) = (&arguments.path, arguments.tblgen.display());
    let mut command = Command::new(&arguments.tblgen);
    let beside = path.with_file_name(".");
    for folder in arguments.includes.iter().chain([&beside]) {
        command.arg("-I").arg(folder);
    }
    let ran = command
        .args(["--dump-json", "--"])
        .arg(path)
        .output()
        .map_err(|error| {
            Failure::Diagnostics(format!(
                "error: cannot run `{tblgen}`: {error}\n\
             help: it comes with LLVM, as in `apt install llvm`; `--tblgen PATH` names another\n"
            ))
        })?;
    if ran.status.success() {
        return Ok(String::from_utf8_lossy(&ran.stdout).into());
    }
    let mut text = String::from_utf8_lossy(&ran.stderr).into_owned();
    if text.to_lowercase().contains("could not find include file") {
        text += "help: add `-I FOLDER` for each folder that includes start from, such as MLIR's `include`\n";
    }
    Err(Failure::Diagnostics(format!(
        "{text}{}: error: `{tblgen}` could not read it\n",
        path.display()
    )))
}
