//! Elementwise ops on whole tensors, with CHLO's broadcasting.

use satura_ir::{FloatKind, Op};
use smallvec::{SmallVec, smallvec};

use super::Call;
use super::call::{common_shape, missing};
use crate::buffer::Buffer;
use crate::element::{Element, Format};
use crate::error::{Result, require};
use crate::machine::Machine;
use crate::scalar::{Binary, CompareType, Direction, Function, Kernel, Unary, maximum, minimum};
use crate::tensor::Shape;
use crate::{Error, Tensor};

const BROADCASTING: &str = "chlo.broadcast_";

pub(super) fn is_elementwise(op: &Op) -> bool {
    function(op).is_some()
}

/// What an op does to each element, if it is elementwise.
pub(super) fn function(op: &Op) -> Option<Result<Function>> {
    let prefixes = ["stablehlo.", BROADCASTING, "chlo."];
    let name = (prefixes.iter()).find_map(|prefix| op.name.as_str().strip_prefix(prefix))?;
    let call = Call { op, operands: &[] };
    Some(Ok(match name {
        "clamp" => Function::Clamp,
        "compare" => return Some(comparison(call)),
        "convert" => Function::Convert,
        "reduce_precision" => return Some(precision(call)),
        "select" => Function::Select,
        _ => (Binary::named(name).map(Function::Binary))
            .or_else(|| Unary::named(name).map(Function::Unary))?,
    }))
}

fn comparison(call: Call) -> Result<Function> {
    let direction = Direction::named(call.text("comparison_direction")?);
    let direction = direction.ok_or_else(|| missing("comparison_direction"))?;
    let kind = call
        .attribute("compare_type")
        .and_then(super::call::text_of);
    let compare_type = match kind {
        Some("TOTALORDER") => CompareType::TotalOrder,
        Some("SIGNED") => CompareType::Integer { is_signed: true },
        Some("UNSIGNED") => CompareType::Integer { is_signed: false },
        _ => CompareType::Natural,
    };
    Ok(Function::Compare(direction, compare_type))
}

fn precision(call: Call) -> Result<Function> {
    Ok(Function::ReducePrecision {
        exponent: call.integer("exponent_bits")?.clamp(1, 64) as u32,
        mantissa: call.integer("mantissa_bits")?.clamp(0, 64) as u32,
    })
}

pub(super) fn run(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let function =
        function(call.op).unwrap_or_else(|| Err(Error::invalid("is not elementwise")))?;
    let mut operands = SmallVec::<[Tensor; 3]>::new();
    for index in 0..function.arity() {
        operands.push(call.tensor(index)?.dequantized()?);
    }
    if call.op.name.as_str().starts_with(BROADCASTING) {
        broadcast_together(machine, call, &mut operands)?;
    } else if matches!(function, Function::Select | Function::Clamp) {
        let shape = operands[1].shape.clone();
        for scalar in operands.iter_mut().filter(|operand| operand.rank() == 0) {
            *scalar = scalar.broadcast(&shape, &[])?;
        }
    }
    apply(machine, function, &operands, call.element(0)?.expressed()?)
}

/// `a * b + c` of three float tensors, rounded once.
pub(super) fn fused_multiply_add(_: &mut Machine, call: Call) -> Result<Tensor> {
    let operands = [call.tensor(0)?, call.tensor(1)?, call.tensor(2)?];
    let Format::Float(kind) = operands[0].format() else {
        return Err(Error::invalid("expects floats"));
    };
    Ok(Tensor::from_fn(
        operands[0].element,
        common_shape(operands)?,
        |position| {
            let [a, b, c] = operands.map(|operand| kind.to_f64(operand.get(position) as u64));
            let sum = a.mul_add(b, c);
            // A narrower product is exact in f64. A sum that is rounded to an odd last bit then rounds again harmlessly.
            let (product, of_c) = (a * b, sum - a * b);
            let lost = (product - (sum - of_c)) + (c - of_c);
            let is_final =
                kind == FloatKind::F64 || !sum.is_finite() || lost == 0.0 || sum.to_bits() % 2 == 1;
            let odd = if is_final {
                sum
            } else if lost > 0.0 {
                sum.next_up()
            } else {
                sum.next_down()
            };
            kind.from_f64(odd).into()
        },
    ))
}

