//! The rules of one stage, and where each of them is tried.

use rustc_hash::FxHashSet;
use satura_dsl::program::{HeadPattern, RuleId, Stage, TargetId};
use satura_ops::{Library, RuleTree};

/// A position in [`StageRules::rules`]. The matches of an iteration are applied in this order.
pub type Position = usize;

pub struct StageRules {
    pub stage: Stage,
    pub rules: Vec<RuleId>,
    /// How many of the rules apply anywhere. The rest are tried only as a way to get rid of an illegal op.
    pub anywhere: usize,
    /// By position: whether the rule only makes a program better, where others must run.
    is_optional: Vec<bool>,
    /// How many ops below its root the deepest rule looks.
    pub(crate) depth: u32,
    pub(crate) tree: RuleTree,
}

impl StageRules {
    pub(crate) fn new(library: &Library, targets: &[TargetId], stage: Stage) -> Self {
        let program = &library.program;
        let lowerings: FxHashSet<_> = targets
            .iter()
            .flat_map(|&target| &program[target].rules)
            .collect();
        let active = FxHashSet::from_iter(&program.active);
        let stage_of = |id: RuleId| match program[id].stage {
            Stage::Simplify if !active.contains(&id) => Stage::Lower,
            stated => stated,
        };
        let is_for_target = stage == Stage::Lower && !targets.is_empty();
        let (mut rules, mut at_illegal_ops) = (Vec::new(), Vec::new());
        let all = (0..program.rules.len() as u32).map(RuleId);
        for id in all.filter(|id| active.contains(id) || lowerings.contains(id)) {
            let has_class_root = || {
                program[id]
                    .roots
                    .iter()
                    .any(|root| matches!(root.0, HeadPattern::Trait(_)))
            };
            match stage_of(id) {
                // A lowering for a whole class of ops has no business with those that are legal.
                Stage::Lower if is_for_target && lowerings.contains(&id) && has_class_root() => {
                    at_illegal_ops.push(id)
                }
                Stage::Simplify if is_for_target => at_illegal_ops.push(id),
                own if own == stage => rules.push(id),
                _ => {}
            }
        }
        let anywhere = rules.len();
        rules.append(&mut at_illegal_ops);
        let depths = rules.iter().map(|&id| program[id].read_set.depth);
        StageRules {
            stage,
            anywhere,
            is_optional: rules
                .iter()
                .map(|&id| stage_of(id) == Stage::Simplify)
                .collect(),
            depth: depths.max().unwrap_or(0) + program.indirect_depth,
            tree: RuleTree::new(library, rules.clone()),
            rules,
        }
    }

    pub fn is_optional(&self, position: Position) -> bool {
        self.is_optional[position]
    }
}
