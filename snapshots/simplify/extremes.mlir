// satura opt --validate

// Softmax, as JAX writes it.
// fires: maximum_with_lowest
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
  %2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %3 = stablehlo.reduce(%arg0 init: %2) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = stablehlo.maximum %1, %3 : tensor<2xf32>
  return %4 : tensor<2xf32>
}

// -----

// -inf is seen through a broadcast, a reshape and a conversion.
// fires: maximum_with_lowest
func.func @main(%arg0: tensor<2x2xbf16>) -> tensor<2x2xbf16> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.reshape %1 : (tensor<4xf32>) -> tensor<2x2xf32>
  %3 = stablehlo.convert %2 : (tensor<2x2xf32>) -> tensor<2x2xbf16>
  %4 = stablehlo.maximum %arg0, %3 : tensor<2x2xbf16>
  return %4 : tensor<2x2xbf16>
}

// -----

// fires: maximum_with_lowest
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  %0 = stablehlo.constant dense<-128> : tensor<4xi8>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// fires: maximum_with_lowest
func.func @main(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.constant dense<0> : tensor<4xui8>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// fires: maximum_with_lowest
func.func @main(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  %0 = stablehlo.constant dense<false> : tensor<4xi1>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xi1>
  return %1 : tensor<4xi1>
}

// -----

// fires: maximum_with_lowest
func.func @main(%arg0: tensor<4xf8E4M3FN>) -> tensor<4xf8E4M3FN> {
  %0 = stablehlo.constant dense<-448.0> : tensor<4xf8E4M3FN>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xf8E4M3FN>
  return %1 : tensor<4xf8E4M3FN>
}

// -----

// The lowest finite float is above -inf.
// must not fire: maximum_with_lowest
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0xFF7FFFFF> : tensor<4xf32>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// NaN is not the lowest value.
// must not fire: maximum_with_lowest
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0xFFC00000> : tensor<4xf32>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// These are the bits of the lowest i8.
// must not fire: maximum_with_lowest
func.func @main(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.constant dense<128> : tensor<4xui8>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// The lowest i8 is not the lowest i32.
// must not fire: maximum_with_lowest
func.func @main(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = stablehlo.constant dense<-128> : tensor<4xi8>
  %1 = stablehlo.convert %0 : (tensor<4xi8>) -> tensor<4xi32>
  %2 = stablehlo.maximum %arg0, %1 : tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// fires: minimum_with_highest
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0x7F800000> : tensor<4xf32>
  %1 = stablehlo.minimum %0, %arg0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: minimum_with_highest
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  %0 = stablehlo.constant dense<127> : tensor<4xi8>
  %1 = stablehlo.minimum %0, %arg0 : tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// fires: minimum_with_highest
func.func @main(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.constant dense<255> : tensor<4xui8>
  %1 = stablehlo.minimum %0, %arg0 : tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// fires: minimum_with_highest
func.func @main(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  %0 = stablehlo.constant dense<true> : tensor<4xi1>
  %1 = stablehlo.minimum %0, %arg0 : tensor<4xi1>
  return %1 : tensor<4xi1>
}

// -----

// false is the lowest i1.
// must not fire: minimum_with_highest
func.func @main(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  %0 = stablehlo.constant dense<false> : tensor<4xi1>
  %1 = stablehlo.minimum %arg0, %0 : tensor<4xi1>
  return %1 : tensor<4xi1>
}

// -----

// fires: maximum_with_highest
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  %0 = stablehlo.constant dense<127> : tensor<4xi8>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// NaN wins over inf.
// must not fire: maximum_with_highest
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0x7F800000> : tensor<4xf32>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// 127 is not the highest ui8.
// must not fire: maximum_with_highest
func.func @main(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.constant dense<127> : tensor<4xui8>
  %1 = stablehlo.maximum %arg0, %0 : tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// fires: minimum_with_lowest
func.func @main(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.constant dense<0> : tensor<4xui8>
  %1 = stablehlo.minimum %arg0, %0 : tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// NaN wins over -inf.
// must not fire: minimum_with_lowest
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<4xf32>
  %1 = stablehlo.minimum %arg0, %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// 0 is not the lowest i8.
// must not fire: minimum_with_lowest
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  %0 = stablehlo.constant dense<0> : tensor<4xi8>
  %1 = stablehlo.minimum %arg0, %0 : tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// fires: clamp_to_extremes
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %2 = stablehlo.clamp %0, %arg0, %1 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

// The lower bound binds.
// must not fire: clamp_to_extremes
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %2 = stablehlo.clamp %0, %arg0, %1 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

// The upper bound binds.
// must not fire: clamp_to_extremes
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.clamp %0, %arg0, %1 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

// fires: extreme_of_same
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.maximum %arg0, %arg0 : tensor<4xf32>
  %1 = stablehlo.minimum %arg1, %arg1 : tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// A quantized op may change the scale.
// must not fire: extreme_of_same
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>> {
  %0 = stablehlo.maximum %arg0, %arg0 : (tensor<4x!quant.uniform<i8:f32, 0.5:1>>, tensor<4x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<4x!quant.uniform<i8:f32, 0.5>>
}

// -----

// fires: fuse_clamp
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<3xf32>
  %0 = stablehlo.maximum %arg0, %cst : tensor<3xf32>
  %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<3xf32>
  %1 = stablehlo.minimum %0, %cst_0 : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A limit is not a constant.
// must not fire: fuse_clamp
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.maximum %arg0, %arg1 : tensor<3xf32>
  %cst = stablehlo.constant dense<6.000000e+00> : tensor<3xf32>
  %1 = stablehlo.minimum %0, %cst : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// What was an integer is never NaN.
// fires: maximum_with_highest
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xf32> {
  %0 = stablehlo.convert %arg0 : (tensor<3xi32>) -> tensor<3xf32>
  %cst = stablehlo.constant dense<0x7F800000> : tensor<3xf32>
  %1 = stablehlo.maximum %0, %cst : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// One number is higher.
// must not fire: minimum_with_highest
func.func @main(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  %0 = stablehlo.constant dense<126> : tensor<4xi8>
  %1 = stablehlo.minimum %0, %arg0 : tensor<4xi8>
  return %1 : tensor<4xi8>
}
