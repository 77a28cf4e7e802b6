//! Small programs that tempt a wrong result, a lost match or a search without end.

mod attributes;
#[path = "../common/mod.rs"]
mod common;
mod dialects;
mod growth;
mod results;
mod shortcuts;
mod tensorflow;

use std::path::Path;

use common::{Reply, assert_has, assert_lacks, satura_in};

/// Runs a command in a folder of `tests/faults`.
fn satura(folder: &str, command: &str, input: &str) -> Reply {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/faults")
        .join(folder);
    satura_in(&folder, &command.split(' ').collect::<Vec<_>>(), input)
}

/// What `opt` writes for these arguments. It must succeed without a warning.
#[track_caller]
fn opt(folder: &str, arguments: &str) -> String {
    let reply = satura(folder, &format!("opt {arguments}"), "").success();
    assert_eq!(reply.errors, "");
    reply.out
}
