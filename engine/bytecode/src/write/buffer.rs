//! Writes the numbers and byte strings of which bytecode is made.

use std::io::{self, Write};

use satura_ir::Elements;

#[derive(Default, PartialEq, Eq, Hash)]
pub struct Buffer(pub Vec<u8>);

impl Buffer {
    pub fn starting_with(number: u64) -> Self {
        let mut buffer = Buffer::default();
        buffer.number(number);
        buffer
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    /// The trailing zeros of its first byte say how many more it has.
    pub fn number(&mut self, number: u64) -> &mut Self {
        match (64 - number.leading_zeros()).div_ceil(7).max(1) {
            9.. => self.bytes(&[0]).bytes(&number.to_le_bytes()),
            length => {
                let bytes = ((number << 1 | 1) << (length - 1)).to_le_bytes();
                self.bytes(&bytes[..length as usize])
            }
        }
    }

    pub fn count(&mut self, count: usize) -> &mut Self {
        self.number(count as u64)
    }

    pub fn signed(&mut self, value: i64) -> &mut Self {
        self.number((value << 1 ^ value >> 63) as u64)
    }

    pub fn flagged(&mut self, number: u64, flag: bool) -> &mut Self {
        self.number(number << 1 | u64::from(flag))
    }

    pub fn numbers(&mut self, numbers: &[u64]) -> &mut Self {
        (numbers.iter()).fold(self.count(numbers.len()), |out, &number| out.number(number))
    }

    pub fn integers(&mut self, values: impl ExactSizeIterator<Item = i64>) -> &mut Self {
        let out = self.count(values.len());
        values.fold(out, |out, value| out.signed(value))
    }
}

/// Bytecode that is ready to be written. It shares its constants with the module.
#[derive(Default)]
pub struct Encoded(Vec<(Buffer, Option<Elements>)>);

impl Encoded {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.pieces().try_for_each(|piece| out.write_all(piece))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        Vec::from_iter(self.pieces()).concat()
    }

    fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        (self.0.iter())
            .flat_map(|(own, data)| [&own.0[..], data.as_ref().map_or(&[], Elements::bytes)])
    }

    /// Adds some bytes, and then those of a constant.
    pub(super) fn push(&mut self, bytes: Buffer, constant: Option<Elements>) {
        match self.0.last_mut() {
            Some((last, slot @ None)) => {
                last.bytes(&bytes.0);
                *slot = constant;
            }
            _ => self.0.push((bytes, constant)),
        }
    }

    pub(super) fn section(&mut self, id: u8, contents: impl Into<Encoded>) {
        let (contents, mut head) = (contents.into(), Buffer(vec![id]));
        head.count(contents.pieces().map(<[u8]>::len).sum());
        self.push(head, None);
        self.0.extend(contents.0);
    }
}

impl From<Buffer> for Encoded {
    fn from(buffer: Buffer) -> Self {
        Encoded(vec![(buffer, None)])
    }
}
