//! The stack on which all work runs.

/// Patterns, expressions and regions nest only to stated limits, which this much stack holds.
pub const STACK_BYTES: usize = 256 << 20;

/// Runs `work` on a stack of its own, whatever the caller's has left.
pub fn with_room<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(STACK_BYTES, work)
}
