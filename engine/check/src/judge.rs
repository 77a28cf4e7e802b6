//! Decides whether two runs agree, as strictly as the rule's assumptions say.

use satura_dsl::program::{Assumption, RuleId, Tolerance as Within};
use satura_interp::{Difference, Semantics, Tolerance, Value, compare, level_type};
use satura_ir::{FloatKind, TypeKind};
use satura_ops::{Evaluator, Unknowns};

use super::instance::Sources;
use super::numbers::{float_kind, is_complex, width};

/// Where rounding is free, numbers must stay between this and its reciprocal to be compared:
/// a different order may overflow or underflow beyond.
const MODERATE: f64 = 4096.0;

/// A run's results, and every value on the way to them.
#[derive(Default)]
pub struct Trace {
    pub results: Vec<Value>,
    pub values: Vec<Value>,
    /// Empty if it is not known which value was computed from which.
    pub sources: Sources,
    pub steps: u64,
}

/// How much the order inside the contractions and reductions of a run can matter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Irrelevant,
    /// To the last digits.
    Rounds,
    /// To anything.
    Matters,
}

#[derive(Clone)]
pub enum Judgement {
    Agree,
    Differ(Difference),
    /// The run is outside what the rule claims.
    Void,
}

pub fn judge(
    assumed: &[Assumption],
    within: &[Within],
    before: &Trace,
    after: &Trace,
    order: Order,
) -> Judgement {
    let assumes = |assumption| assumed.contains(&assumption);
    if assumes(Assumption::Finite) && before.floats().any(|number| !number.is_finite()) {
        return Judgement::Void;
    }
    if within.contains(&Within::NanOrder) && before.floats().any(f64::is_nan) {
        return Judgement::Void;
    }
    let is_stepped = within.contains(&Within::OneStep);
    let strict = Tolerance {
        signed_zeros: !assumes(Assumption::NoSignedZeros) && !within.contains(&Within::ZeroSigns),
        steps: is_stepped.into(),
        ..Tolerance::EXACT
    }
    .within(within);
    if compare(&before.results, &after.results, &strict).is_none() {
        return Judgement::Agree;
    }
    if before.all().any(is_out_of_range)
        || within.contains(&Within::RangeEnds) && meets_range_ends(before, after)
    {
        return Judgement::Void;
    }
    let tolerance = match order {
        _ if is_stepped
            && before
                .results
                .iter()
                .all(|result| level_type(result.ty()).is_some()) =>
        {
            stepped(before, strict)
        }
        Order::Matters => None,
        Order::Rounds => reordered(before, after, strict),
        _ if assumes(Assumption::Reassociate) => {
            reassociated(before, after, strict).or_else(|| gross(before, after, strict))
        }
        _ if assumes(Assumption::Reciprocal) && before.operands().any(lacks_reciprocal) => None,
        _ if assumes(Assumption::Reciprocal) => inverted(before, after, strict),
        _ if is_stepped => inverted(before, after, strict),
        _ => Some(strict),
    };
    match tolerance
        .map(|tolerance| compare(&before.results, &after.results, &tolerance.within(within)))
    {
        Some(Some(difference)) => Judgement::Differ(difference),
        Some(None) => Judgement::Agree,
        None => Judgement::Void,
    }
}

/// Whether a side meets a subnormal number, or has overflowed where the other is a few roundings short of that.
fn meets_range_ends(before: &Trace, after: &Trace) -> bool {
    let mut all = [before, after]
        .into_iter()
        .flat_map(|side| numbers(&side.results).chain(numbers(&side.values)));
    let just_overflows = |((kind, a), (_, b)): ((FloatKind, f64), (_, f64))| {
        a.is_finite() != b.is_finite()
            && a * b > 0.0
            && a.abs().min(b.abs()) > 0.97 * kind.largest()
    };
    all.any(|(kind, number)| kind.is_subnormal(number))
        || numbers(&before.results)
            .zip(numbers(&after.results))
            .any(just_overflows)
}

/// Whether no value of a run is against what the rule's own assumptions mean.
pub fn meets_assumptions(semantics: &Semantics, rule: RuleId, trace: &Trace) -> bool {
    let program = &semantics.library.program;
    let mut meanings = program[rule]
        .assumptions
        .iter()
        .filter_map(|one| match *one {
            Assumption::Own(at) => program.assumptions[at as usize].means.as_ref(),
            _ => None,
        });
    meanings.all(|(condition, frame)| {
        trace.all().filter_map(Value::as_tensor).all(|tensor| {
            let mut slots = vec![satura_ops::Value::Unbound; *frame];
            slots[0] = tensor.to_elements().into();
            let holds = Evaluator::new(
                semantics.library,
                &Unknowns,
                &mut semantics.workspace.borrow_mut(),
            )
            .evaluate_in(condition, &slots);
            holds.ok().and_then(|holds| holds.as_bool()) != Some(false)
        })
    })
}

