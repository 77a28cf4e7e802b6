//! The stages `prepare`, `structure` and `finish`: each rule replaces the op that it matches where that op stands.
//!
//! A round finds its replacements in the unchanged module and then makes them all. An op waits for
//! a later round while one inside it is being replaced.

mod apply;
mod plan;

use egg::Id;
use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use satura_dsl::program::{OpId, RuleId};
use satura_ir::{Module, Op};
use satura_ops::{Evaluator, Fault, Graph, ILL_TYPED, Node, Operator};
use satura_parse::MAX_NESTING;

pub use self::plan::Plan;
use crate::refine::may_be_sizes;
use satura_interp::Semantics;
use satura_verify::OpError;
use satura_verify::{Definitions, with_structure};

/// Enough for one level of nesting in each, and for chains of rules after that.
const MAX_ROUNDS: usize = MAX_NESTING + 72;

/// A rule was tried at an op.
pub struct Attempt<'t, 'a> {
    pub rule: RuleId,
    pub op: &'t Op,
    /// What takes the op's place, if the rule matched.
    pub plan: Option<&'t Plan>,
    /// With these an observer can ask why it did not.
    pub evaluator: &'t mut Evaluator<'a>,
    pub root: (Id, &'t Node),
}

type Observe<'o> = &'o mut dyn FnMut(&mut Attempt);

/// Applies the rules until none matches.
pub fn rewrite_in_place(
    semantics: &Semantics,
    rules: &[RuleId],
    module: &mut Module,
    observe: Observe,
) -> Vec<OpError> {
    let (mut budget, mut recent) = (100_000, Vec::new());
    module.root.walk(&mut |_| budget += 20);
    for round in 1.. {
        let plans = match find_plans(semantics, rules, module, observe) {
            Ok(plans) if !plans.is_empty() => plans,
            done => return done.err().unwrap_or_default(),
        };
        recent.push(plans.iter().map(|plan| plan.rule).collect());
        let added: usize = plans.iter().map(|plan| plan.ops.len()).sum();
        if round > MAX_ROUNDS || added > budget {
            return vec![did_not_converge(semantics, module, &plans[0], &recent)];
        }
        budget -= added;

        apply::apply(module, plans);
    }
    unreachable!("the rounds are limited")
}

/// In the order of the text, since none is inside another.
fn find_plans(
    semantics: &Semantics,
    rules: &[RuleId],
    module: &mut Module,
    observe: Observe,
) -> Result<Vec<Plan>, Vec<OpError>> {
    let library = semantics.library;
    let mut by_root = FxHashMap::<OpId, IndexSet<RuleId>>::default();
    for &rule in rules {
        let pattern = &library.program[rule].arm.guarded.pattern;
        pattern.visit_roots(&mut |root| {
            for op in library.ops_matching(root.head) {
                by_root.entry(op).or_default().insert(rule);
            }
        });
    }
    let (definitions, verified_ops) =
        Definitions::read_with(semantics, module, |own, op| fold_sizes(semantics, own, op));
    let (mut plans, mut errors) = (Vec::<Plan>::new(), Vec::new());
    let mut value_count = module.value_count;
    with_structure(semantics, module, &definitions, |structure, evaluator| {
        for position in structure.innermost_first(0..verified_ops.len() as u32) {
            let Ok(Some(verified)) = verified_ops[position as usize] else {
                continue;
            };
            let has_changed = |plan: &Plan| structure.inside(position).contains(&plan.position);
            if plans.last().is_some_and(has_changed) {
                continue;
            }
            let Some(rules) = by_root.get(&verified.op) else {
                continue;
            };
            let bindings = &evaluator.bindings(structure.op(position));
            // Another form is optional, and a sharding or the like is about this one.
            let may_apply = |rule: &&RuleId| {
                bindings.is_empty() || !library.program[**rule].stage.is_optional()
            };
            let mut tried = rules.iter().filter(may_apply).map(|&rule| {
                let site = plan::Site {
                    library,
                    structure,
                    position,
                    verified,
                    rule,
                    bindings,
                };
                try_rule(evaluator, &site, &mut value_count, observe)
                    .map_err(|fault| blame(semantics, structure.op(position), rule, &fault))
            });
            match tried.find_map(Result::transpose) {
                Some(Ok(plan)) => plans.push(plan),
                Some(Err(error)) => errors.push(*error),
                None => {}
            }
        }
    });
    module.value_count = value_count;
    if errors.is_empty() {
        Ok(plans)
    } else {
        Err(errors)
    }
}

/// Plain IR has only the facts that arms give. Rules need the sizes that a program computes too.
fn fold_sizes(semantics: &Semantics, definitions: &Definitions, op: &Op) {
    if let [result] = op.results[..]
        && may_be_sizes(result.ty)
        && let class = definitions.class(Id::from(result.id.index()))
        && let [node] = class.nodes
        && let Ok(facts) = semantics.facts(definitions, class.id, node)
    {
        definitions.store_facts(class.id, facts);
    }
}

fn try_rule(
    evaluator: &mut Evaluator,
    site: &plan::Site,
    value_count: &mut u32,
    observe: Observe,
) -> Result<Option<Plan>, Box<Fault>> {
    let op = site.structure.op(site.position);
    let id = |value: &satura_ir::Value| Id::from(value.id.index());
    let types: Vec<_> = op.results.iter().map(|result| result.ty).collect();
    let node = Node::new(
        Operator::Op(site.verified.op, site.verified.head),
        op.operands.iter().map(id),
        Node::type_for(&types),
    );
    let class = op
        .results
        .first()
        .map_or(Id::from(*value_count as usize), id);
    let mut first = Ok(None);
    site.structure.start_at(site.position);
    evaluator.search(site.rule, class, &node, &mut |found| {
        if let Ok(None) = first {
            first = site.plan(&node, &found, value_count);
        }
    })?;
    let plan = first.as_ref().ok().and_then(Option::as_ref);
    observe(&mut Attempt {
        rule: site.rule,
        op,
        plan,
        evaluator,
        root: (class, &node),
    });
    first.map_err(|message| Box::new(Fault::new(None, message)))
}

fn blame(semantics: &Semantics, op: &Op, rule: RuleId, fault: &Fault) -> Box<OpError> {
    let library = semantics.library;
    let rule = &library.program[rule];
    let is_unchecked = |id| library.is_in(id, library.unchecked);
    let is_at_fault =
        library.op(op.name).is_some_and(is_unchecked) && library.program.is_built_in(rule.span);
    let message = match fault.message.strip_prefix(ILL_TYPED) {
        _ if fault.is_raised => fault.message.clone(),
        Some(why) if is_at_fault => format!("is not valid: {why}"),
        _ => format!(
            "cannot be rewritten by rule `{}`: {}",
            rule.name, fault.message
        ),
    };
    let span = fault.span.or(Some(rule.span));
    Box::new(OpError::new(op, message).with_rule_note(span, "the rule is here"))
}

/// `rounds` holds the rules of each round. Those of the later half are the ones that go on.
fn did_not_converge(
    semantics: &Semantics,
    module: &Module,
    plan: &Plan,
    rounds: &[IndexSet<RuleId>],
) -> OpError {
    let mut rules: IndexSet<_> = rounds[rounds.len() / 2..]
        .iter()
        .flatten()
        .copied()
        .collect();
    rules.sort_unstable();
    let rules: Vec<_> = rules
        .iter()
        .map(|&rule| &semantics.library.program[rule])
        .collect();
    let names: Vec<_> = rules
        .iter()
        .map(|rule| format!("`{}`", rule.name))
        .collect();
    let mut ops = Vec::new();
    module.root.walk(&mut |op| ops.push(op));
    let message = format!(
        "rewriting did not converge: after {} rounds these rules still apply: {}",
        rounds.len() - 1,
        names.join(", ")
    );
    let error = OpError::new(ops[plan.position as usize], message);
    rules.iter().fold(error, |error, rule| {
        error.with_rule_note(
            Some(rule.span),
            "this rule keeps matching what the rules build",
        )
    })
}
