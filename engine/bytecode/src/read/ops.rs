//! Ops, regions and blocks.

use satura_ir::assembly::syntax_of;
use satura_ir::functions::{is_function, is_module};
use satura_ir::{
    Attribute, Block, Location, Module, Op, Region, Substitution, Type, Value, ValueId, symbol,
};
use satura_parse::MAX_NESTING;

use super::tables::OpName;
use super::{Cursor, Decoder, Read};
use crate::codes::{has, section, since};
use crate::portable::{self, Named};

/// The values of the program. A region says how many it defines, and an operand is a position among those in scope.
#[derive(Default)]
pub struct Values {
    /// By id. An operand may come before its definition, so it gets its type last.
    types: Vec<Option<Type>>,
    /// The ids of the values of the open regions, since the last that is isolated from above.
    in_scope: Vec<u32>,
    /// Where in `in_scope` the innermost region's next value is.
    next: usize,
    depth: usize,
}

impl Decoder<'_> {
    pub(super) fn module(&mut self, mut input: Cursor) -> Read<Module> {
        let mut top = self.block(1, &mut input)?;
        input.finish("the section of ops")?;
        let is_alone = top.ops.len() == 1;
        let mut root = (top.ops.pop_if(|op| is_alone && is_module(op))).unwrap_or_else(|| Op {
            regions: Box::new([Region { blocks: vec![top] }]),
            ..Op::new(symbol!("builtin.module"), Location::default())
        });
        let mut text = 0;
        root.walk_mut(&mut |op| {
            for operand in &mut op.operands {
                operand.ty = self.values.types[operand.id.index()].expect("each region was whole");
                text += operand.ty.spelling().len();
            }
        });
        self.spend(text, &input)?;
        drop_idle_casts(&mut root);
        Ok(Module {
            root,
            value_count: self.values.types.len() as u32,
            metadata: String::new(),
        })
    }

    /// `blocks` is how many the op's region has.
    fn op(&mut self, blocks: u64, input: &mut Cursor) -> Read<Op> {
        let index = input.number()?;
        let name = *input.pick(&self.tables.op_names, index, "name of an op")?;
        self.spend(size_of::<Op>() + name.name.as_str().len(), input)?;
        let parts = input.byte()?;
        let mut op = Op::new(name.name, self.place(input)?);
        self.op_attributes(&mut op, name, parts, input)?;
        if parts & has::RESULTS != 0 {
            let results = input.list(|input| self.ty(input).and_then(|ty| self.define(ty, input)));
            op.results = results?.into();
        }
        if parts & has::OPERANDS != 0 {
            op.operands = input.list(|input| self.operand(input))?.into();
        }
        if parts & has::SUCCESSORS != 0 {
            let successors = input.list(|input| match input.number()? {
                block if block < blocks => Ok(block as u32),
                block => Err(input.damaged(format!("there is no block {block}"))),
            });
            op.successors = successors?.into();
        }
        if parts & has::USE_ORDERS != 0 {
            skip_use_orders(op.results.len(), input)?;
        }
        if parts & has::REGIONS != 0 {
            op.regions = self.regions(input)?.into();
        }
        if is_function(&op) {
            // VHLO has one op for both kinds of return.
            let ends = op.blocks_mut().filter_map(|block| block.ops.last_mut());
            for end in ends
                .filter(|end| name.versioned.is_some() && end.name == symbol!("stablehlo.return"))
            {
                end.name = symbol!("func.return");
            }
        }
        Ok(op)
    }

    fn op_attributes(
        &mut self,
        op: &mut Op,
        name: OpName,
        parts: u8,
        input: &mut Cursor,
    ) -> Read<()> {
        let (mut attributes, mut properties) = (Named::new(), Named::new());
        if parts & has::ATTRIBUTES != 0 {
            let Attribute::Dictionary(entries) = self.holder(input)? else {
                return Err(input.damaged("the attributes of an op are no dictionary"));
            };
            attributes = entries.entries().to_vec();
        }
        if parts & has::PROPERTIES != 0 {
            properties = self.properties(name, input)?;
        }
        if let Some(versioned) = name.versioned {
            attributes.append(&mut properties);
            op.name = versioned.current;
            op.properties = portable::upgrade(versioned, &mut attributes, self.dialects)
                .map_err(|why| input.error(why))?;
            let lists = op
                .properties
                .entries()
                .iter()
                .filter_map(|entry| entry.1.as_integers());
            self.spend(lists.map(size_of_val).sum(), input)?;
        } else {
            let inherent = syntax_of(self.dialects, op.name).map_or(&[][..], |own| &own.inherent);
            properties.extend(attributes.extract_if(.., |entry| inherent.contains(&entry.0)));
            op.properties = properties.into_iter().collect();
        }
        op.attributes = attributes.into_iter().collect();
        Ok(())
    }

    fn place(&mut self, input: &mut Cursor) -> Read<Location> {
        Ok(Location {
            location_attr: Some(self.location(input)?).filter(|known| !known.is_unknown()),
            ..Location::default()
        })
    }

    fn regions(&mut self, input: &mut Cursor) -> Read<Vec<Region>> {
        if self.values.depth == MAX_NESTING {
            return Err(input.error(format!(
                "regions nest deeper than the limit of {MAX_NESTING}"
            )));
        }
        let (count, is_isolated) = input.flagged()?;
        let mut nested = None;
        if is_isolated && self.version >= since::NESTED_SECTIONS {
            let (section::OPS, contents) = input.section()? else {
                return Err(input.damaged("expected a section of ops"));
            };
            nested = Some(contents);
        }
        let outer = is_isolated.then(|| std::mem::take(&mut self.values.in_scope));
        let input = nested.as_mut().unwrap_or(input);
        self.values.depth += 1;
        let regions = (0..count).map(|_| self.region(input)).collect();
        self.values.depth -= 1;
        if let Some(outer) = outer {
            self.values.in_scope = outer;
        }
        regions
    }

    fn region(&mut self, input: &mut Cursor) -> Read<Region> {
        let block_count = input.number()?;
        self.spend(size_of::<Region>(), input)?;
        if block_count == 0 {
            return Ok(Region::default());
        }
        let value_count = input.number()?;
        if value_count > input.rest().len() as u64 {
            return Err(input.damaged(format!("a region cannot have {value_count} values")));
        }
        self.spend(16 * value_count as usize, input)?;
        let Values {
            types,
            in_scope,
            next,
            ..
        } = &mut self.values;
        let (start, first_id) = (in_scope.len(), types.len());
        types.resize(first_id + value_count as usize, None);
        in_scope.extend(first_id as u32..types.len() as u32);
        let outer_next = std::mem::replace(next, start);
        let blocks = (0..block_count).map(|_| self.block(block_count, input));
        let blocks = blocks.collect::<Read<_>>()?;
        if self.values.next != self.values.in_scope.len() {
            return Err(input.damaged("a region defines fewer values than it says"));
        }
        self.values.in_scope.truncate(start);
        self.values.next = outer_next;
        Ok(Region { blocks })
    }

    fn block(&mut self, blocks: u64, input: &mut Cursor) -> Read<Block> {
        let (mut block, (op_count, has_arguments)) = (Block::default(), input.flagged()?);
        self.spend(size_of::<Block>(), input)?;
        if has_arguments {
            for _ in 0..input.number()? {
                let (index, has_location) = match self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS
                {
                    true => input.flagged()?,
                    false => (input.number()?, true),
                };
                let ty = self.type_at(index, input)?;
                block.arguments.push(self.define(ty, input)?);
                let location = has_location.then(|| self.place(input)).transpose()?;
                block.argument_locations.push(location.unwrap_or_default());
            }
            if self.version >= since::USE_ORDERS && input.byte()? != 0 {
                skip_use_orders(block.arguments.len(), input)?;
            }
        }
        block.ops = (0..op_count)
            .map(|_| self.op(blocks, input))
            .collect::<Read<_>>()?;
        Ok(block)
    }

    fn define(&mut self, ty: Type, input: &Cursor) -> Read<Value> {
        let Some(&id) = self.values.in_scope.get(self.values.next) else {
            return Err(input.damaged("a region defines more values than it says"));
        };
        self.values.next += 1;
        self.values.types[id as usize] = Some(ty);
        Ok(Value {
            id: ValueId(id),
            ty,
        })
    }

    fn operand(&mut self, input: &mut Cursor) -> Read<Value> {
        let index = input.number()?;
        self.spend(size_of::<Value>(), input)?;
        Ok(Value {
            id: ValueId(*input.pick(&self.values.in_scope, index, "value")?),
            ty: Type::i64(),
        })
    }
}

/// The order of a value's uses has no bearing on what a program means.
fn skip_use_orders(values: usize, input: &mut Cursor) -> Read<()> {
    for _ in 0..if values > 1 { input.number()? } else { 1 } {
        if values > 1 {
            input.number()?;
        }
        for _ in 0..input.flagged()?.0 {
            input.number()?;
        }
    }
    Ok(())
}

/// An artifact has a cast wherever VHLO meets another dialect. Both its types are read as the same.
fn drop_idle_casts(root: &mut Op) {
    let mut substitution = Substitution::default();
    let mut is_dropped = |op: &Op| match (&op.operands[..], &op.results[..]) {
        ([from], [to]) if op.name == symbol!("builtin.unrealized_conversion_cast") => {
            let is_idle =
                from.ty == to.ty && op.regions.is_empty() && substitution.resolve(*from) != *to;
            if is_idle {
                substitution.replace_all_uses(to.id, *from);
            }
            is_idle
        }
        _ => false,
    };
    root.walk_mut(&mut |op| {
        op.blocks_mut()
            .for_each(|block| block.ops.retain(|op| !is_dropped(op)));
    });
    substitution.apply(root);
}
