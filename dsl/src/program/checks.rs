//! Checked `check` items, and what a `require` reports.

use serde::{Deserialize, Serialize};

use super::{Check, Expr, Lazy, TargetId, TraitId};
use crate::Span;

/// Conditions on an op and the program around it. The op is in slot 0.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct StructureCheck {
    pub name: String,
    pub doc: String,
    pub span: Span,
    /// The names of the ops that it is about. Absent for every op.
    pub ops: Option<Vec<String>>,
    /// The classes that it names. Their ops are among `ops`.
    pub traits: Vec<TraitId>,
    /// It runs for each of these, or always if there are none.
    pub targets: Vec<TargetId>,
    pub checks: Lazy<Vec<Check>>,
    pub frame: usize,
}

/// One error of a `require` that fails.
#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub error: Remark,
    /// Whether the message stands without `'dialect.op' op` before it.
    pub is_verbatim: bool,
    pub notes: Vec<Remark>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Remark {
    pub message: Expr,
    /// The op that it points at.
    pub place: Option<Expr>,
}
