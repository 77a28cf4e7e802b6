module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>, %arg2: tensor<4xcomplex<f32>>, %arg3: tensor<1xi32>, %arg4: tensor<1x4x1xf32>) {
    %0 = stablehlo.dot %arg0, %arg0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
    %1 = stablehlo.dot %arg0, %arg0, precision = [HIGH, DEFAULT] : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
    %2 = stablehlo.dot_general %arg0, %arg0, contracting_dims = [] x [] : (tensor<4xf32>, tensor<4xf32>) -> tensor<4x4xf32>
    %3 = stablehlo.dot_general %arg1, %arg1, batching_dims = [0] x [1], contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4xf32>
    %4 = stablehlo.convolution(%arg4, %arg4) dim_numbers = [b, 0, f]x[o, 0, i]->[b, 0, f], window = {stride = [1], pad = [[1, 2]], lhs_dilate = [1], rhs_dilate = [1], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x1xf32>, tensor<1x4x1xf32>) -> tensor<1x4x1xf32>
    %5 = stablehlo.convolution(%arg4, %arg4) dim_numbers = [b, 0, f]x[o, 0, i]->[f, b, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x1xf32>, tensor<1x4x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.einsum %arg0, %arg0, config = "a,b->ab" : (tensor<4xf32>, tensor<4xf32>) -> tensor<4x4xf32>
    %7 = stablehlo.unary_einsum %arg1, config = "ab->a" : (tensor<4x4xf32>) -> tensor<4xf32>
    %8 = stablehlo.fft %arg2, type = IFFT, length = [4] : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    %9 = stablehlo.cholesky %arg1, lower = true : tensor<4x4xf32>
    %10 = "stablehlo.gather"(%arg1, %arg3) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, slice_sizes = array<i64: 1, 4>}> : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<4xf32>
    return
  }
}
