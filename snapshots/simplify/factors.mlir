// satura opt --fast-math --validate

// fires: sum_of_negate
func.func @main(%arg0: tensor<2x300xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %arg0 : tensor<2x300xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x300xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// The init value would be negated too.
// must not fire: sum_of_negate
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %arg0 : tensor<2x3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// An integer wraps before it is widened.
// must not fire: sum_of_negate
func.func @main(%arg0: tensor<2x3xi8>) -> tensor<2xi32> {
  %0 = stablehlo.negate %arg0 : tensor<2x3xi8>
  %c = stablehlo.constant dense<0> : tensor<i8>
  %1 = stablehlo.reduce(%0 init: %c) across dimensions = [1] : (tensor<2x3xi8>, tensor<i8>) -> tensor<2xi32>
   reducer(%arg1: tensor<i32>, %arg2: tensor<i32>)  {
    %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }
  return %1 : tensor<2xi32>
}

// -----

// fires: gather_offsets
func.func @main(%arg0: tensor<50x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<50x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf32>) -> tensor<50x3xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<50x3xf32>
  %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<50x3xf32>
  %3 = stablehlo.add %1, %2 : tensor<50x3xf32>
  return %3 : tensor<50x3xf32>
}

// -----

// The offsets vary along different dimensions.
// must not fire: gather_offsets
func.func @main(%arg0: tensor<5x3xf32>, %arg1: tensor<5xf32>, %arg2: tensor<3xf32>) -> tensor<5x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<5xf32>) -> tensor<5x3xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<5x3xf32>
  %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<5x3xf32>
  %3 = stablehlo.add %1, %2 : tensor<5x3xf32>
  return %3 : tensor<5x3xf32>
}

// -----

// fires: gather_factors
func.func @main(%arg0: tensor<50x3xf32>, %arg1: tensor<3xf32>) -> tensor<50x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf32>) -> tensor<50x3xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<50x3xf32>
  %cst = stablehlo.constant dense<3.000000e-01> : tensor<50x3xf32>
  %2 = stablehlo.multiply %1, %cst : tensor<50x3xf32>
  return %2 : tensor<50x3xf32>
}

// -----

// A complex product could change the sign of a zero.
// must not fire: gather_factors
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %cst = stablehlo.constant dense<(2.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3xcomplex<f32>>
  %cst_0 = stablehlo.constant dense<(3.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %1 = stablehlo.multiply %0, %cst_0 : tensor<3xcomplex<f32>>
  return %1 : tensor<3xcomplex<f32>>
}

// -----

// A batch normalization.
// fires: gather_affine
func.func @main(%arg0: tensor<900x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> tensor<900x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf32>) -> tensor<900x3xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<900x3xf32>
  %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<900x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<900x3xf32>
  %4 = stablehlo.broadcast_in_dim %arg3, dims = [1] : (tensor<3xf32>) -> tensor<900x3xf32>
  %5 = stablehlo.add %3, %4 : tensor<900x3xf32>
  return %5 : tensor<900x3xf32>
}

// -----

// The mean and the scale vary along different dimensions.
// must not fire: gather_affine
func.func @main(%arg0: tensor<5x3xf32>, %arg1: tensor<5xf32>, %arg2: tensor<3xf32>) -> tensor<5x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<5xf32>) -> tensor<5x3xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<5x3xf32>
  %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<5x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<5x3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<5x3xf32>
  %4 = stablehlo.add %3, %cst : tensor<5x3xf32>
  return %4 : tensor<5x3xf32>
}

// -----

// So do the scale and the bias.
// must not fire: gather_affine
func.func @main(%arg0: tensor<5x3xf32>, %arg1: tensor<5xf32>, %arg2: tensor<3xf32>) -> tensor<5x3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<5x3xf32>
  %0 = stablehlo.subtract %arg0, %cst : tensor<5x3xf32>
  %1 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<5xf32>) -> tensor<5x3xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<5x3xf32>
  %3 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<5x3xf32>
  %4 = stablehlo.add %2, %3 : tensor<5x3xf32>
  return %4 : tensor<5x3xf32>
}

// -----

// So do the mean and the bias.
// must not fire: gather_affine
func.func @main(%arg0: tensor<5x3xf32>, %arg1: tensor<5xf32>, %arg2: tensor<3xf32>) -> tensor<5x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<5xf32>) -> tensor<5x3xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<5x3xf32>
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<5x3xf32>
  %2 = stablehlo.multiply %1, %cst : tensor<5x3xf32>
  %3 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<5x3xf32>
  %4 = stablehlo.add %2, %3 : tensor<5x3xf32>
  return %4 : tensor<5x3xf32>
}

