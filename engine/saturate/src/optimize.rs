//! The whole optimization of a verified module.

use rustc_hash::FxHashSet;
use satura_dsl::program::{Assumption, RuleId, Stage};
use satura_interp::foldable_weights;
use satura_ir::symbols::{References, drop_unused_functions};
use satura_ir::{Module, Symbol};
use satura_passes::{
    InputShapes, choose_entry, convert_types, fit_edges, inline, open_shapes, read_composites,
    refine, rewrite_in_place, write_composites,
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

/// One way through the stages.
pub(crate) struct Run<'r, 'l> {
    pub optimizer: &'r Optimizer<'l>,
    pub granted: &'r [Assumption],
    pub observers: &'r [&'r dyn Observer],
    pub stats: &'r mut Stats,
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
        if let Err(error) = self.choose_entry(module, options) {
            return vec![*error];
        }
        read_composites(self, &self.targets, module);
        if let Some(error) = stats.time("inline", || inline(self, &self.targets, module)) {
            return vec![error];
        }
        let mut run = Run {
            optimizer: self,
            granted: &options.granted,
            observers,
            stats,
        };
        run.tell(|observer| observer.after("inline", module));
        let mut errors = Vec::new();
        for (name, stage) in Stage::NAMED {
            if errors.is_empty() {
                errors = run.stage(stage, module);
            }
            run.tell(|observer| observer.after(name, module));
            if stage == Stage::Prepare && errors.is_empty() {
                self.know_functions(module);
                errors = self.refine_shapes(module, options, run.stats);
            }
        }
        // A waypoint's composites stay ops, for the rules that are still to come.
        if errors.is_empty() && !self.is_waypoint {
            errors = write_composites(self, &self.targets, module);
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

    /// Whether any op could be the root of one of the rules.
    pub(crate) fn has_work(&self, rules: &StageRules, module: &Module) -> bool {
        let (library, mut found) = (self.library, false);
        let heads = rules.rules[..rules.anywhere].iter().flat_map(|&rule| {
            let rule = &library.program[rule];
            (rule.roots.iter().map(|root| root.0)).chain(rule.siblings.iter().copied())
        });
        let roots: FxHashSet<_> = heads
            .flat_map(|head| library.ops_matching(head))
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

impl Run<'_, '_> {
    pub(crate) fn tell(&self, tell: impl Fn(&dyn Observer)) {
        self.observers.iter().for_each(|&observer| tell(observer));
    }

    fn stage(&mut self, stage: Stage, module: &mut Module) -> Vec<OpError> {
        let optimizer = self.optimizer;
        let rules =
            optimizer.stages[stage as usize].get_or_init(|| StageRules::new(optimizer, stage));
        match stage {
            Stage::Prepare => self.prepare(rules, module),
            Stage::Lower if !optimizer.targets.is_empty() => self.lower(rules, module),
            Stage::Simplify
                if rules.rules.is_empty() && !optimizer.targets.waypoints().is_empty() =>
            {
                Vec::new()
            }
            // It merges equal ops and drops dead ones even if it has no rules.
            Stage::Simplify => self.simplify(rules, module),
            Stage::Finish => self.finish(rules, module),
            _ if !optimizer.has_work(rules, module) => Vec::new(),
            Stage::Structure => self.restructure(rules, module),
            _ => run_stage(self, rules, module),
        }
    }

    /// Weights are folded only after a first run, since most ops on them, such as transposes, go without that work.
    fn simplify(&mut self, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
        let (mut errors, known) = (run_stage(self, rules, module), &self.optimizer.weights);
        for _ in 0..MAX_FOLDS {
            let weights = foldable_weights(module);
            if !errors.is_empty() || weights.is_subset(&known.borrow()) {
                break;
            }
            known.replace(weights);
            errors = run_stage(self, rules, module);
        }
        known.take();
        errors
    }

    /// Afterwards it tidies what this stage and `select` have built.
    fn finish(&mut self, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
        if self.optimizer.has_work(rules, module)
            && let Err(errors) = self.in_place(rules, module)
        {
            return errors;
        }
        let program = &self.optimizer.library.program;
        let has_built = self.stats.rules.iter().any(|(&rule, usage)| {
            usage.applications > 0 && matches!(program[rule].stage, Stage::Select | Stage::Finish)
        });
        if !has_built {
            return Vec::new();
        }
        // With a grant, the rules would try each order of the long sums that forms have.
        let granted = std::mem::take(&mut self.granted);
        let errors = self.stage(Stage::Simplify, module);
        self.granted = granted;
        errors
    }

    /// The new ops may infer shapes that the old ones could not, and the rules may then apply to more.
    fn restructure(&mut self, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
        let named = named_functions(module);
        let errors = loop {
            let open = match self.in_place(rules, module) {
                Ok(true) => open_shapes(module),
                outcome => break outcome.err().unwrap_or_default(),
            };
            let errors = (self.optimizer).refine_shapes(module, &Options::default(), self.stats);
            if !errors.is_empty() || open_shapes(module) >= open {
                break errors;
            }
        };
        drop_functions(module, &named);
        errors
    }

    /// Returns whether any rule applied.
    pub(crate) fn in_place(
        &mut self,
        rules: &StageRules,
        module: &mut Module,
    ) -> Result<bool, Vec<OpError>> {
        let (optimizer, granted, observers) = (self.optimizer, self.granted, self.observers);
        let is_allowed = |rule: &RuleId| {
            let mut assumptions = optimizer.library.program[*rule].assumptions.iter();
            assumptions.all(|own| granted.contains(own))
        };
        let (rules, others): (Vec<_>, Vec<_>) = rules.rules.iter().copied().partition(is_allowed);
        if !others.is_empty() && !observers.is_empty() {
            rewrite_in_place(optimizer, &others, &mut module.clone(), &mut |attempt| {
                if attempt.plan.is_some() {
                    self.tell(|observer| observer.ungranted(attempt.rule, attempt.op, granted));
                }
            });
        }
        let mut has_changed = false;
        let errors = rewrite_in_place(optimizer, &rules, module, &mut |attempt| {
            if let Some(plan) = attempt.plan {
                let usage = self.stats.rules.entry(attempt.rule).or_default();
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
    fn lower(&mut self, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
        let (optimizer, named) = (self.optimizer, named_functions(module));
        self.tell(|observer| observer.before_lowering(module));
        self.stats.time("convert", || {
            convert_types(optimizer.library, &optimizer.targets, module)
        });
        // A rule in place may have waited for the converted types.
        let errors = self.stage(Stage::Structure, module);
        if !errors.is_empty() {
            return errors;
        }
        let errors = match optimizer.has_work(rules, module) {
            true => run_stage(self, rules, module),
            false => Vec::new(),
        };
        optimizer.targets.drop_foreign_attributes(module);
        drop_functions(module, &named);
        errors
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
