//! Ops that call a region on the elements of tensors. Folds run from the left, row-major.

use satura_ir::{Block, FloatKind};

use super::Call;
use super::body::{Body, Scalars};
use super::call::common_shape;
use super::window::Windows;
use crate::buffer::Cell;
use crate::element::{Bits, Format};
use crate::error::{Result, require};
use crate::layout::{other_axes, pick};
use crate::machine::{Machine, Values};
use crate::scalar::Binary;
use crate::tensor::Shape;
use crate::{Tensor, Value};

/// A reducer, with its inputs and initial values in the types that it takes.
struct Fold<'a> {
    body: Body<'a>,
    inputs: Vec<Tensor>,
    inits: Scalars,
    shape: Shape,
}

impl<'a> Fold<'a> {
    fn new(machine: &mut Machine, block: &'a Block, operands: &[&Tensor]) -> Result<Self> {
        let body = Body::reducer(machine, block, operands.len() / 2)?;
        let (inputs, inits) = operands.split_at(operands.len() / 2);
        let inits = body.promote(machine, &inits[..inputs.len()])?;
        Ok(Fold {
            shape: common_shape(inputs.iter().copied())?,
            inputs: body.promote(machine, inputs)?,
            inits: inits.iter().map(Tensor::only).collect::<Result<_>>()?,
            body,
        })
    }

    fn blank_results(&self, shape: &Shape) -> Vec<Tensor> {
        let blank = |input: &Tensor| Tensor::filled(input.element, shape.clone(), 0);
        self.inputs.iter().map(blank).collect()
    }

    /// Folds the elements at `cells` into `results` at `position`. Padding holds the inits.
    fn fold(
        &mut self,
        machine: &mut Machine,
        cells: impl Iterator<Item = Option<usize>>,
        results: &mut [Tensor],
        position: usize,
    ) -> Result<()> {
        let element = |index: usize, cell: Option<usize>| {
            cell.map_or(self.inits[index], |cell| self.inputs[index].get(cell))
        };
        let mut values = self.inits.clone();
        if let Some((_, kernel)) = self.body.only_kernel()
            && !(machine.interpreter.needs_exact_sums && kernel.input.can_round())
        {
            for cell in cells {
                values[0] = kernel.apply([values[0], element(0, cell), 0], &mut machine.flag);
            }
        } else {
            let (count, mut has_rounded) = (results.len(), false);
            values.resize(2 * count, 0);
            for cell in cells {
                for (index, value) in values[count..].iter_mut().enumerate() {
                    *value = element(index, cell);
                }
                self.body
                    .accumulate(machine, &mut values, &mut has_rounded)?;
            }
        }
        for (result, value) in results.iter_mut().zip(values) {
            result.data_mut().set(position, value);
        }
        Ok(())
    }
}

pub(super) fn reduce(machine: &mut Machine, call: Call) -> Result<Values> {
    let mut fold = Fold::new(machine, call.region(0)?, &call.tensors()?)?;
    let mut reduced = call.axes("dimensions", fold.shape.len())?;
    reduced.sort_unstable();
    let kept = other_axes(fold.shape.len(), &[&reduced]);
    let shape = pick(&fold.shape, &kept);
    let size: usize = pick(&fold.shape, &reduced).iter().product();
    machine.spend(fold.inputs[0].len(), fold.body.cost())?;
    for input in &mut fold.inputs {
        *input = input.transposed(&[&kept[..], &reduced].concat())?;
    }
    if let Some((Binary::Add, kernel)) = fold.body.only_kernel()
        && kernel.input == Format::Float(FloatKind::F32)
        && !machine.interpreter.needs_exact_sums
    {
        let (input, init) = (&fold.inputs[0], f32::from_bits(fold.inits[0] as u32));
        let sums = Tensor::from_fn(input.element, shape, |row| {
            let row = u32::cells(&input.data)[row * size..][..size].iter();
            let sum = row.fold(init, |sum, &cell| sum + f32::from_bits(cell));
            sum.to_bits().into()
        });
        return Ok(smallvec::smallvec![sums.into()]);
    }
    let mut results = fold.blank_results(&shape);
    for row in 0..shape.iter().product() {
        let cells = (row * size..(row + 1) * size).map(Some);
        fold.fold(machine, cells, &mut results, row)?;
    }
    Ok(results.into_iter().map(Value::from).collect())
}

pub(super) fn reduce_window(machine: &mut Machine, call: Call) -> Result<Values> {
    let windows = Windows::of(call, call.tensor(0)?.rank())?;
    fold_windows(machine, call.region(0)?, &call.tensors()?, &windows)
}

pub(super) fn fold_windows(
    machine: &mut Machine,
    block: &Block,
    operands: &[&Tensor],
    windows: &Windows,
) -> Result<Values> {
    let mut fold = Fold::new(machine, block, operands)?;
    let mut slider = windows.over(&fold.shape, &machine.limits)?;
    machine.spend(slider.count(), slider.size * fold.body.cost())?;
    let mut results = fold.blank_results(&slider.shape);
    for position in 0..slider.count() {
        let cells = slider.slide().iter().copied();
        fold.fold(machine, cells, &mut results, position)?;
    }
    Ok(results.into_iter().map(Value::from).collect())
}

pub(super) fn select_and_scatter(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let mut select = Body::new(machine, call.region(0)?, 2, 1)?;
    let mut scatter = Body::reducer(machine, call.region(1)?, 1)?;
    let operand = &select.promote(machine, &[call.tensor(0)?])?[0];
    let promoted = scatter.promote(machine, &[call.tensor(2)?, call.tensor(1)?])?;
    let (init, source) = (&promoted[0], &promoted[1]);
    let mut slider = Windows::of(call, operand.rank())?.over(&operand.shape, &machine.limits)?;
    require!(
        source.shape == slider.shape,
        "has {:?} windows for the source {}",
        slider.shape,
        source.ty()
    );
    machine.spend(slider.count(), slider.size * select.cost())?;
    let mut result = Tensor::filled(init.element, operand.shape.clone(), init.only()?);
    let mut has_rounded = vec![false; result.len()];
    for update in source.iter() {
        let mut cells = slider.slide().iter().flatten().copied();
        let Some(mut selected) = cells.next() else {
            continue;
        };
        for cell in cells {
            let mut values = [operand.get(selected), operand.get(cell)];
            select.call(machine, &mut values)?;
            if values[0] == 0 {
                selected = cell;
            }
        }
        let mut values = [result.get(selected), update];
        scatter.accumulate(machine, &mut values, &mut has_rounded[selected])?;
        result.data_mut().set(selected, values[0]);
    }
    Ok(result)
}

pub(super) fn map(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let inputs = call.tensors()?;
    let shape = common_shape(inputs.iter().copied())?;
    let mut body = Body::new(machine, call.region(0)?, inputs.len(), 1)?;
    let inputs = body.promote(machine, &inputs)?;
    let mut result = Tensor::filled(body.results[0], shape, 0);
    machine.spend(result.len(), body.cost())?;
    for position in 0..result.len() {
        let mut values: Vec<Bits> = inputs.iter().map(|input| input.get(position)).collect();
        body.call(machine, &mut values)?;
        result.data_mut().set(position, values[0]);
    }
    Ok(result)
}
