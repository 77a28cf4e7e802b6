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

/// The ops without a definition whose dialect is `Complete`. Each is a mistake, or comes from a later release.
pub fn unknown_ops(context: &Context, module: &Module) -> Vec<OpError> {
    let (library, mut errors) = (context.library, Vec::new());
    module.root.walk(&mut |op| {
        let (name, dialect) = (op.name, op.name.dialect());
        if library.op(name).is_none() && name.as_str() != dialect && library.is_complete(dialect) {
            let message = format!(
                "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations"
            );
            errors.push(OpError::at(&op.location, message));
        }
    });
    errors
}

/// Every other error in the module, in the order of the text.
pub fn verify(context: &Context, module: &Module) -> Vec<OpError> {
    let mut errors = ops::verify_ops(context, module);
    let found = checks::run(context, &[], module, |check| check.targets.is_empty());
    if !found.is_empty() {
        errors.extend(found);
        errors.sort_by_key(|error| error.diagnostic.span.start);
    }
    errors
}
