// satura opt --target tosa

!t = tensor<2x3xf32>
func.func @main(%x: !t) -> (!t, !t) {
  %0 = "stablehlo.sort"(%x) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %c : tensor<i1>
  }) : (!t) -> !t
  %1 = stablehlo.custom_call @mine(%x) : (!t) -> !t
  return %0, %1 : !t, !t
}

// -----

// A type outside the profiles.
// must not fire: tosa_convert
// must not fire: tosa_constant
// must not fire: tosa_reduce_precision
!t = tensor<2x3xf32>
!d = tensor<2x3xf64>
func.func @main(%x: !t, %d: !d) -> (!d, !d) {
  %0 = stablehlo.convert %x : (!t) -> !d
  %1 = stablehlo.constant dense<1.0> : !d
  return %0, %1 : !d, !d
}

// -----

// Neither an argument nor this product is known to fit 32 bits.
// must not fire: tosa_fit
func.func @main(%x: tensor<2xi64>, %n: tensor<2xi32>) -> (tensor<2xi64>, tensor<2xf32>) {
  %wide = stablehlo.convert %n : (tensor<2xi32>) -> tensor<2xi64>
  %product = stablehlo.multiply %wide, %wide : tensor<2xi64>
  %0 = stablehlo.minimum %product, %wide : tensor<2xi64>
  %1 = stablehlo.convert %x : (tensor<2xi64>) -> tensor<2xf32>
  return %0, %1 : tensor<2xi64>, tensor<2xf32>
}

// -----

// A rank past the level.
// must not fire: tosa_reshape
// must not fire: tosa_broadcast
// must not fire: tosa_iota
!t = tensor<2x3xf32>
!r = tensor<2x1x1x1x1x1x3xf32>
!w = tensor<2x4x4x4x4x4x3xf32>
func.func @main(%x: !t) -> (!r, !w, !w) {
  %0 = stablehlo.reshape %x : (!t) -> !r
  %1 = stablehlo.broadcast_in_dim %x, dims = [0, 6] : (!t) -> !w
  %2 = stablehlo.iota dim = 6 : !w
  return %0, %1, %2 : !r, !w, !w
}

// -----

func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = stablehlo.negate %x : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// Empty tensors.
// must not fire: tosa_slice
// must not fire: tosa_pad
// must not fire: tosa_dynamic_slice
// must not fire: tosa_gather
// must not fire: tosa_concatenate
!t = tensor<2x3xf32>
!s = tensor<f32>
!e = tensor<0x3xf32>
func.func @main(%x: !t, %at: tensor<0xi32>, %i: tensor<i32>, %fill: !s, %none: !e)
    -> (tensor<0x1xf32>, tensor<0x4xf32>, tensor<0x2xf32>, !e, tensor<0x6xf32>) {
  %0 = stablehlo.slice %x [0:0, 0:1] : (!t) -> tensor<0x1xf32>
  %1 = stablehlo.pad %x, %fill, low = [-2, 1], high = [0, 0], interior = [0, 0] : (!t, !s) -> tensor<0x4xf32>
  %2 = stablehlo.dynamic_slice %x, %i, %i, sizes = [0, 2] : (!t, tensor<i32>, tensor<i32>) -> tensor<0x2xf32>
  %3 = "stablehlo.gather"(%x, %at) {slice_sizes = array<i64: 1, 3>, dimension_numbers = #stablehlo.gather<
    offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (!t, tensor<0xi32>) -> !e
  %4 = stablehlo.concatenate %none, %none, dim = 1 : (!e, !e) -> tensor<0x6xf32>
  return %0, %1, %2, %3, %4 : tensor<0x1xf32>, tensor<0x4xf32>, tensor<0x2xf32>, !e, tensor<0x6xf32>
}

// -----

// A kernel past the level.
// reports: windows_fit
!s = tensor<f32>
func.func @main(%x: tensor<9000xf32>) -> tensor<2xf32> {
  %low = stablehlo.constant dense<0xFF800000> : !s
  %0 = "stablehlo.reduce_window"(%x, %low) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) {window_dimensions = array<i64: 8999>}
    : (tensor<9000xf32>, !s) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// must not fire: tosa_compare
!t = tensor<2x3xf32>
!b = tensor<2x3xi1>
func.func @main(%x: !t, %y: !t) -> !b {
  %0 = stablehlo.compare LT, %x, %y, TOTALORDER : (!t, !t) -> !b
  return %0 : !b
}

// -----

// Each of these ends in a type that TOSA lacks.
// must not fire: tosa_round_and_saturate
// must not fire: tosa_integer_dot
// must not fire: tosa_dot
!t = tensor<3xf32>
!n = tensor<3xi32>
func.func @main(%x: !t, %n: !n) -> (tensor<3xui32>, tensor<ui32>, tensor<f64>) {
  %low = stablehlo.constant dense<0.0> : tensor<f32>
  %high = stablehlo.constant dense<255.0> : tensor<f32>
  %round = stablehlo.round_nearest_even %x : !t
  %held = stablehlo.clamp %low, %round, %high : (tensor<f32>, !t, tensor<f32>) -> !t
  %0 = stablehlo.convert %held : (!t) -> tensor<3xui32>
  %1 = stablehlo.dot_general %n, %n, contracting_dims = [0] x [0] : (!n, !n) -> tensor<ui32>
  %2 = stablehlo.dot %x, %x : (!t, !t) -> tensor<f64>
  return %0, %1, %2 : tensor<3xui32>, tensor<ui32>, tensor<f64>
}

// -----

// So do these bodies.
// must not fire: tosa_reduce
// must not fire: tosa_reduce_window
// must not fire: tosa_map
// must not fire: tosa_reduce_in_turn
!t = tensor<3xf32>
!s = tensor<f64>
!d = tensor<3xf64>
func.func @main(%x: !t, %y: !d, %start: tensor<f32>, %first: !s) -> (!s, !d, !d, !s) {
  %0 = stablehlo.reduce(%x init: %start) across dimensions = [0] : (!t, tensor<f32>) -> !s reducer(%a: !s, %b: !s) {
    %c = stablehlo.add %a, %b : !s
    stablehlo.return %c : !s
  }
  %1 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.add %a, %b : !s
    stablehlo.return %c : !s
  }) {window_dimensions = array<i64: 2>, padding = dense<[[0, 1]]> : tensor<1x2xi64>} : (!t, tensor<f32>) -> !d
  %2 = "stablehlo.map"(%y) ({
  ^bb0(%a: !s):
    %c = stablehlo.negate %a : !s
    stablehlo.return %c : !s
  }) {dimensions = array<i64: 0>} : (!d) -> !d
  %3 = stablehlo.reduce(%y init: %first) across dimensions = [0] : (!d, !s) -> !s reducer(%a: !s, %b: !s) {
    %c = stablehlo.subtract %a, %b : !s
    stablehlo.return %c : !s
  }
  return %0, %1, %2, %3 : !s, !d, !d, !s
}

