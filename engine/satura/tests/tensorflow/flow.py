"""Small programs with control flow, tensor lists and variables. Each takes a matrix and a number."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow.python.ops import list_ops

Program = Callable[[Any, Any, Any], Any]


def branches(x: Any, n: Any, _: Any) -> Any:
    y = tf.cond(n > 0, lambda: x * 2, lambda: tf.tanh(x))
    return tf.switch_case(n, [lambda: y + 1, lambda: y * y, lambda: -y])


def nested_loops(x: Any, n: Any, _: Any) -> Any:
    def outer(i: Any, y: Any) -> Any:
        return i + 1, tf.while_loop(lambda j, z: j < i, lambda j, z: (j + 1, z / 2 + x), (0, y))[1]

    return tf.while_loop(lambda i, y: i <= n, outer, (0, x))[1]


def calls(x: Any, n: Any, variable: Any) -> Any:
    double = tf.function(lambda y: y * 2, input_signature=[tf.TensorSpec(None)])
    add = tf.function(lambda y: variable.assign_add(y), autograph=False)
    before = variable.read_value()
    return before, add(double(x)) + add(x), tf.raw_ops.VariableShape(input=variable.handle)


def writes_in_regions(x: Any, n: Any, variable: Any) -> Any:
    def turn(i: Any, total: Any) -> Any:
        seen = tf.cond(i % 2 == 0, lambda: variable.assign_sub(x) + 0, lambda: variable + 0)
        return i + 1, total + seen

    return tf.while_loop(lambda i, total: i < n, turn, (0, x))[1]


def shapeless_list(x: Any, n: Any, _: Any) -> Any:
    def turn(i: Any, items: Any) -> Any:
        row = x * tf.cast(i, "float32")
        return i + 1, tf.cond(i != n, lambda: list_ops.tensor_list_set_item(items, i, row), lambda: items)

    items = tf.while_loop(lambda i, items: i < 3, turn, (0, list_ops.tensor_list_reserve(None, 3, "float32")))[1]
    joined = tf.raw_ops.TensorListConcatV2(
        input_handle=items, element_shape=[2, 3], leading_dims=tf.zeros([0], "int64"), element_dtype="float32"
    )
    return list_ops.tensor_list_stack(items, "float32"), list_ops.tensor_list_gather(items, [2, 0], "float32"), joined


def growing_list(x: Any, n: Any, _: Any) -> Any:
    items = list_ops.empty_tensor_list([2, 3], "float32", max_num_elements=5)
    items = tf.while_loop(
        lambda i, items: i <= n + 1,
        lambda i, items: (i + 1, list_ops.tensor_list_push_back(items, x * tf.cast(i, "float32"))),
        (0, items),
    )[1]
    items, last = list_ops.tensor_list_pop_back(items, "float32")
    return last, list_ops.tensor_list_length(items), list_ops.tensor_list_element_shape(items, "int32")


def scan_gradient(x: Any, n: Any, _: Any) -> Any:
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.scan(lambda a, b: tf.tanh(a * b), x, initializer=tf.ones([3]))
    return y, tape.gradient(y, x)


PROGRAMS: list[Program] = [
    branches,
    nested_loops,
    calls,
    writes_in_regions,
    shapeless_list,
    growing_list,
    scan_gradient,
]
