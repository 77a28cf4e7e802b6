//! One attempt to write an op by a format, which keeps track of what it has written.

use std::ops::Range;

use smallvec::SmallVec;

use crate::assembly::{ALL, Arity, Field, Format, OpSyntax, Ranges, Variable, bit};
use crate::{Attribute, Op, Region, Type, Value};

pub(super) struct Form<'o> {
    pub op: &'o Op,
    pub syntax: &'o OpSyntax,
    pub format: &'o Format,
    /// Where each group lies among the op's operands, results, regions and successors.
    ranges: [Ranges; 4],
    /// As bits: the groups of each kind that are written, and the attributes.
    written: [u64; 4],
    attributes: u64,
    /// The regions of which the format has named the first arguments, each with their number.
    named: SmallVec<[(usize, usize); 2]>,
    /// Set for a dry run, which writes no ops of a region.
    pub is_dry: bool,
    pub hidden: Hidden,
}

/// What a form leaves out of an op's regions, as bits by their position.
#[derive(Clone, Copy, Default)]
pub(super) struct Hidden {
    pub regions: u64,
    /// The types and locations of the entry block's arguments.
    pub arguments: u64,
    pub terminators: u64,
}

const OPERANDS: usize = 0;
const RESULTS: usize = 1;
const REGIONS: usize = 2;
const SUCCESSORS: usize = 3;

/// The bit for a region. Those past the 64th have none.
pub(super) fn region_bit(position: usize) -> u64 {
    if position < 64 { 1 << position } else { 0 }
}

pub(super) fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

pub(super) fn types(values: &[Value]) -> impl ExactSizeIterator<Item = Type> + Clone {
    values.iter().map(|value| value.ty)
}

impl<'o> Form<'o> {
    /// `None` if the op does not have the parts that its definition declares.
    pub fn new(op: &'o Op, syntax: &'o OpSyntax, format: &'o Format, is_dry: bool) -> Option<Self> {
        let ranges = [
            syntax.operand_ranges(op)?,
            syntax.result_ranges(op)?,
            syntax.region_ranges(op)?,
            syntax.successor_ranges(op)?,
        ];
        Some(Form {
            op,
            syntax,
            format,
            ranges,
            written: [0; 4],
            attributes: 0,
            named: SmallVec::new(),
            is_dry,
            hidden: Hidden::default(),
        })
    }

    fn range(&self, kind: usize, group: u8) -> Range<usize> {
        match group {
            ALL => 0..self.ranges[kind].last().map_or(0, |last| last.end),
            _ => self.ranges[kind][usize::from(group)].clone(),
        }
    }

    fn take(&mut self, kind: usize, group: u8) -> Range<usize> {
        self.written[kind] |= bit(group);
        self.range(kind, group)
    }

    pub fn operands(&self, group: u8) -> &'o [Value] {
        &self.op.operands[self.range(OPERANDS, group)]
    }

    pub fn results(&self, group: u8) -> &'o [Value] {
        &self.op.results[self.range(RESULTS, group)]
    }

    /// The position of a group's first region, and the region, unless the group is empty.
    pub fn region(&self, group: u8) -> Option<(usize, &'o Region)> {
        let position = self.range(REGIONS, group).next()?;
        Some((position, &self.op.regions[position]))
    }

    pub fn field(&self, at: u8) -> &'o Field {
        &self.syntax.signature.attributes[usize::from(at)]
    }

    // These give a part that the caller goes on to write.

    pub fn take_operands(&mut self, group: u8) -> &'o [Value] {
        &self.op.operands[self.take(OPERANDS, group)]
    }

    pub fn take_regions(&mut self, group: u8) -> Range<usize> {
        self.take(REGIONS, group)
    }

    pub fn take_successors(&mut self, group: u8) -> &'o [u32] {
        &self.op.successors[self.take(SUCCESSORS, group)]
    }

    /// The values that a `type(...)` is about.
    pub fn take_typed(&mut self, variable: Variable) -> &'o [Value] {
        match variable {
            Variable::ResultTypes(group) => &self.op.results[self.take(RESULTS, group)],
            other => self.operands(other.position()),
        }
    }

    /// The attribute, or its default if the op lacks it.
    pub fn take_attribute(&mut self, at: u8) -> Option<&'o Attribute> {
        self.attributes |= bit(at);
        let field = self.field(at);
        self.op.attribute(field.name).or(field.default.as_ref())
    }

    /// The next `count` arguments of a region, which the caller names.
    pub fn take_arguments(&mut self, region: usize, count: usize) -> Option<&'o [Value]> {
        let (first, entry) = (
            self.named_arguments(region),
            self.op.regions[region].blocks.first()?,
        );
        self.named.push((region, count));
        entry.arguments.get(first..first + count)
    }

    pub fn named_arguments(&self, region: usize) -> usize {
        self.named
            .iter()
            .filter(|named| named.0 == region)
            .map(|named| named.1)
            .sum()
    }

    /// Whether the op states this attribute, other than by repeating its default.
    pub fn states(&self, field: &Field) -> bool {
        let value = self.op.attribute(field.name);
        value.is_some() && (self.syntax.traits.keeps_defaults || value != field.default.as_ref())
    }

    /// Whether the variable stands for anything in this op.
    pub fn has(&self, variable: Variable) -> bool {
        match variable {
            Variable::Operands(group) | Variable::OperandTypes(group) => {
                !self.range(OPERANDS, group).is_empty()
            }
            Variable::ResultTypes(group) => !self.range(RESULTS, group).is_empty(),
            // In a variadic group, an empty region counts too.
            Variable::Regions(group) => {
                let declared = self.syntax.signature.regions.get(usize::from(group));
                let is_variadic = declared.is_some_and(|own| own.arity == Arity::Many);
                self.op.regions[self.range(REGIONS, group)]
                    .iter()
                    .any(|region| is_variadic || !region.blocks.is_empty())
            }
            Variable::Successors(group) => !self.range(SUCCESSORS, group).is_empty(),
            Variable::Attribute(at) => self.states(self.field(at)),
        }
    }

    /// Whether each part of the op is written, or is one that its definition implies.
    pub fn is_complete(&self) -> bool {
        let signature = &self.syntax.signature;
        let kinds = [
            (
                &signature.operands,
                u64::MAX,
                Variable::Operands as fn(u8) -> Variable,
            ),
            (
                &signature.results,
                self.format.results,
                Variable::ResultTypes,
            ),
            (&signature.regions, self.format.regions, Variable::Regions),
            (&signature.successors, u64::MAX, Variable::Successors),
        ];
        let has_groups =
            kinds
                .into_iter()
                .zip(self.written)
                .all(|((groups, spelled, variable), written)| {
                    (0..).zip(groups).all(|(at, group)| {
                        written & bit(at) != 0
                            || group.is_implied && spelled & bit(at) == 0
                            || !self.has(variable(at))
                    })
                });
        has_groups
            && (0..).zip(&signature.attributes).all(|(at, field)| {
                self.attributes & bit(at) != 0
                    || !self.format.spelled.contains(&field.name)
                    || self.format.implied.contains(&field.name)
                    || !self.states(field)
                    || self.syntax.traits.is_segmented
                        && field.name == crate::symbol!("operandSegmentSizes")
            })
    }
}
