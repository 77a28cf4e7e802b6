func.func @main()
  -> (tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x1x!tf_type.qint32>, tensor<1x1x2x!tf_type.qint32>) {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %q_levels = "tf.Const"() {value = dense<[1000000034, -1000000011]> : tensor<2xi32>} : () -> tensor<2xi32>
  %q = "tf.Bitcast"(%q_levels) : (tensor<2xi32>) -> tensor<2x!tf_type.qint32>

  // The zero point is below the last digit of an f32.
  %x = "tf.Const"() {value = dense<[1.0e9, -1.0e9]> : tensor<2xf32>} : () -> tensor<2xf32>
  %quantized = "tf.UniformQuantize"(%x, %one, %three) {quantization_min_val = -2147483648,
    quantization_max_val = 2147483647} : (tensor<2xf32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>

  // A scale of 1 + 2^-23 moves these levels by 119 steps.
  %nearly_one = "tf.Const"() {value = dense<0x3F800001> : tensor<f32>} : () -> tensor<f32>
  %nudged = "tf.UniformRequantize"(%q, %nearly_one, %zero, %one, %three) {input_quantization_min_val = -2147483648,
    input_quantization_max_val = 2147483647, output_quantization_min_val = -2147483648,
    output_quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>,
    tensor<i32>) -> tensor<2x!tf_type.qint32>

  // A scale for each element.
  %scales = "tf.Const"() {value = dense<[0.5, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %zeros = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %per_axis = "tf.UniformRequantize"(%q, %scales, %zeros, %one, %three) {input_quantization_axis = 0,
    input_quantization_min_val = -2147483648, input_quantization_max_val = 2147483647,
    output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>,
    tensor<2xf32>, tensor<2xi32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>

  // The limits lie two steps beyond the levels, and round to the same floats.
  %low_levels = "tf.Const"() {value = dense<-1000000013> : tensor<i32>} : () -> tensor<i32>
  %low = "tf.Bitcast"(%low_levels) : (tensor<i32>) -> tensor<!tf_type.qint32>
  %high_levels = "tf.Const"() {value = dense<1000000036> : tensor<i32>} : () -> tensor<i32>
  %high = "tf.Bitcast"(%high_levels) : (tensor<i32>) -> tensor<!tf_type.qint32>
  %clipped = "tf.UniformQuantizedClipByValue"(%q, %low, %high, %one, %zero) {quantization_min_val = -2147483648,
    quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>, tensor<!tf_type.qint32>, tensor<!tf_type.qint32>,
    tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>

  // The products 12 and -372, in half steps around a large zero point.
  %half = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %far = "tf.Const"() {value = dense<1000000001> : tensor<i32>} : () -> tensor<i32>
  %a_levels = "tf.Const"() {value = dense<[[4], [-124]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>
  %a = "tf.Bitcast"(%a_levels) : (tensor<2x1xi8>) -> tensor<2x1x!tf_type.qint8>
  %b_levels = "tf.Const"() {value = dense<[[3]]> : tensor<1x1xi8>} : () -> tensor<1x1xi8>
  %b = "tf.Bitcast"(%b_levels) : (tensor<1x1xi8>) -> tensor<1x1x!tf_type.qint8>
  %dot = "tf.UniformQuantizedDot"(%a, %b, %one, %zero, %one, %zero, %half, %far) {lhs_quantization_min_val = -128,
    lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127,
    output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} :
    (tensor<2x1x!tf_type.qint8>, tensor<1x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>,
    tensor<f32>, tensor<i32>) -> tensor<2x1x!tf_type.qint32>
  %image_levels = "tf.Const"() {value = dense<[[[4, -124]]]> : tensor<1x1x2xi8>} : () -> tensor<1x1x2xi8>
  %image = "tf.Bitcast"(%image_levels) : (tensor<1x1x2xi8>) -> tensor<1x1x2x!tf_type.qint8>
  %kernel_levels = "tf.Const"() {value = dense<3> : tensor<1x1x1xi8>} : () -> tensor<1x1x1xi8>
  %kernel = "tf.Bitcast"(%kernel_levels) : (tensor<1x1x1xi8>) -> tensor<1x1x1x!tf_type.qint8>
  %convolution = "tf.UniformQuantizedConvolution"(%image, %kernel, %one, %zero, %one, %zero, %half, %far)
    {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127,
    rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648,
    output_quantization_max_val = 2147483647} : (tensor<1x1x2x!tf_type.qint8>, tensor<1x1x1x!tf_type.qint8>,
    tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<1x1x2x!tf_type.qint32>
  return %quantized, %nudged, %per_axis, %clipped, %dot, %convolution
    : tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<2x1x!tf_type.qint32>, tensor<1x1x2x!tf_type.qint32>
}
