//! Finds out why an op was not lowered, while the e-graph that the rules saw is still there.

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::{HeadPattern, RuleId};
use satura_ir::{Module, Op, Symbol};
use satura_ops::{Library, Node, Operator};
use satura_passes::rewrite_in_place;

use satura_saturate::{EGraph, Maker, Optimizer};

use crate::SourceNames;
use crate::why::{Answer, Reason, reason, why};

/// What became of an op of the input.
#[derive(Clone)]
pub enum Cause {
    /// Rules lower it, so something else keeps it.
    Lowerable,
    /// Rules never saw it.
    Invalid,
    Stuck {
        /// The op that has no lowering, and the rule that made it, unless it is the input's own.
        descendant: Option<(Symbol, RuleId)>,
        nearest: Option<Reason>,
    },
}

/// `ops` were extracted from the e-graph.
pub fn note_stuck_ops(
    egraph: &EGraph,
    names: &SourceNames,
    ops: &[Op],
    causes: &mut FxHashMap<u32, Cause>,
) {
    let (analysis, optimizer) = (&egraph.analysis, egraph.analysis.optimizer);
    let left = ops.iter().filter(|op| optimizer.targets.is_illegal(op));
    let mut nodes: FxHashMap<_, Vec<(Id, &Node)>> = left
        .map(|op| (op.location.span.start, Vec::new()))
        .collect();
    if nodes.is_empty() {
        return;
    }
    for class in egraph.classes() {
        for node in &class.nodes {
            let source = analysis.records[node.serial as usize].source;
            if let Operator::Op(op, head) = node.operator
                && let Some(own) = nodes.get_mut(&analysis.locations[source as usize].span.start)
                && analysis.is_illegal(head)
                && !optimizer.targets.is_conversion_cast(op)
            {
                own.push((class.id, node));
            }
        }
    }
    for (place, mut own) in nodes.into_iter().filter(|(_, own)| !own.is_empty()) {
        own.sort_by_key(|(_, node)| node.serial);
        let stuck = own
            .into_iter()
            .find_map(|(class, node)| obstacle(egraph, names, class, node));
        let known = causes.entry(place).or_insert(Cause::Lowerable);
        if let (Cause::Lowerable, Some(stuck)) = (&known, stuck) {
            *known = stuck;
        }
    }
}

/// `None` if some rule fires at the node.
fn obstacle(egraph: &EGraph, names: &SourceNames, class: Id, node: &Node) -> Option<Cause> {
    let (analysis, library) = (&egraph.analysis, egraph.analysis.optimizer.library);
    let mut reasons = Vec::new();
    let is_users =
        |rule: RuleId| !library.program.sources[library.program[rule].span.file.index()].built_in;
    // The built-in simplifications run here too, but nobody expects them to lower an op.
    let all = analysis.rules.rules.iter().enumerate();
    for (_, &rule) in
        all.filter(|&(position, &rule)| is_users(rule) || !analysis.rules.is_optional(position))
    {
        match why(egraph, names, rule, class, node) {
            Answer::Fires => return None,
            Answer::Fails(reason) if !is_catch_all(library, &reason) => reasons.push(reason),
            Answer::Fails(_) | Answer::Elsewhere => {}
        }
    }
    let nearest = reasons
        .into_iter()
        .rev()
        .max_by_key(|one| (is_users(one.rule), one.has_matched, one.progress));
    let descendant = match (node.operator, analysis.records[node.serial as usize].maker) {
        (Operator::Op(op, _), Maker::Rule(rule)) => Some((library.name(op), rule)),
        _ => None,
    };
    Some(Cause::Stuck {
        descendant,
        nearest,
    })
}

/// For each illegal op of a lowered module, the rule in place that comes nearest to applying.
pub fn nearest_in_place(optimizer: &Optimizer, module: &Module) -> FxHashMap<u32, Reason> {
    let (program, mut nearest) = (
        &optimizer.library.program,
        FxHashMap::<u32, Reason>::default(),
    );
    let rules = Vec::from_iter(
        optimizer
            .rules()
            .into_iter()
            .filter(|&rule| program[rule].stage.is_in_place()),
    );
    rewrite_in_place(optimizer, &rules, &mut module.clone(), &mut |attempt| {
        if attempt.plan.is_none()
            && optimizer.targets.is_illegal(attempt.op)
            && let Ok(Some(miss)) =
                attempt
                    .evaluator
                    .miss(attempt.rule, attempt.root.0, attempt.root.1)
        {
            // A later rule takes an op further, so it wins a tie.
            let found = reason(program, attempt.rule, miss, &|value| value.to_string());
            let place = attempt.op.location.span.start;
            if nearest.get(&place).is_none_or(|known| {
                (known.has_matched, known.rule) <= (found.has_matched, found.rule)
            }) {
                nearest.insert(place, found);
            }
        }
    });
    nearest
}

/// Whether a built-in rule's failing says nothing of this op: it tries every pure op, or else every elementwise
/// one and has no result for this.
fn is_catch_all(library: &Library, reason: &Reason) -> bool {
    let (rule, mut is_general) = (&library.program[reason.rule], false);
    let lacks_result = reason.notes.first().is_some_and(|note| note.0 == rule.span);
    rule.arm.guarded.pattern.visit_roots(&mut |root| {
        is_general |= root.head == HeadPattern::Trait(library.pure)
            || lacks_result && root.head == HeadPattern::Trait(library.elementwise)
    });
    is_general && library.program.sources[rule.span.file.index()].built_in
}
