//! Runs rules on a model, to take instances from their matches.

use satura_check::Matches;
use satura_dsl::program::{RuleId, TargetId};
use satura_ops::{Context, Library};
use satura_saturate::{Optimizer, Options};

use super::Matched;
use crate::error::Error;
use crate::stored::Stored;
use crate::{pipeline, render, split};

/// Returns how many of `rules` matched. All that they assume is granted.
pub fn add_matches(
    library: &Library,
    model: Stored,
    rules: &[RuleId],
    matched: &mut Matched,
) -> Result<usize, Error> {
    let (program, context) = (&library.program, Context::new(library));
    let file = model.into_file(&context)?;
    let module = split::parse_whole(&context, &file)
        .map_err(|errors| render::program_errors(&file, &[], &errors))?;
    let options = Options {
        granted: program.named_assumptions().map(|named| named.1).collect(),
        ..Options::default()
    };
    let mut unmatched = rules.to_vec();
    // A lowering runs only with a target that brings it.
    let targets = (0..program.targets.len() as u32).map(|id| Some(TargetId(id)));
    for target in [None].into_iter().chain(targets) {
        if target.is_some_and(|id| {
            !program[id]
                .rules
                .iter()
                .any(|rule| unmatched.contains(rule))
        }) {
            continue;
        }
        let (optimizer, matches) = (
            Optimizer::new(library, target.as_slice()),
            Matches::new(library, &unmatched),
        );
        let errors = pipeline::observe(&optimizer, &options, &mut module.clone(), &matches);
        if target.is_none() && !errors.is_empty() {
            return Err(render::program_errors(&file, &program.sources, &errors));
        }
        for (rule, texts) in matches.finish(&optimizer) {
            unmatched.retain(|&other| other != rule);
            matched.entry(rule).or_default().extend(texts);
        }
    }
    Ok(rules.len() - unmatched.len())
}
