//! The order in which the ops of a dataflow graph can run.

use rustc_hash::FxHashMap;

use crate::Block;

/// The positions of the terminator and of all ops that it depends on, each after those whose results it uses.
/// Where the text has such an order, it is kept. `None` if there is a cycle.
pub fn schedule(block: &Block) -> Option<Vec<usize>> {
    let definers: FxHashMap<_, _> = (block.ops.iter().enumerate())
        .flat_map(|(position, op)| op.results.iter().map(move |result| (result.id, position)))
        .collect();
    let inputs = Vec::from_iter(block.ops.iter().map(|op| {
        let mut found = Vec::<usize>::new();
        op.walk(&mut |inner| {
            found.extend(
                inner
                    .operands
                    .iter()
                    .filter_map(|used| definers.get(&used.id)),
            )
        });
        found
    }));
    let end = block.ops.len().checked_sub(1)?;
    let mut needed = postorder(&inputs, [end])?;
    needed.sort_unstable();
    postorder(&inputs, needed)
}

#[derive(Clone, Copy)]
enum Visit {
    New,
    Open,
    Done,
}

fn postorder(inputs: &[Vec<usize>], roots: impl IntoIterator<Item = usize>) -> Option<Vec<usize>> {
    let (mut order, mut visits) = (Vec::new(), vec![Visit::New; inputs.len()]);
    let mut pending = Vec::from_iter(roots.into_iter().map(|root| (root, false)));
    pending.reverse();
    while let Some((position, is_leaving)) = pending.pop() {
        match visits[position] {
            _ if is_leaving => {
                visits[position] = Visit::Done;
                order.push(position);
            }
            Visit::New => {
                visits[position] = Visit::Open;
                pending.push((position, true));
                pending.extend(inputs[position].iter().map(|&input| (input, false)));
            }
            Visit::Open => return None,
            Visit::Done => {}
        }
    }
    Some(order)
}
