//! The results for one file, as text.

use super::record::{FileRecord, Spread, StopRecord};
use crate::wording::{counted, row, table};

pub fn text(file: &FileRecord, runs: u32) -> String {
    let mut text = format!(
        "{}: {} before, {} after\ne-graph: {} nodes, {} classes, {}\nstopped: {}\n",
        file.name,
        counted(file.ops_before, "op"),
        file.ops_after,
        file.nodes,
        file.classes,
        counted(file.iterations, "iteration"),
        stops(&file.stops),
    );
    if let Some(bytes) = file.peak_memory_bytes {
        text += &format!("peak memory: {}\n", mebibytes(bytes));
    }

    let title = format!("ms in {}", counted(runs as usize, "run"));
    let mut rows = vec![row![title, "median", "min", "max"]];
    let phases = file
        .phases
        .iter()
        .map(|phase| (&*phase.name, phase.time_ms));
    for (name, Spread { median, min, max }) in phases.chain([("total", file.time_ms)]) {
        rows.push(row![name, ms(median), ms(min), ms(max)]);
    }
    text += &format!("\n{}", table("<>>>", &rows));

    // A rule that is tried in vain is worth a line of its own once it takes a hundredth of the time.
    let rules = file.rules.iter();
    let (shown, idle): (Vec<_>, Vec<_>) = rules.partition(|rule| {
        rule.matches > 0 || rule.time_ms.median > (file.time_ms.median / 100.0).max(1.0)
    });
    let mut rows = vec![row![
        "rule",
        "matches",
        "applied",
        "nodes",
        "in output",
        "ms"
    ]];
    rows.extend(shown.iter().map(|rule| {
        let time = ms(rule.time_ms.median);
        row![
            rule.name,
            rule.matches,
            rule.applications,
            rule.nodes,
            rule.reached_output,
            time
        ]
    }));
    if !idle.is_empty() {
        let time = ms(idle.iter().map(|rule| rule.time_ms.median).sum());
        rows.push(row![
            format!("({} tried in vain)", idle.len()),
            0,
            0,
            0,
            0,
            time
        ]);
    }
    if rows.len() > 1 {
        text += &format!("\n{}", table("<>>>>>", &rows));
    }
    text
}

pub fn warnings(file: &FileRecord) -> String {
    let rules = file.rules.iter().filter(|rule| rule.blows_up);
    let warnings = rules.map(|rule| {
        format!(
            "{}:{}: warning: rule `{}` blows up on {}: it added {} to {}, and {} of its {} reached the output\n",
            rule.file,
            rule.line,
            rule.name,
            file.name,
            counted(rule.nodes, "node"),
            counted(file.ops_before, "op"),
            rule.reached_output,
            counted(rule.applications, "application"),
        )
    });
    warnings.collect()
}

pub fn stops(stops: &[StopRecord]) -> String {
    let total: usize = stops.iter().map(|stop| stop.count).sum();
    let stops = stops.iter().map(|stop| {
        let rule = stop.rule.as_deref().unwrap_or("");
        let reason = match &*stop.reason {
            "iterations" => format!("rule `{rule}` still fired at the limit of iterations"),
            "node_budget" => format!("the budget of nodes was spent, mostly by rule `{rule}`"),
            "rule_budget" => format!("rule `{rule}` spent its budget"),
            other => other.into(),
        };
        match stop.count == total {
            true => reason,
            false => format!("{reason} ({} of {total} e-graphs)", stop.count),
        }
    });
    stops
        .reduce(|all, next| all + "; " + &next)
        .unwrap_or("no e-graph was built".into())
}

pub fn ms(time: f64) -> String {
    format!("{time:.2}")
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}
