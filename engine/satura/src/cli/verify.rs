//! `satura verify`.

use satura_saturate::{Optimizer, Stats};

use crate::cli::failure::Failure;
use crate::cli::{arguments, expectations};
use crate::{loading, render, rule_files, split};

pub fn run(arguments: &arguments::Verify) -> Result<(), Failure> {
    let input = &arguments.input;
    let file = loading::read(&input.path, &input.rules.sets)?;
    let (parts, needs) = (
        split::programs(&file.text, arguments.split_input_file),
        rule_files::Needs::definitions(&arguments.targets),
    );
    let (library, parsed) = loading::load(
        &input.rules.sets,
        needs,
        &file,
        &parts,
        &mut Stats::default(),
    )?;
    let optimizer = Optimizer::new(
        &library,
        &rule_files::targets(&library, &arguments.targets)?,
    );
    let mut errors = Vec::new();
    for (chunk, parsed) in parts.into_iter().zip(parsed) {
        let found = parsed.map_or_else(
            |errors| errors,
            |module| crate::pipeline::verify_all(&optimizer, &module),
        );
        errors.extend(if arguments.verify_diagnostics {
            expectations::surprises(&file, chunk, found)
        } else {
            found
        });
    }
    if errors.is_empty() {
        return Ok(());
    }
    let mut text = render::op_errors(&file, &library.program.sources, &errors, input.max_errors);
    if !arguments.split_input_file {
        text += &split::advice(&file.text);
    }
    Err(Failure::Diagnostics(text))
}
