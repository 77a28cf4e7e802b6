//! Writes a draft as ops, in the order in which they were built, with the regions that they move or build.

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::Attribute;
use satura_ir::{Block, Location, Op, Region, Symbol, Type, Value, ValueId};
use smallvec::SmallVec;

use crate::graph::Source;
use crate::{Body, Drafted, HeadId, Library, Operator, Workspace, new_value};

type Values = SmallVec<[Value; 1]>;
type Written<T> = Result<T, String>;

pub struct DraftWriter<'a> {
    library: &'a Library,
    workspace: &'a Workspace,
    /// The op that the draft takes the place of.
    root: &'a Op,
    /// Gives the value of the program that a class stands for.
    outer: &'a dyn Fn(Id, Type) -> Written<Value>,
    value_count: &'a mut u32,
    /// By position in the draft.
    is_needed: Vec<bool>,
    values: Vec<Option<Values>>,
}

impl<'a> DraftWriter<'a> {
    pub fn new(
        library: &'a Library,
        workspace: &'a Workspace,
        root: &'a Op,
        outer: &'a dyn Fn(Id, Type) -> Written<Value>,
        value_count: &'a mut u32,
    ) -> Self {
        let count = workspace.draft.len();
        DraftWriter {
            library,
            workspace,
            root,
            outer,
            value_count,
            is_needed: vec![false; count],
            values: vec![None; count],
        }
    }

    /// The ops that the results need or that have effects, and the values of the results.
    pub fn write(mut self, results: &[crate::Value]) -> Written<(Vec<Op>, Vec<Value>)> {
        let results = Vec::from_iter(results.iter().filter_map(crate::Value::as_ssa));
        self.mark_needed(results.iter().map(|result| result.0).collect());
        let ops = self.ops_in(0)?;
        Ok((
            ops,
            results
                .into_iter()
                .map(|(id, ty)| self.value(id, ty))
                .collect::<Written<_>>()?,
        ))
    }

    fn mark_needed(&mut self, mut pending: Vec<Id>) {
        let workspace = self.workspace;
        pending.extend(self.effects_in(0));
        while let Some(id) = pending.pop() {
            let Some(position) = Drafted::position(id)
                .filter(|&at| !std::mem::replace(&mut self.is_needed[at], true))
            else {
                continue;
            };
            let node = &workspace.draft[position].node;
            pending.extend(&node.children);
            if let Operator::Op(_, head) = node.operator {
                for body in workspace
                    .head(head)
                    .attributes
                    .iter()
                    .flat_map(crate::Value::one_or_many)
                    .filter_map(crate::Value::as_body)
                {
                    if let Some(Source::Draft(built)) = &body.source {
                        pending.extend(
                            built
                                .results
                                .iter()
                                .copied()
                                .chain(self.effects_in(built.scope)),
                        );
                    }
                }
            }
        }
    }

