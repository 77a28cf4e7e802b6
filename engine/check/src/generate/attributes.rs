//! Draws attributes by their declared type, from families that know no op.

use satura_dsl::Ty;
use satura_dsl::program::{Attribute, RecordId};
use satura_ir::Type;
use satura_ops::Value;

use super::Builder;
use super::choices::mix;

/// The shapes that an op's attributes may speak of.
pub struct Setting {
    pub operands: Vec<Vec<i64>>,
    pub result: Vec<i64>,
    /// The op's lists so far.
    pub earlier: Vec<Vec<i64>>,
}

#[derive(Clone, Copy)]
enum List {
    Identity,
    Permutation,
    /// A permutation that is not its own inverse, from rank 3 on.
    Rotation,
    /// Some dimensions, in order.
    Subset,
    /// Some dimensions, in any order.
    Selection,
    /// The result's dimensions that have the operand's sizes.
    Placement,
    /// The operand's dimensions that have the result's sizes.
    LocationAttr,
    /// Some of the result's dimensions, in order.
    ResultSubset,
    /// A number between these for each dimension.
    Each(i64, i64),
    /// The same, for all dimensions but two.
    Spatial(i64, i64),
    Shape,
    /// From this number up to each size.
    UpToSize(i64),
    /// From the list before up to each size.
    AboveEarlier,
    /// A list of another op.
    Repeated,
    Inverted,
    Short,
}

#[derive(Clone, Copy)]
enum Number {
    Dimension,
    One,
    Rank,
    Size,
    Small,
    Mentioned,
}

#[derive(Clone, Copy)]
enum Fields {
    Separate,
    /// The lists alternate between two operands, and pair dimensions of one size.
    Paired,
    /// The fields up to each list share out all the dimensions.
    Dealt,
}

impl Builder<'_, '_> {
    /// [`Value::Unbound`] leaves the attribute out.
    pub(super) fn attribute(
        &mut self,
        site: u64,
        declared: &Attribute,
        setting: &mut Setting,
        result: Type,
    ) -> Option<Value> {
        let presence = [(2, false), (3, true)];
        if declared.is_optional() && !self.choices.learned(mix(site, 1), &presence) {
            return Some(Value::Unbound);
        }
        let value = self.of_type(mix(site, 2), declared.ty.required(), setting, result);
        value.or(declared.is_optional().then_some(Value::Unbound))
    }

