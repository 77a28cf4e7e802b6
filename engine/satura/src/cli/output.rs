//! Writes outputs whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::Failure;
use crate::cli::temporary;

/// Linux follows this many links in a row.
const MAX_LINKS: usize = 40;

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
