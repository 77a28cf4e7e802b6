//! An op while it is being read, and how it becomes an [`Op`].

use smallvec::SmallVec;

use crate::attributes::Entries;
use crate::region_forms::Applied;
use crate::scopes::Use;
use crate::types::Types;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{ALL, Arity, OpSyntax, Variable, bit};
use satura_ir::{
    Attribute, Dictionary, Location, LocationAttr, Op, Region, Span, Symbol, Type, Value, symbol,
};

/// Parts in the order of the text, each with the position of its group.
pub(crate) type Grouped<T, const N: usize> = SmallVec<[(u8, T); N]>;

#[derive(Default)]
pub(crate) struct Draft<'a> {
    /// The op's name.
    pub span: Span,
    pub uses: Grouped<Use<'a>, 3>,
    pub operand_types: Grouped<Type, 3>,
    /// The groups of operands whose types the text has stated.
    pub typed: u64,
    pub results: Grouped<Type, 2>,
    pub properties: Entries,
    pub attributes: Entries,
    pub regions: Vec<(u8, Region)>,
    pub successors: Vec<(u8, u32)>,
    /// The arguments that the format has named for regions that are still to come.
    pub arguments: Vec<(u8, Pending<'a>)>,
    /// The one op of a region that the format only implies.
    pub applied: Option<Box<Applied>>,
    /// A region has been entered, so no other format can be tried.
    pub is_committed: bool,
    /// That of an op inside it, where the form has one `loc(...)` for both.
    pub location_attr: Option<LocationAttr>,
}

/// `%name: type loc(...)`.
#[derive(Clone)]
pub(crate) struct Argument<'a> {
    pub name: Use<'a>,
    pub ty: Type,
    pub location_attr: Option<LocationAttr>,
}

pub(crate) enum Pending<'a> {
    Typed(Argument<'a>),
    /// It has the type of an operand, by the group and the position in it.
    Like(Use<'a>, u8, usize),
}

impl Draft<'_> {
    /// Notes the types that the text states for a `type(...)`.
    #[inline]
    pub fn state(&mut self, variable: Variable, types: impl IntoIterator<Item = Type>) {
        match variable {
            Variable::OperandTypes(group) => {
                self.typed |= bit(group);
                types
                    .into_iter()
                    .for_each(|ty| self.operand_types.push((group, ty)));
            }
            other => types
                .into_iter()
                .for_each(|ty| self.results.push((other.position(), ty))),
        }
    }

    pub fn state_all(&mut self, (inputs, results): (Types, Types)) {
        self.state(Variable::OperandTypes(ALL), inputs);
        self.state(Variable::ResultTypes(ALL), results);
    }

    pub fn count(&self, group: u8) -> usize {
        self.uses
            .iter()
            .filter(|used| group == ALL || used.0 == group)
            .count()
    }

    /// Makes properties of the attributes that belong to the op itself, as MLIR does.
    pub fn move_inherent_attributes(&mut self, syntax: &OpSyntax) {
        if self.attributes.is_empty() {
            return;
        }
        for name in &syntax.inherent {
            if let Some(index) = self.attributes.iter().position(|(key, _)| key == name)
                && self.properties.iter().all(|(key, _)| key != name)
            {
                self.properties.push(self.attributes.swap_remove(index));
            }
        }
    }

    /// Says where the groups of operands end, and gives each region that the text left out its place.
    pub fn complete(&mut self, syntax: &OpSyntax, format: usize) {
        let (signature, format) = (&syntax.signature, &syntax.formats[format]);
        if syntax.traits.is_segmented && format.operands != u64::MAX {
            let name = symbol!("operandSegmentSizes");
            let sizes = (0..signature.operands.len() as u8).map(|group| self.count(group) as i64);
            let sizes = Attribute::DenseArray(Type::integer(32), sizes.collect());
            self.attributes.retain(|entry| entry.0 != name);
            self.properties.push((name, sizes));
        }
        for (at, group) in (0..).zip(&signature.regions) {
            let is_there = self
                .regions
                .iter()
                .any(|region| [at, ALL].contains(&region.0));
            if !is_there
                && group.arity != Arity::Many
                && !(group.is_implied && format.regions & bit(at) == 0)
            {
                self.regions.push((at, Region::default()));
            }
        }
    }

    /// The result types that the text states, for each of `count` groups among `spelled`.
    pub fn stated_results(&self, count: usize, spelled: u64) -> Vec<Option<Vec<Type>>> {
        let stated = |group| {
            (spelled & bit(group) != 0).then(|| members(&self.results, group).copied().collect())
        };
        (0..count as u8).map(stated).collect()
    }
}

impl<'a> Parser<'a> {
    /// The op, without its results.
    pub(crate) fn assemble(&mut self, name: Symbol, draft: &mut Draft<'a>) -> Parsed<Op> {
        in_order(&mut draft.results);
        in_order(&mut draft.regions);
        in_order(&mut draft.successors);
        let location_attr = self
            .trailing_location_attr()?
            .or(draft.location_attr.take());
        Ok(Op {
            name,
            operands: self.resolve_operands(draft)?,
            results: SmallVec::new(),
            properties: Dictionary::take(&mut draft.properties),
            attributes: Dictionary::take(&mut draft.attributes),
            regions: draft.regions.drain(..).map(|region| region.1).collect(),
            successors: draft
                .successors
                .iter()
                .map(|successor| successor.1)
                .collect(),
            location: Location {
                span: draft.span,
                location_attr,
            },
        })
    }

    /// An operand whose type the format leaves out has that of its definition.
    fn resolve_operands(&mut self, draft: &mut Draft<'a>) -> Parsed<SmallVec<[Value; 2]>> {
        in_order(&mut draft.uses);
        in_order(&mut draft.operand_types);
        let (mut operands, mut types) = (SmallVec::new(), draft.operand_types.iter());
        // `operands` does not say which groups the stated types are of, unless it states them all.
        let is_aligned = draft.uses.len() == types.len()
            || draft.uses.first().is_none_or(|first| first.0 != ALL);
        let is_typed = |group| is_aligned && draft.typed & bit(group) != 0;
        let typed = draft.uses.iter().filter(|used| is_typed(used.0)).count();
        if typed != types.len() && (is_aligned || draft.typed == u64::MAX) {
            let (found, stated) = (
                if is_aligned { typed } else { draft.uses.len() },
                types.len(),
            );
            let message = format!(
                "number of operands and types do not match: got {found} operands and {stated} types"
            );
            return fail_at(draft.span, message);
        }
        for &(group, operand) in &draft.uses {
            operands.push(match is_typed(group).then(|| types.next()).flatten() {
                Some(&(_, ty)) => self.resolve(operand, ty),
                None => self.resolve_untyped(operand),
            });
        }
        Ok(operands)
    }

    /// The type of an operand, by its group and its position there, as far as the text so far tells.
    pub(crate) fn operand_type(
        &self,
        draft: &Draft<'a>,
        group: u8,
        position: usize,
    ) -> Option<Type> {
        let stated = members(&draft.operand_types, group).nth(position).copied();
        stated.or_else(|| self.known_type(*members(&draft.uses, group).nth(position)?))
    }
}

fn members<T>(parts: &[(u8, T)], group: u8) -> impl Iterator<Item = &T> {
    parts
        .iter()
        .filter(move |part| part.0 == group)
        .map(|part| &part.1)
}

#[inline]
fn in_order<T>(parts: &mut [(u8, T)]) {
    if !parts.is_sorted_by_key(|part| part.0) {
        parts.sort_by_key(|part| part.0);
    }
}
