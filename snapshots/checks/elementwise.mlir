// satura verify

// Sizes of 1 stretch, and a ref type counts as its plain type.
// accepted: operands_broadcast
// accepted: one_element_type
func.func @main(%x: tensor<5x1x!tf_type.f32ref>, %y: tensor<?xf32>) {
  %0 = "tf.Xlogy"(%x, %y) : (tensor<5x1x!tf_type.f32ref>, tensor<?xf32>) -> tensor<5x2xf32>
  return
}

// -----

// Sizes that clash.
// reports: operands_broadcast
func.func @main(%x: tensor<5xi32>, %y: tensor<2xi32>) {
  %0 = "tf.LeftShift"(%x, %y) : (tensor<5xi32>, tensor<2xi32>) -> tensor<5xi32>
  return
}

// -----

// A result of other sizes.
// reports: operands_broadcast
func.func @main(%x: tensor<5x1xf32>, %y: tensor<2xf32>) {
  %0 = "tf.Zeta"(%x, %y) : (tensor<5x1xf32>, tensor<2xf32>) -> tensor<5x3xf32>
  return
}

// -----

// Two kinds of float.
// reports: one_element_type
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf16>) {
  %0 = "tf.Igamma"(%x, %y) : (tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32>
  return
}

// -----

// An op with a definition follows the same rules.
// accepted: tf.Maximum
func.func @main(%x: tensor<5x1x!tf_type.f32ref>, %y: tensor<?xf32>) {
  %0 = "tf.Maximum"(%x, %y) : (tensor<5x1x!tf_type.f32ref>, tensor<?xf32>) -> tensor<7x5x2xf32>
  return
}

// -----

// Sizes that clash.
// reports: tf.Maximum
func.func @main(%x: tensor<5xf32>, %y: tensor<0xf32>) {
  %0 = "tf.Maximum"(%x, %y) : (tensor<5xf32>, tensor<0xf32>) -> tensor<5xf32>
  return
}

// -----

// A result of too low a rank.
// reports: tf.Sub
func.func @main(%x: tensor<5x1xf32>, %y: tensor<2xf32>) {
  %0 = "tf.Sub"(%x, %y) : (tensor<5x1xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// A result of another element type.
// reports: tf.Pow
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) {
  %0 = "tf.Pow"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf64>
  return
}

// -----

// A lenient comparison takes any shapes.
// accepted: tf.NotEqual
func.func @main(%x: tensor<5xf32>, %y: tensor<2xf32>) {
  %0 = "tf.NotEqual"(%x, %y) {incompatible_shape_error = false} : (tensor<5xf32>, tensor<2xf32>) -> tensor<i1>
  return
}

// -----

// A comparison is strict unless it says otherwise.
// reports: tf.Equal
func.func @main(%x: tensor<5xf32>, %y: tensor<2xf32>) {
  %0 = "tf.Equal"(%x, %y) : (tensor<5xf32>, tensor<2xf32>) -> tensor<*xi1>
  return
}

// -----

// Axes may count from the end.
// accepted: tf.Transpose
func.func @main(%x: tensor<5x7xf32>) {
  %perm = "tf.Const"() {value = dense<[-1, -2]> : tensor<2xi64>} : () -> tensor<2xi64>
  %0 = "tf.Transpose"(%x, %perm) : (tensor<5x7xf32>, tensor<2xi64>) -> tensor<7x5xf32>
  return
}

// -----

// An axis that is not there.
// reports: tf.Transpose
func.func @main(%x: tensor<5x7xf32>) {
  %perm = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>
  %0 = "tf.Transpose"(%x, %perm) : (tensor<5x7xf32>, tensor<2xi64>) -> tensor<7x5xf32>
  return
}

// -----

// One axis under two names.
// reports: tf.Transpose
func.func @main(%x: tensor<5x7xf32>) {
  %perm = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi64>} : () -> tensor<2xi64>
  %0 = "tf.Transpose"(%x, %perm) : (tensor<5x7xf32>, tensor<2xi64>) -> tensor<7x7xf32>
  return
}

// -----

// A result that is not transposed.
// reports: tf.Transpose
func.func @main(%x: tensor<5x7xf32>) {
  %perm = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi64>} : () -> tensor<2xi64>
  %0 = "tf.Transpose"(%x, %perm) : (tensor<5x7xf32>, tensor<2xi64>) -> tensor<5x7xf32>
  return
}
