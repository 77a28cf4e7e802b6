// satura opt --validate

// The positions of a random key's counters.
// fires: progression_as_iota
func.func @main() -> tensor<6x24xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<6x24xi32>
  %c = stablehlo.constant dense<24> : tensor<6x24xi32>
  %1 = stablehlo.multiply %0, %c : tensor<6x24xi32>
  %2 = stablehlo.iota dim = 1 : tensor<6x24xi32>
  %3 = stablehlo.add %1, %2 : tensor<6x24xi32>
  return %3 : tensor<6x24xi32>
}

// -----

// fires: progression_as_iota
func.func @main() -> tensor<20x20xi32> {
  %0 = stablehlo.iota dim = 1 : tensor<40x40xi32>
  %1 = stablehlo.slice %0 [3:23, 0:20] : (tensor<40x40xi32>) -> tensor<20x20xi32>
  return %1 : tensor<20x20xi32>
}

// -----

// It does not start from zero.
// must not fire: progression_as_iota
func.func @main() -> tensor<297xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<400xi32>
  %1 = stablehlo.slice %0 [3:300] : (tensor<400xi32>) -> tensor<297xi32>
  return %1 : tensor<297xi32>
}

// -----

// One element simply folds.
// must not fire: progression_as_iota
func.func @main() -> tensor<1xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<400xi32>
  %1 = stablehlo.slice %0 [0:1] : (tensor<400xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// -----

// The count would wrap.
// must not fire: progression_as_iota
func.func @main() -> tensor<20x24xi8> {
  %0 = stablehlo.iota dim = 0 : tensor<20x24xi8>
  %c = stablehlo.constant dense<24> : tensor<20x24xi8>
  %1 = stablehlo.multiply %0, %c : tensor<20x24xi8>
  %2 = stablehlo.iota dim = 1 : tensor<20x24xi8>
  %3 = stablehlo.add %1, %2 : tensor<20x24xi8>
  return %3 : tensor<20x24xi8>
}

// -----

// The start is clamped, and the second does not matter.
// fires: dynamic_slice_at_constants
func.func @main(%arg0: tensor<6x3xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
  %c = stablehlo.constant dense<5> : tensor<i32>
  %0 = stablehlo.dynamic_slice %arg0, %c, %arg1, sizes = [2, 3] : (tensor<6x3xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// The start is not known.
// must not fire: dynamic_slice_at_constants
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
  %0 = stablehlo.dynamic_slice %arg0, %arg1, sizes = [2] : (tensor<6xf32>, tensor<i32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// fires: update_of_everything
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<i32>) -> tensor<3xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The update is smaller.
// must not fire: update_of_everything
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) -> tensor<3xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<3xf32>, tensor<2xf32>, tensor<i32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The update may be smaller.
// must not fire: update_of_everything
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<i32>) -> tensor<?xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<?xf32>, tensor<?xf32>, tensor<i32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: update_of_splat
func.func @main(%arg0: tensor<2xf32>) -> tensor<6xf32> {
  %cst = stablehlo.constant dense<7.000000e+00> : tensor<6xf32>
  %c = stablehlo.constant dense<9> : tensor<i32>
  %0 = stablehlo.dynamic_update_slice %cst, %arg0, %c : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

// The target is no splat.
// must not fire: update_of_splat
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>) -> tensor<6xf32> {
  %c = stablehlo.constant dense<1> : tensor<i32>
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %c : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

// fires: dynamic_slice_of_update
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) -> tensor<2xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  %1 = stablehlo.dynamic_slice %0, %arg2, sizes = [2] : (tensor<6xf32>, tensor<i32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// It reads more than was written.
// must not fire: dynamic_slice_of_update
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) -> tensor<3xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  %1 = stablehlo.dynamic_slice %0, %arg2, sizes = [3] : (tensor<6xf32>, tensor<i32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: update_of_update
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<i32>) -> tensor<6xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg3 : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  %1 = stablehlo.dynamic_update_slice %0, %arg2, %arg3 : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

// The second is smaller.
// must not fire: update_of_update
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1xf32>, %arg3: tensor<i32>) -> tensor<6xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg3 : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<6xf32>
  %1 = stablehlo.dynamic_update_slice %0, %arg2, %arg3 : (tensor<6xf32>, tensor<1xf32>, tensor<i32>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

// fires: gather_of_progression
func.func @main(%arg0: tensor<9x2xf32>) -> tensor<3x2xf32> {
  %c = stablehlo.constant dense<[1, 3, 5]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<9x2xf32>, tensor<3xi32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// fires: gather_of_progression
func.func @main(%arg0: tensor<200x2xf32>) -> tensor<100x2xf32> {
  %0 = stablehlo.iota dim = 0 : tensor<100xi32>
  %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<200x2xf32>, tensor<100xi32>) -> tensor<100x2xf32>
  return %1 : tensor<100x2xf32>
}

// -----

// Each index has two numbers.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9x9xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<[[1, 1], [2, 2]]> : tensor<2x2xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<9x9xf32>, tensor<2x2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// Each row has its own index.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<3x9xf32>) -> tensor<3xf32> {
  %c = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<3x9xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// It reads nothing.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9x2xf32>) -> tensor<3x0xf32> {
  %c = stablehlo.constant dense<[1, 3, 5]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 0>}> : (tensor<9x2xf32>, tensor<3xi32>) -> tensor<3x0xf32>
  return %0 : tensor<3x0xf32>
}

