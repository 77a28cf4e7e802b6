// satura opt --validate

// An index that is never negative needs no wrapping.
// fires: compare_by_range
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi32> {
  %c = stablehlo.constant dense<7> : tensor<3xi32>
  %0 = stablehlo.and %arg0, %c : tensor<3xi32>
  %c_0 = stablehlo.constant dense<0> : tensor<3xi32>
  %1 = stablehlo.compare LT, %0, %c_0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %c_1 = stablehlo.constant dense<8> : tensor<3xi32>
  %2 = stablehlo.add %0, %c_1 : tensor<3xi32>
  %3 = stablehlo.select %1, %2, %0 : tensor<3xi1>, tensor<3xi32>
  return %3 : tensor<3xi32>
}

// -----

// The sum may wrap.
// must not fire: compare_by_range
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<0> : tensor<3xi32>
  %0 = stablehlo.maximum %arg0, %c : tensor<3xi32>
  %c_0 = stablehlo.constant dense<1> : tensor<3xi32>
  %1 = stablehlo.add %0, %c_0 : tensor<3xi32>
  %2 = stablehlo.compare LT, %1, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// fires: identity_by_range
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi32> {
  %c = stablehlo.constant dense<5> : tensor<3xi32>
  %0 = stablehlo.remainder %arg0, %c : tensor<3xi32>
  %c_0 = stablehlo.constant dense<-4> : tensor<3xi32>
  %c_1 = stablehlo.constant dense<4> : tensor<3xi32>
  %1 = stablehlo.clamp %c_0, %0, %c_1 : tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// The remainder may be negative.
// must not fire: identity_by_range
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi32> {
  %c = stablehlo.constant dense<5> : tensor<3xi32>
  %0 = stablehlo.remainder %arg0, %c : tensor<3xi32>
  %c_0 = stablehlo.constant dense<0> : tensor<3xi32>
  %c_1 = stablehlo.constant dense<4> : tensor<3xi32>
  %1 = stablehlo.clamp %c_0, %0, %c_1 : tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// The high word of a small counter.
// fires: constant_by_range
func.func @main() -> tensor<200xui64> {
  %0 = stablehlo.iota dim = 0 : tensor<200xui64>
  %c = stablehlo.constant dense<32> : tensor<200xui64>
  %1 = stablehlo.shift_right_logical %0, %c : tensor<200xui64>
  return %1 : tensor<200xui64>
}

// -----

// Some bits are left.
// must not fire: constant_by_range
func.func @main() -> tensor<200xui64> {
  %0 = stablehlo.iota dim = 0 : tensor<200xui64>
  %c = stablehlo.constant dense<6> : tensor<200xui64>
  %1 = stablehlo.shift_right_logical %0, %c : tensor<200xui64>
  return %1 : tensor<200xui64>
}

// -----

// fires: between_as_clamp
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<0> : tensor<3xi32>
  %0 = stablehlo.compare GE, %arg0, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %c_0 = stablehlo.constant dense<24> : tensor<3xi32>
  %1 = stablehlo.compare LT, %arg0, %c_0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %2 = stablehlo.and %0, %1 : tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// Nothing lies between the limits.
// must not fire: between_as_clamp
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<5> : tensor<3xi32>
  %0 = stablehlo.compare GE, %arg0, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %1 = stablehlo.compare LT, %arg0, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %2 = stablehlo.and %0, %1 : tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// Both are lower limits.
// must not fire: between_as_clamp
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<0> : tensor<3xi32>
  %0 = stablehlo.compare GE, %arg0, %c : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %c_0 = stablehlo.constant dense<24> : tensor<3xi32>
  %1 = stablehlo.compare GT, %arg0, %c_0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %2 = stablehlo.and %0, %1 : tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// A limit of 64 bits may not be a float.
// must not fire: between_as_clamp
func.func @main(%arg0: tensor<3xi64>) -> tensor<3xi1> {
  %c = stablehlo.constant dense<0> : tensor<3xi64>
  %0 = stablehlo.compare GE, %arg0, %c : (tensor<3xi64>, tensor<3xi64>) -> tensor<3xi1>
  %c_0 = stablehlo.constant dense<24> : tensor<3xi64>
  %1 = stablehlo.compare LT, %arg0, %c_0 : (tensor<3xi64>, tensor<3xi64>) -> tensor<3xi1>
  %2 = stablehlo.and %0, %1 : tensor<3xi1>
  return %2 : tensor<3xi1>
}

// -----

// An empty tensor lies in any range, even in two that do not meet.
func.func @main(%arg0: tensor<0xi32>) -> tensor<0xi32> {
  %c = stablehlo.constant dense<0> : tensor<i32>
  %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<0xi32>
  %c_0 = stablehlo.constant dense<3> : tensor<i32>
  %1 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<0xi32>
  %2 = stablehlo.maximum %arg0, %0 : tensor<0xi32>
  %3 = stablehlo.divide %2, %1 : tensor<0xi32>
  return %3 : tensor<0xi32>
}
