//! MLIR programs as plain data, with the formats of their ops and a printer.
//!
//! Names and types are interned for the life of the process, so they are `Copy` and compare in
//! one instruction. Attributes, which may be large, are reference counted.

pub mod assembly;
mod attribute;
pub mod dataflow;
mod diagnostic;
mod elements;
mod float;
pub mod functions;
mod held;
pub mod identifiers;
mod location;
mod op;
mod print;
mod shared_bytes;
mod symbol;
pub mod symbols;
mod types;
mod uses;

pub use assembly::{Dialects, NoDialects};
pub use attribute::{Attribute, Dictionary};
pub use diagnostic::{Diagnostic, Note, Span};
pub use elements::Elements;
pub use float::FloatKind;
pub use held::HeldConstants;
pub use location::{FileRange, Location, LocationAttr, LocationKind};
pub use op::{Block, Module, Op, Region, Value, ValueId};
pub use print::{
    MOST_INLINE_PARTS, Style, print, print_generic, write, write_attribute, write_inline,
};
pub use shared_bytes::SharedBytes;
pub use symbol::Symbol;
pub use types::{Dim, Quantized, Signedness, Type, TypeKind};
pub use uses::{Substitution, Uses, captures};