// -----

// The numbers are complex.
// must not fire: gather_affine
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %0 = stablehlo.subtract %arg0, %cst : tensor<3xcomplex<f32>>
  %cst_0 = stablehlo.constant dense<(2.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %1 = stablehlo.multiply %0, %cst_0 : tensor<3xcomplex<f32>>
  %cst_1 = stablehlo.constant dense<(3.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %2 = stablehlo.add %1, %cst_1 : tensor<3xcomplex<f32>>
  return %2 : tensor<3xcomplex<f32>>
}

// -----

// A step of AdamW.
// fires: divide_by_scalar
// fires: divide_of_scaled
// fires: scale_into_sum
// fires: factor_out
func.func @main(%arg0: tensor<2000xf32>, %arg1: tensor<2000xf32>, %arg2: tensor<2000xf32>, %arg3: tensor<f32>) -> tensor<2000xf32> {
  %0 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<f32>) -> tensor<2000xf32>
  %1 = stablehlo.divide %arg1, %0 : tensor<2000xf32>
  %2 = stablehlo.divide %1, %arg2 : tensor<2000xf32>
  %cst = stablehlo.constant dense<2.500000e-01> : tensor<2000xf32>
  %3 = stablehlo.multiply %arg0, %cst : tensor<2000xf32>
  %4 = stablehlo.add %2, %3 : tensor<2000xf32>
  %cst_0 = stablehlo.constant dense<-1.250000e-01> : tensor<2000xf32>
  %5 = stablehlo.multiply %4, %cst_0 : tensor<2000xf32>
  %6 = stablehlo.add %arg0, %5 : tensor<2000xf32>
  return %6 : tensor<2000xf32>
}

// -----

// A reciprocal in bf16 is too coarse.
// must not fire: divide_by_scalar
func.func @main(%arg0: tensor<3xbf16>, %arg1: tensor<bf16>) -> tensor<3xbf16> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<bf16>) -> tensor<3xbf16>
  %1 = stablehlo.divide %arg0, %0 : tensor<3xbf16>
  return %1 : tensor<3xbf16>
}

// -----

// fires: multiply_of_scaled
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %1 = stablehlo.multiply %arg1, %cst_0 : tensor<3xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// In f16 the unscaled product could overflow.
// must not fire: multiply_of_scaled
func.func @main(%arg0: tensor<3xf16>, %arg1: tensor<3xf16>) -> tensor<3xf16> {
  %cst = stablehlo.constant dense<1.250000e-01> : tensor<3xf16>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3xf16>
  %1 = stablehlo.multiply %0, %arg1 : tensor<3xf16>
  return %1 : tensor<3xf16>
}

// -----

// The other operand is a scale itself.
// must not fire: multiply_of_scaled
// must not fire: divide_of_scaled
func.func @main(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %1 = stablehlo.multiply %0, %cst_0 : tensor<3xf32>
  %cst_1 = stablehlo.constant dense<5.000000e+00> : tensor<3xf32>
  %2 = stablehlo.multiply %arg0, %cst_1 : tensor<3xf32>
  %cst_2 = stablehlo.constant dense<7.000000e+00> : tensor<3xf32>
  %3 = stablehlo.divide %2, %cst_2 : tensor<3xf32>
  return %1, %3 : tensor<3xf32>, tensor<3xf32>
}

// -----

// GELU.
// fires: factor_out
// fires: scale_into_factor
// fires: tanh_as_logistic
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
  %1 = stablehlo.multiply %0, %arg0 : tensor<3xf32>
  %cst = stablehlo.constant dense<4.471500e-02> : tensor<3xf32>
  %2 = stablehlo.multiply %cst, %1 : tensor<3xf32>
  %3 = stablehlo.add %arg0, %2 : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<7.978850e-01> : tensor<3xf32>
  %4 = stablehlo.multiply %cst_0, %3 : tensor<3xf32>
  %5 = stablehlo.tanh %4 : tensor<3xf32>
  %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %6 = stablehlo.add %cst_1, %5 : tensor<3xf32>
  %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<3xf32>
  %7 = stablehlo.multiply %cst_2, %6 : tensor<3xf32>
  %8 = stablehlo.multiply %arg0, %7 : tensor<3xf32>
  return %8 : tensor<3xf32>
}

