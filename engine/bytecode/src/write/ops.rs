//! Ops, regions and blocks.

use satura_ir::functions::{is_module, is_return};
use satura_ir::{Attribute, Block, Diagnostic, Module, Op, Region, Symbol, Value, symbol};

use super::{Buffer, Encoder, Entry, Side, Written};
use crate::codes::{has, vhlo_attribute::API_VERSION};
use crate::portable::{Values, covers, oldest_version};
use crate::table::{Kind, VersionedOp};
use crate::{Form, Version};

/// An op's name and attributes, the latter by their numbers.
type Head = (Symbol, Vec<(Symbol, u64)>);

impl<'a> Encoder<'a> {
    pub(super) fn module(&mut self, module: &Module) -> Result<Buffer, Diagnostic> {
        self.values = vec![(0, Side::Builtin); module.value_count as usize];
        let mut out = Buffer::default();
        self.op(&module.root, &mut 0, 0, out.flagged(1, false))?;
        Ok(out)
    }

    /// The ops of VHLO that may stand for this one.
    fn versions(&self, op: &Op) -> Option<&'a [VersionedOp]> {
        // VHLO has one op for both kinds of return.
        let name = if is_return(op) {
            symbol!("stablehlo.return")
        } else {
            op.name
        };
        let versions = self.table.versions.get(&name)?;
        (self.form != Form::Plain).then_some(versions)
    }

    fn side(&self, op: &Op) -> Side {
        self.versions(op).map_or(Side::Builtin, |_| Side::Versioned)
    }

    /// `next` is the position of the next value that the op's region defines, and `end` is past its last.
    fn op(
        &mut self,
        op: &Op,
        next: &mut u64,
        end: u64,
        out: &mut Buffer,
    ) -> Result<(), Diagnostic> {
        let fail = |why| {
            Diagnostic::new(
                op.location.span,
                format!("'{}' op cannot be written: {why}", op.name),
            )
        };
        self.op_without_regions(op, next, out).map_err(fail)?;
        if !op.regions.is_empty() {
            out.flagged(op.regions.len() as u64, false);
        }
        for region in &op.regions {
            out.count(region.blocks.len());
            let (side, mut inner_next) = (self.side(op), end);
            let inner_end = self.number_values(region, side, end);
            if !region.blocks.is_empty() {
                out.number(inner_end - end);
            }
            for block in &region.blocks {
                self.block_header(block, side, out).map_err(fail)?;
                inner_next += block.arguments.len() as u64;
                for inner in &block.ops {
                    self.op(inner, &mut inner_next, inner_end, out)?;
                }
            }
        }
        Ok(())
    }

    /// Gives the region's values their positions from `start` on, with room for the casts. Returns the end.
    fn number_values(&mut self, region: &Region, side: Side, start: u64) -> u64 {
        for block in &region.blocks {
            (block.arguments.iter()).for_each(|own| self.values[own.id.index()].1 = side);
            for op in &block.ops {
                let side = self.side(op);
                (op.results.iter()).for_each(|own| self.values[own.id.index()].1 = side);
            }
        }
        let mut next = start;
        for block in &region.blocks {
            let ops = block.ops.iter().map(|op| (self.casts(op), &op.results[..]));
            for (casts, values) in
                Vec::from_iter([(0, &block.arguments[..])].into_iter().chain(ops))
            {
                next += casts as u64;
                for value in values {
                    self.values[value.id.index()].0 = next;
                    next += 1;
                }
            }
        }
        next
    }

    /// How many of the op's operands come from the other side.
    fn casts(&self, op: &Op) -> usize {
        let (side, sides) = (
            self.side(op),
            op.operands.iter().map(|own| self.values[own.id.index()].1),
        );
        sides.filter(|&own| own != side).count()
    }

    fn block_header(&mut self, block: &Block, side: Side, out: &mut Buffer) -> Written<()> {
        let count: usize = block.ops.iter().map(|op| 1 + self.casts(op)).sum();
        out.flagged(count as u64, !block.arguments.is_empty());
        if block.arguments.is_empty() {
            return Ok(());
        }
        let is_modern = self.has(Version::PROPERTIES);
        out.count(block.arguments.len());
        for (position, argument) in block.arguments.iter().enumerate() {
            let ty = self.ty(argument.ty, side)?;
            match is_modern {
                true => out.flagged(ty, true),
                false => out.number(ty),
            };
            let location = block.argument_locations.get(position);
            out.number(self.location(location.and_then(|own| own.location_attr.as_ref()))?);
        }
        if is_modern {
            let has_use_orders = 0;
            out.bytes(&[has_use_orders]);
        }
        Ok(())
    }

    fn op_without_regions(&mut self, op: &Op, next: &mut u64, out: &mut Buffer) -> Written<()> {
        let (name, attributes) = match self.versions(op) {
            Some(versions) => self.versioned_head(op, versions)?,
            None => self.plain_head(op)?,
        };
        let (side, location) = (
            self.side(op),
            self.location(op.location.location_attr.as_ref())?,
        );
        let operands = op
            .operands
            .iter()
            .map(|&own| self.operand(own, side, location, next, out));
        let operands = operands.collect::<Written<Vec<_>>>()?;
        let results = self.types(&Vec::from_iter(op.results.iter().map(|own| own.ty)), side)?;
        *next += results.len() as u64;
        let successors = Vec::from_iter(op.successors.iter().map(|&block| u64::from(block)));

        let parts = [
            (has::ATTRIBUTES, attributes.len()),
            (has::RESULTS, results.len()),
            (has::OPERANDS, operands.len()),
            (has::SUCCESSORS, successors.len()),
            (has::REGIONS, op.regions.len()),
        ];
        let parts = parts
            .iter()
            .filter(|part| part.1 > 0)
            .map(|part| part.0)
            .sum();
        out.count(self.op_names.insert_full(name).0)
            .bytes(&[parts])
            .number(location);
        if !attributes.is_empty() {
            let dictionary = self.dictionary(attributes)?;
            out.number(self.add(dictionary));
        }
        for list in [results, operands, successors]
            .iter()
            .filter(|own| !own.is_empty())
        {
            out.numbers(list);
        }
        Ok(())
    }

    /// The position of an operand, which is that of a new cast if the value is on the other side.
    fn operand(
        &mut self,
        value: Value,
        side: Side,
        location: u64,
        next: &mut u64,
        out: &mut Buffer,
    ) -> Written<u64> {
        let (position, own_side) = self.values[value.id.index()];
        if own_side == side {
            return Ok(position);
        }
        out.count(
            self.op_names
                .insert_full(symbol!("builtin.unrealized_conversion_cast"))
                .0,
        );
        out.bytes(&[has::RESULTS | has::OPERANDS]).number(location);
        out.numbers(&[self.ty(value.ty, side)?])
            .numbers(&[position]);
        *next += 1;
        Ok(*next - 1)
    }

    fn plain_head(&mut self, op: &Op) -> Written<Head> {
        if self.form != Form::Plain && ["stablehlo", "func"].contains(&op.name.dialect()) {
            return Err("VHLO has no such op, as far as satura knows it".into());
        }
        if !op.name.as_str().contains('.') || op.properties.get(symbol!("")).is_some() {
            return Err("its name has no dialect, or its properties are no dictionary".into());
        }
        if !is_module(op) {
            self.need(Version::OTHER_DIALECTS, || {
                "an op of another dialect".into()
            })?;
        }
        let each = op
            .entries()
            .map(|(name, value)| Ok((*name, self.attribute(value, Side::Builtin)?)));
        Ok((op.name, each.collect::<Written<_>>()?))
    }

    fn versioned_head(&mut self, op: &Op, versions: &[VersionedOp]) -> Written<Head> {
        let newest = versions.last().expect("an op has a version");
        let values = Values::of(op, newest);
        self.need(
            oldest_version(op, &values, versions, self.table, self.dialects),
            || "it".into(),
        )?;
        let chosen = (versions.iter().rfind(|own| self.has(own.since))).expect("one is old enough");
        let mut attributes = Vec::new();
        for field in chosen.fields().filter(|field| field.kind != Kind::Unstored) {
            let (value, needed) = (values.or_absent(field, self.dialects), self.needed);
            let number = match value.ok_or_else(|| format!("it lacks `{}`", field.name))? {
                Attribute::Integer(case, _) if field.kind == Kind::Api => {
                    let mut out = Buffer::starting_with(API_VERSION);
                    out.number(case as u64);
                    self.add(Entry::encoded("vhlo", out))
                }
                value => self.attribute(&value, Side::Versioned)?,
            };
            attributes.push((field.name, number));
            // An older version would not have the field at all.
            if values.is_absent(field, self.dialects) {
                self.needed = needed;
            }
        }
        // A function's properties may stand among its attributes. A consumer would overlook another op's there.
        let is_lost = |own: &&(Symbol, _)| op.name.dialect() != "func" && !covers(newest, own.0);
        if let Some((name, _)) = op.properties.entries().iter().find(is_lost) {
            return Err(format!("VHLO has no place for its property `{name}`"));
        }
        for (name, value) in op.entries().filter(|own| !covers(newest, own.0)) {
            if chosen.fields().any(|field| field.name == *name) {
                return Err(format!(
                    "VHLO has another meaning for its attribute `{name}`"
                ));
            }
            attributes.push((*name, self.attribute(value, Side::Versioned)?));
        }
        Ok((chosen.name, attributes))
    }
}