// -----

// A rank past the level, among the operands of elementwise ops.
// must not fire: tosa_compare
// must not fire: tosa_keep_dimensions
!r = tensor<2x1x1x1x1x1x3xf32>
!b = tensor<2x1x1x1x1x1x3xi1>
func.func @main(%x: !r, %y: !r, %z: tensor<2x1xf64>) -> (!b, tensor<2xf64>) {
  %0 = stablehlo.compare LT, %x, %y : (!r, !r) -> !b
  %flat = stablehlo.reshape %z : (tensor<2x1xf64>) -> tensor<2xf64>
  %1 = stablehlo.negate %flat : tensor<2xf64>
  return %0, %1 : !b, tensor<2xf64>
}

// -----

// The first may be too wide for `i32`, and the second is no arithmetic of integers.
// must not fire: tosa_compute_in_i32
func.func @main(%n: tensor<2xui32>, %x: tensor<2xf64>) -> (tensor<2xui32>, tensor<2xf64>) {
  %0 = stablehlo.multiply %n, %n : tensor<2xui32>
  %1 = stablehlo.negate %x : tensor<2xf64>
  return %0, %1 : tensor<2xui32>, tensor<2xf64>
}

// -----

// One goes through a type that is not narrow, and the other does not end in `i32`.
// must not fire: tosa_through_unsigned
!t = tensor<2xf32>
func.func @main(%x: !t) -> (tensor<2xi32>, tensor<2xf64>) {
  %word = stablehlo.convert %x : (!t) -> tensor<2xui32>
  %0 = stablehlo.convert %word : (tensor<2xui32>) -> tensor<2xi32>
  %1 = stablehlo.convert %word : (tensor<2xui32>) -> tensor<2xf64>
  return %0, %1 : tensor<2xi32>, tensor<2xf64>
}

// -----

// The start has another type than the sums.
// must not fire: tosa_select_and_scatter
!s = tensor<f32>
!t = tensor<4xf32>
func.func @main(%x: !t, %source: tensor<3xf32>, %start: tensor<f16>) -> !t {
  %0 = "stablehlo.select_and_scatter"(%x, %source, %start) ({
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.compare GE, %a, %b : (!s, !s) -> tensor<i1>
    stablehlo.return %c : tensor<i1>
  }, {
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.add %a, %b : !s
    stablehlo.return %c : !s
  }) {window_dimensions = array<i64: 2>} : (!t, tensor<3xf32>, tensor<f16>) -> !t
  return %0 : !t
}