/// A function whose result has its operands' type.
pub(super) fn combine(
    machine: &mut Machine,
    function: Binary,
    a: &Tensor,
    b: &Tensor,
) -> Result<Tensor> {
    let operands = [a.clone(), b.clone()];
    apply(machine, Function::Binary(function), &operands, a.element)
}

pub(super) fn apply(
    machine: &mut Machine,
    function: Function,
    operands: &[Tensor],
    element: Element,
) -> Result<Tensor> {
    let shape = common_shape(operands)?;
    let formats: SmallVec<[Format; 3]> = operands.iter().map(Tensor::format).collect();
    let Some(kernel) = kernel(function, &formats, element.format) else {
        let types: Vec<_> = operands.iter().map(|operand| operand.element.ty).collect();
        let reason = format!("it is not defined from {types:?} to {}", element.ty);
        return Err(Error::cannot_run(reason));
    };
    if let Some(data) = single_precision(kernel, operands) {
        return Ok(Tensor::new(element, shape, data));
    }
    let flag = &mut machine.flag;
    Ok(Tensor::from_fn(element, shape, |position| {
        let mut elements = [0; 3];
        for (element, operand) in elements.iter_mut().zip(operands) {
            *element = operand.get(position);
        }
        kernel.apply(elements, flag)
    }))
}

/// The kernel, if the function takes operands of these formats.
pub(super) fn kernel(function: Function, inputs: &[Format], output: Format) -> Option<Kernel> {
    let (&input, _) = inputs.split_last()?;
    let mut alike = inputs
        .iter()
        .skip(usize::from(function == Function::Select));
    let fits = inputs.len() == function.arity() && alike.all(|&format| format == input);
    Kernel::new(function, input, output).filter(|_| fits)
}

/// Loops that the compiler can vectorize, for the arithmetic that models are made of.
fn single_precision(kernel: Kernel, operands: &[Tensor]) -> Option<Buffer> {
    fn zip(a: &[u32], b: &[u32], function: impl Fn(f32, f32) -> f32) -> Buffer {
        let apply = |(&x, &y)| function(f32::from_bits(x), f32::from_bits(y)).to_bits();
        Buffer::U32(a.iter().zip(b).map(apply).collect())
    }
    let (Function::Binary(function), Format::Float(FloatKind::F32), [a, b]) =
        (kernel.function, kernel.input, operands)
    else {
        return None;
    };
    let (Buffer::U32(a), Buffer::U32(b)) = (&*a.data, &*b.data) else {
        return None;
    };
    Some(match function {
        Binary::Add => zip(a, b, |x, y| x + y),
        Binary::Subtract => zip(a, b, |x, y| x - y),
        Binary::Multiply => zip(a, b, |x, y| x * y),
        Binary::Divide => zip(a, b, |x, y| x / y),
        Binary::Maximum => zip(a, b, |x, y| maximum(x.into(), y.into()) as f32),
        Binary::Minimum => zip(a, b, |x, y| minimum(x.into(), y.into()) as f32),
        _ => return None,
    })
}

/// Operands of lower rank lie along `broadcast_dimensions`, or else the last dimensions.
fn broadcast_together(machine: &Machine, call: Call, operands: &mut [Tensor]) -> Result<()> {
    let rank = operands.iter().map(Tensor::rank).max().unwrap_or(0);
    let is_explicit = call.attribute("broadcast_dimensions").is_some();
    let placement = |operand: &Tensor| match is_explicit && (1..rank).contains(&operand.rank()) {
        true => call.axes("broadcast_dimensions", rank),
        false => Ok((rank - operand.rank()..rank).collect()),
    };
    let mut shape: Shape = smallvec![1; rank];
    for operand in operands.iter() {
        for (axis, &size) in placement(operand)?.into_iter().zip(&operand.shape) {
            shape[axis] = broadcast_size(shape[axis], size)?;
        }
    }
    let shape = machine.limits.shape(shape)?;
    for operand in operands {
        *operand = operand.broadcast(&shape, &placement(operand)?)?;
    }
    Ok(())
}

pub(super) fn broadcast_size(a: usize, b: usize) -> Result<usize> {
    require!(
        a == b || a == 1 || b == 1,
        "cannot broadcast the sizes {a} and {b} together"
    );
    Ok(if a == 1 { b } else { a })
}
