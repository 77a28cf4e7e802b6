module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<i1>, %arg2: tensor<i32>, %arg3: tensor<*xi1>) -> tensor<4xf32> {
    %0 = tf_executor.graph {
      %5 = "tf_executor.ControlTrigger"() {x = 1 : i64} : () -> !tf_executor.control
      %6 = tf_executor.ControlTrigger %5, %5
      %falseOutput, %trueOutput, %control = tf_executor.Switch %arg0, %arg1, %5 : tensor<4xf32>
      %falseOutput_0, %trueOutput_1, %control_2 = tf_executor.Switch %arg0, %arg3, %5 : (tensor<4xf32>, tensor<*xi1>, !tf_executor.control) -> (tensor<4xf32>, tensor<*xf32>, !tf_executor.control)
      %7:4 = tf_executor._SwitchN %arg0, %arg2 of 3 (%5) : tensor<4xf32> {k}
      %output, %value_index, %control_3 = tf_executor.Merge %arg0, %arg0, %arg0, %5 : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, !tf_executor.control) -> (tensor<4xf32>, tensor<i32>, !tf_executor.control)
      %output_4, %value_index_5, %control_6 = tf_executor.Merge %arg0, %arg0, %5 : tensor<4xf32>
      %output_7, %control_8 = tf_executor.Enter %arg0, %5 frame "f" parallel_iterations 3 constant : tensor<4xf32>
      %output_9, %control_10 = tf_executor.Enter %arg0 frame "f" : tensor<4xf32>
      %output_11, %control_12 = tf_executor.Exit %arg0, %5 : tensor<4xf32>
      %output_13, %control_14 = tf_executor.LoopCond %arg1, %5 : tensor<i1>
      %output_15, %token, %control_16 = tf_executor.NextIteration.Source : tensor<4xf32>
      tf_executor.NextIteration.Sink[%token] %arg0, %5 : tensor<4xf32>
      %8:3 = tf_executor.island(%5) {
        %10 = "tf.Relu"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
        tf_executor.yield %10, %arg0 : tensor<4xf32>, tensor<4xf32>
      } {z}
      %control_17 = tf_executor.island {
        tf_executor.yield
      }
      %9:3 = tf_executor.island wraps "tf.Two"() : () -> (tensor<4xf32>, tensor<4xf32>)
      tf_executor.fetch %9#1, %5 : tensor<4xf32>, !tf_executor.control {q}
    } {g}
    %1:4 = tf_device.replicate([%arg0, %0] as %arg4: tensor<4xf32>, %arg0 as %arg5: tensor<4xf32>) {n = 2 : i32} {
      tf_device.return %arg5, %arg4 : tensor<4xf32>, tensor<4xf32>
    }
    tf_device.replicate {n = 2 : i32} {
      tf_device.return
    }
    "tf_device.parallel_execute"() ({
      tf_device.return {k}
    }) : () -> ()
    %2 = "tf_device.launch_func"(%arg0) <{device = "a", func = @f}> : (tensor<4xf32>) -> tensor<4xf32>
    %3 = tf_device.remote_run "/job:w" @f(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    tf_device.send %arg0 "k" "/job:w" : tensor<4xf32>
    %4 = tf_device.receive "k" "/job:w" : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @f(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    return %arg0 : tensor<4xf32>
  }
}
