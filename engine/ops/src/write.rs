//! Turns a head back into an op.

use satura_dsl::program::{Attribute, HeadPattern, OpId, Role, Storage};
use satura_ir::{Block, Location, Op, Region, Symbol, Type, Value, ValueId, symbol};

use smallvec::SmallVec;

use crate::{Body, Head, HeadId, Library, Operator, Workspace};

impl Library {
    /// An op without operands. Its results, and the values in its bodies, are numbered from
    /// `value_count` on. Attributes that have their default are left out.
    pub fn write(
        &self,
        workspace: &Workspace,
        id: HeadId,
        location: &Location,
        value_count: &mut u32,
    ) -> Op {
        let (head, mut op) = (
            workspace.head(id),
            self.write_without_regions(workspace, id, location),
        );
        let regions = self.regions_of(head).map(|(declared, body)| {
            let terminator = self.terminator_for(head.op, declared);
            let block = body
                .map(|body| self.write_body(workspace, body, terminator, location, value_count));
            Region {
                blocks: Vec::from_iter(block),
            }
        });
        op.regions = regions.collect();
        op.results = head
            .results
            .iter()
            .map(|&ty| new_value(ty, value_count))
            .collect();
        op
    }

    /// Each region of the op, with its declaration. An empty one has no body.
    pub(crate) fn regions_of<'h>(
        &'h self,
        head: &'h Head,
    ) -> impl Iterator<Item = (&'h Attribute, Option<&'h Body>)> {
        let declared = self.program[head.op].attributes.iter();
        let regions = declared
            .zip(head.attributes.iter())
            .filter(|pair| pair.0.is_region());
        regions.flat_map(|(declared, value)| {
            value
                .one_or_many()
                .iter()
                .map(move |own| (declared, own.as_body()))
        })
    }

    /// The op's name and its attributes.
    pub(crate) fn write_without_regions(
        &self,
        workspace: &Workspace,
        id: HeadId,
        location: &Location,
    ) -> Op {
        let head = workspace.head(id);
        let (definition, linked) = (&self.program[head.op], &self.linked_ops[head.op.index()]);
        let (mut op, mut properties) = (Op::new(linked.name, location.clone()), Vec::new());
        op.attributes = head.ignored.clone();
        for (index, (declared, value)) in definition
            .attributes
            .iter()
            .zip(head.attributes.iter())
            .enumerate()
        {
            let is_written = !declared.is_region() && head.explicit >> index & 1 == 1;
            match is_written
                .then(|| self.encode(value, &declared.ty, declared.storage))
                .flatten()
            {
                Some(attribute) if declared.storage == Storage::Discardable => {
                    op.attributes = op.attributes.with(linked.attributes[index], attribute)
                }
                attribute => properties
                    .extend(attribute.map(|attribute| (linked.attributes[index], attribute))),
            }
        }
        op.properties = properties.into_iter().collect();
        op
    }

    /// A body that a rule can see, as a block that ends in `terminator`.
    pub fn write_body(
        &self,
        workspace: &Workspace,
        body: &Body,
        terminator: Option<Symbol>,
        location: &Location,
        value_count: &mut u32,
    ) -> Block {
        let code = body
            .code
            .as_ref()
            .expect("rules see only bodies that have their code");
        let (mut block, mut values) = (Block::default(), Vec::<SmallVec<[_; 1]>>::new());
        for node in &code.nodes {
            let children = node
                .children
                .iter()
                .map(|&child| &values[usize::from(child)]);
            let results = match node.operator {
                Operator::Op(_, head) => {
                    let mut op = self.write(workspace, head, location, value_count);
                    op.operands = children.map(|results| results[0]).collect();
                    block.ops.push(op);
                    block.ops[block.ops.len() - 1].results.clone()
                }
                Operator::Project(index) => {
                    children.map(|results| results[index as usize]).collect()
                }
                Operator::Input(_) | Operator::Opaque(_) => {
                    block.arguments.push(new_value(node.ty, value_count));
                    block.arguments.last().copied().into_iter().collect()
                }
            };
            values.push(results);
        }
        let own = code
            .terminator
            .filter(|own| terminator.is_none_or(|usual| usual.dialect() == own.dialect()));
        let results = code
            .results
            .iter()
            .map(|&result| values[usize::from(result)][0]);
        block
            .ops
            .push(self.end_of_block(own.or(terminator), results.collect(), location));
        block
    }

    /// An op whose dialect has no terminator gets StableHLO's.
    pub(crate) fn end_of_block(
        &self,
        terminator: Option<Symbol>,
        operands: SmallVec<[Value; 2]>,
        location: &Location,
    ) -> Op {
        Op {
            operands,
            ..Op::new(
                terminator.unwrap_or(symbol!("stablehlo.return")),
                location.clone(),
            )
        }
    }

    /// The op that ends a region: the one that its definition names, or its dialect, or else the dialect's first.
    pub(crate) fn terminator_for(&self, owner: OpId, region: &Attribute) -> Option<Symbol> {
        let dialect = self.name(owner).dialect();
        let named = region
            .terminator
            .as_deref()
            .or_else(|| self.program.role(dialect, Role::Terminator));
        named.map(Symbol::new).or_else(|| {
            let mut terminators = self
                .ops_matching(HeadPattern::Trait(self.terminator))
                .map(|op| self.name(op));
            terminators.find(|name| name.dialect() == dialect)
        })
    }
}

pub fn new_value(ty: Type, value_count: &mut u32) -> Value {
    *value_count += 1;
    Value {
        id: ValueId(*value_count - 1),
        ty,
    }
}
