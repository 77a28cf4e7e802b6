// What came to StableHLO late, among the ops and attributes of other dialects.
!t = tensor<16x8xf32>
module {
  sdy.mesh @m = <["x"=4, "y"=2]>
  sdy.mesh @n = <["x"=2], device_ids=[1, 0]>
  func.func @main(%a: !t {sdy.sharding = #sdy.sharding<@m, [{"x":(1)2, ?}p1, {?}], replicated={"y"}>}, %u: !t {sdy.sharding = #sdy.sharding<@m, [{}, {}], unreduced=max{"x"}>}, %g: !t {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) -> !t {
    %0 = sdy.sharding_constraint %a <mesh<["a"=8]>, [{"a"}, {}]> : !t
    %1 = stablehlo.custom_call @f(%0) {api_version = 4 : i32, backend_config = {size = 2 : i64}, sdy.sharding_rule = #sdy.op_sharding_rule<([ij, k])->([ij, k]) {i=4, j=4, k=8} need_replication={k}, custom>} : (!t) -> !t
    %2 = sdy.all_reduce max {"x"} %u out_sharding=<@m, [{}, {}]> : !t
    %3 = sdy.all_gather [{"x"}, {}] %g out_sharding=<@m, [{}, {}]> : !t
    %4 = sdy.all_to_all [{"x"}: 0->1] %g out_sharding=<@m, [{}, {"x"}]> : !t
    %5 = sdy.manual_computation(%3) in_shardings=[<@m, [{"x"}, {}]>] out_shardings=[<@m, [{"x"}, {}]>] manual_axes={"x"} (%b: tensor<4x8xf32>) {
      %6 = stablehlo.exp2 %b {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4x8xf32>
      sdy.return %6 : tensor<4x8xf32>
    } : (!t) -> !t
    %7 = stablehlo.fma %5, %2, %4 : !t
    %8 = stablehlo.log2 %7 {my.map = affine_map<(d0, d1)[s0] -> (d0 - d1 * 2 + s0 - 3, (d0 + 1) floordiv 2)>, my.mark, my.strides = strided<[?, 1], offset: 2>} : !t
    %v, %i = chlo.top_k(%8, k = 2, is_stable = false) : !t -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %9 = stablehlo.dot_general %8, %1, contracting_dims = [1] x [1], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (!t, !t) -> tensor<16x16xf32>
    %roots = stablehlo.constant dense<1> : tensor<1xi32>
    %10 = "stablehlo.collective_broadcast"(%8, %roots) <{has_dynamic_root, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (!t, tensor<1xi32>) -> !t
    %11 = "stablehlo.collective_reduce"(%10) <{replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @m, axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>]>}> ({
    ^bb0(%p: tensor<f32>, %q: tensor<f32>):
      stablehlo.return %q : tensor<f32>
    }) : (!t) -> !t
    %12 = stablehlo.convert %11 : (!t) -> tensor<16x8xf8E4M3FN>
    return %11 : !t
  }
}
