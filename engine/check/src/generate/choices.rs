//! The random choices behind an instance, kept so that it can be made again with a few changed.
//!
//! A choice is known by its place in the pattern, so changing one leaves the others as they were.
//! Zero is always the simplest answer, which is what shrinking relies on.

use rustc_hash::FxHashMap;
use satura_interp::Generator;

/// Each choice's place, and its answer.
pub type Answers = Vec<(u64, u32)>;

/// An option keeps its full weight while it works at least this often, relative to the best.
const GOOD_ENOUGH: f64 = 0.5;

/// An option that never works keeps this share of its weight.
const LEAST_SHARE: f64 = 0.015;

pub struct Choices {
    pub random: Generator,
    given: FxHashMap<u64, u32>,
    taken: Vec<Taken>,
    scope: Scope,
    /// By site and option.
    tallies: FxHashMap<u64, Vec<Tally>>,
}

#[derive(Clone, Copy, Default)]
pub struct Scope {
    place: u64,
    count: u64,
    /// The chance that a given answer is drawn anew.
    doubt: f64,
}

struct Taken {
    place: u64,
    answer: u32,
    /// Where the outcome is still to be tallied.
    site: Option<u64>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    tries: u32,
    successes: u32,
}

pub fn mix(a: u64, b: u64) -> u64 {
    Generator::new(a.rotate_left(23) ^ b).bits()
}

impl Choices {
    pub fn new(seed: u64) -> Self {
        Choices {
            random: Generator::new(seed),
            given: FxHashMap::default(),
            taken: Vec::new(),
            scope: Scope::default(),
            tallies: FxHashMap::default(),
        }
    }

    pub fn start(&mut self, given: &Answers) {
        self.given.clear();
        self.given.extend(given.iter().copied());
        self.taken.clear();
        self.scope = Scope::default();
    }

    pub fn answers(&self) -> Answers {
        let pairs = self.taken.iter().map(|taken| (taken.place, taken.answer));
        pairs.collect()
    }

    /// Moves to a part of the current place. Each retry trusts the given answers less.
    pub fn enter(&mut self, label: usize, retries: usize) -> Scope {
        let inner = Scope {
            place: mix(self.scope.place, label as u64 + 1),
            count: 0,
            doubt: self.scope.doubt.max(0.2 * retries as f64),
        };
        std::mem::replace(&mut self.scope, inner)
    }

    pub fn leave(&mut self, outer: Scope) {
        self.scope = outer;
    }

    pub fn mark(&self) -> usize {
        self.taken.len()
    }

    /// Tallies whether the choices since `mark` made an op worth testing.
    pub fn settle(&mut self, mark: usize, has_worked: bool) {
        for taken in &mut self.taken[mark..] {
            let site = taken.site.take();
            let tallies = site.and_then(|site| self.tallies.get_mut(&site));
            if let Some(tally) = tallies.and_then(|all| all.get_mut(taken.answer as usize)) {
                tally.tries += 1;
                tally.successes += u32::from(has_worked);
            }
        }
    }

    pub fn undo(&mut self, mark: usize) {
        self.taken.truncate(mark);
    }

    /// Uniform in `0..bound`, or zero if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        self.answer(bound.max(1), None, |random| {
            random.below(bound as u64) as usize
        })
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.below((most - least + 1).max(1) as usize) as i64
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.weighted(&[(count - 1, false), (1, true)])
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len())).cloned()
    }

    /// `count` of the options in any order, or all if there are fewer.
    pub fn deal<T>(&mut self, options: &mut Vec<T>, count: usize) -> Vec<T> {
        (0..count.min(options.len()))
            .map(|_| options.remove(self.below(options.len())))
            .collect()
    }

    pub fn weighted<T: Copy>(&mut self, options: &[(u32, T)]) -> T {
        let weights = options.iter().map(|option| f64::from(option.0));
        options[self.answer(options.len(), None, |random| draw(random, weights))].1
    }

    /// As [`Choices::weighted`], but shuns the options that have kept failing at this site.
    pub fn learned<T: Copy>(&mut self, site: u64, options: &[(u32, T)]) -> T {
        let tallies = self.tallies.entry(site).or_default();
        tallies.resize(tallies.len().max(options.len()), Tally::default());
        let (tries, successes) = (tallies.iter()).fold((2, 1), |sum, tally| {
            (sum.0 + tally.tries, sum.1 + tally.successes)
        });
        // An option that has hardly been tried counts as an average one.
        let mean = f64::from(successes) / f64::from(tries);
        let rate = |tally: &Tally| {
            (f64::from(tally.successes) + 1.0) / (f64::from(tally.tries) + 1.0 / mean)
        };
        let best = tallies.iter().map(rate).fold(0.0, f64::max);
        let weights = options.iter().zip(tallies.iter()).map(|(option, tally)| {
            f64::from(option.0) * (rate(tally) / best / GOOD_ENOUGH).clamp(LEAST_SHARE, 1.0)
        });
        let weights: smallvec::SmallVec<[f64; 32]> = weights.collect();
        let index = self.answer(options.len(), Some(site), |random| {
            draw(random, weights.iter().copied())
        });
        options[index].1
    }

    fn answer(
        &mut self,
        bound: usize,
        site: Option<u64>,
        draw: impl FnOnce(&mut Generator) -> usize,
    ) -> usize {
        self.scope.count += 1;
        let place = self.scope.place.wrapping_add(self.scope.count);
        // Only fresh draws are tallied: a given answer is known to work.
        let (answer, site) = match self.given.get(&place) {
            Some(&given) if self.random.unit() >= self.scope.doubt => {
                (given as usize % bound, None)
            }
            _ => (draw(&mut self.random), site),
        };
        self.taken.push(Taken {
            place,
            answer: answer as u32,
            site,
        });
        answer
    }
}

fn draw(random: &mut Generator, mut weights: impl Iterator<Item = f64> + Clone) -> usize {
    let mut left = random.unit() * weights.clone().sum::<f64>();
    let position = weights.position(|weight| {
        left -= weight;
        left < 0.0
    });
    position.unwrap_or(0)
}
