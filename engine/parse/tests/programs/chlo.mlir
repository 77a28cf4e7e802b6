module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<4x4xf32>, %arg5: tensor<4xcomplex<f32>>, %arg6: tensor<4xi1>) {
    %0 = chlo._asin_acos_kernel %arg5 : tensor<4xcomplex<f32>> -> tensor<4xcomplex<f32>>
    %1 = chlo.acos %arg0 : tensor<4xf32> -> tensor<4xf32>
    %2 = chlo.acosh %arg0 : tensor<4xf32> -> tensor<4xf32>
    %3 = chlo.asin %arg0 : tensor<4xf32> -> tensor<4xf32>
    %4 = chlo.asinh %arg0 : tensor<4xf32> -> tensor<4xf32>
    %5 = chlo.atan %arg0 : tensor<4xf32> -> tensor<4xf32>
    %6 = chlo.atanh %arg0 : tensor<4xf32> -> tensor<4xf32>
    %7 = chlo.bessel_i1e %arg0 : tensor<4xf32> -> tensor<4xf32>
    %8 = chlo.conj %arg0 : tensor<4xf32> -> tensor<4xf32>
    %9 = chlo.cosh %arg0 : tensor<4xf32> -> tensor<4xf32>
    %10 = chlo.digamma %arg0 : tensor<4xf32> -> tensor<4xf32>
    %11 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
    %12 = chlo.erf_inv %arg0 : tensor<4xf32> -> tensor<4xf32>
    %13 = chlo.erfc %arg0 : tensor<4xf32> -> tensor<4xf32>
    %14 = chlo.lgamma %arg0 : tensor<4xf32> -> tensor<4xf32>
    %15 = chlo.sinh %arg0 : tensor<4xf32> -> tensor<4xf32>
    %16 = chlo.square %arg0 : tensor<4xf32> -> tensor<4xf32>
    %17 = chlo.tan %arg0 : tensor<4xf32> -> tensor<4xf32>
    %18 = chlo.is_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    %19 = chlo.is_neg_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    %20 = chlo.is_pos_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    %21 = chlo.next_after %arg0, %arg0 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    %22 = chlo.polygamma %arg0, %arg0 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    %23 = chlo.zeta %arg0, %arg0 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    %24 = chlo.mulhi %arg1, %arg1 : tensor<4xi32>, tensor<4xi32> -> tensor<4xi32>
    %25 = chlo.broadcast_add %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %26 = chlo.broadcast_atan2 %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %27 = chlo.broadcast_divide %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %28 = chlo.broadcast_maximum %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %29 = chlo.broadcast_minimum %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %30 = chlo.broadcast_multiply %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %31 = chlo.broadcast_next_after %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %32 = chlo.broadcast_polygamma %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %33 = chlo.broadcast_power %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %34 = chlo.broadcast_remainder %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %35 = chlo.broadcast_subtract %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %36 = chlo.broadcast_zeta %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %37 = chlo.broadcast_and %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %38 = chlo.broadcast_or %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %39 = chlo.broadcast_xor %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %40 = chlo.broadcast_shift_left %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %41 = chlo.broadcast_shift_right_arithmetic %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %42 = chlo.broadcast_shift_right_logical %arg1, %arg3 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %43 = chlo.broadcast_complex %arg0, %arg2 : (tensor<4xf32>, tensor<f32>) -> tensor<4xcomplex<f32>>
    %44 = chlo.broadcast_compare %arg0, %arg0 {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GE>} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %45 = chlo.broadcast_select %arg6, %arg0, %arg2 : (tensor<4xi1>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %46 = chlo.constant dense<1.500000e+00> : tensor<4xf32>
    %47 = "chlo.constant_like"(%arg0) <{value = 2.000000e+00 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
    %values, %indices = chlo.top_k(%arg0, k = 4) : tensor<4xf32> -> (tensor<4xf32>, tensor<4xi32>)
    %48:2 = chlo.scan(%arg4) inits (%arg0) dimension=0  attributes {is_reverse = true} {
    ^bb0(%input: tensor<4xf32>, %carry: tensor<4xf32>):
      stablehlo.return %input, %carry : tensor<4xf32>, tensor<4xf32>
    } : (tensor<4x4xf32>, tensor<4xf32>) -> (tensor<4x4xf32>, tensor<4xf32>)
    return
  }
}