    fn effects_in(&self, scope: u32) -> impl Iterator<Item = Id> + use<'a> {
        let (library, workspace) = (self.library, self.workspace);
        let has_effects = move |own: &Drafted| workspace.may_have_effects(library, &own.node);
        let positions = workspace
            .draft
            .iter()
            .enumerate()
            .filter(move |(_, own)| own.scope == scope && has_effects(own));
        positions.map(|(position, _)| Drafted::id(position))
    }

    fn ops_in(&mut self, scope: u32) -> Written<Vec<Op>> {
        let (mut ops, workspace) = (Vec::new(), self.workspace);
        for (position, Drafted { node, .. }) in workspace
            .draft
            .iter()
            .enumerate()
            .filter(|(_, own)| own.scope == scope)
        {
            self.values[position] = Some(match node.operator {
                _ if !self.is_needed[position] => continue,
                Operator::Input(_) => continue,
                Operator::Op(_, head) => {
                    ops.push(self.op(head, &node.children)?);
                    ops[ops.len() - 1].results.clone()
                }
                Operator::Project(index) => match Drafted::position(node.children[0]) {
                    Some(whole) => [self.drafted(whole)?[index as usize]].into(),
                    None => return Err("it uses a result of the op that it replaces".into()),
                },
                Operator::Opaque(region) => self.splice(region, &node.children, &mut ops)?,
            });
        }
        Ok(ops)
    }

    fn op(&mut self, id: HeadId, children: &[Id]) -> Written<Op> {
        let (library, head) = (self.library, self.workspace.head(id));
        let mut op = library.write_without_regions(self.workspace, id, &self.root.location);
        op.operands = children
            .iter()
            .zip(&head.operands)
            .map(|(&child, &ty)| self.value(child, ty))
            .collect::<Written<_>>()?;
        let regions = library.regions_of(head).map(|(declared, body)| {
            body.map_or(Ok(Region::default()), |body| {
                self.region(body, id, declared)
            })
        });
        op.regions = regions.collect::<Written<_>>()?;
        op.results = head
            .results
            .iter()
            .map(|&ty| new_value(ty, self.value_count))
            .collect();
        Ok(op)
    }

    fn region(&mut self, body: &Body, owner: HeadId, declared: &Attribute) -> Written<Region> {
        let (library, location) = (self.library, &self.root.location);
        let terminator = library.terminator_for(self.workspace.head(owner).op, declared);
        let block = match &body.source {
            Some(Source::Region(position)) if body.code.is_none() => {
                return Ok(self.moved(*position, terminator));
            }
            Some(Source::Draft(built)) => {
                let mut block = Block::default();
                for (&id, &ty) in built.arguments.iter().zip(&body.arguments) {
                    block.arguments.push(new_value(ty, self.value_count));
                    self.values[Drafted::position(id).expect("an argument is in the draft")] =
                        Some(block.arguments.last().copied().into_iter().collect());
                }
                block.ops = self.ops_in(built.scope)?;
                let results = built
                    .results
                    .iter()
                    .zip(&body.result_types)
                    .map(|(&id, &ty)| self.value(id, ty));
                block.ops.push(library.end_of_block(
                    terminator,
                    results.collect::<Written<_>>()?,
                    location,
                ));
                block
            }
            _ => library.write_body(self.workspace, body, terminator, location, self.value_count),
        };
        Ok(Region {
            blocks: vec![block],
        })
    }

    /// A copy of one of the root's regions, whose blocks end in the new owner's terminator.
    fn moved(&mut self, position: u32, terminator: Option<Symbol>) -> Region {
        let mut region = self.copy(position, FxHashMap::default());
        for end in region
            .blocks
            .iter_mut()
            .filter_map(|block| block.ops.last_mut())
        {
            let is_exit = end.successors.is_empty()
                && end.regions.is_empty()
                && self.library.has_class(end, self.library.terminator);
            if is_exit && terminator.is_some_and(|name| name != end.name) {
                *end = Op {
                    attributes: end.attributes.clone(),
                    ..self
                        .library
                        .end_of_block(terminator, end.operands.clone(), &end.location)
                };
            }
        }
        region
    }

    /// Adds the ops of one of the root's regions, on these arguments, and gives the values that it ends with.
    fn splice(&mut self, position: u32, arguments: &[Id], ops: &mut Vec<Op>) -> Written<Values> {
        let [block] = &self.root.regions[position as usize].blocks[..] else {
            return Err("it applies a region of several blocks".into());
        };
        let given = block
            .arguments
            .iter()
            .zip(arguments)
            .map(|(own, &id)| Ok((own.id, self.value(id, own.ty)?)));
        ops.append(&mut self.copy(position, given.collect::<Written<_>>()?).blocks[0].ops);
        Ok(ops.pop().into_iter().flat_map(|end| end.operands).collect())
    }

    fn copy(&mut self, position: u32, mut values: FxHashMap<ValueId, Value>) -> Region {
        let mut holder = Op {
            regions: [self.root.regions[position as usize].clone()].into(),
            ..Op::new(self.root.name, Location::default())
        };
        renumber(&mut holder, &mut values, self.value_count);
        std::mem::take(&mut holder.regions[0])
    }

    fn value(&self, id: Id, ty: Type) -> Written<Value> {
        match Drafted::position(id) {
            Some(position) => Ok(self.drafted(position)?[0]),
            None => (self.outer)(id, ty),
        }
    }

    fn drafted(&self, position: usize) -> Written<&Values> {
        self.values[position]
            .as_ref()
            .ok_or_else(|| "it uses a body's argument outside that body".into())
    }
}

/// Gives fresh ids to the values that a copied op defines. `values` maps old ones to new, and may have some already.
pub fn renumber(op: &mut Op, values: &mut FxHashMap<ValueId, Value>, value_count: &mut u32) {
    let mut define = |value: &mut Value| {
        *value = *values
            .entry(value.id)
            .or_insert_with(|| new_value(value.ty, value_count))
    };
    op.walk_mut(&mut |inner| {
        inner.results.iter_mut().for_each(&mut define);
        inner
            .blocks_mut()
            .flat_map(|block| &mut block.arguments)
            .for_each(&mut define);
    });
    op.walk_mut(&mut |inner| {
        inner
            .operands
            .iter_mut()
            .for_each(|used| *used = values.get(&used.id).copied().unwrap_or(*used))
    });
}
