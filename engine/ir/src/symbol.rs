//! Interned names of ops and attributes.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// An interned name. It orders by its text, so that no result depends on an address.
#[derive(Clone, Copy)]
pub struct Symbol(&'static &'static str);

impl Symbol {
    pub fn new(text: &str) -> Self {
        static TABLE: LazyLock<Mutex<FxHashMap<&str, Symbol>>> = LazyLock::new(Mutex::default);
        let mut table = TABLE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&symbol) = table.get(text) {
            return symbol;
        }
        let text: &'static str = Box::leak(text.into());
        let symbol = Symbol(Box::leak(Box::new(text)));
        table.insert(text, symbol);
        symbol
    }

    /// The part of an op's name before the first dot.
    pub fn dialect(self) -> &'static str {
        self.0
            .split_once('.')
            .map_or(self.0, |(dialect, _)| dialect)
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

/// The [`Symbol`] of a literal, interned once.
#[macro_export]
macro_rules! symbol {
    ($text:literal) => {{
        static SYMBOL: std::sync::LazyLock<$crate::Symbol> =
            std::sync::LazyLock::new(|| $crate::Symbol::new($text));
        *SYMBOL
    }};
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Symbol {}

impl Hash for Symbol {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(other.0)
    }
}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
