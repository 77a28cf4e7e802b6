"""Cases of elementwise ops, reductions and products."""

from functools import partial
from typing import Any

import numpy as np
from draws import (
    ANY,
    FLOATS,
    NUMBERS,
    Arguments,
    Draw,
    Variable,
    axis_of,
    below,
    between,
    broadcast_pair,
    fixed,
    flip,
    pick,
    positive,
    sizes,
    tensor,
)


def unary(name: str, types: list[Any], special: bool = True) -> Arguments:
    return {name: tensor(sizes(1), pick(types), special)}


def binary(types: list[Any], names: str = "x y", special: bool = True) -> Arguments:
    dtype = pick(types)
    return {name: tensor(shape, dtype, special) for name, shape in zip(names.split(), broadcast_pair(), strict=True)}


def division(types: list[Any]) -> Arguments:
    pair = binary(types, special=False)
    return {**pair, "y": np.where(pair["y"] == 0, pair["y"].dtype.type(3), pair["y"])}


def same_shape(names: str, special: bool = True, types: list[Any] = FLOATS) -> Arguments:
    shape, dtype = sizes(1), pick(types)
    return {name: tensor(shape, dtype, special) for name in names.split()}


def reduction(types: list[Any]) -> Arguments:
    shape = sizes(1, least=0 if flip() else 1)
    axes = sorted({axis_of(shape) % len(shape) for _ in range(between(0, 2))})
    return {
        "input": tensor(shape, pick(types)),
        "axis": fixed([d - len(shape) * flip() for d in axes]),
        "keep_dims": flip(),
    }


def search() -> Arguments:
    shape = sizes(1)
    return {
        "input": tensor(shape, pick(NUMBERS)),
        "dimension": fixed(axis_of(shape)),
        "output_type": pick(["int32", "int64"]),
    }


def scan() -> Arguments:
    shape = sizes(1, least=0 if flip() and flip() else 1)
    dtype = pick(["float32", "float64", "int32", "complex64"])
    return {"x": tensor(shape, dtype, flip()), "axis": fixed(axis_of(shape)), "exclusive": flip(), "reverse": flip()}


def top_k() -> Arguments:
    shape = sizes(1)
    values = np.asarray(np.round(tensor(shape, pick(NUMBERS)) / 3)).astype(pick(NUMBERS))
    return {"input": values, "k": fixed(between(0, shape[-1])), "index_type": pick(["int32", "int64"])}


def count() -> Arguments:
    dtype = pick(["int32", "int64", "float32", "float64"])
    delta = pick([1, 2, 3] if "int" in dtype else [0.1, 0.3, 1.0]) * pick([1, -1])
    start = between(-3, 3)
    limit = start + delta * between(0, 7) + pick([0, np.sign(delta)])
    return {"start": fixed(start, dtype), "limit": fixed(limit, dtype), "delta": fixed(delta, dtype)}


def matrices(batches: tuple[list[int], list[int]], names: str) -> Arguments:
    x, y, turns_x, turns_y = names.split()
    (rows, inner, columns), turns, dtype = sizes(3, 3), [flip(), flip()], pick(["float32", "float64", "complex64"])
    shapes = [[rows, inner][:: -1 if turns[0] else 1], [inner, columns][:: -1 if turns[1] else 1]]
    return {
        x: tensor(batches[0] + shapes[0], dtype),
        y: tensor(batches[1] + shapes[1], dtype),
        turns_x: turns[0],
        turns_y: turns[1],
    }


def einsum() -> Arguments:
    size, dtype = {letter: between(1, 3) for letter in "abcd"}, pick(["float32", "int32", "complex64"])
    terms = ["".join(pick("abcd") for _ in range(between(0, 3))) for _ in range(pick([1, 2, 2]))]
    used = sorted(set("".join(terms)))
    output = "".join(pick(used) for _ in range(between(0, len(used))))
    batches, cuts = broadcast_pair() if flip() else ([], []), [between(0, len(term)) for term in [*terms, output]]
    inputs = [
        tensor([*(size[x] for x in term[:cut]), *batch, *(size[x] for x in term[cut:])], dtype)
        for term, cut, batch in zip(terms, cuts, batches, strict=False)
    ]
    dots = "..." if any(batches) else ""
    *left, right = [term[:cut] + dots + term[cut:] for term, cut in zip([*terms, output], cuts, strict=True)]
    return {"inputs": inputs, "equation": f"{','.join(left)}->{right}"}


