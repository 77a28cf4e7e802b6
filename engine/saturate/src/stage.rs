//! Runs one stage's rules over every block: load, saturate, extract.

use std::cell::RefCell;
use std::time::Instant;

use rustc_hash::FxHashMap;
use satura_dsl::program::{Assumption, RuleId, Stage};
use satura_ir::functions::{is_function, is_module};
use satura_ir::{Block, Module, Op, Region, ValueId};
use satura_ops::Fault;
use satura_passes::{Control, Effects, Outer};
use satura_verify::OpError;

use crate::emit::emit;
use crate::exits::Exits;
use crate::load::load;
use crate::memo::Memo;
use crate::optimize::Run;
use crate::progress::Budget;
use crate::rules::StageRules;
use crate::saturate::saturate;
use crate::stats::{Saturation, Stats, Stop};
use crate::{Analysis, Observer, Optimizer};

/// How often a block may be loaded, saturated and extracted in one stage.
const MAX_ROUNDS: usize = 4;

/// How often a block may be saturated again because a region has opened into it.
const MAX_OPENINGS: usize = 16;

/// Returns the errors that rules and facts have raised.
pub fn run_stage(run: &mut Run, rules: &StageRules, module: &mut Module) -> Vec<OpError> {
    let (optimizer, granted, observers) = (run.optimizer, run.granted, run.observers);
    let stats = &mut *run.stats;
    let mut rewriter = Rewriter {
        optimizer,
        rules,
        granted,
        observers,
        stats,
        memo: &RefCell::default(),
        effects: Effects::new(optimizer.library),
        errors: Vec::new(),
        value_count: &mut module.value_count,
        outer: FxHashMap::default(),
        blamed: Vec::new(),
    };
    rewriter.regions(&mut module.root);
    rewriter.errors
}

struct Rewriter<'a> {
    optimizer: &'a Optimizer<'a>,
    rules: &'a StageRules,
    granted: &'a [Assumption],
    observers: &'a [&'a dyn Observer],
    stats: &'a mut Stats,
    memo: &'a RefCell<Memo>,
    effects: Effects<'a>,
    errors: Vec<OpError>,
    value_count: &'a mut u32,
    outer: FxHashMap<ValueId, Outer>,
    /// The rules, or the facts as `None`, for which there is an error already.
    blamed: Vec<Option<RuleId>>,
}

impl<'a> Rewriter<'a> {
    /// What an unknown op's regions mean is unknown too.
    fn regions(&mut self, op: &mut Op) {
        if is_module(op) {
            return op
                .blocks_mut()
                .flat_map(|block| &mut block.ops)
                .for_each(|inner| self.regions(inner));
        }
        if is_function(op) || self.has_code(op) {
            for region in &mut op.regions {
                match &mut region.blocks[..] {
                    [only] if only.successors().is_empty() => self.block(only),
                    _ => self.blocks(region),
                }
            }
        }
    }

    /// Each block is saturated after those that dominate it, and sees what they know of their values.
    fn blocks(&mut self, region: &mut Region) {
        let (mut exits, order) = (Exits::of(region), region.postorder());
        for &position in order.iter().rev() {
            exits.alone(position, &mut region.blocks[position], |block| {
                self.block(block)
            });
        }
        exits.finish(region, &order, &self.effects);
    }

    /// Whether it has regions other than the small bodies that rules treat as attributes, or a body to lower.
    fn has_code(&self, op: &Op) -> bool {
        let library = self.optimizer.library;
        let is_open = |&id: &_| {
            !library.is_in(id, library.unordered) && !library.is_in(id, library.no_terminator)
        };
        let definition = Some(op)
            .filter(|op| !op.regions.is_empty())
            .and_then(|op| library.op(op.name))
            .filter(is_open);
        definition.is_some_and(|id| {
            self.rules.stage == Stage::Lower && self.holds_illegal_ops(op)
                || library.program[id].has_code()
        })
    }

    fn holds_illegal_ops(&self, op: &Op) -> bool {
        let mut inner = op.blocks().flat_map(|block| &block.ops);
        inner.any(|inner| self.optimizer.targets.is_illegal(inner) || self.holds_illegal_ops(inner))
    }

