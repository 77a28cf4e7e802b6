// satura opt --validate

// fires: dot_of_transposed_lhs
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// -----

// The free dimensions trade places, so the result needs a smaller transpose.
// fires: dot_of_transposed_lhs
func.func @main(%arg0: tensor<5x2x4x3xf32>, %arg1: tensor<2x5x2xf32>) -> tensor<2x3x4x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 3, 2, 0] : (tensor<5x2x4x3xf32>) -> tensor<2x3x4x5xf32>
  %1 = stablehlo.dot_general %0, %arg1, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<2x3x4x5xf32>, tensor<2x5x2xf32>) -> tensor<2x3x4x2xf32>
  return %1 : tensor<2x3x4x2xf32>
}

// -----

// The precision and the result type stay.
// fires: dot_of_transposed_rhs
func.func @main(%arg0: tensor<2x3xbf16>, %arg1: tensor<4x3xbf16>) -> tensor<2x4xf32> {
  %0 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<4x3xbf16>) -> tensor<3x4xbf16>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0], precision = [HIGH, DEFAULT] : (tensor<2x3xbf16>, tensor<3x4xbf16>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: dot_of_transposed_lhs
func.func @main(%arg0: tensor<3x2x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<3x2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
  return %1 : tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: dot_of_transposed_rhs
func.func @main(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
  return %1 : tensor<2x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
}

// -----

// fires: transpose_of_dot_batch
func.func @main(%arg0: tensor<2x3x4x5xf32>, %arg1: tensor<2x3x5x6xf32>) -> tensor<3x2x4x6xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x3x4x5xf32>, tensor<2x3x5x6xf32>) -> tensor<2x3x4x6xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0, 2, 3] : (tensor<2x3x4x6xf32>) -> tensor<3x2x4x6xf32>
  return %1 : tensor<3x2x4x6xf32>
}

// -----

// A batch dimension moves among the free ones.
// must not fire: transpose_of_dot_batch
// must not fire: transpose_of_dot_operands
func.func @main(%arg0: tensor<2x4x5xf32>, %arg1: tensor<2x5x6xf32>) -> tensor<4x2x6xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x4x5xf32>, tensor<2x5x6xf32>) -> tensor<2x4x6xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0, 2] : (tensor<2x4x6xf32>) -> tensor<4x2x6xf32>
  return %1 : tensor<4x2x6xf32>
}

// -----

// fires: transpose_of_dot_operands
func.func @main(%arg0: tensor<2x4x5xf32>, %arg1: tensor<2x5x6xf32>) -> tensor<2x6x4xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [HIGH, DEFAULT] : (tensor<2x4x5xf32>, tensor<2x5x6xf32>) -> tensor<2x4x6xf32>
  %1 = stablehlo.transpose %0, dims = [0, 2, 1] : (tensor<2x4x6xf32>) -> tensor<2x6x4xf32>
  return %1 : tensor<2x6x4xf32>
}

// -----

// A lone precision is that of the left operand, and moves with it.
// fires: transpose_of_dot_operands
func.func @main(%arg0: tensor<4x5xf32>, %arg1: tensor<5x6xf32>) -> tensor<6x4xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [HIGH] : (tensor<4x5xf32>, tensor<5x6xf32>) -> tensor<4x6xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<4x6xf32>) -> tensor<6x4xf32>
  return %1 : tensor<6x4xf32>
}

// -----

// The operands have different types.
// must not fire: transpose_of_dot_operands
func.func @main(%arg0: tensor<4x5xbf16>, %arg1: tensor<5x6xf32>) -> tensor<6x4xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<4x5xbf16>, tensor<5x6xf32>) -> tensor<4x6xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<4x6xf32>) -> tensor<6x4xf32>
  return %1 : tensor<6x4xf32>
}

// -----

// Only the left operand of a quantized dot may have a zero point.
// must not fire: transpose_of_dot_operands
func.func @main(%arg0: tensor<4x5x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<5x6x!quant.uniform<i8:f32, 0.5>>) -> tensor<6x4x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<4x5x!quant.uniform<i8:f32, 0.5>>, tensor<5x6x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x6x!quant.uniform<i8:f32, 0.5>>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<4x6x!quant.uniform<i8:f32, 0.5>>) -> tensor<6x4x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<6x4x!quant.uniform<i8:f32, 0.5>>
}

// -----

