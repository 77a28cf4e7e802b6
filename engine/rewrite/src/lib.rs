//! Verifies programs, and rewrites them by equality saturation.

pub mod check;
mod control;
mod effects;
mod egraph;
mod error;
pub mod extract;
mod fold;
mod functions;
mod in_place;
mod inline;
mod lowering;
mod meanings;
mod optimize;
mod refine;
mod session;
mod source_names;
mod stage;
mod stats;
mod symbols;
pub mod trace;
mod validate;
mod verify;

pub use error::{Leftover, OpError};
pub use optimize::{Options, optimize};
pub use refine::InputShapes;
pub use session::Session;
pub use stats::{RuleStats, Stats, Stop};
pub use validate::{Cause, Gap, Validation, validate};
pub use verify::{verify, verify_targets};
