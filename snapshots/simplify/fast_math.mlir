// satura opt --fast-math --validate

// fires: add_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The constant is not zero.
// must not fire: add_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: subtract_from_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.subtract %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The constant is not zero.
// must not fire: subtract_from_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.subtract %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: sum_of_one_element
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// An init value that is not zero is still added.
// fires: sum_of_one_element
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: divide_by_constant
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<4xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// No grant makes a reciprocal true on integers.
// must not fire: divide_by_constant
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<-1> : tensor<4xi32>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// The reciprocal overflows.
// must not fire: divide_by_constant
func.func @main(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = stablehlo.constant dense<1.0e-5> : tensor<4xf16>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xf16>
  return %1 : tensor<4xf16>
}

// -----

// The reciprocal underflows.
// must not fire: divide_by_constant
func.func @main(%arg0: tensor<4xf8E5M2>) -> tensor<4xf8E5M2> {
  %0 = stablehlo.constant dense<57344.0> : tensor<4xf8E5M2>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xf8E5M2>
  return %1 : tensor<4xf8E5M2>
}

// -----

// fires: gather_offsets
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.5> : tensor<4xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xf32>
  %2 = stablehlo.constant dense<0.25> : tensor<4xf32>
  %3 = stablehlo.add %2, %1 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// fires: gather_factors
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.5> : tensor<4xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xf32>
  %2 = stablehlo.constant dense<3.0> : tensor<4xf32>
  %3 = stablehlo.multiply %2, %1 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// --fast-math does not grant `finite`.
// must not fire: subtract_self
// must not fire: multiply_by_zero
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.subtract %arg0, %arg0 : tensor<4xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %2 = stablehlo.multiply %arg1, %1 : tensor<4xf32>
  return %0, %2 : tensor<4xf32>, tensor<4xf32>
}

// -----

// The product of the two factors would be as large as the result.
// must not fire: gather_factors
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4xf32>, %arg2: tensor<3xf32>) -> tensor<4x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<4xf32>) -> tensor<4x3xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4x3xf32>
  %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<4x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}

// -----

// fires: fold_rounded_sum
func.func @main() -> tensor<f32> {
  %c = stablehlo.constant dense<0.1> : tensor<600xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.reduce(%c init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<600xf32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// Integers fold exactly.
// must not fire: fold_rounded_sum
func.func @main() -> tensor<i32> {
  %c = stablehlo.constant dense<3> : tensor<600xi32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %0 = stablehlo.reduce(%c init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<600xi32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// There is a sum for each row.
// must not fire: fold_rounded_sum
func.func @main() -> tensor<2xf32> {
  %c = stablehlo.constant dense<0.1> : tensor<2x600xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.reduce(%c init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<2x600xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// There are too many terms.
// must not fire: fold_rounded_sum
func.func @main() -> tensor<f32> {
  %c = stablehlo.constant dense<0.1> : tensor<70000xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.reduce(%c init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<70000xf32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
