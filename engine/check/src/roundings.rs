//! Compares the two sides of a rule that is `within roundings`.
//!
//! No fixed bound suits such a rule, since an exponential or a cancellation magnifies a rounding without limit. So
//! each element may differ by as much as it moves when every op rounds at random.

use satura_interp::{Latitude, Mismatches, Noise, Outcome, Tolerance, Value};

use super::judge::{Judgement, Trace, numbers};

/// A difference counts once this many runs with noise have not accounted for it.
const NOISY_RUNS: u64 = 32;

/// Between this and its reciprocal, a product of three numbers stays in the range of `f32`.
const RANGE: f64 = (1u64 << 40) as f64;

/// `rerun` runs both sides again.
pub fn judge(
    before: &Trace,
    after: &Trace,
    rerun: &dyn Fn(Noise) -> Option<[Outcome; 2]>,
) -> Judgement {
    let tolerance = Tolerance {
        signed_zeros: false,
        ..Tolerance::EXACT
    };
    let mut mismatches = Mismatches::between(&before.results, &after.results, &tolerance);
    let latitude = Latitude {
        rounding: true,
        ..Latitude::default()
    };
    let noise = |seed| Noise { latitude, seed };
    let meets_subnormal =
        || rerun(noise(None)).is_none_or(|sides| sides.iter().any(|side| side.hazards.subnormal));
    if mismatches.first().is_some() && (leaves_range(before) || meets_subnormal()) {
        return Judgement::Void;
    }
    for seed in 0..NOISY_RUNS {
        if mismatches.first().is_none() {
            break;
        }
        let Some([before, after]) = rerun(noise(Some(seed))) else {
            return Judgement::Void;
        };
        mismatches.explain([&before.results, &after.results]);
    }
    mismatches
        .first()
        .map_or(Judgement::Agree, Judgement::Differ)
}

/// Whether the run overflows, underflows or nearly does. The very negative numbers of a mask do not count.
fn leaves_range(trace: &Trace) -> bool {
    let is_finite =
        |value: &Value| numbers(std::slice::from_ref(value)).all(|pair| pair.1.is_finite());
    let overflows = |(value, operands): (&Value, &Option<smallvec::SmallVec<[usize; 2]>>)| {
        let is_lowest =
            |at: usize| numbers(&trace.values[at..=at]).any(|pair| pair.1 == f64::NEG_INFINITY);
        !is_finite(value)
            && operands
                .as_ref()
                .is_some_and(|own| !own.iter().any(|&at| is_lowest(at)))
    };
    let is_extreme = |number: f64| {
        number.is_nan() || number > RANGE || number != 0.0 && number.abs() < 1.0 / RANGE
    };
    !trace.results.iter().all(is_finite)
        || trace.values.iter().zip(trace.sources.iter()).any(overflows)
        || numbers(&trace.values).any(|pair| is_extreme(pair.1))
}
