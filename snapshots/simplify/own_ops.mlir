// satura opt --rules simplify --rules own_ops.rules

// One operand is quantized per axis.
// must not fire: transpose_of_elementwise
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "my.mix"(%0, %arg1) : (tensor<3x2xf32>, tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<3x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// -----

// The result is quantized per axis.
// must not fire: elementwise_of_reshape
func.func @main(%arg0: tensor<6xf32>) -> tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<3x2xf32>
  %1 = "my.mix"(%0, %0) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return %1 : tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
}

// -----

// A quantized result does not fold.
// must not fire: elementwise_of_choice
func.func @main(%arg0: tensor<3xi1>) -> tensor<3x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.convert %arg0 : (tensor<3xi1>) -> tensor<3xf32>
  %1 = "my.mix"(%0, %0) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<3x!quant.uniform<i8:f32, 0.5>>
}
