//! What an optimization works with.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Deref;

use satura_dsl::program::{RuleId, Stage, TargetId};
use satura_interp::Semantics;
use satura_ir::Module;
use satura_ops::{Library, Workspace};
use satura_verify::{OpError, Targets};

use crate::rules::StageRules;

/// A library's rules, and the targets to lower to.
pub struct Optimizer<'l> {
    pub semantics: Semantics<'l>,
    pub targets: Targets<'l>,
    /// Whether its targets are only on the way to others.
    pub(crate) is_waypoint: bool,
    /// By stage, once it has run.
    pub(crate) stages: [OnceCell<StageRules>; Stage::NAMED.len()],
}

impl<'l> Deref for Optimizer<'l> {
    type Target = Semantics<'l>;

    fn deref(&self) -> &Semantics<'l> {
        &self.semantics
    }
}

impl<'l> Optimizer<'l> {
    pub fn new(library: &'l Library, targets: &[TargetId]) -> Self {
        Self::in_workspace(library, targets, Workspace::default())
    }

    /// One that saturates with egg's own `Runner`, and takes no shortcut.
    pub fn reference(library: &'l Library, targets: &[TargetId]) -> Self {
        Self::in_workspace(library, targets, Workspace::plain())
    }

    fn in_workspace(library: &'l Library, targets: &[TargetId], workspace: Workspace) -> Self {
        Optimizer {
            semantics: Semantics::in_workspace(library, workspace),
            targets: Targets::new(library, targets),
            is_waypoint: false,
            stages: Default::default(),
        }
    }

    /// One for the targets that these are lowered through, if there are any.
    pub(crate) fn waypoint(&self) -> Option<Self> {
        let targets = Some(self.targets.waypoints()).filter(|targets| !targets.is_empty())?;
        Some(Optimizer {
            is_waypoint: true,
            ..Self::new(self.library, &targets)
        })
    }

    /// The rules that take part: the active ones, and those that the targets bring.
    pub fn rules(&self) -> BTreeSet<RuleId> {
        let program = &self.library.program;
        let lowerings = self
            .targets
            .ids
            .iter()
            .flat_map(|&target| &program[target].rules);
        program.active.iter().chain(lowerings).copied().collect()
    }

    /// What the targets' checks find, and an error for each op that they do not allow.
    pub fn verify_targets(&self, module: &Module) -> Vec<OpError> {
        self.targets
            .verify(self, module, self.targets.illegal_ops(module))
    }
}
