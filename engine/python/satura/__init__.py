"""Rewrites MLIR by equality saturation.

A program is MLIR text, a `pathlib.Path`, or a JAX `Lowered` or `Exported`. If JAX is installed, a file or
`bytes` may also hold bytecode, a portable artifact, a serialized `Exported` or HLO text.

`rules` is the name of a built-in set, the path of a `.rules` file, or several of those. It replaces the default
set, so `rules=["simplify", "mine.rules"]` adds to it. Each call releases the GIL.
"""

import dataclasses as _dataclasses
import os as _os
from collections.abc import Iterable as _Iterable
from collections.abc import Mapping as _Mapping
from typing import TypeAlias as _TypeAlias

from satura import _errors, _native, _programs
from satura._errors import Diagnostic, Error

__all__ = ["Diagnostic", "Error", "Optimized", "Statistics", "check", "optimize", "verify"]
__version__: str = _native.VERSION

_Names: _TypeAlias = str | _Iterable[str] | None
_Rules: _TypeAlias = str | _os.PathLike[str] | _Iterable[str | _os.PathLike[str]] | None


@_dataclasses.dataclass(frozen=True)
class Statistics:
    """What an optimization did. All but `seconds` is the same on every run and machine."""

    ops_before: int
    ops_after: int
    applications: _Mapping[str, int]
    """How often each rule that fired did so."""
    saturated: bool
    """False if a budget ended the search, so that a smaller program may exist."""
    seconds: float


@_dataclasses.dataclass(frozen=True)
class Optimized:
    """The optimized program. `str` gives its text."""

    text: str = _dataclasses.field(repr=False)
    statistics: Statistics
    explanation: str = _dataclasses.field(repr=False)
    """For a person: each changed op, with the rules behind it."""

    def __str__(self) -> str:
        return self.text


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
    """Does what `satura opt` does with the flags of these names. Raises `Error`."""
    request = {
        "targets": _listed(target),
        "fast_math": bool(fast_math),
        "assume": _listed(assume),
        "input_shapes": input_shapes,
        "entry": entry,
    }
    with _errors.translated():
        text, statistics, explanation = _native.optimize(_programs.native_input(program), _listed(rules), request)
    return Optimized(text, Statistics(**statistics), explanation)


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


def _listed(names: _Rules) -> list[str]:
    if isinstance(names, str | _os.PathLike):
        return [_os.fspath(names)]
    return [_os.fspath(name) for name in names or ()]
