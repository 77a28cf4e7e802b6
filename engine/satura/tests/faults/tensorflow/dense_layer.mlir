func.func @main(%x: tensor<4x256x!tf_type.qint8>, %w: tensor<256x2x!tf_type.qint8>, %bias: tensor<2x!tf_type.qint32>)
  -> (tensor<4x2x!tf_type.qint32>) {
  %x_scale = "tf.Const"() {value = dense<0.0173> : tensor<f32>} : () -> tensor<f32>
  %w_scale = "tf.Const"() {value = dense<0.0061> : tensor<f32>} : () -> tensor<f32>
  %scale = "tf.Const"() {value = dense<1.0553e-4> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %dot = "tf.UniformQuantizedDot"(%x, %w, %x_scale, %zero, %w_scale, %zero, %scale, %zero)
    {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128,
    rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648,
    output_quantization_max_val = 2147483647} : (tensor<4x256x!tf_type.qint8>, tensor<256x2x!tf_type.qint8>,
    tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<4x2x!tf_type.qint32>
  %sum = "tf.UniformQuantizedAdd"(%dot, %bias, %scale, %zero, %scale, %zero, %scale, %zero)
    {lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647,
    rhs_quantization_min_val = -2147483648, rhs_quantization_max_val = 2147483647,
    output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} :
    (tensor<4x2x!tf_type.qint32>, tensor<2x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>,
    tensor<f32>, tensor<i32>) -> tensor<4x2x!tf_type.qint32>
  return %sum
    : tensor<4x2x!tf_type.qint32>
}
