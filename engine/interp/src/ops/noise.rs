//! Runs ops with noise wherever a true rewrite may change their results.
//!
//! How far a result moves under such noise is how far an optimized program may differ there. That
//! gives each element a tolerance of its own, also after a cancellation or a comparison. The method
//! is known as Monte Carlo arithmetic.

use satura_ir::FloatKind;
use smallvec::smallvec;

use super::Implementation::{Computes, Moves, Refused};
use super::{Call, elementwise};
use crate::element::{Bits, Format};
use crate::error::Result;
use crate::machine::{Machine, Values};
use crate::scalar::{Binary, Function, Unary};
use crate::{Generator, Tensor, Value, level_type};

/// What rewrites may have changed. They may always change the order of a sum and a NaN's payload.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latitude {
    /// Where float arithmetic rounds.
    pub rounding: bool,
    pub zero_signs: bool,
    /// A quantized result, by one step.
    pub steps: bool,
    /// Where it rounds, by this many units in the last place and by this share besides.
    pub ulps: u64,
    pub share: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Noise {
    pub latitude: Latitude,
    /// Without a seed nothing is disturbed, and the run only reports its [`Hazards`].
    pub seed: Option<u64>,
}

/// What a run with [`Noise`] met on its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hazards {
    pub nan: bool,
    pub infinity: bool,
    pub subnormal: bool,
    /// Arithmetic within the latitude left the finite numbers, or may do so in another order.
    pub overflow: bool,
}

impl std::ops::BitOrAssign for Hazards {
    fn bitor_assign(&mut self, other: Self) {
        self.nan |= other.nan;
        self.infinity |= other.infinity;
        self.subnormal |= other.subnormal;
        self.overflow |= other.overflow;
    }
}

/// How an op's float results can depend on the way in which they are computed.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Exact,
    Rounds,
    /// Each result sums about so many products.
    Contraction(f64),
    /// Each result sums or multiplies about so many elements.
    Fold(f64),
}

pub(crate) fn run(machine: &mut Machine, call: Call, noise: Noise) -> Result<Values> {
    let (role, latitude) = (role(call, noise.latitude), noise.latitude);
    if noise.seed.is_none() {
        let results = super::run(machine, call)?;
        machine.hazards |= hazards(call, &results, role);
        return Ok(results);
    }
    // The error of a sum of n terms is up to n roundings of the result, or √n of each term.
    let (operand_roundings, result_roundings) = match role {
        Role::Contraction(terms) | Role::Fold(terms) => (terms.sqrt(), terms / 4.0),
        Role::Exact | Role::Rounds => (0.0, 0.0),
    };
    let disturb = |tensor: &Tensor, roundings, random: &mut Generator| {
        disturbed(tensor, role, roundings, latitude, random)
    };
    let each = |values: &[Value], roundings, random: &mut Generator| -> Values {
        let values = values.iter().map(|value| match value {
            Value::Tensor(tensor) => disturb(tensor, roundings, random).into(),
            other => other.clone(),
        });
        values.collect()
    };
    let implementation = super::implementation(call);
    if matches!(implementation, Moves(_)) && role == Role::Exact {
        return super::run(machine, call);
    }
    let operands = each(call.operands, operand_roundings, &mut machine.noise);
    let call = Call {
        op: call.op,
        operands: &operands,
    };
    let mut results: Values = match implementation {
        // A quantized op computes in floats, and it is those that round.
        Computes(run) => {
            let tensor = run(machine, call)?;
            let tensor = disturb(&tensor, result_roundings, &mut machine.noise);
            smallvec![
                tensor
                    .converted(call.element(0)?, &mut machine.flag)?
                    .into()
            ]
        }
        _ => each(
            &super::run(machine, call)?,
            result_roundings,
            &mut machine.noise,
        ),
    };
    if latitude.steps && matches!(implementation, Computes(_) | Refused(_)) {
        for result in &mut results {
            if let Value::Tensor(tensor) = result {
                step_levels(tensor, &mut machine.noise);
            }
        }
    }
    Ok(results)
}

