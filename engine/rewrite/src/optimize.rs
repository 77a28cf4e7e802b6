//! The whole optimization of a verified module.

use rustc_hash::FxHashSet;
use satura_dsl::program::{Assumption, HeadPattern, Rule, RuleId, Stage};
use satura_ir::Module;

use crate::egraph::StageRules;
use crate::in_place::rewrite_in_place;
use crate::inline::inline;
use crate::refine::{has_open_shapes, refine};
use crate::stage::StageRun;
use crate::trace::keep_program;
use crate::{InputShapes, OpError, Session, Stats, lowering, verify};

#[derive(Debug, Default)]
pub struct Options {
    /// What inexact rules may assume.
    pub granted: Vec<Assumption>,
    pub input_shapes: Option<InputShapes>,
}

/// Inlines, refines shapes, and runs each stage. It stops after a stage that has errors.
pub fn optimize(
    session: &Session,
    module: &mut Module,
    options: &Options,
    stats: &mut Stats,
) -> Vec<OpError> {
    if let Some(error) = stats.time("inline", || inline(session, module)) {
        return vec![error];
    }
    keep_program(session, "inline", module);
    session.know_functions(module);
    let mut errors = refine_shapes(session, module, options, stats);
    for (name, stage) in Stage::NAMED {
        let rules = rules_of(session, stage);
        if stage == Stage::Structure {
            if errors.is_empty() && has_work(session, &rules, module) {
                errors = rewrite_in_place(session, &rules.anywhere, module, stats);
            }
            keep_program(session, name, module);
            continue;
        }
        let is_lowering = stage == Stage::Lower && errors.is_empty() && !session.targets.is_empty();
        if is_lowering {
            stats.time("convert", || lowering::prepare(session, module));
        }
        // The last stage merges equal ops and drops dead ones even if it has no rules.
        if errors.is_empty() && (stage == Stage::Simplify || has_work(session, &rules, module)) {
            StageRun {
                session,
                granted: &options.granted,
                stats,
                errors: &mut errors,
            }
            .run(rules, module);
        }
        if is_lowering {
            lowering::finish(session, module);
        }
        keep_program(session, name, module);
    }
    errors
}

fn refine_shapes(
    session: &Session,
    module: &mut Module,
    options: &Options,
    stats: &mut Stats,
) -> Vec<OpError> {
    match options
        .input_shapes
        .as_ref()
        .map(|shapes| shapes.apply(module))
    {
        Some(Err(errors)) => return errors,
        None if !has_open_shapes(module) => return Vec::new(),
        _ => stats.time("refine", || refine(session, module)),
    }
    let mut errors = stats.time("verify", || verify(session, module));
    for error in &mut errors {
        error.diagnostic = error.diagnostic.clone().with_note(
            None,
            "these are the shapes that follow from those of the arguments",
        );
    }
    errors
}

fn rules_of(session: &Session, stage: Stage) -> StageRules {
    let program = &session.library.program;
    let targets = session.targets.iter();
    let lowerings: FxHashSet<&RuleId> =
        targets.flat_map(|&target| &program[target].rules).collect();
    let active = FxHashSet::from_iter(&program.active);
    let stage_of = |id: RuleId| match program[id].stage {
        Stage::Simplify if lowerings.contains(&id) && !active.contains(&id) => Stage::Lower,
        stated => stated,
    };
    let all = (0..program.rules.len() as u32)
        .map(RuleId)
        .filter(|id| active.contains(id) || lowerings.contains(id));
    let (mut anywhere, mut at_illegal_ops) = (Vec::new(), Vec::new());
    for id in all {
        let is_for_target = stage == Stage::Lower && !session.targets.is_empty();

        match stage_of(id) {
            // A lowering for a whole class of ops has no business with those that are legal.
            Stage::Lower
                if is_for_target && lowerings.contains(&id) && has_class_root(&program[id]) =>
            {
                at_illegal_ops.push(id)
            }
            Stage::Simplify if is_for_target => at_illegal_ops.push(id),
            own if own == stage => anywhere.push(id),
            _ => {}
        }
    }
    StageRules {
        stage,
        anywhere,
        at_illegal_ops,
    }
}

fn has_class_root(rule: &Rule) -> bool {
    (rule.roots.iter()).any(|(head, _)| matches!(head, HeadPattern::Class(_)))
}

/// Whether any op could be the root of one of the rules.
fn has_work(session: &Session, rules: &StageRules, module: &Module) -> bool {
    let (library, mut roots) = (session.library, FxHashSet::default());
    for &rule in &rules.anywhere {
        for &(head, _) in &library.program[rule].roots {
            roots.extend(library.ops_matching(head).map(|op| library.name(op)));
        }
    }
    let mut found = false;
    module.root.walk(&mut |op| {
        found = found
            || roots.contains(&op.name)
            || !rules.at_illegal_ops.is_empty() && session.is_illegal(op)
    });
    found
}
