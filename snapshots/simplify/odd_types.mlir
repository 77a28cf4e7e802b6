// satura opt

// The body works on whole rows, which the smaller operand does not have.
// must not fire: reduce_of_broadcast
func.func @main(%arg0: tensor<5xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<5xf32>) -> tensor<5x3xf32>
  %1 = "stablehlo.reduce"(%0, %arg1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%a: tensor<3xf32>, %b: tensor<3xf32>):
    %2 = stablehlo.maximum %a, %b : tensor<3xf32>
    stablehlo.return %2 : tensor<3xf32>
  }) : (tensor<5x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A type that is quantized per axis is tied to its layout.
// must not fire: dot_of_broadcast_lhs
func.func @main(%arg0: tensor<3x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<4x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x3x!quant.uniform<i8:f32, 0.5>>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<4x3x!quant.uniform<i8:f32, 0.5>>, tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<4x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
  return %1 : tensor<4x2x!quant.uniform<i32:f32:1, {0.5, 0.25}>>
}

// -----

// The body works on whole rows.
// must not fire: reduce_of_reshape
func.func @main(%arg0: tensor<2x3x4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<2x3x4xf32>) -> tensor<6x4xf32>
  %1 = "stablehlo.reduce"(%0, %arg1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%a: tensor<4xf32>, %b: tensor<4xf32>):
    %2 = stablehlo.add %a, %b : tensor<4xf32>
    stablehlo.return %2 : tensor<4xf32>
  }) : (tensor<6x4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The result's type says more than the operand's.
// must not fire: identity_by_range
func.func @main(%arg0: tensor<?xi1>) -> tensor<3xi32> {
  %0 = stablehlo.convert %arg0 : (tensor<?xi1>) -> tensor<?xi32>
  %c = stablehlo.constant dense<0> : tensor<3xi32>
  %1 = "stablehlo.maximum"(%0, %c) : (tensor<?xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// The body works on whole rows.
// must not fire: sum_of_one_element
func.func @main(%arg0: tensor<1x3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.reduce"(%arg0, %arg1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%a: tensor<3xf32>, %b: tensor<3xf32>):
    %1 = stablehlo.add %a, %b : tensor<3xf32>
    stablehlo.return %1 : tensor<3xf32>
  }) : (tensor<1x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The parts state a size that the number does not.
// must not fire: complex_of_parts
func.func @main(%z: tensor<?xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %0 = stablehlo.real %z : (tensor<?xcomplex<f32>>) -> tensor<4xf32>
  %1 = stablehlo.imag %z : (tensor<?xcomplex<f32>>) -> tensor<4xf32>
  %2 = stablehlo.complex %0, %1 : tensor<4xcomplex<f32>>
  return %2 : tensor<4xcomplex<f32>>
}
