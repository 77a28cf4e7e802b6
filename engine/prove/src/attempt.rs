//! Proves a claim in one scope after another, each wider than the last, while the work stays in bounds.

use std::collections::BTreeSet;

use satura_dsl::program::{FactId, OpId};

use crate::obligations::SPECIAL_SIZES;
use crate::stop::{Step, Stop};
use crate::terms::{ELEMENT_NAMES, TypeSet};
use crate::walker::Walker;
use crate::{Scope, Verdict};

/// The [work](crate::terms::Terms::work) for the first scope that has an instance, and for all the wider ones.
const FIRST_WORK: u64 = 60_000_000;
const FURTHER_WORK: u64 = 5_000_000;

/// After so many paths in doubt, no more are tried for a counterexample.
const MAX_DOUBTS: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Level {
    pub rank: usize,
    /// In a variadic group.
    pub operands: usize,
    /// Where sizes are enumerated, the greatest.
    pub size: i128,
    /// Whether conditions that only steer are dropped, and one elementwise op stands for its like.
    pub takes_shortcuts: bool,
}

/// Each has a rank, a number of operands and a size.
const LEVELS: [(usize, usize, i128); 6] = [
    (2, 2, 2),
    (2, 3, 3),
    (3, 3, 3),
    (4, 4, 3),
    (6, 6, 3),
    (8, 8, 2),
];

/// What the paths of one attempt have met.
#[derive(Default)]
pub struct Tally {
    /// Those that reached the comparison.
    pub paths: usize,
    pub is_feasible: bool,
    pub types: TypeSet,
    pub is_bounded: bool,
    /// Whether a size or an index is used as a number.
    pub counts: bool,
    pub has_special_sizes: bool,
    pub has_shortcuts: bool,
    pub has_runs: bool,
    pub has_reducers: bool,
    pub probes: usize,
    pub facts: BTreeSet<FactId>,
    /// Those over which a class has ranged.
    pub dialects: BTreeSet<&'static str>,
    /// A matched op whose meaning is not known.
    pub opaque: Option<OpId>,
}

fn named(types: TypeSet) -> Vec<&'static str> {
    (0..)
        .zip(ELEMENT_NAMES)
        .filter(|(at, _)| types >> at & 1 == 1)
        .map(|own| own.1)
        .collect()
}

impl Walker<'_> {
    /// A user's few rules may take longer than each of the many that are built in.
    pub fn effort(&self) -> u64 {
        if self
            .program
            .is_built_in(self.claim.arm(self.program).0.guarded.span)
        {
            1
        } else {
            3
        }
    }

    fn walk_all(&mut self) -> Step<()> {
        self.tally = Tally::default();
        let (mut first, mut count) = (None, 0);
        let outcome = self.each_path(&mut |this| match this.walk() {
            Err(Stop::Doubt(why)) if !this.tally.has_shortcuts && count < MAX_DOUBTS => {
                count += 1;
                this.deadline = this
                    .deadline
                    .min(this.terms.work + 2 * FURTHER_WORK * this.effort());
                first.get_or_insert(why);
                Ok(())
            }
            other => other,
        });
        match (outcome, first) {
            (Err(stop @ (Stop::Refuted(_) | Stop::Solver(_))), _) => Err(stop),
            _ if self.terms.has_overflowed => {
                Err(Stop::Unsupported("its polynomials grow too large".into()))
            }
            (_, Some(why)) => Err(Stop::Doubt(why)),
            (outcome, None) => outcome,
        }
    }

    /// Starts again without the shortcuts, or without a type, if that is what stands in the way.
    fn attempt(&mut self) -> Step<()> {
        self.templates.clear();
        loop {
            match self.walk_all() {
                Err(Stop::Doubt(_) | Stop::Unsupported(_)) if self.tally.has_shortcuts => {
                    self.level.takes_shortcuts = false
                }
                Err(Stop::TooHard(types)) => {
                    self.left_out |= types;
                    self.templates.clear();
                }
                outcome => return outcome,
            }
        }
    }

    fn scope(&self) -> Scope {
        let (tally, level) = (&self.tally, self.level);
        let special = SPECIAL_SIZES
            .iter()
            .filter(|_| tally.has_special_sizes)
            .map(|&size| size as u64);
        Scope {
            types: named(tally.types & !self.left_out),
            rank: level.rank,
            operands: tally.has_runs.then_some(level.operands),
            size: tally.is_bounded.then_some(level.size as u64),
            special_sizes: special.collect(),
            dialects: tally.dialects.iter().copied().collect(),
            has_reducers: tally.has_reducers,
            skips_conditions: tally.has_shortcuts,
            is_over_reals: self.terms.is_real && tally.types & crate::terms::types::FLOATS != 0,
        }
    }

    /// The verdict, and the facts that it assumes.
    pub fn prove(&mut self) -> (Verdict, BTreeSet<FactId>) {
        let (mut best, mut facts) = (None::<Scope>, BTreeSet::new());
        (self.deadline, self.level.takes_shortcuts) = (FIRST_WORK * self.effort(), true);
        for (step, (rank, operands, size)) in LEVELS.into_iter().enumerate() {
            if rank == self.level.rank && !self.tally.has_runs && !self.tally.is_bounded && step > 0
            {
                continue;
            }
            let left_out = self.left_out;
            self.level = Level {
                rank,
                operands,
                size,
                ..self.level
            };
            let outcome = self.attempt();
            let why = match outcome {
                Ok(()) if !self.tally.is_feasible => {
                    self.deadline = self
                        .deadline
                        .min(self.terms.work + 2 * FURTHER_WORK * self.effort());
                    continue;
                }
                Err(Stop::Exhausted) if step > 0 && best.is_none() && !self.tally.is_feasible => {
                    break;
                }
                Ok(())
                    if best.as_ref().is_some_and(|best| {
                        best.size.is_none() && self.tally.is_bounded || left_out != self.left_out
                    }) =>
                {
                    break;
                }
                Ok(()) => {
                    if best.replace(self.scope()).is_none() {
                        self.deadline = self.terms.work + FURTHER_WORK * self.effort();
                    }
                    facts.append(&mut self.tally.facts);
                    continue;
                }
                Err(Stop::Refuted(counterexample)) => {
                    return (Verdict::Refuted(counterexample), facts);
                }
                Err(Stop::Solver(why)) => return (Verdict::SolverFailed(why), facts),
                Err(_) if best.is_some() => break,
                Err(Stop::Doubt(why)) => (self.tally.opaque).map_or(why, |op| {
                    format!("proofs do not cover `{}`", self.program[op].name)
                }),
                Err(Stop::Unsupported(why) | Stop::Fault(why)) => why,
                Err(_) => format!("it needs too much work at rank {rank}"),
            };
            return (Verdict::TestedOnly(why), facts);
        }
        let why = match self.left_out {
            0 => "it matches no program with the static shapes and element types that proofs cover"
                .into(),
            types => format!("the solver cannot decide it for {}", named(types)[0]),
        };
        (best.map_or(Verdict::TestedOnly(why), Verdict::Holds), facts)
    }
}
