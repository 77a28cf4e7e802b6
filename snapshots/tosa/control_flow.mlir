// satura opt --target tosa

// The loop carries what it uses, and its body has its own constants.
// fires: tosa_while
// fires: tosa_narrow_counter
// accepted: lists_and_regions_fit
!t = tensor<2x3xf32>
!i = tensor<i64>
func.func @main(%x: !t, %n: tensor<i8>) -> !t {
  %start = stablehlo.constant dense<0> : !i
  %step = stablehlo.constant dense<1> : !i
  %limit = stablehlo.convert %n : (tensor<i8>) -> !i
  %count, %0 = stablehlo.while(%i = %start, %y = %x) : !i, !t cond {
    %goes = stablehlo.compare LT, %i, %limit : (!i, !i) -> tensor<i1>
    stablehlo.return %goes : tensor<i1>
  } do {
    %j = stablehlo.add %i, %step : !i
    %z = stablehlo.multiply %y, %x : !t
    stablehlo.return %j, %z : !i, !t
  }
  return %0 : !t
}

// -----

// fires: tosa_case
// fires: tosa_if
!t = tensor<2x3xf32>
func.func @main(%x: !t, %y: !t, %i: tensor<i32>) -> !t {
  %0 = "stablehlo.case"(%i) ({
    stablehlo.return %x : !t
  }, {
    stablehlo.return %y : !t
  }, {
    %z = stablehlo.add %x, %y : !t
    stablehlo.return %z : !t
  }) : (tensor<i32>) -> !t
  return %0 : !t
}

// -----

// fires: tosa_barrier
// fires: tosa_composite
// fires: tosa_mesh
!t = tensor<2x3xf32>
func.func @main(%x: !t) -> !t {
  %held = stablehlo.optimization_barrier %x : !t
  %y = stablehlo.composite "my.twice" %held {decomposition = @twice} : (!t) -> !t
  %0 = call @twice(%y) {no_inline} : (!t) -> !t
  return %0 : !t
}
func.func private @twice(%x: !t) -> !t {
  %0 = stablehlo.add %x, %x : !t
  return %0 : !t
}
func.func private @unused(%x: tensor<f64>) -> tensor<f64> {
  return %x : tensor<f64>
}
sdy.mesh @one = <[]>
