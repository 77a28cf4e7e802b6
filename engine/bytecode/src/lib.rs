//! Reads and writes MLIR's bytecode, and StableHLO's portable artifacts.
//!
//! An artifact is bytecode in VHLO, a versioned copy of StableHLO. The modules here never hold VHLO: its ops become
//! StableHLO's as they are read, and back as they are written.

mod codes;
mod container;
mod portable;
mod read;
mod table;
mod version;
mod write;

pub use container::is_bytecode;
pub use read::read;
pub use table::Table;
pub use version::Version;
pub use write::{Encoded, is_stablehlo, write};

/// Which kind of bytecode a program is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Its dialects as they are, for a consumer that is as new as its producer.
    Plain,
    /// A portable artifact for this version of StableHLO.
    Artifact(Version),
}

/// Why some bytes cannot be read.
#[derive(Clone, Debug)]
pub struct Error {
    /// How far into them the reader had come.
    pub offset: usize,
    pub message: String,
}
