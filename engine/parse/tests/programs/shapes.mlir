module {
  func.func @static(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<4x4xf32>) {
    %0 = stablehlo.reshape %arg2 : (tensor<4x4xf32>) -> tensor<16xf32>
    %1 = stablehlo.transpose %arg2, dims = [1, 0] {mhlo.sharding = "{replicated}"} : (tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = stablehlo.broadcast %arg0, sizes = [4] : (tensor<4xf32>) -> tensor<4x4xf32>
    %3 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<4x4xf32>
    %4 = stablehlo.concatenate %arg0, %arg0, dim = 0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    %5 = stablehlo.slice %arg2 [1:3, 0:4:2] : (tensor<4x4xf32>) -> tensor<2x2xf32>
    %6 = stablehlo.pad %arg0, %arg1, low = [-1], high = [2], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
    %7 = stablehlo.iota dim = 1 : tensor<4x4xf32>
    %8 = stablehlo.reverse %arg2, dims = [0] : tensor<4x4xf32>
    return
  }
  func.func @dynamic(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<4x4xf32>, %arg4: tensor<1xi32>) {
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<4xf32>) -> tensor<i32>
    %1 = stablehlo.set_dimension_size %arg0, %arg2, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
    %2 = stablehlo.dynamic_broadcast_in_dim %arg1, %arg4, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
    %3 = stablehlo.dynamic_iota %arg4, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>
    %4 = stablehlo.dynamic_pad %arg0, %arg1, %arg4, %arg4, %arg4 : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    %5 = stablehlo.dynamic_reshape %arg3, %arg4 : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<?xf32>
    %6 = stablehlo.dynamic_slice %arg0, %arg2, sizes = [2] : (tensor<4xf32>, tensor<i32>) -> tensor<2xf32>
    %7 = stablehlo.dynamic_update_slice %arg0, %arg0, %arg2 : (tensor<4xf32>, tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
    %8 = stablehlo.real_dynamic_slice %arg0, %arg4, %arg4, %arg4 : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}
