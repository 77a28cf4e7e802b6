//! Dot products in all their spellings.

use smallvec::smallvec;

use super::Call;
use super::call::{Record, missing};
use super::elementwise::combine;
use super::matrix_product::{Sizes, accumulator, multiply};
use super::slicing::join;
use crate::Tensor;
use crate::error::{Result, require};
use crate::layout::{other_axes, pick};
use crate::machine::Machine;
use crate::scalar::{Binary, Flag, ROUNDED_SUM};
use crate::tensor::Shape;

/// One operand of a contraction.
#[derive(Clone)]
struct Side {
    tensor: Tensor,
    batching: Shape,
    contracting: Shape,
}

impl Side {
    fn plain(tensor: Tensor, contracting: Shape) -> Self {
        Side {
            tensor,
            batching: Shape::new(),
            contracting,
        }
    }

    fn free(&self) -> Shape {
        other_axes(self.tensor.rank(), &[&self.batching, &self.contracting])
    }

    fn sizes(&self, axes: &[usize]) -> Shape {
        pick(&self.tensor.shape, axes)
    }

    fn section(&self, axis: usize, first: usize, size: usize) -> Result<Self> {
        let tensor = self.tensor.section(axis, first, size)?;
        Ok(Side {
            tensor,
            ..self.clone()
        })
    }
}

/// An operand in the type that the op sums in. An exact sum must be exact in the result's own type.
pub(super) fn factor(machine: &mut Machine, call: Call, index: usize) -> Result<Tensor> {
    let (operand, result) = (call.tensor(index)?, call.element(0)?);
    if !machine.interpreter.needs_exact_sums {
        return operand.converted(accumulator(result)?, &mut machine.flag);
    }
    let factor = operand.converted(result.expressed()?, &mut machine.flag)?;
    let restored = factor.converted(operand.element, &mut Flag::default())?;
    if factor.format().can_round() && !restored.iter().eq(operand.iter()) {
        machine.flag.raise(ROUNDED_SUM);
    }
    Ok(factor)
}

fn sides(machine: &mut Machine, call: Call, numbers: Record) -> Result<(Side, Side)> {
    let mut side = |index, batching, contracting| -> Result<Side> {
        let tensor = factor(machine, call, index)?;
        Ok(Side {
            batching: numbers.axes(batching, tensor.rank())?,
            contracting: numbers.axes(contracting, tensor.rank())?,
            tensor,
        })
    };
    Ok((
        side(0, "lhs_batching_dimensions", "lhs_contracting_dimensions")?,
        side(1, "rhs_batching_dimensions", "rhs_contracting_dimensions")?,
    ))
}

/// The result has the batching dimensions, then the free ones of each side.
fn contract(machine: &mut Machine, lhs: &Side, rhs: &Side) -> Result<Tensor> {
    let (batch, depth) = (lhs.sizes(&lhs.batching), lhs.sizes(&lhs.contracting));
    require!(
        batch == rhs.sizes(&rhs.batching) && depth == rhs.sizes(&rhs.contracting),
        "cannot contract the shapes {:?} and {:?}",
        lhs.tensor.shape,
        rhs.tensor.shape
    );
    let (lhs_free, rhs_free) = (lhs.free(), rhs.free());
    let (rows, columns) = (lhs.sizes(&lhs_free), rhs.sizes(&rhs_free));
    let shape = (machine.limits).shape([&batch[..], &rows, &columns].concat())?;
    let left = [&lhs.batching[..], &lhs_free, &lhs.contracting].concat();
    let right = [&rhs.batching[..], &rhs.contracting, &rhs_free].concat();
    let (left, right) = (
        lhs.tensor.transposed(&left)?,
        rhs.tensor.transposed(&right)?,
    );
    let sizes = Sizes {
        batch: batch.iter().product(),
        rows: rows.iter().product(),
        depth: depth.iter().product(),
        columns: columns.iter().product(),
    };
    multiply(machine, &left, &right, sizes)?.reshaped(shape)
}

