//! Snapshots in insta's format: a YAML header between `---` lines, and then the text.
//!
//! As with insta, only the text counts, and neither its line endings nor the space at its end.

use std::fmt::{self, Display};
use std::path::Path;

use crate::cli::failure::Failure;
use crate::cli::output;
use crate::cli::terminal::diff;
use crate::{files, split};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Passed,
    Written,
    Changed,
    Missing,
    Failed,
}

impl Standing {
    pub fn is_success(self) -> bool {
        matches!(self, Standing::Passed | Standing::Written)
    }
}

impl Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Standing::Passed => "passed",
            Standing::Written => "written",
            Standing::Changed => "changed",
            Standing::Missing => "without a snapshot",
            Standing::Failed => "failed",
        })
    }
}

/// Compares the bodies of a file's cases with its snapshot. If they differ, it writes them there
/// when `is_update`, and else to the `.snap.new` file that `cargo insta review` looks for.
pub fn settle(
    case: &Path,
    bodies: &[&str],
    is_update: bool,
) -> Result<(Standing, String), Failure> {
    let (path, pending) = (case.with_extension("snap"), case.with_extension("snap.new"));
    let new = normalized(&bodies.join(&format!("\n{}\n", split::MARKER)));
    let old = path.exists().then(|| files::read(&path)).transpose()?;
    let old = old.map(|file| normalized(parts(&file.text).1));
    let is_same = old.as_ref() == Some(&new);
    let contents = format!(
        "---\nsource: satura test\ninput_file: {}\n---\n{new}",
        yaml_name(case)
    );
    if is_same || is_update {
        if !is_same {
            output::write(Some(&path), contents.as_bytes())?;
        }
        // There may be none.
        let _ = std::fs::remove_file(&pending);
        return Ok(match is_same {
            true => (Standing::Passed, String::new()),
            false => (Standing::Written, format!("{}: written\n", path.display())),
        });
    }
    let (standing, complaint) = match old {
        Some(_) => (Standing::Changed, "the result differs from"),
        None => (Standing::Missing, "there is no snapshot"),
    };
    let mut text = format!(
        "{}: error: {complaint} {}\n",
        case.display(),
        path.display()
    );
    text += &diff(&old.unwrap_or_default(), &new);
    if let Err(failure) = output::write(Some(&pending), contents.as_bytes()) {
        text += &failure.into_text();
    }
    Ok((standing, text))
}

/// Whether it is the snapshot of a case that is gone. Other tools' snapshots may lie here too.
pub fn is_stale(path: &Path) -> bool {
    let is_of_a_case = |line: &str| {
        line.starts_with("input_file:") && line.trim_end_matches(['"', ' ']).ends_with(".mlir")
    };
    !path.with_extension("mlir").exists()
        && files::read(path).is_ok_and(|file| parts(&file.text).0.lines().any(is_of_a_case))
}

/// The header and the text.
fn parts(contents: &str) -> (&str, &str) {
    let contents = contents.trim_start_matches('\u{feff}');
    let mut end = 0;
    for (number, line) in contents.split_inclusive('\n').enumerate() {
        end += line.len();
        match (number, line.trim_end()) {
            (1.., "---") => return contents.split_at(end),
            (0, "---") | (1.., _) => {}
            _ => break,
        }
    }
    ("", contents)
}

fn normalized(text: &str) -> String {
    text.trim_end().replace("\r\n", "\n") + "\n"
}

/// The file's name, in quotes if YAML could take it for anything else.
fn yaml_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name
        .chars()
        .all(|c| c.is_alphanumeric() || "_.".contains(c))
    {
        true => name.into(),
        false => serde_json::Value::from(name).to_string(),
    }
}
