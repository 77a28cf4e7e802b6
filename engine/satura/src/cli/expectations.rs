//! `--verify-diagnostics`: compares diagnostics with a file's `expected-error` comments.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use satura_ir::{Diagnostic, Span};
use satura_verify::OpError;

use crate::render::File;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$";
    Regex::new(pattern).expect("the pattern is valid")
});

struct Expectation<'a> {
    span: Span,
    severity: &'a str,
    /// Absent for a diagnostic that has no place.
    line: Option<usize>,
    text: &'a str,
    pattern: Option<Regex>,
    is_met: bool,
}

/// An error for each diagnostic that no comment in `chunk` expects, and for each comment unmet.
pub fn surprises(file: &File, chunk: Range<usize>, found: Vec<OpError>) -> Vec<OpError> {
    let mut surprises = Vec::new();
    let mut expected = expectations(file, chunk, &mut surprises);
    let mut meet = |severity: &str, span: Option<Span>, message: &str| {
        let line = span.map(|span| file.line(span.start as usize).0);
        let fits = |expectation: &&mut Expectation| {
            let has_text = expectation
                .pattern
                .as_ref()
                .map_or(message.contains(expectation.text), |pattern| {
                    pattern.is_match(message)
                });
            expectation.severity == severity && expectation.line == line && has_text
        };
        expected
            .iter_mut()
            .filter(fits)
            .min_by_key(|expectation| expectation.is_met)
            .map(|expectation| expectation.is_met = true)
            .is_some()
    };
    // A lowering reports the ops that are left for one reason together, and each has its comment.
    let found = found.into_iter().flat_map(|error| {
        let repeats = error.leftover.map(|own| own.repeats).unwrap_or_default();
        let message = error.diagnostic.message.clone();
        let repeats = repeats
            .into_iter()
            .map(move |span| Diagnostic::new(span, message.clone()));
        [error.diagnostic].into_iter().chain(repeats)
    });
    for diagnostic in found {
        if !meet("error", Some(diagnostic.span), &diagnostic.message) {
            surprises.push(Diagnostic::new(
                diagnostic.span,
                format!("unexpected error: {}", diagnostic.message),
            ));
        }
        for note in diagnostic.notes {
            // A note without a place of its own is advice, which a test need not repeat.
            if !meet("note", note.span.or(Some(diagnostic.span)), &note.message)
                && let Some(span) = note.span
            {
                surprises.push(Diagnostic::new(
                    span,
                    format!("unexpected note: {}", note.message),
                ));
            }
        }
    }
    for Expectation {
        span,
        severity,
        text,
        ..
    } in expected
        .into_iter()
        .filter(|expectation| !expectation.is_met)
    {
        surprises.push(Diagnostic::new(
            span,
            format!("expected {severity} \"{text}\" was not produced"),
        ));
    }
    surprises.into_iter().map(OpError::from).collect()
}

fn expectations<'a>(
    file: &'a File,
    chunk: Range<usize>,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Expectation<'a>> {
    let mut found = Vec::<Expectation>::new();
    // `@above` and `@below` mean the nearest line that expects nothing itself.
    let (mut above, mut wait_for_below) = (None, Vec::new());
    let mut offset = chunk.start;
    for (number, line) in (file.line(chunk.start).0..).zip(file.text[chunk].split_inclusive('\n')) {
        let start = offset;
        offset += line.len();
        let Some(parts) = line
            .contains("expected-")
            .then(|| COMMENT.captures(line))
            .flatten()
        else {
            wait_for_below
                .drain(..)
                .for_each(|index: usize| found[index].line = Some(number));
            above = Some(number);
            continue;
        };
        let part = |index| parts.get(index).map_or("", |part| part.as_str());
        let whole = parts.get(0).map_or(0..0, |whole| whole.range());
        let span = Span {
            start: (start + whole.start) as u32,
            end: (start + whole.end) as u32,
        };
        let line = match part(3) {
            "" => Some(number),
            "above" => above,
            "below" => {
                wait_for_below.push(found.len());
                None
            }
            distance => distance
                .parse()
                .ok()
                .and_then(|distance| number.checked_add_signed(distance)),
        };
        let pattern = (part(2) == "-re").then(|| Regex::new(&regex_of(part(4))));
        let pattern = pattern.and_then(|compiled| {
            compiled
                .map_err(|error| {
                    errors.push(Diagnostic::new(span, format!("invalid regex: {error}")))
                })
                .ok()
        });
        found.push(Expectation {
            span,
            severity: part(1),
            line,
            text: part(4),
            pattern,
            is_met: false,
        });
    }
    found
}

/// Only what stands in double braces is a regular expression.
fn regex_of(mut text: &str) -> String {
    let mut pattern = String::new();
    while let Some((literal, rest)) = text.split_once("{{") {
        let (inner, after) = rest.split_once("}}").unwrap_or((rest, ""));
        pattern += &format!("{}({inner})", regex_lite::escape(literal));
        text = after;
    }
    pattern + &regex_lite::escape(text)
}
