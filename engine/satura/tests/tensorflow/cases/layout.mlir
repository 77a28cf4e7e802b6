// Written by record.py, with the results of TensorFlow 2.22.1.
module attributes {
  case.inputs = [dense<-0.25> : tensor<f32>],
  case.results = [dense<-0.25> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Identity"(%arg0) : (tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[12]]> : tensor<1x1xi8>],
  case.results = [dense<[[12]]> : tensor<1x1xi8>]
} {
  func.func @main(%arg0: tensor<1x1xi8>) -> tensor<*xi8> {
    %v = "tf.Identity"(%arg0) : (tensor<1x1xi8>) -> tensor<*xi8>
    return %v : tensor<*xi8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.75]]> : tensor<1x1xf32>],
  case.results = [dense<[[-2.75]]> : tensor<1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Snapshot"(%arg0) : (tensor<1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.0> : tensor<f64>],
  case.results = [dense<2.0> : tensor<f64>]
} {
  func.func @main(%arg0: tensor<f64>) -> tensor<*xf64> {
    %v = "tf.Snapshot"(%arg0) : (tensor<f64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<-4> : tensor<i64>],
  case.results = [dense<-4> : tensor<i64>]
} {
  func.func @main(%arg0: tensor<i64>) -> tensor<*xi64> {
    %v = "tf.StopGradient"(%arg0) : (tensor<i64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.25]]]> : tensor<1x1x1xf32>],
  case.results = [dense<[[[0.25]]]> : tensor<1x1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.StopGradient"(%arg0) : (tensor<1x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1], [-3], [-10], [4]]> : tensor<4x1xi64>],
  case.results = [dense<[[-1], [-3], [-10], [4]]> : tensor<4x1xi64>]
} {
  func.func @main(%arg0: tensor<4x1xi64>) -> tensor<*xi64> {
    %v = "tf.PreventGradient"(%arg0) <{message = ""}> : (tensor<4x1xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<> : tensor<0x3x2xi1>],
  case.results = [dense<> : tensor<0x3x2xi1>]
} {
  func.func @main(%arg0: tensor<0x3x2xi1>) -> tensor<*xi1> {
    %v = "tf.PreventGradient"(%arg0) <{message = ""}> : (tensor<0x3x2xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.0], [-1.5], [-2.0]], [[0.5], [0.25], [1.25]]]> : tensor<2x3x1xf32>],
  case.results = [dense<[2, 3, 1]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<2x3x1xf32>) -> tensor<*xi32> {
    %v = "tf.Shape"(%arg0) : (tensor<2x3x1xf32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<-1.5> : tensor<bf16>],
  case.results = [dense<> : tensor<0xi32>]
} {
  func.func @main(%arg0: tensor<bf16>) -> tensor<*xi32> {
    %v = "tf.Shape"(%arg0) : (tensor<bf16>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(3.0, -1.75), (-0.5, -3.0), (-3.0, 0.75)], [(0.75, 2.0), (-1.75, -2.25), (-2.0, -2.0)]]]> : tensor<1x2x3xcomplex<f32>>],
  case.results = [dense<6> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<1x2x3xcomplex<f32>>) -> tensor<*xi32> {
    %v = "tf.Size"(%arg0) : (tensor<1x2x3xcomplex<f32>>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-1.25, -1.25), (-2.75, -0.25), (2.75, 0.75)]> : tensor<3xcomplex<f32>>],
  case.results = [dense<3> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xi32> {
    %v = "tf.Size"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0, -2.5, -1.25]> : tensor<3xbf16>],
  case.results = [dense<1> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3xbf16>) -> tensor<*xi32> {
    %v = "tf.Rank"(%arg0) : (tensor<3xbf16>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0, 0.5, -2.75, 1.25], [-1.0, -1.5, -2.0, 1.25], [-0.5, -3.0, 1.75, 2.25]]> : tensor<3x4xf32>],
  case.results = [dense<2> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>) -> tensor<*xi32> {
    %v = "tf.Rank"(%arg0) : (tensor<3x4xf32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25, 0.5]]> : tensor<1x2xf32>, dense<[1.5, 1.5, 3.0, 1.5]> : tensor<4xf32>],
  case.results = [dense<[[-0.25, 0.5]]> : tensor<1x2xf32>, dense<[1.5, 1.5, 3.0, 1.5]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<1x2xf32>, %arg1: tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
    %v:2 = "tf.IdentityN"(%arg0, %arg1) : (tensor<1x2xf32>, tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1 : tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.75, -2.25, 1.5], [2.25, -0.75, -2.75], [-2.5, -3.0, 2.25]]> : tensor<3x3xf32>, dense<[[2.0, 2.0], [-0.25, 3.0], [0.5, -0.25]]> : tensor<3x2xf32>],
  case.results = [dense<[[-2.75, -2.25, 1.5], [2.25, -0.75, -2.75], [-2.5, -3.0, 2.25]]> : tensor<3x3xf32>, dense<[[2.0, 2.0], [-0.25, 3.0], [0.5, -0.25]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x3xf32>, %arg1: tensor<3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
    %v:2 = "tf.IdentityN"(%arg0, %arg1) : (tensor<3x3xf32>, tensor<3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1 : tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, -0.5, -2.5], [-0.75, 2.5, 1.75]]> : tensor<2x3xf32>, dense<[-0.75]> : tensor<1xf32>],
  case.results = [dense<[2, 3]> : tensor<2xi32>, dense<[1]> : tensor<1xi32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<1xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v:2 = "tf.ShapeN"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<1xf32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v#0, %v#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.25, -0.75, 1.0], [1.25, 0.25, 1.25], [-2.0, 1.0, 0.0]], [[-1.0, -2.25, -1.75], [1.75, -2.0, -1.5], [-0.75, 1.5, -1.75]], [[2.75, -1.5, -1.75], [-0.25, -2.5, 2.5], [-3.0, 0.75, -2.75]]]> : tensor<3x3x3xf32>, dense<[[[2.5, -0.5, 2.75]], [[1.75, -3.0, -0.75]], [[0.5, -2.75, -0.25]]]> : tensor<3x1x3xf32>],
  case.results = [dense<[3, 3, 3]> : tensor<3xi32>, dense<[3, 1, 3]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<3x3x3xf32>, %arg1: tensor<3x1x3xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
    %v:2 = "tf.ShapeN"(%arg0, %arg1) : (tensor<3x3x3xf32>, tensor<3x1x3xf32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v#0, %v#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.5, 2.5, 1.25], [2.5, 1.25, -0.25]]> : tensor<2x3xf32>],
  case.results = [dense<[[1.5, 2.5, 1.25], [2.5, 1.25, -0.25]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %v = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<?x3>}> : (tensor<2x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.0, 0.25, -2.25], [1.75, -2.0, -1.0]]> : tensor<2x3xf32>],
  case.results = [dense<[[-2.0, 0.25, -2.25], [1.75, -2.0, -1.0]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %v = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<?x3>}> : (tensor<2x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-3.0], [1.75], [1.75]]], [[[-1.5], [0.25], [-0.25]]]]> : tensor<2x1x3x1xf32>],
  case.results = [dense<[[-3.0, 1.75, 1.75], [-1.5, 0.25, -0.25]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x1x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Squeeze"(%arg0) <{squeeze_dims = [-1, 1]}> : (tensor<2x1x3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-2.25], [0.5], [-0.5]]], [[[0.75], [-2.0], [0.75]]]]> : tensor<2x1x3x1xf32>],
  case.results = [dense<[[[-2.25], [0.5], [-0.5]], [[0.75], [-2.0], [0.75]]]> : tensor<2x3x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Squeeze"(%arg0) <{squeeze_dims = [1]}> : (tensor<2x1x3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<-2.5> : tensor<f32>],
  case.results = [dense<[[[-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5]], [[-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5]], [[-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5]], [[-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5], [-2.5, -2.5, -2.5]]]> : tensor<4x3x3xf32>]
} {
  func.func @main(%arg0: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[4, 3, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Fill"(%v, %arg0) : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<0.75> : tensor<f32>],
  case.results = [dense<0.75> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.Fill"(%v, %arg0) : (tensor<0xi32>, tensor<f32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75, 0.75, -2.75]]> : tensor<1x3xf32>],
  case.results = [dense<[[2.75], [0.75], [-2.75]]> : tensor<3x1xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Transpose"(%arg0, %v) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.75, 1.75], [-2.25, -0.25]]]> : tensor<1x2x2xf64>],
  case.results = [dense<[[[0.75, 1.75]], [[-2.25, -0.25]]]> : tensor<2x1x2xf64>]
} {
  func.func @main(%arg0: tensor<1x2x2xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<[1, 0, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Transpose"(%arg0, %v) : (tensor<1x2x2xf64>, tensor<3xi32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0, -1, 7], [-7, 0, 10]]]> : tensor<1x2x3xi64>],
  case.results = [dense<[[0, -1, 7, -7, 0, 10]]> : tensor<1x6xi64>]
} {
  func.func @main(%arg0: tensor<1x2x3xi64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Reshape"(%arg0, %v) : (tensor<1x2x3xi64>, tensor<2xi32>) -> tensor<*xi64>
    return %v_0 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.25]], [[-2.5]], [[-3.0]], [[-2.25]]]> : tensor<4x1x1xf16>],
  case.results = [dense<[[-2.25], [-2.5], [-3.0], [-2.25]]> : tensor<4x1xf16>]
} {
  func.func @main(%arg0: tensor<4x1x1xf16>) -> tensor<*xf16> {
    %v = "tf.Const"() <{value = dense<[4, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Reshape"(%arg0, %v) : (tensor<4x1x1xf16>, tensor<2xi32>) -> tensor<*xf16>
    return %v_0 : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.75, 2.25, -1.0, 2.0], [-0.25, -0.25, 2.0, 2.25], [-0.5, -2.5, -1.75, -0.75], [1.5, -0.5, -0.75, 1.25]]> : tensor<4x4xbf16>],
  case.results = [dense<[[[-0.75, 2.25, -1.0, 2.0]], [[-0.25, -0.25, 2.0, 2.25]], [[-0.5, -2.5, -1.75, -0.75]], [[1.5, -0.5, -0.75, 1.25]]]> : tensor<4x1x4xbf16>]
} {
  func.func @main(%arg0: tensor<4x4xbf16>) -> tensor<*xbf16> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ExpandDims"(%arg0, %v) : (tensor<4x4xbf16>, tensor<i32>) -> tensor<*xbf16>
    return %v_0 : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.5, -0.75, -0.5, -1.5], [-1.25, 2.25, 2.0, -1.75], [-0.25, -2.75, 2.5, -2.75]]> : tensor<3x4xf32>],
  case.results = [dense<[[[0.5], [-0.75], [-0.5], [-1.5]], [[-1.25], [2.25], [2.0], [-1.75]], [[-0.25], [-2.75], [2.5], [-2.75]]]> : tensor<3x4x1xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ExpandDims"(%arg0, %v) : (tensor<3x4xf32>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, -1.75]], [[1.25, -3.0]]]> : tensor<2x1x2xf16>],
  case.results = [dense<[[[[0.0, -1.75]], [[1.25, -3.0]]], [[[0.0, -1.75]], [[1.25, -3.0]]]]> : tensor<2x2x1x2xf16>]
} {
  func.func @main(%arg0: tensor<2x1x2xf16>) -> tensor<*xf16> {
    %v = "tf.Const"() <{value = dense<[2, 2, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.BroadcastTo"(%arg0, %v) : (tensor<2x1x2xf16>, tensor<4xi32>) -> tensor<*xf16>
    return %v_0 : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<> : tensor<0x2x2xf32>],
  case.results = [dense<> : tensor<2x0x2x2xf32>]
} {
  func.func @main(%arg0: tensor<0x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 0, 2, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %v_0 = "tf.BroadcastTo"(%arg0, %v) : (tensor<0x2x2xf32>, tensor<4xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[6, 0]], [[12, -2]]]> : tensor<2x1x2xi64>],
  case.results = [dense<> : tensor<0x2x0xi64>]
} {
  func.func @main(%arg0: tensor<2x1x2xi64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<[0, 2, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Tile"(%arg0, %v) : (tensor<2x1x2xi64>, tensor<3xi32>) -> tensor<*xi64>
    return %v_0 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.75, -2.5, 1.25]> : tensor<3xf64>],
  case.results = [dense<> : tensor<0xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Tile"(%arg0, %v) : (tensor<3xf64>, tensor<1xi32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[11, -6, 7], [3, -8, -1]]> : tensor<2x3xi32>],
  case.results = [dense<[[3, -8, -1], [11, -6, 7]]> : tensor<2x3xi32>]
} {
  func.func @main(%arg0: tensor<2x3xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.ReverseV2"(%arg0, %v) : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.0], [2.25]]]> : tensor<1x2x1xf16>],
  case.results = [dense<[[[2.25], [2.0]]]> : tensor<1x2x1xf16>]
} {
  func.func @main(%arg0: tensor<1x2x1xf16>) -> tensor<*xf16> {
    %v = "tf.Const"() <{value = dense<[-2, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.ReverseV2"(%arg0, %v) : (tensor<1x2x1xf16>, tensor<2xi32>) -> tensor<*xf16>
    return %v_0 : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-0.5, 1.5), (2.75, -1.0)]> : tensor<2xcomplex<f32>>],
  case.results = [dense<[(2.75, -1.0), (-0.5, 1.5)]> : tensor<2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Roll"(%arg0, %v_0, %v) : (tensor<2xcomplex<f32>>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
    return %v_2 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-10, 2, 9], [2, -2, 8], [3, -8, -11], [1, 4, -6]]]> : tensor<1x4x3xi32>],
  case.results = [dense<[[[1, 4, -6], [-10, 2, 9], [2, -2, 8], [3, -8, -11]]]> : tensor<1x4x3xi32>]
} {
  func.func @main(%arg0: tensor<1x4x3xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<[-3, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[-4, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Roll"(%arg0, %v_0, %v) : (tensor<1x4x3xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
    return %v_2 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, 1.5]> : tensor<2xbf16>, dense<[0.25, 2.75]> : tensor<2xbf16>],
  case.results = [dense<[[2.25, 1.5], [0.25, 2.75]]> : tensor<2x2xbf16>]
} {
  func.func @main(%arg0: tensor<2xbf16>, %arg1: tensor<2xbf16>) -> tensor<*xbf16> {
    %v = "tf.Pack"(%arg0, %arg1) <{axis = 0 : i64}> : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<*xbf16>
    return %v : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.25, -1.75, 0.75]> : tensor<3xf32>, dense<[-0.5, -0.25, -2.75]> : tensor<3xf32>],
  case.results = [dense<[[-0.25, -0.5], [-1.75, -0.25], [0.75, -2.75]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Pack"(%arg0, %arg1) <{axis = -1 : i64}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.75], [2.5]], [[-0.25], [-1.75]]]> : tensor<2x2x1xf64>, dense<[[[-0.75], [2.25]], [[2.75], [-2.25]]]> : tensor<2x2x1xf64>],
  case.results = [dense<[[[1.75, -0.75], [2.5, 2.25]], [[-0.25, 2.75], [-1.75, -2.25]]]> : tensor<2x2x2xf64>]
} {
  func.func @main(%arg0: tensor<2x2x1xf64>, %arg1: tensor<2x2x1xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ConcatV2"(%arg0, %arg1, %v) : (tensor<2x2x1xf64>, tensor<2x2x1xf64>, tensor<i32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25]> : tensor<1xf32>, dense<[2.75]> : tensor<1xf32>],
  case.results = [dense<[1.25, 2.75]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ConcatV2"(%arg0, %arg1, %v) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5, 1.75]> : tensor<2xf32>],
  case.results = [dense<[2.5, 1.75]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_0 = "tf.Pad"(%arg0, %v) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75, 2.5]> : tensor<2xf32>],
  case.results = [dense<[0.0, 0.0, -1.75, 2.5, 0.0]> : tensor<5xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[[2, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_0 = "tf.Pad"(%arg0, %v) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<0.75> : tensor<f32>, dense<[-2.25]> : tensor<1xf32>],
  case.results = [dense<[0.75, -2.25]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[[1, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_0 = "tf.PadV2"(%arg1, %v, %arg0) : (tensor<1xf32>, tensor<1x2xi32>, tensor<f32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<0.75> : tensor<f32>, dense<[[1.5, -3.0, 1.0, -2.25]]> : tensor<1x4xf32>],
  case.results = [dense<[[0.75, 0.75, 0.75, 0.75, 0.75], [1.5, -3.0, 1.0, -2.25, 0.75]]> : tensor<2x5xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<1x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[[1, 0], [0, 1]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %v_0 = "tf.PadV2"(%arg1, %v, %arg0) : (tensor<1x4xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25, -1.75]> : tensor<2xf32>],
  case.results = [dense<[1.25, -1.75]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_0 = "tf.MirrorPad"(%arg0, %v) <{mode = "SYMMETRIC"}> : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75], [-1.75], [-0.25]]> : tensor<3x1xf32>],
  case.results = [dense<[[2.75], [-1.75], [-0.25], [-0.25]]> : tensor<4x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[[0, 1], [0, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %v_0 = "tf.MirrorPad"(%arg0, %v) <{mode = "SYMMETRIC"}> : (tensor<3x1xf32>, tensor<2x2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.25, 1.0, -2.75], [0.75, 1.5, -3.0]]]> : tensor<1x2x3xf32>],
  case.results = [dense<> : tensor<0x1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x2x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<[0, -1, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_2 = "tf.Slice"(%arg0, %v, %v_0) : (tensor<1x2x3xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[5, 0, 5]> : tensor<3xi64>],
  case.results = [dense<> : tensor<0xi64>]
} {
  func.func @main(%arg0: tensor<3xi64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_2 = "tf.Slice"(%arg0, %v, %v_0) : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
    return %v_2 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25], [-1.25], [-0.5], [-1.5]]> : tensor<4x1xf32>],
  case.results = [dense<[[[-0.25], [-1.25], [-0.5], [-1.5]]]> : tensor<1x4x1xf32>]
} {
  func.func @main(%arg0: tensor<4x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_0 = "tf.Const"() <{value = dense<-5> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> : (tensor<4x1xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[11], [-4], [-5]]]> : tensor<1x3x1xi32>],
  case.results = [dense<> : tensor<0x1x1x2x1xi32>]
} {
  func.func @main(%arg0: tensor<1x3x1xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<[0, -3, 5, 5]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %v_0 = "tf.Const"() <{value = dense<[-4, 5, 0, -4]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %v_2 = "tf.Const"() <{value = dense<[1, 1, -1, 2]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 13 : i64, ellipsis_mask = 0 : i64, end_mask = 12 : i64, new_axis_mask = 6 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1x3x1xi32>, tensor<4xi64>, tensor<4xi64>, tensor<4xi64>) -> tensor<*xi32>
    return %v_4 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.5, -1.25, 0.5, 1.5], [-2.25, 1.0, 1.0, 1.5], [2.75, -1.25, 2.75, 2.0]]]> : tensor<1x3x4xbf16>],
  case.results = [dense<[[[-1.5, -1.25, 0.5, 1.5], [-2.25, 1.0, 1.0, 1.5], [2.75, -1.25, 2.75, 2.0]]]> : tensor<1x3x4xbf16>]
} {
  func.func @main(%arg0: tensor<1x3x4xbf16>) -> tensor<*xbf16> {
    %v = "tf.Const"() <{value = dense<4> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_0 = "tf.Const"() <{value = dense<5> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.Const"() <{value = dense<3> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1x3x4xbf16>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xbf16>
    return %v_4 : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25, -0.75, -2.25]]> : tensor<1x3xf32>],
  case.results = [dense<> : tensor<1x0x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 3, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<[0, 0, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_2 = "tf.Const"() <{value = dense<[1, 2, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 7 : i64, ellipsis_mask = 4 : i64, end_mask = 4 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 4 : i64}> : (tensor<1x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[true, false, true], [true, true, true], [false, false, false]]> : tensor<3x3xi1>],
  case.results = [dense<> : tensor<1x0xi1>]
} {
  func.func @main(%arg0: tensor<3x3xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<[-5, -4]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_0 = "tf.Const"() <{value = dense<[-2, 0]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_2 = "tf.Const"() <{value = dense<2> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 3 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x3xi1>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<*xi1>
    return %v_4 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.5]> : tensor<1xf32>],
  case.results = [dense<> : tensor<1x0xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[-3, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1, 11]> : tensor<2xi64>],
  case.results = [dense<-1> : tensor<i64>]
} {
  func.func @main(%arg0: tensor<2xi64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<[0, -5]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[4, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 1 : i64, ellipsis_mask = 2 : i64, end_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi64>
    return %v_4 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, 3.0, 3.0, 0.75]> : tensor<4xf16>],
  case.results = [dense<[[[2.25, 3.0, 3.0, 0.75]]]> : tensor<1x1x4xf16>]
} {
  func.func @main(%arg0: tensor<4xf16>) -> tensor<*xf16> {
    %v = "tf.Const"() <{value = dense<[-4, -1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_0 = "tf.Const"() <{value = dense<[-3, -5]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_2 = "tf.Const"() <{value = dense<[-2, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 3 : i64, shrink_axis_mask = 2 : i64}> : (tensor<4xf16>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<*xf16>
    return %v_4 : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2, -2]> : tensor<2xi32>, dense<[-1, -1]> : tensor<2xi32>, dense<[[[1.75, -1.75], [-0.5, 2.25], [1.0, -2.0]], [[1.25, 1.75], [-2.0, -1.25], [2.0, -1.25]]]> : tensor<2x3x2xf32>],
  case.results = [dense<[-0.5, 2.25]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.StridedSlice"(%arg2, %arg0, %arg1, %v) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<2x3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.5, 1.75], [2.75, -1.25], [2.25, 2.75], [2.0, -2.5]]]> : tensor<1x4x2xf32>],
  case.results = [dense<[[[0.5, 1.75], [2.75, -1.25], [2.25, 2.75], [2.0, -2.5]]]> : tensor<1x4x2xf32>]
} {
  func.func @main(%arg0: tensor<1x4x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_0 = "tf.Const"() <{value = dense<-4> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 0 : i64, ellipsis_mask = 1 : i64, end_mask = 0 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1x4x2xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-5]> : tensor<1xi8>],
  case.results = [dense<[-5]> : tensor<1xi8>]
} {
  func.func @main(%arg0: tensor<1xi8>) -> tensor<*xi8> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_0 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xi8>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xi8>
    return %v_4 : tensor<*xi8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.75, 1.25]], [[0.5, 0.0]], [[-1.5, 0.75]], [[-2.75, 1.0]]]> : tensor<4x1x2xf64>],
  case.results = [dense<[[[[[2.75, 1.25]]]]]> : tensor<1x1x1x1x2xf64>]
} {
  func.func @main(%arg0: tensor<4x1x2xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<[-2, 0, -1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<[1, 5, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_2 = "tf.Const"() <{value = dense<[1, -2, -2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 5 : i64, ellipsis_mask = 0 : i64, end_mask = 6 : i64, new_axis_mask = 6 : i64, shrink_axis_mask = 4 : i64}> : (tensor<4x1x2xf64>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf64>
    return %v_4 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1, 1]> : tensor<2xi32>, dense<[2, 2]> : tensor<2xi32>, dense<[[[2.25, 2.5], [0.75, -0.75], [-2.0, -1.0]], [[-0.5, 1.25], [-2.0, -2.0], [-0.25, -2.75]]]> : tensor<2x3x2xf32>],
  case.results = [dense<[-2.0, -2.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.StridedSlice"(%arg2, %arg0, %arg1, %v) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<2x3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0, -2]> : tensor<2xi32>, dense<[1, -1]> : tensor<2xi32>, dense<[[[1.75, 0.0], [0.5, -1.5], [1.0, 0.75]], [[2.0, -3.0], [0.25, 0.25], [1.75, 0.75]]]> : tensor<2x3x2xf32>],
  case.results = [dense<[0.5, -1.5]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.StridedSlice"(%arg2, %arg0, %arg1, %v) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<2x3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0], [2.25]]> : tensor<2x1xbf16>],
  case.results = [dense<> : tensor<0x1xbf16>]
} {
  func.func @main(%arg0: tensor<2x1xbf16>) -> tensor<*xbf16> {
    %v = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_0 = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x1xbf16>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xbf16>
    return %v_4 : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25, -2.75, -1.75, 1.75], [-1.5, 2.75, -0.75, -2.5], [2.0, 0.0, -0.5, -2.5]]> : tensor<3x4xf32>],
  case.results = [dense<> : tensor<1x0xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[-3, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_0 = "tf.Const"() <{value = dense<[0, 5]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_2 = "tf.Const"() <{value = dense<-2> : tensor<2xi64>}> : () -> tensor<2xi64>
    %v_4 = "tf.StridedSlice"(%arg0, %v, %v_0, %v_2) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x4xf32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.0]], [[0.0]]]> : tensor<2x1x1xf32>],
  case.results = [dense<[[[1.0]], [[0.0]]]> : tensor<2x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[-2, 0, -1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<[-2, 0, -1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_2 = "tf.Const"() <{value = dense<[2, 1, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_4 = "tf.Const"() <{value = dense<[1, -1, -2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_6 = "tf.StridedSliceGrad"(%v_2, %v, %v_0, %v_4, %arg0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 7 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<2x1x1xf32>) -> tensor<*xf32>
    return %v_6 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75]> : tensor<1xf32>],
  case.results = [dense<[-1.75, 0.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_6 = "tf.StridedSliceGrad"(%v_2, %v, %v_0, %v_4, %arg0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 7 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xf32>) -> tensor<*xf32>
    return %v_6 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, -0.5]> : tensor<2xf64>],
  case.results = [dense<[2.25]> : tensor<1xf64>, dense<[-0.5]> : tensor<1xf64>]
} {
  func.func @main(%arg0: tensor<2xf64>) -> (tensor<*xf64>, tensor<*xf64>) {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0:2 = "tf.Split"(%v, %arg0) : (tensor<i32>, tensor<2xf64>) -> (tensor<*xf64>, tensor<*xf64>)
    return %v_0#0, %v_0#1 : tensor<*xf64>, tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(0.75, -2.25), (1.5, -2.25), (1.5, 2.25), (2.25, 2.0)], [(-1.5, 1.0), (-1.5, -0.75), (-1.25, 2.0), (0.5, -1.25)]], [[(1.5, -1.5), (2.5, 2.75), (-2.75, -1.25), (-1.75, 1.0)], [(0.25, 0.25), (-0.25, -2.5), (-1.0, -1.5), (0.75, -3.0)]], [[(-0.75, -0.5), (-3.0, 1.5), (1.25, 1.0), (2.5, 0.75)], [(0.25, 1.0), (-1.5, 0.75), (-1.0, 0.5), (-1.5, -2.0)]]]> : tensor<3x2x4xcomplex<f32>>],
  case.results = [dense<[[[(0.75, -2.25), (1.5, -2.25)], [(-1.5, 1.0), (-1.5, -0.75)]], [[(1.5, -1.5), (2.5, 2.75)], [(0.25, 0.25), (-0.25, -2.5)]], [[(-0.75, -0.5), (-3.0, 1.5)], [(0.25, 1.0), (-1.5, 0.75)]]]> : tensor<3x2x2xcomplex<f32>>, dense<[[[(1.5, 2.25), (2.25, 2.0)], [(-1.25, 2.0), (0.5, -1.25)]], [[(-2.75, -1.25), (-1.75, 1.0)], [(-1.0, -1.5), (0.75, -3.0)]], [[(1.25, 1.0), (2.5, 0.75)], [(-1.0, 0.5), (-1.5, -2.0)]]]> : tensor<3x2x2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x2x4xcomplex<f32>>) -> (tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>) {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0:2 = "tf.Split"(%v, %arg0) : (tensor<i32>, tensor<3x2x4xcomplex<f32>>) -> (tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>)
    return %v_0#0, %v_0#1 : tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2, -9, 11], [-8, -5, -3]], [[-4, 12, -6], [-6, 5, -1]], [[-6, -7, 3], [10, 12, -7]], [[0, 2, -2], [10, -1, -10]]]> : tensor<4x2x3xi8>],
  case.results = [dense<[[[2, -9, 11], [-8, -5, -3]], [[-4, 12, -6], [-6, 5, -1]], [[-6, -7, 3], [10, 12, -7]], [[0, 2, -2], [10, -1, -10]]]> : tensor<4x2x3xi8>]
} {
  func.func @main(%arg0: tensor<4x2x3xi8>) -> tensor<*xi8> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<3> : tensor<1xi64>}> : () -> tensor<1xi64>
    %v_2 = "tf.SplitV"(%arg0, %v_0, %v) : (tensor<4x2x3xi8>, tensor<1xi64>, tensor<i32>) -> tensor<*xi8>
    return %v_2 : tensor<*xi8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.5], [-2.0], [2.25], [-1.5], [3.0]]> : tensor<5x1xf32>],
  case.results = [dense<[[-1.5], [-2.0], [2.25]]> : tensor<3x1xf32>, dense<[[-1.5], [3.0]]> : tensor<2x1xf32>, dense<> : tensor<0x1xf32>]
} {
  func.func @main(%arg0: tensor<5x1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<[3, 2, 0]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %v_2:3 = "tf.SplitV"(%arg0, %v_0, %v) : (tensor<5x1xf32>, tensor<3xi64>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v_2#0, %v_2#1, %v_2#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-3.0]> : tensor<1xbf16>],
  case.results = [dense<-3.0> : tensor<bf16>]
} {
  func.func @main(%arg0: tensor<1xbf16>) -> tensor<*xbf16> {
    %v = "tf.Unpack"(%arg0) <{axis = 0 : i64}> : (tensor<1xbf16>) -> tensor<*xbf16>
    return %v : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.75, 1.75, -2.25, 0.25], [-1.75, 1.0, 1.5, -1.0], [-1.25, 2.25, -2.5, -3.0]]]> : tensor<1x3x4xbf16>],
  case.results = [dense<[[1.75, -1.75, -1.25]]> : tensor<1x3xbf16>, dense<[[1.75, 1.0, 2.25]]> : tensor<1x3xbf16>, dense<[[-2.25, 1.5, -2.5]]> : tensor<1x3xbf16>, dense<[[0.25, -1.0, -3.0]]> : tensor<1x3xbf16>]
} {
  func.func @main(%arg0: tensor<1x3x4xbf16>) -> (tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>) {
    %v:4 = "tf.Unpack"(%arg0) <{axis = -1 : i64}> : (tensor<1x3x4xbf16>) -> (tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>)
    return %v#0, %v#1, %v#2, %v#3 : tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>, tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 0], [0, 0]]> : tensor<2x2xi32>, dense<[1.0, 1.5]> : tensor<2xbf16>],
  case.results = [dense<[[1.0, 1.0], [1.0, 1.0]]> : tensor<2x2xbf16>]
} {
  func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2xbf16>) -> tensor<*xbf16> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.GatherV2"(%arg1, %arg0, %v) <{batch_dims = -2 : i64}> : (tensor<2xbf16>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xbf16>
    return %v_0 : tensor<*xbf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<0> : tensor<i64>, dense<[2.5]> : tensor<1xf32>],
  case.results = [dense<2.5> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<i64>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.GatherV2"(%arg1, %arg0, %v) <{batch_dims = 0 : i64}> : (tensor<1xf32>, tensor<i64>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1, 4]]]> : tensor<1x1x2xi64>],
  case.results = [dense<[[[4, -1, -1]]]> : tensor<1x1x3xi64>]
} {
  func.func @main(%arg0: tensor<1x1x2xi64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<[[[1, 0, 0]]]> : tensor<1x1x3xi64>}> : () -> tensor<1x1x3xi64>
    %v_2 = "tf.GatherV2"(%arg0, %v_0, %v) <{batch_dims = 2 : i64}> : (tensor<1x1x2xi64>, tensor<1x1x3xi64>, tensor<i32>) -> tensor<*xi64>
    return %v_2 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<0> : tensor<i32>, dense<[[[12, 4, 0]], [[-2, 3, 8]], [[-2, 10, 6]]]> : tensor<3x1x3xi8>],
  case.results = [dense<[[12, 4, 0], [-2, 3, 8], [-2, 10, 6]]> : tensor<3x3xi8>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1x3xi8>) -> tensor<*xi8> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.GatherV2"(%arg1, %arg0, %v) <{batch_dims = 0 : i64}> : (tensor<3x1x3xi8>, tensor<i32>, tensor<i32>) -> tensor<*xi8>
    return %v_0 : tensor<*xi8>
  }
}
// -----
module attributes {
  case.inputs = [dense<> : tensor<1x0xi64>, dense<[[-2.5]]> : tensor<1x1xf16>],
  case.results = [dense<> : tensor<1x0xf16>]
} {
  func.func @main(%arg0: tensor<1x0xi64>, %arg1: tensor<1x1xf16>) -> tensor<*xf16> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.GatherV2"(%arg1, %arg0, %v) <{batch_dims = 1 : i64}> : (tensor<1x1xf16>, tensor<1x0xi64>, tensor<i32>) -> tensor<*xf16>
    return %v_0 : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[true, true], [false, false], [true, true]]> : tensor<3x2xi1>],
  case.results = [dense<[[true, true], [false, false], [true, true], [true, true]]> : tensor<4x2xi1>]
} {
  func.func @main(%arg0: tensor<3x2xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<[0, 1, 2, 0]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %v_2 = "tf.GatherV2"(%arg0, %v_0, %v) <{batch_dims = -1 : i64}> : (tensor<3x2xi1>, tensor<4xi64>, tensor<i32>) -> tensor<*xi1>
    return %v_2 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2], [1], [2], [1]]> : tensor<4x1xi64>, dense<[[-2.0, 0.75], [-2.0, 1.5], [0.75, 0.5]]> : tensor<3x2xf32>],
  case.results = [dense<[[[0.75, 0.5]], [[-2.0, 1.5]], [[0.75, 0.5]], [[-2.0, 1.5]]]> : tensor<4x1x2xf32>]
} {
  func.func @main(%arg0: tensor<4x1xi64>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Gather"(%arg1, %arg0) <{validate_indices = true}> : (tensor<3x2xf32>, tensor<4x1xi64>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0, 0]> : tensor<2xi64>, dense<[[2.25, 0.5], [2.25, -0.25], [-2.0, -0.25]]> : tensor<3x2xf32>],
  case.results = [dense<[[2.25, 0.5], [2.25, 0.5]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Gather"(%arg1, %arg0) <{validate_indices = true}> : (tensor<3x2xf32>, tensor<2xi64>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 1, 1], [0, 1, 0]]> : tensor<2x3xi64>, dense<[[[2.75, -2.25], [-2.5, 2.5], [1.25, -2.75]], [[-2.0, 2.25], [0.5, -2.75], [-2.75, 0.5]]]> : tensor<2x3x2xf32>],
  case.results = [dense<[[[2.75, -2.25], [-2.5, 2.5], [-2.5, 2.5]], [[-2.0, 2.25], [0.5, -2.75], [-2.0, 2.25]]]> : tensor<2x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3xi64>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.ResourceGather"(%arg1, %arg0) <{batch_dims = 1 : i64, validate_indices = true}> : (tensor<*x!tf_type.resource>, tensor<2x3xi64>) -> tensor<*xf32>
      %control_0 = tf_executor.island(%control) wraps "tf.NoOp"() : () -> ()
      %outputs_1, %control_2 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_1, %control : tensor<*xf32>, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 1, 1], [0, 0, 1]]> : tensor<2x3xi32>, dense<[[[-2.25, -1.75], [-2.0, -1.25], [-2.0, 2.0]], [[1.0, -0.75], [2.5, 2.0], [-1.75, -2.75]]]> : tensor<2x3x2xf32>],
  case.results = [dense<[[[[-2.25, -1.75], [-2.0, -1.25], [-2.0, 2.0]], [[1.0, -0.75], [2.5, 2.0], [-1.75, -2.75]], [[1.0, -0.75], [2.5, 2.0], [-1.75, -2.75]]], [[[-2.25, -1.75], [-2.0, -1.25], [-2.0, 2.0]], [[-2.25, -1.75], [-2.0, -1.25], [-2.0, 2.0]], [[1.0, -0.75], [2.5, 2.0], [-1.75, -2.75]]]]> : tensor<2x3x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.ResourceGather"(%arg1, %arg0) <{batch_dims = 0 : i64, validate_indices = true}> : (tensor<*x!tf_type.resource>, tensor<2x3xi32>) -> tensor<*xf32>
      %control_0 = tf_executor.island(%control) wraps "tf.NoOp"() : () -> ()
      %outputs_1, %control_2 = tf_executor.island(%control_0) wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_1, %control : tensor<*xf32>, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0]> : tensor<1xi64>, dense<[1.75]> : tensor<1xf32>],
  case.results = [dense<1.75> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<1xi64>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.GatherNd"(%arg1, %arg0) <{bad_indices_policy = ""}> : (tensor<1xf32>, tensor<1xi64>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1], [0]]> : tensor<2x1xi64>, dense<[[-2.0, -0.5]]> : tensor<1x2xf32>],
  case.results = [dense<[[0.0, 0.0], [-2.0, -0.5]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x1xi64>, %arg1: tensor<1x2xf32>) -> tensor<*xf32> {
    %v = "tf.GatherNd"(%arg1, %arg0) <{bad_indices_policy = "IGNORE"}> : (tensor<1x2xf32>, tensor<2x1xi64>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2], [1], [1], [2]], [[1], [0], [1], [0]], [[1], [0], [2], [2]]]> : tensor<3x4x1xi32>, dense<[[0.0, -1.5, 2.0, -0.5], [0.75, 2.25, 2.0, 1.0], [0.5, -0.75, -0.25, -0.25]]> : tensor<3x4xf32>],
  case.results = [dense<[2.5, 3.75, -1.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3x4x1xi32>, %arg1: tensor<3x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.ScatterNd"(%arg0, %arg1, %v) <{bad_indices_policy = ""}> : (tensor<3x4x1xi32>, tensor<3x4xf32>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0]]> : tensor<1x1xi32>, dense<[-2.25]> : tensor<1xf32>],
  case.results = [dense<[-2.25, 0.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.ScatterNd"(%arg0, %arg1, %v) <{bad_indices_policy = ""}> : (tensor<1x1xi32>, tensor<1xf32>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 0], [0, 0], [0, 0]]> : tensor<3x2xi32>, dense<[[[-2.75], [-1.0]]]> : tensor<1x2x1xf16>, dense<[[-2.75], [-1.25], [0.5]]> : tensor<3x1xf16>],
  case.results = [dense<[[[0.5], [-1.0]]]> : tensor<1x2x1xf16>]
} {
  func.func @main(%arg0: tensor<3x2xi32>, %arg1: tensor<1x2x1xf16>, %arg2: tensor<3x1xf16>) -> tensor<*xf16> {
    %v = "tf.TensorScatterUpdate"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<1x2x1xf16>, tensor<3x2xi32>, tensor<3x1xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1, 1], [2, 1], [2, 1]]> : tensor<3x2xi64>, dense<[[[10, -1], [2, -10]], [[1, -2], [-6, 0]], [[-5, -11], [6, -9]]]> : tensor<3x2x2xi32>, dense<[[-10, 8], [-12, 3], [3, -11]]> : tensor<3x2xi32>],
  case.results = [dense<[[[10, -1], [2, -10]], [[1, -2], [-10, 8]], [[-5, -11], [3, -11]]]> : tensor<3x2x2xi32>]
} {
  func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<3x2x2xi32>, %arg2: tensor<3x2xi32>) -> tensor<*xi32> {
    %v = "tf.TensorScatterUpdate"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2x2xi32>, tensor<3x2xi64>, tensor<3x2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3], [1], [0]]> : tensor<3x1xi64>, dense<[2.0, 3.0, -2.0, -0.75]> : tensor<4xf64>, dense<[1.75, 0.5, 2.0]> : tensor<3xf64>],
  case.results = [dense<[4.0, 3.5, -2.0, 1.0]> : tensor<4xf64>]
} {
  func.func @main(%arg0: tensor<3x1xi64>, %arg1: tensor<4xf64>, %arg2: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.TensorScatterAdd"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<4xf64>, tensor<3x1xi64>, tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 0, 0], [1, 1, 0], [0, 1, 2]]> : tensor<3x3xi64>, dense<[[[0.5, 0.0, 3.0], [-3.0, -0.75, 1.25]], [[2.75, -1.5, 0.75], [1.75, 1.5, -1.5]], [[-2.0, -1.5, 2.25], [0.0, 2.25, 1.0]], [[-2.0, 1.0, 1.0], [2.5, -2.25, 2.5]]]> : tensor<4x2x3xf32>, dense<[0.75, 1.0, 1.75]> : tensor<3xf32>],
  case.results = [dense<[[[1.25, 0.0, 3.0], [-3.0, -0.75, 3.0]], [[2.75, -1.5, 0.75], [2.75, 1.5, -1.5]], [[-2.0, -1.5, 2.25], [0.0, 2.25, 1.0]], [[-2.0, 1.0, 1.0], [2.5, -2.25, 2.5]]]> : tensor<4x2x3xf32>]
} {
  func.func @main(%arg0: tensor<3x3xi64>, %arg1: tensor<4x2x3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterAdd"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<4x2x3xf32>, tensor<3x3xi64>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1], [0]], [[1], [1]], [[1], [0]], [[0], [1]]]> : tensor<4x2x1xi32>, dense<[[[-2.5, 1.0]], [[1.0, 0.25]]]> : tensor<2x1x2xf32>, dense<[[[[2.0, 1.25]], [[-1.25, -1.75]]], [[[2.75, -2.75]], [[1.0, -3.0]]], [[[0.0, 0.5]], [[2.0, -0.25]]], [[[0.5, -0.25]], [[-1.75, -0.75]]]]> : tensor<4x2x1x2xf32>],
  case.results = [dense<[[[-3.75, 3.25]], [[-3.0, 5.0]]]> : tensor<2x1x2xf32>]
} {
  func.func @main(%arg0: tensor<4x2x1xi32>, %arg1: tensor<2x1x2xf32>, %arg2: tensor<4x2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterSub"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<2x1x2xf32>, tensor<4x2x1xi32>, tensor<4x2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0]], [[1]], [[1]]]> : tensor<3x1x1xi32>, dense<[[[-1.0], [-2.75]], [[-0.5], [0.75]]]> : tensor<2x2x1xf32>, dense<[[[[2.0], [2.5]]], [[[1.0], [-1.25]]], [[[1.75], [-1.0]]]]> : tensor<3x1x2x1xf32>],
  case.results = [dense<[[[-3.0], [-5.25]], [[-3.25], [3.0]]]> : tensor<2x2x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1x1xi32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<3x1x2x1xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterSub"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<2x2x1xf32>, tensor<3x1x1xi32>, tensor<3x1x2x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0, 1, 0], [0, 0, 0]], [[0, 1, 0], [0, 0, 0]]]> : tensor<2x2x3xi32>, dense<[[[-0.25], [-2.0]]]> : tensor<1x2x1xf32>, dense<[[-2.0, 0.25], [0.25, -2.5]]> : tensor<2x2xf32>],
  case.results = [dense<[[[0.25], [0.25]]]> : tensor<1x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x2x3xi32>, %arg1: tensor<1x2x1xf32>, %arg2: tensor<2x2xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterMax"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<1x2x1xf32>, tensor<2x2x3xi32>, tensor<2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 1, 0]]> : tensor<1x3xi64>, dense<[[[-0.25, 0.0], [1.25, -1.75], [0.5, -1.5]]]> : tensor<1x3x2xf32>, dense<[-2.5]> : tensor<1xf32>],
  case.results = [dense<[[[-0.25, 0.0], [1.25, -1.75], [0.5, -1.5]]]> : tensor<1x3x2xf32>]
} {
  func.func @main(%arg0: tensor<1x3xi64>, %arg1: tensor<1x3x2xf32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterMax"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<1x3x2xf32>, tensor<1x3xi64>, tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1]], [[1]], [[0]]]> : tensor<3x1x1xi32>, dense<[-7, 12, 1]> : tensor<3xi32>, dense<[[7], [12], [12]]> : tensor<3x1xi32>],
  case.results = [dense<[-7, 7, 1]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<3x1x1xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3x1xi32>) -> tensor<*xi32> {
    %v = "tf.TensorScatterMin"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<3xi32>, tensor<3x1x1xi32>, tensor<3x1xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0], [0], [0]]> : tensor<3x1xi64>, dense<[-0.75]> : tensor<1xf32>, dense<[1.75, 0.75, 0.0]> : tensor<3xf32>],
  case.results = [dense<[-0.75]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<3x1xi64>, %arg1: tensor<1xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.TensorScatterMin"(%arg1, %arg0, %arg2) <{bad_indices_policy = ""}> : (tensor<1xf32>, tensor<3x1xi64>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<0> : tensor<i32>, dense<[-2.5, -2.25, -1.0]> : tensor<3xf32>, dense<[[-1.25, 1.5, -1.0]]> : tensor<1x3xf32>],
  case.results = [dense<[[-2.5, -2.25, -1.0]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterUpdate"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<3xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 0, 1]]> : tensor<1x3xi64>, dense<1.75> : tensor<f32>, dense<[1.5, -2.0, -0.75]> : tensor<3xf32>],
  case.results = [dense<[1.75, 1.75, -0.75]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xi64>, %arg1: tensor<f32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterUpdate"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<1x3xi64>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[3, 2, 0, 3]> : tensor<4xi32>, dense<[[1.0], [-2.0], [2.5], [0.25]]> : tensor<4x1xf32>, dense<[[0.25], [-1.75], [1.5], [1.5]]> : tensor<4x1xf32>],
  case.results = [dense<[[2.75], [-1.75], [-0.5], [2.75]]> : tensor<4x1xf32>]
} {
  func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4x1xf32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterAdd"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<4xi32>, tensor<4x1xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0, 0, 0]]> : tensor<1x3xi64>, dense<3.0> : tensor<f32>, dense<[[3.0]]> : tensor<1x1xf32>],
  case.results = [dense<[[12.0]]> : tensor<1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x3xi64>, %arg1: tensor<f32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterAdd"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<1x3xi64>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<1> : tensor<i32>, dense<[-0.5, -2.0]> : tensor<2xf32>, dense<[[-1.25, 1.25], [2.75, -0.25]]> : tensor<2x2xf32>],
  case.results = [dense<[[-1.25, 1.25], [3.25, 1.75]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterSub"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<2xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[0]> : tensor<1xi64>, dense<3.0> : tensor<f32>, dense<[[[0.5, -1.5]]]> : tensor<1x1x2xf32>],
  case.results = [dense<[[[-2.5, -4.5]]]> : tensor<1x1x2xf32>]
} {
  func.func @main(%arg0: tensor<1xi64>, %arg1: tensor<f32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceScatterSub"(%arg2, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<1xi64>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[-7, -4, -5, -1]> : tensor<4xi32>, dense<[3, 1, 1, 3]> : tensor<4xi64>],
  case.results = [dense<[0, -9, 0, -8]> : tensor<4xi32>]
} {
  func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi64>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %v) : (tensor<4xi32>, tensor<4xi64>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.75, -2.25], [-0.25, 2.75]]> : tensor<2x2xf32>, dense<[[0, 1], [1, -1]]> : tensor<2x2xi32>],
  case.results = [dense<[-1.75, -2.5]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xi32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %v) : (tensor<2x2xf32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, -3.0, 0.75]], [[2.75, 1.5, 0.75]], [[2.0, 0.75, -0.25]], [[0.75, -2.25, 0.25]]]> : tensor<4x1x3xf32>, dense<[0, -1, 0, -1]> : tensor<4xi64>],
  case.results = [dense<[[[0.0, -2.25, -0.1875]], [[1.0, 1.0, 1.0]]]> : tensor<2x1x3xf32>]
} {
  func.func @main(%arg0: tensor<4x1x3xf32>, %arg1: tensor<4xi64>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentProd"(%arg0, %arg1, %v) : (tensor<4x1x3xf32>, tensor<4xi64>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-11, 1, -5, -10], [9, -6, 8, 10]]> : tensor<2x4xi32>, dense<[1, 1]> : tensor<2xi64>],
  case.results = [dense<[[1, 1, 1, 1], [-99, -6, -40, -100]]> : tensor<2x4xi32>]
} {
  func.func @main(%arg0: tensor<2x4xi32>, %arg1: tensor<2xi64>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentProd"(%arg0, %arg1, %v) : (tensor<2x4xi32>, tensor<2xi64>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1]]> : tensor<1x1xi32>, dense<-1> : tensor<i64>],
  case.results = [dense<[[[-2147483648]], [[-2147483648]], [[-2147483648]]]> : tensor<3x1x1xi32>]
} {
  func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<i64>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %v) : (tensor<1x1xi32>, tensor<i64>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0, 6, 1], [11, -7, 12]]]> : tensor<1x2x3xi32>, dense<[-1]> : tensor<1xi32>],
  case.results = [dense<[[[-2147483648, -2147483648, -2147483648], [-2147483648, -2147483648, -2147483648]]]> : tensor<1x2x3xi32>]
} {
  func.func @main(%arg0: tensor<1x2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %v) : (tensor<1x2x3xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.5], [-1.25], [1.75]]]> : tensor<1x3x1xf32>, dense<[[0, 0, 1]]> : tensor<1x3xi32>],
  case.results = [dense<[[-1.25], [1.75], [3.4028235e+38]]> : tensor<3x1xf32>]
} {
  func.func @main(%arg0: tensor<1x3x1xf32>, %arg1: tensor<1x3xi32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %v) : (tensor<1x3x1xf32>, tensor<1x3xi32>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75, -1.25], [3.0, 0.0]]> : tensor<2x2xf32>, dense<-1> : tensor<i64>],
  case.results = [dense<[[[3.4028235e+38, 3.4028235e+38], [3.4028235e+38, 3.4028235e+38]], [[3.4028235e+38, 3.4028235e+38], [3.4028235e+38, 3.4028235e+38]]]> : tensor<2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %v) : (tensor<2x2xf32>, tensor<i64>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.25, -0.5], [-0.75, -2.5], [-1.75, -0.5]]> : tensor<3x2xf32>, dense<[0.75, -1.0]> : tensor<2xf32>],
  case.results = [dense<[[-0.75, -2.5], [0.75, -1.0], [-1.25, -0.5]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.DynamicStitch"(%v, %v_0, %arg0, %arg1) : (tensor<3xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xf32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.75, -0.25], [3.0, 3.0], [-2.75, 0.25]]> : tensor<3x2xf32>, dense<[-3.0, -0.5]> : tensor<2xf32>],
  case.results = [dense<[[3.0, 3.0], [-3.0, -0.5], [-0.75, -0.25]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.DynamicStitch"(%v, %v_0, %arg0, %arg1) : (tensor<3xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xf32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<3> : tensor<i32>, dense<(1.5, -2.75)> : tensor<complex<f32>>, dense<(-1.5, -3.0)> : tensor<complex<f32>>],
  case.results = [dense<[(1.5, -2.75), (1.5, -2.75)]> : tensor<2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>>, %arg2: tensor<complex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.OneHot"(%arg0, %v, %arg2, %arg1) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>, tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1, 2]> : tensor<2xi64>, dense<-10> : tensor<i32>, dense<-6> : tensor<i32>],
  case.results = [dense<[[-10], [-10]]> : tensor<2x1xi32>]
} {
  func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.OneHot"(%arg0, %v, %arg2, %arg1) <{axis = 1 : i64}> : (tensor<2xi64>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[true, true]]> : tensor<1x2xi1>, dense<0> : tensor<i32>],
  case.results = [dense<[[true, false]]> : tensor<1x2xi1>]
} {
  func.func @main(%arg0: tensor<1x2xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.MatrixBandPart"(%arg0, %v, %arg1) : (tensor<1x2xi1>, tensor<i32>, tensor<i32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[false, true, false, false], [false, false, false, true]]> : tensor<2x4xi1>, dense<0> : tensor<i32>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false]]> : tensor<2x4xi1>]
} {
  func.func @main(%arg0: tensor<2x4xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.MatrixBandPart"(%arg0, %v, %arg1) : (tensor<2x4xi1>, tensor<i32>, tensor<i32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5, -0.25]> : tensor<2xf32>, dense<-1.0> : tensor<f32>],
  case.results = [dense<[[2.5, -1.0], [-1.0, -0.25]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_4 = "tf.MatrixDiagV3"(%arg0, %v, %v_2, %v_0, %arg1) <{align = "RIGHT_LEFT"}> : (tensor<2xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.0], [-1.5]]> : tensor<2x1xf32>, dense<-2.5> : tensor<f32>],
  case.results = [dense<[[[1.0]], [[-1.5]]]> : tensor<2x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_4 = "tf.MatrixDiagV3"(%arg0, %v, %v_2, %v_0, %arg1) <{align = "RIGHT_LEFT"}> : (tensor<2x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.25], [-0.5]]> : tensor<2x1xf32>],
  case.results = [dense<[[0.0, -1.25, 0.0], [0.0, -0.5, 0.0]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_2 = "tf.SpaceToBatchND"(%arg0, %v, %v_0) : (tensor<2x1xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.75, 2.0, -2.0, -1.25], [-2.75, -0.75, -1.0, 2.5]]> : tensor<2x4xf32>],
  case.results = [dense<[[-1.75, 2.0, -2.0, -1.25], [-2.75, -0.75, -1.0, 2.5]]> : tensor<2x4xf32>]
} {
  func.func @main(%arg0: tensor<2x4xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_2 = "tf.SpaceToBatchND"(%arg0, %v, %v_0) : (tensor<2x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.5, -0.25, -2.75], [-2.75, 2.5, 2.0], [-0.5, 2.5, -2.0], [-1.5, 1.5, -1.0]]> : tensor<4x3xf32>],
  case.results = [dense<[[-1.5, -0.5, -0.25, 2.5, -2.75], [-2.75, -1.5, 2.5, 1.5, 2.0]]> : tensor<2x5xf32>]
} {
  func.func @main(%arg0: tensor<4x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<[[0, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %v_2 = "tf.BatchToSpaceND"(%arg0, %v, %v_0) : (tensor<4x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.5, 1.25], [-0.75, 2.5], [0.0, -0.25]], [[-2.25, 2.25], [1.25, -1.0], [0.0, -0.25]], [[0.75, 0.0], [3.0, 0.5], [2.0, -0.25]]], [[[-2.5, -2.5], [-0.25, -2.25], [2.5, 0.5]], [[1.5, -2.75], [-1.0, 1.25], [-2.75, 0.0]], [[-0.5, -2.0], [-1.5, -2.75], [-2.25, 0.25]]], [[[-2.0, -2.75], [0.0, 0.75], [2.0, -3.0]], [[1.5, 3.0], [-0.75, 2.0], [3.0, 2.0]], [[0.0, 2.25], [2.75, -3.0], [1.0, 2.5]]], [[[1.75, -1.0], [-1.25, 0.25], [-2.75, 2.25]], [[-2.75, 1.0], [1.25, -1.0], [1.0, -0.25]], [[-2.0, -1.5], [-2.25, -0.5], [2.75, 3.0]]], [[[2.0, 0.5], [1.5, -3.0], [0.0, -0.75]], [[1.0, 2.5], [0.25, -1.25], [0.25, 0.0]], [[0.5, 1.75], [2.25, 0.5], [1.5, 0.5]]], [[[1.25, -3.0], [2.5, -2.25], [-1.5, -0.75]], [[0.25, 1.5], [-1.75, 1.25], [-1.0, 2.5]], [[-1.0, 0.25], [-1.0, 0.75], [-2.75, -2.5]]]]> : tensor<6x3x3x2xf32>],
  case.results = [dense<> : tensor<2x0x8x2xf32>]
} {
  func.func @main(%arg0: tensor<6x3x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[[2, 1], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %v_2 = "tf.BatchToSpaceND"(%arg0, %v, %v_0) : (tensor<6x3x3x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
    return %v_2 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-3.0, 1.75, 1.25, 1.0, -2.0, 1.25, 0.5, 2.5], [0.5, -1.5, -2.5, 0.75, 1.5, -0.75, -2.25, 2.75], [2.25, -1.75, 2.25, 2.75, -2.75, -1.0, -2.5, -0.75], [-2.0, -0.75, 0.25, -0.25, 0.5, -0.5, 3.0, -1.75]], [[-0.25, -2.0, 1.75, 2.25, -2.25, -3.0, -0.5, -0.25], [2.25, -1.25, 2.0, -2.25, 1.75, -0.5, 1.25, 1.0], [1.75, 2.0, 1.75, -3.0, 2.25, -2.75, 0.75, 2.0], [-1.75, -1.0, -1.25, 0.5, -2.25, -2.5, 2.75, -0.25]]], [[[-3.0, -0.75, 2.25, -1.0, -2.75, -0.25, 2.25, 2.25], [-2.75, 0.0, 1.0, 1.75, 0.0, -1.25, -1.75, -2.5], [-3.0, -1.0, -0.25, 2.5, -1.25, 1.0, 3.0, -1.25], [-0.25, 2.25, 1.75, -3.0, -2.75, 0.5, 1.0, -2.5]], [[0.75, -2.25, -1.5, -2.0, -2.75, 1.25, 1.75, -0.5], [3.0, 0.5, 0.0, 2.5, -2.0, -0.75, 1.5, -1.5], [-1.0, 2.75, 0.75, 0.5, -2.25, -0.5, 2.5, 2.75], [1.0, -2.25, 1.25, 1.25, 0.25, -1.5, 0.5, 1.5]]]]> : tensor<2x2x4x8xf32>],
  case.results = [dense<[[[[-3.0, 1.75], [1.25, 1.0], [0.5, -1.5], [-2.5, 0.75], [2.25, -1.75], [2.25, 2.75], [-2.0, -0.75], [0.25, -0.25]], [[-2.0, 1.25], [0.5, 2.5], [1.5, -0.75], [-2.25, 2.75], [-2.75, -1.0], [-2.5, -0.75], [0.5, -0.5], [3.0, -1.75]], [[-0.25, -2.0], [1.75, 2.25], [2.25, -1.25], [2.0, -2.25], [1.75, 2.0], [1.75, -3.0], [-1.75, -1.0], [-1.25, 0.5]], [[-2.25, -3.0], [-0.5, -0.25], [1.75, -0.5], [1.25, 1.0], [2.25, -2.75], [0.75, 2.0], [-2.25, -2.5], [2.75, -0.25]]], [[[-3.0, -0.75], [2.25, -1.0], [-2.75, 0.0], [1.0, 1.75], [-3.0, -1.0], [-0.25, 2.5], [-0.25, 2.25], [1.75, -3.0]], [[-2.75, -0.25], [2.25, 2.25], [0.0, -1.25], [-1.75, -2.5], [-1.25, 1.0], [3.0, -1.25], [-2.75, 0.5], [1.0, -2.5]], [[0.75, -2.25], [-1.5, -2.0], [3.0, 0.5], [0.0, 2.5], [-1.0, 2.75], [0.75, 0.5], [1.0, -2.25], [1.25, 1.25]], [[-2.75, 1.25], [1.75, -0.5], [-2.0, -0.75], [1.5, -1.5], [-2.25, -0.5], [2.5, 2.75], [0.25, -1.5], [0.5, 1.5]]]]> : tensor<2x4x8x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2x4x8xf32>) -> tensor<*xf32> {
    %v = "tf.DepthToSpace"(%arg0) <{block_size = 2 : i64, data_format = "NHWC"}> : (tensor<2x2x4x8xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[8, 10, -9, -12], [12, -4, -2, 3]], [[-4, -7, -11, 6], [-5, 4, -12, 7]]], [[[-11, 12, -7, -6], [10, 4, -6, 4]], [[-5, -5, 11, -5], [-12, -6, 2, 5]]]]> : tensor<2x2x2x4xi64>],
  case.results = [dense<[[[[8], [10], [12], [-4]], [[-9], [-12], [-2], [3]], [[-4], [-7], [-5], [4]], [[-11], [6], [-12], [7]]], [[[-11], [12], [10], [4]], [[-7], [-6], [-6], [4]], [[-5], [-5], [-12], [-6]], [[11], [-5], [2], [5]]]]> : tensor<2x4x4x1xi64>]
} {
  func.func @main(%arg0: tensor<2x2x2x4xi64>) -> tensor<*xi64> {
    %v = "tf.DepthToSpace"(%arg0) <{block_size = 2 : i64, data_format = "NHWC"}> : (tensor<2x2x2x4xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[(-2.75, -2.25), (-2.75, -1.0)], [(0.5, 1.75), (-1.0, -0.25)], [(-2.25, -0.75), (2.0, -1.75)], [(3.0, 0.5), (-1.5, -1.75)], [(1.5, 1.75), (2.25, 1.25)], [(2.0, -2.5), (2.0, -1.0)]], [[(-2.0, -0.75), (-3.0, 3.0)], [(2.75, 0.25), (1.5, -0.75)], [(-2.0, 2.25), (-2.75, -1.5)], [(-0.25, 2.25), (2.25, -0.5)], [(-2.75, 3.0), (-1.25, 1.75)], [(2.5, -1.5), (0.0, 2.75)]], [[(-3.0, 3.0), (0.5, 2.25)], [(1.0, 2.75), (2.5, -0.5)], [(2.5, -0.25), (1.75, 1.5)], [(-1.25, 1.5), (0.25, 0.5)], [(2.75, -2.5), (1.0, 0.5)], [(1.5, -2.75), (2.25, 0.25)]]], [[[(-1.0, 0.5), (-0.25, -1.75)], [(0.75, -3.0), (1.25, -2.0)], [(-0.5, -0.75), (1.75, -2.5)], [(-1.0, -2.75), (-2.25, -2.0)], [(2.75, -2.0), (-1.5, 3.0)], [(0.5, 1.75), (-0.5, 2.75)]], [[(2.25, 2.0), (-1.0, 0.25)], [(-1.5, -1.5), (-3.0, -1.25)], [(2.5, 3.0), (-2.0, -0.25)], [(0.0, -1.0), (1.25, 1.25)], [(-0.75, 1.5), (-0.25, -1.0)], [(0.75, -0.25), (-1.25, 2.25)]], [[(0.5, 2.0), (-3.0, 2.25)], [(-0.5, -0.25), (2.5, -2.0)], [(-1.0, 2.75), (0.0, -2.25)], [(-0.5, 2.5), (-1.5, -0.5)], [(0.25, -1.0), (-3.0, -1.25)], [(3.0, 0.25), (-2.5, 2.75)]]]]> : tensor<2x3x6x2xcomplex<f32>>],
  case.results = [dense<[[[[(-2.75, -2.25), (-2.75, -1.0), (0.5, 1.75), (-1.0, -0.25), (-2.25, -0.75), (2.0, -1.75), (-2.0, -0.75), (-3.0, 3.0), (2.75, 0.25), (1.5, -0.75), (-2.0, 2.25), (-2.75, -1.5), (-3.0, 3.0), (0.5, 2.25), (1.0, 2.75), (2.5, -0.5), (2.5, -0.25), (1.75, 1.5)], [(3.0, 0.5), (-1.5, -1.75), (1.5, 1.75), (2.25, 1.25), (2.0, -2.5), (2.0, -1.0), (-0.25, 2.25), (2.25, -0.5), (-2.75, 3.0), (-1.25, 1.75), (2.5, -1.5), (0.0, 2.75), (-1.25, 1.5), (0.25, 0.5), (2.75, -2.5), (1.0, 0.5), (1.5, -2.75), (2.25, 0.25)]]], [[[(-1.0, 0.5), (-0.25, -1.75), (0.75, -3.0), (1.25, -2.0), (-0.5, -0.75), (1.75, -2.5), (2.25, 2.0), (-1.0, 0.25), (-1.5, -1.5), (-3.0, -1.25), (2.5, 3.0), (-2.0, -0.25), (0.5, 2.0), (-3.0, 2.25), (-0.5, -0.25), (2.5, -2.0), (-1.0, 2.75), (0.0, -2.25)], [(-1.0, -2.75), (-2.25, -2.0), (2.75, -2.0), (-1.5, 3.0), (0.5, 1.75), (-0.5, 2.75), (0.0, -1.0), (1.25, 1.25), (-0.75, 1.5), (-0.25, -1.0), (0.75, -0.25), (-1.25, 2.25), (-0.5, 2.5), (-1.5, -0.5), (0.25, -1.0), (-3.0, -1.25), (3.0, 0.25), (-2.5, 2.75)]]]]> : tensor<2x1x2x18xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x3x6x2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.SpaceToDepth"(%arg0) <{block_size = 3 : i64, data_format = "NHWC"}> : (tensor<2x3x6x2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.25, 1.25], [2.5, 1.25], [1.75, 1.25], [-0.75, -0.75], [1.5, -2.75], [2.75, 0.25]], [[1.0, 0.0], [1.5, 2.75], [-2.25, -1.75], [0.25, 0.5], [1.5, 1.5], [1.5, 0.25]], [[-1.25, 0.75], [0.0, 0.25], [-2.0, 1.0], [-1.25, -2.25], [0.75, 3.0], [2.25, -1.0]]], [[[2.75, -1.25], [2.5, 0.75], [1.5, 0.75], [0.75, -2.5], [-1.75, 1.75], [0.0, -2.75]], [[2.25, 1.5], [1.5, -1.0], [0.25, 2.5], [-1.0, -1.5], [-2.25, 2.5], [3.0, -0.5]], [[0.5, 0.25], [-2.75, 2.0], [3.0, 0.5], [1.75, -3.0], [-0.5, -0.25], [-3.0, 0.0]]]]> : tensor<2x3x6x2xf32>],
  case.results = [dense<[[[[2.25, 1.25, 2.5, 1.25, 1.75, 1.25, 1.0, 0.0, 1.5, 2.75, -2.25, -1.75, -1.25, 0.75, 0.0, 0.25, -2.0, 1.0], [-0.75, -0.75, 1.5, -2.75, 2.75, 0.25, 0.25, 0.5, 1.5, 1.5, 1.5, 0.25, -1.25, -2.25, 0.75, 3.0, 2.25, -1.0]]], [[[2.75, -1.25, 2.5, 0.75, 1.5, 0.75, 2.25, 1.5, 1.5, -1.0, 0.25, 2.5, 0.5, 0.25, -2.75, 2.0, 3.0, 0.5], [0.75, -2.5, -1.75, 1.75, 0.0, -2.75, -1.0, -1.5, -2.25, 2.5, 3.0, -0.5, 1.75, -3.0, -0.5, -0.25, -3.0, 0.0]]]]> : tensor<2x1x2x18xf32>]
} {
  func.func @main(%arg0: tensor<2x3x6x2xf32>) -> tensor<*xf32> {
    %v = "tf.SpaceToDepth"(%arg0) <{block_size = 3 : i64, data_format = "NHWC"}> : (tensor<2x3x6x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[2, 3]> : tensor<2xi32>]
} {
  func.func @main() -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Const"() <{value = dense<[1, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.BroadcastArgs"(%v, %v_0) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
    return %v_2 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[2]> : tensor<1xi32>]
} {
  func.func @main() -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_2 = "tf.BroadcastArgs"(%v, %v_0) : (tensor<1xi32>, tensor<0xi32>) -> tensor<*xi32>
    return %v_2 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>]
} {
  func.func @main() -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_2:2 = "tf.BroadcastGradientArgs"(%v, %v_0) : (tensor<1xi32>, tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_2#0, %v_2#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[0]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>]
} {
  func.func @main() -> (tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_2:2 = "tf.BroadcastGradientArgs"(%v, %v_0) : (tensor<1xi32>, tensor<0xi32>) -> (tensor<*xi32>, tensor<*xi32>)
    return %v_2#0, %v_2#1 : tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[0, 0]> : tensor<2xi32>, dense<[0, 2]> : tensor<2xi32>, dense<[0, 4]> : tensor<2xi32>]
} {
  func.func @main() -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_4 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_6:3 = "tf.ConcatOffset"(%v, %v_0, %v_2, %v_4) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
    return %v_6#0, %v_6#1, %v_6#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[0, 0]> : tensor<2xi32>, dense<[0, 0]> : tensor<2xi32>, dense<[0, 2]> : tensor<2xi32>]
} {
  func.func @main() -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_2 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_4 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_6:3 = "tf.ConcatOffset"(%v, %v_0, %v_2, %v_4) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
    return %v_6#0, %v_6#1, %v_6#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0, 2, 3, 1]> : tensor<4xi32>],
  case.results = [dense<[0, 3, 1, 2]> : tensor<4xi32>]
} {
  func.func @main(%arg0: tensor<4xi32>) -> tensor<*xi32> {
    %v = "tf.InvertPermutation"(%arg0) : (tensor<4xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1, 2, 0, 3]> : tensor<4xi32>],
  case.results = [dense<[2, 0, 1, 3]> : tensor<4xi32>]
} {
  func.func @main(%arg0: tensor<4xi32>) -> tensor<*xi32> {
    %v = "tf.InvertPermutation"(%arg0) : (tensor<4xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
