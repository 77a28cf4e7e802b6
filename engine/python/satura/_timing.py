"""Compiles StableHLO for a device, runs it and times it."""

import statistics
import time
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend import backend
from jax.interpreters.mlir import dtype_to_ir_type, make_ir_context
from jaxlib.mlir import ir

_LEAST_TURNS = 6
_MOST_TURNS = 60

_DTYPES = ["bool", "bfloat16", "complex64", "complex128", "float8_e4m3fn", "float8_e5m2"]
_DTYPES += [f"float{bits}" for bits in (16, 32, 64)]
_DTYPES += [f"{sign}int{bits}" for sign in ("", "u") for bits in (4, 8, 16, 32, 64)]


class Compiled:
    """A program on one device."""

    def __init__(self, text: str, device: jax.Device) -> None:
        self._device = device
        options = backend.get_compile_options(1, 1, np.array([[device.id]]))
        self._executable = device.client.compile_and_load(text, [device], options)

    def seconds(self, arguments: Sequence[Any]) -> float:
        placed = self._placed(arguments)
        start = time.perf_counter()
        jax.block_until_ready(self._executable.execute(placed))
        return time.perf_counter() - start

    def results(self, arguments: Sequence[Any]) -> list[Any]:
        return [np.asarray(result) for result in self._executable.execute(self._placed(arguments))]

    def _placed(self, arguments: Sequence[Any]) -> Any:
        """Fresh copies, since a program may take over its arguments' memory."""
        with jax.enable_x64():
            return jax.block_until_ready([jax.device_put(argument.copy(), self._device) for argument in arguments])


def random_arguments(text: str) -> list[Any]:
    """Small positive numbers for `@main`, which keep the values of a deep model finite."""
    generator = np.random.default_rng(0)
    with make_ir_context():
        dtypes = {str(dtype_to_ir_type(jnp.dtype(name))): jnp.dtype(name) for name in _DTYPES}
        module = ir.Module.parse(text)
        arguments = []
        for tensor in ir.SymbolTable(module.operation)["main"].type.inputs:
            dtype = dtypes.get(str(tensor.element_type)) if isinstance(tensor, ir.RankedTensorType) else None
            if dtype is None or not tensor.has_static_shape:
                raise ValueError(f"`tune` cannot run a program that takes a {tensor}")
            numbers = generator.random(tensor.shape, np.float32)
            scaled = numbers * 0.02 if jnp.issubdtype(dtype, jnp.inexact) else np.floor(numbers * 2)
            arguments.append(np.asarray(scaled).astype(dtype))
    return arguments


def _turns(programs: Sequence[Compiled], arguments: Sequence[Any], budget: float) -> list[list[float]]:
    """The seconds of each program in each turn. They take turns to go first, after one that warms them up."""
    turns: list[list[float]] = []
    end = time.perf_counter() + budget
    while len(turns) <= _LEAST_TURNS or (len(turns) <= _MOST_TURNS and time.perf_counter() < end):
        order = list(range(len(programs)))[:: -1 if len(turns) % 2 else 1]
        seconds = {at: programs[at].seconds(arguments) for at in order}
        turns.append([seconds[at] for at in range(len(programs))])
    return turns[1:]


def race(programs: Sequence[Compiled], arguments: Sequence[Any], budget: float) -> list[float]:
    """The median seconds of each."""
    return [statistics.median(own) for own in zip(*_turns(programs, arguments, budget), strict=True)]


def ratios(old: Compiled, new: Compiled, arguments: Sequence[Any], budget: float) -> list[float]:
    """The new one's time over the old one's, in each turn."""
    return [after / before for before, after in _turns([old, new], arguments, budget)]


def agree(expected: Sequence[Any], actual: Sequence[Any]) -> bool:
    """Floats may differ by the roundings that build up in a model, as a share of their tensor's largest."""
    return all(_agrees(a, b) for a, b in zip(expected, actual, strict=True))


def _agrees(expected: Any, actual: Any) -> bool:
    if not jnp.issubdtype(expected.dtype, jnp.inexact):
        return bool(np.array_equal(expected, actual))
    share = min(4096 * float(jnp.finfo(expected.dtype).eps), 0.05)
    a, b = expected.astype(np.complex128), actual.astype(np.complex128)
    sizes = np.abs(a)
    # A mask's stand-in for infinity must not widen the tolerance.
    largest = sizes[sizes < float(jnp.finfo(expected.dtype).max) / 4].max(initial=0)
    return bool(np.allclose(a, b, rtol=0, atol=share * largest + 1e-7, equal_nan=True))
