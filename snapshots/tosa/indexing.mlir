// satura opt --target tosa

// fires: tosa_gather
!t = tensor<2x3xf32>
func.func @main(%x: !t, %at: tensor<4xi32>) -> tensor<4x3xf32> {
  %0 = "stablehlo.gather"(%x, %at) {slice_sizes = array<i64: 1, 3>, dimension_numbers = #stablehlo.gather<
    offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}
    : (!t, tensor<4xi32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// -----

// fires: tosa_dynamic_slice
// fires: tosa_dynamic_update_slice
!t = tensor<2x3xf32>
!i = tensor<i32>
func.func @main(%x: !t, %new: tensor<2x1xf32>, %i: !i) -> (tensor<2x2xf32>, !t) {
  %0 = stablehlo.dynamic_slice %x, %i, %i, sizes = [2, 2] : (!t, !i, !i) -> tensor<2x2xf32>
  %1 = stablehlo.dynamic_update_slice %x, %new, %i, %i : (!t, tensor<2x1xf32>, !i, !i) -> !t
  return %0, %1 : tensor<2x2xf32>, !t
}

// -----

// The indices repeat.
// fires: tosa_scatter
!t = tensor<2x3xf32>
func.func @main(%x: !t, %at: tensor<4xi32>, %new: tensor<4x3xf32>) -> !t {
  %0 = "stablehlo.scatter"(%x, %at, %new) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
    inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (!t, tensor<4xi32>, tensor<4x3xf32>) -> !t
  return %0 : !t
}

// -----

// must not fire: tosa_scatter
!t = tensor<2x3xf32>
func.func @main(%x: !t, %at: tensor<4xui32>, %new: tensor<4x3xf32>) -> !t {
  %0 = "stablehlo.scatter"(%x, %at, %new) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
    inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (!t, tensor<4xui32>, tensor<4x3xf32>) -> !t
  return %0 : !t
}

// -----

// The body has another type.
// must not fire: tosa_scatter
!t = tensor<2x3xf32>
func.func @main(%x: !t, %at: tensor<4xi32>, %new: tensor<4x3xf32>) -> tensor<2x3xf16> {
  %0 = "stablehlo.scatter"(%x, %at, %new) ({
  ^bb0(%a: tensor<f16>, %b: tensor<f16>):
    %c = stablehlo.add %a, %b : tensor<f16>
    stablehlo.return %c : tensor<f16>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
    inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (!t, tensor<4xi32>, tensor<4x3xf32>) -> tensor<2x3xf16>
  return %0 : tensor<2x3xf16>
}

// -----

// The op has no neutral element.
// must not fire: tosa_scatter
!n = tensor<2x3xi32>
func.func @main(%x: !n, %at: tensor<4xi32>, %new: tensor<4x3xi32>) -> !n {
  %0 = "stablehlo.scatter"(%x, %at, %new) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = chlo.mulhi %a, %b : tensor<i32>, tensor<i32> -> tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
    inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (!n, tensor<4xi32>, tensor<4x3xi32>) -> !n
  return %0 : !n
}
