"""`satura.jax.tune`. No test here depends on how long anything takes: the clock is replaced."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import satura
import satura.jax
from satura import _timing


def depthwise(x, w):
    numbers = ("NHWC", "HWIO", "NHWC")
    return jnp.tanh(
        jax.lax.conv_general_dilated(x, w, (1, 1), "SAME", dimension_numbers=numbers, feature_group_count=4)
    )


ARGUMENTS = tuple(np.random.default_rng(0).normal(size=shape).astype("f4") for shape in [(2, 6, 6, 4), (3, 3, 1, 4)])


@pytest.fixture
def clock(monkeypatch):
    """Gives each program the time that a function of its text says."""

    def install(seconds):
        compile_program = _timing.Compiled.__init__

        def remember(self, text, device):
            compile_program(self, text, device)
            self.text = text

        monkeypatch.setattr(_timing.Compiled, "__init__", remember)
        monkeypatch.setattr(_timing.Compiled, "seconds", lambda self, _: seconds(self.text))

    return install


def tune(path, subject=depthwise, arguments=ARGUMENTS):
    costs = satura.jax.tune(subject, *arguments, output=path / "costs.rules", fast_math=True, progress=False)
    lowered = jax.jit(depthwise).lower(*ARGUMENTS)
    return costs.read_text(), satura.optimize(lowered, rules=["simplify", costs], fast_math=True).text


def test_a_faster_form_is_kept_and_jit_uses_it(tmp_path, clock):
    clock(lambda text: 0.004 if "convolution" in text else 0.001)
    costs, optimized = tune(tmp_path)
    assert "depthwise_as_taps, 1 in the program: 1000 us against 4000 us." in costs
    assert "convolution" not in optimized
    tuned = satura.jax.jit(depthwise, rules=["simplify", tmp_path / "costs.rules"], fast_math=True)
    np.testing.assert_allclose(tuned(*ARGUMENTS), depthwise(*ARGUMENTS), atol=1e-5)


def test_a_program_needs_no_arguments(tmp_path, clock):
    clock(lambda text: 0.004 if "convolution" in text else 0.001)
    assert "convolution" not in tune(tmp_path, jax.jit(depthwise).lower(*ARGUMENTS).as_text(), ())[1]


def test_a_slower_form_is_not_kept(tmp_path, clock):
    clock(lambda text: 0.001 if "convolution" in text else 0.004)
    costs, optimized = tune(tmp_path)
    assert "it is not faster" in costs
    assert "convolution" in optimized


def test_a_form_that_slows_the_whole_program_is_not_kept(tmp_path, clock):
    clock(lambda text: 0.004 if ("convolution" in text) != ("tanh" in text) else 0.001)
    costs, optimized = tune(tmp_path)
    assert "the whole program is slower with it" in costs
    assert "convolution" in optimized


def test_a_form_that_changes_the_results_is_not_kept(tmp_path, clock, monkeypatch):
    clock(lambda text: 0.004 if "convolution" in text else 0.001)
    results = _timing.Compiled.results
    monkeypatch.setattr(
        _timing.Compiled,
        "results",
        lambda self, given: [x + ("convolution" in self.text) for x in results(self, given)],
    )
    costs, optimized = tune(tmp_path)
    assert "the program's results change with it" in costs
    assert "convolution" in optimized


def test_on_the_real_clock_every_kind_of_form_is_timed(tmp_path, capsys):
    def model(x, table, ids, q, k):
        y = x + table[ids]
        return y @ q, y @ k, y.sum(-1), (y * y).sum(-1)

    arguments = [jnp.ones(shape) for shape in [(8, 4), (3, 4), (8,), (4, 4), (4, 2)]]
    arguments[2] = arguments[2].astype(int)
    costs = satura.jax.tune(model, *arguments, output=tmp_path / "costs.rules").read_text()
    for rule in ["share_dot", "join_reductions", "gather_as_selects", "dot_as_summed_products"]:
        assert f"// {rule}, 1 in the program: " in costs
    assert "not timed" not in costs
    assert "timing forms" in capsys.readouterr().err
    tuned = satura.jax.jit(model, rules=["simplify", tmp_path / "costs.rules"])
    jax.tree.map(np.testing.assert_allclose, tuned(*arguments), model(*arguments))


def test_mistakes_are_reported_before_any_timing(tmp_path):
    text = jax.jit(depthwise).lower(*ARGUMENTS).as_text()
    with pytest.raises(ValueError, match="takes 2 arrays, but 1 were given"):
        satura.jax.tune(text, ARGUMENTS[0], output=tmp_path / "costs.rules")
    with pytest.raises(FileNotFoundError, match="cannot write"):
        satura.jax.tune(text, output=tmp_path / "missing" / "costs.rules")
