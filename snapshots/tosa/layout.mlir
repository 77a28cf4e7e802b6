// satura opt --target tosa

// fires: tosa_broadcast
// fires: tosa_transpose
// fires: tosa_reverse
// fires: tosa_concatenate
!t = tensor<2x3xf32>
func.func @main(%x: !t, %row: tensor<3xf32>) -> (!t, tensor<3x2xf32>, tensor<4x3xf32>) {
  %0 = stablehlo.broadcast_in_dim %row, dims = [1] : (tensor<3xf32>) -> !t
  %1 = stablehlo.transpose %x, dims = [1, 0] : (!t) -> tensor<3x2xf32>
  %back = stablehlo.reverse %x, dims = [0, 1] : !t
  %2 = stablehlo.concatenate %x, %back, dim = 0 : (!t, !t) -> tensor<4x3xf32>
  return %0, %1, %2 : !t, tensor<3x2xf32>, tensor<4x3xf32>
}

// -----

// fires: tosa_slice
!t = tensor<2x3xf32>
func.func @main(%x: tensor<4x7xf32>) -> !t {
  %0 = stablehlo.slice %x [1:3, 0:7:3] : (tensor<4x7xf32>) -> !t
  return %0 : !t
}

// -----

// fires: tosa_pad
!t = tensor<2x3xf32>
!s = tensor<f32>
func.func @main(%x: !t, %fill: !s) -> (tensor<3x5xf32>, tensor<3x5xf32>) {
  %one = stablehlo.constant dense<1.0> : !s
  %0 = stablehlo.pad %x, %one, low = [1, -1], high = [0, 1], interior = [0, 1] : (!t, !s) -> tensor<3x5xf32>
  %1 = stablehlo.pad %x, %fill, low = [1, 1], high = [0, 1], interior = [0, 0] : (!t, !s) -> tensor<3x5xf32>
  return %0, %1 : tensor<3x5xf32>, tensor<3x5xf32>
}

// -----

// Each result has an op of its own.
!t = tensor<2x3xf32>
func.func @main(%x: !t) -> (!t, !t, !t) {
  %y = stablehlo.negate %x : !t
  return %x, %y, %y : !t, !t, !t
}
