// satura opt --validate

// The transpose goes altogether.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [0, 2, 1] : (tensor<2x3x4xf32>) -> tensor<2x4x3xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [1] : (tensor<2x4x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// -----

// The kept dimensions need a smaller transpose.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<2x3x4x5xf32>) -> tensor<5x2x3xf32> {
  %0 = stablehlo.transpose %arg0, dims = [3, 0, 2, 1] : (tensor<2x3x4x5xf32>) -> tensor<5x2x4x3xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [2] : (tensor<5x2x4x3xf32>, tensor<f32>) -> tensor<5x2x3xf32>
  return %2 : tensor<5x2x3xf32>
}

// -----

// An argmax has an iota, two inits and two results.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<5x4x6xf32>) -> (tensor<4x6xf32>, tensor<4x6xi32>) {
  %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<5x4x6xf32>) -> tensor<4x5x6xf32>
  %1 = stablehlo.iota dim = 1 : tensor<4x5x6xi32>
  %2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %3 = stablehlo.constant dense<0> : tensor<i32>
  %4:2 = stablehlo.reduce(%0 init: %2), (%1 init: %3) across dimensions = [1] : (tensor<4x5x6xf32>, tensor<4x5x6xi32>, tensor<f32>, tensor<i32>) -> (tensor<4x6xf32>, tensor<4x6xi32>)
   reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %first = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %first, %a, %b : tensor<i1>, tensor<f32>
    %index = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %index : tensor<f32>, tensor<i32>
  }
  return %4#0, %4#1 : tensor<4x6xf32>, tensor<4x6xi32>
}

// -----

// The reduced dimensions trade places, and the body commutes.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2xf32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.maximum across dimensions = [0, 1] : (tensor<4x3x2xf32>, tensor<f32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// The reduced dimensions would trade places, and the body does not commute.
// must not fire: reduce_of_transpose
func.func @main(%arg0: tensor<2x3x4xi32>) -> tensor<2xi32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x3x4xi32>) -> tensor<4x3x2xi32>
  %1 = stablehlo.constant dense<0> : tensor<i32>
  %2 = "stablehlo.reduce"(%0, %1) <{dimensions = array<i64: 0, 1>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.subtract %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) : (tensor<4x3x2xi32>, tensor<i32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// The transpose goes once both users have left it.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<8x16xf32>) -> (tensor<8xf32>, tensor<16xf32>) {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<8x16xf32>) -> tensor<16x8xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [0] : (tensor<16x8xf32>, tensor<f32>) -> tensor<8xf32>
  %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %4 = stablehlo.reduce(%0 init: %3) applies stablehlo.maximum across dimensions = [1] : (tensor<16x8xf32>, tensor<f32>) -> tensor<16xf32>
  return %2, %4 : tensor<8xf32>, tensor<16xf32>
}

// -----

// The transpose is needed anyway, so a second one would not pay.
// fires: reduce_of_transpose
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<4x2xf32>, tensor<4x3x2xf32>) {
  %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [1] : (tensor<4x3x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %2, %0 : tensor<4x2xf32>, tensor<4x3x2xf32>
}

// -----

// Absent attributes stay absent.
// fires: reduce_window_of_transpose
func.func @main(%arg0: tensor<4x5x6xf32>) -> tensor<3x3x6xf32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<4x5x6xf32>) -> tensor<6x4x5xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = "stablehlo.reduce_window"(%0, %1) <{window_dimensions = array<i64: 1, 2, 3>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x4x5xf32>, tensor<f32>) -> tensor<6x3x3xf32>
  %3 = stablehlo.transpose %2, dims = [1, 2, 0] : (tensor<6x3x3xf32>) -> tensor<3x3x6xf32>
  return %3 : tensor<3x3x6xf32>
}

// -----

// Every attribute moves.
// fires: reduce_window_of_transpose
func.func @main(%arg0: tensor<7x8x9xf32>) -> tensor<4x3x17xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<7x8x9xf32>) -> tensor<8x9x7xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = "stablehlo.reduce_window"(%0, %1) <{base_dilations = array<i64: 1, 2, 1>, padding = dense<[[1, 0], [0, 2], [2, 1]]> : tensor<3x2xi64>, window_dilations = array<i64: 3, 1, 1>, window_dimensions = array<i64: 2, 3, 1>, window_strides = array<i64: 2, 1, 3>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<8x9x7xf32>, tensor<f32>) -> tensor<3x17x4xf32>
  %3 = stablehlo.transpose %2, dims = [2, 0, 1] : (tensor<3x17x4xf32>) -> tensor<4x3x17xf32>
  return %3 : tensor<4x3x17xf32>
}

