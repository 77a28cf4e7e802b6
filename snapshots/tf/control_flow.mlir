// satura opt --target xla

// fires: expand_tf_op
// fires: items_of_list
// fires: lower_branch
!v = tensor<!tf_type.resource<tensor<3xf32>>>
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%v: !v, %x: tensor<2x3xf32>, %which: tensor<i1>) -> tensor<3xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> !list
  %row = "tf.TensorListGetItem"(%list, %one, %shape) : (!list, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
  %0 = "tf.IfRegion"(%which) ({
    "tf.AssignAddVariableOp"(%v, %row) : (!v, tensor<3xf32>) -> ()
    "tf.Yield"(%row) : (tensor<3xf32>) -> ()
  }, {
    %old = "tf.ReadVariableOp"(%v) : (!v) -> tensor<3xf32>
    "tf.Yield"(%old) : (tensor<3xf32>) -> ()
  }) : (tensor<i1>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: capture_invariants
// fires: lower_loop
!n = tensor<i32>
func.func @main(%x: tensor<2xf32>, %w: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %one = stablehlo.constant dense<1> : !n
  %0:3 = "satura.while"(%x, %w, %one) ({
  ^bb0(%y: tensor<2xf32>, %v: tensor<2xf32>, %i: !n):
    %four = stablehlo.constant dense<4> : !n
    %goes = stablehlo.compare LT, %i, %four : (!n, !n) -> tensor<i1>
    stablehlo.return %goes : tensor<i1>
  }, {
  ^bb0(%y: tensor<2xf32>, %v: tensor<2xf32>, %i: !n):
    %z = stablehlo.subtract %v, %y : tensor<2xf32>
    %j = stablehlo.add %i, %one : !n
    stablehlo.return %z, %v, %j : tensor<2xf32>, tensor<2xf32>, !n
  }) : (tensor<2xf32>, tensor<2xf32>, !n) -> (tensor<2xf32>, tensor<2xf32>, !n)
  return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
}

// -----

// fires: forward_common_outcomes
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>, %which: tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0:2 = "satura.case"(%which) ({
    stablehlo.return %x, %y : tensor<2xf32>, tensor<2xf32>
  }, {
    stablehlo.return %x, %x : tensor<2xf32>, tensor<2xf32>
  }) : (tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
}

// -----

// fires: carry_list_parts
// fires: grow_list
// fires: length_of_list
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%x: tensor<4xf32>, %y: tensor<f32>) -> tensor<4xf32> {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %four = stablehlo.constant dense<4> : tensor<i32>
  %scalar = stablehlo.constant dense<> : tensor<0xi32>
  %start = "tf.EmptyTensorList"(%scalar, %four) : (tensor<0xi32>, tensor<i32>) -> !list
  %end = "satura.while"(%start) ({
  ^bb0(%list: !list):
    %three = stablehlo.constant dense<3> : tensor<i32>
    %n = "tf.TensorListLength"(%list) : (!list) -> tensor<i32>
    %goes = stablehlo.compare LT, %n, %three : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%list: !list):
    %longer = "tf.TensorListPushBack"(%list, %y) : (!list, tensor<f32>) -> !list
    "tf.Yield"(%longer) : (!list) -> ()
  }) : (!list) -> !list
  %0 = "satura.list_items"(%end) : (!list) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// fires: give_list_parts
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %m: tensor<i32>, %n: tensor<i32>, %which: tensor<i1>) -> (tensor<4xf32>, tensor<i32>) {
  %a = "satura.list"(%x, %m) : (tensor<4xf32>, tensor<i32>) -> !list
  %b = "satura.list"(%y, %n) : (tensor<4xf32>, tensor<i32>) -> !list
  %list = "satura.case"(%which) ({
    "tf.Yield"(%a) : (!list) -> ()
  }, {
    "tf.Yield"(%b) : (!list) -> ()
  }) : (tensor<i1>) -> !list
  %0 = "satura.list_items"(%list) : (!list) -> tensor<4xf32>
  %1 = "satura.list_length"(%list) : (!list) -> tensor<i32>
  return %0, %1 : tensor<4xf32>, tensor<i32>
}

// -----

// fires: item_shape_of_list
!list = tensor<!tf_type.variant>
func.func @main(%x: tensor<2x3xf32>, %n: tensor<i32>) -> tensor<1xi64> {
  %list = "satura.list"(%x, %n) : (tensor<2x3xf32>, tensor<i32>) -> !list
  %0 = "tf.TensorListElementShape"(%list) : (!list) -> tensor<1xi64>
  return %0 : tensor<1xi64>
}

// -----

