//! Why a run stopped.

use std::fmt;

use satura_ir::{Diagnostic, Op, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// The op at fault. It is empty for a fault outside the program.
    pub span: Span,
    pub message: String,
    names_op: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// An op, call or type has no meaning here.
    CannotRun,
    /// A `check` or a shape assertion is false.
    CheckFailed,
    /// One of the [`Limits`](crate::Limits) is spent.
    Limit,
    /// The function is missing, or what it was given does not fit it.
    BadArguments,
    /// An op breaks its constraints, as dynamic shapes can once they are known.
    Invalid,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Error {
            kind,
            span: Span::default(),
            message: message.into(),
            names_op: false,
        }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn cannot_run(reason: impl fmt::Display) -> Self {
        Self::new(ErrorKind::CannotRun, format!("cannot run: {reason}"))
    }

    pub(crate) fn bad_arguments(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadArguments, message)
    }

    /// Blames `op`, unless an op within it is blamed already.
    pub(crate) fn at(mut self, op: &Op) -> Self {
        if !self.names_op {
            self.message = format!("'{}' op {}", op.name, self.message);
            self.names_op = true;
        }
        if self.span == Span::default() {
            self.span = op.location.span;
        }
        self
    }
}

/// Fails with [`ErrorKind::Invalid`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::Error::invalid(format!($($message)+)));
        }
    };
}
pub(crate) use require;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        Diagnostic::new(error.span, error.message)
    }
}
