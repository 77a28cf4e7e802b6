//! The rules of one stage, and where each of them is tried.

use rustc_hash::FxHashSet;
use satura_dsl::program::{HeadPattern, RuleId, Stage};
use satura_ops::RuleTree;

use crate::Optimizer;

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
    /// The rules that are exact, those that need a grant, and those for illegal ops. Most programs
    /// never ask for the last two, which are then not even compiled.
    pub(crate) groups: [Group; 3],
}

pub(crate) struct Group {
    pub tree: RuleTree,
    /// By position in the tree.
    pub positions: Vec<Position>,
}

// A rule has a tag for each distance below its root at which it can see a change.
const DISTANCES: u32 = 14;
/// The tag of a rule that reads the facts of its root's own class, or compares that class.
const READS_ROOT: u32 = 1 << DISTANCES;
/// The tag of a rule that may look at the other nodes of that class.
const OPENS_ROOT: u32 = READS_ROOT << 1;
/// The tags of exploring rules lie this many bits higher.
const EXPLORING: u32 = 16;

/// The tags of the rules that can see a change this far below a node, or else in the node's own class.
pub(crate) fn tags_at(distance: Option<u32>, is_renewed: bool, may_explore: bool) -> u32 {
    let tags = distance.map_or(0, |distance| 1 << distance.min(DISTANCES - 1))
        | OPENS_ROOT
        | if is_renewed { READS_ROOT } else { 0 };
    if may_explore {
        tags | tags << EXPLORING
    } else {
        tags
    }
}

impl StageRules {
    pub(crate) fn new(optimizer: &Optimizer, stage: Stage) -> Self {
        let (library, targets) = (optimizer.library, &optimizer.targets.ids);
        let program = &library.program;
        let waypoints = optimizer.targets.waypoints();
        let passed = program.with_includes(&waypoints);
        let lowerings: FxHashSet<_> = targets
            .iter()
            .filter(|target| !passed.contains(target))
            .flat_map(|&target| &program[target].rules)
            .collect();
        let active = FxHashSet::from_iter(&program.active);
        let stage_of = |id: RuleId| match program[id].stage {
            Stage::Simplify if !active.contains(&id) => Stage::Lower,
            stated => stated,
        };
        let is_for_target = stage == Stage::Lower && !targets.is_empty();
        // A waypoint's rules go on while it is simplified, so that they meet the forms which that finds.
        let lowers = is_for_target || stage == Stage::Simplify && optimizer.is_waypoint;
        // Past a waypoint the program is simplified already, and the built-in rules only tidy what a lowering builds.
        let is_done = |id: RuleId| {
            !waypoints.is_empty()
                && program.sources[program[id].span.file.index()].built_in
                && (stage == Stage::Simplify || program[id].benefit == 0)
        };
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
                Stage::Lower if lowers && lowerings.contains(&id) && has_class_root() => {
                    at_illegal_ops.push(id)
                }
                Stage::Lower if lowers && lowerings.contains(&id) => rules.push(id),
                Stage::Simplify if is_done(id) => {}
                // Kernels and forms are for the last target alone.
                Stage::Select if optimizer.is_waypoint => {}
                Stage::Simplify if is_for_target => at_illegal_ops.push(id),
                own if own == stage => rules.push(id),
                _ => {}
            }
        }
        let anywhere = rules.len();
        rules.append(&mut at_illegal_ops);
        let is_optional: Vec<_> = rules
            .iter()
            .map(|&id| stage_of(id) == Stage::Simplify)
            .collect();
        let tags = |position: Position| {
            let rule = &program[rules[position]];
            let distances =
                (1 << (rule.read_set.depth + program.indirect_depth).clamp(1, DISTANCES)) - 1;
            let tags = distances
                | match (
                    rule.read_set.root,
                    rule.read_set.opens || program.indirect_depth > 0,
                ) {
                    (false, _) => 0,
                    (true, false) => READS_ROOT,
                    (true, true) => OPENS_ROOT,
                };
            tags << if rule.benefit == 0 && is_optional[position] {
                EXPLORING
            } else {
                0
            }
        };
        let group_of = |position: Position| match position < anywhere {
            true => usize::from(!program[rules[position]].assumptions.is_empty()),
            false => 2,
        };
        let groups = [0, 1, 2].map(|group| {
            let positions: Vec<_> = (0..rules.len())
                .filter(|&position| group_of(position) == group)
                .collect();
            let tagged = positions
                .iter()
                .map(|&position| (rules[position], tags(position)));
            Group {
                tree: RuleTree::new(library, tagged.collect()),
                positions,
            }
        });
        let depths = rules.iter().map(|&id| program[id].read_set.depth);
        StageRules {
            stage,
            anywhere,
            is_optional,
            depth: depths.max().unwrap_or(0) + program.indirect_depth,
            groups,
            rules,
        }
    }

    pub fn is_optional(&self, position: Position) -> bool {
        self.is_optional[position]
    }
}