// -----

// fires: common_factor
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xf32>
  %1 = stablehlo.multiply %arg2, %arg0 : tensor<3xf32>
  %2 = stablehlo.add %0, %1 : tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// A sum of truth values is no ring's.
// must not fire: common_factor
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xi1>, %arg2: tensor<3xi1>) -> tensor<3xi1> {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xi1>
  %1 = stablehlo.multiply %arg2, %arg0 : tensor<3xi1>
  %2 = stablehlo.add %0, %1 : tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// fires: sum_of_product
func.func @main(%arg0: tensor<3x900xf32>, %arg1: tensor<3x900xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg2, dims = [0] : (tensor<3xf32>) -> tensor<3x900xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<3x900xf32>
  %2 = stablehlo.multiply %1, %arg1 : tensor<3x900xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x900xf32>, tensor<f32>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// The factor varies along the sum.
// must not fire: sum_of_product
func.func @main(%arg0: tensor<3x9xf32>, %arg1: tensor<9xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<9xf32>) -> tensor<3x9xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<3x9xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x9xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// The init value would be scaled too.
// must not fire: sum_of_product
func.func @main(%arg0: tensor<3x9xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3x9xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3x9xf32>
  %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x9xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The sum is wider than its terms.
// must not fire: sum_of_product
func.func @main(%arg0: tensor<3x9xf32>) -> tensor<3xf64> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3x9xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3x9xf32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst_0) across dimensions = [1] : (tensor<3x9xf32>, tensor<f32>) -> tensor<3xf64>
   reducer(%arg1: tensor<f64>, %arg2: tensor<f64>)  {
    %2 = stablehlo.add %arg1, %arg2 : tensor<f64>
    stablehlo.return %2 : tensor<f64>
  }
  return %1 : tensor<3xf64>
}

// -----

// In f16 the unscaled sum could overflow.
// must not fire: sum_of_product
func.func @main(%arg0: tensor<3x9xf16>) -> tensor<3xf16> {
  %cst = stablehlo.constant dense<1.250000e-01> : tensor<3x9xf16>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3x9xf16>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f16>
  %1 = stablehlo.reduce(%0 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x9xf16>, tensor<f16>) -> tensor<3xf16>
  return %1 : tensor<3xf16>
}

// -----

// An empty sum is zero whatever the factor.
// must not fire: sum_of_product
func.func @main(%arg0: tensor<3x0xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<3x0xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3x0xf32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x0xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// Attention normalizes its output.
// fires: dot_of_weighted_lhs
func.func @main(%arg0: tensor<8x90xf32>, %arg1: tensor<8xf32>, %arg2: tensor<90x2xf32>) -> tensor<8x2xf32> {
  %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<8xf32>) -> tensor<8x90xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<8x90xf32>
  %2 = stablehlo.dot_general %1, %arg2, contracting_dims = [1] x [0] : (tensor<8x90xf32>, tensor<90x2xf32>) -> tensor<8x2xf32>
  return %2 : tensor<8x2xf32>
}

// -----

// The result is no smaller.
// must not fire: dot_of_weighted_lhs
func.func @main(%arg0: tensor<8x2xf32>, %arg1: tensor<2x9xf32>) -> tensor<8x9xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<8x2xf32>
  %0 = stablehlo.multiply %arg0, %cst : tensor<8x2xf32>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<8x2xf32>, tensor<2x9xf32>) -> tensor<8x9xf32>
  return %1 : tensor<8x9xf32>
}

// -----

// The result has another type.
// must not fire: dot_of_weighted_lhs
func.func @main(%arg0: tensor<8x9xbf16>, %arg1: tensor<9x2xbf16>) -> tensor<8x2xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<8x9xbf16>
  %0 = stablehlo.multiply %arg0, %cst : tensor<8x9xbf16>
  %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<8x9xbf16>, tensor<9x2xbf16>) -> tensor<8x2xf32>
  return %1 : tensor<8x2xf32>
}

// -----

// fires: dot_of_weighted_rhs
func.func @main(%arg0: tensor<2x90xf32>, %arg1: tensor<90x8xf32>, %arg2: tensor<8xf32>) -> tensor<2x8xf32> {
  %0 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<8xf32>) -> tensor<90x8xf32>
  %1 = stablehlo.multiply %arg1, %0 : tensor<90x8xf32>
  %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<2x90xf32>, tensor<90x8xf32>) -> tensor<2x8xf32>
  return %2 : tensor<2x8xf32>
}

