// satura opt --validate

// fires: add_negative_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<-0.0> : tensor<4xf32>
  %1 = stablehlo.add %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// -0.0 + 0.0 is +0.0.
// must not fire: add_negative_zero
// must not fire: add_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// Integers have one zero.
// fires: add_negative_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<0> : tensor<4xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: subtract_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// -0.0 - -0.0 is +0.0.
// must not fire: subtract_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<-0.0> : tensor<4xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A law of rings needs no grant on integers.
// fires: subtract_from_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<0> : tensor<4xi32>
  %1 = stablehlo.subtract %0, %arg0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// 0.0 - 0.0 is not -0.0.
// must not fire: subtract_from_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.subtract %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A law of rings needs no grant on integers.
// fires: subtract_self
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.subtract %arg0, %arg0 : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// inf - inf is NaN.
// must not fire: subtract_self
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.subtract %arg0, %arg0 : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// fires: multiply_by_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.multiply %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The factor is neither.
// must not fire: multiply_by_one
// must not fire: multiply_by_minus_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<2.0> : tensor<4xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// An infinite part times the zero of (1, 0) is NaN.
// must not fire: multiply_by_one
func.func @main(%arg0: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<4xcomplex<f32>>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xcomplex<f32>>
  return %1 : tensor<4xcomplex<f32>>
}

// -----

// fires: multiply_by_minus_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<-1.0> : tensor<4xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A law of rings needs no grant on integers.
// fires: multiply_by_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<0> : tensor<4xi32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// inf * 0.0 is NaN.
// must not fire: multiply_by_zero
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The factor is not zero.
// must not fire: multiply_by_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<3> : tensor<4xi32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: divide_by_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A third is rounded.
// must not fire: divide_by_one
// must not fire: divide_by_constant
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<4xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: power_of_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.power %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The exponent is not one.
// must not fire: power_of_one
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<2.0> : tensor<4xf32>
  %1 = stablehlo.power %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: negate_of_negate
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %arg0 : tensor<4xf32>
  %1 = stablehlo.negate %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A quantized negation saturates.
// must not fire: negate_of_negate
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5:1>> {
  %0 = stablehlo.negate %arg0 : tensor<4x!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.negate %0 : tensor<4x!quant.uniform<i8:f32, 0.5:1>>
  return %1 : tensor<4x!quant.uniform<i8:f32, 0.5:1>>
}

// -----

// fires: add_of_negate
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %arg0 : tensor<4xf32>
  %1 = stablehlo.add %0, %arg1 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: subtract_of_negate
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %arg1 : tensor<4xf32>
  %1 = stablehlo.subtract %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: abs_of_negate
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.negate %arg0 : tensor<4xi32>
  %1 = stablehlo.abs %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: abs_of_abs
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.abs %arg0 : tensor<4xf32>
  %1 = stablehlo.abs %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A quantized op may change the scale.
// must not fire: abs_of_abs
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.abs %arg0 : tensor<4x!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.abs %0 : (tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<4x!quant.uniform<i8:f32, 0.5>>
}

// -----

// A law of rings needs no grant on integers.
// fires: gather_offsets
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<3> : tensor<4xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.constant dense<4> : tensor<4xi32>
  %3 = stablehlo.add %2, %1 : tensor<4xi32>
  return %3 : tensor<4xi32>
}

// -----

// A law of rings needs no grant on integers.
// fires: gather_factors
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<3> : tensor<4xi32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.constant dense<4> : tensor<4xi32>
  %3 = stablehlo.multiply %2, %1 : tensor<4xi32>
  return %3 : tensor<4xi32>
}

// -----

// Floats round at each step.
// must not fire: gather_offsets
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.1> : tensor<4xf32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xf32>
  %2 = stablehlo.constant dense<0.2> : tensor<4xf32>
  %3 = stablehlo.add %2, %1 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// Floats round at each step.
// must not fire: gather_factors
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.1> : tensor<4xf32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xf32>
  %2 = stablehlo.constant dense<0.2> : tensor<4xf32>
  %3 = stablehlo.multiply %2, %1 : tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// The inner operand is not a constant.
// must not fire: gather_offsets
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.add %arg0, %arg1 : tensor<4xi32>
  %1 = stablehlo.constant dense<3> : tensor<4xi32>
  %2 = stablehlo.add %0, %1 : tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// The outer operand is not a constant.
// must not fire: gather_offsets
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<3> : tensor<4xi32>
  %1 = stablehlo.add %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.add %1, %arg1 : tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// All three are constants, and simply fold.