pub(super) fn dot_general(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let (lhs, rhs) = sides(machine, call, call.record("dot_dimension_numbers")?)?;
    if call.attribute("algorithm").is_some() {
        machine
            .flag
            .raise("a dot whose algorithm sets its precision");
    }
    contract(machine, &lhs, &rhs)
}

pub(super) fn dot(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let (lhs, rhs) = (factor(machine, call, 0)?, factor(machine, call, 1)?);
    require!(lhs.rank() > 0 && rhs.rank() > 0, "cannot take a scalar");
    let last = smallvec![lhs.rank() - 1];
    let (lhs, rhs) = (Side::plain(lhs, last), Side::plain(rhs, smallvec![0]));
    contract(machine, &lhs, &rhs)
}

/// `einsum`, and `unary_einsum` as a product with one.
pub(super) fn einsum(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let config = call.text("einsum_config")?.replace(' ', "");
    let (inputs, output) = (config.split_once("->")).ok_or_else(|| missing("einsum_config"))?;
    let (left, right) = inputs.split_once(',').unwrap_or((inputs, ""));
    let lhs = factor(machine, call, 0)?;
    let rhs = match call.operands.len() {
        1 => Tensor::scalar(lhs.element, lhs.format().round(1.0)),
        _ => factor(machine, call, 1)?,
    };
    let (mut left, mut right) = (labels(left, lhs.rank()), labels(right, rhs.rank()));
    let output = labels(output, call.result_type(0)?.shape().map_or(0, <[_]>::len));
    let lhs = simplified(machine, lhs, &mut left, &[&right[..], &output].concat())?;
    let rhs = simplified(machine, rhs, &mut right, &[&left[..], &output].concat())?;
    let shared = left.iter().filter(|label| right.contains(label));
    let (batch, summed): (Vec<i32>, Vec<i32>) = shared.partition(|label| output.contains(label));
    let side = |tensor, labels: &[i32]| Side {
        tensor,
        batching: places(&batch, labels),
        contracting: places(&summed, labels),
    };
    let (lhs, rhs) = (side(lhs, &left), side(rhs, &right));
    let order = [
        &batch[..],
        &pick(&left, &lhs.free()),
        &pick(&right, &rhs.free()),
    ]
    .concat();
    contract(machine, &lhs, &rhs)?.transposed(&places(&output, &order))
}

/// One label for each dimension. Those under `...` count down to -1.
fn labels(spelling: &str, rank: usize) -> Vec<i32> {
    let Some((before, after)) = spelling.split_once("...") else {
        return spelling.bytes().map(i32::from).collect();
    };
    let hidden = rank.saturating_sub(before.len() + after.len()) as i32;
    [labels(before, 0), (-hidden..0).collect(), labels(after, 0)].concat()
}

fn places(wanted: &[i32], labels: &[i32]) -> Shape {
    let place = |label| labels.iter().position(|other| other == label);
    wanted.iter().filter_map(place).collect()
}

/// Takes the diagonal along repeated labels, and sums over the labels that are not `needed`.
fn simplified(
    machine: &mut Machine,
    tensor: Tensor,
    labels: &mut Vec<i32>,
    needed: &[i32],
) -> Result<Tensor> {
    let firsts = places(labels, labels);
    require!(
        labels.len() == tensor.rank() && pick(&tensor.shape, &firsts) == tensor.shape,
        "has labels that do not suit {}",
        tensor.ty()
    );
    let distinct: Shape = (0..firsts.len()).filter(|&at| firsts[at] == at).collect();
    let (mut from, plain) = (tensor.layout(), tensor.layout());
    for axis in other_axes(firsts.len(), &[&distinct]) {
        from.strides[firsts[axis]] += plain.strides[axis];
    }
    from.strides = pick(&from.strides, &distinct);
    let diagonal = tensor.read(pick(&tensor.shape, &distinct), &from)?;
    *labels = pick(labels, &distinct).to_vec();
    let lone = (0..labels.len()).filter(|&axis| !needed.contains(&labels[axis]));
    let lone: Shape = lone.collect();
    if lone.is_empty() {
        return Ok(diagonal);
    }
    labels.retain(|label| needed.contains(label));
    let one = tensor.format().round(1.0);
    let ones = Tensor::filled(tensor.element, pick(&diagonal.shape, &lone), one);
    let ones = Side::plain(ones, (0..lone.len()).collect());
    contract(machine, &Side::plain(diagonal, lone), &ones)
}

