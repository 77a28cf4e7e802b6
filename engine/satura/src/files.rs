//! Reads programs and rule files.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use satura_parse::MAX_INPUT_BYTES;

use crate::error::{Diagnostic, Error};
use crate::foreign;
use crate::render::File;
use crate::stored::Stored;

/// A `.gz` that unpacks to more is measured first, so that one over the limit takes no memory.
const UNMEASURED_BYTES: u64 = 128 << 20;

/// The text at `path`, where `-` is standard input.
pub fn read(path: &Path) -> Result<File, Error> {
    decode(name(path), read_bytes(path)?)
}

/// The same for MLIR, which may be bytecode. A program in another form gets an error that says how to convert it.
pub fn read_program(path: &Path) -> Result<Stored, Error> {
    foreign::check_saved_model(path)?;
    Stored::new(name(path), read_bytes(path)?)
}

pub fn decode(name: String, bytes: Vec<u8>) -> Result<File, Error> {
    match String::from_utf8(bytes) {
        Ok(text) => Ok(File::new(name, text)),
        Err(error) => {
            let valid = error.utf8_error().valid_up_to();
            let file = File::new(
                name,
                String::from_utf8_lossy(&error.as_bytes()[..valid]).into_owned(),
            );
            Err(file.error_at(valid, "this is not UTF-8 text").into())
        }
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    load(path).map_err(|error| {
        Diagnostic::new(Some(&name(path)), None, format!("cannot read it: {error}")).into()
    })
}

fn name(path: &Path) -> String {
    if path == "-" {
        "<stdin>".into()
    } else {
        path.display().to_string()
    }
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MAX_INPUT_BYTES as u64;
    if path == "-" {
        return read_within(io::stdin(), limit);
    }
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("gz") => unpack(&fs::read(path)?, UNMEASURED_BYTES, limit),
        // Arrays are not text, and have the interpreter's limits.
        Some("npz") => fs::read(path),
        _ => {
            let file = fs::File::open(path)?;
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(within(file.metadata()?.len(), limit)?)?;
            within(file.take(limit + 1).read_to_end(&mut bytes)? as u64, limit)?;
            Ok(bytes)
        }
    }
}

fn read_within(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    within(
        source.take(limit + 1).read_to_end(&mut bytes)? as u64,
        limit,
    )?;
    Ok(bytes)
}

fn unpack(packed: &[u8], unmeasured: u64, limit: u64) -> io::Result<Vec<u8>> {
    let text = || MultiGzDecoder::new(packed);
    match read_within(text(), unmeasured) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            within(
                io::copy(&mut text().take(limit + 1), &mut io::sink())?,
                limit,
            )?;
            read_within(text(), limit)
        }
        whole => whole,
    }
}

fn within(length: u64, limit: u64) -> io::Result<usize> {
    if length > limit {
        let message = "it is longer than the limit of 4 GiB";
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(length as usize)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn unpacking_stops_at_the_limit() {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(&[b' '; 1000]).unwrap();
        let mut packed = encoder.finish().unwrap();
        assert_eq!(unpack(&packed, 10, 1000).unwrap(), [b' '; 1000]);
        // A reader that went on past the limit would complain of this damage instead.
        packed.extend(b"this is no gzip member");
        let error = unpack(&packed, 10, 500).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    }
}
