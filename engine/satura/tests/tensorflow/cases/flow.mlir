// Written by record.py, with the results of TensorFlow 2.22.1.
module attributes {
  case.inputs = [dense<[[0.25, 1.5, 0.75], [0.0, 2.25, 0.25]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.results = [dense<[[0.25, 9.0, 2.25], [0.0, 20.25, 0.25]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Greater"(%arg1, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.If"(%outputs_0, %arg0) <{else_branch = @cond_false_79600, is_stateless = true, then_branch = @cond_true_79590}> {Tcond = i1, Tin = [f32], Tout = [f32], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<2x3>]} : (tensor<*xi1>, tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Identity"(%outputs_2) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Case"(%arg1, %outputs_4) <{branches = [@switch_case_indexed_case_branch0_79720, @switch_case_indexed_case_branch1_79730, @switch_case_indexed_case_branch2_79740], is_stateless = true}> {Tin = [f32], Tout = [f32], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<2x3>]} : (tensor<i32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Identity"(%outputs_6) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Identity"(%outputs_8) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_10 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @cond_false_79600(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Tanh"(%arg0) : (tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_0 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @cond_true_79590(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Mul"(%arg0, %outputs) : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Identity"(%outputs_0) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_2 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @switch_case_indexed_case_branch0_79720(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs) : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Identity"(%outputs_0) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_2 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @switch_case_indexed_case_branch1_79730(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Mul"(%arg0, %arg0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_0 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @switch_case_indexed_case_branch2_79740(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Neg"(%arg0) : (tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_0 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75, -3.0, -1.0], [-1.0, -0.25, 0.75]]> : tensor<2x3xf32>, dense<2> : tensor<i32>],
  case.results = [dense<[[-1.5, 6.0, 2.0], [2.0, 0.5, -1.5]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Greater"(%arg1, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.If"(%0, %arg0) <{else_branch = @cond_false_80100, is_stateless = true, then_branch = @cond_true_80090}> {Tcond = i1, Tin = [f32], Tout = [f32], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Identity"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.Case"(%arg1, %2) <{branches = [@switch_case_indexed_case_branch0_80220, @switch_case_indexed_case_branch1_80230, @switch_case_indexed_case_branch2_80240], is_stateless = true}> {Tin = [f32], Tout = [f32], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %4 = "tf.Identity"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = "tf.Identity"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %5 : tensor<2x3xf32>
  }
  func.func private @cond_false_80100(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Tanh"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @cond_true_80090(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.Mul"(%arg0, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @switch_case_indexed_case_branch0_80220(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @switch_case_indexed_case_branch1_80230(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Mul"(%arg0, %arg0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @switch_case_indexed_case_branch2_80240(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Neg"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, -3.0, 1.5], [-2.75, 1.75, 1.0]]> : tensor<2x3xf32>, dense<3> : tensor<i32>],
  case.results = [dense<[[-5.0, 6.0, -3.0], [5.5, -3.5, -2.0]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Greater"(%arg1, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.IfRegion"(%0) <{_else_func_name = "cond_false_80600", _then_func_name = "cond_true_80590", is_stateless = true}> ({
      %6 = "tf.Mul"(%arg0, %cst_0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
      %7 = "tf.Identity"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%7) : (tensor<2x3xf32>) -> ()
    }, {
      %6 = "tf.Tanh"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      %7 = "tf.Identity"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%7) : (tensor<2x3xf32>) -> ()
    }) {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>) -> tensor<2x3xf32>
    %2 = "tf.Identity"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.CaseRegion"(%arg1) <{is_stateless = true}> ({
      %6 = "tf.AddV2"(%2, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
      %7 = "tf.Identity"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%7) : (tensor<2x3xf32>) -> ()
    }, {
      %6 = "tf.Mul"(%2, %2) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
      %7 = "tf.Identity"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%7) : (tensor<2x3xf32>) -> ()
    }, {
      %6 = "tf.Neg"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      %7 = "tf.Identity"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%7) : (tensor<2x3xf32>) -> ()
    }) {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i32>) -> tensor<2x3xf32>
    %4 = "tf.Identity"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = "tf.Identity"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %5 : tensor<2x3xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.0, 2.75, 0.75], [2.5, -2.75, 0.5]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.results = [dense<[[-3.0, 4.125, 1.125], [3.75, -4.125, 0.75]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4:6, %control_5 = tf_executor.island wraps "tf.While"(%outputs_0, %outputs_2, %outputs, %arg0, %arg1, %arg0) <{body = @while_body_81090, cond = @while_cond_81080, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>)
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Identity"(%outputs_4#3) : (tensor<2x3xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_6 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @while_body_81090(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>) {
    %0:6 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Identity"(%outputs_8) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.Identity"(%outputs_12) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      %outputs_18:6, %control_19 = tf_executor.island wraps "tf.While"(%outputs_4, %outputs_6, %outputs, %arg3, %arg2, %arg5) <{body = @while_while_body_81300, cond = @while_while_cond_81290, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>)
      %outputs_20, %control_21 = tf_executor.island wraps "tf.Identity"(%outputs_18#3) : (tensor<2x3xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_14, %outputs_16, %outputs_10, %outputs_20, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_cond_81080(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*xf32>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.LessEqual"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
  func.func private @while_while_body_81300(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>) {
    %0:6 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Identity"(%outputs_4) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.RealDiv"(%arg3, %outputs_2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.AddV2"(%outputs_8, %arg5) : (tensor<*xf32>, tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Identity"(%outputs_10) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Identity"(%outputs_14) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_16, %outputs_18, %outputs_6, %outputs_12, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_while_cond_81290(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*xf32>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0, 1.5, -1.75], [-0.5, -1.75, -2.5]]> : tensor<2x3xf32>, dense<2> : tensor<i32>],
  case.results = [dense<[[-1.875, 2.8125, -3.28125], [-0.9375, -3.28125, -4.6875]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0:6 = "tf.While"(%cst, %cst_0, %cst, %arg0, %arg1, %arg0) <{body = @while_body_81990, cond = @while_cond_81980, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>)
    %1 = "tf.Identity"(%0#3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @while_body_81990(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Identity"(%0) : (tensor<i32>) -> tensor<i32>
    %2 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%2) : (tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    %5:6 = "tf.While"(%cst, %cst_1, %cst, %arg3, %arg2, %arg5) <{body = @while_while_body_82200, cond = @while_while_cond_82190, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>)
    %6 = "tf.Identity"(%5#3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %3, %4, %1, %6, %arg4, %arg5 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_cond_81980(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> tensor<i1> {
    %0 = "tf.LessEqual"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
  func.func private @while_while_body_82200(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Identity"(%0) : (tensor<i32>) -> tensor<i32>
    %2 = "tf.Mul"(%arg3, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %3 = "tf.AddV2"(%2, %arg5) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %4 = "tf.Identity"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %6 = "tf.Identity"(%5) : (tensor<i32>) -> tensor<i32>
    %7 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %6, %7, %1, %4, %arg4, %arg5 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_while_cond_82190(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> tensor<i1> {
    %0 = "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0, 2.25, 0.75], [-0.5, 1.25, -1.75]]> : tensor<2x3xf32>, dense<3> : tensor<i32>],
  case.results = [dense<[[0.0, 4.4648438, 1.4882812], [-0.9921875, 2.4804688, -3.4726562]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:3 = "tf.WhileRegion"(%cst_1, %cst_1, %arg0) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<2x3xf32>):
      %2 = "tf.LessEqual"(%arg3, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %3 = "tf.Identity"(%2) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%3) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<2x3xf32>):
      %2 = "tf.AddV2"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3 = "tf.Identity"(%2) : (tensor<i32>) -> tensor<i32>
      %4 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %5 = "tf.Identity"(%4) : (tensor<i32>) -> tensor<i32>
      %6:3 = "tf.WhileRegion"(%cst_1, %cst_1, %arg4) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
      ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>, %arg7: tensor<2x3xf32>):
        %8 = "tf.Less"(%arg6, %arg3) : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %9 = "tf.Identity"(%8) : (tensor<i1>) -> tensor<i1>
        "tf.Yield"(%9) : (tensor<i1>) -> ()
      }, {
      ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>, %arg7: tensor<2x3xf32>):
        %8 = "tf.AddV2"(%arg6, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
        %9 = "tf.Identity"(%8) : (tensor<i32>) -> tensor<i32>
        %10 = "tf.Mul"(%arg7, %cst_0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
        %11 = "tf.AddV2"(%10, %arg0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
        %12 = "tf.Identity"(%11) : (tensor<2x3xf32>) -> tensor<2x3xf32>
        %13 = "tf.AddV2"(%arg5, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
        %14 = "tf.Identity"(%13) : (tensor<i32>) -> tensor<i32>
        "tf.Yield"(%14, %9, %12) : (tensor<i32>, tensor<i32>, tensor<2x3xf32>) -> ()
      }) {_lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<2x3xf32>)
      %7 = "tf.Identity"(%6#2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
      "tf.Yield"(%5, %3, %7) : (tensor<i32>, tensor<i32>, tensor<2x3xf32>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<2x3xf32>)
    %1 = "tf.Identity"(%0#2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.75, 2.25, 1.75], [-2.25, -3.0, -1.0]]> : tensor<2x3xf32>, dense<1> : tensor<i32>, dense<[[2.0, 1.5, 0.5], [-1.75, 1.25, -2.5]]> : tensor<2x3xf32>],
  case.results = [dense<[[2.0, 1.5, 0.5], [-1.75, 1.25, -2.5]]> : tensor<2x3xf32>, dense<[[7.75, 14.25, 9.75], [-14.75, -12.5, -10.0]]> : tensor<2x3xf32>, dense<[2, 3]> : tensor<2xi32>, dense<[[4.25, 8.25, 5.75], [-8.5, -7.75, -5.5]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
    %0:3 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_83850"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2x3xf32>) -> tensor<*xf32>
      %outputs_4, %control_5 = tf_executor.island(%control) wraps "tf.StatefulPartitionedCall"(%outputs_2, %arg2) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_83920"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<*xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %outputs_6, %control_7 = tf_executor.island(%control_5) wraps "tf.StatefulPartitionedCall"(%arg0, %arg2) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_83920"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2x3xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %outputs_8, %control_9 = tf_executor.island(%control_7) wraps "tf.VariableShape"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xi32>
      %control_10 = tf_executor.island(%control, %control_5, %control_7, %control_9) wraps "tf.NoOp"() : () -> ()
      %outputs_11, %control_12 = tf_executor.island(%control_10) wraps "tf.Identity"(%outputs_0) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_13, %control_14 = tf_executor.island(%control_10) wraps "tf.Identity"(%outputs_8) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_15, %control_16 = tf_executor.island wraps "tf.AddV2"(%outputs_4, %outputs_6) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_17, %control_18 = tf_executor.island(%control_10) wraps "tf.Identity"(%outputs_15) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_11, %outputs_17, %outputs_13, %control, %control_5, %control_7, %control_9 : tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control
    }
    return %0#0, %0#1, %0#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
  }
  func.func private @"__inference_<lambda>_83850"(%arg0: tensor<*xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Mul"(%arg0, %outputs) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Identity"(%outputs_0) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_2 : tensor<*xf32>
    }
    return %0 : tensor<*xf32>
  }
  func.func private @"__inference_<lambda>_83920"(%arg0: tensor<2x3xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %control = tf_executor.island wraps "tf.AssignAddVariableOp"(%arg1, %arg0) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
      %outputs, %control_0 = tf_executor.island(%control) wraps "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %control_1 = tf_executor.island(%control, %control_0) wraps "tf.NoOp"() : () -> ()
      %outputs_2, %control_3 = tf_executor.island(%control_1) wraps "tf.Identity"(%outputs) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_2, %control, %control_0 : tensor<*xf32>, !tf_executor.control, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.75, 2.75, 1.75], [1.25, 3.0, 3.0]]> : tensor<2x3xf32>, dense<2> : tensor<i32>, dense<[[2.25, -1.0, -3.0], [1.25, 0.5, -1.5]]> : tensor<2x3xf32>],
  case.results = [dense<[[2.25, -1.0, -3.0], [1.25, 0.5, -1.5]]> : tensor<2x3xf32>, dense<[[0.75, 11.75, 2.75], [8.75, 16.0, 12.0]]> : tensor<2x3xf32>, dense<[2, 3]> : tensor<2xi32>, dense<[[0.0, 7.25, 2.25], [5.0, 9.5, 7.5]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>, tensor<?xi32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
    %2 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_84380"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.StatefulPartitionedCall"(%2, %arg2) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_84450"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2x3xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %4 = "tf.StatefulPartitionedCall"(%arg0, %arg2) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_84450"}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2x3xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %5 = "tf.VariableShape"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<?xi32>
    %6 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
    %7 = "tf.Identity"(%5) : (tensor<?xi32>) -> tensor<?xi32>
    %8 = "tf.AddV2"(%3, %4) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    %9 = "tf.Identity"(%8) : (tensor<*xf32>) -> tensor<*xf32>
    return %6, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<?xi32>
  }
  func.func private @"__inference_<lambda>_84380"(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.Mul"(%arg0, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %1 = "tf.Identity"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @"__inference_<lambda>_84450"(%arg0: tensor<2x3xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
    "tf.AssignAddVariableOp"(%arg1, %arg0) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-0.25, -1.0, 2.0], [-2.25, 1.5, -0.25]]> : tensor<2x3xf32>, dense<3> : tensor<i32>, dense<[[1.0, -2.25, 1.25], [-0.25, 0.5, -2.75]]> : tensor<2x3xf32>],
  case.results = [dense<[[1.0, -2.25, 1.25], [-0.25, 0.5, -2.75]]> : tensor<2x3xf32>, dense<[[0.75, -9.5, 12.5], [-11.75, 8.5, -6.75]]> : tensor<2x3xf32>, dense<[2, 3]> : tensor<2xi32>, dense<[[0.25, -5.25, 7.25], [-7.0, 5.0, -3.5]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>, tensor<?xi32>) {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
    %2 = "tf.Mul"(%arg0, %cst) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %3 = "tf.Identity"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    "tf.AssignAddVariableOp"(%arg2, %3) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
    %4 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
    "tf.AssignAddVariableOp"(%arg2, %arg0) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
    %6 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %7 = "tf.Identity"(%6) : (tensor<*xf32>) -> tensor<*xf32>
    %8 = "tf.VariableShape"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<?xi32>
    %9 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
    %10 = "tf.Identity"(%8) : (tensor<?xi32>) -> tensor<?xi32>
    %11 = "tf.AddV2"(%5, %7) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    %12 = "tf.Identity"(%11) : (tensor<*xf32>) -> tensor<*xf32>
    return %9, %12, %10 : tensor<*xf32>, tensor<*xf32>, tensor<?xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0, 1.0, 1.5], [-0.5, 3.0, -2.25]]> : tensor<2x3xf32>, dense<1> : tensor<i32>, dense<[[2.25, -1.75, -1.5], [-0.5, -0.75, 1.5]]> : tensor<2x3xf32>],
  case.results = [dense<[[2.25, -1.75, -1.5], [-0.5, -0.75, 1.5]]> : tensor<2x3xf32>, dense<[[3.25, -2.75, -3.0], [0.0, -3.75, 3.75]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4:7, %control_5 = tf_executor.island wraps "tf.While"(%outputs_0, %outputs_2, %outputs, %arg0, %arg1, %arg2, %arg0) <{body = @while_body_85380, cond = @while_cond_85370, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 7 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<!tf_type.resource>, tensor<2x3xf32>)
      %control_6 = tf_executor.island(%control_5) wraps "tf.NoOp"() : () -> ()
      %outputs_7, %control_8 = tf_executor.island(%control_6) wraps "tf.Identity"(%outputs_4#3) : (tensor<2x3xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_7, %control_5 : tensor<*xf32>, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
  func.func private @while_body_85380(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<2x3xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) {
    %0:7 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.FloorMod"(%arg2, %outputs_4) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Equal"(%outputs_8, %outputs) <{incompatible_shape_error = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.If"(%outputs_10, %arg5, %arg6) <{else_branch = @while_cond_false_85600, is_stateless = false, then_branch = @while_cond_true_85590}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<*xi1>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> tensor<*xf32>
      %control_14 = tf_executor.island(%control_13) wraps "tf.NoOp"() : () -> ()
      %outputs_15, %control_16 = tf_executor.island(%control_14) wraps "tf.Identity"(%outputs_6) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_17, %control_18 = tf_executor.island wraps "tf.Identity"(%outputs_12) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_19, %control_20 = tf_executor.island wraps "tf.AddV2"(%arg3, %outputs_17) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_21, %control_22 = tf_executor.island(%control_14) wraps "tf.Identity"(%outputs_19) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_23, %control_24 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_25, %control_26 = tf_executor.island(%control_14) wraps "tf.Identity"(%outputs_23) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_27, %control_28 = tf_executor.island(%control_14) wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_25, %outputs_27, %outputs_15, %outputs_21, %arg4, %arg5, %arg6, %control_13 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>, !tf_executor.control
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>
  }
  func.func private @while_cond_85370(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<*xf32>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
  func.func private @while_cond_false_85600(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %control_2 = tf_executor.island(%control_1) wraps "tf.NoOp"() : () -> ()
      %outputs_3, %control_4 = tf_executor.island wraps "tf.AddV2"(%outputs_0, %outputs) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_5, %control_6 = tf_executor.island(%control_2) wraps "tf.Identity"(%outputs_3) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_5, %control_1 : tensor<*xf32>, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
  func.func private @while_cond_true_85590(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %control_0 = tf_executor.island wraps "tf.AssignSubVariableOp"(%arg0, %arg1) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
      %outputs_1, %control_2 = tf_executor.island(%control_0) wraps "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
      %control_3 = tf_executor.island(%control_0, %control_2) wraps "tf.NoOp"() : () -> ()
      %outputs_4, %control_5 = tf_executor.island wraps "tf.AddV2"(%outputs_1, %outputs) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
      %outputs_6, %control_7 = tf_executor.island(%control_3) wraps "tf.Identity"(%outputs_4) : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_6, %control_0, %control_2 : tensor<*xf32>, !tf_executor.control, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-2.75, -2.25, 1.25], [3.0, -2.75, 0.75]]> : tensor<2x3xf32>, dense<2> : tensor<i32>, dense<[[-2.0, -2.5, 1.0], [-2.75, -1.5, 2.5]]> : tensor<2x3xf32>],
  case.results = [dense<[[-1.25, -2.75, 0.75], [-8.5, -0.25, 4.25]]> : tensor<2x3xf32>, dense<[[0.75, -0.25, -0.25], [-5.75, 1.25, 1.75]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0:7 = "tf.While"(%cst, %cst_0, %cst, %arg0, %arg1, %arg2, %arg0) <{body = @while_body_86230, cond = @while_cond_86220, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 7 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x3xf32>, tensor<i32>, tensor<!tf_type.resource>, tensor<2x3xf32>)
    %1 = "tf.Identity"(%0#3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func private @while_body_86230(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.FloorMod"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Equal"(%1, %cst) <{incompatible_shape_error = false}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %3 = "tf.If"(%2, %arg5, %arg6) <{else_branch = @while_cond_false_86450, is_stateless = false, then_branch = @while_cond_true_86440}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> tensor<*xf32>
    %4 = "tf.Identity"(%0) : (tensor<i32>) -> tensor<i32>
    %5 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
    %6 = "tf.AddV2"(%arg3, %5) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<*xf32>
    %7 = "tf.Identity"(%6) : (tensor<*xf32>) -> tensor<*xf32>
    %8 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %9 = "tf.Identity"(%8) : (tensor<i32>) -> tensor<i32>
    %10 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %9, %10, %4, %7, %arg4, %arg5, %arg6 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x3xf32>
  }
  func.func private @while_cond_86220(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2x3xf32>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<2x3xf32>) -> tensor<i1> {
    %0 = "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
  func.func private @while_cond_false_86450(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
    %0 = "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
  func.func private @while_cond_true_86440(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
    "tf.AssignSubVariableOp"(%arg0, %arg1) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, -1.5, 1.25], [2.25, -0.5, -2.0]]> : tensor<2x3xf32>, dense<3> : tensor<i32>, dense<[[-0.5, -2.25, -2.5], [-0.75, -2.5, 2.25]]> : tensor<2x3xf32>],
  case.results = [dense<[[-9.0, -2.25, -11.25], [-9.0, -6.0, 12.75]]> : tensor<2x3xf32>, dense<[[-5.5, 0.75, -5.0], [-5.25, -1.5, 6.25]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<*x!tf_type.resource>) -> tensor<2x3xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:3 = "tf.WhileRegion"(%cst_1, %cst_1, %arg0) <{is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>):
      %2 = "tf.Less"(%arg4, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %3 = "tf.Identity"(%2) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%3) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>):
      %2 = "tf.AddV2"(%arg4, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3 = "tf.FloorMod"(%arg4, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %4 = "tf.Equal"(%3, %cst_1) <{incompatible_shape_error = true}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %5 = "tf.IfRegion"(%4) <{_else_func_name = "while_cond_false_87300", _then_func_name = "while_cond_true_87290", is_stateless = false}> ({
        "tf.AssignSubVariableOp"(%arg2, %arg0) {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2x3xf32>) -> ()
        %12 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
        %13 = "tf.Identity"(%12) : (tensor<*xf32>) -> tensor<*xf32>
        "tf.Yield"(%13) : (tensor<*xf32>) -> ()
      }, {
        %12 = "tf.ReadVariableOp"(%arg2) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
        %13 = "tf.Identity"(%12) : (tensor<*xf32>) -> tensor<*xf32>
        "tf.Yield"(%13) : (tensor<*xf32>) -> ()
      }) {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>) -> tensor<*xf32>
      %6 = "tf.Identity"(%2) : (tensor<i32>) -> tensor<i32>
      %7 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
      %8 = "tf.AddV2"(%arg5, %7) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<*xf32>
      %9 = "tf.Identity"(%8) : (tensor<*xf32>) -> tensor<*xf32>
      %10 = "tf.AddV2"(%arg3, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %11 = "tf.Identity"(%10) : (tensor<i32>) -> tensor<i32>
      "tf.Yield"(%11, %6, %9) : (tensor<i32>, tensor<i32>, tensor<*xf32>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 7 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<2x3xf32>)
    %1 = "tf.Identity"(%0#2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, -2.25, 2.75], [-0.25, 2.25, 0.75]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.results = [dense<[[[0.0, -0.0, 0.0], [-0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[5.0, -4.5, 5.5], [-0.5, 4.5, 1.5]]]> : tensor<3x2x3xf32>, dense<[[[5.0, -4.5, 5.5], [-0.5, 4.5, 1.5]], [[0.0, -0.0, 0.0], [-0.0, 0.0, 0.0]]]> : tensor<2x2x3xf32>, dense<[[0.0, -0.0, 0.0], [-0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [5.0, -4.5, 5.5], [-0.5, 4.5, 1.5]]> : tensor<6x3xf32>, dense<[2, 2, 2]> : tensor<3xi64>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) {
    %0:4 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.TensorListReserve"(%outputs_6, %outputs_8) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_18:6, %control_19 = tf_executor.island wraps "tf.While"(%outputs_14, %outputs_16, %outputs, %outputs_10, %arg0, %arg1) <{body = @while_body_87960, cond = @while_cond_87950, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, f32, i32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2x3xf32>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<2x3xf32>, tensor<i32>)
      %outputs_20, %control_21 = tf_executor.island wraps "tf.TensorListGather"(%outputs_18#3, %outputs_4, %outputs_2) : (tensor<!tf_type.variant>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
      %outputs_22, %control_23 = tf_executor.island wraps "tf.Identity"(%outputs_20) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_24, %control_25 = tf_executor.island wraps "tf.TensorListStack"(%outputs_18#3, %outputs_12) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
      %outputs_26, %control_27 = tf_executor.island wraps "tf.Identity"(%outputs_24) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_28, %control_29 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
      %outputs_30:2, %control_31 = tf_executor.island wraps "tf.TensorListConcatV2"(%outputs_18#3, %outputs_0, %outputs_28) : (tensor<!tf_type.variant>, tensor<2xi32>, tensor<0xi64>) -> (tensor<*xf32>, tensor<*xi64>)
      %outputs_32, %control_33 = tf_executor.island wraps "tf.Identity"(%outputs_30#0) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_34, %control_35 = tf_executor.island wraps "tf.Identity"(%outputs_30#1) : (tensor<*xi64>) -> tensor<*xi64>
      tf_executor.fetch %outputs_26, %outputs_22, %outputs_32, %outputs_34 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
    }
    return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
  }
  func.func private @while_body_87960(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<2x3xf32>, %arg5: tensor<i32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<2x3xf32>, tensor<i32>) {
    %0:6 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Mul"(%arg4, %outputs_2) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.NotEqual"(%arg2, %arg5) <{incompatible_shape_error = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Identity"(%outputs_8) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.If"(%outputs_6, %arg3, %arg2, %outputs_4) <{else_branch = @while_cond_false_88200, is_stateless = true, then_branch = @while_cond_true_88190}> {Tcond = i1, Tin = [!tf_type.variant, i32, f32], Tout = [!tf_type.variant], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>]} : (tensor<*xi1>, tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.Identity"(%outputs_12) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Identity"(%outputs_14) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_20, %control_21 = tf_executor.island wraps "tf.Identity"(%outputs_18) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_22, %control_23 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_20, %outputs_22, %outputs_10, %outputs_16, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<2x3xf32>, tensor<i32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<2x3xf32>, tensor<i32>
  }
  func.func private @while_cond_87950(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*xf32>, %arg5: tensor<*xi32>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Less"(%arg2, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Identity"(%outputs_0) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_2 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
  func.func private @while_cond_false_88200(%arg0: tensor<!tf_type.variant>, %arg1: tensor<i32>, %arg2: tensor<2x3xf32>) -> tensor<*x!tf_type.variant> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Identity"(%arg0) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      tf_executor.fetch %outputs : tensor<*x!tf_type.variant>
    }
    return %0 : tensor<*x!tf_type.variant>
  }
  func.func private @while_cond_true_88190(%arg0: tensor<!tf_type.variant>, %arg1: tensor<i32>, %arg2: tensor<2x3xf32>) -> tensor<*x!tf_type.variant> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.TensorListSetItem"(%arg0, %arg1, %arg2) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<2x3xf32>) -> tensor<*x!tf_type.variant>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      tf_executor.fetch %outputs_0 : tensor<*x!tf_type.variant>
    }
    return %0 : tensor<*x!tf_type.variant>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.0, 2.25, 1.5], [-3.0, -2.0, 0.25]]> : tensor<2x3xf32>, dense<2> : tensor<i32>],
  case.results = [dense<[[[0.0, 0.0, 0.0], [-0.0, -0.0, 0.0]], [[0.0, 2.25, 1.5], [-3.0, -2.0, 0.25]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]> : tensor<3x2x3xf32>, dense<[[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [-0.0, -0.0, 0.0]]]> : tensor<2x2x3xf32>, dense<[[0.0, 0.0, 0.0], [-0.0, -0.0, 0.0], [0.0, 2.25, 1.5], [-3.0, -2.0, 0.25], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]> : tensor<6x3xf32>, dense<[2, 2, 2]> : tensor<3xi64>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<?x3xf32>, tensor<?xi64>) {
    %cst = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_4 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst_2, %cst_4) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %1:6 = "tf.While"(%cst_0, %cst_2, %cst_0, %0, %arg0, %arg1) <{body = @while_body_88910, cond = @while_cond_88900, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, f32, i32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2x3xf32>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2x3xf32>, tensor<i32>)
    %2 = "tf.TensorListGather"(%1#3, %cst_3, %cst_2) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
    %3 = "tf.Identity"(%2) : (tensor<*xf32>) -> tensor<*xf32>
    %4 = "tf.TensorListStack"(%1#3, %cst_2) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>) -> tensor<*xf32>
    %5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
    %tensor, %lengths = "tf.TensorListConcatV2"(%1#3, %cst_1, %cst) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2xi32>, tensor<0xi64>) -> (tensor<?x3xf32>, tensor<?xi64>)
    %6 = "tf.Identity"(%tensor) : (tensor<?x3xf32>) -> tensor<?x3xf32>
    %7 = "tf.Identity"(%lengths) : (tensor<?xi64>) -> tensor<?xi64>
    return %5, %3, %6, %7 : tensor<*xf32>, tensor<*xf32>, tensor<?x3xf32>, tensor<?xi64>
  }
  func.func private @while_body_88910(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<*xf32>>>, %arg4: tensor<2x3xf32>, %arg5: tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2x3xf32>, tensor<i32>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<i32>) -> tensor<f32>
    %1 = "tf.Mul"(%arg4, %0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %2 = "tf.NotEqual"(%arg2, %arg5) <{incompatible_shape_error = false}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %3 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%3) : (tensor<i32>) -> tensor<i32>
    %5 = "tf.If"(%2, %arg3, %arg2, %1) <{else_branch = @while_cond_false_89150, is_stateless = true, then_branch = @while_cond_true_89140}> {Tcond = i1, Tin = [!tf_type.variant, i32, f32], Tout = [!tf_type.variant], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %6 = "tf.Identity"(%5) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %7 = "tf.Identity"(%6) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %8 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %9 = "tf.Identity"(%8) : (tensor<i32>) -> tensor<i32>
    %10 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %9, %10, %4, %7, %arg4, %arg5 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2x3xf32>, tensor<i32>
  }
  func.func private @while_cond_88900(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<*xf32>>>, %arg4: tensor<2x3xf32>, %arg5: tensor<i32>) -> tensor<i1> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
  func.func private @while_cond_false_89150(%arg0: tensor<!tf_type.variant<tensor<*xf32>>>, %arg1: tensor<i32>, %arg2: tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<*xf32>>> {
    %0 = "tf.Identity"(%arg0) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    return %0 : tensor<!tf_type.variant<tensor<*xf32>>>
  }
  func.func private @while_cond_true_89140(%arg0: tensor<!tf_type.variant<tensor<*xf32>>>, %arg1: tensor<i32>, %arg2: tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<*xf32>>> {
    %0 = "tf.TensorListSetItem"(%arg0, %arg1, %arg2) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %1 = "tf.Identity"(%0) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    return %1 : tensor<!tf_type.variant<tensor<*xf32>>>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[3.0, -3.0, 0.75], [-0.5, -0.75, 0.5]]> : tensor<2x3xf32>, dense<3> : tensor<i32>],
  case.results = [dense<[[[0.0, -0.0, 0.0], [-0.0, -0.0, 0.0]], [[3.0, -3.0, 0.75], [-0.5, -0.75, 0.5]], [[6.0, -6.0, 1.5], [-1.0, -1.5, 1.0]]]> : tensor<3x2x3xf32>, dense<[[[6.0, -6.0, 1.5], [-1.0, -1.5, 1.0]], [[0.0, -0.0, 0.0], [-0.0, -0.0, 0.0]]]> : tensor<2x2x3xf32>, dense<[[0.0, -0.0, 0.0], [-0.0, -0.0, 0.0], [3.0, -3.0, 0.75], [-0.5, -0.75, 0.5], [6.0, -6.0, 1.5], [-1.0, -1.5, 1.0]]> : tensor<6x3xf32>, dense<[2, 2, 2]> : tensor<3xi64>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<?x3xf32>, tensor<?xi64>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst_3, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
    %1:3 = "tf.WhileRegion"(%cst_1, %cst_1, %0) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<!tf_type.variant<tensor<*xf32>>>):
      %8 = "tf.Less"(%arg3, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %9 = "tf.Identity"(%8) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%9) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<!tf_type.variant<tensor<*xf32>>>):
      %8 = "tf.Cast"(%arg3) <{Truncate = false}> : (tensor<i32>) -> tensor<f32>
      %9 = "tf.Mul"(%arg0, %8) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
      %10 = "tf.NotEqual"(%arg3, %arg1) <{incompatible_shape_error = true}> : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %11 = "tf.AddV2"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %12 = "tf.Identity"(%11) : (tensor<i32>) -> tensor<i32>
      %13 = "tf.IfRegion"(%10) <{_else_func_name = "while_cond_false_90100", _then_func_name = "while_cond_true_90090", is_stateless = true}> ({
        %18 = "tf.TensorListSetItem"(%arg4, %arg3, %9) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
        %19 = "tf.Identity"(%18) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
        "tf.Yield"(%19) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> ()
      }, {
        %18 = "tf.Identity"(%arg4) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
        "tf.Yield"(%18) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> ()
      }) {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %14 = "tf.Identity"(%13) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %15 = "tf.Identity"(%14) : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %16 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %17 = "tf.Identity"(%16) : (tensor<i32>) -> tensor<i32>
      "tf.Yield"(%17, %12, %15) : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>) -> (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>)
    %2 = "tf.TensorListGather"(%1#2, %cst_4, %cst_3) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
    %3 = "tf.Identity"(%2) : (tensor<*xf32>) -> tensor<*xf32>
    %4 = "tf.TensorListStack"(%1#2, %cst_3) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>) -> tensor<*xf32>
    %5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
    %tensor, %lengths = "tf.TensorListConcatV2"(%1#2, %cst_2, %cst_0) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2xi32>, tensor<0xi64>) -> (tensor<?x3xf32>, tensor<?xi64>)
    %6 = "tf.Identity"(%tensor) : (tensor<?x3xf32>) -> tensor<?x3xf32>
    %7 = "tf.Identity"(%lengths) : (tensor<?xi64>) -> tensor<?xi64>
    return %5, %3, %6, %7 : tensor<*xf32>, tensor<*xf32>, tensor<?x3xf32>, tensor<?xi64>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75, 1.75, 2.0], [1.5, 0.75, 0.5]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.results = [dense<[[5.5, 3.5, 4.0], [3.0, 1.5, 1.0]]> : tensor<2x3xf32>, dense<2> : tensor<i32>, dense<[2, 3]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) {
    %0:3 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_0, %outputs_2) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_12:6, %control_13 = tf_executor.island wraps "tf.While"(%outputs_8, %outputs_10, %outputs, %outputs_4, %arg1, %arg0) <{body = @while_body_90810, cond = @while_cond_90800, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<i32>, tensor<2x3xf32>)
      %outputs_14:2, %control_15 = tf_executor.island wraps "tf.TensorListPopBack"(%outputs_12#3, %outputs_6) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Identity"(%outputs_14#1) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.TensorListElementShape"(%outputs_14#0) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
      %outputs_20, %control_21 = tf_executor.island wraps "tf.Identity"(%outputs_18) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_22, %control_23 = tf_executor.island wraps "tf.TensorListLength"(%outputs_14#0) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
      %outputs_24, %control_25 = tf_executor.island wraps "tf.Identity"(%outputs_22) : (tensor<*xi32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_16, %outputs_24, %outputs_20 : tensor<*xf32>, tensor<*xi32>, tensor<*xi32>
    }
    return %0#0, %0#1, %0#2 : tensor<*xf32>, tensor<*xi32>, tensor<*xi32>
  }
  func.func private @while_body_90810(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<2x3xf32>) {
    %0:6 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Mul"(%arg5, %outputs_2) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Identity"(%outputs_6) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.TensorListPushBack"(%arg3, %outputs_4) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Identity"(%outputs_10) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Identity"(%outputs_14) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      tf_executor.fetch %outputs_16, %outputs_18, %outputs_8, %outputs_12, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<2x3xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_cond_90800(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<*xf32>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.AddV2"(%arg4, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.LessEqual"(%arg2, %outputs_0) : (tensor<i32>, tensor<*xi32>) -> tensor<*xi1>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Identity"(%outputs_2) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_4 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[1.5, 1.25, 0.75], [-1.75, 2.75, -0.25]]> : tensor<2x3xf32>, dense<2> : tensor<i32>],
  case.results = [dense<[[4.5, 3.75, 2.25], [-5.25, 8.25, -0.75]]> : tensor<2x3xf32>, dense<3> : tensor<i32>, dense<[2, 3]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<2x3xf32>, tensor<i32>, tensor<2xi32>) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.EmptyTensorList"(%cst_1, %cst_2) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
    %1:6 = "tf.While"(%cst_0, %cst, %cst_0, %0, %arg1, %arg0) <{body = @while_body_91540, cond = @while_cond_91530, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, i32, f32], _lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2x3>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>, tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>, tensor<2x3xf32>)
    %output_handle, %tensor = "tf.TensorListPopBack"(%1#3, %cst) : (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<2x3xf32>)
    %2 = "tf.Identity"(%tensor) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.Identity"(%cst_1) : (tensor<2xi32>) -> tensor<2xi32>
    %4 = "tf.TensorListLength"(%output_handle) : (tensor<!tf_type.variant<tensor<2x3xf32>>>) -> tensor<i32>
    %5 = "tf.Identity"(%4) : (tensor<i32>) -> tensor<i32>
    return %2, %5, %3 : tensor<2x3xf32>, tensor<i32>, tensor<2xi32>
  }
  func.func private @while_body_91540(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<2x3xf32>>>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<i32>) -> tensor<f32>
    %1 = "tf.Mul"(%arg5, %0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %2 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%2) : (tensor<i32>) -> tensor<i32>
    %4 = "tf.TensorListPushBack"(%arg3, %1) : (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
    %5 = "tf.Identity"(%4) : (tensor<!tf_type.variant<tensor<2x3xf32>>>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
    %6 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %7 = "tf.Identity"(%6) : (tensor<i32>) -> tensor<i32>
    %8 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %7, %8, %3, %5, %arg4, %arg5 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>, tensor<2x3xf32>
  }
  func.func private @while_cond_91530(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<2x3xf32>>>, %arg4: tensor<i32>, %arg5: tensor<2x3xf32>) -> tensor<i1> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg4, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.LessEqual"(%arg2, %0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2 = "tf.Identity"(%1) : (tensor<i1>) -> tensor<i1>
    return %2 : tensor<i1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[-1.0, 0.25, 0.25], [3.0, 1.0, -2.75]]> : tensor<2x3xf32>, dense<3> : tensor<i32>],
  case.results = [dense<[[-4.0, 1.0, 1.0], [12.0, 4.0, -11.0]]> : tensor<2x3xf32>, dense<4> : tensor<i32>, dense<[2, 3]> : tensor<2xi32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<2x3xf32>, tensor<i32>, tensor<2xi32>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_3 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.EmptyTensorList"(%cst_2, %cst_3) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
    %1:3 = "tf.WhileRegion"(%cst_1, %cst_1, %0) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<!tf_type.variant<tensor<2x3xf32>>>):
      %6 = "tf.AddV2"(%arg1, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %7 = "tf.LessEqual"(%arg3, %6) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %8 = "tf.Identity"(%7) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%8) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<!tf_type.variant<tensor<2x3xf32>>>):
      %6 = "tf.Cast"(%arg3) <{Truncate = false}> : (tensor<i32>) -> tensor<f32>
      %7 = "tf.Mul"(%arg0, %6) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
      %8 = "tf.AddV2"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %9 = "tf.Identity"(%8) : (tensor<i32>) -> tensor<i32>
      %10 = "tf.TensorListPushBack"(%arg4, %7) : (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<2x3xf32>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
      %11 = "tf.Identity"(%10) : (tensor<!tf_type.variant<tensor<2x3xf32>>>) -> tensor<!tf_type.variant<tensor<2x3xf32>>>
      %12 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %13 = "tf.Identity"(%12) : (tensor<i32>) -> tensor<i32>
      "tf.Yield"(%13, %9, %11) : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>) -> (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2x3xf32>>>)
    %output_handle, %tensor = "tf.TensorListPopBack"(%1#2, %cst_0) : (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<2x3xf32>>>, tensor<2x3xf32>)
    %2 = "tf.Identity"(%tensor) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.Identity"(%cst_2) : (tensor<2xi32>) -> tensor<2xi32>
    %4 = "tf.TensorListLength"(%output_handle) : (tensor<!tf_type.variant<tensor<2x3xf32>>>) -> tensor<i32>
    %5 = "tf.Identity"(%4) : (tensor<i32>) -> tensor<i32>
    return %2, %5, %3 : tensor<2x3xf32>, tensor<i32>, tensor<2xi32>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.5, -3.0, 2.5], [-0.75, -2.0, -1.0]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.results = [dense<[[0.98661435, -0.9950547, 0.98661435], [-0.6291215, 0.96332204, -0.7559149]]> : tensor<2x3xf32>, dense<[[0.014541784, 0.0084451875, 0.015194942], [0.5961185, -0.07165452, 0.42285562]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>) {
    %0:2 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Slice"(%outputs, %outputs_0, %outputs_2) : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_20, %control_21 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_22, %control_23 = tf_executor.island wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
      %outputs_24, %control_25 = tf_executor.island wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
      %outputs_26, %control_27 = tf_executor.island wraps "tf.TensorListFromTensor"(%outputs_24, %outputs_6) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
      %outputs_28, %control_29 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_30, %control_31 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_32, %control_33 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_34, %control_35 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %outputs_36, %control_37 = tf_executor.island wraps "tf.TensorListReserve"(%outputs_32, %outputs_34) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_38, %control_39 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_40, %control_41 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_42, %control_43 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %outputs_44, %control_45 = tf_executor.island wraps "tf.TensorListReserve"(%outputs_40, %outputs_42) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_46, %control_47 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_48, %control_49 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %outputs_50, %control_51 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_8, %outputs_48) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
      %outputs_52, %control_53 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_14, %outputs_48) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_54, %control_55 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_16, %outputs_48) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_56, %control_57 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_18, %outputs_48) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_58, %control_59 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_20, %outputs_48) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
      %outputs_60, %control_61 = tf_executor.island wraps "tf.EmptyTensorList"(%outputs_10, %outputs_48) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
      %outputs_62, %control_63 = tf_executor.island wraps "tf.TensorListFromTensor"(%arg0, %outputs_30) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
      %outputs_64:12, %control_65 = tf_executor.island wraps "tf.While"(%outputs_46, %outputs_48, %outputs_28, %outputs_22, %outputs_44, %outputs_62, %outputs_50, %outputs_54, %outputs_56, %outputs_52, %outputs_58, %outputs_60) <{body = @scan_while_body_9306_rewritten0, cond = @scan_while_cond_9305_rewritten0, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<!tf_type.variant<tensor<*xi32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
      %outputs_66, %control_67 = tf_executor.island wraps "tf.TensorListStack"(%outputs_64#4, %outputs_38) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant>, tensor<1xi32>) -> tensor<*xf32>
      %outputs_68, %control_69 = tf_executor.island wraps "tf.Identity"(%outputs_66) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_70, %control_71 = tf_executor.island wraps "tf.ZerosLike"(%outputs_64#5) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_72, %control_73 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_74, %control_75 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_76, %control_77 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %outputs_78, %control_79 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
      %outputs_80:12, %control_81 = tf_executor.island wraps "tf.While"(%outputs_12, %outputs_48, %outputs_64#0, %outputs_78, %outputs_26, %outputs_70, %outputs_64#6, %outputs_64#7, %outputs_64#8, %outputs_64#9, %outputs_64#10, %outputs_64#11) <{body = @scan_while_body_9306_grad_93580, cond = @scan_while_cond_9305_grad_94510, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
      %outputs_82, %control_83 = tf_executor.island wraps "tf.Identity"(%outputs_80#0) : (tensor<i32>) -> tensor<*xi32>
      %outputs_84, %control_85 = tf_executor.island wraps "tf.Identity"(%outputs_80#1) : (tensor<i32>) -> tensor<*xi32>
      %outputs_86, %control_87 = tf_executor.island wraps "tf.Identity"(%outputs_80#10) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_88, %control_89 = tf_executor.island wraps "tf.Identity"(%outputs_80#11) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_90, %control_91 = tf_executor.island wraps "tf.Identity"(%outputs_80#2) : (tensor<i32>) -> tensor<*xi32>
      %outputs_92, %control_93 = tf_executor.island wraps "tf.Identity"(%outputs_80#3) : (tensor<3xf32>) -> tensor<*xf32>
      %outputs_94, %control_95 = tf_executor.island wraps "tf.Identity"(%outputs_80#4) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_96, %control_97 = tf_executor.island wraps "tf.Identity"(%outputs_80#5) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_98, %control_99 = tf_executor.island wraps "tf.TensorListStack"(%outputs_96, %outputs_4) <{num_elements = 2 : i64}> : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> tensor<*xf32>
      %outputs_100, %control_101 = tf_executor.island wraps "tf.Identity"(%outputs_98) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_102, %control_103 = tf_executor.island wraps "tf.Identity"(%outputs_80#6) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_104, %control_105 = tf_executor.island wraps "tf.Identity"(%outputs_80#7) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_106, %control_107 = tf_executor.island wraps "tf.Identity"(%outputs_80#8) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_108, %control_109 = tf_executor.island wraps "tf.Identity"(%outputs_80#9) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      tf_executor.fetch %outputs_68, %outputs_100 : tensor<*xf32>, tensor<*xf32>
    }
    return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
  }
  func.func private @scan_while_body_9306_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
    %0:12 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.AddV2"(%arg2, %outputs_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Identity"(%outputs_4) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Identity"(%outputs_8) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.TensorListGetItem"(%arg5, %arg2, %outputs) : (tensor<!tf_type.variant>, tensor<i32>, tensor<1xi32>) -> tensor<*xf32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Mul"(%arg3, %outputs_14) : (tensor<3xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.Tanh"(%outputs_16) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_20, %control_21 = tf_executor.island wraps "tf.Identity"(%outputs_18) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_22, %control_23 = tf_executor.island wraps "tf.TensorListSetItem"(%arg4, %arg2, %outputs_18) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_24, %control_25 = tf_executor.island wraps "tf.Identity"(%outputs_22) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_26, %control_27 = tf_executor.island wraps "tf.TensorListElementShape"(%arg5) : (tensor<!tf_type.variant>) -> tensor<*xi32>
      %outputs_28, %control_29 = tf_executor.island wraps "tf.TensorListLength"(%arg5) : (tensor<!tf_type.variant>) -> tensor<*xi32>
      %outputs_30, %control_31 = tf_executor.island wraps "tf.TensorListPushBack"(%arg7, %outputs_18) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_32, %control_33 = tf_executor.island wraps "tf.TensorListPushBack"(%arg8, %outputs_14) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_34, %control_35 = tf_executor.island wraps "tf.TensorListPushBack"(%arg9, %arg3) : (tensor<!tf_type.variant>, tensor<3xf32>) -> tensor<*x!tf_type.variant>
      %outputs_36, %control_37 = tf_executor.island wraps "tf.TensorListPushBack"(%arg10, %outputs_26) : (tensor<!tf_type.variant>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
      %outputs_38, %control_39 = tf_executor.island wraps "tf.TensorListPushBack"(%arg11, %outputs_28) : (tensor<!tf_type.variant>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
      %outputs_40, %control_41 = tf_executor.island wraps "tf.TensorListPushBack"(%arg6, %arg2) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*x!tf_type.variant>
      tf_executor.fetch %outputs_10, %outputs_12, %outputs_6, %outputs_20, %outputs_24, %arg5, %outputs_40, %outputs_30, %outputs_32, %outputs_34, %outputs_36, %outputs_38 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
  }
  func.func private @scan_while_cond_9305_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<*x!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Less"(%arg2, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.LogicalAnd"(%outputs_2, %outputs_0) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Identity"(%outputs_4) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_6 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
  func.func private @scan_while_body_9306_grad_93580(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
    %0:12 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_14:2, %control_15 = tf_executor.island wraps "tf.TensorListPopBack"(%arg9, %outputs_12) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
      %outputs_16:2, %control_17 = tf_executor.island wraps "tf.TensorListPopBack"(%arg8, %outputs_10) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
      %outputs_18:2, %control_19 = tf_executor.island wraps "tf.TensorListPopBack"(%arg10, %outputs_0) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
      %outputs_20:2, %control_21 = tf_executor.island wraps "tf.TensorListPopBack"(%arg11, %outputs_2) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
      %outputs_22, %control_23 = tf_executor.island wraps "tf.TensorListReserve"(%outputs_18#1, %outputs_20#1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
      %outputs_24:2, %control_25 = tf_executor.island wraps "tf.TensorListPopBack"(%arg6, %outputs_6) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
      %outputs_26, %control_27 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
      %outputs_28, %control_29 = tf_executor.island wraps "tf.Identity"(%outputs_26) : (tensor<*xi32>) -> tensor<*xi32>
      %outputs_30, %control_31 = tf_executor.island wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
      %outputs_32, %control_33 = tf_executor.island wraps "tf.Identity"(%arg2) : (tensor<i32>) -> tensor<*xi32>
      %outputs_34, %control_35 = tf_executor.island wraps "tf.Identity"(%arg3) : (tensor<3xf32>) -> tensor<*xf32>
      %outputs_36, %control_37 = tf_executor.island wraps "tf.Identity"(%arg4) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_38, %control_39 = tf_executor.island wraps "tf.TensorListGetItem"(%outputs_36, %outputs_24#1, %outputs_4) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<1xi32>) -> tensor<*xf32>
      %outputs_40, %control_41 = tf_executor.island wraps "tf.AddN"(%outputs_34, %outputs_38) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_0"], _has_manual_control_dependencies = true, device = ""} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_42, %control_43 = tf_executor.island(%control_41) wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %outputs_44:2, %control_45 = tf_executor.island wraps "tf.TensorListPopBack"(%arg7, %outputs_42) : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
      %outputs_46, %control_47 = tf_executor.island wraps "tf.TanhGrad"(%outputs_44#1, %outputs_40) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_48, %control_49 = tf_executor.island wraps "tf.Mul"(%outputs_46, %outputs_16#1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_50, %control_51 = tf_executor.island wraps "tf.Identity"(%outputs_48) : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_52, %control_53 = tf_executor.island wraps "tf.Mul"(%outputs_46, %outputs_14#1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_54, %control_55 = tf_executor.island wraps "tf.TensorListSetItem"(%outputs_22, %outputs_24#1, %outputs_52) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*xi32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
      %outputs_56, %control_57 = tf_executor.island wraps "tf.TensorListSetItem"(%outputs_36, %outputs_24#1, %outputs_8) <{resize_if_index_out_of_bounds = false}> : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<3xf32>) -> tensor<*x!tf_type.variant>
      %outputs_58, %control_59 = tf_executor.island wraps "tf.Identity"(%outputs_56) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_60, %control_61 = tf_executor.island wraps "tf.Identity"(%arg5) : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_62, %control_63 = tf_executor.island wraps "tf.AddN"(%outputs_60, %outputs_54) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_2"], device = ""} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      %outputs_64, %control_65 = tf_executor.island wraps "tf.Identity"(%outputs_62) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
      tf_executor.fetch %outputs_28, %outputs_30, %outputs_32, %outputs_50, %outputs_58, %outputs_64, %outputs_24#0, %outputs_44#0, %outputs_16#0, %outputs_14#0, %outputs_18#0, %outputs_20#0 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
  }
  func.func private @scan_while_cond_9305_grad_94510(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> tensor<*xi1> {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) : (tensor<*xi1>) -> tensor<*xi1>
      tf_executor.fetch %outputs_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[2.75, 1.0, 2.75], [0.75, 0.75, 1.75]]> : tensor<2x3xf32>, dense<2> : tensor<i32>],
  case.results = [dense<[[0.99185973, 0.7615942, 0.99185973], [0.63149256, 0.51623684, 0.93973225]]> : tensor<2x3xf32>, dense<[[0.023525465, 0.65101254, 0.019531377], [0.5963231, 0.558629, 0.11595168]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %cst_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %cst_5 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.TensorListFromTensor"(%cst_1, %cst_5) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %1 = "tf.TensorListReserve"(%cst_5, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %2 = "tf.EmptyTensorList"(%cst_4, %cst_0) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
    %3 = "tf.EmptyTensorList"(%cst_5, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %4 = "tf.EmptyTensorList"(%cst_6, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<1xi32>>>
    %5 = "tf.TensorListFromTensor"(%arg0, %cst_5) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %6:12 = "tf.While"(%cst_3, %cst_0, %cst_3, %cst_2, %1, %5, %2, %3, %3, %3, %4, %2) <{body = @scan_while_body_9528_rewritten0, cond = @scan_while_cond_9527_rewritten0, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>)
    %7 = "tf.TensorListStack"(%6#4, %cst_5) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<1xi32>) -> tensor<2x3xf32>
    %8 = "tf.Identity"(%7) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %9 = "tf.ZerosLike"(%6#5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %10:12 = "tf.While"(%cst_3, %cst_0, %6#0, %cst, %0, %9, %6#6, %6#7, %6#8, %6#9, %6#10, %6#11) <{body = @scan_while_body_9528_grad_95800, cond = @scan_while_cond_9527_grad_96730, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>)
    %11 = "tf.Identity"(%10#5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %12 = "tf.TensorListStack"(%11, %cst_5) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<1xi32>) -> tensor<2x3xf32>
    %13 = "tf.Identity"(%12) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %8, %13 : tensor<2x3xf32>, tensor<2x3xf32>
  }
  func.func private @scan_while_body_9528_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) {
    %cst = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Identity"(%0) : (tensor<i32>) -> tensor<i32>
    %2 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%2) : (tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    %5 = "tf.TensorListGetItem"(%arg5, %arg2, %cst) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
    %6 = "tf.Mul"(%arg3, %5) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %7 = "tf.Tanh"(%6) : (tensor<3xf32>) -> tensor<3xf32>
    %8 = "tf.Identity"(%7) : (tensor<3xf32>) -> tensor<3xf32>
    %9 = "tf.TensorListSetItem"(%arg4, %arg2, %7) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %10 = "tf.Identity"(%9) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %11 = "tf.TensorListLength"(%arg5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<i32>
    %12 = "tf.TensorListPushBack"(%arg7, %7) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %13 = "tf.TensorListPushBack"(%arg8, %5) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %14 = "tf.TensorListPushBack"(%arg9, %arg3) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %15 = "tf.TensorListPushBack"(%arg10, %cst) : (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<1xi32>>>
    %16 = "tf.TensorListPushBack"(%arg11, %11) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
    %17 = "tf.TensorListPushBack"(%arg6, %arg2) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
    return %3, %4, %1, %8, %10, %arg5, %17, %12, %13, %14, %15, %16 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>
  }
  func.func private @scan_while_cond_9527_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>) -> tensor<i1> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2 = "tf.LogicalAnd"(%1, %0) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %3 = "tf.Identity"(%2) : (tensor<i1>) -> tensor<i1>
    return %3 : tensor<i1>
  }
  func.func private @scan_while_body_9528_grad_95800(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %output_handle, %tensor = "tf.TensorListPopBack"(%arg9, %cst_0) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
    %output_handle_3, %tensor_4 = "tf.TensorListPopBack"(%arg8, %cst_0) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
    %output_handle_5, %tensor_6 = "tf.TensorListPopBack"(%arg10, %cst_0) : (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<1xi32>)
    %output_handle_7, %tensor_8 = "tf.TensorListPopBack"(%arg11, %cst_0) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>)
    %0 = "tf.TensorListReserve"(%tensor_6, %tensor_8) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<?xf32>>>
    %output_handle_9, %tensor_10 = "tf.TensorListPopBack"(%arg6, %cst_0) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>)
    %1 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Identity"(%1) : (tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%arg2) : (tensor<i32>) -> tensor<i32>
    %5 = "tf.Identity"(%arg3) : (tensor<3xf32>) -> tensor<3xf32>
    %6 = "tf.Identity"(%arg4) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %7 = "tf.TensorListGetItem"(%6, %tensor_10, %cst_1) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
    %8 = "tf.AddN"(%5, %7) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_0"], _has_manual_control_dependencies = true, device = ""} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %output_handle_11, %tensor_12 = "tf.TensorListPopBack"(%arg7, %cst_0) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
    %9 = "tf.TanhGrad"(%tensor_12, %8) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %10 = "tf.Mul"(%9, %tensor_4) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %11 = "tf.Identity"(%10) : (tensor<3xf32>) -> tensor<3xf32>
    %12 = "tf.Mul"(%9, %tensor) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %13 = "tf.TensorListSetItem"(%0, %tensor_10, %12) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<?xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<?xf32>>>
    %14 = "tf.TensorListSetItem"(%6, %tensor_10, %cst_2) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %15 = "tf.Identity"(%14) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %16 = "tf.Identity"(%arg5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %17 = "tf.AddN"(%16, %13) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_2"], device = ""} : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<?xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %18 = "tf.Identity"(%17) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    return %2, %3, %4, %11, %15, %18, %output_handle_9, %output_handle_11, %output_handle_3, %output_handle, %output_handle_5, %output_handle_7 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>
  }
  func.func private @scan_while_cond_9527_grad_96730(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
// -----
module attributes {
  case.inputs = [dense<[[0.5, 2.5, -1.75], [-1.5, 2.5, 0.5]]> : tensor<2x3xf32>, dense<3> : tensor<i32>],
  case.results = [dense<[[0.46211714, 0.98661435, -0.94137555], [-0.60001826, 0.98569435, -0.43875486]]> : tensor<2x3xf32>, dense<[[0.031483803, 0.028480621, 0.15976338], [0.29574484, 0.028026437, -0.76015526]]> : tensor<2x3xf32>]
} {
  func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_6 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %cst_7 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.TensorListFromTensor"(%cst_3, %cst_7) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %1 = "tf.TensorListReserve"(%cst_7, %cst_2) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %2 = "tf.EmptyTensorList"(%cst_6, %cst_2) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
    %3 = "tf.EmptyTensorList"(%cst_7, %cst_2) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %4 = "tf.EmptyTensorList"(%cst_8, %cst_2) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<1xi32>>>
    %5 = "tf.TensorListFromTensor"(%arg0, %cst_7) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %6:10 = "tf.WhileRegion"(%cst_5, %cst_5, %cst_4, %1, %2, %3, %3, %3, %4, %2) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<3xf32>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>):
      %14 = "tf.Less"(%arg3, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %15 = "tf.Less"(%arg2, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %16 = "tf.LogicalAnd"(%15, %14) : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %17 = "tf.Identity"(%16) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%17) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<3xf32>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>):
      %14 = "tf.AddV2"(%arg3, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %15 = "tf.Identity"(%14) : (tensor<i32>) -> tensor<i32>
      %16 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %17 = "tf.Identity"(%16) : (tensor<i32>) -> tensor<i32>
      %18 = "tf.TensorListGetItem"(%5, %arg3, %cst_7) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
      %19 = "tf.Mul"(%arg4, %18) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
      %20 = "tf.Tanh"(%19) : (tensor<3xf32>) -> tensor<3xf32>
      %21 = "tf.Identity"(%20) : (tensor<3xf32>) -> tensor<3xf32>
      %22 = "tf.TensorListSetItem"(%arg5, %arg3, %20) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %23 = "tf.Identity"(%22) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %24 = "tf.TensorListLength"(%5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<i32>
      %25 = "tf.TensorListPushBack"(%arg7, %20) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %26 = "tf.TensorListPushBack"(%arg8, %18) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %27 = "tf.TensorListPushBack"(%arg9, %arg4) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %28 = "tf.TensorListPushBack"(%arg10, %cst_7) : (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<1xi32>>>
      %29 = "tf.TensorListPushBack"(%arg11, %24) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
      %30 = "tf.TensorListPushBack"(%arg6, %arg3) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> tensor<!tf_type.variant<tensor<i32>>>
      "tf.Yield"(%17, %15, %21, %23, %30, %25, %26, %27, %28, %29) : (tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>)
    %7 = "tf.TensorListStack"(%6#3, %cst_7) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<1xi32>) -> tensor<2x3xf32>
    %8 = "tf.Identity"(%7) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %9 = "tf.ZerosLike"(%5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %10:10 = "tf.WhileRegion"(%cst_5, %cst_1, %0, %9, %6#4, %6#5, %6#6, %6#7, %6#8, %6#9) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>):
      %14 = "tf.Less"(%arg2, %6#0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %15 = "tf.Identity"(%14) : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%15) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant<tensor<3xf32>>>, %arg5: tensor<!tf_type.variant<tensor<3xf32>>>, %arg6: tensor<!tf_type.variant<tensor<i32>>>, %arg7: tensor<!tf_type.variant<tensor<3xf32>>>, %arg8: tensor<!tf_type.variant<tensor<3xf32>>>, %arg9: tensor<!tf_type.variant<tensor<3xf32>>>, %arg10: tensor<!tf_type.variant<tensor<1xi32>>>, %arg11: tensor<!tf_type.variant<tensor<i32>>>):
      %output_handle, %tensor = "tf.TensorListPopBack"(%arg9, %cst) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
      %output_handle_9, %tensor_10 = "tf.TensorListPopBack"(%arg8, %cst) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
      %output_handle_11, %tensor_12 = "tf.TensorListPopBack"(%arg10, %cst) : (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<1xi32>>>, tensor<1xi32>)
      %output_handle_13, %tensor_14 = "tf.TensorListPopBack"(%arg11, %cst) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>)
      %14 = "tf.TensorListReserve"(%tensor_12, %tensor_14) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<?xf32>>>
      %output_handle_15, %tensor_16 = "tf.TensorListPopBack"(%arg6, %cst) : (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<i32>>>, tensor<i32>)
      %15 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %16 = "tf.Identity"(%15) : (tensor<i32>) -> tensor<i32>
      %17 = "tf.Identity"(%arg3) : (tensor<3xf32>) -> tensor<3xf32>
      %18 = "tf.Identity"(%arg4) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %19 = "tf.TensorListGetItem"(%18, %tensor_16, %cst_7) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
      %20 = "tf.AddN"(%17, %19) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_0"], _has_manual_control_dependencies = true, device = ""} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
      %output_handle_17, %tensor_18 = "tf.TensorListPopBack"(%arg7, %cst) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>) -> (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<3xf32>)
      %21 = "tf.TanhGrad"(%tensor_18, %20) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
      %22 = "tf.Mul"(%21, %tensor_10) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
      %23 = "tf.Identity"(%22) : (tensor<3xf32>) -> tensor<3xf32>
      %24 = "tf.Mul"(%21, %tensor) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
      %25 = "tf.TensorListSetItem"(%14, %tensor_16, %24) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<?xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<?xf32>>>
      %26 = "tf.TensorListSetItem"(%18, %tensor_16, %cst_1) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<3xf32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %27 = "tf.Identity"(%26) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %28 = "tf.Identity"(%arg5) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %29 = "tf.AddN"(%28, %25) {_class = ["loc:@gradient_tape/scan/while/gradients/grad_ys_2"], device = ""} : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<?xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      %30 = "tf.Identity"(%29) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
      "tf.Yield"(%16, %23, %27, %30, %output_handle_15, %output_handle_17, %output_handle_9, %output_handle, %output_handle_11, %output_handle_13) : (tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 12 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>) -> (tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<i32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<3xf32>>>, tensor<!tf_type.variant<tensor<1xi32>>>, tensor<!tf_type.variant<tensor<i32>>>)
    %11 = "tf.Identity"(%10#3) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<!tf_type.variant<tensor<3xf32>>>
    %12 = "tf.TensorListStack"(%11, %cst_7) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<1xi32>) -> tensor<2x3xf32>
    %13 = "tf.Identity"(%12) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %8, %13 : tensor<2x3xf32>, tensor<2x3xf32>
  }
}
