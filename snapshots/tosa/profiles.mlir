// satura verify --target tosa

// accepted: one_function
// accepted: windows_fit
// accepted: parameters_are_constants
!x = tensor<1x2x2x1xf32>
!z = tensor<1xf32>
func.func @main(%x: !x) -> !x {
  %zero = tosa.const values(dense<0.0> : !z) : () -> !z
  %0 = tosa.avg_pool2d %x, %zero, %zero kernel([1, 1]) stride([1, 1]) pad([0, 0, 0, 0]) acc_type(f32) : (!x, !z, !z) -> !x
  return %0 : !x
}

// -----

// reports: parameters_are_constants
!x = tensor<1xi8>
func.func @main(%x: !x) -> (!x, !x) {
  %0 = tosa.negate %x, %x, %x : (!x, !x, !x) -> !x
  %1 = tosa.add %x, %x : (!x, !x) -> !x
  return %0, %1 : !x, !x
}

// -----

// reports: lists_and_regions_fit
// reports: one_function
!p = tensor<i1>
func.func @main(%p: !p) -> !p {
  %0 = tosa.cond_if %p : !p -> !p {
    tosa.yield %p : !p
  } else {
    tosa.yield %p : !p
  }
  return %0 : !p
}
func.func @other() {
  return
}
