module {
  func.func @reductions(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg2) applies stablehlo.maximum across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %1:2 = stablehlo.reduce(%arg0 init: %arg2), (%arg1 init: %arg3) across dimensions = [0] {note} : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
     reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>)  {
      stablehlo.return %arg6, %arg5 : tensor<f32>, tensor<i32>
    }
    return
  }
  func.func @loops(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0:2 = stablehlo.while(%iterArg = %arg1, %iterArg_0 = %arg0) : tensor<i32>, tensor<4xf32> attributes {note}
    cond {
      %c_1 = stablehlo.constant dense<true> : tensor<i1>
      stablehlo.return %c_1 : tensor<i1>
    } do {
      %c_1 = stablehlo.constant dense<1> : tensor<i32>
      func.call @nothing() : () -> ()
      stablehlo.return %c_1, %iterArg_0 : tensor<i32>, tensor<4xf32>
    }
    %1 = "stablehlo.case"(%arg1) ({
      stablehlo.return %arg0 : tensor<4xf32>
    }, {
      stablehlo.return %0#1 : tensor<4xf32>
    }) : (tensor<i32>) -> tensor<4xf32>
    return
  }
  func.func nested @nothing() {
    return
  }
  func.func @blocks(%arg0: tensor<4xf32>) {
    "my.branch"(%arg0)[^bb1, ^bb2] : (tensor<4xf32>) -> ()
  ^bb1(%0: tensor<4xf32>):  // pred: ^bb0
    "my.branch"(%0)[^bb2] : (tensor<4xf32>) -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  ^bb3:  // no predecessors
    return
  }
  module @inner attributes {my.flag} {
    "my.graph"() ({
      %0 = "my.first"(%1) : (i32) -> i32
      %1 = "my.second"(%0) <{key = 1 : i64}> {other} : (i32) -> i32
    }, {
    }, {
    ^bb0:
    }) : () -> ()
  }
}