// must not fire: gather_offsets
func.func @main() -> tensor<i32> {
  %0 = stablehlo.constant dense<2> : tensor<i32>
  %1 = stablehlo.constant dense<3> : tensor<i32>
  %2 = stablehlo.add %0, %1 : tensor<i32>
  %3 = stablehlo.constant dense<4> : tensor<i32>
  %4 = stablehlo.add %2, %3 : tensor<i32>
  return %4 : tensor<i32>
}

// -----

// The inner operand is not a constant.
// must not fire: gather_factors
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<4xi32>
  %1 = stablehlo.constant dense<3> : tensor<4xi32>
  %2 = stablehlo.multiply %0, %1 : tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// The outer operand is not a constant.
// must not fire: gather_factors
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<3> : tensor<4xi32>
  %1 = stablehlo.multiply %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.multiply %1, %arg1 : tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// All three are constants, and simply fold.
// must not fire: gather_factors
func.func @main() -> tensor<i32> {
  %0 = stablehlo.constant dense<2> : tensor<i32>
  %1 = stablehlo.constant dense<3> : tensor<i32>
  %2 = stablehlo.multiply %0, %1 : tensor<i32>
  %3 = stablehlo.constant dense<4> : tensor<i32>
  %4 = stablehlo.multiply %2, %3 : tensor<i32>
  return %4 : tensor<i32>
}

// -----

// fires: identity_convert
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.convert %arg0 : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// The type changes.
// must not fire: identity_convert
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf16> {
  %0 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xf16>
  return %0 : tensor<4xf16>
}

// -----

// fires: convert_of_widening
func.func @main(%arg0: tensor<4xbf16>) -> tensor<4xbf16> {
  %0 = stablehlo.convert %arg0 : (tensor<4xbf16>) -> tensor<4xf32>
  %1 = stablehlo.convert %0 : (tensor<4xf32>) -> tensor<4xbf16>
  return %1 : tensor<4xbf16>
}

// -----

