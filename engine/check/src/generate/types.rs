//! Guesses the types of an op's operands and result from the types around them.

use satura_ir::{Dim, Type, TypeKind};

use super::attributes::Setting;
use super::choices::mix;
use super::settings::{quantized_along, weighted_elements};
use super::{Builder, Want};

/// The types that an operand's may follow.
pub struct Neighbours {
    pub result: Type,
    /// The operand that was made first.
    pub anchor: Option<Type>,
    pub first: Option<Type>,
    pub previous: Option<Type>,
    /// The same position in the variadic operand before.
    pub partner: Option<Type>,
}

#[derive(Clone, Copy)]
enum Shape {
    Same,
    OfResult,
    Scalar,
    Permuted,
    /// With one size changed.
    Resized,
    /// What broadcasts to it.
    Narrowed,
    /// What it broadcasts to.
    Widened,
    /// The same number of elements.
    Regrouped,
    /// With other dimensions of size 1.
    Units,
    /// That of an argument, or the sizes in an operand.
    Earlier,
    Fresh,
    /// A vector that holds sizes or positions.
    Sizes,
}

/// What an operand that holds sizes or positions holds.
#[derive(Clone, Copy)]
enum Sizes {
    /// What an attribute might.
    List,
    Shape(Shape),
    /// A pair for each dimension but two, as the padding of a window.
    Pairs,
}

#[derive(Clone, Copy)]
enum Element {
    Same,
    OfResult,
    Previous,
    Bool,
    Index,
    Other,
}

impl Builder<'_, '_> {
    pub(super) fn operand_type(&mut self, site: u64, around: &Neighbours) -> Want {
        let shapes = [
            (16, Shape::Same),
            (3, Shape::OfResult),
            (5, Shape::Scalar),
            (3, Shape::Permuted),
            (3, Shape::Resized),
            (4, Shape::Narrowed),
            (1, Shape::Widened),
            (1, Shape::Regrouped),
            (2, Shape::Units),
            (2, Shape::Earlier),
            (2, Shape::Fresh),
            (3, Shape::Sizes),
        ];
        let elements = [
            (16, Element::Same),
            (4, Element::OfResult),
            (2, Element::Previous),
            (2, Element::Bool),
            (2, Element::Index),
            (3, Element::Other),
        ];
        let like = around.anchor.unwrap_or(around.result);
        let shape = self.choices.learned(mix(site, 1), &shapes);
        if let Shape::Sizes = shape {
            // Sizes speak of the data, and not of other sizes.
            return self.sizes(
                mix(site, 3),
                around.first.unwrap_or(around.result),
                around.result,
            );
        }
        let element = match self.choices.learned(element_site(site, like), &elements) {
            Element::Same => around.partner.unwrap_or(like).element(),
            Element::OfResult => around.result.element(),
            Element::Previous => around.previous.unwrap_or(like).element(),
            Element::Bool => Type::integer(1),
            Element::Index => self.settings.index,
            Element::Other => self.other_element(like.element()),
        };
        let shape = self.shape(shape, like, around.result);
        self.tensor(&shape, element).into()
    }

    /// What the result is to be, where the op's definition leaves it open.
    pub(super) fn result_type(&mut self, site: u64, operand: Option<Type>, wanted: Type) -> Type {
        let shapes = [
            (8, Shape::OfResult),
            (2, Shape::Same),
            (1, Shape::Permuted),
            (4, Shape::Widened),
            (2, Shape::Regrouped),
            (3, Shape::Units),
            (2, Shape::Earlier),
        ];
        let elements = [
            (6, Element::OfResult),
            (4, Element::Same),
            (2, Element::Other),
        ];
        let like = operand.unwrap_or(wanted);
        let shape = self.choices.learned(mix(site, 1), &shapes);
        let element = match self.choices.learned(element_site(site, like), &elements) {
            Element::OfResult => wanted.element(),
            Element::Other => self.other_element(like.element()),
            _ => like.element(),
        };
        let shape = self.shape(shape, like, wanted);
        self.tensor(&shape, element)
    }

    pub(super) fn sizes(&mut self, site: u64, operand: Type, result: Type) -> Want {
        let setting = Setting {
            operands: vec![self.sizes_of(operand)],
            result: self.sizes_of(result),
            earlier: self.vectors.clone(),
        };
        let kinds = [
            (6, Sizes::List),
            (2, Sizes::Shape(Shape::OfResult)),
            (1, Sizes::Shape(Shape::Widened)),
            (1, Sizes::Shape(Shape::Regrouped)),
            (1, Sizes::Pairs),
        ];
        let numbers = match self.choices.learned(mix(site, 1), &kinds) {
            Sizes::List => self.integers(site, &setting),
            Sizes::Shape(shape) => self.shape(shape, operand, result),
            Sizes::Pairs => {
                let rows = setting.operands[0].len().saturating_sub(2) as i64;
                return Want {
                    ty: self.tensor(&[rows, 2], self.settings.index),
                    numbers: Some((0..2 * rows).map(|_| self.choices.between(0, 2)).collect()),
                    is_dialect_type: false,
                };
            }
        };
        self.vectors.push(numbers.clone());
        Want {
            ty: self.tensor(&[numbers.len() as i64], self.settings.index),
            numbers: Some(numbers),
            is_dialect_type: false,
        }
    }

