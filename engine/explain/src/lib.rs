//! Says what an optimization did and did not do: which rules changed which ops, why a rule did not
//! fire, why an op was left illegal, and whether the values stayed the same.
//!
//! All of it follows the optimizer as an [`Observer`](satura_saturate::Observer).

mod leftovers;
mod source_names;
mod trace;
mod validate;
mod why;

pub use leftovers::Leftovers;
pub use source_names::SourceNames;
pub use trace::*;
pub use validate::{Cause, Gap, Validation, validate};
pub use why::Reason;
