//! Tensors at run time.

use std::sync::Arc;

use satura_ir::{Dim, Elements, Type};
use smallvec::SmallVec;

use crate::buffer::Buffer;
use crate::element::{Bits, Element, Format};
use crate::error::{Result, require};
use crate::{Error, Limits};

pub(crate) type Shape = SmallVec<[usize; 4]>;

/// A dense, row-major tensor of static shape. Clones share their data, and `==` compares bits.
///
/// A *word* is as in [`Elements`]: the bits of one number, or of half a complex number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tensor {
    pub(crate) element: Element,
    pub(crate) shape: Shape,
    pub(crate) data: Arc<Buffer>,
}

impl Tensor {
    /// `words` holds every element, or the one element of a splat. Excess high bits are dropped.
    pub fn from_words(ty: Type, words: impl IntoIterator<Item = u64>) -> Result<Self> {
        Self::from_words_within(ty, words, &Limits::default())
    }

    /// Expands a splat, so it fails beyond the default [`Limits::elements`].
    pub fn from_elements(elements: &Elements) -> Result<Self> {
        Self::from_words(elements.ty(), elements.words())
    }

    pub fn to_elements(&self) -> Elements {
        Elements::from_words(self.ty(), self.words())
    }

    /// The elements as a value of the type `stated` has them: a scalar, a vector and an `index` stay such.
    pub fn to_elements_of(&self, stated: Type) -> Elements {
        let ty = match stated.is_tensor() {
            false if matches!(stated.kind(), satura_ir::TypeKind::Opaque(_)) => self.ty(),
            false => stated,
            true if stated.element() == Type::index() => self.ty().with_element(Type::index()),
            true => self.ty(),
        };
        Elements::from_words(ty, self.words())
    }

    pub fn ty(&self) -> Type {
        let dims = self.shape.iter().map(|&size| Dim::Static(size as i64));
        Type::tensor(dims, self.element.ty)
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.data.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The bits of the element at a row-major position, with an imaginary part in the high half.
    pub fn bits(&self, position: usize) -> Option<u128> {
        (position < self.len()).then(|| self.get(position))
    }

    pub fn words(&self) -> impl Iterator<Item = u64> + '_ {
        let words = self.format().words();
        self.iter()
            .flat_map(move |bits| [bits as u64, (bits >> 64) as u64].into_iter().take(words))
    }

    pub(crate) fn from_words_within(
        ty: Type,
        words: impl IntoIterator<Item = u64>,
        limits: &Limits,
    ) -> Result<Self> {
        let (element, shape) = (Element::of(ty)?, static_shape(ty, limits)?);
        let (format, count) = (element.format, shape.iter().product());
        let mask = u64::MAX >> (64 - format.word_width());
        let mut words = words.into_iter().map(|word| Bits::from(word & mask));
        let elements = std::iter::from_fn(|| match format {
            Format::Complex(_) => Some(words.next()? | (words.next()? << 64)),
            _ => words.next(),
        });
        let mut data = Buffer::collect(format, elements.take(count + 1));
        if data.len() == 1 && count != 1 {
            data = Buffer::filled(format, count, data.get(0));
        } else if data.len() != count {
            let message = format!("the words given do not make the {count} elements of {ty}");
            return Err(Error::bad_arguments(message));
        }
        Ok(Tensor::new(element, shape, data))
    }

    pub(crate) fn new(element: Element, shape: Shape, data: Buffer) -> Self {
        assert_eq!(data.len(), shape.iter().product::<usize>());
        Tensor {
            element,
            shape,
            data: Arc::new(data),
        }
    }

    pub(crate) fn from_fn(element: Element, shape: Shape, at: impl FnMut(usize) -> Bits) -> Self {
        let data = Buffer::collect(element.format, (0..shape.iter().product()).map(at));
        Tensor::new(element, shape, data)
    }

    pub(crate) fn filled(element: Element, shape: Shape, bits: Bits) -> Self {
        Tensor::from_fn(element, shape, |_| bits)
    }

    pub(crate) fn scalar(element: Element, bits: Bits) -> Self {
        Tensor::filled(element, Shape::new(), bits)
    }

    pub(crate) fn format(&self) -> Format {
        self.element.format
    }

    pub(crate) fn rank(&self) -> usize {
        self.shape.len()
    }

    #[inline]
    pub(crate) fn get(&self, position: usize) -> Bits {
        self.data.get(position)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Bits> + '_ {
        (0..self.len()).map(|position| self.get(position))
    }

    /// The data, copied first if it is shared.
    pub(crate) fn data_mut(&mut self) -> &mut Buffer {
        Arc::make_mut(&mut self.data)
    }

    /// The one element.
    pub(crate) fn only(&self) -> Result<Bits> {
        require!(self.len() == 1, "expects one element, got {}", self.ty());
        Ok(self.get(0))
    }

    /// The elements of an integer tensor, saturated to `i64`.
    pub(crate) fn integers(&self) -> Result<Vec<i64>> {
        let Format::Integer(integer) = self.format() else {
            let message = format!("expects integers, got {}", self.ty());
            return Err(Error::invalid(message));
        };
        let saturated = |bits| i64::try_from(integer.decode(bits)).unwrap_or(i64::MAX);
        Ok(self.iter().map(saturated).collect())
    }

    pub(crate) fn reshaped(&self, shape: Shape) -> Result<Self> {
        let count: usize = shape.iter().product();
        require!(
            count == self.len(),
            "cannot reshape {} to {shape:?}",
            self.ty()
        );
        let (element, data) = (self.element, self.data.clone());
        Ok(Tensor {
            element,
            shape,
            data,
        })
    }

    /// The same bits under another element type of the same format.
    pub(crate) fn retyped(mut self, element: Element) -> Result<Self> {
        require!(
            self.format() == element.format,
            "expects elements of {}, got {}",
            element.ty,
            self.ty()
        );
        self.element = element;
        Ok(self)
    }

    /// Whether a value of type `ty` may be this tensor. A number type stands for rank 0.
    pub(crate) fn fits(&self, ty: Type) -> bool {
        let fits = |(dim, &size): (&Dim, &usize)| dim.size().is_none_or(|dim| dim == size as i64);
        self.element.ty == ty.element()
            && match ty.shape() {
                Some(dims) => dims.len() == self.rank() && dims.iter().zip(&self.shape).all(fits),
                None => ty.is_tensor() || self.rank() == 0,
            }
    }
}

pub(crate) fn static_shape(ty: Type, limits: &Limits) -> Result<Shape> {
    match ty.shape() {
        Some(dims) if !dims.contains(&Dim::Dynamic) => {
            limits.shape(dims.iter().filter_map(|dim| dim.size()))
        }
        None if !ty.is_tensor() => Ok(Shape::new()),
        _ => Err(Error::invalid(format!("expects a static shape, got {ty}"))),
    }
}
