// satura opt --target tosa --rules simplify --rules own_op.rules

// A table is for the ops of StableHLO and CHLO, whose results on constants are known.
// must not fire: tosa_table
!t = tensor<2xf32>
!a = tensor<2x!quant.uniform<i8:f32, 0.5:3>>
func.func @main(%x: !a) -> !a {
  %real = stablehlo.uniform_dequantize %x : (!a) -> !t
  %active = "my.activate"(%real) : (!t) -> !t
  %0 = stablehlo.uniform_quantize %active : (!t) -> !a
  return %0 : !a
}
