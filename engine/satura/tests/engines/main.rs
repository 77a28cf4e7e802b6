//! Holds the default engine against `--engine reference`, which takes none of its shortcuts.

#[path = "../common/mod.rs"]
mod common;
mod random;

use std::path::Path;

use common::{Reply, opt_cases, project_root, satura_in};

/// `opt` on each part of `text`, with the flags of a snapshot's file.
fn opt(file: &Path, flags: &[String], more: &[&str], text: &str) -> Reply {
    let flags = flags
        .iter()
        .map(String::as_str)
        .filter(|&flag| flag != "--validate");
    let arguments = ["opt", "--split-input-file", "--keep-going"]
        .into_iter()
        .chain(flags)
        .chain(more.iter().copied());
    satura_in(file.parent().unwrap(), &Vec::from_iter(arguments), text)
}

#[track_caller]
fn assert_same(name: &Path, first: &str, second: &str) {
    let diff = similar::TextDiff::from_lines(first, second);
    assert!(
        first == second,
        "{}:\n{}",
        name.display(),
        diff.unified_diff()
    );
}

#[test]
fn the_engines_agree_on_every_snapshot() {
    for (file, flags, text) in opt_cases() {
        let [default, reference] =
            ["default", "reference"].map(|engine| opt(&file, &flags, &["--engine", engine], &text));
        assert!(
            default.status < 2 && !default.out.is_empty(),
            "{}",
            default.errors
        );
        assert_same(&file, &default.out, &reference.out);
        assert_same(&file, &default.errors, &reference.errors);
    }
}

#[test]
fn a_second_run_changes_no_snapshot() {
    for (file, flags, text) in opt_cases() {
        let first = opt(&file, &flags, &[], &text);
        // Rules that never come to rest have no fixpoint, which is what their error says.
        if !first.errors.contains("rewriting did not converge") {
            assert_same(&file, &first.out, &opt(&file, &flags, &[], &first.out).out);
        }
    }
}

#[test]
fn the_engines_agree_on_the_examples() {
    let files = std::fs::read_dir(project_root().join("examples"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let models: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|end| end == "gz"))
        .collect();
    assert!(!models.is_empty());
    for model in models {
        for grant in [&[][..], &["--fast-math"]] {
            let run = |engine| {
                let arguments =
                    [&["opt", model.to_str().unwrap(), "--engine", engine], grant].concat();
                satura_in(project_root(), &arguments, "").success().out
            };
            assert_same(&model, &run("default"), &run("reference"));
        }
    }
}
