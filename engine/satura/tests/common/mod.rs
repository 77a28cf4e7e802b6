//! Runs the binary as a user does.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Reply {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Reply {
    #[track_caller]
    pub fn success(self) -> Reply {
        assert_eq!(self.status, 0, "{}", self.errors);
        self
    }

    /// The diagnostics of a run that must end with `status` and write nothing else.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!((self.status, &*self.out), (status, ""), "{}", self.errors);
        self.errors
    }
}

pub fn satura_in(folder: &Path, arguments: &[&str], input: &str) -> Reply {
    let mut command = Command::new(env!("CARGO_BIN_EXE_satura"));
    command
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A run that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Reply {
        status: output.status.code().expect("no signal ends it"),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

/// A scratch folder with a user's files in it.
pub struct Project(tempfile::TempDir);

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Project(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| project.write(name, text.as_bytes()));
        project
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// `command` is split at its spaces.
    pub fn satura(&self, command: &str) -> Reply {
        satura_in(self.0.path(), &command.split(' ').collect::<Vec<_>>(), "")
    }
}

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

/// Each file in `snapshots/` whose command is `opt`, with the flags of that command and its text.
pub fn opt_cases() -> Vec<(PathBuf, Vec<String>, String)> {
    let files = walkdir::WalkDir::new(project_root().join("snapshots")).sort_by_file_name();
    let files = files.into_iter().map(|entry| entry.unwrap().into_path());
    let cases = files
        .filter(|path| path.extension().is_some_and(|end| end == "mlir"))
        .filter_map(|path| {
            let text = std::fs::read_to_string(&path).unwrap();
            let command = text
                .lines()
                .next()?
                .strip_prefix("// satura ")
                .unwrap_or("opt");
            let flags = command
                .strip_prefix("opt")?
                .split_whitespace()
                .map(String::from)
                .collect();
            Some((path, flags, text))
        });
    let cases: Vec<_> = cases.collect();
    assert!(!cases.is_empty());
    cases
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` is in:\n{text}");
}
