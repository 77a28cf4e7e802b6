//! The library's public items, which stay as they are from release to release.

mod options;
mod primitive;
mod program;
mod rules;

pub use options::{Assumption, Options};
pub use primitive::Data;
pub use program::{Optimized, Program, Statistics};
pub use rules::{Rules, RulesBuilder};
