module {
  func.func @floats(%arg0: tensor<4xf32>) {
    %0 = stablehlo.abs %arg0 : tensor<4xf32>
    %1 = stablehlo.cbrt %arg0 : tensor<4xf32>
    %2 = stablehlo.ceil %arg0 : tensor<4xf32>
    %3 = stablehlo.convert %arg0 : tensor<4xf32>
    %4 = stablehlo.cosine %arg0 : tensor<4xf32>
    %5 = stablehlo.exponential %arg0 : tensor<4xf32>
    %6 = stablehlo.exponential_minus_one %arg0 : tensor<4xf32>
    %7 = stablehlo.floor %arg0 : tensor<4xf32>
    %8 = stablehlo.imag %arg0 : tensor<4xf32>
    %9 = stablehlo.log %arg0 : tensor<4xf32>
    %10 = stablehlo.log_plus_one %arg0 : tensor<4xf32>
    %11 = stablehlo.logistic %arg0 : tensor<4xf32>
    %12 = stablehlo.negate %arg0 : tensor<4xf32>
    %13 = stablehlo.real %arg0 : tensor<4xf32>
    %14 = stablehlo.round_nearest_afz %arg0 : tensor<4xf32>
    %15 = stablehlo.round_nearest_even %arg0 : tensor<4xf32>
    %16 = stablehlo.rsqrt %arg0 : tensor<4xf32>
    %17 = stablehlo.sign %arg0 : tensor<4xf32>
    %18 = stablehlo.sine %arg0 : tensor<4xf32>
    %19 = stablehlo.sqrt %arg0 : tensor<4xf32>
    %20 = stablehlo.tan %arg0 : tensor<4xf32>
    %21 = stablehlo.tanh %arg0 : tensor<4xf32>
    %22 = stablehlo.add %arg0, %arg0 : tensor<4xf32>
    %23 = stablehlo.atan2 %arg0, %arg0 : tensor<4xf32>
    %24 = stablehlo.divide %arg0, %arg0 : tensor<4xf32>
    %25 = stablehlo.maximum %arg0, %arg0 : tensor<4xf32>
    %26 = stablehlo.minimum %arg0, %arg0 : tensor<4xf32>
    %27 = stablehlo.multiply %arg0, %arg0 : tensor<4xf32>
    %28 = stablehlo.power %arg0, %arg0 : tensor<4xf32>
    %29 = stablehlo.remainder %arg0, %arg0 : tensor<4xf32>
    %30 = stablehlo.subtract %arg0, %arg0 : tensor<4xf32>
    return
  }
  func.func @integers(%arg0: tensor<4xi32>) {
    %0 = stablehlo.count_leading_zeros %arg0 : tensor<4xi32>
    %1 = stablehlo.not %arg0 : tensor<4xi32>
    %2 = stablehlo.popcnt %arg0 : tensor<4xi32>
    %3 = stablehlo.and %arg0, %arg0 : tensor<4xi32>
    %4 = stablehlo.or %arg0, %arg0 : tensor<4xi32>
    %5 = stablehlo.xor %arg0, %arg0 : tensor<4xi32>
    %6 = stablehlo.shift_left %arg0, %arg0 : tensor<4xi32>
    %7 = stablehlo.shift_right_arithmetic %arg0, %arg0 : tensor<4xi32>
    %8 = stablehlo.shift_right_logical %arg0, %arg0 : tensor<4xi32>
    return
  }
  func.func @mixed(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<4xi1>) {
    %0 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xi32>
    %1 = stablehlo.bitcast_convert %arg0 : (tensor<4xf32>) -> tensor<4xi32>
    %2 = stablehlo.is_finite %arg0 : (tensor<4xf32>) -> tensor<4xi1>
    %3 = stablehlo.clamp %arg2, %arg0, %arg2 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %4 = stablehlo.complex %arg0, %arg0 : tensor<4xcomplex<f32>>
    %5 = stablehlo.complex %arg0, %arg0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<?xcomplex<f32>>
    %6 = stablehlo.select %arg3, %arg0, %arg0 : tensor<4xi1>, tensor<4xf32>
    %7 = stablehlo.select %arg3, %arg0, %arg0 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>
    %8 = stablehlo.compare LT, %arg0, %arg0, TOTALORDER : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %9 = stablehlo.compare EQ, %arg1, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
    %10 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
    %11 = stablehlo.exponential %arg0 {result_accuracy = #stablehlo.result_accuracy<atol = 1.000000e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4xf32>
    %12 = stablehlo.uniform_quantize %arg0 : (tensor<4xf32>) -> tensor<4x!quant.uniform<u8<1:255>:f32, 5.000000e-01:3>>
    %13 = stablehlo.uniform_dequantize %12 : (tensor<4x!quant.uniform<u8<1:255>:f32, 5.000000e-01:3>>) -> tensor<4xf32>
    return
  }
}
