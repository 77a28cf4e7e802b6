"""Turns each form of a program into what the native module takes."""

import codecs
import importlib.util
import os
from pathlib import Path
from typing import Protocol, TypeAlias, runtime_checkable

from satura._errors import Diagnostic, Error


@runtime_checkable
class Lowered(Protocol):
    """What `jax.jit(f).lower(...)` returns."""

    def as_text(self) -> str: ...


@runtime_checkable
class Exported(Protocol):
    """What `jax.export.export(...)(...)` returns."""

    @property
    def mlir_module_serialized(self) -> bytes: ...


class Buffer(Protocol):
    """`bytes`, a `bytearray`, a `memoryview`, an `mmap` or the like."""

    def __buffer__(self, flags: int, /) -> memoryview: ...


Program: TypeAlias = str | Buffer | os.PathLike[str] | Lowered | Exported

# Enough of a program to see whether it starts as HLO does.
_HEAD_BYTES = 4096


def native_input(program: Program) -> tuple[str, bytes] | Path:
    """A name and what a file would hold, or a file for the native module to read."""
    if isinstance(program, os.PathLike):
        # Absolute, since the native module takes `-` for standard input.
        path = Path(program).absolute() if Path(program) == Path("-") else Path(program)
        if not path.is_file():
            return path
        with path.open("rb") as file:
            return _from_hlo(str(path), path.read_bytes()) if _needs_xla(file.read(_HEAD_BYTES)) else path
    if isinstance(program, Exported):
        return "<exported>", bytes(program.mlir_module_serialized)
    if isinstance(program, Lowered):
        return "<lowered>", program.as_text().encode()
    data = program.encode() if isinstance(program, str) else _bytes(program)
    return _from_hlo("<text>", data) if _needs_xla(data[:_HEAD_BYTES]) else ("<text>", data)


def _bytes(program: Buffer) -> bytes:
    try:
        return program if isinstance(program, bytes) else memoryview(program).tobytes()
    except TypeError:
        raise TypeError(
            f"expected text, a bytes-like object, a path, a Lowered or an Exported, got {type(program).__name__}"
        ) from None


def _needs_xla(head: bytes) -> bool:
    """Without JAX, the native module says how to convert HLO."""
    return head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"HloModule") and bool(
        importlib.util.find_spec("jax")
    )


def _from_hlo(name: str, data: bytes) -> tuple[str, bytes]:
    from satura import _hlo

    try:
        return name, _hlo.as_mlir(data.decode("utf-8-sig")).encode()
    except Exception as error:  # XLA and MLIR each have exceptions of their own.
        message = f"jaxlib cannot read this HLO text: {error}"
        text = f"{name}: error: {message}"
        raise Error(text, [Diagnostic(name, None, None, message, text)]) from error
