//! Orders the blocks of a region by their dominator tree.

use satura_ir::{Block, Region};
use smallvec::{SmallVec, smallvec};

pub enum Visit<'a> {
    /// The blocks entered and not yet left are those that dominate this one.
    Enter(&'a Block),
    Leave(&'a Block),
    Unreached(&'a Block),
}

pub fn visits(region: &Region) -> SmallVec<[Visit<'_>; 2]> {
    let blocks = match &region.blocks[..] {
        [] => return SmallVec::new(),
        [only] => return smallvec![Visit::Enter(only), Visit::Leave(only)],
        several => several,
    };
    let dominators = immediate_dominators(region);
    let mut children = vec![Vec::new(); blocks.len()];
    let mut visits = SmallVec::new();
    for (block, dominator) in dominators.into_iter().enumerate().skip(1).rev() {
        match dominator {
            Some(dominator) => children[dominator].push(block),
            None => visits.push(Visit::Unreached(&blocks[block])),
        }
    }
    let mut path = vec![0];
    visits.push(Visit::Enter(&blocks[0]));
    while let Some(&block) = path.last() {
        if let Some(child) = children[block].pop() {
            visits.push(Visit::Enter(&blocks[child]));
            path.push(child);
        } else {
            visits.push(Visit::Leave(&blocks[block]));
            path.pop();
        }
    }
    visits
}

/// Iterates to a fixed point, where a block's dominator is the common ancestor of its predecessors.
fn immediate_dominators(region: &Region) -> Vec<Option<usize>> {
    let (blocks, order) = (&region.blocks, region.postorder());
    let mut finished = vec![0; blocks.len()];
    order
        .iter()
        .enumerate()
        .for_each(|(position, &block)| finished[block] = position);
    let mut dominators = vec![None; blocks.len()];
    dominators[0] = Some(0);
    loop {
        let before = dominators.clone();
        for &block in order.iter().rev() {
            for &next in blocks[block].successors().iter().filter(|&&next| next != 0) {
                let (mut a, mut b) = (block, dominators[next as usize].unwrap_or(block));
                while a != b {
                    let deeper = if finished[a] < finished[b] {
                        &mut a
                    } else {
                        &mut b
                    };
                    *deeper = dominators[*deeper].unwrap_or(0);
                }
                dominators[next as usize] = Some(a);
            }
        }
        if dominators == before {
            return dominators;
        }
    }
}