// -----

// The indices count along two dimensions.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9xf32>) -> tensor<2x2xf32> {
  %c = stablehlo.constant dense<[[0, 1], [4, 5]]> : tensor<2x2xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1>}> : (tensor<9xf32>, tensor<2x2xi32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

// It reads windows.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9xf32>) -> tensor<3x2xf32> {
  %c = stablehlo.constant dense<[1, 3, 5]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2>}> : (tensor<9xf32>, tensor<3xi32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// The indices count down.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9xf32>) -> tensor<3xf32> {
  %c = stablehlo.constant dense<[5, 3, 1]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<9xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The first index is clamped.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<9xf32>) -> tensor<3xf32> {
  %c = stablehlo.constant dense<[-1, 1, 3]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<9xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The last index is clamped.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<5xf32>) -> tensor<3xf32> {
  %c = stablehlo.constant dense<[1, 3, 5]> : tensor<3xi32>
  %0 = "stablehlo.gather"(%arg0, %c) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The indices wrap.
// must not fire: gather_of_progression
func.func @main(%arg0: tensor<300xf32>) -> tensor<100xf32> {
  %0 = stablehlo.iota dim = 0 : tensor<100xi8>
  %c = stablehlo.constant dense<100> : tensor<100xi8>
  %1 = stablehlo.add %0, %c : tensor<100xi8>
  %2 = "stablehlo.gather"(%arg0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<300xf32>, tensor<100xi8>) -> tensor<100xf32>
  return %2 : tensor<100xf32>
}

// -----

// The range shows that the index is in bounds.
// fires: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<i32>, %arg2: tensor<3xf32>) -> tensor<4x3xf32> {
  %c = stablehlo.constant dense<3> : tensor<i32>
  %0 = stablehlo.and %arg1, %c : tensor<i32>
  %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
  %2 = "stablehlo.scatter"(%arg0, %1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    stablehlo.return %arg4 : tensor<f32>
  }) : (tensor<4x3xf32>, tensor<1xi32>, tensor<3xf32>) -> tensor<4x3xf32>
  return %2 : tensor<4x3xf32>
}

// -----

// A scatter skips an index out of bounds, where an update would clamp it.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<1xi32>, %arg2: tensor<3xf32>) -> tensor<4x3xf32> {
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    stablehlo.return %arg4 : tensor<f32>
  }) : (tensor<4x3xf32>, tensor<1xi32>, tensor<3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// -----

// It writes two windows.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %c = stablehlo.constant dense<[0, 2]> : tensor<2xi32>
  %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    stablehlo.return %arg3 : tensor<f32>
  }) : (tensor<4x3xf32>, tensor<2xi32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// -----

// It adds.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>) -> tensor<4x3xf32> {
  %c = stablehlo.constant dense<1> : tensor<i32>
  %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = stablehlo.add %arg2, %arg3 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<4x3xf32>, tensor<i32>, tensor<3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// -----

// It has a batch dimension.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<1x3xf32>, %arg1: tensor<1xf32>) -> tensor<1x3xf32> {
  %c = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    stablehlo.return %arg3 : tensor<f32>
  }) : (tensor<1x3xf32>, tensor<1xi32>, tensor<1xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// -----

// It widens the elements.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>) -> tensor<4x3xf64> {
  %c = stablehlo.constant dense<1> : tensor<i32>
  %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%arg2: tensor<f64>, %arg3: tensor<f64>):
    stablehlo.return %arg3 : tensor<f64>
  }) : (tensor<4x3xf32>, tensor<i32>, tensor<3xf32>) -> tensor<4x3xf64>
  return %0 : tensor<4x3xf64>
}

// -----

// Its index is empty.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<0xi32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0]>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    stablehlo.return %arg4 : tensor<f32>
  }) : (tensor<3xf32>, tensor<0xi32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: gather_of_reshaped_indices
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<3xi32>) -> tensor<3xf32> {
  %0 = stablehlo.reshape %arg1 : (tensor<3xi32>) -> tensor<3x1xi32>
  %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<9xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The new dimension is one of the result.
// must not fire: gather_of_reshaped_indices
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<3xi32>) -> tensor<3x1xf32> {
  %0 = stablehlo.reshape %arg1 : (tensor<3xi32>) -> tensor<3x1xi32>
  %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1>}> : (tensor<9xf32>, tensor<3x1xi32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}

