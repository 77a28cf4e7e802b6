//! The passes that change a program without an e-graph.

mod control;
mod convert;
mod effects;
mod in_place;
mod inline;
mod refine;

pub use control::{Control, Outer};
pub use convert::convert_types;
pub use effects::Effects;
pub use in_place::{Attempt, Plan, rewrite_in_place};
pub use inline::inline;
pub use refine::{InputShapes, has_open_shapes, refine};