/// Levels are computed in floats, which cannot count large ones, or products of them, to within one.
fn stepped(before: &Trace, strict: Tolerance) -> Option<Tolerance> {
    let largest = |values: &[Value]| {
        values
            .iter()
            .flat_map(levels)
            .map(f64::abs)
            .fold(0.0, f64::max)
    };
    let operands: Vec<_> = before
        .values
        .iter()
        .filter(|value| !before.results.contains(value))
        .cloned()
        .collect();
    let is_coarse = |value: &Value| match value.ty().element().kind() {
        TypeKind::Quantized(quantized) => {
            float_kind(quantized.expressed).is_none_or(|kind| kind.bits() < 32)
        }
        _ => false,
    };
    let is_moderate =
        |size: f64| size == 0.0 || (MODERATE.powi(-2)..=MODERATE.powi(2)).contains(&size);
    let can_compare =
        !before.all().any(is_coarse) && before.floats().map(f64::abs).all(is_moderate);
    let offset = before.all().flat_map(zero_points).max().unwrap_or(0) as f64;
    let reach = largest(&operands).powi(2) + largest(&before.results) + offset;
    can_compare.then(|| Tolerance {
        steps: 1 + (reach / f64::from(1 << 18)) as u64,
        ..strict
    })
}

/// A constant can store what its narrow range does not allow, and is then no value of its type.
fn is_out_of_range(value: &Value) -> bool {
    let TypeKind::Quantized(quantized) = value.ty().element().kind() else {
        return false;
    };
    let range = quantized.storage_min as f64..=quantized.storage_max as f64;
    levels(value).iter().any(|level| !range.contains(level))
}

/// Without their signs.
fn zero_points(value: &Value) -> Vec<u64> {
    match value.ty().element().kind() {
        TypeKind::Quantized(quantized) => {
            let points = quantized.zero_points.iter();
            points.map(|zero| zero.unsigned_abs()).collect()
        }
        _ => Vec::new(),
    }
}

/// What a quantized tensor stores. Any other value has none.
fn levels(value: &Value) -> Vec<f64> {
    let (Some(tensor), Some(ty)) = (value.as_tensor(), level_type(value.ty())) else {
        return Vec::new();
    };
    let (unused, is_unsigned) = (64 - width(ty), ty.spelling().starts_with('u'));
    let level = |word: u64| {
        if is_unsigned {
            word as f64
        } else {
            ((word as i64) << unused >> unused) as f64
        }
    };
    tensor.words().map(level).collect()
}

/// Roundings may fall anywhere, so the error goes by the largest number on the way.
/// A NaN that goes in must still come out.
fn reassociated(before: &Trace, after: &Trace, strict: Tolerance) -> Option<Tolerance> {
    let precision = before.precision().min(after.precision());
    let is_quantized = |value: &Value| level_type(value.ty()).is_some();
    let has_nan = before.floats().any(f64::is_nan);
    let is_moderate =
        |size: f64| size == 0.0 || size.is_nan() || (1.0 / MODERATE..=MODERATE).contains(&size);
    let can_compare = precision >= FloatKind::BF16.precision()
        && before.floats().map(f64::abs).all(is_moderate)
        && !after.floats().any(f64::is_infinite)
        && !before.results.iter().any(is_quantized)
        && !before.all().any(|value| has_nan && is_complex(value.ty()));
    let ulps = if precision < FloatKind::F32.precision() {
        8.0
    } else {
        f64::max(64.0, before.terms() / 2.0)
    };
    can_compare.then(|| Tolerance {
        absolute: ulps * before.largest().max(after.largest()) / 2f64.powi(precision as i32),
        ..strict
    })
}

