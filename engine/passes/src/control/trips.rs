//! Runs a loop's counters alone, to learn how many iterations it has, and between which numbers they stay.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_interp::{Interpreter, Tensor};
use satura_ir::{Block, Op, Signedness, Type, TypeKind, Value, ValueId};
use satura_ops::Value as Fact;

use super::{Control, definitions, ids, yielded};

use crate::Outer;

/// A loop with more iterations is left as it is.
const MAX_TRIPS: usize = 2048;

/// A test that takes more ops, with those that step its counters, is no matter of counting.
const MAX_COUNTING_OPS: usize = 16;

type Values = FxHashMap<ValueId, satura_interp::Value>;

/// All that a loop's test depends on.
#[derive(Default)]
struct Counting {
    /// The carried values.
    counters: Vec<usize>,
    /// By region, the positions of ops in order.
    ops: [Vec<usize>; 2],
    captured: Vec<Value>,
}

impl Control<'_, '_> {
    /// Also leaves each counter's range where the body's e-graph finds it.
    pub(super) fn count_trips(&mut self, op: &Op) -> Option<usize> {
        let [test, body] = [0, 1].map(|region| &op.regions[region].blocks[0]);
        let counting = self.counting(test, body)?;
        let known = |value: Value| Some(Tensor::from_elements(self.constant(value)?).ok()?.into());
        let captured = counting
            .captured
            .iter()
            .map(|&value| Some((value.id, known(value)?)));
        let mut values: Values = captured.collect::<Option<_>>()?;
        let starts = counting
            .counters
            .iter()
            .map(|&position| known(op.operands[position]));
        let mut state: Vec<satura_interp::Value> = starts.collect::<Option<_>>()?;
        let mut ranges = vec![(i128::MAX, i128::MIN); state.len()];

        let mut trips = 0;
        loop {
            for block in [test, body] {
                let arguments = counting
                    .counters
                    .iter()
                    .map(|&position| block.arguments[position].id);
                values.extend(arguments.zip(state.iter().cloned()));
            }
            run(test, &counting.ops[0], &mut values)?;
            if number(&values[&yielded(test)[0].id])? == 0 {
                break;
            }
            trips = Some(trips + 1).filter(|&trips| trips <= MAX_TRIPS)?;
            run(body, &counting.ops[1], &mut values)?;
            for ((value, range), &position) in
                state.iter_mut().zip(&mut ranges).zip(&counting.counters)
            {
                let number = number(value)?;
                *range = (range.0.min(number), range.1.max(number));
                *value = values[&yielded(body)[position].id].clone();
            }
        }

        for (&position, (low, high)) in counting.counters.iter().zip(ranges) {
            if let (Ok(low), Ok(high)) = (i64::try_from(low), i64::try_from(high)) {
                let mut facts = vec![Fact::Unknown; self.semantics.library.integer_range.index()];
                facts.push(Fact::list([low, high]));
                self.outer
                    .insert(body.arguments[position].id, Outer { facts, leaf: None });
            }
        }
        Some(trips)
    }

    /// `None` if the test has effects, or depends on anything but integer scalars.
    fn counting(&self, test: &Block, body: &Block) -> Option<Counting> {
        if !test.ops[..test.ops.len() - 1]
            .iter()
            .all(|op| self.effects.is_removable(op))
        {
            return None;
        }
        let blocks = [test, body];
        let defined = blocks.map(definitions);
        let (mut counting, mut seen) = (Counting::default(), FxHashSet::default());
        let mut pending = vec![(0, yielded(test)[0])];
        while let Some((region, value)) = pending.pop() {
            if !is_counter(value.ty)
                || counting.ops[0].len() + counting.ops[1].len() > MAX_COUNTING_OPS
            {
                return None;
            } else if !seen.insert(value.id) {
                continue;
            }
            if let Some(&position) = defined[region].get(&value.id) {
                let op = Some(&blocks[region].ops[position])
                    .filter(|op| op.regions.is_empty() && self.effects.is_removable(op))?;
                counting.ops[region].push(position);
                pending.extend(op.operands.iter().map(|&operand| (region, operand)));
            } else if let Some(position) =
                ids(&blocks[region].arguments).position(|id| id == value.id)
            {
                if !counting.counters.contains(&position) {
                    counting.counters.push(position);
                    pending.push((1, yielded(body)[position]));
                }
            } else {
                counting.captured.push(value);
            }
        }
        counting.ops.iter_mut().for_each(|ops| ops.sort_unstable());
        Some(counting)
    }
}

fn is_counter(ty: Type) -> bool {
    ty.element_count() == Some(1)
        && matches!(ty.element().kind(), TypeKind::Integer { width: ..=64, .. })
}

/// `None` if an op cannot run, or does something undefined.
fn run(block: &Block, positions: &[usize], values: &mut Values) -> Option<()> {
    for &position in positions {
        let op = &block.ops[position];
        let operands: Vec<_> = ids(&op.operands).map(|id| values[&id].clone()).collect();
        let outcome = Interpreter::default().evaluate(op, &operands).ok();
        let outcome = outcome.filter(|outcome| outcome.undefined.is_none())?;
        values.extend(ids(&op.results).zip(outcome.results));
    }
    Some(())
}

fn number(value: &satura_interp::Value) -> Option<i128> {
    let bits = value.as_tensor()?.bits(0)? as i128;
    let TypeKind::Integer { width, signedness } = *value.ty().element().kind() else {
        return None;
    };
    let is_negative =
        width > 1 && signedness != Signedness::Unsigned && bits >> (width - 1) & 1 == 1;
    Some(if is_negative {
        bits - (1 << width)
    } else {
        bits
    })
}
