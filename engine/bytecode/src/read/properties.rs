//! The properties of ops. They are stored without their names, so it takes the op's definition to read them.

use satura_ir::assembly::{OpSyntax, syntax_of};
use satura_ir::{Attribute, Symbol, Type, symbol};

use super::tables::OpName;
use super::{Cursor, Decoder, Read};
use crate::codes::since;
use crate::portable::Named;
use crate::table::{Kind, Slot};

impl Decoder<'_> {
    pub(super) fn properties(&mut self, op: OpName, input: &mut Cursor) -> Read<Named> {
        let index = input.number()?;
        let input = &mut input
            .pick(&self.tables.properties, index, "property")?
            .clone();
        self.spend(input.rest().len(), input)?;
        if !op.was_registered {
            return Ok(match self.holder(input)? {
                Attribute::Dictionary(entries) => entries.entries().to_vec(),
                other => vec![(symbol!(""), other)],
            });
        }
        let unknown = input.error(format!(
            "the properties of '{}' are in an unknown encoding; define the op as its producer does, \
             or write the program as text or with `--emit-bytecode-version=4`",
            op.name
        ));
        if let Some(versioned) = op.versioned {
            let stored = versioned.fields().filter(|own| own.kind != Kind::Unstored);
            let properties = self.slots(
                stored.map(|own| (own.name, Slot::Required)).collect(),
                input,
            )?;
            return input.is_empty().then_some(properties).ok_or(unknown);
        }
        let syntax = syntax_of(self.dialects, op.name).ok_or_else(|| unknown.clone())?;
        let slots = self.layout(syntax, *input).ok_or_else(|| unknown.clone())?;
        if slots.len() > numbers(*input) {
            return Err(unknown);
        }
        let mut properties = self.slots(slots, input)?;
        for name in segments()
            .into_iter()
            .filter(|&name| self.is_native(name, syntax))
        {
            let groups = self.table.segments.get(&op.name).copied();
            let sizes = segment_sizes(groups.unwrap_or(syntax.signature.operands.len()), input)?;
            properties.push((name, Attribute::DenseArray(Type::integer(32), sizes.into())));
        }
        input.is_empty().then_some(properties).ok_or(unknown)
    }

    /// Whether the op has this property, and it is stored as numbers after the attributes.
    fn is_native(&self, name: Symbol, syntax: &OpSyntax) -> bool {
        self.version >= since::NATIVE_SEGMENT_SIZES
            && segments().contains(&name)
            && syntax.inherent.contains(&name)
    }

    /// The attributes that the producer's definition had. Their number tells how many of the later ones it knew.
    fn layout(&self, syntax: &OpSyntax, input: Cursor) -> Option<Vec<(Symbol, Slot)>> {
        let later = self
            .table
            .later
            .get(&syntax.name)
            .map_or(&[][..], |all| all);
        let first = (syntax.inherent.iter().copied())
            .filter(|&name| later.iter().all(|own| own.0 != name) && !self.is_native(name, syntax));
        let mut slots = Vec::from_iter(first.map(|name| (name, slot(syntax, name))));
        if !later.is_empty() {
            slots.extend(later.iter().take(numbers(input).checked_sub(slots.len())?));
        }
        Some(slots)
    }

    fn slots(&mut self, mut slots: Vec<(Symbol, Slot)>, input: &mut Cursor) -> Read<Named> {
        slots.sort_by_key(|&(name, slot)| (slot == Slot::Last, name));
        let mut properties = Named::new();
        for (name, slot) in slots {
            let value = match slot {
                Slot::Required => Some(self.holder(input)?),
                Slot::Optional | Slot::Last => self.optional_attribute(input)?,
            };
            self.spend(name.as_str().len(), input)?;
            properties.extend(value.map(|value| (name, value)));
        }
        Ok(properties)
    }
}

fn segments() -> [Symbol; 2] {
    [
        symbol!("operandSegmentSizes"),
        symbol!("resultSegmentSizes"),
    ]
}

fn numbers(mut input: Cursor) -> usize {
    std::iter::from_fn(|| input.number().ok()).count()
}

fn slot(syntax: &OpSyntax, name: Symbol) -> Slot {
    let declared = (syntax.signature.attributes.iter()).find(|field| field.name == name);
    match declared {
        Some(field) if !field.is_optional || segments().contains(&name) => Slot::Required,
        _ => Slot::Optional,
    }
}

/// All sizes up to the last that is not zero, or else those that are not zero with their positions.
fn segment_sizes(groups: usize, input: &mut Cursor) -> Read<Vec<i64>> {
    let (count, is_sparse) = input.flagged()?;
    let position_bits = if is_sparse && count > 0 {
        input.number()?.min(8)
    } else {
        0
    };
    let mut sizes = vec![0; groups];
    for at in 0..count {
        let number = input.number()?;
        let position = if is_sparse {
            number % (1 << position_bits)
        } else {
            at
        };
        input.pick(&sizes, position, "group of operands")?;
        sizes[position as usize] = (number >> position_bits) as i64;
    }
    Ok(sizes)
}
