//! Measures the checker: it must refute nearly all wrong variants of the built-in rules.
//!
//! `MUTATE=a,b` varies only the rules, patterns and functions of those names. `SAMPLE=160` takes that many
//! of the variants, and the same ones on every run.

mod mutants;
mod proofs;

use std::hash::BuildHasher;

use rayon::prelude::*;
use satura_check::{Settings, Verdict, check_rule};
use satura_dsl::Loader;
use satura_dsl::program::RuleId;
use satura_ops::Library;
use satura_rules::{BuiltIn, DIALECTS, FILES, WithFile};

use mutants::{Change, Item};

/// The variants that are still true, each with the reason.
const HARMLESS: &str = include_str!("harmless.txt");

/// As `satura check --rule NAME` searches.
const SETTINGS: Settings = Settings {
    matches: &[],
    seed: 0,
    explains: false,
    is_thorough: true,
};

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Refuted,
    /// It no longer fires, which `satura check` reports as a failure too.
    NoInstance,
    Survived,
}

/// What `judge` says of each chosen variant that loads, by name. It gets the rules that the change reaches.
fn judge_variants<T: Send>(judge: impl Fn(&Library, &[RuleId]) -> T + Sync) -> Vec<(String, T)> {
    let files = FILES.iter().filter(|(_, text)| text.contains("\nrule "));
    let items: Vec<_> = files
        .flat_map(|(file, text)| mutants::items(file, text))
        .collect();
    let only = std::env::var("MUTATE").ok();
    let is_chosen = |item: &&Item| {
        only.as_ref()
            .is_none_or(|names| names.split(',').any(|name| name == item.name))
    };
    let changes = items.iter().filter(is_chosen).flat_map(|item| {
        mutants::changes(item.text)
            .into_iter()
            .map(move |change| (item, change))
    });
    let mut changes: Vec<_> = changes
        .map(|(item, change)| {
            (
                format!("{}: {}", item.name, change.description),
                item,
                change,
            )
        })
        .collect();
    let sample = std::env::var("SAMPLE")
        .ok()
        .map(|count| count.parse().unwrap());
    changes.sort_by_cached_key(|change| rustc_hash::FxBuildHasher.hash_one(&change.0));
    changes.truncate(sample.unwrap_or(usize::MAX));
    println!("{} variants", changes.len());
    let pool = rayon::ThreadPoolBuilder::new()
        .stack_size(64 << 20)
        .build()
        .unwrap();
    let each = changes.into_par_iter().with_max_len(1);
    let mut fates: Vec<_> = pool.install(|| {
        each.filter_map(|(name, item, change)| {
            let (library, rules) = load(&items, item, &change)?;
            Some((name, judge(&library, &rules)))
        })
        .collect()
    });
    fates.sort_by(|a, b| a.0.cmp(&b.0));
    fates
}

#[test]
#[ignore = "takes minutes: run it with --release"]
fn wrong_variants_of_the_built_in_rules_are_refuted() {
    let fates = judge_variants(fate);
    let is_whole = ["MUTATE", "SAMPLE"]
        .iter()
        .all(|name| std::env::var_os(name).is_none());
    let is_harmless = |name: &str| {
        HARMLESS
            .lines()
            .any(|line| line.split(" -- ").next() == Some(name))
    };
    let count = |wanted| fates.iter().filter(|(_, fate)| *fate == wanted).count();
    let mut missed = 0;
    for (name, fate) in &fates {
        match fate {
            Fate::Survived if !is_harmless(name) => {
                missed += 1;
                println!("missed: {name}");
            }
            Fate::NoInstance => println!("no instance: {name}"),
            _ => {}
        }
    }
    for line in HARMLESS.lines().filter(|_| is_whole) {
        if let Some((name, _)) = line.split_once(" -- ")
            && !fates
                .iter()
                .any(|fate| fate.0 == name && fate.1 == Fate::Survived)
        {
            println!("listed as harmless, but does not survive: {name}");
        }
    }
    let (refuted, harmless) = (count(Fate::Refuted), count(Fate::Survived) - missed);
    println!(
        "{} variants load: {refuted} refuted, {missed} missed, {harmless} harmless, {} with no instance",
        fates.len(),
        count(Fate::NoInstance),
    );
    assert!(refuted > 0 && refuted * 100 >= (refuted + missed) * 95);
}

/// The changed library, and the rules that use what changed.
fn load(items: &[Item], item: &Item, change: &Change) -> Option<(Library, Vec<RuleId>)> {
    let mut text = BuiltIn.read(item.file).text.into_owned();
    text.replace_range(
        item.start + change.range.start..item.start + change.range.end,
        &change.replacement,
    );
    let users = users(items, item);
    let mut roots = vec![DIALECTS.to_string()];
    roots.extend(users.iter().map(|user| user.file.to_string()));
    let files = WithFile {
        name: item.file,
        text: &text,
    };
    let library = satura_dsl::compile(&files, &roots)
        .and_then(Library::link)
        .ok()?;
    let is_user = |name: &str| users.iter().any(|user| user.is_rule && user.name == name);
    let rules = (0..).map(RuleId).zip(&library.program.rules);
    let rules = rules
        .filter(|(_, rule)| is_user(&rule.name))
        .map(|(id, _)| id)
        .collect();
    Some((library, rules))
}

/// A change to a pattern or function is refuted if any rule that uses it is.
fn fate(library: &Library, rules: &[RuleId]) -> Fate {
    let mut fate = Fate::NoInstance;
    for &rule in rules {
        for search in SETTINGS.searches() {
            match check_rule(library, rule, search).verdict {
                Verdict::Refuted(_) => return Fate::Refuted,
                Verdict::Passed | Verdict::TrueByDefinition | Verdict::Incomplete(_) => {
                    fate = Fate::Survived
                }
                Verdict::NoInstance(_) | Verdict::BadExample(..) => {}
            }
        }
    }
    fate
}

/// The item, and all that call it.
fn users<'a>(items: &'a [Item], item: &'a Item) -> Vec<&'a Item> {
    let (mut users, mut next) = (vec![item], 0);
    while let Some(&used) = users.get(next) {
        let call = format!("{}(", used.name);
        for other in items
            .iter()
            .filter(|other| !used.is_rule && other.text.contains(&call))
        {
            if !users.iter().any(|user| std::ptr::eq(*user, other)) {
                users.push(other);
            }
        }
        next += 1;
    }
    users
}
