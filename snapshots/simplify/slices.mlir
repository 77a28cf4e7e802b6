// satura opt --validate

// fires: identity_slice
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.slice %arg0 [0:3, 0:4] : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// -----

// It leaves a row out.
// must not fire: identity_slice
func.func @main(%arg0: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.slice %arg0 [1:3, 0:4] : (tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// -----

// The operand may be larger.
// must not fire: identity_slice
func.func @main(%arg0: tensor<?x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.slice %arg0 [0:3, 0:4] : (tensor<?x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// -----

// fires: slice_of_slice
func.func @main(%arg0: tensor<7x23xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.slice %arg0 [1:7:2, 2:23:3] : (tensor<7x23xf32>) -> tensor<3x7xf32>
  %1 = stablehlo.slice %0 [1:3, 1:7:2] : (tensor<3x7xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// An empty slice has no last element.
// must not fire: slice_of_slice
func.func @main(%arg0: tensor<7xf32>) -> tensor<0xf32> {
  %0 = stablehlo.slice %arg0 [1:7:2] : (tensor<7xf32>) -> tensor<3xf32>
  %1 = stablehlo.slice %0 [3:3] : (tensor<3xf32>) -> tensor<0xf32>
  return %1 : tensor<0xf32>
}

// -----

// fires: identity_pad
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [0], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// The size is the same, but the elements shift.
// must not fire: identity_pad
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [1], high = [-1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: identity_reverse
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3x1xf32> {
  %0 = stablehlo.reverse %arg0, dims = [1] : tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// -----

// The dimension is long.
// must not fire: identity_reverse
func.func @main(%arg0: tensor<3x1xf32>) -> tensor<3x1xf32> {
  %0 = stablehlo.reverse %arg0, dims = [0] : tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// -----

// fires: reverse_of_reverse
func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = stablehlo.reverse %arg0, dims = [0, 1] : tensor<2x3x4xf32>
  %1 = stablehlo.reverse %0, dims = [1, 2] : tensor<2x3x4xf32>
  return %1 : tensor<2x3x4xf32>
}

// -----

// fires: concatenate_of_one
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.concatenate %arg0, dim = 0 : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// fires: concatenate_with_empty
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<0xf32>, %arg2: tensor<3xf32>) -> tensor<5xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, %arg2, dim = 0 : (tensor<2xf32>, tensor<0xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

// It is empty in another dimension.
// must not fire: concatenate_with_empty
func.func @main(%arg0: tensor<0x2xf32>, %arg1: tensor<0x3xf32>) -> tensor<0x5xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 1 : (tensor<0x2xf32>, tensor<0x3xf32>) -> tensor<0x5xf32>
  return %0 : tensor<0x5xf32>
}

// -----

// It is the only piece.
// must not fire: concatenate_with_empty
func.func @main(%arg0: tensor<0xf32>) -> tensor<0xf32> {
  %0 = stablehlo.concatenate %arg0, dim = 0 : (tensor<0xf32>) -> tensor<0xf32>
  return %0 : tensor<0xf32>
}

// -----

// fires: concatenate_of_concatenate
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<4xf32>) -> tensor<9xf32> {
  %0 = stablehlo.concatenate %arg1, %arg2, dim = 0 : (tensor<3xf32>, tensor<4xf32>) -> tensor<7xf32>
  %1 = stablehlo.concatenate %arg0, %0, dim = 0 : (tensor<2xf32>, tensor<7xf32>) -> tensor<9xf32>
  return %1 : tensor<9xf32>
}

// -----

// Joining long lists again and again would flood the e-graph.
// must not fire: concatenate_of_concatenate
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<21xf32> {
  %0 = stablehlo.concatenate %arg1, %arg0, %arg1, %arg0, %arg1, dim = 0 : (tensor<3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>) -> tensor<13xf32>
  %1 = stablehlo.concatenate %arg0, %arg0, %arg0, %arg0, %0, dim = 0 : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<13xf32>) -> tensor<21xf32>
  return %1 : tensor<21xf32>
}

// -----

// fires: concatenate_of_slices
func.func @main(%arg0: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %0 = stablehlo.slice %arg0 [0:2, 0:2] : (tensor<2x6xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.slice %arg0 [0:2, 2:6] : (tensor<2x6xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<2x2xf32>, tensor<2x4xf32>) -> tensor<2x6xf32>
  return %2 : tensor<2x6xf32>
}

// -----

// The halves trade places.
// must not fire: concatenate_of_slices
func.func @main(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = stablehlo.slice %arg0 [3:6] : (tensor<6xf32>) -> tensor<3xf32>
  %1 = stablehlo.slice %arg0 [0:3] : (tensor<6xf32>) -> tensor<3xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
  return %2 : tensor<6xf32>
}

// -----

// fires: slice_of_concatenate
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<4xf32>) -> tensor<2xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, %arg2, dim = 0 : (tensor<2xf32>, tensor<3xf32>, tensor<4xf32>) -> tensor<9xf32>
  %1 = stablehlo.slice %0 [3:5] : (tensor<9xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// It reaches every piece.
// must not fire: slice_of_concatenate
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = stablehlo.slice %0 [1:4] : (tensor<5xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// It reaches none.
// must not fire: slice_of_concatenate
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<0xf32> {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = stablehlo.slice %0 [1:1] : (tensor<5xf32>) -> tensor<0xf32>
  return %1 : tensor<0xf32>
}

// -----

// fires: slice_of_pad
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> (tensor<5xf32>, tensor<2xf32>) {
  %0 = stablehlo.pad %arg0, %arg1, low = [2], high = [3], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<9xf32>
  %1 = stablehlo.slice %0 [1:6] : (tensor<9xf32>) -> tensor<5xf32>
  %2 = stablehlo.slice %0 [7:9] : (tensor<9xf32>) -> tensor<2xf32>
  return %1, %2 : tensor<5xf32>, tensor<2xf32>
}

// -----

// The pad also puts values between the elements.
// must not fire: slice_of_pad
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<5xf32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [2], high = [3], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<12xf32>
  %1 = stablehlo.slice %0 [1:6] : (tensor<12xf32>) -> tensor<5xf32>
  return %1 : tensor<5xf32>
}

// -----

// fires: pad_of_pad
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<10xf32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [1], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<5xf32>
  %1 = stablehlo.pad %0, %arg1, low = [2], high = [3], interior = [0] : (tensor<5xf32>, tensor<f32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}

// -----

// What was cut off does not come back.
// must not fire: pad_of_pad
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<4xf32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [-1], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = stablehlo.pad %0, %arg1, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// fires: add_of_pads
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x5xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0, 0], high = [0, 3], interior = [0, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x5xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [0, 2], high = [0, 0], interior = [0, 0] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x5xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x5xf32>
  return %2 : tensor<2x5xf32>
}

// -----

// They pad with one.
// must not fire: add_of_pads
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<5xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0], high = [3], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<5xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [2], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %2 = stablehlo.add %0, %1 : tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

// They leave a border.
// must not fire: add_of_pads
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<6xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [1], high = [3], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<6xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [2], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  %2 = stablehlo.add %0, %1 : tensor<6xf32>
  return %2 : tensor<6xf32>
}

// -----

// They overlap.
// must not fire: add_of_pads
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<5xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0], high = [2], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [2], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %2 = stablehlo.add %0, %1 : tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

// They fill opposite corners.
// must not fire: add_of_pads
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>) -> tensor<4x4xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0, 0], high = [2, 2], interior = [0, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<4x4xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [2, 2], high = [0, 0], interior = [0, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<4x4xf32>
  %2 = stablehlo.add %0, %1 : tensor<4x4xf32>
  return %2 : tensor<4x4xf32>
}

// -----

// fires: slice_of_broadcast
func.func @main(%arg0: tensor<4xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<4xf32>) -> tensor<5x4xf32>
  %1 = stablehlo.slice %0 [1:3, 0:4] : (tensor<5x4xf32>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// -----

// fires: slice_of_elementwise
func.func @main(%arg0: tensor<100xf32>) -> tensor<10xf32> {
  %0 = stablehlo.exponential %arg0 : tensor<100xf32>
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<100xf32>
  %1 = stablehlo.add %0, %cst : tensor<100xf32>
  %2 = stablehlo.slice %1 [0:10] : (tensor<100xf32>) -> tensor<10xf32>
  return %2 : tensor<10xf32>
}

// -----

// Both operands would need a slice.
// must not fire: slice_of_elementwise
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<10xf32> {
  %0 = stablehlo.add %arg0, %arg1 : tensor<100xf32>
  %1 = stablehlo.slice %0 [0:10] : (tensor<100xf32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}

// -----

// An operand is a scalar.
// must not fire: slice_of_elementwise
func.func @main(%arg0: tensor<i1>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<9xf32>
  %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<9xf32>
  %0 = stablehlo.select %arg0, %cst, %cst_0 : tensor<i1>, tensor<9xf32>
  %1 = stablehlo.slice %0 [0:3] : (tensor<9xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// fires: slice_of_reshape
func.func @main(%arg0: tensor<6xf32>) -> tensor<3xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<1x6xf32>
  %1 = stablehlo.slice %0 [0:1, 2:5] : (tensor<1x6xf32>) -> tensor<1x3xf32>
  %2 = stablehlo.reshape %1 : (tensor<1x3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// The reshape splits a dimension.
// must not fire: slice_of_reshape
func.func @main(%arg0: tensor<6xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.slice %0 [0:2, 1:3] : (tensor<2x3xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// -----

// The slice empties the new dimension.
// must not fire: slice_of_reshape
func.func @main(%arg0: tensor<6xf32>) -> tensor<0x3xf32> {
  %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<1x6xf32>
  %1 = stablehlo.slice %0 [0:0, 2:5] : (tensor<1x6xf32>) -> tensor<0x3xf32>
  return %1 : tensor<0x3xf32>
}

// -----

// fires: concatenate_of_swapped_halves
func.func @main(%x: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %0 = stablehlo.slice %x [0:2, 4:8] : (tensor<2x8xf32>) -> tensor<2x4xf32>
  %1 = stablehlo.slice %x [0:2, 0:4] : (tensor<2x8xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
  return %2 : tensor<2x8xf32>
}

// -----

// The pieces differ in length.
// must not fire: concatenate_of_swapped_halves
func.func @main(%x: tensor<2x7xf32>) -> tensor<2x7xf32> {
  %0 = stablehlo.slice %x [0:2, 3:7] : (tensor<2x7xf32>) -> tensor<2x4xf32>
  %1 = stablehlo.slice %x [0:2, 0:3] : (tensor<2x7xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<2x4xf32>, tensor<2x3xf32>) -> tensor<2x7xf32>
  return %2 : tensor<2x7xf32>
}

// -----

// Half of the elements are kept.
// must not fire: slice_of_elementwise
func.func @main(%x: tensor<8xf32>) -> tensor<4xf32> {
  %0 = stablehlo.tanh %x : tensor<8xf32>
  %1 = stablehlo.slice %0 [0:4] : (tensor<8xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// The second piece is padded in two dimensions.
// must not fire: add_of_pads
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<1x3xf32>) -> tensor<2x5xf32> {
  %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
  %0 = stablehlo.pad %arg0, %cst, low = [0, 0], high = [0, 3], interior = [0, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x5xf32>
  %1 = stablehlo.pad %arg1, %cst, low = [1, 2], high = [0, 0], interior = [0, 0] : (tensor<1x3xf32>, tensor<f32>) -> tensor<2x5xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x5xf32>
  return %2 : tensor<2x5xf32>
}

// -----

// The condition is a scalar.
// must not fire: slice_of_elementwise
func.func @main(%arg0: tensor<i1>, %arg1: tensor<100xf32>) -> tensor<10xf32> {
  %cst = stablehlo.constant dense<1.000000e+00> : tensor<100xf32>
  %0 = stablehlo.select %arg0, %arg1, %cst : tensor<i1>, tensor<100xf32>
  %1 = stablehlo.slice %0 [0:10] : (tensor<100xf32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}
