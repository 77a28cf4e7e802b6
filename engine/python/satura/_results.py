"""What an optimization gives."""

import dataclasses
from collections.abc import Mapping

from satura import _errors, _native


@dataclasses.dataclass(frozen=True)
class Statistics:
    """What an optimization did. All but `seconds` is the same on every run and machine."""

    ops_before: int
    ops_after: int
    applications: Mapping[str, int] = dataclasses.field(hash=False)
    """How often each rule that fired did so."""
    saturated: bool
    """False if a budget ended the search, so that a smaller program may exist."""
    seconds: float


@dataclasses.dataclass(frozen=True, kw_only=True)
class Optimized:
    """The optimized program. `str` gives its text."""

    statistics: Statistics
    explanation: str = dataclasses.field(repr=False)
    """For a person: each changed op, with the rules behind it."""
    _program: str | bytes = dataclasses.field(repr=False)
    """Bytecode if the input was, so that its weights never become text unless that is asked for."""
    _rules: tuple[str, ...] = dataclasses.field(repr=False)

    @property
    def text(self) -> str:
        """The program as MLIR text."""
        if isinstance(self._program, str):
            return self._program
        with _errors.translated():
            return _native.text(("<optimized>", self._program), self._rules)

    @property
    def bytecode(self) -> bytes:
        """What `-o OUT.mlirbc` would write: for StableHLO a portable artifact, of the input's version if it had one."""
        if isinstance(self._program, bytes):
            return self._program
        with _errors.translated():
            return _native.bytecode(("<optimized>", self._program.encode()), self._rules)

    def __str__(self) -> str:
        return self.text
