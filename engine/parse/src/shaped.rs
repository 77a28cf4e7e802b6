//! Tensor, vector and memref types.

use crate::{Parsed, Parser, fail_at};
use satura_ir::{Attribute, Dim, Type, TypeKind};

/// Some checks of ops take time that grows with the cube of the rank.
const MAX_RANK: usize = 256;

impl Parser<'_> {
    pub(crate) fn tensor(&mut self) -> Parsed<TypeKind> {
        self.expect_in("<", "in tensor type")?;
        let (shape, start) = (self.optional_shape()?, self.position);
        let (element, element_span) = (self.ty()?, self.since(start));
        let encoding = self.eat(b',').then(|| self.attribute()).transpose()?;
        match (&shape, &encoding) {
            (None, Some(_)) => return self.fail("cannot apply encoding to unranked tensor"),
            (Some(shape), Some(encoding)) => self.check_bounds(shape, element, encoding)?,
            _ => {}
        }
        self.expect_in(">", "in tensor type")?;
        if !is_element(element) || element.is_memref() {
            return fail_at(element_span, "invalid tensor element type");
        }
        Ok(TypeKind::Tensor {
            shape,
            element,
            encoding,
        })
    }

    /// An identity layout and the memory space 0 are dropped, as MLIR drops them.
    pub(crate) fn memref(&mut self) -> Parsed<TypeKind> {
        self.expect_in("<", "in memref type")?;
        let (shape, start) = (self.optional_shape()?, self.position);
        let (element, mut attributes) = (self.ty()?, Vec::new());
        if !is_element(element) {
            return fail_at(self.since(start), "invalid memref element type");
        }
        while self.eat(b',') {
            attributes.push(self.attribute()?);
        }
        self.expect_in(">", "in memref type")?;
        attributes.retain(|attribute| match attribute {
            Attribute::Integer(space, _) => *space != 0,
            Attribute::Opaque(text, _) => {
                let map = text
                    .strip_prefix("affine_map<")
                    .and_then(|map| map.strip_suffix('>')?.split_once(" -> "));
                map.is_none_or(|(from, to)| from != to)
            }
            _ => true,
        });
        let attributes = attributes.into();
        Ok(TypeKind::Memref {
            shape,
            element,
            attributes,
        })
    }

    pub(crate) fn vector(&mut self) -> Parsed<TypeKind> {
        let (mut shape, mut sizes) = (Vec::new(), Vec::new());
        self.expect_in("<", "in vector type")?;
        while self.peek() == b'[' || self.peek().is_ascii_digit() {
            let is_scalable = self.eat(b'[');
            sizes.push(self.size(shape.len())?);
            shape.push(match is_scalable {
                true => self.expect("]").map(|()| Dim::Dynamic)?,
                false => Dim::Static(sizes[shape.len()]),
            });
            self.times()?;
        }
        let (start, element) = (self.position, self.ty()?);
        if element.is_shaped() || !is_element(element) {
            return fail_at(
                self.since(start),
                "vector elements must be int/index/float type",
            );
        }
        self.expect_in(">", "in vector type")?;
        let (shape, sizes) = (shape.into(), sizes.into());
        Ok(TypeKind::Vector {
            shape,
            sizes,
            element,
        })
    }

    /// `None` for `*x`.
    fn optional_shape(&mut self) -> Parsed<Option<Box<[Dim]>>> {
        if self.eat(b'*') {
            return self.times().map(|()| None);
        }
        let mut shape = Vec::new();
        while self.peek() == b'?' || self.peek().is_ascii_digit() {
            shape.push(match shape.len() < MAX_RANK && self.eat(b'?') {
                true => Dim::Dynamic,
                false => Dim::Static(self.size(shape.len())?),
            });
            self.times()?;
        }
        Ok(Some(shape.into()))
    }

    /// The size of the dimension at this position.
    fn size(&mut self, position: usize) -> Parsed<i64> {
        let (start, digits) = (self.position, self.run(0, |byte| byte.is_ascii_digit()));
        match self.take(digits).parse() {
            _ if position >= MAX_RANK => fail_at(
                self.since(start),
                format!("the rank is above the limit of {MAX_RANK}"),
            ),
            Ok(size) => Ok(size),
            Err(_) => fail_at(self.since(start), "invalid dimension"),
        }
    }

    fn times(&mut self) -> Parsed<()> {
        match self.eat(b'x') {
            true => Ok(()),
            false => self.expected("'x' in dimension list"),
        }
    }

    /// An encoding bounds the sizes if it is a record with the one field `bounds`.
    fn check_bounds(&self, shape: &[Dim], element: Type, encoding: &Attribute) -> Parsed<()> {
        let bounds = match encoding {
            Attribute::Record { syntax, fields } if matches!(&syntax.signature.attributes[..], [only] if only.name.as_str() == "bounds") => {
                fields
                    .find("bounds")
                    .and_then(Attribute::as_integers)
                    .unwrap_or_default()
            }
            _ => return Ok(()),
        };
        if bounds.len() != shape.len() {
            return self.fail(format!(
                "Bounds length is {}, expected to be equal to rank({}) of the tensor '{}'",
                bounds.len(),
                shape.len(),
                Type::tensor(shape.iter().copied(), element),
            ));
        }
        let clashes = |(dim, &bound): (&Dim, &i64)| *dim != Dim::Dynamic && bound != i64::MIN;
        match shape.iter().zip(bounds).position(clashes) {
            Some(index) => self.fail(format!(
                "Static dimension {index} cannot have a bound, use ShapedType::kDynamic to indicate a missing bound"
            )),
            None => Ok(()),
        }
    }
}

fn is_element(ty: Type) -> bool {
    !matches!(
        ty.kind(),
        TypeKind::Tensor { .. } | TypeKind::Tuple(_) | TypeKind::Function { .. }
    ) && ty.spelling() != "none"
}