// -----

// A dynamic size is no obstacle.
// fires: reduce_window_of_transpose
func.func @main(%arg0: tensor<?x5x6xf32>) -> tensor<?x3x5xf32> {
  %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<?x5x6xf32>) -> tensor<6x?x5xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = "stablehlo.reduce_window"(%0, %1) <{window_dimensions = array<i64: 2, 1, 3>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x?x5xf32>, tensor<f32>) -> tensor<5x?x3xf32>
  %3 = stablehlo.transpose %2, dims = [1, 2, 0] : (tensor<5x?x3xf32>) -> tensor<?x3x5xf32>
  return %3 : tensor<?x3x5xf32>
}

// -----

// An empty attribute stands for its default.
// fires: reduce_window_of_transpose
func.func @main(%arg0: tensor<4x5xf32>) -> tensor<3x5xf32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<4x5xf32>) -> tensor<5x4xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = "stablehlo.reduce_window"(%0, %1) <{window_dimensions = array<i64: 1, 2>, window_strides = array<i64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<5x4xf32>, tensor<f32>) -> tensor<5x3xf32>
  %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<5x3xf32>) -> tensor<3x5xf32>
  return %3 : tensor<3x5xf32>
}

// -----

// The window would be read in another order, and the body does not commute.
// must not fire: reduce_window_of_transpose
func.func @main(%arg0: tensor<4x5xi32>) -> tensor<4x3xi32> {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<4x5xi32>) -> tensor<5x4xi32>
  %1 = stablehlo.constant dense<0> : tensor<i32>
  %2 = "stablehlo.reduce_window"(%0, %1) <{window_dimensions = array<i64: 2, 2>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.subtract %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) : (tensor<5x4xi32>, tensor<i32>) -> tensor<4x3xi32>
  return %2 : tensor<4x3xi32>
}

// -----

// fires: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.maximum across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xui8>) -> tensor<3xui8> {
  %0 = stablehlo.constant dense<255> : tensor<ui8>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.minimum across dimensions = [1] : (tensor<3x1xui8>, tensor<ui8>) -> tensor<3xui8>
  return %1 : tensor<3xui8>
}

// -----

// fires: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xi1>) -> tensor<3xi1> {
  %0 = stablehlo.constant dense<true> : tensor<i1>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.and across dimensions = [1] : (tensor<3x1xi1>, tensor<i1>) -> tensor<3xi1>
  return %1 : tensor<3xi1>
}

// -----

// The lowest finite float is above -inf.
// must not fire: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0xFF7FFFFF> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.maximum across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// 127 is the highest i8, but not the highest ui8.
// must not fire: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xui8>) -> tensor<3xui8> {
  %0 = stablehlo.constant dense<127> : tensor<ui8>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.minimum across dimensions = [1] : (tensor<3x1xui8>, tensor<ui8>) -> tensor<3xui8>
  return %1 : tensor<3xui8>
}

// -----

// +0.0 turns -0.0 into +0.0.
// must not fire: reduce_of_one_element
// fires: sum_of_one_element
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// There are two elements.
// must not fire: reduce_of_one_element
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.maximum across dimensions = [1] : (tensor<3x2xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// The body widens the element.
// must not fire: reduce_of_one_element
func.func @main(%arg0: tensor<3x1xf16>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce"(%arg0, %0) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x1xf16>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A reshape needs a static shape.
// must not fire: reduce_of_one_element
func.func @main(%arg0: tensor<?x1xf32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.maximum across dimensions = [1] : (tensor<?x1xf32>, tensor<f32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// fires: window_of_one_element
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%arg0, %0) <{window_dimensions = array<i64: 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// The init value is not the identity.
// must not fire: window_of_one_element
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%arg0, %0) <{window_dimensions = array<i64: 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// The window has two elements.
// must not fire: window_of_one_element
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%arg0, %0) <{window_dimensions = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x3xf32>
  return %1 : tensor<3x3xf32>
}

// -----

// The window skips elements.
// must not fire: window_of_one_element
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%arg0, %0) <{window_dimensions = array<i64: 1, 1>, window_strides = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// The body widens the element.
// must not fire: window_of_one_element
func.func @main(%arg0: tensor<3x4xf16>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%arg0, %0) <{window_dimensions = array<i64: 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<3x4xf16>, tensor<f32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// fires: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<3x8xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [0, 1], interior = [0, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<6x8xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{padding = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x8xf32>, tensor<f32>) -> tensor<3x8xf32>
  return %2 : tensor<3x8xf32>
}

// -----

// The pad has another value.
// must not fire: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<3x7xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.pad %arg0, %1, low = [1, 1], high = [0, 1], interior = [0, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<6x8xf32>
  %3 = "stablehlo.reduce_window"(%2, %0) <{window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x8xf32>, tensor<f32>) -> tensor<3x7xf32>
  return %3 : tensor<3x7xf32>
}

// -----

// The value is not the identity.
// must not fire: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<3x7xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [0, 1], interior = [0, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<6x8xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x8xf32>, tensor<f32>) -> tensor<3x7xf32>
  return %2 : tensor<3x7xf32>
}

// -----

// The pad also goes between the elements.
// must not fire: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<5x7xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [0, 1], interior = [1, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<10x8xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<10x8xf32>, tensor<f32>) -> tensor<5x7xf32>
  return %2 : tensor<5x7xf32>
}

