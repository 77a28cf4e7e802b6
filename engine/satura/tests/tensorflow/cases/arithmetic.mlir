// Written by record.py, with the results of TensorFlow 2.22.1.
module attributes {
  case.inputs = [dense<[[[-4, -7, 9], [11, -1, 12]], [[8, 6, -6], [-8, 5, -5]], [[5, 10, -5], [-3, -1, 7]]]> : tensor<3x2x3xi64>],
  case.results = [dense<[[[4, 7, -9], [-11, 1, -12]], [[-8, -6, 6], [8, -5, 5]], [[-5, -10, 5], [3, 1, -7]]]> : tensor<3x2x3xi64>]
} {
  func.func @main(%arg0: tensor<3x2x3xi64>) -> tensor<*xi64> {
    %v = "tf.Neg"(%arg0) : (tensor<3x2x3xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1]]]> : tensor<1x1x1xi64>],
  case.results = [dense<[[[1]]]> : tensor<1x1x1xi64>]
} {
  func.func @main(%arg0: tensor<1x1x1xi64>) -> tensor<*xi64> {
    %v = "tf.Neg"(%arg0) : (tensor<1x1x1xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, -2.25, 0x7FC00000]]> : tensor<1x3xf32>],
  case.results = [dense<[[3.0, 2.25, 0x7FC00000]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Abs"(%arg0) : (tensor<1x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.75, 0.0, -2.75, 1.0], [0x7E00, 2.75, 1.25, 1.25], [1.0, 0.5, 2.25, 0.75], [-2.25, 0xFC00, 0xFC00, 0x7C00]]]> : tensor<1x4x4xf16>],
  case.results = [dense<[[[2.75, 0.0, 2.75, 1.0], [0x7E00, 2.75, 1.25, 1.25], [1.0, 0.5, 2.25, 0.75], [2.25, 0x7C00, 0x7C00, 0x7C00]]]> : tensor<1x4x4xf16>]
} {
  func.func @main(%arg0: tensor<1x4x4xf16>) -> tensor<*xf16> {
    %v = "tf.Abs"(%arg0) : (tensor<1x4x4xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[10, -7, 0], [-9, 2, 0], [7, 9, 11], [-12, 7, 10]]]> : tensor<1x4x3xi32>],
  case.results = [dense<[[[1, -1, 0], [-1, 1, 0], [1, 1, 1], [-1, 1, 1]]]> : tensor<1x4x3xi32>]
} {
  func.func @main(%arg0: tensor<1x4x3xi32>) -> tensor<*xi32> {
    %v = "tf.Sign"(%arg0) : (tensor<1x4x3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0, 1.5, -0.25], [0x7E00, -2.5, 0x7C00]]> : tensor<2x3xf16>],
  case.results = [dense<[[0.0, 1.0, -1.0], [0x7E00, -1.0, 1.0]]> : tensor<2x3xf16>]
} {
  func.func @main(%arg0: tensor<2x3xf16>) -> tensor<*xf16> {
    %v = "tf.Sign"(%arg0) : (tensor<2x3xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0, 0x7FC00000, 0.75]> : tensor<3xf32>],
  case.results = [dense<[1.0, 0x7FC00000, 0.5625]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Square"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0]]> : tensor<1x1xf64>],
  case.results = [dense<[[9.0]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Square"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, -3.0], [-1.5, 0.0]]> : tensor<2x2xf32>],
  case.results = [dense<[[-3.0, -3.0], [-2.0, 0.0]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Round"(%arg0) : (tensor<2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-11, -11]> : tensor<2xi32>],
  case.results = [dense<[-11, -11]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2xi32>) -> tensor<*xi32> {
    %v = "tf.Round"(%arg0) : (tensor<2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.0, 2.25, 0.25, -2.25]> : tensor<4xf64>],
  case.results = [dense<[0.0, 0.0, 0.0, 0.0]> : tensor<4xf64>]
} {
  func.func @main(%arg0: tensor<4xf64>) -> tensor<*xf64> {
    %v = "tf.ZerosLike"(%arg0) : (tensor<4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.75]> : tensor<1xf32>],
  case.results = [dense<[0.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.ZerosLike"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[12]> : tensor<1xi64>],
  case.results = [dense<[1]> : tensor<1xi64>]
} {
  func.func @main(%arg0: tensor<1xi64>) -> tensor<*xi64> {
    %v = "tf.OnesLike"(%arg0) : (tensor<1xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.0, 0xFF800000], [3.0, 0.0], [-2.25, 0.0]], [[0xFF800000, -0.25], [0x7F800000, 1.0], [-2.0, -2.75]], [[0x7F800000, 0.5], [1.0, 0.0], [2.25, 0xFF800000]], [[-1.0, -3.0], [0.0, -2.0], [1.75, 1.75]]]> : tensor<4x3x2xf32>],
  case.results = [dense<[[[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]]> : tensor<4x3x2xf32>]
} {
  func.func @main(%arg0: tensor<4x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.OnesLike"(%arg0) : (tensor<4x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.25], [-0.5]]> : tensor<2x1xf32>],
  case.results = [dense<[[0.8], [-2.0]]> : tensor<2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Reciprocal"(%arg0) : (tensor<2x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0, 1.75, 0.0, 0x7FF0000000000000]> : tensor<4xf64>],
  case.results = [dense<[-1.0, 0.5714285714285714, 0x7FF0000000000000, 0.0]> : tensor<4xf64>]
} {
  func.func @main(%arg0: tensor<4xf64>) -> tensor<*xf64> {
    %v = "tf.Reciprocal"(%arg0) : (tensor<4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.25, 0x7FC00000, 3.0], [0.0, 0xFF800000, -0.5], [-1.25, 2.75, 2.0], [2.25, -2.75, 1.75]], [[1.75, 3.0, -0.0], [0.25, 0.0, -0.0], [-2.5, 0x7FC00000, 0.0], [-1.75, 0x7F800000, -2.0]]]> : tensor<2x4x3xf32>],
  case.results = [dense<[[[-0.79999995, 0x7FC00000, 0.33333334], [0x7F800000, -0.0, -1.9999999], [-0.79999995, 0.36363634, 0.49999997], [0.44444442, -0.36363634, 0.57142854]], [[0.57142854, 0.33333334, 0xFF800000], [3.9999998, 0x7F800000, 0xFF800000], [-0.39999998, 0x7FC00000, 0x7F800000], [-0.57142854, 0.0, -0.49999997]]]> : tensor<2x4x3xf32>]
} {
  func.func @main(%arg0: tensor<2x4x3xf32>) -> tensor<*xf32> {
    %v = "tf.Inv"(%arg0) : (tensor<2x4x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0x7FF8000000000000, -0.5], [0x7FF0000000000000, -2.5]], [[2.75, 2.75], [1.5, 2.25]]]> : tensor<2x2x2xf64>],
  case.results = [dense<[[[0x7FF8000000000000, -2.0], [0.0, -0.4]], [[0.36363636363636365, 0.36363636363636365], [0.6666666666666666, 0.4444444444444444]]]> : tensor<2x2x2xf64>]
} {
  func.func @main(%arg0: tensor<2x2x2xf64>) -> tensor<*xf64> {
    %v = "tf.Inv"(%arg0) : (tensor<2x2x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.5, -0.75, 2.25, 0.0], [1.75, -2.5, 1.5, 0.0], [0.0, -0.5, 0.75, -0.0]]> : tensor<3x4xf64>],
  case.results = [dense<[[-1.0, -1.0, 2.0, 0.0], [1.0, -3.0, 1.0, 0.0], [0.0, -1.0, 0.0, -0.0]]> : tensor<3x4xf64>]
} {
  func.func @main(%arg0: tensor<3x4xf64>) -> tensor<*xf64> {
    %v = "tf.Floor"(%arg0) : (tensor<3x4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25]]> : tensor<1x1xf64>],
  case.results = [dense<[[-1.0]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Floor"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.75, -2.25]> : tensor<2xf32>],
  case.results = [dense<[3.0, -2.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Ceil"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.75, 0.75, 0x7FF0000000000000]> : tensor<3xf64>],
  case.results = [dense<[2.0, 1.0, 0x7FF0000000000000]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Ceil"(%arg0) : (tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.0]]]> : tensor<1x1x1xf64>],
  case.results = [dense<[[[-1.0]]]> : tensor<1x1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Rint"(%arg0) : (tensor<1x1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0, 2.75, 0.75], [2.5, 0x7F800000, -1.25], [0.0, 1.25, 3.0]]> : tensor<3x3xf32>],
  case.results = [dense<[[0.0, 3.0, 1.0], [2.0, 0x7F800000, -1.0], [0.0, 1.0, 3.0]]> : tensor<3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x3xf32>) -> tensor<*xf32> {
    %v = "tf.Rint"(%arg0) : (tensor<3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75], [-3.0], [0xFF800000]]> : tensor<3x1xf32>],
  case.results = [dense<[[false], [false], [false]]> : tensor<3x1xi1>]
} {
  func.func @main(%arg0: tensor<3x1xf32>) -> tensor<*xi1> {
    %v = "tf.IsNan"(%arg0) : (tensor<3x1xf32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0x7FF0000000000000, -1.25, 3.0, -1.75], [3.0, 1.75, -0.0, 1.0]]> : tensor<2x4xf64>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false]]> : tensor<2x4xi1>]
} {
  func.func @main(%arg0: tensor<2x4xf64>) -> tensor<*xi1> {
    %v = "tf.IsNan"(%arg0) : (tensor<2x4xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, -1.75, -0.75, 0.0], [-0.75, -1.0, -2.75, 2.0]], [[0.0, 0x7F800000, 1.25, 1.0], [-0.75, -2.5, 0.0, -0.75]], [[-0.0, -1.25, 0x7F800000, 2.5], [0x7F800000, -1.25, -3.0, 2.25]]]> : tensor<3x2x4xf32>],
  case.results = [dense<[[[false, false, false, false], [false, false, false, false]], [[false, true, false, false], [false, false, false, false]], [[false, false, true, false], [true, false, false, false]]]> : tensor<3x2x4xi1>]
} {
  func.func @main(%arg0: tensor<3x2x4xf32>) -> tensor<*xi1> {
    %v = "tf.IsInf"(%arg0) : (tensor<3x2x4xf32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.25, -2.25, 0x7FF8000000000000], [0.0, 2.0, 2.75]]]> : tensor<1x2x3xf64>],
  case.results = [dense<[[[false, false, false], [false, false, false]]]> : tensor<1x2x3xi1>]
} {
  func.func @main(%arg0: tensor<1x2x3xf64>) -> tensor<*xi1> {
    %v = "tf.IsInf"(%arg0) : (tensor<1x2x3xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25]> : tensor<1xf64>],
  case.results = [dense<[true]> : tensor<1xi1>]
} {
  func.func @main(%arg0: tensor<1xf64>) -> tensor<*xi1> {
    %v = "tf.IsFinite"(%arg0) : (tensor<1xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0x7FF8000000000000, 0.75], [-0.75, 0.75], [-3.0, -1.0]]> : tensor<3x2xf64>],
  case.results = [dense<[[false, true], [true, true], [true, true]]> : tensor<3x2xi1>]
} {
  func.func @main(%arg0: tensor<3x2xf64>) -> tensor<*xi1> {
    %v = "tf.IsFinite"(%arg0) : (tensor<3x2xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.75]> : tensor<1xf64>],
  case.results = [dense<[1.6583123951777]> : tensor<1xf64>]
} {
  func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.Sqrt"(%arg0) : (tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75, -1.75, -0.0]> : tensor<3xf32>],
  case.results = [dense<[0xFFC00000, 0xFFC00000, -0.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Sqrt"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.25]> : tensor<1xf64>],
  case.results = [dense<[2.0]> : tensor<1xf64>]
} {
  func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.Rsqrt"(%arg0) : (tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0, -2.25]> : tensor<2xf32>],
  case.results = [dense<[0xFFC00000, 0xFFC00000]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Rsqrt"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.25, 0.0], [-2.5, 0xFF800000], [-2.25, -2.75], [2.75, 2.75]]> : tensor<4x2xf32>],
  case.results = [dense<[[0.2865048, 1.0], [0.082085, 0.0], [0.10539923, 0.06392786], [15.642632, 15.642632]]> : tensor<4x2xf32>]
} {
  func.func @main(%arg0: tensor<4x2xf32>) -> tensor<*xf32> {
    %v = "tf.Exp"(%arg0) : (tensor<4x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.75]> : tensor<1xf32>],
  case.results = [dense<[0.06392786]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Exp"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, 0.0, 1.25]> : tensor<3xf64>],
  case.results = [dense<[6.38905609893065, 0.0, 2.4903429574618414]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Expm1"(%arg0) : (tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25, 0xFF800000, 2.25, 2.0]> : tensor<4xf32>],
  case.results = [dense<[2.490343, -1.0, 8.487736, 6.389056]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.Expm1"(%arg0) : (tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.5]> : tensor<1xf32>],
  case.results = [dense<[0xFFC00000]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Log"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.75]], [[0.75]]]> : tensor<2x1x1xf32>],
  case.results = [dense<[[[0xFFC00000]], [[-0.2876821]]]> : tensor<2x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Log"(%arg0) : (tensor<2x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.0, -1.0, 1.25]> : tensor<3xf32>],
  case.results = [dense<[-0.0, 0xFF800000, 0.8109302]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Log1p"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.5, 0.0, 1.25]]]> : tensor<1x1x3xf64>],
  case.results = [dense<[[[0xFFF8000000000000, 0.0, 0.8109302162163288]]]> : tensor<1x1x3xf64>]
} {
  func.func @main(%arg0: tensor<1x1x3xf64>) -> tensor<*xf64> {
    %v = "tf.Log1p"(%arg0) : (tensor<1x1x3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.0, -3.0, 0xFF800000], [-1.25, -0.75, 0.0], [1.25, 0.0, 3.0], [2.5, 0.0, -2.75]]> : tensor<4x3xf32>],
  case.results = [dense<[[0.8807971, 0.047425866, 0.0], [0.2227001, 0.32082132, 0.5], [0.7772998, 0.5, 0.95257413], [0.9241418, 0.5, 0.060086645]]> : tensor<4x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3xf32>) -> tensor<*xf32> {
    %v = "tf.Sigmoid"(%arg0) : (tensor<4x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-3.0, 1.75, 0xFF800000], [-0.25, -2.5, 0x7F800000], [1.75, -2.5, 0x7FC00000]]]> : tensor<1x3x3xf32>],
  case.results = [dense<[[[0.047425866, 0.8519528, 0.0], [0.43782344, 0.07585817, 1.0], [0.8519528, 0.07585817, 0x7FC00000]]]> : tensor<1x3x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3x3xf32>) -> tensor<*xf32> {
    %v = "tf.Sigmoid"(%arg0) : (tensor<1x3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, 1.25]> : tensor<2xf32>],
  case.results = [dense<[0.9092974, 0.9489846]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Sin"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25]]> : tensor<1x1xf64>],
  case.results = [dense<[[-0.24740395925452294]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Sin"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.5, -0.25]], [[1.25, 0.25]], [[2.0, 0.75]], [[-2.75, 1.0]]]> : tensor<4x1x2xf64>],
  case.results = [dense<[[[0.0707372016677029, 0.9689124217106447]], [[0.3153223623952687, 0.9689124217106447]], [[-0.4161468365471424, 0.7316888688738209]], [[-0.9243023786324636, 0.5403023058681398]]]> : tensor<4x1x2xf64>]
} {
  func.func @main(%arg0: tensor<4x1x2xf64>) -> tensor<*xf64> {
    %v = "tf.Cos"(%arg0) : (tensor<4x1x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.5], [0.25], [1.5]]> : tensor<3x1xf64>],
  case.results = [dense<[[0.0707372016677029], [0.9689124217106447], [0.0707372016677029]]> : tensor<3x1xf64>]
} {
  func.func @main(%arg0: tensor<3x1xf64>) -> tensor<*xf64> {
    %v = "tf.Cos"(%arg0) : (tensor<3x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, 0.25, -1.0]> : tensor<3xf32>],
  case.results = [dense<[-1.2386277, 0.25534192, -1.5574077]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Tan"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.75], [3.0], [-0.75], [0.75]], [[1.5], [-1.0], [-1.5], [-1.25]], [[1.0], [-1.25], [1.0], [1.75]]]> : tensor<3x4x1xf64>],
  case.results = [dense<[[[-0.4129178944849325], [-0.1425465430742778], [-0.9315964599440725], [0.9315964599440725]], [[14.101419947171719], [-1.5574077246549023], [-14.101419947171719], [-3.0095696738628313]], [[1.5574077246549023], [-3.0095696738628313], [1.5574077246549023], [-5.52037992250933]]]> : tensor<3x4x1xf64>]
} {
  func.func @main(%arg0: tensor<3x4x1xf64>) -> tensor<*xf64> {
    %v = "tf.Tan"(%arg0) : (tensor<3x4x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.5, 1.75]]> : tensor<1x2xf64>],
  case.results = [dense<[[-0.5235987755982989, 0x7FF8000000000000]]> : tensor<1x2xf64>]
} {
  func.func @main(%arg0: tensor<1x2xf64>) -> tensor<*xf64> {
    %v = "tf.Asin"(%arg0) : (tensor<1x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.0], [3.0], [2.0]], [[-1.0], [1.5], [1.25]], [[2.25], [2.0], [-0.25]]]> : tensor<3x3x1xf64>],
  case.results = [dense<[[[0x7FF8000000000000], [0x7FF8000000000000], [0x7FF8000000000000]], [[-1.5707963267948966], [0x7FF8000000000000], [0x7FF8000000000000]], [[0x7FF8000000000000], [0x7FF8000000000000], [-0.25268025514207865]]]> : tensor<3x3x1xf64>]
} {
  func.func @main(%arg0: tensor<3x3x1xf64>) -> tensor<*xf64> {
    %v = "tf.Asin"(%arg0) : (tensor<3x3x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.0], [-0.5]]> : tensor<2x1xf64>],
  case.results = [dense<[[0x7FF8000000000000], [2.0943951023931957]]> : tensor<2x1xf64>]
} {
  func.func @main(%arg0: tensor<2x1xf64>) -> tensor<*xf64> {
    %v = "tf.Acos"(%arg0) : (tensor<2x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.5, -2.25, -0.75], [2.25, -1.5, -1.0], [0.75, 1.25, -1.5], [-2.5, 0.0, -2.0]]]> : tensor<1x4x3xf64>],
  case.results = [dense<[[[0x7FF8000000000000, 0x7FF8000000000000, 2.4188584057763776], [0x7FF8000000000000, 0x7FF8000000000000, 3.141592653589793], [0.7227342478134157, 0x7FF8000000000000, 0x7FF8000000000000], [0x7FF8000000000000, 1.5707963267948966, 0x7FF8000000000000]]]> : tensor<1x4x3xf64>]
} {
  func.func @main(%arg0: tensor<1x4x3xf64>) -> tensor<*xf64> {
    %v = "tf.Acos"(%arg0) : (tensor<1x4x3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.25, 0.75, 0.75], [3.0, 0.5, -1.75], [2.75, -1.75, -2.25], [2.75, 2.0, 0.75]]> : tensor<4x3xf64>],
  case.results = [dense<[[0.24497866312686414, 0.6435011087932845, 0.6435011087932845], [1.2490457723982544, 0.4636476090008061, -1.0516502125483735], [1.2220253232109897, -1.0516502125483735, -1.1525719972156674], [1.2220253232109897, 1.1071487177940904, 0.6435011087932845]]> : tensor<4x3xf64>]
} {
  func.func @main(%arg0: tensor<4x3xf64>) -> tensor<*xf64> {
    %v = "tf.Atan"(%arg0) : (tensor<4x3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.5], [3.0], [-1.75]], [[0.5], [-1.75], [2.25]], [[-2.25], [0.5], [-0.25]], [[-1.75], [0.75], [-3.0]]]> : tensor<4x3x1xf64>],
  case.results = [dense<[[[1.1902899496825317], [1.2490457723982544], [-1.0516502125483735]], [[0.4636476090008061], [-1.0516502125483735], [1.1525719972156674]], [[-1.1525719972156674], [0.4636476090008061], [-0.24497866312686414]], [[-1.0516502125483735], [0.6435011087932845], [-1.2490457723982544]]]> : tensor<4x3x1xf64>]
} {
  func.func @main(%arg0: tensor<4x3x1xf64>) -> tensor<*xf64> {
    %v = "tf.Atan"(%arg0) : (tensor<4x3x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.25, 0.25, 1.5, -1.75]> : tensor<4xf32>],
  case.results = [dense<[-4.6911683, 0.25261232, 2.1292794, -2.7904143]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.Sinh"(%arg0) : (tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0]> : tensor<1xf64>],
  case.results = [dense<[3.626860407847019]> : tensor<1xf64>]
} {
  func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.Sinh"(%arg0) : (tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, -2.25], [-2.0, 1.75], [3.0, -1.0]]]> : tensor<1x3x2xf32>],
  case.results = [dense<[[[1.0, 4.7965674], [3.7621958, 2.9641883], [10.067662, 1.5430806]]]> : tensor<1x3x2xf32>]
} {
  func.func @main(%arg0: tensor<1x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Cosh"(%arg0) : (tensor<1x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5]> : tensor<1xf32>],
  case.results = [dense<[6.1322894]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Cosh"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.75]> : tensor<1xf32>],
  case.results = [dense<[-0.99185973]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Tanh"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.75, -2.25, 2.75, -1.75], [2.75, -2.5, 2.5, 0.25]], [[1.75, 1.25, 0.25, -0.25], [1.75, -2.5, -1.25, -1.0]], [[2.5, 0.25, -1.75, -3.0], [-1.25, -2.0, -1.5, 1.25]]]> : tensor<3x2x4xf64>],
  case.results = [dense<[[[0.9918597245682078, -0.9780261147388137, 0.9918597245682078, -0.9413755384972874], [0.9918597245682078, -0.9866142981514302, 0.9866142981514302, 0.2449186624037091]], [[0.9413755384972874, 0.8482836399575129, 0.2449186624037091, -0.2449186624037091], [0.9413755384972874, -0.9866142981514302, -0.8482836399575129, -0.7615941559557649]], [[0.9866142981514302, 0.2449186624037091, -0.9413755384972874, -0.9950547536867305], [-0.8482836399575129, -0.9640275800758169, -0.9051482536448663, 0.8482836399575129]]]> : tensor<3x2x4xf64>]
} {
  func.func @main(%arg0: tensor<3x2x4xf64>) -> tensor<*xf64> {
    %v = "tf.Tanh"(%arg0) : (tensor<3x2x4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.25]]> : tensor<1x1xf64>],
  case.results = [dense<[[-1.0475930126492587]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Asinh"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, -2.25], [2.0, -2.5]]> : tensor<2x2xf64>],
  case.results = [dense<[[-1.8184464592320668, -1.5501579568690622], [1.4436354751788103, -1.6472311463710958]]> : tensor<2x2xf64>]
} {
  func.func @main(%arg0: tensor<2x2xf64>) -> tensor<*xf64> {
    %v = "tf.Asinh"(%arg0) : (tensor<2x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.75]]> : tensor<1x1xf32>],
  case.results = [dense<[[0xFFC00000]]> : tensor<1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Acosh"(%arg0) : (tensor<1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, -2.75, -1.5]> : tensor<3xf64>],
  case.results = [dense<[0.0, 0xFFF8000000000000, 0xFFF8000000000000]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Acosh"(%arg0) : (tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, 0.5, -1.75, -2.5], [2.5, 1.75, -2.25, -1.5]], [[1.0, 1.0, -2.75, -0.75], [-1.25, -2.0, 0.5, 3.0]], [[2.0, -3.0, 1.25, -2.5], [2.5, -1.0, -1.75, -1.0]]]> : tensor<3x2x4xf64>],
  case.results = [dense<[[[0.0, 0.5493061443340548, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF], [0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF]], [[0x7FF0000000000000, 0x7FF0000000000000, 0xFFFFFFFFFFFFFFFF, -0.9729550745276566], [0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0.5493061443340548, 0xFFFFFFFFFFFFFFFF]], [[0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF], [0xFFFFFFFFFFFFFFFF, 0xFFF0000000000000, 0xFFFFFFFFFFFFFFFF, 0xFFF0000000000000]]]> : tensor<3x2x4xf64>]
} {
  func.func @main(%arg0: tensor<3x2x4xf64>) -> tensor<*xf64> {
    %v = "tf.Atanh"(%arg0) : (tensor<3x2x4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.5, -0.25, -0.25]> : tensor<3xf64>],
  case.results = [dense<[0xFFF8000000000000, -0.25541281188299536, -0.25541281188299536]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Atanh"(%arg0) : (tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.25, 3.0, -2.0], [0.0, 2.25, 2.5], [-2.75, 2.0, -0.75]]> : tensor<3x3xf64>],
  case.results = [dense<[[-0.9229001282564582, 0.9999779095030014, -0.9953222650189528], [0.0, 0.9985372834133188, 0.999593047982555], [-0.9998993780778804, 0.9953222650189527, -0.7111556336535152]]> : tensor<3x3xf64>]
} {
  func.func @main(%arg0: tensor<3x3xf64>) -> tensor<*xf64> {
    %v = "tf.Erf"(%arg0) : (tensor<3x3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75, 2.25, -1.0, 1.75]> : tensor<4xf64>],
  case.results = [dense<[-0.9866716712191825, 0.9985372834133188, -0.8427007929497148, 0.9866716712191824]> : tensor<4xf64>]
} {
  func.func @main(%arg0: tensor<4xf64>) -> tensor<*xf64> {
    %v = "tf.Erf"(%arg0) : (tensor<4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75]]> : tensor<1x1xf64>],
  case.results = [dense<[[0.2888443663464848]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Erfc"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.5]]> : tensor<1x1xf32>],
  case.results = [dense<[[1.999593]]> : tensor<1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Erfc"(%arg0) : (tensor<1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[4.0]> : tensor<1xf32>],
  case.results = [dense<[1.7917595]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Lgamma"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.25, 2.25, 3.0]]> : tensor<1x3xf32>],
  case.results = [dense<[[0.9358019, 0.124871716, 0.6931472]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Lgamma"(%arg0) : (tensor<1x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[3.25, 1.0, 2.25], [3.75, 1.5, 1.0]], [[2.75, 4.0, 1.0], [3.25, 1.25, 1.0]], [[3.75, 2.75, 2.25], [4.0, 2.5, 2.25]]]> : tensor<3x2x3xf32>],
  case.results = [dense<[[[1.0169908, -0.5772159, 0.57254636], [1.1825374, 0.036489964, -0.5772159]], [[0.81890106, 1.2561177, -0.5772159], [1.0169908, -0.22745371, -0.5772159]], [[1.1825374, 0.81890106, 0.57254636], [1.2561177, 0.7031568, 0.57254636]]]> : tensor<3x2x3xf32>]
} {
  func.func @main(%arg0: tensor<3x2x3xf32>) -> tensor<*xf32> {
    %v = "tf.Digamma"(%arg0) : (tensor<3x2x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, 3.0, 1.25]> : tensor<3xf32>],
  case.results = [dense<[-0.5772159, 0.9227842, -0.22745371]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Digamma"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25, 2.5]> : tensor<2xf64>],
  case.results = [dense<[1.25, 2.5]> : tensor<2xf64>]
} {
  func.func @main(%arg0: tensor<2xf64>) -> tensor<*xf64> {
    %v = "tf.Relu"(%arg0) : (tensor<2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.5, -1.5]> : tensor<2xf64>],
  case.results = [dense<[0.5, 0.0]> : tensor<2xf64>]
} {
  func.func @main(%arg0: tensor<2xf64>) -> tensor<*xf64> {
    %v = "tf.Relu"(%arg0) : (tensor<2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.5]> : tensor<1xf32>],
  case.results = [dense<[0.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Relu6"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0, -3.0, -1.0]> : tensor<3xf64>],
  case.results = [dense<[0.0, 0.0, 0.0]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Relu6"(%arg0) : (tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5, 0.5]> : tensor<2xf32>],
  case.results = [dense<[2.5, 0.5]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.LeakyRelu"(%arg0) <{alpha = 2.000000e-01 : f32}> : (tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0, 1.75, 1.5, 0.0], [1.25, -2.5, -2.0, -0.5]]> : tensor<2x4xf32>],
  case.results = [dense<[[-0.2, 1.75, 1.5, 0.0], [1.25, -0.5, -0.4, -0.1]]> : tensor<2x4xf32>]
} {
  func.func @main(%arg0: tensor<2x4xf32>) -> tensor<*xf32> {
    %v = "tf.LeakyRelu"(%arg0) <{alpha = 2.000000e-01 : f32}> : (tensor<2x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75, -1.0], [-0.5, -2.25]], [[-0.25, 0.75], [1.5, 0.25]], [[-3.0, -2.5], [-2.75, -3.0]]]> : tensor<3x2x2xf64>],
  case.results = [dense<[[[-0.9360721387932924, -0.6321205588285577], [-0.3934693402873666, -0.8946007754381357]], [[-0.22119921692859512, 0.75], [1.5, 0.25]], [[-0.950212931632136, -0.9179150013761012], [-0.9360721387932924, -0.950212931632136]]]> : tensor<3x2x2xf64>]
} {
  func.func @main(%arg0: tensor<3x2x2xf64>) -> tensor<*xf64> {
    %v = "tf.Elu"(%arg0) : (tensor<3x2x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[3.0]], [[1.25]], [[-2.0]], [[0.25]]]> : tensor<4x1x1xf32>],
  case.results = [dense<[[[3.0]], [[1.25]], [[-0.86466473]], [[0.25]]]> : tensor<4x1x1xf32>]
} {
  func.func @main(%arg0: tensor<4x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.Elu"(%arg0) : (tensor<4x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.5, -2.25, -1.0]> : tensor<3xf32>],
  case.results = [dense<[-0.69175816, -1.572797, -1.1113307]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Selu"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.0], [-2.5]], [[1.25], [-0.25]], [[1.5], [-1.25]]]> : tensor<3x2x1xf64>],
  case.results = [dense<[[[2.101401974710961], [-1.6137857588732425]], [[1.3133762341943505], [-0.388890197478119]], [[1.5760514810332207], [-1.254395446337865]]]> : tensor<3x2x1xf64>]
} {
  func.func @main(%arg0: tensor<3x2x1xf64>) -> tensor<*xf64> {
    %v = "tf.Selu"(%arg0) : (tensor<3x2x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.25, -2.0, -2.0]]> : tensor<1x3xf32>],
  case.results = [dense<[[0.8259394, 0.126928, 0.126928]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Softplus"(%arg0) : (tensor<1x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0], [-0.75], [-1.5]]> : tensor<3x1xf32>],
  case.results = [dense<[[3.0485873], [0.386871], [0.20141329]]> : tensor<3x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1xf32>) -> tensor<*xf32> {
    %v = "tf.Softplus"(%arg0) : (tensor<3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0]]> : tensor<1x1xf64>],
  case.results = [dense<[[0.0]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Softsign"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75]]> : tensor<1x1xf64>],
  case.results = [dense<[[0.42857142857142855]]> : tensor<1x1xf64>]
} {
  func.func @main(%arg0: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Softsign"(%arg0) : (tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0]> : tensor<1xf32>],
  case.results = [dense<[1.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Softmax"(%arg0) : (tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, 2.0, 0.75, 0.75]> : tensor<4xf32>],
  case.results = [dense<[0.18954174, 0.51522785, 0.14761525, 0.14761525]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.Softmax"(%arg0) : (tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.5, 2.5, -0.5]> : tensor<3xf32>],
  case.results = [dense<[-5.054985, -0.054985214, -3.0549853]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.LogSoftmax"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75, 0.0, 1.75, -1.75]> : tensor<4xf64>],
  case.results = [dense<[-3.7103976343675127, -1.960397634367513, -0.21039763436751283, -3.7103976343675127]> : tensor<4xf64>]
} {
  func.func @main(%arg0: tensor<4xf64>) -> tensor<*xf64> {
    %v = "tf.LogSoftmax"(%arg0) : (tensor<4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-2.75, -2.25), (-2.75, 1.0)]> : tensor<2xcomplex<f32>>],
  case.results = [dense<[-2.75, -2.75]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Real"(%arg0) : (tensor<2xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(-1.25, 2.75), (-2.0, -0.25), (-0.75, -1.0)], [(-1.75, 2.0), (1.0, -1.0), (1.75, 1.25)]]> : tensor<2x3xcomplex<f32>>],
  case.results = [dense<[[-1.25, -2.0, -0.75], [-1.75, 1.0, 1.75]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Real"(%arg0) : (tensor<2x3xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(-0.5, 2.25)]], [[(3.0, 2.5)]]]> : tensor<2x1x1xcomplex<f32>>],
  case.results = [dense<[[[2.25]], [[2.5]]]> : tensor<2x1x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x1xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Imag"(%arg0) : (tensor<2x1x1xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(0.25, 2.5), (-3.0, -2.75), (3.0, -2.75)], [(3.0, 0.75), (0.25, -1.75), (-0.25, -2.0)], [(0.0, -0.5), (0.0, 1.25), (1.75, 2.0)], [(0.0, -3.0), (-1.5, -0.75), (0.5, 1.0)]]> : tensor<4x3xcomplex<f32>>],
  case.results = [dense<[[2.5, -2.75, -2.75], [0.75, -1.75, -2.0], [-0.5, 1.25, 2.0], [-3.0, -0.75, 1.0]]> : tensor<4x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Imag"(%arg0) : (tensor<4x3xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(1.75, -1.0)]], [[(-0.5, -3.0)]], [[(-1.75, -0.75)]]]> : tensor<3x1x1xcomplex<f32>>],
  case.results = [dense<[[[-0.51914614]], [[-1.735945]], [[-2.7367008]]]> : tensor<3x1x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1x1xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Angle"(%arg0) : (tensor<3x1x1xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(-1.75, -0.25)], [(-2.0, -3.0)], [(-2.5, -0.5)]], [[(-0.5, -0.5)], [(-1.75, -2.75)], [(2.25, -0.5)]], [[(2.75, 2.5)], [(0.0, 1.25)], [(2.75, -1.0)]]]> : tensor<3x3x1xcomplex<f32>>],
  case.results = [dense<[[[-2.9996955], [-2.158799], [-2.9441972]], [[-2.3561945], [-2.1375256], [-0.21866895]], [[0.7378151], [1.5707964], [-0.348771]]]> : tensor<3x3x1xf32>]
} {
  func.func @main(%arg0: tensor<3x3x1xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Angle"(%arg0) : (tensor<3x3x1xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(2.0, 2.75)], [(-2.5, 1.75)], [(-1.25, -1.0)]], [[(1.0, -1.5)], [(3.0, 2.25)], [(-1.75, 1.0)]]]> : tensor<2x3x1xcomplex<f32>>],
  case.results = [dense<[[[(2.0, -2.75)], [(-2.5, -1.75)], [(-1.25, 1.0)]], [[(1.0, 1.5)], [(3.0, -2.25)], [(-1.75, -1.0)]]]> : tensor<2x3x1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x3x1xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Conj"(%arg0) : (tensor<2x3x1xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(1.5, 3.0), (-1.0, 1.75), (-1.5, -0.5), (0.25, -1.75)]> : tensor<4xcomplex<f32>>],
  case.results = [dense<[(1.5, -3.0), (-1.0, -1.75), (-1.5, 0.5), (0.25, 1.75)]> : tensor<4xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<4xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Conj"(%arg0) : (tensor<4xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(1.5, 0.5)], [(-2.75, 1.0)]]> : tensor<2x1xcomplex<f32>>],
  case.results = [dense<[[(1.5, 0.5)], [(-2.75, 1.0)]]> : tensor<2x1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x1xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.FFT"(%arg0) : (tensor<2x1xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-1.0, 1.0), (-1.75, 1.25)]> : tensor<2xcomplex<f32>>],
  case.results = [dense<[(-2.75, 2.25), (0.75, -0.25)]> : tensor<2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.FFT"(%arg0) : (tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(-2.25, 0.5), (-0.75, -1.75), (2.25, -2.5)], [(-2.25, -3.0), (2.25, 2.75), (0.75, -1.25)]]> : tensor<2x3xcomplex<f32>>],
  case.results = [dense<[[(-0.25, -1.25), (-1.2165064, 0.008974632), (-0.7834937, 1.7410253)], [(0.25, -0.5), (-2.4047008, -0.8169874), (-0.09529948, -1.6830127)]]> : tensor<2x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.IFFT"(%arg0) : (tensor<2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-1.25, -0.75), (-1.75, 2.75)]> : tensor<2xcomplex<f32>>],
  case.results = [dense<[(-1.5, 1.0), (0.25, -1.75)]> : tensor<2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.IFFT"(%arg0) : (tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<-6> : tensor<i32>, dense<[[[-8, -8, 9, -2], [-5, -8, -7, -12], [-8, 6, -2, 2], [3, -12, -10, -8]], [[-1, 2, -6, 4], [10, -1, 1, -4], [12, -5, -3, 6], [2, 8, 4, -6]]]> : tensor<2x4x4xi32>],
  case.results = [dense<[[[-14, -14, 3, -8], [-11, -14, -13, -18], [-14, 0, -8, -4], [-3, -18, -16, -14]], [[-7, -4, -12, -2], [4, -7, -5, -10], [6, -11, -9, 0], [-4, 2, -2, -12]]]> : tensor<2x4x4xi32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4xi32>) -> tensor<*xi32> {
    %v = "tf.AddV2"(%arg0, %arg1) : (tensor<i32>, tensor<2x4x4xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[6], [-12], [-9]], [[4], [-3], [6]], [[-6], [-6], [3]]]> : tensor<3x3x1xi64>, dense<0> : tensor<i64>],
  case.results = [dense<[[[6], [-12], [-9]], [[4], [-3], [6]], [[-6], [-6], [3]]]> : tensor<3x3x1xi64>]
} {
  func.func @main(%arg0: tensor<3x3x1xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
    %v = "tf.AddV2"(%arg0, %arg1) : (tensor<3x3x1xi64>, tensor<i64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.75> : tensor<f16>, dense<[2.0]> : tensor<1xf16>],
  case.results = [dense<[4.75]> : tensor<1xf16>]
} {
  func.func @main(%arg0: tensor<f16>, %arg1: tensor<1xf16>) -> tensor<*xf16> {
    %v = "tf.Add"(%arg0, %arg1) : (tensor<f16>, tensor<1xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<-5> : tensor<i32>, dense<[[-12, -9, 0], [-5, 11, 2], [-3, -10, 9]]> : tensor<3x3xi32>],
  case.results = [dense<[[-17, -14, -5], [-10, 6, -3], [-8, -15, 4]]> : tensor<3x3xi32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xi32>) -> tensor<*xi32> {
    %v = "tf.Add"(%arg0, %arg1) : (tensor<i32>, tensor<3x3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.0> : tensor<f32>, dense<[0.0, 3.0]> : tensor<2xf32>],
  case.results = [dense<[2.0, -1.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.Sub"(%arg0, %arg1) : (tensor<f32>, tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0x7E00, -0.75, -1.25]> : tensor<3xf16>, dense<[[[-1.25, 1.5, 0x7C00], [-0.75, 0.75, 1.0], [-2.0, 0.0, -2.25]], [[-1.25, -0.75, 0xFC00], [-2.25, 0.0, 0.75], [1.0, 0xFC00, 0.0]], [[-0.75, 1.25, 0.5], [0xFC00, -0.0, -2.5], [-2.5, 0.25, 0.5]]]> : tensor<3x3x3xf16>],
  case.results = [dense<[[[0x7E00, -2.25, 0xFC00], [0x7E00, -1.5, -2.25], [0x7E00, -0.75, 1.0]], [[0x7E00, 0.0, 0x7C00], [0x7E00, -0.75, -2.0], [0x7E00, 0x7C00, -1.25]], [[0x7E00, -2.0, -1.75], [0x7E00, -0.75, 1.25], [0x7E00, -1.0, -1.75]]]> : tensor<3x3x3xf16>]
} {
  func.func @main(%arg0: tensor<3xf16>, %arg1: tensor<3x3x3xf16>) -> tensor<*xf16> {
    %v = "tf.Sub"(%arg0, %arg1) : (tensor<3xf16>, tensor<3x3x3xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-9, -12, 10, 9]> : tensor<4xi32>, dense<12> : tensor<i32>],
  case.results = [dense<[-108, -144, 120, 108]> : tensor<4xi32>]
} {
  func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.Mul"(%arg0, %arg1) : (tensor<4xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-6, -7], [2, -4]]> : tensor<2x2xi64>, dense<11> : tensor<i64>],
  case.results = [dense<[[-66, -77], [22, -44]]> : tensor<2x2xi64>]
} {
  func.func @main(%arg0: tensor<2x2xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
    %v = "tf.Mul"(%arg0, %arg1) : (tensor<2x2xi64>, tensor<i64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-5, -7, 6]]> : tensor<1x3xi32>, dense<10> : tensor<i32>],
  case.results = [dense<[[225, 289, 16]]> : tensor<1x3xi32>]
} {
  func.func @main(%arg0: tensor<1x3xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<1x3xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<1.5> : tensor<f64>, dense<[-2.5, 0.5]> : tensor<2xf64>],
  case.results = [dense<[16.0, 1.0]> : tensor<2xf64>]
} {
  func.func @main(%arg0: tensor<f64>, %arg1: tensor<2xf64>) -> tensor<*xf64> {
    %v = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<f64>, tensor<2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.0]> : tensor<1xf32>, dense<[-1.75, 0.0, -3.0]> : tensor<3xf32>],
  case.results = [dense<[-1.0, 0.0, -1.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Maximum"(%arg0, %arg1) : (tensor<1xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0]]> : tensor<1x1xi64>, dense<[9]> : tensor<1xi64>],
  case.results = [dense<[[9]]> : tensor<1x1xi64>]
} {
  func.func @main(%arg0: tensor<1x1xi64>, %arg1: tensor<1xi64>) -> tensor<*xi64> {
    %v = "tf.Maximum"(%arg0, %arg1) : (tensor<1x1xi64>, tensor<1xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.75]]> : tensor<1x1xf32>, dense<[[-2.75, 0xFF800000, -1.0]]> : tensor<1x3xf32>],
  case.results = [dense<[[-2.75, 0xFF800000, -1.75]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.Minimum"(%arg0, %arg1) : (tensor<1x1xf32>, tensor<1x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5]> : tensor<1xf32>, dense<[[1.25, 2.25, 0xFF800000], [-2.5, -0.25, 0x7F800000]]> : tensor<2x3xf32>],
  case.results = [dense<[[1.25, 2.25, 0xFF800000], [-2.5, -0.25, 2.5]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
    %v = "tf.Minimum"(%arg0, %arg1) : (tensor<1xf32>, tensor<2x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[9, -8], [12, 0], [-2, -8]]]> : tensor<1x3x2xi64>, dense<-2> : tensor<i64>],
  case.results = [dense<[[[false, true], [false, false], [false, true]]]> : tensor<1x3x2xi1>]
} {
  func.func @main(%arg0: tensor<1x3x2xi64>, %arg1: tensor<i64>) -> tensor<*xi1> {
    %v = "tf.Less"(%arg0, %arg1) : (tensor<1x3x2xi64>, tensor<i64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, 0.5]> : tensor<2xf32>, dense<[1.0, 1.5]> : tensor<2xf32>],
  case.results = [dense<[false, true]> : tensor<2xi1>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<*xi1> {
    %v = "tf.Less"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[8], [0], [11]], [[3], [-5], [9]]]> : tensor<2x3x1xi32>, dense<6> : tensor<i32>],
  case.results = [dense<[[[false], [true], [false]], [[true], [true], [false]]]> : tensor<2x3x1xi1>]
} {
  func.func @main(%arg0: tensor<2x3x1xi32>, %arg1: tensor<i32>) -> tensor<*xi1> {
    %v = "tf.LessEqual"(%arg0, %arg1) : (tensor<2x3x1xi32>, tensor<i32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, 2.25]]> : tensor<1x2xf32>, dense<[[-2.25, -1.0]]> : tensor<1x2xf32>],
  case.results = [dense<[[true, false]]> : tensor<1x2xi1>]
} {
  func.func @main(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<*xi1> {
    %v = "tf.LessEqual"(%arg0, %arg1) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.25], [-2.75]]> : tensor<2x1xf16>, dense<2.5> : tensor<f16>],
  case.results = [dense<[[false], [false]]> : tensor<2x1xi1>]
} {
  func.func @main(%arg0: tensor<2x1xf16>, %arg1: tensor<f16>) -> tensor<*xi1> {
    %v = "tf.Greater"(%arg0, %arg1) : (tensor<2x1xf16>, tensor<f16>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75], [-2.5], [0xFFF0000000000000]], [[0x7FF8000000000000], [0.25], [-1.75]], [[2.5], [0x7FF0000000000000], [-1.25]]]> : tensor<3x3x1xf64>, dense<[[[-0.25], [1.0], [0.25]], [[0xFFF0000000000000], [3.0], [0x7FF8000000000000]], [[-1.5], [-2.25], [0.0]]]> : tensor<3x3x1xf64>],
  case.results = [dense<[[[false], [false], [false]], [[false], [false], [false]], [[true], [true], [false]]]> : tensor<3x3x1xi1>]
} {
  func.func @main(%arg0: tensor<3x3x1xf64>, %arg1: tensor<3x3x1xf64>) -> tensor<*xi1> {
    %v = "tf.Greater"(%arg0, %arg1) : (tensor<3x3x1xf64>, tensor<3x3x1xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[12], [-9], [3]]> : tensor<3x1xi32>, dense<-6> : tensor<i32>],
  case.results = [dense<[[true], [false], [true]]> : tensor<3x1xi1>]
} {
  func.func @main(%arg0: tensor<3x1xi32>, %arg1: tensor<i32>) -> tensor<*xi1> {
    %v = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<i32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25]> : tensor<1xf16>, dense<[[[-0.0, 3.0, 1.5, 0.0], [2.75, -3.0, 0x7E00, 1.5], [-2.75, 2.25, 1.75, 1.0]]]> : tensor<1x3x4xf16>],
  case.results = [dense<[[[true, false, false, true], [false, true, false, false], [true, false, false, true]]]> : tensor<1x3x4xi1>]
} {
  func.func @main(%arg0: tensor<1xf16>, %arg1: tensor<1x3x4xf16>) -> tensor<*xi1> {
    %v = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<1xf16>, tensor<1x3x4xf16>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-4, 4], [-12, 4]], [[-1, -4], [-3, -9]], [[-7, -8], [-9, 11]], [[12, -5], [7, 1]]]> : tensor<4x2x2xi64>, dense<-5> : tensor<i64>],
  case.results = [dense<[[[false, false], [false, false]], [[false, false], [false, false]], [[false, false], [false, false]], [[false, true], [false, false]]]> : tensor<4x2x2xi1>]
} {
  func.func @main(%arg0: tensor<4x2x2xi64>, %arg1: tensor<i64>) -> tensor<*xi1> {
    %v = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<4x2x2xi64>, tensor<i64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.25> : tensor<f32>, dense<[[[-0.0, 1.5, -0.75], [2.0, -2.5, 0.25], [2.5, 1.5, -1.75]], [[0xFF800000, 0xFF800000, 2.5], [0x7FC00000, -0.5, 2.0], [1.0, -0.0, -3.0]]]> : tensor<2x3x3xf32>],
  case.results = [dense<[[[false, false, false], [false, false, false], [false, false, false]], [[false, false, false], [false, false, false], [false, false, false]]]> : tensor<2x3x3xi1>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<2x3x3xf32>) -> tensor<*xi1> {
    %v = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<f32>, tensor<2x3x3xf32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, 0x7FC00000, 2.0], [-2.75, 2.0, -2.5], [0x7FC00000, -0.5, 3.0]]]> : tensor<1x3x3xf32>, dense<-1.25> : tensor<f32>],
  case.results = [dense<[[[true, true, true], [true, true, true], [true, true, true]]]> : tensor<1x3x3xi1>]
} {
  func.func @main(%arg0: tensor<1x3x3xf32>, %arg1: tensor<f32>) -> tensor<*xi1> {
    %v = "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<1x3x3xf32>, tensor<f32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<1.0> : tensor<f64>, dense<[[-2.0], [-1.75]]> : tensor<2x1xf64>],
  case.results = [dense<[[true], [true]]> : tensor<2x1xi1>]
} {
  func.func @main(%arg0: tensor<f64>, %arg1: tensor<2x1xf64>) -> tensor<*xi1> {
    %v = "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<f64>, tensor<2x1xf64>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.5, 1.75]> : tensor<2xf64>, dense<[[[0.25, 1.25]], [[-0.75, -0.25]]]> : tensor<2x1x2xf64>],
  case.results = [dense<[[[10.0, 1.4]], [[-3.3333333333333335, -7.0]]]> : tensor<2x1x2xf64>]
} {
  func.func @main(%arg0: tensor<2xf64>, %arg1: tensor<2x1x2xf64>) -> tensor<*xf64> {
    %v = "tf.RealDiv"(%arg0, %arg1) : (tensor<2xf64>, tensor<2x1x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.25], [1.75], [2.5]]]> : tensor<1x3x1xf64>, dense<[2.0]> : tensor<1xf64>],
  case.results = [dense<[[[0.125], [0.875], [1.25]]]> : tensor<1x3x1xf64>]
} {
  func.func @main(%arg0: tensor<1x3x1xf64>, %arg1: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.RealDiv"(%arg0, %arg1) : (tensor<1x3x1xf64>, tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75, 3.0, -0.5], [1.75, -1.25, -0.5], [2.5, -2.5, -2.25]], [[-2.25, -2.75, 0.0], [2.75, 2.5, 2.5], [-2.25, -1.0, 0.25]]]> : tensor<2x3x3xf32>, dense<[[[-2.0, 2.5, -1.0], [-2.0, -3.0, 1.5], [-1.0, 1.5, -0.5]], [[1.75, -3.0, -0.75], [-1.0, 1.25, 0.75], [1.5, -3.0, -0.25]]]> : tensor<2x3x3xf32>],
  case.results = [dense<[[[1.375, 1.2, 0.5], [-0.875, 0.41666666, -0.33333334], [-2.5, -1.6666666, 4.5]], [[-1.2857143, 0.9166667, -0.0], [-2.75, 2.0, 3.3333333], [-1.5, 0.33333334, -1.0]]]> : tensor<2x3x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x3xf32>) -> tensor<*xf32> {
    %v = "tf.DivNoNan"(%arg0, %arg1) : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75, -2.0, 2.0, -1.75]> : tensor<4xf32>, dense<[0.75]> : tensor<1xf32>],
  case.results = [dense<[-2.3333333, -2.6666667, 2.6666667, -2.3333333]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.DivNoNan"(%arg0, %arg1) : (tensor<4xf32>, tensor<1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, -0.25, -2.25], [-2.75, -2.0, -1.75], [-1.25, -1.5, 1.25], [-1.5, -1.75, -1.25]]> : tensor<4x3xf32>, dense<[[[-1.5, -2.25, 1.25], [-2.5, -1.75, 0.25], [1.25, 2.75, -0.25], [-0.25, -1.75, -2.75]]]> : tensor<1x4x3xf32>],
  case.results = [dense<[[[-4.5, 0.5625, -2.8125], [6.875, 3.5, -0.4375], [-1.5625, -4.125, -0.3125], [0.375, 3.0625, 3.4375]]]> : tensor<1x4x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<1x4x3xf32>) -> tensor<*xf32> {
    %v = "tf.MulNoNan"(%arg0, %arg1) : (tensor<4x3xf32>, tensor<1x4x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<1.25> : tensor<f32>, dense<[3.0, 0.25, -1.5]> : tensor<3xf32>],
  case.results = [dense<[3.75, 0.3125, -1.875]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.MulNoNan"(%arg0, %arg1) : (tensor<f32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[3.0, -0.25, 0.0, 1.5]> : tensor<4xf32>, dense<[[[0.75, 2.75, -1.75, -2.5], [1.75, 2.25, 2.5, -3.0], [0.5, 0.5, -1.0, -3.0]], [[2.75, 2.0, -2.0, 0.5], [1.5, 3.0, -3.0, -2.75], [-0.5, -1.75, -2.0, 1.0]], [[2.75, 0.5, 1.0, 1.25], [1.5, -0.25, 0.25, -0.5], [-2.75, 1.5, -1.25, 1.75]]]> : tensor<3x3x4xf32>],
  case.results = [dense<[[[4.0, -0.09090909, 0.0, -0.6], [1.7142857, -0.11111111, 0.0, -0.5], [6.0, -0.5, 0.0, -0.5]], [[1.0909091, -0.125, 0.0, 3.0], [2.0, -0.083333336, 0.0, -0.54545456], [-6.0, 0.14285715, 0.0, 1.5]], [[1.0909091, -0.5, 0.0, 1.2], [2.0, 1.0, 0.0, -3.0], [-1.0909091, -0.16666667, 0.0, 0.85714287]]]> : tensor<3x3x4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<3x3x4xf32>) -> tensor<*xf32> {
    %v = "tf.Xdivy"(%arg0, %arg1) : (tensor<4xf32>, tensor<3x3x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.0], [2.25], [-0.75]]> : tensor<3x1xf32>, dense<[[[-2.5, 2.0, 1.0], [1.75, -2.75, 2.5], [-0.75, 0.25, -2.75]], [[-0.5, 2.75, 0.0], [-0.5, 0.0, 2.75], [-1.25, -1.75, 1.0]], [[-0.5, -1.0, 0.0], [-2.25, -1.25, -2.25], [2.75, -0.75, 3.0]], [[-1.0, 0.25, -1.5], [-2.5, 0.0, -2.75], [3.0, -1.25, 1.5]]]> : tensor<4x3x3xf32>],
  case.results = [dense<[[[-0.4, 0.5, 1.0], [1.2857143, -0.8181818, 0.9], [1.0, -3.0, 0.27272728]], [[-2.0, 0.36363637, 0x7F800000], [-4.5, 0x7F800000, 0.8181818], [0.6, 0.42857143, -0.75]], [[-2.0, -1.0, 0x7F800000], [-1.0, -1.8, -1.0], [-0.27272728, 1.0, -0.25]], [[-1.0, 4.0, -0.6666667], [-0.9, 0x7F800000, -0.8181818], [-0.25, 0.6, -0.5]]]> : tensor<4x3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<4x3x3xf32>) -> tensor<*xf32> {
    %v = "tf.Xdivy"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<4x3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75, 2.75], [3.0, -3.0], [2.25, 2.75], [-2.5, -0.75]], [[3.0, 0.0], [2.0, 3.0], [2.25, -2.5], [-2.25, 2.75]], [[0.5, 0.75], [-1.25, -1.5], [-0.75, 1.5], [-2.5, -1.0]]]> : tensor<3x4x2xf32>, dense<1.25> : tensor<f32>],
  case.results = [dense<[[[-0.6136448, 0.6136448], [0.6694306, -0.6694306], [0.502073, 0.6136448], [-0.5578589, -0.16735765]], [[0.6694306, 0.0], [0.4462871, 0.6694306], [0.502073, -0.5578589], [-0.502073, 0.6136448]], [[0.111571774, 0.16735765], [-0.27892944, -0.3347153], [-0.16735765, 0.3347153], [-0.5578589, -0.22314355]]]> : tensor<3x4x2xf32>]
} {
  func.func @main(%arg0: tensor<3x4x2xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Xlogy"(%arg0, %arg1) : (tensor<3x4x2xf32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.0, -2.25, 3.0]> : tensor<3xf64>, dense<3.0> : tensor<f64>],
  case.results = [dense<[2.1972245773362196, -2.471877649503247, 3.295836866004329]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>, %arg1: tensor<f64>) -> tensor<*xf64> {
    %v = "tf.Xlogy"(%arg0, %arg1) : (tensor<3xf64>, tensor<f64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.5, 1.75, -0.5, 2.25]> : tensor<4xf32>, dense<[0.0, 2.5, -2.5, -0.25]> : tensor<4xf32>],
  case.results = [dense<[-0.0, 2.1923354, 0xFFC00000, -0.6472846]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.Xlog1py"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<-1.0> : tensor<f64>, dense<[[[2.5, -2.5], [-0.5, 1.25]], [[-2.5, -1.25], [-2.0, 0.75]]]> : tensor<2x2x2xf64>],
  case.results = [dense<[[[-1.252762968495368, 0xFFFFFFFFFFFFFFFF], [0.6931471805599453, -0.8109302162163288]], [[0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF], [0xFFFFFFFFFFFFFFFF, -0.5596157879354227]]]> : tensor<2x2x2xf64>]
} {
  func.func @main(%arg0: tensor<f64>, %arg1: tensor<2x2x2xf64>) -> tensor<*xf64> {
    %v = "tf.Xlog1py"(%arg0, %arg1) : (tensor<f64>, tensor<2x2x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<-1.25> : tensor<f64>, dense<[2.25, -0.25]> : tensor<2xf64>],
  case.results = [dense<[0xFFF8000000000000, 0xFFF8000000000000]> : tensor<2xf64>]
} {
  func.func @main(%arg0: tensor<f64>, %arg1: tensor<2xf64>) -> tensor<*xf64> {
    %v = "tf.Pow"(%arg0, %arg1) : (tensor<f64>, tensor<2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<3.0> : tensor<f64>, dense<[0.75, -3.0]> : tensor<2xf64>],
  case.results = [dense<[2.2795070569547775, 0.037037037037037035]> : tensor<2xf64>]
} {
  func.func @main(%arg0: tensor<f64>, %arg1: tensor<2xf64>) -> tensor<*xf64> {
    %v = "tf.Pow"(%arg0, %arg1) : (tensor<f64>, tensor<2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[12, -7]> : tensor<2xi64>, dense<[[[-4, 1], [4, 2], [5, -8], [-5, 10]], [[1, 5], [-3, -6], [3, -3], [-2, 9]], [[6, 4], [-12, 2], [-1, 3], [-3, -4]]]> : tensor<3x4x2xi64>],
  case.results = [dense<[[[-3, -7], [3, -3], [2, 0], [-2, 0]], [[12, -1], [-4, 1], [4, 2], [-6, 0]], [[2, -1], [-1, -3], [-12, -2], [-4, 1]]]> : tensor<3x4x2xi64>]
} {
  func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<3x4x2xi64>) -> tensor<*xi64> {
    %v = "tf.Div"(%arg0, %arg1) : (tensor<2xi64>, tensor<3x4x2xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.5, -2.5, 0.25, 1.25], [-1.0, -2.5, 3.0, 0.0], [-1.0, -1.75, -1.5, -1.25]]> : tensor<3x4xf32>, dense<-2.75> : tensor<f32>],
  case.results = [dense<[[0.18181819, 0.90909094, -0.09090909, -0.45454547], [0.36363637, 0.90909094, -1.0909091, -0.0], [0.36363637, 0.6363636, 0.54545456, 0.45454547]]> : tensor<3x4xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Div"(%arg0, %arg1) : (tensor<3x4xf32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-3]> : tensor<1xi32>, dense<[[6, 9], [-6, -4], [-1, 9], [8, -2]]> : tensor<4x2xi32>],
  case.results = [dense<[[0, 0], [0, 0], [3, 0], [0, 1]]> : tensor<4x2xi32>]
} {
  func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<4x2xi32>) -> tensor<*xi32> {
    %v = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<1xi32>, tensor<4x2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-9, -8]]> : tensor<1x2xi32>, dense<[-7, 1]> : tensor<2xi32>],
  case.results = [dense<[[1, -8]]> : tensor<1x2xi32>]
} {
  func.func @main(%arg0: tensor<1x2xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
    %v = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<1x2xi32>, tensor<2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[12]> : tensor<1xi64>, dense<[3]> : tensor<1xi64>],
  case.results = [dense<[4]> : tensor<1xi64>]
} {
  func.func @main(%arg0: tensor<1xi64>, %arg1: tensor<1xi64>) -> tensor<*xi64> {
    %v = "tf.FloorDiv"(%arg0, %arg1) : (tensor<1xi64>, tensor<1xi64>) -> tensor<*xi64>
    return %v : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.5, 2.25, 0.5], [-2.5, -2.0, 3.0], [-1.5, 1.5, -1.25]]> : tensor<3x3xf32>, dense<-3.0> : tensor<f32>],
  case.results = [dense<[[-1.0, -1.0, -1.0], [0.0, 0.0, -1.0], [0.0, -1.0, 0.0]]> : tensor<3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.FloorDiv"(%arg0, %arg1) : (tensor<3x3xf32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.75, -0.25, 2.0, 2.0]> : tensor<4xf32>, dense<[[[-2.5, 3.0, 0.25, -1.0], [-1.0, -2.75, 2.75, -1.5], [-0.5, -1.75, -1.75, 2.25]], [[0.5, 1.25, 1.25, 0.75], [2.75, -2.25, -1.25, 0.75], [-0.25, -0.25, 1.25, -3.0]], [[0.75, -1.75, 1.25, -2.75], [-3.0, -2.5, 2.0, 1.25], [2.75, -1.5, 0.25, 0.5]], [[2.25, -3.0, 1.0, 3.0], [2.0, -1.25, -1.5, 1.25], [0.5, 2.25, -2.5, -1.0]]]> : tensor<4x3x4xf32>],
  case.results = [dense<[[[-0.75, 2.75, 0.0, 0.0], [-0.75, -0.25, 2.0, -1.0], [-0.25, -0.25, -1.5, 2.0]], [[0.25, 1.0, 0.75, 0.5], [2.0, -0.25, -0.5, 0.5], [-0.0, -0.0, 0.75, -1.0]], [[-0.0, -0.25, 0.75, -0.75], [-0.75, -0.25, 0.0, 0.75], [2.0, -0.25, 0.0, 0.0]], [[1.5, -0.25, 0.0, 2.0], [1.25, -0.25, -1.0, 0.75], [0.25, 2.0, -0.5, 0.0]]]> : tensor<4x3x4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4x3x4xf32>) -> tensor<*xf32> {
    %v = "tf.FloorMod"(%arg0, %arg1) : (tensor<4xf32>, tensor<4x3x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-4]> : tensor<1xi32>, dense<2> : tensor<i32>],
  case.results = [dense<[0]> : tensor<1xi32>]
} {
  func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.FloorMod"(%arg0, %arg1) : (tensor<1xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[8, 7, -7], [-11, -5, 10], [-7, 4, -1], [-7, 1, -12]]]> : tensor<1x4x3xi32>, dense<[-2, -1, -7]> : tensor<3xi32>],
  case.results = [dense<[[[0, 0, 0], [-1, 0, 3], [-1, 0, -1], [-1, 0, -5]]]> : tensor<1x4x3xi32>]
} {
  func.func @main(%arg0: tensor<1x4x3xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
    %v = "tf.Mod"(%arg0, %arg1) : (tensor<1x4x3xi32>, tensor<3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<10> : tensor<i32>, dense<[[[3, 10, 10], [9, 12, -9], [3, 7, 6], [7, -7, 9]]]> : tensor<1x4x3xi32>],
  case.results = [dense<[[[1, 0, 0], [1, 10, 1], [1, 3, 4], [3, 3, 1]]]> : tensor<1x4x3xi32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x3xi32>) -> tensor<*xi32> {
    %v = "tf.Mod"(%arg0, %arg1) : (tensor<i32>, tensor<1x4x3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-9, -4, 4]> : tensor<3xi32>, dense<6> : tensor<i32>],
  case.results = [dense<[-3, -4, 4]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.TruncateMod"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0]> : tensor<1xf32>, dense<2.0> : tensor<f32>],
  case.results = [dense<[1.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.TruncateMod"(%arg0, %arg1) : (tensor<1xf32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-10], [9], [12], [1]]> : tensor<4x1xi32>, dense<[[3, -1, -8, 6], [-9, 7, -4, -6], [-12, 4, 8, -11], [11, -10, 11, -6]]> : tensor<4x4xi32>],
  case.results = [dense<[[2, -10, -16, 6], [1, 1, 8, 8], [4, 4, 8, 4], [1, 0, 1, 0]]> : tensor<4x4xi32>]
} {
  func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<4x4xi32>) -> tensor<*xi32> {
    %v = "tf.BitwiseAnd"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<4x4xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[3, -1, -1, 4]> : tensor<4xi32>, dense<-8> : tensor<i32>],
  case.results = [dense<[0, -8, -8, 0]> : tensor<4xi32>]
} {
  func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.BitwiseAnd"(%arg0, %arg1) : (tensor<4xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<-11> : tensor<i32>, dense<[[[5]], [[-10]]]> : tensor<2x1x1xi32>],
  case.results = [dense<[[[-11]], [[-9]]]> : tensor<2x1x1xi32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1xi32>) -> tensor<*xi32> {
    %v = "tf.BitwiseOr"(%arg0, %arg1) : (tensor<i32>, tensor<2x1x1xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<12> : tensor<i32>, dense<[-11, -3, -8]> : tensor<3xi32>],
  case.results = [dense<[-3, -3, -4]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
    %v = "tf.BitwiseOr"(%arg0, %arg1) : (tensor<i32>, tensor<3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[11, 2]> : tensor<2xui8>, dense<[[[12, 11], [9, 1], [5, 3], [2, 8]], [[6, 5], [1, 10], [3, 6], [7, 1]], [[5, 9], [11, 5], [6, 7], [7, 3]]]> : tensor<3x4x2xui8>],
  case.results = [dense<[[[7, 9], [2, 3], [14, 1], [9, 10]], [[13, 7], [10, 8], [8, 4], [12, 3]], [[14, 11], [0, 7], [13, 5], [12, 1]]]> : tensor<3x4x2xui8>]
} {
  func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<3x4x2xui8>) -> tensor<*xui8> {
    %v = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<2xui8>, tensor<3x4x2xui8>) -> tensor<*xui8>
    return %v : tensor<*xui8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[7, 6, -8], [-7, -5, -8], [7, -4, 11]]]> : tensor<1x3x3xi32>, dense<[5, 9, -5]> : tensor<3xi32>],
  case.results = [dense<[[[2, 15, 3], [-4, -14, 3], [2, -11, -16]]]> : tensor<1x3x3xi32>]
} {
  func.func @main(%arg0: tensor<1x3x3xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
    %v = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<1x3x3xi32>, tensor<3xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[true], [true]]> : tensor<2x1xi1>, dense<[[true, true, false], [false, true, true]]> : tensor<2x3xi1>],
  case.results = [dense<[[true, true, false], [false, true, true]]> : tensor<2x3xi1>]
} {
  func.func @main(%arg0: tensor<2x1xi1>, %arg1: tensor<2x3xi1>) -> tensor<*xi1> {
    %v = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2x1xi1>, tensor<2x3xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[false, true]> : tensor<2xi1>, dense<[false, false]> : tensor<2xi1>],
  case.results = [dense<[false, false]> : tensor<2xi1>]
} {
  func.func @main(%arg0: tensor<2xi1>, %arg1: tensor<2xi1>) -> tensor<*xi1> {
    %v = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2xi1>, tensor<2xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[false, false, true]]> : tensor<1x3xi1>, dense<true> : tensor<i1>],
  case.results = [dense<[[true, true, true]]> : tensor<1x3xi1>]
} {
  func.func @main(%arg0: tensor<1x3xi1>, %arg1: tensor<i1>) -> tensor<*xi1> {
    %v = "tf.LogicalOr"(%arg0, %arg1) : (tensor<1x3xi1>, tensor<i1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[false, true], [false, false], [false, true]], [[false, true], [false, true], [true, false]]]> : tensor<2x3x2xi1>, dense<[[[true]], [[false]]]> : tensor<2x1x1xi1>],
  case.results = [dense<[[[true, true], [true, true], [true, true]], [[false, true], [false, true], [true, false]]]> : tensor<2x3x2xi1>]
} {
  func.func @main(%arg0: tensor<2x3x2xi1>, %arg1: tensor<2x1x1xi1>) -> tensor<*xi1> {
    %v = "tf.LogicalOr"(%arg0, %arg1) : (tensor<2x3x2xi1>, tensor<2x1x1xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[true, true, false], [false, false, false], [true, true, false]]]> : tensor<1x3x3xi1>],
  case.results = [dense<[[[false, false, true], [true, true, true], [false, false, true]]]> : tensor<1x3x3xi1>]
} {
  func.func @main(%arg0: tensor<1x3x3xi1>) -> tensor<*xi1> {
    %v = "tf.LogicalNot"(%arg0) : (tensor<1x3x3xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[false, false, false], [false, false, false], [true, false, false]]> : tensor<3x3xi1>],
  case.results = [dense<[[true, true, true], [true, true, true], [false, true, true]]> : tensor<3x3xi1>]
} {
  func.func @main(%arg0: tensor<3x3xi1>) -> tensor<*xi1> {
    %v = "tf.LogicalNot"(%arg0) : (tensor<3x3xi1>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[3, 3, 8], [5, 4, 4], [1, 5, 4]], [[1, 7, 11], [1, 6, 11], [5, 8, 5]], [[8, 9, 7], [1, 3, 9], [2, 6, 9]], [[3, 11, 4], [1, 1, 8], [5, 11, 0]]]> : tensor<4x3x3xui8>],
  case.results = [dense<[[[252, 252, 247], [250, 251, 251], [254, 250, 251]], [[254, 248, 244], [254, 249, 244], [250, 247, 250]], [[247, 246, 248], [254, 252, 246], [253, 249, 246]], [[252, 244, 251], [254, 254, 247], [250, 244, 255]]]> : tensor<4x3x3xui8>]
} {
  func.func @main(%arg0: tensor<4x3x3xui8>) -> tensor<*xui8> {
    %v = "tf.Invert"(%arg0) : (tensor<4x3x3xui8>) -> tensor<*xui8>
    return %v : tensor<*xui8>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2, -9], [-11, 8]]> : tensor<2x2xi32>],
  case.results = [dense<[[-3, 8], [10, -9]]> : tensor<2x2xi32>]
} {
  func.func @main(%arg0: tensor<2x2xi32>) -> tensor<*xi32> {
    %v = "tf.Invert"(%arg0) : (tensor<2x2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(0.75, 2.25), (-2.5, -2.25)]> : tensor<2xcomplex<f32>>],
  case.results = [dense<[2.3717082, 3.363406]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.ComplexAbs"(%arg0) : (tensor<2xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-1.75, 0.5)]> : tensor<1xcomplex<f32>>],
  case.results = [dense<[1.8200275]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.ComplexAbs"(%arg0) : (tensor<1xcomplex<f32>>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25, 1.75, -2.25, -0.75]> : tensor<4xf32>, dense<[0.5, -2.0, 1.25, 0.0]> : tensor<4xf32>],
  case.results = [dense<[(0.5, 2.25), (-2.0, 1.75), (1.25, -2.25), (0.0, -0.75)]> : tensor<4xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Complex"(%arg1, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.75, 2.0]> : tensor<2xf32>, dense<[2.0, -2.0]> : tensor<2xf32>],
  case.results = [dense<[(2.0, 0.75), (-2.0, 2.0)]> : tensor<2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Complex"(%arg1, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.5, 0.0], [1.25, -2.25]]> : tensor<2x2xf32>, dense<[[2.75], [0.5]]> : tensor<2x1xf32>],
  case.results = [dense<[[2.070143, 1.5707964], [0.3805064, 2.9229238]]> : tensor<2x2xf32>]
} {
  func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
    %v = "tf.Atan2"(%arg1, %arg0) : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.75], [3.0]]]> : tensor<1x2x1xf32>, dense<-1.25> : tensor<f32>],
  case.results = [dense<[[[-1.0303768], [-0.3947911]]]> : tensor<1x2x1xf32>]
} {
  func.func @main(%arg0: tensor<1x2x1xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.Atan2"(%arg1, %arg0) : (tensor<f32>, tensor<1x2x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[4, 9, 10], [2, 8, 7]]> : tensor<2x3xi64>],
  case.results = [dense<[[(4.0, 0.0), (9.0, 0.0), (10.0, 0.0)], [(2.0, 0.0), (8.0, 0.0), (7.0, 0.0)]]> : tensor<2x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x3xi64>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2x3xi64>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[5, 11, 6, 5]> : tensor<4xi32>],
  case.results = [dense<[5.0, 11.0, 6.0, 5.0]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xi32>) -> tensor<*xf32> {
    %v = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xi32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<4> : tensor<i32>],
  case.results = [dense<true> : tensor<i1>]
} {
  func.func @main(%arg0: tensor<i32>) -> tensor<*xi1> {
    %v = "tf.ToBool"(%arg0) : (tensor<i32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.5> : tensor<f32>],
  case.results = [dense<true> : tensor<i1>]
} {
  func.func @main(%arg0: tensor<f32>) -> tensor<*xi1> {
    %v = "tf.ToBool"(%arg0) : (tensor<f32>) -> tensor<*xi1>
    return %v : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25, 0.75]]> : tensor<1x2xf16>, dense<[[0.25, 2.75]]> : tensor<1x2xf16>, dense<[[-2.0, 2.25]]> : tensor<1x2xf16>],
  case.results = [dense<[[-2.0, 5.75]]> : tensor<1x2xf16>]
} {
  func.func @main(%arg0: tensor<1x2xf16>, %arg1: tensor<1x2xf16>, %arg2: tensor<1x2xf16>) -> tensor<*xf16> {
    %v = "tf.AddN"(%arg0, %arg1, %arg2) : (tensor<1x2xf16>, tensor<1x2xf16>, tensor<1x2xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0xFC00, -1.0], [-0.0, -3.0], [0.25, 2.25]]> : tensor<3x2xf16>, dense<[[0x7C00, -0.25], [-2.5, 1.5], [-2.25, 0x7E00]]> : tensor<3x2xf16>, dense<[[2.75, -1.25], [0x7E00, 0.0], [-2.25, 2.0]]> : tensor<3x2xf16>],
  case.results = [dense<[[0xFE00, -2.5], [0x7E00, -1.5], [-4.25, 0x7E00]]> : tensor<3x2xf16>]
} {
  func.func @main(%arg0: tensor<3x2xf16>, %arg1: tensor<3x2xf16>, %arg2: tensor<3x2xf16>) -> tensor<*xf16> {
    %v = "tf.AddN"(%arg0, %arg1, %arg2) : (tensor<3x2xf16>, tensor<3x2xf16>, tensor<3x2xf16>) -> tensor<*xf16>
    return %v : tensor<*xf16>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.75> : tensor<f32>, dense<-1.0> : tensor<f32>, dense<[1.0]> : tensor<1xf32>],
  case.results = [dense<[1.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.ClipByValue"(%arg2, %arg1, %arg0) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<2.0> : tensor<f32>, dense<-4.0> : tensor<f32>, dense<[[-2.5], [-2.75], [-0.75]]> : tensor<3x1xf32>],
  case.results = [dense<[[-2.5], [-2.75], [-0.75]]> : tensor<3x1xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<3x1xf32>) -> tensor<*xf32> {
    %v = "tf.ClipByValue"(%arg2, %arg1, %arg0) : (tensor<3x1xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[false, false, false]> : tensor<3xi1>, dense<[0.5, 1.25, -2.25]> : tensor<3xf32>, dense<[-2.75, 0.5, 0.5]> : tensor<3xf32>],
  case.results = [dense<[-2.75, 0.5, 0.5]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[true, true]]]> : tensor<1x1x2xi1>, dense<[[[8, -4]]]> : tensor<1x1x2xi32>, dense<[[[5, 6]]]> : tensor<1x1x2xi32>],
  case.results = [dense<[[[8, -4]]]> : tensor<1x1x2xi32>]
} {
  func.func @main(%arg0: tensor<1x1x2xi1>, %arg1: tensor<1x1x2xi32>, %arg2: tensor<1x1x2xi32>) -> tensor<*xi32> {
    %v = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<1x1x2xi1>, tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[false, false, false, false]]> : tensor<1x4xi1>, dense<1> : tensor<i32>, dense<[[[2, -3, -3, -12]], [[10, 11, 3, 11]], [[-12, -2, -5, 4]]]> : tensor<3x1x4xi32>],
  case.results = [dense<[[[1, 1, 1, 1]], [[1, 1, 1, 1]], [[1, 1, 1, 1]]]> : tensor<3x1x4xi32>]
} {
  func.func @main(%arg0: tensor<1x4xi1>, %arg1: tensor<i32>, %arg2: tensor<3x1x4xi32>) -> tensor<*xi32> {
    %v = "tf.SelectV2"(%arg0, %arg2, %arg1) : (tensor<1x4xi1>, tensor<3x1x4xi32>, tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[true, false, true]> : tensor<3xi1>, dense<0.25> : tensor<f64>, dense<[[1.5, -2.75, -0.75], [-2.75, -1.0, -3.0], [-2.0, -0.5, -1.75]]> : tensor<3x3xf64>],
  case.results = [dense<[[1.5, 0.25, -0.75], [-2.75, 0.25, -3.0], [-2.0, 0.25, -1.75]]> : tensor<3x3xf64>]
} {
  func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<f64>, %arg2: tensor<3x3xf64>) -> tensor<*xf64> {
    %v = "tf.SelectV2"(%arg0, %arg2, %arg1) : (tensor<3xi1>, tensor<3x3xf64>, tensor<f64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.5, -0.5, -3.0]], [[0.0, 1.5, 0xFFF0000000000000]], [[-0.75, -0.75, 0x7FF0000000000000]], [[1.5, 2.5, 1.25]]]> : tensor<4x1x3xf64>, dense<[[[2.5, -0.75, -1.75]], [[2.0, 0x7FF8000000000000, 0.0]], [[1.25, -1.75, 2.0]], [[0.0, 0xFFF0000000000000, -0.5]]]> : tensor<4x1x3xf64>],
  case.results = [dense<[[[2.5, -0.0, -0.0]], [[0.0, 0x7FF8000000000000, 0.0]], [[0.0, -0.0, 2.0]], [[0.0, 0xFFF0000000000000, -0.5]]]> : tensor<4x1x3xf64>]
} {
  func.func @main(%arg0: tensor<4x1x3xf64>, %arg1: tensor<4x1x3xf64>) -> tensor<*xf64> {
    %v = "tf.ReluGrad"(%arg1, %arg0) : (tensor<4x1x3xf64>, tensor<4x1x3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0xFF800000], [0.0], [0.0]], [[0.25], [0x7F800000], [-2.75]], [[-3.0], [0.25], [-3.0]], [[-0.75], [-0.25], [2.0]]]> : tensor<4x3x1xf32>, dense<[[[1.5], [0.75], [-1.75]], [[-0.75], [-1.0], [0.0]], [[-2.0], [-2.0], [-0.25]], [[-1.5], [0.75], [3.0]]]> : tensor<4x3x1xf32>],
  case.results = [dense<[[[0.0], [0.0], [-0.0]], [[-0.75], [-1.0], [0.0]], [[-0.0], [-2.0], [-0.0]], [[-0.0], [0.0], [3.0]]]> : tensor<4x3x1xf32>]
} {
  func.func @main(%arg0: tensor<4x3x1xf32>, %arg1: tensor<4x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.ReluGrad"(%arg1, %arg0) : (tensor<4x3x1xf32>, tensor<4x3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.75, -0.75, 0xFFF0000000000000]> : tensor<3xf64>, dense<[1.5, 0.75, 0.0]> : tensor<3xf64>],
  case.results = [dense<[1.5, 0.0, 0.0]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>, %arg1: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Relu6Grad"(%arg1, %arg0) : (tensor<3xf64>, tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.5, 1.5], [0.0, -2.5], [0x7F800000, 3.0]]> : tensor<3x2xf32>, dense<[[-2.5, -1.25], [-1.25, -0.0], [1.0, -0.0]]> : tensor<3x2xf32>],
  case.results = [dense<[[-0.0, -1.25], [-0.0, -0.0], [0.0, -0.0]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
    %v = "tf.Relu6Grad"(%arg1, %arg0) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.25, -2.0, -1.25], [0.0, 0x7FC00000, 0x7F800000], [0.25, 0xFF800000, 0.0], [2.0, 0.0, 0.75]], [[1.5, 1.5, -1.25], [0xFF800000, 1.0, 2.25], [-2.5, -2.75, 2.5], [0.0, -2.0, 3.0]]]> : tensor<2x4x3xf32>, dense<[[[-1.75, 0.0, 0.0], [3.0, -2.25, -0.5], [-2.5, -0.25, 1.25], [-2.25, 2.75, 0.25]], [[0x7F800000, 2.25, 2.75], [0x7FC00000, 0xFF800000, 1.25], [-3.0, 0x7FC00000, 3.0], [1.0, 0x7F800000, -0.0]]]> : tensor<2x4x3xf32>],
  case.results = [dense<[[[-1.3602748, 0.0, 0.0], [1.5, 0xFFC00000, -0.5], [-1.4054413, -0.0, 0.625], [-1.9817934, 1.375, 0.16979468]], [[0x7F800000, 1.8395425, 0.6124254], [0x7FC00000, 0xFF800000, 1.1308131], [-0.22757454, 0x7FC00000, 2.7724254], [0.5, 0x7F800000, -0.0]]]> : tensor<2x4x3xf32>]
} {
  func.func @main(%arg0: tensor<2x4x3xf32>, %arg1: tensor<2x4x3xf32>) -> tensor<*xf32> {
    %v = "tf.SoftplusGrad"(%arg1, %arg0) : (tensor<2x4x3xf32>, tensor<2x4x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0]> : tensor<1xf64>, dense<[2.5]> : tensor<1xf64>],
  case.results = [dense<[1.8276464465750122]> : tensor<1xf64>]
} {
  func.func @main(%arg0: tensor<1xf64>, %arg1: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.SoftplusGrad"(%arg1, %arg0) : (tensor<1xf64>, tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0xFFF0000000000000, 2.5, 2.0]> : tensor<3xf64>, dense<[1.5, -1.5, -0.0]> : tensor<3xf64>],
  case.results = [dense<[0.0, -0.12244897959183673, -0.0]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>, %arg1: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.SoftsignGrad"(%arg1, %arg0) : (tensor<3xf64>, tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, -0.25, 0xFF800000]> : tensor<3xf32>, dense<[-3.0, 0x7F800000, -0.75]> : tensor<3xf32>],
  case.results = [dense<[-0.75, 0x7F800000, -0.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.SoftsignGrad"(%arg1, %arg0) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.25, 0x7FC00000, -0.25]]> : tensor<1x3xf32>, dense<[[0x7F800000, -1.5, 0.5]]> : tensor<1x3xf32>],
  case.results = [dense<[[0x7F800000, -0.3, 0.1]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>, %arg1: tensor<1x3xf32>) -> tensor<*xf32> {
    %v = "tf.LeakyReluGrad"(%arg1, %arg0) <{alpha = 2.000000e-01 : f32}> : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0x7F800000], [-2.25], [-2.0]]> : tensor<3x1xf32>, dense<[[1.25], [0.75], [0xFF800000]]> : tensor<3x1xf32>],
  case.results = [dense<[[1.25], [0.15], [0xFF800000]]> : tensor<3x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<3x1xf32>) -> tensor<*xf32> {
    %v = "tf.LeakyReluGrad"(%arg1, %arg0) <{alpha = 2.000000e-01 : f32}> : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.0, -2.5]> : tensor<2xf32>, dense<[-1.75, -1.25]> : tensor<2xf32>],
  case.results = [dense<[-0.0, 0.625]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
    %v = "tf.EluGrad"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0x7FF0000000000000, 0x7FF8000000000000, 1.75, 1.25], [3.0, -2.5, -2.75, -1.75], [1.75, 0x7FF8000000000000, -2.75, 0.0]], [[0.0, 0.5, 0x7FF8000000000000, 0x7FF0000000000000], [-2.75, 0.5, -1.5, -0.0], [3.0, 2.25, -0.0, -2.5]], [[-0.25, 3.0, 1.0, -2.25], [1.25, -0.75, 0.0, -0.25], [-0.75, 2.75, -1.0, -0.0]]]> : tensor<3x3x4xf64>, dense<[[[1.5, 0.0, -0.25, -0.25], [-0.0, 0.0, -0.5, -1.0], [0.0, -0.5, 2.75, 0.0]], [[-3.0, -3.0, -1.5, 2.5], [-0.25, -2.75, 1.75, 0.0], [0.0, 0x7FF8000000000000, 2.5, -2.25]], [[0.5, 0xFFF0000000000000, 1.75, 1.0], [-2.0, -0.75, 3.0, 2.5], [0x7FF0000000000000, 2.0, -1.5, 0xFFF0000000000000]]]> : tensor<3x3x4xf64>],
  case.results = [dense<[[[0x7FF0000000000000, 0x7FF8000000000000, 1.3125, 0.9375], [3.0, -2.5, -1.375, -0.0], [1.75, 0x7FF8000000000000, -2.75, 0.0]], [[-0.0, -1.0, 0x7FF8000000000000, 0x7FF0000000000000], [-2.0625, -0.875, -1.5, -0.0], [3.0, 2.25, -0.0, 3.125]], [[-0.25, 0xFFF0000000000000, 1.0, -2.25], [-1.25, -0.1875, 0.0, -0.25], [-0.75, 2.75, 0.5, 0xFFF8000000000000]]]> : tensor<3x3x4xf64>]
} {
  func.func @main(%arg0: tensor<3x3x4xf64>, %arg1: tensor<3x3x4xf64>) -> tensor<*xf64> {
    %v = "tf.EluGrad"(%arg0, %arg1) : (tensor<3x3x4xf64>, tensor<3x3x4xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.5, 1.5], [-0.25, 0x7FF8000000000000]]> : tensor<2x2xf64>, dense<[[-0.0, -0.75], [-1.75, 2.75]]> : tensor<2x2xf64>],
  case.results = [dense<[[-0.5253504936777402, 1.5121490112710654], [-0.0020248352118442114, 0x7FF8000000000000]]> : tensor<2x2xf64>]
} {
  func.func @main(%arg0: tensor<2x2xf64>, %arg1: tensor<2x2xf64>) -> tensor<*xf64> {
    %v = "tf.SeluGrad"(%arg0, %arg1) : (tensor<2x2xf64>, tensor<2x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, 0.0]]> : tensor<1x2xf32>, dense<[[-2.75, 0.0]]> : tensor<1x2xf32>],
  case.results = [dense<[[2.975702, 0.0]]> : tensor<1x2xf32>]
} {
  func.func @main(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<*xf32> {
    %v = "tf.SeluGrad"(%arg0, %arg1) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-3.0], [3.0], [-1.0], [-3.0]]]> : tensor<1x4x1xf64>, dense<[[[0.75], [-1.75], [-2.75], [-0.25]]]> : tensor<1x4x1xf64>],
  case.results = [dense<[[[-0.5625], [-14.4375], [10.3125], [0.9375]]]> : tensor<1x4x1xf64>]
} {
  func.func @main(%arg0: tensor<1x4x1xf64>, %arg1: tensor<1x4x1xf64>) -> tensor<*xf64> {
    %v = "tf.SigmoidGrad"(%arg1, %arg0) : (tensor<1x4x1xf64>, tensor<1x4x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.5, -0.5, 0.0, 0.25], [2.5, 3.0, -2.25, -2.5]], [[0.0, 2.0, -2.0, 1.0], [0.75, -3.0, 1.0, 2.5]]]> : tensor<2x2x4xf32>, dense<[[[2.75, 0.25, -2.0, 0.75], [-1.0, 0.0, -0.75, 1.25]], [[1.0, 1.25, 3.0, 2.0], [-1.75, -2.75, -2.5, -0.25]]]> : tensor<2x2x4xf32>],
  case.results = [dense<[[[-12.03125, -0.09375, -0.0, 0.046875], [-5.0, 0.0, 2.953125, 0.78125]], [[0.0, -0.625, 12.0, -2.0], [-3.609375, 30.9375, -8.75, -0.78125]]]> : tensor<2x2x4xf32>]
} {
  func.func @main(%arg0: tensor<2x2x4xf32>, %arg1: tensor<2x2x4xf32>) -> tensor<*xf32> {
    %v = "tf.SigmoidGrad"(%arg1, %arg0) : (tensor<2x2x4xf32>, tensor<2x2x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.75, -1.5, 2.25, -1.25], [0.75, -2.0, -2.25, 2.0]], [[0.0, -1.0, -1.0, 0.5], [0.5, 2.75, -2.75, -0.75]], [[1.5, 0.75, -1.25, 1.5], [1.5, 2.75, -0.75, 2.0]], [[-1.25, -1.0, 0.5, 0.25], [2.0, -0.75, -0.5, 2.0]]]> : tensor<4x2x4xf32>, dense<[[[-1.25, 0.0, -0.25, 1.0], [-1.75, 1.0, -2.25, -3.0]], [[-0.75, 1.0, -1.5, 1.5], [-0.5, -3.0, -1.75, 2.0]], [[-1.75, -2.5, -0.25, -0.5], [-3.0, -3.0, 2.25, -2.5]], [[-0.25, 1.5, 2.25, 0.25], [-1.5, -2.25, 1.0, 0.5]]]> : tensor<4x2x4xf32>],
  case.results = [dense<[[[0.984375, -1.5, 2.109375, -0.0], [-1.546875, -0.0, 9.140625, -16.0]], [[0.0, -0.0, 1.25, -0.625], [0.375, -22.0, 5.671875, 2.25]], [[-3.09375, -3.9375, -1.171875, 1.125], [-12.0, -22.0, 3.046875, -10.5]], [[-1.171875, 1.25, -2.03125, 0.234375], [-2.5, 3.046875, -0.0, 1.5]]]> : tensor<4x2x4xf32>]
} {
  func.func @main(%arg0: tensor<4x2x4xf32>, %arg1: tensor<4x2x4xf32>) -> tensor<*xf32> {
    %v = "tf.TanhGrad"(%arg1, %arg0) : (tensor<4x2x4xf32>, tensor<4x2x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.5, 1.75, 0.0]> : tensor<3xf64>, dense<[-1.5, 0.0, 1.25]> : tensor<3xf64>],
  case.results = [dense<[-1.875, 1.75, -0.0]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>, %arg1: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.TanhGrad"(%arg1, %arg0) : (tensor<3xf64>, tensor<3xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0]], [[-0.5]], [[-2.0]]]> : tensor<3x1x1xf32>, dense<[[[-0.25]], [[1.25]], [[-0.75]]]> : tensor<3x1x1xf32>],
  case.results = [dense<[[[0.0]], [[-0.2]], [[1.3333334]]]> : tensor<3x1x1xf32>]
} {
  func.func @main(%arg0: tensor<3x1x1xf32>, %arg1: tensor<3x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.SqrtGrad"(%arg1, %arg0) : (tensor<3x1x1xf32>, tensor<3x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.75, -0.5, -1.75]> : tensor<3xf32>, dense<[-2.25, 0.5, 2.0]> : tensor<3xf32>],
  case.results = [dense<[0.16666667, -0.5, -0.4375]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.SqrtGrad"(%arg1, %arg0) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.25]]> : tensor<1x1xf32>, dense<[[2.25]]> : tensor<1x1xf32>],
  case.results = [dense<[[-1.4238281]]> : tensor<1x1xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<*xf32> {
    %v = "tf.RsqrtGrad"(%arg1, %arg0) : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75, 2.5]], [[-2.75, 1.25]]]> : tensor<2x1x2xf64>, dense<[[[1.5, 3.0]], [[1.75, -2.25]]]> : tensor<2x1x2xf64>],
  case.results = [dense<[[[4.640625, -33.75]], [[7.369140625, 7.119140625]]]> : tensor<2x1x2xf64>]
} {
  func.func @main(%arg0: tensor<2x1x2xf64>, %arg1: tensor<2x1x2xf64>) -> tensor<*xf64> {
    %v = "tf.RsqrtGrad"(%arg1, %arg0) : (tensor<2x1x2xf64>, tensor<2x1x2xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-0.25, 0.25, -0.5, -0.5], [-1.0, -1.5, 1.75, 2.0]]]> : tensor<1x2x4xf32>, dense<[[[-1.5, -2.75, 0.5, 3.0], [-0.25, 2.5, -1.25, 1.0]]]> : tensor<1x2x4xf32>],
  case.results = [dense<[[[0.5625, -1.890625, 0.125, 4.5], [0.0625, 9.375, -2.734375, -2.0]]]> : tensor<1x2x4xf32>]
} {
  func.func @main(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> tensor<*xf32> {
    %v = "tf.ReciprocalGrad"(%arg1, %arg0) : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.5, 2.25], [-1.0, 1.0], [-1.5, 0.5]]> : tensor<3x2xf32>, dense<[[0.5, -2.0], [0.0, -0.5], [-2.75, 2.0]]> : tensor<3x2xf32>],
  case.results = [dense<[[0.375, -9.0], [0.0, -0.25], [11.34375, -2.0]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
    %v = "tf.ReciprocalGrad"(%arg1, %arg0) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-0.25, -2.5, 3.0]> : tensor<3xf32>],
  case.results = [dense<[0.25]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Sum"(%arg0, %v) <{keep_dims = true}> : (tensor<3xf32>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-10, -4, -9], [-8, 3, -3], [2, 5, 11]]> : tensor<3x3xi32>],
  case.results = [dense<[[-16, 4, -1]]> : tensor<1x3xi32>]
} {
  func.func @main(%arg0: tensor<3x3xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Sum"(%arg0, %v) <{keep_dims = true}> : (tensor<3x3xi32>, tensor<1xi32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[2.25]> : tensor<1xf32>],
  case.results = [dense<2.25> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Mean"(%arg0, %v) <{keep_dims = false}> : (tensor<1xf32>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.75], [-0.75], [2.75]], [[-0.25], [0.25], [1.25]]]> : tensor<2x3x1xf64>],
  case.results = [dense<[[[1.5833333333333333]], [[0.4166666666666667]]]> : tensor<2x1x1xf64>]
} {
  func.func @main(%arg0: tensor<2x3x1xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<[-2, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Mean"(%arg0, %v) <{keep_dims = true}> : (tensor<2x3x1xf64>, tensor<2xi32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-3.0]], [[-0.75]]]> : tensor<2x1x1xf64>],
  case.results = [dense<[[[-3.0]], [[-0.75]]]> : tensor<2x1x1xf64>]
} {
  func.func @main(%arg0: tensor<2x1x1xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.Prod"(%arg0, %v) <{keep_dims = true}> : (tensor<2x1x1xf64>, tensor<0xi32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.0, 1.25, -1.5], [1.75, 1.5, -1.75], [-2.5, 1.75, -2.75], [2.0, -2.5, 0.0]]> : tensor<4x3xf32>],
  case.results = [dense<[[1.0, 1.25, -1.5], [1.75, 1.5, -1.75], [-2.5, 1.75, -2.75], [2.0, -2.5, 0.0]]> : tensor<4x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.Prod"(%arg0, %v) <{keep_dims = true}> : (tensor<4x3xf32>, tensor<0xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0]> : tensor<1xf32>],
  case.results = [dense<1.0> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<1xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Max"(%arg0, %v) <{keep_dims = false}> : (tensor<1xf32>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-4], [12]], [[-12], [5]]]> : tensor<2x2x1xi32>],
  case.results = [dense<[12]> : tensor<1xi32>]
} {
  func.func @main(%arg0: tensor<2x2x1xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<[-3, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Max"(%arg0, %v) <{keep_dims = false}> : (tensor<2x2x1xi32>, tensor<2xi32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-11, 10, 2, -8], [-12, -5, 1, -1]]> : tensor<2x4xi32>],
  case.results = [dense<[-11, -12]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2x4xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.Min"(%arg0, %v) <{keep_dims = false}> : (tensor<2x4xi32>, tensor<1xi32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.75, -0.5, 0.5]> : tensor<3xf32>],
  case.results = [dense<[-2.75, -0.5, 0.5]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.Min"(%arg0, %v) <{keep_dims = true}> : (tensor<3xf32>, tensor<0xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[false]], [[true]], [[false]]]> : tensor<3x1x1xi1>],
  case.results = [dense<[[[false]], [[true]], [[false]]]> : tensor<3x1x1xi1>]
} {
  func.func @main(%arg0: tensor<3x1x1xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.Any"(%arg0, %v) <{keep_dims = false}> : (tensor<3x1x1xi1>, tensor<0xi32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[true, true, false, false], [true, true, true, true], [true, false, false, false]], [[true, true, false, true], [true, false, true, false], [true, true, true, false]], [[false, true, true, true], [false, true, true, false], [false, false, true, false]]]> : tensor<3x3x4xi1>],
  case.results = [dense<[true, true, true]> : tensor<3xi1>]
} {
  func.func @main(%arg0: tensor<3x3x4xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<[-3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.Any"(%arg0, %v) <{keep_dims = false}> : (tensor<3x3x4xi1>, tensor<2xi32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[true, true, false, false], [false, false, true, false]], [[false, false, true, true], [true, false, true, true]], [[false, true, true, true], [true, true, true, false]]]> : tensor<3x2x4xi1>],
  case.results = [dense<[false, false, false]> : tensor<3xi1>]
} {
  func.func @main(%arg0: tensor<3x2x4xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.All"(%arg0, %v) <{keep_dims = false}> : (tensor<3x2x4xi1>, tensor<2xi32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[false, true, true, true]> : tensor<4xi1>],
  case.results = [dense<[false, true, true, true]> : tensor<4xi1>]
} {
  func.func @main(%arg0: tensor<4xi1>) -> tensor<*xi1> {
    %v = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %v_0 = "tf.All"(%arg0, %v) <{keep_dims = false}> : (tensor<4xi1>, tensor<0xi32>) -> tensor<*xi1>
    return %v_0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-11, 6, 2], [9, 12, 0]]> : tensor<2x3xi64>],
  case.results = [dense<[1, 1, 0]> : tensor<3xi32>]
} {
  func.func @main(%arg0: tensor<2x3xi64>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ArgMax"(%arg0, %v) : (tensor<2x3xi64>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.5, -2.75, -1.0]> : tensor<3xf32>],
  case.results = [dense<2> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<3xf32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ArgMax"(%arg0, %v) : (tensor<3xf32>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-3.0, -0.25, -1.5]]> : tensor<1x3xf32>],
  case.results = [dense<[0, 0, 0]> : tensor<3xi64>]
} {
  func.func @main(%arg0: tensor<1x3xf32>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ArgMin"(%arg0, %v) : (tensor<1x3xf32>, tensor<i32>) -> tensor<*xi64>
    return %v_0 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[1.75], [-3.0], [2.75]], [[-2.25], [0.0], [1.0]], [[1.0], [-1.75], [-0.5]]]> : tensor<3x3x1xf64>],
  case.results = [dense<[[0, 0, 0], [0, 0, 0], [0, 0, 0]]> : tensor<3x3xi64>]
} {
  func.func @main(%arg0: tensor<3x3x1xf64>) -> tensor<*xi64> {
    %v = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.ArgMin"(%arg0, %v) : (tensor<3x3x1xf64>, tensor<i32>) -> tensor<*xi64>
    return %v_0 : tensor<*xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.25, -1.25, 2.75], [3.0, -2.5, -2.5], [-2.0, 2.5, 1.75]], [[0.25, 2.5, 1.5], [-2.25, 2.0, 1.25], [0.0, -0.75, 2.25]], [[3.0, -0.5, 2.75], [-3.0, 3.0, -2.75], [-3.0, 2.0, -2.25]], [[1.5, -3.0, 0.75], [0.5, -1.25, 2.25], [-1.5, 2.25, 1.0]]]> : tensor<4x3x3xf32>],
  case.results = [dense<[[[3.25, -1.25, 2.0], [1.0, 0.0, -0.75], [-2.0, 2.5, 1.75]], [[-2.0, 3.75, 5.0], [-2.25, 1.25, 3.5], [0.0, -0.75, 2.25]], [[-3.0, 4.5, -2.25], [-6.0, 5.0, -5.0], [-3.0, 2.0, -2.25]], [[0.5, -2.0, 4.0], [-1.0, 1.0, 3.25], [-1.5, 2.25, 1.0]]]> : tensor<4x3x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3x3xf32>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Cumsum"(%arg0, %v) <{exclusive = false, reverse = true}> : (tensor<4x3x3xf32>, tensor<i32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-2.0, -2.75, 3.0]> : tensor<3xf64>],
  case.results = [dense<[-2.0, -4.75, -1.75]> : tensor<3xf64>]
} {
  func.func @main(%arg0: tensor<3xf64>) -> tensor<*xf64> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Cumsum"(%arg0, %v) <{exclusive = false, reverse = false}> : (tensor<3xf64>, tensor<i32>) -> tensor<*xf64>
    return %v_0 : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[(-2.75, 1.0), (-1.75, 3.0), (1.25, 0.5), (0.75, -1.25)]> : tensor<4xcomplex<f32>>],
  case.results = [dense<[(0.828125, 6.765625), (1.5625, -1.1875), (0.75, -1.25), (1.0, 0.0)]> : tensor<4xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<4xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Cumprod"(%arg0, %v) <{exclusive = true, reverse = true}> : (tensor<4xcomplex<f32>>, tensor<i32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-10]], [[1]], [[-7]]]> : tensor<3x1x1xi32>],
  case.results = [dense<[[[1]], [[1]], [[1]]]> : tensor<3x1x1xi32>]
} {
  func.func @main(%arg0: tensor<3x1x1xi32>) -> tensor<*xi32> {
    %v = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %v_0 = "tf.Cumprod"(%arg0, %v) <{exclusive = true, reverse = true}> : (tensor<3x1x1xi32>, tensor<i32>) -> tensor<*xi32>
    return %v_0 : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.75]> : tensor<1xf64>],
  case.results = [dense<1.53125> : tensor<f64>]
} {
  func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf64> {
    %v = "tf.L2Loss"(%arg0) : (tensor<1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.0, 2.75]], [[2.0, -3.0]]]> : tensor<2x1x2xf32>],
  case.results = [dense<10.28125> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<2x1x2xf32>) -> tensor<*xf32> {
    %v = "tf.L2Loss"(%arg0) : (tensor<2x1x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, -3.0, -3.0]> : tensor<3xf16>],
  case.results = [dense<> : tensor<0xf16>, dense<> : tensor<0xi32>]
} {
  func.func @main(%arg0: tensor<3xf16>) -> (tensor<*xf16>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0:2 = "tf.TopKV2"(%arg0, %v) <{sorted = true}> : (tensor<3xf16>, tensor<i32>) -> (tensor<*xf16>, tensor<*xi32>)
    return %v_0#0, %v_0#1 : tensor<*xf16>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1], [0]], [[0], [0]]]> : tensor<2x2x1xi64>],
  case.results = [dense<> : tensor<2x2x0xi64>, dense<> : tensor<2x2x0xi32>]
} {
  func.func @main(%arg0: tensor<2x2x1xi64>) -> (tensor<*xi64>, tensor<*xi32>) {
    %v = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %v_0:2 = "tf.TopKV2"(%arg0, %v) <{sorted = true}> : (tensor<2x2x1xi64>, tensor<i32>) -> (tensor<*xi64>, tensor<*xi32>)
    return %v_0#0, %v_0#1 : tensor<*xi64>, tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.39999998]> : tensor<7xf32>]
} {
  func.func @main() -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<3.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %v_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4 = "tf.Range"(%v_2, %v_0, %v) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [],
  case.results = [dense<[2.0]> : tensor<1xf32>]
} {
  func.func @main() -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_2 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %v_4 = "tf.Range"(%v_2, %v_0, %v) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v_4 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.75, -2.0]]> : tensor<1x2xf64>, dense<[[0.25]]> : tensor<1x1xf64>],
  case.results = [dense<[[-0.1875], [-0.5]]> : tensor<2x1xf64>]
} {
  func.func @main(%arg0: tensor<1x2xf64>, %arg1: tensor<1x1xf64>) -> tensor<*xf64> {
    %v = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = true, transpose_b = true}> : (tensor<1x2xf64>, tensor<1x1xf64>) -> tensor<*xf64>
    return %v : tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(-2.25, -1.5), (-1.0, -0.75)], [(1.0, 0.25), (3.0, 2.75)]]> : tensor<2x2xcomplex<f32>>, dense<[[(2.25, -2.0), (-3.0, 2.0), (-0.25, -2.75), (1.25, -2.75)], [(2.75, -0.75), (0.75, -2.0), (-0.5, 2.5), (2.0, -1.0)]]> : tensor<2x4xcomplex<f32>>],
  case.results = [dense<[[(-11.375, -0.1875), (7.5, 1.4375), (-1.1875, 4.4375), (-9.6875, 3.8125)], [(13.0625, 3.875), (4.25, -2.6875), (-7.9375, 3.3125), (10.6875, 0.0625)]]> : tensor<2x4xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x2xcomplex<f32>>, %arg1: tensor<2x4xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<2x2xcomplex<f32>>, tensor<2x4xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.5, -1.5], [2.25, -1.5], [-2.75, -0.25]], [[-1.5, 0.5], [-0.75, 2.75], [-2.0, -0.5]]]> : tensor<2x3x2xf32>, dense<[[[1.0, -1.75], [-2.5, 2.25]], [[-1.5, -1.0], [-2.5, 0.0]]]> : tensor<2x2x2xf32>],
  case.results = [dense<[[[3.125, -4.625], [4.875, -9.0], [-2.3125, 6.3125]], [[1.75, 3.75], [-1.625, 1.875], [3.5, 5.0]]]> : tensor<2x3x2xf32>]
} {
  func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.BatchMatMul"(%arg0, %arg1) <{adj_x = false, adj_y = true, grad_x = false, grad_y = false}> : (tensor<2x3x2xf32>, tensor<2x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-3.0, -0.75]], [[2.75, 0.25]]]> : tensor<2x1x2xf32>, dense<[[[-3.0]], [[-2.25]]]> : tensor<2x1x1xf32>],
  case.results = [dense<[[[9.0], [2.25]], [[-6.1875], [-0.5625]]]> : tensor<2x2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x1xf32>) -> tensor<*xf32> {
    %v = "tf.BatchMatMul"(%arg0, %arg1) <{adj_x = true, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x1x2xf32>, tensor<2x1x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.25]]> : tensor<1x1xf32>, dense<[[[-0.75], [-3.0], [0.5]], [[-2.75], [1.25], [-2.25]], [[0.0], [1.0], [0.25]]]> : tensor<3x3x1xf32>],
  case.results = [dense<[[[-0.9375, -3.75, 0.625]], [[-3.4375, 1.5625, -2.8125]], [[0.0, 1.25, 0.3125]]]> : tensor<3x1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<3x3x1xf32>) -> tensor<*xf32> {
    %v = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = true, grad_x = false, grad_y = false}> : (tensor<1x1xf32>, tensor<3x3x1xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[2.5, -0.25, -2.5], [-1.75, 1.0, -2.5]], [[2.0, 1.0, 0.25], [-1.25, -0.5, -1.0]]], [[[0.25, 0.75, 2.5], [-2.75, 0.5, -0.25]], [[-2.0, -1.25, -2.25], [-3.0, -0.75, 3.0]]], [[[1.75, -0.25, -2.5], [2.25, 2.75, 2.25]], [[0.25, -1.0, 1.0], [-2.0, 1.25, -0.75]]]]> : tensor<3x2x2x3xf32>, dense<[[[[-0.25, -1.0], [-1.75, 2.75], [-2.0, -1.25]], [[0.75, 2.25], [2.5, -0.75], [-1.0, 1.25]]], [[[1.0, -0.25], [-1.5, 1.5], [0.25, 0.75]], [[2.5, -1.0], [-2.75, 1.5], [-2.75, -3.0]]], [[[-1.5, -2.75], [-2.25, -1.5], [0.75, 1.75]], [[2.75, 0.5], [2.0, 1.5], [2.75, 2.5]]]]> : tensor<3x2x3x2xf32>],
  case.results = [dense<[[[[4.8125, -0.0625], [3.6875, 7.625]], [[3.75, 4.0625], [-1.1875, -3.6875]]], [[[-0.25, 2.9375], [-3.5625, 1.25]], [[4.625, 6.875], [-13.6875, -7.125]]], [[[-3.9375, -8.8125], [-7.875, -6.375]], [[1.4375, 1.125], [-5.0625, -1.0]]]]> : tensor<3x2x2x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2x2x3xf32>, %arg1: tensor<3x2x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<3x2x2x3xf32>, tensor<3x2x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-81, 0, 9], [9, 9, 54]], [[36, -36, -99], [54, 81, 45]]]> : tensor<2x2x3xi8>, dense<[[54, 108], [54, 27], [-18, 27]]> : tensor<3x2xi8>],
  case.results = [dense<[[[-4536, -8505], [0, 2673]], [[1782, 243], [6480, 9234]]]> : tensor<2x2x2xi32>]
} {
  func.func @main(%arg0: tensor<2x2x3xi8>, %arg1: tensor<3x2xi8>) -> tensor<*xi32> {
    %v = "tf.BatchMatMulV3"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x2x3xi8>, tensor<3x2xi8>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[18, -108, -54], [90, -36, -81]], [[72, 9, 108], [-99, -18, 63]]]> : tensor<2x2x3xi8>, dense<[[-9, 45], [-72, 63], [-18, -54]]> : tensor<3x2xi8>],
  case.results = [dense<[[[8586, -3078], [3240, 6156]], [[-3240, -2025], [1053, -8991]]]> : tensor<2x2x2xi32>]
} {
  func.func @main(%arg0: tensor<2x2x3xi8>, %arg1: tensor<3x2xi8>) -> tensor<*xi32> {
    %v = "tf.BatchMatMulV3"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x2x3xi8>, tensor<3x2xi8>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[12]]> : tensor<1x1xi32>, dense<[12, -8]> : tensor<2xi32>],
  case.results = [dense<[[144, 0], [0, -96]]> : tensor<2x2xi32>]
} {
  func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "ad,c->cc"}> : (tensor<1x1xi32>, tensor<2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.5, 1.75], [0.0, -1.25]]> : tensor<2x2xf32>, dense<[[[-1.25, 2.75], [2.25, -1.25]], [[2.25, 2.25], [-2.0, 3.0]]]> : tensor<2x2x2xf32>],
  case.results = [dense<5.875> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "bd,dba->"}> : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<-6> : tensor<i32>],
  case.results = [dense<-6> : tensor<i32>]
} {
  func.func @main(%arg0: tensor<i32>) -> tensor<*xi32> {
    %v = "tf.Einsum"(%arg0) <{equation = "->"}> : (tensor<i32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[(-2.75, -2.0), (-3.0, -1.5), (1.75, 2.25), (1.75, 2.0)], [(-3.0, -2.0), (0.25, 2.5), (0.0, -2.0), (-1.25, 1.75)]], [[(0.5, 0.0), (-2.0, -2.5), (1.25, -2.0), (0.0, 2.25)], [(2.25, 0.75), (-1.0, 0.0), (-2.75, -2.75), (-1.75, -1.5)]]], [[[(-2.25, -0.25), (1.0, 2.25), (-0.75, -1.75), (1.25, -1.25)], [(-1.5, 1.5), (-2.75, -0.75), (-0.75, -1.25), (0.0, 0.75)]], [[(-2.5, -1.0), (-1.25, -2.75), (-1.0, 2.5), (-1.5, 1.5)], [(1.0, -1.25), (3.0, 1.5), (0.25, -1.25), (0.5, -1.5)]]], [[[(2.5, -0.25), (-3.0, 2.5), (2.0, 1.25), (0.0, 1.5)], [(-3.0, -0.75), (2.0, -2.0), (1.75, -1.5), (-1.25, -2.25)]], [[(-2.0, -1.5), (-1.25, -1.5), (-0.25, 1.5), (1.5, -2.5)], [(-2.5, 1.75), (0.5, 2.75), (1.75, 1.75), (-0.25, -0.75)]]]]> : tensor<3x2x2x4xcomplex<f32>>],
  case.results = [dense<[[[(-2.5, -2.5), (-5.0, 3.25), (3.0, 1.75), (3.0, 2.25)], [(-7.5, -1.25), (-0.5, -0.25), (1.0, -4.75), (-2.5, 0.25)]], [[(-4.0, -2.5), (-4.5, -6.75), (0.0, 2.0), (0.0, 1.25)], [(0.75, 1.25), (2.5, 4.25), (-0.75, -2.25), (-1.5, -3.75)]]]> : tensor<2x2x4xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x2x2x4xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0) <{equation = "a...->..."}> : (tensor<3x2x2x4xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(1.5, -3.0)]], [[(-1.25, -0.5)]], [[(-1.0, -2.75)]]]> : tensor<3x1x1xcomplex<f32>>, dense<[[(2.5, 0.5), (1.75, 0.0), (0.5, 3.0)], [(0.5, -0.75), (-3.0, 1.0), (1.75, 2.75)], [(2.75, -1.5), (-1.25, -1.75), (-0.5, 2.25)]]> : tensor<3x3xcomplex<f32>>],
  case.results = [dense<[[(1.25, -16.0), (-1.3125, -10.9375), (18.375, -5.375)], [(-5.0625, -2.5625), (8.5, 18.0), (15.875, -13.0)], [(-11.4375, -16.0625), (-10.0, 9.125), (14.4375, 1.4375)]]> : tensor<3x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x1x1xcomplex<f32>>, %arg1: tensor<3x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "c...bd,...->..."}> : (tensor<3x1x1xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(1.5, -1.5), (0.0, 1.75)]], [[(1.0, 0.25), (-1.25, -1.0)]]]> : tensor<2x1x2xcomplex<f32>>, dense<(2.5, 0.5)> : tensor<complex<f32>>],
  case.results = [dense<[(1.875, -6.125)]> : tensor<1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x1x2xcomplex<f32>>, %arg1: tensor<complex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "aba,->b"}> : (tensor<2x1x2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(-2.25, -1.0)]]]> : tensor<1x1x1xcomplex<f32>>, dense<[(2.75, 0.25)]> : tensor<1xcomplex<f32>>],
  case.results = [dense<[[[(-5.9375, -3.3125)]]]> : tensor<1x1x1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<1x1x1xcomplex<f32>>, %arg1: tensor<1xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "...,...->..."}> : (tensor<1x1x1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(-2.25, -1.5)]]> : tensor<1x1xcomplex<f32>>, dense<[[[(2.75, 2.0), (0.5, -3.0)]], [[(-0.25, -0.75), (0.0, 0.75)]], [[(-0.25, -3.0), (-1.75, 0.75)]]]> : tensor<3x1x2xcomplex<f32>>],
  case.results = [dense<[[[[[(-8.8125, -2.625), (0.0, 0.0), (0.0, 0.0)]], [[(0.0, 0.0), (0.5625, 0.375), (0.0, 0.0)]], [[(0.0, 0.0), (0.0, 0.0), (1.125, 8.0625)]]]]]> : tensor<1x1x3x1x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<1x1xcomplex<f32>>, %arg1: tensor<3x1x2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = "...,abd...->...aba"}> : (tensor<1x1xcomplex<f32>>, tensor<3x1x2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.25, -1.5, 1.0, -1.25]> : tensor<4xf32>],
  case.results = [dense<[-1.25, -1.5, 1.0, -1.25]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.Einsum"(%arg0) <{equation = "...->..."}> : (tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(1.25, -1.0)], [(0.25, 1.0)]]> : tensor<2x1xcomplex<f32>>],
  case.results = [dense<[(1.5, 0.0)]> : tensor<1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x1xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0) <{equation = "da->a"}> : (tensor<2x1xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<(2.0, -2.0)> : tensor<complex<f32>>, dense<[[[(1.5, -3.0)], [(2.25, 0.75)], [(-1.25, 1.75)]], [[(2.25, 0.75)], [(2.75, 2.0)], [(-2.5, -2.0)]], [[(-2.75, 0.5)], [(0.25, 3.0)], [(-2.25, -1.0)]]]> : tensor<3x3x1xcomplex<f32>>],
  case.results = [dense<[(4.0, -6.0), (6.5, -3.5), (-4.5, 14.5)]> : tensor<3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<complex<f32>>, %arg1: tensor<3x3x1xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Einsum"(%arg0, %arg1) <{equation = ",dac->d"}> : (tensor<complex<f32>>, tensor<3x3x1xcomplex<f32>>) -> tensor<*xcomplex<f32>>
    return %v : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[11, 1], [0, 10]]> : tensor<2x2xi32>],
  case.results = [dense<[11, 10]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2x2xi32>) -> tensor<*xi32> {
    %v = "tf.Einsum"(%arg0) <{equation = "dd->d"}> : (tensor<2x2xi32>) -> tensor<*xi32>
    return %v : tensor<*xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75, -2.75, 0.5, -0.75], [-1.25, 0.75, -0.5, -2.75], [0.0, 2.0, -1.5, -0.25], [-2.5, 0.0, 1.25, -1.75]]> : tensor<4x4xf32>],
  case.results = [dense<[[(-0.25, 0.0), (2.25, 2.0), (6.75, 0.0)], [(-3.75, 0.0), (-0.75, -3.5), (0.25, 0.0)], [(0.25, 0.0), (1.5, -2.25), (-3.25, 0.0)], [(-3.0, 0.0), (-3.75, -1.75), (0.5, 0.0)]]> : tensor<4x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<4x4xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.RFFT"(%arg0, %v) : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.5, -3.0, 1.0], [0.5, 1.75, 2.75], [-2.5, 1.5, 2.25]]> : tensor<3x3xf32>],
  case.results = [dense<[[(-1.5, 0.0), (1.5, 3.4641016)], [(5.0, 0.0), (-1.75, 0.8660254)], [(1.25, 0.0), (-4.375, 0.649519)]]> : tensor<3x2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x3xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.RFFT"(%arg0, %v) : (tensor<3x3xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.5, 0.75], [-2.0, -0.25]], [[2.0, 1.25], [0.75, -2.75]]]> : tensor<2x2x2xf32>],
  case.results = [dense<[[[(-4.5, 0.0)], [(-0.5, 0.0)]], [[(2.75, 0.0)], [(1.25, 0.0)]]]> : tensor<2x2x1xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<2x2x2xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.RFFT2D"(%arg0, %v) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.5, -1.75, -1.5, -1.0, 1.25]], [[-1.0, 0.0, 2.0, 0.0, 2.25]], [[0.25, -1.5, -0.75, 2.0, 2.75]]]> : tensor<3x1x5xf32>],
  case.results = [dense<[[[(-6.75, 0.0), (-1.0, 0.75), (-1.25, 0.0)]], [[(1.0, 0.0), (-3.0, 0.0), (1.0, 0.0)]], [[(0.0, 0.0), (1.0, 3.5), (-1.0, 0.0)]]]> : tensor<3x1x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x1x5xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<[1, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.RFFT2D"(%arg0, %v) : (tensor<3x1x5xf32>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.75, 1.25, -1.0, 2.5], [-1.25, 2.5, 2.75, -1.5]], [[0.0, 3.0, 0.5, -0.75], [-2.0, -1.75, -1.25, 2.25]], [[2.0, -1.0, -2.25, -1.5], [1.0, -0.75, -2.0, -0.25]], [[-1.25, -1.0, 2.25, -1.5], [-3.0, -1.0, -3.0, 2.75]], [[2.0, -0.5, 1.5, -0.25], [2.25, -2.25, -0.75, 0.25]]], [[[-1.0, -2.0, 0.25, -1.75], [2.5, 2.0, 1.25, -3.0]], [[-0.25, -1.0, 1.5, -1.75], [3.0, 0.75, 0.5, 0.25]], [[1.25, 0.5, 0.25, 2.25], [2.75, 1.75, -2.25, -3.0]], [[2.25, 1.25, -1.5, 3.0], [-2.25, -1.5, -3.0, -2.75]], [[1.75, -2.75, 0.75, 2.75], [-0.75, 1.5, -0.75, -2.75]]], [[[-1.0, 0.75, 2.75, 0.0], [-2.25, 0.5, 1.5, -2.5]], [[-1.75, 2.5, 1.0, -2.0], [2.5, -0.5, -1.0, -2.25]], [[-1.0, 0.0, 1.75, 1.0], [-2.5, 3.0, -3.0, 1.25]], [[-1.75, -2.75, -2.25, 0.25], [1.5, 1.0, 0.25, -1.5]], [[-2.75, -0.25, 2.25, 0.0], [2.75, 2.25, -2.25, 2.0]]]]> : tensor<3x5x2x4xf32>],
  case.results = [dense<[[[[(0.5, 0.0), (0.5, -3.5), (-1.5, 0.0)]], [[(4.75, -4.25), (-7.25, -1.25), (-7.75, 5.25)]], [[(-2.0, 0.0), (8.5, 5.0), (-5.0, 0.0)]], [[(4.75, 4.25), (-0.75, 4.75), (-7.75, -5.25)]]], [[[(3.25, 0.0), (1.75, 3.0), (2.25, 0.0)]], [[(-8.75, 6.5), (-4.75, 4.0), (4.25, -7.5)]], [[(-3.75, 0.0), (-2.25, 1.0), (1.25, 0.0)]], [[(-8.75, -6.5), (0.25, -7.0), (4.25, 7.5)]]], [[[(-2.5, 0.0), (-8.75, -1.25), (-2.0, 0.0)]], [[(0.75, -6.25), (-8.5, 1.5), (1.25, -0.25)]], [[(11.0, 0.0), (-4.25, 1.75), (3.5, 0.0)]], [[(0.75, 6.25), (6.5, -5.0), (1.25, 0.25)]]]]> : tensor<3x4x1x3xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x5x2x4xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<[4, 1, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.RFFT3D"(%arg0, %v) : (tensor<3x5x2x4xf32>, tensor<3xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[-0.5, 2.0, 2.25, -2.0], [0.0, -1.75, -0.25, -0.25], [-2.25, -3.0, 0.25, -1.25], [2.75, 2.5, 0.25, -2.25]], [[-0.75, -2.75, 3.0, 0.5], [-0.5, -2.0, 1.25, 2.0], [2.5, -1.75, -0.25, 0.5], [-1.25, -1.75, -1.25, 3.0]], [[0.75, -0.75, 2.0, 1.0], [2.5, -2.75, 2.25, -0.5], [-2.25, -2.75, -0.5, -3.0], [-1.0, 1.5, 0.25, 2.5]], [[-0.75, -2.5, -3.0, -2.5], [2.0, 0.0, 2.75, 0.75], [1.25, 1.75, 2.25, -1.0], [-1.5, -3.0, -2.5, 2.25]]], [[[-0.75, 0.25, -1.25, 0.25], [2.0, -0.25, -1.5, 0.0], [-3.0, 1.5, 0.75, -2.75], [-0.75, 0.75, -2.75, -3.0]], [[2.0, 3.0, 1.25, -1.25], [1.0, 0.25, 0.5, -2.5], [2.75, 3.0, 1.25, -3.0], [-2.75, -2.0, 2.0, -0.5]], [[-0.5, -1.0, -3.0, 2.0], [-2.5, 0.25, -0.5, 2.25], [-2.75, -2.5, 0.75, 2.75], [-0.5, 2.5, 1.0, 3.0]], [[-1.25, 2.0, -1.0, 0.25], [-2.0, 2.25, 1.75, -2.75], [-0.5, -1.5, 2.0, 0.25], [1.0, 1.25, 1.5, -2.5]]], [[[-0.5, 0.0, 2.25, 1.75], [0.75, -2.75, 1.25, 1.0], [-0.25, 0.25, -0.25, -2.5], [3.0, -3.0, 1.0, -2.5]], [[3.0, 1.75, 0.5, -0.25], [0.5, -2.5, -3.0, -1.5], [-2.0, 2.5, -2.0, 0.5], [-0.25, 2.0, 2.0, -1.75]], [[1.25, -0.75, -1.0, -3.0], [-1.0, 3.0, 1.5, 0.5], [-0.25, -1.5, 2.5, -3.0], [-2.25, -2.25, 1.5, -3.0]], [[-1.5, -1.0, -3.0, -1.25], [-0.75, 3.0, 3.0, 1.0], [2.75, -0.5, -2.75, 3.0], [0.25, 1.5, -2.75, 1.5]]]]> : tensor<3x4x4x4xf32>],
  case.results = [dense<[[[[(-7.25, 0.0), (5.125, 22.300154)], [(3.75, -8.5), (10.365381, -2.600481)], [(-4.25, 0.0), (-5.375, 4.9796467)], [(3.75, 8.5), (-15.615381, 3.899519)]], [[(3.0, 2.25), (5.2116966, -4.8211527)], [(10.0, -1.75), (-0.36843014, 8.660898)], [(1.5, -4.25), (1.3456714, -0.5269239)], [(-7.5, -19.25), (4.4616966, -0.47307587)]], [[(10.25, 0.0), (-6.625, -2.381571)], [(28.75, 21.0), (4.9551263, -10.229647)], [(-17.75, 0.0), (-9.125, 4.5466337)], [(28.75, -21.0), (-3.7051263, 0.27035332)]], [[(3.0, -2.25), (-8.211697, -5.5711527)], [(-7.5, 19.25), (-8.961697, -4.723077)], [(1.5, 4.25), (-10.345671, 5.723076)], [(10.0, 1.75), (-5.13157, -15.589103)]]], [[[(4.0, 0.0), (-14.75, -6.0621777)], [(-2.0, 0.0), (4.200962, -13.075317)], [(-1.0, 0.0), (1.25, -0.8660257)], [(-2.0, 0.0), (6.799038, -8.575317)]], [[(3.75, -6.75), (4.183012, -10.446152)], [(-7.25, -8.25), (0.4282031, 3.4951909)], [(9.25, -20.25), (-19.111216, -1.6160254)], [(5.25, 9.25), (11.830126, 3.7990382)]], [[(-31.5, 0.0), (2.25, -7.7942276)], [(0.0, 5.5), (15.49519, -2.3169873)], [(-17.5, 0.0), (-7.75, 11.258329)], [(0.0, -5.5), (2.5048099, 3.1830127)]], [[(3.75, 6.75), (3.3169873, 0.05384779)], [(5.25, -9.25), (3.1698732, -1.2009621)], [(9.25, 20.25), (-4.3887844, -0.11602545)], [(-7.25, 8.25), (-13.428203, 9.495191)]]], [[[(3.25, 0.0), (2.5, 0.86602545)], [(2.5, -2.25), (0.45096183, 4.7320514)], [(-4.25, 0.0), (5.5, -8.660254)], [(2.5, 2.25), (3.0490382, -1.2679487)]], [[(1.0, -4.25), (9.323557, 4.622595)], [(18.25, -3.5), (-7.2302904, 3.300798)], [(1.5, -15.25), (-18.421633, 2.4133031)], [(-11.75, -20.0), (3.9264424, -7.1764426)]], [[(1.75, 0.0), (-2.75, 26.413773)], [(-1.0, -7.25), (-6.5442286, 0.41987276)], [(6.25, 0.0), (-7.25, 0.43301296)], [(-1.0, 7.25), (9.044229, -9.080128)]], [[(1.0, 4.25), (5.426443, 1.8725953)], [(-11.75, 20.0), (7.823558, 11.073557)], [(1.5, 15.25), (-9.328366, -15.836697)], [(18.25, 3.5), (-21.51971, 17.050798)]]]]> : tensor<3x4x4x2xcomplex<f32>>]
} {
  func.func @main(%arg0: tensor<3x4x4x4xf32>) -> tensor<*xcomplex<f32>> {
    %v = "tf.Const"() <{value = dense<[4, 4, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.RFFT3D"(%arg0, %v) : (tensor<3x4x4x4xf32>, tensor<3xi32>) -> tensor<*xcomplex<f32>>
    return %v_0 : tensor<*xcomplex<f32>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(5.5, 0.0), (-0.5, 0.4330127)], [(-1.75, 0.0), (-2.125, -3.2475953)], [(-2.0, 0.0), (0.25, -2.1650636)]]> : tensor<3x2xcomplex<f32>>],
  case.results = [dense<[[1.5, 1.75, 2.25], [-2.0, 2.0, -1.75], [-0.5, 0.5000001, -2.0]]> : tensor<3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x2xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.IRFFT"(%arg0, %v) : (tensor<3x2xcomplex<f32>>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[(2.0, 0.0), (-0.5, 0.0)], [(1.75, 0.0), (1.75, 0.0)], [(-2.25, 0.0), (1.25, 0.0)]]> : tensor<3x2xcomplex<f32>>],
  case.results = [dense<[[0.75, 1.25], [1.75, 0.0], [-0.5, -1.75]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<3x2xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %v_0 = "tf.IRFFT"(%arg0, %v) : (tensor<3x2xcomplex<f32>>, tensor<1xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(-1.25, 0.0), (-2.75, 4.5), (0.75, 0.0)]]]> : tensor<1x1x3xcomplex<f32>>],
  case.results = [dense<[[[-1.5, -2.75, 1.25, 1.75]]]> : tensor<1x1x4xf32>]
} {
  func.func @main(%arg0: tensor<1x1x3xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.IRFFT2D"(%arg0, %v) : (tensor<1x1x3xcomplex<f32>>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[(3.5, 0.0), (3.0, -0.5), (-8.5, 0.0)], [(0.5, 0.0), (0.0, 2.5), (-3.5, 0.0)]]]> : tensor<1x2x3xcomplex<f32>>],
  case.results = [dense<[[[-0.25, 1.5, -1.75, 2.5], [0.5, 1.75, -1.0, 0.25]]]> : tensor<1x2x4xf32>]
} {
  func.func @main(%arg0: tensor<1x2x3xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %v_0 = "tf.IRFFT2D"(%arg0, %v) : (tensor<1x2x3xcomplex<f32>>, tensor<2xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[(-1.25, 0.0)], [(7.25, 0.0)]], [[(2.125, -1.0825318)], [(-4.375, -1.0825318)]], [[(2.125, 1.0825318)], [(-4.375, 1.0825318)]]], [[[(6.0, 0.0)], [(0.0, 0.0)]], [[(-2.625, -1.5155444)], [(-4.125, 0.21650635)]], [[(-2.625, 1.5155444)], [(-4.125, -0.21650635)]]], [[[(7.25, 0.0)], [(0.25, 0.0)]], [[(1.625, 3.680608)], [(2.875, 2.3815699)]], [[(1.625, -3.680608)], [(2.875, -2.3815699)]]]]> : tensor<3x3x2x1xcomplex<f32>>],
  case.results = [dense<[[[[0.25], [0.75]], [[2.0], [-2.5]], [[0.75], [-2.5]]], [[[-1.25], [1.5]], [[2.5], [1.25]], [[1.75], [0.25]]], [[[2.75], [0.75]], [[-1.2499999], [1.0]], [[2.25], [1.75]]]]> : tensor<3x3x2x1xf32>]
} {
  func.func @main(%arg0: tensor<3x3x2x1xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[3, 2, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.IRFFT3D"(%arg0, %v) : (tensor<3x3x2x1xcomplex<f32>>, tensor<3xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[[(-6.5, 0.0), (1.25, -5.75), (-14.0, 0.0)], [(0.0, 0.0), (-1.25, 2.25), (-3.5, 0.0)]]]]> : tensor<1x1x2x3xcomplex<f32>>],
  case.results = [dense<[[[[-3.0, 2.25, -3.0, 0.5], [-1.5, 2.5, -2.75, -1.5]]]]> : tensor<1x1x2x4xf32>]
} {
  func.func @main(%arg0: tensor<1x1x2x3xcomplex<f32>>) -> tensor<*xf32> {
    %v = "tf.Const"() <{value = dense<[1, 2, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %v_0 = "tf.IRFFT3D"(%arg0, %v) : (tensor<1x1x2x3xcomplex<f32>>, tensor<3xi32>) -> tensor<*xf32>
    return %v_0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.25, 1.0, 0.0, -0.75]> : tensor<4xf32>],
  case.results = [dense<[0.25354332, 0.996063, 0.0, -0.7515748]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxArgs"(%arg0) <{max = 1.400000e+00 : f32, min = -0.900000035 : f32, narrow_range = true, num_bits = 8 : i64}> : (tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-1.75, 0.75, 0.75], [2.0, 1.5, 1.75], [0.25, 2.0, 2.25]], [[0.25, -2.25, -1.25], [-0.75, -2.0, -0.5], [-2.25, -2.5, -1.75]], [[-1.0, -1.0, 1.0], [0.25, 0.5, -1.0], [-2.75, 0.5, 1.25]]]> : tensor<3x3x3xf32>],
  case.results = [dense<[[[0.0, 1.1999999, 1.1999999], [2.3999999, 1.1999999, 1.1999999], [0.0, 2.3999999, 2.3999999]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 1.1999999], [0.0, 0.0, 0.0], [0.0, 0.0, 1.1999999]]]> : tensor<3x3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x3x3xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxArgs"(%arg0) <{max = 2.800000e+00 : f32, min = 4.000000e-01 : f32, narrow_range = true, num_bits = 2 : i64}> : (tensor<3x3x3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[2.25, 0.5], [-0.5, 1.0], [3.0, -2.0]], [[-1.75, -1.0], [-0.75, -2.5], [-2.0, 1.25]], [[-1.25, -0.5], [2.25, 0.25], [2.25, -2.0]], [[-1.25, 1.75], [-0.5, -2.75], [-0.5, -2.5]]]> : tensor<4x3x2xf32>, dense<[[[1.75, 3.0], [2.0, -3.0], [-2.0, 2.5]], [[1.0, 2.25], [-1.25, 1.25], [1.0, 1.25]], [[-3.0, 0.75], [-0.75, 1.5], [3.0, 3.0]], [[1.0, 2.25], [-0.5, -2.25], [-1.5, -0.25]]]> : tensor<4x3x2xf32>],
  case.results = [dense<[[[0.0, 0.0], [-0.0, 0.0], [0.0, -0.0]], [[-0.0, -0.0], [-0.0, -0.0], [-0.0, 0.0]], [[-0.0, -0.5], [2.25, 0.0], [0.0, -0.0]], [[-0.0, 0.0], [-0.5, -0.0], [-0.0, -2.5]]]> : tensor<4x3x2xf32>]
} {
  func.func @main(%arg0: tensor<4x3x2xf32>, %arg1: tensor<4x3x2xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxArgsGradient"(%arg0, %arg1) <{max = 8.750000e-01 : f32, min = -0.825000048 : f32, narrow_range = true, num_bits = 8 : i64}> : (tensor<4x3x2xf32>, tensor<4x3x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.5, -0.25], [2.75, 0.75]]]> : tensor<1x2x2xf32>, dense<[[[0.5, 0.25], [-3.0, 1.0]]]> : tensor<1x2x2xf32>],
  case.results = [dense<[[[-2.5, -0.25], [0.0, 0.75]]]> : tensor<1x2x2xf32>]
} {
  func.func @main(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x2xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxArgsGradient"(%arg0, %arg1) <{max = 1.750000e+00 : f32, min = 0.225000009 : f32, narrow_range = true, num_bits = 8 : i64}> : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[0.5], [2.5], [-0.5], [1.0]], [[1.5], [0.25], [-1.0], [1.25]]]> : tensor<2x4x1xf32>, dense<0.0> : tensor<f32>, dense<-0.0> : tensor<f32>],
  case.results = [dense<[[[0.0], [0.0], [0.0], [0.0]], [[0.0], [0.0], [0.0], [0.0]]]> : tensor<2x4x1xf32>]
} {
  func.func @main(%arg0: tensor<2x4x1xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg2, %arg1) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<2x4x1xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-2.75], [0.25], [0.5]], [[-2.5], [-2.25], [1.25]], [[1.5], [-0.25], [1.75]], [[-2.5], [3.0], [-2.75]]]> : tensor<4x3x1xf32>, dense<1.225> : tensor<f32>, dense<-0.3> : tensor<f32>],
  case.results = [dense<[[[-0.32678574], [0.21785715], [0.54464287]], [[-0.32678574], [-0.32678574], [1.1982143]], [[1.1982143], [-0.21785715], [1.1982143]], [[-0.32678574], [1.1982143], [-0.32678574]]]> : tensor<4x3x1xf32>]
} {
  func.func @main(%arg0: tensor<4x3x1xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg2, %arg1) <{narrow_range = true, num_bits = 4 : i64}> : (tensor<4x3x1xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.5]> : tensor<1xf32>, dense<[-0.5]> : tensor<1xf32>, dense<2.2749999> : tensor<f32>, dense<0.35> : tensor<f32>],
  case.results = [dense<[0.0]> : tensor<1xf32>, dense<1.5> : tensor<f32>, dense<0.0> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:3 = "tf.FakeQuantWithMinMaxVarsGradient"(%arg0, %arg1, %arg3, %arg2) <{narrow_range = true, num_bits = 8 : i64}> : (tensor<1xf32>, tensor<1xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-0.5, -2.75], [1.25, -2.25], [-2.5, -0.5]]]> : tensor<1x3x2xf32>, dense<[[[3.0, -2.25], [0.25, -1.0], [-2.5, 1.25]]]> : tensor<1x3x2xf32>, dense<2.45> : tensor<f32>, dense<-0.82500005> : tensor<f32>],
  case.results = [dense<[[[-0.0, -0.0], [1.25, -2.25], [-0.0, -0.5]]]> : tensor<1x3x2xf32>, dense<-5.25> : tensor<f32>, dense<-0.5> : tensor<f32>]
} {
  func.func @main(%arg0: tensor<1x3x2xf32>, %arg1: tensor<1x3x2xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:3 = "tf.FakeQuantWithMinMaxVarsGradient"(%arg0, %arg1, %arg3, %arg2) <{narrow_range = false, num_bits = 2 : i64}> : (tensor<1x3x2xf32>, tensor<1x3x2xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.0, -2.5, -2.0], [-0.75, -1.5, -0.75], [3.0, -2.25, 3.0], [2.5, 0.25, 2.5]]> : tensor<4x3xf32>, dense<[0.0, 0.0, 0.0]> : tensor<3xf32>, dense<[0.0, 0.0, 0.0]> : tensor<3xf32>],
  case.results = [dense<[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]> : tensor<4x3xf32>]
} {
  func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %arg2, %arg1) <{narrow_range = false, num_bits = 16 : i64}> : (tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.25, 1.0, 2.5, 2.75]> : tensor<4xf32>, dense<[0.7, 1.05, 1.4, 2.8]> : tensor<4xf32>, dense<[-0.82500005, -0.675, -0.52500004, -1.0500001]> : tensor<4xf32>],
  case.results = [dense<[0.7116667, 1.035, 1.4116666, 2.8233333]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<*xf32> {
    %v = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %arg2, %arg1) <{narrow_range = false, num_bits = 4 : i64}> : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<*xf32>
    return %v : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[0.25]> : tensor<1xf32>, dense<[-0.75]> : tensor<1xf32>, dense<[0.0]> : tensor<1xf32>, dense<[0.0]> : tensor<1xf32>],
  case.results = [dense<[0.25]> : tensor<1xf32>, dense<[0.0]> : tensor<1xf32>, dense<[0.0]> : tensor<1xf32>]
} {
  func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:3 = "tf.FakeQuantWithMinMaxVarsPerChannelGradient"(%arg0, %arg1, %arg3, %arg2) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[[-0.75, -0.25]], [[-0.5, -1.0]]]> : tensor<2x1x2xf32>, dense<[[[-0.75, -1.0]], [[0.0, 1.25]]]> : tensor<2x1x2xf32>, dense<[2.1, 2.45]> : tensor<2xf32>, dense<[0.4, 0.175]> : tensor<2xf32>],
  case.results = [dense<[[[-0.0, -0.0]], [[-0.5, -1.0]]]> : tensor<2x1x2xf32>, dense<[-0.75, -0.25]> : tensor<2xf32>, dense<[0.0, 0.0]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %v:3 = "tf.FakeQuantWithMinMaxVarsPerChannelGradient"(%arg0, %arg1, %arg3, %arg2) <{narrow_range = true, num_bits = 4 : i64}> : (tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1, %v#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.25, -0.25, 0.5, -1.5], [-2.25, -2.25, 3.0, 0.0], [2.75, 1.25, 1.25, 3.0]]> : tensor<3x4xf32>, dense<[[1.25, 3.75, 1.5, 3.5], [3.5, 2.5, 2.0, 1.5], [3.25, 1.0, 3.75, 1.0]]> : tensor<3x4xf32>],
  case.results = [dense<[18.82329, 36.556084, 15.914656]> : tensor<3xf32>, dense<[[-0.92366433, -3.5520675, -1.0809767, -3.4432914], [-3.495051, -2.495051, -1.0568547, -1.4530436], [-2.883738, -0.9182759, -3.6682758, -0.5297103]]> : tensor<3x4xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
    %v:2 = "tf.SoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<3x4xf32>, tensor<3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1 : tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.25, 2.5, -1.25, 0.5], [1.0, -1.0, 0.25, 2.25], [-1.5, -0.5, -1.25, 2.0]]> : tensor<3x4xf32>, dense<[[3.75, 3.25, 1.75, 3.0]]> : tensor<1x4xf32>],
  case.results = [dense<[21.272366, 23.201572, 28.590494]> : tensor<3xf32>, dense<[[-3.3480701, -2.733912, -1.7378628, -2.930155], [-3.5538464, -3.2234535, -1.6573436, -2.3153565], [-3.7237656, -3.1786873, -1.7163142, -2.131233]]> : tensor<3x4xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<1x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
    %v:2 = "tf.SoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1 : tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-70.0, 90.0, 50.0, -80.0], [-60.0, 0.0, 90.0, -90.0], [110.0, 20.0, 20.0, -40.0]]> : tensor<3x4xf64>, dense<[2, 1, 1]> : tensor<3xi64>],
  case.results = [dense<[40.0, 90.0, 90.0]> : tensor<3xf64>, dense<[[0.0000000000000000000000000000000000000000000000000000000000000000000003257488532207521, 1.0, -1.0, 0.000000000000000000000000000000000000000000000000000000000000000000000000014788975056432133], [0.000000000000000000000000000000000000000000000000000000000000000007175095973164411, -1.0, 1.0, 0.0000000000000000000000000000000000000000000000000000000000000000000000000000006714184288211592], [1.0, -1.0, 0.0000000000000000000000000000000000000008194012623990515, 0.000000000000000000000000000000000000000000000000000000000000000007175095973164411]]> : tensor<3x4xf64>]
} {
  func.func @main(%arg0: tensor<3x4xf64>, %arg1: tensor<3xi64>) -> (tensor<*xf64>, tensor<*xf64>) {
    %v:2 = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<3x4xf64>, tensor<3xi64>) -> (tensor<*xf64>, tensor<*xf64>)
    return %v#0, %v#1 : tensor<*xf64>, tensor<*xf64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-30.0, 90.0, -80.0, -50.0], [-100.0, 0.0, 10.0, 20.0], [100.0, 80.0, 90.0, 30.0]]> : tensor<3x4xf32>, dense<[0, 0, 1]> : tensor<3xi64>],
  case.results = [dense<[120.0, 120.000046, 20.000046]> : tensor<3xf32>, dense<[[-1.0, 1.0, 0.0, 0.0], [-1.0, 0.00000000206106, 0.00004539787, 0.9999546], [0.9999546, -1.0, 0.00004539787, 0.00000000000000000000000000000039752694]]> : tensor<3x4xf32>]
} {
  func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<3xi64>) -> (tensor<*xf32>, tensor<*xf32>) {
    %v:2 = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<3x4xf32>, tensor<3xi64>) -> (tensor<*xf32>, tensor<*xf32>)
    return %v#0, %v#1 : tensor<*xf32>, tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.25, -2.5, -2.5]]> : tensor<1x3xf32>, dense<[[3.25, 2.0, 1.75]]> : tensor<1x3xf32>],
  case.results = [dense<[[4.5, -0.5, -0.75]]> : tensor<1x3xf32>]
} {
  func.func @main(%arg0: tensor<1x3xf32>, %arg1: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.AssignAddVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<1x3xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.25, -1.75]]> : tensor<1x2xf32>, dense<[[2.75, 2.0]]> : tensor<1x2xf32>],
  case.results = [dense<[[4.0, 0.25]]> : tensor<1x2xf32>]
} {
  func.func @main(%arg0: tensor<1x2xf32>, %arg1: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.AssignAddVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<1x2xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[-3.0, -1.75, -1.5]> : tensor<3xf32>, dense<[4.0, 2.75, 3.5]> : tensor<3xf32>],
  case.results = [dense<[7.0, 4.5, 5.0]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.AssignSubVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<3xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[1.0, -1.25, 2.0, 2.25]> : tensor<4xf32>, dense<[2.0, 3.0, 2.75, 3.25]> : tensor<4xf32>],
  case.results = [dense<[1.0, 4.25, 0.75, 1.0]> : tensor<4xf32>]
} {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.AssignSubVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<4xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<0.65> : tensor<f32>, dense<[[[1.0, -2.25, 1.0], [-2.0, 2.25, 1.75], [-2.25, -0.5, 0.5]]]> : tensor<1x3x3xf32>, dense<[[[1.5, 2.25, 2.25], [2.75, 3.5, 2.25], [2.75, 2.0, 3.0]]]> : tensor<1x3x3xf32>],
  case.results = [dense<[[[0.85, 3.7125, 1.6], [4.05, 2.0375, 1.1125001], [4.2125, 2.325, 2.675]]]> : tensor<1x3x3xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<1x3x3xf32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyGradientDescent"(%arg2, %arg0, %arg1) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<f32>, tensor<1x3x3xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<0.75> : tensor<f32>, dense<[[1.75, -0.5], [1.25, 1.5], [-0.5, -0.5]]> : tensor<3x2xf32>, dense<[[1.0, 2.75], [1.25, 3.25], [4.0, 2.0]]> : tensor<3x2xf32>],
  case.results = [dense<[[-0.3125, 3.125], [0.3125, 2.125], [4.375, 2.375]]> : tensor<3x2xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<3x2xf32>, %arg2: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyGradientDescent"(%arg2, %arg0, %arg1) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<f32>, tensor<3x2xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.75], [2.25]]> : tensor<2x1xf32>, dense<0.35> : tensor<f32>, dense<0.35> : tensor<f32>, dense<[[1.25], [1.25]]> : tensor<2x1xf32>, dense<[[1.5], [1.5]]> : tensor<2x1xf32>],
  case.results = [dense<[[0.35881245], [0.12256253]]> : tensor<2x1xf32>, dense<[[2.275], [2.775]]> : tensor<2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyMomentum"(%arg3, %arg4, %arg1, %arg0, %arg2) <{use_locking = false, use_nesterov = true}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<2x1xf32>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[-1.5, -0.25]> : tensor<2xf32>, dense<0.6> : tensor<f32>, dense<0.35> : tensor<f32>, dense<[2.5, 2.5]> : tensor<2xf32>, dense<[1.75, 1.25]> : tensor<2xf32>],
  case.results = [dense<[3.0325, 2.3875]> : tensor<2xf32>, dense<[-0.8875, 0.1875]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyMomentum"(%arg3, %arg4, %arg1, %arg0, %arg2) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<2xf32>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.5, -2.5, -3.0], [0.25, 2.75, -1.0], [-2.5, -3.0, -2.25]]> : tensor<3x3xf32>, dense<0.25> : tensor<f32>, dense<0.8> : tensor<f32>, dense<[[3.75, 3.5, 3.25], [4.0, 2.25, 3.5], [3.25, 3.5, 3.25]]> : tensor<3x3xf32>, dense<[[3.25, 2.0, 3.75], [2.25, 2.5, 1.25], [2.0, 2.0, 1.25]]> : tensor<3x3xf32>],
  case.results = [dense<[[5.9750004, 5.725, 7.0], [5.7375, 3.5625, 4.75], [5.475, 5.85, 4.8125]]> : tensor<3x3xf32>, dense<[[2.2250001, 2.225, 3.75], [1.7375001, 1.3125, 1.25], [2.225, 2.35, 1.5625]]> : tensor<3x3xf32>]
} {
  func.func @main(%arg0: tensor<3x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyKerasMomentum"(%arg3, %arg4, %arg1, %arg0, %arg2) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<3x3xf32>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.75], [1.75]]> : tensor<2x1xf32>, dense<0.25> : tensor<f32>, dense<0.45> : tensor<f32>, dense<[[1.25], [2.25]]> : tensor<2x1xf32>, dense<[[3.75], [2.0]]> : tensor<2x1xf32>],
  case.results = [dense<[[3.625], [2.7125]]> : tensor<2x1xf32>, dense<[[2.375], [0.46249998]]> : tensor<2x1xf32>]
} {
  func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyKerasMomentum"(%arg3, %arg4, %arg1, %arg0, %arg2) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<2x1xf32>, tensor<f32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<0.35> : tensor<f32>, dense<0.6> : tensor<f32>, dense<0.8> : tensor<f32>, dense<0.45> : tensor<f32>, dense<0.55> : tensor<f32>, dense<[-1.75, 1.5]> : tensor<2xf32>, dense<0.5> : tensor<f32>, dense<[2.0, 3.25]> : tensor<2xf32>, dense<[3.0, 1.5]> : tensor<2xf32>, dense<[1.25, 3.75]> : tensor<2xf32>],
  case.results = [dense<[2.0445724, 2.6723945]> : tensor<2xf32>, dense<[-0.08749986, 1.5]> : tensor<2xf32>, dense<[1.6125, 3.45]> : tensor<2xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<2xf32>, %arg6: tensor<f32>, %arg7: tensor<*x!tf_type.resource>, %arg8: tensor<*x!tf_type.resource>, %arg9: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyAdam"(%arg7, %arg8, %arg9, %arg1, %arg3, %arg6, %arg0, %arg2, %arg4, %arg5) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<2xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
// -----
module attributes {
  case.inputs = [dense<0.7> : tensor<f32>, dense<0.7> : tensor<f32>, dense<0.65> : tensor<f32>, dense<0.35> : tensor<f32>, dense<0.25> : tensor<f32>, dense<[-1.75, -2.0, 1.0]> : tensor<3xf32>, dense<0.55> : tensor<f32>, dense<[2.75, 1.5, 3.5]> : tensor<3xf32>, dense<[1.0, 2.0, 2.75]> : tensor<3xf32>, dense<[2.75, 3.75, 3.0]> : tensor<3xf32>],
  case.results = [dense<[3.0565107, 1.5267653, 1.9458433]> : tensor<3xf32>, dense<[0.17499995, 0.79999995, 2.225]> : tensor<3xf32>, dense<[2.859375, 3.8375, 2.3]> : tensor<3xf32>]
} {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<3xf32>, %arg6: tensor<f32>, %arg7: tensor<*x!tf_type.resource>, %arg8: tensor<*x!tf_type.resource>, %arg9: tensor<*x!tf_type.resource>) {
    tf_executor.graph {
      %control = tf_executor.island wraps "tf.ResourceApplyAdam"(%arg7, %arg8, %arg9, %arg1, %arg3, %arg6, %arg0, %arg2, %arg4, %arg5) <{use_locking = false, use_nesterov = true}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3xf32>) -> ()
      tf_executor.fetch %control : !tf_executor.control
    }
    return
  }
}
