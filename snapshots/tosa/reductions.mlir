// satura opt --target tosa

// No reshape is left.
// fires: tosa_reduce
// fires: tosa_keep_dimensions
// must not fire: tosa_reduce_in_turn
!t = tensor<2x3xf32>
!s = tensor<f32>
func.func @main(%x: !t) -> !t {
  %zero = stablehlo.constant dense<0.0> : !s
  %sums = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (!t, !s) -> tensor<2xf32>
  %logs = stablehlo.log %sums : tensor<2xf32>
  %wide = stablehlo.broadcast_in_dim %logs, dims = [0] : (tensor<2xf32>) -> !t
  %0 = stablehlo.subtract %x, %wide : !t
  return %0 : !t
}

// -----

// must not fire: tosa_keep_dimensions
!t = tensor<2x3xf32>
func.func @main(%x: !t, %y: tensor<2xf32>, %z: tensor<1x2x3xf32>) -> (tensor<6xf32>, tensor<2x1xf32>) {
  %flat = stablehlo.reshape %x : (!t) -> tensor<6xf32>
  %column = stablehlo.reshape %y : (tensor<2xf32>) -> tensor<2x1xf32>
  %0 = stablehlo.log %flat : tensor<6xf32>
  %1 = stablehlo.log %column : tensor<2x1xf32>
  return %0, %1 : tensor<6xf32>, tensor<2x1xf32>
}

// -----

// fires: tosa_reduce_in_turn
// fires: tosa_map
!t = tensor<2x3xf32>
!s = tensor<f32>
func.func @main(%x: !t, %start: !s) -> (tensor<3xf32>, !t) {
  %0 = "stablehlo.reduce"(%x, %start) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.subtract %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {dimensions = array<i64: 0>} : (!t, !s) -> tensor<3xf32>
  %1 = "stablehlo.map"(%x, %x) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {dimensions = array<i64: 0, 1>} : (!t, !t) -> !t
  return %0, %1 : tensor<3xf32>, !t
}

// -----

// fires: tosa_argmax
!t = tensor<2x3xf32>
!n = tensor<2x3xi32>
!s = tensor<f32>
!i = tensor<i32>
func.func @main(%x: !t) -> tensor<2xi32> {
  %all = stablehlo.iota dim = 1 : !n
  %low = stablehlo.constant dense<0xFF800000> : !s
  %zero = stablehlo.constant dense<0> : !i
  %best, %0 = stablehlo.reduce(%x init: %low), (%all init: %zero) across dimensions = [1]
    : (!t, !n, !s, !i) -> (tensor<2xf32>, tensor<2xi32>) reducer(%a: !s, %b: !s) (%i: !i, %j: !i) {
    %same = stablehlo.compare EQ, %a, %b : (!s, !s) -> tensor<i1>
    %wins = stablehlo.compare GT, %a, %b : (!s, !s) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !s
    %first = stablehlo.minimum %i, %j : !i
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, !i
    %index = stablehlo.select %same, %first, %own : tensor<i1>, !i
    stablehlo.return %value, %index : !s, !i
  }
  return %0 : tensor<2xi32>
}

// -----

// The position starts elsewhere.
// must not fire: tosa_argmax
!t = tensor<2x3xf32>
!n = tensor<2x3xi32>
!s = tensor<f32>
!i = tensor<i32>
func.func @main(%x: !t) -> tensor<2xi32> {
  %all = stablehlo.iota dim = 1 : !n
  %low = stablehlo.constant dense<0xFF800000> : !s
  %zero = stablehlo.constant dense<5> : !i
  %best, %0 = stablehlo.reduce(%x init: %low), (%all init: %zero) across dimensions = [1]
    : (!t, !n, !s, !i) -> (tensor<2xf32>, tensor<2xi32>) reducer(%a: !s, %b: !s) (%i: !i, %j: !i) {
    %same = stablehlo.compare EQ, %a, %b : (!s, !s) -> tensor<i1>
    %wins = stablehlo.compare GT, %a, %b : (!s, !s) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !s
    %first = stablehlo.minimum %i, %j : !i
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, !i
    %index = stablehlo.select %same, %first, %own : tensor<i1>, !i
    stablehlo.return %value, %index : !s, !i
  }
  return %0 : tensor<2xi32>
}

// -----

// It counts along another dimension.
// must not fire: tosa_argmax
!t = tensor<2x3xf32>
!n = tensor<2x3xi32>
!s = tensor<f32>
!i = tensor<i32>
func.func @main(%x: !t) -> tensor<2xi32> {
  %all = stablehlo.iota dim = 0 : !n
  %low = stablehlo.constant dense<0xFF800000> : !s
  %zero = stablehlo.constant dense<0> : !i
  %best, %0 = stablehlo.reduce(%x init: %low), (%all init: %zero) across dimensions = [1]
    : (!t, !n, !s, !i) -> (tensor<2xf32>, tensor<2xi32>) reducer(%a: !s, %b: !s) (%i: !i, %j: !i) {
    %same = stablehlo.compare EQ, %a, %b : (!s, !s) -> tensor<i1>
    %wins = stablehlo.compare GT, %a, %b : (!s, !s) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !s
    %first = stablehlo.minimum %i, %j : !i
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, !i
    %index = stablehlo.select %same, %first, %own : tensor<i1>, !i
    stablehlo.return %value, %index : !s, !i
  }
  return %0 : tensor<2xi32>
}

