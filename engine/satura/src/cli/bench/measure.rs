//! Runs the optimizations of a benchmark.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use satura_dsl::program::RuleId;
use satura_explain::Wanted;
use satura_ops::Library;
use satura_saturate::{Stats, Stop};
use satura_verify::OpError;

use super::record::{FileRecord, PhaseRecord, RuleRecord, Spread, StopRecord};
use crate::cli::failure::Failure;
use crate::cli::{arguments, terminal};
use crate::pipeline::{self, count_ops};
use crate::render::{self, File};
use crate::{loading, rule_files, wording};

/// Timing each rule slows a run, so that is done in runs of its own.
const TRACED_RUNS: u32 = 3;

const MAX_ERRORS: usize = 20;

pub fn all(files: &[File], arguments: &arguments::Bench) -> Result<Vec<FileRecord>, Failure> {
    let traced_runs = TRACED_RUNS.min(arguments.runs);
    let steps = files.len() * (1 + arguments.runs as usize + traced_runs as usize);
    let progress = terminal::progress("measuring");
    progress.set_length(steps as u64);
    let run = |file: &File, is_traced| {
        progress.set_message(file.name.clone());
        let run = Run::new(file, arguments, is_traced);
        progress.inc(1);
        run
    };

    // The process has one peak, so the warm-up goes from the smallest file to the largest.
    let mut order: Vec<_> = (0..files.len()).collect();
    order.sort_by_key(|&position| files[position].text.len());
    let mut peaks = vec![None; files.len()];
    for position in order {
        run(&files[position], false)?;
        peaks[position] = peak_memory();
    }
    let records = files.iter().zip(peaks).map(|(file, peak)| {
        let plain = (0..arguments.runs).map(|_| run(file, false).map(|run| run.stats));
        let plain = plain.collect::<Result<Vec<_>, _>>()?;
        let traced = (0..traced_runs).map(|_| run(file, true));
        Ok(record(
            file,
            &plain,
            &traced.collect::<Result<Vec<_>, _>>()?,
            peak,
        ))
    });
    records.collect()
}

/// All that `opt` does but for reading and writing files.
struct Run {
    library: Library,
    stats: Stats,
    ops: [usize; 2],
    reached: BTreeMap<RuleId, usize>,
}

impl Run {
    fn new(file: &File, arguments: &arguments::Bench, is_traced: bool) -> Result<Run, Failure> {
        let (sets, rewriting) = (&arguments.rules.sets, &arguments.rewriting);
        let mut stats = Stats::default();
        let (library, parsed) = loading::load_whole(sets, rewriting.needs(), file, &mut stats)?;
        let optimizer = rewriting.optimizer(
            &library,
            &rule_files::targets(&library, &rewriting.targets)?,
        );
        let failure = |errors: Vec<OpError>| {
            Failure::Diagnostics(render::op_errors(
                file,
                &library.program.sources,
                &errors,
                MAX_ERRORS,
            ))
        };
        let mut module = parsed.map_err(failure)?;
        let before = count_ops(&module);
        let job = pipeline::Job {
            optimizer: &optimizer,
            options: &rewriting.options(&library)?,
            is_none: rule_files::is_none(sets),
            text: &file.text,
            wanted: is_traced.then(Wanted::default),
        };
        let (_, errors, trace) = job.run(&mut module, &mut stats);
        if !errors.is_empty() {
            return Err(failure(errors));
        }
        stats.time("print", || optimizer.print(&module));
        drop(optimizer);
        Ok(Run {
            library,
            stats,
            ops: [before, count_ops(&module)],
            reached: trace.reached,
        })
    }
}

/// Counts are the same in every run.
fn record(file: &File, plain: &[Stats], traced: &[Run], peak: Option<u64>) -> FileRecord {
    let Run {
        library,
        stats,
        ops,
        ..
    } = &traced[0];
    let phases = plain[0].times.keys().map(|name| PhaseRecord {
        name: name.to_string(),
        time_ms: Spread::of(plain.iter().map(|stats| stats.times[name])),
    });
    let stops = stats.stops.iter().map(|(&stop, &count)| {
        let (reason, rule) = parts(stop);
        StopRecord {
            reason: reason.into(),
            rule: rule.map(|rule| library.program[rule].name.clone()),
            count,
        }
    });
    let mut rules: Vec<_> = stats
        .rules
        .keys()
        .map(|&rule| rule_record(rule, traced))
        .collect();
    rules.sort_by_cached_key(|rule| (Reverse((rule.nodes, rule.matches)), rule.name.clone()));
    FileRecord {
        name: file.name.clone(),
        ops_before: ops[0],
        ops_after: ops[1],
        nodes: stats.nodes,
        classes: stats.classes,
        iterations: stats.iterations,
        stops: stops.collect(),
        peak_memory_bytes: peak,
        time_ms: Spread::of(plain.iter().map(|stats| stats.times.values().sum())),
        phases: phases.collect(),
        rules,
    }
}

fn rule_record(id: RuleId, traced: &[Run]) -> RuleRecord {
    let Run {
        library,
        stats,
        ops,
        reached,
    } = &traced[0];
    let (program, rule, usage) = (&library.program, &library.program[id], stats.rules[&id]);
    let reached_output = reached.get(&id).copied().unwrap_or(0);
    let is_blamed = stats.stops.keys().any(|&stop| parts(stop).1 == Some(id));
    // Within its budget, it may still add far more than the program holds, for next to nothing.
    let is_wasteful =
        usage.nodes > 2 * ops[0].max(ops[1]) + 200 && 10 * reached_output < usage.applications;
    let time = |run: &Run| {
        run.stats
            .rules
            .get(&id)
            .map_or(Duration::ZERO, |usage| usage.time)
    };
    RuleRecord {
        name: rule.name.clone(),
        file: program.sources[rule.span.file.index()].name.clone(),
        line: wording::line(program, rule.span),
        matches: usage.matches,
        applications: usage.applications,
        nodes: usage.nodes,
        reached_output,
        time_ms: Spread::of(traced.iter().map(time)),
        blows_up: is_blamed || is_wasteful,
    }
}

fn parts(stop: Stop) -> (&'static str, Option<RuleId>) {
    match stop {
        Stop::Saturated => ("saturated", None),
        Stop::Iterations(rule) => ("iterations", Some(rule)),
        Stop::NodeBudget(rule) => ("node_budget", Some(rule)),
        Stop::RuleBudget(rule) => ("rule_budget", Some(rule)),
    }
}

/// The most that was resident so far, on Linux. `getrusage` would count the parent's memory too.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.trim().strip_suffix(" kB")?.parse().ok()?;
    Some(kibibytes << 10)
}
