//! How each application of a rule fared in extraction.

use rustc_hash::FxHashMap;
use satura_dsl::program::RuleId;
use satura_ops::Operator;

use super::attribution::Attribution;
use super::{Extraction, Finished};
use satura_extract::{ClassIndex, NodeIndex, Problem};
use satura_saturate::Application;
use satura_saturate::Maker;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExtractionOutcome {
    Reached,
    /// The program does without the value.
    Needless,
    /// The result holds an op that the target does not allow.
    Illegal,
    /// Each cost is that of the ops that only this side needs.
    Lost {
        own: u64,
        chosen: u64,
        /// The rule that built the chosen op. Without one, it was there already.
        rival: Option<RuleId>,
    },
}

/// Each with the serial of the node that it matched.
pub(super) fn outcomes(
    round: &Finished,
    attribution: &Attribution,
    rule: RuleId,
) -> Vec<(u32, ExtractionOutcome)> {
    let extraction = round.extraction;
    let mut references = vec![0; extraction.choices.len()];
    for &node in extraction.choices.iter().flatten() {
        let children = extraction.problem.children(node).iter();
        children.for_each(|&child| references[child as usize] += 1);
    }
    let all = attribution.applications.iter().zip(&attribution.owners);
    let own = all.filter(|(one, _)| one.rule == rule && !one.joins.is_empty());
    let outcomes = own.map(|(application, owners)| {
        let ending = match owners.is_empty() {
            true => loss(round, attribution, application, &references)
                .unwrap_or(ExtractionOutcome::Needless),
            false => ExtractionOutcome::Reached,
        };
        (application.root, ending)
    });
    outcomes.collect()
}

fn loss(
    round: &Finished,
    attribution: &Attribution,
    application: &Application,
    references: &[i64],
) -> Option<ExtractionOutcome> {
    let extraction = round.extraction;
    let (result, class, chosen) = application.joins.iter().find_map(|&(_, result)| {
        let class = (extraction.class_of)(attribution.id(result)?);
        Some((result, class, extraction.choices[class as usize]?))
    })?;
    let serial = |node: NodeIndex| attribution.twin(extraction.nodes[node as usize].serial);
    let mut nodes = extraction.problem.nodes_of(class);
    let own = nodes.find(|&node| serial(node) == attribution.twin(result))?;
    if own == chosen {
        return Some(ExtractionOutcome::Reached);
    }
    let (own, chosen_cost) = exchange(extraction, references, own, chosen);
    let is_op = matches!(extraction.nodes[chosen as usize].operator, Operator::Op(..));
    let rival = match round.egraph.analysis.records[serial(chosen) as usize].maker {
        Maker::Rule(rule) if is_op => Some(rule),
        _ => None,
    };
    Some(match own >= Problem::ILLEGAL {
        true => ExtractionOutcome::Illegal,
        false => ExtractionOutcome::Lost {
            own,
            chosen: chosen_cost,
            rival,
        },
    })
}

/// The cost of the ops that come, and of those that go, if `new` takes the place of `old`.
fn exchange(
    extraction: &Extraction,
    references: &[i64],
    new: NodeIndex,
    old: NodeIndex,
) -> (u64, u64) {
    let problem = extraction.problem;
    // A class that the program does not use stands for what the rule built, unless that is illegal.
    let node_of = |class: ClassIndex| {
        extraction.choices[class as usize].or_else(|| {
            problem.nodes_of(class).min_by_key(|&node| {
                let is_illegal = problem.cost(node) >= Problem::ILLEGAL;
                (is_illegal, extraction.nodes[node as usize].serial)
            })
        })
    };
    let mut counts = FxHashMap::default();
    let mut spread = |start: NodeIndex, step: i64, turning_point: i64| {
        let (mut total, mut pending) = (0u64, vec![start]);
        while let Some(node) = pending.pop() {
            total = total.saturating_add(problem.cost(node));
            for &child in problem.children(node) {
                let count = counts.entry(child).or_insert(references[child as usize]);
                *count += step;
                pending.extend((*count == turning_point).then(|| node_of(child)).flatten());
            }
        }
        total
    };
    (spread(new, 1, 1), spread(old, -1, 0))
}