// -----

// fires: scatter_of_reshaped_indices
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<3xi32>, %arg2: tensor<3xf32>) -> tensor<9xf32> {
  %0 = stablehlo.reshape %arg1 : (tensor<3xi32>) -> tensor<3x1xi32>
  %1 = "stablehlo.scatter"(%arg0, %0, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %2 = stablehlo.add %arg3, %arg4 : tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) : (tensor<9xf32>, tensor<3x1xi32>, tensor<3xf32>) -> tensor<9xf32>
  return %1 : tensor<9xf32>
}

// -----

// The new dimension is one of the updates.
// must not fire: scatter_of_reshaped_indices
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<3xi32>, %arg2: tensor<3x1xf32>) -> tensor<9xf32> {
  %0 = stablehlo.reshape %arg1 : (tensor<3xi32>) -> tensor<3x1xi32>
  %1 = "stablehlo.scatter"(%arg0, %0, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %2 = stablehlo.add %arg3, %arg4 : tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) : (tensor<9xf32>, tensor<3x1xi32>, tensor<3x1xf32>) -> tensor<9xf32>
  return %1 : tensor<9xf32>
}

// -----

// fires: reshape_of_gather
func.func @main(%arg0: tensor<9x2xf32>, %arg1: tensor<3xi32>) -> tensor<3x2xf32> {
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<9x2xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x1x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// The slices have no dimension of size 1 left.
// must not fire: reshape_of_gather
func.func @main(%arg0: tensor<9x2xf32>, %arg1: tensor<1x3xi32>) -> tensor<3x2xf32> {
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 2>}> : (tensor<9x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<1x3x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// The reshape also merges.
// must not fire: reshape_of_gather
func.func @main(%arg0: tensor<9x2xf32>, %arg1: tensor<3xi32>) -> tensor<6xf32> {
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<9x2xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x1x2xf32>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

// fires: dynamic_slice_of_iota
func.func @main(%n: tensor<i32>) -> tensor<1xf32> {
  %count = stablehlo.iota dim = 0 : tensor<400xf32>
  %low = stablehlo.constant dense<0> : tensor<i32>
  %high = stablehlo.constant dense<399> : tensor<i32>
  %0 = stablehlo.clamp %low, %n, %high : tensor<i32>
  %1 = stablehlo.dynamic_slice %count, %0, sizes = [1] : (tensor<400xf32>, tensor<i32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}

// -----

// The index may be clamped from below.
// must not fire: dynamic_slice_of_iota
func.func @main(%n: tensor<i32>) -> tensor<1xf32> {
  %count = stablehlo.iota dim = 0 : tensor<400xf32>
  %low = stablehlo.constant dense<-1> : tensor<i32>
  %high = stablehlo.constant dense<399> : tensor<i32>
  %0 = stablehlo.clamp %low, %n, %high : tensor<i32>
  %1 = stablehlo.dynamic_slice %count, %0, sizes = [1] : (tensor<400xf32>, tensor<i32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}

// -----

// The index may be clamped from above.
// must not fire: dynamic_slice_of_iota
func.func @main(%n: tensor<i32>) -> tensor<1xf32> {
  %count = stablehlo.iota dim = 0 : tensor<400xf32>
  %low = stablehlo.constant dense<0> : tensor<i32>
  %high = stablehlo.constant dense<400> : tensor<i32>
  %0 = stablehlo.clamp %low, %n, %high : tensor<i32>
  %1 = stablehlo.dynamic_slice %count, %0, sizes = [1] : (tensor<400xf32>, tensor<i32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}

// -----

// bf16 cannot count that far.
// must not fire: dynamic_slice_of_iota
func.func @main(%n: tensor<i32>) -> tensor<1xbf16> {
  %count = stablehlo.iota dim = 0 : tensor<400xbf16>
  %low = stablehlo.constant dense<0> : tensor<i32>
  %high = stablehlo.constant dense<399> : tensor<i32>
  %0 = stablehlo.clamp %low, %n, %high : tensor<i32>
  %1 = stablehlo.dynamic_slice %count, %0, sizes = [1] : (tensor<400xbf16>, tensor<i32>) -> tensor<1xbf16>
  return %1 : tensor<1xbf16>
}

// -----

// The update has a narrower type.
// must not fire: scatter_of_one_window
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xbf16>) -> tensor<4x3xf32> {
  %c = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<4x3xf32>, tensor<1xi32>, tensor<3xbf16>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