// -----

// The weight varies along the sum.
// must not fire: dot_of_weighted_rhs
func.func @main(%arg0: tensor<2x9xf32>, %arg1: tensor<9x8xf32>, %arg2: tensor<9xf32>) -> tensor<2x8xf32> {
  %0 = stablehlo.broadcast_in_dim %arg2, dims = [0] : (tensor<9xf32>) -> tensor<9x8xf32>
  %1 = stablehlo.multiply %arg1, %0 : tensor<9x8xf32>
  %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<2x9xf32>, tensor<9x8xf32>) -> tensor<2x8xf32>
  return %2 : tensor<2x8xf32>
}

// -----

// The result has another type.
// must not fire: dot_of_weighted_rhs
func.func @main(%arg0: tensor<2x9xbf16>, %arg1: tensor<9x8xbf16>) -> tensor<2x8xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<9x8xbf16>
  %0 = stablehlo.multiply %arg1, %cst : tensor<9x8xbf16>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x9xbf16>, tensor<9x8xbf16>) -> tensor<2x8xf32>
  return %1 : tensor<2x8xf32>
}

// -----

// fires: scale_into_dot
func.func @main(%arg0: tensor<30x2xf32>, %arg1: tensor<2x40xf32>) -> tensor<30x40xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<30x2xf32>, tensor<2x40xf32>) -> tensor<30x40xf32>
  %cst = stablehlo.constant dense<2.500000e-01> : tensor<30x40xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<30x40xf32>
  return %1 : tensor<30x40xf32>
}

// -----

// The result is the smallest.
// must not fire: scale_into_dot
func.func @main(%arg0: tensor<2x30xf32>, %arg1: tensor<30x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<2x30xf32>, tensor<30x2xf32>) -> tensor<2x2xf32>
  %cst = stablehlo.constant dense<2.500000e-01> : tensor<2x2xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// -----

// The operands are narrower than the result.
// must not fire: scale_into_dot
func.func @main(%arg0: tensor<30x2xbf16>, %arg1: tensor<2x40xbf16>) -> tensor<30x40xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<30x2xbf16>, tensor<2x40xbf16>) -> tensor<30x40xf32>
  %cst = stablehlo.constant dense<3.000000e-01> : tensor<30x40xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<30x40xf32>
  return %1 : tensor<30x40xf32>
}

// -----

// One of them is.
// must not fire: scale_into_dot
func.func @main(%arg0: tensor<30x2xf32>, %arg1: tensor<2x4xbf16>) -> tensor<30x4xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<30x2xf32>, tensor<2x4xbf16>) -> tensor<30x4xf32>
  %cst = stablehlo.constant dense<3.000000e-01> : tensor<30x4xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<30x4xf32>
  return %1 : tensor<30x4xf32>
}

// -----

// fires: fuse_narrow_logistic
func.func @main(%arg0: tensor<3xbf16>) -> tensor<3xbf16> {
  %0 = stablehlo.negate %arg0 : tensor<3xbf16>
  %1 = stablehlo.exponential %0 : tensor<3xbf16>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xbf16>
  %2 = stablehlo.add %cst, %1 : tensor<3xbf16>
  %3 = stablehlo.divide %cst, %2 : tensor<3xbf16>
  return %3 : tensor<3xbf16>
}

// -----

// The numbers are complex.
// must not fire: fuse_narrow_logistic
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %0 = stablehlo.negate %arg0 : tensor<3xcomplex<f32>>
  %1 = stablehlo.exponential %0 : tensor<3xcomplex<f32>>
  %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %2 = stablehlo.add %cst, %1 : tensor<3xcomplex<f32>>
  %3 = stablehlo.divide %cst, %2 : tensor<3xcomplex<f32>>
  return %3 : tensor<3xcomplex<f32>>
}

// -----

// fires: reciprocal_of_sqrt
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %1 = stablehlo.add %0, %cst : tensor<3xf32>
  %2 = stablehlo.sqrt %1 : tensor<3xf32>
  %3 = stablehlo.divide %cst, %2 : tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// The numerator is not one.
// must not fire: reciprocal_of_sqrt
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %1 = stablehlo.add %0, %cst : tensor<3xf32>
  %2 = stablehlo.sqrt %1 : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %3 = stablehlo.divide %cst_0, %2 : tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// A matrix times a matrix times a vector.
