//! Computes every node's value as the e-graph grows, to find the first union of unequal values.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::{FactId, RuleId};
use satura_interp::{
    Difference, Hazards, Interpreter, Limits, Noise, Outcome, Sample, Tensor, Value,
};
use satura_ir::{Location, Op, ValueId};
use satura_ops::{Node, Operator, new_value};

use crate::validate::Allowance;
use satura_saturate::{EGraph, Observer, with_evaluator};

/// How much of a value a message shows.
const SHOWN_CHARACTERS: usize = 80;

pub struct Audit {
    /// Any other value from outside a block's pure ops is made up, which tests a rule as well.
    pub arguments: FxHashMap<ValueId, Value>,
    /// What the made-up values are like.
    pub sample: Sample,
    pub allowance: Allowance,
    pub limits: Limits,
    pub culprit: OnceCell<Culprit>,
    pub observed: RefCell<Observed>,
}

pub struct Culprit {
    pub rule: RuleId,
    /// An op with the name and the location of the one that matched.
    pub op: Op,
    pub difference: Difference,
    /// The rule may be true, and one of these false.
    pub arms: Vec<UsersArm>,
}

/// An arm of a fact in a user's file, and an op at or below the match that it is for.
pub struct UsersArm {
    pub fact: FactId,
    pub span: satura_dsl::Span,
    pub op: Op,
    /// How the op's value contradicts the fact, if that has a `means`.
    pub refutation: Option<String>,
}

/// By id. egg numbers a node after its children, and keeps it as it was added.
pub type Observed = Vec<Option<Vec<Value>>>;

impl Observer for Audit {
    fn new_egraph(&self) {
        self.observed.take();
    }

    fn union(&self, egraph: &EGraph, rule: RuleId, source: u32, replaced: Id, result: Id) {
        if self.culprit.get().is_some() {
            return;
        }
        let seen = &mut *self.observed.borrow_mut();
        for id in (seen.len()..egraph.nodes().len()).map(Id::from) {
            seen.push(observe(egraph, self, seen, id));
        }
        if let Some(difference) = difference(egraph, self, seen, [replaced, result]) {
            let (op, arms) = (
                op_at(egraph, source),
                users_arms(egraph, seen, rule, replaced),
            );
            self.culprit.get_or_init(|| Culprit {
                rule,
                op,
                difference,
                arms,
            });
        }
    }
}

fn observed(seen: &Observed, id: Id) -> Option<&[Value]> {
    seen[usize::from(id)].as_deref()
}

fn op_at(egraph: &EGraph, source: u32) -> Op {
    let (analysis, source) = (&egraph.analysis, source as usize);
    Op::new(analysis.names[source], analysis.locations[source].clone())
}

fn observe(egraph: &EGraph, audit: &Audit, seen: &Observed, id: Id) -> Option<Vec<Value>> {
    let (analysis, node) = (&egraph.analysis, egraph.id_to_node(id));
    let known = match node.operator {
        Operator::Op(..) => {
            let outcome = run(egraph, audit, node, &|child| observed(seen, child), None)?;
            return outcome.undefined.is_none().then_some(outcome.results);
        }
        Operator::Opaque(_) => return None,
        Operator::Input(input) => audit.arguments.get(&analysis.inputs[input as usize].id),
        Operator::Project(index) => match egraph.id_to_node(node.children[0]).operator {
            Operator::Opaque(_) => None,
            _ => Some(observed(seen, node.children[0])?.get(index as usize)?),
        },
    };
    if let Some(value) = known {
        return Some(vec![value.seen_as(node.ty)]);
    }
    let data = &egraph[id].data;
    let value = match analysis.constant(data) {
        Some(constant) => Tensor::from_elements(constant.as_elements()?).ok()?.into(),
        // A made-up value would contradict what an enclosing block knows of this one.
        None if data.facts.iter().any(satura_ops::Value::is_known) => return None,
        None => {
            let source = Interpreter::default().with_limits(audit.limits);
            let source = source.with_seed(usize::from(id) as u64);
            node.ty.element_count()?;
            source.sampled_value(node.ty, audit.sample).ok()?
        }
    };
    Some(vec![value])
}

fn run<'v>(
    egraph: &EGraph,
    audit: &Audit,
    node: &Node,
    values_of: &dyn Fn(Id) -> Option<&'v [Value]>,
    noise: Option<Noise>,
) -> Option<Outcome> {
    let (optimizer, Operator::Op(_, head)) = (egraph.analysis.optimizer, node.operator) else {
        return None;
    };
    let operands = (node.children.iter()).map(|&child| values_of(child)?.first().cloned());
    let (operands, mut value_count) = (operands.collect::<Option<Vec<_>>>()?, 0);
    let mut op = optimizer.library.write(
        &optimizer.workspace.borrow(),
        head,
        &Location::default(),
        &mut value_count,
    );
    op.operands = operands
        .iter()
        .map(|operand| new_value(operand.ty(), &mut value_count))
        .collect();
    let meaning = |op: &Op, operands: &[_]| optimizer.meaning(op, operands);
    let mut interpreter = Interpreter::default()
        .with_limits(audit.limits)
        .with_meaning(&meaning);
    if let Some(noise) = noise {
        interpreter = interpreter.with_noise(noise);
    }
    interpreter.evaluate(&op, &operands).ok()
}