/// `chlo.ragged_dot`: one dimension of the left side is cut into groups of given sizes.
pub(super) fn ragged_dot(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let numbers = call.record("ragged_dot_dimension_numbers")?;
    let (lhs, mut rhs) = sides(machine, call, numbers)?;
    let ragged = numbers.axes("lhs_ragged_dimensions", lhs.tensor.rank())?;
    let group_axes = numbers.axes("rhs_group_dimensions", rhs.tensor.rank())?;
    require!(ragged.len() == 1, "expects one ragged dimension");
    if lhs.batching.contains(&ragged[0]) {
        return contract(machine, &lhs, &rhs);
    }
    let owners = owners(&lhs, ragged[0], call.tensor(2)?)?;
    let count = call.tensor(2)?.shape.last().copied().unwrap_or(0);
    let member = |group: usize| {
        let (whole, mut side) = (&lhs.tensor, lhs.clone());
        side.tensor = Tensor::from_fn(whole.element, whole.shape.clone(), |at| {
            if owners[at] == Some(group) {
                whole.get(at)
            } else {
                0
            }
        });
        side
    };
    if lhs.contracting.contains(&ragged[0]) {
        let mut parts = Vec::new();
        for group in 0..count.max(1) {
            let mut part = contract(machine, &member(group), &rhs)?;
            part.shape.insert(0, 1);
            parts.push(part);
        }
        return join(machine, &Vec::from_iter(&parts), 0)?.section(0, 0, count);
    }
    require!(
        rhs.sizes(&group_axes)[..] == [count],
        "expects one group dimension of size {count}"
    );
    // An added axis of size one on the left contracts away the chosen group.
    rhs.contracting.push(group_axes[0]);
    let lifted = |mut side: Side, size| -> Result<Side> {
        side.contracting.push(side.tensor.rank());
        side.tensor.shape.push(1);
        side.section(side.tensor.rank() - 1, 0, size)
    };
    let nothing = (lifted(lhs.clone(), 0)?, rhs.section(group_axes[0], 0, 0)?);
    let mut sum = contract(machine, &nothing.0, &nothing.1)?;
    for group in 0..count {
        let weights = rhs.section(group_axes[0], group, 1)?;
        let part = contract(machine, &lifted(member(group), 1)?, &weights)?;
        sum = combine(machine, Binary::Add, &sum, &part)?;
    }
    Ok(sum)
}

/// The group of each element of the left side. The sizes are shared, or given for each index
/// into the batching dimensions and those of the ragged one's kind that come before it.
fn owners(lhs: &Side, ragged: usize, group_sizes: &Tensor) -> Result<Vec<Option<usize>>> {
    let kind = match lhs.contracting.contains(&ragged) {
        true => lhs.contracting.clone(),
        false => lhs.free(),
    };
    let mut leading = lhs.batching.clone();
    leading.extend(kind.into_iter().take_while(|&axis| axis != ragged));
    if group_sizes.rank() == 1 {
        leading.clear();
    }
    let split = group_sizes.shape.split_last();
    let Some((&count, outer)) = split.filter(|(_, outer)| **outer == lhs.sizes(&leading)[..])
    else {
        let message = format!("cannot take {} as group sizes", group_sizes.ty());
        return Err(crate::Error::invalid(message));
    };
    let sizes = group_sizes.integers()?;
    let owner = |position| {
        let index = crate::layout::unravel(position, &lhs.tensor.shape);
        let pairs = leading.iter().zip(outer);
        let row = pairs.fold(0, |row, (&axis, size)| row * size + index[axis]);
        let mut end = 0i64;
        sizes[row * count..][..count].iter().position(|&size| {
            end = end.saturating_add(size);
            (index[ragged] as i64) < end
        })
    };
    Ok((0..lhs.tensor.len()).map(owner).collect())
}
