// satura opt --target xla

// The rank is not known.
// must not fire: lower_tf_op
func.func @main(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Relu"(%arg0) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// Reading a ref is no identity.
// must not fire: lower_identity
func.func @main(%arg0: tensor<2x!tf_type.f32ref>) -> tensor<2xf32> {
  %0 = "tf.Identity"(%arg0) : (tensor<2x!tf_type.f32ref>) -> tensor<2xf32>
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

// The rank is not known.
// must not fire: lower_cast
func.func @main(%arg0: tensor<*xf32>) -> tensor<*xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<*xf32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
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

// must not fire: lower_reduction
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
  %0 = "tf.Sum"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: lower_concat
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) -> tensor<4xf32> {
  %0 = "tf.ConcatV2"(%arg0, %arg1, %arg2) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// must not fire: lower_pad
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<1x2xi32>) -> tensor<4xf32> {
  %0 = "tf.Pad"(%arg0, %arg1) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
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

// The rank is not known.
// must not fire: lower_bitcast
func.func @main(%arg0: tensor<*xi32>) -> tensor<*xf32> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<*xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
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

// -----

// The axis is an argument.
// must not fire: lower_with_last_constant
// must not fire: lower_with_constants
// must not fire: lower_split
func.func @main(%x: tensor<2x4xf32>, %n: tensor<i32>) -> tensor<2x2xf32> {
  %0 = "tf.Cumsum"(%x, %n) : (tensor<2x4xf32>, tensor<i32>) -> tensor<2x4xf32>
  %1 = "tf.Roll"(%0, %n, %n) : (tensor<2x4xf32>, tensor<i32>, tensor<i32>) -> tensor<2x4xf32>
  %2:2 = "tf.Split"(%n, %1) : (tensor<i32>, tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
  return %2#0 : tensor<2x2xf32>
}

// -----

// must not fire: lower_xla_convolution
func.func @main(%x: tensor<1x5x2xi8>, %w: tensor<3x2x2xi8>, %n: tensor<1xi32>, %pad: tensor<1x2xi32>, %groups: tensor<i32>) -> tensor<1x5x2xi32> {
  %0 = "tf.XlaConvV2"(%x, %w, %n, %pad, %n, %n, %groups) {precision_config = "", dimension_numbers = "\18\01 \022\01\00@\02P\02Z\01\01b\01\01"} : (tensor<1x5x2xi8>, tensor<3x2x2xi8>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<1x5x2xi32>
  return %0 : tensor<1x5x2xi32>
}

// -----

// must not fire: lower_non_max_suppression
func.func @main(%boxes: tensor<*xf32>, %scores: tensor<6xf32>, %n: tensor<i32>, %least: tensor<f32>) -> tensor<i32> {
  %0:2 = "tf.NonMaxSuppressionV4"(%boxes, %scores, %n, %least, %least) : (tensor<*xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %0#1 : tensor<i32>
}

// -----

// Strings, ragged tensors and datasets say what to do.
// reports: xla
func.func @main(%text: tensor<2x!tf_type.string>, %splits: tensor<3xi32>, %source: tensor<!tf_type.variant>) -> (tensor<4xi32>, tensor<i64>) {
  %0 = "tf.StringLength"(%text) : (tensor<2x!tf_type.string>) -> tensor<2xi32>
  %1:2 = "tf.RaggedRange"(%0, %0, %0) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi64>, tensor<4xi32>)
  %2 = "tf.DatasetCardinality"(%source) : (tensor<!tf_type.variant>) -> tensor<i64>
  return %1#1, %2 : tensor<4xi32>, tensor<i64>
}

// -----

// The parameters are constants, but the operand's rank is not known.
// must not fire: lower_with_last_constant
// must not fire: lower_with_constants
// must not fire: lower_split
// must not fire: lower_transpose
// must not fire: lower_reduction
// must not fire: lower_concat
// must not fire: lower_pad
!t = tensor<*xf32>
func.func @main(%x: !t) -> (!t, !t, !t, !t, !t, !t, !t) {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %order = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %block = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %edges = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.Cumsum"(%x, %axis) : (!t, tensor<i32>) -> !t
  %1 = "tf.SpaceToBatchND"(%x, %block, %edges) : (!t, tensor<1xi32>, tensor<1x2xi32>) -> !t
  %2:2 = "tf.Split"(%axis, %x) : (tensor<i32>, !t) -> (!t, !t)
  %3 = "tf.Transpose"(%x, %order) : (!t, tensor<1xi32>) -> !t
  %4 = "tf.Sum"(%x, %axis) : (!t, tensor<i32>) -> !t
  %5 = "tf.ConcatV2"(%x, %x, %axis) : (!t, !t, tensor<i32>) -> !t
  %6 = "tf.Pad"(%x, %edges) : (!t, tensor<1x2xi32>) -> !t
  return %0, %1, %2#0, %3, %4, %5, %6 : !t, !t, !t, !t, !t, !t, !t
}

// -----

// must not fire: lower_xla_convolution
// must not fire: lower_xla_reduce_window
!t = tensor<*xf32>
!row = tensor<1xi32>
func.func @main(%x: !t, %init: tensor<f32>) -> (!t, !t) {
  %one = "tf.Const"() {value = dense<1> : !row} : () -> !row
  %edges = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %groups = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.XlaConvV2"(%x, %x, %one, %edges, %one, %one, %groups) {precision_config = "",
    dimension_numbers = "\18\01 \022\01\00@\02P\02Z\01\01b\01\01"}
    : (!t, !t, !row, tensor<1x2xi32>, !row, !row, tensor<i32>) -> !t
  %1 = "tf.XlaReduceWindow"(%x, %init, %one, %one, %one, %one, %edges) {computation = @combine}
    : (!t, tensor<f32>, !row, !row, !row, !row, tensor<1x2xi32>) -> !t
  return %0, %1 : !t, !t
}
func.func private @combine(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
