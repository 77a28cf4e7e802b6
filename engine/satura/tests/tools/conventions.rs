//! What every command has in common.

use std::process::{Command, Stdio};

use crate::{assert_has, chain, project};

const COMMANDS: [&str; 11] = [
    "opt",
    "verify",
    "run",
    "check",
    "test",
    "bench",
    "rules",
    "import",
    "fmt",
    "lsp",
    "completions",
];

#[test]
fn help_has_examples_and_completions_know_every_command() {
    let project = project();
    let script = project.satura("completions bash").success().out;
    for command in COMMANDS {
        assert_has(
            &project.satura(&format!("{command} --help")).success().out,
            &["\nExample"],
        );
        assert_has(&script, &[&format!("satura,{command})")]);
    }
    assert_has(&script, &["--why-not", "--baseline"]);
}

#[test]
fn colour_needs_a_terminal_or_a_wish_and_no_color_wins() {
    let has_colour = |variables: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_satura"));
        command.args(["opt", "missing.mlir"]).env_clear();
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stderr.contains(&0x1b)
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let project = project();
    project.write("long.mlir", chain(300).as_bytes());
    for arguments in [
        "opt long.mlir",
        "rules",
        "bench a.mlir --runs 1",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_satura"));
        command
            .args(arguments.split(' '))
            .current_dir(project.path());
        let output = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &[][..]),
            "{arguments}"
        );
    }
}
