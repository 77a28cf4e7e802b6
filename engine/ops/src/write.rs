//! Turns a head back into an op.

use satura_ir::{Block, Location, Op, Region, Symbol, Type, ValueId};

use smallvec::SmallVec;

use crate::attributes::encode;
use crate::{Body, HeadId, Library, Operator, Workspace};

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
        let head = workspace.head(id);
        let (definition, linked) = (&self.program[head.op], &self.linked_ops[head.op.index()]);
        let mut op = Op::new(linked.name, location.clone());
        let (mut properties, mut regions) = (Vec::new(), Vec::new());
        for (index, (declared, value)) in definition
            .attributes
            .iter()
            .zip(head.attributes.iter())
            .enumerate()
        {
            if declared.is_region() {
                let bodies = value
                    .one_or_many()
                    .iter()
                    .filter_map(|value| value.as_body());
                regions.extend(bodies.map(|body| Region {
                    blocks: vec![self.write_body(
                        workspace,
                        body,
                        linked.name,
                        location,
                        value_count,
                    )],
                }));
            } else if head.explicit >> index & 1 == 1 {
                let attribute = encode(&self.program, value, &declared.ty, declared.storage);
                properties.extend(attribute.map(|attribute| (linked.attributes[index], attribute)));
            }
        }
        op.properties = properties.into_iter().collect();
        op.attributes = head.ignored.clone();
        op.regions = regions.into();
        op.results = head
            .results
            .iter()
            .map(|&ty| new_value(ty, value_count))
            .collect();
        op
    }

    /// A body that a rule can see, as a block of the op `owner`.
    pub fn write_body(
        &self,
        workspace: &Workspace,
        body: &Body,
        owner: Symbol,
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
            .filter(|name| name.dialect() == owner.dialect());
        let name = own.or_else(|| self.terminator_of(owner.dialect()));
        let name = name.unwrap_or(satura_ir::symbol!("stablehlo.return"));
        let mut terminator = Op::new(name, location.clone());
        terminator.operands = code
            .results
            .iter()
            .map(|&result| values[usize::from(result)][0])
            .collect();
        block.ops.push(terminator);
        block
    }

    /// The first terminator that the dialect defines.
    pub(crate) fn terminator_of(&self, dialect: &str) -> Option<Symbol> {
        let terminators =
            self.ops_matching(satura_dsl::program::HeadPattern::Trait(self.terminator));
        terminators
            .map(|op| self.name(op))
            .find(|name| name.dialect() == dialect)
    }
}

pub fn new_value(ty: Type, value_count: &mut u32) -> satura_ir::Value {
    *value_count += 1;
    satura_ir::Value {
        id: ValueId(*value_count - 1),
        ty,
    }
}
