"""Rewrites MLIR by equality saturation.

A program is MLIR text, a `pathlib.Path`, a bytes-like object, or a JAX `Lowered` or `Exported`. A file or bytes may
also hold bytecode, a portable artifact or a serialized `Exported`, and HLO text if JAX is installed.

`rules` is the name of a built-in set, the path of a `.rules` file, or several of those. It replaces the default
set, so `rules=["simplify", "mine.rules"]` adds to it. Each call releases the GIL.
"""

import os as _os
import shutil as _shutil
import sysconfig as _sysconfig
import warnings as _warnings
from collections.abc import Iterable as _Iterable
from typing import TypeAlias as _TypeAlias

from satura import _errors, _native, _programs
from satura._errors import Diagnostic, Error
from satura._results import Optimized, Statistics

__all__ = ["Diagnostic", "Error", "Optimized", "Statistics", "check", "optimize", "prove", "verify"]
__version__: str = _native.VERSION

_Names: _TypeAlias = str | _Iterable[str] | None
_Rules: _TypeAlias = str | _os.PathLike[str] | _Iterable[str | _os.PathLike[str]] | None


def optimize(
    program: _programs.Program,
    *,
    rules: _Rules = None,
    target: _Names = None,
    fast_math: bool = False,
    assume: _Names = None,
    input_shapes: str | None = None,
    entry: str | None = None,
) -> Optimized:
    """Does what `satura opt` does with the flags of these names. Raises `Error`.

    The result for an `Exported` is an `Exported` too, unless a target takes it out of StableHLO.
    """
    request = {
        "targets": _listed(target),
        "fast_math": bool(fast_math),
        "assume": _listed(assume),
        "input_shapes": input_shapes,
        "entry": entry,
    }
    sets = tuple(_listed(rules))
    with _errors.translated():
        stored, statistics, explanation, warnings = _native.optimize(_programs.native_input(program), sets, request)
    for warning in warnings:
        _warnings.warn(warning, stacklevel=2)
    result = Optimized(statistics=Statistics(**statistics), explanation=explanation, _program=stored, _rules=sets)
    if not isinstance(program, _programs.Exported) or not _is_artifact(result.bytecode):
        return result
    from satura import _exported

    return _exported.rebuilt(program, result, has_new_shapes=input_shapes is not None)


def verify(program: _programs.Program, *, rules: _Rules = None, target: _Names = None) -> None:
    """Raises `Error` with every op error, and with all that the targets do not allow."""
    with _errors.translated():
        _native.verify(_programs.native_input(program), _listed(rules), _listed(target))


def check(rules: _Rules = None, *, seed: int = 0) -> str:
    """Looks for a counterexample to each rule, and raises `Error` with those that it finds.

    Otherwise it returns the report, with any warnings. This is testing and not proof.
    """
    with _errors.translated():
        return _native.check(_listed(rules), seed)


def prove(rules: _Rules = None, *, solver: str | _os.PathLike[str] | None = None) -> str:
    """Proves each rule with z3, and returns the verdicts. It raises `Error` if one is refuted, or if there is no z3.

    Without a `solver`, it runs the z3 on the PATH, or else the one that `pip install 'satura[prove]'` brings.
    """
    solver = solver or _shutil.which("z3") or _shutil.which("z3", path=_sysconfig.get_path("scripts"))
    with _errors.translated():
        return _native.prove(_listed(rules), _os.fspath(solver) if solver else None)


def _is_artifact(bytecode: bytes) -> bool:
    """Its producer's name follows four bytes of magic number and one of version."""
    return bytecode.startswith(b"StableHLO", 5)


def _listed(names: _Rules) -> list[str]:
    if isinstance(names, str | _os.PathLike):
        return [_os.fspath(names)]
    return [_os.fspath(name) for name in names or ()]
