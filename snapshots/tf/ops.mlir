// satura opt --target xla

// Arithmetic broadcasts its operands.
// fires: lower_tf_op
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = "tf.Add"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Sub"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tf.Mul"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tf.RealDiv"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %5 = "tf.Div"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %6 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %7 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %8 = "tf.FloorMod"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %9 = "tf.Mod"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %10 = "tf.DivNoNan"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %11 = "tf.MulNoNan"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %12 = "tf.Pow"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %13 = "tf.Maximum"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %14 = "tf.Minimum"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %15 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %16 = "tf.Atan2"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) {
  %0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %1 = "tf.FloorMod"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %2 = "tf.TruncateMod"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %3 = "tf.BitwiseAnd"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %4 = "tf.BitwiseOr"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %5 = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %0, %1, %2, %3, %4, %5 : tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>
}

// -----

// The result shapes are inferred.
// fires: lower_tf_op
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> (tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>) {
  %0 = "tf.Less"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  %1 = "tf.LessEqual"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  %2 = "tf.Greater"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  %3 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  %4 = "tf.Equal"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  %5 = "tf.NotEqual"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi1>
  return %0, %1, %2, %3, %4, %5 : tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>, tensor<*xi1>
}

// -----

// Shapes that clash are unequal.
// fires: lower_tf_op
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> (tensor<*xi1>, tensor<*xi1>) {
  %0 = "tf.Equal"(%arg0, %arg1) {incompatible_shape_error = false} : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xi1>
  %1 = "tf.NotEqual"(%arg0, %arg1) {incompatible_shape_error = false} : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xi1>
  return %0, %1 : tensor<*xi1>, tensor<*xi1>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<2x1xi1>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> tensor<2x3xf32> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<2x1xi1>, tensor<3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.Relu"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tf.Relu6"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tf.LeakyRelu"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tf.Elu"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tf.Selu"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tf.Sigmoid"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tf.Softplus"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %7 = "tf.Softsign"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = "tf.Tanh"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %9 = "tf.Softmax"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %10 = "tf.LogSoftmax"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = "tf.Neg"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tf.Abs"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tf.Sign"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tf.Square"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tf.Reciprocal"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %5 = "tf.Floor"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tf.Ceil"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %7 = "tf.Round"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %8 = "tf.Sqrt"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %9 = "tf.Rsqrt"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %10 = "tf.Exp"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %11 = "tf.Expm1"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %12 = "tf.Log"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %13 = "tf.Log1p"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %14 = "tf.Sin"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %15 = "tf.Cos"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %16 = "tf.Erf"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) {transpose_a = true, transpose_b = true} : (tensor<3x2xf32>, tensor<4x3xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<5x1x2x3xf32>, %arg1: tensor<2x4x3xf32>) -> tensor<5x2x2x4xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_y = true} : (tensor<5x1x2x3xf32>, tensor<2x4x3xf32>) -> tensor<5x2x2x4xf32>
  return %0 : tensor<5x2x2x4xf32>
}

// -----

// Without a format it is NHWC. The odd cell of padding comes last, and a narrow filter means groups.
// fires: lower_tf_op
func.func @main(%arg0: tensor<1x6x5x4xf32>, %arg1: tensor<2x3x2x6xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x6x5x4xf32>, tensor<2x3x2x6xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<1x2x5x5xf32>, %arg1: tensor<2x2x2x3xf32>) -> tensor<1x6x3x3xf32> {
  %0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) {data_format = "NCHW", dilations = [1, 1, 2, 2], padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x5x5xf32>, tensor<2x2x2x3xf32>) -> tensor<1x6x3x3xf32>
  return %0 : tensor<1x6x3x3xf32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<1x2x3x3xf32>, %arg1: tensor<2xf32>) -> tensor<1x2x3x3xf32> {
  %0 = "tf.BiasAdd"(%arg0, %arg1) {data_format = "NCHW"} : (tensor<1x2x3x3xf32>, tensor<2xf32>) -> tensor<1x2x3x3xf32>
  return %0 : tensor<1x2x3x3xf32>
}

// -----

// Padding takes no part in a pool.
// fires: lower_tf_op
func.func @main(%arg0: tensor<1x4x5x2xf32>) -> (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) {
  %0 = "tf.MaxPool"(%arg0) {ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x4x5x2xf32>) -> tensor<1x2x3x2xf32>
  %1 = "tf.AvgPool"(%arg0) {ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x4x5x2xf32>) -> tensor<1x2x3x2xf32>
  return %0, %1 : tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>
}

// -----

