"""Random operands for the cases, with the ties and special values that kernels differ on."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np

Array = np.ndarray[Any, Any]
Shape = Sequence[int]
# The operands and attributes of one op, by name.
Arguments = dict[str, Any]
Draw = Callable[[], Arguments]

FLOATS = ["float32", "float32", "float32", "float64", "float16"]
NUMBERS = [*FLOATS, "int32", "int64"]
ANY = [*NUMBERS, "bool", "int8", "complex64", ml_dtypes.bfloat16]

pick = random.choice
between = random.randint


@dataclass(frozen=True)
class Constant:
    """An operand that the program holds. A plain array is an argument."""

    value: Array


@dataclass(frozen=True)
class Variable:
    """The first value of a resource operand."""

    value: Array


def flip() -> bool:
    return pick([False, True])


def fixed(value: Any, dtype: Any = "int32") -> Constant:
    return Constant(np.array(value, dtype))


def sizes(least_rank: int = 0, most_rank: int = 3, least: int = 1) -> list[int]:
    return [max(least, pick([0, 1, 2, 2, 3, 3, 4])) for _ in range(between(least_rank, most_rank))]


def axis_of(shape: Shape) -> int:
    return between(-len(shape), len(shape) - 1)


def tensor(shape: Shape, dtype: Any = "float32", special: bool = False) -> Array:
    """Multiples of a quarter, so that ties are common and sums are exact."""
    count, kind = int(np.prod(shape)), np.dtype(dtype).kind
    numbers = np.array([between(-12, 12) for _ in range(count)], "float64").reshape(shape)
    if kind == "b":
        return np.asarray(numbers > 0)
    if kind in "iu":
        return np.asarray(np.abs(numbers) if kind == "u" else numbers).astype(dtype)
    values = np.array(numbers / 4 + (1j * tensor(shape) if kind == "c" else 0))
    for _ in range(count // 3 if special and kind != "c" else 0):
        values.flat[between(0, count - 1)] = pick([np.nan, np.inf, -np.inf, -0.0, 0.0])
    return values.astype(dtype)


def positive(shape: Shape, dtype: Any = "float32") -> Array:
    return np.asarray(np.abs(tensor(shape, dtype)) + 1).astype(dtype)


def below(limits: int | Shape, shape: Shape, least: int = 0, dtype: str | None = None) -> Array:
    """Indices. Several limits lie along a further, last dimension."""
    each = [limits] if isinstance(limits, int) else limits
    drawn = [[between(least, limit - 1) for limit in each] for _ in range(int(np.prod(shape)))]
    whole = shape if isinstance(limits, int) else [*shape, len(each)]
    return np.array(drawn, dtype or pick(["int32", "int64"])).reshape(whole)


def broadcast_pair() -> tuple[list[int], list[int]]:
    shape = sizes(1)
    other = [pick([1, size, size]) for size in shape][between(0, len(shape)) :]
    return (shape, other) if flip() else (other, shape)
