"""`satura.jax.jit` in the place of `jax.jit`."""

import contextlib

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P

import satura.jax


def assert_same(got, want):
    assert jax.tree.structure(got) == jax.tree.structure(want)
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, rtol=1e-4, atol=1e-6, strict=True), got, want)


def train(jit, axis_type):
    mesh = jax.make_mesh((4, 2), ("d", "m"), (axis_type, axis_type))
    places = {"up": NamedSharding(mesh, P(None, "m")), "down": NamedSharding(mesh, P())}
    rows, everywhere = NamedSharding(mesh, P("d")), NamedSharding(mesh, P())
    is_explicit = axis_type == AxisType.Explicit

    def loss(weights, x, y):
        hidden = jnp.tanh(x @ weights["up"]).T.T
        hidden = jax.reshard(hidden, rows) if is_explicit else jax.lax.with_sharding_constraint(hidden, rows)
        return jnp.mean((hidden @ weights["down"] * 1.0 - y) ** 2)

    def step(weights, x, y, rate):
        value, gradient = jax.value_and_grad(loss)(weights, x, y)
        return jax.tree.map(lambda weight, slope: weight - rate * slope, weights, gradient), value

    step = jit(
        step, static_argnums=3, donate_argnums=0, in_shardings=(places, rows, rows), out_shardings=(places, everywhere)
    )
    up, down, x, y = (np.random.default_rng(0).normal(size=shape).astype("f") for shape in SHAPES)
    weights, (x, y), losses = jax.device_put({"up": up, "down": down}, places), jax.device_put((x, y), rows), []
    with jax.set_mesh(mesh) if is_explicit else contextlib.nullcontext():
        for _ in range(5):
            old, (weights, value) = weights, step(weights, x, y, 0.1)
            assert old["up"].is_deleted()
            losses.append(value)
    assert weights["up"].sharding.is_equivalent_to(places["up"], 2)
    return weights, losses


SHAPES = [(6, 8), (8, 3), (16, 6), (16, 3)]


@pytest.mark.parametrize("axis_type", [AxisType.Auto, AxisType.Explicit])
def test_training_with_donation_and_shardings_matches_jax(axis_type):
    weights, losses = train(satura.jax.jit, axis_type)
    assert losses[-1] < losses[0]
    assert_same((weights, losses), train(jax.jit, axis_type))


def test_static_arguments_may_steer_python():
    @satura.jax.jit(static_argnames="kind")
    def activate(x, kind="tanh"):
        return {"tanh": jnp.tanh, "sine": jnp.sin}[kind](x)

    assert_same(
        [activate(1.0), activate(1.0, "sine"), activate(1.0, kind="sine")], [jnp.tanh(1.0), *[jnp.sin(1.0)] * 2]
    )


@jax.custom_vjp
def doubled_gradient(x):
    return x


doubled_gradient.defvjp(lambda x: (x, None), lambda _, slope: (2 * slope,))


def energy(x, count):
    return jnp.sum(jnp.sin(x) * x * count), jnp.argmax(x)


AROUND = {
    "grad": lambda jit, x: jax.grad(jit(energy), has_aux=True)(x, 3),
    "jvp": lambda jit, x: jax.jvp(lambda x: jit(energy)(x, 3)[0], (x,), (x,)),
    "hessian": lambda jit, x: jax.hessian(lambda x: jit(energy)(x, 3)[0])(x[0]),
    "custom_vjp": lambda jit, x: jax.grad(jit(lambda x: (doubled_gradient(x) ** 2).sum()))(x),
    "vmap": lambda jit, x: jax.vmap(jit(energy), (1, None))(x, 3),
    "vmap_of_grad": lambda jit, x: jax.vmap(jax.grad(jit(energy), has_aux=True))(x, jnp.arange(2)),
    "grad_of_vmap": lambda jit, x: jax.grad(lambda x: jax.vmap(jit(energy), (0, None))(x, 3)[0].sum())(x),
    "closure": lambda jit, x: jax.jit(jax.grad(lambda y: jit(lambda z: (y * z * x).sum())(y + 1)))(x),
    "scan": lambda jit, x: jax.grad(lambda x: jax.lax.scan(lambda c, r: (jit(jnp.hypot)(c, r), 0), x[0], x)[0].sum())(
        x
    ),
    "remat": lambda jit, x: jax.grad(jax.checkpoint(lambda x: jit(energy)(x, 3)[0]))(x),
    "keys": lambda jit, x: jit(lambda key: jax.random.normal(key, (3,)))(jit(jax.random.key)(1)),
    "weak_type": lambda jit, x: jit(lambda: 2)() * x.astype(jnp.float16),
    "unused": lambda jit, x: jax.grad(lambda x: jit(lambda x, y: (y, jnp.ones(2), None))(x, x)[0].sum())(x),
}


@pytest.mark.parametrize("name", AROUND)
def test_it_agrees_with_jax_under_a_transformation(name):
    x = jnp.arange(1.0, 7.0).reshape(2, 3)
    assert_same(AROUND[name](satura.jax.jit, x), AROUND[name](jax.jit, x))


def test_derivatives_and_batches_are_rewritten_too(tmp_path):
    false = tmp_path / "false.rules"
    false.write_text("use stablehlo; rule false_rule benefit 99999 { (cosine $x) => (negate $x) }")
    assert jax.grad(satura.jax.jit(jnp.sin, rules=false))(2.0) == -2
    assert jax.vmap(satura.jax.jit(jnp.cos, rules=false))(jnp.ones(1)) == -1


def test_a_function_with_effects_runs_as_it_is(capsys):
    def loud(x):
        jax.debug.print("got {}", x)
        return x + 1

    with pytest.warns(UserWarning, match="leaves a function as it is"):
        assert satura.jax.jit(loud)(1) == 2
    jax.effects_barrier()
    assert capsys.readouterr().out == "got 1\n"
