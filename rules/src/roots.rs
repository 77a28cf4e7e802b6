//! The files from which commands start to load. The build script uses this too.

/// The module with every op definition.
pub const DIALECTS: &str = "rules/dialects.rules";

/// Only StableHLO and the dialects that travel with it, so that most programs start sooner.
pub const STABLEHLO_FAMILY: &str = "rules/stablehlo/family.rules";

/// The rules that run unless others are named.
pub const SIMPLIFY: &str = "rules/simplify.rules";

/// The rules of shape refinement, which run whatever others do.
pub const REFINE: &str = "rules/refine.rules";

/// The same for the `shape` dialect, which is outside StableHLO's family.
pub const ASSUMPTIONS: &str = "rules/refine_shape.rules";

/// The built-in targets, with the rules that lower to them.
pub const TARGETS: &str = "rules/targets.rules";

/// The usual lists of roots, which are compiled when the crate is built.
pub const USUAL: [&[&str]; 6] = [
    &[STABLEHLO_FAMILY],
    &[STABLEHLO_FAMILY, REFINE],
    &[STABLEHLO_FAMILY, REFINE, SIMPLIFY],
    &[DIALECTS, TARGETS],
    &[DIALECTS, REFINE, ASSUMPTIONS, TARGETS],
    &[DIALECTS, REFINE, ASSUMPTIONS, SIMPLIFY, TARGETS],
];
