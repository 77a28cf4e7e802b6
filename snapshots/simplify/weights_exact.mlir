// satura opt

// Without `--fast-math`, floats keep each rounding.
// must not fire: scale_into_weights
// must not fire: scale_before_bias
// must not fire: gather_biases
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xf32>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xf32>, tensor<2x3xf32>) -> !y
  %as = stablehlo.constant dense<[1.0, -2.0, 0.5]> : !c
  %a = stablehlo.broadcast_in_dim %as, dims = [1] : (!c) -> !y
  %bs = stablehlo.constant dense<[3.0, 4.0, -1.0]> : !c
  %b = stablehlo.broadcast_in_dim %bs, dims = [1] : (!c) -> !y
  %ss = stablehlo.constant dense<[2.0, 0.5, -4.0]> : !c
  %s = stablehlo.broadcast_in_dim %ss, dims = [1] : (!c) -> !y
  %0 = stablehlo.add %y, %a : !y
  %1 = stablehlo.subtract %0, %b : !y
  %2 = stablehlo.multiply %1, %s : !y
  %r = stablehlo.add %2, %a : !y
  return %r : !y
}

// -----

// must not fire: scale_into_weights
// must not fire: divide_by_constants
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xf32>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xf32>, tensor<2x3xf32>) -> !y
  %as = stablehlo.constant dense<[1.0, -2.0, 0.5]> : !c
  %a = stablehlo.broadcast_in_dim %as, dims = [1] : (!c) -> !y
  %ss = stablehlo.constant dense<[2.0, 0.5, -4.0]> : !c
  %s = stablehlo.broadcast_in_dim %ss, dims = [1] : (!c) -> !y
  %0 = stablehlo.subtract %y, %a : !y
  %r = stablehlo.divide %0, %s : !y
  return %r : !y
}

// -----

// must not fire: scale_into_weights
// must not fire: frozen_batch_norm
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xf32>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xf32>, tensor<2x3xf32>) -> !y
  %gain = stablehlo.constant dense<[2.0, -1.0, 3.0]> : !c
  %mean = stablehlo.constant dense<[1.0, 0.5, -2.0]> : !c
  %variance = stablehlo.constant dense<[3.0, 15.0, 0.0]> : !c
  %r = "stablehlo.batch_norm_inference"(%y, %gain, %gain, %mean, %variance) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (!y, !c, !c, !c, !c) -> !y
  return %r : !y
}

// -----

// must not fire: scale_into_weights
// must not fire: scale_before_bias
!y = tensor<4x2xf32>
func.func @main(%x: !y) -> (!y, !y) {
  %w = stablehlo.constant dense<[[1.0, 2.0], [4.0, -6.0]]> : tensor<2x2xf32>
  %c = stablehlo.constant dense<3.0> : !y
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!y, tensor<2x2xf32>) -> !y
  %0 = stablehlo.multiply %y, %c : !y
  %1 = stablehlo.add %y, %c : !y
  %2 = stablehlo.multiply %1, %c : !y
  return %0, %2 : !y, !y
}
