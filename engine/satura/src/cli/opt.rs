//! `satura opt`.

use std::path::PathBuf;

use satura_dsl::program::{Program, RuleId};
use satura_explain::Cause;
use satura_explain::Wanted;
use satura_interp::Limits;
use satura_ir::Module;
use satura_ops::Context;
use satura_saturate::{Optimizer, Stats, Stop};
use satura_verify::OpError;

use crate::cli::failure::Failure;
use crate::cli::terminal::{report, spinner};
use crate::cli::{arguments, egraph_dump, expectations, output, why_not};
use crate::explain::{self, Account};
use crate::pipeline::{self, Reached, count_ops};
use crate::render::File;
use crate::{loading, render, rule_files, split, stored};

/// A smaller file is done before a spinner could be seen.
const SLOW_BYTES: usize = 1 << 20;

pub fn run(arguments: &arguments::Opt) -> Result<(), Failure> {
    let (input, mut stats) = (&arguments.input, Stats::default());
    check_paths(arguments)?;
    if arguments.writes_bytecode()
        && (arguments.split_input_file || arguments.mlir_print_op_generic)
    {
        let message =
            "bytecode goes with neither `--split-input-file` nor `--mlir-print-op-generic`";
        return Err(Failure::Usage(message.into()));
    }
    let file = stats.time("read", || loading::read(&input.path, &input.rules.sets))?;
    let is_slow = file.text.len() > SLOW_BYTES || arguments.validate;
    let progress = is_slow.then(|| spinner(format!("optimizing {}", file.name)));
    let parts = split::programs(&file.text, arguments.split_input_file);
    let (library, parsed) = loading::load(
        &input.rules.sets,
        arguments.rewriting.needs(),
        &file,
        &parts,
        &mut stats,
    )?;
    arguments.rewriting.options(&library)?;
    let targets = rule_files::targets(&library, &arguments.rewriting.targets)?;
    let optimizer = arguments.rewriting.optimizer(&library, &targets);

    let (mut outcomes, mut errors, mut ops_before) = (Vec::new(), Vec::new(), 0);
    // By outcome. A part with an error has no output, even if that error was expected.
    let mut is_written = Vec::new();
    for (part, parsed) in parts.into_iter().zip(parsed) {
        let found = match parsed {
            Ok(module) => {
                ops_before += if arguments.inspection.stats {
                    count_ops(&module)
                } else {
                    0
                };
                let mut outcome = process(&optimizer, &file, module, arguments, &mut stats)?;
                let found = std::mem::take(&mut outcome.errors);
                is_written.push(found.is_empty() || arguments.keep_going);
                outcomes.push(outcome);
                found
            }
            Err(found) => found,
        };
        errors.extend(match arguments.verify_diagnostics {
            true => expectations::surprises(&file, part, found),
            false => found,
        });
    }
    drop(progress);
    if errors.is_empty() || arguments.keep_going && !outcomes.is_empty() {
        let written = outcomes.iter_mut().zip(is_written).filter(|pair| pair.1);
        let modules = written.map(|(outcome, _)| &mut outcome.module);
        errors.extend(stats.time("print", || write(&optimizer, &file, modules, arguments))?);
    }
    for outcome in &outcomes {
        report(&outcome.remarks);
        for (path, text) in &outcome.attachments {
            output::write(Some(path), text.as_bytes())?;
        }
    }
    for &stop in &stats.unfinished {
        report(&unfinished(&file, &library.program, stop));
    }
    if arguments.inspection.stats && !outcomes.is_empty() {
        let after = outcomes.iter().map(|outcome| count_ops(&outcome.module));
        report(&crate::cli::stats::table(
            &library.program,
            &stats,
            ops_before,
            after.sum(),
        ));
    }
    let sources = &library.program.sources;
    let mut text = render::op_errors(&file, sources, &errors, input.max_errors);
    if !errors.is_empty() && !arguments.split_input_file {
        text += &split::advice(&file.text);
    }
    crate::cli::exit::discard((optimizer, outcomes));
    crate::cli::exit::discard(library);
    match errors.is_empty() {
        true => Ok(()),
        false => Err(Failure::Diagnostics(text)),
    }
}

/// Returns the errors of ops that the bytecode cannot hold.
fn write<'m>(
    context: &Context,
    input: &File,
    mut modules: impl Iterator<Item = &'m mut Module>,
    arguments: &arguments::Opt,
) -> Result<Vec<OpError>, Failure> {
    let path = arguments.output.as_deref();
    if arguments.writes_bytecode() {
        match modules
            .next()
            .map(|module| stored::encode(module, input, arguments.artifact_version, context))
        {
            Some(Ok(encoded)) => output::write_with(path, |out| encoded.write(out))?,
            Some(Err(errors)) => return Ok(errors),
            None => {}
        }
        return Ok(Vec::new());
    }
    output::write_with(path, |out| {
        for (at, module) in modules.enumerate() {
            if at > 0 {
                writeln!(out, "{}", split::MARKER)?;
            }
            satura_ir::write(module, context, arguments.style(), out)?;
        }
        Ok(())
    })?;
    Ok(Vec::new())
}

