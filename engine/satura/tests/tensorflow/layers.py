"""Cases of convolutions, pools, normalizations and the ops on images."""

from functools import partial

import numpy as np
import tensorflow as tf
from arithmetic import each
from draws import Arguments, Draw, below, between, fixed, flip, pick, positive, sizes, tensor
from tensorflow.compiler.mlir.stablehlo import stablehlo
from tensorflow.compiler.xla import xla_data_pb2


def window(count: int, may_be_explicit: bool, may_dilate: bool) -> tuple[list[int], list[int], list[int], Arguments]:
    """The sizes of an input, of a window and of the result, and the attributes that lead from the first to the last."""
    padding = pick(["SAME", "VALID", "EXPLICIT"][: 2 + may_be_explicit])
    kernel, strides = ([between(1, 5 - count) for _ in range(count)] for _ in range(2))
    dilations = [between(1, 2) if may_dilate and max(strides) == 1 else 1 for _ in range(count)]
    edges = [[between(0, size - 1), between(0, size - 1)] if padding == "EXPLICIT" else [0, 0] for size in kernel]
    spans = (np.array(kernel) - 1) * dilations + 1
    shape = spans + [between(0, 4 - count) for _ in range(count)]
    counts = -(-shape // strides) if padding == "SAME" else (shape + np.sum(edges, 1) - spans) // strides + 1
    attributes: Arguments = {"strides": [1, *strides, 1], "padding": padding}
    if padding == "EXPLICIT":
        attributes["explicit_paddings"] = [0, 0, *np.ravel(edges).tolist(), 0, 0]
    if may_dilate:
        attributes["dilations"] = [1, *dilations, 1]
    return shape.tolist(), kernel, counts.tolist(), attributes


def convolution(count: int, gradient: str = "", is_depthwise: bool = False) -> Arguments:
    shape, kernel, counts, attributes = window(count, count == 2, not is_depthwise)
    inputs, outputs, groups = between(1, 2), between(1, 2), 1 if is_depthwise or count == 3 else between(1, 2)
    x, weights = [2, *shape, inputs * groups], [*kernel, inputs, outputs * groups]
    back = {"out_backprop": tensor([2, *counts, outputs * (inputs if is_depthwise else groups)])}
    if gradient == "input":
        return {"input_sizes": fixed(x), "filter": tensor(weights), **back, **attributes}
    if gradient == "filter":
        return {"input": tensor(x), "filter_sizes": fixed(weights), **back, **attributes}
    return {"input": tensor(x), "filter": tensor(weights), **attributes}


def pool(count: int, role: str, may_be_explicit: bool = False) -> Arguments:
    shape, kernel, counts, attributes = window(count, may_be_explicit, False)
    x, gradient = np.round(tensor([2, *shape, 2])), tensor([2, *counts, 2])
    attributes["ksize"] = [1, *kernel, 1]
    if role == "orig_input_shape":
        return {role: fixed(x.shape), "grad": gradient, **attributes}
    if role == "orig_input":
        return {role: x, "orig_output": np.round(gradient + 1), "grad": gradient, **attributes}
    return {role: x, **attributes}


def channels() -> tuple[list[int], int, str]:
    shape, layout = sizes(4, 4), pick(["NHWC", "NCHW"])
    return shape, shape[1 if layout == "NCHW" else -1], layout


def bias() -> Arguments:
    shape, count, layout = channels()
    return {"value": tensor(shape), "bias": tensor([count]), "data_format": layout}


def batch_norm() -> Arguments:
    shape, count, layout = channels()
    moments = {"mean": tensor([count]), "variance": positive([count]), "exponential_avg_factor": pick([1.0, 0.25])}
    return {
        "x": tensor(shape),
        "scale": tensor([count]),
        "offset": tensor([count]),
        **moments,
        "data_format": layout,
        "is_training": between(0, 3) > 0,
        "epsilon": 0.01,
    }


def batch_norm_gradient() -> Arguments:
    shape, count, layout = channels()
    reserves = {"reserve_space_1": tensor([count]), "reserve_space_2": positive([count]), "reserve_space_3": tensor([])}
    return {
        "y_backprop": tensor(shape),
        "x": tensor(shape),
        "scale": tensor([count]),
        **reserves,
        "data_format": layout,
        "is_training": flip(),
    }


def resize(first: str, second: str) -> Arguments:
    mode = pick(["align_corners", "half_pixel_centers"])
    size = [between(1, 7), between(1, 6)]
    image = tensor([2, between(1, 4), between(1, 3), 1], pick(["float32", "uint8"]) if first == "images" else "float32")
    return {first: image, second: fixed(size) if second == "size" else tensor([2, *size, 1]), mode: flip()}


def suppression() -> Arguments:
    count = between(0, 9)
    thresholds = {
        "iou_threshold": fixed(pick([0, 0.25, 0.5]), "float32"),
        "score_threshold": fixed(pick([-np.inf, 0]), "float32"),
    }
    boxes = below(5, [count, 4]).astype("float32")
    return {
        "boxes": boxes,
        "scores": np.round(tensor([count])),
        "max_output_size": fixed(between(0, 6)),
        **thresholds,
        "pad_to_max_output_size": True,
    }


def xla_dot() -> Arguments:
    numbers = xla_data_pb2.DotDimensionNumbers(
        lhs_contracting_dimensions=[0],
        rhs_contracting_dimensions=[2],
        lhs_batch_dimensions=[1],
        rhs_batch_dimensions=[0],
    )
    precision = xla_data_pb2.PrecisionConfig(operand_precision=pick([[], [2, 1]]))
    messages = {"dimension_numbers": numbers.SerializeToString(), "precision_config": precision.SerializeToString()}
    return {
        "lhs": tensor([3, 2, 2], "int8") * 9,
        "rhs": tensor([2, 4, 3], "int8") * 9,
        **messages,
        "preferred_element_type": "int32",
    }


def xla_convolution() -> Arguments:
    numbers = xla_data_pb2.ConvolutionDimensionNumbers(
        input_feature_dimension=1,
        input_spatial_dimensions=[2],
        kernel_input_feature_dimension=2,
        kernel_output_feature_dimension=1,
        kernel_spatial_dimensions=[0],
        output_feature_dimension=2,
        output_spatial_dimensions=[1],
    )
    steps = {name: fixed([between(1, 2)]) for name in ["window_strides", "lhs_dilation", "rhs_dilation"]}
    return {
        "lhs": tensor([2, 4, 5], "int8") * 9,
        "rhs": tensor([2, 2, 2], "int8") * 9,
        **steps,
        "padding": fixed([[1, between(-1, 2)]]),
        "feature_group_count": fixed(2),
        "dimension_numbers": numbers.SerializeToString(),
        "precision_config": "",
        "preferred_element_type": "int32",
    }


def xla_window() -> Arguments:
    steps = {name: fixed([1, between(1, 2)]) for name in ["window_strides", "base_dilations", "window_dilations"]}
    function = tf.function(lambda a, b: tf.maximum(a, b)).get_concrete_function(tf.TensorSpec([]), tf.TensorSpec([]))
    window = {"window_dimensions": fixed([1, 2]), "padding": fixed([[0, 0], [1, 0]]), **steps}
    return {"input": tensor([2, 5]), "init_value": fixed(-np.inf, "float32"), **window, "computation": function}


def xla_module() -> Arguments:
    """The module gives the position of the platform that it was run for, too."""
    module = """func.func @main(%platform: tensor<i32>, %x: tensor<3xf32>) -> (tensor<3xf32>, tensor<i32>) {
      %0 = stablehlo.multiply %x, %x : tensor<3xf32>
      return %0, %platform : tensor<3xf32>, tensor<i32>
    }"""
    platforms = pick([["TPU", "CPU"], ["CUDA", "TPU", "CPU"]])
    artifact = stablehlo.serialize_portable_artifact_str(module, "1.0.0")
    results = {"Sout": [[3], []], "Tout": [tf.float32, tf.int32]}
    return {"args": [tensor([3])], "version": 9, "module": artifact, "platforms": platforms, **results}


CASES: dict[str, Draw] = {
    "Conv2D": partial(convolution, 2),
    "Conv2DBackpropInput": partial(convolution, 2, "input"),
    "Conv2DBackpropFilter": partial(convolution, 2, "filter"),
    "DepthwiseConv2dNative": partial(convolution, 2, "", True),
    "DepthwiseConv2dNativeBackpropInput": partial(convolution, 2, "input", True),
    "DepthwiseConv2dNativeBackpropFilter": partial(convolution, 2, "filter", True),
    "Conv3D": partial(convolution, 3),
    "Conv3DBackpropInputV2": partial(convolution, 3, "input"),
    "Conv3DBackpropFilterV2": partial(convolution, 3, "filter"),
    "MaxPool": partial(pool, 2, "input", True),
    "MaxPoolGrad": partial(pool, 2, "orig_input", True),
    "AvgPool": partial(pool, 2, "value"),
    "AvgPoolGrad": partial(pool, 2, "orig_input_shape"),
    **each("MaxPool3D AvgPool3D", partial(pool, 3, "input")),
    "MaxPool3DGrad": partial(pool, 3, "orig_input"),
    "AvgPool3DGrad": partial(pool, 3, "orig_input_shape"),
    "BiasAdd": bias,
    "BiasAddGrad": lambda: {"out_backprop": tensor(sizes(2, 4)), "data_format": pick(["NHWC", "NCHW"])},
    "FusedBatchNormV3": batch_norm,
    "FusedBatchNormGradV3": batch_norm_gradient,
    "LRN": lambda: {
        "input": tensor([2, 1, 2, 5]),
        "depth_radius": between(0, 6),
        "bias": 1.5,
        "alpha": 0.5,
        "beta": pick([0.5, 0.75, 1.0]),
    },
    **each("ResizeBilinear ResizeNearestNeighbor", partial(resize, "images", "size")),
    "ResizeBilinearGrad": partial(resize, "grads", "original_image"),
    "ResizeNearestNeighborGrad": partial(resize, "grads", "size"),
    "NonMaxSuppressionV4": suppression,
    "XlaCallModule": xla_module,
    "XlaDotV2": xla_dot,
    "XlaConvV2": xla_convolution,
    "XlaReduceWindow": xla_window,
}
