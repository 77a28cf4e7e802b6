//! Cuts a file at its `// -----` lines, and parses each part with its places in the whole file.

use std::ops::Range;

use satura_ir::{Diagnostic, Dialects, Module, Span};
use satura_verify::OpError;

use crate::render::File;

pub const MARKER: &str = "// -----";

pub type Parsed = Result<Module, Vec<OpError>>;

/// Each part but the first starts with its marker, which is a comment.
pub fn parts(text: &str) -> Vec<Range<usize>> {
    let markers = text.match_indices(MARKER).map(|(start, _)| start);
    let markers = markers.filter(|&start| {
        let before = text[..start].rsplit('\n').next();
        before.is_some_and(|before| before.trim_start_matches('\u{feff}').trim().is_empty())
            && !text[start + MARKER.len()..].starts_with('-')
    });
    let bounds: Vec<_> = [0].into_iter().chain(markers).chain([text.len()]).collect();
    bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The parts that are programs, or the whole text as one.
pub fn programs(text: &str, splits: bool) -> Vec<Range<usize>> {
    let mut parts = match splits {
        true => parts(text),
        false => Vec::from([Range {
            start: 0,
            end: text.len(),
        }]),
    };
    // MLIR's dumps start with a marker.
    if parts.len() > 1
        && text[parts[0].clone()]
            .trim_start_matches('\u{feff}')
            .trim()
            .is_empty()
    {
        parts.remove(0);
    }
    parts
}

/// What to add to the errors of a file that was read as one program, and may be several.
pub fn advice(text: &str) -> String {
    match parts(text).len() {
        1 => String::new(),
        _ => format!(
            "help: `--split-input-file` reads the parts between its `{MARKER}` lines as separate programs\n"
        ),
    }
}

pub fn parse(dialects: &dyn Dialects, file: &File, part: Range<usize>) -> Parsed {
    let offset = part.start as u32;
    let shift = |span: &mut Span| (span.start, span.end) = (span.start + offset, span.end + offset);
    let mut module = satura_parse::parse(&file.text[part], dialects).map_err(|errors| {
        let shifted = errors.into_iter().map(|mut error: Diagnostic| {
            let notes = error.notes.iter_mut().filter_map(|note| note.span.as_mut());
            notes.chain([&mut error.span]).for_each(shift);
            OpError::from(error)
        });
        shifted.collect::<Vec<_>>()
    })?;
    if offset > 0 {
        module.root.walk_mut(&mut |op| {
            shift(&mut op.location.span);
            op.blocks_mut()
                .flat_map(|block| &mut block.argument_locations)
                .for_each(|location| shift(&mut location.span));
        });
    }
    file.held.restore(&mut module);
    Ok(module)
}

pub fn parse_whole(dialects: &dyn Dialects, file: &File) -> Parsed {
    parse(dialects, file, 0..file.text.len())
}
