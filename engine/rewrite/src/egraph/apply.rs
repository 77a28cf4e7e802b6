//! Turns a match into a plan while the graph is only read, and then carries the plan out.

use egg::{Id, Language};
use satura_dsl::program::{Assumption, RuleId};
use satura_ir::{Location, Origin, Type, TypeKind};
use satura_ops::{Drafted, Fault, Features, Found, Library, Node, Operator, are_compatible};
use smallvec::SmallVec;

use super::audit::audit;
use super::{EGraph, Maker, Record, add, glance, journal, with_evaluator};

/// A rule's result at one match.
#[derive(Default)]
pub struct Plan {
    /// The serial of the node that matched.
    root: u32,
    /// Those of the other nodes, while a trace is on.
    matched: Box<[u32]>,
    draft: Vec<Drafted>,
    results: SmallVec<[Id; 2]>,
    is_inexact: bool,
}

/// Adds a plan for each match of the rule at `node` that is allowed, and sound in its types.
pub fn plan(
    egraph: &EGraph,
    id: RuleId,
    class: Id,
    node: &Node,
    is_new: bool,
    plans: &mut Vec<Plan>,
) {
    let context = &egraph.analysis;
    let rule = &context.session.library.program[id];
    let is_granted = rule
        .assumptions
        .iter()
        .all(|assumption| context.granted.contains(assumption));
    if !is_granted && !is_integer(node.ty) {
        return;
    }
    let mut mistake = None;
    let searched = with_evaluator(egraph, |evaluator| {
        evaluator.search(id, class, node, is_new, &mut |found| {
            let is_inexact = match exactness(context.session.library, &rule.assumptions, &found) {
                Exactness::Exact => false,
                Exactness::Assumed if is_granted => true,
                Exactness::Assumed | Exactness::False => return,
            };
            match check_results(node, &found) {
                Ok(Some(results)) => plans.push(Plan {
                    root: node.serial,
                    matched: journal::matched_nodes(egraph, node, found.matched),
                    draft: found.draft.to_vec(),
                    results,
                    is_inexact,
                }),
                Ok(None) => {}
                Err(message) => mistake = Some(Fault::new(None, message)),
            }
        })
    });
    if let Some(fault) = searched.err().map(|fault| *fault).or(mistake) {
        report(egraph, id, context.record(node).source, fault);
    }
}

/// The rule that replaces an op without results by nothing, if one does.
pub fn find_erasure(egraph: &EGraph, node: &Node) -> Option<RuleId> {
    let (index, mut candidates) = (egraph.analysis.rules, Vec::new());
    let glance = |child| glance(egraph, child);
    index.candidates(
        egraph.analysis.session.library,
        node,
        Features::ALL,
        0,
        &glance,
        |rule| candidates.push(rule),
    );
    candidates.sort_unstable();
    let own = candidates
        .into_iter()
        .filter(|&position| position < index.anywhere);
    own.map(|position| index.rules[position]).find(|&rule| {
        let mut plans = Vec::new();
        plan(
            egraph,
            rule,
            Id::from(egraph.nodes().len()),
            node,
            true,
            &mut plans,
        );
        !plans.is_empty()
    })
}

/// Once for each rule, which may well be wrong in a thousand places.
fn report(egraph: &EGraph, rule: RuleId, source: u32, fault: Fault) {
    let mut faults = egraph.analysis.faults.borrow_mut();
    // It must be found again at the next op.
    egraph
        .analysis
        .session
        .workspace
        .borrow_mut()
        .glimpses
        .is_particular = true;
    if faults
        .iter()
        .all(|(place, blamed, _)| *blamed != Some(rule) || fault.is_raised && *place != source)
    {
        faults.push((source, Some(rule), fault));
    }
}

#[derive(Clone, Copy)]
pub enum Exactness {
    Exact,
    Assumed,
    False,
}

/// Assumptions are about floats. On integers, a rule that needs one is true if it is a law of
/// rings, and otherwise no grant can make it so. Nor can one on quantized values, which saturate.
pub fn exactness(library: &Library, assumptions: &[Assumption], found: &Found) -> Exactness {
    if assumptions.is_empty() {
        return Exactness::Exact;
    }
    let built = found
        .draft
        .iter()
        .filter_map(|drafted| match drafted.node.operator {
            Operator::Op(_, head) => Some(head),
            _ => None,
        });
    let heads = found
        .matched
        .iter()
        .copied()
        .chain(built)
        .map(|head| found.workspace.head(head));
    let mut types = heads
        .clone()
        .flat_map(|head| head.operands.iter().chain(&head.results));
    if types.clone().any(|ty| ty.is_quantized()) {
        return Exactness::False;
    }
    if !types.clone().all(|&ty| is_integer(ty)) {
        return Exactness::Assumed;
    }
    let is_ring = heads
        .clone()
        .all(|head| library.is_in(head.op, library.ring))
        && !assumptions.contains(&Assumption::Reciprocal)
        && !types.any(|ty| matches!(ty.element().kind(), TypeKind::Integer { width: 1, .. }));
    if is_ring {
        Exactness::Exact
    } else {
        Exactness::False
    }
}

pub fn is_integer(ty: Type) -> bool {
    matches!(ty.element().kind(), TypeKind::Integer { .. })
}

