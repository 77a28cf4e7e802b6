//! A document's errors, or its lints once it has none.

use std::path::Path;

use lsp_types::{Diagnostic, DiagnosticSeverity};
use satura_dsl::program::RuleId;
use satura_dsl::{Error, Program, Span, outline};
use satura_ops::Library;

use super::protocol::Text;
use super::view::View;
use crate::render::File;

pub fn all(view: &View, program: Program, errors: Vec<Error>) -> Vec<Diagnostic> {
    let linked = match errors.is_empty() {
        true => Library::link(program).map_err(|rejected| rejected.errors),
        false => Err(errors),
    };
    let (severity, found) = match linked {
        Ok(library) => (DiagnosticSeverity::WARNING, lints(view, &library.program)),
        Err(errors) => (DiagnosticSeverity::ERROR, at_home(view, errors)),
    };
    let diagnostics = found.into_iter().map(|error| Diagnostic {
        range: Text(view.text()).range(error.span.start as usize..error.span.end as usize),
        severity: Some(severity),
        source: Some("satura".into()),
        message: match &*error.help {
            "" => error.message,
            help => format!("{}\nhelp: {help}", error.message),
        },
        ..Diagnostic::default()
    });
    diagnostics.collect()
}

fn lints(view: &View, program: &Program) -> Vec<Error> {
    let rules = (0..program.rules.len() as u32).map(RuleId);
    let own: Vec<_> = rules
        .filter(|&rule| program[rule].span.file == view.file)
        .collect();
    let warnings = satura_dsl::lint(program, &own).into_iter();
    warnings.map(|(_, warning)| warning).collect()
}

/// The first error of each other file is shown at its import, or at the start if that is indirect.
fn at_home(view: &View, mut errors: Vec<Error>) -> Vec<Error> {
    errors.dedup_by(|next, first| next.span.file != view.file && next.span.file == first.span.file);
    let items = outline(view.text());
    for error in errors
        .iter_mut()
        .filter(|error| error.span.file != view.file)
    {
        let other = File::from(&view.sources[error.span.file.index()]);
        let import = items
            .iter()
            .find(|item| Path::new(item.name).file_name() == Path::new(&other.name).file_name());
        let range = import.map_or(0..0, |item| item.name_range.clone());
        error.message = format!(
            "{}: {}",
            other.place(error.span.start as usize),
            error.message
        );
        error.span = Span {
            file: view.file,
            start: range.start as u32,
            end: range.end as u32,
        };
    }
    errors
}
