"""Runs JAX functions with their programs optimized. It needs `pip install satura[jax]`."""

import functools as _functools
from collections.abc import Callable as _Callable
from typing import Any as _Any

import jax as _jax

import satura as _satura
from satura import _primitive

__all__ = ["jit"]


def jit(
    function: _Callable[..., _Any] | None = None,
    *,
    rules: _satura._Rules = None,
    fast_math: bool = False,
    assume: _satura._Names = None,
    **options: _Any,
) -> _Any:
    """`jax.jit`, with `satura.optimize` between lowering and compiling. Other options are those of `jax.jit`.

    It compiles once for each set of shapes and types. The function must be one that `jax.export` takes, so it cannot
    call back into Python. Without a function, it gives a decorator.
    """
    sets, assumptions = _satura._listed(rules), _satura._listed(assume)
    if function is None:
        return _functools.partial(jit, rules=sets, fast_math=fast_math, assume=assumptions, **options)

    def optimize(exported: _jax.export.Exported) -> _Any:
        return _satura.optimize(exported, rules=sets, fast_math=fast_math, assume=assumptions)

    @_functools.wraps(function)
    def optimized(*args: _Any, **kwargs: _Any) -> _Any:
        return _primitive.call(lambda: function(*args, **kwargs), optimize)

    return _jax.jit(optimized, **options)
