module {
  func.func @named(%arg0: f64, %arg1: tensor<?xi32>, %arg2: tensor<?xi8>, %arg3: tensor<?xf32>, %arg4: tensor<?xi1>, %arg5: tensor<?x?xf16>, %arg6: tensor<?x?xf32>, %arg7: tensor<?x?x?xf32>, %arg8: tensor<?x?x?xi8>, %arg9: tensor<?x?xi32>, %arg10: tensor<?x?x?xi32>, %arg11: tensor<i32>, %arg12: tensor<?xf16>, %arg13: tensor<?x?xi8>, %arg14: tensor<?x?x?xf16>, %arg15: tensor<?x?x?x?xf32>, %arg16: tensor<?x?x?x?x?xi8>, %arg17: tensor<?x?x?x?x?xi32>, %arg18: i32, %arg19: tensor<?x?x?x?xi8>, %arg20: tensor<?x?x?x?xi32>, %arg21: tensor<?x?x?x?x?xf16>, %arg22: tensor<?x?x?x?x?xf32>, %arg23: tensor<?x?x?x?xf16>, %arg24: tensor<?x?x?x?x?x?xf32>, %arg25: tensor<?x?xi1>) {
    %0 = linalg.fill ins(%arg0 : f64) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2 : tensor<?xi8>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %2 = linalg.abs ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %3 = linalg.negf ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %4 = linalg.square ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %5 = linalg.reciprocal ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %6 = linalg.ceil ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %7 = linalg.floor ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %8 = linalg.round ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %9 = linalg.exp ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %10 = linalg.log ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %11 = linalg.sqrt ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %12 = linalg.rsqrt ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %13 = linalg.tanh ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %14 = linalg.erf ins(%arg3 : tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %15 = linalg.add ins(%arg3, %arg3 : tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %16 = linalg.sub ins(%arg1, %arg1 : tensor<?xi32>, tensor<?xi32>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    %17 = linalg.mul ins(%arg3, %arg3 : tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %18 = linalg.div ins(%arg3, %arg3 : tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %19 = linalg.div_unsigned ins(%arg1, %arg1 : tensor<?xi32>, tensor<?xi32>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    %20 = linalg.max ins(%arg1, %arg1 : tensor<?xi32>, tensor<?xi32>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    %21 = linalg.min ins(%arg3, %arg3 : tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %22 = linalg.powf ins(%arg3, %arg3 : tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %23 = linalg.select ins(%arg4, %arg3, %arg3 : tensor<?xi1>, tensor<?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %24 = linalg.matmul ins(%arg5, %arg5 : tensor<?x?xf16>, tensor<?x?xf16>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %25 = linalg.batch_matmul ins(%arg7, %arg7 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %26 = linalg.batch_reduce_matmul ins(%arg8, %arg8 : tensor<?x?x?xi8>, tensor<?x?x?xi8>) outs(%arg9 : tensor<?x?xi32>) -> tensor<?x?xi32>
    %27 = linalg.matmul_transpose_a ins(%arg6, %arg6 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %28 = linalg.batch_matmul_transpose_a ins(%arg8, %arg8 : tensor<?x?x?xi8>, tensor<?x?x?xi8>) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %29 = linalg.matmul_transpose_b ins(%arg5, %arg5 : tensor<?x?xf16>, tensor<?x?xf16>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %30 = linalg.batch_matmul_transpose_b ins(%arg7, %arg7 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %31 = linalg.dot ins(%arg2, %arg2 : tensor<?xi8>, tensor<?xi8>) outs(%arg11 : tensor<i32>) -> tensor<i32>
    %32 = linalg.matvec ins(%arg5, %arg12 : tensor<?x?xf16>, tensor<?xf16>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %33 = linalg.vecmat ins(%arg3, %arg6 : tensor<?xf32>, tensor<?x?xf32>) outs(%arg3 : tensor<?xf32>) -> tensor<?xf32>
    %34 = linalg.batch_matvec ins(%arg8, %arg13 : tensor<?x?x?xi8>, tensor<?x?xi8>) outs(%arg9 : tensor<?x?xi32>) -> tensor<?x?xi32>
    %35 = linalg.batch_vecmat ins(%arg5, %arg14 : tensor<?x?xf16>, tensor<?x?x?xf16>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %36 = linalg.mmt4d ins(%arg15, %arg15 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %37 = linalg.batch_mmt4d ins(%arg16, %arg16 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %38 = linalg.quantized_matmul ins(%arg13, %arg13, %arg18, %arg18 : tensor<?x?xi8>, tensor<?x?xi8>, i32, i32) outs(%arg9 : tensor<?x?xi32>) -> tensor<?x?xi32>
    %39 = linalg.quantized_batch_matmul ins(%arg8, %arg8, %arg18, %arg18 : tensor<?x?x?xi8>, tensor<?x?x?xi8>, i32, i32) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %40 = linalg.conv_1d ins(%arg2, %arg2 : tensor<?xi8>, tensor<?xi8>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    %41 = linalg.conv_2d ins(%arg5, %arg5 : tensor<?x?xf16>, tensor<?x?xf16>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %42 = linalg.conv_3d ins(%arg7, %arg7 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %43 = linalg.conv_1d_ncw_fcw ins(%arg8, %arg8 : tensor<?x?x?xi8>, tensor<?x?x?xi8>) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %44 = linalg.conv_1d_nwc_wcf ins(%arg14, %arg14 : tensor<?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %45 = linalg.conv_2d_nchw_fchw ins(%arg15, %arg15 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %46 = linalg.conv_2d_nchw_fchw_q ins(%arg19, %arg19, %arg18, %arg18 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %47 = linalg.conv_2d_ngchw_fgchw ins(%arg21, %arg21 : tensor<?x?x?x?x?xf16>, tensor<?x?x?x?x?xf16>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %48 = linalg.conv_2d_ngchw_gfchw ins(%arg22, %arg22 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %49 = linalg.conv_2d_ngchw_gfchw_q ins(%arg16, %arg16, %arg18, %arg18 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %50 = linalg.conv_2d_nhwc_fhwc ins(%arg23, %arg23 : tensor<?x?x?x?xf16>, tensor<?x?x?x?xf16>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %51 = linalg.conv_2d_nhwc_fhwc_q ins(%arg19, %arg19, %arg18, %arg18 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %52 = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>} ins(%arg19, %arg19 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %53 = linalg.conv_2d_nhwc_hwcf_q ins(%arg19, %arg19, %arg18, %arg18 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %54 = linalg.conv_2d_nhwgc_gfhwc ins(%arg22, %arg22 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %55 = linalg.conv_2d_nhwgc_gfhwc_q ins(%arg16, %arg16, %arg18, %arg18 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %56 = linalg.conv_3d_ncdhw_fcdhw ins(%arg21, %arg21 : tensor<?x?x?x?x?xf16>, tensor<?x?x?x?x?xf16>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %57 = linalg.conv_3d_ndhwc_dhwcf ins(%arg22, %arg22 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %58 = linalg.conv_3d_ndhwc_dhwcf_q ins(%arg16, %arg16, %arg18, %arg18 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %59 = linalg.depthwise_conv_1d_ncw_cw ins(%arg14, %arg5 : tensor<?x?x?xf16>, tensor<?x?xf16>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %60 = linalg.depthwise_conv_1d_nwc_wc ins(%arg7, %arg6 : tensor<?x?x?xf32>, tensor<?x?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %61 = linalg.depthwise_conv_1d_nwc_wcm ins(%arg8, %arg8 : tensor<?x?x?xi8>, tensor<?x?x?xi8>) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %62 = linalg.depthwise_conv_2d_nchw_chw ins(%arg23, %arg14 : tensor<?x?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %63 = linalg.depthwise_conv_2d_nhwc_hwc ins(%arg15, %arg7 : tensor<?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %64 = linalg.depthwise_conv_2d_nhwc_hwc_q ins(%arg19, %arg8, %arg18, %arg18 : tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, i32, i32) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %65 = linalg.depthwise_conv_2d_nhwc_hwcm ins(%arg23, %arg23 : tensor<?x?x?x?xf16>, tensor<?x?x?x?xf16>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %66 = linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%arg19, %arg19, %arg18, %arg18 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %67 = linalg.depthwise_conv_3d_ncdhw_cdhw ins(%arg16, %arg19 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %68 = linalg.depthwise_conv_3d_ndhwc_dhwc ins(%arg21, %arg23 : tensor<?x?x?x?x?xf16>, tensor<?x?x?x?xf16>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %69 = linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%arg22, %arg22 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg24 : tensor<?x?x?x?x?x?xf32>) -> tensor<?x?x?x?x?x?xf32>
    %70 = linalg.pooling_nchw_max ins(%arg19, %arg13 : tensor<?x?x?x?xi8>, tensor<?x?xi8>) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %71 = linalg.pooling_nchw_sum ins(%arg23, %arg5 : tensor<?x?x?x?xf16>, tensor<?x?xf16>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %72 = linalg.pooling_ncw_max ins(%arg7, %arg3 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %73 = linalg.pooling_ncw_sum ins(%arg8, %arg2 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %74 = linalg.pooling_ndhwc_max ins(%arg21, %arg14 : tensor<?x?x?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %75 = linalg.pooling_ndhwc_min ins(%arg22, %arg7 : tensor<?x?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg22 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    %76 = linalg.pooling_ndhwc_sum ins(%arg16, %arg8 : tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>) outs(%arg17 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    %77 = linalg.pooling_nhwc_max ins(%arg23, %arg5 : tensor<?x?x?x?xf16>, tensor<?x?xf16>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %78 = linalg.pooling_nhwc_max_unsigned ins(%arg15, %arg6 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %79 = linalg.pooling_nhwc_min ins(%arg19, %arg13 : tensor<?x?x?x?xi8>, tensor<?x?xi8>) outs(%arg20 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    %80 = linalg.pooling_nhwc_min_unsigned ins(%arg23, %arg5 : tensor<?x?x?x?xf16>, tensor<?x?xf16>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %81 = linalg.pooling_nhwc_sum ins(%arg15, %arg6 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg15 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    %82 = linalg.pooling_nwc_max ins(%arg8, %arg2 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %83 = linalg.pooling_nwc_max_unsigned ins(%arg14, %arg12 : tensor<?x?x?xf16>, tensor<?xf16>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %84 = linalg.pooling_nwc_min ins(%arg7, %arg3 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %85 = linalg.pooling_nwc_min_unsigned ins(%arg8, %arg2 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg10 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    %86 = linalg.pooling_nwc_sum ins(%arg14, %arg12 : tensor<?x?x?xf16>, tensor<?xf16>) outs(%arg7 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %87 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg6, %arg6 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %88 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg6, %arg6 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %89 = linalg.matmul ins(%arg25, %arg25 : tensor<?x?xi1>, tensor<?x?xi1>) outs(%arg25 : tensor<?x?xi1>) -> tensor<?x?xi1>
    %90 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%arg6, %arg6 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    %91 = linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg3 : tensor<?xf32>) outs(%arg6 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return
  }
  func.func @structured(%arg0: tensor<4x8xf32>, %arg1: tensor<8x4xf32>, %arg2: tensor<4xf32>, %arg3: memref<4x8xf32>, %arg4: tensor<2x2x2x4xf32>, %arg5: f32, %arg6: index) {
    %0 = linalg.generic {doc = "sum", indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<4x8xf32>) outs(%arg2 : tensor<4xf32>) attrs =  {note} {
    ^bb0(%in: f32, %out: f32):
      %2 = linalg.index 1 : index
      %3 = arith.addf %in, %out : f32
      linalg.yield %3 : f32
    } -> tensor<4xf32>
    linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%arg3 : memref<4x8xf32>) {
    ^bb0(%out: f32):
      linalg.yield %arg5 : f32
    }
    linalg.fill ins(%arg5 : f32) outs(%arg3 : memref<4x8xf32>)
    %mapped = linalg.map ins(%arg2, %arg2 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>) (%in: f32, %in_0: f32) {
      %2 = arith.subf %in, %in_0 : f32
      linalg.yield %2 : f32
    }
    %reduced = linalg.reduce ins(%arg0 : tensor<4x8xf32>) outs(%arg2 : tensor<4xf32>) dimensions = [1] (%in: f32, %init: f32) {
      %2 = arith.subf %init, %in : f32
      linalg.yield %2 : f32
    }
    %transposed = linalg.transpose ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<8x4xf32>) permutation = [1, 0]
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4x8xf32>) dimensions = [1]
    %1 = linalg.softmax dimension(1) ins(%arg0 : tensor<4x8xf32>) outs(%arg0 : tensor<4x8xf32>) -> tensor<4x8xf32>
    %pack = linalg.pack %arg0 padding_value(%arg5 : f32) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg4 : tensor<4x8xf32> -> tensor<2x2x2x4xf32>
    %unpack = linalg.unpack %arg4 inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg0 : tensor<2x2x2x4xf32> -> tensor<4x8xf32>
    return
  }
}
