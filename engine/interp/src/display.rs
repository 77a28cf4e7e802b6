//! Values as text for people.

use std::fmt;

use satura_ir::{FloatKind, Type};

use crate::element::Format;
use crate::layout::unravel;
use crate::{Tensor, Value};

/// A summary lists the elements of a tensor up to this size.
const LISTED_ELEMENTS: usize = 8;

impl Tensor {
    /// The element at a row-major position. A quantized one shows what it stores.
    pub fn format_element(&self, position: usize) -> Option<String> {
        let bits = self.bits(position)?;
        Some(match self.format() {
            Format::Bool => (bits != 0).to_string(),
            Format::Integer(integer) => integer.decode(bits).to_string(),
            Format::Float(kind) => float(kind, bits as u64),
            Format::Complex(kind) => {
                let [re, im] = [bits, bits >> 64].map(|part| float(kind, part as u64));
                format!("({re}, {im})")
            }
        })
    }

    /// One line: the type, then the elements if they are few, or else their range and mean.
    /// Complex numbers count by their magnitude.
    pub fn summary(&self) -> String {
        self.summary_as(self.ty())
    }

    pub fn summary_as(&self, ty: Type) -> String {
        if self.len() <= LISTED_ELEMENTS {
            return format!("{ty} = {self}");
        }
        let format = self.format();
        let value = |position| match format.complex(self.get(position)) {
            z if format.words() == 2 => libm::hypot(z.re, z.im),
            z => z.re,
        };
        let numbers = || (0..self.len()).filter(|&position| !value(position).is_nan());
        let order = |a: &usize, b: &usize| value(*a).total_cmp(&value(*b));
        let count = numbers().count();
        let mut parts = Vec::new();
        for (name, position) in [
            ("min", numbers().min_by(order)),
            ("max", numbers().max_by(order)),
        ] {
            let element = position.and_then(|position| self.format_element(position));
            parts.extend(element.map(|element| format!("{name} {element}")));
        }
        if count > 0 {
            let mean: f64 = numbers().map(|at| value(at) / count as f64).sum();
            parts.push(format!("mean {:?}", with_digits(mean, 5)));
        }
        if count < self.len() {
            parts.push(format!("{} NaN", self.len() - count));
        }
        format!("{ty}: {}", parts.join(", "))
    }
}

impl Value {
    /// The same for a value that is declared with this type, which may be a scalar or a vector.
    pub fn summary_as(&self, declared: Type) -> String {
        self.as_tensor().map_or_else(
            || self.summary(),
            |tensor| tensor.summary_as(self.ty_as(declared)),
        )
    }

    /// One line, as [`Tensor::summary`].
    pub fn summary(&self) -> String {
        match self {
            Value::Tensor(tensor) => tensor.summary(),
            Value::Tuple(parts) | Value::List(parts) => {
                let parts: Vec<_> = parts.iter().map(Value::summary).collect();
                format!("({})", parts.join("; "))
            }
            Value::Token | Value::Handle(_) => self.ty().to_string(),
        }
    }
}

/// Every element, in nested brackets.
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("[]");
        }
        for position in 0..self.len() {
            let index = unravel(position, &self.shape);
            let opened = index.iter().rev().take_while(|&&at| at == 0).count();
            let pairs = index.iter().zip(&self.shape).rev();
            let closed = pairs.take_while(|&(&at, &size)| at + 1 == size).count();
            let separator = if position == 0 { "" } else { ", " };
            let element = self.format_element(position).unwrap_or_default();
            let (open, close) = ("[".repeat(opened), "]".repeat(closed));
            write!(f, "{separator}{open}{element}{close}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Tensor(tensor) => tensor.fmt(f),
            Value::Tuple(parts) | Value::List(parts) => {
                let parts: Vec<_> = parts.iter().map(Value::to_string).collect();
                write!(f, "({})", parts.join(", "))
            }
            Value::Token => f.write_str("token"),
            Value::Handle(index) => write!(f, "variable {index}"),
        }
    }
}

/// Enough digits to tell the number from its neighbours in any format up to `f32`, or in `f64`.
fn float(kind: FloatKind, bits: u64) -> String {
    match kind.to_f64(bits) {
        value if kind == FloatKind::F64 => format!("{value:?}"),
        value => format!("{:?}", value as f32),
    }
}

fn with_digits(value: f64, digits: usize) -> f64 {
    let text = format!("{value:.*e}", digits - 1);
    text.parse().unwrap_or(value)
}
