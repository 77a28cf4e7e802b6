//! What an optimization is asked to do.

use satura_dsl::Program;

use crate::error::Error;
use crate::rule_files;

/// The flags of `satura opt`. By default, every value is kept and nothing is lowered.
///
/// ```
/// use satura::{Assumption, Options};
///
/// let options = Options::new().target("xla").fast_math().assume(Assumption::Finite);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(super) targets: Vec<String>,
    fast_math: bool,
    assumptions: Vec<String>,
    input_shapes: Option<String>,
    entry: Option<String>,
    pub(super) explains: bool,
}

/// What an inexact rule may take for granted about floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// The sign of a zero does not matter.
    NoSignedZeros,
    /// Sums and products may be regrouped.
    Reassociate,
    /// A division may become a product with a reciprocal.
    Reciprocal,
    /// No value is infinite or NaN.
    Finite,
}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lowers to this target too, and makes each op that it does not allow an error.
    pub fn target(mut self, name: impl Into<String>) -> Self {
        self.targets.push(name.into());
        self
    }

    /// Grants `NoSignedZeros`, `Reassociate` and `Reciprocal`.
    pub fn fast_math(mut self) -> Self {
        self.fast_math = true;
        self
    }

    /// Grants one assumption.
    pub fn assume(self, assumption: Assumption) -> Self {
        self.assume_named(match assumption {
            Assumption::NoSignedZeros => "no_signed_zeros",
            Assumption::Reassociate => "reassociate",
            Assumption::Reciprocal => "reciprocal",
            Assumption::Finite => "finite",
        })
    }

    /// Grants an assumption by its name in the rule language, such as one that a rule file declares.
    pub fn assume_named(mut self, name: impl Into<String>) -> Self {
        self.assumptions.push(name.into());
        self
    }

    /// Fixes the shapes of `@main`'s arguments: all, as in `1,224,224,3:?,10`, or some, as in `32=2,16,32`.
    pub fn input_shapes(mut self, shapes: impl Into<String>) -> Self {
        self.input_shapes = Some(shapes.into());
        self
    }

    /// Keeps only this function, by its own or its exported name, and calls it `@main`.
    pub fn entry(mut self, name: impl Into<String>) -> Self {
        self.entry = Some(name.into());
        self
    }

    /// Records which rules changed each op, for [`Optimized::explanation`](crate::Optimized::explanation).
    pub fn explain(mut self) -> Self {
        self.explains = true;
        self
    }

    pub(super) fn for_optimizer(
        &self,
        program: &Program,
    ) -> Result<satura_saturate::Options, Error> {
        let shapes = self.input_shapes.as_deref().map(str::parse).transpose();
        Ok(satura_saturate::Options {
            input_shapes: shapes
                .map_err(|why| Error::usage(format!("invalid input shapes: {why}")))?,
            entry: self.entry.clone(),
            granted: rule_files::granted(program, &self.assumptions, self.fast_math)?,
        })
    }
}
