//! Appends tokens to a string, without the cost of `fmt`.

use crate::identifiers::is_bare_identifier;

pub(crate) trait Buffer: Sized {
    fn put(&mut self, text: &str) -> &mut Self;

    fn integer(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.put(itoa::Buffer::new().format(value))
    }

    /// The low four bits.
    fn hex_digit(&mut self, value: u8) -> &mut Self;

    fn hex_byte(&mut self, byte: u8) -> &mut Self {
        self.hex_digit(byte >> 4).hex_digit(byte)
    }

    /// A string literal, with escapes for all but printable ASCII.
    fn quoted(&mut self, bytes: &[u8]) -> &mut Self;

    /// A name, in quotes if it needs them.
    fn name(&mut self, name: &str) -> &mut Self {
        if is_bare_identifier(name) {
            self.put(name)
        } else {
            self.quoted(name.as_bytes())
        }
    }

    /// Items with commas between them.
    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            write(self, item);
        }
        self
    }

    /// `[1, 2]`.
    fn integers(&mut self, values: &[i64]) -> &mut Self {
        self.put("[").list(values, |out, &value| {
            out.integer(value);
        });
        self.put("]")
    }
}

impl Buffer for String {
    #[inline]
    fn put(&mut self, text: &str) -> &mut Self {
        self.push_str(text);
        self
    }

    #[inline]
    fn hex_digit(&mut self, value: u8) -> &mut Self {
        self.push(char::from(
            b"0123456789ABCDEF"[usize::from(value & 15)] & 0x7F,
        ));
        self
    }

    fn quoted(&mut self, bytes: &[u8]) -> &mut Self {
        self.push('"');
        for &byte in bytes {
            match byte {
                b'\\' => self.push_str("\\\\"),
                b' '..=b'~' if byte != b'"' => self.push(byte.into()),
                _ => _ = self.put("\\").hex_byte(byte),
            }
        }
        self.put("\"")
    }
}
