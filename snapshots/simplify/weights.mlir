// satura opt --fast-math

// A bias and a batch normalization, as Keras writes them.
// fires: scale_into_weights
// fires: scale_before_bias
// fires: gather_biases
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

// PyTorch divides.
// fires: scale_into_weights
// fires: divide_by_constants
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

// fires: scale_into_weights
// fires: frozen_batch_norm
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

// The offset is not known.
// must not fire: frozen_batch_norm
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xf32>, %offset: !c) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xf32>, tensor<2x3xf32>) -> !y
  %gain = stablehlo.constant dense<[2.0, -1.0, 3.0]> : !c
  %mean = stablehlo.constant dense<[1.0, 0.5, -2.0]> : !c
  %variance = stablehlo.constant dense<[3.0, 15.0, 0.0]> : !c
  %r = "stablehlo.batch_norm_inference"(%y, %gain, %offset, %mean, %variance) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (!y, !c, !c, !c, !c) -> !y
  return %r : !y
}

// -----

// This type is too narrow for either.
// must not fire: frozen_batch_norm
!y = tensor<2000x3xf8E4M3FN>
!c = tensor<3xf8E4M3FN>
func.func @main(%x: tensor<2000x2xf8E4M3FN>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf8E4M3FN>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2000x2xf8E4M3FN>, tensor<2x3xf8E4M3FN>) -> !y
  %gain = stablehlo.constant dense<[2.0, -1.0, 3.0]> : !c
  %mean = stablehlo.constant dense<[1.0, 0.5, -2.0]> : !c
  %variance = stablehlo.constant dense<[3.0, 15.0, 0.0]> : !c
  %r = "stablehlo.batch_norm_inference"(%y, %gain, %gain, %mean, %variance) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (!y, !c, !c, !c, !c) -> !y
  return %r : !y
}

// -----

// must not fire: scale_into_weights
// must not fire: divide_by_constants
!y = tensor<2000x3xf8E4M3FN>
!c = tensor<3xf8E4M3FN>
func.func @main(%x: tensor<2000x2xf8E4M3FN>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf8E4M3FN>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2000x2xf8E4M3FN>, tensor<2x3xf8E4M3FN>) -> !y
  %ss = stablehlo.constant dense<[2.0, 0.5, -4.0]> : !c
  %s = stablehlo.broadcast_in_dim %ss, dims = [1] : (!c) -> !y
  %0 = stablehlo.multiply %y, %s : !y
  %r = stablehlo.divide %0, %s : !y
  return %r : !y
}

// -----

// The divisors are not known.
// must not fire: divide_by_constants
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xf32>, %ds: !c) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xf32>, tensor<2x3xf32>) -> !y
  %d = stablehlo.broadcast_in_dim %ds, dims = [1] : (!c) -> !y
  %r = stablehlo.divide %y, %d : !y
  return %r : !y
}

// -----

// The scale varies along the rows, which come from the input.
// must not fire: scale_into_weights
!y = tensor<2x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<2x2xf32>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x3xf32>) -> !y
  %ss = stablehlo.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %s = stablehlo.broadcast_in_dim %ss, dims = [0] : (tensor<2xf32>) -> !y
  %r = stablehlo.multiply %y, %s : !y
  return %r : !y
}

// -----

// The weights are narrower than the scale.
// must not fire: scale_into_weights
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x2xbf16>) -> !y {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : tensor<2x3xbf16>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x2xbf16>, tensor<2x3xbf16>) -> !y
  %ss = stablehlo.constant dense<[2.0, 0.5, -4.0]> : !c
  %s = stablehlo.broadcast_in_dim %ss, dims = [1] : (!c) -> !y
  %r = stablehlo.multiply %y, %s : !y
  return %r : !y
}

// -----

// The sums are empty.
// must not fire: scale_into_weights
!y = tensor<400x3xf32>
!c = tensor<3xf32>
func.func @main(%x: tensor<400x0xf32>) -> !y {
  %w = stablehlo.constant dense<> : tensor<0x3xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<400x0xf32>, tensor<0x3xf32>) -> !y
  %ss = stablehlo.constant dense<[2.0, 0.5, -4.0]> : !c
  %s = stablehlo.broadcast_in_dim %ss, dims = [1] : (!c) -> !y
  %r = stablehlo.multiply %y, %s : !y
  return %r : !y
}

// -----

// The broadcast alone would be too large to fold.
// fires: fold_scaled_weights
!w = tensor<10x13xf64>
func.func @main() -> !w {
  %w = stablehlo.constant dense<[
    [0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0],
    [2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0],
    [4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0],
    [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0],
    [3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0],
    [0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0],
    [2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0],
    [4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0],
    [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0],
    [3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0]]> : !w
  %s = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, -1.0]> : tensor<10xf64>
  %0 = stablehlo.broadcast_in_dim %s, dims = [0] : (tensor<10xf64>) -> !w
  %1 = stablehlo.multiply %w, %0 : !w
  return %1 : !w
}
