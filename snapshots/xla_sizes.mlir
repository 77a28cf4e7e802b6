// satura opt --target xla

// fires: lower_broadcastable
// fires: lower_shape_operand
// fires: lower_size_op
func.func @main(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %a = shape.shape_of %x : tensor<?xf32> -> tensor<1xindex>
  %b = shape.shape_of %y : tensor<?xf32> -> tensor<1xindex>
  %fits = shape.cstr_broadcastable %a, %b : tensor<1xindex>, tensor<1xindex>
  %0 = shape.assuming %fits -> tensor<?xf32> {
    %both = shape.broadcast %a, %b : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
    %1 = stablehlo.dynamic_broadcast_in_dim %y, %both, dims = [0] : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
    shape.assuming_yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_by_meaning
// fires: view_of_view
// must not fire: lower_broadcastable
func.func @main(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %a = shape.shape_of %x : tensor<?xf32> -> tensor<1xindex>
  %b = shape.shape_of %y : tensor<?xf32> -> tensor<1xindex>
  %fits = shape.cstr_eq %a, %b : tensor<1xindex>, tensor<1xindex>
  %0 = shape.assuming %fits -> tensor<?xf32> {
    %both = shape.broadcast %a, %b : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
    %1 = stablehlo.dynamic_broadcast_in_dim %y, %both, dims = [0] : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
    shape.assuming_yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// fires: lower_integer_op
// fires: lower_signed_comparison
// fires: lower_by_meaning
// fires: drop_poison
// fires: lower_index_operands
// must not fire: lower_shape_operand
func.func @main(%x: tensor<?x4xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : i64
  %rows = tensor.dim %x, %zero : tensor<?x4xf32>
  %0 = arith.index_cast %rows : index to i64
  %1 = arith.shli %0, %four : i64
  %2 = arith.muli %0, %four : i64
  %3 = arith.cmpi slt, %1, %2 : i64
  %4 = arith.select %3, %1, %2 : i64
  %5 = tensor.from_elements %4 : tensor<1xi64>
  %6 = arith.index_cast %5 : tensor<1xi64> to tensor<1xindex>
  %7 = stablehlo.dynamic_reshape %x, %6 : (tensor<?x4xf32>, tensor<1xindex>) -> tensor<?xf32>
  return %7 : tensor<?xf32>
}

// -----

// StableHLO reads booleans in another way, so these go by their meaning, as floats do.
// must not fire: lower_integer_op
// must not fire: lower_signed_comparison
func.func @main(%p: tensor<2xi1>, %x: tensor<4xf32>) -> (tensor<2xi1>, tensor<2xi1>, tensor<4xf32>) {
  %0 = arith.addi %p, %p : tensor<2xi1>
  %1 = arith.cmpi slt, %p, %p : tensor<2xi1>
  %2 = arith.addf %x, %x : tensor<4xf32>
  return %0, %1, %2 : tensor<2xi1>, tensor<2xi1>, tensor<4xf32>
}

// -----

// XLA has no arguments or results of these types.
// must not fire: lower_integer_op
// must not fire: lower_signed_comparison
// must not fire: lower_size_op
// must not fire: lower_by_meaning
// must not fire: lower_index_operands
// must not fire: lower_broadcastable
// must not fire: view_of_view
func.func @main(%n: index, %shape: tensor<1xindex>, %x: tensor<4xf32>, %y: tensor<*xf32>) -> (i1, tensor<1xindex>, tensor<?xf32>, tensor<?xindex>, !shape.shape, tensor<1xindex>, tensor<i64>) {
  %0 = arith.addi %n, %n : index
  %1 = arith.cmpi eq, %0, %n : index
  %2 = tensor.from_elements %n : tensor<1xindex>
  %3 = shape.cstr_broadcastable %shape, %shape : tensor<1xindex>, tensor<1xindex>
  %4 = stablehlo.dynamic_reshape %x, %shape : (tensor<4xf32>, tensor<1xindex>) -> tensor<?xf32>
  %5 = shape.shape_of %y : tensor<*xf32> -> tensor<?xindex>
  %6 = shape.shape_of %x : tensor<4xf32> -> !shape.shape
  %7 = "satura.view"(%n) : (index) -> i64
  %8 = "satura.view"(%7) : (i64) -> tensor<i64>
  return %1, %2, %4, %5, %6, %shape, %8 : i1, tensor<1xindex>, tensor<?xf32>, tensor<?xindex>, !shape.shape, tensor<1xindex>, tensor<i64>
}

// -----

// These sizes are integers already.
// must not fire: lower_index_operands
func.func @main(%x: tensor<?xf32>, %shape: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = stablehlo.dynamic_reshape %x, %shape : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// Two shapes with the same open size always broadcast.
// fires: idle_shape_assertion
func.func @main(%x: tensor<?x1xf32>) -> tensor<?x1xf32> {
  %y = stablehlo.tanh %x : tensor<?x1xf32>
  %a = shape.shape_of %x : tensor<?x1xf32> -> tensor<2xindex>
  %b = shape.shape_of %y : tensor<?x1xf32> -> tensor<2xindex>
  %fits = shape.cstr_broadcastable %a, %b : tensor<2xindex>, tensor<2xindex>
  return %y : tensor<?x1xf32>
}
