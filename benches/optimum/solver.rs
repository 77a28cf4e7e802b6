//! The cheapest choice within a piece, as an integer program. All other classes keep their nodes.

use std::collections::BTreeMap;

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};
use satura_explain::DumpedNode;

use crate::piece::{Class, Graph, children};

/// By class of the piece: its usable nodes, each with the variable that chooses it.
type Choices<'a> = BTreeMap<Class, Vec<(&'a DumpedNode, Variable)>>;

pub fn optimum(graph: &Graph, piece: &[Class]) -> u64 {
    let (mut problem, choices) = relaxation(graph, piece);
    loop {
        let solution = problem.solve().unwrap().into_solution().unwrap();
        let chosen = |class: Class| match choices.get(&class) {
            Some(own) => {
                (own.iter()).find_map(|&(node, on)| (solution.var_value(on) > 0.5).then_some(node))
            }
            None => graph.chosen(class).filter(|_| !graph.is_free(class)),
        };
        let cycles = cycles(graph.users.len(), piece, chosen);
        if cycles.is_empty() {
            return piece.iter().filter_map(|&class| chosen(class)?.cost).sum();
        }
        cycles
            .iter()
            .for_each(|cycle| forbid(&mut problem, &choices, cycle));
    }
}

/// It forbids only the cycles of two classes. The others are forbidden as solutions meet them.
fn relaxation<'a>(graph: &Graph<'a>, piece: &[Class]) -> (Problem, Choices<'a>) {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let is_at_hand =
        |class| piece.contains(&class) || graph.is_free(class) || graph.chosen(class).is_some();
    let mut choices = Choices::new();
    for &class in piece {
        let usable = graph
            .nodes(class)
            .iter()
            .filter(|node| children(node).all(is_at_hand));
        let own = usable.filter_map(|node| Some((node, problem.add_binary_var(node.cost? as f64))));
        choices.insert(class, own.collect());
    }
    for (&class, own) in choices.iter().filter(|(_, own)| !own.is_empty()) {
        let mut outside = graph.users[class]
            .iter()
            .filter(|user| !piece.contains(user));
        let is_needed = outside.any(|&user| {
            graph
                .chosen(user)
                .is_some_and(|node| children(node).any(|child| child == class))
        });
        let comparison = if is_needed {
            ComparisonOp::Eq
        } else {
            ComparisonOp::Le
        };
        problem.add_constraint(
            Vec::from_iter(own.iter().map(|&(_, on)| (on, 1.0))),
            comparison,
            1.0,
        );

        for (&child, theirs) in &choices {
            let using = own
                .iter()
                .filter(|(node, _)| children(node).any(|used| used == child));
            let mut terms: Vec<_> = using.map(|&(_, on)| (on, -1.0)).collect();
            if !terms.is_empty() {
                terms.extend(theirs.iter().map(|&(_, on)| (on, 1.0)));
                problem.add_constraint(terms, ComparisonOp::Ge, 0.0);
                if child < class && graph.users[class].contains(&child) {
                    forbid(&mut problem, &choices, &[class, child]);
                }
            }
        }
    }
    (problem, choices)
}

/// If a class of the cycle is in the program, then one of them has a node that uses none of them.
fn forbid(problem: &mut Problem, choices: &Choices, cycle: &[Class]) {
    let is_exit = |node: &DumpedNode| !children(node).any(|child| cycle.contains(&child));
    let members = || {
        cycle
            .iter()
            .filter_map(|class| Some((class, choices.get(class)?)))
    };
    for (class, own) in members() {
        let others = members()
            .filter(|(other, _)| *other != class)
            .flat_map(|(_, theirs)| theirs);
        let exits = others
            .filter(|(node, _)| is_exit(node))
            .map(|&(_, on)| (on, 1.0));
        let inward = own
            .iter()
            .filter(|(node, _)| !is_exit(node))
            .map(|&(_, on)| (on, -1.0));
        problem.add_constraint(Vec::from_iter(exits.chain(inward)), ComparisonOp::Ge, 0.0);
    }
}

/// One cycle for each edge that leads back, in a depth-first walk from the piece.
fn cycles<'a>(
    count: usize,
    piece: &[Class],
    chosen: impl Fn(Class) -> Option<&'a DumpedNode>,
) -> Vec<Vec<Class>> {
    let (mut found, mut is_seen, mut is_on_path) =
        (Vec::new(), vec![false; count], vec![false; count]);
    let mut path = Vec::new();
    let mut pending: Vec<_> = piece.iter().copied().map(Some).collect();
    while let Some(step) = pending.pop() {
        let Some(class) = step else {
            is_on_path[path.pop().unwrap_or(0)] = false;
            continue;
        };
        if is_on_path[class] {
            found.push(
                path.iter()
                    .copied()
                    .skip_while(|&above| above != class)
                    .collect(),
            );
        } else if !std::mem::replace(&mut is_seen[class], true) {
            is_on_path[class] = true;
            path.push(class);
            pending.push(None);
            pending.extend(chosen(class).into_iter().flat_map(children).map(Some));
        }
    }
    found
}
