module {
  func.func @loops(%arg0: index, %arg1: i32, %arg2: i1, %arg3: f32, %arg4: tensor<8xf32>) -> f32 {
    scf.for %arg5 = %arg0 to %arg0 step %arg0 {
    } {note}
    %0:2 = scf.for %arg5 = %arg1 to %arg1 step %arg1 iter_args(%arg6 = %arg3, %arg7 = %arg1) -> (f32, i32) : i32 {
      scf.yield %arg6, %arg5 : f32, i32
    }
    scf.if %arg2 {
      cf.assert %arg2, "holds"
    }
    scf.while : () -> () {
      scf.condition(%arg2)
    } do {
      scf.yield
    } attributes {note}
    %1 = scf.while (%arg5 = %arg1) : (i32) -> f32 {
      scf.condition(%arg2) %arg3 : f32
    } do {
    ^bb0(%arg5: f32):
      scf.yield %arg1 : i32
    }
    %2 = scf.index_switch %arg0 -> f32 
    case 2 {
      scf.yield %arg3 : f32
    }
    default {
      scf.yield %1 : f32
    }
    scf.index_switch %arg0 
    case 2 {
      scf.yield
    }
    default {
    }
    %3 = scf.execute_region -> f32 {
      cf.br ^bb1(%arg3 : f32)
    ^bb1(%7: f32):  // pred: ^bb0
      scf.yield %7 : f32
    }
    scf.parallel (%arg5, %arg6) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
    }
    %4 = scf.parallel (%arg5) = (%arg0) to (%arg0) step (%arg0) init (%arg3) -> f32 {
      scf.reduce(%arg3 : f32) {
      ^bb0(%arg6: f32, %arg7: f32):
        scf.reduce.return %arg6 : f32
      }
    }
    scf.forall (%arg5, %arg6) in (%arg0, 4) {
    }
    %5 = scf.forall (%arg5) = (0) to (8) step (2) shared_outs(%arg6 = %arg4) -> (tensor<8xf32>) {
      %extracted_slice = tensor.extract_slice %arg6[%arg5] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg6[%arg5] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    cf.cond_br %arg2 weights([1, 9]), ^bb1, ^bb2(%arg3 : f32)
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.switch %arg1 : i32, [
     default: ^bb2(%arg3 : f32),
      -1: ^bb1,
      4: ^bb2(%3 : f32)
    ]
  ^bb2(%6: f32):  // 3 preds: ^bb0, ^bb1, ^bb1
    return %6 : f32
  }
}
