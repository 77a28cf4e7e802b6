//! The e-graphs of a run, packed for the report. They are most of its size.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use satura_explain::DumpedNode;
use serde::Serialize;

use super::Run;
use crate::wording::stage_name;

#[derive(Default, Serialize)]
struct Graphs<'r> {
    labels: Vec<&'r str>,
    types: Vec<String>,
    rounds: Vec<Graph<'r>>,
}

#[derive(Serialize)]
struct Graph<'r> {
    stage: &'static str,
    /// Nodes and classes, by iteration.
    growth: &'r [(usize, usize)],
    /// Each op's line in the input, and its class.
    ops: Vec<(usize, u32)>,
    /// Each with its position in `types`.
    classes: Vec<(usize, Vec<Node<'r>>)>,
}

/// Its position in `labels`, its cost, the rule that made it, 1 if it was chosen, and its operands.
type Node<'r> = (usize, Option<u64>, Option<u32>, u8, &'r [u32]);

pub fn json(run: &Run) -> String {
    let (mut graphs, mut labels, mut types) =
        (Graphs::default(), IndexSet::new(), FxHashMap::default());
    for round in &run.trace.rounds {
        let Some(dump) = &round.dump else {
            continue;
        };
        let classes = dump.classes.iter().map(|class| {
            let ty = *types.entry(class.ty).or_insert_with(|| {
                graphs.types.push(class.ty.to_string());
                graphs.types.len() - 1
            });
            let nodes = class.nodes.iter().map(|node| {
                let DumpedNode {
                    label,
                    children,
                    cost,
                    made_by,
                    is_chosen,
                } = node;
                let label = labels.insert_full(&**label).0;
                (
                    label,
                    *cost,
                    made_by.map(|rule| rule.0),
                    u8::from(*is_chosen),
                    &children[..],
                )
            });
            (ty, nodes.collect())
        });
        let classes = classes.collect();
        graphs.rounds.push(Graph {
            stage: stage_name(round.stage),
            growth: &round.growth,
            ops: dump
                .ops
                .iter()
                .map(|&(span, class)| (run.line(span), class))
                .collect(),
            classes,
        });
    }
    graphs.labels = Vec::from_iter(labels);
    serde_json::to_string(&graphs).expect("the graphs are plain data")
}
