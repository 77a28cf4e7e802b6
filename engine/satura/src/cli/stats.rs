//! `opt --stats`.

use std::fmt::Write;

use satura_dsl::Program;
use satura_saturate::{Stats, Stop};

pub fn table(program: &Program, stats: &Stats, ops_before: usize, ops_after: usize) -> String {
    let mut text = format!("ops: {ops_before} before, {ops_after} after\n");
    let _ = writeln!(
        text,
        "e-graph: {} nodes, {} classes, {} iterations",
        stats.nodes, stats.classes, stats.iterations
    );
    for (&stop, &count) in &stats.stops {
        let _ = writeln!(
            text,
            "stopped: {} ({count} of {} saturations)",
            reason(program, stop),
            stats.stops.values().sum::<usize>()
        );
    }

    let _ = writeln!(text, "\n{:<10} {:>10}", "phase", "ms");
    let total = stats.times.values().sum();
    for (phase, time) in stats.times.iter().chain([(&"total", &total)]) {
        let _ = writeln!(text, "{phase:<10} {:>10.2}", time.as_secs_f64() * 1e3);
    }

    let mut rules: Vec<_> = stats
        .rules
        .iter()
        .filter(|(_, usage)| usage.matches > 0)
        .map(|(&rule, usage)| (&program[rule].name, usage))
        .collect();
    rules.sort_by_key(|&(name, usage)| (std::cmp::Reverse(usage.matches), name));
    let width = rules
        .iter()
        .map(|(name, _)| name.chars().count())
        .fold(4, usize::max);
    let _ = writeln!(
        text,
        "\n{:<width$} {:>9} {:>9} {:>9}",
        "rule", "matches", "applied", "nodes"
    );
    for (name, usage) in rules {
        let _ = writeln!(
            text,
            "{name:<width$} {:>9} {:>9} {:>9}",
            usage.matches, usage.applications, usage.nodes
        );
    }
    text
}

pub fn reason(program: &Program, stop: Stop) -> String {
    match stop {
        Stop::Saturated => "saturated".into(),
        Stop::Iterations(rule) => format!(
            "rule `{}` still fired at the limit of iterations",
            program[rule].name
        ),
        Stop::NodeBudget(rule) => format!(
            "the e-graph's budget of nodes was spent, mostly by rule `{}`",
            program[rule].name
        ),
        Stop::RuleBudget(rule) => format!("rule `{}` spent its budget", program[rule].name),
    }
}
