//! How far the rules that were applied allow two runs to differ.

use satura_dsl::Program;
use satura_dsl::program::Assumption::{self, Finite, NoSignedZeros, Reassociate, Reciprocal};
use satura_dsl::program::Tolerance::{NanOrder, OneStep, RangeEnds, Roundings, ZeroSigns};
use satura_interp::{Latitude, Mismatches, Noise, Outcome, Tolerance, Value};

use satura_saturate::Stats;

/// A difference counts once this many runs with noise have not accounted for it.
const NOISY_RUNS: u64 = 24;

/// Runs both sides again. `None` if one fails, as when noise keeps a loop from ending.
pub type Rerun<'r> = &'r dyn Fn(Noise) -> Option<[Outcome; 2]>;

#[derive(Clone, Copy)]
pub struct Allowance {
    latitude: Latitude,
    /// Whether a rule claims nothing about runs that meet a NaN.
    excludes_nan: bool,
    excludes_infinity: bool,
    excludes_subnormal: bool,
    /// What the rules state in numbers.
    stated: Tolerance,
    /// Whether a rule relies on what a file's own assumption says of the values.
    has_premise: bool,
}

impl Allowance {
    /// A grant that no applied rule has used allows nothing.
    pub fn of(program: &Program, stats: &Stats, granted: &[Assumption]) -> Self {
        let applied = stats.rules.iter().filter(|(_, it)| it.applications > 0);
        let applied: Vec<_> = applied.map(|(&rule, _)| &program[rule]).collect();
        let assumes =
            |it| granted.contains(&it) && applied.iter().any(|rule| rule.assumptions.contains(&it));
        let tolerates = |it| applied.iter().any(|rule| rule.tolerances.contains(&it));
        let stated = Tolerance::EXACT.within(applied.iter().flat_map(|rule| &rule.tolerances));
        let mut own = (0..).zip(&program.assumptions);
        Allowance {
            stated,
            has_premise: own.any(|(at, one)| one.means.is_some() && assumes(Assumption::Own(at))),
            latitude: Latitude {
                ulps: stated.ulps,
                share: stated.relative.max(stated.absolute),
                rounding: assumes(Reassociate)
                    || assumes(Reciprocal)
                    || tolerates(OneStep)
                    || tolerates(Roundings)
                    || stated != Tolerance::EXACT,
                zero_signs: assumes(NoSignedZeros) || tolerates(ZeroSigns) || tolerates(Roundings),
                steps: tolerates(OneStep),
            },
            excludes_nan: assumes(Finite) || tolerates(NanOrder) || tolerates(Roundings),
            excludes_infinity: assumes(Finite),
            excludes_subnormal: tolerates(RangeEnds) || tolerates(Roundings),
        }
    }

    pub fn mismatches(&self, expected: &[Value], actual: &[Value]) -> Mismatches {
        let tolerance = Tolerance {
            steps: self.latitude.steps.into(),
            signed_zeros: !self.latitude.zero_signs,
            ..self.stated
        };
        Mismatches::between(expected, actual, &tolerance)
    }

    /// Why the rules claim nothing about this run, if they do not.
    pub fn exemption(&self, rerun: Rerun) -> Option<&'static str> {
        let [before, after] = rerun(self.noise(None))?.map(|outcome| outcome.hazards);
        if self.excludes_nan && before.nan {
            Some("it meets a NaN, which a rule assumes that it does not")
        } else if self.excludes_infinity && before.infinity {
            Some("it meets an infinity, which a rule assumes that it does not")
        } else if self.excludes_subnormal && (before.subnormal || after.subnormal) {
            Some("it meets a subnormal number, of which a rule claims nothing")
        } else if self.has_premise {
            Some("its values need not be as a rule assumes")
        } else if before.overflow || after.overflow {
            Some("its arithmetic nears or meets an infinity, where the order matters")
        } else {
            None
        }
    }

    /// Drops the mismatches that noise accounts for. False if some run with noise has failed.
    pub fn explain(&self, mismatches: &mut Mismatches, rerun: Rerun) -> bool {
        for seed in 0..NOISY_RUNS {
            if mismatches.first().is_none() {
                break;
            }
            let Some([before, after]) = rerun(self.noise(Some(seed))) else {
                return false;
            };
            mismatches.explain([&before.results, &after.results]);
        }
        true
    }

    fn noise(&self, seed: Option<u64>) -> Noise {
        let latitude = self.latitude;
        Noise { latitude, seed }
    }
}
