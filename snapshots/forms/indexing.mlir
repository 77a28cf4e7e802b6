// satura opt --fast-math --rules simplify --rules cheap.rules

// fires: gather_as_selects
func.func @main(%table: tensor<3x4xf32>, %at: tensor<2x5x1xi32>) -> tensor<2x5x4xf32> {
  %0 = "stablehlo.gather"(%table, %at) {
    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 4>
  } : (tensor<3x4xf32>, tensor<2x5x1xi32>) -> tensor<2x5x4xf32>
  return %0 : tensor<2x5x4xf32>
}

// -----

// It gathers columns.
// must not fire: gather_as_selects
func.func @main(%table: tensor<4x3xf32>, %at: tensor<2x5x1xi32>) -> tensor<2x5x4xf32> {
  %0 = "stablehlo.gather"(%table, %at) {
    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 2>,
    slice_sizes = array<i64: 4, 1>
  } : (tensor<4x3xf32>, tensor<2x5x1xi32>) -> tensor<2x5x4xf32>
  return %0 : tensor<2x5x4xf32>
}

// -----

// It gathers parts of rows.
// must not fire: gather_as_selects
func.func @main(%table: tensor<3x6xf32>, %at: tensor<2x5x1xi32>) -> tensor<2x5x4xf32> {
  %0 = "stablehlo.gather"(%table, %at) {
    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 4>
  } : (tensor<3x6xf32>, tensor<2x5x1xi32>) -> tensor<2x5x4xf32>
  return %0 : tensor<2x5x4xf32>
}

// -----

// must not fire: gather_as_selects
func.func @main(%table: tensor<3x4xi32>, %at: tensor<2x5x1xi32>) -> tensor<2x5x4xi32> {
  %0 = "stablehlo.gather"(%table, %at) {
    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 4>
  } : (tensor<3x4xi32>, tensor<2x5x1xi32>) -> tensor<2x5x4xi32>
  return %0 : tensor<2x5x4xi32>
}

// -----

// must not fire: gather_as_selects
func.func @main(%table: tensor<17x4xf32>, %at: tensor<2x5x1xi32>) -> tensor<2x5x4xf32> {
  %0 = "stablehlo.gather"(%table, %at) {
    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>,
    slice_sizes = array<i64: 1, 4>
  } : (tensor<17x4xf32>, tensor<2x5x1xi32>) -> tensor<2x5x4xf32>
  return %0 : tensor<2x5x4xf32>
}

// -----

// fires: scatter_as_sums
func.func @main(%table: tensor<3x4xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<3x4xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<3x4xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// -----

// It adds columns.
// must not fire: scatter_as_sums
func.func @main(%table: tensor<4x3xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<4x3xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [1],
    scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}
    : (tensor<4x3xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// -----

// It adds parts of rows.
// must not fire: scatter_as_sums
func.func @main(%table: tensor<3x6xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<3x6xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<3x6xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<3x6xf32>
  return %0 : tensor<3x6xf32>
}

// -----

// must not fire: scatter_as_sums
func.func @main(%table: tensor<?x4xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<?x4xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<?x4xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// -----

// must not fire: scatter_as_sums
func.func @main(%table: tensor<65x4xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<65x4xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<65x4xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<65x4xf32>
  return %0 : tensor<65x4xf32>
}
