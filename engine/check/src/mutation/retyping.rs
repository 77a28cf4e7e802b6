//! Changes every type of a program in one way, and its attributes to suit.

use satura_ir::{Dim, Elements, Type};
use satura_ops::Value;

use super::{Mutator, is_usable};
use crate::generate::settings::any_of;
use crate::numbers;

#[derive(Clone, Copy)]
pub enum Retyping {
    None,
    /// The first size becomes the second.
    Size(i64, i64),
    /// Every size above 1 becomes this one.
    Square(i64),
    Turned(Exchange),
    Element(Type, Type),
}

impl Retyping {
    pub fn of(self, ty: Type) -> Type {
        let Some(dims) = ty.shape().map(|shape| shape.iter().copied()) else {
            return ty;
        };
        match self {
            Retyping::Size(..) | Retyping::Square(_) => {
                let resized = |dim: Dim| dim.size().map_or(dim, |old| Dim::Static(self.size(old)));
                Type::tensor(dims.map(resized), ty.element())
            }
            Retyping::Turned(exchange) => Type::tensor(exchange.moved(dims), ty.element()),
            Retyping::Element(old, new) if ty.element() == old => Type::tensor(dims, new),
            _ => ty,
        }
    }

    fn size(self, size: i64) -> i64 {
        match self {
            Retyping::Size(old, new) if size == old => new,
            Retyping::Square(side) if size > 1 => side,
            _ => size,
        }
    }
}

/// Two axes of the values of one rank trade places.
#[derive(Clone, Copy)]
pub struct Exchange {
    pub rank: usize,
    pub axes: [usize; 2],
}

impl Exchange {
    /// A list with an item for each dimension, in the new order. Any other stays as it is.
    pub fn moved<T>(self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.collect();
        if items.len() == self.rank {
            items.swap(self.axes[0], self.axes[1]);
        }
        items
    }

    /// A negative axis counts from the end.
    pub fn axis(self, axis: i64) -> i64 {
        let is_meant = |&own: &usize| [0, self.rank as i64].contains(&(own as i64 - axis.max(-9)));
        let position = self.axes.iter().position(is_meant);
        position.map_or(axis, |at| self.axes[1 - at] as i64)
    }
}

pub fn is_permutation(items: &[Value]) -> bool {
    (0..items.len() as i64).all(|axis| items.contains(&Value::Int(axis)))
}

impl Mutator<'_> {
    /// An attribute as it must be among the new types. `sizes` were those of its op's first operand.
    pub(super) fn retyped(
        &mut self,
        value: &Value,
        retyping: Retyping,
        sizes: &[Dim],
    ) -> Option<Value> {
        Some(match (value, retyping) {
            (Value::Elements(old), _) => {
                let elements = self.retyped_elements(old, retyping)?;
                match retyping {
                    Retyping::Turned(exchange) => self.turned(&elements.into(), exchange),
                    _ => self.recounted(elements, retyping).into(),
                }
            }
            (Value::Body(body), Retyping::Element(..)) => self.body(body, retyping, None)?,
            (_, Retyping::Turned(exchange)) => self.turned(value, exchange),
            (Value::List(items), Retyping::Size(..)) if self.random.below(2) == 0 => {
                let resized = |item: &Value| Some(retyping.size(item.as_int()?).into());
                Value::list((items.iter()).map(|item| resized(item).unwrap_or(item.clone())))
            }
            // A list that repeats its operand's sizes, as the limits of a slice may, follows them.
            (Value::List(items), Retyping::Square(_))
                if items.len() == sizes.len() && !is_permutation(items) =>
            {
                let items = items.iter().zip(sizes);
                Value::list(items.map(|(item, dim)| match dim.size() {
                    Some(size) if item.as_int() == Some(size) => retyping.size(size).into(),
                    _ => item.clone(),
                }))
            }
            _ => value.clone(),
        })
    }

    fn retyped_elements(&mut self, old: &Elements, retyping: Retyping) -> Option<Elements> {
        let ty = retyping.of(old.ty());
        if ty == old.ty() {
            return Some(old.clone());
        }
        if ty.is_quantized() || !is_usable(ty, self.room) {
            return None;
        }
        let mut words: Vec<_> = old
            .words()
            .map(|word| numbers::converted(word, old.ty(), ty))
            .collect();
        if numbers::is_complex(ty) && !numbers::is_complex(old.ty()) {
            words = words.into_iter().flat_map(|real| [real, 0]).collect();
        }
        // The greatest integer and infinity play one part, though neither converts to the other.
        if matches!(retyping, Retyping::Element(..)) && self.random.below(2) == 0 {
            let foremost = &numbers::special(ty)[..numbers::FOREMOST];
            words = vec![any_of(self.random, foremost)];
        }
        let count = numbers::word_count(ty);
        let words: Vec<_> = words.into_iter().cycle().take(count).collect();
        (words.len() == count).then(|| Elements::from_words(ty, words))
    }

    /// A splat that equals a size, as the divisor of a mean does, mostly follows that size.
    fn recounted(&mut self, elements: Elements, retyping: Retyping) -> Elements {
        let ty = elements.ty();
        let is_plain = elements.is_splat() && !ty.is_quantized() && !numbers::is_complex(ty);
        let word = elements.words().next().filter(|_| is_plain);
        let number = word.map_or(0.0, |word| numbers::number(ty, word));
        let is_size = number >= 2.0 && number.fract() == 0.0;
        let size = retyping.size(number as i64);
        match is_size && size != number as i64 && self.random.below(3) > 0 {
            true => Elements::from_words(ty, [numbers::word(ty, size as f64)]),
            false => elements,
        }
    }
}
