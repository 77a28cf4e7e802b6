// satura opt --validate

// fires: transpose_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// -----

// fires: identity_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.transpose %0, dims = [2, 0, 1] : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  return %1 : tensor<2x3x4xf32>
}

// -----

// The shape is the same, but the elements move.
// must not fire: identity_transpose
func.func @main(%arg0: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<3x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// -----

// fires: transpose_as_reshape
func.func @main(%arg0: tensor<2x1x3xf32>) -> tensor<1x2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<2x1x3xf32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

// Two long dimensions trade places.
// must not fire: transpose_as_reshape
func.func @main(%arg0: tensor<2x1x3xf32>) -> tensor<3x1x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x1x3xf32>) -> tensor<3x1x2xf32>
  return %0 : tensor<3x1x2xf32>
}

// -----

// A reshape needs a static shape.
// must not fire: transpose_as_reshape
func.func @main(%arg0: tensor<?x1xf32>) -> tensor<1x?xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<?x1xf32>) -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: transpose_as_reshape
func.func @main(%arg0: tensor<2x1x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x1x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return %0 : tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
}

// -----

// fires: elementwise_of_transpose
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// -----

// A bias and a splat take the transpose for free.
// fires: elementwise_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>, %arg1: tensor<4xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  %1 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<4xf32>) -> tensor<4x2x3xf32>
  %2 = stablehlo.add %0, %1 : tensor<4x2x3xf32>
  %3 = stablehlo.constant dense<0.0> : tensor<4x2x3xf32>
  %4 = stablehlo.maximum %2, %3 : tensor<4x2x3xf32>
  %5 = stablehlo.transpose %4, dims = [1, 2, 0] : (tensor<4x2x3xf32>) -> tensor<2x3x4xf32>
  return %5 : tensor<2x3x4xf32>
}

// -----

// A scalar predicate stays as it is, and a conversion keeps its type.
// fires: elementwise_of_transpose
func.func @main(%arg0: tensor<i1>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> tensor<3x2xf16> {
  %0 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.transpose %arg2, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = stablehlo.select %arg0, %0, %1 : (tensor<i1>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = stablehlo.convert %2 : (tensor<3x2xf32>) -> tensor<3x2xf16>
  return %3 : tensor<3x2xf16>
}

// -----

// The other operand would need a transpose of its own.
// must not fire: elementwise_of_transpose
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.add %0, %arg1 : tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: elementwise_of_transpose
func.func @main(%arg0: tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>, %arg1: tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %2 = stablehlo.add %0, %1 : (tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %2 : tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

// Only one operand of the select is transposed.
// fires: transpose_of_elementwise
func.func @main(%arg0: tensor<2x3xi1>, %arg1: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xi1>) -> tensor<3x2xi1>
  %1 = stablehlo.constant dense<0.0> : tensor<3x2xf32>
  %2 = stablehlo.select %0, %arg1, %1 : (tensor<3x2xi1>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// -----

// There is nothing above to cancel with.
// must not fire: transpose_of_elementwise
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.add %arg0, %arg1 : tensor<2x3xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: transpose_of_elementwise
func.func @main(%arg0: tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>, %arg1: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.add %0, %arg1 : (tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return %2 : tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
}

// -----

// fires: pad_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>, %arg1: tensor<f32>) -> tensor<1x4x9xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.pad %0, %arg1, low = [1, 0, -1], high = [0, 2, 0], interior = [0, 1, 0] : (tensor<3x4x2xf32>, tensor<f32>) -> tensor<4x9x1xf32>
  %2 = stablehlo.transpose %1, dims = [2, 0, 1] : (tensor<4x9x1xf32>) -> tensor<1x4x9xf32>
  return %2 : tensor<1x4x9xf32>
}

// -----

// fires: slice_of_transpose
func.func @main(%arg0: tensor<4x5x6xf32>) -> tensor<4x2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<4x5x6xf32>) -> tensor<5x6x4xf32>
  %1 = stablehlo.slice %0 [0:2, 1:6:2, 0:4] : (tensor<5x6x4xf32>) -> tensor<2x3x4xf32>
  %2 = stablehlo.transpose %1, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return %2 : tensor<4x2x3xf32>
}

// -----

// fires: reverse_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.reverse %0, dims = [0, 2] : tensor<3x4x2xf32>
  %2 = stablehlo.transpose %1, dims = [2, 0, 1] : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}

// -----

// fires: concatenate_of_transposes
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2x5xf32>) -> tensor<12x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %2 = stablehlo.transpose %arg2, dims = [1, 0] : (tensor<2x5xf32>) -> tensor<5x2xf32>
  %3 = stablehlo.concatenate %0, %1, %2, dim = 0 : (tensor<3x2xf32>, tensor<4x2xf32>, tensor<5x2xf32>) -> tensor<12x2xf32>
  return %3 : tensor<12x2xf32>
}

// -----

// The other piece would need a transpose of its own.
// must not fire: concatenate_of_transposes
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<4x2xf32>) -> tensor<7x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.concatenate %0, %arg1, dim = 0 : (tensor<3x2xf32>, tensor<4x2xf32>) -> tensor<7x2xf32>
  return %1 : tensor<7x2xf32>
}

// -----

// fires: transpose_of_concatenate
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<4x2xf32>) -> tensor<2x7xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.concatenate %0, %arg1, dim = 0 : (tensor<3x2xf32>, tensor<4x2xf32>) -> tensor<7x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<7x2xf32>) -> tensor<2x7xf32>
  return %2 : tensor<2x7xf32>
}

// -----

// There is nothing above to cancel with.
// must not fire: transpose_of_concatenate
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4x2xf32>) -> tensor<2x7xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<3x2xf32>, tensor<4x2xf32>) -> tensor<7x2xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<7x2xf32>) -> tensor<2x7xf32>
  return %1 : tensor<2x7xf32>
}

// -----

// fires: transpose_of_broadcast
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<4x3x2xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x4x3xf32>
  %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<2x4x3xf32>) -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// -----

// fires: broadcast_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<3x4x5x2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 3] : (tensor<3x4x2xf32>) -> tensor<3x4x5x2xf32>
  return %1 : tensor<3x4x5x2xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: broadcast_of_transpose
func.func @main(%arg0: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return %1 : tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
}

// -----

// fires: transpose_of_iota
func.func @main() -> tensor<30x4x20xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<20x30x4xi32>
  %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<20x30x4xi32>) -> tensor<30x4x20xi32>
  return %1 : tensor<30x4x20xi32>
}

// -----

// No piece is transposed.
// must not fire: concatenate_of_transposes
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