    fn of_type(
        &mut self,
        site: u64,
        ty: &Ty,
        setting: &mut Setting,
        result: Type,
    ) -> Option<Value> {
        Some(match ty {
            Ty::Bool => self.choices.one_in(2).into(),
            Ty::Int => self.integer(site, setting).into(),
            Ty::Float => {
                let usual = [1.0, 0.0, 0.5, 2.0, -1.0, 0.0009765625];
                let options = [&usual[..], &self.hints.numbers].concat();
                self.choices.pick(&options)?.into()
            }
            Ty::String => Value::Text(self.choices.pick(&self.hints.texts)?),
            Ty::Type => self.other_element(result.element()).into(),
            Ty::Elements => {
                let is_splat = !self.choices.one_in(3);
                self.elements(result, is_splat).into()
            }
            Ty::Enum(id) => Value::Text(self.choices.pick(&self.library.program[*id].cases)?),
            Ty::Record(id) => self.record(site, *id, setting, result)?,
            Ty::List(element) if matches!(**element, Ty::Enum(id) if self.library.program[id].are_flags) =>
            {
                let Ty::Enum(id) = **element else { return None };
                let flags = self.library.program[id].flags_in(u64::MAX);
                Value::list(
                    flags
                        .filter(|_| self.choices.one_in(2))
                        .cloned()
                        .map(Value::Text),
                )
            }
            Ty::List(element) if **element == Ty::Int => {
                let list = self.integers(site, setting);
                setting.earlier.push(list.clone());
                Value::list(list)
            }
            Ty::List(element) => {
                let rank = setting.operands.first().map_or(0, Vec::len);
                let lengths = [(2, rank), (2, 2), (1, rank.saturating_sub(2)), (1, 1)];
                let length = self.choices.learned(mix(site, 1), &lengths);
                let least = -i64::from(self.choices.one_in(4));
                let items = (0..length).map(|_| match **element {
                    Ty::List(_) => Some(Value::list([(); 2].map(|()| self.number(least, 2)))),
                    _ => self.of_type(mix(site, 2), element, setting, result),
                });
                Value::List(items.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Counts from zero or the nearest to it, so that the first answer is the simplest.
    fn number(&mut self, least: i64, most: i64) -> i64 {
        let drawn = self.choices.between(least.max(0), most - least.min(0));
        if drawn > most { most - drawn } else { drawn }
    }

    fn integer(&mut self, site: u64, setting: &Setting) -> i64 {
        let kinds = [
            (6, Number::Dimension),
            (2, Number::One),
            (1, Number::Rank),
            (1, Number::Size),
            (2, Number::Small),
            (1, Number::Mentioned),
        ];
        let shape = setting.operands.first().unwrap_or(&setting.result);
        match self.choices.learned(site, &kinds) {
            Number::Dimension => self.choices.below(shape.len()) as i64,
            Number::One => 1,
            Number::Rank => setting.operands.last().map_or(0, Vec::len) as i64,
            Number::Size => self.choices.pick(shape).unwrap_or(1),
            Number::Small => self.number(-2, 10),
            Number::Mentioned => {
                let mentioned = self.choices.pick(&self.hints.numbers).unwrap_or(0.0) as i64;
                mentioned.saturating_add(self.number(-1, 1))
            }
        }
    }

    pub(super) fn integers(&mut self, site: u64, setting: &Setting) -> Vec<i64> {
        let kinds = [
            (1, List::Identity),
            (4, List::Permutation),
            (4, List::Rotation),
            (3, List::Subset),
            (2, List::Selection),
            (5, List::Placement),
            (2, List::LocationAttr),
            (1, List::ResultSubset),
            (4, List::Each(0, 0)),
            (3, List::Each(1, 1)),
            (2, List::Each(0, 1)),
            (2, List::Each(0, 2)),
            (3, List::Each(1, 2)),
            (1, List::Each(1, 3)),
            (3, List::Each(-1, 1)),
            (2, List::Spatial(1, 2)),
            (3, List::Shape),
            (1, List::UpToSize(0)),
            (1, List::UpToSize(1)),
            (2, List::AboveEarlier),
            (3, List::Repeated),
            (2, List::Inverted),
            (1, List::Short),
        ];
        let kind = self.choices.learned(site, &kinds);
        let shape = match kind {
            // The operand of the lower rank is the one that needs placing.
            List::Placement => setting
                .operands
                .iter()
                .take(1 + usize::from(self.vectors.is_empty()))
                .min_by_key(|shape| shape.len()),
            _ => setting.operands.first(),
        };
        let shape = shape.unwrap_or(&setting.result);
        let mut dimensions: Vec<_> = (0..shape.len() as i64).collect();
        match kind {
            List::Identity => dimensions,
            List::Permutation => self.choices.deal(&mut dimensions, usize::MAX),
            List::Rotation => {
                let steps = 1 + self.choices.below(shape.len().saturating_sub(1));
                dimensions.rotate_left(steps.min(shape.len()));
                dimensions
            }
            List::Subset | List::ResultSubset => {
                if let List::ResultSubset = kind {
                    dimensions = (0..setting.result.len() as i64).collect();
                }
                dimensions.retain(|_| self.choices.one_in(2));
                dimensions
            }
            List::Selection => {
                let count = 1 + self.choices.below(shape.len());
                self.choices.deal(&mut dimensions, count)
            }
            List::Placement => self.matching(shape, &setting.result),
            List::LocationAttr => self.matching(&setting.result, shape),
            List::Each(least, most) => shape.iter().map(|_| self.number(least, most)).collect(),
            List::Spatial(least, most) => {
                (2..shape.len()).map(|_| self.number(least, most)).collect()
            }
            List::Shape => shape.clone(),
            List::UpToSize(least) => shape
                .iter()
                .map(|&size| self.number(least, size.max(least)))
                .collect(),
            List::AboveEarlier => {
                let before = setting.earlier.last().into_iter().flatten();
                let pairs = before.zip(shape);
                pairs
                    .map(|(&least, &size)| {
                        size - self.choices.between(0, (size - least - 1).max(0))
                    })
                    .collect()
            }
            List::Repeated | List::Inverted => {
                let list = self.choices.pick(&self.lists).unwrap_or_default();
                let position = |at| list.iter().position(|&item| item == at as i64);
                let inverse = (0..list.len()).filter_map(position).map(|at| at as i64);
                match kind {
                    List::Inverted => inverse.collect(),
                    _ => list,
                }
            }
            List::Short => (0..self.choices.below(3))
                .map(|_| self.number(0, 3))
                .collect(),
        }
    }

    /// For each size a dimension of `among`, where possible one that has it.
    fn matching(&mut self, sizes: &[i64], among: &[i64]) -> Vec<i64> {
        let mut free: Vec<_> = (0..among.len()).collect();
        let mut found = vec![0; sizes.len()];
        let mut order: Vec<_> = (0..sizes.len()).collect();
        order.sort_by_key(|&at| sizes[at] == 1);
        for at in order {
            let mut fitting = free.clone();
            fitting.retain(|&axis| sizes[at] == 1 || among[axis] == sizes[at]);
            let axis = self.choices.pick(&fitting).unwrap_or(0);
            free.retain(|&other| other != axis);
            found[at] = axis as i64;
        }
        found
    }

    fn record(
        &mut self,
        site: u64,
        id: RecordId,
        setting: &mut Setting,
        result: Type,
    ) -> Option<Value> {
        let fields = &self.library.program[id].fields;
        let is_list = |field: &Attribute| matches!(&field.ty, Ty::List(item) if **item == Ty::Int);
        let kinds = [
            (1, Fields::Separate),
            (2, Fields::Paired),
            (1, Fields::Dealt),
        ];
        let values = match (self.choices.learned(site, &kinds), &setting.operands[..]) {
            (Fields::Paired, [left, right, ..]) if fields.iter().all(is_list) => {
                let mut lists = self.paired(fields.len().div_ceil(2), left, right);
                lists.truncate(fields.len());
                lists
            }
            (Fields::Dealt, [shape, ..])
                if (fields.iter()).all(|field| is_list(field) || field.ty == Ty::Int) =>
            {
                let all = || (0..shape.len() as i64).collect::<Vec<_>>();
                let mut deck = all();
                let values = fields.iter().map(|field| {
                    if !is_list(field) {
                        return self.choices.deal(&mut deck, 1).pop().map(Value::Int);
                    }
                    let mut rest = std::mem::replace(&mut deck, all());
                    Some(Value::list(self.choices.deal(&mut rest, usize::MAX)))
                });
                values.collect::<Option<_>>()?
            }
            _ => {
                let values = (1..).zip(fields).map(|(index, field)| {
                    match self.attribute(mix(site, index), field, setting, result)? {
                        Value::Unbound => self.evaluate(field.default.as_ref()?),
                        value => Some(value),
                    }
                });
                values.collect::<Option<_>>()?
            }
        };
        Some(Value::list(values))
    }

    /// Lists of dimensions for `left` and `right` in turn, none of them used twice.
    fn paired(&mut self, pairs: usize, left: &[i64], right: &[i64]) -> Vec<Value> {
        let mut lists = vec![Vec::new(); 2 * pairs];
        let mut free: Vec<_> = (0..right.len()).collect();
        for axis in self
            .choices
            .deal(&mut (0..left.len()).collect(), usize::MAX)
        {
            let mut fitting = free.clone();
            fitting.retain(|&other| right[other] == left[axis]);
            let (pair, other) = (self.choices.below(pairs + 1), self.choices.pick(&fitting));
            if let (Some(pair), Some(other)) = (pair.checked_sub(1), other) {
                free.retain(|&unused| unused != other);
                lists[2 * pair].push(axis as i64);
                lists[2 * pair + 1].push(other as i64);
            }
        }
        lists.into_iter().map(Value::list).collect()
    }
}