def transform(rank: int, dtype: str) -> Arguments:
    lengths = [between(1, 4) for _ in range(rank)]
    needed = [*lengths[:-1], lengths[-1] // 2 + 1] if "complex" in dtype else lengths
    shape = sizes(1, 1) + [size + between(0, 1) for size in needed]
    if "complex" in dtype:
        signal = tensor(shape[:-rank] + lengths)
        return {"input": np.fft.rfftn(signal, axes=range(-rank, 0)).astype(dtype), "fft_length": fixed(lengths)}
    return {"input": tensor(shape, dtype), "fft_length": fixed(lengths)}


def fake_quant(ranges: str, has_gradients: bool) -> Arguments:
    shape = sizes(1)
    each = shape[-1:] if ranges == "channels" else []
    low, high = -positive(each) * pick([0.3, 0.3, -0.1]), positive(each) * 0.7
    if ranges != "attributes" and flip() and flip():
        low, high = low * 0, high * 0
    ends = (
        {"min": float(low), "max": float(high)}
        if ranges == "attributes"
        else {"min": np.asarray(low), "max": np.asarray(high)}
    )
    gradients = {"gradients": tensor(shape)} if has_gradients else {}
    return {**gradients, "inputs": tensor(shape), **ends, "num_bits": pick([2, 4, 8, 16]), "narrow_range": flip()}


def optimizer(variables: str, scalars: str, gradient: str = "grad", flag: str = "") -> Arguments:
    shape = sizes(1)
    numbers = {name: np.asarray(positive([]) / 5) for name in scalars.split()}
    flags = {name: flip() for name in flag.split()}
    return {
        **{name: Variable(positive(shape)) for name in variables.split()},
        **numbers,
        gradient: tensor(shape),
        **flags,
    }


def select(is_old: bool) -> Arguments:
    shape, dtype = sizes(1), pick(ANY)
    if is_old:
        return {
            "condition": tensor(pick([[], shape[:1], shape]), "bool"),
            "x": tensor(shape, dtype),
            "y": tensor(shape, dtype),
        }
    return {"condition": tensor(shape[1:], "bool"), "t": tensor(shape, dtype), "e": tensor([], dtype)}


def each(names: str, draw: Draw) -> dict[str, Draw]:
    return dict.fromkeys(names.split(), draw)


WIDE = ["float32", "float64"]
CASES: dict[str, Draw] = {
    **each("Neg Abs Sign Square Round ZerosLike OnesLike", partial(unary, "x", NUMBERS)),
    **each(
        "Reciprocal Inv Floor Ceil Rint IsNan IsInf IsFinite Sqrt Rsqrt Exp Expm1 Log Log1p Sigmoid",
        partial(unary, "x", WIDE),
    ),
    **each("Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Erf Erfc", partial(unary, "x", WIDE, False)),
    **each("Lgamma Digamma", lambda: {"x": positive(sizes(1))}),
    **each("Relu Relu6 LeakyRelu Elu Selu Softplus Softsign", partial(unary, "features", WIDE, False)),
    **each("Softmax LogSoftmax", partial(unary, "logits", WIDE, False)),
    **each("Real Imag Angle Conj FFT IFFT", partial(unary, "input", ["complex64"])),
    **each(
        "AddV2 Add Sub Mul SquaredDifference Maximum Minimum Less LessEqual Greater GreaterEqual Equal NotEqual",
        partial(binary, NUMBERS),
    ),
    **each("RealDiv DivNoNan MulNoNan Xdivy Xlogy Xlog1py Pow", partial(binary, WIDE, special=False)),
    **each("Div TruncateDiv FloorDiv FloorMod Mod TruncateMod", partial(division, ["float32", "int32", "int64"])),
    **each("BitwiseAnd BitwiseOr BitwiseXor", partial(binary, ["int32", "uint8"])),
    **each("LogicalAnd LogicalOr", partial(binary, ["bool"])),
    "LogicalNot": partial(unary, "x", ["bool"]),
    "Invert": partial(unary, "x", ["int32", "uint8"]),
    "ComplexAbs": partial(unary, "x", ["complex64"]),
    "Complex": partial(binary, ["float32"], "real imag", False),
    "Atan2": partial(binary, WIDE, "y x"),
    "Cast": lambda: {"x": positive(sizes(1), pick(NUMBERS)), "DstT": pick(ANY)},
    "ToBool": lambda: {"input": tensor(sizes(0, 1, 0), pick(["bool", "int32", "float32"]))},
    "AddN": lambda: {"inputs": list(same_shape("a b c d e f g h i j"[: pick([1, 5, 19])]).values())},
    "ClipByValue": lambda: {
        "t": tensor(sizes(1)),
        "clip_value_min": np.asarray(-positive([])),
        "clip_value_max": positive([]),
    },
    "Select": partial(select, True),
    "SelectV2": partial(select, False),
    **each("ReluGrad Relu6Grad SoftplusGrad SoftsignGrad", partial(same_shape, "gradients features", types=WIDE)),
    "LeakyReluGrad": lambda: {**same_shape("gradients features"), "alpha": pick([0.2, -1.5])},
    **each("EluGrad SeluGrad", partial(same_shape, "gradients outputs")),
    **each("SigmoidGrad TanhGrad SqrtGrad RsqrtGrad ReciprocalGrad", partial(same_shape, "y dy", False, WIDE)),
    **each("Sum Mean Prod Max Min", partial(reduction, [*WIDE, "int32"])),
    **each("Any All", partial(reduction, ["bool"])),
    **each("ArgMax ArgMin", search),
    **each("Cumsum Cumprod", scan),
    "L2Loss": partial(unary, "t", FLOATS, False),
    "TopKV2": top_k,
    "Range": count,
    "MatMul": partial(matrices, ([], []), "a b transpose_a transpose_b"),
    "BatchMatMul": partial(matrices, ([2], [2]), "x y adj_x adj_y"),
    "BatchMatMulV2": lambda: matrices(broadcast_pair(), "x y adj_x adj_y"),
    "BatchMatMulV3": lambda: {"x": tensor([2, 2, 3], "int8") * 9, "y": tensor([3, 2], "int8") * 9, "Tout": "int32"},
    "Einsum": einsum,
    **{f"RFFT{name}": partial(transform, rank, "float32") for rank, name in enumerate(["", "2D", "3D"], 1)},
    **{f"IRFFT{name}": partial(transform, rank, "complex64") for rank, name in enumerate(["", "2D", "3D"], 1)},
    **{
        f"FakeQuantWithMinMax{name}{suffix}": partial(fake_quant, ranges, bool(suffix))
        for name, ranges in [("Args", "attributes"), ("Vars", "scalars"), ("VarsPerChannel", "channels")]
        for suffix in ["", "Gradient"]
    },
    "SoftmaxCrossEntropyWithLogits": lambda: {"features": tensor([3, 4]), "labels": positive([pick([1, 3]), 4])},
    "SparseSoftmaxCrossEntropyWithLogits": lambda: {
        "features": tensor([3, 4], pick(WIDE)) * pick([1, 40]),
        "labels": below(4, [3]),
    },
    **each("AssignAddVariableOp AssignSubVariableOp", partial(optimizer, "resource", "", "value")),
    "ResourceApplyGradientDescent": partial(optimizer, "var", "alpha", "delta"),
    **each(
        "ResourceApplyMomentum ResourceApplyKerasMomentum",
        partial(optimizer, "var accum", "lr momentum", flag="use_nesterov"),
    ),
    "ResourceApplyAdam": partial(
        optimizer, "var m v", "beta1_power beta2_power lr beta1 beta2 epsilon", flag="use_nesterov"
    ),
}
