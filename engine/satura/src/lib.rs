//! Satura rewrites MLIR by equality saturation, with rules in a DRR-like language.
//!
//! Load [`Rules`], parse a [`Program`], and then optimize or verify it:
//!
//! ```
//! use satura::{Options, Program, Rules};
//!
//! let rules = Rules::builder().load()?;
//! let program = Program::parse("model.mlir", "
//!     func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
//!       %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
//!       %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
//!       return %1 : tensor<2x3xf32>
//!     }")?;
//! let optimized = rules.optimize(&program, &Options::new())?;
//! assert!(optimized.program.as_str().contains("return %arg0"));
//! assert_eq!(optimized.statistics.ops_after, 1);
//! # Ok::<(), satura::Error>(())
//! ```
//!
//! [`RulesBuilder`] adds rules of your own, and primitives written in Rust. The names and types of all
//! programs stay in memory until the process ends.
//!
//! The default feature `cli` adds `command_line`, with the language server and the report.

#![warn(missing_docs)]

mod api;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod explain;
mod files;
mod foreign;
#[cfg(feature = "cli")]
mod loading;
mod offers;
mod parallel;
mod pipeline;
mod prove;
mod render;
mod rule_files;
mod split;
mod stack;
mod stored;
mod wording;

pub use crate::api::*;
#[cfg(feature = "cli")]
pub use crate::cli::{command_line, run_and_exit};
pub use crate::error::{Diagnostic, Error};
#[doc(hidden)]
pub use crate::offers::Offer;
