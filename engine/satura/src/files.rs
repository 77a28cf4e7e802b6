//! Reads inputs, and writes outputs whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use satura_ir::{Foreign, MAX_INPUT_BYTES};

use crate::render::File;
use crate::{Failure, foreign, temporary};

/// A `.gz` that unpacks to more is measured first, so that one over the limit takes no memory.
const UNMEASURED_BYTES: u64 = 128 << 20;

/// Linux follows this many links in a row.
const MAX_LINKS: usize = 40;

/// The text at `path`, where `-` is standard input.
pub fn read(path: &Path) -> Result<File, Failure> {
    decode(name(path), read_bytes(path)?)
}

/// The same for MLIR. A program in another form gets an error that says how to convert it.
pub fn read_program(path: &Path) -> Result<File, Failure> {
    foreign::check_saved_model(path)?;
    let (name, bytes) = (name(path), read_bytes(path)?);
    match Foreign::of(&bytes) {
        Some(form) => Err(foreign::refuse(&name, form)),
        None => decode(name, bytes),
    }
}

fn decode(name: String, bytes: Vec<u8>) -> Result<File, Failure> {
    match String::from_utf8(bytes) {
        Ok(text) => Ok(File::new(name, text)),
        Err(error) => {
            let valid = error.utf8_error().valid_up_to();
            let file = File::new(
                name,
                String::from_utf8_lossy(&error.as_bytes()[..valid]).into_owned(),
            );
            Err(Failure::Diagnostics(format!(
                "{}: error: this is not UTF-8 text\n",
                file.place(valid)
            )))
        }
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    load(path).map_err(|error| {
        Failure::Diagnostics(format!("{}: error: cannot read it: {error}\n", name(path)))
    })
}

/// The files at or under `paths`, by name. It passes over hidden files and folders.
pub fn search(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut found = Vec::new();
    for root in paths {
        let walk = walkdir::WalkDir::new(root).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_shown) {
            let path = entry.map(walkdir::DirEntry::into_path).map_err(|error| {
                let name = name(error.path().unwrap_or(root));
                let why = error.io_error().map(io::Error::to_string);
                let why = why.unwrap_or_else(|| error.to_string());
                Failure::Diagnostics(format!("{name}: error: cannot read it: {why}\n"))
            })?;
            if path.is_file() {
                found.push(path.strip_prefix(".").unwrap_or(&path).into());
            }
        }
    }
    Ok(found)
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
        let message = "its text is longer than the limit of 4 GiB";
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(length as usize)
}

/// Writes to standard output if there is no path.
pub fn write(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    write_with(path, |out| out.write_all(bytes))
}

/// The same for what comes in pieces.
pub fn write_with(
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let path = path.filter(|path| *path != "-");
    let written = match path {
        Some(path) => replace(path, fill),
        None => fill(&mut io::stdout().lock()).and_then(|()| io::stdout().flush()),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let name = path.map_or("<stdout>".into(), |path| path.display().to_string());
            Err(Failure::Diagnostics(format!(
                "{name}: error: cannot write it: {error}\n"
            )))
        }
        _ => Ok(()),
    }
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device, a pipe or a stream of this process cannot be replaced, only written to.
    let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"]
        .iter()
        .any(|own| path.starts_with(own));
    if is_stream
        || existing
            .as_ref()
            .is_some_and(|metadata| !metadata.is_file())
    {
        return fill(&mut fs::File::options().append(true).open(path)?);
    }
    if let Some(metadata) = &existing {
        // A rename asks only for the folder's permission, so the file's own is tested here.
        if metadata.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        fs::File::options().append(true).open(path)?;
    }
    let path = follow_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    let (mut draft, _guard) = temporary::guarded(|| {
        tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))
    })?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    if path.extension().is_some_and(|extension| extension == "gz") {
        let mut encoder = flate2::write::GzEncoder::new(&mut draft, flate2::Compression::default());
        fill(&mut encoder)?;
        encoder.finish()?;
    } else {
        fill(&mut draft)?;
    }
    // Some file systems find out that the disk is full only now.
    draft.as_file().sync_data()?;
    draft
        .persist(&path)
        .map(|_| ())
        .map_err(|error| error.error)
}

/// Through a link it is the target that changes, also if that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..=MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(test)]
mod tests {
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