// fires: associate_dots_right
func.func @main(%arg0: tensor<30x30xf32>, %arg1: tensor<30x30xf32>, %arg2: tensor<30xf32>) -> tensor<30xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<30x30xf32>, tensor<30x30xf32>) -> tensor<30x30xf32>
  %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [1] x [0] : (tensor<30x30xf32>, tensor<30xf32>) -> tensor<30xf32>
  return %1 : tensor<30xf32>
}

// -----

// The second product sums over a dimension of the first matrix.
// must not fire: associate_dots_right
func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<4x5xf32>, %arg2: tensor<3xf32>) -> tensor<5xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<3x4xf32>, tensor<4x5xf32>) -> tensor<3x5xf32>
  %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [0] x [0] : (tensor<3x5xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %1 : tensor<5xf32>
}

// -----

// The numbers are complex.
// must not fire: associate_dots_right
// must not fire: associate_dots_left
func.func @main(%arg0: tensor<3x3xcomplex<f32>>, %arg1: tensor<3x3xcomplex<f32>>) -> (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  %1 = stablehlo.dot_general %0, %arg0, contracting_dims = [1] x [0] : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  %2 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [1] x [0] : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  %3 = stablehlo.dot_general %arg1, %2, contracting_dims = [1] x [0] : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  return %1, %3 : tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>
}

// -----

// A product of low rank.
// fires: associate_dots_left
func.func @main(%arg0: tensor<2x40xf32>, %arg1: tensor<40x2xf32>, %arg2: tensor<2x40xf32>) -> tensor<2x40xf32> {
  %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<40x2xf32>, tensor<2x40xf32>) -> tensor<40x40xf32>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x40xf32>, tensor<40x40xf32>) -> tensor<2x40xf32>
  return %1 : tensor<2x40xf32>
}

// -----

