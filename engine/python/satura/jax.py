"""Runs JAX functions with their programs optimized. It needs `pip install satura[jax]`."""

import functools as _functools
import os as _os
from collections.abc import Callable as _Callable
from pathlib import Path as _Path
from typing import Any as _Any

import jax as _jax

import satura as _satura
from satura import _primitive

__all__ = ["jit", "tune"]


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


def tune(
    function: _Callable[..., _Any] | _satura._programs.Program,
    *args: _Any,
    output: str | _os.PathLike[str],
    rules: _satura._Rules = None,
    fast_math: bool = False,
    assume: _satura._Names = None,
    progress: bool = True,
) -> _Path:
    """Times the forms that compete in `function(*args)`, and writes their costs to the rule file `output`.

    It runs on the device that holds `args`. A form is kept only if the whole program is no slower with it, and its
    results still agree. Give the file to `jit` or `satura.optimize` as `rules=["simplify", output]`, with the same
    `fast_math` and `assume`. In place of a function it takes a program, and without `args` it makes some up for that.
    """
    from satura import _tuning

    path = _Path(output)
    if not path.parent.is_dir() or path.is_dir():
        raise FileNotFoundError(f"cannot write a file at {str(path)!r}")
    request = {"fast_math": bool(fast_math), "assume": _satura._listed(assume)}
    text = _tuning.tuned(function, args, _satura._listed(rules) or ["simplify"], request, progress)
    path.write_text(text, encoding="utf-8")
    return path