/// The warning for a saturation that a budget has ended.
pub fn unfinished(file: &File, program: &Program, stop: Stop) -> String {
    let reason = crate::cli::stats::reason(program, stop);
    format!(
        "{}: warning: {reason}; a smaller program may exist\n",
        file.name
    )
}

/// A report in place of the input or the output would lose a program.
fn check_paths(arguments: &arguments::Opt) -> Result<(), Failure> {
    let Some(report) = &arguments.inspection.report else {
        return Ok(());
    };
    let whole = |path: &PathBuf| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    let mut programs = arguments.output.iter().chain([&arguments.input.path]);
    match programs.any(|path| path != "/dev/null" && whole(path) == whole(report)) {
        true => Err(Failure::Usage("`--report` needs a file of its own".into())),
        false => Ok(()),
    }
}

pub struct Outcome {
    pub module: Module,
    pub reached: Reached,
    pub errors: Vec<OpError>,
    /// What was asked for to look inside.
    pub remarks: String,
    /// The report and the e-graphs, each with its path.
    pub attachments: Vec<(PathBuf, String)>,
}

/// All that `opt` does between parsing its input and writing its output.
pub fn process(
    optimizer: &Optimizer,
    file: &File,
    mut module: Module,
    arguments: &arguments::Opt,
    stats: &mut Stats,
) -> Result<Outcome, Failure> {
    let (inspection, program) = (&arguments.inspection, &optimizer.library.program);
    let (sets, rewriting) = (&arguments.input.rules.sets, &arguments.rewriting);
    let questioned = match &inspection.why_not {
        Some(name) => why_not::rules_named(optimizer, sets, name)?,
        None => Vec::new(),
    };
    let wanted = wanted(inspection, &questioned);
    let mut original = (arguments.validate || wanted.is_some()).then(|| module.clone());
    let options = rewriting.options(optimizer.library)?;
    let job = pipeline::Job {
        optimizer,
        options: &options,
        is_none: rule_files::is_none(sets),
        text: &file.text,
        wanted,
    };
    let (reached, mut errors, mut trace) = job.run(&mut module, stats);
    if let Some(original) = original.as_mut().filter(|_| reached == Reached::Optimized) {
        pipeline::unpack(optimizer, original, &|op| optimizer.targets.is_illegal(op));
    }
    let warn = |warning: &OpError| render::op_message(file, &program.sources, "warning", warning);
    let mut remarks = String::from_iter(pipeline::warnings(optimizer, &module).iter().map(warn));
    if let Some(original) = &original
        && arguments.validate
        && (reached, errors.len()) == (Reached::Optimized, 0)
    {
        let (modules, applied) = ([original, &module], stats.clone());
        let validation = stats.time("validate", || {
            satura_explain::validate(optimizer, modules, &options, &applied, Limits::default())
        });
        let warnings;
        (errors, warnings) = validation.insist(&[Cause::Empty]);
        remarks.extend(warnings.iter().map(warn));
    }
    for (stage, text) in &trace.programs {
        remarks += &format!("// -----// IR Dump After {stage} //----- //\n{text}");
    }
    let mut attachments = Vec::new();
    if let Some(original) = &original
        && (inspection.explain || inspection.report.is_some())
    {
        let account = Account::new(optimizer, original, &module, &trace);
        if inspection.explain {
            remarks += &explain::text(program, file, &account);
        }
        if let Some(path) = &inspection.report {
            let run = crate::cli::report::Run {
                program,
                file,
                modules: [original, &module],
                account: &account,
                trace: &trace,
                stats,
                errors: &errors,
            };
            attachments.push((path.clone(), crate::cli::report::page(&run)));
        }
    }
    if let Some(input) = original.as_ref().filter(|_| !questioned.is_empty()) {
        trace.add_untried(optimizer, input);
        let why_not = why_not::WhyNot {
            program,
            file,
            input,
            trace: &trace,
            reached,
            arguments,
        };
        remarks.extend(questioned.iter().map(|&rule| why_not.text(rule)));
    }
    if let Some(path) = &inspection.dump_egraph {
        attachments.push((path.clone(), egraph_dump::text(path, program, &trace)));
    }
    Ok(Outcome {
        module,
        reached,
        errors,
        remarks,
        attachments,
    })
}

/// What to trace, if anything.
fn wanted(inspection: &arguments::Inspection, questioned: &[RuleId]) -> Option<Wanted> {
    let dumps = inspection.report.is_some() || inspection.dump_egraph.is_some();
    let has_lists = !inspection.print_after.is_empty() || !questioned.is_empty();
    (dumps || inspection.explain || has_lists).then(|| Wanted {
        dumps,
        programs_after: inspection.print_after.clone(),
        questioned: questioned.into(),
    })
}
