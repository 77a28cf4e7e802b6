// satura opt --rules simplify --rules xla-cpu

// Without `--fast-math`, a sum of zeros keeps its sign.
// must not fire: depthwise_as_taps
func.func @main(%x: tensor<2x6x3xf32>, %w: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]}
    {batch_group_count = 1 : i64, feature_group_count = 3 : i64} : (tensor<2x6x3xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  return %0 : tensor<2x3x3xf32>
}

// -----

// must not fire: pool_gradient_as_taps
func.func @main(%x: tensor<6xf32>, %g: tensor<3xf32>) -> tensor<6xf32> {
  %init = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = "stablehlo.select_and_scatter"(%x, %g, %init) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %first = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
    : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

// must not fire: scatter_as_sums
func.func @main(%table: tensor<3x4xf32>, %at: tensor<5x1xi32>, %rows: tensor<5x4xf32>) -> tensor<3x4xf32> {
  %0 = "stablehlo.scatter"(%table, %at, %rows) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<3x4xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
