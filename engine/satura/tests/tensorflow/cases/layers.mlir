// Written by record.py, with the results of TensorFlow 2.22.1.
module attributes {
  case.inputs = [dense<[[[[2.5]]], [[[-0.5]]]]> : tensor<2x1x1x1xf32>, dense<[[[[-1.5]], [[1.75]]], [[[0.5]], [[-1.5]]]]> : tensor<2x2x1x1xf32>],
  case.results = [dense<[[[[-4.625]], [[4.375]]], [[[2.0]], [[-3.75]]]]> : tensor<2x2x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1x1xf32>, %arg1: tensor<2x2x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Conv2D"(%arg1, %arg0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x2x1x1xf32>, tensor<2x1x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[0.5, 2.0], [-1.75, 2.5]], [[0.75, -0.5], [1.5, 0.75]], [[0.75, 0.25], [2.75, -3.0]]], [[[1.5, -1.0], [1.5, 1.0]], [[0.25, -1.0], [-1.5, -0.75]], [[0.0, 0.75], [-0.75, 0.75]]], [[[-3.0, -2.5], [-1.5, -3.0]], [[2.0, -1.75], [-1.75, 2.25]], [[3.0, -2.5], [-2.75, -2.0]]]]> : tensor<3x3x2x2xf32>, dense<[[[[0.75, 2.25], [2.5, -1.25], [2.25, 1.75]], [[0.75, -2.75], [-2.75, -3.0], [1.25, -2.75]], [[0.0, -3.0], [-0.5, -1.0], [2.0, -1.25]], [[-1.5, -0.5], [1.25, 2.0], [-1.0, 0.0]]], [[[-2.0, 1.0], [1.0, 1.0], [-2.75, 1.75]], [[3.0, 1.5], [0.75, -0.75], [2.0, -0.25]], [[3.0, -2.5], [0.5, -1.75], [-2.25, -1.25]], [[0.0, -0.75], [1.75, -1.75], [-2.5, 2.25]]]]> : tensor<2x4x3x2xf32>],
  case.results = [dense<[[[[15.4375, -0.8125], [12.75, 0.5625]], [[-8.75, 4.9375], [5.75, -3.6875]]], [[[19.25, -13.75], [-1.0, 9.0]], [[-3.5, 2.5625], [-4.25, -5.875]]]]> : tensor<2x2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<3x3x2x2xf32>, %arg1: tensor<2x4x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Conv2D"(%arg1, %arg0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x4x3x2xf32>, tensor<3x3x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.25]], [[1.5]], [[1.5]]], [[[-2.25]], [[-2.5]], [[-2.0]]], [[[-0.25]], [[-2.25]], [[-1.75]]]]> : tensor<3x3x1x1xf32>, dense<[[[[1.75]]], [[[-1.75]]]]> : tensor<2x1x1x1xf32>],
  case.results = [dense<[[[[-2.1875], [2.625], [2.625]], [[-3.9375], [-4.375], [-3.5]], [[-0.4375], [-3.9375], [-3.0625]], [[0.0], [0.0], [0.0]]], [[[2.1875], [-2.625], [-2.625]], [[3.9375], [4.375], [3.5]], [[0.4375], [3.9375], [3.0625]], [[0.0], [0.0], [0.0]]]]> : tensor<2x4x3x1xf32>]
} {
  func.func @main(%arg0: tensor<3x3x1x1xf32>, %arg1: tensor<2x1x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 4, 3, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.Conv2DBackpropInput"(%v, %arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 3, 3, 1], use_cudnn_on_gpu = true}> : (tensor<4xi32>, tensor<3x3x1x1xf32>, tensor<2x1x1x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.0], [0.0]], [[1.0], [2.25]]], [[[-1.5], [1.75]], [[-1.5], [-1.25]]], [[[-0.5], [-0.75]], [[-2.0], [0.5]]]]> : tensor<3x2x2x1xf32>, dense<[[[[0.75], [-2.75], [-2.75], [-0.5]], [[1.5], [-2.0], [-1.75], [-0.5]], [[-1.5], [-0.75], [0.5], [0.5]], [[0.0], [-1.5], [2.25], [0.75]]], [[[-1.75], [-3.0], [0.75], [2.0]], [[1.0], [0.0], [2.75], [0.25]], [[1.0], [1.75], [2.0], [-2.5]], [[0.5], [-2.75], [1.0], [-1.75]]]]> : tensor<2x4x4x1xf32>],
  case.results = [dense<[[[[-2.625, 1.3125], [6.5, -2.375], [8.0, -5.875], [3.625, -1.375]], [[-1.125, 2.0625], [-0.125, -6.3125], [11.25, -1.5625], [9.125, 1.4375]], [[1.5, -3.75], [2.875, 2.8125], [1.5, -1.25], [3.75, 4.8125]], [[0.75, 1.125], [5.625, -2.8125], [0.125, 5.0625], [-5.75, -1.625]]], [[[1.625, -3.0625], [8.125, -0.8125], [0.625, 5.0625], [-1.625, 8.75]], [[-1.625, 3.0625], [2.75, 2.375], [1.25, 6.6875], [-2.5, 0.375]], [[-2.5, 1.0], [-2.875, 3.4375], [-10.75, -6.9375], [-2.125, -3.4375]], [[-1.25, 0.125], [0.5, -6.25], [-1.875, 4.5625], [-1.625, -1.4375]]]]> : tensor<2x4x4x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2x2x1xf32>, %arg1: tensor<2x4x4x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 4, 4, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.Conv2DBackpropInput"(%v, %arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<4xi32>, tensor<3x2x2x1xf32>, tensor<2x4x4x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.5], [0.75], [-1.25], [0.0]], [[-0.25], [3.0], [2.75], [2.75]]], [[[-2.75], [-1.0], [1.5], [-1.25]], [[-1.5], [-1.75], [-2.25], [-0.75]]]]> : tensor<2x2x4x1xf32>, dense<[[[[2.5, 3.0], [-1.5, -2.0]], [[-0.75, 1.0], [2.0, -1.75]]], [[[-2.75, 1.0], [-1.0, -1.75]], [[0.75, -0.75], [2.25, -1.5]]]]> : tensor<2x2x2x2xf32>],
  case.results = [dense<[[[[-3.0625, 4.5]], [[-4.125, 3.375]], [[2.0625, -2.375]]], [[[13.6875, 4.0625]], [[6.125, 4.0625]], [[-11.0, 2.1875]]]]> : tensor<2x3x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x4x1xf32>, %arg1: tensor<2x2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.Conv2DBackpropFilter"(%arg0, %v, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [0, 0, 1, 0, 0, 2, 0, 0], padding = "EXPLICIT", strides = [1, 1, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x2x4x1xf32>, tensor<4xi32>, tensor<2x2x2x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.25, 1.25], [-1.5, 0.0]], [[-3.0, 1.5], [-1.5, -1.0]], [[-2.75, -0.75], [2.75, 0.25]], [[0.5, -2.25], [2.25, 2.25]], [[-2.25, 2.0], [2.25, 0.25]]], [[[-0.75, 1.25], [1.5, 0.25]], [[2.25, 0.0], [1.5, -0.5]], [[0.0, 3.0], [-0.25, 0.0]], [[0.25, -2.5], [-1.75, 2.5]], [[-0.25, 2.0], [-1.0, 0.25]]]]> : tensor<2x5x2x2xf32>, dense<[[[[-1.75, -3.0], [-1.0, 1.5]], [[-2.5, 3.0], [2.25, -0.25]]], [[[-2.75, -2.25], [2.75, -2.75]], [[-1.75, 0.25], [2.25, 2.25]]]]> : tensor<2x2x2x2xf32>],
  case.results = [dense<[[[[22.375, -10.4375], [-7.75, -8.8125]]], [[[4.125, -5.375], [17.6875, -6.9375]]], [[[10.25, 3.4375], [-14.5625, 2.875]]]]> : tensor<3x1x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x5x2x2xf32>, %arg1: tensor<2x2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[3, 1, 2, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.Conv2DBackpropFilter"(%arg0, %v, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 1, 1], use_cudnn_on_gpu = true}> : (tensor<2x5x2x2xf32>, tensor<4xi32>, tensor<2x2x2x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[0.25]], [[-0.5]]], [[[0.0]], [[-1.5]]], [[[3.0]], [[2.5]]]]> : tensor<3x2x1x1xf32>, dense<[[[[-3.0], [3.0], [0.5]], [[2.0], [1.0], [-2.5]], [[-1.25], [-1.0], [2.0]]], [[[-1.25], [-0.75], [1.75]], [[1.75], [0.75], [1.5]], [[1.5], [-1.75], [-0.75]]]]> : tensor<2x3x3x1xf32>],
  case.results = [dense<[[[[-10.0]]], [[[-0.9375]]]]> : tensor<2x1x1x1xf32>]
} {
  func.func @main(%arg0: tensor<3x2x1x1xf32>, %arg1: tensor<2x3x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.DepthwiseConv2dNative"(%arg1, %arg0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 2, 1]}> : (tensor<2x3x3x1xf32>, tensor<3x2x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-3.0], [-0.5]], [[-1.5], [1.5]], [[0.25], [0.5]]]]> : tensor<1x3x2x1xf32>, dense<[[[[-2.5, -1.0], [-1.25, -2.0], [-1.5, 1.0], [1.5, 2.25]]], [[[1.0, -1.75], [-0.25, 2.5], [3.0, -2.5], [1.75, -1.5]]]]> : tensor<2x1x4x2xf32>],
  case.results = [dense<[[[[3.4375, -2.5], [2.25, 2.875]]], [[[-1.5625, -1.375], [-11.625, -1.0]]]]> : tensor<2x1x2x2xf32>]
} {
  func.func @main(%arg0: tensor<1x3x2x1xf32>, %arg1: tensor<2x1x4x2xf32>) -> tensor<*xf32> {
    %v = "tf.DepthwiseConv2dNative"(%arg1, %arg0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 3, 3, 1]}> : (tensor<2x1x4x2xf32>, tensor<1x3x2x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.0], [3.0]]]]> : tensor<1x1x2x1xf32>, dense<[[[[-1.0, 1.5]], [[0.0, 0.25]]], [[[3.0, 1.5]], [[-0.5, -0.75]]]]> : tensor<2x2x1x2xf32>],
  case.results = [dense<[[[[-2.0, 4.5]], [[0.0, 0.0]], [[0.0, 0.75]]], [[[6.0, 4.5]], [[0.0, 0.0]], [[-1.0, -2.25]]]]> : tensor<2x3x1x2xf32>]
} {
  func.func @main(%arg0: tensor<1x1x2x1xf32>, %arg1: tensor<2x2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.DepthwiseConv2dNativeBackpropInput"(%v, %arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 2, 1]}> : (tensor<4xi32>, tensor<1x1x2x1xf32>, tensor<2x2x1x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[0.75]], [[0.5]], [[1.0]]], [[[0.0]], [[-0.25]], [[2.0]]], [[[-0.5]], [[-1.25]], [[-0.5]]]]> : tensor<3x3x1x1xf32>, dense<[[[[3.0], [0.75], [1.75], [2.5], [2.75]], [[1.0], [2.5], [0.25], [2.0], [1.5]], [[1.25], [3.0], [2.0], [-2.75], [1.25]]], [[[0.75], [0.75], [-1.25], [-3.0], [-1.5]], [[-2.5], [0.75], [-0.25], [-1.0], [-2.0]], [[-0.5], [0.0], [-0.75], [-0.25], [-1.25]]]]> : tensor<2x3x5x1xf32>],
  case.results = [dense<[[[[1.625], [8.25], [5.1875], [5.25], [7.0625]], [[-1.5], [2.3125], [3.0625], [-3.8125], [-3.1875]], [[-2.8125], [-2.0], [2.9375], [1.3125], [-8.6875]]], [[[-0.875], [-1.0], [1.6875], [-4.0], [-7.625]], [[-0.9375], [-6.9375], [3.6875], [3.0625], [1.0]], [[2.875], [-0.5625], [0.625], [0.9375], [2.8125]]]]> : tensor<2x3x5x1xf32>]
} {
  func.func @main(%arg0: tensor<3x3x1x1xf32>, %arg1: tensor<2x3x5x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 5, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.DepthwiseConv2dNativeBackpropInput"(%v, %arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<4xi32>, tensor<3x3x1x1xf32>, tensor<2x3x5x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.5, 0.75], [3.0, -0.25], [-3.0, 1.25]], [[-2.25, -0.5], [1.25, -3.0], [2.0, -2.75]]], [[[2.75, 0.5], [-1.0, 1.25], [-3.0, 0.0]], [[-0.75, 1.0], [1.25, 2.75], [-0.75, 2.25]]]]> : tensor<2x2x3x2xf32>, dense<[[[[0.25, 0.25, -0.25, 1.0], [-0.25, 1.25, 0.75, -2.25], [1.25, -0.5, 1.5, -1.75]], [[-3.0, 1.75, -0.75, -1.0], [-1.75, 0.0, -2.25, 0.5], [-2.5, 2.75, -2.75, -3.0]]], [[[-2.5, -1.0, -0.5, 2.75], [0.25, -0.75, 0.5, 3.0], [-2.5, -0.5, -3.0, 2.0]], [[-1.75, 3.0, -1.75, -3.0], [2.25, 1.25, -0.75, -0.75], [0.0, -2.0, 2.5, 0.25]]]]> : tensor<2x2x3x4xf32>],
  case.results = [dense<[[[[-0.5625, 7.0], [18.375, 7.0]]]]> : tensor<1x1x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2x2x3x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 1, 2, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %v, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [0, 0, 0, 0, 0, 0, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}> : (tensor<2x2x3x2xf32>, tensor<4xi32>, tensor<2x2x3x4xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.25]], [[-2.0]]], [[[1.5]], [[1.25]]]]> : tensor<2x2x1x1xf32>, dense<[[[[-2.75, -1.25]]], [[[-0.25, -1.25]]]]> : tensor<2x1x1x2xf32>],
  case.results = [dense<[[[[-6.5625, -4.6875]]], [[[5.1875, 0.9375]]]]> : tensor<2x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x1x1xf32>, %arg1: tensor<2x1x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 1, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %v, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 3, 3, 1]}> : (tensor<2x2x1x1xf32>, tensor<4xi32>, tensor<2x1x1x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[0.75, 2.75]], [[-0.25, 1.5]]], [[[1.0, 2.75]], [[-2.75, 2.0]]]]]> : tensor<1x2x2x1x2xf32>, dense<[[[[[2.25], [0.25]], [[2.25], [0.75]]]], [[[[-0.25], [-0.5]], [[0.5], [1.75]]]]]> : tensor<2x1x2x2x1xf32>],
  case.results = [dense<[[[[[1.8125, 14.25]]]], [[[[-4.375, 3.4375]]]]]> : tensor<2x1x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<1x2x2x1x2xf32>, %arg1: tensor<2x1x2x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Conv3D"(%arg1, %arg0) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 1, 2, 2, 1]}> : (tensor<2x1x2x2x1xf32>, tensor<1x2x2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[1.0]], [[0.0]]]], [[[[0.25]], [[-1.75]]]]]> : tensor<2x1x2x1x1xf32>, dense<[[[[[-2.0], [0.0], [1.5]]], [[[0.0], [2.0], [-0.25]]], [[[1.0], [1.5], [0.75]]]], [[[[-3.0], [2.25], [0.0]]], [[[-2.75], [1.25], [-2.75]]], [[[0.5], [1.5], [-0.75]]]]]> : tensor<2x3x1x3x1xf32>],
  case.results = [dense<[[[[[-5.5], [1.4375]]], [[[-2.375], [-0.0625]]], [[[1.0], [0.75]]]], [[[[-5.875], [-0.6875]]], [[[-5.25], [-2.9375]]], [[[0.5], [-0.75]]]]]> : tensor<2x3x1x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x1x1xf32>, %arg1: tensor<2x3x1x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Conv3D"(%arg1, %arg0) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 2, 2, 1]}> : (tensor<2x3x1x3x1xf32>, tensor<2x1x2x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[0.0]]]], [[[[-0.25]]]]]> : tensor<2x1x1x1x1xf32>, dense<[[[[[0.0]]], [[[-3.0]]]], [[[[1.0]]], [[[-0.75]]]]]> : tensor<2x2x1x1x1xf32>],
  case.results = [dense<[[[[[0.0]]], [[[0.0]]], [[[0.0]]]], [[[[0.0]]], [[[-0.25]]], [[[0.0]]]]]> : tensor<2x3x1x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1x1x1xf32>, %arg1: tensor<2x2x1x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 1, 1, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.Conv3DBackpropInputV2"(%v, %arg0, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 2, 1, 1]}> : (tensor<5xi32>, tensor<2x1x1x1x1xf32>, tensor<2x2x1x1x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[0.75], [3.0]], [[2.25], [-0.5]]]]]> : tensor<1x1x2x2x1xf32>, dense<[[[[[-1.25], [-1.25], [-3.0]]]], [[[[-1.25], [-2.5], [-1.25]]]]]> : tensor<2x1x1x3x1xf32>],
  case.results = [dense<[[[[[-0.9375, -3.75], [-3.75, -3.125], [-5.0625, -8.375]]], [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]], [[[[-0.9375, -3.75], [-4.6875, -6.875], [-6.5625, -2.5]]], [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]]]> : tensor<2x2x1x3x2xf32>]
} {
  func.func @main(%arg0: tensor<1x1x2x2x1xf32>, %arg1: tensor<2x1x1x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 2, 1, 3, 2]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.Conv3DBackpropInputV2"(%v, %arg0, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<5xi32>, tensor<1x1x2x2x1xf32>, tensor<2x1x1x3x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-2.5]]], [[[0.0]]], [[[2.25]]]], [[[[0.0]]], [[[2.0]]], [[[1.5]]]]]> : tensor<2x3x1x1x1xf32>, dense<[[[[[3.0, 0.75]]], [[[-2.0, 1.0]]]], [[[[-1.0, 1.5]]], [[[-1.75, 1.25]]]]]> : tensor<2x2x1x1x2xf32>],
  case.results = [dense<[[[[[-11.0, 0.625]]]], [[[[-9.125, 7.125]]]]]> : tensor<2x1x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x1x1x1xf32>, %arg1: tensor<2x2x1x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 1, 1, 1, 2]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.Conv3DBackpropFilterV2"(%arg0, %v, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1, 1]}> : (tensor<2x3x1x1x1xf32>, tensor<5xi32>, tensor<2x2x1x1x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[3.0, 3.0], [0.75, -0.5], [2.25, -1.25]]], [[[-2.25, 2.25], [-2.25, 2.75], [1.75, 0.25]]], [[[2.25, -3.0], [0.5, -1.75], [-1.25, 2.25]]]], [[[[-0.5, 0.0], [-1.5, 2.75], [0.0, -2.75]]], [[[-2.5, -3.0], [2.25, 2.0], [2.25, 0.25]]], [[[0.0, -1.75], [1.25, 1.25], [-1.5, 1.0]]]]]> : tensor<2x3x1x3x2xf32>, dense<[[[[[2.25]]]], [[[[-2.75]]]]]> : tensor<2x1x1x1x1xf32>],
  case.results = [dense<[[[[[8.125], [6.75]], [[5.8125], [-8.6875]]]], [[[[1.8125], [13.3125]], [[-11.25], [0.6875]]]]]> : tensor<2x1x2x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x3x1x3x2xf32>, %arg1: tensor<2x1x1x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 1, 2, 2, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.Conv3DBackpropFilterV2"(%arg0, %v, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 2, 1, 2, 1]}> : (tensor<2x3x1x3x2xf32>, tensor<5xi32>, tensor<2x1x1x1x1xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.0, -1.0], [1.0, 3.0], [1.0, -2.0]], [[1.0, 0.0], [-2.0, 1.0], [-2.0, -2.0]], [[-1.0, -0.0], [2.0, -3.0], [-2.0, -1.0]]], [[[3.0, -1.0], [-2.0, -2.0], [2.0, -0.0]], [[2.0, 0.0], [2.0, -3.0], [2.0, 3.0]], [[2.0, 2.0], [-3.0, 0.0], [-1.0, -2.0]]]]> : tensor<2x3x3x2xf32>],
  case.results = [dense<[[[[-0.0, -1.0], [1.0, 3.0]], [[-1.0, -0.0], [2.0, -1.0]]], [[[3.0, -1.0], [2.0, -0.0]], [[2.0, 2.0], [-1.0, 0.0]]]]> : tensor<2x2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [0, 0, 1, 1, 1, 0, 0, 0], ksize = [1, 2, 2, 1], padding = "EXPLICIT", strides = [1, 3, 2, 1]}> : (tensor<2x3x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[0.0, 0.0]], [[2.0, -2.0]], [[-2.0, -2.0]]], [[[-2.0, 1.0]], [[-1.0, 2.0]], [[1.0, -2.0]]]]> : tensor<2x3x1x2xf32>],
  case.results = [dense<[[[[0.0, 0.0]], [[-2.0, -2.0]]], [[[-2.0, 1.0]], [[1.0, -2.0]]]]> : tensor<2x2x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 1, 1], padding = "VALID", strides = [1, 2, 3, 1]}> : (tensor<2x3x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.5, 1.25], [-1.5, 0.5]], [[3.0, 1.75], [0.0, 0.5]], [[-1.0, 2.5], [-2.75, -2.25]], [[0.75, 1.25], [-1.0, -0.25]]], [[[-2.0, -0.75], [0.75, 2.25]], [[0.5, -1.75], [0.5, -0.5]], [[0.75, 1.5], [1.25, 0.0]], [[3.0, 0.25], [2.0, 1.0]]]]> : tensor<2x4x2x2xf32>, dense<[[[[1.0, 3.0], [-2.0, -2.0], [2.0, 2.0], [3.0, -2.0], [-0.0, 2.0]], [[1.0, 0.0], [-0.0, -2.0], [-0.0, 2.0], [-2.0, -3.0], [2.0, -1.0]], [[-1.0, 2.0], [-1.0, -2.0], [0.0, 3.0], [1.0, -1.0], [-2.0, -2.0]], [[2.0, 2.0], [2.0, -0.0], [1.0, -2.0], [-2.0, 2.0], [2.0, -2.0]]], [[[-2.0, 2.0], [-0.0, -1.0], [-1.0, 2.0], [-2.0, -2.0], [-3.0, -2.0]], [[0.0, 2.0], [0.0, 2.0], [0.0, -2.0], [-1.0, -1.0], [0.0, -3.0]], [[3.0, -0.0], [-1.0, -2.0], [-3.0, -0.0], [2.0, -3.0], [1.0, 1.0]], [[-2.0, -3.0], [2.0, -1.0], [-0.0, -0.0], [-2.0, 1.0], [0.0, -3.0]]]]> : tensor<2x4x5x2xf32>, dense<[[[[4.0, 2.0], [-0.0, 2.0]], [[4.0, 3.0], [1.0, 2.0]], [[0.0, 4.0], [-2.0, -1.0]], [[2.0, 2.0], [0.0, 1.0]]], [[[-1.0, 0.0], [2.0, 3.0]], [[2.0, -1.0], [2.0, 0.0]], [[2.0, 2.0], [2.0, 1.0]], [[4.0, 1.0], [3.0, 2.0]]]]> : tensor<2x4x2x2xf32>],
  case.results = [dense<[[[[0.0, 1.25], [0.0, 0.0], [2.5, 0.0], [-1.5, 0.0], [0.0, 0.5]], [[3.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.5]], [[0.0, 0.0], [0.0, 0.0], [0.0, 4.25], [0.0, 0.0], [0.0, 0.0]], [[-0.25, 1.25], [0.0, 0.0], [0.0, 0.0], [0.0, -2.5], [-3.75, 0.0]]], [[[0.0, -0.75], [-2.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, -1.75], [0.0, 0.0], [0.0, 0.0], [0.0, 2.25], [0.75, 0.0]], [[1.25, 1.5], [0.0, 0.0], [0.0, 0.0], [1.75, 0.0], [0.0, -0.5]], [[0.0, 0.0], [3.0, 0.0], [0.0, 0.25], [0.0, 1.0], [2.0, 0.0]]]]> : tensor<2x4x5x2xf32>]
} {
  func.func @main(%arg0: tensor<2x4x2x2xf32>, %arg1: tensor<2x4x5x2xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPoolGrad"(%arg1, %arg2, %arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 3, 1], padding = "SAME", strides = [1, 1, 3, 1]}> : (tensor<2x4x5x2xf32>, tensor<2x4x2x2xf32>, tensor<2x4x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.5, -0.75]], [[2.25, 1.75]]], [[[1.5, 0.0]], [[-1.0, 0.0]]]]> : tensor<2x2x1x2xf32>, dense<[[[[0.0, 0.0], [2.0, -2.0], [3.0, 2.0]], [[-2.0, 2.0], [2.0, 0.0], [-1.0, -0.0]], [[2.0, 3.0], [2.0, -1.0], [3.0, -2.0]], [[-2.0, 3.0], [-3.0, 1.0], [-3.0, -1.0]]], [[[-2.0, -1.0], [1.0, 2.0], [2.0, -0.0]], [[1.0, 2.0], [2.0, -0.0], [3.0, 0.0]], [[-0.0, 1.0], [1.0, -1.0], [-2.0, -2.0]], [[0.0, 3.0], [3.0, 3.0], [-1.0, -3.0]]]]> : tensor<2x4x3x2xf32>, dense<[[[[-0.0, 0.0]], [[3.0, 3.0]]], [[[2.0, 1.0]], [[0.0, 1.0]]]]> : tensor<2x2x1x2xf32>],
  case.results = [dense<[[[[0.0, 0.0], [0.0, 0.0], [-1.5, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 1.0], [0.0, 0.0], [2.25, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.5, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]]> : tensor<2x4x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x1x2xf32>, %arg1: tensor<2x4x3x2xf32>, %arg2: tensor<2x2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPoolGrad"(%arg1, %arg2, %arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 3, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<2x4x3x2xf32>, tensor<2x2x1x2xf32>, tensor<2x2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-3.0, -0.0], [0.0, -1.0], [-1.0, -1.0]], [[-2.0, -2.0], [2.0, -0.0], [3.0, 2.0]], [[-1.0, 2.0], [0.0, 3.0], [1.0, 3.0]]], [[[-2.0, 0.0], [3.0, -0.0], [-1.0, -1.0]], [[-1.0, -0.0], [0.0, 2.0], [0.0, -0.0]], [[1.0, -2.0], [-2.0, 0.0], [2.0, -2.0]]]]> : tensor<2x3x3x2xf32>],
  case.results = [dense<[[[[-1.3333334, -0.6666667]]], [[[0.0, -0.33333334]]]]> : tensor<2x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.AvgPool"(%arg0) <{data_format = "NHWC", ksize = [1, 1, 3, 1], padding = "VALID", strides = [1, 3, 3, 1]}> : (tensor<2x3x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.0, -2.0], [-2.0, 2.0], [2.0, -2.0]], [[-2.0, 3.0], [0.0, -0.0], [-2.0, 2.0]], [[1.0, -1.0], [-2.0, 0.0], [2.0, 2.0]]], [[[-2.0, 0.0], [-3.0, -3.0], [2.0, 0.0]], [[-1.0, 2.0], [-2.0, 2.0], [-2.0, 1.0]], [[-2.0, -2.0], [-2.0, -2.0], [1.0, 2.0]]]]> : tensor<2x3x3x2xf32>],
  case.results = [dense<[[[[-1.5, 0.0], [0.0, 0.0], [2.0, -2.0]], [[-0.5, -0.5], [0.0, 1.0], [2.0, 2.0]]], [[[-2.5, -1.5], [-0.5, -1.5], [2.0, 0.0]], [[-2.0, -2.0], [-0.5, 0.0], [1.0, 2.0]]]]> : tensor<2x2x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.AvgPool"(%arg0) <{data_format = "NHWC", ksize = [1, 1, 2, 1], padding = "SAME", strides = [1, 2, 1, 1]}> : (tensor<2x3x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.75, 2.75], [-2.75, -1.25]], [[-0.5, -1.75], [-2.25, -1.0]], [[-0.25, -1.25], [2.75, -2.25]]], [[[-0.75, -1.5], [-1.75, 0.5]], [[0.5, -2.0], [-1.25, -2.0]], [[-1.5, -0.25], [2.0, 1.0]]]]> : tensor<2x3x2x2xf32>],
  case.results = [dense<[[[[-0.27083334, 0.3958333], [-0.27083334, 0.3958333], [-2.125, -0.9583334]], [[-0.33333334, 0.08333331], [-0.33333334, 0.08333331], [-0.75, -2.0833335]], [[-0.14583334, -0.6041667], [-0.14583334, -0.6041667], [0.625, -1.4583334]]], [[[-0.104166664, -0.7083334], [-0.104166664, -0.7083334], [-1.2916667, -0.4166667]], [[-0.47916666, -0.7708334], [-0.47916666, -0.7708334], [-0.29166675, 0.08333331]], [[-0.29166666, -0.39583334], [-0.29166666, -0.39583334], [0.5833333, -0.16666669]]]]> : tensor<2x3x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 3, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.AvgPoolGrad"(%v, %arg0) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 1, 2, 1]}> : (tensor<4xi32>, tensor<2x3x2x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-2.25, -0.75], [1.5, -1.5]]], [[[0.75, 0.25], [-1.25, -1.5]]]]> : tensor<2x1x2x2xf32>],
  case.results = [dense<[[[[-1.125, -0.375], [-0.375, -1.125], [0.75, -0.75]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], [[[0.375, 0.125], [-0.25, -0.625], [-0.625, -0.75]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]]> : tensor<2x3x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 3, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.AvgPoolGrad"(%v, %arg0) <{data_format = "NHWC", ksize = [1, 1, 3, 1], padding = "SAME", strides = [1, 3, 2, 1]}> : (tensor<4xi32>, tensor<2x1x2x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-0.0, -1.0], [1.0, 2.0]], [[-0.0, 2.0], [2.0, 1.0]]], [[[0.0, -2.0], [-2.0, 0.0]], [[1.0, 0.0], [0.0, 2.0]]], [[[-3.0, -3.0], [-0.0, -1.0]], [[-2.0, 2.0], [2.0, 2.0]]]], [[[[-1.0, 2.0], [0.0, 2.0]], [[-1.0, 0.0], [3.0, 2.0]]], [[[-3.0, 2.0], [2.0, 2.0]], [[0.0, -2.0], [-1.0, 3.0]]], [[[-0.0, 3.0], [-0.0, -0.0]], [[-1.0, -0.0], [2.0, -2.0]]]]]> : tensor<2x3x2x2x2xf32>],
  case.results = [dense<[[[[[2.0, 2.0]], [[2.0, 2.0]]], [[[2.0, 2.0]], [[2.0, 2.0]]]], [[[[3.0, 3.0]], [[3.0, 3.0]]], [[[2.0, 3.0]], [[2.0, -0.0]]]]]> : tensor<2x2x2x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 2, 1], padding = "SAME", strides = [1, 2, 1, 2, 1]}> : (tensor<2x3x2x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-2.0, -2.0], [2.0, -0.0]], [[-1.0, 0.0], [-2.0, 2.0]]], [[[-0.0, -3.0], [-2.0, 1.0]], [[2.0, -3.0], [1.0, -2.0]]]], [[[[-3.0, 0.0], [1.0, 2.0]], [[-1.0, -3.0], [-2.0, 3.0]]], [[[1.0, 2.0], [-3.0, 0.0]], [[-1.0, -0.0], [2.0, 0.0]]]]]> : tensor<2x2x2x2x2xf32>],
  case.results = [dense<[[[[[2.0, 2.0]]], [[[2.0, 1.0]]]], [[[[1.0, 3.0]]], [[[2.0, 2.0]]]]]> : tensor<2x2x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 1, 2, 2, 1], padding = "SAME", strides = [1, 1, 2, 2, 1]}> : (tensor<2x2x2x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[1.0, 1.0]], [[2.0, -1.0]]], [[[0.0, 3.0]], [[-2.0, -3.0]]], [[[-0.0, -1.0]], [[3.0, -1.0]]]], [[[[-0.0, -2.0]], [[0.0, -2.0]]], [[[1.0, 3.0]], [[1.0, -2.0]]], [[[2.0, 2.0]], [[-2.0, -3.0]]]]]> : tensor<2x3x2x1x2xf32>],
  case.results = [dense<[[[[[0.25, 0.0]]], [[[0.25, -0.5]]]], [[[[0.5, -0.75]]], [[[0.5, 0.0]]]]]> : tensor<2x2x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.AvgPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> : (tensor<2x3x2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-2.0, 0.0], [-1.0, 0.0]]], [[[-3.0, -3.0], [1.0, -1.0]]]], [[[[-3.0, 2.0], [-0.0, 1.0]]], [[[3.0, -2.0], [-3.0, -0.0]]]]]> : tensor<2x2x1x2x2xf32>],
  case.results = [dense<[[[[[-1.25, -1.0]]]], [[[[-0.75, 0.25]]]]]> : tensor<2x1x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x1x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.AvgPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 1, 2, 1], padding = "SAME", strides = [1, 2, 2, 2, 1]}> : (tensor<2x2x1x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[2.5, 1.25], [0.0, -1.5]]]], [[[[-0.75, -0.25], [-2.75, 1.5]]]]]> : tensor<2x1x1x2x2xf32>, dense<[[[[[-3.0, 2.0], [-1.0, 2.0]], [[-0.0, -3.0], [2.0, -1.0]]], [[[1.0, -2.0], [-2.0, -1.0]], [[-2.0, -2.0], [0.0, 1.0]]], [[[0.0, -2.0], [0.0, -1.0]], [[-1.0, 1.0], [-3.0, -1.0]]]], [[[[-3.0, 3.0], [-1.0, 0.0]], [[-1.0, 2.0], [2.0, -2.0]]], [[[2.0, 2.0], [2.0, -2.0]], [[-3.0, 3.0], [-2.0, 2.0]]], [[[2.0, 1.0], [-1.0, -1.0]], [[-3.0, -1.0], [1.0, 2.0]]]]]> : tensor<2x3x2x2x2xf32>, dense<[[[[[4.0, 2.0], [1.0, -0.0]]]], [[[[0.0, 1.0], [-2.0, 2.0]]]]]> : tensor<2x1x1x2x2xf32>],
  case.results = [dense<[[[[[0.0, 1.25], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]], [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]], [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]], [[[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]], [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]], [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]]]> : tensor<2x3x2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1x2x2xf32>, %arg1: tensor<2x3x2x2x2xf32>, %arg2: tensor<2x1x1x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool3DGrad"(%arg1, %arg2, %arg0) <{data_format = "NDHWC", ksize = [1, 2, 1, 1, 1], padding = "VALID", strides = [1, 2, 2, 1, 1]}> : (tensor<2x3x2x2x2xf32>, tensor<2x1x1x2x2xf32>, tensor<2x1x1x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-0.25, -1.25]], [[-0.25, -2.5]]]], [[[[0.25, -0.5]], [[-2.0, -0.75]]]]]> : tensor<2x1x2x1x2xf32>, dense<[[[[[-2.0, 0.0]], [[-1.0, -2.0]], [[3.0, -2.0]]], [[[-1.0, 2.0]], [[-3.0, -3.0]], [[-3.0, -1.0]]]], [[[[1.0, 0.0]], [[2.0, -3.0]], [[2.0, -3.0]]], [[[1.0, 1.0]], [[-3.0, 3.0]], [[0.0, -1.0]]]]]> : tensor<2x2x3x1x2xf32>, dense<[[[[[1.0, -0.0]], [[1.0, -2.0]]]], [[[[1.0, 0.0]], [[-1.0, 0.0]]]]]> : tensor<2x1x2x1x2xf32>],
  case.results = [dense<[[[[[0.0, -1.25]], [[0.0, 0.0]], [[0.0, -2.5]]], [[[0.0, 0.0]], [[0.0, 0.0]], [[0.0, 0.0]]]], [[[[0.25, -0.5]], [[0.0, 0.0]], [[0.0, 0.0]]], [[[0.25, 0.0]], [[0.0, 0.0]], [[0.0, 0.0]]]]]> : tensor<2x2x3x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x1x2xf32>, %arg1: tensor<2x2x3x1x2xf32>, %arg2: tensor<2x1x2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.MaxPool3DGrad"(%arg1, %arg2, %arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "SAME", strides = [1, 2, 2, 1, 1]}> : (tensor<2x2x3x1x2xf32>, tensor<2x1x2x1x2xf32>, tensor<2x1x2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[0.75, 2.25]]], [[[2.5, -2.75]]]], [[[[0.25, -1.25]]], [[[2.75, 0.5]]]]]> : tensor<2x2x1x1x2xf32>],
  case.results = [dense<[[[[[0.375, 1.125]]], [[[2.875, -1.625]]]], [[[[0.125, -0.625]]], [[[2.875, -0.125]]]]]> : tensor<2x2x1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x1x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 2, 1, 1, 2]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.AvgPool3DGrad"(%v, %arg0) <{data_format = "NDHWC", ksize = [1, 2, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<5xi32>, tensor<2x2x1x1x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[[-1.75, 0.25]]]], [[[[0.75, -2.25]]]]]> : tensor<2x1x1x1x2xf32>],
  case.results = [dense<[[[[[-0.4375, 0.0625], [-0.4375, 0.0625]], [[-0.4375, 0.0625], [-0.4375, 0.0625]]]], [[[[0.1875, -0.5625], [0.1875, -0.5625]], [[0.1875, -0.5625], [0.1875, -0.5625]]]]]> : tensor<2x1x2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 1, 2, 2, 2]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %v_0 = "tf.AvgPool3DGrad"(%v, %arg0) <{data_format = "NDHWC", ksize = [1, 1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1, 1]}> : (tensor<5xi32>, tensor<2x1x1x1x2xf32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.25]> : tensor<1xf32>, dense<[[[[2.25], [1.0]], [[0.25], [-0.75]]], [[[-1.0], [0.25]], [[-0.5], [0.5]]]]> : tensor<2x2x2x1xf32>],
  case.results = [dense<[[[[0.0], [-1.25]], [[-2.0], [-3.0]]], [[[-3.25], [-2.0]], [[-2.75], [-1.75]]]]> : tensor<2x2x2x1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<2x2x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.BiasAdd"(%arg1, %arg0) <{data_format = "NHWC"}> : (tensor<2x2x2x1xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5]> : tensor<1xf32>, dense<[[[[0.25, 0.0, -1.75, -1.25]]]]> : tensor<1x1x1x4xf32>],
  case.results = [dense<[[[[2.75, 2.5, 0.75, 1.25]]]]> : tensor<1x1x1x4xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1x1x1x4xf32>) -> tensor<*xf32> {
    %v = "tf.BiasAdd"(%arg1, %arg0) <{data_format = "NCHW"}> : (tensor<1x1x1x4xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, 0.75, -1.75], [-3.0, 0.75, 2.25], [0.5, -1.25, 2.25]]> : tensor<3x3xf32>],
  case.results = [dense<[0.0, 0.25, 2.75]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3x3xf32>) -> tensor<*xf32> {
    %v = "tf.BiasAddGrad"(%arg0) <{data_format = "NHWC"}> : (tensor<3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75, 0.0, 3.0], [-1.75, 0.0, 2.0]]> : tensor<2x3xf32>],
  case.results = [dense<[-1.0, 0.0, 5.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %v = "tf.BiasAddGrad"(%arg0) <{data_format = "NHWC"}> : (tensor<2x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, -0.75, 1.5]> : tensor<3xf32>, dense<[2.25, 0.0, 1.75]> : tensor<3xf32>, dense<[-0.5, 1.75, -1.75]> : tensor<3xf32>, dense<[2.75, 4.0, 1.5]> : tensor<3xf32>, dense<[[[[3.0, -2.25, -1.75]], [[1.25, 2.0, -2.5]]]]> : tensor<1x2x1x3xf32>],
  case.results = [dense<[[[[1.7532337, -1.7480655, 0.059088707]], [[2.7467663, 1.7480655, 3.4409113]]]]> : tensor<1x2x1x3xf32>, dense<[2.125, -0.125, -2.125]> : tensor<3xf32>, dense<[1.53125, 9.03125, 0.28125]> : tensor<3xf32>, dense<[2.125, -0.125, -2.125]> : tensor<3xf32>, dense<[0.765625, 4.515625, 0.140625]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<1x2x1x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:6 = "tf.FusedBatchNormV3"(%arg4, %arg2, %arg1, %arg0, %arg3) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<1x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2, %v#3, %v#4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, 2.0, 2.0]> : tensor<3xf32>, dense<[-2.5, 0.25, -2.5]> : tensor<3xf32>, dense<[-0.5, 1.25, 2.25]> : tensor<3xf32>, dense<[2.25, 2.0, 2.0]> : tensor<3xf32>, dense<[[[[0.75], [0.5]], [[-2.75], [-1.0]], [[1.5], [-2.0]]]]> : tensor<1x3x2x1xf32>],
  case.results = [dense<[[[[-2.8904343], [-2.1095657]], [[-0.9919157], [1.4919157]], [[-0.2536645], [-4.7463355]]]]> : tensor<1x3x2x1xf32>, dense<[1.65625, 1.03125, 1.4375]> : tensor<3xf32>, dense<[1.6953125, 1.8828125, 3.03125]> : tensor<3xf32>, dense<[0.625, -1.875, -0.25]> : tensor<3xf32>, dense<[0.015625, 0.765625, 3.0625]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<1x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:6 = "tf.FusedBatchNormV3"(%arg4, %arg2, %arg1, %arg0, %arg3) <{data_format = "NCHW", epsilon = 0.00999999977 : f32, exponential_avg_factor = 2.500000e-01 : f32, is_training = true}> : (tensor<1x3x2x1xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2, %v#3, %v#4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.5]> : tensor<1xf32>, dense<[1.5]> : tensor<1xf32>, dense<0.75> : tensor<f32>, dense<[0.5]> : tensor<1xf32>, dense<[[[[-1.75], [-0.5]], [[-3.0], [3.0]], [[3.0], [-2.25]], [[2.0], [1.5]]], [[[-0.75], [2.0]], [[2.0], [-1.5]], [[2.25], [-3.0]], [[0.5], [-0.75]]]]> : tensor<2x4x2x1xf32>, dense<[[[[2.5], [1.0]], [[-1.75], [1.25]], [[0.0], [1.5]], [[2.75], [-1.75]]], [[[3.0], [0.5]], [[-2.0], [1.75]], [[-0.25], [-2.25]], [[1.25], [-1.75]]]]> : tensor<2x4x2x1xf32>],
  case.results = [dense<[[[[1.0205867], [0.4082347]], [[-0.7144107], [0.51029336]], [[0.0], [0.612352]], [[1.1226454], [-0.7144107]]], [[[1.224704], [0.20411734]], [[-0.8164694], [0.7144107]], [[-0.10205867], [-0.918528]], [[0.51029336], [-0.7144107]]]]> : tensor<2x4x2x1xf32>, dense<[0.8164694]> : tensor<1xf32>, dense<[5.75]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<f32>, %arg3: tensor<1xf32>, %arg4: tensor<2x4x2x1xf32>, %arg5: tensor<2x4x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:5 = "tf.FusedBatchNormGradV3"(%arg5, %arg4, %arg3, %arg0, %arg1, %arg2) <{data_format = "NHWC", epsilon = 9.99999974E-5 : f32, is_training = false}> : (tensor<2x4x2x1xf32>, tensor<2x4x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, 2.75]> : tensor<2xf32>, dense<[1.25, 4.0]> : tensor<2xf32>, dense<1.0> : tensor<f32>, dense<[-0.75, -1.75]> : tensor<2xf32>, dense<[[[[1.25, 1.5], [-2.25, 0.0], [-0.5, 0.0]], [[-1.0, 0.0], [1.0, 2.25], [-0.5, -0.75]]], [[[-1.75, 1.0], [-2.0, 2.5], [-0.75, 0.0]], [[2.0, -1.0], [-2.75, -1.0], [-0.25, 2.25]]], [[[-0.25, -2.25], [-1.0, 0.25], [-2.0, 1.5]], [[2.75, -2.75], [-2.5, -1.25], [-0.75, -1.25]]], [[[-1.0, 0.75], [2.75, -1.0], [1.0, 1.5]], [[2.5, 0.75], [1.75, -2.75], [2.0, -2.75]]]]> : tensor<4x2x3x2xf32>, dense<[[[[1.25, -1.25], [2.25, 2.75], [2.75, 1.75]], [[2.5, -0.5], [3.0, -0.5], [-2.0, -0.5]]], [[[-2.5, 0.25], [-2.25, -1.0], [2.0, 0.25]], [[-2.5, -2.0], [0.75, 1.75], [-2.5, 0.75]]], [[[-1.75, -1.0], [-1.0, 2.0], [-2.25, 1.75]], [[2.75, -1.0], [0.75, 1.5], [1.5, -2.5]]], [[[1.5, 0.75], [-0.5, 1.25], [-3.0, 1.75]], [[0.5, 2.75], [0.75, -1.25], [-2.75, 1.5]]]]> : tensor<4x2x3x2xf32>],
  case.results = [dense<[[[[-0.5170828, 1.1197264], [-0.62543315, -1.3224006], [-1.2420516, -0.65160704]], [[-1.9398192, 0.64584285], [-2.455924, 0.55740625], [1.9779791, 0.67532176]]], [[[2.4804869, 0.19388518], [2.3529632, 0.79133004], [-0.69878185, 0.3545833]], [[2.3172104, 1.9976314], [-0.33980423, -1.2835772], [2.4056473, -0.53633004]]], [[[1.7363449, 1.554646], [1.3537732, -0.85947996], [2.3529632, -0.8926542]], [[-2.3059607, 1.1914266], [-0.3496305, -1.0550038], [-1.0746562, 2.4449522]]], [[[-0.32321057, -0.10133706], [0.4157587, -0.15551218], [2.373964, -0.8926542]], [[-0.32740906, -2.2273502], [-0.5166775, 1.4101739], [2.5359578, -0.99604595]]]]> : tensor<4x2x3x2xf32>, dense<[-6.428436, -2.1562233]> : tensor<2xf32>, dense<[5.75, 2.75]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<f32>, %arg3: tensor<2xf32>, %arg4: tensor<4x2x3x2xf32>, %arg5: tensor<4x2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:5 = "tf.FusedBatchNormGradV3"(%arg5, %arg4, %arg3, %arg0, %arg1, %arg2) <{data_format = "NCHW", epsilon = 9.99999974E-5 : f32, is_training = true}> : (tensor<4x2x3x2xf32>, tensor<4x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.5, -1.25, -2.25, 2.5, 0.75], [1.5, 1.5, -0.5, 2.25, -1.0]]], [[[-2.25, 2.75, 2.75, 2.5, 2.5], [2.5, 0.5, 1.0, -1.25, -1.75]]]]> : tensor<2x1x2x5xf32>],
  case.results = [dense<[[[[-0.28067285, -0.23389405, -0.42100927, 0.4677881, 0.14033642], [0.35209474, 0.35209474, -0.11736491, 0.5281421, -0.23472983]]], [[[-0.25915995, 0.31675103, 0.31675103, 0.2879555, 0.2879555], [0.5482024, 0.10964048, 0.21928096, -0.2741012, -0.38374168]]]]> : tensor<2x1x2x5xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x5xf32>) -> tensor<*xf32> {
    %v = "tf.LRN"(%arg0) <{alpha = 5.000000e-01 : f32, beta = 7.500000e-01 : f32, bias = 1.500000e+00 : f32, depth_radius = 5 : i64}> : (tensor<2x1x2x5xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-2.5, 2.0, 2.0, 2.75, -0.25], [-1.0, 3.0, 1.25, 2.25, -2.5]]], [[[2.75, 0.75, 0.5, 0.5, -2.75], [-2.5, -0.75, 1.0, 2.5, 2.25]]]]> : tensor<2x1x2x5xf32>],
  case.results = [dense<[[[[-0.20100503, 0.16080402, 0.16080402, 0.22110553, -0.020100502], [-0.077294685, 0.23188406, 0.096618354, 0.17391305, -0.19323671]]], [[[0.28664494, 0.078175895, 0.052117262, 0.052117262, -0.28664494], [-0.2259887, -0.06779661, 0.09039548, 0.2259887, 0.20338982]]]]> : tensor<2x1x2x5xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x5xf32>) -> tensor<*xf32> {
    %v = "tf.LRN"(%arg0) <{alpha = 5.000000e-01 : f32, beta = 1.000000e+00 : f32, bias = 1.500000e+00 : f32, depth_radius = 6 : i64}> : (tensor<2x1x2x5xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-2.5], [1.0]], [[1.5], [0.75]], [[0.0], [-2.0]], [[0.25], [1.5]]], [[[-3.0], [-1.5]], [[1.25], [-1.5]], [[-1.0], [-1.0]], [[1.25], [2.0]]]]> : tensor<2x4x2x1xf32>],
  case.results = [dense<[[[[-2.5], [-1.625], [0.125], [1.0]], [[-0.5], [-0.15625], [0.53125], [0.875]], [[1.2499999], [1.0104165], [0.5312498], [0.29166645]], [[0.24999976], [-0.19791698], [-1.0937505], [-1.541667]], [[0.125], [0.03125], [-0.15625], [-0.25]], [[0.25], [0.5625], [1.1875], [1.5]]], [[[-3.0], [-2.625], [-1.875], [-1.5]], [[-0.875], [-1.03125], [-1.34375], [-1.5]], [[0.8749998], [0.3020832], [-0.84375], [-1.4166666]], [[-0.62500036], [-0.7395836], [-0.96875], [-1.0833333]], [[0.125], [0.21875], [0.40625], [0.5]], [[1.25], [1.4375], [1.8125], [2.0]]]]> : tensor<2x6x4x1xf32>]
} {
  func.func @main(%arg0: tensor<2x4x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[6, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeBilinear"(%arg0, %v) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x4x2x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.25]]], [[[1.75]]]]> : tensor<2x1x1x1xf32>],
  case.results = [dense<[[[[2.25], [2.25]], [[2.25], [2.25]], [[2.25], [2.25]]], [[[1.75], [1.75]], [[1.75], [1.75]], [[1.75], [1.75]]]]> : tensor<2x3x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeBilinear"(%arg0, %v) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x1x1x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[10], [10]]], [[[3], [9]]]]> : tensor<2x1x2x1xui8>],
  case.results = [dense<[[[[10.0], [10.0], [10.0], [10.0], [10.0]], [[10.0], [10.0], [10.0], [10.0], [10.0]], [[10.0], [10.0], [10.0], [10.0], [10.0]], [[10.0], [10.0], [10.0], [10.0], [10.0]]], [[[3.0], [3.6000001], [6.0], [8.4], [9.0]], [[3.0], [3.6000001], [6.0], [8.4], [9.0]], [[3.0], [3.6000001], [6.0], [8.4], [9.0]], [[3.0], [3.6000001], [6.0], [8.4], [9.0]]]]> : tensor<2x4x5x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x1xui8>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[4, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeBilinear"(%arg0, %v) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x1x2x1xui8>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[0.75]], [[2.0]], [[2.0]]], [[[0.0]], [[-0.5]], [[2.75]]]]> : tensor<2x3x1x1xf32>],
  case.results = [dense<[[[[0.75], [0.75], [0.75]], [[2.0], [2.0], [2.0]], [[2.0], [2.0], [2.0]]], [[[0.0], [0.0], [0.0]], [[-0.5], [-0.5], [-0.5]], [[2.75], [2.75], [2.75]]]]> : tensor<2x3x3x1xf32>]
} {
  func.func @main(%arg0: tensor<2x3x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeBilinear"(%arg0, %v) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x3x1x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[4], [7]]], [[[9], [2]]]]> : tensor<2x1x2x1xui8>],
  case.results = [dense<[[[[4], [4], [4], [7], [7], [7]], [[4], [4], [4], [7], [7], [7]]], [[[9], [9], [9], [2], [2], [2]], [[9], [9], [9], [2], [2], [2]]]]> : tensor<2x2x6x1xui8>]
} {
  func.func @main(%arg0: tensor<2x1x2x1xui8>) -> tensor<*xui8> {
    %v = "tf.Const"() <{value = dense<[2, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighbor"(%arg0, %v) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x1x2x1xui8>, tensor<2xi32>) -> tensor<*xui8>
    return %v_0 : tensor<*xui8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[1.75], [2.5]]], [[[-3.0], [0.0]]]]> : tensor<2x1x2x1xf32>],
  case.results = [dense<[[[[1.75], [1.75], [2.5], [2.5], [2.5]], [[1.75], [1.75], [2.5], [2.5], [2.5]]], [[[-3.0], [-3.0], [0.0], [0.0], [0.0]], [[-3.0], [-3.0], [0.0], [0.0], [0.0]]]]> : tensor<2x2x5x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighbor"(%arg0, %v) <{align_corners = true, half_pixel_centers = false}> : (tensor<2x1x2x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[1], [3], [12]]], [[[9], [12], [6]]]]> : tensor<2x1x3x1xui8>],
  case.results = [dense<[[[[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]], [[1], [1], [3], [3], [12], [12]]], [[[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]], [[9], [9], [12], [12], [6], [6]]]]> : tensor<2x7x6x1xui8>]
} {
  func.func @main(%arg0: tensor<2x1x3x1xui8>) -> tensor<*xui8> {
    %v = "tf.Const"() <{value = dense<[7, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighbor"(%arg0, %v) <{align_corners = true, half_pixel_centers = false}> : (tensor<2x1x3x1xui8>, tensor<2xi32>) -> tensor<*xui8>
    return %v_0 : tensor<*xui8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[5]], [[6]], [[11]]], [[[10]], [[4]], [[8]]]]> : tensor<2x3x1x1xui8>],
  case.results = [dense<[[[[5]], [[5]], [[6]], [[6]], [[6]], [[11]], [[11]]], [[[10]], [[10]], [[4]], [[4]], [[4]], [[8]], [[8]]]]> : tensor<2x7x1x1xui8>]
} {
  func.func @main(%arg0: tensor<2x3x1x1xui8>) -> tensor<*xui8> {
    %v = "tf.Const"() <{value = dense<[7, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighbor"(%arg0, %v) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x3x1x1xui8>, tensor<2xi32>) -> tensor<*xui8>
    return %v_0 : tensor<*xui8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.5], [1.25], [2.5]], [[0.0], [-2.75], [2.75]], [[1.25], [1.75], [-0.75]]], [[[-1.5], [-2.0], [-2.25]], [[2.5], [1.25], [3.0]], [[-1.0], [-2.25], [2.5]]]]> : tensor<2x3x3x1xf32>, dense<[[[[-0.75], [0.0], [2.0], [2.5], [-1.75], [2.25]], [[0.0], [1.0], [-2.75], [0.75], [-0.75], [-2.75]], [[-2.25], [-2.5], [-1.25], [-1.0], [-2.0], [-2.0]], [[-2.75], [2.0], [-0.75], [0.75], [2.5], [-0.75]], [[3.0], [3.0], [2.0], [0.75], [1.75], [1.75]], [[2.25], [0.0], [1.5], [-1.25], [1.0], [2.25]], [[-0.25], [-1.25], [0.0], [1.0], [-0.5], [2.75]]], [[[2.25], [2.75], [1.75], [2.25], [1.75], [2.5]], [[-1.75], [-1.75], [3.0], [0.25], [2.75], [1.75]], [[2.0], [-2.25], [2.75], [2.75], [2.5], [-0.25]], [[3.0], [-3.0], [-0.25], [1.5], [2.0], [-2.0]], [[2.5], [0.75], [-0.75], [2.25], [2.75], [0.25]], [[3.0], [3.0], [0.0], [-0.25], [2.0], [2.5]], [[-1.5], [1.25], [1.25], [-0.75], [2.0], [-3.0]]]]> : tensor<2x7x6x1xf32>],
  case.results = [dense<[[[[2.5], [0.0], [1.25], [0.0], [2.5], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [-1.8333335], [0.0], [1.8333335], [0.0]], [[0.0], [0.0], [-0.91666645], [0.0], [0.91666645], [0.0]], [[0.41666687], [0.0], [0.5833336], [0.0], [-0.25000012], [0.0]], [[0.83333313], [0.0], [1.1666664], [0.0], [-0.49999988], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]], [[[-1.5], [0.0], [-2.0], [0.0], [-2.25], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[1.6666669], [0.0], [0.83333343], [0.0], [2.0000002], [0.0]], [[0.83333313], [0.0], [0.41666657], [0.0], [0.99999976], [0.0]], [[-0.3333335], [0.0], [-0.75000036], [0.0], [0.83333373], [0.0]], [[-0.6666665], [0.0], [-1.4999996], [0.0], [1.6666663], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]]]> : tensor<2x7x6x1xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3x1xf32>, %arg1: tensor<2x7x6x1xf32>) -> tensor<*xf32> {
    %v = "tf.ResizeBilinearGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x3x3x1xf32>, tensor<2x7x6x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-1.75], [-1.5], [2.25]], [[2.25], [-3.0], [-1.75]], [[0.75], [1.25], [-0.25]]], [[[1.75], [-0.75], [-2.25]], [[-2.75], [-1.5], [-1.0]], [[3.0], [-2.0], [-1.75]]]]> : tensor<2x3x3x1xf32>, dense<[[[[-0.5], [-3.0]], [[-0.25], [-2.5]], [[-1.25], [-2.5]], [[-2.0], [-3.0]], [[1.25], [-2.75]], [[1.25], [-1.5]], [[2.75], [-2.0]]], [[[-2.5], [2.5]], [[0.0], [-1.75]], [[0.75], [-1.0]], [[-0.25], [-2.75]], [[-1.5], [-1.5]], [[-2.75], [1.0]], [[1.75], [-0.25]]]]> : tensor<2x7x2x1xf32>],
  case.results = [dense<[[[[-2.25], [1.25]], [[0.0], [0.0]], [[0.83333355], [-2.5]], [[0.4166666], [-1.2499998]], [[0.38888907], [0.19444454]], [[0.77777755], [0.38888884]], [[0.0], [0.0]]], [[[1.5], [-2.75]], [[0.0], [0.0]], [[-2.1666667], [-1.3333335]], [[-1.083333], [-0.6666665]], [[0.77777815], [-1.0277783]], [[1.5555552], [-2.055555]], [[0.0], [0.0]]]]> : tensor<2x7x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3x1xf32>, %arg1: tensor<2x7x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.ResizeBilinearGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x3x3x1xf32>, tensor<2x7x2x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[1.25], [-0.25], [-2.5]], [[-0.5], [0.5], [-0.5]]], [[[2.25], [-0.25], [-1.5]], [[1.75], [1.5], [-1.5]]]]> : tensor<2x2x3x1xf32>],
  case.results = [dense<[[[[1.25], [-0.25], [-2.5], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[-0.5], [0.5], [-0.5], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]]], [[[2.25], [-0.25], [-1.5], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[1.75], [1.5], [-1.5], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]]]]> : tensor<2x7x4x1xf32>]
} {
  func.func @main(%arg0: tensor<2x2x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[7, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighborGrad"(%arg0, %v) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x2x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[1.75], [0.0], [0.5]]], [[[-1.0], [-1.0], [0.75]]]]> : tensor<2x1x3x1xf32>],
  case.results = [dense<[[[[1.75], [0.0], [0.0], [0.0], [0.0], [0.5]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]], [[[-1.0], [0.0], [0.0], [-1.0], [0.0], [0.75]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]]]> : tensor<2x5x6x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[5, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ResizeNearestNeighborGrad"(%arg0, %v) <{align_corners = true, half_pixel_centers = false}> : (tensor<2x1x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, 4.0, 4.0, 0.0], [4.0, 0.0, 2.0, 4.0], [2.0, 3.0, 2.0, 1.0], [2.0, 0.0, 4.0, 0.0], [2.0, 2.0, 4.0, 4.0], [0.0, 1.0, 2.0, 2.0], [0.0, 3.0, 1.0, 1.0], [0.0, 1.0, 2.0, 4.0]]> : tensor<8x4xf32>, dense<[-1.0, -2.0, -2.0, 3.0, -0.0, 0.0, -1.0, -2.0]> : tensor<8xf32>],
  case.results = [dense<[3, 0, 0, 0, 0, 0]> : tensor<6xi32>, dense<1> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<8x4xf32>, %arg1: tensor<8xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %v_0, %v, %v_2) <{pad_to_max_output_size = true}> : (tensor<8x4xf32>, tensor<8xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_4#0, %v_4#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0, 2.0, 1.0, 3.0], [0.0, 1.0, 3.0, 1.0], [0.0, 0.0, 3.0, 0.0]]> : tensor<3x4xf32>, dense<[0.0, -1.0, 0.0]> : tensor<3xf32>],
  case.results = [dense<> : tensor<0xi32>, dense<0> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %v_0, %v, %v_2) <{pad_to_max_output_size = true}> : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_4#0, %v_4#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, 2.0, 1.0, 3.0]]> : tensor<1x4xf32>, dense<[0.0]> : tensor<1xf32>],
  case.results = [dense<[0, 0, 0, 0, 0]> : tensor<5xi32>, dense<0> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<1x4xf32>, %arg1: tensor<1xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %v_0, %v, %v_2) <{pad_to_max_output_size = true}> : (tensor<1x4xf32>, tensor<1xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_4#0, %v_4#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, 1.0, 2.0, 3.0], [2.0, 2.0, 4.0, 2.0], [4.0, 4.0, 0.0, 0.0], [2.0, 1.0, 1.0, 0.0], [0.0, 4.0, 0.0, 2.0], [4.0, 4.0, 3.0, 0.0], [2.0, 1.0, 1.0, 4.0], [1.0, 2.0, 4.0, 4.0], [3.0, 0.0, 1.0, 4.0]]> : tensor<9x4xf32>, dense<[-2.0, -0.0, -3.0, -0.0, -2.0, -0.0, -3.0, 2.0, -2.0]> : tensor<9xf32>],
  case.results = [dense<[7, 0, 0]> : tensor<3xi32>, dense<1> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<9x4xf32>, %arg1: tensor<9xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %v_0, %v, %v_2) <{pad_to_max_output_size = true}> : (tensor<9x4xf32>, tensor<9xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_4#0, %v_4#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, -2.25, 0.25]> : tensor<3xf32>],
  case.results = [dense<[4.0, 5.0625, 0.0625]> : tensor<3xf32>, dense<2> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
    %0:2 = tf_executor.graph {
      %outputs:2, %control = tf_executor.island wraps "tf.XlaCallModule"(%arg0) <{Sout = [#tf_type.shape<3>, #tf_type.shape<>], dim_args_spec = [], disabled_checks = [], function_list = [], has_token_input_output = false, module = "ML\EFR\0DStableHLO_v1.0.0\00\01\19\05\01\05\09\01\03\0B\03\07\0F\13\17\031\17\0B\01\0F\0B\13\13\13\13\13\13\03\09\0B\0B\0B\0B\03\0B\13\0F\1F\07\07\02e\05\0D\17\01\01\01\17\01\03\03\17\01\03#\17\01\03S\17\01\05\19\17\01\07\0F\03\01#\05\1D\0F\1D\11)\03\0D\09)\01\07\11\05\03\01\05\01\03\1B\09\04S\05\01P\03\01\07\04C\03\01\05\03P\05\03\07\04/\03\07\0B\05\07\07\03\09\00\05\06\0B\03\01\05\03\03\07\04\0D\05\05\01\06\03\01\05\01\00\89\13\03\0B\05\15\19\11\0F\0B\11builtin\00vhlo\00module\00func_v1\00multiply_v1\00return_v1\00-\00main\00\00\08\15\05\05\01\01\0B\0F\11\0F\13\15", platforms = ["CUDA", "TPU", "CPU"], use_shardy_partitioner = false, version = 9 : i64}> : (tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>)
      %control_0 = tf_executor.island(%control) wraps "tf.NoOp"() : () -> ()
      %outputs_1, %control_2 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs#0) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_3, %control_4 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs#1) : (tensor<*xi32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_1, %outputs_3, %control : tensor<*xf32>, tensor<*xi32>, !tf_executor.control
    }
    return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.25, -2.5, 1.5]> : tensor<3xf32>],
  case.results = [dense<[1.5625, 6.25, 2.25]> : tensor<3xf32>, dense<2> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
    %0:2 = tf_executor.graph {
      %outputs:2, %control = tf_executor.island wraps "tf.XlaCallModule"(%arg0) <{Sout = [#tf_type.shape<3>, #tf_type.shape<>], dim_args_spec = [], disabled_checks = [], function_list = [], has_token_input_output = false, module = "ML\EFR\0DStableHLO_v1.0.0\00\01\19\05\01\05\09\01\03\0B\03\07\0F\13\17\031\17\0B\01\0F\0B\13\13\13\13\13\13\03\09\0B\0B\0B\0B\03\0B\13\0F\1F\07\07\02e\05\0D\17\01\01\01\17\01\03\03\17\01\03#\17\01\03S\17\01\05\19\17\01\07\0F\03\01#\05\1D\0F\1D\11)\03\0D\09)\01\07\11\05\03\01\05\01\03\1B\09\04S\05\01P\03\01\07\04C\03\01\05\03P\05\03\07\04/\03\07\0B\05\07\07\03\09\00\05\06\0B\03\01\05\03\03\07\04\0D\05\05\01\06\03\01\05\01\00\89\13\03\0B\05\15\19\11\0F\0B\11builtin\00vhlo\00module\00func_v1\00multiply_v1\00return_v1\00-\00main\00\00\08\15\05\05\01\01\0B\0F\11\0F\13\15", platforms = ["CUDA", "TPU", "CPU"], use_shardy_partitioner = false, version = 9 : i64}> : (tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>)
      %control_0 = tf_executor.island(%control) wraps "tf.NoOp"() : () -> ()
      %outputs_1, %control_2 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs#0) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_3, %control_4 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs#1) : (tensor<*xi32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_1, %outputs_3, %control : tensor<*xf32>, tensor<*xi32>, !tf_executor.control
    }
    return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-54, 72], [-90, 99]], [[18, 99], [-54, 72]], [[-18, -72], [-72, 36]]]> : tensor<3x2x2xi8>, dense<[[[-9, -18, 27], [0, 99, -63], [-36, -81, 63], [63, 63, 72]], [[72, 45, -36], [36, -27, -108], [81, -27, 72], [18, 81, -27]]]> : tensor<2x4x3xi8>],
  case.results = [dense<[[[-324, 2916, -648, -3564], [-4374, 14337, -15147, 5589]], [[-6318, 5994, -11016, -4050], [9072, -2268, 8667, 6642]]]> : tensor<2x2x4xi32>]
} {
  func.func @main(%arg0: tensor<3x2x2xi8>, %arg1: tensor<2x4x3xi8>) -> tensor<*xi32> {
    %v = "tf.XlaDotV2"(%arg0, %arg1) <{dimension_numbers = "\0A\01\00\12\01\02\1A\01\01\22\01\00", precision_config = ""}> : (tensor<3x2x2xi8>, tensor<2x4x3xi8>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[90, 36], [-9, -54]], [[-18, 81], [-45, 63]], [[36, 9], [36, -9]]]> : tensor<3x2x2xi8>, dense<[[[-108, 45, 63], [72, 27, 63], [-18, 81, -36], [27, 27, -99]], [[81, 0, -108], [-90, -54, -108], [-99, -72, -63], [9, 108, 18]]]> : tensor<2x4x3xi8>],
  case.results = [dense<[[[-8262, 8262, -4374, -1620], [324, 5346, 5589, 2268]], [[-4617, -648, 1863, -4293], [-3402, 2430, 1377, 6156]]]> : tensor<2x2x4xi32>]
} {
  func.func @main(%arg0: tensor<3x2x2xi8>, %arg1: tensor<2x4x3xi8>) -> tensor<*xi32> {
    %v = "tf.XlaDotV2"(%arg0, %arg1) <{dimension_numbers = "\0A\01\00\12\01\02\1A\01\01\22\01\00", precision_config = "\0A\02\02\01"}> : (tensor<3x2x2xi8>, tensor<2x4x3xi8>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-72, -81, -81, 9, -72], [108, -54, 72, -27, 18], [27, 0, -108, -54, 36], [-108, -9, -18, 72, -72]], [[90, -108, 54, 18, -99], [108, -45, -90, 9, 108], [-108, 36, 90, 63, 27], [108, -72, -90, 108, -45]]]> : tensor<2x4x5xi8>, dense<[[[63, 63], [54, 45]], [[72, 18], [-72, -63]]]> : tensor<2x2x2xi8>],
  case.results = [dense<[[[-3240, 4860], [-4536, -2835], [-13041, 8505], [-405, -7290]], [[8424, 972], [3888, 972], [-7371, -2106], [-810, -10530]]]> : tensor<2x4x2xi32>]
} {
  func.func @main(%arg0: tensor<2x4x5xi8>, %arg1: tensor<2x2x2xi8>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_2 = "tf.Const"() <{value = dense<[[1, -1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_4 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_8 = "tf.XlaConvV2"(%arg0, %arg1, %v_6, %v_2, %v_0, %v_4, %v) <{batch_group_count = 1 : i64, dimension_numbers = "\18\02 \012\01\00@\01P\02Z\01\02b\01\01", precision_config = ""}> : (tensor<2x4x5xi8>, tensor<2x2x2xi8>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xi32>
    return %v_8 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-27, -63, 27, -27, 108], [-90, 108, -36, 72, 18], [-27, -90, 54, -90, 45], [18, 36, -9, -63, -99]], [[99, -54, -27, 9, 54], [-81, -72, -90, -99, -99], [-108, 36, 18, 81, 36], [36, 63, 9, -90, 99]]]> : tensor<2x4x5xi8>, dense<[[[27, -81], [-108, 108]], [[90, -99], [-81, -99]]]> : tensor<2x2x2xi8>],
  case.results = [dense<[[[6480, 405], [-9801, 8586], [-4455, 10125], [-5913, 6723], [1377, 9072], [1458, -15552], [0, 0]], [[16929, 5184], [11502, 6399], [10854, 567], [17172, 1377], [22923, -31185], [9477, 6804], [0, 0]]]> : tensor<2x7x2xi32>]
} {
  func.func @main(%arg0: tensor<2x4x5xi8>, %arg1: tensor<2x2x2xi8>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_2 = "tf.Const"() <{value = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_4 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_8 = "tf.XlaConvV2"(%arg0, %arg1, %v_6, %v_2, %v_0, %v_4, %v) <{batch_group_count = 1 : i64, dimension_numbers = "\18\02 \012\01\00@\01P\02Z\01\02b\01\01", precision_config = ""}> : (tensor<2x4x5xi8>, tensor<2x2x2xi8>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xi32>
    return %v_8 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.0, -1.75, -0.75, -2.25, -2.25], [-1.25, 0.75, 0.75, 1.25, 2.25]]> : tensor<2x5xf32>],
  case.results = [dense<[[0xFF800000, 0xFF800000, 0xFF800000, 0xFF800000], [0xFF800000, 0xFF800000, 0xFF800000, 0xFF800000]]> : tensor<2x4xf32>]
} {
  func.func @main(%arg0: tensor<2x5xf32>) -> tensor<2x4xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.XlaReduceWindow"(%arg0, %cst_0, %cst, %cst, %cst, %cst, %cst_1) <{computation = @"__inference_<lambda>_14680"}> : (tensor<2x5xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x4xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
  func.func private @"__inference_<lambda>_14680"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = "tf.Maximum"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Identity"(%0) : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, 0.5, -1.0, -2.25, 2.25], [2.0, 1.75, 1.5, 0.5, -2.0]]> : tensor<2x5xf32>],
  case.results = [dense<[[0xFF800000, 2.5, 0xFF800000, 0.5, 0xFF800000, -1.0, 0xFF800000, 2.25], [0xFF800000, 2.0, 0xFF800000, 1.75, 0xFF800000, 1.5, 0xFF800000, 0.5]]> : tensor<2x8xf32>]
} {
  func.func @main(%arg0: tensor<2x5xf32>) -> tensor<2x8xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.XlaReduceWindow"(%arg0, %cst_0, %cst, %cst_2, %cst, %cst, %cst_1) <{computation = @"__inference_<lambda>_14920"}> : (tensor<2x5xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x8xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x8xf32>) -> tensor<2x8xf32>
    return %1 : tensor<2x8xf32>
  }
  func.func private @"__inference_<lambda>_14920"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = "tf.Maximum"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Identity"(%0) : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
