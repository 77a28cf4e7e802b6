"""Cases of the ops that move elements, index them, or work on shapes."""

import random
from functools import partial

import numpy as np
from arithmetic import each
from draws import (
    ANY,
    NUMBERS,
    Arguments,
    Array,
    Constant,
    Draw,
    Variable,
    axis_of,
    below,
    between,
    broadcast_pair,
    fixed,
    flip,
    pick,
    sizes,
    tensor,
)


def anything(least_rank: int = 1) -> Array:
    return tensor(sizes(least_rank, least=0 if flip() and flip() else 1), pick(ANY))


def subscript(shape: list[int]) -> Arguments:
    count = between(1, len(shape) + 1)
    begin, end = ([between(-5, 5) for _ in range(count)] for _ in range(2))
    sparse = [sum((between(0, 3) == 0) << i for i in range(count)) for _ in range(2)]
    dtype = pick(["int32", "int64"])
    return {
        "begin": fixed([index % 2 - flip() if sparse[1] >> i & 1 else index for i, index in enumerate(begin)], dtype),
        "end": fixed(end, dtype),
        "strides": fixed([pick([1, 1, 2, -1, -2, 3]) for _ in range(count)], dtype),
        "begin_mask": between(0, 2**count - 1),
        "end_mask": between(0, 2**count - 1),
        "ellipsis_mask": flip() << between(0, count - 1),
        "new_axis_mask": sparse[0],
        "shrink_axis_mask": sparse[1],
    }


def strided_slice() -> Arguments:
    x = anything()
    if between(0, 4) > 0:
        return {"input": x, **subscript(list(x.shape))}
    index = np.array([between(-2, 1), between(-2, 1)], "int32")
    return {
        "input": tensor([2, 3, 2]),
        "begin": index,
        "end": index + 1,
        "strides": fixed([1, 1]),
        "shrink_axis_mask": 3,
    }


def strided_slice_gradient() -> Arguments:
    shape = sizes(1)
    steps = [pick([1, 2, -1, -2]) for _ in shape]
    begin = [between(-size, size - 1) for size in shape]
    taken = np.zeros(shape)[tuple(slice(start, None, step) for start, step in zip(begin, steps, strict=True))]
    bounds = {"begin": fixed(begin), "end": fixed(begin), "strides": fixed(steps), "end_mask": 7}
    return {"shape": fixed(shape), **bounds, "dy": tensor(taken.shape)}


def block() -> Arguments:
    x = anything()
    begin = [between(0, size) for size in x.shape]
    size = [pick([-1, between(0, size - start)]) for size, start in zip(x.shape, begin, strict=True)]
    return {"input": x, "begin": np.array(begin, "int32") if -1 not in size else fixed(begin), "size": fixed(size)}


def split() -> Arguments:
    shape, count = sizes(1), between(1, 3)
    axis = axis_of(shape)
    shape[axis] *= count
    return {"axis": fixed(axis), "value": tensor(shape, pick(ANY)), "num_split": count}


def uneven_split() -> Arguments:
    shape, parts = sizes(1), sizes(1, 3, 0)
    axis = axis_of(shape)
    shape[axis] = sum(parts)
    parts[0] = pick([-1, parts[0]])
    return {
        "value": tensor(shape, pick(ANY)),
        "size_splits": fixed(parts, "int64"),
        "axis": fixed(axis),
        "num_split": len(parts),
    }


def along_axis(name: str) -> Arguments:
    x = anything()
    return {name: x, "axis": axis_of(x.shape)}


def unpack() -> Arguments:
    given = along_axis("value")
    if given["value"].shape[given["axis"]] == 0:
        return unpack()
    return {**given, "num": given["value"].shape[given["axis"]]}


def joined(is_stacked: bool) -> Arguments:
    x = anything()
    axis = axis_of(x.shape)
    return {"values": [x, tensor(x.shape, x.dtype)], "axis": axis if is_stacked else fixed(axis)}


