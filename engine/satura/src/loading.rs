//! Loads rules and parses a program with them. A StableHLO program pays for no other dialect.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use satura_ir::Module;
use satura_ops::{Context, Library};
use satura_saturate::Stats;

use crate::error::Error;
use crate::files;
use crate::render::File;
use crate::rule_files::{self, Needs};
use crate::split::{self, Parsed};
use crate::stored::Stored;

/// The program at `path`. It takes the definitions in `sets` to read bytecode.
pub fn read(path: &Path, sets: &[PathBuf]) -> Result<File, Error> {
    match files::read_program(path)? {
        Stored::Text(file) => Ok(file),
        bytecode => bytecode.into_file(&Context::new(&rule_files::load(
            sets,
            Needs::definitions(&[]),
        )?)),
    }
}

/// The library, and each of the `parts` of `file` as it reads them.
///
/// StableHLO's family is tried first. If a part has an error or an op of another dialect that ships, all dialects
/// are loaded, and the text is read again.
pub fn load(
    sets: &[PathBuf],
    needs: Needs,
    file: &File,
    parts: &[Range<usize>],
    stats: &mut Stats,
) -> Result<(Library, Vec<Parsed>), Error> {
    let parse = |library: &Library| {
        let context = Context::new(library);
        Vec::from_iter(
            parts
                .iter()
                .map(|part| split::parse(&context, file, part.clone())),
        )
    };
    if let Some(library) = stats.time("rules", || rule_files::load_family(sets, needs))? {
        let parsed = stats.time("parse", || parse(&library));
        if parsed
            .iter()
            .all(|part| part.as_ref().is_ok_and(is_within_family))
        {
            return Ok((library, parsed));
        }
    }
    let library = stats.time("rules", || rule_files::load(sets, needs))?;
    let parsed = stats.time("parse", || parse(&library));
    Ok((library, parsed))
}

/// The same for a text that is one program.
pub fn load_whole(
    sets: &[PathBuf],
    needs: Needs,
    file: &File,
    stats: &mut Stats,
) -> Result<(Library, Parsed), Error> {
    let (library, mut parsed) = load(
        sets,
        needs,
        file,
        &split::programs(&file.text, false),
        stats,
    )?;
    Ok((library, parsed.remove(0)))
}

fn is_within_family(module: &Module) -> bool {
    let mut names = FxHashSet::default();
    module.root.walk(&mut |op| _ = names.insert(op.name));
    !names
        .iter()
        .any(|name| satura_rules::is_beyond_family(name.dialect()))
}
