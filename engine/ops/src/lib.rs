//! Compiles and runs the rule language: op definitions, expressions and patterns.
//!
//! The [`Evaluator`] sees a program through [`Graph`], so the same patterns and expressions run on
//! an e-graph and on plain IR. It never changes that graph: new ops go into a draft.

mod attributes;
mod checks;
mod compile;
mod context;
mod definition;
mod draft;
mod evaluator;
mod facts;
mod fault;
mod graph;
mod legality;
mod library;
mod matcher;
mod meaning;
mod opaque_reason;
mod operators;
mod primitives;
mod read;
mod soundness;
mod structure;
mod types;
mod value;
mod write;

pub use context::Context;
pub use definition::MAX_COST;
pub use evaluator::{Evaluator, Workspace};
pub use fault::{Fault, Finding, Outcome};
pub use graph::{Body, Class, Drafted, Graph, Head, HeadId, Node, Operator, Unknowns};
pub use legality::Signature;
pub use library::Library;
pub use matcher::{Found, Miss, Part, RuleTree, Tail};
pub use opaque_reason::OpaqueReason;
pub use primitives::{Native, Natives};
pub use read::VerifiedOp;
pub use soundness::{Exactness, check_results, exactness, is_integer};
pub use structure::Structure;
pub use types::{are_compatible, merge};
pub use value::Value;
pub use write::new_value;
