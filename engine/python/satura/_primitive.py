"""A JAX primitive that runs a jaxpr, and optimizes it when it is lowered.

Its derivatives and batched forms are the same primitive on other jaxprs, so those are optimized too.
"""

import functools
import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
from jax.extend import core
from jax.interpreters import ad, batching, mlir

R = TypeVar("R")
Optimize = Callable[[jax.export.Exported], jax.export.Exported]

optimized_p = core.Primitive("satura")
optimized_p.multiple_results = True


def call(function: Callable[[], R], optimize: Optimize) -> R:
    """The tracers that `function` closes over become operands. Other arrays stay constants, which rules can fold."""
    traced, shapes = jax.make_jaxpr(function, return_shape=True)()
    is_operand = [isinstance(value, jax.core.Tracer) for value in traced.consts]
    operands = [value for value, flag in zip(traced.consts, is_operand, strict=True) if flag]

    def run(*given: Any) -> Any:
        return jax.core.eval_jaxpr(traced.jaxpr, _merged(traced.consts, is_operand, given))

    if traced.effects or jax.sharding.get_abstract_mesh().manual_axes:
        warnings.warn("satura leaves a function as it is if it has effects, or is inside a shard_map", stacklevel=2)
        results = run(*operands)
    else:
        results = optimized_p.bind(*operands, jaxpr=jax.make_jaxpr(run)(*operands), optimize=optimize)
    rebuilt: R = jax.tree.unflatten(jax.tree.structure(shapes), results)
    return rebuilt


def _merged(values: Sequence[Any], is_replaced: Sequence[bool], replacements: Sequence[Any]) -> list[Any]:
    rest = iter(replacements)
    return [next(rest) if flag else value for value, flag in zip(values, is_replaced, strict=True)]


def _chosen(values: Sequence[Any], is_chosen: Sequence[bool]) -> list[Any]:
    return [value for value, flag in zip(values, is_chosen, strict=True) if flag]


def _run(*operands: Any, jaxpr: Any, optimize: Optimize | None = None) -> Any:
    return core.jaxpr_as_fun(jaxpr)(*operands)


def _lower(context: Any, *operands: Any, jaxpr: Any, optimize: Optimize) -> Any:
    def run_optimized(*given: Any) -> Any:
        # The artifact is compiled at once, so no custom call need be stable.
        export = jax.export.export(
            jax.jit(core.jaxpr_as_fun(jaxpr)),
            platforms=context.platforms or context.module_context.platforms,
            disabled_checks=[jax.export.DisabledSafetyCheck.custom_call("ALL")],
        )
        return optimize(export(*given)).call(*given)

    return mlir.lower_fun(run_optimized, multiple_results=True)(context, *operands)


def _jvp(primals: Sequence[Any], tangents: Sequence[Any], *, jaxpr: Any, optimize: Optimize) -> tuple[Any, Any]:
    """The linear part is a call of its own, so that it can be transposed."""
    varies = [not isinstance(tangent, ad.Zero) for tangent in tangents]
    has_tangent = [bool(jnp.issubdtype(aval.dtype, jnp.inexact)) for aval in jaxpr.out_avals]

    def of_varying(*varying: Any) -> tuple[Any, Any]:
        results = _run(*_merged(primals, varies, varying), jaxpr=jaxpr)
        return _chosen(results, has_tangent), results

    def forward() -> tuple[Any, Any]:
        _, linear, results = jax.linearize(of_varying, *_chosen(primals, varies), has_aux=True)
        return results, linear

    results, linear = call(forward, optimize)
    zeros = [ad.Zero(aval.to_tangent_aval()) for aval in jaxpr.out_avals]
    return results, _merged(zeros, has_tangent, call(lambda: linear(*_chosen(tangents, varies)), optimize))


def _transpose(cotangents: Sequence[Any], *operands: Any, jaxpr: Any, optimize: Optimize) -> list[Any]:
    is_linear = [ad.is_undefined_primal(operand) for operand in operands]

    def backward() -> Any:
        transposed = jax.linear_transpose(
            lambda *linear: _run(*_merged(operands, is_linear, linear), jaxpr=jaxpr),
            *(operand.aval for operand in _chosen(operands, is_linear)),
        )
        return transposed([ad.instantiate_zeros(cotangent) for cotangent in cotangents])

    return _merged([None] * len(operands), is_linear, call(backward, optimize))


def _batch(
    axis: Any, operands: Sequence[Any], dimensions: Sequence[int | None], *, jaxpr: Any, optimize: Optimize
) -> tuple[Any, list[int | None]]:
    if all(dimension is None for dimension in dimensions):
        return optimized_p.bind(*operands, jaxpr=jaxpr, optimize=optimize), [None] * len(jaxpr.out_avals)
    batched = jax.vmap(functools.partial(_run, jaxpr=jaxpr), tuple(dimensions), spmd_axis_name=axis.spmd_name)
    return call(lambda: batched(*operands), optimize), [0] * len(jaxpr.out_avals)


optimized_p.def_impl(_run)
optimized_p.def_abstract_eval(lambda *_, jaxpr, optimize: jaxpr.out_avals)
mlir.register_lowering(optimized_p, _lower)
ad.primitive_jvps[optimized_p] = _jvp
ad.primitive_transposes[optimized_p] = _transpose
batching.fancy_primitive_batchers[optimized_p] = _batch
