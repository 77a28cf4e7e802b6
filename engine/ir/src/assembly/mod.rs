//! How dialects are written: what the parser and the printer must be told about ops, attributes and types.
//!
//! Only the `builtin` and `func` dialects are known here. All others come through [`Dialects`].

mod builtin;
mod data;
mod directives;
mod format;

use std::ops::Range;

pub use builtin::syntax_of;
pub use data::{Data, EnumSyntax, RecordSyntax, Spelling, Stored};
pub use directives::{Custom, Directive, Family, LAYOUTS, WINDOW_KEYWORDS};
pub use format::{ALL, Piece, Variable, bit};
pub use format::{Format, FormatError};
use smallvec::SmallVec;

use crate::{Attribute, Dictionary, Op, Symbol, Type, symbol};

/// The definitions of dialects. An op that is passed in may be invalid, or still lack its results.
pub trait Dialects {
    fn op(&self, _name: Symbol) -> Option<&OpSyntax> {
        None
    }

    /// The attribute or type whose spelling starts with `name`, such as `#dialect.mnemonic`.
    fn data(&self, _name: &str) -> Option<&Data> {
        None
    }

    /// Whether all that the dialect has is defined, so that any other name in it is a mistake.
    fn is_complete(&self, _dialect: &str) -> bool {
        false
    }

    /// What the definition of a record or type has against these fields.
    fn objection(&self, _record: &RecordSyntax, _fields: &Dictionary) -> Option<String> {
        None
    }

    /// All result types, given those of the groups that the text states.
    fn implied_results(&self, _op: &Op, _stated: &[Option<Vec<Type>>]) -> Option<Vec<Type>> {
        None
    }

    /// The attributes that the format at this position leaves unsaid.
    fn implied_attributes(&self, _op: &Op, _format: usize) -> Option<Dictionary> {
        None
    }

    /// Whether the condition of the format at this position holds.
    fn admits(&self, _op: &Op, _format: usize) -> bool {
        false
    }

    /// Gives an op without regions those that its definition implies, or says why it cannot.
    fn add_implied_regions(&self, _op: &mut Op, _value_count: &mut u32) -> Result<(), String> {
        Ok(())
    }

    fn has_implied_regions(&self, _op: &Op) -> bool {
        false
    }

    /// What to call the op's results, or the arguments of its region at this position.
    fn names(&self, _op: &Op, _region: Option<usize>) -> Vec<Symbol> {
        Vec::new()
    }
}

/// Knows no dialect but `builtin` and `func`.
pub struct NoDialects;

impl Dialects for NoDialects {}

pub struct OpSyntax {
    pub name: Symbol,
    pub signature: Signature,
    /// The parser takes any of them, and the printer the first that loses nothing.
    pub formats: Vec<Format>,
    /// The attributes that are properties of the op.
    pub inherent: Vec<Symbol>,
    pub traits: Traits,
}

/// What else bears on the spelling of an op.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// The attribute `operandSegmentSizes` says where its groups of operands end.
    pub is_segmented: bool,
    /// An attribute is printed even if it has its default.
    pub keeps_defaults: bool,
    /// A terminator without operands goes without saying in its regions.
    pub implies_terminators: bool,
    pub is_terminator: bool,
    pub is_commutative: bool,
    /// Whether [`Dialects::names`] has anything to say.
    pub has_names: bool,
}

/// The parts that a format can name. A record has only attributes.
#[derive(Debug, Default)]
pub struct Signature {
    pub operands: Vec<Group>,
    pub results: Vec<Group>,
    pub regions: Vec<Group>,
    pub successors: Vec<Group>,
    pub attributes: Vec<Field>,
}

/// Some operands, results, regions or successors under one name.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub name: String,
    pub arity: Arity,
    /// A dialect's type that each value has, such as `!dialect.mnemonic`. A format leaves that much out.
    pub type_name: Option<String>,
    /// Whether the definition can supply this result's type or this region.
    pub is_implied: bool,
    pub terminator: Option<Symbol>,
    /// For regions: whether each has exactly one block, unless the group is optional.
    pub is_single_block: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arity {
    #[default]
    One,
    Optional,
    Many,
}

/// An attribute of an op, or a field of a record.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: Symbol,
    pub spelling: Spelling,
    pub is_optional: bool,
    /// Present if the default is a constant.
    pub default: Option<Attribute>,
}

pub type Ranges = SmallVec<[Range<usize>; 4]>;

/// Shares `count` items out among groups, by `sizes` or else evenly. `None` if they do not fit.
pub fn split(
    arities: impl ExactSizeIterator<Item = Arity> + Clone,
    count: usize,
    sizes: Option<&[i64]>,
) -> Option<Ranges> {
    let open = arities.clone().filter(|&arity| arity != Arity::One).count();
    let spare = count.checked_sub(arities.len() - open)?;
    if sizes.is_some_and(|sizes| sizes.len() != arities.len()) {
        return None;
    }
    let (mut ranges, mut start) = (Ranges::new(), 0usize);
    for (index, arity) in arities.enumerate() {
        let size = match sizes {
            Some(sizes) => usize::try_from(sizes[index]).ok()?,
            None if arity == Arity::One => 1,
            None => spare / open,
        };
        if arity == Arity::One && size != 1 || arity == Arity::Optional && size > 1 {
            return None;
        }
        ranges.push(start..start.checked_add(size)?);
        start += size;
    }
    (start == count).then_some(ranges)
}

impl OpSyntax {
    /// Where each group of operands lies in an op, if they fit.
    pub fn operand_ranges(&self, op: &Op) -> Option<Ranges> {
        let sizes = match self.traits.is_segmented {
            true => Some(segments(op, symbol!("operandSegmentSizes"))?),
            false => None,
        };
        ranges(&self.signature.operands, op.operands.len(), sizes)
    }

    pub fn result_ranges(&self, op: &Op) -> Option<Ranges> {
        let groups = &self.signature.results;
        let sizes = (groups.len() > 1).then(|| segments(op, symbol!("resultSegmentSizes")));
        ranges(groups, op.results.len(), sizes.flatten())
    }

    /// An optional region is there in any case, but may have no block.
    pub fn region_ranges(&self, op: &Op) -> Option<Ranges> {
        let arities = self
            .signature
            .regions
            .iter()
            .map(|group| match group.arity {
                Arity::Many => Arity::Many,
                _ => Arity::One,
            });
        split(arities, op.regions.len(), None)
    }

    pub fn successor_ranges(&self, op: &Op) -> Option<Ranges> {
        ranges(&self.signature.successors, op.successors.len(), None)
    }
}

#[inline]
fn ranges(groups: &[Group], count: usize, sizes: Option<&[i64]>) -> Option<Ranges> {
    split(groups.iter().map(|group| group.arity), count, sizes)
}

fn segments(op: &Op, name: Symbol) -> Option<&[i64]> {
    match op.attribute(name)? {
        Attribute::DenseArray(ty, sizes) if *ty == Type::integer(32) => Some(sizes),
        _ => None,
    }
}
