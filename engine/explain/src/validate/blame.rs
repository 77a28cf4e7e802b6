//! Optimizes again under an audit, and words what it finds as an error.

use satura_interp::{Difference, Sample, Value};
use satura_ir::Op;

use super::Validator;
use super::audit::{Audit, Culprit};

use satura_saturate::Stats;
use satura_verify::OpError;

/// The first application of a rule whose two sides differ on these arguments.
pub fn culprit(
    validator: &Validator,
    function: &Op,
    arguments: &[Value],
    sample: Sample,
) -> Option<OpError> {
    let optimizer = validator.optimizer;
    let parameters = function.blocks().flat_map(|block| &block.arguments);
    let parameters = parameters.map(|argument| argument.id);
    let audit = Audit {
        arguments: parameters.zip(arguments.iter().cloned()).collect(),
        sample,
        allowance: validator.allowance,
        limits: validator.limits,
        culprit: Default::default(),
        observed: Default::default(),
    };
    let mut module = validator.original.clone();
    optimizer.optimize(
        &mut module,
        validator.options,
        &[&audit],
        &mut Stats::default(),
    );
    Some(error(validator, audit.culprit.into_inner()?))
}

fn error(validator: &Validator, culprit: Culprit) -> OpError {
    let program = &validator.optimizer.library.program;
    let (rule, change) = (&program[culprit.rule], describe(&culprit.difference));
    let name = &rule.name;
    let refuted = (culprit.arms.iter()).find_map(|arm| Some((arm, arm.refutation.as_ref()?)));
    if let Some((arm, refutation)) = refuted {
        let fact = &program[arm.fact].name;
        let error = OpError::new(&arm.op, format!("has a false fact `{fact}`: {refutation}"));
        let trust = format!("rule `{name}` is misled by it: {change}");
        return error
            .with_note(&culprit.op.location, trust)
            .with_rule_note(Some(arm.span), "this arm of the fact is for that op");
    }
    // A built-in rule has passed `satura check`, so a user's arm below it is the likelier fault.
    let is_built_in = program.sources[rule.span.file.index()].built_in;
    let doubt = match culprit.arms.first() {
        Some(arm) if is_built_in => {
            format!(
                ", which a false fact `{}` may have misled",
                program[arm.fact].name
            )
        }
        _ => String::new(),
    };
    let mut error = OpError::new(
        &culprit.op,
        format!("is changed by rule `{name}`{doubt}: {change}"),
    );
    for arm in &culprit.arms {
        let (fact, op) = (&program[arm.fact].name, arm.op.name);
        let note = format!("this arm of fact `{fact}` is for a '{op}' that the rule looks at");
        error = error.with_rule_note(Some(arm.span), note);
    }
    error.with_rule_note(
        Some(rule.span),
        "the rule is here; `satura check` can find a small counterexample",
    )
}

/// For a function that differs though the audit finds nothing.
pub fn nobody(function: &Op) -> OpError {
    OpError::new(
        function,
        "gives other results once optimized, though no single rewrite is far off",
    )
}

pub fn describe(difference: &Difference) -> String {
    let Difference {
        result,
        index,
        expected,
        actual,
    } = difference;
    let place = index.as_ref().map(|index| format!(" at {index:?}"));
    let place = place.unwrap_or_default();
    format!("result {result}{place} becomes {actual} in place of {expected}")
}
