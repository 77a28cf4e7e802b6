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
mod draft_writer;
mod evaluator;
mod facts;
mod fault;
mod legality;
mod library;
mod matcher;
mod meaning;
mod opaque_reason;
mod primitives;
mod read;
mod soundness;
mod structure;
mod syntax;
mod write;

use satura_values::{graph, operators, types, value};

pub use context::Context;
pub use definition::MAX_COST;
pub use draft_writer::{DraftWriter, renumber};
pub use evaluator::{Evaluator, Workspace};
pub use fault::{Fault, Finding, Outcome};
pub use graph::{Body, Class, Drafted, Graph, Head, HeadId, Node, Operator, Unknowns};
pub use library::Library;
pub use matcher::{Found, Miss, Part, RuleTree, Tail};
pub use opaque_reason::OpaqueReason;
pub use primitives::{Native, Natives};
pub use read::VerifiedOp;
pub use satura_values::Signature;
pub use soundness::{Exactness, check_results, exactness, is_integer};
pub use structure::Structure;
pub use types::{are_compatible, merge};
pub use value::Value;
pub use write::new_value;

/// How the message of a [`Fault`] starts if a rule built an op that its definition refuses.
pub const ILL_TYPED: &str = "it builds an ill-typed op: ";
