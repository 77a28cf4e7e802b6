//! Runs `satura check`, and asks questions of its report.

use std::path::{Path, PathBuf};

pub struct Outcome {
    pub status: i32,
    pub text: String,
}

pub fn satura(arguments: &[&str], folder: &Path) -> Outcome {
    let reply = super::common::satura_in(folder, arguments, "");
    Outcome {
        status: reply.status,
        text: reply.out + &reply.errors,
    }
}

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check")
}

pub fn check(rules: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("mine.rules"),
        format!("use stablehlo;\n{rules}"),
    )
    .unwrap();
    satura(&["check", "mine.rules"], folder.path())
}

impl Outcome {
    #[track_caller]
    pub fn is(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, status, "{}", self.text);
        for phrase in phrases {
            assert!(
                self.text.contains(phrase),
                "no `{phrase}` in:\n{}",
                self.text
            );
        }
    }

    #[track_caller]
    pub fn lacks(&self, phrase: &str) {
        assert!(!self.text.contains(phrase), "`{phrase}` in:\n{}", self.text);
    }

    /// The indented lines under a heading.
    pub fn section(&self, heading: &str) -> String {
        let lines = self
            .text
            .lines()
            .skip_while(|line| *line != heading)
            .skip(1);
        let lines: Vec<_> = lines.take_while(|line| line.starts_with("  ")).collect();
        lines.join("\n")
    }
}

/// Checks a file of `tests/faults/oracles`.
pub fn check_fault(file: &str, seed: &str) -> Outcome {
    let folder = fixtures().join("../faults/oracles");
    satura(&["check", file, "--seed", seed], &folder)
}

/// Checks a file beside this one, and demands that each rule in it is refuted for such a reason.
#[track_caller]
pub fn refutes_every_rule(file: &str, reason: &str) {
    let outcome = satura(&["check", file], &fixtures());
    let source = std::fs::read_to_string(fixtures().join(file)).unwrap();
    let names = source
        .lines()
        .filter_map(|line| line.strip_prefix("rule ")?.split(' ').next());
    let is_missed =
        |name: &&str| !(outcome.text).contains(&format!("`{name}` is refuted: {reason}"));
    assert_eq!(names.filter(is_missed).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(outcome.status, 1);
}
