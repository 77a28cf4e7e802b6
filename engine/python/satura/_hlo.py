"""Converts HLO text, which only XLA reads, to MLIR."""

from jax.extend.mlir import hlo_to_stablehlo
from jax.interpreters.mlir import make_ir_context
from jaxlib import _hlo
from jaxlib.mlir import ir


def as_mlir(text: str) -> str:
    stablehlo = hlo_to_stablehlo(_hlo.hlo_module_from_text(text).as_serialized_hlo_module_proto())
    with make_ir_context() as context:
        context.allow_unregistered_dialects = True
        module = ir.Module.parse(stablehlo)
        module.operation.walk(_forget_layout)
        return str(module.operation.get_asm(enable_debug_info=True))


def _forget_layout(op: ir.Operation) -> ir.WalkResult:
    """The importer notes an inner value's layout, which XLA chooses anew, and which would hide the op from rules."""
    if op.name.startswith("stablehlo.") and op.name != "stablehlo.custom_call":
        for name in ("result_layout", "xla_shape"):
            if name in op.attributes:
                del op.attributes[name]
    return ir.WalkResult.ADVANCE
