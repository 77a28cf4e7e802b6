//! What changed since an earlier benchmark. Counts are exact; a time must stand out of its noise.

use std::collections::BTreeMap;

use super::record::{FileRecord, Record, RuleRecord, Spread};
use super::table::{mebibytes, ms, stops};
use crate::wording::{row, table};

/// With fewer runs, their range says nothing about the noise.
const FEWEST_RUNS: u32 = 3;

/// Machines drift by this much between two benchmarks, however steady each one is.
const DRIFT: f64 = 0.1;
const DRIFT_MS: f64 = 0.5;

pub fn compare(old: &Record, new: &Record) -> String {
    let has_noise = old.runs.min(new.runs) >= FEWEST_RUNS;
    let named =
        |record: &Record, name: &str| record.files.iter().position(|file| file.name == name);
    let compared = new.files.iter().map(|file| match named(old, &file.name) {
        Some(position) => {
            let before = &old.files[position];
            format!(
                "{} against the baseline\n{}{}",
                file.name,
                counts(before, file),
                times(before, file, has_noise)
            )
        }
        None => format!("{} is not in the baseline\n", file.name),
    });
    let gone = old
        .files
        .iter()
        .filter(|file| named(new, &file.name).is_none());
    let gone = gone.map(|file| format!("{} is only in the baseline\n", file.name));
    compared.chain(gone).collect::<Vec<_>>().join("\n")
}

/// Each rule of either side, with what it did on both.
fn rule_pairs(files: [&FileRecord; 2]) -> BTreeMap<(&str, &str), [Option<&RuleRecord>; 2]> {
    let mut pairs = BTreeMap::<_, [_; 2]>::new();
    for (side, file) in files.into_iter().enumerate() {
        for rule in &file.rules {
            // A file that was moved or renamed still holds the same rules.
            let is_shared = |file: &FileRecord| {
                file.rules
                    .iter()
                    .filter(|other| other.name == rule.name)
                    .count()
                    > 1
            };
            let place = if files.into_iter().any(is_shared) {
                &*rule.file
            } else {
                ""
            };
            pairs.entry((&*rule.name, place)).or_default()[side] = Some(rule);
        }
    }
    pairs
}

fn counts(old: &FileRecord, new: &FileRecord) -> String {
    let mut rows = vec![row!["counts, which are exact", "before", "now", "change"]];
    let mut add = |name: &str, [before, now]: [usize; 2]| {
        if before != now {
            rows.push(row![
                name,
                before,
                now,
                format!("{:+}", now as i128 - before as i128)
            ]);
        }
    };
    add("ops before", [old.ops_before, new.ops_before]);
    add("ops after", [old.ops_after, new.ops_after]);
    add("nodes", [old.nodes, new.nodes]);
    add("classes", [old.classes, new.classes]);
    add("iterations", [old.iterations, new.iterations]);
    for ((name, _), pair) in rule_pairs([old, new]) {
        let both = |count: fn(&RuleRecord) -> usize| pair.map(|rule| rule.map_or(0, count));
        add(&format!("{name}: matches"), both(|rule| rule.matches));
        add(&format!("{name}: applied"), both(|rule| rule.applications));
        add(&format!("{name}: nodes"), both(|rule| rule.nodes));
        add(
            &format!("{name}: in output"),
            both(|rule| rule.reached_output),
        );
    }
    let mut text = match rows.len() {
        1 => "counts, which are exact: all the same\n".into(),
        _ => table("<>>>", &rows),
    };
    if stops(&old.stops) != stops(&new.stops) {
        text += &format!(
            "stopped before: {}\nstopped now: {}\n",
            stops(&old.stops),
            stops(&new.stops)
        );
    }
    text
}

/// The total, and of the phases and rules those that stand out.
fn times(old: &FileRecord, new: &FileRecord, has_noise: bool) -> String {
    let mut rows = vec![row!["ms, which are noisy", "before", "now", "change", ""]];
    let mut add = |name: &str, before: Spread, now: Spread| {
        let verdict = match direction(before, now) {
            _ if !has_noise => "too few runs to tell",
            Some(direction) => direction,
            None => "within the noise",
        };
        if name == "total" || has_noise && direction(before, now).is_some() {
            let change = match now.median / before.median {
                _ if before.median == 0.0 => "new".into(),
                ratio @ 2.0.. => format!("{ratio:.1}x"),
                ratio => format!("{:+.0}%", (ratio - 1.0) * 100.0),
            };
            rows.push(row![
                name,
                ms(before.median),
                ms(now.median),
                change,
                verdict
            ]);
        }
    };
    add("total", old.time_ms, new.time_ms);
    for phase in &new.phases {
        let before = old.phases.iter().find(|before| before.name == phase.name);
        let before = before.map(|before| before.time_ms).unwrap_or_default();
        add(&format!("phase {}", phase.name), before, phase.time_ms);
    }
    for ((name, _), pair) in rule_pairs([old, new]) {
        let [before, now] = pair.map(|rule| rule.map(|rule| rule.time_ms).unwrap_or_default());
        add(&format!("rule {name}"), before, now);
    }
    let mut text = format!("\n{}", table("<>>><", &rows));
    if let Some((before, now)) = old.peak_memory_bytes.zip(new.peak_memory_bytes) {
        text += &format!(
            "peak memory: {} before, {} now\n",
            mebibytes(before),
            mebibytes(now)
        );
    }
    text
}

/// A time has changed if the ranges of the runs do not meet, and the medians are well apart.
fn direction(before: Spread, now: Spread) -> Option<&'static str> {
    let is_apart = (now.median - before.median).abs() > (DRIFT * before.median).max(DRIFT_MS);
    match is_apart {
        true if now.min > before.max => Some("slower"),
        true if now.max < before.min => Some("faster"),
        _ => None,
    }
}
