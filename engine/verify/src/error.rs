//! Errors at an op of the program.

use std::fmt::Display;

use satura_ir::{Diagnostic, Location, LocationAttr, Op, Span, Symbol};

#[derive(Clone, Debug)]
pub struct OpError {
    pub diagnostic: Diagnostic,
    /// The op's `loc(...)`.
    pub location_attr: Option<LocationAttr>,
    /// Notes that point into rule files. The lines after a text's first give values.
    pub rule_notes: Vec<(satura_dsl::Span, String)>,
    pub leftover: Option<Box<Leftover>>,
    /// The position of the `check` whose `require` it comes from.
    pub check: Option<usize>,
}

/// An op that a lowering has left.
#[derive(Clone, Debug)]
pub struct Leftover {
    pub name: Symbol,
    /// The other ops that are left for the same reason.
    pub repeats: Vec<Span>,
}

impl OpError {
    /// `'dialect.op' op message`, as MLIR words it.
    pub fn new(op: &Op, message: impl Display) -> Self {
        Self::at(&op.location, format!("'{}' op {message}", op.name))
    }

    pub fn at(location: &Location, message: impl Into<String>) -> Self {
        OpError {
            diagnostic: Diagnostic::new(location.span, message),
            location_attr: location.location_attr.clone(),
            rule_notes: Vec::new(),
            leftover: None,
            check: None,
        }
    }

    pub fn with_note(mut self, location: &Location, message: impl Into<String>) -> Self {
        self.diagnostic = self.diagnostic.with_note(Some(location.span), message);
        self
    }

    pub fn with_rule_note(
        mut self,
        span: Option<satura_dsl::Span>,
        message: impl Into<String>,
    ) -> Self {
        self.rule_notes
            .extend(span.map(|span| (span, message.into())));
        self
    }
}

impl From<Diagnostic> for OpError {
    fn from(diagnostic: Diagnostic) -> Self {
        OpError {
            diagnostic,
            location_attr: None,
            rule_notes: Vec::new(),
            leftover: None,
            check: None,
        }
    }
}
