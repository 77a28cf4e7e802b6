//! Converts between the protocol's positions and addresses, and offsets and paths.

use std::io;
use std::path::{Path, PathBuf};

use lsp_types::{Position, Range, Uri};
use url::Url;

/// In positions, lines and characters count from 0, and characters are UTF-16 units.
pub struct Text<'t>(pub &'t str);

impl Text<'_> {
    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(start) = self.line_starts().nth(position.line as usize) else {
            return self.0.len();
        };
        let mut units = 0;
        let before = self.0[start..].chars().take_while(|c| {
            units += c.len_utf16();
            units <= position.character as usize && !['\r', '\n'].contains(c)
        });
        start + before.map(char::len_utf8).sum::<usize>()
    }

    pub fn range(&self, range: std::ops::Range<usize>) -> Range {
        Range::new(self.position(range.start), self.position(range.end))
    }

    fn position(&self, offset: usize) -> Position {
        let starts = self.line_starts().take_while(|&start| start <= offset);
        let (line, start) = (0..).zip(starts).last().unwrap_or_default();
        let before = self.0[start..].char_indices();
        let before = before.take_while(|&(at, _)| start + at < offset);
        Position::new(line, before.map(|(_, c)| c.len_utf16() as u32).sum())
    }

    /// A line ends with `\n`, `\r\n` or a lone `\r`.
    fn line_starts(&self) -> impl Iterator<Item = usize> {
        let breaks = self.0.match_indices(['\r', '\n']);
        let ends = breaks.filter(|&(at, _)| !self.0[at..].starts_with("\r\n"));
        [0].into_iter().chain(ends.map(|(at, _)| at + 1))
    }
}

/// A document that is no file keeps its address as its name.
pub fn path_of(uri: &Uri) -> PathBuf {
    let url = Url::parse(uri.as_str()).ok();
    let file = url.filter(|url| url.scheme() == "file");
    let path = file.and_then(|url| url.to_file_path().ok());
    path.unwrap_or_else(|| uri.as_str().into())
}

pub fn uri_of(path: &Path) -> io::Result<Uri> {
    let failure = || io::Error::other(format!("{} has no address", path.display()));
    let url = Url::from_file_path(path).map_err(|()| failure())?;
    // A URL may hold these four as they are, and a URI may not.
    let escapes = [('[', "%5B"), (']', "%5D"), ('^', "%5E"), ('|', "%7C")];
    let escape = |text: String, (plain, escaped)| text.replace(plain, escaped);
    let text = escapes.into_iter().fold(url.into(), escape);
    text.parse().map_err(|_| failure())
}
