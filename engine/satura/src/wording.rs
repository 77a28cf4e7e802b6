//! Counts, places and tables, as the commands write them.

use satura_dsl::program::{Assumption, Stage};
use satura_dsl::{Program, Span};

use crate::render::File;

/// A line is quoted up to this many characters. It may hold megabytes.
const LINE_WIDTH: usize = 240;

/// "1 rule", "2 rules".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn assumptions(program: &Program, assumptions: &[Assumption]) -> String {
    let named = program.named_assumptions();
    let named = named.filter(|named| assumptions.contains(&named.1));
    named.map(|named| named.0).collect::<Vec<_>>().join(", ")
}

pub fn stage_name(stage: Stage) -> &'static str {
    let named = Stage::NAMED.iter().find(|named| named.1 == stage);
    named.expect("every stage has a name").0
}

/// `FILE:LINE` in a rule file.
pub fn place(program: &Program, span: Span) -> String {
    let name = &program.sources[span.file.index()].name;
    format!("{name}:{}", line(program, span))
}

pub fn line(program: &Program, span: Span) -> usize {
    let text = &program.sources[span.file.index()].text;
    text[..span.start as usize].matches('\n').count() + 1
}

/// The line that holds this byte, without its indentation.
pub fn line_at(file: &File, offset: usize) -> String {
    let rest = file.text[file.line(offset).1..].trim_start_matches([' ', '\t']);
    let end = rest.char_indices().nth(LINE_WIDTH + 1);
    shortened(&rest[..end.map_or(rest.len(), |(end, _)| end)])
}

/// The first line of `text`, cut short if it is long.
pub fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or("").trim_end();
    match line.char_indices().nth(LINE_WIDTH) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// Rows in columns. `alignments` has a `<` or `>` for each column.
pub fn table(alignments: &str, rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..alignments.len()).filter_map(width).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).zip(alignments.chars());
        let cells = cells.map(|((cell, &width), alignment)| match alignment {
            '>' => format!("{cell:>width$}"),
            _ => format!("{cell:<width$}"),
        });
        format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end())
    });
    lines.collect()
}

/// A row of a [`table`], from values of any type.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
