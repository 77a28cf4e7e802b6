//! Lets one block of several be rewritten as if it stood alone.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use satura_ir::{Block, Op, Region, Substitution, Value, symbol};
use satura_passes::Effects;

pub struct Exits {
    /// By block: the results of its ops that its terminator or another block uses.
    live: Vec<IndexSet<Value, FxBuildHasher>>,
    renamed: Substitution,
}

impl Exits {
    pub fn of(region: &Region) -> Self {
        let blocks = || region.blocks.iter().enumerate();
        let results = blocks().flat_map(|(at, block)| {
            block
                .ops
                .iter()
                .flat_map(|op| &op.results)
                .map(move |result| (result.id, at))
        });
        let (homes, mut live) = (
            FxHashMap::from_iter(results),
            vec![IndexSet::default(); region.blocks.len()],
        );
        for (at, block) in blocks() {
            for (position, op) in (1..).zip(&block.ops) {
                op.walk(&mut |user| {
                    for &used in &user.operands {
                        if let Some(&home) = homes
                            .get(&used.id)
                            .filter(|&&home| home != at || position == block.ops.len())
                        {
                            live[home].insert(used);
                        }
                    }
                });
            }
        }
        Exits {
            live,
            renamed: Substitution::default(),
        }
    }

    /// Runs `rewrite` on the block, while an op that takes all its live values stands in for its terminator.
    pub fn alone(&mut self, position: usize, block: &mut Block, rewrite: impl FnOnce(&mut Block)) {
        block.ops.iter_mut().for_each(|op| self.renamed.apply(op));
        let (terminator, mut live) = (
            block
                .ops
                .pop()
                .expect("a verified block ends with a terminator"),
            std::mem::take(&mut self.live[position]),
        );
        live.retain(|value| !terminator.results.contains(value));
        // What is known of the operands of an op with a region is kept for later e-graphs.
        let regions = [Region::default()].into();
        block.ops.push(Op {
            operands: live.iter().copied().collect(),
            regions,
            ..Op::new(symbol!("satura.exit"), terminator.location.clone())
        });
        rewrite(block);
        let exit = std::mem::replace(block.ops.last_mut().expect("the exit stays"), terminator);
        self.renamed
            .extend(live.iter().map(|old| old.id).zip(exit.operands));
    }

    /// Makes all blocks use the new values, and drops the ops that this leaves unused. `postorder` is the region's.
    pub fn finish(self, region: &mut Region, postorder: &[usize], effects: &Effects) {
        let (mut used, reached) = (FxHashSet::default(), FxHashSet::from_iter(postorder));
        for (position, block) in region.blocks.iter_mut().enumerate() {
            for op in &mut block.ops {
                self.renamed.apply(op);
                if !reached.contains(&position) {
                    op.walk(&mut |user| {
                        used.extend(user.operands.iter().map(|operand| operand.id))
                    });
                }
            }
        }
        postorder
            .iter()
            .for_each(|&position| effects.remove_unused(&mut region.blocks[position], &mut used));
    }
}
