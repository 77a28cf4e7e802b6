//! Where an op stands in the input text, and where that text says it came from.

use std::sync::Arc;

use crate::{Attribute, Span, Symbol};

#[derive(Clone, Debug, Default)]
pub struct Location {
    /// The op's name, or the block argument, in the input text.
    pub span: Span,
    /// Its `loc(...)`, if it had one.
    pub location_attr: Option<LocationAttr>,
}

/// What a `loc(...)` holds. Origins share their parts, so they form a DAG of any depth.
#[derive(Clone)]
pub struct LocationAttr(Arc<LocationKind>);

#[derive(Clone, Debug)]
pub enum LocationKind {
    Unknown,
    File(FileRange),
    /// `"name"`, or `"name"(child)`.
    Name(Arc<[u8]>, Option<LocationAttr>),
    /// The callee, then the caller.
    CallSite([LocationAttr; 2]),
    /// The parts, and the metadata in `fused<...>`.
    Fused(Vec<LocationAttr>, Option<Attribute>),
}

/// `"file":line:column to end_line:end_column`. A single point ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileRange {
    pub file: Symbol,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

impl LocationAttr {
    pub fn new(kind: LocationKind) -> Self {
        LocationAttr(Arc::new(kind))
    }

    pub fn unknown() -> Self {
        Self::new(LocationKind::Unknown)
    }

    pub fn call_site(callee: &LocationAttr, caller: &LocationAttr) -> Self {
        Self::new(LocationKind::CallSite([callee.clone(), caller.clone()]))
    }

    /// Unknown and repeated parts are left out, and a lone part stands for itself.
    pub fn fused(mut parts: Vec<LocationAttr>) -> Self {
        let mut seen = rustc_hash::FxHashSet::default();
        parts.retain(|part| !part.is_unknown() && seen.insert(part.address()));
        if parts.len() > 1 {
            return Self::new(LocationKind::Fused(parts, None));
        }
        parts.pop().unwrap_or_else(Self::unknown)
    }

    pub fn kind(&self) -> &LocationKind {
        &self.0
    }

    pub fn is_unknown(&self) -> bool {
        matches!(*self.0, LocationKind::Unknown)
    }

    /// The locations directly inside this one.
    pub fn children(&self) -> &[LocationAttr] {
        match self.kind() {
            LocationKind::Unknown | LocationKind::File(_) => &[],
            LocationKind::Name(_, child) => child.as_slice(),
            LocationKind::CallSite(pair) => pair,
            LocationKind::Fused(parts, _) => parts,
        }
    }

    /// Tells shared locations from merely equal ones.
    pub fn address(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }

    fn release_children(&mut self, released: &mut Vec<LocationAttr>) {
        if Arc::strong_count(&self.0) > 1 {
            return;
        }
        let Some(kind) = Arc::get_mut(&mut self.0) else {
            return;
        };
        match std::mem::replace(kind, LocationKind::Unknown) {
            LocationKind::Unknown | LocationKind::File(_) => {}
            LocationKind::Name(_, child) => released.extend(child),
            LocationKind::CallSite(pair) => released.extend(pair),
            LocationKind::Fused(parts, _) => released.extend(parts),
        }
    }
}

/// A loop, since the derived drop would recurse along a chain of call sites.
impl Drop for LocationAttr {
    fn drop(&mut self) {
        let mut released = Vec::new();
        self.release_children(&mut released);
        while let Some(mut location_attr) = released.pop() {
            location_attr.release_children(&mut released);
        }
    }
}
