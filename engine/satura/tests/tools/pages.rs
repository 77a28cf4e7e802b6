//! Follows the pages of the docs that teach, as a reader would, in an empty folder.
//!
//! A block is written to a file if its fence has `title=NAME`, or if it opens with `// NAME`. In a
//! `console` block, each `$` line is run, and the lines after it are what it must print. There,
//! `...` stands for any lines, and the times and sizes of a benchmark for any others.

use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

use crate::Project;
use crate::common::project_root;

#[test]
fn the_tutorial() {
    follow("docs/tutorial.md");
}

#[test]
fn a_target_of_ones_own() {
    follow("docs/own-target.md");
}

#[test]
#[ignore = "needs `llvm-tblgen`, and MLIR's `.td` files in `MLIR_INCLUDE`"]
fn from_ods_to_a_checked_lowering() {
    follow("docs/dialects.md");
}

#[test]
fn filling_a_gap_in_a_lowering() {
    follow("docs/lowering.md");
}

#[test]
fn the_readme() {
    follow("README.md");
}

#[test]
fn what_a_greedy_rewriter_misses() {
    follow("docs/benchmarks.md");
}

fn follow(page: &str) {
    let text = std::fs::read_to_string(project_root().join(page)).unwrap();
    let (project, mut commands) = (Project::with(&[]), 0);
    for block in text.split("\n```").skip(1).step_by(2) {
        let (fence, body) = block.split_once('\n').unwrap();
        let opening = body
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("// "));
        if let Some(name) = fence.split("title=").nth(1).or(opening) {
            project.write(name, format!("{body}\n").as_bytes());
        } else if fence == "console" {
            for step in format!("\n{body}").split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                run(&project, command, shown);
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

fn run(project: &Project, command: &str, shown: &str) {
    let folder = Path::new(env!("CARGO_BIN_EXE_satura")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; {command}"));
    let output = shell
        .env("PATH", path)
        .current_dir(project.path())
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let steady = |text: &str| match command.starts_with("satura bench") {
        true => Regex::new(r" +(\d+\.\d+|median|min|max|ms\b)?").unwrap().replace_all(text.trim_end(), " ").into(),
        false => text.trim_end().to_string(),
    } + "\n";
    let expected = steady(shown);
    let lines = expected.lines().map(|line| match line.trim() {
        "..." => "(.*\n)*".into(),
        _ => regex_lite::escape(line) + "\n",
    });
    let pattern = Regex::new(&format!("^{}$", String::from_iter(lines))).unwrap();
    assert!(
        pattern.is_match(&steady(&printed)),
        "`{command}` printed:\n{printed}\nand the page shows:\n{shown}"
    );
    assert_eq!(
        output.status.code(),
        Some(shown.contains("error:").into()),
        "{command}"
    );
}