    fn shape(&mut self, kind: Shape, like: Type, result: Type) -> Vec<i64> {
        let mut shape = self.sizes_of(like);
        match kind {
            Shape::Same | Shape::Sizes => {}
            Shape::OfResult => shape = self.sizes_of(result),
            Shape::Scalar => shape.clear(),
            Shape::Permuted => shape = self.choices.deal(&mut shape, usize::MAX),
            Shape::Resized => {
                let (axis, size) = (self.choices.below(shape.len()), self.choices.between(0, 3));
                if let Some(old) = shape.get_mut(axis) {
                    *old = (size + 1) % 4;
                }
            }
            Shape::Narrowed => {
                shape.retain(|_| !self.choices.one_in(3));
                for size in &mut shape {
                    *size = if self.choices.one_in(3) { 1 } else { *size };
                }
            }
            Shape::Widened => {
                for size in shape.iter_mut().filter(|size| **size == 1) {
                    *size = if self.choices.one_in(2) {
                        self.size()
                    } else {
                        1
                    };
                }
                for _ in 0..self.choices.below(3) {
                    let size = self.size();
                    self.insert(&mut shape, size);
                }
                if self.choices.one_in(4) {
                    shape = self.choices.deal(&mut shape, usize::MAX);
                }
            }
            Shape::Regrouped => {
                let count = shape.iter().copied().try_fold(1, i64::checked_mul);
                if let Some(count) = count.filter(|&count| count <= self.settings.room()) {
                    shape = self.regrouped(count);
                }
            }
            Shape::Units => {
                shape.retain(|&size| size != 1 || self.choices.one_in(2));
                for _ in 0..self.choices.below(3) {
                    self.insert(&mut shape, 1);
                }
            }
            Shape::Earlier => {
                let arguments = self.instance.arguments.iter();
                let shapes: Vec<_> = arguments.map(|known| self.sizes_of(known.ty)).collect();
                let listed = self.vectors.last().cloned();
                let listed = listed.filter(|sizes| sizes.iter().all(|&size| size >= 0));
                shape = listed
                    .or_else(|| self.choices.pick(&shapes))
                    .unwrap_or(shape);
            }
            Shape::Fresh => shape = (0..self.choices.below(4)).map(|_| self.size()).collect(),
        }
        shape
    }

    fn regrouped(&mut self, mut count: i64) -> Vec<i64> {
        let mut shape = Vec::new();
        for _ in 0..self.choices.below(3) {
            let divisors: Vec<_> = (1..=8).filter(|size| count % size == 0).collect();
            let size = self.choices.pick(&divisors).unwrap_or(1);
            shape.push(size);
            count /= size;
        }
        self.insert(&mut shape, count);
        shape
    }

    fn insert(&mut self, shape: &mut Vec<i64>, size: i64) {
        if shape.len() < 5 || size != 1 && shape.is_empty() {
            shape.insert(self.choices.below(shape.len() + 1), size);
        }
    }

    fn size(&mut self) -> i64 {
        match self.settings.long {
            Some(long) if self.choices.one_in(3) => long,
            _ => self.choices.pick(self.settings.sizes).unwrap_or(1),
        }
    }

    /// Mostly one of the same sort, such as another float.
    pub(super) fn other_element(&mut self, like: Type) -> Type {
        let is_akin = !self.choices.one_in(3);
        let sort = |ty: &Type| std::mem::discriminant(ty.kind());
        let all = weighted_elements().iter().chain(&self.hints.types).copied();
        let options: Vec<_> = all
            .filter(|ty| !is_akin || sort(ty) == sort(&like))
            .collect();
        self.choices.pick(&options).unwrap_or(like)
    }

    /// The sizes that a value of this type most likely has when the program runs.
    pub(super) fn sizes_of(&self, ty: Type) -> Vec<i64> {
        let dims = ty.shape().unwrap_or_default().iter();
        dims.map(|dim| dim.size().or(self.settings.hidden).unwrap_or(1))
            .collect()
    }

    /// A type that is quantized per axis gets the scales that the shape needs.
    pub(super) fn tensor(&mut self, shape: &[i64], mut element: Type) -> Type {
        if let TypeKind::Quantized(quantized) = element.kind()
            && let Some(axis) = quantized.axis
        {
            let count = quantized.scales.len() as i64;
            let fitting = (0..shape.len()).filter(|&axis| shape[axis] == count);
            let fitting: Vec<_> = fitting.collect();
            let axis = match self.choices.pick(&fitting) {
                _ if fitting.contains(&(axis as usize)) && !self.choices.one_in(3) => axis as usize,
                Some(axis) => axis,
                None => self.choices.below(shape.len()),
            };
            element = quantized_along(quantized, axis, shape.get(axis).copied());
        }
        let is_number =
            element.is_scalar() && !element.is_quantized() && !crate::numbers::is_complex(element);
        match shape {
            _ if !self.settings.avoids_tensors || !is_number || shape.contains(&0) => {
                Type::tensor(shape.iter().map(|&size| Dim::Static(size)), element)
            }
            [] => element,
            _ => Type::vector(shape, element),
        }
    }

    /// The type with some sizes made dynamic, if the settings asks for that.
    pub(super) fn loosened(&mut self, ty: Type) -> Type {
        let (Some(hidden), Some(shape)) =
            (self.settings.hidden, ty.shape().filter(|_| ty.is_tensor()))
        else {
            return ty;
        };
        let dims = shape.iter().map(|&dim| match dim {
            Dim::Static(size) if self.choices.one_in(if size == hidden { 2 } else { 6 }) => {
                Dim::Dynamic
            }
            _ => dim,
        });
        Type::tensor(dims, ty.element())
    }
}

/// Quantized operands of one op may differ where others may not, so they are learned apart.
fn element_site(site: u64, like: Type) -> u64 {
    mix(site, 10 + u64::from(like.is_quantized()))
}