// fires: convert_of_widening
func.func @main(%arg0: tensor<4xi1>) -> tensor<4xf32> {
  %0 = stablehlo.convert %arg0 : (tensor<4xi1>) -> tensor<4xi32>
  %1 = stablehlo.convert %0 : (tensor<4xi32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The first conversion rounds.
// must not fire: convert_of_widening
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xbf16>
  %1 = stablehlo.convert %0 : (tensor<4xbf16>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The first conversion loses the sign.
// must not fire: convert_of_widening
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xf32> {
  %0 = stablehlo.convert %arg0 : (tensor<4xi8>) -> tensor<4xui16>
  %1 = stablehlo.convert %0 : (tensor<4xui16>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The sum takes the sign.
// fires: multiply_of_negate
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg0 : tensor<3xf32>
  %1 = stablehlo.multiply %0, %arg1 : tensor<3xf32>
  %2 = stablehlo.add %1, %arg2 : tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// A complex product could change the sign of a zero.
// must not fire: multiply_of_negate
func.func @main(%arg0: tensor<3xcomplex<f32>>, %arg1: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %0 = stablehlo.negate %arg0 : tensor<3xcomplex<f32>>
  %1 = stablehlo.multiply %0, %arg1 : tensor<3xcomplex<f32>>
  return %1 : tensor<3xcomplex<f32>>
}

// -----

// fires: divide_of_negate
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg1 : tensor<3xf32>
  %1 = stablehlo.divide %arg0, %0 : tensor<3xf32>
  %2 = stablehlo.add %arg2, %1 : tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// An integer's minimum has no opposite.
// must not fire: divide_of_negate
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
  %0 = stablehlo.negate %arg0 : tensor<3xi32>
  %1 = stablehlo.divide %0, %arg1 : tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// fires: negate_of_scaled
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg0 : tensor<3xf32>
  %cst = stablehlo.constant dense<5.000000e-01> : tensor<3xf32>
  %1 = stablehlo.multiply %0, %cst : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The factor is not a constant.
// must not fire: negate_of_scaled
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xf32>
  %1 = stablehlo.negate %0 : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A complex product could change the sign of a zero.
// must not fire: negate_of_scaled
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %cst = stablehlo.constant dense<(2.000000e+00,0.000000e+00)> : tensor<3xcomplex<f32>>
  %0 = stablehlo.multiply %arg0, %cst : tensor<3xcomplex<f32>>
  %1 = stablehlo.negate %0 : tensor<3xcomplex<f32>>
  return %1 : tensor<3xcomplex<f32>>
}

// -----

// A law of rings needs no grant on integers.
// fires: negate_of_subtract
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
  %0 = stablehlo.subtract %arg0, %arg1 : tensor<3xi32>
  %1 = stablehlo.negate %0 : tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// x - x would lose its sign.
// must not fire: negate_of_subtract
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.subtract %arg0, %arg1 : tensor<3xf32>
  %1 = stablehlo.negate %0 : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A quantized difference saturates.
// must not fire: negate_of_subtract
func.func @main(%arg0: tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<3x!quant.uniform<i8:f32, 5.000000e-01>> {
  %0 = stablehlo.subtract %arg0, %arg1 : tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
  %1 = stablehlo.negate %0 : tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
  return %1 : tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
}

// -----

// Three products share the factor, which takes the sign once.
// fires: multiply_of_negated_piece
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.negate %arg0 : tensor<2xf32>
  %1 = stablehlo.concatenate %0, %arg1, dim = 0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %2 = stablehlo.multiply %1, %arg3 : tensor<4xf32>
  %3 = stablehlo.negate %arg1 : tensor<2xf32>
  %4 = stablehlo.concatenate %3, %arg2, dim = 0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %5 = stablehlo.multiply %4, %arg3 : tensor<4xf32>
  %6 = stablehlo.negate %arg2 : tensor<2xf32>
  %7 = stablehlo.concatenate %6, %arg0, dim = 0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %8 = stablehlo.multiply %7, %arg3 : tensor<4xf32>
  return %2, %5, %8 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// A complex product could change the sign of a zero.
// must not fire: multiply_of_negated_piece
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>, %arg2: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %0 = stablehlo.negate %arg0 : tensor<2xcomplex<f32>>
  %1 = stablehlo.concatenate %0, %arg1, dim = 0 : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  %2 = stablehlo.multiply %1, %arg2 : tensor<4xcomplex<f32>>
  return %2 : tensor<4xcomplex<f32>>
}

// -----

// fires: fuse_logistic
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg0 : tensor<3xf32>
  %1 = stablehlo.exponential %0 : tensor<3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %2 = stablehlo.add %cst, %1 : tensor<3xf32>
  %3 = stablehlo.divide %cst, %2 : tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// In bf16 each step rounds.
// must not fire: fuse_logistic
// must not fire: fuse_narrow_logistic
func.func @main(%arg0: tensor<3xbf16>) -> tensor<3xbf16> {
  %0 = stablehlo.negate %arg0 : tensor<3xbf16>
  %1 = stablehlo.exponential %0 : tensor<3xbf16>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xbf16>
  %2 = stablehlo.add %cst, %1 : tensor<3xbf16>
  %3 = stablehlo.divide %cst, %2 : tensor<3xbf16>
  return %3 : tensor<3xbf16>
}

// -----

// The numerator is not one.
// must not fire: fuse_logistic
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %arg0 : tensor<3xf32>
  %1 = stablehlo.exponential %0 : tensor<3xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %2 = stablehlo.add %cst, %1 : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %3 = stablehlo.divide %cst_0, %2 : tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// fires: take_complex_apart
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.complex %arg0, %arg1 : tensor<3xcomplex<f32>>
  %1 = stablehlo.imag %0 : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: add_of_repeated_negate
func.func @main(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.negate %y : tensor<3xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.add %x, %1 : tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// -----

// The sign moves through a conversion too.
// fires: multiply_of_negated_piece
func.func @main(%a: tensor<2xbf16>, %b: tensor<3xbf16>) -> tensor<5xf32> {
  %0 = stablehlo.negate %a : tensor<2xbf16>
  %1 = stablehlo.concatenate %0, %b, dim = 0 : (tensor<2xbf16>, tensor<3xbf16>) -> tensor<5xbf16>
  %2 = stablehlo.convert %1 : (tensor<5xbf16>) -> tensor<5xf32>
  %c = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0]> : tensor<5xf32>
  %3 = stablehlo.multiply %2, %c : tensor<5xf32>
  return %3 : tensor<5xf32>
}

// -----

// fires: complex_of_parts
func.func @main(%z: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %0 = stablehlo.real %z : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  %1 = stablehlo.imag %z : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  %2 = stablehlo.complex %0, %1 : tensor<4xcomplex<f32>>
  return %2 : tensor<4xcomplex<f32>>
}
