//! Finds a program's errors: ops that their definitions reject, broken structure, and what a target does not allow.

mod checks;
mod definitions;
mod dialects;
mod dominance;
mod error;
mod ops;
mod structure;
mod targets;

pub use checks::with_structure;
pub use definitions::Definitions;
pub use error::{Leftover, OpError};
use satura_ir::Module;
use satura_ops::Context;
pub use targets::Targets;

/// Every error in the module, in the order of the text.
pub fn verify(context: &Context, module: &Module) -> Vec<OpError> {
    let mut errors = ops::verify_ops(context, module);
    let found = checks::run(context, &[], module, |check| check.targets.is_empty());
    if !found.is_empty() {
        errors.extend(found);
        errors.sort_by_key(|error| error.diagnostic.span.start);
    }
    errors
}
