// satura opt --target xla

// The weights have an open size.
// must not fire: lower_quantized_dot_general
func.func @main(%arg0: tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<?x2x!quant.uniform<i8:f32:1, {0.5:0, 0.03:0}>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<?x2x!quant.uniform<i8:f32:1, {0.5:0, 0.03:0}>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// The weights have an open size.
// must not fire: lower_quantized_dot
func.func @main(%arg0: tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<?x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.dot"(%arg0, %arg1) : (tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<?x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// The weights have an open size.
// must not fire: lower_quantized_convolution
func.func @main(%arg0: tensor<?x4x1x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<?x1x2x!quant.uniform<i8:f32:2, {0.5:0, 0.03:0}>>) -> tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.convolution"(%arg0, %arg1) {batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, padding = dense<1> : tensor<1x2xi64>} : (tensor<?x4x1x!quant.uniform<i8:f32, 0.5:3>>, tensor<?x1x2x!quant.uniform<i8:f32:2, {0.5:0, 0.03:0}>>) -> tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// Both casts change the width.
// must not fire: cancel_bitcasts
func.func @main(%arg0: tensor<4xi8>) -> tensor<2xi16> {
  %0 = "stablehlo.bitcast_convert"(%arg0) : (tensor<4xi8>) -> tensor<!quant.uniform<i32:f32, 0.5:0>>
  %1 = "stablehlo.bitcast_convert"(%0) : (tensor<!quant.uniform<i32:f32, 0.5:0>>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// -----

// It adds in a wider type.
// must not fire: lower_quantized_select_and_scatter
func.func @main(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<3x!quant.uniform<i8:f32, 0.5:3>>, %arg2: tensor<!quant.uniform<i8:f32, 0.5:3>>) -> tensor<4x!quant.uniform<i16:f32, 0.5:3>> {
  %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) ({
  ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:3>>):
    %r = stablehlo.compare GE, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:3>>, tensor<!quant.uniform<i8:f32, 0.5:3>>) -> tensor<i1>
    stablehlo.return %r : tensor<i1>
  }, {
  ^bb0(%a: tensor<!quant.uniform<i16:f32, 0.5:3>>, %b: tensor<!quant.uniform<i16:f32, 0.5:3>>):
    %r = stablehlo.add %a, %b : tensor<!quant.uniform<i16:f32, 0.5:3>>
    stablehlo.return %r : tensor<!quant.uniform<i16:f32, 0.5:3>>
  }) {window_dimensions = array<i64: 2>} : (tensor<4x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x!quant.uniform<i8:f32, 0.5:3>>, tensor<!quant.uniform<i8:f32, 0.5:3>>) -> tensor<4x!quant.uniform<i16:f32, 0.5:3>>
  return %0 : tensor<4x!quant.uniform<i16:f32, 0.5:3>>
}

// -----

// Scales along an open size may not fit what is known before the casts.
// must not fire: cancel_bitcasts
func.func @main(%arg0: tensor<?xi8>) -> tensor<f32> {
  %0 = "stablehlo.bitcast_convert"(%arg0) : (tensor<?xi8>) -> tensor<?x!quant.uniform<i8:f32, 0.5:3>>
  %1 = "stablehlo.bitcast_convert"(%0) : (tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %2 = "tf.Opaque"(%1) : (tensor<?x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<f32>
  return %2 : tensor<f32>
}
