//! `opt --why-not RULE`: the ops that a rule came nearest to changing, and what stopped it at each.

use std::cmp::Reverse;
use std::path::PathBuf;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use satura_dsl::program::{HeadPattern, RuleId};
use satura_dsl::{Program, nearest};
use satura_explain::{ExtractionOutcome, Finding, Trace, Verdict};
use satura_ir::{Diagnostic, Module, Span, Symbol};
use satura_saturate::Optimizer;
use satura_verify::OpError;

use crate::cli::failure::Failure;
use crate::cli::{arguments, catalog};
use crate::pipeline::Reached;
use crate::render::{self, File};
use crate::wording::{counted, place};

/// Unless `--max-errors 0` asks for all.
const SHOWN_REASONS: usize = 5;
const SHOWN_LINES: usize = 8;

/// The rules of this name that take part in the run. Two files may have one each.
pub fn rules_named(
    optimizer: &Optimizer,
    sets: &[PathBuf],
    name: &str,
) -> Result<Vec<RuleId>, Failure> {
    let program = &optimizer.library.program;
    let running = optimizer.rules();
    let named = Vec::from_iter(
        running
            .iter()
            .copied()
            .filter(|&rule| program[rule].name == name),
    );
    if !named.is_empty() {
        return Ok(named);
    }
    let near = nearest(
        name,
        running.iter().map(|&rule| program[rule].name.as_str()),
    );
    Err(Failure::Usage(
        match (catalog::flags_for(sets, name)?, near) {
            (Some(flags), _) if flags.is_empty() => {
                format!(
                    "rule `{name}` does not run: its file is only used, and `include` would bring its rules"
                )
            }
            (Some(flags), _) => format!(
                "rule `{name}` does not run; `{}` brings it",
                flags.join("` or `")
            ),
            (None, Some(near)) => format!("there is no rule `{name}`; did you mean `{near}`?"),
            (None, None) => format!("there is no rule `{name}`; `satura rules` lists them"),
        },
    ))
}

pub struct WhyNot<'i> {
    pub program: &'i Program,
    pub file: &'i File,
    pub input: &'i Module,
    pub trace: &'i Trace,
    pub reached: Reached,
    pub arguments: &'i arguments::Opt,
}

