//! Modules, regions, blocks and ops: a tree that owns its parts.

use smallvec::SmallVec;

use crate::{Attribute, Dictionary, Location, Symbol, Type};

#[derive(Clone, Debug)]
pub struct Module {
    /// A `builtin.module`, made up if the text had none.
    pub root: Op,
    /// Every [`ValueId`] in the module is below this.
    pub value_count: u32,
    /// The `{-# ... #-}` sections that follow the ops, verbatim.
    pub metadata: String,
}

/// Unique within a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueId(pub u32);

/// An SSA value. Uses carry the type too, so an op can be read without its surroundings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub id: ValueId,
    pub ty: Type,
}

/// An op as its generic form shows it, whatever form it was written in.
#[derive(Clone, Debug)]
pub struct Op {
    pub name: Symbol,
    pub operands: SmallVec<[Value; 2]>,
    pub results: SmallVec<[Value; 1]>,
    /// What stood in `<{...}>`, or in the keywords of a custom form. Properties that are no
    /// dictionary have the empty name.
    pub properties: Dictionary,
    /// What stood in `{...}`. Custom forms and older producers put inherent attributes here too.
    pub attributes: Dictionary,
    pub regions: Box<[Region]>,
    /// Positions of blocks in the enclosing region.
    pub successors: Box<[u32]>,
    pub location: Location,
}

#[derive(Clone, Debug, Default)]
pub struct Region {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub arguments: Vec<Value>,
    /// One for each argument, or none at all.
    pub argument_locations: Vec<Location>,
    pub ops: Vec<Op>,
}

impl ValueId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Op {
    pub fn new(name: Symbol, location: Location) -> Self {
        Op {
            name,
            operands: SmallVec::new(),
            results: SmallVec::new(),
            properties: Dictionary::default(),
            attributes: Dictionary::default(),
            regions: Box::default(),
            successors: Box::default(),
            location,
        }
    }

    /// The attribute of this name, in either dictionary.
    pub fn attribute(&self, name: Symbol) -> Option<&Attribute> {
        self.properties
            .get(name)
            .or_else(|| self.attributes.get(name))
    }

    /// The properties, and then the other attributes.
    pub fn entries(&self) -> impl Iterator<Item = &(Symbol, Attribute)> {
        (self.properties.entries().iter()).chain(self.attributes.entries())
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.regions.iter().flat_map(|region| &region.blocks)
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.regions
            .iter_mut()
            .flat_map(|region| &mut region.blocks)
    }

    /// Visits this op, then those nested in it. The parser bounds the depth.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        visit(self);
        for block in self.blocks() {
            block.ops.iter().for_each(|op| op.walk(visit));
        }
    }

    /// Visits this op, then those nested in it.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Op)) {
        visit(self);
        for block in self.blocks_mut() {
            block.ops.iter_mut().for_each(|op| op.walk_mut(visit));
        }
    }
}

impl Region {
    /// The positions of the blocks that can be reached, each after its successors except around a cycle.
    pub fn postorder(&self) -> Vec<usize> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.blocks.len()]);
        let mut path = Vec::from_iter(
            self.blocks
                .first()
                .map(|entry| (0, entry.successors().iter())),
        );
        while let Some((block, rest)) = path.last_mut() {
            seen[*block] = true;
            match rest.map(|&next| next as usize).find(|&next| !seen[next]) {
                Some(next) => path.push((next, self.blocks[next].successors().iter())),
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order
    }
}

impl Block {
    pub fn successors(&self) -> &[u32] {
        self.ops.last().map_or(&[], |last| &last.successors)
    }
}
