//! Finds the files in the folders that a command is given.

use std::io;
use std::path::PathBuf;

use crate::cli::failure::Failure;

/// The files at or under `paths`, by name. It passes over hidden files and folders.
pub fn search(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut found = Vec::new();
    for root in paths {
        let walk = walkdir::WalkDir::new(root).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_shown) {
            let path = entry.map(walkdir::DirEntry::into_path).map_err(|error| {
                let name = error.path().unwrap_or(root).display();
                let why = error.io_error().map(io::Error::to_string);
                let why = why.unwrap_or_else(|| error.to_string());
                Failure::Diagnostics(format!("{name}: error: cannot read it: {why}\n"))
            })?;
            if path.is_file() {
                found.push(path.strip_prefix(".").unwrap_or(&path).into());
            }
        }
    }
    Ok(found)
}
