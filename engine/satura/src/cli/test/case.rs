//! Runs one call of satura on the cases of a file, and checks what must hold for every case.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use satura_explain::{Cause, validate};
use satura_interp::Limits;
use satura_ir::Module;
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::OpError;

use super::claims::{self, Evidence};
use super::header::Header;
use super::libraries::{Libraries, Loaded, RuleKey};
use super::lit;
use super::script::Transcript;
use crate::cli::failure::Failure;
use crate::cli::{arguments, expectations, opt};
use crate::pipeline::Reached;
use crate::render::{self, File};
use crate::{rule_files, split};

/// A function that needs more would make a test slow. `--validate` runs it all the same.
const QUICK: Limits = Limits {
    elements: 1 << 22,
    steps: 1 << 20,
    work: 1 << 27,
    depth: 128,
};

#[derive(Default)]
pub struct Case {
    /// Its part of the snapshot.
    pub body: String,
    /// What is wrong, whatever the snapshot says.
    pub faults: Vec<String>,
    pub fired: BTreeSet<RuleKey>,
    pub is_compared: bool,
    /// A warning for each function of which nothing was compared.
    pub gaps: Vec<String>,
    pub warnings: Vec<String>,
    /// What the command would have written for this case.
    pub transcript: Transcript,
}

impl Case {
    /// Takes over what a command that the snapshot does not hold has found.
    pub fn absorb(&mut self, other: Case) {
        self.faults.extend(other.faults);
        self.fired.extend(other.fired);
        self.gaps.extend(other.gaps);
        self.warnings.extend(other.warnings);
    }
}

pub struct Invocation<'i> {
    pub header: Header,
    pub file: &'i File,
    /// What the command calls the file in its diagnostics.
    pub name: String,
    /// Whether the file's claims are about this command.
    pub has_claims: bool,
    pub is_negated: bool,
}

pub fn run_all(mut invocation: Invocation, libraries: &Libraries) -> Result<Vec<Case>, Failure> {
    // Every case is validated here, and the flag only says that it must be able to run. But where
    // the command is expected to report errors, those of `--validate` are among them.
    let expects_errors = invocation.is_negated || invocation.header.verifies_diagnostics();
    let must_run = match &mut invocation.header {
        Header::Opt(opt) if !expects_errors => std::mem::take(&mut opt.validate),
        _ => false,
    };
    let (file, header) = (invocation.file, &invocation.header);
    let mut parts = split::parts(&file.text);
    parts[0].start = lit::header_length(&file.text);
    if parts.len() > 1 && file.text[parts[0].clone()].trim().is_empty() {
        parts.remove(0);
    }
    let asks_why = matches!(header, Header::Opt(opt) if opt.inspection.why_not.is_some());
    let programs = (!asks_why).then_some((file, &parts[..]));
    let loaded = libraries.load(&header.input().rules.sets, header.needs(), programs);
    let loaded = loaded?.ok_or_else(|| {
        Failure::Diagnostics(format!("{}: error: its rules do not load\n", file.name))
    })?;
    let targets = rule_files::targets(&loaded.library, header.targets())?;

    let name = Path::new(&file.name).file_name();
    let name = name.unwrap_or_default().to_string_lossy();
    let portable = File::new(name.into(), file.text.clone());
    let as_named = File::new(invocation.name.clone(), file.text.clone());
    let cases = parts.into_iter().map(|part| {
        let runner = Runner {
            file,
            as_named: &as_named,
            portable: &portable,
            loaded: &loaded,
            optimizer: match &invocation.header {
                Header::Opt(arguments) => arguments.rewriting.optimizer(&loaded.library, &targets),
                Header::Verify(_) => Optimizer::new(&loaded.library, &targets),
            },
            must_run,
            case: Case::default(),
        };
        let parsed = split::parse(&**runner.optimizer, file, part.clone());
        runner.run(&invocation, part, parsed)
    });
    cases.collect()
}

struct Runner<'r> {
    file: &'r File,
    /// The same without the folder in its name, for snapshots.
    portable: &'r File,
    /// The same under the name that the command gives it, for FileCheck.
    as_named: &'r File,
    loaded: &'r Loaded,
    optimizer: Optimizer<'r>,
    must_run: bool,
    case: Case,
}

