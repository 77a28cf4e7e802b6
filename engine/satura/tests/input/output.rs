//! An output is written whole, or the old file stays.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::common::project_root;

/// Runs a script in an empty folder, with `$satura` and `$model` set, and returns what it prints.
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    // A test run in the background inherits an ignored SIGINT, which a shell cannot restore.
    let mut command = Command::new("env");
    command
        .args([
            "--default-signal=INT",
            "bash",
            "-c",
            &format!("exec 2>&1; {script}"),
        ])
        .current_dir(&folder);
    command.env("satura", env!("CARGO_BIN_EXE_satura"));
    command.env("model", project_root().join("examples/gpt2_fwd.mlir.gz"));
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    let printed = shell(
        "echo old >a; trap '' XFSZ; ulimit -f 8; $satura opt $model -o a; echo $?; cat a; ls -A",
    );
    assert!(
        printed.starts_with("a: error: cannot write it"),
        "{printed}"
    );
    assert!(printed.ends_with("\n1\nold\na\n"), "{printed}");
    for path in ["missing/a", "/dev/full"] {
        let printed = shell(&format!("$satura opt $model -o {path}; echo $?"));
        assert!(
            printed.contains("error: cannot write it") && printed.ends_with("\n1\n"),
            "{printed}"
        );
    }
}

#[test]
fn a_signal_in_the_middle_of_a_write_leaves_the_old_file() {
    let printed = shell(
        "echo old >a; (ulimit -c 0 -f 8; $satura opt $model -o a; echo $?) 2>/dev/null; cat a",
    );
    assert_eq!(printed, "153\nold\n");
}

#[test]
fn a_file_can_be_its_own_output() {
    let printed =
        shell("zcat $model >a; $satura opt a >b; $satura opt a -o a; cmp a b && echo same");
    assert_eq!(printed, "same\n");
}

#[test]
fn devices_and_streams_are_written_to_and_not_replaced() {
    let script = "echo old >a; $satura opt -o /dev/stdout </dev/null >>a; $satura opt $model -o /dev/null; cat a";
    assert_eq!(shell(script), "old\nmodule {\n}\n");
}

#[test]
fn a_read_only_file_stays() {
    let script = "echo old >a; chmod a-w a; $satura opt -o a </dev/null; echo $?; cat a; ls -A";
    let complaint = "a: error: cannot write it: the file is read-only";
    assert_eq!(shell(script), format!("{complaint}\n1\nold\na\n"));
}

#[test]
fn a_dangling_link_stays_and_gets_its_target() {
    let script = "mkdir d; ln -s ../b d/a; $satura opt -o d/a </dev/null; readlink d/a; cat b";
    assert_eq!(shell(script), "../b\nmodule {\n}\n");
    for target in ["a", "missing/b"] {
        let script = format!("ln -s {target} a; $satura opt -o a </dev/null; readlink a");
        let printed = shell(&script);
        assert!(printed.starts_with("a: error: cannot write"), "{printed}");
        assert!(printed.ends_with(&format!("\n{target}\n")), "{printed}");
    }
}

/// Sends a signal once the temporary file is there. Compression keeps it there for long.
fn interrupted(setup: &str, signal: &str) -> String {
    shell(&format!(
        r#"set -m; shopt -s nullglob; echo old >a.gz
        echo "module attributes {{a.text = \"$(seq -s ' ' 300000)\"}} {{}}" >big
        {setup}
        {{
          $satura opt big -o a.gz & pid=$!
          until drafts=(.tmp*); [ -n "$drafts" ] || ! kill -0 $pid; do sleep 0.001; done
          kill -{signal} $pid; wait $pid
        }} 2>/dev/null
        echo $?; grep -c ^old a.gz; ls -A"#
    ))
}

#[test]
fn an_interrupt_leaves_no_temporary_file() {
    assert_eq!(interrupted("", "INT"), "130\n1\na.gz\nbig\n");
    assert_eq!(interrupted("", "TERM"), "143\n1\na.gz\nbig\n");
}

#[test]
fn an_ignored_signal_stays_ignored() {
    assert_eq!(interrupted("trap '' HUP", "HUP"), "0\n0\na.gz\nbig\n");
}
