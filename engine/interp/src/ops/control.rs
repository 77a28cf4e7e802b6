//! Calls, branches, loops, tuples and tokens.

use satura_ir::Block;
use smallvec::smallvec;

use super::Call;
use super::slicing::join;
use crate::element::{Element, Format};
use crate::error::{Result, require};
use crate::machine::{Machine, Values};
use crate::{Error, Tensor, Undefined, Value};

pub(super) fn identity(_: &mut Machine, call: Call) -> Result<Values> {
    Ok(call.operands.into())
}

/// Scalars and vectors are held as tensors already, so only the element type can change.
pub(super) fn view(_: &mut Machine, call: Call) -> Result<Values> {
    let ty = call.result_type(0)?;
    Ok(call
        .operands
        .iter()
        .map(|operand| operand.seen_as(ty))
        .collect())
}

pub(super) fn token(_: &mut Machine, _: Call) -> Result<Values> {
    Ok(smallvec![Value::Token])
}

pub(super) fn tuple(_: &mut Machine, call: Call) -> Result<Values> {
    Ok(smallvec![Value::Tuple(call.operands.into())])
}

pub(super) fn get_tuple_element(_: &mut Machine, call: Call) -> Result<Values> {
    let index = call.integer("index")?;
    let part = match call.operands {
        [Value::Tuple(parts)] => parts.get(index as usize),
        _ => None,
    };
    let part = part.ok_or_else(|| Error::invalid(format!("finds no tuple element {index}")))?;
    Ok(smallvec![part.clone()])
}

pub(super) fn function_call(machine: &mut Machine, call: Call) -> Result<Values> {
    let body = callee(machine, call.text("callee")?)?;
    machine.run_isolated(body, call.operands.into())
}

pub(super) fn composite(machine: &mut Machine, call: Call) -> Result<Values> {
    let body = callee(machine, call.text("decomposition")?)?;
    machine.run_isolated(body, call.operands.into())
}

pub(super) fn callee<'a>(machine: &Machine<'a>, name: &str) -> Result<&'a Block> {
    let body = machine.interpreter.body(name);
    body.ok_or_else(|| Error::cannot_run(format_args!("the body of @{name} is not known")))
}

pub(super) fn inline_region(machine: &mut Machine, call: Call) -> Result<Values> {
    machine.run_block(call.region(0)?, call.operands.into())
}

/// True takes the first region, and a number the one at that position. All else takes the last.
pub(crate) fn branch(machine: &mut Machine, call: Call) -> Result<Values> {
    let (last, choice) = (call.op.regions.len().saturating_sub(1), call.tensor(0)?);
    let taken = match choice.format() {
        Format::Bool => {
            if choice.only()? == 0 {
                last
            } else {
                0
            }
        }
        _ => usize::try_from(call.scalar_integer(0)?).map_or(last, |index| index.min(last)),
    };
    match call.op.results.is_empty()
        && call
            .op
            .regions
            .get(taken)
            .is_some_and(|region| region.blocks.is_empty())
    {
        true => Ok(Values::new()),
        false => machine.run_block(call.region(taken)?, Values::new()),
    }
}

/// The block that a terminator branches to, and the values that it passes.
pub(crate) fn jump<'a>(call: Call<'a>) -> Result<(usize, &'a [Value])> {
    match (call.op.name.as_str(), &call.op.successors[..]) {
        ("cf.br", &[next]) => Ok((next as usize, call.operands)),
        ("cf.cond_br", &[then, otherwise]) => {
            let (holds, sizes) = (
                call.tensor(0)?.only()? != 0,
                call.list("operandSegmentSizes")?,
            );
            let split = sizes
                .get(1)
                .and_then(|&count| call.operands[1..].split_at_checked(count as usize));
            let (first, second) =
                split.ok_or_else(|| super::call::missing("operandSegmentSizes"))?;
            Ok(if holds {
                (then as usize, first)
            } else {
                (otherwise as usize, second)
            })
        }
        _ => Err(Error::cannot_run("it is not known where it branches to")),
    }
}

/// Gives its first operand, which is poison wherever the second is true.
pub(super) fn poison_if(machine: &mut Machine, call: Call) -> Result<Tensor> {
    if call.tensor(1)?.iter().any(|bits| bits != 0) {
        machine.flag.raise(Undefined::POISON);
    }
    call.tensor(0).cloned()
}

pub(crate) fn while_loop(machine: &mut Machine, call: Call) -> Result<Values> {
    let (condition, body) = (call.region(0)?, call.region(1)?);
    let mut state: Values = call.operands.into();
    loop {
        let verdict = machine.run_block(condition, state.clone())?;
        require!(verdict.len() == 1, "expects one value from its condition");
        if verdict[0].tensor()?.only()? == 0 {
            return Ok(state);
        }
        state = machine.run_block(body, state)?;
    }
}

/// `chlo.scan`: the body takes a slice of each input and the carries, and gives slices and carries.
pub(super) fn scan(machine: &mut Machine, call: Call) -> Result<Values> {
    let input_count = call.list("operandSegmentSizes")?.first().copied();
    let split = input_count.and_then(|count| call.operands.split_at_checked(count as usize));
    let (inputs, inits) = split.ok_or_else(|| super::call::missing("operandSegmentSizes"))?;
    let axis = call.integer("dimension")? as usize;
    let length = match inputs.first() {
        Some(input) => input.tensor()?.shape.get(axis).copied().unwrap_or(0),
        None => machine.limits.shape([call.integer("scan_dim_size")?])?[0],
    };
    let is_reverse = call.is_set("is_reverse");
    let mut outputs = vec![Vec::new(); call.op.results.len().saturating_sub(inits.len())];
    let mut carries: Values = inits.into();
    for step in 0..length {
        let position = if is_reverse { length - 1 - step } else { step };
        let slices = inputs.iter().map(|input| {
            let input = input.tensor()?;
            require!(input.shape.get(axis) == Some(&length), "has uneven inputs");
            let mut shape = input.shape.clone();
            shape.remove(axis);
            Ok(input.section(axis, position, 1)?.reshaped(shape)?.into())
        });
        let arguments = slices.chain(carries.into_iter().map(Ok));
        let results = machine.run_block(call.region(0)?, arguments.collect::<Result<_>>()?)?;
        for (output, slice) in outputs.iter_mut().zip(&results) {
            let mut slice = slice.tensor()?.clone();
            require!(axis <= slice.rank(), "has no dimension {axis} to scan");
            slice.shape.insert(axis, 1);
            output.push(slice);
        }
        carries = results.into_iter().skip(outputs.len()).collect();
    }
    let stacked = outputs.iter().enumerate().map(|(index, slices)| {
        let ty = call.result_type(index)?;
        if slices.is_empty() {
            let sizes = ty.shape().unwrap_or_default().iter();
            let shape = (machine.limits).shape(sizes.map(|dim| dim.size().unwrap_or(0)))?;
            return Ok(Tensor::filled(Element::of(ty)?, shape, 0).into());
        }
        let mut slices: Vec<_> = slices.iter().collect();
        if is_reverse {
            slices.reverse();
        }
        Ok(join(machine, &slices, axis)?.into())
    });
    stacked.chain(carries.into_iter().map(Ok)).collect()
}
