"""Sets satura beside MLIR and Enzyme-JAX on a folder of StableHLO models, and prints a Markdown table.

It needs `pip install jax==0.10.2 jaxlib==0.10.2 enzyme-ad==0.0.16`. A peer that fails on a model is left out there.
"""

import argparse
import gzip
import math
import multiprocessing
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.passmanager import PassManager

PEERS = ("MLIR", "Enzyme pass", "Enzyme full")
RUNS = 5
# A peer that takes longer than this is taken to hang.
PATIENCE_S = 120
# The regions of these ops hold code that runs. Those of others describe one element's arithmetic.
HOLD_CODE = {"builtin.module", "func.func", "stablehlo.while", "stablehlo.case", "stablehlo.if"}


@dataclass(frozen=True)
class Outcome:
    ops: int
    written: int
    seconds: float


def through_mlir(text: str, passes: str, context: ir.Context) -> ir.Module:
    module = ir.Module.parse(text, context)
    PassManager.parse(f"builtin.module({passes})", context).run(module.operation)
    return module


def code(op: ir.Operation) -> Iterator[ir.Operation]:
    if op.name not in ("builtin.module", "func.func") and not op.name.endswith(".return"):
        yield op
    for region in op.regions if op.name in HOLD_CODE else ():
        for block in region.blocks:
            for inner in block.operations:
                yield from code(inner.operation)


def result_bytes(op: ir.Operation) -> int:
    """A reshape, a loop and a splat constant write nothing of their own."""
    if op.name == "stablehlo.constant":
        spelling = op.get_asm(large_elements_limit=1, use_local_scope=True)
        if "dense<" in spelling and "dense<[" not in spelling:
            return 0
    if op.name in ("stablehlo.reshape", "stablehlo.while"):
        return 0
    tensors = [result.type for result in op.results if isinstance(result.type, ir.RankedTensorType)]
    return sum(math.prod(tensor.shape) * element_bytes(tensor.element_type) for tensor in tensors)


def element_bytes(element: ir.Type) -> int:
    if isinstance(element, ir.ComplexType):
        return 2 * element_bytes(element.element_type)
    return int(element.width + 7) // 8


def measure(optimize: Callable[[], str]) -> Outcome:
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        output = optimize()
        seconds.append(time.perf_counter() - start)
    module = through_mlir(output, "inline{default-pipeline=},symbol-dce", make_ir_context())
    ops = list(code(module.operation))
    count = sum(op.name != "stablehlo.constant" for op in ops)
    return Outcome(count, sum(map(result_bytes, ops)), statistics.median(seconds))


def measure_peer(peer: str, text: str) -> Outcome:
    if peer == "MLIR":
        context = make_ir_context()
        return measure(lambda: str(through_mlir(text, "inline,canonicalize,cse", context)))
    from enzyme_ad.jax import enzyme_call, primitives

    passes = "inline,enzyme-hlo-opt,cse" if peer == "Enzyme pass" else primitives.full_optimization_pass_pipeline()
    passes += ",drop-unsupported-attributes"
    # Enzyme makes @main private, and the count would then drop it as dead.
    return measure(lambda: enzyme_call.run_pass_pipeline([], text, passes)[1].replace("private @main", "@main"))


def peer_outcomes(text: str) -> dict[str, Outcome]:
    """Each peer gets a process of its own, since it may crash or hang."""
    outcomes = {}
    for peer in PEERS:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            try:
                outcomes[peer] = pool.apply_async(measure_peer, (peer, text)).get(PATIENCE_S)
            except Exception:
                continue
    return outcomes


def satura_outcome(binary: Path, text: str, *flags: str) -> Outcome:
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
        file.write(text)
        file.flush()
        return measure(lambda: subprocess.check_output([binary, "opt", file.name, *flags], text=True))


def models(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted([*folder.glob("*.mlir"), *folder.glob("*.mlir.gz")]):
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        yield path.name.split(".")[0], data.decode()


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def size_table(binary: Path, folder: Path) -> None:
    print_row("model", *PEERS, "satura", "ops", "bytes", "ops, `--fast-math`", "bytes, `--fast-math`")
    print("|---" + "|--:" * 8 + "|")
    rows = []
    for name, text in models(folder):
        peers = peer_outcomes(text)
        ops, written = min(one.ops for one in peers.values()), min(one.written for one in peers.values())
        exact, fast = satura_outcome(binary, text), satura_outcome(binary, text, "--fast-math")
        rows.append([exact.ops / ops, exact.written / written, fast.ops / ops, fast.written / written])
        counts = [f"{peers[peer].ops:,}" if peer in peers else "fails" for peer in PEERS]
        print_row(name, *counts, f"{exact.ops:,}", *(f"{ratio:.2f}" for ratio in rows[-1]))
    means = map(statistics.geometric_mean, zip(*rows, strict=True))
    print_row("**mean**", "", "", "", "", *(f"**{mean:.2f}**" for mean in means))


def speed_table(binary: Path, folder: Path) -> None:
    ratios: dict[str, list[float]] = {peer: [] for peer in PEERS}
    for _, text in models(folder):
        own = satura_outcome(binary, text)
        for peer, outcome in peer_outcomes(text).items():
            ratios[peer].append(own.seconds / outcome.seconds)
    print("| peer | mean | worst |\n|---|--:|--:|")
    for peer, each in ratios.items():
        if each:
            print_row(peer, f"{statistics.geometric_mean(each):.2f}", f"{max(each):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["size", "speed"])
    parser.add_argument("folder", type=Path, help="holds .mlir or .mlir.gz files")
    parser.add_argument("--satura", type=Path, default=Path("target/release/satura"))
    arguments = parser.parse_args()
    table = size_table if arguments.table == "size" else speed_table
    table(arguments.satura, arguments.folder)


if __name__ == "__main__":
    main()
