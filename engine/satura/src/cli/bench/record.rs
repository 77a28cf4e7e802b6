//! The results of a benchmark, as `--json` writes them and `--baseline` reads them.
//!
//! A field may be added, with a default. Any other change needs a new version.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cli::failure::Failure;
use crate::files;

pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub version: u64,
    pub satura: String,
    pub runs: u32,
    pub files: Vec<FileRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct FileRecord {
    pub name: String,
    pub ops_before: usize,
    pub ops_after: usize,
    pub nodes: usize,
    pub classes: usize,
    pub iterations: usize,
    pub stops: Vec<StopRecord>,
    /// Absent where the system does not tell.
    pub peak_memory_bytes: Option<u64>,
    pub time_ms: Spread,
    pub phases: Vec<PhaseRecord>,
    pub rules: Vec<RuleRecord>,
}

#[derive(Serialize, Deserialize, PartialEq)]
pub struct StopRecord {
    /// `saturated`, `iterations`, `node_budget` or `rule_budget`.
    pub reason: String,
    /// The one most to blame.
    pub rule: Option<String>,
    /// How many e-graphs stopped for it.
    pub count: usize,
}

#[derive(Serialize, Deserialize)]
pub struct PhaseRecord {
    pub name: String,
    pub time_ms: Spread,
}

#[derive(Serialize, Deserialize, Default)]
pub struct RuleRecord {
    pub name: String,
    pub file: String,
    pub line: usize,
    pub matches: usize,
    pub applications: usize,
    pub nodes: usize,
    pub reached_output: usize,
    pub time_ms: Spread,
    pub blows_up: bool,
}

#[derive(Serialize, Deserialize, Clone, Copy, Default)]
pub struct Spread {
    pub median: f64,
    pub min: f64,
    pub max: f64,
}

impl Spread {
    /// To the microsecond. There is at least one time.
    pub fn of(times: impl Iterator<Item = Duration>) -> Spread {
        let mut times: Vec<_> = times.collect();
        times.sort_unstable();
        let ms = |time: Duration| time.as_micros() as f64 / 1e3;
        let last = times.len() - 1;
        Spread {
            median: ms((times[last / 2] + times[last.div_ceil(2)]) / 2),
            min: ms(times[0]),
            max: ms(times[last]),
        }
    }
}

impl Record {
    pub fn read(path: &Path) -> Result<Record, Failure> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }

        let file = files::read(path)?;
        let (name, text) = (&file.name, file.text.trim_start_matches('\u{feff}'));
        let invalid = |error: serde_json::Error| {
            let (line, column, why) = (error.line(), error.column(), error.to_string());
            let why = why.rsplit_once(" at line ").map_or(&*why, |(why, _)| why);
            Failure::Diagnostics(format!(
                "{name}:{line}:{column}: error: this is not what `satura bench --json` writes: {why}\n"
            ))
        };
        match serde_json::from_str::<Versioned>(text)
            .map_err(invalid)?
            .version
        {
            VERSION => serde_json::from_str(text).map_err(invalid),
            other => Err(Failure::Diagnostics(format!(
                "{name}: error: it is in version {other} of the format, and this satura reads version {VERSION}\n"
            ))),
        }
    }
}
