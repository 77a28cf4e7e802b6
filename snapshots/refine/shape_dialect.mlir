// satura opt

// fires: open_assuming
// fires: decide_constraint
func.func @main(%x: tensor<4xf32>, %y: tensor<1xf32>) -> tensor<?xf32> {
  %a = shape.shape_of %x : tensor<4xf32> -> tensor<1xindex>
  %b = shape.shape_of %y : tensor<1xf32> -> tensor<1xindex>
  %fits = shape.cstr_broadcastable %a, %b : tensor<1xindex>, tensor<1xindex>
  %0 = shape.assuming %fits -> tensor<?xf32> {
    %both = shape.broadcast %a, %b : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
    %1 = stablehlo.dynamic_broadcast_in_dim %y, %both, dims = [0] : (tensor<1xf32>, tensor<1xindex>) -> tensor<?xf32>
    shape.assuming_yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// reports: decide_constraint
func.func @main(%x: tensor<4xf32>, %y: tensor<3xf32>) -> tensor<?xf32> {
  %a = shape.shape_of %x : tensor<4xf32> -> tensor<1xindex>
  %b = shape.shape_of %y : tensor<3xf32> -> tensor<1xindex>
  %fits = shape.cstr_broadcastable %a, %b : tensor<1xindex>, tensor<1xindex>
  %0 = shape.assuming %fits -> tensor<?xf32> {
    %both = shape.broadcast %a, %b : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
    %1 = stablehlo.dynamic_broadcast_in_dim %y, %both, dims = [0] : (tensor<3xf32>, tensor<1xindex>) -> tensor<?xf32>
    shape.assuming_yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// must not fire: decide_constraint
func.func @main(%x: tensor<4xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %a = shape.shape_of %x : tensor<4xf32> -> tensor<1xindex>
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

// A resource is a constant.
func.func @main() -> tensor<2xf32> {
  %0 = stablehlo.constant dense_resource<weights> : tensor<2xf32>
  %1 = stablehlo.negate %0 : tensor<2xf32>
  return %1 : tensor<2xf32>
}
{-# dialect_resources: {builtin: {weights: "0x040000000000803F00000040"}} #-}
