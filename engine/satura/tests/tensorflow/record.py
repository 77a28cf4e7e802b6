"""Runs small programs on TensorFlow's CPU kernels, and writes each as MLIR with its inputs and results.

pip install tensorflow-cpu
python record.py cases                      # the cases that the tests keep
python record.py /tmp/more --count 60 --seed 1
TENSORFLOW_CASES=/tmp/more cargo test -p satura --test tensorflow
"""

import argparse
import os
import random
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

# oneDNN's kernels are not TensorFlow's own.
os.environ.update(TF_ENABLE_ONEDNN_OPTS="0", TF_CPP_MIN_LOG_LEVEL="3")

import arithmetic
import flow
import layers
import layout
import numpy as np
import tensorflow as tf
from draws import Arguments, Array, Constant, Draw, Variable, tensor
from tensorflow.compiler.tf2xla.ops import gen_xla_ops
from tqdm import tqdm

# These have many attributes, and get more cases.
RICH = {
    "StridedSlice": 8,
    "Einsum": 6,
    "GatherV2": 3,
    "ResizeBilinear": 2,
    "ResizeNearestNeighbor": 2,
    "NonMaxSuppressionV4": 2,
}
ELEMENTS = {"bool": "i1", "bfloat16": "bf16", "complex64": "complex<f32>"}
PIPELINES = {
    "graph": "",
    "functions": "tf-standard-pipeline",
    "regions": "tf-standard-pipeline,tf-functional-control-flow-to-regions,inline",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=2, help="cases of each op")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    given.folder.mkdir(exist_ok=True)
    for family in (arithmetic, layout, layers):
        ops = tqdm(family.CASES.items(), family.__name__)
        cases = [
            case for name, draw in ops for case in op_cases(name, draw, given.count * RICH.get(name, 1), given.seed)
        ]
        write(given.folder / f"{family.__name__}.mlir", cases)
    write(given.folder / "flow.mlir", [case for program in flow.PROGRAMS for case in program_cases(program)])


def write(path: Path, cases: list[str]) -> None:
    header = f"// Written by record.py, with the results of TensorFlow {tf.__version__}.\n"
    path.write_text(header + "// -----\n".join(cases))


def op_cases(name: str, draw: Draw, count: int, seed: int) -> Iterator[str]:
    """A draw that TensorFlow refuses is drawn again."""
    random.seed(f"{name} {seed}")
    for _ in range(20 * count):
        try:
            yield op_case(name, draw())
        except (tf.errors.OpError, TypeError, ValueError) as error:
            refusal = error
            continue
        count -= 1
        if count == 0:
            return
    raise refusal


def op_case(name: str, arguments: Arguments) -> str:
    leaves = tf.nest.flatten(arguments)
    arrays = [np.asarray(leaf) for leaf in leaves if isinstance(leaf, np.ndarray | np.generic)]
    variables = {id(leaf): tf.Variable(leaf.value) for leaf in leaves if isinstance(leaf, Variable)}
    op = getattr(gen_xla_ops if name.startswith("Xla") else tf.raw_ops, name)

    def program(*tensors: Any) -> list[Any]:
        rest = iter(tensors)

        def operand(leaf: Any) -> Any:
            if isinstance(leaf, Variable):
                return variables[id(leaf)].handle
            if isinstance(leaf, Constant):
                return tf.constant(leaf.value)
            return next(rest) if isinstance(leaf, np.ndarray | np.generic) else leaf

        results = op(**tf.nest.map_structure(operand, arguments))
        return [] if isinstance(results, tf.Operation) else tf.nest.flatten(results)[:kept]

    # A batch normalization's other results are scratch space.
    kept = (5 if name == "FusedBatchNormV3" and arguments["is_training"] else 3) if "BatchNorm" in name else None
    pipeline = PIPELINES["functions" if "computation" in arguments else "graph"]
    return case(
        program,
        arrays,
        list(variables.values()),
        pipeline,
        is_written=name != "ResourceGather",
        is_xla=name.startswith("Xla"),
    )


def program_cases(program: flow.Program) -> Iterator[str]:
    random.seed(program.__name__)
    for number, pipeline in enumerate(PIPELINES.values()):
        variable = tf.Variable(tensor([2, 3]))
        yield case(
            partial(on_variable, program, variable),
            [tensor([2, 3]), np.array(number + 1, "int32")],
            [variable],
            pipeline,
        )


def on_variable(program: flow.Program, variable: Any, x: Any, n: Any) -> Any:
    return program(x, n, variable)


def case(
    program: Callable[..., Any],
    arrays: list[Array],
    variables: list[Any],
    pipeline: str,
    is_written: bool = True,
    is_xla: bool = False,
) -> str:
    specs = [tf.TensorSpec(x.shape, x.dtype) for x in arrays]
    function = tf.function(program, autograph=False).get_concrete_function(*specs)
    captured = [v for handle in function.captured_inputs for v in variables if v.handle is handle]
    inputs = [*arrays, *(v.numpy().copy() for v in captured)]
    text = tf.mlir.experimental.convert_function(function, pipeline)
    results = tf.nest.flatten(tf.function(function, jit_compile=is_xla)(*map(tf.constant, arrays)))
    expected = [x.numpy() for x in [*results, *(captured if is_written else [])]]
    listed = [", ".join(map(literal, side)) for side in (inputs, expected)]
    return (
        f"module attributes {{\n  case.inputs = [{listed[0]}],\n  case.results = [{listed[1]}]\n}} {{\n{tidied(text)}\n"
    )


def tidied(text: str) -> str:
    """The functions without what only names things. A graph of one op becomes plain code."""
    text = re.sub(
        r' ?\{(device = ""|tf\._user_specified_name = "[^"]*")\}| attributes \{.*\}(?= \{$)', "", text, flags=re.M
    )
    text = re.sub(r"func\.func @[^(]*\(", "func.func @main(", text.split("\n", 1)[1].rstrip(), count=1)
    if any(part in text for part in ("func.func private", "resource", "island(")):
        return text
    text = re.sub(r"(, %control\w*)? = tf_executor.island wraps", " =", text)
    text = re.sub(r" *(%\S+ = tf_executor.graph \{|\}\n *return .*)\n", "", text).replace("tf_executor.fetch", "return")
    for name, source in re.findall(r'(%\w+) = "tf.Identity"\((%outputs\S*)\)', text):
        text = re.sub(rf" *{name} = .*\n", "", text)
        text = re.sub(rf"{name}\b", source, text)
    return text.replace("      ", "    ").replace("%outputs", "%v")


def literal(x: Array) -> str:
    x = np.asarray(x)
    element = ELEMENTS.get(x.dtype.name) or x.dtype.name.replace("float", "f").replace("int", "i")

    def spelled(value: Any) -> str:
        if isinstance(value, np.ndarray):
            return f"[{', '.join(map(spelled, value))}]"
        if x.dtype.kind == "c":
            return f"({number(value.real)}, {number(value.imag)})"
        return str(value).lower() if x.dtype.kind in "biu" else number(value)

    return f"dense<{spelled(x[()]) if x.size else ''}> : tensor<{'x'.join([*map(str, x.shape), element])}>"


def number(value: Any) -> str:
    if not np.isfinite(value):
        return f"0x{value.tobytes()[::-1].hex().upper()}"
    digits = np.format_float_scientific if abs(float(value)) > 1e9 else np.format_float_positional
    return str(digits(np.float32(value) if value.itemsize < 4 else value, trim="0"))


if __name__ == "__main__":
    main()