def padding(**more: object) -> Arguments:
    shape = sizes(1)
    return {
        "input": tensor(shape),
        "paddings": fixed([[between(0, size), between(0, size - 1)] for size in shape]),
        **more,
    }


def with_operand(name: str, draw: str, source: str = "input") -> Arguments:
    x = anything()
    axes = random.sample(range(x.ndim), between(0, x.ndim))
    value = {
        "axes": [d - x.ndim * flip() for d in axes],
        "permutation": random.sample(range(x.ndim), x.ndim),
        "counts": [between(0, 3) for _ in x.shape],
        "flat": [x.shape[0] or 1, -1],
        "place": between(-x.ndim - 1, x.ndim),
        "wider": [2, *x.shape],
    }[draw]
    return {source: x, name: fixed(value)}


def gather() -> Arguments:
    shape = sizes(1)
    axis = axis_of(shape)
    batch = between(0, axis % len(shape))
    indices = below(shape[axis], shape[:batch] + sizes(0, 2, 0 if flip() else 1))
    batch_dims = batch - indices.ndim if batch < indices.ndim and flip() else batch
    return {
        "params": tensor(shape, pick(ANY)),
        "indices": pick([indices, Constant(indices)]),
        "axis": fixed(axis),
        "batch_dims": batch_dims,
    }


def gather_nd() -> Arguments:
    shape = sizes(1)
    policy = pick(["", "", "IGNORE"])
    indices = below(shape[: between(0, len(shape))], sizes(0, 2), -1 if policy else 0)
    return {"params": tensor(shape, pick(ANY)), "indices": indices, "bad_indices_policy": policy}


def scatter(target: str) -> Arguments:
    shape, batch, dtype = sizes(1), sizes(1, 2), pick(NUMBERS)
    depth = between(1, len(shape))
    indices = below(shape[:depth], batch)
    start = fixed(shape, indices.dtype) if target == "shape" else tensor(shape, dtype)
    return {target: start, "indices": indices, "updates": tensor(batch + shape[depth:], dtype)}


def variable_scatter() -> Arguments:
    shape, batch = sizes(1), sizes(0, 2)
    return {
        "resource": Variable(tensor(shape)),
        "indices": below(shape[0], batch),
        "updates": tensor(pick([[], batch + shape[1:]])),
    }


def segments() -> Arguments:
    shape, count = sizes(1), between(1, 4)
    ids = below(count, shape[: between(0, len(shape))], -1)
    return {"data": tensor(shape, pick(["float32", "int32"])), "segment_ids": ids, "num_segments": fixed(count)}


def one_hot() -> Arguments:
    shape, dtype = sizes(0, 2), pick(ANY)
    values = {"on_value": tensor([], dtype), "off_value": tensor([], dtype)}
    return {
        "indices": below(5, shape, -1, pick(["int32", "int64", "int8"])),
        "depth": fixed(between(0, 4)),
        **values,
        "axis": between(-1, len(shape)),
    }


def blocks(is_to_batch: bool) -> Arguments:
    block = [between(1, 3) for _ in range(between(1, 2))]
    edges = [[between(0, 2), between(0, 1)] for _ in block]
    counts = [between(3, 4) for _ in block]
    if is_to_batch:
        shape = [2, *(count * size - sum(pair) for count, size, pair in zip(counts, block, edges, strict=True))]
    else:
        shape = [2 * int(np.prod(block)), *counts]
    return {
        "input": tensor(shape + sizes(0, 1)),
        "block_shape": fixed(block),
        "paddings" if is_to_batch else "crops": fixed(edges),
    }


def shape_pair() -> Arguments:
    return dict(zip(["s0", "s1"], map(fixed, broadcast_pair()), strict=True))


def roll() -> Arguments:
    x = anything()
    return {"input": x, "shift": fixed([between(-5, 5), 1]), "axis": fixed([axis_of(x.shape), axis_of(x.shape)])}


