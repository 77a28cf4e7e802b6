//! Comments in which a case says what must happen, whatever its snapshot holds.

use std::ops::Range;

use satura_dsl::program::RuleId;
use satura_dsl::{Program, nearest};
use satura_saturate::{RuleStats, Stats};

use crate::render::File;

/// What a case did.
pub struct Evidence<'e> {
    pub program: &'e Program,
    /// Absent if no rule was tried.
    pub stats: Option<&'e Stats>,
    /// Rendered.
    pub errors: &'e str,
    /// The positions of the checks that reported some of them.
    pub checks: Vec<usize>,
}

/// Each comment of the form `// KIND: NAME`, with its place.
fn claims(file: &File, part: Range<usize>) -> Vec<(&str, &str, Range<u32>)> {
    let mut end = part.start;
    let claims = file.text[part].split_inclusive('\n').filter_map(|line| {
        end += line.len();
        let (kind, name) = line.trim().strip_prefix("// ")?.split_once(": ")?;
        let start = end - line.trim_start().len();
        Some((kind, name.trim(), start as u32..end as u32))
    });
    claims.collect()
}

/// The rules that are said to report an error, which is their way of firing.
pub fn reporters(file: &File, part: Range<usize>, program: &Program) -> Vec<RuleId> {
    let mut claims = claims(file, part);
    claims.retain(|claim| claim.0 == "reports");
    let rules = (0..program.rules.len() as u32).map(RuleId);
    let named = rules.filter(|&rule| claims.iter().any(|claim| claim.1 == program[rule].name));
    named.collect()
}

/// An error for each claim in `part` that does not hold.
pub fn broken(file: &File, part: Range<usize>, evidence: &Evidence) -> Vec<String> {
    let claims = claims(file, part);
    let expects_errors = claims.iter().any(|claim| claim.0 == "reports");
    let broken = claims.into_iter().filter_map(|(kind, name, range)| {
        let failure_reason = failure_reason(kind, name, expects_errors, evidence)?;
        Some(file.message(range, "error", &failure_reason))
    });
    let mut broken: Vec<_> = broken.collect();
    if let Some(last) = broken.last_mut() {
        last.push_str(evidence.errors);
    }
    broken
}

fn failure_reason(
    kind: &str,
    name: &str,
    expects_errors: bool,
    evidence: &Evidence,
) -> Option<String> {
    let has_errors = !evidence.errors.is_empty();
    let total = |count: fn(&RuleStats) -> usize| {
        let rules = evidence.stats.iter().flat_map(|stats| &stats.rules);
        let named = rules.filter(|(rule, _)| evidence.program[**rule].name == name);
        named.map(|(_, usage)| count(usage)).sum::<usize>()
    };
    let is_named = |&check: &usize| evidence.program.checks[check].name == name;
    let is_check = (0..evidence.program.checks.len()).any(|check| is_named(&check));
    Some(match kind {
        "reports" if !has_errors => format!("`{name}` should report an error, and there is none"),
        "reports" if is_check && !evidence.checks.iter().any(is_named) => {
            format!("check `{name}` should report an error, and only others do")
        }
        "accepted" if has_errors => format!("`{name}` should accept this case, and it has errors"),
        "fires" if total(|usage| usage.applications) == 0 => unknown(evidence.program, name)
            .unwrap_or_else(|| {
                format!("rule `{name}` did not fire; `--why-not {name}` in its command tells why")
            }),
        "fires" if has_errors && !expects_errors => {
            format!("rule `{name}` fired, but the case has errors and no `// reports:`")
        }
        "must not fire" if total(|usage| usage.matches) > 0 => format!("rule `{name}` matched"),
        "must not fire" if evidence.stats.is_none() => "no rule was tried on this case".into(),
        "must not fire" => unknown(evidence.program, name)?,
        _ => return None,
    })
}

/// It goes by the files' text, since a built-in rule that cannot match may not have been loaded.
fn unknown(program: &Program, name: &str) -> Option<String> {
    if program.rules.iter().any(|rule| rule.name == name) {
        return None;
    }
    let items = program
        .sources
        .iter()
        .flat_map(|source| satura_dsl::outline(&source.text));
    let rules = items.filter(|item| item.keyword == "rule");
    let names: Vec<_> = rules.map(|item| item.name).collect();
    (!names.contains(&name)).then(|| {
        let hint = nearest(name, names).map(|near| format!("; did you mean `{near}`?"));
        format!(
            "this case loads no rule `{name}`{}",
            hint.unwrap_or_default()
        )
    })
}