// The heads of attention go straight into their projection.
// fires: dot_of_reshaped_lhs
func.func @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<6x4xf32>) -> tensor<5x4xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<2x5x3xf32>) -> tensor<5x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x3xf32>) -> tensor<5x6xf32>
  %2 = stablehlo.dot_general %1, %arg1, contracting_dims = [1] x [0] : (tensor<5x6xf32>, tensor<6x4xf32>) -> tensor<5x4xf32>
  return %2 : tensor<5x4xf32>
}

// -----

// The reshape splits.
// must not fire: dot_of_reshaped_lhs
func.func @main(%arg0: tensor<6x5xf32>, %arg1: tensor<3x4xf32>) -> tensor<15x6xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<6x5xf32>) -> tensor<5x6xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x6xf32>) -> tensor<15x2xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<15x2xf32>
  %2 = stablehlo.multiply %1, %cst : tensor<15x2xf32>
  %3 = stablehlo.reshape %arg1 : (tensor<3x4xf32>) -> tensor<6x2xf32>
  %4 = stablehlo.transpose %3, dims = [1, 0] : (tensor<6x2xf32>) -> tensor<2x6xf32>
  %5 = stablehlo.dot_general %2, %4, contracting_dims = [1] x [0] : (tensor<15x2xf32>, tensor<2x6xf32>) -> tensor<15x6xf32>
  return %5 : tensor<15x6xf32>
}

// -----

// fires: dot_of_reshaped_rhs
func.func @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<4x6xf32>) -> tensor<4x5xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<2x5x3xf32>) -> tensor<5x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x3xf32>) -> tensor<5x6xf32>
  %2 = stablehlo.dot_general %arg1, %1, contracting_dims = [1] x [1] : (tensor<4x6xf32>, tensor<5x6xf32>) -> tensor<4x5xf32>
  return %2 : tensor<4x5xf32>
}

// -----

// Four heads share their values.
// fires: dot_of_broadcast_lhs
func.func @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<2x4x6x5xf32>) -> tensor<2x4x3x6xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2, 3] : (tensor<2x5x3xf32>) -> tensor<2x4x5x3xf32>
  %1 = stablehlo.dot_general %0, %arg1, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [3] : (tensor<2x4x5x3xf32>, tensor<2x4x6x5xf32>) -> tensor<2x4x3x6xf32>
  return %1 : tensor<2x4x3x6xf32>
}

// -----

// The dot sums along the repeats.
// must not fire: dot_of_broadcast_lhs
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<5x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<3xf32>) -> tensor<3x5xf32>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<3x5xf32>, tensor<5x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// fires: dot_of_broadcast_rhs
func.func @main(%arg0: tensor<3x5xf32>, %arg1: tensor<5xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<5xf32>) -> tensor<5x4xf32>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<3x5xf32>, tensor<5x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// The dot sums along the repeats.
// must not fire: dot_of_broadcast_rhs
func.func @main(%arg0: tensor<3x5xf32>, %arg1: tensor<4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<4xf32>) -> tensor<5x4xf32>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<3x5xf32>, tensor<5x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// fires: dot_with_ones
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %0 = stablehlo.exponential %arg0 : tensor<2x3xf32>
  %1 = stablehlo.dot_general %cst, %0, batching_dims = [0] x [1], contracting_dims = [] x [] : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// It sums.
// must not fire: dot_with_ones
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %0 = stablehlo.dot_general %arg0, %cst, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// The factor is two.
// must not fire: dot_with_ones
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %0 = stablehlo.dot_general %cst, %arg0, batching_dims = [0] x [1], contracting_dims = [] x [] : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// The result is wider.
// must not fire: dot_with_ones
func.func @main(%arg0: tensor<2x3xbf16>) -> tensor<3x2xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xbf16>
  %0 = stablehlo.dot_general %cst, %arg0, batching_dims = [0] x [1], contracting_dims = [] x [] : (tensor<3xbf16>, tensor<2x3xbf16>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// The weights are quantized per axis.
// must not fire: dot_of_reshaped_lhs
func.func @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<6x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<5x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<2x5x3xf32>) -> tensor<5x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x3xf32>) -> tensor<5x6xf32>
  %2 = stablehlo.dot_general %1, %arg1, contracting_dims = [1] x [0] : (tensor<5x6xf32>, tensor<6x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<5x2xf32>
  return %2 : tensor<5x2xf32>
}
