// satura opt

// fires: static_iota
func.func @main() -> tensor<?x?xf32> {
  %0 = stablehlo.constant dense<[20, 30]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_iota"(%0) <{iota_dimension = 1 : i64}> : (tensor<2xi32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// The shape is not known.
// must not fire: static_iota
func.func @main(%arg0: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = "stablehlo.dynamic_iota"(%arg0) <{iota_dimension = 1 : i64}> : (tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// The shape is computed, and flows on into the result type.
// fires: static_reshape
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<?x?xf32> {
  %0 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 0 : i64}> : (tensor<2x3x4xf32>) -> tensor<i32>
  %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
  %2 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 1 : i64}> : (tensor<2x3x4xf32>) -> tensor<i32>
  %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
  %4 = stablehlo.multiply %1, %3 : tensor<1xi32>
  %5 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 2 : i64}> : (tensor<2x3x4xf32>) -> tensor<i32>
  %6 = stablehlo.reshape %5 : (tensor<i32>) -> tensor<1xi32>
  %7 = stablehlo.concatenate %4, %6, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %8 = "stablehlo.dynamic_reshape"(%arg0, %7) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %9 = stablehlo.tanh %8 : tensor<?x?xf32>
  return %9 : tensor<?x?xf32>
}

// -----

// The shape is not known.
// must not fire: static_reshape
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = "stablehlo.dynamic_reshape"(%arg0, %arg1) : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// The operand is dynamic.
// must not fire: static_reshape
func.func @main(%arg0: tensor<?xf32>) -> tensor<?x?xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_reshape"(%arg0, %0) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// fires: static_broadcast
func.func @main(%arg0: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %0) <{broadcast_dimensions = array<i64: 1>}> : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// The shape is not known.
// must not fire: static_broadcast
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>) -> tensor<?x3xf32> {
  %0 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 1>}> : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// -----

// The operand is dynamic.
// must not fire: static_broadcast
func.func @main(%arg0: tensor<?xf32>) -> tensor<?x?xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %0) <{broadcast_dimensions = array<i64: 1>}> : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// fires: static_pad
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %2 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %3 = "stablehlo.dynamic_pad"(%arg0, %arg1, %0, %1, %2) : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %3 : tensor<?xf32>
}

// -----

// An amount is not known.
// must not fire: static_pad
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %2 = "stablehlo.dynamic_pad"(%arg0, %arg1, %arg2, %0, %1) : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

// fires: static_slice
func.func @main(%arg0: tensor<9xf32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[8]> : tensor<1xi32>
  %2 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %3 = "stablehlo.real_dynamic_slice"(%arg0, %0, %1, %2) : (tensor<9xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %3 : tensor<?xf32>
}

// -----

// The limit is outside the operand.
// must not fire: static_slice
func.func @main(%arg0: tensor<9xf32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[12]> : tensor<1xi32>
  %2 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %3 = "stablehlo.real_dynamic_slice"(%arg0, %0, %1, %2) : (tensor<9xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %3 : tensor<?xf32>
}

// -----

// fires: static_slice_sizes
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<9x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<2xi32>
  %2 = stablehlo.constant dense<[1, 1]> : tensor<2xi32>
  %3 = "stablehlo.real_dynamic_slice"(%arg1, %arg0, %1, %2) : (tensor<9x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x4xf32>
  return %3 : tensor<3x4xf32>
}

// -----

// It has a stride.
// must not fire: static_slice_sizes
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<9x4xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<2xi32>
  %2 = stablehlo.constant dense<[2, 2]> : tensor<2xi32>
  %3 = "stablehlo.real_dynamic_slice"(%arg1, %arg0, %1, %2) : (tensor<9x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// -----

// It is larger than the operand.
// must not fire: static_slice_sizes
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<9x4xf32>) -> tensor<10x4xf32> {
  %0 = stablehlo.constant dense<[10, 4]> : tensor<2xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<2xi32>
  %2 = stablehlo.constant dense<[1, 1]> : tensor<2xi32>
  %3 = "stablehlo.real_dynamic_slice"(%arg1, %arg0, %1, %2) : (tensor<9x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<10x4xf32>
  return %3 : tensor<10x4xf32>
}

// -----

// The start is a constant too.
// must not fire: static_slice_sizes
func.func @main(%arg0: tensor<9x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<[1, 0]> : tensor<2xi32>
  %1 = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %2 = stablehlo.add %0, %1 : tensor<2xi32>
  %3 = stablehlo.constant dense<[1, 1]> : tensor<2xi32>
  %4 = "stablehlo.real_dynamic_slice"(%arg0, %0, %2, %3) : (tensor<9x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x4xf32>
  return %4 : tensor<3x4xf32>
}

// -----

// fires: static_gather
func.func @main(%arg0: tensor<9x4xf32>, %arg1: tensor<3x1xi32>) -> tensor<3x?xf32> {
  %0 = stablehlo.constant dense<[1, 4]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_gather"(%arg0, %arg1, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x?xf32>
  return %1 : tensor<3x?xf32>
}

// -----

// The sizes are not known.
// must not fire: static_gather
func.func @main(%arg0: tensor<9x4xf32>, %arg1: tensor<3x1xi32>, %arg2: tensor<2xi32>) -> tensor<3x?xf32> {
  %0 = "stablehlo.dynamic_gather"(%arg0, %arg1, %arg2) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// -----

// fires: static_convolution
func.func @main(%arg0: tensor<1x8x2xf32>, %arg1: tensor<3x2x4xf32>) -> tensor<1x?x4xf32> {
  %0 = stablehlo.constant dense<[[1, 2]]> : tensor<1x2xi32>
  %1 = "stablehlo.dynamic_conv"(%arg0, %arg1, %0) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, window_strides = array<i64: 2>}> : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x2xi32>) -> tensor<1x?x4xf32>
  return %1 : tensor<1x?x4xf32>
}

// -----

// The padding is not known.
// must not fire: static_convolution
func.func @main(%arg0: tensor<1x8x2xf32>, %arg1: tensor<3x2x4xf32>, %arg2: tensor<1x2xi32>) -> tensor<1x?x4xf32> {
  %0 = "stablehlo.dynamic_conv"(%arg0, %arg1, %arg2) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, window_strides = array<i64: 2>}> : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x2xi32>) -> tensor<1x?x4xf32>
  return %0 : tensor<1x?x4xf32>
}

// -----

// fires: true_shape_assertion
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 0 : i64}> : (tensor<4xf32>) -> tensor<i32>
  %1 = stablehlo.constant dense<8> : tensor<i32>
  %2 = stablehlo.compare LT, %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%2, %0) {error_message = "the size is {0}, not below 8", has_side_effect = true} : (tensor<i1>, tensor<i32>) -> ()
  return %arg0 : tensor<4xf32>
}

