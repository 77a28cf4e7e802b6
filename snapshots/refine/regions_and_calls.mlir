// satura opt --input-shapes 0=4,?

// A loop keeps the shape of one value, and changes that of the other.
func.func @main(%arg0: tensor<?x?xf32>, %arg1: tensor<i1>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %0:2 = stablehlo.while(%same = %arg0, %grown = %arg0) : tensor<?x?xf32>, tensor<?x?xf32>
  cond {
    stablehlo.return %arg1 : tensor<i1>
  } do {
    %1 = stablehlo.tanh %same : tensor<?x?xf32>
    %2 = stablehlo.concatenate %grown, %same, dim = 0 : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    stablehlo.return %1, %2 : tensor<?x?xf32>, tensor<?x?xf32>
  }
  return %0#0, %0#1 : tensor<?x?xf32>, tensor<?x?xf32>
}

// -----

// The branches agree on the first result only.
func.func @main(%arg0: tensor<?x2xf32>, %arg1: tensor<i1>) -> (tensor<?x2xf32>, tensor<?x2xf32>) {
  %0:2 = "stablehlo.if"(%arg1) ({
    stablehlo.return %arg0, %arg0 : tensor<?x2xf32>, tensor<?x2xf32>
  }, {
    %1 = stablehlo.tanh %arg0 : tensor<?x2xf32>
    %2 = stablehlo.concatenate %1, %1, dim = 0 : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
    stablehlo.return %1, %2 : tensor<?x2xf32>, tensor<?x2xf32>
  }) : (tensor<i1>) -> (tensor<?x2xf32>, tensor<?x2xf32>)
  return %0#0, %0#1 : tensor<?x2xf32>, tensor<?x2xf32>
}

// -----

// A callee that cannot be inlined gets a copy for each shape.
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = call @twice(%arg0) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %1 = call @twice(%0) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}
func.func private @twice(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> attributes {no_inline} {
  %0 = stablehlo.concatenate %arg0, %arg0, dim = 0 : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// An unknown op keeps its types.
func.func @main(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = "mine.mystery"(%arg0) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %1 = stablehlo.add %0, %arg0 : tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}

// -----

// The given shape contradicts an op.
func.func @main(%arg0: tensor<?x2xf32>, %arg1: tensor<3x2xf32>) -> tensor<?x2xf32> {
  %0 = stablehlo.add %arg0, %arg1 : (tensor<?x2xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// The given shape contradicts the argument.
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
  return %arg0 : tensor<3x2xf32>
}

// -----

// Shapes pass through a composite and collectives.
func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = stablehlo.composite "my.flip" %x {decomposition = @flip} : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %1 = "stablehlo.all_gather"(%0) {all_gather_dim = 0, replica_groups = dense<[[0, 1, 2]]> : tensor<1x3xi64>} : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %2 = "stablehlo.reduce_scatter"(%1) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<?x2xf32>) -> tensor<?x2xf32>
  return %2 : tensor<?x2xf32>
}
func.func private @flip(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = stablehlo.reverse %x, dims = [0] : tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

// Sizes pass into and out of a call that stays.
// fires: static_pad
func.func @main(%x: tensor<?x2xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> tensor<?xf32> {
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x2xf32>) -> tensor<i32>
  %0:2 = call @padded(%y, %c, %n) : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> (tensor<?xf32>, tensor<1xi32>)
  %1 = stablehlo.dynamic_pad %0#0, %c, %0#1, %0#1, %0#1 : (tensor<?xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
func.func private @padded(%y: tensor<4xf32>, %c: tensor<f32>, %n: tensor<i32>) -> (tensor<?xf32>, tensor<1xi32>) attributes {no_inline} {
  %0 = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>
  %1 = stablehlo.dynamic_pad %y, %c, %0, %0, %0 : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %1, %0 : tensor<?xf32>, tensor<1xi32>
}
