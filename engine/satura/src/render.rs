//! Diagnostics as text: MLIR's first line, then the source and the notes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;
use std::sync::OnceLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use satura_bytecode::Form;
use satura_dsl::{Rejected, Source};
use satura_ir::HeldConstants;
use satura_verify::OpError;

use crate::error::{Diagnostic, Error};

/// How many diagnostics the text of an [`Error`] shows.
const SHOWN: usize = 20;

/// An excerpt shows this many bytes at most on each side of its mark. A line may hold megabytes.
const CONTEXT: usize = 200;

/// How many leftovers that repeat an error get a line of their own.
const LISTED_REPEATS: usize = 4;

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub text: String,
    /// The bytecode that the program came in, if any.
    pub form: Option<Form>,
    /// The large constants of that bytecode, which the text only names.
    pub held: HeldConstants,
    line_starts: OnceLock<Vec<usize>>,
}

impl File {
    pub fn new(name: String, text: String) -> Self {
        File {
            name,
            text,
            form: None,
            held: HeldConstants::default(),
            line_starts: OnceLock::new(),
        }
    }

    /// The line of a byte, from 1, and where that line starts.
    pub fn line(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            let first = if self.text.starts_with('\u{feff}') {
                3
            } else {
                0
            };
            [first]
                .into_iter()
                .chain(self.text.match_indices('\n').map(|(index, _)| index + 1))
                .collect()
        });
        let line = starts.partition_point(|&start| start <= offset).max(1);
        (line, starts[line - 1].min(offset))
    }

    /// `FILE:LINE:COL`. Columns count bytes, as MLIR's do.
    pub fn place(&self, offset: usize) -> String {
        let (line, start) = self.line(offset);
        format!("{}:{line}:{}", self.name, offset - start + 1)
    }

    /// An error at a byte, whose text is its first line.
    pub fn error_at(&self, offset: usize, message: &str) -> Diagnostic {
        let offset = self.boundary(offset);
        let (line, start) = self.line(offset);
        Diagnostic::new(
            Some(&self.name),
            Some((line as u32, (offset - start + 1) as u32)),
            message.into(),
        )
    }

    /// An error, with the line that it is about.
    pub fn error(&self, range: Range<u32>, message: &str) -> Diagnostic {
        Diagnostic {
            text: self.message(range.clone(), "error", message),
            ..self.error_at(range.start as usize, message)
        }
    }

    /// One message, and the line that it is about.
    pub fn message(&self, range: Range<u32>, level: &str, message: &str) -> String {
        let start = self.boundary(range.start as usize);
        let (line, line_start) = self.line(start);
        let line_end = self.text[start..]
            .find(['\r', '\n'])
            .map_or(self.text.len(), |length| start + length);
        let end = self.boundary((range.end as usize).clamp(start, line_end.min(start + CONTEXT)));
        let shown = self.boundary(line_start.max(start.saturating_sub(CONTEXT)))
            ..self.boundary(line_end.min(end + CONTEXT));
        let mark = AnnotationKind::Primary.span(start - shown.start..end - shown.start);
        let snippet = Snippet::source(&self.text[shown])
            .line_start(line)
            .annotation(mark);
        let excerpt = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        format!("{}: {level}: {message}\n{excerpt}\n", self.place(start))
    }

    fn boundary(&self, offset: usize) -> usize {
        (0..=offset.min(self.text.len()))
            .rev()
            .find(|&offset| self.text.is_char_boundary(offset))
            .unwrap_or(0)
    }
}

impl From<&Source> for File {
    fn from(source: &Source) -> Self {
        File::new(source.name.clone(), source.text.to_string())
    }
}

/// At most `limit` of the errors, or all if it is 0.
pub fn op_errors(file: &File, rules: &[Source], errors: &[OpError], limit: usize) -> String {
    let shown = if limit == 0 {
        errors.len()
    } else {
        limit.min(errors.len())
    };
    let mut text: String = errors[..shown]
        .iter()
        .map(|error| op_message(file, rules, "error", error) + &repeats(file, error, limit))
        .collect();
    if shown < errors.len() {
        let _ = writeln!(
            text,
            "{} more not shown; `--max-errors 0` shows all",
            errors.len() - shown
        );
    }
    text + &leftover_counts(errors)
}