impl WhyNot<'_> {
    pub fn text(&self, rule: RuleId) -> String {
        let (name, place) = (
            &self.program[rule].name,
            place(self.program, self.program[rule].span),
        );
        if self.reached == Reached::Invalid {
            return format!("rule `{name}` ({place}) was not tried, since the input has errors\n");
        }
        let findings = self
            .trace
            .findings
            .iter()
            .filter(|((own, _), _)| *own == rule);
        let (changed, mut others): (Vec<_>, Vec<_>) = findings
            .map(|(&(_, span), finding)| (span, finding))
            .partition(|(_, finding)| {
                matches!(finding.verdict, Verdict::Fired(ExtractionOutcome::Reached))
            });
        others.sort_by_key(|(_, finding)| Reverse(finding.verdict.nearness()));

        let mut text = format!("rule `{name}` ({place}) ");
        text += &match &changed[..] {
            [] => "changed no op".into(),
            _ => format!(
                "changed {}, at {}",
                counted(changed.len(), "op"),
                self.lines(changed.iter().map(|one| one.0))
            ),
        };
        text += &match (changed.len(), others.len()) {
            (0, 0) => format!(
                ": its root is {}, and the program has none\n",
                self.roots(rule)
            ),
            (_, 0) => "; no other op could be its root\n".into(),
            (0, count) => format!("; {} could be its root\n", counted(count, "op")),
            (_, count) => format!("; {count} more could be its root\n"),
        };
        if self.reached == Reached::Interrupted {
            text += "note: an error ended the run early\n";
        }
        text + &self.reasons(rule, &others)
    }

    /// Ops that fail in the same way share one message, with the values of the first.
    fn reasons(&self, rule: RuleId, findings: &[(Span, &Finding)]) -> String {
        // A short form such as `applies stablehlo.add` puts several ops at one place.
        let mut names = FxHashMap::<_, Vec<_>>::default();
        (self.input.root).walk(&mut |op| names.entry(op.location.span).or_default().push(op.name));
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for &(span, finding) in findings {
            let key = self.likeness(&finding.verdict);
            groups.entry(key).or_default().push((span, finding));
        }
        let (shown, mut text) = (self.limit(SHOWN_REASONS), String::new());
        for group in groups.values().take(shown) {
            let (span, finding) = group[0];
            let remark = self.remark(
                rule,
                span,
                finding,
                names.get(&span).map_or(&[], Vec::as_slice),
            );
            text += &render::op_message(self.file, &self.program.sources, "note", &remark);
            if group.len() > 1 {
                let (count, lines) = (
                    counted(group.len() - 1, "more op"),
                    self.lines(group[1..].iter().map(|one| one.0)),
                );
                text += &format!("note: the same goes for {count}, at {lines}\n");
            }
        }
        match groups.values().skip(shown).map(Vec::len).sum() {
            0 => text,
            rest => {
                text + &format!(
                    "{} came less near; `--max-errors 0` shows all\n",
                    counted(rest, "op")
                )
            }
        }
    }

    /// What a verdict says, but for its values and costs.
    fn likeness(&self, verdict: &Verdict) -> (Vec<satura_dsl::Span>, String) {
        match verdict {
            Verdict::Missed(reason) => {
                let message = reason.notes[0]
                    .1
                    .lines()
                    .next()
                    .filter(|_| reason.has_matched);
                let places = reason.notes.iter().map(|note| note.0);
                (places.collect(), format!("{} {message:?}", reason.progress))
            }
            Verdict::Fired(ExtractionOutcome::Lost { rival, .. }) => {
                (Vec::new(), format!("{rival:?}"))
            }
            other => (Vec::new(), self.outcome(other)),
        }
    }

    /// `own` holds the names of the input's ops at `span`.
    fn remark(&self, rule: RuleId, span: Span, finding: &Finding, own: &[Symbol]) -> OpError {
        let subject = match own {
            [first, ..] if !own.contains(&finding.name) => {
                format!("'{first}' op, once it is a '{}',", finding.name)
            }
            _ => format!("'{}' op", finding.name),
        };
        let (name, outcome) = (&self.program[rule].name, self.outcome(&finding.verdict));
        let message = format!("{subject} is not changed by `{name}`{outcome}");
        let mut remark = OpError::from(Diagnostic::new(span, message));
        if let Verdict::Missed(reason) = &finding.verdict {
            remark.rule_notes.clone_from(&reason.notes);
        }
        remark
    }

    fn outcome(&self, verdict: &Verdict) -> String {
        match *verdict {
            Verdict::Missed(_) | Verdict::Fired(ExtractionOutcome::Reached) => String::new(),
            Verdict::Untried(ref why) => format!(", which was not tried: {why}"),
            Verdict::Redundant => {
                ", which matches, but its result was known to be equal already".into()
            }
            Verdict::Starved(stop) => format!(
                ", which matches, but ran out of budget: {}",
                crate::cli::stats::reason(self.program, stop)
            ),
            Verdict::Fired(ExtractionOutcome::Needless) => {
                ", which fired, but the output does without this value".into()
            }
            Verdict::Fired(ExtractionOutcome::Illegal) => {
                ", which fired, but the target does not allow its result".into()
            }
            Verdict::Fired(ExtractionOutcome::Lost { own, chosen, rival }) => {
                let rival =
                    rival.map(|rule| format!("the result of `{}`", self.program[rule].name));
                let rival = rival.unwrap_or("what was there".into());
                format!(
                    ", which fired and lost on cost: its result costs {own}, and {rival} costs {chosen}"
                )
            }
        }
    }

    fn roots(&self, rule: RuleId) -> String {
        let mut roots = Vec::new();
        (self.program[rule].arm.guarded.pattern).visit_roots(&mut |root| {
            roots.push(match root.head {
                HeadPattern::Op(op) => format!("a '{}'", self.program[op].name),
                HeadPattern::Trait(class) => {
                    format!("an op of the class {}", self.program[class].name)
                }
                HeadPattern::Bound => "an op".into(),
            })
        });
        roots.dedup();
        roots.join(" or ")
    }

    /// "line 3", or "lines 3, 7 and 2 more".
    fn lines(&self, spans: impl ExactSizeIterator<Item = Span>) -> String {
        let (count, shown) = (spans.len(), self.limit(SHOWN_LINES));
        let lines = spans
            .take(shown)
            .map(|span| self.file.line(span.start as usize).0.to_string());
        let lines = Vec::from_iter(lines).join(", ");
        match count {
            1 => format!("line {lines}"),
            _ if count > shown => format!("lines {lines} and {} more", count - shown),
            _ => format!("lines {lines}"),
        }
    }

    fn limit(&self, usual: usize) -> usize {
        match self.arguments.input.max_errors {
            0 => usize::MAX,
            _ => usual,
        }
    }
}
