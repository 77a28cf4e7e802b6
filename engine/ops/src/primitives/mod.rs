//! The functions that the prelude declares with `primitive`.

mod attributes;
mod elements;
mod lists;
mod ops;
mod protobuf;
mod tensor_proto;
mod text;
mod types;

use std::sync::Arc;

pub(crate) use elements::integers;
use rustc_hash::FxHashMap;
use satura_dsl::Ty;
pub(crate) use tensor_proto::is_tensor_proto;
pub(crate) use types::shape;

use crate::fault::Outcome;
use crate::{Evaluator, Signature, Value};

/// A primitive that the host supplies. It gets the arguments, and the type that its result must have.
pub type Native = Arc<dyn Fn(&[Value], &Ty) -> Result<Value, String> + Send + Sync>;

/// By name.
pub type Natives = FxHashMap<String, Native>;

#[derive(Clone)]
pub(crate) enum Primitive {
    Native(Native),
    /// Returns `None` for an unknown result, which is what an unknown argument gives.
    Total(fn(&[Value]) -> Option<Value>),
    /// The same, but some arguments are a mistake.
    Partial(fn(&[Value]) -> Option<Result<Value, String>>),
    /// `shape` is called so often that it keeps its results.
    Shape,
    /// Asks about an op.
    OnOp(fn(&Signature) -> Value),
    /// Asks about the program around an op or a value.
    OnStructure(crate::structure::Question),
    /// Builds ops, or reads them.
    Builds(fn(&mut Evaluator, &[Value]) -> Outcome),
    /// Ends the evaluation with a message for the user.
    Raise,
}

pub(crate) fn find(name: &str) -> Option<Primitive> {
    lists::find(name)
        .or_else(|| types::find(name))
        .or_else(|| elements::find(name))
        .or_else(|| attributes::find(name))
        .or_else(|| text::find(name))
        .or_else(|| protobuf::find(name))
        .or_else(|| crate::structure::find_question(name).map(Primitive::OnStructure))
        .or_else(|| tensor_proto::find(name))
        .or_else(|| ops::find_builder(name))
        .or_else(|| ops::find_question(name))
}
