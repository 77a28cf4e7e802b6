//! Lexical facts that the parser and the printer must agree on.

pub fn starts_identifier(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
pub fn continues_identifier(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub fn is_bare_identifier(name: &str) -> bool {
    name.bytes().next().is_some_and(starts_identifier) && name.bytes().all(continues_identifier)
}
