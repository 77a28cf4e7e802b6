//! Affine maps and sets, and strided layouts. They were text in bytecode before MLIR 24, and satura holds them as text.

use satura_ir::Attribute;
use satura_parse::MAX_NESTING;

use super::{Cursor, Decoder, Read, listed};
use crate::codes::DYNAMIC;
use crate::codes::builtin::{AFFINE_MAP, AFFINE_SET, STRIDED};

/// About how many bytes of text a byte of these becomes.
const TEXT_PER_BYTE: usize = 8;

enum Expression {
    Name(char, u64),
    Constant(i64),
    Binary(&'static str, Box<[Expression; 2]>),
}

impl Decoder<'_> {
    pub(super) fn affine_attribute(
        &mut self,
        code: u64,
        input: &mut Cursor,
    ) -> Read<Option<Attribute>> {
        let text = TEXT_PER_BYTE * input.rest().len();
        let spelling = match code {
            AFFINE_MAP => self.affine_map(input)?,
            AFFINE_SET => self.affine_set(input)?,
            STRIDED => strided(input)?,
            _ => return Ok(None),
        };
        self.weigh(text, input)?;
        Ok(Some(Attribute::opaque(spelling, None)))
    }

    /// Two bits say whether it is the identity, a permutation, a part of one, or any map.
    fn affine_map(&mut self, input: &mut Cursor) -> Read<String> {
        let header = input.number()?;
        let (dimensions, kind) = (header >> 2, header & 3);
        let symbols = if kind == 3 { input.number()? } else { 0 };
        let variables = self.variables(dimensions, symbols, input)?;
        let dimension = |input: &mut Cursor| Ok(format!("d{}", input.number()?));
        let results = match kind {
            0 => return Ok(format!("affine_map<{variables} -> {variables}>")),
            1 => (0..dimensions).map(|_| dimension(input)).collect(),
            2 => input.list(dimension),
            _ => input.list(|input| Ok(expression(input, 0)?.sum())),
        };
        Ok(format!("affine_map<{variables} -> ({})>", listed(results?)))
    }

    fn affine_set(&mut self, input: &mut Cursor) -> Read<String> {
        let variables = self.variables(input.number()?, input.number()?, input)?;
        let mut constraints = input.list(|input| Ok(expression(input, 0)?.sum()))?;
        for constraint in &mut constraints {
            *constraint += if input.byte()? == 0 { " >= 0" } else { " == 0" };
        }
        Ok(format!(
            "affine_set<{variables} : ({})>",
            listed(constraints)
        ))
    }

    fn variables(&mut self, dimensions: u64, symbols: u64, input: &Cursor) -> Read<String> {
        let count = dimensions.saturating_add(symbols) as usize;
        self.weigh(count.saturating_mul(8 * TEXT_PER_BYTE), input)?;
        let names = |letter, count| listed((0..count).map(|at| format!("{letter}{at}")));
        Ok(match symbols {
            0 => format!("({})", names('d', dimensions)),
            _ => format!("({})[{}]", names('d', dimensions), names('s', symbols)),
        })
    }
}

fn strided(input: &mut Cursor) -> Read<String> {
    let number = |input: &mut Cursor| {
        (input.signed()).map(|own| {
            if own == DYNAMIC {
                "?".into()
            } else {
                own.to_string()
            }
        })
    };
    let (offset, strides) = (number(input)?, input.list(number)?);
    Ok(format!("strided<[{}], offset: {offset}>", listed(strides)))
}

fn expression(input: &mut Cursor, depth: usize) -> Read<Expression> {
    Ok(match input.number()? {
        _ if depth > MAX_NESTING => {
            return Err(input.error(format!(
                "an affine expression nests deeper than the limit of {MAX_NESTING}"
            )));
        }
        0 => Expression::Name('d', input.number()?),
        1 => Expression::Name('s', input.number()?),
        2 => Expression::Constant(input.signed()?),
        kind => Expression::Binary(
            input.pick(
                &["+", "*", "mod", "floordiv", "ceildiv"],
                kind - 3,
                "affine operator",
            )?,
            Box::new([expression(input, depth + 1)?, expression(input, depth + 1)?]),
        ),
    })
}

/// As MLIR prints them, since maps are compared by their text.
impl Expression {
    fn sum(&self) -> String {
        use Expression::*;
        match self {
            Name(letter, position) => format!("{letter}{position}"),
            Constant(value) => value.to_string(),
            Binary(operator, operands) => match (*operator, &**operands) {
                ("*", [a, Constant(-1)]) => format!("-{}", a.factor()),
                ("+", [a, Constant(b @ ..0)]) => format!("{} - {}", a.sum(), b.unsigned_abs()),
                ("+", [a, b @ Binary("*", product)]) => match &**product {
                    [b @ Binary("+", _), Constant(-1)] => format!("{} - {}", a.sum(), b.factor()),
                    [b, Constant(-1)] => format!("{} - {}", a.sum(), b.sum()),
                    [b, Constant(c @ ..0)] => {
                        format!("{} - {} * {}", a.sum(), b.factor(), c.unsigned_abs())
                    }
                    _ => format!("{} + {}", a.sum(), b.sum()),
                },
                ("+", [a, b]) => format!("{} + {}", a.sum(), b.sum()),
                (_, [a, b]) => format!("{} {operator} {}", a.factor(), b.factor()),
            },
        }
    }

    fn factor(&self) -> String {
        match self {
            Expression::Binary(..) => format!("({})", self.sum()),
            _ => self.sum(),
        }
    }
}
