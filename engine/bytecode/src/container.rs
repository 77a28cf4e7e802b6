//! Finds bytecode in a file: all of it, or the module inside a serialized `jax.export.Exported`.

use std::ops::Range;

use crate::Error;
use crate::codes::MAGIC;

/// Where the FlatBuffer schema of `Exported` has `mlir_module_serialized`, in the table of its fields' offsets.
const MODULE_SLOT: usize = 30;

/// Whether the bytes start as bytecode or a FlatBuffer does. The latter starts with a small offset, whose upper
/// half no text has.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
        || matches!(bytes, [4..=255, _, 0, 0, ..]) && root_table(bytes).is_some()
}

pub(crate) fn module_range(bytes: &[u8]) -> Result<Range<usize>, Error> {
    if bytes.starts_with(MAGIC) {
        return Ok(0..bytes.len());
    }
    let holds_module = |range: &Range<usize>| {
        (bytes.get(range.clone())).is_some_and(|module| module.starts_with(MAGIC))
    };
    exported_module(bytes)
        .filter(holds_module)
        .ok_or_else(|| Error {
            offset: 0,
            message: "this is neither MLIR nor a whole serialized `jax.export.Exported`".into(),
        })
}

/// Where the root table starts, and where its fields' offsets do.
fn root_table(bytes: &[u8]) -> Option<(usize, usize)> {
    let table = u32::from_le_bytes(at(bytes, 0)?) as usize;
    let distance = i32::from_le_bytes(at(bytes, table)?) as isize;
    Some((table, table.checked_add_signed(-distance)?))
}

fn exported_module(bytes: &[u8]) -> Option<Range<usize>> {
    let (table, offsets) = root_table(bytes)?;
    let short = |position| at(bytes, position).map(|pair| usize::from(u16::from_le_bytes(pair)));
    let long = |position| at(bytes, position).map(|four| u32::from_le_bytes(four) as usize);
    short(offsets).filter(|&length| length > MODULE_SLOT)?;
    let field = table + short(offsets + MODULE_SLOT)?;
    let vector = field + long(field)?;
    Some(vector + 4..vector + 4 + long(vector)?)
}

fn at<const N: usize>(bytes: &[u8], position: usize) -> Option<[u8; N]> {
    bytes.get(position..)?.first_chunk().copied()
}
