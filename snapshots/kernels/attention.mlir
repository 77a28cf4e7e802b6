// satura opt --rules simplify --rules kernels

// fires: find_attention
!q = tensor<2x3x2xf32>
!k = tensor<2x4x2xf32>
!t = tensor<2x3x4xf32>
func.func @main(%q: !q, %k: !k, %v: !k, %bias: tensor<3x4xf32>, %mask: tensor<2x4xi1>) -> !q {
  %scale = stablehlo.constant dense<0.7> : !t
  %lowest = stablehlo.constant dense<-1.0e9> : !t
  %0 = stablehlo.dot_general %q, %k, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (!q, !k) -> !t
  %1 = stablehlo.multiply %0, %scale : !t
  %2 = stablehlo.broadcast_in_dim %bias, dims = [1, 2] : (tensor<3x4xf32>) -> !t
  %3 = stablehlo.add %1, %2 : !t
  %4 = stablehlo.broadcast_in_dim %mask, dims = [0, 2] : (tensor<2x4xi1>) -> tensor<2x3x4xi1>
  %5 = stablehlo.select %4, %3, %lowest : tensor<2x3x4xi1>, !t
  %6 = "satura.softmax"(%5) {axes = array<i64: 2>} : (!t) -> !t
  %7 = stablehlo.dot_general %6, %v, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (!t, !k) -> !q
  return %7 : !q
}

// -----

// Two query heads share each key head, and the scores are capped.
// fires: find_attention
!q = tensor<3x4x2xf32>
!k = tensor<3x2x2xf32>
!t = tensor<4x3x3xf32>
!g = tensor<2x2x3x3xf32>
func.func @main(%q: !q, %k: !k, %v: !k) -> tensor<2x2x2x3xf32> {
  %cap = stablehlo.constant dense<5.0> : !t
  %0 = stablehlo.broadcast_in_dim %k, dims = [0, 1, 3] : (!k) -> tensor<3x2x2x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x2x2x2xf32>) -> !q
  %2 = stablehlo.dot_general %q, %1, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (!q, !q) -> !t
  %3 = stablehlo.divide %2, %cap : !t
  %4 = stablehlo.tanh %3 : !t
  %5 = stablehlo.multiply %4, %cap : !t
  %6 = "satura.softmax"(%5) {axes = array<i64: 2>} : (!t) -> !t
  %7 = stablehlo.reshape %6 : (!t) -> !g
  %8 = stablehlo.dot_general %v, %7, batching_dims = [1] x [0], contracting_dims = [0] x [3]
    : (!k, !g) -> tensor<2x2x2x3xf32>
  return %8 : tensor<2x2x2x3xf32>
}

// -----

// The softmax runs over the queries.
// must not fire: find_attention
!q = tensor<2x3x2xf32>
!k = tensor<2x4x2xf32>
!t = tensor<2x3x4xf32>
func.func @main(%q: !q, %k: !k, %v: !k, %bias: tensor<3x4xf32>, %mask: tensor<2x4xi1>) -> !q {
  %scale = stablehlo.constant dense<0.7> : !t
  %lowest = stablehlo.constant dense<-1.0e9> : !t
  %0 = stablehlo.dot_general %q, %k, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (!q, !k) -> !t
  %1 = stablehlo.multiply %0, %scale : !t
  %2 = stablehlo.broadcast_in_dim %bias, dims = [1, 2] : (tensor<3x4xf32>) -> !t
  %3 = stablehlo.add %1, %2 : !t
  %4 = stablehlo.broadcast_in_dim %mask, dims = [0, 2] : (tensor<2x4xi1>) -> tensor<2x3x4xi1>
  %5 = stablehlo.select %4, %3, %lowest : tensor<2x3x4xi1>, !t
  %6 = "satura.softmax"(%5) {axes = array<i64: 1>} : (!t) -> !t
  %7 = stablehlo.dot_general %6, %v, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (!t, !k) -> !q
  return %7 : !q
}

// -----

// The shares are needed too, so the kernel would compute the scores a second time.
!q = tensor<2x64x64xf32>
!k = tensor<2x64x64xf32>
!t = tensor<2x64x64xf32>
func.func @main(%q: !q, %k: !k, %v: !k, %bias: tensor<64x64xf32>, %mask: tensor<2x64xi1>) -> (!q, !t) {
  %scale = stablehlo.constant dense<0.7> : !t
  %lowest = stablehlo.constant dense<-1.0e9> : !t
  %0 = stablehlo.dot_general %q, %k, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (!q, !k) -> !t
  %1 = stablehlo.multiply %0, %scale : !t
  %2 = stablehlo.broadcast_in_dim %bias, dims = [1, 2] : (tensor<64x64xf32>) -> !t
  %3 = stablehlo.add %1, %2 : !t
  %4 = stablehlo.broadcast_in_dim %mask, dims = [0, 2] : (tensor<2x64xi1>) -> tensor<2x64x64xi1>
  %5 = stablehlo.select %4, %3, %lowest : tensor<2x64x64xi1>, !t
  %6 = "satura.softmax"(%5) {axes = array<i64: 2>} : (!t) -> !t
  %7 = stablehlo.dot_general %6, %v, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (!t, !k) -> !q
  return %7, %6 : !q, !t
}
