"""Draws one small program for each op of TOSA 1.0, with each kind of element that changes what it computes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

SPECIAL = [0.0, -0.0, np.inf, -np.inf, np.nan, 0.5, -1.5, 2.5]


@dataclass
class Constant:
    array: np.ndarray


@dataclass
class Shape:
    sizes: list[int]


@dataclass
class Program:
    name: str
    operands: list[np.ndarray | Constant | Shape]
    shape: tuple[int, ...]
    dtype: str
    attributes: str = ""
    regions: str = ""
    count: int = 1


class Draws:
    def __init__(self, random: Generator) -> None:
        self.random = random

    def number(self, low: int, high: int) -> int:
        return int(self.random.integers(low, high + 1))

    def numbers(self, low: int, high: int, count: int) -> np.ndarray:
        return self.random.integers(low, high + 1, count)

    def flag(self) -> str:
        return ("false", "true")[self.number(0, 1)]

    def nan_mode(self) -> str:
        return f"nan_mode = #tosa.nan_mode<{('PROPAGATE', 'IGNORE')[self.number(0, 1)]}>"

    def tensor(self, dtype: str, *shape: int, special: bool = False) -> np.ndarray:
        if dtype == "?":
            return self.random.random(shape) < 0.5
        if dtype[0] == "i":
            most = min(np.iinfo(dtype).max, 2**20)
            return self.random.integers(-most - 1, most + 1, shape).astype(dtype)
        plain = self.random.normal(0, 2, shape)
        odd = self.random.random(shape) < 0.4 * special
        return np.where(odd, self.random.choice(SPECIAL, shape), plain).astype(dtype)

    def zero(self, dtype: str) -> Constant:
        return Constant(self.tensor(dtype, 1) if dtype == "i1" else np.zeros(1, dtype))


def array(name: str, numbers: np.ndarray | list[int]) -> str:
    return f"{name} = array<i64: {', '.join(map(str, np.ravel(numbers)))}>"


def programs(random: Generator) -> Iterator[Program]:
    for kind in (elementwise, scaling, layout, reductions, windows, images, control_flow):
        yield from kind(Draws(random))


def elementwise(d: Draws) -> Iterator[Program]:
    def pair(dtype: str) -> list[np.ndarray]:
        return [d.tensor(dtype, 3, 4, special=True), d.tensor(dtype, 1, 4, special=True)]

    unary = {"f4": "abs ceil floor exp log sin cos reciprocal rsqrt erf sigmoid tanh", "i4": "abs clz"}
    for dtype, names in {**unary, "i1": "bitwise_not", "?": "logical_not", "f2": "identity"}.items():
        for name in names.split():
            yield Program(name, [d.tensor(dtype, 12, special=True)], (12,), dtype)
    binary = {"f4": "add sub", "i4": "add sub intdiv", "i2": "bitwise_and bitwise_or bitwise_xor"}
    for dtype, names in {**binary, "?": "logical_and logical_or logical_xor"}.items():
        for name in names.split():
            yield Program(name, pair(dtype), (3, 4), dtype)
    for dtype in ("f4", "i4"):
        for name in ("maximum", "minimum"):
            yield Program(name, pair(dtype), (3, 4), dtype, d.nan_mode())
        for name in ("equal", "greater", "greater_equal"):
            yield Program(name, pair(dtype), (3, 4), "?")
    for dtype, width in (("i1", 8), ("i4", 32)):
        operands = [d.tensor(dtype, 12), d.numbers(0, width - 1, 12).astype(dtype)]
        for name in ("logical_left_shift", "logical_right_shift"):
            yield Program(name, operands, (12,), dtype)
        yield Program("arithmetic_right_shift", operands, (12,), dtype, f"round = {d.flag()}")
    for dtype, result, shift in (("f2", "f2", 0), ("i1", "i4", 0), ("i4", "i4", 0), ("i4", "i4", d.number(11, 40))):
        yield Program("mul", [*pair(dtype), Constant(np.array([shift], "i1"))], (3, 4), result)
    for dtype in ("f4", "i1", "i2"):
        yield Program("negate", [d.tensor(dtype, 12, special=True), d.zero(dtype), d.zero(dtype)], (12,), dtype)
    for dtype, limits in (("f4", "-1.0 : f32, max_val = 2.0 : f32"), ("i1", "-5 : i8, max_val = 70 : i8")):
        yield Program("clamp", [d.tensor(dtype, 12, special=True)], (12,), dtype, f"min_val = {limits}, {d.nan_mode()}")
    yield Program("pow", [abs(d.tensor("f4", 6)), d.tensor("f4", 6)], (6,), "f4")
    yield Program("select", [d.tensor("?", 3, 1), *pair("f4")], (3, 4), "f4")
    for start, end in (("f4", "i1"), ("f4", "i4"), ("f4", "f2"), ("i4", "i1"), ("i4", "f2"), ("i2", "?"), ("?", "i1")):
        yield Program("cast", [np.nan_to_num(d.tensor(start, 12, special=True))], (12,), end)


def scaling(d: Draws) -> Iterator[Program]:
    yield Program("table", [d.tensor("i1", 12), Constant(d.tensor("i1", 256))], (12,), "i1")
    yield Program("table", [d.tensor("i2", 12), Constant(d.tensor("i2", 513) // 2)], (12,), "i4")
    for start, end, shift in (("i1", "i1", 30), ("i4", "i1", 43), ("i1", "i4", 12), ("i2", "i2", 32), ("i4", "i2", 36)):
        is_wide, channels, is_unsigned = d.number(0, 3) > 0, (1, 4)[d.number(0, 1)], d.number(0, 2) == 0
        multiplier = d.numbers(2**30, 2**31 - 1, channels) >> (0 if is_wide else 16)
        shifts = np.maximum(d.numbers(shift, shift + 2, channels) - (0 if is_wide else 16), 2)
        lists = [Constant(multiplier.astype("i4" if is_wide else "i2")), Constant(shifts.astype("i1"))]
        flags = {
            "scale32": is_wide,
            "per_channel": channels > 1,
            "input_unsigned": is_unsigned and start == end == "i1",
            "output_unsigned": is_unsigned and start == end == "i2",
        }
        mode = "DOUBLE" if is_wide and d.number(0, 1) else "SINGLE"
        attributes = "".join(f"{name} = {str(flag).lower()}, " for name, flag in flags.items())
        attributes += f"rounding_mode = #tosa.rounding_mode<{mode}_ROUND>"
        yield Program("rescale", [d.tensor(start, 3, 4), *lists, d.zero(start), d.zero(end)], (3, 4), end, attributes)


def layout(d: Draws) -> Iterator[Program]:
    x, order, edges, counts = d.tensor("i1", 2, 3, 4), d.random.permutation(3), d.numbers(0, 2, 6), d.numbers(1, 2, 3)
    yield Program("reshape", [x, Shape([4, 6])], (4, 6), "i1")
    yield Program("reshape", [d.tensor("f4", 1, 1), Shape([])], (), "f4")
    perms = array("perms", order).replace("i64", "i32")
    yield Program("transpose", [x], x.transpose(order).shape, "i1", perms)
    yield Program("reverse", [x], x.shape, "i1", f"axis = {d.number(0, 2)} : i32")
    yield Program("concat", [x, d.tensor("i1", 2, 1, 4), x], (2, 7, 4), "i1", "axis = 1 : i32")
    yield Program("slice", [x, Shape([1, 0, d.number(0, 2)]), Shape([1, 3, 2])], (1, 3, 2), "i1")
    yield Program("pad", [x, Shape(edges.tolist()), d.zero("i1")], np.pad(x, edges.reshape(3, 2)).shape, "i1")
    yield Program("tile", [x, Shape(counts.tolist())], np.tile(x, counts).shape, "i1")
    yield Program("gather", [x, d.numbers(0, 2, 10).astype("i4").reshape(2, 5)], (2, 5, 4), "i1")
    rows = np.array([d.random.permutation(3)[:2] for _ in range(2)], "i4")
    yield Program("scatter", [x, rows, d.tensor("i1", 2, 2, 4)], x.shape, "i1")


def reductions(d: Draws) -> Iterator[Program]:
    names = {"f4": "sum product max min", "i4": "sum max", "i1": "min", "?": "all any"}
    for dtype, name in ((kind, op) for kind in names for op in names[kind].split()):
        axis, x = d.number(0, 1), d.tensor(dtype, 3, 3, special=True)
        mode = f", {d.nan_mode()}" if name in ("max", "min") else ""
        yield Program(f"reduce_{name}", [x], ((1, 3), (3, 1))[axis], dtype, f"axis = {axis} : i32{mode}")
    for dtype in ("f4", "f4", "i1"):
        x = d.tensor(dtype, 4, 4, special=True)
        yield Program("argmax", [x], (4,), "i4", f"axis = {d.number(0, 1)} : i32, {d.nan_mode()}")


def windows(d: Draws) -> Iterator[Program]:
    for dtype, result, accumulator in (("f4", "f4", "f32"), ("i1", "i4", "i32")):
        zeros = [d.zero(dtype), d.zero(dtype)]
        yield Program("matmul", [d.tensor(dtype, 2, 3, 4), d.tensor(dtype, 2, 4, 2), *zeros], (2, 3, 2), result)
        for name, rank in (("conv2d", 2), ("conv3d", 3), ("depthwise_conv2d", 2), ("transpose_conv2d", 2)):
            kernel, stride, gaps, counts = (d.numbers(low, 2, rank) for low in (1, 1, 1, 2))
            pad = d.numbers(0, 1, 2 * rank).reshape(rank, 2) * (kernel - 1)[:, None]
            sizes = (counts - 1) * stride + (kernel - 1) * gaps + 1 - pad.sum(1)
            attributes = [array("pad", pad), array("dilation", gaps)]
            if name == "transpose_conv2d":
                sizes, pad = counts + 1, pad * d.number(-1, 2)
                counts, attributes = (sizes - 1) * stride + pad.sum(1) + kernel, [array("out_pad", pad)]
            weights = d.tensor(dtype, *((*kernel, 2, 2) if name == "depthwise_conv2d" else (4, *kernel, 2)))
            operands = [d.tensor(dtype, 1, *sizes, 2), weights, d.tensor(result, (1, 4)[d.number(0, 1)]), *zeros]
            attributes += [array("stride", stride), f"acc_type = {accumulator}"]
            yield Program(name, operands, (1, *counts, 4), result, ", ".join(attributes))
        kernel, stride, pad = d.numbers(2, 3, 2), d.numbers(1, 2, 2), d.numbers(0, 1, 4)
        x = d.tensor(dtype, 1, *(2 * stride + kernel - pad.reshape(2, 2).sum(1)), 2, special=True)
        window = ", ".join(map(array, ("kernel", "stride", "pad"), (kernel, stride, pad)))
        yield Program("avg_pool2d", [x, *zeros], (1, 3, 3, 2), dtype, f"{window}, acc_type = {accumulator}")
        yield Program("max_pool2d", [x], (1, 3, 3, 2), dtype, f"{window}, {d.nan_mode()}")


def images(d: Draws) -> Iterator[Program]:
    modes = (("f4", "f4", "BILINEAR"), ("i1", "i4", "BILINEAR"), ("f4", "f4", "NEAREST_NEIGHBOR"))
    for dtype, result, mode in (*modes, ("i1", "i1", "NEAREST_NEIGHBOR")):
        up, down, offset = d.numbers(2, 4, 2), d.numbers(1, 3, 2), d.numbers(-2, 1, 2)
        counts = (2 * up - offset + d.numbers(0, 1, 2)) // down + 1
        border = (counts - 1) * down - 2 * up + offset
        lists = [Shape(np.ravel(numbers).tolist()) for numbers in (np.stack([up, down], 1), offset, border)]
        operands = [d.tensor(dtype, 1, 3, 3, 1), *lists]
        yield Program("resize", operands, (1, *counts, 1), result, f"mode = #tosa.resize_mode<{mode}>")
    parts = [d.tensor("f4", 1, 2, 4) for _ in range(2)]
    for is_inverse in ("false", "true"):
        yield Program("fft2d", parts, (1, 2, 4), "f4", f"inverse = {is_inverse}", count=2)
    yield Program("rfft2d", parts[:1], (1, 2, 3), "f4", count=2)


def control_flow(d: Draws) -> Iterator[Program]:
    def region(op: str, result: str, given: str) -> str:
        t = "tensor<1xi32>"
        types = ", ".join([result] * len(given.split(",")))
        body = f'%c = "tosa.{op}"(%a, %b) : ({t}, {t}) -> {result} "tosa.yield"({given}) : ({types}) -> ()'
        return f"{{ ^bb0(%a: {t}, %b: {t}): {body} }}"

    t, numbers = "tensor<1xi32>", [np.array([d.number(20, 40)], "i4"), np.array([d.number(3, 9)], "i4")]
    branches = f"({region('add', t, '%c')}, {region('sub', t, '%c')}) "
    yield Program("cond_if", [d.tensor("?", 1), *numbers], (1,), "i4", regions=branches)
    loop = f"({region('greater', 'tensor<1xi1>', '%c')}, {region('sub', t, '%c, %b')}) "
    yield Program("while_loop", numbers, (1,), "i4", regions=loop, count=2)
