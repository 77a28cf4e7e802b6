//! Gather and scatter.

use smallvec::{SmallVec, smallvec};

use super::Call;
use super::body::{Body, Scalars};
use super::call::{Record, common_shape};
use crate::error::{Result, require};
use crate::layout::{Layout, advance, other_axes, pick, strides, unravel};
use crate::machine::{Machine, Values};
use crate::tensor::Shape;
use crate::{Tensor, Value};

type Start = SmallVec<[i64; 4]>;

/// How a tensor of indices places windows in an operand. A gather's result and a scatter's
/// updates are alike: some of their axes run along a window, and the others pick the window.
struct Placement {
    /// The axes of the result or updates that run along a window.
    window_axes: Shape,
    /// The axes of the result or updates that pick a window.
    batch_axes: Shape,
    batch_shape: Shape,
    /// The operand's axes that match `window_axes`.
    spanned: Shape,
    /// The operand's axis for each number in an index vector.
    indexed: Shape,
    /// The operand's batching axes, each with its place in `batch_shape`.
    batching: SmallVec<[(usize, usize); 2]>,
    /// The index vectors, one after another.
    vectors: Vec<i64>,
    operand_rank: usize,
}

const GATHER_FIELDS: [&str; 5] = [
    "offset_dims",
    "collapsed_slice_dims",
    "operand_batching_dims",
    "start_indices_batching_dims",
    "start_index_map",
];

const SCATTER_FIELDS: [&str; 5] = [
    "update_window_dims",
    "inserted_window_dims",
    "input_batching_dims",
    "scatter_indices_batching_dims",
    "scatter_dims_to_operand_dims",
];

impl Placement {
    fn new(
        numbers: Record,
        fields: [&str; 5],
        operand: &[usize],
        indices: &Tensor,
    ) -> Result<Self> {
        let [window, collapsed, operand_batching, indices_batching, map] = fields;
        let vector_axis = numbers.axis("index_vector_dim", indices.rank() + 1)?;
        let mut indices = indices.clone();
        if vector_axis == indices.rank() {
            indices.shape.push(1);
        }
        let outer = other_axes(indices.rank(), &[&[vector_axis]]);
        let collapsed = numbers.axes(collapsed, operand.len())?;
        let operand_batching = numbers.axes(operand_batching, operand.len())?;
        let indices_batching = numbers.axes(indices_batching, indices.rank())?;
        let indexed = numbers.axes(map, operand.len())?;
        let spanned = other_axes(operand.len(), &[&collapsed, &operand_batching]);
        let rank = outer.len() + spanned.len();
        let window_axes = numbers.axes(window, rank)?;
        require!(
            window_axes.len() == spanned.len()
                && indexed.len() == indices.shape[vector_axis]
                && !indices_batching.contains(&vector_axis)
                && pick(operand, &operand_batching) == pick(&indices.shape, &indices_batching),
            "has dimension numbers that do not suit the shapes {operand:?} and {:?}",
            indices.shape
        );
        let places = (indices_batching.iter()).map(|&axis| axis - usize::from(axis > vector_axis));
        let vectors = indices.transposed(&[&outer[..], &[vector_axis]].concat())?;
        Ok(Placement {
            batch_axes: other_axes(rank, &[&window_axes]),
            batch_shape: pick(&indices.shape, &outer),
            batching: operand_batching.into_iter().zip(places).collect(),
            vectors: vectors.integers()?,
            operand_rank: operand.len(),
            window_axes,
            spanned,
            indexed,
        })
    }

    fn rank(&self) -> usize {
        self.window_axes.len() + self.batch_axes.len()
    }

    /// The corner in the operand of the window at this index into `batch_shape`.
    fn start(&self, batch: &[usize]) -> Start {
        let pairs = batch.iter().zip(&self.batch_shape);
        let position = pairs.fold(0, |position, (index, size)| position * size + index);
        let vector = &self.vectors[position * self.indexed.len()..];
        let mut start: Start = smallvec![0; self.operand_rank];
        for (&axis, &index) in self.indexed.iter().zip(vector) {
            start[axis] = index;
        }
        for &(axis, place) in &self.batching {
            start[axis] = batch[place] as i64;
        }
        start
    }

    /// Flags the index vectors if the op wrongly says that they are sorted.
    fn check_sorted(&self, machine: &mut Machine, call: Call) {
        let vectors = self.vectors.chunks(self.indexed.len().max(1));
        if call.is_set("indices_are_sorted") && self.batching.is_empty() && !vectors.is_sorted() {
            machine.flag.raise("indices that are wrongly called sorted");
        }
    }
}

