//! MLIR programs as plain data, with their parser and printer.
//!
//! Names and types are interned for the life of the process, so they are `Copy` and compare in
//! one instruction. Attributes, which may be large, are reference counted.
//!
//! ```
//! let text = r#"%x = "stablehlo.iota"() {iota_dimension = 0} : () -> tensor<4xi32>"#;
//! let module = satura_ir::parse(text).unwrap();
//! assert_eq!(
//!     satura_ir::print(&module),
//!     "module {\n  %0 = stablehlo.iota dim = 0 : tensor<4xi32>\n}\n"
//! );
//! ```

mod attribute;
mod diagnostic;
mod dialects;
mod elements;
mod float;
mod foreign;
mod formats;
pub mod functions;
mod location;
mod op;
mod parse;
mod print;

mod symbol;
pub mod symbols;
mod syntax;
mod types;
mod uses;

pub use attribute::{Attribute, Dictionary};
pub use diagnostic::{Diagnostic, Note, Span};
pub use elements::Elements;
pub use float::FloatKind;
pub use foreign::Foreign;
pub use location::{FileRange, Location, LocationAttr, LocationKind};
pub use op::{Block, Module, Op, Region, Value, ValueId};
pub use parse::{
    MAX_ALIAS_EXPANSION, MAX_INPUT_BYTES, MAX_NESTING, parse, parse_attribute, parse_type,
};
pub use print::{print, print_generic, write};

pub use symbol::Symbol;
pub use types::{Dim, Quantized, Signedness, Type, TypeKind};
pub use uses::{Substitution, Uses};
