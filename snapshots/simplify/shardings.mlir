// satura opt

// fires: constraint_of_splat
// fires: repeated_constraint
sdy.mesh @mesh = <["d"=2]>
func.func @main(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %one = stablehlo.constant dense<1.0> : tensor<2x4xf32>
  %dead = sdy.sharding_constraint %x <@mesh, [{}, {"d"}]> : tensor<2x4xf32>
  %0 = sdy.sharding_constraint %one <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x4xf32>
  %2 = sdy.sharding_constraint %1 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

// -----

// Each of these constraints is all that says where some value lies.
// must not fire: constraint_of_splat
// must not fire: repeated_constraint
sdy.mesh @mesh = <["d"=2]>
func.func @main(%x: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>) {
  %one = stablehlo.constant dense<1.0> : tensor<2x4xf32>
  %0 = sdy.sharding_constraint %one <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x4xf32>
  %2 = sdy.sharding_constraint %1 <@mesh, [{}, {}]> : tensor<2x4xf32>
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  %4 = stablehlo.negate %0 : tensor<2x4xf32>
  return %0, %3, %4 : tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>
}

// -----

// fires: merge_across_constraint
sdy.mesh @mesh = <["d"=2]>
func.func @main(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %1 = sdy.sharding_constraint %0 <@mesh, [{}, {"d"}]> : tensor<4x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

// -----

// Only the inner constraint bears on the `tanh`.
// must not fire: merge_across_constraint
sdy.mesh @mesh = <["d"=2]>
func.func @main(%y: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %x = stablehlo.tanh %y : tensor<2x4xf32>
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %1 = sdy.sharding_constraint %0 <@mesh, [{}, {"d"}]> : tensor<4x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

// -----

// A quantized type may change on the way.
// must not fire: merge_across_constraint
!q = tensor<2x4x!quant.uniform<i8:f32, 0.5>>
!r = tensor<4x2x!quant.uniform<i8:f32, 0.5>>
sdy.mesh @mesh = <["d"=2]>
func.func @main(%x: !q) -> !q {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (!q) -> !r
  %1 = sdy.sharding_constraint %0 <@mesh, [{}, {"d"}]> : !r
  %2 = stablehlo.transpose %1, dims = [1, 0] : (!r) -> !q
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : !q
  return %3 : !q
}

// -----

// The ops state a size that their operand does not.
// must not fire: merge_across_constraint
sdy.mesh @mesh = <["d"=2]>
func.func @main(%x: tensor<?x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<?x4xf32>) -> tensor<4x2xf32>
  %1 = sdy.sharding_constraint %0 <@mesh, [{}, {"d"}]> : tensor<4x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %3 = sdy.sharding_constraint %2 <@mesh, [{"d"}, {}]> : tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}