fn role(call: Call, latitude: Latitude) -> Role {
    let size = |at| call.tensor(at).map_or(1.0, |tensor| tensor.len() as f64);
    let results = call.op.results.first().and_then(|it| it.ty.element_count());
    let results = results.unwrap_or(1).max(1) as f64;
    let fold = |terms: f64| match body_has(call, &[Binary::Add, Binary::Multiply]) {
        true => Role::Fold(terms),
        false => Role::Exact,
    };
    let name = call.op.name.as_str().split_once('.');
    match name.filter(|(dialect, _)| ["stablehlo", "chlo"].contains(dialect)) {
        Some((
            _,
            "dot" | "dot_general" | "einsum" | "ragged_dot" | "convolution" | "dynamic_conv",
        )) => Role::Contraction((size(0) * size(1) / results).sqrt()),
        Some((_, "unary_einsum")) => Role::Fold(size(0) / results),
        Some((_, "reduce")) => fold(size(0) / results),
        Some((_, "reduce_window" | "select_and_scatter")) => {
            let window = call.list("window_dimensions").unwrap_or_default();
            fold(window.iter().map(|&size| size as f64).product())
        }
        Some((_, "scatter")) => fold(size(call.operands.len() / 2)),
        Some((_, "batch_norm_training" | "batch_norm_grad")) => Role::Fold(size(0) / size(1)),
        Some((_, "batch_norm_inference" | "uniform_quantize" | "uniform_dequantize"))
            if latitude.rounding =>
        {
            Role::Rounds
        }
        _ if latitude.rounding && function(call.op).is_some_and(rounds) => Role::Rounds,
        _ => Role::Exact,
    }
}

fn function(op: &satura_ir::Op) -> Option<Function> {
    elementwise::function(op)?.ok()
}

fn body_has(call: Call, wanted: &[Binary]) -> bool {
    let mut ops = call.op.blocks().flat_map(|block| &block.ops);
    ops.any(|op| matches!(function(op), Some(Function::Binary(own)) if wanted.contains(&own)))
}

fn rounds(function: Function) -> bool {
    use Unary::*;
    match function {
        Function::Unary(Abs | Negate | Sign | Real | Imaginary | Conjugate) => false,
        Function::Unary(Ceil | Floor | RoundAwayFromZero | RoundToEven) => false,
        Function::Binary(Binary::Maximum | Binary::Minimum | Binary::Complex) => false,
        Function::Unary(_) | Function::Binary(_) | Function::Convert => true,
        _ => false,
    }
}

/// Moves each float by a unit in its last place, and by up to `roundings` errors of a sum.
fn disturbed(
    tensor: &Tensor,
    role: Role,
    roundings: f64,
    latitude: Latitude,
    random: &mut Generator,
) -> Tensor {
    let (format @ (Format::Float(kind) | Format::Complex(kind)), None) =
        (tensor.format(), tensor.element.quantization())
    else {
        return tensor.clone();
    };
    let precision = match role {
        Role::Contraction(_) => kind.precision().max(FloatKind::F32.precision()),
        _ => kind.precision(),
    };
    let roundings = roundings + 2.0 * latitude.ulps as f64;
    let reach = (libm::ldexp(roundings, -(precision as i32)) + latitude.share).min(1.0);
    let (mask, largest) = (u64::MAX >> (64 - kind.bits()), kind.largest());
    let mut part = |bits: Bits| -> Bits {
        let (word, draw) = (bits as u64, random.bits() as i64);
        let value = kind.to_f64(word);
        if draw & 1 == 0 && (value.is_nan() || value == 0.0 && latitude.zero_signs) {
            return kind.from_f64(-value).into();
        }
        // Rounding can make a zero of a tiny number, and the order of a sum cannot.
        if role == Role::Exact || !value.is_finite() || value == 0.0 && role != Role::Rounds {
            return word.into();
        }
        let scaled = kind.from_f64(value + value * reach * (draw as f64 / i64::MAX as f64));
        // Among floats of one sign, the next bits are the next number.
        let moved = scaled.wrapping_add_signed((draw & 2) - 1) & mask;
        let new = kind.to_f64(moved);
        let is_near = new.abs() <= largest && new.is_sign_negative() == value.is_sign_negative();
        Bits::from(if is_near { moved } else { word })
    };
    Tensor::from_fn(tensor.element, tensor.shape.clone(), |position| {
        let bits = tensor.get(position);
        match format {
            Format::Complex(_) => part(bits) | part(bits >> 64) << 64,
            _ => part(bits),
        }
    })
}

