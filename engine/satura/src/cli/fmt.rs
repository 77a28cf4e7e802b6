//! `satura fmt`.

use std::path::{Path, PathBuf};

use satura_dsl::{Rejected, Source};

use crate::cli::failure::Failure;
use crate::cli::terminal::{diff, report};
use crate::cli::{arguments, folders, output};
use crate::wording::counted;
use crate::{files, render};

pub fn run(arguments: &arguments::Fmt) -> Result<(), Failure> {
    let paths = rule_files(&arguments.paths)?;
    let (mut errors, mut changed) = (String::new(), 0);
    for path in &paths {
        match format(path, arguments.check) {
            Ok(is_changed) => changed += usize::from(is_changed),
            Err(failure) => errors += &failure.into_text(),
        }
    }
    if changed > 0 {
        report(&format!(
            "formatted {changed} of {}\n",
            counted(paths.len(), "file")
        ));
    }
    match errors.is_empty() {
        true => Ok(()),
        false => Err(Failure::Diagnostics(errors)),
    }
}

/// A file that is named counts whatever its extension.
fn rule_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let inside = folders::search(std::slice::from_ref(path))?.into_iter();
        found.extend(inside.filter(|path| path.extension().is_some_and(|end| end == "rules")));
    }
    if found.is_empty() {
        let message = format!(
            "{}: error: there is no .rules file here\n",
            paths[0].display()
        );
        return Err(Failure::Diagnostics(message));
    }
    Ok(found)
}

/// Returns whether it changed the file.
fn format(path: &Path, only_checks: bool) -> Result<bool, Failure> {
    let file = files::read(path)?;
    let formatted = satura_dsl::format(&file.text).map_err(|errors| {
        let sources = vec![Source {
            name: file.name.clone(),
            text: file.text.clone().into(),
            built_in: false,
        }];
        Failure::Diagnostics(render::rule_errors(&Rejected { sources, errors }).text)
    })?;
    let is_changed = formatted != file.text;
    if only_checks && is_changed {
        let (name, diff) = (&file.name, diff(&file.text, &formatted));
        let message = format!("{name}: error: `satura fmt` would change this file\n{diff}");
        return Err(Failure::Diagnostics(message));
    }
    if !only_checks && (is_changed || path == "-") {
        output::write(Some(path), formatted.as_bytes())?;
    }
    Ok(is_changed && path != "-")
}
