//! The passes that change a program without an e-graph.

mod composites;
mod control;
mod convert;
mod edges;
mod effects;
mod embedded;
mod entry;
mod graphs;
mod in_place;
mod inline;
mod refine;
mod variables;

pub use composites::{read_composites, write_composites};
pub use control::{Control, Outer};
pub use convert::convert_types;
pub use edges::fit_edges;
pub use effects::Effects;
pub use embedded::unpack_modules;
pub use entry::choose_entry;
pub use graphs::order_graphs;
pub use in_place::{Attempt, Plan, rewrite_in_place};
pub use inline::inline;
pub use refine::{InputShapes, open_shapes, refine};
pub use variables::lift_variables;
