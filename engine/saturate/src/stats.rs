//! What an optimization did, and what it cost.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use satura_dsl::program::RuleId;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// By phase, in the order in which they first ran.
    pub times: IndexMap<&'static str, Duration>,
    pub rules: BTreeMap<RuleId, RuleStats>,
    /// How many saturations ended for each reason.
    pub stops: BTreeMap<Stop, usize>,
    /// Why blocks were left unsaturated even after their last round.
    pub unfinished: BTreeSet<Stop>,
    /// Over all saturations: one for each block, stage and round.
    pub nodes: usize,
    pub classes: usize,
    /// The most that one saturation took.
    pub iterations: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RuleStats {
    pub matches: usize,
    /// The matches that joined two classes.
    pub applications: usize,
    /// How many nodes it added.
    pub nodes: usize,
    /// Of its searches and applications. It is measured only while a trace is on.
    pub time: Duration,
}

impl RuleStats {
    /// The time since the clock was read, if it was.
    pub(crate) fn since(clock: Option<Instant>) -> Self {
        RuleStats {
            time: clock.map_or(Duration::ZERO, |start| start.elapsed()),
            ..RuleStats::default()
        }
    }
}

impl AddAssign for RuleStats {
    fn add_assign(&mut self, more: Self) {
        self.matches += more.matches;
        self.applications += more.applications;
        self.nodes += more.nodes;
        self.time += more.time;
    }
}

/// Why a saturation ended, and which rule is most to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    Saturated,
    Iterations(RuleId),
    NodeBudget(RuleId),
    RuleBudget(RuleId),
}

pub(crate) struct Saturation {
    pub stop: Stop,
    /// Whether a rule that was left out might have matched.
    pub has_unexplored: bool,
    pub iterations: usize,
    pub nodes: usize,
    pub classes: usize,
    pub search: Duration,
    pub apply: Duration,
    pub rules: Vec<(RuleId, RuleStats)>,
}

impl Stats {
    /// Runs `work`, and adds its time to the phase.
    pub fn time<T>(&mut self, phase: &'static str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.add_time(phase, start.elapsed());
        result
    }

    pub fn add_time(&mut self, phase: &'static str, time: Duration) {
        *self.times.entry(phase).or_default() += time;
    }

    /// `time` is all that the saturation took.
    pub(crate) fn add_saturation(&mut self, saturation: &Saturation, time: Duration) {
        self.add_time("search", saturation.search);
        self.add_time("apply", saturation.apply);
        self.add_time(
            "rebuild",
            time.saturating_sub(saturation.search + saturation.apply),
        );
        *self.stops.entry(saturation.stop).or_default() += 1;
        self.nodes += saturation.nodes;
        self.classes += saturation.classes;
        self.iterations = self.iterations.max(saturation.iterations);
        for &(rule, usage) in &saturation.rules {
            *self.rules.entry(rule).or_default() += usage;
        }
    }
}
