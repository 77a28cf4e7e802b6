// satura opt

// fires: empty_results
// fires: reduce_of_empty
// fires: pad_of_empty
// fires: empty_update
// fires: dot_of_empty
func.func @main(%e: tensor<0x4xf32>, %c: tensor<f32>, %x: tensor<2x4xf32>, %i: tensor<i32>) -> (tensor<0x4xf32>, tensor<4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<4x4xf32>) {
  %0 = stablehlo.tanh %e : tensor<0x4xf32>
  %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.add across dimensions = [0] : (tensor<0x4xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.pad %e, %c, low = [1, 0], high = [1, 0], interior = [0, 0] : (tensor<0x4xf32>, tensor<f32>) -> tensor<2x4xf32>
  %3 = stablehlo.dynamic_update_slice %x, %e, %i, %i : (tensor<2x4xf32>, tensor<0x4xf32>, tensor<i32>, tensor<i32>) -> tensor<2x4xf32>
  %4 = stablehlo.dot_general %e, %e, contracting_dims = [0] x [0] : (tensor<0x4xf32>, tensor<0x4xf32>) -> tensor<4x4xf32>
  return %0, %1, %2, %3, %4 : tensor<0x4xf32>, tensor<4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<4x4xf32>
}

// -----

// These have elements.
// must not fire: empty_results
// must not fire: reduce_of_empty
// must not fire: pad_of_empty
// must not fire: empty_update
// must not fire: dot_of_empty
func.func @main(%y: tensor<1x4xf32>, %c: tensor<f32>, %x: tensor<2x4xf32>, %i: tensor<i32>) -> (tensor<4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<4x4xf32>) {
  %0 = stablehlo.reduce(%x init: %c) applies stablehlo.add across dimensions = [0] : (tensor<2x4xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = stablehlo.pad %y, %c, low = [1, 0], high = [0, 0], interior = [0, 0] : (tensor<1x4xf32>, tensor<f32>) -> tensor<2x4xf32>
  %2 = stablehlo.dynamic_update_slice %x, %y, %i, %i : (tensor<2x4xf32>, tensor<1x4xf32>, tensor<i32>, tensor<i32>) -> tensor<2x4xf32>
  %3 = stablehlo.dot_general %x, %x, contracting_dims = [0] x [0] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<4x4xf32>
  return %0, %1, %2, %3 : tensor<4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<4x4xf32>
}

// -----

// This consumer may not have StableHLO.
// must not fire: empty_results
func.func @main(%e: tensor<0x4xf32>) -> tensor<0x4xf32> {
  %0 = arith.negf %e : tensor<0x4xf32>
  return %0 : tensor<0x4xf32>
}

// -----

// Each widens its elements too.
// must not fire: reduce_of_empty
// must not fire: empty_update
func.func @main(%none: tensor<0xf16>, %half: tensor<f16>, %x: tensor<2xf16>, %at: tensor<0x1xi32>) -> (tensor<f32>, tensor<2xf32>) {
  %0 = "stablehlo.reduce"(%none, %half) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<0xf16>, tensor<f16>) -> tensor<f32>
  %1 = "stablehlo.scatter"(%x, %at, %none) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<2xf16>, tensor<0x1xi32>, tensor<0xf16>) -> tensor<2xf32>
  return %0, %1 : tensor<f32>, tensor<2xf32>
}
