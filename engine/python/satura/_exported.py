"""Puts an optimized program back into the `Exported` that it came from."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from satura._results import Optimized


@dataclasses.dataclass(frozen=True, repr=False)
class OptimizedExported(Optimized, jax.export.Exported):
    """Both the result of an optimization, and an `Exported` that runs it."""


def rebuilt(exported: Any, optimized: Optimized, *, has_new_shapes: bool) -> OptimizedExported:
    parts = {field.name: getattr(one, field.name) for one in (exported, optimized) for field in dataclasses.fields(one)}
    parts["mlir_module_serialized"] = optimized.bytecode
    if has_new_shapes:
        with make_ir_context() as context:
            module = stablehlo.deserialize_portable_artifact(context, optimized.bytecode)
            signature = ir.SymbolTable(module.operation)["main"].attributes["function_type"].value
            parts["in_avals"] = _refined(exported.in_avals, exported.module_kept_var_idx, signature.inputs)
            parts["out_avals"] = _refined(exported.out_avals, range(len(exported.out_avals)), signature.results)
    return OptimizedExported(**parts)


def _refined(avals: Sequence[Any], positions: Sequence[int], types: Sequence[ir.Type]) -> tuple[Any, ...]:
    """The last of `types` are those of the avals at `positions`. A platform's number and tokens come before them."""
    refined = list(avals)
    for position, known in zip(reversed(positions), reversed(types), strict=False):
        # The type of an array of random keys has further dimensions, which hold each key.
        sizes = zip(avals[position].shape, known.shape, strict=False)
        refined[position] = avals[position].update(shape=tuple(old if new < 0 else new for old, new in sizes))
    return tuple(refined)
