// satura opt --fast-math --rules simplify --rules cheap.rules

// fires: pool_as_taps
func.func @main(%x: tensor<64xf32>) -> tensor<31xf32> {
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %most = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %most : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>} : (tensor<64xf32>, tensor<f32>) -> tensor<31xf32>
  return %0 : tensor<31xf32>
}

// -----

// must not fire: pool_as_taps
func.func @main(%x: tensor<64xi32>) -> tensor<31xi32> {
  %start = stablehlo.constant dense<0> : tensor<i32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %most = stablehlo.maximum %a, %b : tensor<i32>
    stablehlo.return %most : tensor<i32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>} : (tensor<64xi32>, tensor<i32>) -> tensor<31xi32>
  return %0 : tensor<31xi32>
}

// -----

// must not fire: pool_as_taps
func.func @main(%x: tensor<64xf32>) -> tensor<8xf32> {
  %start = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %most = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %most : tensor<f32>
  }) {window_dimensions = array<i64: 50>, window_strides = array<i64: 2>} : (tensor<64xf32>, tensor<f32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
