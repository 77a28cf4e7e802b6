//! `satura bench`: what optimizing each file costs, by phase and by rule.

mod baseline;
mod measure;
mod record;
mod table;

use self::record::{Record, VERSION};
use crate::cli::failure::Failure;
use crate::cli::terminal::report;
use crate::cli::{arguments, output};
use crate::loading;

pub fn run(arguments: &arguments::Bench) -> Result<(), Failure> {
    let baseline = arguments
        .baseline
        .as_deref()
        .map(Record::read)
        .transpose()?;
    let inputs = arguments
        .paths
        .iter()
        .map(|path| loading::read(path, &arguments.rules.sets));
    let record = Record {
        version: VERSION,
        satura: env!("CARGO_PKG_VERSION").into(),
        runs: arguments.runs,
        files: measure::all(&inputs.collect::<Result<Vec<_>, _>>()?, arguments)?,
    };
    let comparison = baseline.map(|baseline| baseline::compare(&baseline, &record));
    if arguments.json {
        let json = serde_json::to_string_pretty(&record).expect("a record is plain data");
        output::write(None, (json + "\n").as_bytes())?;
        report(&comparison.unwrap_or_default());
    } else {
        let tables = record
            .files
            .iter()
            .map(|file| table::text(file, record.runs));
        let tables: Vec<_> = tables.chain(comparison).collect();
        output::write(None, tables.join("\n").as_bytes())?;
    }
    record
        .files
        .iter()
        .for_each(|file| report(&table::warnings(file)));
    Ok(())
}