// fires: add_one_item
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.TensorListFromTensor"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> !list
  %zeros = "tf.TensorListReserve"(%shape, %two) : (tensor<1xi32>, tensor<i32>) -> !list
  %b = "tf.TensorListSetItem"(%zeros, %one, %y) : (!list, tensor<i32>, tensor<3xf32>) -> !list
  %sum = "tf.AddN"(%a, %b) : (!list, !list) -> !list
  %0 = "tf.TensorListStack"(%sum, %shape) : (!list, tensor<1xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// fires: compute_on_items
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%x: tensor<2x3xf32>, %n: tensor<i32>) -> tensor<2x3xf32> {
  %a = "satura.list"(%x, %n) : (tensor<2x3xf32>, tensor<i32>) -> !list
  %zeros = "tf.ZerosLike"(%a) : (!list) -> !list
  %sum = "tf.AddN"(%a, %zeros, %a) : (!list, !list, !list) -> !list
  %0 = "satura.list_items"(%sum) : (!list) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// fires: shape_carried_items
!items = tensor<*xf32>
func.func @main(%row: tensor<1x3xf32>) -> !items {
  %none = stablehlo.constant dense<> : tensor<2x0xf32>
  %any = stablehlo.constant dense<-1> : tensor<i32>
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %start = "satura.items_of_shape"(%none, %any) : (tensor<2x0xf32>, tensor<i32>) -> !items
  %0:2 = "satura.while"(%start, %yes) ({
  ^bb0(%items: !items, %goes: tensor<i1>):
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%items: !items, %goes: tensor<i1>):
    %shaped = "satura.items_like"(%items, %row) : (!items, tensor<1x3xf32>) -> !items
    %next = "tf.AddV2"(%shaped, %row) : (!items, tensor<1x3xf32>) -> !items
    %stops = stablehlo.not %goes : tensor<i1>
    "tf.Yield"(%next, %stops) : (!items, tensor<i1>) -> ()
  }) : (!items, tensor<i1>) -> (!items, tensor<i1>)
  return %0#0 : !items
}

// -----

// fires: shape_given_items
!items = tensor<*xf32>
func.func @main(%rows: tensor<2x3xf32>, %which: tensor<i1>) -> !items {
  %none = stablehlo.constant dense<> : tensor<2x0xf32>
  %any = stablehlo.constant dense<-1> : tensor<i32>
  %start = "satura.items_of_shape"(%none, %any) : (tensor<2x0xf32>, tensor<i32>) -> !items
  %given = "satura.case"(%which) ({
    "tf.Yield"(%start) : (!items) -> ()
  }, {
    "tf.Yield"(%rows) : (tensor<2x3xf32>) -> ()
  }) : (tensor<i1>) -> !items
  %0 = "satura.items_like"(%given, %rows) : (!items, tensor<2x3xf32>) -> !items
  return %0 : !items
}

// -----

// must not fire: capture_invariants
// must not fire: carry_list_parts
// must not fire: shape_carried_items
func.func @main(%x: tensor<ui8>) -> tensor<ui8> {
  %0 = "satura.while"(%x) ({
  ^bb0(%y: tensor<ui8>):
    %half = stablehlo.constant dense<128> : tensor<ui8>
    %goes = stablehlo.compare GT, %y, %half : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
    stablehlo.return %goes : tensor<i1>
  }, {
  ^bb0(%y: tensor<ui8>):
    %z = stablehlo.not %y : tensor<ui8>
    stablehlo.return %z : tensor<ui8>
  }) : (tensor<ui8>) -> tensor<ui8>
  return %0 : tensor<ui8>
}

// -----