CASES: dict[str, Draw] = {
    **each("Identity Snapshot StopGradient PreventGradient Shape Size Rank", lambda: {"input": anything(0)}),
    **each("IdentityN ShapeN", lambda: {"input": [tensor(sizes(1)), tensor(sizes(0))]}),
    "EnsureShape": lambda: {"input": tensor([2, 3]), "shape": [None, 3]},
    "Squeeze": lambda: {"input": tensor([2, 1, 3, 1]), "axis": pick([[], [1], [-1, 1]])},
    "Fill": lambda: {"dims": fixed(sizes(least=0)), "value": tensor([], pick(ANY))},
    "Transpose": partial(with_operand, "perm", "permutation", "x"),
    "Reshape": partial(with_operand, "shape", "flat", "tensor"),
    "ExpandDims": partial(with_operand, "axis", "place"),
    "BroadcastTo": partial(with_operand, "shape", "wider"),
    "Tile": partial(with_operand, "multiples", "counts"),
    "ReverseV2": partial(with_operand, "axis", "axes", "tensor"),
    "Roll": roll,
    "Pack": partial(joined, True),
    "ConcatV2": partial(joined, False),
    "Pad": padding,
    "PadV2": lambda: padding(constant_values=tensor([])),
    "MirrorPad": lambda: padding(mode=pick(["REFLECT", "SYMMETRIC"])),
    "Slice": block,
    "StridedSlice": strided_slice,
    "StridedSliceGrad": strided_slice_gradient,
    "Split": split,
    "SplitV": uneven_split,
    "Unpack": unpack,
    "GatherV2": gather,
    "Gather": lambda: {"params": tensor([3, 2]), "indices": below(3, sizes(0, 2))},
    "ResourceGather": lambda: {
        "resource": Variable(tensor([2, 3, 2])),
        "indices": below(2, [2, 3]),
        "dtype": "float32",
        "batch_dims": between(0, 1),
    },
    "GatherNd": gather_nd,
    "ScatterNd": partial(scatter, "shape"),
    **each(
        "TensorScatterUpdate TensorScatterAdd TensorScatterSub TensorScatterMax TensorScatterMin",
        partial(scatter, "tensor"),
    ),
    **each("ResourceScatterUpdate ResourceScatterAdd ResourceScatterSub", variable_scatter),
    **each("UnsortedSegmentSum UnsortedSegmentProd UnsortedSegmentMax UnsortedSegmentMin", segments),
    "DynamicStitch": lambda: {
        "indices": [fixed([2, 0, 1]), fixed(between(0, 3))],
        "data": [tensor([3, 2]), tensor([2])],
    },
    "OneHot": one_hot,
    "MatrixBandPart": lambda: {
        "input": anything(2),
        "num_lower": fixed(between(-1, 1)),
        "num_upper": below(2, [], -1, "int32"),
    },
    "MatrixDiagV3": lambda: {
        "diagonal": tensor(sizes(1, 2)),
        "k": fixed(0),
        "num_rows": fixed(-1),
        "num_cols": fixed(-1),
        "padding_value": tensor([]),
    },
    "SpaceToBatchND": partial(blocks, True),
    "BatchToSpaceND": partial(blocks, False),
    "DepthToSpace": lambda: {"input": tensor([2, *sizes(2, 2), 4 * between(1, 2)], pick(ANY)), "block_size": 2},
    "SpaceToDepth": lambda: {"input": tensor([2, 3, 6, between(1, 2)], pick(ANY)), "block_size": 3},
    **each("BroadcastArgs BroadcastGradientArgs", shape_pair),
    "ConcatOffset": lambda: {
        "concat_dim": fixed(pick([1, -1])),
        "shape": [fixed([2, between(0, 3)]) for _ in range(3)],
    },
    "InvertPermutation": lambda: {"x": np.array(random.sample(range(4), 4), "int32")},
}
