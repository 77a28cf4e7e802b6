import io

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

import satura
import satura.jax

WIDTH, HEADS, WORDS = 16, 2, 11


def parameters():
    keys = iter(jax.random.split(jax.random.key(0), 9))

    def matrix(rows, columns):
        return jax.random.normal(next(keys), (rows, columns)) / rows**0.5

    shapes = {"qkv": (WIDTH, 3 * WIDTH), "out": (WIDTH, WIDTH), "up": (WIDTH, 32), "down": (32, WIDTH)}
    layers = [{name: matrix(*shape) for name, shape in shapes.items()} for _ in range(2)]
    return {"words": matrix(WORDS, WIDTH), "layers": layers}


def attention(layer, x):
    batch, length, _ = x.shape
    q, k, v = (part.reshape(batch, length, HEADS, -1).swapaxes(1, 2) for part in jnp.split(x @ layer["qkv"], 3, -1))
    scores = jnp.where(jnp.tri(length, dtype=bool), q @ k.swapaxes(2, 3) / q.shape[-1] ** 0.5, -jnp.inf)
    return (jax.nn.softmax(scores) @ v).swapaxes(1, 2).reshape(x.shape) @ layer["out"]


def transformer(weights, tokens):
    x = weights["words"][tokens]
    for layer in weights["layers"]:
        x += attention(layer, jax.nn.standardize(x))
        x += jax.nn.gelu(jax.nn.standardize(x) @ layer["up"]) @ layer["down"]
    return {"logits": x @ weights["words"].T, "hidden": x}


def loss(weights, tokens):
    logits = jax.nn.log_softmax(transformer(weights, tokens[:, :-1])["logits"])
    return -jnp.take_along_axis(logits, tokens[:, 1:, None], -1).mean()


@pytest.mark.parametrize("fast_math", [False, True])
@pytest.mark.parametrize("function", [transformer, jax.value_and_grad(loss)], ids=["forward", "gradient"])
def test_it_agrees_with_jax_on_a_transformer(function, fast_math):
    arguments = parameters(), jax.random.randint(jax.random.key(1), (2, 6), 0, WORDS)
    want, got = jax.jit(function)(*arguments), satura.jax.jit(function, fast_math=fast_math)(*arguments)
    assert jax.tree.structure(got) == jax.tree.structure(want)
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, rtol=1e-4, atol=1e-5, strict=True), got, want)


def test_what_runs_is_the_rewritten_program(tmp_path):
    false = tmp_path / "false.rules"
    false.write_text("use stablehlo; rule false_rule benefit 99999 { (sine $x) => (cosine $x) }")
    assert satura.jax.jit(jnp.sin, rules=false)(0.0) == 1


def test_it_compiles_once_for_each_shape():
    traced = []

    @satura.jax.jit
    def scaled(x, unused, *, by):
        traced.append(x.shape)
        return x * by

    for size in (2, 3, 2, 3):
        np.testing.assert_array_equal(scaled(np.ones(size, "f"), np.zeros(1), by=size), [size] * size)
    assert traced == [(2,), (3,)]


def test_it_works_inside_other_transformations():
    square = satura.jax.jit(lambda x: x * x)
    assert jax.grad(square)(3.0) == 6
    assert jax.jit(lambda x: square(x) + 1)(3.0) == 10


def forms():
    function, x = jax.jit(lambda x: jnp.sin(x.T).T), jnp.ones((2, 3))
    lowered, exported = function.lower(x), jax.export.export(function)(x)
    bytecode = io.BytesIO()
    with make_ir_context():
        ir.Module.parse(lowered.as_text()).operation.write_bytecode(bytecode)
    return {
        "lowered": lowered,
        "exported": exported,
        "bytecode": bytecode.getvalue(),
        "artifact": exported.mlir_module_serialized,
        "serialized": bytes(exported.serialize()),
        "hlo": lowered.as_text("hlo").encode(),
    }


