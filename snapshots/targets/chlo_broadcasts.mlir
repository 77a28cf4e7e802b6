// satura opt --target xla --validate

// fires: lower_broadcast_add
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_add"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_subtract
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_subtract"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_multiply
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_multiply"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_divide
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_divide"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_remainder
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_remainder"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_power
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_power"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_maximum
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_maximum"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_minimum
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_minimum"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_atan2
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_atan2"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_and
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_and"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_or
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_or"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_xor
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_xor"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_shift_left
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_shift_left"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_shift_right_logical
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_shift_right_logical"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_shift_right_arithmetic
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = "chlo.broadcast_shift_right_arithmetic"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// fires: lower_broadcast_next_after
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_next_after"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_polygamma
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_polygamma"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_zeta
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_zeta"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// fires: lower_broadcast_complex
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<?x?xcomplex<f32>> {
  %0 = "chlo.broadcast_complex"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<?x?xcomplex<f32>>
  return %0 : tensor<?x?xcomplex<f32>>
}

// -----

// The dimensions are explicit.
// fires: lower_broadcast_add
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "chlo.broadcast_add"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 0>}> : (tensor<2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// A size of 0 wins over 1, and the result was unranked.
// fires: lower_broadcast_add
func.func @main(%arg0: tensor<1x3xf32>, %arg1: tensor<0x1xf32>) -> tensor<*xf32> {
  %0 = "chlo.broadcast_add"(%arg0, %arg1) : (tensor<1x3xf32>, tensor<0x1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// fires: lower_broadcast_compare
func.func @main(%arg0: tensor<f32>, %arg1: tensor<3xf32>) -> tensor<?xi1> {
  %0 = "chlo.broadcast_compare"(%arg0, %arg1) <{compare_type = #chlo<comparison_type TOTALORDER>, comparison_direction = #chlo<comparison_direction GE>}> : (tensor<f32>, tensor<3xf32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// -----

// fires: lower_broadcast_select
func.func @main(%arg0: tensor<2x1xi1>, %arg1: tensor<f32>, %arg2: tensor<3xf32>) -> tensor<?x?xf32> {
  %0 = "chlo.broadcast_select"(%arg0, %arg1, %arg2) : (tensor<2x1xi1>, tensor<f32>, tensor<3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// A dynamic size may or may not be 1.
// fires: lower_broadcast_add
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = "chlo.broadcast_add"(%arg0, %arg1) : (tensor<?xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
