//! `satura verify`.

use satura_saturate::Optimizer;

use crate::cli::failure::Failure;
use crate::cli::{arguments, expectations};
use crate::{files, render, rule_files, split};

pub fn run(arguments: &arguments::Verify) -> Result<(), Failure> {
    let input = &arguments.input;
    let file = files::read_program(&input.path)?;
    let parsed = split::parse_all(&file.text, arguments.split_input_file);
    let needs = rule_files::Needs::definitions(&arguments.targets);
    let library = rule_files::load(
        &input.rules.sets,
        needs,
        Some(&Vec::from_iter(
            parsed.iter().flat_map(|(_, parsed)| parsed),
        )),
    )?;
    let optimizer = Optimizer::new(
        &library,
        &rule_files::targets(&library, &arguments.targets)?,
    );
    let mut errors = Vec::new();
    for (chunk, parsed) in parsed {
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
