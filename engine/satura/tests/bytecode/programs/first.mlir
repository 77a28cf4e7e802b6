// What StableHLO 0.9 could say already. No attribute has its default, which an artifact would not tell from none.
!s = tensor<f32>
!m = tensor<4x4xf32>
module @first attributes {mhlo.num_replicas = 2 : i32} {
  func.func public @main(%x: !m {jax.arg_info = "x"}, %rows: tensor<2x1xi32>, %image: tensor<1x4x4x2xf32>) -> (!m {jax.result_info = "y"}) {
    %zero = stablehlo.constant dense<-0.0> : !s
    %kernel = stablehlo.constant dense<[[[[1.0], [2.5]]]]> : tensor<1x1x2x1xf32>
    %few = stablehlo.constant dense<[true, false, false]> : tensor<3xi1>
    %many = stablehlo.constant dense<[true, false, false, true, true, false, true, true, false, true]> : tensor<10xi1>
    %all = stablehlo.constant dense<true> : tensor<4x4xi1>
    %narrow = stablehlo.constant dense<[-8, 7]> : tensor<2xi4>
    %none = stablehlo.constant dense<> : tensor<0x3xbf16>
    %pair = stablehlo.constant dense<(1.0, -2.0)> : tensor<complex<f64>>
    %0 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0], precision = [HIGHEST, DEFAULT] : (!m, !m) -> !m
    %1 = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], reverse = [false, true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x2x2x1xf32>
    %2 = "stablehlo.gather"(%0, %rows) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (!m, tensor<2x1xi32>) -> tensor<2x4xf32>
    %3 = "stablehlo.reduce_window"(%x, %zero) <{padding = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>}> ({
    ^bb0(%a: !s, %b: !s):
      %sum = stablehlo.add %a, %b : !s
      stablehlo.return %sum : !s
    }) : (!m, !s) -> !m
    %4 = "stablehlo.all_gather"(%2) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 3, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> : (tensor<2x4xf32>) -> !m
    %5 = stablehlo.custom_call @kernel(%4) {api_version = 2 : i32, called_computations = [@same], operand_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]} : (!m) -> !m
    %6 = stablehlo.compare LT, %5, %3, TOTALORDER : (!m, !m) -> tensor<4x4xi1>
    %size = stablehlo.constant dense<3> : tensor<i32>
    %8 = stablehlo.set_dimension_size %x, %size, dim = 0 : (!m, tensor<i32>) -> tensor<?x4xf32, #stablehlo.bounds<4, ?>>
    %token = stablehlo.create_token : !stablehlo.token
    %9 = stablehlo.tuple %token, %x : tuple<!stablehlo.token, !m>
    %shape = stablehlo.constant dense<4> : tensor<2xi64>
    %10 = stablehlo.rng %zero, %zero, %shape, distribution = NORMAL : (!s, !s, tensor<2xi64>) -> !m
    %11 = stablehlo.exponential %10 {my.note = {a = [1.5 : f16, "b", -3 : i8]}} : !m
    %12 = call @same(%11) : (!m) -> !m
    return %12 : !m
  }
  func.func private @same(%x: !m) -> !m {
    return %x : !m
  }
}
