//! How a command fails.

use crate::error::Error;

pub enum Failure {
    /// Rendered in full.
    Diagnostics(String),
    Usage(String),
}

impl Failure {
    pub fn into_text(self) -> String {
        match self {
            Failure::Diagnostics(text) => text,
            Failure::Usage(message) => format!("error: {message}\n"),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error.is_usage {
            true => Failure::Usage(error.diagnostics()[0].message.clone()),
            false => Failure::Diagnostics(error.text),
        }
    }
}
