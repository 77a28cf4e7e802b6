//! What a rule does apart from being true: restating a definition, or feeding itself.

use satura_dsl::program::RuleId;
use satura_ops::{Node, Operator};

use super::application::{Application, apply};
use satura_interp::Semantics;

/// A rule that still has new ops to match after this many rounds is taken never to stop.
const ROUNDS: usize = 24;

/// Whether the rule builds just what the root's `means` does, from the root's operands.
pub fn restates_meaning(semantics: &Semantics, application: &Application) -> bool {
    let graph = &application.graph;
    let root = &graph.nodes[graph.root];
    let Operator::Op(_, head) = root.operator else {
        return false;
    };
    let Ok(Some(body)) =
        semantics.evaluate(graph, |evaluator| evaluator.meaning(head, &root.children))
    else {
        return false;
    };
    let mut places = Vec::new();
    for node in body.nodes() {
        let place = match node.operator {
            Operator::Input(index) => Some(root.children[index as usize]),
            operator => {
                let children = node
                    .children
                    .iter()
                    .map(|&child| places[usize::from(child)]);
                let wanted = Node::new(operator, children, node.ty);
                graph
                    .nodes
                    .iter()
                    .position(|other| *other == wanted)
                    .map(Into::into)
            }
        };
        let Some(place) = place else { return false };
        places.push(place);
    }
    let meant = body
        .results()
        .iter()
        .map(|&result| usize::from(places[usize::from(result)]));
    meant.eq(application.results.iter().copied())
}

/// Whether the rule alone keeps matching ops that it has just built.
pub fn feeds_itself(
    semantics: &Semantics,
    rule: RuleId,
    application: &Application,
    first_new: usize,
) -> bool {
    let (mut graph, mut results) = (application.graph.clone(), application.results.clone());
    let mut first_new = first_new;
    for _ in 0..ROUNDS {
        graph.derive_facts(semantics);
        let (size, is_needed) = (graph.nodes.len(), graph.needed_by(&results));
        let fresh = (first_new..size).filter(|&at| is_needed[at]);
        let mut further =
            fresh.flat_map(|at| apply(semantics, rule, &graph, at).unwrap_or_default());
        let Some(next) = further.find(|next| next.results.iter().any(|&result| result >= size))
        else {
            return false;
        };
        (graph, results, first_new) = (next.graph, next.results, size);
    }
    true
}
