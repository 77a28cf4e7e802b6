//! Finds a program without illegal ops to start from, however many classes must switch for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{NodeIndex, Problem};

/// A node for each class, children first. `None` if `input` is legal as it is.
///
/// Classes are settled from the leaves up, by an illegal node only while no legal one is ready. So each
/// class that has a legal program gets one. Of the illegal nodes, those that rules made come first: they
/// are the casts that let the ops behind a leftover be lowered.
pub fn start(problem: &Problem, input: &[NodeIndex]) -> Option<Vec<NodeIndex>> {
    let is_illegal = |node: NodeIndex| problem.cost(node) >= Problem::ILLEGAL;
    if !input.iter().copied().any(is_illegal) {
        return None;
    }
    let nodes = (0..problem.class_count() as u32).flat_map(|class| problem.nodes_of(class));
    let mut waiting: Vec<_> = nodes.map(|node| problem.children(node).len()).collect();
    let mut is_input = vec![false; waiting.len()];
    input
        .iter()
        .for_each(|&node| is_input[node as usize] = true);
    let rank = |node: NodeIndex| {
        let is_put_off = is_input[node as usize] == is_illegal(node);
        Reverse((is_illegal(node), is_put_off, problem.cost(node), node))
    };

    let leaves = (0..).zip(&waiting).filter(|(_, count)| **count == 0);
    let mut ready: BinaryHeap<_> = leaves.map(|(node, _)| rank(node)).collect();
    let (mut chosen, mut is_settled) = (Vec::new(), vec![false; problem.class_count()]);
    while let Some(Reverse((.., node))) = ready.pop() {
        let class = problem.class_of(node);
        if std::mem::replace(&mut is_settled[class as usize], true) {
            continue;
        }
        chosen.push(node);
        for &parent in problem.parents(class) {
            waiting[parent as usize] -= 1;
            if waiting[parent as usize] == 0 {
                ready.push(rank(parent));
            }
        }
    }
    Some(chosen)
}
