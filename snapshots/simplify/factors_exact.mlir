// satura opt --validate

// Without `--fast-math`, floats keep each rounding.
// must not fire: gather_affine
// must not fire: gather_offsets
// must not fire: gather_factors
func.func @main(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %0 = stablehlo.subtract %arg0, %cst : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %1 = stablehlo.multiply %0, %cst_0 : tensor<3xf32>
  %cst_1 = stablehlo.constant dense<5.000000e+00> : tensor<3xf32>
  %2 = stablehlo.add %1, %cst_1 : tensor<3xf32>
  %3 = stablehlo.add %arg0, %cst : tensor<3xf32>
  %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %4 = stablehlo.add %3, %cst_2 : tensor<3xf32>
  %5 = stablehlo.multiply %arg0, %cst_0 : tensor<3xf32>
  %6 = stablehlo.multiply %5, %cst_1 : tensor<3xf32>
  return %2, %4, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// -----

// must not fire: divide_by_scalar
// must not fire: divide_of_scaled
// must not fire: scale_into_sum
// must not fire: factor_out
// must not fire: multiply_of_scaled
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<3xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<3xf32>
  %cst = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %2 = stablehlo.multiply %arg0, %cst : tensor<3xf32>
  %3 = stablehlo.divide %2, %arg1 : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<5.000000e+00> : tensor<3xf32>
  %4 = stablehlo.multiply %arg1, %cst_0 : tensor<3xf32>
  %5 = stablehlo.add %2, %4 : tensor<3xf32>
  %cst_1 = stablehlo.constant dense<7.000000e+00> : tensor<3xf32>
  %6 = stablehlo.multiply %5, %cst_1 : tensor<3xf32>
  %7 = stablehlo.add %arg1, %2 : tensor<3xf32>
  %8 = stablehlo.add %arg0, %7 : tensor<3xf32>
  %9 = stablehlo.multiply %2, %arg1 : tensor<3xf32>
  return %1, %3, %6, %8, %9 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// -----

// must not fire: factor_out
// must not fire: scale_into_factor
// must not fire: tanh_as_logistic
// must not fire: common_factor
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xf32>
  %cst = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<3xf32>
  %2 = stablehlo.add %arg0, %1 : tensor<3xf32>
  %3 = stablehlo.multiply %arg1, %cst : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %4 = stablehlo.add %3, %cst_0 : tensor<3xf32>
  %5 = stablehlo.multiply %arg0, %4 : tensor<3xf32>
  %cst_1 = stablehlo.constant dense<5.000000e+00> : tensor<3xf32>
  %6 = stablehlo.multiply %5, %cst_1 : tensor<3xf32>
  %7 = stablehlo.multiply %arg0, %cst : tensor<3xf32>
  %8 = stablehlo.tanh %7 : tensor<3xf32>
  %9 = stablehlo.add %8, %cst_0 : tensor<3xf32>
  %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<3xf32>
  %10 = stablehlo.multiply %9, %cst_2 : tensor<3xf32>
  %11 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
  %12 = stablehlo.add %0, %11 : tensor<3xf32>
  return %2, %6, %10, %12 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// -----

// must not fire: sum_of_product
// must not fire: dot_of_weighted_lhs
// must not fire: dot_of_weighted_rhs
// must not fire: scale_into_dot
func.func @main(%arg0: tensor<8x9xf32>, %arg1: tensor<9x2xf32>, %arg2: tensor<2x8xf32>) -> (tensor<8xf32>, tensor<8x2xf32>, tensor<2x9xf32>, tensor<9x8xf32>) {
  %cst = stablehlo.constant dense<3.000000e+00> : tensor<8x9xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<8x9xf32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<8x9xf32>, tensor<f32>) -> tensor<8xf32>
  %2 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<8x9xf32>, tensor<9x2xf32>) -> tensor<8x2xf32>
  %3 = stablehlo.dot_general %arg2, %0, contracting_dims = [1] x [0] : (tensor<2x8xf32>, tensor<8x9xf32>) -> tensor<2x9xf32>
  %4 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<9x2xf32>, tensor<2x8xf32>) -> tensor<9x8xf32>
  %cst_1 = stablehlo.constant dense<3.000000e+00> : tensor<9x8xf32>
  %5 = stablehlo.multiply %4, %cst_1 : tensor<9x8xf32>
  return %1, %2, %3, %5 : tensor<8xf32>, tensor<8x2xf32>, tensor<2x9xf32>, tensor<9x8xf32>
}

