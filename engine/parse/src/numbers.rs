//! Integer and float literals, and their bits in a given type.

use smallvec::SmallVec;

use crate::{Parsed, Parser, fail_at};
use satura_ir::{Diagnostic, FloatKind, Signedness, Span, Type, TypeKind};

#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    pub span: Span,
    negative: bool,
    base: Base,
    /// Without the sign or `0x`.
    digits: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Base {
    Decimal,
    Hex,
    Float,
}

impl<'a> Parser<'a> {
    /// `what` names it in the error, if there is no number.
    #[inline]
    pub(crate) fn number(&mut self, what: &str) -> Parsed<Number<'a>> {
        let start = self.position;
        let negative = self.eat(b'-');
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let (mut base, mut length) = (Base::Decimal, self.run(0, is_digit));
        if length == 0 {
            return self.fail(format!("expected {what}"));
        }
        if self.rest().starts_with(b"0x") && self.peek_at(2).is_ascii_hexdigit() {
            self.position += 2;
            (base, length) = (Base::Hex, self.run(0, |byte| byte.is_ascii_hexdigit()));
        } else if self.peek_at(length) == b'.' {
            (base, length) = (Base::Float, self.run(length + 1, is_digit));
            let exponent =
                length + 1 + usize::from(matches!(self.peek_at(length + 1), b'+' | b'-'));
            if matches!(self.peek_at(length), b'e' | b'E') && is_digit(self.peek_at(exponent)) {
                length = self.run(exponent, is_digit);
            }
        }
        let digits = self.take(length);
        Ok(Number {
            span: self.since(start),
            negative,
            base,
            digits,
        })
    }

    pub(crate) fn integer(&mut self) -> Parsed<i64> {
        let number = self.number("integer value")?;
        if number.is_float() {
            return fail_at(number.span, "expected integer value");
        }
        let value = number.value().and_then(|value| i64::try_from(value).ok());
        value.map_or_else(|| fail_at(number.span, "integer value too large"), Ok)
    }

    /// `[1, 2]`.
    pub(crate) fn integers(&mut self) -> Parsed<SmallVec<[i64; 8]>> {
        let mut values = SmallVec::new();
        self.expect("[")?;
        self.list_until("]", |parser| {
            parser.integer().map(|value| values.push(value))
        })?;
        Ok(values)
    }

    pub(crate) fn optional_bool(&mut self) -> Option<bool> {
        if self.eat_token("true") {
            Some(true)
        } else {
            self.eat_token("false").then_some(false)
        }
    }

    /// `true` or `false`, or the older `1` or `0`.
    pub(crate) fn bool(&mut self) -> Parsed<bool> {
        if self.peek().is_ascii_digit() {
            return Ok(self.integer()? != 0);
        }
        self.optional_bool()
            .map_or_else(|| self.fail("expected 'true' or 'false'"), Ok)
    }
}

impl Number<'_> {
    pub fn is_float(self) -> bool {
        self.base == Base::Float
    }

    /// `None` for a float, or past 64 bits.
    #[inline]
    fn value(self) -> Option<i128> {
        let magnitude = i128::from(match self.base {
            Base::Hex => u64::from_str_radix(self.digits, 16).ok()?,
            _ => self.digits.parse().ok()?,
        });
        Some(if self.negative { -magnitude } else { magnitude })
    }

    /// The value in an integer or index type, sign-extended unless the type is unsigned.
    pub fn to_integer(self, ty: Type) -> Option<i64> {
        let (width, signedness) = match *ty.kind() {
            TypeKind::Integer { width, signedness } => (width.min(65), signedness),
            _ => (64, Signedness::Signed),
        };
        let (value, half) = (self.value()?, (1i128 << width) / 2);
        let range = match signedness {
            Signedness::Signless => -half..1 << width,
            Signedness::Signed => -half..half.max(1),
            Signedness::Unsigned => 0..1 << width,
        };
        if !range.contains(&value) || (self.negative && value == 0) {
            return None;
        }
        match signedness {
            _ if width > 64 => i64::try_from(value).ok(),
            Signedness::Signless if value >= half.max(1) => Some((value - 2 * half) as i64),
            _ => Some(value as i64),
        }
    }

    /// The bits in a float format. A hex literal spells them outright.
    pub fn to_float(self, kind: FloatKind) -> Parsed<u64> {
        match self.base {
            Base::Float => match self.digits.parse::<f64>() {
                Ok(value) => Ok(kind.from_f64(if self.negative { -value } else { value })),
                Err(_) => fail_at(self.span, "invalid floating point literal"),
            },
            Base::Decimal => {
                let message = "unexpected decimal integer literal for a floating point value";
                let note = "add a trailing dot to make the literal a float";
                Err(Diagnostic::new(self.span, message)
                    .with_note(None, note)
                    .into())
            }
            Base::Hex if self.negative => fail_at(
                self.span,
                "hexadecimal float literal should not have a leading minus",
            ),
            Base::Hex => match self.value() {
                Some(bits) if bits >> kind.bits() == 0 => Ok(bits as u64),
                _ => fail_at(
                    self.span,
                    "hexadecimal float constant out of range for type",
                ),
            },
        }
    }
}
