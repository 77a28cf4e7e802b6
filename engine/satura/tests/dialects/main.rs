//! Dialects as data: what a rule file can say about one, and what satura then reads, builds and prints.

#[path = "../common/mod.rs"]
mod common;
mod data;
mod exactness;
mod formats;
mod import;
mod regions;
mod shipped;

use common::{Project, Reply, assert_has, assert_lacks};

/// Runs a command beside `my.rules` and `a.mlir`.
fn satura(rules: &str, program: &str, command: &str) -> Reply {
    Project::with(&[("my.rules", rules), ("a.mlir", program)]).satura(command)
}

/// What `opt` makes of a program with these rules alone. The output must be valid under them too.
#[track_caller]
fn rewritten(rules: &str, program: &str, flags: &str) -> String {
    let command = format!("opt a.mlir --rules my.rules {flags}");
    let reply = satura(rules, program, command.trim_end()).success();
    assert_eq!(reply.errors, "");
    satura(rules, &reply.out, "verify a.mlir --rules my.rules").success();
    reply.out
}
