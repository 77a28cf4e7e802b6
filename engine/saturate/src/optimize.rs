//! The whole optimization of a verified module.

use rustc_hash::FxHashSet;
use satura_dsl::program::{Assumption, RuleId, Stage};
use satura_interp::foldable_weights;
use satura_ir::symbols::{References, drop_unused_functions};
use satura_ir::{Module, Symbol};
use satura_passes::{
    InputShapes, choose_entry, convert_types, fit_edges, inline, open_shapes, refine,
    rewrite_in_place,
};
use satura_verify::{OpError, verify};

use crate::rules::StageRules;
use crate::stage::run_stage;
use crate::{Observer, Optimizer, Stats};

/// How many ops in a row are folded into weights. Each takes a run of the stage.
const MAX_FOLDS: usize = 16;

#[derive(Debug, Default)]
pub struct Options {
    /// What inexact rules may assume.
    pub granted: Vec<Assumption>,
    pub input_shapes: Option<InputShapes>,
    /// The function to keep, as `@main`.
    pub entry: Option<String>,
}

impl Optimizer<'_> {
    /// Inlines, refines shapes, and runs each stage. It stops after a stage that has errors.
    pub fn optimize(
        &self,
        module: &mut Module,
        options: &Options,
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let Some(waypoint) = self.waypoint() else {
            return self.run_passes(module, options, observers, stats);
        };
        // The waypoint borrows the workspace, so that an op is checked, and a rule compiled, once for both.
        waypoint.workspace.swap(&self.workspace);
        let errors = waypoint.optimize(module, options, observers, stats);
        waypoint.workspace.swap(&self.workspace);
        let rest = Options {
            granted: options.granted.clone(),
            ..Options::default()
        };
        if errors.is_empty() {
            self.run_passes(module, &rest, observers, stats)
        } else {
            errors
        }
    }

    fn run_passes(
        &self,
        module: &mut Module,
        options: &Options,
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let after = |name, module: &Module| {
            observers
                .iter()
                .for_each(|observer| observer.after(name, module))
        };
        if let Err(error) = self.choose_entry(module, options) {
            return vec![*error];
        }
        if let Some(error) = stats.time("inline", || inline(self, &self.targets, module)) {
            return vec![error];
        }
        after("inline", module);
        let mut errors = Vec::new();
        for (name, stage) in Stage::NAMED {
            if errors.is_empty() {
                errors = self.stage(stage, module, &options.granted, observers, stats);
            }
            after(name, module);
            if stage == Stage::Prepare && errors.is_empty() {
                self.know_functions(module);
                errors = self.refine_shapes(module, options, stats);
            }
        }
        fit_edges(self.library, &self.targets, module);
        errors
    }

    /// A program keeps all its functions unless something needs an entry.
    pub fn choose_entry(&self, module: &mut Module, options: &Options) -> Result<(), Box<OpError>> {
        match options.entry.is_some() || options.input_shapes.is_some() || self.lowers() {
            true => choose_entry(self.library, module, options.entry.as_deref()),
            false => Ok(()),
        }
    }

    /// Whether a target brings rules, and does not only check.
    pub(crate) fn lowers(&self) -> bool {
        self.targets
            .ids
            .iter()
            .any(|&id| !self.library.program[id].rules.is_empty())
    }

    fn refine_shapes(
        &self,
        module: &mut Module,
        options: &Options,
        stats: &mut Stats,
    ) -> Vec<OpError> {
        match options
            .input_shapes
            .as_ref()
            .map(|shapes| shapes.apply(self, module))
        {
            Some(Err(errors)) => return errors,
            None if open_shapes(module) == 0 => return Vec::new(),
            _ => stats.time("refine", || refine(self, module)),
        }
        let mut errors = stats.time("verify", || verify(self, module));
        for error in &mut errors {
            let note = "these are the shapes that follow from those of the arguments";
            error.diagnostic = error.diagnostic.clone().with_note(None, note);
        }
        errors
    }

    fn stage(
        &self,
        stage: Stage,
        module: &mut Module,
        granted: &[Assumption],
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let rules = self.stages[stage as usize].get_or_init(|| StageRules::new(self, stage));
        if stage == Stage::Lower && !self.targets.is_empty() {
            return self.lower(rules, module, granted, observers, stats);
        }
        match stage {
            Stage::Prepare => self.prepare(rules, module, granted, observers, stats),
            Stage::Simplify if rules.rules.is_empty() && !self.targets.waypoints().is_empty() => {
                Vec::new()
            }
            // `Simplify` merges equal ops and drops dead ones even if it has no rules.
            _ if stage != Stage::Simplify && !self.has_work(rules, module) => Vec::new(),
            Stage::Structure => self.restructure(rules, module, granted, observers, stats),
            Stage::Finish => match self.in_place(rules, module, granted, observers, stats) {
                // With a grant, the rules would try each order of the long sums that such forms have.
                Ok(true) => self.stage(Stage::Simplify, module, &[], observers, stats),
                outcome => outcome.err().unwrap_or_default(),
            },
            Stage::Simplify => self.simplify(rules, module, granted, observers, stats),
            _ => run_stage(self, rules, granted, observers, module, stats),
        }
    }

    /// Weights are folded only after a first run, since most ops on them, such as transposes, go without that work.
    fn simplify(
        &self,
        rules: &StageRules,
        module: &mut Module,
        granted: &[Assumption],
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let mut errors = run_stage(self, rules, granted, observers, module, stats);
        for _ in 0..MAX_FOLDS {
            let weights = foldable_weights(module);
            if !errors.is_empty() || weights.is_subset(&self.weights.borrow()) {
                break;
            }
            self.weights.replace(weights);
            errors = run_stage(self, rules, granted, observers, module, stats);
        }
        self.weights.take();
        errors
    }

    /// The new ops may infer shapes that the old ones could not, and the rules may then apply to more.
    fn restructure(
        &self,
        rules: &StageRules,
        module: &mut Module,
        granted: &[Assumption],
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let named = named_functions(module);
        let errors = loop {
            let open = match self.in_place(rules, module, granted, observers, stats) {
                Ok(true) => open_shapes(module),
                outcome => break outcome.err().unwrap_or_default(),
            };
            let errors = self.refine_shapes(module, &Options::default(), stats);
            if !errors.is_empty() || open_shapes(module) >= open {
                break errors;
            }
        };
        drop_functions(module, &named);
        errors
    }

    /// Returns whether any rule applied.
    pub(crate) fn in_place(
        &self,
        rules: &StageRules,
        module: &mut Module,
        granted: &[Assumption],
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Result<bool, Vec<OpError>> {
        let is_allowed = |rule: &RuleId| {
            self.library.program[*rule]
                .assumptions
                .iter()
                .all(|own| granted.contains(own))
        };
        let (rules, others): (Vec<_>, Vec<_>) = rules.rules.iter().copied().partition(is_allowed);
        if !others.is_empty() && !observers.is_empty() {
            rewrite_in_place(self, &others, &mut module.clone(), &mut |attempt| {
                for observer in observers.iter().filter(|_| attempt.plan.is_some()) {
                    observer.ungranted(attempt.rule, attempt.op, granted);
                }
            });
        }
        let mut has_changed = false;
        let errors = rewrite_in_place(self, &rules, module, &mut |attempt| {
            if let Some(plan) = attempt.plan {
                let usage = stats.rules.entry(attempt.rule).or_default();
                usage.matches += 1;
                usage.applications += 1;
                usage.nodes += plan.ops.len();
                has_changed = true;
            }
            observers
                .iter()
                .for_each(|observer| observer.in_place(attempt));
        });
        errors.is_empty().then_some(has_changed).ok_or(errors)
    }

    /// Converts the types at the edges of regions first. Afterwards it drops the attributes that the
    /// target cannot read, and the functions that only lowered ops referred to.
    fn lower(
        &self,
        rules: &StageRules,
        module: &mut Module,
        granted: &[Assumption],
        observers: &[&dyn Observer],
        stats: &mut Stats,
    ) -> Vec<OpError> {
        let named = named_functions(module);
        stats.time("convert", || {
            observers
                .iter()
                .for_each(|observer| observer.before_lowering(module));
            convert_types(self.library, &self.targets, module)
        });
        // A rule in place may have waited for the converted types.
        let errors = self.stage(Stage::Structure, module, granted, observers, stats);
        if !errors.is_empty() {
            return errors;
        }
        let errors = match self.has_work(rules, module) {
            true => run_stage(self, rules, granted, observers, module, stats),
            false => Vec::new(),
        };
        self.targets.drop_foreign_attributes(module);
        drop_functions(module, &named);
        errors
    }

    /// Whether any op could be the root of one of the rules.
    pub(crate) fn has_work(&self, rules: &StageRules, module: &Module) -> bool {
        let (library, mut found) = (self.library, false);
        let heads = rules.rules[..rules.anywhere]
            .iter()
            .flat_map(|&rule| &library.program[rule].roots);
        let roots: FxHashSet<_> = heads
            .flat_map(|root| library.ops_matching(root.0))
            .map(|op| library.name(op))
            .collect();
        if !rules.rules.is_empty() {
            let lowers = rules.anywhere < rules.rules.len();
            module.root.walk(&mut |op| {
                found = found || roots.contains(&op.name) || lowers && self.targets.is_illegal(op)
            });
        }
        found
    }
}

fn named_functions(module: &Module) -> FxHashSet<Symbol> {
    let top = module.root.blocks().next().filter(|top| top.ops.len() > 1);
    (top.map(|top| References::of(&top.ops).named())).unwrap_or_default()
}

/// Drops those of the private functions that were `named` which no longer are.
fn drop_functions(module: &mut Module, named: &FxHashSet<Symbol>) {
    for top in module.root.blocks_mut().filter(|_| !named.is_empty()) {
        drop_unused_functions(&mut top.ops, named);
    }
}
