// satura opt --fast-math --rules simplify --rules cheap.rules

// fires: dot_as_summed_products
// fires: expand_form
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// -----

// must not fire: dot_as_summed_products
func.func @main(%a: tensor<32x32xf32>, %b: tensor<32x32xf32>) -> tensor<32x32xf32> {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
  return %0 : tensor<32x32xf32>
}

// -----

// must not fire: dot_as_summed_products
func.func @main(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>) -> tensor<2x4xi32> {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xi32>, tensor<3x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// -----

// fires: share_dot
func.func @main(%x: tensor<32x32xf32>, %q: tensor<32x64xf32>, %k: tensor<32x32xf32>, %v: tensor<32x32xf32>)
  -> (tensor<32x64xf32>, tensor<32x32xf32>, tensor<32x32xf32>) {
  %0 = stablehlo.dot_general %x, %q, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x64xf32>) -> tensor<32x64xf32>
  %1 = stablehlo.dot_general %x, %k, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
  %2 = stablehlo.dot_general %x, %v, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
  return %0, %1, %2 : tensor<32x64xf32>, tensor<32x32xf32>, tensor<32x32xf32>
}

// -----

// The weights cannot stand side by side.
// must not fire: share_dot
func.func @main(%x: tensor<32x32xf32>, %q: tensor<32x8x8xf32>, %k: tensor<32x32xf32>, %v: tensor<32x32xf32>)
  -> (tensor<32x8x8xf32>, tensor<32x32xf32>, tensor<32x32xf32>) {
  %0 = stablehlo.dot_general %x, %q, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x8x8xf32>) -> tensor<32x8x8xf32>
  %1 = stablehlo.dot_general %x, %k, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
  %2 = stablehlo.abs %v : tensor<32x32xf32>
  return %0, %1, %2 : tensor<32x8x8xf32>, tensor<32x32xf32>, tensor<32x32xf32>
}

// -----

// must not fire: share_dot
func.func @main(%x: tensor<32x32xi32>, %q: tensor<32x64xi32>, %k: tensor<32x32xi32>, %v: tensor<32x32xi32>)
  -> (tensor<32x64xi32>, tensor<32x32xi32>, tensor<32x32xi32>) {
  %0 = stablehlo.dot_general %x, %q, contracting_dims = [1] x [0] : (tensor<32x32xi32>, tensor<32x64xi32>) -> tensor<32x64xi32>
  %1 = stablehlo.dot_general %x, %k, contracting_dims = [1] x [0] : (tensor<32x32xi32>, tensor<32x32xi32>) -> tensor<32x32xi32>
  %2 = stablehlo.dot_general %x, %v, contracting_dims = [1] x [0] : (tensor<32x32xi32>, tensor<32x32xi32>) -> tensor<32x32xi32>
  return %0, %1, %2 : tensor<32x64xi32>, tensor<32x32xi32>, tensor<32x32xi32>
}
