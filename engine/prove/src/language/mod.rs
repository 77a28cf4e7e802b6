//! The rule language, evaluated on terms. It follows `satura_ops`, which runs the same text on programs.

mod builds;
mod candidates;
mod constants;
mod definitions;
mod expressions;
mod facts;
mod lists;
mod operators;
mod patterns;
mod primitives;
mod steering;
mod templates;
mod value;

pub use self::steering::Dependencies;
pub use self::templates::Template;
pub use self::value::{Frame, Val};
