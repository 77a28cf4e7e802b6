//! The memo tables of one stage.
//!
//! A model repeats its layers, so most nodes have a twin: the same heads, over classes with the same
//! facts. Where the read sets say that an evaluation sees no more than that, its result is the twin's.
//! Keys are compared in full and never by their hash alone, since a wrong answer would be a wrong program.

use std::ops::Deref;
use std::rc::Rc;

use egg::Id;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_ops::Value;
use smallvec::SmallVec;

use crate::plan::Rewrite;

/// An evaluation that involves more classes is made each time.
pub const MAX_CLASSES: usize = 24;

/// A table that grows past this is emptied.
const MAX_ENTRIES: usize = 1 << 16;

/// What is known of a class, by fact. Equal facts have one number.
#[derive(Clone, Debug)]
pub struct Facts {
    pub number: u32,
    values: Rc<[Value]>,
}

#[derive(Default)]
pub struct Memo {
    facts: IndexSet<Rc<[Value]>, FxBuildHasher>,
    /// A node's facts, and the cost that a rule file states for it.
    pub derived: Table<(Facts, Option<u64>)>,
    /// What the tail of a rule makes of a match.
    pub rewrites: Table<Box<[Rc<Rewrite>]>>,
    /// By head: whether a target refuses the op.
    pub is_illegal: Vec<Option<bool>>,
}

pub struct Table<T>(FxHashMap<Box<[u64]>, T>);

/// All that an evaluation can see, up to the names of the classes.
#[derive(Default)]
pub struct Key(SmallVec<[u64; 14]>);

impl Deref for Facts {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values
    }
}

impl Memo {
    pub fn intern(&mut self, mut values: &[Value]) -> Facts {
        while let [known @ .., Value::Unknown] = values {
            values = known;
        }
        let number = (self.facts.get_index_of(values))
            .unwrap_or_else(|| self.facts.insert_full(values.into()).0);
        Facts {
            number: number as u32,
            values: self.facts[number].clone(),
        }
    }
}

impl Key {
    #[inline(always)]
    pub fn push(&mut self, word: u64) {
        self.0.push(word);
    }

    /// The words so far must decide how many classes there are. A class stands for its facts, and for
    /// the first of the others that it is the same as. `None` if there are too many.
    #[inline(always)]
    pub fn with_classes(mut self, classes: &[Id], facts_of: impl Fn(Id) -> u32) -> Option<Key> {
        if classes.len() > MAX_CLASSES {
            return None;
        }
        for &id in classes {
            let twin = classes.iter().take_while(|&&other| other != id).count();
            self.push(u64::from(facts_of(id)) << 32 | twin as u64);
        }
        Some(self)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table(FxHashMap::default())
    }
}

impl<T> Table<T> {
    #[inline(always)]
    pub fn get(&self, key: &Key) -> Option<&T> {
        self.0.get(&key.0[..])
    }

    pub fn insert(&mut self, key: &Key, result: T) {
        if self.0.len() >= MAX_ENTRIES {
            self.0.clear();
        }
        self.0.insert(key.0[..].into(), result);
    }
}
