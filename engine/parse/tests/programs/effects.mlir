module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<1xi32>, %arg4: !stablehlo.token, %arg5: tensor<2xui64>) {
    %0 = stablehlo.create_token : !stablehlo.token
    %1 = stablehlo.after_all %arg4, %arg4 : !stablehlo.token
    %2 = stablehlo.partition_id : tensor<ui32>
    %3 = stablehlo.replica_id : tensor<ui32>
    %4:2 = stablehlo.optimization_barrier {note} %arg0, %arg1 : tensor<4xf32>, tensor<4xi32>
    stablehlo.optimization_barrier()
    %5 = stablehlo.tuple %arg0, %arg4 : tuple<tensor<4xf32>, !stablehlo.token>
    %6 = stablehlo.get_tuple_element %5[1] : (tuple<tensor<4xf32>, !stablehlo.token>) -> !stablehlo.token
    %7 = stablehlo.rng %arg2, %arg2, %arg3, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<4xf32>
    %output_state, %output = stablehlo.rng_bit_generator %arg5, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xi32>)
    %8 = stablehlo.custom_call @"my target"(%arg0) {has_side_effect = true, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<4xf32>) -> tensor<4xf32>
    %9 = stablehlo.composite "my.op" %arg0 {decomposition = @helper, version = 2 : i32} : (tensor<4xf32>) -> tensor<4xf32>
    %10 = "stablehlo.send"(%arg0, %arg4) <{channel_handle = #stablehlo.channel_handle<handle = 0, type = 2>, is_host_transfer = true}> : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
    %11 = stablehlo.composite "my.scope"  ({
      stablehlo.return 
    }, {
      stablehlo.return %arg0 : tensor<4xf32>
    }) {decomposition = @source} : () -> tensor<4xf32>
    %12 = call @helper(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
  func.func private @helper(tensor<4xf32> {my.note}) -> (tensor<4xf32> {my.name = "out"}) attributes {my.flag}
  func.func private @source() -> tensor<4xf32>
}
