// satura opt --target tosa

// fires: tosa_dot
// fires: tosa_dot_general
!t = tensor<2x3xf32>
func.func @main(%x: !t, %w: tensor<3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.dot %x, %w : (!t, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// No transpose is left.
// fires: tosa_swap_dot
!v = tensor<2x8x3xf32>
!p = tensor<2x8x8xf32>
func.func @main(%v: !v, %p: !p) -> !v {
  %y = stablehlo.dot_general %v, %p, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (!v, !p) -> tensor<2x3x8xf32>
  %0 = stablehlo.transpose %y, dims = [0, 2, 1] : (tensor<2x3x8xf32>) -> !v
  return %0 : !v
}

// -----

// fires: tosa_dot_of_bytes
// fires: tosa_integer_dot
// must not fire: tosa_swap_dot
!x = tensor<2x3xi8>
!n = tensor<2x3xi32>
func.func @main(%x: !x, %n: !n) -> (tensor<2x2xi32>, tensor<3xi32>) {
  %0 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [1] : (!x, !x) -> tensor<2x2xi32>
  %1 = stablehlo.dot_general %n, %n, batching_dims = [1] x [1], contracting_dims = [0] x [0] : (!n, !n) -> tensor<3xi32>
  return %0, %1 : tensor<2x2xi32>, tensor<3xi32>
}

// -----

// fires: tosa_convolution
// fires: tosa_bias
!x = tensor<1x5x5x4xf32>
!w = tensor<2x2x4x2xf32>
!y = tensor<1x4x4x2xf32>
func.func @main(%x: !x, %w: !w, %bias: tensor<2xf32>) -> !y {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
    {batch_group_count = 1, feature_group_count = 1} : (!x, !w) -> !y
  %biases = stablehlo.broadcast_in_dim %bias, dims = [3] : (tensor<2xf32>) -> !y
  %0 = stablehlo.add %biases, %y : !y
  return %0 : !y
}

// -----

// What is added differs from place to place.
// must not fire: tosa_bias
!x = tensor<1x5x5x4xf32>
!w = tensor<2x2x4x2xf32>
!y = tensor<1x4x4x2xf32>
func.func @main(%x: !x, %w: !w, %bias: tensor<2xf32>, %z: !y) -> !y {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
    {batch_group_count = 1, feature_group_count = 1} : (!x, !w) -> !y
  %0 = stablehlo.add %z, %y : !y
  return %0 : !y
}

// -----

// Depthwise, grouped and transposed.
// fires: tosa_convolution
!x = tensor<1x5x5x4xf32>
!w = tensor<2x2x4x2xf32>
!y = tensor<1x4x4x2xf32>
func.func @main(%x: !x, %each: tensor<2x2x1x8xf32>, %halves: tensor<2x2x2x2xf32>, %w: !w) -> (tensor<1x4x4x8xf32>, !y, tensor<1x8x8x2xf32>) {
  %0 = stablehlo.convolution(%x, %each) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
    {batch_group_count = 1, feature_group_count = 4} : (!x, tensor<2x2x1x8xf32>) -> tensor<1x4x4x8xf32>
  %1 = stablehlo.convolution(%x, %halves) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
    {batch_group_count = 1, feature_group_count = 2} : (!x, tensor<2x2x2x2xf32>) -> !y
  %2 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {lhs_dilate = [2, 2]}
    {batch_group_count = 1, feature_group_count = 1} : (!x, !w) -> tensor<1x8x8x2xf32>
  return %0, %1, %2 : tensor<1x4x4x8xf32>, !y, tensor<1x8x8x2xf32>
}

// -----

// Four spatial dimensions.
// must not fire: tosa_convolution
!x = tensor<1x2x2x2x2x1xf32>
func.func @main(%x: !x) -> tensor<1x1x1x1x1x1xf32> {
  %0 = stablehlo.convolution(%x, %x) dim_numbers = [b, 0, 1, 2, 3, f]x[o, 0, 1, 2, 3, i]->[b, 0, 1, 2, 3, f], window = {}
    {batch_group_count = 1, feature_group_count = 1} : (!x, !x) -> tensor<1x1x1x1x1x1xf32>
  return %0 : tensor<1x1x1x1x1x1xf32>
}

// -----

// The convolution has a bias already, and a second would round in another order.
// must not fire: tosa_bias
!x = tensor<1x2x2x2xf32>
!z = tensor<1xf32>
func.func @main(%x: !x, %w: tensor<2x1x1x2xf32>, %first: tensor<2xf32>, %second: tensor<2xf32>) -> !x {
  %zero = tosa.const values(dense<0.0> : !z) : () -> !z
  %0 = tosa.conv2d %x, %w, %first, %zero, %zero pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32)
    : (!x, tensor<2x1x1x2xf32>, tensor<2xf32>, !z, !z) -> !x
  %each = stablehlo.broadcast_in_dim %second, dims = [3] : (tensor<2xf32>) -> !x
  %1 = stablehlo.add %0, %each : !x
  return %1 : !x
}