/// A tiny number or a division by zero is no matter of rounding, as long as no op has underflowed,
/// overflowed or cancelled to zero. Such a run must agree in its first few bits.
fn gross(before: &Trace, after: &Trace, strict: Tolerance) -> Option<Tolerance> {
    let precision = before.precision().min(after.precision());
    let is_odd = |value: &Value| is_complex(value.ty()) || level_type(value.ty()).is_some();
    // A rule may compute a constant from two others, and that may leave the range too.
    let is_far = |(kind, number): (FloatKind, f64)| {
        let square = number * number;
        number != 0.0 && !(kind.least_normal()..1.0 / kind.least_normal()).contains(&square)
    };
    let makes_extreme = after.leaves().any(|leaf| {
        !before.values.contains(leaf) && matches!(Magnitudes::of(leaf), Magnitudes::Extreme)
    });
    let can_compare = precision >= FloatKind::BF16.precision()
        && !before.all().any(is_odd)
        && before.floats().all(f64::is_finite)
        && before.stays_in_range()
        && after.stays_in_range()
        && !(makes_extreme && numbers(&before.values).any(is_far));
    can_compare.then(|| Tolerance {
        absolute: 64.0 * before.largest() / 2f64.powi(precision as i32),
        ulps: 1 << (precision - 4),
        ..strict
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Magnitudes {
    /// Normal numbers, or no floats at all.
    Normal,
    /// Zeros, infinities and NaN.
    Extreme,
    /// Both, or a subnormal.
    Mixed,
}

impl Magnitudes {
    fn of(value: &Value) -> Self {
        let each = numbers(std::slice::from_ref(value)).map(|(kind, number)| match number.abs() {
            size if size == 0.0 || !size.is_finite() => Magnitudes::Extreme,
            size if size < kind.least_normal() => Magnitudes::Mixed,
            _ => Magnitudes::Normal,
        });
        let all = each.reduce(|a, b| if a == b { a } else { Magnitudes::Mixed });
        all.unwrap_or(Magnitudes::Normal)
    }
}

/// The terms of a sum of products are not among the traced values, so allow for their size.
fn reordered(before: &Trace, after: &Trace, strict: Tolerance) -> Option<Tolerance> {
    let tolerance = reassociated(before, after, strict)?;
    before.floats().all(f64::is_finite).then(|| Tolerance {
        absolute: tolerance.absolute * 4.0 * before.largest().max(1.0),
        signed_zeros: false,
        ..tolerance
    })
}

/// Whether the reciprocal of some element overflows, or is a subnormal of a float so narrow that
/// next to nothing is left of it.
fn lacks_reciprocal(value: &Value) -> bool {
    numbers(std::slice::from_ref(value)).any(|(kind, number)| match 1.0 / number.abs() {
        _ if number == 0.0 => !kind.has_infinity(),
        size if kind.precision() < FloatKind::BF16.precision() => {
            size > kind.largest() || size > 0.0 && size < kind.least_normal()
        }
        size => size > kind.largest(),
    })
}

/// One more rounding, which is coarse for a subnormal and may overflow at the top of the range.
fn inverted(before: &Trace, after: &Trace, strict: Tolerance) -> Option<Tolerance> {
    let numbers =
        |values| numbers(values).filter(|(_, number)| number.is_finite() && *number != 0.0);
    let is_huge = |(kind, number): (FloatKind, f64)| number.abs() > kind.largest() / 2.0;
    let is_subnormal = |(kind, number): (FloatKind, f64)| number.abs() < kind.least_normal();
    let is_complex = before.all().any(|value| is_complex(value.ty()));
    if is_complex {
        return reassociated(before, after, strict);
    }
    let coarse = numbers(&after.values)
        .any(is_subnormal)
        .then(|| 1 << before.precision().saturating_sub(6));
    let near_overflow = numbers(&before.results)
        .chain(numbers(&after.results))
        .any(is_huge);
    (!near_overflow).then(|| Tolerance {
        ulps: coarse.unwrap_or(0).max(2),
        ..strict
    })
}

/// The floats in these values, the parts of complex numbers included.
pub fn numbers(values: &[Value]) -> impl Iterator<Item = (FloatKind, f64)> {
    let tensors = values.iter().filter_map(Value::as_tensor);
    let floats = tensors.filter_map(|tensor| Some((tensor, float_kind(tensor.ty())?)));
    floats.flat_map(|(tensor, kind)| tensor.words().map(move |word| (kind, kind.to_f64(word))))
}

impl Trace {
    fn all(&self) -> impl Iterator<Item = &Value> {
        self.results.iter().chain(&self.values)
    }

    /// The arguments and the constants.
    fn leaves(&self) -> impl Iterator<Item = &Value> {
        let pairs = self.values.iter().zip(self.sources.iter());
        pairs.filter(|pair| pair.1.is_none()).map(|pair| pair.0)
    }

    /// The values that some op reads. Without sources, that is all of them.
    fn operands(&self) -> impl Iterator<Item = &Value> {
        let is_read = |at: &usize| {
            self.sources.is_empty() || self.sources.iter().flatten().any(|own| own.contains(at))
        };
        (0..self.values.len())
            .filter(is_read)
            .map(|at| &self.values[at])
    }

    /// Whether every zero, infinity and NaN comes from an operand that holds such numbers too.
    fn stays_in_range(&self) -> bool {
        let all: Vec<_> = self.values.iter().map(Magnitudes::of).collect();
        let is_explained = |(at, own): (usize, &Magnitudes)| match (own, &self.sources[at]) {
            (Magnitudes::Normal, _) => true,
            (Magnitudes::Mixed, _) => false,
            (_, None) => numbers(&self.values[at..=at]).all(|pair| pair.1 == 0.0),
            (_, Some(operands)) => operands.iter().any(|&at| all[at] == Magnitudes::Extreme),
        };
        self.sources.len() == all.len() && all.iter().enumerate().all(is_explained)
    }

    fn floats(&self) -> impl Iterator<Item = f64> {
        let all = numbers(&self.results).chain(numbers(&self.values));
        all.map(|(_, number)| number)
    }

    /// The most elements that can have been added into one of the results, each with a rounding.
    fn terms(&self) -> f64 {
        let count = |value: &Value| value.ty().element_count().unwrap_or(1).max(1);
        let most = self.values.iter().map(count).max().unwrap_or(1);
        most as f64 / self.results.iter().map(count).max().unwrap_or(1) as f64
    }

    fn largest(&self) -> f64 {
        self.floats().map(f64::abs).fold(0.0, f64::max)
    }

    /// That of the narrowest float.
    fn precision(&self) -> u32 {
        let kinds = self.all().filter_map(|value| float_kind(value.ty()));
        kinds
            .map(FloatKind::precision)
            .fold(FloatKind::F64.precision(), u32::min)
    }
}
