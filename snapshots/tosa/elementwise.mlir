// satura opt --target tosa

// The broadcast vanishes into the sum.
// fires: tosa_arithmetic
// fires: tosa_function
// fires: tosa_reshape
!t = tensor<2x3xf32>
func.func @main(%x: !t, %row: tensor<3xf32>) -> !t {
  %rows = stablehlo.broadcast_in_dim %row, dims = [1] : (tensor<3xf32>) -> !t
  %sum = stablehlo.add %x, %rows : !t
  %0 = stablehlo.tanh %sum : !t
  return %0 : !t
}

// -----

// A constant amount needs no guard.
// fires: tosa_bits
// fires: tosa_compare
// fires: tosa_select
// fires: tosa_constant
!n = tensor<2x3xi32>
!b = tensor<2x3xi1>
func.func @main(%x: !n, %y: !n) -> !n {
  %same = stablehlo.compare NE, %x, %y : (!n, !n) -> !b
  %three = stablehlo.constant dense<3> : !n
  %less = stablehlo.shift_right_logical %x, %three : !n
  %0 = stablehlo.select %same, %less, %y : !b, !n
  return %0 : !n
}

// -----

// fires: tosa_clamp
// fires: tosa_clamp_by_tensors
!t = tensor<2x3xf32>
!s = tensor<f32>
func.func @main(%x: !t, %low: !s) -> (!t, !t) {
  %zero = stablehlo.constant dense<0.0> : !t
  %0 = stablehlo.maximum %x, %zero : !t
  %1 = stablehlo.clamp %low, %x, %0 : (!s, !t, !t) -> !t
  return %0, %1 : !t, !t
}

// -----

// TOSA's clamp takes no i32.
// must not fire: tosa_clamp
func.func @main(%n: tensor<2xi32>) -> tensor<2xi32> {
  %zero = stablehlo.constant dense<0> : tensor<2xi32>
  %0 = stablehlo.maximum %n, %zero : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// And its limits must be in order.
// must not fire: tosa_clamp
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %nan = stablehlo.constant dense<0x7FC00000> : tensor<2xf32>
  %0 = stablehlo.maximum %x, %nan : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// fires: tosa_convert
// fires: tosa_reduce_precision
!t = tensor<2x3xf32>
!n = tensor<2x3xi32>
!b = tensor<2x3xi1>
func.func @main(%x: !t, %p: !b) -> (!n, !t, !t) {
  %0 = stablehlo.convert %x : (!t) -> !n
  %1 = stablehlo.convert %p : (!b) -> !t
  %2 = stablehlo.reduce_precision %x, format = e8m7 : !t
  return %0, %1, %2 : !n, !t, !t
}

// -----

// fires: tosa_compute_in_i32
// fires: tosa_through_unsigned
func.func @main(%x: tensor<4xi8>, %n: tensor<4xi32>) -> (tensor<4xi8>, tensor<4xi32>) {
  %0 = stablehlo.add %x, %x : tensor<4xi8>
  %byte = stablehlo.convert %n : (tensor<4xi32>) -> tensor<4xui8>
  %1 = stablehlo.convert %byte : (tensor<4xui8>) -> tensor<4xi32>
  return %0, %1 : tensor<4xi8>, tensor<4xi32>
}

// -----

// The range of the product is known, so the result narrows.
// fires: tosa_fit
// fires: tosa_iota
!l = tensor<300xi64>
func.func @main(%x: tensor<300xi8>) -> !l {
  %wide = stablehlo.convert %x : (tensor<300xi8>) -> !l
  %all = stablehlo.iota dim = 0 : !l
  %0 = stablehlo.multiply %wide, %all : !l
  return %0 : !l
}

// -----

// fires: tosa_divide
// fires: tosa_constant_reciprocal
// fires: tosa_sqrt
// fires: tosa_reciprocal_of_reciprocal
!t = tensor<2x3xf32>
func.func @main(%x: !t, %y: !t) -> (!t, !t) {
  %three = stablehlo.constant dense<3.0> : !t
  %root = stablehlo.sqrt %y : !t
  %0 = stablehlo.divide %x, %three : !t
  %1 = stablehlo.divide %x, %root : !t
  return %0, %1 : !t, !t
}

// -----

// fires: tosa_exact_function
!t = tensor<2x3xf32>
!b = tensor<2x3xi1>
func.func @main(%x: !t) -> (!t, !b) {
  %0 = stablehlo.round_nearest_even %x : !t
  %1 = stablehlo.is_finite %x : (!t) -> !b
  return %0, %1 : !t, !b
}

// -----

// fires: tosa_remainder
!t = tensor<2x3xf32>
func.func @main(%x: !t, %y: !t) -> !t {
  %0 = stablehlo.remainder %x, %y : !t
  return %0 : !t
}

// -----

// fires: tosa_power
!t = tensor<2x3xf32>
func.func @main(%x: !t, %y: !t) -> !t {
  %0 = stablehlo.power %x, %y : !t
  return %0 : !t
}

// -----

// fires: tosa_derived_function
// fires: tosa_compute_in_f32
!h = tensor<4xbf16>
func.func @main(%x: !h) -> !h {
  %0 = chlo.erfc %x : !h -> !h
  return %0 : !h
}

// -----

// fires: tosa_derived_function
// must not fire: tosa_compute_in_f32
!t = tensor<2x3xf32>
func.func @main(%x: !t) -> !t {
  %0 = stablehlo.log_plus_one %x : !t
  return %0 : !t
}

// -----

// fires: tosa_batch_norm
!t = tensor<2x3xf32>
!v = tensor<3xf32>
func.func @main(%x: !t, %v: !v) -> !t {
  %0 = "stablehlo.batch_norm_inference"(%x, %v, %v, %v, %v) {epsilon = 0.5 : f32, feature_index = 1}
    : (!t, !v, !v, !v, !v) -> !t
  return %0 : !t
}

// -----

// A cast to another float does not round to integers.
// must not fire: tosa_round_and_saturate
!t = tensor<3xf32>
func.func @main(%x: !t) -> tensor<3xf16> {
  %low = stablehlo.constant dense<0.0> : tensor<f32>
  %high = stablehlo.constant dense<255.0> : tensor<f32>
  %round = stablehlo.round_nearest_even %x : !t
  %held = stablehlo.clamp %low, %round, %high : (tensor<f32>, !t, tensor<f32>) -> !t
  %0 = stablehlo.convert %held : (!t) -> tensor<3xf16>
  return %0 : tensor<3xf16>
}

// -----

// fires: tosa_fma
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %z: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.fma %x, %y, %z : tensor<4xf32>
  return %0 : tensor<4xf32>
}
