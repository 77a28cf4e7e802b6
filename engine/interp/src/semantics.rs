//! What ops compute: by the interpreter, and by their `means` where it does not know them.

use std::cell::RefCell;
use std::ops::Deref;

use satura_ops::{Context, Library, Workspace};

use crate::Weights;
use crate::meanings::Meanings;

/// A [`Context`] that can also run ops, and so fold them.
pub struct Semantics<'l> {
    context: Context<'l>,
    pub(crate) meanings: RefCell<Meanings>,
    /// The constants that are folded at any size.
    pub weights: RefCell<Weights>,
}

impl<'l> Semantics<'l> {
    pub fn new(library: &'l Library) -> Self {
        Self::in_workspace(library, Workspace::default())
    }

    pub fn in_workspace(library: &'l Library, workspace: Workspace) -> Self {
        let workspace = workspace.into();
        Semantics {
            context: Context { library, workspace },
            meanings: RefCell::default(),
            weights: RefCell::default(),
        }
    }
}

impl<'l> Deref for Semantics<'l> {
    type Target = Context<'l>;

    fn deref(&self) -> &Context<'l> {
        &self.context
    }
}
