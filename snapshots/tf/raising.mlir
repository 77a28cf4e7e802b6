// satura opt --rules simplify --rules raise-to-tf

// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.minimum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xi32>) -> tensor<2xi32> {
  %c = stablehlo.constant dense<-2147483648> : tensor<i32>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %r = stablehlo.maximum %a, %b : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xi1>) -> tensor<2xi1> {
  %c = stablehlo.constant dense<false> : tensor<i1>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %r = stablehlo.or %a, %b : tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi1>, tensor<i1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// TensorFlow misses unsigned integers.
// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xui8>) -> tensor<2xui8> {
  %c = stablehlo.constant dense<0> : tensor<ui8>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
    %r = stablehlo.maximum %a, %b : tensor<ui8>
    stablehlo.return %r : tensor<ui8>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xui8>, tensor<ui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// -----

// The highest boolean is true.
// fires: raise_extreme
func.func @main(%arg0: tensor<2x3xi1>) -> tensor<2xi1> {
  %c = stablehlo.constant dense<true> : tensor<i1>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %r = stablehlo.and %a, %b : tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi1>, tensor<i1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// must not fire: raise_extreme
func.func @main(%arg0: tensor<2x3xi1>) -> tensor<2xi1> {
  %c = stablehlo.constant dense<false> : tensor<i1>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %r = stablehlo.and %a, %b : tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi1>, tensor<i1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// The lowest finite value is not below -inf.
// must not fire: raise_extreme
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<-3.40282347E+38> : tensor<f32>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: raise_extreme
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.minimum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: raise_extreme
func.func @main(%arg0: tensor<2x3xi4>) -> tensor<2xi4> {
  %c = stablehlo.constant dense<-8> : tensor<i4>
  %0 = "stablehlo.reduce"(%arg0, %c) ({
  ^bb0(%a: tensor<i4>, %b: tensor<i4>):
    %r = stablehlo.maximum %a, %b : tensor<i4>
    stablehlo.return %r : tensor<i4>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi4>, tensor<i4>) -> tensor<2xi4>
  return %0 : tensor<2xi4>
}

// -----

// JAX's body.
// fires: raise_position
// must not fire: raise_position_without_nan
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %beats = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %wins = stablehlo.or %beats, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %before = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %ties = stablehlo.and %same, %before : tensor<i1>
    %first = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %index = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#0, %1#1 : tensor<2xf32>, tensor<2xi32>
}

// -----

// fires: raise_position
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %beats = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %wins = stablehlo.or %beats, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %before = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %ties = stablehlo.and %same, %before : tensor<i1>
    %first = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %index = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#0, %1#1 : tensor<2xf32>, tensor<2xi32>
}

// -----

// PyTorch's body.
// fires: raise_position_without_nan
// must not fire: raise_position
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %wins = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %least = stablehlo.minimum %i, %j : tensor<i32>
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
    %index = stablehlo.select %same, %least, %own : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#0, %1#1 : tensor<2xf32>, tensor<2xi32>
}

// -----

// Integers have no NaN.
// fires: raise_position
// must not fire: raise_position_without_nan
func.func @main(%arg0: tensor<2x3xi8>) -> (tensor<2xi8>, tensor<2xi32>) {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<-128> : tensor<i8>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<i8>, %i: tensor<i32>, %b: tensor<i8>, %j: tensor<i32>):
    %wins = stablehlo.compare GE, %a, %b : (tensor<i8>, tensor<i8>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<i8>
    %same = stablehlo.compare EQ, %a, %b : (tensor<i8>, tensor<i8>) -> tensor<i1>
    %least = stablehlo.minimum %i, %j : tensor<i32>
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
    %index = stablehlo.select %same, %least, %own : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<i8>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi8>, tensor<2x3xi32>, tensor<i8>, tensor<i32>) -> (tensor<2xi8>, tensor<2xi32>)
  return %1#0, %1#1 : tensor<2xi8>, tensor<2xi32>
}

// -----

// Of equal values this keeps the last.
// must not fire: raise_position
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xi32> {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %beats = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %wins = stablehlo.or %beats, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %before = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %ties = stablehlo.and %same, %before : tensor<i1>
    %first = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %index = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#1 : tensor<2xi32>
}

// -----

// The positions count along another dimension.
// must not fire: raise_position
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xi32> {
  %0 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %beats = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %wins = stablehlo.or %beats, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %before = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %ties = stablehlo.and %same, %before : tensor<i1>
    %first = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %index = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#1 : tensor<2xi32>
}

// -----

// must not fire: raise_position_without_nan
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %0 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<2x3xi32>
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %1:2 = "stablehlo.reduce"(%arg0, %0, %start, %zero) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %wins = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %least = stablehlo.minimum %i, %j : tensor<i32>
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
    %index = stablehlo.select %same, %least, %own : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %1#0, %1#1 : tensor<2xf32>, tensor<2xi32>
}

// -----

// fires: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// -----

// Absent strides are ones.
// fires: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// -----

// fires: raise_max_pool
func.func @main(%arg0: tensor<1x2x4x4xf32>) -> tensor<1x2x2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 3, 3>, window_strides = array<i64: 1, 1, 2, 2>, padding = dense<[[0, 0], [0, 0], [0, 1], [0, 1]]> : tensor<4x2xi64>} : (tensor<1x2x4x4xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// -----

// fires: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xi32>) -> tensor<1x3x2x2xi32> {
  %c = stablehlo.constant dense<-2147483648> : tensor<i32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %r = stablehlo.maximum %a, %b : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [1, 1], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x4x4x2xi32>, tensor<i32>) -> tensor<1x3x2x2xi32>
  return %0 : tensor<1x3x2x2xi32>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xi4>) -> tensor<1x2x2x2xi4> {
  %c = stablehlo.constant dense<-8> : tensor<i4>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<i4>, %b: tensor<i4>):
    %r = stablehlo.maximum %a, %b : tensor<i4>
    stablehlo.return %r : tensor<i4>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xi4>, tensor<i4>) -> tensor<1x2x2x2xi4>
  return %0 : tensor<1x2x2x2xi4>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xi1>) -> tensor<1x2x2x2xi1> {
  %c = stablehlo.constant dense<false> : tensor<i1>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %r = stablehlo.maximum %a, %b : tensor<i1>
    stablehlo.return %r : tensor<i1>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xi1>, tensor<i1>) -> tensor<1x2x2x2xi1>
  return %0 : tensor<1x2x2x2xi1>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<4x4xf32>) -> tensor<2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>} : (tensor<4x4xf32>, tensor<f32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<4x4x4x4x4xf32>) -> tensor<2x4x4x4x4xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 2, 1, 1, 1, 1>, window_strides = array<i64: 2, 1, 1, 1, 1>} : (tensor<4x4x4x4x4xf32>, tensor<f32>) -> tensor<2x4x4x4x4xf32>
  return %0 : tensor<2x4x4x4x4xf32>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<4xf32>) -> tensor<3xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// Zero is not the lowest.
// must not fire: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %c = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// -----

// must not fire: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// -----

// A window lies in padding alone.
// must not fire: raise_max_pool
func.func @main(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x3x2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [2, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x3x2x2xf32>
  return %0 : tensor<1x3x2x2xf32>
}

// -----

// The window spans the batch.
// must not fire: raise_max_pool
func.func @main(%arg0: tensor<2x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%arg0, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) {window_dimensions = array<i64: 2, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<2x4x4x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// -----

// A scalar has no dimension to count along.
func.func @main(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.transpose %arg0, dims = [] : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
