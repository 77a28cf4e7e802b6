func.func @main()
  -> (tensor<2x!tf_type.qint32>) {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a_levels = "tf.Const"() {value = dense<[1000000023, 999999975]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Bitcast"(%a_levels) : (tensor<2xi32>) -> tensor<2x!tf_type.qint32>
  %b_levels = "tf.Const"() {value = dense<-500000000> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Bitcast"(%b_levels) : (tensor<i32>) -> tensor<!tf_type.qint32>
  %sum = "tf.UniformQuantizedAdd"(%a, %b, %one, %zero, %two, %zero, %one, %zero)
    {lhs_quantization_min_val = -2147483648, lhs_quantization_max_val = 2147483647,
    rhs_quantization_min_val = -2147483648, rhs_quantization_max_val = 2147483647, output_quantization_min_val = -128,
    output_quantization_max_val = 127} : (tensor<2x!tf_type.qint32>, tensor<!tf_type.qint32>, tensor<f32>,
    tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint32>
  return %sum
    : tensor<2x!tf_type.qint32>
}