@pytest.mark.parametrize("name", ["lowered", "exported", "bytecode", "artifact", "serialized", "hlo"])
def test_each_form_of_a_program_is_read(name, tmp_path):
    program = forms()[name]
    text = satura.optimize(program).text
    assert "stablehlo.sine" in text and "stablehlo.transpose" not in text
    if isinstance(program, bytes):
        (tmp_path / "model").write_bytes(program)
        assert satura.optimize(tmp_path / "model").text == text


@pytest.mark.parametrize("kind", [bytearray, memoryview, lambda data: np.frombuffer(data, np.uint8)])
def test_any_bytes_like_object_is_read(kind):
    serialized = forms()["serialized"]
    assert satura.optimize(kind(serialized)).text == satura.optimize(serialized).text


def test_damaged_bytecode_is_an_error():
    with pytest.raises(satura.Error, match="the bytecode is cut or damaged"):
        satura.optimize(forms()["bytecode"][:40])


def test_an_exported_comes_back_as_one():
    x = jnp.arange(6.0).reshape(2, 3)
    exported = jax.export.export(jax.jit(lambda x: {"y": jnp.sin(x.T).T}))(x)
    result = satura.optimize(exported)
    assert isinstance(result, jax.export.Exported) and isinstance(result, satura.Optimized)
    assert "stablehlo.transpose" not in str(result) + result.mlir_module()
    assert result.bytecode.split(b"\0")[0] == exported.mlir_module_serialized.split(b"\0")[0]
    for runnable in (result, jax.export.deserialize(result.serialize())):
        np.testing.assert_array_equal(runnable.call(x)["y"], exported.call(x)["y"])
    np.testing.assert_allclose(jax.grad(lambda x: result.call(x)["y"].sum())(x), jnp.cos(x), rtol=1e-6)


POLYMORPHIC = {
    "window": lambda x: jax.lax.cummax(x, 0),
    "pool_gradient": jax.grad(lambda x: jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (2, 2), (2, 1), "SAME").sum()),
    "top_k": lambda x: jax.lax.top_k(x.T, x.shape[0] - 1)[0],
    "random_bits": lambda x: x + jax.random.uniform(jax.random.key(1, impl="rbg"), x.shape),
    "kernel": lambda x: jnp.linalg.qr(x)[1],
    "composite": jax.scipy.special.erf,
    "slice": lambda x: jax.lax.dynamic_slice(x, (x.argmax() % 2, 0), (x.shape[0] - 1, 2)),
}


@pytest.mark.parametrize("name", POLYMORPHIC)
@pytest.mark.parametrize("input_shapes", [None, "5,4"])
def test_symbolic_shapes_stay_open_or_are_refined(name, input_shapes):
    x = jax.random.normal(jax.random.key(0), (5, 4))
    shape = jax.ShapeDtypeStruct(jax.export.symbolic_shape("b + 3, 4"), x.dtype)
    exported = jax.export.export(jax.jit(POLYMORPHIC[name]))(shape)
    result, want = satura.optimize(exported, target="xla", input_shapes=input_shapes), exported.call(x)
    np.testing.assert_allclose(result.call(x), want, rtol=1e-5, atol=1e-6)
    if input_shapes:
        assert "tensor<?" not in result.text and "@stablehlo.dynamic" not in result.text
        assert (result.in_avals[0].shape, result.out_avals[0].shape) == (x.shape, want.shape)


def test_an_artifact_of_any_version_goes_to_jaxlib_and_back():
    gradient = jax.grad(lambda words, tokens: jax.nn.log_softmax(words[tokens] @ words.T).max())
    text = jax.jit(gradient).lower(jnp.ones((WORDS, WIDTH)), jnp.zeros(6, int)).as_text()
    newest = int(stablehlo.get_current_version().split(".")[1])
    with make_ir_context() as context:
        for version in [f"1.{minor}.0" for minor in range(1, newest + 1)]:
            theirs = stablehlo.serialize_portable_artifact(ir.Module.parse(text), version)
            ours = satura.optimize(theirs, rules="none")
            assert f"StableHLO_v{version}".encode() in ours.bytecode[:30]
            want = str(stablehlo.deserialize_portable_artifact(context, theirs))
            assert str(stablehlo.deserialize_portable_artifact(context, ours.bytecode)) == want
            assert str(ir.Module.parse(ours.text)) == want
