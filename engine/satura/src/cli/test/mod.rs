//! `satura test`: runs `.mlir` cases, and compares what happens with their snapshots.

mod case;
mod claims;
mod coverage;
mod header;
mod libraries;
mod lit;
mod script;
mod snapshot;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use self::libraries::{Libraries, RuleKey};
use self::snapshot::Standing;
use self::tree::Tree;
use crate::cli::arguments;
use crate::cli::failure::Failure;
use crate::cli::terminal::report;
use crate::parallel;
use crate::wording::counted;

/// More warnings about functions that cannot be validated are listed only with `-v`.
const FEW_GAPS: usize = 10;

pub fn run(arguments: &arguments::Test) -> Result<(), Failure> {
    let mut tree = Tree::search(&arguments.paths)?;
    let is_chosen = |name: &str| {
        let filters = &arguments.filters;
        filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
    };
    tree.cases.retain(|path| is_chosen(&path.to_string_lossy()));
    let libraries = Libraries::default();
    let name = |path: &PathBuf| path.display().to_string();
    let results = parallel::map(
        &crate::cli::terminal::progress("testing"),
        &tree.cases,
        name,
        |path| test_file(path, arguments, &libraries),
    );
    let mut texts: Vec<_> = results.iter().map(|result| result.text.clone()).collect();
    let gaps: Vec<_> = results.iter().flat_map(|result| &result.gaps).collect();
    match gaps.len() {
        count if count > FEW_GAPS && !arguments.verbose => texts.push(format!(
            "warning: cannot validate {count} functions; `-v` says which and why\n"
        )),
        _ => texts.extend(gaps.into_iter().cloned()),
    }
    // Cases that share a broken rule file share its errors.
    let load_errors = libraries.errors_with(&tree.rule_files);
    let examples = coverage::run_examples(&libraries, is_chosen);
    if results.is_empty() && examples.count == 0 && load_errors.is_empty() {
        return Err(no_cases(arguments));
    }
    let is_failed = |result: &Tested| !result.standing.is_success();
    let has_failed =
        results.iter().any(is_failed) || !load_errors.is_empty() || !examples.errors.is_empty();
    texts.extend(load_errors);
    texts.extend(examples.errors.iter().cloned());

    for path in tree.stale.iter().filter(|path| is_chosen(&name(path))) {
        let name = path.display();
        texts.push(format!(
            "{name}: warning: this snapshot is stale: its case is gone, so delete it\n"
        ));
    }
    if arguments.filters.is_empty() && results.iter().all(|result| result.cases > 0) {
        let fired = results.iter().flat_map(|result| &result.fired);
        let fired = fired.chain(&examples.fired).collect();
        texts.push(coverage::unfired(&libraries, &fired, arguments.verbose));
    }
    texts.push(summary(&results, &examples));
    if has_failed {
        return Err(Failure::Diagnostics(texts.concat()));
    }
    report(&texts.concat());
    Ok(())
}

/// What came of one file.
struct Tested {
    standing: Standing,
    /// For the user to read.
    text: String,
    /// How many ran.
    cases: usize,
    /// How many had their values compared.
    compared: usize,
    /// A warning for each function of which nothing was compared.
    gaps: Vec<String>,
    fired: BTreeSet<RuleKey>,
}

fn test_file(path: &Path, arguments: &arguments::Test, libraries: &Libraries) -> Tested {
    let (cases, broken) = match script::run(path, &arguments.sets, libraries) {
        Ok(cases) => (cases, None),
        Err(failure) => (Vec::new(), Some(failure.into_text())),
    };
    let faults = cases.iter().flat_map(|case| &case.faults);
    let faults: Vec<_> = faults.chain(&broken).map(String::as_str).collect();
    // A wrong result never becomes a snapshot.
    let (standing, mut text) = if faults.is_empty() {
        let bodies: Vec<_> = cases.iter().map(|case| case.body.as_str()).collect();
        snapshot::settle(path, &bodies, arguments.update)
            .unwrap_or_else(|failure| (Standing::Failed, failure.into_text()))
    } else {
        (Standing::Failed, faults.concat())
    };
    text.extend(cases.iter().flat_map(|case| &case.warnings).cloned());
    if arguments.verbose && standing == Standing::Passed {
        text += &format!("{}: passed\n", path.display());
    }
    Tested {
        standing,
        text,
        cases: cases.len(),
        compared: cases.iter().filter(|case| case.is_compared).count(),
        gaps: cases.iter().flat_map(|case| case.gaps.clone()).collect(),
        fired: cases.into_iter().flat_map(|case| case.fired).collect(),
    }
}

fn no_cases(arguments: &arguments::Test) -> Failure {
    let paths = arguments
        .paths
        .iter()
        .map(|path| path.display().to_string());
    let paths = paths.collect::<Vec<_>>().join(", ");
    Failure::Diagnostics(match &arguments.filters[..] {
        [] => {
            format!("error: no cases: there is no .mlir file, and no rule's example, in {paths}\n")
        }
        filters => format!(
            "error: no cases: none in {paths} has `{}` in its name\n",
            filters.join("` or `")
        ),
    })
}

fn summary(results: &[Tested], examples: &coverage::Examples) -> String {
    let mut counts = BTreeMap::from([(Standing::Passed, 0)]);
    for result in results {
        *counts.entry(result.standing).or_default() += 1;
    }
    let mut text = String::new();
    if !results.is_empty() {
        let standings = counts
            .iter()
            .map(|(standing, count)| format!("{count} {standing}"));
        text += &format!(
            "tested {}: {} ({}, values compared in {})\n",
            counted(results.len(), "file"),
            standings.collect::<Vec<_>>().join(", "),
            counted(results.iter().map(|result| result.cases).sum(), "case"),
            results.iter().map(|result| result.compared).sum::<usize>(),
        );
    }
    if examples.count > 0 {
        let (rules, failed) = (counted(examples.count, "rule"), examples.errors.len());
        text += &format!(
            "ran the examples of {rules}: {} passed",
            examples.count - failed
        );
        text += &if failed > 0 {
            format!(", {failed} failed\n")
        } else {
            "\n".into()
        };
    }
    if counts.contains_key(&Standing::Changed) || counts.contains_key(&Standing::Missing) {
        text += "help: if the new results are right, run again with `--update`\n";
    }
    text
}