/// The results, or `None` if one differs from the root's type only in what is left open.
pub fn check_results(root: &Node, found: &Found) -> Result<Option<SmallVec<[Id; 2]>>, String> {
    let wanted = match root.operator {
        Operator::Op(_, head) => &found.workspace.head(head).results[..],
        _ => std::slice::from_ref(&root.ty),
    };
    if found.results.len() != wanted.len() {
        return Err(format!(
            "it replaces {} results with {}",
            wanted.len(),
            found.results.len()
        ));
    }
    let results = found.results.iter().filter_map(|result| result.as_ssa());
    if let Some(((_, ty), wanted)) = results
        .clone()
        .zip(wanted)
        .find(|((_, ty), wanted)| !are_compatible(*ty, **wanted))
    {
        return Err(format!("it changes the type '{wanted}' to '{ty}'"));
    }
    Ok(results
        .zip(wanted)
        .map(|((id, ty), wanted)| (ty == *wanted).then_some(id))
        .collect())
}

/// Returns whether any classes were joined.
pub fn commit(egraph: &mut EGraph, rule: RuleId, class: Id, plan: &Plan) -> bool {
    let root = egraph.analysis.records[plan.root as usize];
    let explores = egraph.analysis.session.library.program[rule].benefit == 0;
    let record = Record {
        maker: Maker::Rule(rule),
        benefit: 0,
        generation: root.generation + u32::from(explores),
        cost: None,
        ..root
    };
    journal::open(&mut egraph.analysis, rule, plan.root, &plan.matched);
    let Some(ids) = add_draft(egraph, rule, plan, record) else {
        let message = "it uses a body's argument outside that body";
        report(egraph, rule, root.source, Fault::new(None, message));
        return false;
    };
    let mut has_joined = false;
    for (index, &result) in (0..).zip(&plan.results) {
        let is_built = Drafted::position(result).is_some();
        let result = Drafted::position(result).map_or(result, |position| ids[position]);
        let replaced = match plan.results.len() {
            1 => class,
            _ => {
                add(
                    egraph,
                    Node::new(Operator::Project(index), [class], egraph[result].data.ty),
                    record,
                )
                .0
            }
        };
        audit(egraph, rule, root.source, replaced, result);
        if egraph
            .analysis
            .contradict(&egraph[replaced].data, &egraph[result].data)
        {
            // Even an exact rule may change a NaN's payload, or the order of a sum.
            continue;
        }
        journal::join(egraph, replaced, plan.results.len() > 1, result, is_built);
        let tolerances = &egraph.analysis.session.library.program[rule].tolerances;
        egraph.analysis.is_union_inexact = plan.is_inexact || !tolerances.is_empty();
        has_joined |=
            egraph.find(replaced) != egraph.find(result) && egraph.union(replaced, result);
        egraph.analysis.is_union_inexact = false;
    }
    egraph.analysis.has_inexact_unions |= has_joined && plan.is_inexact;
    has_joined
}

/// Adds the drafted nodes that the results need, and returns their classes by position.
fn add_draft(
    egraph: &mut EGraph,
    rule: RuleId,
    plan: &Plan,
    record: Record,
) -> Option<SmallVec<[Id; 8]>> {
    let mut is_needed: SmallVec<[bool; 16]> = smallvec::smallvec![false; plan.draft.len()];
    plan.results
        .iter()
        .filter_map(|&id| Drafted::position(id))
        .for_each(|position| is_needed[position] = true);
    for (position, Drafted { node, .. }) in plan.draft.iter().enumerate().rev() {
        if is_needed[position] && matches!(node.operator, Operator::Input(_)) {
            return None;
        } else if is_needed[position] {
            node.children
                .iter()
                .filter_map(|&id| Drafted::position(id))
                .for_each(|child| is_needed[child] = true);
        }
    }

    let benefit = egraph.analysis.records[plan.root as usize].benefit
        + u64::from(egraph.analysis.session.library.program[rule].benefit);
    let mut ids = SmallVec::<[Id; 8]>::new();
    for (position, Drafted { node, places }) in plan.draft.iter().enumerate() {
        if !is_needed[position] {
            ids.push(Id::from(0));
            continue;
        }
        let is_result = plan
            .results
            .iter()
            .any(|&id| Drafted::position(id) == Some(position));
        let location = fuse_locations(egraph, places).unwrap_or(record.location);
        let record = Record {
            location,
            benefit: if is_result { benefit } else { 0 },
            ..record
        };
        let node = node
            .clone()
            .map_children(|id| Drafted::position(id).map_or(id, |child| ids[child]));
        ids.push(add(egraph, node, record).0);
    }
    Some(ids)
}

/// The location of the ops behind `places`, if there are any.
fn fuse_locations(egraph: &mut EGraph, places: &[Id]) -> Option<u32> {
    let context = &egraph.analysis;
    let classes = places.iter().filter(|&&id| Drafted::position(id).is_none());
    let locations: Vec<_> = classes
        .map(|&id| context.records[egraph[id].data.serial as usize].location)
        .collect();
    let &[first, _, ..] = &locations[..] else {
        return locations.first().copied();
    };
    let origins: Vec<_> = locations
        .iter()
        .filter_map(|&location| context.locations[location as usize].origin.clone())
        .collect();
    let span = context.locations[first as usize].span;
    egraph.analysis.locations.push(Location {
        span,
        origin: (!origins.is_empty()).then(|| Origin::fused(origins)),
    });
    Some(egraph.analysis.locations.len() as u32 - 1)
}