// -----

// It keeps the least, from the lowest start.
// must not fire: tosa_argmax
!t = tensor<2x3xf32>
!n = tensor<2x3xi32>
!s = tensor<f32>
!i = tensor<i32>
func.func @main(%x: !t) -> tensor<2xi32> {
  %all = stablehlo.iota dim = 1 : !n
  %low = stablehlo.constant dense<0xFF800000> : !s
  %zero = stablehlo.constant dense<0> : !i
  %best, %0 = stablehlo.reduce(%x init: %low), (%all init: %zero) across dimensions = [1]
    : (!t, !n, !s, !i) -> (tensor<2xf32>, tensor<2xi32>) reducer(%a: !s, %b: !s) (%i: !i, %j: !i) {
    %same = stablehlo.compare EQ, %a, %b : (!s, !s) -> tensor<i1>
    %wins = stablehlo.compare LT, %a, %b : (!s, !s) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !s
    %first = stablehlo.minimum %i, %j : !i
    %own = stablehlo.select %wins, %i, %j : tensor<i1>, !i
    %index = stablehlo.select %same, %first, %own : tensor<i1>, !i
    stablehlo.return %value, %index : !s, !i
  }
  return %0 : tensor<2xi32>
}

// -----

// No window reaches the last column.
// fires: tosa_reduce_window
!x = tensor<1x3x4x5xf32>
!y = tensor<1x3x2x2xf32>
!s = tensor<f32>
func.func @main(%x: !x) -> !y {
  %low = stablehlo.constant dense<0xFF800000> : !s
  %0 = "stablehlo.reduce_window"(%x, %low) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
    : (!x, !s) -> !y
  return %0 : !y
}

// -----

// fires: tosa_average_pool
!x = tensor<1x3x4x5xf32>
!y = tensor<1x3x2x2xf32>
!s = tensor<f32>
func.func @main(%x: !x) -> !y {
  %zero = stablehlo.constant dense<0.0> : !s
  %four = stablehlo.constant dense<4.0> : !y
  %sums = "stablehlo.reduce_window"(%x, %zero) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
    : (!x, !s) -> !y
  %0 = stablehlo.divide %sums, %four : !y
  return %0 : !y
}

// -----

// fires: tosa_reduce_window
// must not fire: tosa_average_pool
!x = tensor<1x3x4x5xf32>
!y = tensor<1x3x2x2xf32>
!s = tensor<f32>
func.func @main(%x: !x) -> !y {
  %zero = stablehlo.constant dense<0.0> : !s
  %five = stablehlo.constant dense<5.0> : !y
  %sums = "stablehlo.reduce_window"(%x, %zero) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
    : (!x, !s) -> !y
  %0 = stablehlo.divide %sums, %five : !y
  return %0 : !y
}

// -----

// One sum starts from 1, and the other widens.
// must not fire: tosa_average_pool
!x = tensor<1x3x4x5xf32>
!y = tensor<1x3x2x2xf32>
!s = tensor<f32>
func.func @main(%x: !x, %h: tensor<1x3x4x5xf16>) -> (!y, !y) {
  %one = stablehlo.constant dense<1.0> : !s
  %zero = stablehlo.constant dense<0.0> : !s
  %four = stablehlo.constant dense<4.0> : !y
  %sums = "stablehlo.reduce_window"(%x, %one) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
    : (!x, !s) -> !y
  %wider = "stablehlo.reduce_window"(%h, %zero) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
    : (tensor<1x3x4x5xf16>, !s) -> !y
  %0 = stablehlo.divide %sums, %four : !y
  %1 = stablehlo.divide %wider, %four : !y
  return %0, %1 : !y, !y
}

// -----

// fires: tosa_select_and_scatter
!s = tensor<f32>
func.func @main(%x: tensor<4xf32>, %source: tensor<3xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0.0> : !s
  %0 = "stablehlo.select_and_scatter"(%x, %source, %zero) ({
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.compare GE, %a, %b : (!s, !s) -> tensor<i1>
    stablehlo.return %c : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf32>, !s) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// must not fire: tosa_select_and_scatter
!s = tensor<f32>
func.func @main(%x: tensor<4xf32>, %source: tensor<3xf16>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0.0> : !s
  %0 = "stablehlo.select_and_scatter"(%x, %source, %zero) ({
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.compare GE, %a, %b : (!s, !s) -> tensor<i1>
    stablehlo.return %c : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf16>, !s) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// A constant takes any shape for nothing.
// must not fire: tosa_keep_dimensions
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %column = stablehlo.constant dense<[[1.5], [2.5]]> : tensor<2x1xf32>
  %flat = stablehlo.reshape %column : (tensor<2x1xf32>) -> tensor<2xf32>
  %0 = stablehlo.add %flat, %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}