impl Runner<'_> {
    fn run(
        mut self,
        invocation: &Invocation,
        part: Range<usize>,
        parsed: Result<Module, Vec<OpError>>,
    ) -> Result<Case, Failure> {
        let header = &invocation.header;
        self.case.body = opening_comments(&self.file.text[part.clone()]);
        let (mut stats, program) = (None, &self.loaded.library.program);
        let errors = match (header, parsed) {
            (_, Err(errors)) => errors,
            (Header::Verify(_), Ok(module)) => {
                crate::pipeline::verify_all(&self.optimizer, &module)
            }
            (Header::Opt(arguments), Ok(module)) => self.opt(arguments, module, &mut stats)?,
        };
        let limit = header.input().max_errors;
        let render = |file, errors: &[OpError]| match errors {
            [] => String::new(),
            _ => render::op_errors(file, &program.sources, errors, limit),
        };
        self.case.body += &render(self.portable, &errors);
        if matches!(header, Header::Verify(_)) && errors.is_empty() {
            self.case.body += "// verified\n";
        }
        if invocation.has_claims {
            let evidence = Evidence {
                program,
                stats: stats.as_ref(),
                errors: &render(self.file, &errors),
                checks: errors.iter().filter_map(|error| error.check).collect(),
            };
            let broken = claims::broken(self.file, part.clone(), &evidence);
            self.case.faults.extend(broken);
            let reporters = claims::reporters(self.file, part.clone(), program).into_iter();
            self.case
                .fired
                .extend(reporters.map(|rule| self.loaded.key(rule)));
        }
        let reported = match header.verifies_diagnostics() {
            true => expectations::surprises(self.file, part, errors),
            false => errors,
        };
        if header.verifies_diagnostics() && invocation.has_claims && !invocation.is_negated {
            self.add_faults(&reported);
        }
        self.case.transcript.errors += &render(self.as_named, &reported);
        self.case.transcript.has_failed = !reported.is_empty();
        Ok(self.case)
    }

    /// `tried` gets the statistics, if rules were tried.
    fn opt(
        &mut self,
        arguments: &arguments::Opt,
        input: Module,
        tried: &mut Option<Stats>,
    ) -> Result<Vec<OpError>, Failure> {
        let (optimizer, mut stats) = (&self.optimizer, Stats::default());
        let outcome = opt::process(
            optimizer,
            self.portable,
            input.clone(),
            arguments,
            &mut stats,
        )?;
        let applied = stats
            .rules
            .iter()
            .filter(|(_, usage)| usage.applications > 0);
        self.case.fired = applied.map(|(&rule, _)| self.loaded.key(rule)).collect();
        let mut names: Vec<_> = self.case.fired.iter().map(|key| key.1.as_str()).collect();
        names.sort_unstable();
        let names = if names.is_empty() {
            "nothing".into()
        } else {
            names.join(", ")
        };
        let mut remarks = outcome.remarks;
        for &stop in &stats.unfinished {
            remarks += &opt::unfinished(self.portable, &optimizer.library.program, stop);
        }
        self.case.body += &format!("// fired: {names}\n{remarks}");
        self.case.transcript.errors = remarks;
        let text = match arguments.mlir_print_op_generic {
            true => satura_ir::print_generic(&outcome.module, &***optimizer),
            false => optimizer.print(&outcome.module),
        };
        if outcome.errors.is_empty() || arguments.keep_going {
            self.case.body += &text;
            self.case.transcript.output = text.clone();
        }

        if matches!(outcome.reached, Reached::Verified | Reached::Optimized)
            && let Some(output) = self.read_again(&input, text)
            && !arguments.validate
        {
            let is_clean = outcome.errors.is_empty();
            let options = arguments.rewriting.options(self.optimizer.library)?;
            self.compare_values([&input, &output], &options, &stats, is_clean);
        }
        let has_tried = matches!(outcome.reached, Reached::Interrupted | Reached::Optimized);
        *tried = has_tried.then_some(stats);
        Ok(outcome.errors)
    }

    /// The printed output must be a valid program.
    fn read_again(&mut self, input: &Module, text: String) -> Option<Module> {
        let printed = File::new("<output>".into(), text);
        let errors = match split::parse_whole(&**self.optimizer, &printed) {
            Ok(output) => match satura_verify::verify(&self.optimizer, &output) {
                errors if errors.is_empty() => return Some(output),
                errors => errors,
            },
            Err(errors) => errors,
        };
        let place = self.file.place(input.root.location.span.start as usize);
        let errors = render::op_errors(&printed, &self.loaded.library.program.sources, &errors, 0);
        let fault = format!("{place}: error: the output of this case is not valid\n{errors}");
        self.case.faults.push(fault);
        None
    }

    /// Runs each public function before and after. One with errors need not be able to run.
    fn compare_values(
        &mut self,
        modules: [&Module; 2],
        options: &Options,
        stats: &Stats,
        is_clean: bool,
    ) {
        let must_run = self.must_run && is_clean;
        let limits = if must_run { Limits::default() } else { QUICK };
        let validation = validate(&self.optimizer, modules, options, stats, limits);
        self.case.is_compared = validation.agreeing > 0;
        let (faults, gaps) = match must_run {
            true => validation.insist(&[Cause::Empty, Cause::OnlyNan]),
            false => {
                let gaps = validation.gaps.into_iter().map(|gap| gap.reason);
                (validation.differences, gaps.collect())
            }
        };
        self.add_faults(&faults);
        self.case.gaps.extend(gaps.iter().map(|gap| {
            let place = self.file.place(gap.diagnostic.span.start as usize);
            format!("{place}: warning: {}\n", gap.diagnostic.message)
        }));
    }

    fn add_faults(&mut self, errors: &[OpError]) {
        let sources = &self.loaded.library.program.sources;
        let rendered = errors
            .iter()
            .map(|error| render::op_message(self.file, sources, "error", error));
        self.case.faults.extend(rendered);
    }
}

/// They tell the cases of a snapshot apart.
fn opening_comments(part: &str) -> String {
    let part = part.trim_start_matches('\u{feff}');
    let lines = part
        .lines()
        .skip(usize::from(part.starts_with(split::MARKER)));
    let lines = lines.map(str::trim).skip_while(|line| line.is_empty());
    let comments = lines.take_while(|line| line.starts_with("//"));
    comments.map(|line| format!("{line}\n")).collect()
}
