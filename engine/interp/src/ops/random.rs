//! Random ops. The spec fixes no sequence for them, so their numbers are not XLA's.

use smallvec::smallvec;

use super::Call;
use crate::element::{Bits, Element, Format};
use crate::error::Result;
use crate::machine::{Machine, Values};
use crate::tensor::{Shape, static_shape};
use crate::{Generator, Tensor};

const RANDOM: &str = "a draw of random numbers";

/// Why a run is undefined if it draws from a state that it is given. Equal states still give equal bits.
pub const RANDOM_BITS: &str = "the bits of a random generator";

pub(super) fn rng(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let (first, second) = (call.tensor(0)?, call.tensor(1)?);
    let (a, b, format) = (first.only()?, second.only()?, first.format());
    let shape = machine.limits.shape(call.tensor(2)?.integers()?)?;
    let is_normal = call.text("rng_distribution")? == "NORMAL";
    machine.flag.raise(RANDOM);
    let (x, y, generator) = (format.real(a), format.real(b), &mut machine.generator);
    Ok(Tensor::from_fn(first.element, shape, |_| match format {
        _ if is_normal => format.round(x + y * generator.normal()),
        Format::Bool => a,
        Format::Integer(integer) => {
            let (low, high) = (integer.decode(a), integer.decode(b));
            integer.encode(low + i128::from(generator.below((high - low).max(0) as u64)))
        }
        // Rounding may reach the upper end, which is not in the interval.
        _ => Some(format.round(x + (y - x) * generator.unit()))
            .filter(|&bits| format.real(bits) < y)
            .unwrap_or(a),
    }))
}

/// The new state and the output depend on the old state alone.
pub(super) fn rng_bit_generator(machine: &mut Machine, call: Call) -> Result<Values> {
    let state = call.tensor(0)?;
    let shape = match call.operands.get(1) {
        Some(sizes) => machine.limits.shape(sizes.tensor()?.integers()?)?,
        None => static_shape(call.result_type(1)?, &machine.limits)?,
    };
    machine.flag.raise(RANDOM_BITS);
    let seed = (state.words()).fold(0, |seed, word| Generator::new(seed ^ word).bits());
    let mut generator = Generator::new(seed);
    let mut draw = |element: Element, shape: Shape| {
        let unused = 64 - element.format.word_width();
        Tensor::from_fn(element, shape, |_| Bits::from(generator.bits() >> unused))
    };
    let state = draw(state.element, state.shape.clone());
    Ok(smallvec![
        state.into(),
        draw(call.element(1)?, shape).into()
    ])
}
