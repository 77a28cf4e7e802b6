//! The reference interpreter of StableHLO and CHLO.
//!
//! Every op rounds or wraps to its element type. Reductions run in row-major order and elementary
//! functions in `f64`, through `libm`, so that results are the same on every machine. Where the
//! spec leaves a result open, the run goes on and its [`Outcome`] says so.
//!
//! ```
//! use satura_interp::Interpreter;
//! use satura_ir::NoDialects;
//!
//! let text = r#"func.func @main() -> tensor<3xi8> {
//!   %x = "stablehlo.constant"() {value = dense<[1, 2, 100]> : tensor<3xi8>} : () -> tensor<3xi8>
//!   %y = "stablehlo.add"(%x, %x) : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
//!   return %y : tensor<3xi8>
//! }"#;
//! let module = satura_parse::parse(text, &NoDialects).unwrap();
//! let outcome = Interpreter::new(&module).run("main", &[]).unwrap();
//! assert_eq!(outcome.results[0].to_string(), "[2, 4, -56]");
//! assert!(outcome.undefined.is_none());
//! ```

mod buffer;
mod compare;
mod display;
mod element;
mod error;
mod fold;
mod generator;
mod inputs;
mod interpreter;
mod layout;
mod limits;
mod machine;
mod meanings;
mod mismatches;
mod npz;
mod ops;
mod quantize;
mod scalar;
mod semantics;
mod state;
mod tensor;
mod value;
mod variables;
mod weights;

pub use compare::{Difference, Tolerance, compare};
pub use element::level_type;
pub use error::{Error, ErrorKind};
pub use generator::Generator;
pub use inputs::Sample;
pub use interpreter::{Interpreter, Meaning, Meant, Outcome, Undefined};
pub use limits::Limits;
pub use mismatches::Mismatches;
pub use npz::{read_npz, write_npz};
pub use ops::RANDOM_BITS;
pub use ops::noise::{Hazards, Latitude, Noise};
pub use semantics::Semantics;
pub use tensor::Tensor;
pub use value::Value;
pub use variables::{Variable, handle_to};
pub use weights::{Weights, foldable_weights};
