import gzip
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import satura

MODEL = Path(__file__).parents[3] / "examples" / "gpt2_fwd.mlir.gz"

ADDS_ZERO = """\
func.func @main(%x: tensor<?xf32>, %y: tensor<4xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
  %zero = stablehlo.constant dense<0.0> : tensor<4xf32>
  %sum = stablehlo.add %y, %zero : tensor<4xf32>
  return %x, %sum : tensor<?xf32>, tensor<4xf32>
}
"""

OPAQUE = """\
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Opaque"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.Opaque"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
"""


def test_a_path_and_its_text_give_what_the_command_gives():
    result = satura.optimize(MODEL)
    command = subprocess.run([sys.executable, "-m", "satura", "opt", MODEL], capture_output=True, text=True, check=True)
    assert result.text == command.stdout == str(satura.optimize(gzip.decompress(MODEL.read_bytes()).decode()))
    assert result.statistics.ops_after < result.statistics.ops_before
    assert result.statistics.saturated


def test_options_reach_the_engine():
    assert "stablehlo.add" in satura.optimize(ADDS_ZERO).text
    assert "stablehlo.add" in satura.optimize(ADDS_ZERO, rules="none", fast_math=True).text
    assert "stablehlo.add" not in satura.optimize(ADDS_ZERO, assume="no_signed_zeros").text
    assert "?" not in satura.optimize(ADDS_ZERO, input_shapes="0=7").text
    result = satura.optimize(ADDS_ZERO, fast_math=True)
    assert result.statistics.applications["add_zero"] == 1
    assert "add_zero" in result.explanation


def test_the_entry_becomes_main():
    renamed = ADDS_ZERO.replace("@main", "@serve")
    assert "@main" not in satura.optimize(renamed).text
    assert "@main" in satura.optimize(renamed, entry="serve").text


def test_rules_are_proved_or_refuted(tmp_path):
    pytest.importorskip("z3")
    rules = tmp_path / "mine.rules"
    rules.write_text("use stablehlo; rule twice { (not (not $x)) => $x }")
    assert satura.prove(rules).endswith("proved 1, bounded 0, tested only 0, refuted 0\n")
    with pytest.raises(satura.Error, match=r"satura\[prove\]"):
        satura.prove(rules, solver=tmp_path / "z3")
    rules.write_text("use stablehlo; rule once { (not $x) => $x }")
    with pytest.raises(satura.Error, match="rule `once` is refuted"):
        satura.prove(rules)


def test_a_rule_file_is_used_and_checked(tmp_path):
    rules = tmp_path / "mine.rules"
    rules.write_text("use stablehlo;\nrule mine { (add $x $zero) where is_zero($zero) => $x }\n")
    assert satura.optimize(ADDS_ZERO, rules=["simplify", rules]).statistics.applications["mine"] == 1
    with pytest.raises(satura.Error, match="counterexample") as caught:
        satura.check(rules)
    assert [(one.file, one.line) for one in caught.value.diagnostics] == [(str(rules), 2)]
    rules.write_text(rules.read_text().replace("rule mine", "rule mine assuming no_signed_zeros"))
    assert "checked 1 rule: 1 passed" in satura.check(rules)


def test_errors_carry_each_diagnostic():
    satura.verify(OPAQUE)
    for call in (satura.verify, satura.optimize):
        with pytest.raises(satura.Error) as caught:
            call(OPAQUE, target="xla")
        error = pickle.loads(pickle.dumps(caught.value))
        assert [(one.line, one.column) for one in error.diagnostics] == [(2, 8), (3, 8)]
        assert error.diagnostics[0].message.startswith("'tf.Opaque' op ")


@pytest.mark.parametrize(
    ("program", "options", "kind", "phrase"),
    [
        ("func.func @main(", {}, satura.Error, "<text>:1:"),
        (b"\xff", {}, satura.Error, "not UTF-8"),
        (Path("missing.mlir"), {}, satura.Error, "missing.mlir: error: cannot read it"),
        ("", {"target": "xal"}, satura.Error, "`xla`"),
        ("", {"rules": "simplfy"}, satura.Error, "simplfy"),
        ("", {"input_shapes": "x"}, satura.Error, "input shapes"),
        ("", {"assume": "anything"}, ValueError, "finite"),
        (7, {}, TypeError, "got int"),
    ],
)
def test_bad_input_is_named(program, options, kind, phrase):
    with pytest.raises(kind, match=phrase):
        satura.optimize(program, **options)


def test_the_gil_is_released(tmp_path):
    # The call cannot end until this thread has written to the pipe that it reads.
    script = f"""
import os, pathlib, threading, satura
pipe = pathlib.Path({str(tmp_path / "pipe")!r})
os.mkfifo(pipe)
worker = threading.Thread(target=lambda: print(satura.optimize(pipe).text))
worker.start()
pipe.write_text("func.func private @late()")
worker.join()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert "module" in done.stdout, done.stderr


def test_threads_agree():
    texts = []
    threads = [threading.Thread(target=lambda: texts.append(satura.optimize(MODEL).text)) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert texts == [texts[0]] * 3


def test_the_command_gives_its_exit_status():
    command = [Path(sys.executable).with_name("satura"), "verify"]
    assert subprocess.run(command, input="nonsense", capture_output=True, text=True).returncode == 1
    assert subprocess.run([*command, "--nonsense"], capture_output=True).returncode == 2
