//! Names values as MLIR does.
//!
//! With custom forms, a region numbers its values on from the end of the region around it, so
//! sibling regions reuse names. The generic form gives every value a number of its own.

use rustc_hash::FxHashSet;

use super::Style;
use super::buffer::Buffer;
use crate::assembly::syntax_of;
use crate::identifiers::continues_identifier;
use crate::{Dialects, Module, Op, Symbol, Value};

pub(super) struct Names<'a> {
    dialects: &'a dyn Dialects,
    style: Style,
    by_value: Vec<Name>,
    counters: Counters,
    /// The words that the open regions use as names, in order and as a set.
    words: Vec<Symbol>,
    taken: FxHashSet<Symbol>,
}

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Unknown,
    Number(u32),
    /// `%3#1`.
    Result(u32, u32),
    Argument(u32),
    Word(Symbol),
    /// `%cst_3`.
    Suffixed(Symbol, u32),
}

#[derive(Clone, Copy, Default)]
struct Counters {
    values: u32,
    arguments: u32,
    suffixes: u32,
}

/// What to restore when a region ends.
pub(super) struct Scope(Counters, usize);

fn next(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

impl<'a> Names<'a> {
    pub fn new(module: &Module, dialects: &'a dyn Dialects, style: Style) -> Self {
        let mut names = Names {
            dialects,
            style,
            by_value: Vec::new(),
            counters: Counters::default(),
            words: Vec::new(),
            taken: FxHashSet::default(),
        };
        names.name_results(&module.root);
        if style == Style::Generic {
            names.name_all_within(&module.root);
        }
        names
    }

    /// MLIR works through the regions from a stack, so the last is numbered first.
    fn name_all_within(&mut self, op: &Op) {
        for (position, region) in op.regions.iter().enumerate().rev() {
            self.name_region(op, position);
            let ops = region.blocks.iter().flat_map(|block| &block.ops);
            ops.rev().for_each(|op| self.name_all_within(op));
        }
    }

    /// Names the values that the region of `owner` at this position defines.
    pub fn enter(&mut self, owner: &Op, region: usize) -> Scope {
        let scope = Scope(self.counters, self.words.len());
        if self.style == Style::Custom {
            self.name_region(owner, region);
        }
        scope
    }

    /// Gives the arguments of a region the names that they will have in it, for a form that shows them earlier.
    pub fn name_ahead(&mut self, owner: &Op, region: usize) {
        let scope = Scope(self.counters, self.words.len());
        self.name_arguments(owner, region);
        self.leave(scope);
    }

    pub fn are_alike(&self, a: &[Value], b: &[Value]) -> bool {
        a.iter()
            .map(|&value| self.get(value))
            .eq(b.iter().map(|&value| self.get(value)))
    }

    pub fn leave(&mut self, Scope(counters, words): Scope) {
        self.counters = counters;
        for word in self.words.drain(words..) {
            self.taken.remove(&word);
        }
    }

    fn name_region(&mut self, owner: &Op, region: usize) {
        self.name_arguments(owner, region);
        for (position, block) in owner.regions[region].blocks.iter().enumerate() {
            for &argument in block.arguments.iter().filter(|_| position > 0) {
                let number = next(&mut self.counters.values);
                self.set(argument, Name::Number(number));
            }
            block.ops.iter().for_each(|op| self.name_results(op));
        }
    }

    /// Those of the entry block.
    fn name_arguments(&mut self, owner: &Op, region: usize) {
        let arguments = owner.regions[region]
            .blocks
            .first()
            .map_or(&[][..], |entry| &entry.arguments);
        let words = if arguments.is_empty() {
            Vec::new()
        } else {
            self.words_of(owner, Some(region))
        };
        for (index, &argument) in arguments.iter().enumerate() {
            let name = match words.get(index) {
                Some(&word) => self.unique(word),
                None => Name::Argument(next(&mut self.counters.arguments)),
            };
            self.set(argument, name);
        }
    }

    fn name_results(&mut self, op: &Op) {
        let words = if op.results.is_empty() {
            Vec::new()
        } else {
            self.words_of(op, None)
        };
        if words.len() == op.results.len() {
            for (&result, word) in op.results.iter().zip(words) {
                let name = self.unique(word);
                self.set(result, name);
            }
            return;
        }
        let number = next(&mut self.counters.values);
        for (index, &result) in (0..).zip(&op.results) {
            self.set(
                result,
                if op.results.len() == 1 {
                    Name::Number(number)
                } else {
                    Name::Result(number, index)
                },
            );
        }
    }

    /// What the op's definition calls its results, or the arguments of a region.
    fn words_of(&self, op: &Op, region: Option<usize>) -> Vec<Symbol> {
        let has_names = self.style == Style::Custom
            && syntax_of(self.dialects, op.name).is_some_and(|own| own.traits.has_names);
        let words = if has_names {
            self.dialects.names(op, region)
        } else {
            Vec::new()
        };
        if words.iter().all(|word| is_usable(word.as_str())) {
            words
        } else {
            Vec::new()
        }
    }

    fn unique(&mut self, word: Symbol) -> Name {
        if !self.taken.insert(word) {
            return Name::Suffixed(word, next(&mut self.counters.suffixes));
        }
        self.words.push(word);
        Name::Word(word)
    }

    fn set(&mut self, value: Value, name: Name) {
        if value.id.index() >= self.by_value.len() {
            self.by_value.resize(value.id.index() + 1, Name::Unknown);
        }
        self.by_value[value.id.index()] = name;
    }

    fn get(&self, value: Value) -> Name {
        self.by_value
            .get(value.id.index())
            .copied()
            .unwrap_or(Name::Unknown)
    }

    pub fn write(&self, out: &mut String, value: Value) {
        match self.get(value) {
            Name::Unknown => out.put("<<UNKNOWN SSA VALUE>>"),
            Name::Number(number) => out.put("%").integer(number),
            Name::Result(number, index) => out.put("%").integer(number).put("#").integer(index),
            Name::Argument(number) => out.put("%arg").integer(number),
            Name::Word(word) => out.put("%").put(word.as_str()),
            Name::Suffixed(word, suffix) => {
                out.put("%").put(word.as_str()).put("_").integer(suffix)
            }
        };
    }

    pub fn write_all(&self, out: &mut String, values: &[Value]) {
        out.list(values, |out, &value| self.write(out, value));
    }

    /// `%0 = `, `%0:2 = ` or `%values, %indices = `.
    pub fn write_results(&self, out: &mut String, results: &[Value]) {
        match results.first().map(|&first| self.get(first)) {
            None => return,
            Some(Name::Result(number, _)) => {
                _ = out.put("%").integer(number).put(":").integer(results.len())
            }
            Some(_) => self.write_all(out, results),
        }
        out.put(" = ");
    }
}

/// Whether it is a valid name that no numbered one, such as `%arg1` or `%c_1`, can be.
fn is_usable(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = stem.len() < word.len() && (stem == "arg" || stem.ends_with('_'));
    word.starts_with(|c: char| !c.is_ascii_digit())
        && !is_numbered
        && word
            .bytes()
            .all(|byte| continues_identifier(byte) || byte == b'-')
}
