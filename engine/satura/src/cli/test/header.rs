//! A call of satura in a case, such as `satura opt --rules mine.rules`.

use std::path::{Path, PathBuf};

use clap::Parser;

use crate::cli::arguments::{self, Arguments, Command, Input};
use crate::cli::failure::Failure;
use crate::rule_files::{self, Needs};

pub enum Header {
    Opt(Box<arguments::Opt>),
    Verify(arguments::Verify),
}

impl Header {
    /// Its paths are relative to `folder`, and `default_sets` stand in if it names no rules.
    pub fn parse(
        words: &[String],
        folder: &Path,
        default_sets: &[PathBuf],
    ) -> Result<Header, Failure> {
        let error = |message: &str| Failure::Usage(message.into());
        let parsed = Arguments::try_parse_from(words).map_err(|complaint| {
            let complaint = complaint.to_string();
            let lines = complaint
                .lines()
                .take_while(|line| !line.starts_with("Usage:"));
            let lines = lines.map(str::trim).filter(|line| !line.is_empty());
            let lines = lines.filter(|line| !line.starts_with("For more"));
            error(
                lines
                    .collect::<Vec<_>>()
                    .join("; ")
                    .trim_start_matches("error: "),
            )
        })?;
        let mut header = match parsed.command {
            Command::Opt(opt) => Header::Opt(opt),
            Command::Verify(verify) => Header::Verify(verify),
            _ => return Err(error("a case's command is `satura opt` or `satura verify`")),
        };
        if let Some(flag) = header.unfit_flag() {
            return Err(error(&format!("a case's command cannot have {flag}")));
        }
        let sets = &mut header.input_mut().rules.sets;
        for set in sets.iter_mut().filter(|set| rule_files::is_path(set)) {
            *set = folder.join(&set);
        }
        if sets.is_empty() {
            sets.extend_from_slice(default_sets);
        }
        Ok(header)
    }

    /// What would make a case write other files, or differ from run to run.
    fn unfit_flag(&self) -> Option<&'static str> {
        match self {
            Header::Opt(opt) if opt.output.is_some() => Some("`-o`"),
            Header::Opt(opt) if opt.inspection.stats => Some("`--stats`"),
            Header::Opt(opt) if opt.inspection.report.is_some() => Some("`--report`"),
            Header::Opt(opt) if opt.inspection.dump_egraph.is_some() => Some("`--dump-egraph`"),
            _ => None,
        }
    }

    pub fn input(&self) -> &Input {
        match self {
            Header::Opt(opt) => &opt.input,
            Header::Verify(verify) => &verify.input,
        }
    }

    fn input_mut(&mut self) -> &mut Input {
        match self {
            Header::Opt(opt) => &mut opt.input,
            Header::Verify(verify) => &mut verify.input,
        }
    }

    pub fn targets(&self) -> &[String] {
        match self {
            Header::Opt(opt) => &opt.rewriting.targets,
            Header::Verify(verify) => &verify.targets,
        }
    }

    pub fn verifies_diagnostics(&self) -> bool {
        match self {
            Header::Opt(opt) => opt.verify_diagnostics,
            Header::Verify(verify) => verify.verify_diagnostics,
        }
    }

    pub fn writes_after_errors(&self) -> bool {
        matches!(self, Header::Opt(opt) if opt.keep_going)
    }

    pub fn needs(&self) -> Needs {
        match self {
            Header::Opt(opt) => opt.rewriting.needs(),
            Header::Verify(verify) => Needs::definitions(&verify.targets),
        }
    }
}
