//! Types.

use smallvec::SmallVec;

use super::{Parsed, Parser, fail_at};
use crate::{Attribute, Dim, FloatKind, Signedness, Span, Type, TypeKind, symbol};

pub(super) type Types = SmallVec<[Type; 4]>;

pub(super) const NOT_A_TYPE: &str = "expected non-function type";

const WIDEST_INTEGER: u32 = (1 << 24) - 1;

/// Longer spellings are rare, and are parsed every time.
const LONGEST_CACHED: usize = 160;

/// Some checks of ops take time that grows with the cube of the rank.
const MAX_RANK: usize = 256;

impl<'a> Parser<'a> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let spelling = self.likely_type_spelling();
        if let Some(&known) = self.types.get(spelling) {
            self.advance(spelling.len());
            return Ok(known);
        }
        let (start, expanded) = (self.position, self.aliases.expanded);
        let ty = self.nested(Self::uncached_type)?;
        if self.previous_end == start + spelling.len() && self.aliases.expanded == expanded {
            self.types.insert(spelling, ty);
        }
        Ok(ty)
    }

    /// The text that a tensor or scalar type here would take up, found without parsing it.
    #[inline]
    fn likely_type_spelling(&self) -> &'a str {
        let rest = self.rest();
        let mut length = 0;
        if rest.starts_with(b"tensor<") {
            let mut depth = 1;
            let closes = |&byte: &u8| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            };
            let window = &rest[7..rest.len().min(LONGEST_CACHED)];
            length = window.iter().position(closes).map_or(0, |end| end + 8);
        } else if self.peek().is_ascii_alphabetic() {
            length = self.run(0, crate::syntax::continues_identifier);
        }
        &self.text[self.position..self.position + length]
    }

    fn uncached_type(&mut self) -> Parsed<Type> {
        let start = self.position;
        let word = match self.peek() {
            b'(' => {
                let (inputs, results) = self.signature()?;
                return Ok(function_type(&inputs, &results));
            }
            b'!' => return self.dialect_type(),
            _ => self
                .identifier()
                .map_or_else(|| self.expected("non-function type"), Ok)?,
        };
        Ok(Type::new(match word {
            "tensor" => self.tensor()?,
            "complex" => self.complex()?,
            "index" => TypeKind::Index,
            "tuple" => {
                self.expect_in("<", "in tuple type")?;
                TypeKind::Tuple(self.types_until(">")?.as_slice().into())
            }
            "memref" | "vector" => TypeKind::Opaque(self.opaque(word, b'<')?.into()),
            "none" | "f80" | "f128" => TypeKind::Opaque(word.into()),
            _ => scalar(word, self.since(start))?,
        }))
    }

    fn tensor(&mut self) -> Parsed<TypeKind> {
        self.expect_in("<", "in tensor type")?;
        let shape = if self.eat(b'*') {
            self.times().map(|()| None)?
        } else {
            Some(self.shape()?)
        };
        let start = self.position;
        let element = self.ty()?;
        let element_span = self.since(start);
        let encoding = if self.eat(b',') {
            Some(self.attribute()?)
        } else {
            None
        };
        match (&shape, &encoding) {
            (None, Some(_)) => return self.fail("cannot apply encoding to unranked tensor"),
            (Some(shape), Some(encoding)) => self.check_bounds(shape, element, encoding)?,
            _ => {}
        }
        self.expect_in(">", "in tensor type")?;
        let is_element = match element.kind() {
            TypeKind::Tensor { .. } | TypeKind::Tuple(_) | TypeKind::Function { .. } => false,
            TypeKind::Opaque(spelling) => &**spelling != "none" && !spelling.starts_with("memref"),
            _ => true,
        };
        if !is_element {
            return fail_at(element_span, "invalid tensor element type");
        }
        Ok(TypeKind::Tensor {
            shape,
            element,
            encoding,
        })
    }

    fn shape(&mut self) -> Parsed<Box<[Dim]>> {
        let mut shape = Vec::new();
        loop {
            let digits = self.run(0, |byte| byte.is_ascii_digit());
            let start = self.position;
            shape.push(match self.peek() {
                b'?' => self.expect("?").map(|()| Dim::Dynamic)?,
                _ if digits == 0 => return Ok(shape.into()),
                _ => match self.take(digits).parse() {
                    Ok(size) => Dim::Static(size),
                    Err(_) => return fail_at(self.since(start), "invalid dimension"),
                },
            });
            if shape.len() > MAX_RANK {
                return fail_at(
                    self.since(start),
                    format!("the rank is above the limit of {MAX_RANK}"),
                );
            }
            self.times()?;
        }
    }

    fn times(&mut self) -> Parsed<()> {
        if self.eat(b'x') {
            Ok(())
        } else {
            self.expected("'x' in dimension list")
        }
    }

    fn check_bounds(&self, shape: &[Dim], element: Type, encoding: &Attribute) -> Parsed<()> {
        let bounds = match encoding {
            Attribute::Record { name, fields } if *name == symbol!("stablehlo.bounds") => fields
                .find("bounds")
                .and_then(Attribute::as_integers)
                .unwrap_or_default(),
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
                "Static dimension {index} cannot have a bound, use ShapedType::kDynamic to \
                indicate a missing bound"
            )),
            None => Ok(()),
        }
    }

    fn complex(&mut self) -> Parsed<TypeKind> {
        self.expect_in("<", "in complex type")?;
        let start = self.position;
        let part = self.ty()?;
        if !matches!(part.kind(), TypeKind::Integer { .. } | TypeKind::Float(_))
            && !is_wide_float(part)
        {
            return fail_at(self.since(start), "invalid element type for complex");
        }
        self.expect_in(">", "in complex type")?;
        Ok(TypeKind::Complex(part))
    }

    fn dialect_type(&mut self) -> Parsed<Type> {
        let start = self.position;
        let name = self.sigil_name()?;
        let spelling = match name {
            "!quant.uniform" => return self.quantized(start),
            "!stablehlo.future" => self.future()?,
            _ if name != "!stablehlo.token"
                && ["!stablehlo.", "!chlo."]
                    .iter()
                    .any(|own| name.starts_with(own)) =>
            {
                let message = format!("unknown {}", name[1..].replacen('.', " type: ", 1));
                return fail_at(self.since(start), message);
            }
            _ if self.has_body() => self.opaque(name, b'<')?,
            _ if name.contains('.') => name.into(),
            _ => return self.type_alias(name, self.since(start)),
        };
        Ok(Type::new(TypeKind::Opaque(spelling.into())))
    }

    fn future(&mut self) -> Parsed<String> {
        self.expect("<")?;
        let start = self.position;
        let parts = self.types_until(">")?;
        if let Some(part) = parts.iter().find(|part| part.shape().is_none()) {
            let message = format!("future element type must be a ranked tensor, but got '{part}'");
            return fail_at(self.since(start), message);
        }
        let parts: Vec<_> = parts.iter().map(|part| part.spelling()).collect();
        Ok(format!("!stablehlo.future<{}>", parts.join(", ")))
    }

    /// `(inputs) -> results`, or an alias of such a type.
    pub(super) fn signature(&mut self) -> Parsed<(Types, Types)> {
        if !self.eat(b'(') {
            let start = self.position;
            return match self.ty()?.kind() {
                TypeKind::Function { inputs, results } => {
                    Ok((inputs[..].into(), results[..].into()))
                }
                _ => fail_at(self.since(start), "expected function type"),
            };
        }
        let inputs = self.types_until(")")?;
        self.expect_in("->", "in function type")?;
        Ok((inputs, self.result_types()?))
    }

    /// One type, or any number in parentheses.
    pub(super) fn result_types(&mut self) -> Parsed<Types> {
        if self.eat(b'(') {
            self.types_until(")")
        } else {
            Ok(smallvec::smallvec![self.ty()?])
        }
    }

    fn types_until(&mut self, close: &str) -> Parsed<Types> {
        let mut types = Types::new();
        self.list_until(close, |parser| parser.ty().map(|ty| types.push(ty)))?;
        Ok(types)
    }

    /// One or more types, with commas between them.
    pub(super) fn types(&mut self) -> Parsed<Types> {
        let mut types: Types = smallvec::smallvec![self.ty()?];
        while self.eat(b',') {
            types.push(self.ty()?);
        }
        Ok(types)
    }
}

pub(super) fn function_type(inputs: &[Type], results: &[Type]) -> Type {
    Type::new(TypeKind::Function {
        inputs: inputs.into(),
        results: results.into(),
    })
}

/// Floats of more than 64 bits are kept by their spelling, and so are their values.
pub(super) fn is_wide_float(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Opaque(name) if matches!(&**name, "f80" | "f128"))
}

/// The integer or float type with this name.
pub(super) fn scalar(word: &str, span: Span) -> Parsed<TypeKind> {
    if let Some(kind) = FloatKind::from_name(word) {
        return Ok(TypeKind::Float(kind));
    }
    let (signedness, digits) = match word.split_once('i') {
        Some(("", digits)) => (Signedness::Signless, digits),
        Some(("s", digits)) => (Signedness::Signed, digits),
        Some(("u", digits)) => (Signedness::Unsigned, digits),
        _ => (Signedness::Signless, ""),
    };
    match digits.parse() {
        Ok(width @ ..=WIDEST_INTEGER) => Ok(TypeKind::Integer { width, signedness }),
        Ok(_) => fail_at(
            span,
            format!("integer bitwidth is limited to {WIDEST_INTEGER} bits"),
        ),
        Err(_) => fail_at(span, NOT_A_TYPE),
    }
}