// -----

// The dilation would apply to the pad too.
// must not fire: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<5x7xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [0, 1], interior = [0, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<6x8xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{base_dilations = array<i64: 2, 1>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<6x8xf32>, tensor<f32>) -> tensor<5x7xf32>
  return %2 : tensor<5x7xf32>
}

// -----

// The pad cuts elements off.
// must not fire: reduce_window_of_pad
func.func @main(%arg0: tensor<5x6xf32>) -> tensor<2x6xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %arg0, %0, low = [-1, 0], high = [0, 1], interior = [0, 0] : (tensor<5x6xf32>, tensor<f32>) -> tensor<4x7xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<4x7xf32>, tensor<f32>) -> tensor<2x6xf32>
  return %2 : tensor<2x6xf32>
}

// -----

// The init value is not a constant.
// must not fire: sum_of_one_element
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.add across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: reduce_of_broadcast
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<50x3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<3x4xf32>) -> tensor<50x3x4xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<50x3x4xf32>, tensor<f32>) -> tensor<50x3xf32>
  return %1 : tensor<50x3xf32>
}

// -----

// A maximum does not count the repeats.
// fires: reduce_of_broadcast
func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<3x4xf32>) -> tensor<50x3x4xf32>
  %1 = stablehlo.reduce(%0 init: %arg1) applies stablehlo.maximum across dimensions = [0, 2] : (tensor<50x3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// A sum counts the repeats.
// must not fire: reduce_of_broadcast
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<3x4xf32>) -> tensor<50x3x4xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0, 2] : (tensor<50x3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// Nothing is repeated.
// must not fire: reduce_of_broadcast
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 0] : (tensor<3x4xf32>) -> tensor<4x3xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// There is nothing to reduce.
// must not fire: reduce_of_broadcast
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<3xf32>) -> tensor<0x3xf32>
  %1 = stablehlo.reduce(%0 init: %arg1) applies stablehlo.maximum across dimensions = [0] : (tensor<0x3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: reduce_of_pad
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0, 1], high = [0, 2], interior = [0, 0] : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x7xf32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// Each one of the padding counts.
// must not fire: reduce_of_pad
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0, 1], high = [0, 2], interior = [0, 0] : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x7xf32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// It pads a dimension that is kept.
// must not fire: reduce_of_pad
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<4xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [1, 1], high = [0, 2], interior = [0, 0] : (tensor<3x4xf32>, tensor<f32>) -> tensor<4x7xf32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x7xf32>, tensor<f32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: reduce_of_reduce
func.func @main(%arg0: tensor<2x3x4xi32>) -> tensor<2xi32> {
  %c = stablehlo.constant dense<0> : tensor<i32>
  %0 = stablehlo.reduce(%arg0 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<2x3x4xi32>, tensor<i32>) -> tensor<2x4xi32>
  %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<2x4xi32>, tensor<i32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

// Sums of floats would round at other points.
// must not fire: reduce_of_reduce
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<2x4xf32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x4xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// The init value would count less often.
// must not fire: reduce_of_reduce
func.func @main(%arg0: tensor<2x3x4xi32>) -> tensor<2xi32> {
  %c = stablehlo.constant dense<1> : tensor<i32>
  %0 = stablehlo.reduce(%arg0 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<2x3x4xi32>, tensor<i32>) -> tensor<2x4xi32>
  %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<2x4xi32>, tensor<i32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

// Terms that cancel still give +0.0.
// fires: sum_of_negate
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %arg0 : tensor<2x3xf32>
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Back ends round this sum in different ways.
// must not fire: fold_rounded_sum
func.func @main() -> tensor<f32> {
  %c = stablehlo.constant dense<0.1> : tensor<600xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.reduce(%c init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<600xf32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