// fires: lower_tf_op
// fires: lower_const
// fires: lower_identity
func.func @main(%arg0: tensor<2x1x6xf32>) -> tensor<*xf32> {
  %0 = "tf.Squeeze"(%arg0) : (tensor<2x1x6xf32>) -> tensor<*xf32>
  %c = "tf.Const"() {value = dense<[-1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Reshape"(%0, %c) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  %c1 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.ExpandDims"(%1, %c1) : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
  %c2 = "tf.Const"() {value = dense<[1, 0, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c3 = "tf.Const"() {value = dense<[-1, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %3 = "tf.Slice"(%2, %c2, %c3) : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  %4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
  return %4 : tensor<*xf32>
}

// -----

// fires: expand_tf_op
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<i32>) -> (tensor<2xf32>, tensor<i32>) {
  %0:2 = "tf.IdentityN"(%arg0, %arg1) : (tensor<2xf32>, tensor<i32>) -> (tensor<2xf32>, tensor<i32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<i32>
}

// -----

// fires: lower_cast
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<3xf32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// fires: lower_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %c = "tf.Const"() {value = dense<[-1, 0, 1]> : tensor<3xi64>} : () -> tensor<3xi64>
  %0 = "tf.Transpose"(%arg0, %c) : (tensor<2x3x4xf32>, tensor<3xi64>) -> tensor<4x2x3xf32>
  return %0 : tensor<4x2x3xf32>
}

// -----

// fires: lower_reduction
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<2x4xi64>, tensor<2x4xi64>) {
  %c = "tf.Const"() {value = dense<[-1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sum"(%arg0, %c) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<1x3x1xf32>
  %1 = "tf.Mean"(%arg0, %c) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<1x3x1xf32>
  %2 = "tf.Prod"(%arg0, %c) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<1x3x1xf32>
  %3 = "tf.Max"(%arg0, %c) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<1x3x1xf32>
  %4 = "tf.Min"(%arg0, %c) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<1x3x1xf32>
  %5 = "tf.ArgMax"(%arg0, %c1) : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<2x4xi64>
  %6 = "tf.ArgMin"(%arg0, %c1) : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<2x4xi64>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<2x4xi64>, tensor<2x4xi64>
}

// -----

// fires: lower_concat
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x4xf32> {
  %c = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c) : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<i32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// -----

// fires: lower_pad
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %c = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %0 = "tf.Pad"(%arg0, %c) : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

// -----

// fires: lower_xla_reduce_window
func.func @main(%arg0: tensor<7xf32>, %arg1: tensor<f32>) -> tensor<?xf32> {
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %edges = "tf.Const"() {value = dense<[[1, 3]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.XlaReduceWindow"(%arg0, %arg1, %two, %two, %one, %two, %edges) {computation = @combine} : (tensor<7xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func private @combine(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// fires: lower_tf_op
func.func @main(%arg0: tensor<1x3x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %c = "tf.Const"() {value = dense<[0.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %c) {epsilon = 1.0e-3 : f32, is_training = false} : (tensor<1x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x3x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<1x3x3x2xf32>
}

// -----

// The signature gets the integers too.
// fires: lower_on_integers
// fires: cancel_tf_bitcasts
func.func @main(%arg0: tensor<3x!tf_type.qint8>, %arg1: tensor<3x!tf_type.qint8>) -> tensor<3x!tf_type.qint8> {
  %0 = "tf.Maximum"(%arg0, %arg1) : (tensor<3x!tf_type.qint8>, tensor<3x!tf_type.qint8>) -> tensor<3x!tf_type.qint8>
  return %0 : tensor<3x!tf_type.qint8>
}

// -----

// fires: lower_bitcast
func.func @main(%arg0: tensor<3xi32>) -> tensor<3x4xi8> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3xi32>) -> tensor<3x4xi8>
  return %0 : tensor<3x4xi8>
}

// -----

// Casts between plain types of other widths are each lowered.
// must not fire: cancel_tf_bitcasts
// must not fire: lower_on_integers
func.func @main(%arg0: tensor<4xi8>) -> tensor<2xi16> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<4xi8>) -> tensor<i32>
  %1 = "tf.Bitcast"(%0) : (tensor<i32>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// -----

// The bytes are -1, 10 and 122.
// fires: lower_const
func.func @main() -> tensor<3x!tf_type.qint8> {
  %0 = "tf.Const"() {value = #tf_type<tensor_proto : "0x746674656E736F722464747970653A2044545F51494E54382074656E736F725F7368617065207B2064696D207B2073697A653A2033207D207D2074656E736F725F636F6E74656E743A20225C3337375C6E7A22"> : tensor<3x!tf_type.qint8>} : () -> tensor<3x!tf_type.qint8>
  return %0 : tensor<3x!tf_type.qint8>
}

// -----

// fires: lower_split
func.func @main(%x: tensor<2x6xf32>) -> tensor<2x3xf32> {
  %axis = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0:2 = "tf.Split"(%axis, %x) : (tensor<i32>, tensor<2x6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>)
  return %0#1 : tensor<2x3xf32>
}

// -----

// fires: lower_xla_convolution
func.func @main(%x: tensor<1x5x2xi8>, %w: tensor<3x2x2xi8>) -> tensor<1x5x2xi32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %pad = stablehlo.constant dense<1> : tensor<1x2xi32>
  %groups = stablehlo.constant dense<1> : tensor<i32>
  %0 = "tf.XlaConvV2"(%x, %w, %one, %pad, %one, %one, %groups) {precision_config = "",
    dimension_numbers = "\18\01 \022\01\00@\02P\02Z\01\01b\01\01"} : (tensor<1x5x2xi8>, tensor<3x2x2xi8>,
    tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<1x5x2xi32>
  return %0 : tensor<1x5x2xi32>
}

// -----

// fires: lower_non_max_suppression
func.func @main(%boxes: tensor<6x4xf32>, %scores: tensor<6xf32>, %least: tensor<f32>) -> (tensor<3xi32>, tensor<i32>) {
  %most = stablehlo.constant dense<3> : tensor<i32>
  %overlap = stablehlo.constant dense<0.1> : tensor<f32>
  %0:2 = "tf.NonMaxSuppressionV4"(%boxes, %scores, %most, %overlap, %least) {pad_to_max_output_size = true}
    : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<3xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<3xi32>, tensor<i32>
}

// -----

// fires: lower_with_last_constant
// fires: lower_with_constants
// fires: lower_poison
func.func @main(%table: tensor<9x3xf32>, %ids: tensor<2xi32>) -> tensor<2x3xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.GatherV2"(%table, %ids, %zero) : (tensor<9x3xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2x3xf32>
  %1 = "tf.Roll"(%0, %one, %one) : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
