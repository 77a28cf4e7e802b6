//! Loaded op definitions, and the evaluator of the rule language.
//!
//! The [`Evaluator`] sees a program through [`Graph`], so the same patterns and expressions run on
//! an e-graph and on plain IR. It never changes that graph: new ops go into a draft.

mod attributes;
mod branches;
mod build;
mod claims;
mod conclusions;
mod definition;
mod direct;
mod eval;
mod graph;
mod legality;
mod library;
mod matcher;
mod meaning;
mod miss;
mod needs;
mod operators;
mod primitives;
mod read;
mod screen;
mod sieve;
mod structure;
mod value;
mod write;

pub use build::Drafted;
pub use definition::{MAX_COST, are_compatible, merge};
pub use eval::{Evaluator, Fault, Glimpses, Workspace};
pub use graph::{Body, Class, Graph, Head, HeadId, Node, Operator};
pub use legality::Signature;
pub use library::Library;
pub use matcher::Found;
pub use miss::{Miss, Part};
pub use primitives::{Native, Natives};
pub use read::Reading;
pub use screen::Screen;
pub use sieve::{Features, Gate, Glance, Sieve};
pub use structure::{Finding, Structure};
pub use value::Value;
pub use write::new_value;
