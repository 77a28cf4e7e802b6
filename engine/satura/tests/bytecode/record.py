"""Has other tools write the bytecode in `programs/`. It needs JAX 0.12, and the path of `mlir-opt` as its argument."""

import io
import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import stablehlo

FOLDER = Path(__file__).parent / "programs"


def parsed(name):
    module = ir.Module.parse((FOLDER / f"{name}.mlir").read_text())
    passmanager.PassManager.parse("builtin.module(strip-debuginfo)").run(module.operation)
    return module


with make_ir_context():
    for name, versions in {"first": ["0.9.0", "0.12.0", "0.14.0", "1.0.0", "1.27.0"], "newest": ["1.27.0"]}.items():
        for version in versions:
            artifact = stablehlo.serialize_portable_artifact(parsed(name), version, name == "newest")
            (FOLDER / f"{name}.{version}.mlirbc").write_bytes(artifact)
        plain = io.BytesIO()
        parsed(name).operation.write_bytecode(plain)
        (FOLDER / f"{name}.plain.mlirbc").write_bytes(plain.getvalue())

for version in [5, 6]:
    flags = [
        "--allow-unregistered-dialect",
        "--strip-debuginfo",
        "--emit-bytecode",
        f"--emit-bytecode-version={version}",
    ]
    subprocess.run([sys.argv[1], *flags, "upstream.mlir", "-o", f"upstream.{version}.mlirbc"], cwd=FOLDER, check=True)

jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*/")
exported = jax.export.export(jax.jit(lambda x: jnp.sin(x.T).T * jnp.arange(300.0)))(jnp.ones((2, 300)))
(FOLDER / "exported.bin").write_bytes(exported.serialize())
