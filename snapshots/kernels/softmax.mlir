// satura opt --rules simplify --rules kernels

// fires: find_softmax
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%x: !t) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %peak = stablehlo.reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [1] : (!t, tensor<f32>) -> !r
  %0 = stablehlo.broadcast_in_dim %peak, dims = [0] : (!r) -> !t
  %1 = stablehlo.subtract %x, %0 : !t
  %powers = stablehlo.exponential %1 : !t
  %sum = stablehlo.reduce(%powers init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %2 = stablehlo.broadcast_in_dim %sum, dims = [0] : (!r) -> !t
  %3 = stablehlo.divide %powers, %2 : !t
  return %3 : !t
}

// -----

// fires: find_deferred_softmax
!t = tensor<3x4xf32>
!r = tensor<3xf32>
!y = tensor<3x2xf32>
func.func @main(%x: !t, %v: tensor<4x2xf32>) -> !y {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %peak = stablehlo.reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [1] : (!t, tensor<f32>) -> !r
  %0 = stablehlo.broadcast_in_dim %peak, dims = [0] : (!r) -> !t
  %1 = stablehlo.subtract %x, %0 : !t
  %powers = stablehlo.exponential %1 : !t
  %sum = stablehlo.reduce(%powers init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %2 = stablehlo.dot_general %powers, %v, contracting_dims = [1] x [0] : (!t, tensor<4x2xf32>) -> !y
  %3 = stablehlo.broadcast_in_dim %sum, dims = [0] : (!r) -> !y
  %4 = stablehlo.divide %2, %3 : !y
  return %4 : !y
}

// -----

// fires: find_safe_softmax
!t = tensor<3x4xf32>
!m = tensor<3x4xi1>
func.func @main(%x: !t) -> !t {
  %lowest = stablehlo.constant dense<0xFF800000> : !t
  %zero = stablehlo.constant dense<0.0> : !t
  %true = stablehlo.constant dense<true> : tensor<i1>
  %shares = "satura.softmax"(%x) {axes = array<i64: 1>} : (!t) -> !t
  %0 = stablehlo.compare EQ, %x, %lowest : (!t, !t) -> !m
  %1 = stablehlo.reduce(%0 init: %true) applies stablehlo.and across dimensions = [1] : (!m, tensor<i1>) -> tensor<3xi1>
  %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<3xi1>) -> !m
  %3 = stablehlo.select %2, %zero, %shares : !m, !t
  return %3 : !t
}

// -----

// The sum of each row divides a column.
// must not fire: find_softmax
!t = tensor<4x4xf32>
!r = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %peak = stablehlo.reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [1] : (!t, tensor<f32>) -> !r
  %0 = stablehlo.broadcast_in_dim %peak, dims = [0] : (!r) -> !t
  %1 = stablehlo.subtract %x, %0 : !t
  %powers = stablehlo.exponential %1 : !t
  %sum = stablehlo.reduce(%powers init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %2 = stablehlo.broadcast_in_dim %sum, dims = [1] : (!r) -> !t
  %3 = stablehlo.divide %powers, %2 : !t
  return %3 : !t
}

// -----

// A row with any -inf at all becomes zeros.
// must not fire: find_safe_softmax
!t = tensor<3x4xf32>
!m = tensor<3x4xi1>
func.func @main(%x: !t) -> !t {
  %lowest = stablehlo.constant dense<0xFF800000> : !t
  %zero = stablehlo.constant dense<0.0> : !t
  %true = stablehlo.constant dense<false> : tensor<i1>
  %shares = "satura.softmax"(%x) {axes = array<i64: 1>} : (!t) -> !t
  %0 = stablehlo.compare EQ, %x, %lowest : (!t, !t) -> !m
  %1 = stablehlo.reduce(%0 init: %true) applies stablehlo.or across dimensions = [1] : (!m, tensor<i1>) -> tensor<3xi1>
  %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<3xi1>) -> !m
  %3 = stablehlo.select %2, %zero, %shares : !m, !t
  return %3 : !t
}
