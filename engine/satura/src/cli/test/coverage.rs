//! The rules' side of a test run: their examples, and which of them no case fires.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use satura_check::{Verdict, check_examples};
use satura_dsl::program::{Program, RuleId};

use super::libraries::{Libraries, Loaded, RuleKey};
use crate::wording::{counted, place};
use crate::{check, parallel};

/// So many built-in rules are listed, unless all are asked for.
const FEW_RULES: usize = 10;

pub struct Examples {
    /// Of the rules that have any.
    pub count: usize,
    pub errors: Vec<String>,
    pub fired: Vec<RuleKey>,
}

/// Those of the user's rules.
pub fn run_examples(libraries: &Libraries, is_chosen: impl Fn(&str) -> bool) -> Examples {
    let all = libraries.with_users_files();
    let rules = distinct_rules(&all)
        .into_iter()
        .filter(|(key, (loaded, rule))| {
            let has_examples = !loaded.library.program[*rule].examples.is_empty();
            has_examples && !loaded.is_built_in(*rule) && is_chosen(&key.1)
        });
    let rules: Vec<_> = rules.collect();
    let errors = parallel::map(
        &crate::cli::terminal::progress("running examples"),
        &rules,
        |(key, _)| key.1.clone(),
        |&(_, (loaded, rule))| match check_examples(&loaded.library, rule) {
            // The rule fired on each example, but they cannot be run.
            Verdict::NoInstance(_) => None,
            verdict => {
                let program = &loaded.library.program;
                let complaint = check::complaint(program, &program[rule], &verdict)?;
                Some(with_folder(loaded, rule, &complaint.text))
            }
        },
    );
    let passed = rules
        .iter()
        .zip(&errors)
        .filter(|(_, error)| error.is_none());
    Examples {
        count: rules.len(),
        fired: passed.map(|((key, _), _)| key.clone()).collect(),
        errors: errors.into_iter().flatten().collect(),
    }
}

/// Cases that load a user's rules are taken to test those, and others the built-in ones.
pub fn unfired(libraries: &Libraries, fired: &BTreeSet<&RuleKey>, is_verbose: bool) -> String {
    let mut all = libraries.with_users_files();
    let has_own = distinct_rules(&all)
        .values()
        .any(|(loaded, rule)| !loaded.is_built_in(*rule));
    let has_own_checks = all.iter().any(|loaded| {
        let Program {
            checks, sources, ..
        } = &loaded.library.program;
        checks
            .iter()
            .any(|check| !sources[check.span.file.index()].built_in)
    });
    let lists_built_in = is_verbose || !has_own && !has_own_checks;
    if lists_built_in {
        all.extend(libraries.built_in());
    }
    let (mut own, mut built_in) = (Vec::new(), Vec::new());
    for (key, (loaded, id)) in distinct_rules(&all) {
        let program = &loaded.library.program;
        if !fired.contains(&key) && (lists_built_in || !loaded.is_built_in(id)) {
            let place = with_folder(loaded, id, &place(program, program[id].span));
            let list = if loaded.is_built_in(id) {
                &mut built_in
            } else {
                &mut own
            };
            let line = format!("  {} ({place})\n", key.1);
            list.push((key.0, program[id].span.start, line));
        }
    }
    let list = |mut rules: Vec<(_, _, String)>, noun, limit| {
        if rules.is_empty() {
            return String::new();
        }
        rules.sort();
        let mut text = format!("warning: no case fires {}:\n", counted(rules.len(), noun));
        text.extend(rules.iter().take(limit).map(|rule| rule.2.as_str()));
        if rules.len() > limit {
            text += &format!(
                "  and {} more, which `--verbose` lists\n",
                rules.len() - limit
            );
        }
        text
    };
    let limit = if is_verbose { usize::MAX } else { FEW_RULES };
    list(built_in, "built-in rule", limit) + &list(own, "rule", usize::MAX)
}

/// All of the user's rules, and the built-in ones that can run.
fn distinct_rules(all: &[Arc<Loaded>]) -> BTreeMap<RuleKey, (&Loaded, RuleId)> {
    let mut rules = BTreeMap::new();
    for loaded in all {
        let program = &loaded.library.program;
        let lowerings = program.targets.iter().flat_map(|target| &target.rules);
        let running: BTreeSet<_> = program.active.iter().chain(lowerings).collect();
        let ids = (0..program.rules.len() as u32).map(RuleId);
        for id in ids.filter(|id| running.contains(id) || !loaded.is_built_in(*id)) {
            rules.entry(loaded.key(id)).or_insert((&**loaded, id));
        }
    }
    rules
}

/// `text` starts with the name of the rule's file. Outside a snapshot, the whole path is of more use.
fn with_folder(loaded: &Loaded, rule: RuleId, text: &str) -> String {
    let program = &loaded.library.program;
    let file = program[rule].span.file.index();
    text.replacen(&program.sources[file].name, &loaded.paths[file], 1)
}
