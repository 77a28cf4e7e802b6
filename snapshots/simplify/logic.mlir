// satura opt --validate

// fires: and_with_all_ones
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xui8>, %arg2: tensor<4xi1>) -> (tensor<4xi32>, tensor<4xui8>, tensor<4xi1>) {
  %0 = stablehlo.constant dense<-1> : tensor<4xi32>
  %1 = stablehlo.and %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.constant dense<255> : tensor<4xui8>
  %3 = stablehlo.and %arg1, %2 : tensor<4xui8>
  %4 = stablehlo.constant dense<true> : tensor<4xi1>
  %5 = stablehlo.and %arg2, %4 : tensor<4xi1>
  return %1, %3, %5 : tensor<4xi32>, tensor<4xui8>, tensor<4xi1>
}

// -----

// 1 keeps only the lowest bit.
// must not fire: and_with_all_ones
// must not fire: and_with_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<1> : tensor<4xi32>
  %1 = stablehlo.and %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: and_with_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<0> : tensor<4xi32>
  %1 = stablehlo.and %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: or_with_all_ones
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<-1> : tensor<4xi32>
  %1 = stablehlo.or %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// 1 sets only the lowest bit.
// must not fire: or_with_all_ones
// must not fire: bitwise_with_zero
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<1> : tensor<4xi32>
  %1 = stablehlo.or %arg0, %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: bitwise_with_zero
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<4xi32>, %arg4: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %0 = stablehlo.constant dense<0> : tensor<4xi32>
  %1 = stablehlo.or %arg0, %0 : tensor<4xi32>
  %2 = stablehlo.constant dense<0> : tensor<4xi32>
  %3 = stablehlo.xor %arg1, %2 : tensor<4xi32>
  %4 = stablehlo.constant dense<0> : tensor<4xi32>
  %5 = stablehlo.shift_left %arg2, %4 : tensor<4xi32>
  %6 = stablehlo.constant dense<0> : tensor<4xi32>
  %7 = stablehlo.shift_right_logical %arg3, %6 : tensor<4xi32>
  %8 = stablehlo.constant dense<0> : tensor<4xi32>
  %9 = stablehlo.shift_right_arithmetic %arg4, %8 : tensor<4xi32>
  return %1, %3, %5, %7, %9 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// -----

// fires: bitwise_of_same
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi1>) -> (tensor<4xi32>, tensor<4xi1>) {
  %0 = stablehlo.and %arg0, %arg0 : tensor<4xi32>
  %1 = stablehlo.or %arg1, %arg1 : tensor<4xi1>
  return %0, %1 : tensor<4xi32>, tensor<4xi1>
}

// -----

// fires: not_of_not
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.not %arg0 : tensor<4xi32>
  %1 = stablehlo.not %0 : tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// fires: select_by_constant
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.constant dense<true> : tensor<4xi1>
  %1 = stablehlo.select %0, %arg0, %arg1 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = stablehlo.constant dense<false> : tensor<i1>
  %3 = stablehlo.select %2, %arg2, %arg3 : (tensor<i1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1, %3 : tensor<4xf32>, tensor<4xf32>
}

// -----

// The choice varies.
// must not fire: select_by_constant
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<[true, false]> : tensor<2xi1>
  %1 = stablehlo.select %0, %arg0, %arg1 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// The result has another scale than the first side.
