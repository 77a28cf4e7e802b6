// satura opt --target xla

// fires: lower_arith_constant
// accepted: elements_are_written
func.func @main() -> tensor<2xi32> {
  %0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// fires: compare_as_stated
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi1> {
  %0 = stablehlo.compare GT, %arg0, %arg1, UNSIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// The type says the same.
// must not fire: compare_as_stated
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi1> {
  %0 = stablehlo.compare GT, %arg0, %arg1, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// Floats have no such choice.
// must not fire: compare_as_stated
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xi1> {
  %0 = stablehlo.compare GT, %arg0, %arg1, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

// The size depends on a value.
// reports: sizes_are_known
func.func @main(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = stablehlo.dynamic_iota %arg0, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// A caller has yet to fix a size.
// accepted: sizes_are_known
// accepted: sizes_are_constants
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<?xf32>) -> tensor<?xi32> {
  %0 = stablehlo.dynamic_iota %arg0, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// reports: sizes_are_constants
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = stablehlo.real_dynamic_slice %arg0, %arg1, %arg2, %c : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// reports: shape_calls_are_gone
func.func @main(%arg0: tensor<i1>) {
  stablehlo.custom_call @shape_assertion(%arg0) {error_message = "no", has_side_effect = true} : (tensor<i1>) -> ()
  return
}

// -----

// accepted: shape_calls_are_gone
func.func @main(%arg0: tensor<i1>, %arg1: tensor<?xf32>) {
  stablehlo.custom_call @shape_assertion(%arg0) {error_message = "no", has_side_effect = true} : (tensor<i1>) -> ()
  return
}

// -----

// reports: elements_are_written
func.func @main() -> tensor<2xf32> {
  %0 = stablehlo.constant dense_resource<__elided__> : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// XLA has no type `index`.
func.func @main() -> tensor<2xindex> {
  %0 = arith.constant dense<1> : tensor<2xindex>
  return %0 : tensor<2xindex>
}

// -----

// Nor does it have scalars.
func.func @main() -> f32 {
  %0 = arith.constant 1.0 : f32
  return %0 : f32
}

// -----

// fires: lower_mhlo
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<3xf32> {
  %0 = mhlo.constant dense<0.0> : tensor<f32>
  %1 = "mhlo.transpose"(%arg0) <{permutation = dense<[1, 0]> : tensor<2xi64>}> {mhlo.sharding = "{replicated}"} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = mhlo.copy %1 : tensor<3x2xf32>
  %3 = mhlo.reduce(%2 init: %0) applies mhlo.add across dimensions = [1] : (tensor<3x2xf32>, tensor<f32>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// -----

// A token of MHLO becomes one of StableHLO.
// fires: lower_mhlo
func.func @main(%arg0: tensor<i32>, %arg1: !mhlo.token) -> !mhlo.token {
  %0 = "mhlo.outfeed"(%arg0, %arg1) <{outfeed_config = ""}> : (tensor<i32>, !mhlo.token) -> !mhlo.token
  %1 = mhlo.after_all %0, %arg1 : !mhlo.token
  return %1 : !mhlo.token
}

// -----

// An op of MHLO is checked when it is lowered.
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<2xf32> {
  %0 = mhlo.add %arg0, %arg1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// StableHLO has no such float.
// must not fire: lower_arith_constant
func.func @main() -> tensor<tf32> {
  %0 = arith.constant dense<1.0> : tensor<tf32>
  return %0 : tensor<tf32>
}
