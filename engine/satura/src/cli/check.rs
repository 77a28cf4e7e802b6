//! `satura check`.

use satura_check::FactArm;
use satura_dsl::nearest;
use satura_dsl::program::{Program, RuleId};

use crate::check::{Findings, Matched, Request, add_matches, findings};
use crate::cli::arguments;
use crate::cli::failure::Failure;
use crate::cli::terminal::{progress, report};
use crate::wording::counted;
use crate::{files, rule_files};

pub fn run(arguments: &arguments::Check) -> Result<(), Failure> {
    // Many rules match only what the default ones make of a model.
    let simplify = (!arguments.models.is_empty()).then(|| "simplify".into());
    let definitions = [&arguments.definitions[..], simplify.as_slice()].concat();
    let (library, rules, arms) = rule_files::load_to_check(&arguments.sets, &definitions)?;
    let (chosen, arms) = select(&library.program, rules.clone(), arms, &arguments.names)?;
    let is_verbose = arguments.verbose || !arguments.names.is_empty();
    let mut matched = Matched::new();
    for path in &arguments.models {
        let count = add_matches(&library, files::read_program(path)?, &chosen, &mut matched)?;
        let rules = counted(chosen.len(), "rule");
        report(&format!("{}: {count} of {rules} matched\n", path.display()));
    }
    let request = Request {
        rules: &rules,
        chosen: &chosen,
        arms: &arms,
        matched: &matched,
        seed: arguments.seed,
        is_verbose,
    };
    let Findings { text, errors } = findings(&library, &request, &progress("checking"));
    if !errors.is_empty() {
        return Err(Failure::Diagnostics(text));
    }
    report(&text);
    Ok(())
}

/// A name is that of a rule, or that of a fact for its arms.
pub fn select(
    program: &Program,
    mut rules: Vec<RuleId>,
    mut arms: Vec<FactArm>,
    names: &[String],
) -> Result<(Vec<RuleId>, Vec<FactArm>), Failure> {
    let known = || {
        let facts = arms.iter().map(|arm| program[arm.fact].name.as_str());
        (rules.iter().map(|&rule| program[rule].name.as_str())).chain(facts)
    };
    if let Some(name) = names
        .iter()
        .find(|name| !known().any(|known| known == *name))
    {
        let hint = nearest(name, known()).map(|near| format!("; did you mean `{near}`?"));
        return Err(Failure::Usage(format!(
            "there is no rule `{name}` to check{}",
            hint.unwrap_or_default()
        )));
    }
    rules.retain(|&rule| names.is_empty() || names.contains(&program[rule].name));
    arms.retain(|arm| names.is_empty() || names.contains(&program[arm.fact].name));
    Ok((rules, arms))
}
