//! Carries out a plan: adds its nodes, and joins its results with what they replace.

use egg::{Id, Language};
use satura_dsl::program::RuleId;
use satura_ir::{Location, LocationAttr};
use satura_ops::{Drafted, Node, Operator};
use smallvec::SmallVec;

use crate::analysis::{Analysis, EGraph, Maker, Record, add};
use crate::journal::Application;
use crate::plan::Plan;

/// Returns whether any classes were joined.
pub fn commit(egraph: &mut EGraph, plan: &Plan) -> bool {
    let (rule, rewrite) = (egraph.analysis.rules.rules[plan.position], &*plan.rewrite);
    let definition = &egraph.analysis.optimizer.library.program[rule];
    let root = egraph.analysis.records[plan.serials[0] as usize];
    let record = Record {
        maker: Maker::Rule(rule),
        benefit: 0,
        generation: root.generation + u32::from(definition.benefit == 0),
        cost: None,
        ..root
    };
    open_entry(
        &mut egraph.analysis,
        rule,
        plan.serials[0],
        &plan.serials[1..],
    );
    let mut added = SmallVec::<[Id; 8]>::new();
    let class_of = |id: Id, added: &[Id]| {
        Drafted::position(id).map_or_else(|| plan.classes[usize::from(id)], |at| added[at])
    };
    for (position, Drafted { node, places, .. }) in rewrite.draft.iter().enumerate() {
        let is_result = rewrite.results.contains(&Drafted::id(position));
        let record = Record {
            location: fuse_locations(egraph, plan, places).unwrap_or(record.location),
            benefit: if is_result {
                root.benefit + u64::from(definition.benefit)
            } else {
                0
            },
            ..record
        };
        let node = node.clone().map_children(|id| class_of(id, &added));
        added.push(add(egraph, node, record));
    }
    let (has_several, mut has_joined) = (rewrite.results.len() > 1, false);
    for (index, &named) in (0..).zip(&rewrite.results) {
        let result = class_of(named, &added);
        let replaced = match has_several {
            false => plan.classes[0],
            true if !definition.siblings.is_empty() => {
                egraph.id_to_node(plan.classes[0]).children[index as usize]
            }
            true => add(
                egraph,
                Node::new(
                    Operator::Project(index),
                    [plan.classes[0]],
                    egraph[result].data.ty,
                ),
                record,
            ),
        };
        for observer in egraph.analysis.observers {
            observer.union(egraph, rule, root.source, replaced, result);
        }
        // Even an exact rule may change a NaN's payload, or the order of a sum.
        if egraph.find(replaced) == egraph.find(result)
            || egraph
                .analysis
                .contradict(&egraph[replaced].data, &egraph[result].data)
        {
            continue;
        }
        note_union(
            egraph,
            replaced,
            has_several,
            result,
            Drafted::position(named).is_some(),
        );
        egraph.analysis.is_union_inexact = rewrite.is_inexact || !definition.tolerances.is_empty();
        has_joined |= egraph.union(replaced, result);
        egraph.analysis.is_union_inexact = false;
    }
    egraph.analysis.has_inexact_unions |= has_joined && rewrite.is_inexact;
    has_joined
}

/// The location of the ops behind `places`, if there are any.
fn fuse_locations(egraph: &mut EGraph, plan: &Plan, places: &[Id]) -> Option<u32> {
    let analysis = &egraph.analysis;
    let location = |&id: &Id| {
        analysis.records[egraph[plan.classes[usize::from(id)]].data.serial as usize].location
    };
    let first = location(places.first()?);
    if places.len() == 1 {
        return Some(first);
    }
    let location_attrs = places.iter().filter_map(|id| {
        analysis.locations[location(id) as usize]
            .location_attr
            .clone()
    });
    let (location_attrs, span) = (
        location_attrs.collect::<Vec<_>>(),
        analysis.locations[first as usize].span,
    );
    let location_attr = (!location_attrs.is_empty()).then(|| LocationAttr::fused(location_attrs));
    egraph.analysis.locations.push(Location {
        span,
        location_attr,
    });
    Some(egraph.analysis.locations.len() as u32 - 1)
}

/// Starts the entry of an application, before it adds its nodes.
fn open_entry(analysis: &mut Analysis, rule: RuleId, root: u32, matched: &[u32]) {
    let Some(journal) = &mut analysis.journal else {
        return;
    };
    let first_made = analysis.records.len() as u32;
    journal
        .applications
        .pop_if(|last| last.joins.is_empty() && last.first_made == first_made);
    journal.applications.push(Application {
        rule,
        root,
        matched: matched.into(),
        first_made,
        joins: SmallVec::new(),
    });
}

/// Adds a union that is about to happen to the open entry. For a result that the rule did not
/// build, the earliest node of its class stands.
fn note_union(
    egraph: &mut EGraph,
    replaced: Id,
    is_one_of_several: bool,
    result: Id,
    is_built: bool,
) {
    if egraph.analysis.journal.is_none() {
        return;
    }
    let own = is_one_of_several.then(|| egraph.id_to_node(replaced).serial);
    let result = match is_built {
        true => egraph.id_to_node(result).serial,
        false => egraph[result].data.serial,
    };
    let journal = egraph.analysis.journal.as_mut();
    let open = journal.and_then(|journal| journal.applications.last_mut());
    let open = open.expect("an entry is open");
    open.joins.push((own.unwrap_or(open.root), result));
}