pub(super) fn gather(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let (operand, numbers) = (call.tensor(0)?, call.record("dimension_numbers")?);
    let placement = Placement::new(numbers, GATHER_FIELDS, &operand.shape, call.tensor(1)?)?;
    placement.check_sorted(machine, call);
    let sizes = machine.limits.shape(match call.operands.get(2) {
        Some(sizes) => sizes.tensor()?.integers()?,
        None => call.list("slice_sizes")?,
    })?;
    require!(
        sizes.len() == operand.rank() && sizes.iter().zip(&operand.shape).all(|(a, b)| a <= b),
        "cannot take slices of {sizes:?} from {}",
        operand.ty()
    );
    let window = pick(&sizes, &placement.spanned);
    let mut shape: Shape = smallvec![0; placement.rank()];
    let axes = placement.window_axes.iter().chain(&placement.batch_axes);
    for (&axis, &size) in axes.zip(window.iter().chain(&placement.batch_shape)) {
        shape[axis] = size;
    }
    let mut result = Tensor::filled(operand.element, machine.limits.shape(shape)?, 0);
    if result.is_empty() {
        return Ok(result);
    }
    if sizes.contains(&0) {
        machine.flag.raise("a gather from an empty slice");
        return Ok(result);
    }
    let (source, target) = (operand.layout(), result.layout());
    let window_in = |layout: Layout, axes: &[usize]| Layout {
        start: layout.start,
        strides: pick(&layout.strides, axes),
    };
    let mut batch: Shape = smallvec![0; placement.batch_shape.len()];
    for _ in 0..placement.batch_shape.iter().product::<usize>() {
        let (mut from, mut to) = (source.clone(), target.clone());
        for (axis, start) in placement.start(&batch).into_iter().enumerate() {
            let last = (operand.shape[axis] - sizes[axis]) as i64;
            from.narrow(axis, start.clamp(0, last), 1);
        }
        for (&axis, &index) in placement.batch_axes.iter().zip(&batch) {
            to.narrow(axis, index as i64, 1);
        }
        let from = window_in(from, &placement.spanned);
        result.write(
            &window_in(to, &placement.window_axes),
            operand,
            &from,
            &window,
        )?;
        advance(&mut batch, &placement.batch_shape);
    }
    Ok(result)
}

/// Updates apply in row-major order, and each one that lands outside the operand is dropped.
pub(super) fn scatter(machine: &mut Machine, call: Call) -> Result<Values> {
    let operands = call.tensors()?;
    let count = operands.len() / 2;
    require!(operands.len() % 2 == 1, "expects an update for each input");
    let mut body = Body::reducer(machine, call.region(0)?, count)?;
    let mut results = body.promote(machine, &operands[..count])?;
    let updates = body.promote(machine, &operands[count + 1..])?;
    let (shape, update_shape) = (common_shape(&results)?, common_shape(&updates)?);
    let numbers = call.record("scatter_dimension_numbers")?;
    let placement = Placement::new(numbers, SCATTER_FIELDS, &shape, operands[count])?;
    placement.check_sorted(machine, call);
    require!(
        update_shape.len() == placement.rank()
            && pick(&update_shape, &placement.batch_axes) == placement.batch_shape,
        "has updates of {update_shape:?} for the indices {}",
        operands[count].ty()
    );
    machine.spend(updates[0].len(), body.cost())?;
    let commutes = body.only_kernel().is_some_and(|(op, _)| op.commutes());
    let may_repeat = commutes && !call.is_set("unique_indices");
    let mut is_written = vec![false; if may_repeat { 0 } else { results[0].len() }];
    let mut has_rounded = vec![false; results[0].len()];
    let (strides, mut index) = (strides(&shape), unravel(0, &update_shape));
    for position in 0..updates[0].len() {
        let mut target = placement.start(&pick(&index, &placement.batch_axes));
        for (&axis, &window_axis) in placement.spanned.iter().zip(&placement.window_axes) {
            target[axis] = target[axis].saturating_add(index[window_axis] as i64);
        }
        advance(&mut index, &update_shape);
        let Some(target) = (0..shape.len()).try_fold(0, |offset, axis| {
            let coordinate = usize::try_from(target[axis]).ok()?;
            (coordinate < shape[axis]).then(|| offset + coordinate * strides[axis])
        }) else {
            continue;
        };
        if !may_repeat && std::mem::replace(&mut is_written[target], true) {
            machine
                .flag
                .raise("a scatter that updates an element twice");
        }
        let current = results.iter().map(|result| result.get(target));
        let incoming = updates.iter().map(|update| update.get(position));
        let mut values: Scalars = current.chain(incoming).collect();
        body.accumulate(machine, &mut values, &mut has_rounded[target])?;
        for (result, value) in results.iter_mut().zip(values) {
            result.data_mut().set(target, value);
        }
    }
    Ok(results.into_iter().map(Value::from).collect())
}

pub(super) fn torch_index_select(machine: &mut Machine, call: Call) -> Result<Tensor> {
    let (operand, indices) = (call.tensor(0)?, call.tensor(1)?);
    let from_end = |value: i64, rank: usize| match value < 0 {
        true => (value + rank as i64) as usize,
        false => value as usize,
    };
    let axis = from_end(call.integer("dim")?, operand.rank());
    let shared = from_end(call.integer("batch_dims")?, indices.rank());
    require!(
        axis < operand.rank()
            && shared <= axis
            && indices.shape.starts_with(&operand.shape[..shared]),
        "cannot index {} by {}",
        operand.ty(),
        indices.ty()
    );
    let (outer, inner) = (&operand.shape[..axis], &operand.shape[axis + 1..]);
    let shape = [outer, &indices.shape[shared..], inner].concat();
    let shape = machine.limits.shape(shape)?;
    let [rows, picks, width] = [&outer[shared..], &indices.shape[shared..], inner]
        .map(|sizes| sizes.iter().product::<usize>());
    let (size, indices) = (operand.shape[axis], indices.integers()?);
    require!(size > 0 || shape.contains(&0), "selects from nothing");
    Ok(Tensor::from_fn(operand.element, shape, |position| {
        let (row, pick) = (position / width / picks, position / width % picks);
        let index = indices[row / rows * picks + pick].clamp(0, size as i64 - 1) as usize;
        operand.get((row * size + index) * width + position % width)
    }))
}