// The first product sums over a dimension of the last matrix.
// must not fire: associate_dots_left
func.func @main(%arg0: tensor<5xf32>, %arg1: tensor<3x4xf32>, %arg2: tensor<4x5xf32>) -> tensor<3xf32> {
  %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<3x4xf32>, tensor<4x5xf32>) -> tensor<3x5xf32>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [0] x [1] : (tensor<5xf32>, tensor<3x5xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: subtract_from_negate
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %a : tensor<4xf32>
  %1 = stablehlo.subtract %0, %b : tensor<4xf32>
  %k = stablehlo.constant dense<3.0> : tensor<4xf32>
  %2 = stablehlo.multiply %1, %k : tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

// fires: factor_out
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.multiply %x, %a : tensor<4xf32>
  %1 = stablehlo.multiply %b, %x : tensor<4xf32>
  %2 = stablehlo.multiply %1, %c : tensor<4xf32>
  %3 = stablehlo.add %0, %2 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// f16 has too little range.
// must not fire: factor_out
func.func @main(%x: tensor<4xf16>, %a: tensor<4xf16>, %b: tensor<4xf16>, %c: tensor<4xf16>) -> tensor<4xf16> {
  %0 = stablehlo.multiply %x, %a : tensor<4xf16>
  %1 = stablehlo.multiply %b, %x : tensor<4xf16>
  %2 = stablehlo.multiply %1, %c : tensor<4xf16>
  %3 = stablehlo.add %0, %2 : tensor<4xf16>
  return %3 : tensor<4xf16>
}

// -----

// A scale is left to the rules for scales.
// must not fire: factor_out
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %k = stablehlo.constant dense<3.0> : tensor<4xf32>
  %0 = stablehlo.multiply %k, %a : tensor<4xf32>
  %1 = stablehlo.multiply %k, %x : tensor<4xf32>
  %2 = stablehlo.multiply %1, %c : tensor<4xf32>
  %3 = stablehlo.add %0, %2 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// fires: factor_out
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

// Two scales are gathered too.
func.func @main(%x: tensor<4xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %k = stablehlo.constant dense<3.0> : tensor<4xf32>
  %l = stablehlo.constant dense<0.5> : tensor<4xf32>
  %0 = stablehlo.multiply %x, %k : tensor<4xf32>
  %1 = stablehlo.add %b, %0 : tensor<4xf32>
  %2 = stablehlo.multiply %x, %k : tensor<4xf32>
  %3 = stablehlo.multiply %2, %l : tensor<4xf32>
  %4 = stablehlo.add %1, %3 : tensor<4xf32>
  return %4 : tensor<4xf32>
}

// -----

// fires: factor_out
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

// f16 has too little range.
// must not fire: factor_out
func.func @main(%x: tensor<4xf16>, %a: tensor<4xf16>, %b: tensor<4xf16>, %c: tensor<4xf16>) -> tensor<4xf16> {
  %0 = stablehlo.tanh %a : tensor<4xf16>
  %1 = stablehlo.multiply %x, %0 : tensor<4xf16>
  %2 = stablehlo.add %x, %1 : tensor<4xf16>
  %one = stablehlo.constant dense<1.0> : tensor<4xf16>
  %3 = stablehlo.add %one, %0 : tensor<4xf16>
  %4 = stablehlo.divide %2, %3 : tensor<4xf16>
  return %4 : tensor<4xf16>
}

// -----

// fires: dot_of_negate
func.func @main(%a: tensor<2x30xf32>, %b: tensor<30xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %a : tensor<2x30xf32>
  %1 = stablehlo.dot_general %0, %b, contracting_dims = [1] x [0] : (tensor<2x30xf32>, tensor<30xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// An integer wraps before it is widened.
// must not fire: dot_of_negate
func.func @main(%a: tensor<2x30xi8>, %b: tensor<30xi8>) -> tensor<2xi32> {
  %0 = stablehlo.negate %a : tensor<2x30xi8>
  %1 = stablehlo.dot_general %0, %b, contracting_dims = [1] x [0] : (tensor<2x30xi8>, tensor<30xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

// A batch normalization and its gradient. Both broadcasts go only if three ops change together.
// fires: sum_of_product
func.func @main(%d: tensor<2x512x2x2xf32>, %g: tensor<2x512x2x2xf32>, %r: tensor<512xf32>, %w: tensor<512xf32>) -> (tensor<2x512x2x2xf32>, tensor<2x512x2x2xf32>, tensor<512xf32>) {
  %z = stablehlo.constant dense<0.0> : tensor<f32>
  %R = stablehlo.broadcast_in_dim %r, dims = [1] : (tensor<512xf32>) -> tensor<2x512x2x2xf32>
  %W = stablehlo.broadcast_in_dim %w, dims = [1] : (tensor<512xf32>) -> tensor<2x512x2x2xf32>
  %h = stablehlo.multiply %d, %R : tensor<2x512x2x2xf32>
  %y = stablehlo.multiply %h, %W : tensor<2x512x2x2xf32>
  %p = stablehlo.multiply %h, %g : tensor<2x512x2x2xf32>
  %s = stablehlo.reduce(%p init: %z) applies stablehlo.add across dimensions = [0, 2, 3] : (tensor<2x512x2x2xf32>, tensor<f32>) -> tensor<512xf32>
  %a = stablehlo.multiply %g, %W : tensor<2x512x2x2xf32>
  %b = stablehlo.multiply %a, %R : tensor<2x512x2x2xf32>
  return %y, %b, %s : tensor<2x512x2x2xf32>, tensor<2x512x2x2xf32>, tensor<512xf32>
}

// -----

// An empty sum is zero, and has no term that could carry a NaN scale.
// must not fire: scale_into_dot
func.func @main(%x: tensor<2x0xf32>, %w: tensor<0x2xf32>, %c: tensor<f32>) -> tensor<2x2xf32> {
  %all = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<f32>) -> tensor<2x2xf32>
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.multiply %0, %all : tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// -----

// The result is larger than the weighted operand.
// must not fire: dot_of_weighted_rhs
func.func @main(%arg0: tensor<90x2xf32>, %arg1: tensor<2x8xf32>, %arg2: tensor<8xf32>) -> tensor<90x8xf32> {
  %0 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<8xf32>) -> tensor<2x8xf32>
  %1 = stablehlo.multiply %arg1, %0 : tensor<2x8xf32>
  %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<90x2xf32>, tensor<2x8xf32>) -> tensor<90x8xf32>
  return %2 : tensor<90x8xf32>
}

// -----

// An f32 is not narrow.
// must not fire: fuse_narrow_logistic
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg0 : tensor<3xf32>
  %1 = stablehlo.exponential %0 : tensor<3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %2 = stablehlo.add %cst, %1 : tensor<3xf32>
  %3 = stablehlo.divide %cst, %2 : tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// must not fire: factor_out
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.add %x, %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}