/// What the allowance does not cover of the difference between the values of two nodes.
fn difference(
    egraph: &EGraph,
    audit: &Audit,
    seen: &Observed,
    sides: [Id; 2],
) -> Option<Difference> {
    let (before, after) = (observed(seen, sides[0])?, observed(seen, sides[1])?);
    let mut mismatches = audit.allowance.mismatches(before, after);
    mismatches.first()?;
    let unshared = unshared_nodes(egraph, sides);
    let rerun = |noise| run_again(egraph, audit, seen, &unshared, sides, noise);
    let is_claimed = audit.allowance.exemption(&rerun).is_none();
    (is_claimed && audit.allowance.explain(&mut mismatches, &rerun)).then(|| mismatches.first())?
}

/// The nodes that only one side is computed from, children first. Only those can round otherwise.
fn unshared_nodes(egraph: &EGraph, [left, right]: [Id; 2]) -> Vec<Id> {
    const BOTH: u8 = 0b11;
    let (mut pending, mut found) = (BTreeMap::from([(left, 0b01), (right, 0b10)]), Vec::new());
    while pending.values().any(|&sides| sides != BOTH)
        && let Some((id, sides)) = pending.pop_last()
    {
        found.extend((sides != BOTH).then_some(id));
        for &child in &egraph.id_to_node(id).children {
            *pending.entry(child).or_default() |= sides;
        }
    }
    found.reverse();
    found
}

/// Computes `nodes` again with noise, from the values that were observed for all others.
fn run_again(
    egraph: &EGraph,
    audit: &Audit,
    seen: &Observed,
    nodes: &[Id],
    sides: [Id; 2],
    noise: Noise,
) -> Option<[Outcome; 2]> {
    let (mut values, mut hazards) = (FxHashMap::<Id, Vec<Value>>::default(), Hazards::default());
    for &id in nodes.iter().filter(|&&id| observed(seen, id).is_some()) {
        let node = egraph.id_to_node(id);
        let results = match node.operator {
            Operator::Op(..) => {
                let mut own = noise;
                own.seed = noise.seed.map(|seed| seed << 32 | usize::from(id) as u64);
                // The comparison itself allows the one step of the two results.
                own.latitude.steps &= !sides.contains(&id);
                let values_of = |id| values.get(&id).map(Vec::as_slice).or(observed(seen, id));
                let outcome = run(egraph, audit, node, &values_of, Some(own))?;
                hazards |= outcome.hazards;
                outcome.results
            }
            Operator::Project(index) if values.contains_key(&node.children[0]) => {
                vec![values[&node.children[0]][index as usize].clone()]
            }
            _ => continue,
        };
        values.insert(id, results);
    }
    Some(sides.map(|id| Outcome {
        results:
            (values.remove(&id)).unwrap_or_else(|| observed(seen, id).unwrap_or_default().into()),
        hazards,
        ..Outcome::default()
    }))
}

/// The user's arms that may have given a fact to `root` or to a class below it, lowest first.
fn users_arms(egraph: &EGraph, seen: &Observed, rule: RuleId, root: Id) -> Vec<UsersArm> {
    let (mut classes, mut pending) = (BTreeSet::new(), vec![root]);
    while let Some(class) = pending.pop().map(|id| &egraph[id]) {
        if classes.insert(class.id) {
            pending.extend(class.nodes.iter().flat_map(|node| &node.children));
        }
    }
    let library = egraph.analysis.optimizer.library;
    let is_built_in = |span: satura_dsl::Span| library.program.sources[span.file.index()].built_in;
    let mut roots = Vec::new();
    for (id, fact) in (0..).map(FactId).zip(&library.program.facts) {
        // A built-in rule cannot read a fact that the user declares.
        if is_built_in(fact.span) || !is_built_in(library.program[rule].span) {
            for arm in fact.arms.iter().map(|one| &one.arm) {
                (arm.guarded.pattern)
                    .visit_roots(&mut |root| roots.push((id, root.head, arm.guarded.span)));
            }
        }
    }
    let mut arms = Vec::new();
    for (fact, head, span) in roots.into_iter().filter(|root| !is_built_in(root.2)) {
        let is_for = |node: &&Node| matches!(node.operator, Operator::Op(op, _) if library.ops_matching(head).any(|it| it == op));
        let uses = classes.iter().filter_map(|&class| {
            let claim = egraph[class].data.facts.get(fact.index());
            let claim = claim.filter(|claim| claim.is_known())?;
            let node = egraph[class].nodes.iter().find(is_for)?;
            Some(UsersArm {
                fact,
                span,
                op: op_at(egraph, egraph.analysis.record(node).source),
                refutation: refutation(egraph, seen, class, fact, claim),
            })
        });
        arms.extend(uses.min_by_key(|arm| arm.refutation.is_none()));
    }
    arms.sort_by_key(|arm| arm.op.location.span);
    arms
}

fn refutation(
    egraph: &EGraph,
    seen: &Observed,
    id: Id,
    fact: FactId,
    claim: &satura_ops::Value,
) -> Option<String> {
    let value = observed(seen, id)?.first()?;
    let elements = value.as_tensor()?.to_elements_of(egraph[id].data.ty);
    let holds = with_evaluator(egraph, |evaluator| {
        evaluator.fact_holds(fact, claim, elements)
    });
    let brief = |text: String| match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    };
    let [claim, value] =
        [claim.to_string(), value.to_string()].map(|text| brief(text.replace('\n', "")));
    (!holds.ok()??).then(|| format!("it says {claim} of the value {value}"))
}