    /// The block comes before its regions, which can then see the constants that it folded. Exploring
    /// comes last: most of what it could move around is simply gone after the other rules.
    fn block(&mut self, block: &mut Block) {
        let mut has_more = self.rounds(block, self.rules.stage != Stage::Simplify);
        if block.ops.iter().any(|op| self.has_code(op)) {
            for _ in 0..MAX_OPENINGS {
                if !self.simplify_control(block, false) {
                    break;
                }
                has_more = self.rounds(block, false);
            }
            block.ops.iter_mut().for_each(|op| self.regions(op));
            self.effects.remove_dead_ops(block);
            has_more |= self.simplify_control(block, true);
        }
        if has_more {
            self.rounds(block, true);
        }
    }

    /// Returns whether rules have something new to see.
    fn simplify_control(&mut self, block: &mut Block, are_optimized: bool) -> bool {
        let mut control = Control {
            semantics: self.optimizer,
            effects: &mut self.effects,
            outer: &mut self.outer,
        };
        self.rules.stage == Stage::Simplify && control.simplify(block, are_optimized)
    }

    /// Returns whether there is something left to explore.
    fn rounds(&mut self, block: &mut Block, explores: bool) -> bool {
        for round in 1..=MAX_ROUNDS {
            let before = block.ops.len();
            let saturation = self.round(block, self.granted, explores);
            if saturation.has_unexplored {
                return true;
            } else if saturation.stop == Stop::Saturated {
                break;
            } else if block.ops.len() >= before || round == MAX_ROUNDS {
                self.stats.unfinished.insert(saturation.stop);
                break;
            }
        }
        false
    }

    fn round(
        &mut self,
        block: &mut Block,
        granted: &'a [Assumption],
        explores: bool,
    ) -> Saturation {
        let analysis = Analysis::new(
            self.optimizer,
            self.rules,
            self.memo,
            self.observers,
            granted,
        );
        self.observers
            .iter()
            .for_each(|observer| observer.new_egraph());
        let (mut egraph, loaded) = self
            .stats
            .time("load", || load(analysis, block, &self.outer, &self.effects));
        let budget = budget(self.rules.stage, loaded.nodes.len(), explores);
        let start = Instant::now();
        let saturation = saturate(&mut egraph, budget);
        self.stats.add_saturation(&saturation, start.elapsed());

        for (source, rule, fault) in egraph.analysis.faults.take() {
            self.blame(&block.ops[source as usize], rule, fault);
        }
        // Values that were only nearly equal have grown apart, so do without those rules.
        if egraph.analysis.has_contradiction && egraph.analysis.has_inexact_unions {
            return self.round(block, &[], explores);
        }
        self.stats.time("extract", || {
            emit(
                &egraph,
                &loaded,
                &mut block.ops,
                self.value_count,
                &mut self.outer,
            );

            drop(egraph);
        });
        saturation
    }

    fn blame(&mut self, op: &Op, rule: Option<RuleId>, fault: Fault) {
        if fault.is_raised {
            return self.errors.push(OpError::new(op, fault.message));
        }
        if self.blamed.contains(&rule) {
            return;
        }
        self.blamed.push(rule);
        self.errors.push(
            match rule.map(|rule| &self.optimizer.library.program[rule]) {
                Some(rule) => {
                    let error = OpError::new(
                        op,
                        format!(
                            "cannot be rewritten by rule `{}`: {}",
                            rule.name, fault.message
                        ),
                    );
                    error.with_rule_note(
                        fault.span.or(Some(rule.span)),
                        format!("in rule `{}`", rule.name),
                    )
                }
                None => OpError::new(
                    op,
                    format!("has a fact that cannot be derived: {}", fault.message),
                )
                .with_rule_note(fault.span, "in this fact"),
            },
        );
    }
}

/// For a block of `size` nodes. A lowering must finish, so only one that never ends meets its budget.
fn budget(stage: Stage, size: usize, explores: bool) -> Budget {
    let (iterations, growth, spare) = if stage.is_optional() {
        (64, 3, 2_000)
    } else {
        (1_000, 100, 100_000)
    };
    let nodes_per_rule = growth * size + spare;
    Budget {
        iterations,
        nodes: 2 * nodes_per_rule + size,
        nodes_per_rule,
        matches_per_rule: 8 * nodes_per_rule,
        explores,
    }
}
