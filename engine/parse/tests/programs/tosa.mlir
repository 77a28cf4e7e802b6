module {
  tosa.variable @v = dense<1.000000e+00> : tensor<1xf32>
  tosa.variable @w : tensor<2xf32>
  func.func @main(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<1x4x4x2xi32>, %arg2: tensor<1x4x4x2xi1>, %arg3: tensor<1xf32>, %arg4: tensor<1xi8>, %arg5: tensor<1xi32>, %arg6: tensor<1x4x4xf32>, %arg7: tensor<2x1x1x2xf32>, %arg8: tensor<2xf32>, %arg9: tensor<1x2xi32>, %arg10: tensor<1x2x4xf32>, %arg11: tensor<4xi8>, %arg12: tensor<256xi8>, %arg13: tensor<1x2x2x2x2xf32>, %arg14: tensor<2x1x1x1x2xf32>, %arg15: tensor<1x1x2x1xf32>, %arg16: tensor<i1>, %arg17: i32, %arg18: i8) {
    %0 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %1 = tosa.const  values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
    %2 = tosa.abs %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %3 = tosa.ceil %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %4 = tosa.cos %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %5 = tosa.erf %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %6 = tosa.exp %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %7 = tosa.floor %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %8 = tosa.identity %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %9 = tosa.log %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %10 = tosa.reciprocal %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %11 = tosa.rsqrt %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %12 = tosa.sigmoid %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %13 = tosa.sin %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %14 = tosa.tanh %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %15 = tosa.bitwise_not %arg1 : (tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %16 = tosa.clz %arg1 : (tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %17 = tosa.logical_not %arg2 : (tensor<1x4x4x2xi1>) -> tensor<1x4x4x2xi1>
    %18 = tosa.add %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %19 = tosa.sub %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %20 = tosa.pow %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %21 = tosa.maximum %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %22 = tosa.minimum %arg0, %arg0 nan_mode<IGNORE> : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %23 = tosa.bitwise_and %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %24 = tosa.bitwise_or %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %25 = tosa.bitwise_xor %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %26 = tosa.intdiv %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %27 = tosa.logical_left_shift %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %28 = tosa.logical_right_shift %arg1, %arg1 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %29 = tosa.logical_and %arg2, %arg2 : (tensor<1x4x4x2xi1>, tensor<1x4x4x2xi1>) -> tensor<1x4x4x2xi1>
    %30 = tosa.logical_or %arg2, %arg2 : (tensor<1x4x4x2xi1>, tensor<1x4x4x2xi1>) -> tensor<1x4x4x2xi1>
    %31 = tosa.logical_xor %arg2, %arg2 : (tensor<1x4x4x2xi1>, tensor<1x4x4x2xi1>) -> tensor<1x4x4x2xi1>
    %32 = tosa.equal %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xi1>
    %33 = tosa.greater %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xi1>
    %34 = tosa.greater_equal %arg0, %arg0 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xi1>
    %35 = tosa.arithmetic_right_shift %arg1, %arg1 round(false) : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
    %36 = tosa.mul %arg0, %arg0, %1 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>, tensor<1xi8>) -> tensor<1x4x4x2xf32>
    %37 = tosa.negate %arg0, %0, %0 : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %38 = tosa.select %arg2, %arg0, %arg0 : (tensor<1x4x4x2xi1>, tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %39 = tosa.table %arg11, %arg12 : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
    %40 = tosa.clamp %arg0 min_val(0.000000e+00 : f32) max_val(6.000000e+00 : f32) nan_mode<IGNORE> : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %41 = tosa.cast %arg0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xi32>
    %42 = tosa.cast %arg1 input_unsigned(true) : (tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xf32>
    %43 = tosa.argmax %arg0 axis(1) nan_mode<IGNORE> : (tensor<1x4x4x2xf32>) -> tensor<1x4x2xi32>
    %44 = tosa.argmin %arg0 axis(1) nan_mode<IGNORE> : (tensor<1x4x4x2xf32>) -> tensor<1x4x2xi32>
    %45 = tosa.reduce_sum %arg0 axis(1) : (tensor<1x4x4x2xf32>) -> tensor<1x1x4x2xf32>
    %46 = tosa.reduce_product %arg0 axis(1) : (tensor<1x4x4x2xf32>) -> tensor<1x1x4x2xf32>
    %47 = tosa.reduce_min %arg0 axis(1) : (tensor<1x4x4x2xf32>) -> tensor<1x1x4x2xf32>
    %48 = tosa.reduce_max %arg0 axis(1) nan_mode<IGNORE> : (tensor<1x4x4x2xf32>) -> tensor<1x1x4x2xf32>
    %49 = tosa.reduce_all %arg2 axis(1) : (tensor<1x4x4x2xi1>) -> tensor<1x1x4x2xi1>
    %50 = tosa.reduce_any %arg2 axis(1) : (tensor<1x4x4x2xi1>) -> tensor<1x1x4x2xi1>
    %51 = tosa.concat %arg0, %arg0 axis(1) : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x8x4x2xf32>
    %52 = tosa.reverse %arg0 axis(1) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %53 = tosa.transpose %arg0 perms([0, 2, 1, 3]) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %54 = tosa.const_shape  values(dense<32> : tensor<1xindex>) : () -> !tosa.shape<1>
    %55 = tosa.const_shape  values(dense<1> : tensor<4xindex>) : () -> !tosa.shape<4>
    %56 = tosa.const_shape  values(dense<0> : tensor<4xindex>) : () -> !tosa.shape<4>
    %57 = tosa.const_shape  values(dense<0> : tensor<8xindex>) : () -> !tosa.shape<8>
    %58 = tosa.const_shape  values(dense<0> : tensor<2xindex>) : () -> !tosa.shape<2>
    %59 = tosa.const_shape  values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
    %60 = tosa.reshape %arg0, %54 : (tensor<1x4x4x2xf32>, !tosa.shape<1>) -> tensor<32xf32>
    %61 = tosa.tile %arg0, %55 : (tensor<1x4x4x2xf32>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
    %62 = tosa.slice %arg0, %56, %55 : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xf32>
    %63 = tosa.pad %arg0, %57, %0 : (tensor<1x4x4x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %64 = tosa.resize %arg0, %55, %58, %58 mode<BILINEAR> : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x2xf32>
    %65 = tosa.gather %arg6, %arg9 : (tensor<1x4x4xf32>, tensor<1x2xi32>) -> tensor<1x2x4xf32>
    %66 = tosa.scatter %arg6, %arg9, %arg10 : (tensor<1x4x4xf32>, tensor<1x2xi32>, tensor<1x2x4xf32>) -> tensor<1x4x4xf32>
    %67 = tosa.matmul %arg6, %arg6, %0, %0 : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
    %68 = tosa.matmul_t %arg6, %arg6, %0, %0 : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
    %69 = tosa.avg_pool2d %arg0, %0, %0 kernel([1, 1]) stride([1, 1]) pad([0, 0, 0, 0]) acc_type(f32) : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %70 = tosa.max_pool2d %arg0 kernel([1, 1]) stride([1, 1]) pad([0, 0, 0, 0]) nan_mode<IGNORE> : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %71 = tosa.avg_pool2d_adaptive %arg0, %0, %0, %59, %59, %56 acc_type(f32) : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
    %72 = tosa.max_pool2d_adaptive %arg0, %59, %59, %56 nan_mode<IGNORE> : (tensor<1x4x4x2xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
    %73 = tosa.conv2d %arg0, %arg7, %arg8, %0, %0 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) local_bound(true) : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %74 = tosa.depthwise_conv2d %arg0, %arg15, %arg8, %0, %0 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) : (tensor<1x4x4x2xf32>, tensor<1x1x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %75 = tosa.conv3d %arg13, %arg14, %arg8, %0, %0 pad([0, 0, 0, 0, 0, 0]) stride([1, 1, 1]) dilation([1, 1, 1]) acc_type(f32) local_bound(true) : (tensor<1x2x2x2x2xf32>, tensor<2x1x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2x2xf32>
    %76 = tosa.transpose_conv2d %arg0, %arg7, %arg8, %0, %0 out_pad([0, 0, 0, 0]) stride([1, 1]) acc_type(f32) local_bound(true) : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
    %output_real, %output_imag = tosa.fft2d %arg6, %arg6 inverse(false) local_bound(true) : (tensor<1x4x4xf32>, tensor<1x4x4xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
    %output_real_0, %output_imag_1 = tosa.rfft2d %arg6 local_bound(true) : (tensor<1x4x4xf32>) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
    %77 = tosa.rescale %arg11, %arg5, %arg4, %1, %1 scale32(true) rounding_mode<SINGLE_ROUND> per_channel(false) input_unsigned(false) output_unsigned(false) : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
    %78 = tosa.apply_scale %arg17, %arg17, %arg18 rounding_mode<DOUBLE_ROUND> : (i32, i32, i8) -> i32
    %79 = tosa.custom %arg0 operator_name("a") domain_name("b") implementation_attrs("c") : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    %80 = tosa.dim %arg0 axis(1) : (tensor<1x4x4x2xf32>) -> !tosa.shape<1>
    %81 = tosa.add_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %82 = tosa.sub_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %83 = tosa.mul_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %84 = tosa.div_ceil_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %85 = tosa.div_floor_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %86 = tosa.mod_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %87 = tosa.max_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %88 = tosa.min_shape %55, %55 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %89 = tosa.exp2_shape %55 : (!tosa.shape<4>) -> !tosa.shape<4>
    %90 = tosa.log2_ceil_shape %55 : (!tosa.shape<4>) -> !tosa.shape<4>
    %91 = tosa.log2_floor_shape %55 : (!tosa.shape<4>) -> !tosa.shape<4>
    %92 = tosa.concat_shape %54, %55 : (!tosa.shape<1>, !tosa.shape<4>) -> !tosa.shape<5>
    tosa.assert_equal_shape %55, %55 allow_broadcast(true) : (!tosa.shape<4>, !tosa.shape<4>) -> ()
    %93 = tosa.slice_shape %55, %arg5, %arg5 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
    %94 = tosa.row_gather %arg6, %arg9, %arg5 : (tensor<1x4x4xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x2x4xf32>
    tosa.variable_write @v, %arg3 : tensor<1xf32>
    %95 = tosa.variable_read @v : tensor<1xf32>
    tosa.cond_if %arg16 : tensor<i1> -> () {
      "tosa.yield"() : () -> ()
    } else {
      "tosa.yield"() : () -> ()
    }
    %96 = tosa.cond_if %arg16 : tensor<i1> -> tensor<1xf32> {
      tosa.yield %arg3 : tensor<1xf32>
    } else {
      tosa.yield %arg3 : tensor<1xf32>
    } {note}
    %97:2 = tosa.cond_if %arg16 (%arg19 = %arg3) : tensor<i1> (tensor<1xf32>) -> (tensor<1xf32>, tensor<1xf32>) {
    ^bb0(%arg19: tensor<1xf32>):
      tosa.yield %arg19, %arg19 : tensor<1xf32>, tensor<1xf32>
    } else {
    ^bb0(%arg19: tensor<1xf32>):
      tosa.yield %arg19, %arg19 : tensor<1xf32>, tensor<1xf32>
    }
    %98 = tosa.while_loop (%arg19 = %arg3) : (tensor<1xf32>) -> tensor<1xf32> {
      tosa.yield %arg16 : tensor<i1>
    } do {
    ^bb0(%arg19: tensor<1xf32>):
      tosa.yield %arg19 : tensor<1xf32>
    } attributes {note}
    return
  }
}
