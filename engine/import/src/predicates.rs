//! Translates ODS predicates into conditions. A part in unknown C++ is left out, so a condition is never too strict.

use indexmap::IndexSet;

use crate::cpp::{Names, squeeze};
use crate::records::Record;

pub struct Condition {
    /// `None` if it asks for nothing.
    pub text: Option<String>,
    /// Whether it asks for all that the predicate does.
    pub is_exact: bool,
}

const UNKNOWN: Condition = Condition {
    text: None,
    is_exact: false,
};

pub fn condition(predicate: Option<Record>, names: &Names) -> Condition {
    let found = predicate.map_or(UNKNOWN, |predicate| translate(predicate, names, &[]));
    Condition {
        text: found.text.map(|text| bare(&text).into()),
        ..found
    }
}

/// `substitutions` are made in the C++ of each leaf, the last one first.
fn translate(predicate: Record, names: &Names, substitutions: &[(&str, &str)]) -> Condition {
    let substituted = |cpp: &str| {
        substitutions
            .iter()
            .rev()
            .fold(cpp.to_string(), |cpp, (old, new)| cpp.replace(old, new))
    };
    if predicate.is_a("CPred") {
        let text = names.translate(&substituted(predicate.text("predExpr")));
        return text.map_or(UNKNOWN, |text| Condition {
            text: Some(text).filter(|text| text != "true"),
            is_exact: true,
        });
    }
    let children = |names: &Names, substitutions: &[(&str, &str)]| {
        Vec::from_iter(
            predicate
                .records("children")
                .map(|child| translate(child, names, substitutions)),
        )
    };
    match predicate.record("kind").map_or("", Record::name) {
        "PredCombinerAnd" => joined(children(names, substitutions), "&&"),
        "PredCombinerOr" => {
            let choices = children(names, substitutions);
            match choices
                .iter()
                .filter(|choice| choice.text.is_none())
                .map(|choice| choice.is_exact)
                .max()
            {
                Some(is_exact) => Condition {
                    text: None,
                    is_exact,
                },
                None => joined(choices, "||"),
            }
        }
        "PredCombinerNot" => match joined(children(names, substitutions), "&&") {
            Condition {
                text,
                is_exact: true,
            } => Condition {
                text: Some(format!("!({})", bare(text.as_deref().unwrap_or("true")))),
                is_exact: true,
            },
            _ => UNKNOWN,
        },
        "PredCombinerSubstLeaves" => {
            let own = (predicate.text("pattern"), predicate.text("replacement"));
            joined(children(names, &[substitutions, &[own]].concat()), "&&")
        }
        "PredCombinerConcat" => match lambda(
            predicate.text("prefix"),
            &substituted(predicate.text("suffix")),
            names,
        ) {
            Some(names) => joined(children(&names, substitutions), "&&"),
            None => UNKNOWN,
        },
        _ => UNKNOWN,
    }
}

/// The names inside `[](Type name) { return ...; }(argument)`.
fn lambda<'r>(prefix: &str, suffix: &str, names: &Names<'r>) -> Option<Names<'r>> {
    let prefix = squeeze(prefix);
    let name = prefix.strip_prefix("[](Type")?.strip_suffix("){return")?;
    Some(names.with(name, &names.translate(squeeze(suffix).strip_prefix(";}")?)?))
}

fn joined(parts: Vec<Condition>, operator: &str) -> Condition {
    let is_exact = parts.iter().all(|part| part.is_exact);
    let texts = parts.iter().filter_map(|part| part.text.as_deref());
    let terms = Vec::from_iter(
        texts
            .flat_map(|text| terms(text, operator))
            .collect::<IndexSet<_>>(),
    );
    let text = match terms[..] {
        [] => None,
        [only] => Some(only.into()),
        _ => Some(format!("({})", terms.join(&format!(" {operator} ")))),
    };
    Condition { text, is_exact }
}

/// The operands of `operator` at the top of a condition, or the condition itself.
fn terms<'t>(text: &'t str, operator: &str) -> Vec<&'t str> {
    let (inner, mut cuts) = (bare(text), vec![0]);
    let at_top = |wanted: &str| {
        Vec::from_iter(
            inner
                .match_indices(wanted)
                .map(|found| found.0)
                .filter(|&at| depth(&inner[..at]) == 0),
        )
    };
    let other = if operator == "&&" { "||" } else { "&&" };
    if !at_top(other).is_empty() {
        return vec![text];
    }
    cuts.extend(
        at_top(operator)
            .into_iter()
            .flat_map(|at| [at, at + operator.len()])
            .chain([inner.len()]),
    );
    cuts.chunks(2)
        .map(|cut| inner[cut[0]..cut[1]].trim())
        .collect()
}

fn depth(text: &str) -> isize {
    text.matches('(').count() as isize - text.matches(')').count() as isize
}

/// The expression without parentheses around all of it.
pub fn bare(mut text: &str) -> &str {
    while let Some(inner) = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
        && inner
            .match_indices(')')
            .all(|(at, _)| depth(&inner[..at]) > 0)
    {
        text = inner;
    }
    text
}
