//! The values of the rule language, with the operators on them and the nodes of the graph that they refer to.
//!
//! Nothing here evaluates an expression or knows an op's definition.

pub mod graph;
pub mod operators;
mod signature;
pub mod types;
pub mod value;

pub use graph::{Body, HeadId};
pub use signature::Signature;
pub use value::Value;
