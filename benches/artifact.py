"""Takes a model with 100 MB of weights through `satura opt`, as a portable artifact and as text.

cargo build --release
pip install jax
python benches/artifact.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SATURA = Path(__file__).parent.parent / "target/release/satura"
LAYERS, WIDTH, RUNS = 24, 1024, 5


def write_model(folder: Path) -> None:
    import jax
    import numpy as np

    weights = np.random.default_rng(0).standard_normal((LAYERS, WIDTH, WIDTH), np.float32)

    def model(x: jax.Array) -> jax.Array:
        for layer in weights:
            x = jax.nn.gelu(x @ layer)
        return x

    exported = jax.export.export(jax.jit(model))(np.zeros((8, WIDTH), np.float32))
    (folder / "model.mlirbc").write_bytes(exported.mlir_module_serialized)
    (folder / "model.mlir").write_text(exported.mlir_module())


def measure(model: Path) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run."""
    start = time.perf_counter()
    process = subprocess.Popen([SATURA, "opt", model, "-o", model.with_stem("out")])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"satura failed on {model.name}")
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    # A child starts with its parent's peak memory, so another process makes the model.
    if len(sys.argv) > 1:
        return write_model(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, __file__, folder], check=True)
        artifact, text = Path(folder, "model.mlirbc"), Path(folder, "model.mlir")
        runs = [(measure(artifact), measure(text)) for _ in range(RUNS)]
        print(f"artifact: {artifact.stat().st_size / 1e6:.0f} MB")
        print(f"peak memory: {max(own[1] for own, _ in runs):.0f} MB")
        print(f"time over that of the text: {statistics.median(own[0] / other[0] for own, other in runs):.2f}")


if __name__ == "__main__":
    main()