// -----

// must not fire: associate_dots_left
// must not fire: associate_dots_right
// must not fire: reciprocal_of_sqrt
func.func @main(%arg0: tensor<3x3xf32>, %arg1: tensor<3x3xf32>) -> (tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>) {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %1 = stablehlo.dot_general %0, %arg0, contracting_dims = [1] x [0] : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %2 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [1] x [0] : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %3 = stablehlo.dot_general %arg1, %2, contracting_dims = [1] x [0] : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %4 = stablehlo.multiply %arg0, %arg0 : tensor<3x3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3x3xf32>
  %5 = stablehlo.add %4, %cst : tensor<3x3xf32>
  %6 = stablehlo.sqrt %5 : tensor<3x3xf32>
  %7 = stablehlo.divide %cst, %6 : tensor<3x3xf32>
  return %1, %3, %7 : tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>
}

// -----

// Laws of rings need no grant on integers.
// fires: common_factor
// fires: gather_affine
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>) {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xi32>
  %1 = stablehlo.multiply %arg0, %arg2 : tensor<3xi32>
  %2 = stablehlo.add %0, %1 : tensor<3xi32>
  %c = stablehlo.constant dense<1> : tensor<3xi32>
  %3 = stablehlo.subtract %arg0, %c : tensor<3xi32>
  %c_0 = stablehlo.constant dense<3> : tensor<3xi32>
  %4 = stablehlo.multiply %3, %c_0 : tensor<3xi32>
  %c_1 = stablehlo.constant dense<5> : tensor<3xi32>
  %5 = stablehlo.add %4, %c_1 : tensor<3xi32>
  return %2, %5 : tensor<3xi32>, tensor<3xi32>
}

// -----

// must not fire: subtract_from_negate
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %a : tensor<4xf32>
  %1 = stablehlo.subtract %0, %b : tensor<4xf32>
  %k = stablehlo.constant dense<3.0> : tensor<4xf32>
  %2 = stablehlo.multiply %1, %k : tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

// must not fire: factor_out
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.multiply %x, %a : tensor<4xf32>
  %1 = stablehlo.multiply %b, %x : tensor<4xf32>
  %2 = stablehlo.multiply %1, %c : tensor<4xf32>
  %3 = stablehlo.add %0, %2 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// must not fire: factor_out
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %k = stablehlo.constant dense<3.0> : tensor<4xf32>
  %l = stablehlo.constant dense<0.5> : tensor<4xf32>
  %0 = stablehlo.multiply %x, %k : tensor<4xf32>
  %1 = stablehlo.add %b, %0 : tensor<4xf32>
  %2 = stablehlo.multiply %x, %a : tensor<4xf32>
  %3 = stablehlo.multiply %2, %l : tensor<4xf32>
  %4 = stablehlo.add %1, %3 : tensor<4xf32>
  return %4 : tensor<4xf32>
}

// -----

// must not fire: factor_out
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.tanh %a : tensor<4xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<4xf32>
  %2 = stablehlo.add %x, %1 : tensor<4xf32>
  %one = stablehlo.constant dense<1.0> : tensor<4xf32>
  %3 = stablehlo.add %one, %0 : tensor<4xf32>
  %4 = stablehlo.divide %2, %3 : tensor<4xf32>
  return %4 : tensor<4xf32>
}

// -----

// must not fire: dot_of_negate
func.func @main(%a: tensor<2x30xf32>, %b: tensor<30xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %a : tensor<2x30xf32>
  %1 = stablehlo.dot_general %0, %b, contracting_dims = [1] x [0] : (tensor<2x30xf32>, tensor<30xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
