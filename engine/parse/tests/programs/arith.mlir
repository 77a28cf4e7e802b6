module {
  func.func @numbers(%arg0: i32, %arg1: index, %arg2: f32, %arg3: vector<4xf32>, %arg4: vector<4xi1>, %arg5: f80, %arg6: f8E8M0FNU, %arg7: f4E2M1FN) {
    %cst = arith.constant 1.500000e+00 : f16
    %cst_0 = arith.constant dense<[1, 2]> : vector<2xindex>
    %0 = arith.constant 170141183460469231731687303715884105727 : i128
    %1 = arith.shli %arg0, %arg0 overflow<nsw, nuw> : i32
    %2 = arith.ceildivsi %arg1, %arg1 : index
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %low, %high = arith.mului_extended %arg0, %arg0 : i32
    %3 = arith.trunci %arg0 overflow<nuw> : i32 to i8
    %4 = arith.index_castui %arg1 : index to i32
    %5 = arith.addf %arg3, %arg3 fastmath<nnan,ninf> : vector<4xf32>
    %6 = arith.mulf %arg5, %arg5 fastmath<fast> : f80
    %7 = arith.cmpf true, %arg3, %arg3 fastmath<nsz> : vector<4xf32>
    %8 = arith.select %arg4, %arg3, %arg3 : vector<4xi1>, vector<4xf32>
    %9 = arith.extf %arg2 fastmath<contract> : f32 to f64
    %10 = arith.truncf %arg2 toward_zero : f32 to bf16
    %11 = arith.bitcast %arg2 : f32 to i32
    %12 = arith.scaling_extf %arg7, %arg6 : f4E2M1FN, f8E8M0FNU to f32
    %13 = math.fma %arg2, %arg2, %arg2 fastmath<contract> : f32
    %14 = math.fpowi %arg2, %arg0 : f32, i32
    %15 = math.isnan %arg3 : vector<4xf32>
    %16 = math.ctlz %arg0 : i32
    return
  }
}
