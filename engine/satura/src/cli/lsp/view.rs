//! What the last check found of a document.

use satura_dsl::{FileId, Scope, Source};

/// A document with all that it imports, as of the last check.
pub struct View {
    pub file: FileId,
    pub sources: Vec<Source>,
    pub scopes: Vec<Scope>,
}

impl View {
    pub fn text(&self) -> &str {
        &self.sources[self.file.index()].text
    }

    pub fn scope(&self) -> &Scope {
        &self.scopes[self.file.index()]
    }
}
