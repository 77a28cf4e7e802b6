//! An op with its operands' values, and checked access to both.

use satura_ir::{Attribute, Block, Dictionary, Op, Type};

use crate::element::Element;
use crate::error::{Result, require};
use crate::layout::are_axes;
use crate::tensor::Shape;
use crate::{Error, Tensor, Value};

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub op: &'a Op,
    pub operands: &'a [Value],
}

/// A record attribute, such as `#stablehlo.gather<...>`.
#[derive(Clone, Copy)]
pub(super) struct Record<'a>(&'a Dictionary);

impl<'a> Call<'a> {
    pub(super) fn tensor(self, index: usize) -> Result<&'a Tensor> {
        match self.operands.get(index) {
            Some(operand) => operand.tensor(),
            None => Err(Error::invalid(format!("lacks operand {index}"))),
        }
    }

    pub(super) fn tensors(self) -> Result<Vec<&'a Tensor>> {
        self.operands.iter().map(Value::tensor).collect()
    }

    /// An operand that holds one integer.
    pub(super) fn scalar_integer(self, index: usize) -> Result<i64> {
        let operand = self.tensor(index)?;
        operand.only()?;
        Ok(operand.integers()?[0])
    }

    pub(super) fn result_type(self, index: usize) -> Result<Type> {
        let result = self.op.results.get(index).map(|result| result.ty);
        result.ok_or_else(|| Error::invalid(format!("lacks result {index}")))
    }

    /// The element type of a result.
    pub(super) fn element(self, index: usize) -> Result<Element> {
        Element::of(self.result_type(index)?)
    }

    pub(super) fn region(self, index: usize) -> Result<&'a Block> {
        let region = self.op.regions.get(index);
        let block = region.and_then(|region| region.blocks.first());
        block.ok_or_else(|| Error::invalid(format!("lacks region {index}")))
    }

    pub(super) fn attribute(self, name: &str) -> Option<&'a Attribute> {
        let property = self.op.properties.find(name);
        property.or_else(|| self.op.attributes.find(name))
    }

    pub(super) fn optional_integer(self, name: &str) -> Option<i64> {
        match *self.attribute(name)? {
            Attribute::Integer(value, _) => Some(value),
            Attribute::Bool(value) => Some(value.into()),
            _ => None,
        }
    }

    pub(super) fn integer(self, name: &str) -> Result<i64> {
        self.optional_integer(name).ok_or_else(|| missing(name))
    }

    /// A boolean that is false when absent.
    pub(super) fn is_set(self, name: &str) -> bool {
        self.optional_integer(name).is_some_and(|value| value != 0)
    }

    pub(super) fn float(self, name: &str) -> Result<f64> {
        match self.attribute(name) {
            Some(&Attribute::Float(bits, ty)) => Ok(Element::of(ty)?.format.real(bits.into())),
            _ => Err(missing(name)),
        }
    }

    /// The text of a string, an enum or a symbol.
    pub(super) fn text(self, name: &str) -> Result<&'a str> {
        self.attribute(name)
            .and_then(text_of)
            .ok_or_else(|| missing(name))
    }

    pub(super) fn list(self, name: &str) -> Result<Vec<i64>> {
        match self.attribute(name) {
            Some(Attribute::DenseArray(_, values)) => Ok(values.to_vec()),
            Some(Attribute::Elements(elements)) => {
                let tensor = Tensor::from_elements(elements)?;
                let bits = || tensor.iter().map(|bits| bits as i64).collect();
                Ok(tensor.integers().unwrap_or_else(|_| bits()))
            }
            _ => Err(missing(name)),
        }
    }

    /// A list that holds `count` times `default` when absent or empty.
    pub(super) fn list_or(self, name: &str, count: usize, default: i64) -> Result<Vec<i64>> {
        let list = self.attribute(name).map(|_| self.list(name)).transpose()?;
        let list = list.filter(|list| !list.is_empty());
        Ok(list.unwrap_or_else(|| vec![default; count]))
    }

    pub(super) fn axis(self, name: &str, rank: usize) -> Result<usize> {
        Ok(axes(name, &[self.integer(name)?], rank)?[0])
    }

    pub(super) fn axes(self, name: &str, rank: usize) -> Result<Shape> {
        axes(name, &self.list(name)?, rank)
    }

    pub(super) fn record(self, name: &str) -> Result<Record<'a>> {
        match self.attribute(name) {
            Some(Attribute::Record { fields, .. }) => Ok(Record(fields)),
            _ => Err(missing(name)),
        }
    }
}

impl Record<'_> {
    /// A field that is empty when absent.
    pub fn axes(self, name: &str, rank: usize) -> Result<Shape> {
        let list = self.0.find(name).and_then(Attribute::as_integers);
        axes(name, list.unwrap_or_default(), rank)
    }

    /// A field that is zero when absent.
    pub fn axis(self, name: &str, rank: usize) -> Result<usize> {
        let axis = self.0.find(name).and_then(Attribute::as_i64);
        Ok(axes(name, &[axis.unwrap_or(0)], rank)?[0])
    }
}

pub(super) fn text_of(attribute: &Attribute) -> Option<&str> {
    match attribute {
        Attribute::Enum { syntax, number } => Some(syntax.case(*number)?.as_str()),
        Attribute::SymbolRef(path) => Some(path.last()?.as_str()),
        _ => attribute.as_str(),
    }
}

fn axes(name: &str, list: &[i64], rank: usize) -> Result<Shape> {
    let axes: Shape = list.iter().map(|&axis| axis as usize).collect();
    require!(
        are_axes(&axes, rank),
        "expects '{name}' to hold distinct dimensions below {rank}, got {list:?}"
    );
    Ok(axes)
}

pub(super) fn missing(name: &str) -> Error {
    Error::invalid(format!("lacks a valid attribute '{name}'"))
}

/// The shape that all these tensors have.
pub(super) fn common_shape<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> Result<Shape> {
    let mut tensors = tensors.into_iter();
    let first = tensors.next();
    let first = first.ok_or_else(|| Error::invalid("lacks operands"))?;
    for other in tensors {
        require!(
            other.shape == first.shape,
            "expects equal shapes, got {} and {}",
            first.ty(),
            other.ty()
        );
    }
    Ok(first.shape.clone())
}
