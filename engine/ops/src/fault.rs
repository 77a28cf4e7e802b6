//! Why an evaluation gave no value.

use satura_dsl::Span;

use crate::Value;

#[derive(Clone, Debug)]
pub struct Fault {
    /// The place in the rules, if one is to blame.
    pub span: Option<Span>,
    pub message: String,
    /// Whether a rule raised it on purpose, to say what is wrong with the program.
    pub is_raised: bool,
    /// What the `require`s that failed have to say. The first has the fault's message.
    pub findings: Vec<Finding>,
}

/// An error that a `require` reports. A place is the position of an op in the [`Structure`](crate::Structure).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub message: String,
    /// Whether the message stands without `'dialect.op' op` before it.
    pub is_verbatim: bool,
    /// Absent for the op that is being checked.
    pub place: Option<u32>,
    pub notes: Vec<(String, Option<u32>)>,
}

impl Fault {
    pub fn new(span: Option<Span>, message: impl Into<String>) -> Self {
        Fault {
            span,
            message: message.into(),
            is_raised: false,
            findings: Vec::new(),
        }
    }
}

pub type Outcome<T = Value> = Result<T, Box<Fault>>;

#[cold]
pub(crate) fn fault<T>(span: impl Into<Option<Span>>, message: impl Into<String>) -> Outcome<T> {
    Err(Box::new(Fault::new(span.into(), message)))
}