// -----

// reports: false_shape_assertion
func.func @main(%arg0: tensor<9xf32>) -> tensor<9xf32> {
  %0 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 0 : i64}> : (tensor<9xf32>) -> tensor<i32>
  %1 = stablehlo.constant dense<8> : tensor<i32>
  %2 = stablehlo.compare LT, %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%2, %0) {error_message = "the size is {0}, not below 8", has_side_effect = true} : (tensor<i1>, tensor<i32>) -> ()
  return %arg0 : tensor<9xf32>
}

// -----

// The size is not known.
// must not fire: true_shape_assertion
// must not fire: false_shape_assertion
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "stablehlo.get_dimension_size"(%arg0) <{dimension = 0 : i64}> : (tensor<?xf32>) -> tensor<i32>
  %1 = stablehlo.constant dense<8> : tensor<i32>
  %2 = stablehlo.compare LT, %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%2, %0) {error_message = "the size is {0}, not below 8", has_side_effect = true} : (tensor<i1>, tensor<i32>) -> ()
  return %arg0 : tensor<?xf32>
}

// -----

// The static op makes no booleans.
// must not fire: static_iota
func.func @main(%arg0: tensor<1xi32>) -> tensor<2xi1> {
  %0 = "stablehlo.dynamic_iota"(%arg0) <{iota_dimension = 0 : i64}> : (tensor<1xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// The static ops cannot give the scales an axis.
// must not fire: static_reshape
// must not fire: static_broadcast
!before = tensor<1x!quant.uniform<i8:f32, 0.5>>
!after = tensor<1x!quant.uniform<i8:f32:0, {0.5}>>
func.func @main(%arg0: !before, %arg1: tensor<1xi32>) -> (!after, !after) {
  %0 = "stablehlo.dynamic_reshape"(%arg0, %arg1) : (!before, tensor<1xi32>) -> !after
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 0>}> : (!before, tensor<1xi32>) -> !after
  return %0, %1 : !after, !after
}

// -----

// The result has another scale.
// must not fire: static_gather
func.func @main(%arg0: tensor<9x4x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<3x1xi32>) -> tensor<3x?x!quant.uniform<i8:f32, 0.25>> {
  %0 = stablehlo.constant dense<[1, 4]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_gather"(%arg0, %arg1, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<9x4x!quant.uniform<i8:f32, 0.5>>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x?x!quant.uniform<i8:f32, 0.25>>
  return %1 : tensor<3x?x!quant.uniform<i8:f32, 0.25>>
}