fn step_levels(tensor: &mut Tensor, random: &mut Generator) {
    if let (Some(_), Format::Integer(integer)) = (level_type(tensor.element.ty), tensor.format()) {
        *tensor = Tensor::from_fn(tensor.element, tensor.shape.clone(), |position| {
            let level = integer.decode(tensor.get(position)) + i128::from(random.below(3)) - 1;
            integer.encode(level.clamp(integer.min(), integer.max()))
        });
    }
}

/// What stands out among the floats of a tensor.
#[derive(Clone, Copy)]
struct Extent {
    kind: FloatKind,
    is_complex: bool,
    largest_finite: f64,
    has_nan: bool,
    has_infinity: bool,
    has_zero: bool,
    has_subnormal: bool,
}

fn extent(value: &Value) -> Option<Extent> {
    let tensor = value.as_tensor()?;
    let (Format::Float(kind) | Format::Complex(kind)) = tensor.format() else {
        return None;
    };
    let mut extent = Extent {
        kind,
        is_complex: tensor.format().words() == 2,
        largest_finite: 0.0,
        has_nan: false,
        has_infinity: false,
        has_zero: false,
        has_subnormal: false,
    };
    let least_normal = kind.least_normal();
    for word in tensor.words() {
        match kind.to_f64(word).abs() {
            0.0 => extent.has_zero = true,
            f64::INFINITY => extent.has_infinity = true,
            size if size.is_nan() => extent.has_nan = true,
            size => {
                extent.largest_finite = extent.largest_finite.max(size);
                extent.has_subnormal |= size < least_normal;
            }
        }
    }
    Some(extent)
}

fn hazards(call: Call, results: &[Value], role: Role) -> Hazards {
    let operands: Vec<_> = call.operands.iter().filter_map(extent).collect();
    let results: Vec<_> = results.iter().filter_map(extent).collect();
    let any = |test: &dyn Fn(&Extent) -> bool| operands.iter().chain(&results).any(test);
    let sizes = operands.iter().map(|operand| operand.largest_finite);
    let exceeds = |size: f64| any(&|it| size > it.kind.largest() / 4.0);
    let overflow = match role {
        Role::Exact => false,
        // The parts of a complex product mix, so one order gives NaN where another does not.
        _ if any(&|it| it.is_complex && (it.has_nan || it.has_infinity)) => true,
        Role::Contraction(terms) => exceeds(sizes.product::<f64>() * terms),
        Role::Fold(terms) => {
            exceeds(sizes.sum::<f64>() * terms) || body_has(call, &[Binary::Multiply])
        }
        Role::Rounds => {
            let divides = function(call.op) == Some(Function::Binary(Binary::Divide));
            divides && operands.last().is_some_and(|divisor| divisor.has_zero)
                || any(&|it| it.has_infinity || it.largest_finite > it.kind.largest() / 4.0)
        }
    };
    Hazards {
        nan: any(&|it| it.has_nan),
        infinity: any(&|it| it.has_infinity),
        subnormal: any(&|it| it.has_subnormal),
        overflow,
    }
}
