//! Tries a dimension at the sizes where types run out of numbers, and around those in the rule's text.

use indexmap::IndexSet;
use satura_ir::{Signedness, TypeKind};
use satura_ops::Node;

use super::{Failure, Search};
use crate::generate::Hints;
use crate::generate::settings::{MOST_ROOM, USUAL_ROOM};
use crate::mutation::Mutation;

/// Around the last positions that `i8`, `ui8` and `bf16`, and `f16` can tell apart. A mistake mostly
/// lasts beyond its threshold, so the larger of each pair comes first.
const SIZES: [i64; 7] = [258, 2050, 129, 128, 256, 257, 2049];

/// The usual search has the sizes below this.
const LEAST_SPECIAL: f64 = 5.0;

/// How many of the numbers in a rule's text are tried.
const MAX_NUMBERS: usize = 10;

/// How many programs are made to get one instance of a size.
const TRIES: usize = 6;

const MAX_ROUNDS: i64 = 128;

/// Larger sizes have an effort of their own, since one instance would use up that of the others.
const HUGE: i64 = 10_000;

impl Search<'_> {
    pub(super) fn stretch(&mut self, effort: u64) -> Result<(), Box<Failure>> {
        // An instance may cost a few times the effort, but not a hundred times.
        let mut sizes = special_sizes(&self.source.hints);
        sizes.retain(|&size| size as u64 <= 5 * effort);
        self.needs_large = self.corpus.is_empty() && !self.has_models();
        let (huge, others): (Vec<_>, Vec<_>) = sizes.iter().partition(|&&size| size > HUGE);
        self.go_round(&others, effort)?;
        self.go_round(&huge, effort)
    }

    /// Tries the sizes in turn until `effort` is spent. A larger size has fewer tries.
    fn go_round(&mut self, sizes: &[i64], effort: u64) -> Result<(), Box<Failure>> {
        let end = self.spent() + effort;
        for round in 0..MAX_ROUNDS {
            for &size in sizes
                .iter()
                .filter(|&size| round % (1 + size / USUAL_ROOM).min(4) == 0)
            {
                for _ in 0..TRIES {
                    if self.spent() > end {
                        return Ok(());
                    }
                    if self.try_size(size)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Returns whether it found an instance that has the size.
    fn try_size(&mut self, size: i64) -> Result<bool, Box<Failure>> {
        let edits = if self.corpus.is_empty() { 3 } else { 1 };
        let (instance, sequence) = if self.has_models() && self.random.below(4) < edits {
            let model = self.any_model();
            (self.near(&model, Mutation::Size(size)), None)
        } else {
            let mut sequence = match self.corpus.any(&mut self.random) {
                Some(sequence) if self.random.below(4) > 0 => sequence,
                _ => self.next_sequence(),
            };
            sequence.settings.stretch(size, &mut self.random);
            (self.make(&mut sequence), Some(sequence))
        };
        let is_long = |node: &Node| node.ty.element_count().is_none_or(|count| count >= size);
        match instance.filter(|instance| instance.nodes.iter().any(is_long)) {
            Some(instance) => self.admit(instance, sequence),
            None => Ok(false),
        }
    }
}

/// The most telling come first.
fn special_sizes(hints: &Hints) -> Vec<i64> {
    let numbers = hints.numbers.iter().map(|number| number.abs());
    let is_size = |number: &f64| number.fract() == 0.0 && *number >= LEAST_SPECIAL;
    let mut numbers: Vec<_> = numbers.filter(is_size).map(|n| n as i64).collect();
    numbers.retain(|&number| number < MOST_ROOM / 2);
    numbers.truncate(MAX_NUMBERS);
    let limits = hints.types.iter().filter_map(|ty| match *ty.kind() {
        TypeKind::Integer {
            width: width @ 2..=16,
            signedness,
        } => Some(1 << (width - u32::from(signedness != Signedness::Unsigned))),
        _ => None,
    });
    let mut above: Vec<_> = numbers
        .iter()
        .copied()
        .chain(limits)
        .map(|n| n + 1)
        .collect();
    above.extend(&SIZES[..2]);
    above.sort_unstable();
    let around = numbers.iter().flat_map(|&n| [n, n - 1, 2 * n, 2 * n + 1]);
    let around = around.filter(|&size| size < MOST_ROOM / 2);
    let sizes: IndexSet<_> = above.into_iter().chain(SIZES).chain(around).collect();
    sizes.into_iter().collect()
}
