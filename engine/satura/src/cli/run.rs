//! `satura run`.

use satura_interp::{Interpreter, read_npz, write_npz};
use satura_ir::{Diagnostic, Op, symbol};
use satura_saturate::{Optimizer, Stats};
use satura_verify::OpError;

use crate::cli::failure::Failure;
use crate::cli::terminal::{report, spinner};
use crate::cli::{arguments, output};
use crate::{files, loading, render, rule_files};

pub fn run(arguments: &arguments::Run) -> Result<(), Failure> {
    let input = &arguments.input;
    let file = loading::read(&input.path, &input.rules.sets)?;
    let needs = rule_files::Needs::definitions(&[]);
    let (library, parsed) =
        loading::load_whole(&input.rules.sets, needs, &file, &mut Stats::default())?;
    let optimizer = Optimizer::new(&library, &[]);
    let failure = |errors: &[OpError]| {
        Failure::Diagnostics(render::op_errors(
            &file,
            &library.program.sources,
            errors,
            input.max_errors,
        ))
    };
    let fault = |error: satura_interp::Error| failure(&[Diagnostic::from(error).into()]);
    let mut module = parsed.map_err(|errors| failure(&errors))?;
    let mut errors = satura_verify::verify(&optimizer, &module);
    if errors.is_empty() {
        errors = crate::pipeline::unpack(&optimizer, &mut module, &|_| true);
    }
    if !errors.is_empty() {
        return Err(failure(&errors));
    }

    satura_passes::choose_entry(&library, &mut module, arguments.entry.as_deref())
        .map_err(|error| failure(&[*error]))?;
    optimizer.know_functions(&module);
    let meaning = |op: &Op, operands: &[_]| optimizer.meaning(op, operands);
    let interpreter = Interpreter::new(&module)
        .with_variables(optimizer.variables(&module, symbol!("main")))
        .with_seed(arguments.seed)
        .with_meaning(&meaning);
    let inputs = match &arguments.inputs {
        Some(path) => {
            let types = interpreter.argument_types("main").map_err(fault)?;
            let inputs = read_npz(&files::read_bytes(path)?, "arg", &types);
            inputs.map_err(|error| {
                Failure::Diagnostics(format!("{}: error: {}\n", path.display(), error.message))
            })?
        }
        None => interpreter.inputs("main").map_err(fault)?,
    };
    let progress = spinner(format!("running {}", file.name));
    let outcome = interpreter.run("main", &inputs).map_err(fault)?;
    drop(progress);

    if let Some(undefined) = outcome.undefined {
        let message = format!(
            "the results depend on {}, which the spec leaves open",
            undefined.reason
        );
        report(&file.message(
            undefined.span.start..undefined.span.end,
            "warning",
            &message,
        ));
    }
    let declared = interpreter.result_types("main").map_err(fault)?;
    for (index, result) in outcome.results.iter().enumerate() {
        let summary = declared
            .get(index)
            .map_or_else(|| result.summary(), |&ty| result.summary_as(ty));
        report(&format!("out{index}: {summary}\n"));
    }
    if outcome.checks > 0 {
        report(&format!("checks passed: {}\n", outcome.checks));
    }
    match &arguments.output {
        Some(path) => output::write(
            Some(path),
            &write_npz("out", &outcome.results).map_err(fault)?,
        ),
        None => Ok(()),
    }
}
