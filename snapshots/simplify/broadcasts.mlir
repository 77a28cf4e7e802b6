// satura opt --validate

// fires: reshape_of_reshape
func.func @main(%arg0: tensor<2x6xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<2x6xf32>) -> tensor<12xf32>
  %1 = stablehlo.reshape %0 : (tensor<12xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: reshape_of_reshape
func.func @main(%arg0: tensor<2x6x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %0 = stablehlo.reshape %arg0 : (tensor<2x6x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %1 = stablehlo.reshape %0 : (tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %1 : tensor<2x3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

// fires: identity_reshape
func.func @main(%arg0: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<2x6xf32>) -> tensor<2x6xf32>
  return %0 : tensor<2x6xf32>
}

// -----

// The shape changes.
// must not fire: identity_reshape
func.func @main(%arg0: tensor<2x6xf32>) -> tensor<6x2xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<2x6xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}

// -----

// fires: broadcast_of_broadcast
func.func @main(%arg0: tensor<2x5xf32>) -> tensor<2x4x5x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [2, 0] : (tensor<2x5xf32>) -> tensor<5x3x2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [2, 3, 0] : (tensor<5x3x2xf32>) -> tensor<2x4x5x3xf32>
  return %1 : tensor<2x4x5x3xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: broadcast_of_broadcast
func.func @main(%arg0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %1 : tensor<2x3x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

// fires: broadcast_as_reshape
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x1x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
  return %0 : tensor<2x1x3xf32>
}

// -----

// fires: broadcast_as_reshape
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// It repeats elements.
// must not fire: broadcast_as_reshape
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x2x3xf32>
  return %0 : tensor<2x2x3xf32>
}

// -----

// It is a transpose.
// must not fire: broadcast_as_reshape
func.func @main(%arg0: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 0] : (tensor<3x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// -----

// fires: broadcast_of_reshape
func.func @main(%arg0: tensor<4x1xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<4x1xf32>) -> tensor<1x1x4xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<2x3x4xf32>
  return %1 : tensor<2x3x4xf32>
}

// -----

// The reshape splits a dimension.
// must not fire: broadcast_of_reshape
func.func @main(%arg0: tensor<6xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<2x3xf32>) -> tensor<2x3x4xf32>
  return %1 : tensor<2x3x4xf32>
}

// -----

// The operand has more dimensions than the result.
// must not fire: broadcast_of_reshape
func.func @main(%arg0: tensor<1x1x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<1x1x4xf32>) -> tensor<4xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// fires: reshape_of_broadcast
func.func @main(%arg0: tensor<4xf32>) -> tensor<1x3x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [2] : (tensor<4xf32>) -> tensor<3x1x4xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x1x4xf32>) -> tensor<1x3x4xf32>
  return %1 : tensor<1x3x4xf32>
}

// -----

// The reshape merges two dimensions.
// must not fire: reshape_of_broadcast
func.func @main(%arg0: tensor<4xf32>) -> tensor<12xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<4xf32>) -> tensor<3x4xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x4xf32>) -> tensor<12xf32>
  return %1 : tensor<12xf32>
}

// -----

// The operand has more dimensions than the result.
// must not fire: reshape_of_broadcast
func.func @main(%arg0: tensor<1x1x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<3x1x4xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x1x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// fires: broadcast_of_iota
func.func @main() -> tensor<3x100xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<100xi32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<100xi32>) -> tensor<3x100xi32>
  return %1 : tensor<3x100xi32>
}

// -----

// The broadcast repeats the only count, which is 0.
// must not fire: broadcast_of_iota
func.func @main() -> tensor<3x100xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<1xi32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<1xi32>) -> tensor<3x100xi32>
  return %1 : tensor<3x100xi32>
}

// -----

// fires: elementwise_of_broadcasts
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<8x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<4xf32>) -> tensor<8x4xf32>
  %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<4xf32>) -> tensor<8x4xf32>
  %2 = stablehlo.add %0, %1 : tensor<8x4xf32>
  %3 = stablehlo.constant dense<2.0> : tensor<8x4xf32>
  %4 = stablehlo.multiply %2, %3 : tensor<8x4xf32>
  return %4 : tensor<8x4xf32>
}

// -----

// The two broadcasts run along different dimensions.
// must not fire: elementwise_of_broadcasts
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<4xf32>) -> tensor<4x4xf32>
  %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<4xf32>) -> tensor<4x4xf32>
  %2 = stablehlo.add %0, %1 : tensor<4x4xf32>
  return %2 : tensor<4x4xf32>
}

// -----

// The broadcast repeats nothing.
// must not fire: elementwise_of_broadcasts
func.func @main(%arg0: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 0] : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %1 = stablehlo.negate %0 : tensor<3x3xf32>
  return %1 : tensor<3x3xf32>
}

// -----

// A constant is folded instead.
// must not fire: elementwise_of_broadcasts
func.func @main() -> tensor<3x3xf32> {
  %0 = stablehlo.constant dense<2.0> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3x3xf32>
  %2 = stablehlo.negate %1 : tensor<3x3xf32>
  return %2 : tensor<3x3xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: elementwise_of_broadcasts
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:1>>, %arg1: tensor<2x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x4x!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.add %0, %arg1 : (tensor<2x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %1 : tensor<2x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

// The broadcast is only a scalar predicate.
// must not fire: elementwise_of_broadcasts
func.func @main(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<i1>) -> tensor<i1>
  %1 = stablehlo.select %0, %arg1, %arg2 : (tensor<i1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: reshape_before_broadcast
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x2x2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<4x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<4x2x3xf32>) -> tensor<2x2x2x3xf32>
  return %1 : tensor<2x2x2x3xf32>
}

// -----

// The reshape merges a repeated dimension with another.
// must not fire: reshape_before_broadcast
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<8x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<4x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<4x2x3xf32>) -> tensor<8x3xf32>
  return %1 : tensor<8x3xf32>
}

// -----

// The broadcast also transposes.
// must not fire: reshape_before_broadcast
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<4x6xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [2, 1] : (tensor<2x3xf32>) -> tensor<4x3x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<4x3x2xf32>) -> tensor<4x6xf32>
  return %1 : tensor<4x6xf32>
}

// -----

// One operand repeats wherever the other does.
// fires: elementwise_of_broadcasts
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<2x50x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x50x3xf32>
  %1 = stablehlo.broadcast_in_dim %arg1, dims = [2] : (tensor<3xf32>) -> tensor<2x50x3xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<2x50x3xf32>
  return %2 : tensor<2x50x3xf32>
}

// -----

// fires: select_by_scalar
func.func @main(%arg0: tensor<i1>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<i1>) -> tensor<3xi1>
  %1 = stablehlo.select %0, %arg1, %arg2 : tensor<3xi1>, tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The condition is a scalar already.
// must not fire: select_by_scalar
func.func @main(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<i1>) -> tensor<i1>
  %1 = stablehlo.select %0, %arg1, %arg2 : tensor<i1>, tensor<f32>
  return %1 : tensor<f32>
}

// -----

// The reshape only adds a dimension of size 1.
// must not fire: reshape_before_broadcast
func.func @main(%arg0: tensor<3xf32>) -> tensor<4x1x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<3xf32>) -> tensor<4x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<4x3xf32>) -> tensor<4x1x3xf32>
  return %1 : tensor<4x1x3xf32>
}

// -----

// The broadcast gives a scalar, which stands for a splat.
// must not fire: elementwise_of_broadcasts
func.func @main(%arg0: tensor<f32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<f32>) -> tensor<f32>
  %1 = stablehlo.clamp %0, %arg1, %arg1 : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}
