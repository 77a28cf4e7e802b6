// satura opt --target tosa

// fires: tosa_round_and_saturate
// fires: tosa_requantize
!t = tensor<2x3xf32>
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!b = tensor<2x3x!quant.uniform<i8:f32, 0.3:-7>>
func.func @main(%x: !t) -> !b {
  %q = stablehlo.uniform_quantize %x : (!t) -> !a
  %0 = stablehlo.uniform_quantize %q : (!a) -> !b
  return %0 : !b
}

// -----

// fires: tosa_quantized_contraction
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!b = tensor<2x3x!quant.uniform<i8:f32, 0.3:-7>>
!w = tensor<3x3x!quant.uniform<i8:f32:1, {0.5, 0.25, 0.1}>>
func.func @main(%x: !a, %w: !w) -> !b {
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!a, !w) -> !b
  return %0 : !b
}

// -----

// fires: tosa_quantized_arithmetic
// must not fire: tosa_quantized_bias
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!b = tensor<2x3x!quant.uniform<i8:f32, 0.3:-7>>
func.func @main(%x: !a, %y: !b) -> (!a, !a) {
  %0 = stablehlo.add %x, %y : (!a, !b) -> !a
  %1 = stablehlo.multiply %x, %y : (!a, !b) -> !a
  return %0, %1 : !a, !a
}

// -----

// The sum cannot overflow, so nothing saturates it.
// fires: tosa_quantized_bias
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!w = tensor<3x3x!quant.uniform<i8:f32, 0.5>>
!c = tensor<2x3x!quant.uniform<i32:f32, 0.25>>
func.func @main(%x: !a, %w: !w) -> !c {
  %bias = stablehlo.constant() {value = dense<70> : tensor<2x3xi32>} : () -> !c
  %sums = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!a, !w) -> !c
  %0 = stablehlo.add %sums, %bias : !c
  return %0 : !c
}

// -----

// fires: tosa_table
// fires: tosa_scaling_of_transpose
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!b = tensor<2x3x!quant.uniform<i8:f32, 0.3:-7>>
!p = tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>
!q = tensor<3x2x!quant.uniform<i8:f32, 0.3:-7>>
func.func @main(%x: !a) -> !b {
  %turned = stablehlo.transpose %x, dims = [1, 0] : (!a) -> !p
  %y = stablehlo.logistic %turned : (!p) -> !q
  %0 = stablehlo.transpose %y, dims = [1, 0] : (!q) -> !b
  return %0 : !b
}

// -----

// TOSA's signatures have no unsigned types.
// must not fire: tosa_table
// must not fire: tosa_requantize
!t = tensor<2x3xf32>
!a = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!u = tensor<2x3x!quant.uniform<u8:f32, 0.5:3>>
func.func @main(%x: !a, %y: !u) -> (!u, !u, !a) {
  %real = stablehlo.uniform_dequantize %x : (!a) -> !t
  %root = stablehlo.abs %real : !t
  %0 = stablehlo.uniform_quantize %root : (!t) -> !u
  %1 = stablehlo.uniform_quantize %x : (!a) -> !u
  %2 = stablehlo.uniform_quantize %y : (!u) -> !a
  return %0, %1, %2 : !u, !u, !a
}

// -----

// A result with unsigned levels.
// must not fire: tosa_quantized_contraction
!a = tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
!u = tensor<2x2x!quant.uniform<u8:f32, 0.5:3>>
func.func @main(%x: !a) -> !u {
  %0 = stablehlo.dot %x, %x : (!a, !a) -> !u
  return %0 : !u
}

// -----

// must not fire: tosa_quantized_contraction
!a = tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
!u = tensor<2x2x!quant.uniform<u8:f32, 0.5:3>>
func.func @main(%x: !a, %w: !u) -> !a {
  %0 = stablehlo.dot %x, %w : (!a, !u) -> !a
  return %0 : !a
}

// -----

// The weights have a scale for each term of the sum.
// must not fire: tosa_quantized_contraction
!a = tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
!w = tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
func.func @main(%x: !a, %w: !w) -> !a {
  %0 = stablehlo.dot %x, %w : (!a, !w) -> !a
  return %0 : !a
}

// -----

// The sum may overflow an `i32`.
// must not fire: tosa_quantized_contraction
!a = tensor<600x!quant.uniform<i8:f32, 0.5:3>>
!w = tensor<600x!quant.uniform<i16:f32, 0.5>>
!r = tensor<!quant.uniform<i8:f32, 900.0>>
func.func @main(%x: !a, %w: !w) -> !r {
  %0 = stablehlo.dot %x, %w : (!a, !w) -> !r
  return %0 : !r
}

// -----

// A comparison of levels has none in its result.
// must not fire: tosa_quantized_arithmetic
!a = tensor<2x!quant.uniform<i8:f32, 0.5:3>>
!b = tensor<2x!quant.uniform<i8:f32, 0.3:-7>>
func.func @main(%x: !a, %y: !b) -> tensor<2xi1> {
  %0 = stablehlo.compare LT, %x, %y : (!a, !b) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}
