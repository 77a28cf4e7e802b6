module {
  func.func @main(%arg0: tensor<1x4x2xf32>, %arg1: tensor<3x2x2xf32>, %arg2: tensor<4x4xf32>, %arg3: tensor<i32>) -> (tensor<1x2x2xf32>, tensor<4xf32>, tensor<i32>, !mhlo.token) {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = mhlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 1]], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#mhlo<precision HIGH>, #mhlo<precision DEFAULT>]} : (tensor<1x4x2xf32>, tensor<3x2x2xf32>) -> tensor<1x2x2xf32>
    %2 = "mhlo.transpose"(%arg2) <{permutation = dense<[1, 0]> : tensor<2xi64>}> {mhlo.sharding = "{replicated}"} : (tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = "mhlo.dot_general"(%2, %arg2) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>}> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %4 = mhlo.reduce(%3 init: %0) applies mhlo.add across dimensions = [0] : (tensor<4x4xf32>, tensor<f32>) -> tensor<4xf32>
    %5 = mhlo.create_token : !mhlo.token
    %6:2 = mhlo.while(%iterArg = %arg3, %iterArg_0 = %5) : tensor<i32>, !mhlo.token
    cond {
      %7 = mhlo.constant dense<3> : tensor<i32>
      %8 = mhlo.compare LT, %iterArg, %7, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      mhlo.return %8 : tensor<i1>
    } do {
      %7 = mhlo.constant dense<1> : tensor<i32>
      %8 = mhlo.add %iterArg, %7 : tensor<i32>
      %9 = "mhlo.outfeed"(%8, %iterArg_0) <{outfeed_config = ""}> : (tensor<i32>, !mhlo.token) -> !mhlo.token
      mhlo.return %8, %9 : tensor<i32>, !mhlo.token
    }
    mhlo.custom_call @log(%4) {has_side_effect = true} : (tensor<4xf32>) -> ()
    return %1, %4, %6#0, %6#1 : tensor<1x2x2xf32>, tensor<4xf32>, tensor<i32>, !mhlo.token
  }
}
