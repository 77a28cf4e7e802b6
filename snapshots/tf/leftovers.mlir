// satura opt --target xla

// The shape is not static.
// must not fire: lower_tf_op
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.Relu"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// Reading a ref is no identity.
// must not fire: lower_identity
func.func @main(%arg0: tensor<2x!tf_type.f32ref>) -> tensor<2xf32> {
  %0 = "tf.Identity"(%arg0) : (tensor<2x!tf_type.f32ref>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: lower_identities
func.func @main(%arg0: tensor<2x!tf_type.f32ref>) -> tensor<2xf32> {
  %0 = "tf.IdentityN"(%arg0) : (tensor<2x!tf_type.f32ref>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// XLA has no strings.
// must not fire: lower_const
func.func @main() -> tensor<!tf_type.string> {
  %c = "tf.Const"() {value = dense<"text"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  return %c : tensor<!tf_type.string>
}

// -----

// The shape is not static.
// must not fire: lower_cast
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<?xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// must not fire: lower_cast
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xbf16> {
  %0 = "tf.Cast"(%arg0) {Truncate = true} : (tensor<3xf32>) -> tensor<3xbf16>
  return %0 : tensor<3xbf16>
}

// -----

// must not fire: lower_transpose
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2xi32>) -> tensor<2x2xf32> {
  %0 = "tf.Transpose"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

// The shape is not static.
// must not fire: lower_transpose
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<2x?xf32> {
  %c = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Transpose"(%arg0, %c) : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// -----

// must not fire: lower_reduction
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
  %0 = "tf.Sum"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// The shape is not static.
// must not fire: lower_reduction
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<2xf32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sum"(%arg0, %c) : (tensor<?x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: lower_concat
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) -> tensor<4xf32> {
  %0 = "tf.ConcatV2"(%arg0, %arg1, %arg2) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// The shape is not static.
// must not fire: lower_concat
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>) -> tensor<?xf32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c) : (tensor<?xf32>, tensor<2xf32>, tensor<i32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// must not fire: lower_pad
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<1x2xi32>) -> tensor<4xf32> {
  %0 = "tf.Pad"(%arg0, %arg1) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// The shape is not static.
// must not fire: lower_pad
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %c = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.Pad"(%arg0, %c) : (tensor<?xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// must not fire: lower_xla_reduce_window
func.func @main(%arg0: tensor<7xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) -> tensor<5xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %edges = "tf.Const"() {value = dense<[[1, 3]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.XlaReduceWindow"(%arg0, %arg1, %arg2, %arg2, %one, %arg2, %edges) {computation = @combine} : (tensor<7xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}
func.func private @combine(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// The shape is not static.
// must not fire: lower_xla_reduce_window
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

// The function holds an op that no file defines.
// must not fire: lower_xla_reduce_window
func.func @main(%arg0: tensor<7xf32>, %arg1: tensor<f32>) -> tensor<5xf32> {
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %edges = "tf.Const"() {value = dense<[[1, 3]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.XlaReduceWindow"(%arg0, %arg1, %two, %two, %one, %two, %edges) {computation = @combine} : (tensor<7xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}
func.func private @combine(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Zeta"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// must not fire: lower_batch_norm
func.func @main(%arg0: tensor<1x3x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %c = "tf.Const"() {value = dense<[0.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %c) {epsilon = 1.0e-3 : f32, is_training = true} : (tensor<1x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<1x3x3x2xf32>
}

// -----

// The shape is not static.
// must not fire: lower_batch_norm
func.func @main(%arg0: tensor<?x3x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<?x3x3x2xf32> {
  %c = "tf.Const"() {value = dense<[0.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %c) {epsilon = 1.0e-3 : f32, is_training = false} : (tensor<?x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<?x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<?x3x3x2xf32>
}

// -----

// The shape is not static.
// must not fire: lower_bitcast
func.func @main(%arg0: tensor<?xi32>) -> tensor<?xf32> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<?xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// must not fire: lower_bitcast
func.func @main(%arg0: tensor<2xi64>) -> tensor<2xcomplex<f32>> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2xi64>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// -----

// Repeats are grouped, and a count by op comes last.
// fires: lower_tf_op
// reports: xla
func.func @main(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Zeta"(%arg0, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Relu"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Zeta"(%1, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.Zeta"(%2, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %4 = "tf.Polygamma"(%3, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %4 : tensor<2xf32>
}

// -----

// A property that the definition does not know could change the meaning.
func.func @main(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Relu"(%arg0) <{threshold = 0.5 : f32}> : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// Nor in a serialized tensor.
// must not fire: lower_const
func.func @main() -> tensor<!tf_type.string> {
  %c = "tf.Const"() {value = #tf_type<tensor_proto : "0x746674656E736F722464747970653A2044545F535452494E472074656E736F725F7368617065207B207D20737472696E675F76616C3A20226122"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  return %c : tensor<!tf_type.string>
}