// must not fire: forward_common_outcomes
// must not fire: give_list_parts
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>, %which: tensor<i1>, %index: tensor<i32>) -> tensor<2xf32> {
  %0 = "satura.case"(%which) ({
    stablehlo.return %x : tensor<2xf32>
  }, {
    stablehlo.return %y : tensor<2xf32>
  }) : (tensor<i1>) -> tensor<2xf32>
  %1 = "satura.case"(%index) ({
    stablehlo.return %x : tensor<2xf32>
  }, {
    stablehlo.return %0 : tensor<2xf32>
  }) : (tensor<i32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// The one branch has an effect, and gives a tensor of no rank.
// must not fire: forward_common_outcomes
// must not fire: shape_given_items
// must not fire: lower_branch
func.func @main(%x: tensor<*xf32>, %n: tensor<i32>) -> tensor<*xf32> {
  %0 = "tf.CaseRegion"(%n) ({
    "tf.PrintV2"(%x) : (tensor<*xf32>) -> ()
    "tf.Yield"(%x) : (tensor<*xf32>) -> ()
  }) : (tensor<i32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// StableHLO picks a branch by 32 bits.
// must not fire: lower_branch
func.func @main(%x: tensor<f32>, %n: tensor<i64>) -> tensor<f32> {
  %0 = "tf.CaseRegion"(%n) ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) : (tensor<i64>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// must not fire: lower_loop
func.func @main(%x: tensor<*xf32>, %goes: tensor<i1>) -> tensor<*xf32> {
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<*xf32>):
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%y: tensor<*xf32>):
    %z = "tf.Neg"(%y) : (tensor<*xf32>) -> tensor<*xf32>
    "tf.Yield"(%z) : (tensor<*xf32>) -> ()
  }) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// A list that is made of a tensor has no spare row.
// must not fire: grow_list
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %shape = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %full = "tf.TensorListFromTensor"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> !list
  %longer = "tf.TensorListPushBack"(%full, %y) : (!list, tensor<3xf32>) -> !list
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.TensorListGetItem"(%longer, %one, %shape) : (!list, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// This list has no greatest length.
// must not fire: items_of_list
// must not fire: compute_on_items
!list = tensor<!tf_type.variant<tensor<3xf32>>>
func.func @main(%y: tensor<3xf32>) -> tensor<0x3xf32> {
  %shape = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %any = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %empty = "tf.EmptyTensorList"(%shape, %any) : (tensor<1xi32>, tensor<i32>) -> !list
  %zeros = "tf.ZerosLike"(%empty) : (!list) -> !list
  %0 = "tf.TensorListStack"(%zeros, %shape) {num_elements = 0} : (!list, tensor<1xi32>) -> tensor<0x3xf32>
  return %0 : tensor<0x3xf32>
}

// -----

// What the loop carries changes its size, which XLA's cannot.
func.func @main(%x: tensor<4xf32>, %goes: tensor<i1>) -> tensor<?xf32> {
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<?xf32>):
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%y: tensor<?xf32>):
    %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %z = "tf.ConcatV2"(%y, %x, %axis) : (tensor<?xf32>, tensor<4xf32>, tensor<i32>) -> tensor<?xf32>
    "tf.Yield"(%z) : (tensor<?xf32>) -> ()
  }) {shape_invariant} : (tensor<4xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// must not fire: lower_loop
func.func @main(%x: tensor<4xf32>, %goes: tensor<i1>) -> tensor<8xf32> {
  %0 = "satura.while"(%x) ({
  ^bb0(%y: tensor<8xf32>):
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%y: tensor<8xf32>):
    %z = "tf.Neg"(%y) : (tensor<8xf32>) -> tensor<8xf32>
    "tf.Yield"(%z) : (tensor<8xf32>) -> ()
  }) : (tensor<4xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// -----

// The condition is no scalar.
// must not fire: lower_loop
func.func @main(%x: tensor<4xi1>) -> tensor<4xi1> {
  %0 = "satura.while"(%x) ({
  ^bb0(%y: tensor<4xi1>):
    "tf.Yield"(%y) : (tensor<4xi1>) -> ()
  }, {
  ^bb0(%y: tensor<4xi1>):
    %z = stablehlo.not %y : tensor<4xi1>
    "tf.Yield"(%z) : (tensor<4xi1>) -> ()
  }) : (tensor<4xi1>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// -----

// The list is an argument, so its parts are not at hand.
// must not fire: carry_list_parts
// must not fire: give_list_parts
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%a: !list, %b: !list, %which: tensor<i1>) -> (!list, !list) {
  %0 = "satura.while"(%a) ({
  ^bb0(%list: !list):
    "tf.Yield"(%which) : (tensor<i1>) -> ()
  }, {
  ^bb0(%list: !list):
    "tf.Yield"(%b) : (!list) -> ()
  }) : (!list) -> !list
  %1 = "satura.case"(%which) ({
    "tf.Yield"(%a) : (!list) -> ()
  }, {
    "tf.Yield"(%b) : (!list) -> ()
  }) : (tensor<i1>) -> !list
  return %0, %1 : !list, !list
}

// -----

// A turn has an effect, so it cannot run once more for the shape of the items.
// must not fire: shape_carried_items
!items = tensor<*xf32>
func.func @main(%row: tensor<1x3xf32>, %goes: tensor<i1>) -> !items {
  %none = stablehlo.constant dense<> : tensor<2x0xf32>
  %any = stablehlo.constant dense<-1> : tensor<i32>
  %start = "satura.items_of_shape"(%none, %any) : (tensor<2x0xf32>, tensor<i32>) -> !items
  %0 = "satura.while"(%start) ({
  ^bb0(%items: !items):
    "tf.Yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%items: !items):
    "tf.PrintV2"(%row) : (tensor<1x3xf32>) -> ()
    %shaped = "satura.items_like"(%items, %row) : (!items, tensor<1x3xf32>) -> !items
    "tf.Yield"(%shaped) : (!items) -> ()
  }) : (!items) -> !items
  return %0 : !items
}

// -----

// must not fire: compute_on_items
// must not fire: rename_handle
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %same = "tf.Identity"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %0 = "tf.AddN"(%x, %same) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: open_module
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.XlaCallModule"(%x) {module = "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> { %0 = stablehlo.abs %x : tensor<?xf32> return %0 : tensor<?xf32> }"} : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
