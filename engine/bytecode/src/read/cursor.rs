//! Reads the numbers and byte strings of which bytecode is made.

use std::ops::Range;

use crate::Error;

pub type Read<T> = Result<T, Error>;

/// A part of the file, with the place in it that is read next.
#[derive(Clone, Copy, Default)]
pub struct Cursor<'a> {
    /// The bytecode from its start, which alignments count from, to the end of this part.
    bytes: &'a [u8],
    pub position: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Cursor { bytes, position: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    pub fn range(&self) -> Range<usize> {
        self.position..self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        Error {
            offset: self.position,
            message: message.into(),
        }
    }

    pub fn damaged(&self, what: impl std::fmt::Display) -> Error {
        self.error(format!("the bytecode is cut or damaged: {what}"))
    }

    /// The next `length` bytes, as a part of their own.
    pub fn part(&mut self, length: u64) -> Read<Cursor<'a>> {
        let (position, left) = (self.position, self.rest().len());
        if length > left as u64 {
            return Err(self.damaged(format!("{length} bytes should follow, and {left} do")));
        }
        self.position += length as usize;
        let bytes = &self.bytes[..self.position];
        Ok(Cursor { bytes, position })
    }

    pub fn byte(&mut self) -> Read<u8> {
        Ok(self.part(1)?.rest()[0])
    }

    /// The trailing zeros of its first byte say how many more it has.
    pub fn number(&mut self) -> Read<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros();
        let rest = self.part(more.into())?.rest();
        let rest = (rest.iter()).rfold(0, |number, &byte| number << 8 | u64::from(byte));
        Ok(match more {
            8 => rest,
            _ => (rest << 8 | u64::from(first)) >> (more + 1),
        })
    }

    pub fn signed(&mut self) -> Read<i64> {
        let number = self.number()?;
        Ok((number >> 1) as i64 ^ -((number & 1) as i64))
    }

    pub fn flagged(&mut self) -> Read<(u64, bool)> {
        let number = self.number()?;
        Ok((number >> 1, number & 1 == 1))
    }

    /// A count, and then that many items. Each takes at least a byte, so a false count ends with the part.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// A length, and then that many bytes.
    pub fn blob(&mut self) -> Read<Cursor<'a>> {
        let length = self.number()?;
        self.part(length)
    }

    /// The item of `items` that has this index.
    pub fn pick<'t, T>(&self, items: &'t [T], index: u64, noun: &str) -> Read<&'t T> {
        let item = usize::try_from(index).ok().and_then(|at| items.get(at));
        item.ok_or_else(|| self.damaged(format!("there is no {noun} {index}")))
    }

    pub fn align(&mut self, alignment: u64) -> Read<()> {
        if !alignment.is_power_of_two() {
            return Err(self.damaged(format!("{alignment} is no alignment")));
        }
        self.part((self.position as u64).wrapping_neg() % alignment)
            .map(drop)
    }

    /// The id of a section, and what it holds.
    pub fn section(&mut self) -> Read<(u8, Cursor<'a>)> {
        let (id, length) = (self.byte()?, self.number()?);
        if id >= 128 {
            let alignment = self.number()?;
            self.align(alignment)?;
        }
        Ok((id & 127, self.part(length)?))
    }

    /// Up to a zero byte, which it skips.
    pub fn terminated_text(&mut self) -> Read<&'a str> {
        let length = self.rest().iter().position(|&byte| byte == 0);
        let text = self.part(length.unwrap_or(self.rest().len()) as u64)?;
        self.byte()?;
        self.utf8(text.rest())
    }

    pub fn utf8<'t>(&self, bytes: &'t [u8]) -> Read<&'t str> {
        str::from_utf8(bytes).map_err(|_| self.damaged("a name is not UTF-8"))
    }

    pub fn finish(&self, noun: &str) -> Read<()> {
        match self.rest().len() {
            0 => Ok(()),
            left => Err(self.error(format!(
                "{noun} is damaged or in an unknown encoding: {left} bytes are left over"
            ))),
        }
    }
}