// must not fire: select_by_constant
func.func @main(%arg0: tensor<2x!quant.uniform<i8:f32, 0.5:1>>, %arg1: tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.constant dense<true> : tensor<i1>
  %1 = stablehlo.select %0, %arg0, %arg1 : (tensor<i1>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<2x!quant.uniform<i8:f32, 0.5>>
}

// -----

// The second side is less refined than the result.
// must not fire: select_by_constant
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<false> : tensor<i1>
  %1 = stablehlo.select %0, %arg0, %arg1 : (tensor<i1>, tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: select_of_same
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi1>) -> tensor<4xf32> {
  %0 = stablehlo.select %arg1, %arg0, %arg0 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// The result has another scale.
// must not fire: select_of_same
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:1>>, %arg1: tensor<4xi1>) -> tensor<4x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.select %arg1, %arg0, %arg0 : (tensor<4xi1>, tensor<4x!quant.uniform<i8:f32, 0.5:1>>, tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<4x!quant.uniform<i8:f32, 0.5>>
}

// -----

// fires: select_by_not
func.func @main(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.not %arg0 : tensor<4xi1>
  %1 = stablehlo.select %0, %arg1, %arg2 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: select_of_select
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<3xi1>, tensor<3xf32>
  %1 = stablehlo.select %arg0, %0, %arg3 : tensor<3xi1>, tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A quantized choice may round again.
// must not fire: select_of_select
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg2: tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg3: tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<3x!quant.uniform<i8:f32, 5.000000e-01>> {
  %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<3xi1>, tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
  %1 = stablehlo.select %arg0, %0, %arg3 : tensor<3xi1>, tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
  return %1 : tensor<3x!quant.uniform<i8:f32, 5.000000e-01>>
}

// -----

// fires: select_of_truths
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<false> : tensor<3xi1>
  %c_0 = stablehlo.constant dense<true> : tensor<3xi1>
  %0 = stablehlo.select %arg0, %c, %c_0 : tensor<3xi1>, tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// The choices are numbers.
// must not fire: select_of_truths
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<3xf32>
  %0 = stablehlo.select %arg0, %cst, %cst_0 : tensor<3xi1>, tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// One choice is not known.
// must not fire: select_of_truths
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xi1>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<true> : tensor<3xi1>
  %0 = stablehlo.select %arg0, %c, %arg1 : tensor<3xi1>, tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// A mask that went through two other types is the mask again.
// fires: elementwise_of_choice
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xi1> {
  %0 = stablehlo.convert %arg0 : (tensor<3xi1>) -> tensor<3xi32>
  %1 = stablehlo.convert %0 : (tensor<3xi32>) -> tensor<3xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<3xf32>
  %2 = stablehlo.compare GT, %1, %cst : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// The gradient of a maximum.
// fires: elementwise_of_choice
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xi1>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<3xf32>
  %0 = stablehlo.select %arg0, %cst, %cst_0 : tensor<3xi1>, tensor<3xf32>
  %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %1 = stablehlo.select %arg1, %cst_1, %cst : tensor<3xi1>, tensor<3xf32>
  %2 = stablehlo.divide %0, %1 : tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// The other operand is not a constant.
// must not fire: elementwise_of_choice
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.convert %arg0 : (tensor<3xi1>) -> tensor<3xf32>
  %1 = stablehlo.multiply %0, %arg1 : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The choice is a scalar that stands for a splat.
// must not fire: elementwise_of_choice
func.func @main(%arg0: tensor<i1>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
  %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.select %arg0, %cst, %cst_0 : tensor<i1>, tensor<f32>
  %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<3xf32>
  %cst_2 = stablehlo.constant dense<3.000000e+00> : tensor<3xf32>
  %1 = stablehlo.clamp %0, %cst_1, %cst_2 : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: compare_of_truth
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<false> : tensor<3xi1>
  %0 = stablehlo.compare NE, %arg0, %c : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// It is a number.
// must not fire: compare_of_truth
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<0> : tensor<3xi32>
  %0 = stablehlo.compare NE, %arg0, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// It asks for the order.
// must not fire: compare_of_truth
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<false> : tensor<3xi1>
  %0 = stablehlo.compare GE, %arg0, %c : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// fires: compare_of_same
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %0 = stablehlo.convert %arg0 : (tensor<3xi32>) -> tensor<3xf32>
  %1 = stablehlo.compare NE, %0, %0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %1 : tensor<3xi1>
}

// -----

// This is the test for NaN.
// must not fire: compare_of_same
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xi1> {
  %0 = stablehlo.compare NE, %arg0, %arg0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// fires: not_of_compare
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi1> {
  %0 = stablehlo.compare LT, %arg0, %arg1 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %1 = stablehlo.not %0 : tensor<3xi1>
  return %1 : tensor<3xi1>
}

// -----

// The left side may be NaN.
// must not fire: not_of_compare
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xi1> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %0 = stablehlo.compare LT, %arg0, %cst : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %1 = stablehlo.not %0 : tensor<3xi1>
  return %1 : tensor<3xi1>
}

// -----

// The right side may be NaN.
// must not fire: not_of_compare
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xi1> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<3xf32>
  %0 = stablehlo.compare LT, %cst, %arg0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %1 = stablehlo.not %0 : tensor<3xi1>
  return %1 : tensor<3xi1>
}

// -----

// A quantized select goes through floats, and f32 rounds these levels.
// must not fire: select_of_same
// must not fire: select_by_constant
!q = tensor<2x!quant.uniform<i32:f32, 0.25>>
func.func @main(%p: tensor<2xi1>, %x: !q, %y: !q) -> (!q, !q) {
  %true = stablehlo.constant dense<true> : tensor<2xi1>
  %0 = stablehlo.select %p, %x, %x : tensor<2xi1>, !q
  %1 = stablehlo.select %true, %x, %y : tensor<2xi1>, !q
  return %0, %1 : !q, !q
}

// -----

// The shift by 9 is poison, and the program makes it only where the condition holds.
// must not fire: elementwise_of_choice
func.func @main(%arg0: tensor<3xi1>) -> tensor<3xi8> {
  %c = stablehlo.constant dense<9> : tensor<3xi8>
  %c_0 = stablehlo.constant dense<1> : tensor<3xi8>
  %0 = stablehlo.select %arg0, %c, %c_0 : tensor<3xi1>, tensor<3xi8>
  %1 = arith.shrui %c_0, %0 : tensor<3xi8>
  return %1 : tensor<3xi8>
}

// -----

// fires: xor_of_same
func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.xor %x, %x : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// fires: select_by_broadcast_not
func.func @main(%p: tensor<4xi1>, %x: tensor<2x4xf32>, %y: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.not %p : tensor<4xi1>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<4xi1>) -> tensor<2x4xi1>
  %2 = stablehlo.select %1, %x, %y : tensor<2x4xi1>, tensor<2x4xf32>
  return %2 : tensor<2x4xf32>
}
