//! The stage `prepare`: takes a program out of the form in which it was exported, so that shapes can be refined.

use rustc_hash::FxHashMap;
use satura_interp::Variable;
use satura_ir::functions::{is_function, symbol_name};
use satura_ir::symbols::References;
use satura_ir::{Module, Symbol};
use satura_passes::{inline, lift_variables, order_graphs};
use satura_verify::OpError;

use crate::Optimizer;
use crate::optimize::Run;
use crate::rules::StageRules;

type Pass<'a> = &'a dyn Fn(&mut Module) -> Vec<OpError>;

impl Run<'_, '_> {
    /// The rules run after each of three passes, since each lets them see further: graphs are ordered, the calls
    /// that the rules have made or uncovered are inlined, and variables become values.
    pub(crate) fn prepare(&mut self, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
        let optimizer = self.optimizer;
        let (library, targets) = (optimizer.library, &optimizer.targets);
        let variables = optimizer.entry_variables(module);
        if optimizer.has_work(rules, module) {
            self.tell(|observer| observer.before_lowering(module));
        } else if variables.is_empty() {
            return Vec::new();
        }
        let passes: [Pass; 3] = [
            &|module| order_graphs(library, targets, module),
            &|module| Vec::from_iter(inline(optimizer, targets, module)),
            &|module| {
                lift_variables(library, targets, &variables, module);
                Vec::new()
            },
        ];
        for pass in passes {
            let errors = self.stats.time("prepare", || pass(module));
            if !errors.is_empty() {
                return errors;
            }
            if optimizer.has_work(rules, module)
                && let Err(errors) = self.in_place(rules, module)
            {
                return errors;
            }
        }
        Vec::new()
    }
}

impl Optimizer<'_> {
    /// Those of the functions that have any and that nothing calls, if the program is to be lowered.
    fn entry_variables(&self, module: &Module) -> FxHashMap<Symbol, Vec<Option<Variable>>> {
        let Some(top) = module.root.blocks().next().filter(|_| self.lowers()) else {
            return FxHashMap::default();
        };
        let called = References::of(&top.ops).named();
        let functions = top
            .ops
            .iter()
            .filter(|op| is_function(op))
            .filter_map(symbol_name);
        let each = functions
            .filter(|name| !called.contains(name))
            .map(|name| (name, self.variables(module, name)));
        each.filter(|(_, own)| own.iter().any(Option::is_some))
            .collect()
    }
}
