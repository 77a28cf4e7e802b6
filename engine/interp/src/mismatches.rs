//! The elements in which two runs differ, and which of them noise accounts for.

use crate::compare::{first_difference, ulps_apart};
use crate::element::{Bits, Format};
use crate::layout::unravel;
use crate::{Difference, Tensor, Tolerance, Value, compare, level_type};

/// Two elements may differ by this many times the distance that noise has moved either one.
const MARGIN: f64 = 3.0;

/// A float differs widely if it does by this share of its size.
const WIDE: f64 = 1e-3;

/// The differences between the results of two runs that are still unexplained.
pub struct Mismatches {
    /// The tensors of both runs, with tuples flattened.
    pairs: Vec<Pair>,
    /// A difference in types, which no noise explains.
    misfit: Option<Difference>,
    /// How many elements differ only where noise leaves no bound at all.
    unbounded: usize,
}

struct Pair {
    result: usize,
    tensors: [Tensor; 2],
    /// Each position at which they differ, with the distance.
    gaps: Vec<(usize, f64)>,
}

impl Mismatches {
    /// `tolerance` gives the steps and the signs of zeros that may differ from the start.
    pub fn between(expected: &[Value], actual: &[Value], tolerance: &Tolerance) -> Self {
        let types = |values: &[Value]| values.iter().map(Value::ty).collect::<Vec<_>>();
        let mut mismatches = Mismatches {
            pairs: Vec::new(),
            misfit: None,
            unbounded: 0,
        };
        if types(expected) != types(actual) {
            mismatches.misfit = compare(expected, actual, tolerance);
            return mismatches;
        }
        for ((result, a), (_, b)) in tensors(expected).into_iter().zip(tensors(actual)) {
            let allowed = match level_type(a.element.ty) {
                Some(_) => tolerance.steps as f64,
                None if tolerance.signed_zeros => 0.0,
                None => ZERO_SIGNS,
            };
            let gaps = (0..a.len()).map(|at| (at, distance(a, a.get(at), b.get(at))));
            let is_same = first_difference(a, b, tolerance).is_none();
            let gaps = gaps.take_while(|_| !is_same);
            mismatches.pairs.push(Pair {
                result,
                tensors: [a.clone(), b.clone()],
                gaps: gaps.filter(|&(_, gap)| gap > allowed).collect(),
            });
        }
        mismatches
    }

    /// Drops the differences that are no larger than what noise did to one of the two runs.
    pub fn explain(&mut self, noisy: [&[Value]; 2]) {
        for (side, values) in noisy.into_iter().enumerate() {
            for (pair, (_, noisy)) in self.pairs.iter_mut().zip(tensors(values)) {
                let plain = &pair.tensors[side];
                if plain.ty() != noisy.ty() {
                    continue;
                }
                pair.gaps.retain(|&(at, gap)| {
                    let moved = distance(plain, plain.get(at), noisy.get(at));
                    self.unbounded += usize::from(moved.is_infinite());
                    MARGIN * moved < gap
                });
            }
        }
    }

    /// The first difference that is left, but one in the sign of a zero only if there is no other.
    pub fn first(&self) -> Option<Difference> {
        let first_above = |least: f64| {
            self.pairs.iter().find_map(|pair| {
                let &(at, _) = pair.gaps.iter().find(|&&(_, gap)| gap > least)?;
                let [expected, actual] = &pair.tensors;
                Some(Difference {
                    result: pair.result,
                    index: Some(unravel(at, &expected.shape).to_vec()),
                    expected: expected.format_element(at)?,
                    actual: actual.format_element(at)?,
                })
            })
        };
        let misfit = self.misfit.clone();
        misfit.or_else(|| first_above(ZERO_SIGNS).or_else(|| first_above(0.0)))
    }

    /// Whether more differs than the last digits of floats, apart from a few that nearly cancel.
    pub fn are_wide(&self) -> bool {
        let is_wide = |Pair { tensors, gaps, .. }: &Pair| {
            let size = |at| tensors[0].format().complex(tensors[0].get(at));
            let size = |at| size(at).re.abs() + size(at).im.abs();
            let wide = gaps.iter().filter(|&&(at, gap)| gap > WIDE * size(at));
            gaps.iter().any(|(_, gap)| gap.is_infinite()) || 100 * wide.count() > tensors[0].len()
        };
        self.misfit.is_some() || self.pairs.iter().any(is_wide)
    }

    /// How many elements the expected results have.
    pub fn element_count(&self) -> usize {
        self.pairs.iter().map(|pair| pair.tensors[0].len()).sum()
    }

    /// Whether some expected element is a number, and was held to a bound.
    pub fn has_compared_numbers(&self) -> bool {
        let mut numbers = self.pairs.iter().flat_map(|Pair { tensors, .. }| {
            let format = tensors[0].format();
            let all = tensors[0].iter();
            all.filter(move |&bits| !format.real(bits).is_nan())
        });
        numbers.nth(self.unbounded).is_some()
    }
}

/// The distance between -0.0 and +0.0. That of any two numbers is made larger.
const ZERO_SIGNS: f64 = f64::from_bits(1);

/// Infinite between a number and NaN, and between two integers, for which nearly is not enough.
fn distance(tensor: &Tensor, a: Bits, b: Bits) -> f64 {
    let format = tensor.format();
    let apart = |a: Bits, b: Bits| match (format.real(a), format.real(b)) {
        (x, y) if a as u64 == b as u64 || x.is_nan() && y.is_nan() => 0.0,
        (x, y) if x == y => ZERO_SIGNS,
        (x, y) if x.is_finite() && y.is_finite() => (x - y).abs().max(2.0 * ZERO_SIGNS),
        _ => f64::INFINITY,
    };
    match format {
        _ if a == b => 0.0,
        Format::Integer(_) if level_type(tensor.element.ty).is_some() => {
            ulps_apart(format, a, b) as f64
        }
        Format::Float(_) | Format::Complex(_) => apart(a, b).max(apart(a >> 64, b >> 64)),
        Format::Bool | Format::Integer(_) => f64::INFINITY,
    }
}

/// Each with the position of the result that holds it.
fn tensors(results: &[Value]) -> Vec<(usize, &Tensor)> {
    let each = results
        .iter()
        .enumerate()
        .flat_map(|(at, result)| match result {
            Value::Tensor(tensor) => vec![(at, tensor)],
            Value::Tuple(parts) | Value::List(parts) => tensors(parts)
                .into_iter()
                .map(|part| (at, part.1))
                .collect(),
            Value::Token | Value::Handle(_) => Vec::new(),
        });
    each.collect()
}
