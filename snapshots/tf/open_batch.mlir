// satura opt --target xla

// fires: lower_tf_op
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.Relu"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_cast
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<?xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// fires: lower_transpose
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<2x?xf32> {
  %c = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Transpose"(%arg0, %c) : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// -----

// fires: lower_reduction
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<2xf32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sum"(%arg0, %c) : (tensor<?x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// fires: lower_concat
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>) -> tensor<?xf32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c) : (tensor<?xf32>, tensor<2xf32>, tensor<i32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_pad
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %c = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.Pad"(%arg0, %c) : (tensor<?xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_xla_reduce_window
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<f32>) -> tensor<?xf32> {
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %edges = "tf.Const"() {value = dense<[[1, 3]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.XlaReduceWindow"(%arg0, %arg1, %two, %two, %one, %two, %edges) {computation = @combine} : (tensor<?xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func private @combine(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<?x3x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<?x3x3x2xf32> {
  %c = "tf.Const"() {value = dense<[0.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %c) {epsilon = 1.0e-3 : f32, is_training = false} : (tensor<?x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<?x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<?x3x3x2xf32>
}

// -----

// fires: lower_bitcast
func.func @main(%arg0: tensor<?xi32>) -> tensor<?xf32> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<?xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_quantize
func.func @main(%arg0: tensor<?xf32>) -> tensor<?x!quant.uniform<i8:f32, 0.5:3>> {
  %0 = "stablehlo.uniform_quantize"(%arg0) : (tensor<?xf32>) -> tensor<?x!quant.uniform<i8:f32, 0.5:3>>
  return %0 : tensor<?x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// fires: lower_dequantize
func.func @main(%arg0: tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?xf32> {
  %0 = "stablehlo.uniform_dequantize"(%arg0) : (tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_requantize
func.func @main(%arg0: tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x!quant.uniform<i8:f32, 0.3:0>> {
  %0 = "stablehlo.uniform_quantize"(%arg0) : (tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x!quant.uniform<i8:f32, 0.3:0>>
  return %0 : tensor<?x!quant.uniform<i8:f32, 0.3:0>>
}

// -----

// fires: lower_add_of_one_scale
func.func @main(%arg0: tensor<?x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x!quant.uniform<i8:f32, 0.5:3>> {
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<?x!quant.uniform<i8:f32, 0.5:3>>, tensor<?x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x!quant.uniform<i8:f32, 0.5:3>>
  return %0 : tensor<?x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// fires: lower_quantized_dot_general
func.func @main(%arg0: tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<3x2x!quant.uniform<i8:f32:1, {0.5:0, 0.03:0}>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x2x!quant.uniform<i8:f32:1, {0.5:0, 0.03:0}>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// fires: lower_quantized_dot
func.func @main(%arg0: tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.dot"(%arg0, %arg1) : (tensor<?x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// fires: lower_quantized_convolution
func.func @main(%arg0: tensor<?x4x1x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<3x1x2x!quant.uniform<i8:f32:2, {0.5:0, 0.03:0}>>) -> tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>> {
  %0 = "stablehlo.convolution"(%arg0, %arg1) {batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, padding = dense<1> : tensor<1x2xi64>} : (tensor<?x4x1x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x1x2x!quant.uniform<i8:f32:2, {0.5:0, 0.03:0}>>) -> tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>>
  return %0 : tensor<?x4x2x!quant.uniform<i32:f32, 0.25:0>>
}

// -----

// fires: lower_uniform_dot_hybrid
func.func @main(%arg0: tensor<?x2xf32>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<?x2xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<?x2xf32>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// fires: lower_uniform_convolution_hybrid
func.func @main(%arg0: tensor<?x2x1xf32>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<?x2x1xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {padding = "VALID", rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<?x2x1xf32>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<?x2x1xf32>
  return %0 : tensor<?x2x1xf32>
}

// -----

// fires: unpack_shape
func.func @main(%x: tensor<?x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<1xi32>) {
  %shape = "tf.Shape"(%x) : (tensor<?x3xf32>) -> tensor<2xi32>
  %0:2 = "tf.Unpack"(%shape) : (tensor<2xi32>) -> (tensor<i32>, tensor<i32>)
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.StridedSlice"(%shape, %one, %one, %one) {shrink_axis_mask = 1}
    : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %2 = "tf.StridedSlice"(%shape, %one, %one, %one) {begin_mask = 1}
    : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %0#1, %1, %2 : tensor<i32>, tensor<i32>, tensor<1xi32>
}
