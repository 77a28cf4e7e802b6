//! Types.

use smallvec::SmallVec;

use crate::{Parsed, Parser, fail_at};
use satura_ir::{FloatKind, Signedness, Span, Type, TypeKind};

pub(crate) type Types = SmallVec<[Type; 4]>;

pub(crate) const NOT_A_TYPE: &str = "expected non-function type";

const WIDEST_INTEGER: u32 = (1 << 24) - 1;

/// Longer spellings are rare, and are parsed every time.
const LONGEST_CACHED: usize = 160;

impl<'a> Parser<'a> {
    pub(crate) fn ty(&mut self) -> Parsed<Type> {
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

    /// The text that a shaped or scalar type here would take up, found without parsing it.
    #[inline]
    fn likely_type_spelling(&self) -> &'a str {
        let rest = self.rest();
        let mut length = 0;
        if [b"tensor<", b"memref<", b"vector<"]
            .iter()
            .any(|word| rest.starts_with(*word))
        {
            let mut depth = 1;
            let closes = |&byte: &u8| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            };
            let window = &rest[7..rest.len().min(LONGEST_CACHED)];
            length = window.iter().position(closes).map_or(0, |end| end + 8);
        } else if self.peek().is_ascii_alphabetic() {
            length = self.run(0, satura_ir::identifiers::continues_identifier);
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
            "memref" => self.memref()?,
            "vector" => self.vector()?,
            "none" | "token" | "f80" | "f128" => TypeKind::Opaque(word.into()),
            _ => scalar(word, self.since(start))?,
        }))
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

    /// `(inputs) -> results`, or an alias of such a type.
    pub(crate) fn signature(&mut self) -> Parsed<(Types, Types)> {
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
    pub(crate) fn result_types(&mut self) -> Parsed<Types> {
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
    pub(crate) fn types(&mut self) -> Parsed<Types> {
        let mut types: Types = smallvec::smallvec![self.ty()?];
        while self.eat(b',') {
            types.push(self.ty()?);
        }
        Ok(types)
    }
}

pub(crate) fn function_type(inputs: &[Type], results: &[Type]) -> Type {
    Type::new(TypeKind::Function {
        inputs: inputs.into(),
        results: results.into(),
    })
}

/// Floats of more than 64 bits are kept by their spelling, and so are their values.
pub(crate) fn is_wide_float(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Opaque(name) if matches!(&**name, "f80" | "f128"))
}

/// The integer or float type with this name.
pub(crate) fn scalar(word: &str, span: Span) -> Parsed<TypeKind> {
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