/// A line for each of the first few ops that are left for the same reason, or for all if `limit` is 0.
fn repeats(file: &File, error: &OpError, limit: usize) -> String {
    let all = error.leftover.as_ref().map_or(&[][..], |own| &own.repeats);
    let (listed, others) = all.split_at(if limit == 0 {
        all.len()
    } else {
        all.len().min(LISTED_REPEATS)
    });
    let mut text = String::new();
    for span in listed {
        let (place, message) = (file.place(span.start as usize), &error.diagnostic.message);
        let _ = writeln!(text, "{place}: error: {message} (for the same reason)");
    }
    if !others.is_empty() {
        let _ = writeln!(
            text,
            "note: {} more like it; `--max-errors 0` lists all",
            others.len()
        );
    }
    text
}

fn leftover_counts(errors: &[OpError]) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for leftover in errors.iter().filter_map(|error| error.leftover.as_ref()) {
        *counts.entry(leftover.name.as_str()).or_default() += 1 + leftover.repeats.len();
    }
    let mut rows = Vec::from_iter(counts);
    rows.sort_by_key(|&(_, count)| Reverse(count));
    let mut text = match rows.iter().map(|row| row.1).sum() {
        0 => return String::new(),
        1 => "1 illegal op is left:\n".into(),
        total => format!("{total} illegal ops are left:\n"),
    };
    for (name, count) in rows {
        let _ = writeln!(text, "{count:>7}  {name}");
    }
    text
}

pub fn op_message(file: &File, rules: &[Source], level: &str, error: &OpError) -> String {
    let diagnostic = &error.diagnostic;
    let mut text = file.message(
        diagnostic.span.start..diagnostic.span.end,
        level,
        &diagnostic.message,
    );
    for note in &diagnostic.notes {
        text += &match note.span {
            Some(span) => file.message(span.start..span.end, "note", &note.message),
            None => format!("note: {}\n", note.message),
        };
    }
    for (span, message) in &error.rule_notes {
        let (message, values) = message.split_once('\n').unwrap_or((message, ""));
        text +=
            &File::from(&rules[span.file.index()]).message(span.start..span.end, "note", message);
        text.extend(values.lines().map(|line| format!("   = {line}\n")));
    }
    if let Some(location_attr) = error
        .location_attr
        .as_ref()
        .filter(|location_attr| !location_attr.is_unknown())
    {
        let _ = writeln!(text, "note: it comes from {location_attr}");
    }
    text
}

/// The errors of a program, with a diagnostic for each repeat of a leftover too.
pub fn program_errors(file: &File, rules: &[Source], errors: &[OpError]) -> Error {
    let each = errors.iter().flat_map(|error| {
        let (span, message) = (error.diagnostic.span, &error.diagnostic.message);
        let first = Diagnostic {
            text: op_message(file, rules, "error", error),
            ..file.error_at(span.start as usize, message)
        };
        let repeats = error.leftover.iter().flat_map(|own| &own.repeats);
        [first]
            .into_iter()
            .chain(repeats.map(|span| file.error(span.start..span.end, message)))
    });
    Error::new(op_errors(file, rules, errors, SHOWN), each.collect())
}

pub fn rule_errors(rejected: &Rejected) -> Error {
    let files: Vec<_> = rejected.sources.iter().map(File::from).collect();
    let each = rejected.errors.iter().map(
        |satura_dsl::Error {
             span,
             message,
             help,
         }| {
            files[span.file.index()]
                .error(span.start..span.end, message)
                .and(&format!("help: {help}\n"))
        },
    );
    let each: Vec<_> = each.collect();
    Error::new(each.iter().map(|one| one.text.as_str()).collect(), each)
}
