//! Makes ops work along other axes.
//!
//! A rule that forgets to test an axis is right wherever the shapes leave only one choice. So the
//! shapes are made square and one op's axis changes, or two axes trade places in the whole program.

use satura_ir::{Elements, Type};
use satura_ops::Value;

use super::retyping::{Exchange, Retyping, is_permutation};
use super::{Draft, Mutator};
use crate::generate::settings::any_of;
use crate::numbers;

/// A constant with more elements is taken to be data, and not a list of axes.
const MAX_AXES: i64 = 4;

/// The rank that an op is taken to have if it shows none, as a constant that lists axes does not.
const USUAL_RANK: usize = 3;

impl Mutator<'_> {
    /// `None` if `like` has fewer than two axes.
    pub(super) fn square_or_turned(&mut self, like: Type) -> Option<Retyping> {
        let rank = like.shape().map(<[_]>::len).filter(|&rank| rank > 1)?;
        if self.random.below(3) > 0 {
            let own = self.any_size(like).filter(|&size| size > 1).unwrap_or(2);
            return Some(Retyping::Square(any_of(self.random, &[own, own, 2, 3])));
        }
        let first = self.random.below(rank as u64) as usize;
        let second = (first + 1 + self.random.below(rank as u64 - 1) as usize) % rank;
        let axes = [first, second];
        Some(Retyping::Turned(Exchange { rank, axes }))
    }

    /// An attribute after the exchange. A lone number may be an axis or a count, so it may stay.
    pub(super) fn turned(&mut self, value: &Value, exchange: Exchange) -> Value {
        match value {
            Value::Int(axis) if self.random.below(4) > 0 => exchange.axis(*axis).into(),
            Value::Elements(elements) if may_name_axes(value) && self.random.below(2) == 0 => {
                let ty = elements.ty();
                let turned = |word| exchange.axis(numbers::number(ty, word) as i64) as u64;
                Elements::from_words(ty, elements.words().map(turned)).into()
            }
            Value::List(items) => {
                let numbers: Option<Vec<_>> = items.iter().map(Value::as_int).collect();
                let Some(numbers) = numbers else {
                    return Value::list(items.iter().map(|item| self.turned(item, exchange)));
                };
                if numbers.len() == exchange.rank && !is_permutation(items) {
                    return Value::list(exchange.moved(numbers.into_iter()));
                }
                let mut axes = exchange.moved(numbers.iter().map(|&axis| exchange.axis(axis)));
                if numbers.is_sorted() {
                    axes.sort_unstable();
                }
                Value::list(axes)
            }
            _ => value.clone(),
        }
    }

    /// Puts another axis in one of the op's attributes.
    pub(super) fn change_axis(&mut self, draft: &mut Draft) -> Option<()> {
        let types = draft.operands.iter().filter_map(Value::as_type);
        let ranks = types.chain(draft.results.iter().copied());
        let rank = ranks.filter_map(|ty| Some(ty.shape()?.len())).max();
        let rank = rank.filter(|&rank| rank > 1).unwrap_or(USUAL_RANK);
        let at = self.position_of_axes(&draft.attributes)?;
        draft.attributes[at] = self.with_other_axis(&draft.attributes[at], rank as i64)?;
        Some(())
    }

    fn position_of_axes(&mut self, values: &[Value]) -> Option<usize> {
        let positions = (0..values.len()).filter(|&at| may_name_axes(&values[at]));
        let positions: Vec<_> = positions.collect();
        (!positions.is_empty()).then(|| any_of(self.random, &positions))
    }

    fn with_other_axis(&mut self, value: &Value, rank: i64) -> Option<Value> {
        let step = 1 + self.random.below(rank as u64 - 1) as i64;
        let other = |axis: i64| (axis.rem_euclid(rank) + step) % rank;
        Some(match value {
            Value::Int(axis) => other(*axis).into(),
            Value::Elements(elements) => {
                let (ty, words) = (elements.ty(), elements.words());
                let axes = words.map(|word| other(numbers::number(ty, word) as i64) as u64);
                Elements::from_words(ty, axes).into()
            }
            Value::List(items) => {
                let (mut items, at) = (items.to_vec(), self.position_of_axes(items)?);
                let changed = self.with_other_axis(&items[at], rank)?;
                // A list names an axis once, so the item that had the new one takes the old.
                if let Some(holder) = items.iter().position(|item| *item == changed) {
                    items.swap(at, holder);
                }
                items[at] = changed;
                Value::list(items)
            }
            _ => return None,
        })
    }
}

pub fn may_name_axes(value: &Value) -> bool {
    match value {
        Value::Int(_) => true,
        Value::List(items) => items.iter().any(may_name_axes),
        Value::Elements(elements) => {
            let ty = elements.ty();
            let is_short =
                (ty.element_count()).is_some_and(|count| (1..=MAX_AXES).contains(&count));
            is_short && [32, 64].map(Type::integer).contains(&ty.element())
        }
        _ => false,
    }
}
