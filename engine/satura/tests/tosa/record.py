"""Runs single ops on TOSA's reference model, and writes each as MLIR with its inputs and results.

pip install tosa-tools==2026.11.0
python record.py cases                      # the cases that the tests keep
python record.py /tmp/more --count 20 --seed 1
TOSA_CASES=/tmp/more cargo test -p satura --test tosa
"""

import argparse
import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from programs import Constant, Program, Shape, programs

ELEMENTS = {"bool": "i1", "int8": "i8", "int16": "i16", "int32": "i32", "float16": "f16", "float32": "f32"}


def tensor_type(shape: tuple[int, ...], dtype: np.dtype) -> str:
    return "tensor<" + "".join(f"{size}x" for size in shape) + ELEMENTS[np.dtype(dtype).name] + ">"


def literal(array: np.ndarray) -> str:
    body = json.dumps(array.tolist()) if array.dtype == bool else f'"0x{array.tobytes().hex().upper()}"'
    return f"dense<{body}> : {tensor_type(array.shape, array.dtype)}"


def function(program: Program) -> tuple[str, list[np.ndarray]]:
    """The text of `@main`, and its arguments."""
    lines, arguments, declared, names, types = [], [], [], [], []
    for position, operand in enumerate(program.operands):
        names.append(f"%x{position}")
        if isinstance(operand, Shape):
            types.append(f"!tosa.shape<{len(operand.sizes)}>")
            values = f"dense<{operand.sizes or ''}> : tensor<{len(operand.sizes)}xindex>"
            lines.append(f'{names[-1]} = "tosa.const_shape"() {{values = {values}}} : () -> {types[-1]}')
        elif isinstance(operand, Constant):
            types.append(tensor_type(operand.array.shape, operand.array.dtype))
            lines.append(f'{names[-1]} = "tosa.const"() {{values = {literal(operand.array)}}} : () -> {types[-1]}')
        else:
            types.append(tensor_type(operand.shape, operand.dtype))
            declared.append(f"{names[-1]}: {types[-1]}")
            arguments.append(operand)
    results = ", ".join([tensor_type(program.shape, program.dtype)] * program.count)
    values = ", ".join(f"%y{position}" for position in range(program.count))
    op = f'"tosa.{program.name}"({", ".join(names)}) {program.regions}{{{program.attributes}}}'
    lines += [f"{values} = {op} : ({', '.join(types)}) -> ({results})", f"return {values} : {results}"]
    body = "".join(f"    {line}\n" for line in lines)
    return f"  func.func @main({', '.join(declared)}) -> ({results}) {{\n{body}  }}\n", arguments


def case(program: Program) -> str | None:
    """`None` if the tools refuse the program, or call its result unpredictable."""
    text, arguments = function(program)
    inputs, outputs = range(len(arguments)), range(program.count)
    description = {
        "tosa_file": "op.tosa",
        "ifm_name": [f"TosaInput_{i}" for i in inputs],
        "ifm_file": [f"arg{i}.npy" for i in inputs],
        "ofm_name": [f"TosaOutput_{i}" for i in outputs],
        "ofm_file": [f"out{i}.npy" for i in outputs],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "op.mlir").write_text(text)
        (folder / "test.json").write_text(json.dumps(description))
        for position, argument in enumerate(arguments):
            np.save(folder / f"arg{position}.npy", argument)
        for command in ("tosa-translate --serialize op.mlir -o op.tosa", "tosa_reference_model --test_desc test.json"):
            done = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
            if done.returncode:
                print(f"left out {program.name}: {(done.stderr or done.stdout)[:160]!r}")
                return None
        results = [np.load(folder / f"out{i}.npy").astype(program.dtype).reshape(program.shape) for i in outputs]
    lists = [", ".join(map(literal, arrays)) for arrays in (arguments, results)]
    return f"module attributes {{case.inputs = [{lists[0]}],\n  case.results = [{lists[1]}]}} {{\n{text}}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=2, help="how often each op is drawn")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    drawn = [program for _ in range(options.count) for program in programs(random)]
    with ThreadPoolExecutor() as pool:
        cases = [text for text in pool.map(case, drawn) if text]
    options.folder.mkdir(exist_ok=True)
    (options.folder / "ops.mlir").write_text("// -----\n".join(cases))


if __name__ == "__main__":
    main()
