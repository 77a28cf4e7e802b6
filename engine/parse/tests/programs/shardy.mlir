module {
  sdy.mesh @mesh = <["x"=2]>
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4x4xf32>) {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"x"}]> : tensor<4xf32>
    %1 = sdy.reshard %arg0 <@mesh, [{"x"}]> : tensor<4xf32>
    %2 = sdy.all_gather [{"x"}] %1 out_sharding=<@mesh, [{}]> : tensor<4xf32>
    %3 = sdy.all_slice [{"x"}] %2 out_sharding=<@mesh, [{"x"}]> : tensor<4xf32>
    %4 = sdy.all_reduce {"x"} %2 out_sharding=<@mesh, [{}]> : tensor<4xf32>
    %5 = sdy.reduce_scatter [{"x"}] %2 out_sharding=<@mesh, [{"x"}]> : tensor<4xf32>
    %6 = sdy.collective_permute %1 out_sharding=<@mesh, [{"x"}]> : tensor<4xf32>
    %7 = sdy.reshard %arg2 <@mesh, [{"x"}, {}]> : tensor<4x4xf32>
    %8 = sdy.all_to_all [{"x"}: 0->1] %7 out_sharding=<@mesh, [{}, {"x"}]> : tensor<4x4xf32>
    %9 = sdy.replicated_to_unreduced {"x"} %2 out_sharding=<@mesh, [{}], unreduced={"x"}> : tensor<4xf32>
    %10 = sdy.sharded_to_unreduced [{"x"}] %1 out_sharding=<@mesh, [{}], unreduced={"x"}> : tensor<4xf32>
    %11 = sdy.constant dense<1.000000e+00> : tensor<4xf32>
    %12 = sdy.data_flow_edge %arg1 sharding=<@mesh, [{"x"}]> : tensor<4xi32>
    %13 = sdy.propagation_barrier %arg0 allowed_direction=BACKWARD : tensor<4xf32>
    sdy.sharding_group %arg0 group_id=3 : tensor<4xf32>
    %14 = sdy.manual_computation(%arg0) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%arg3: tensor<2xf32>) {
      sdy.return %arg3 : tensor<2xf32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    %15 = sdy.named_computation<"layer">(%arg0) out_shardings=[<@mesh, [{"x"}]>] (%arg3: tensor<4xf32>) {
      sdy.return %arg3 : tensor<4xf32>
    } {note} : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
