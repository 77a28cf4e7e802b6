// satura opt --target xla

// fires: open_island
// fires: open_graph
!v = tensor<!tf_type.resource<tensor<3xf32>>>
func.func @main(%v: !v, %x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tf_executor.graph {
    %old, %read = tf_executor.island wraps "tf.ReadVariableOp"(%v) : (!v) -> tensor<3xf32>
    %sum, %added = tf_executor.island wraps "tf.AddV2"(%old, %x) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    tf_executor.fetch %sum : tensor<3xf32>
  }
  return %0 : tensor<3xf32>
}

// -----

// fires: pick_merged
// fires: open_switch
// fires: lower_branch
func.func @main(%x: tensor<3xf32>, %which: tensor<i1>) -> (tensor<3xf32>, tensor<i32>) {
  %0:2 = tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %which : tensor<3xf32>
    %opposite, %done = tf_executor.island wraps "tf.Neg"(%yes) : (tensor<3xf32>) -> tensor<3xf32>
    %y, %index, %merged = tf_executor.Merge %opposite, %no : tensor<3xf32>
    tf_executor.fetch %y, %index : tensor<3xf32>, tensor<i32>
  }
  return %0#0, %0#1 : tensor<3xf32>, tensor<i32>
}

// -----

// fires: drop_assertion
func.func @main(%holds: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  "tf.Assert"(%holds, %x) : (tensor<i1>, tensor<2xf32>) -> ()
  return %x : tensor<2xf32>
}

// -----

// fires: rename_handle
!v = tensor<!tf_type.resource<tensor<3xf32>>>
func.func @main(%v: !v) -> tensor<3xf32> {
  %same = "tf.Identity"(%v) : (!v) -> tensor<*x!tf_type.resource>
  %0 = "tf.ReadVariableOp"(%same) : (tensor<*x!tf_type.resource>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: read_for_shape
!v = tensor<!tf_type.resource<tensor<3x2xi8>>>
func.func @main(%v: !v) -> tensor<2xi32> {
  %0 = "tf.VariableShape"(%v) : (!v) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// The control edges give the order, and not the text. A node that nothing waits for does not run.
// fires: open_island
!v = tensor<!tf_type.resource<tensor<3xf32>>>
func.func @main(%v: !v, %x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0:2 = tf_executor.graph {
    %after, %read_again = tf_executor.island(%joined) wraps "tf.ReadVariableOp"(%v) : (!v) -> tensor<3xf32>
    %joined = tf_executor.island(%written) wraps "tf.NoOp"() : () -> ()
    %written = tf_executor.island(%read) wraps "tf.AssignAddVariableOp"(%v, %x) : (!v, tensor<3xf32>) -> ()
    %before, %read = tf_executor.island wraps "tf.ReadVariableOp"(%v) : (!v) -> tensor<3xf32>
    %unfetched = tf_executor.island wraps "tf.AssignVariableOp"(%v, %x) : (!v, tensor<3xf32>) -> ()
    tf_executor.fetch %before, %after : tensor<3xf32>, tensor<3xf32>
  }
  return %0#0, %0#1 : tensor<3xf32>, tensor<3xf32>
}

// -----

// A graph with the frame of a loop stays one.
// must not fire: expand_tf_op
// must not fire: rename_handle
// must not fire: read_for_shape
// must not fire: open_island
// must not fire: open_graph
// must not fire: pick_merged
// must not fire: open_switch
// must not fire: add_one_item
!v = tensor<!tf_type.resource<tensor<3xf32>>>
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%v: !v, %x: tensor<3xf32>, %which: tensor<i1>, %list: !list, %n: tensor<i32>) -> tensor<3xf32> {
  %0:3 = tf_executor.graph {
    %inside, %entered = tf_executor.Enter %x frame "loop" : tensor<3xf32>
    %no, %yes, %switched = tf_executor.Switch %inside, %which : tensor<3xf32>
    %y, %index, %merged = tf_executor.Merge %no, %yes : tensor<3xf32>
    %shape, %sum, %done = tf_executor.island {
      %same = "tf.Identity"(%v) : (!v) -> !v
      %1 = "tf.VariableShape"(%same) : (!v) -> tensor<1xi32>
      %zeros = "tf.TensorListReserve"(%1, %n) : (tensor<1xi32>, tensor<i32>) -> !list
      %one = "tf.TensorListSetItem"(%zeros, %n, %x) : (!list, tensor<i32>, tensor<3xf32>) -> !list
      %2 = "tf.AddN"(%list, %one) : (!list, !list) -> !list
      tf_executor.yield %1, %2 : tensor<1xi32>, !list
    }
    tf_executor.fetch %y, %shape, %sum : tensor<3xf32>, tensor<1xi32>, !list
  }
  return %0#0 : tensor<3xf32>
}

// -----

// The inputs hang on two predicates.
// must not fire: pick_merged
func.func @main(%x: tensor<3xf32>, %which: tensor<i1>, %other: tensor<i1>) -> tensor<3xf32> {
  %0 = tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %which : tensor<3xf32>
    %not, %so, %again = tf_executor.Switch %x, %other : tensor<3xf32>
    %y, %index, %merged = tf_executor.Merge %no, %so : tensor<3xf32>
    tf_executor.fetch %y : tensor<3xf32>
  }
  return %0 : tensor<3xf32>
}

// -----

// One side does not reach the merge.
// must not fire: pick_merged
func.func @main(%x: tensor<3xf32>, %which: tensor<i32>) -> tensor<3xf32> {
  %0 = tf_executor.graph {
    %sides:3, %switched = tf_executor._SwitchN %x, %which of 3 : tensor<3xf32>
    %y, %index, %merged = tf_executor.Merge %sides#0, %sides#2 : tensor<3xf32>
    tf_executor.fetch %y : tensor<3xf32>
  }
  return %0 : tensor<3xf32>
}

// -----

// The merge waits for a control edge too.
// must not fire: pick_merged
func.func @main(%x: tensor<3xf32>, %which: tensor<i1>) -> tensor<3xf32> {
  %0 = tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %which : tensor<3xf32>
    %y, %index, %merged = tf_executor.Merge %no, %yes, %switched : (tensor<3xf32>, tensor<3xf32>, !tf_executor.control) -> (tensor<3xf32>, tensor<i32>, !tf_executor.control)
    tf_executor.fetch %y : tensor<3xf32>
  }
  return %0 : tensor<3xf32>
}

// -----

// An effect hangs on the switch, so only one side may run.
// must not fire: open_switch
!v = tensor<!tf_type.resource<tensor<3xf32>>>
func.func @main(%v: !v, %x: tensor<3xf32>, %which: tensor<i1>) {
  tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %which : tensor<3xf32>
    %written = tf_executor.island wraps "tf.AssignVariableOp"(%v, %yes) : (!v, tensor<3xf32>) -> ()
    tf_executor.fetch %written : !tf_executor.control
  }
  return
}
