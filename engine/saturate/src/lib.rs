//! Rewrites a program by equality saturation: each block goes through an egg e-graph and back.
//!
//! [`Optimizer::optimize`] runs the passes and the stages in order. An [`Observer`] can follow it.

mod analysis;
mod apply;
mod emit;
mod exits;
mod iteration;
mod journal;
mod load;
mod memo;
mod observer;
mod optimize;
mod optimizer;
mod plan;
mod prepare;
mod progress;
mod reference;
mod rules;
mod saturate;
mod schedule;
mod search;
mod siblings;
mod stage;
mod stats;

pub use analysis::{Analysis, EGraph, Maker, Record, View, with_evaluator};
pub use emit::{Extraction, Finished, InputOp};
pub use journal::{Application, Journal};
pub use observer::Observer;
pub use optimize::Options;
pub use optimizer::Optimizer;
pub use stats::{RuleStats, Stats, Stop};
