//! Simplifies loops and branches, whose regions rules cannot rewrite.
//!
//! The classes `Loop` and `Branch` say which ops these are and how they pass values on.

mod branches;
mod carried;
mod hoist;
mod trips;

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::{Block, Elements, Op, Substitution, Value, ValueId};

use crate::effects::Effects;
use satura_interp::Semantics;

/// What an enclosing block knew of a value that a region uses.
pub struct Outer {
    pub facts: Vec<satura_ops::Value>,
    /// The op behind it, if that has no operands and so can be copied.
    pub leaf: Option<satura_ops::Node>,
}

pub struct Control<'a, 'l> {
    pub semantics: &'a Semantics<'a>,
    pub effects: &'a mut Effects<'l>,
    /// What is known of the operands of ops with regions, and of the values that they capture.
    pub outer: &'a mut FxHashMap<ValueId, Outer>,
}

/// The block that is being put together again.
#[derive(Default)]
struct Rebuilt {
    ops: Vec<Op>,
    /// Every value that the old block used.
    used: FxHashSet<ValueId>,
    renamed: Substitution,
    /// Whether rules could now see something in it that a region hid.
    has_news: bool,
}

impl Control<'_, '_> {
    /// Returns whether the block is worth saturating again. Work is hoisted only from regions
    /// that `are_optimized`, since rules no longer see it from there.
    pub fn simplify(&mut self, block: &mut Block, are_optimized: bool) -> bool {
        let library = self.semantics.library;
        let mut rebuilt = Rebuilt::default();
        for op in &block.ops {
            op.walk(&mut |inner| rebuilt.used.extend(ids(&inner.operands)));
        }
        for mut op in std::mem::take(&mut block.ops) {
            rebuilt.renamed.apply(&mut op);
            let id = library.op(op.name).filter(|_| self.is_plain(&op));
            match id {
                Some(id) if library.is_in(id, library.looping) && is_uniform_loop(&op) => {
                    self.simplify_loop(op, are_optimized, &mut rebuilt)
                }
                Some(id) if library.is_in(id, library.branching) => {
                    self.simplify_branch(op, &mut rebuilt)
                }
                _ => rebuilt.ops.push(op),
            }
        }
        block.ops = rebuilt.ops;
        self.effects.remove_dead_ops(block);
        rebuilt.has_news
    }

    fn simplify_loop(&mut self, mut op: Op, is_optimized: bool, rebuilt: &mut Rebuilt) {
        carried::prune(self.effects, &mut op, rebuilt);
        let trips = self.count_trips(&op);
        if trips.is_some() {
            self.effects.note_finite_loop(&op);
        }
        match trips {
            Some(0) => rebuilt.replace(&op.results, &op.operands),
            Some(1) => {
                let mut body = std::mem::take(&mut op.regions[1].blocks[0]);
                rebuilt
                    .renamed
                    .extend(ids(&body.arguments).zip(op.operands.iter().copied()));
                rebuilt.splice(&mut body, &op.results);
            }
            _ => {
                if is_optimized {
                    self.hoist(&mut op, trips.is_some(), rebuilt);
                }
                rebuilt.ops.push(op);
            }
        }
    }

    /// Whether it has regions of one block, and no attribute, such as a sharding, that is tied to them.
    fn is_plain(&self, op: &Op) -> bool {
        let is_free = |op: &Op| op.properties.is_empty() && !self.semantics.is_pinned(op);
        let is_simple =
            |blocks: &[Block]| matches!(blocks, [only] if only.ops.last().is_some_and(is_free));
        !op.regions.is_empty()
            && is_free(op)
            && op.regions.iter().all(|region| is_simple(&region.blocks))
    }

    fn constant(&self, value: Value) -> Option<&Elements> {
        let facts = &self.outer.get(&value.id)?.facts;
        facts
            .get(self.semantics.library.constant.index())?
            .as_elements()
    }
}

impl Rebuilt {
    fn replace(&mut self, results: &[Value], values: &[Value]) {
        self.has_news |= ids(results).any(|id| self.used.contains(&id));
        self.renamed
            .extend(ids(results).zip(values.iter().copied()));
    }

    /// Takes in the ops of a region that runs just once.
    fn splice(&mut self, block: &mut Block, results: &[Value]) {
        for mut op in block.ops.drain(..) {
            self.renamed.apply(&mut op);
            self.ops.push(op);
        }
        let terminator = self.ops.pop().expect("a block ends with a terminator");
        self.replace(results, &terminator.operands);
        self.has_news = true;
    }
}

/// Whether it is a test and a body, and each carried value has one type all the way round.
fn is_uniform_loop(op: &Op) -> bool {
    let [test, body] = &op.regions[..] else {
        return false;
    };
    let (test, body) = (&test.blocks[0], &body.blocks[0]);
    let lists = [
        &test.arguments[..],
        &body.arguments,
        yielded(body),
        &op.results,
    ];
    yielded(test).len() == 1 && lists.iter().all(|list| have_same_types(list, &op.operands))
}

fn have_same_types(a: &[Value], b: &[Value]) -> bool {
    a.iter()
        .map(|value| value.ty)
        .eq(b.iter().map(|value| value.ty))
}

/// What the block's terminator passes on.
fn yielded(block: &Block) -> &[Value] {
    block
        .ops
        .last()
        .map_or(&[], |terminator| &terminator.operands)
}

fn ids(values: &[Value]) -> impl Iterator<Item = ValueId> {
    values.iter().map(|value| value.id)
}

/// By result, the position of the op that defines it.
fn definitions(block: &Block) -> FxHashMap<ValueId, usize> {
    let ops = block.ops.iter().enumerate();
    ops.flat_map(|(position, op)| ids(&op.results).map(move |id| (id, position)))
        .collect()
}

/// The items at the positions that are kept.
fn only<T: Clone, C: FromIterator<T>>(items: &[T], is_kept: &[bool]) -> C {
    let pairs = items.iter().zip(is_kept);
    pairs
        .filter(|pair| *pair.1)
        .map(|pair| pair.0.clone())
        .collect()
}
