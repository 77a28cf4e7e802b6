func.func @main()
  -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<i64>, tensor<i64>, tensor<1x1x1x1xf32>) {
  %x = "tf.Const"() {value = dense<[-0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %ten = "tf.AddN"(%x, %x, %x, %x, %x, %x, %x, %x, %x, %x) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>,
    tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) ->
    tensor<2xf32>
  %column = "tf.Const"() {value = dense<[[-0.0], [1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %first = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %second = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %sum = "tf.Sum"(%column, %second) : (tensor<2x1xf32>, tensor<i32>) -> tensor<2xf32>
  %mean = "tf.Mean"(%column, %second) : (tensor<2x1xf32>, tensor<i32>) -> tensor<2xf32>
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %nan = "tf.Const"() {value = dense<0x7FC00000> : tensor<f32>} : () -> tensor<f32>
  %clipped = "tf.ClipByValue"(%x, %zero, %nan) : (tensor<2xf32>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
  %row = "tf.Const"() {value = dense<[0x7FC00000, 1.0, 2.0, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>
  %greatest = "tf.ArgMax"(%row, %first) : (tensor<4xf32>, tensor<i32>) -> tensor<i64>
  %least = "tf.ArgMin"(%row, %first) : (tensor<4xf32>, tensor<i32>) -> tensor<i64>
  %sizes = "tf.Const"() {value = dense<[1, 2, 2, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %image = "tf.Reshape"(%row, %sizes) : (tensor<4xf32>, tensor<4xi32>) -> tensor<1x2x2x1xf32>
  %pool = "tf.MaxPool"(%image) {ksize = [1, 2, 2, 1], strides = [1, 1, 1, 1], padding = "VALID"} :
    (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  return %ten, %sum, %mean, %clipped, %greatest, %least, %pool
    : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<i64>, tensor<i64>, tensor<1x1x1x1xf32>
}
