// satura opt

// fires: broadcast_to_own_sizes
func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x2xf32>) -> tensor<i32>
  %first = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>
  %second = stablehlo.constant dense<2> : tensor<1xi32>
  %sizes = stablehlo.concatenate %first, %second, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [0, 1] : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// The sizes are those of another tensor, so a size of 1 may grow.
// must not fire: broadcast_to_own_sizes
func.func @main(%x: tensor<?x2xf32>, %y: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %n = stablehlo.get_dimension_size %y, dim = 0 : (tensor<?x2xf32>) -> tensor<i32>
  %first = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>
  %second = stablehlo.constant dense<2> : tensor<1xi32>
  %sizes = stablehlo.concatenate %first, %second, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [0, 1] : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// fires: size_from_operand
func.func @main(%x: tensor<?x2xf32>) -> tensor<i32> {
  %0 = stablehlo.negate %x : tensor<?x2xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<?x2xf32>) -> tensor<2x?xf32>
  %2 = stablehlo.get_dimension_size %1, dim = 1 : (tensor<2x?xf32>) -> tensor<i32>
  return %2 : tensor<i32>
}

// -----

// A static size folds.
// must not fire: size_from_operand
func.func @main(%x: tensor<?x2xf32>) -> tensor<i32> {
  %0 = stablehlo.negate %x : tensor<?x2xf32>
  %1 = stablehlo.get_dimension_size %0, dim = 1 : (tensor<?x2xf32>) -> tensor<i32>
  return %1 : tensor<i32>
}

// -----

// The dimensions change places.
// must not fire: broadcast_to_own_sizes
func.func @main(%x: tensor<?x?xf32>, %sizes: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [1, 0] : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// must not fire: idle_shape_assertion
func.func @main(%x: tensor<?xf32>, %m: tensor<i32>) -> tensor<?xf32> {
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  %0 = stablehlo.compare EQ, %n, %m : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%0) {has_side_effect = true} : (tensor<i1>) -> ()
  return %x : tensor<?xf32>
}

// -----

// A consumer's shape refinement could not evaluate a `negate`.
func.func @main(%x: tensor<?xf32>) -> tensor<i32> {
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  %minus = stablehlo.constant dense<-1> : tensor<i32>
  %0 = stablehlo.multiply %n, %minus : tensor<i32>
  return %0 : tensor<i32>
}
