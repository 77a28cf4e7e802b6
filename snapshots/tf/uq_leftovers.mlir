// satura opt --target xla

// The scale is not a constant.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>, %scale: tensor<f32>) -> tensor<4x!tf_type.qint8> {
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The scale is zero.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The scale is negative.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The scale is infinite.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0x7F800000> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The scale is NaN.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0x7FC00000> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The zero point is out of range.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<128> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The range does not fit the storage.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4xf32>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 255} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// The axis has another size.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x3x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_axis = 1, quantization_min_val = -128, quantization_max_val = 127} : (tensor<2x3xf32>, tensor<2xf32>, tensor<2xi32>) -> tensor<2x3x!tf_type.qint8>
  return %0 : tensor<2x3x!tf_type.qint8>
}

// -----

// There is no such axis.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x3x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_axis = 2, quantization_min_val = -128, quantization_max_val = 127} : (tensor<2x3xf32>, tensor<2xf32>, tensor<2xi32>) -> tensor<2x3x!tf_type.qint8>
  return %0 : tensor<2x3x!tf_type.qint8>
}

// -----

// The operand is a ref.
// must not fire: lower_uniform_quantize
func.func @main(%arg0: tensor<4x!tf_type.f32ref>) -> tensor<4x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4x!tf_type.f32ref>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// must not fire: lower_uniform_dequantize
func.func @main(%arg0: tensor<4x!tf_type.qint8>) -> tensor<4xf32> {
  %scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformDequantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// must not fire: lower_uniform_requantize
func.func @main(%arg0: tensor<4x!tf_type.qint8>) -> tensor<4x!tf_type.qint8> {
  %input_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %input_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformRequantize"(%arg0, %input_scale, %input_zero, %output_scale, %output_zero) {input_quantization_min_val = -128, input_quantization_max_val = 127, output_quantization_min_val = -128, output_quantization_max_val = 127} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// must not fire: lower_uniform_requantize
func.func @main(%arg0: tensor<4x!tf_type.qint8>) -> tensor<4x!tf_type.qint8> {
  %input_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %input_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformRequantize"(%arg0, %input_scale, %input_zero, %output_scale, %output_zero) {input_quantization_min_val = -128, input_quantization_max_val = 127, output_quantization_min_val = -128, output_quantization_max_val = 127} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  return %0 : tensor<4x!tf_type.qint8>
}

// -----

// must not fire: lower_uniform_add
func.func @main(%arg0: tensor<2x!tf_type.qint32>, %arg1: tensor<2x!tf_type.qint32>) -> tensor<2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedAdd"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647, rhs_quantization_min_val = -2147483648, rhs_quantization_max_val = 2147483647, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>
  return %0 : tensor<2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_add
func.func @main(%arg0: tensor<2x!tf_type.qint32>, %arg1: tensor<2x!tf_type.qint32>) -> tensor<2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedAdd"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647, rhs_quantization_min_val = -2147483648, rhs_quantization_max_val = 2147483647, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>
  return %0 : tensor<2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_add
func.func @main(%arg0: tensor<2x!tf_type.qint32>, %arg1: tensor<2x!tf_type.qint32>) -> tensor<2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedAdd"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647, rhs_quantization_min_val = -2147483648, rhs_quantization_max_val = 2147483647, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>
  return %0 : tensor<2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_clip
func.func @main(%arg0: tensor<2x!tf_type.qint8>, %arg1: tensor<!tf_type.qint8>, %arg2: tensor<!tf_type.qint8>) -> tensor<2x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedClipByValue"(%arg0, %arg1, %arg2, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<2x!tf_type.qint8>, tensor<!tf_type.qint8>, tensor<!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint8>
  return %0 : tensor<2x!tf_type.qint8>
}

// -----

// The limits have neither shape.
// must not fire: lower_uniform_clip
func.func @main(%arg0: tensor<3x2x!tf_type.qint8>, %arg1: tensor<2x!tf_type.qint8>, %arg2: tensor<2x!tf_type.qint8>) -> tensor<3x2x!tf_type.qint8> {
  %scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedClipByValue"(%arg0, %arg1, %arg2, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<3x2x!tf_type.qint8>, tensor<2x!tf_type.qint8>, tensor<2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<3x2x!tf_type.qint8>
  return %0 : tensor<3x2x!tf_type.qint8>
}

// -----

// must not fire: lower_uniform_dot
func.func @main(%arg0: tensor<2x2x!tf_type.qint8>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x!tf_type.qint8>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x!tf_type.qint32>
  return %0 : tensor<2x2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_dot
func.func @main(%arg0: tensor<2x2x!tf_type.qint8>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x!tf_type.qint8>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x!tf_type.qint32>
  return %0 : tensor<2x2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_dot
func.func @main(%arg0: tensor<2x2x!tf_type.qint8>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x!tf_type.qint8>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x!tf_type.qint32>
  return %0 : tensor<2x2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_dot
func.func @main(%arg0: tensor<2x2x!tf_type.qint8>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %lhs_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_axis = 0, lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x!tf_type.qint8>, tensor<2x2x!tf_type.qint8>, tensor<2xf32>, tensor<2xi32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x!tf_type.qint32>
  return %0 : tensor<2x2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_dot
func.func @main(%arg0: tensor<2x2x!tf_type.qint8>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %rhs_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_axis = 0, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x!tf_type.qint8>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<2xf32>, tensor<2xi32>, tensor<f32>, tensor<i32>) -> tensor<2x2x!tf_type.qint32>
  return %0 : tensor<2x2x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_dot_hybrid
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<2x2xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<2x2xf32>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

// must not fire: lower_uniform_dot_hybrid
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<2x2x!tf_type.qint8>) -> tensor<*xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<*xf32>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// Only the output features can have scales of their own.
// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %lhs_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_axis = 1, lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<2xf32>, tensor<2xi32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// Only the output features can have scales of their own.
// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %rhs_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_axis = 1, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<2xf32>, tensor<2xi32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// Only the output features can have scales of their own.
// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint8>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %output_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_axis = 0, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint8>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<2xf32>, tensor<2xi32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// The operands have different widths.
// must not fire: lower_uniform_convolution
func.func @main(%arg0: tensor<2x2x1x!tf_type.qint32>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1x!tf_type.qint32> {
  %lhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %lhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %output_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %output_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %lhs_scale, %lhs_zero, %rhs_scale, %rhs_zero, %output_scale, %output_zero) {padding = "VALID", lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<2x2x1x!tf_type.qint32>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x2x1x!tf_type.qint32>
  return %0 : tensor<2x2x1x!tf_type.qint32>
}

// -----

// must not fire: lower_uniform_convolution_hybrid
func.func @main(%arg0: tensor<2x2x1xf32>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {padding = "VALID", rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<2x2x1xf32>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<2x2x1xf32>
  return %0 : tensor<2x2x1xf32>
}

// -----

// must not fire: lower_uniform_convolution_hybrid
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<*xf32> {
  %rhs_scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rhs_zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {padding = "VALID", rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<*xf32>, tensor<2x2x1x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// must not fire: lower_uniform_convolution_hybrid
func.func @main(%arg0: tensor<2x2x1xf32>, %arg1: tensor<2x2x1x!tf_type.qint8>) -> tensor<2x2x1xf32> {
  %rhs_scale = "tf.Const"() {value = dense<[0.5, 0.03]> : tensor<2xf32>} : () -> tensor<2xf32>
  %rhs_zero = "tf.Const"() {value = dense<[0, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %rhs_scale, %rhs_zero) {padding = "VALID", rhs_quantization_axis = 1, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<2x2x1xf32>, tensor<2x2x1x!tf_type.qint8>, tensor<2xf32>, tensor<2xi32>) -> tensor<2x2x1xf32>
  return %0 : tensor<2x2x1xf32>
}

// -----

// The root cause comes first, and then the ops that it keeps.
// fires: lower_uniform_quantize
// reports: xla
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %scale = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.UniformQuantize"(%arg0, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4x!tf_type.qint8>
  %1 = "tf.Opaque"(%0) : (tensor<4x!tf_type.qint8>) -> tensor<4x!tf_type.qint8>
  %2 = "tf.UniformDequantize"(%1, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}
