// satura opt --rules simplify --rules kernels

// fires: find_gelu
!t = tensor<8xf32>
func.func @main(%x: !t) -> !t {
  %half = stablehlo.constant dense<0.5> : !t
  %one = stablehlo.constant dense<1.0> : !t
  %root = stablehlo.constant dense<1.41421354> : !t
  %0 = stablehlo.divide %x, %root : !t
  %1 = chlo.erf %0 : !t -> !t
  %2 = stablehlo.add %one, %1 : !t
  %3 = stablehlo.multiply %x, %2 : !t
  %4 = stablehlo.multiply %3, %half : !t
  return %4 : !t
}

// -----

// fires: find_gelu
!t = tensor<8xf32>
func.func @main(%x: !t) -> !t {
  %half = stablehlo.constant dense<0.5> : !t
  %one = stablehlo.constant dense<1.0> : !t
  %slope = stablehlo.constant dense<0.797884583> : !t
  %cubic = stablehlo.constant dense<0.044715> : !t
  %0 = stablehlo.multiply %x, %x : !t
  %1 = stablehlo.multiply %cubic, %0 : !t
  %2 = stablehlo.add %one, %1 : !t
  %3 = stablehlo.multiply %slope, %x : !t
  %4 = stablehlo.multiply %2, %3 : !t
  %5 = stablehlo.tanh %4 : !t
  %6 = stablehlo.add %5, %one : !t
  %7 = stablehlo.multiply %half, %x : !t
  %8 = stablehlo.multiply %7, %6 : !t
  return %8 : !t
}

// -----

// This is another curve.
// must not fire: find_gelu
!t = tensor<8xf32>
func.func @main(%x: !t) -> !t {
  %half = stablehlo.constant dense<0.5> : !t
  %one = stablehlo.constant dense<1.0> : !t
  %slope = stablehlo.constant dense<0.797884583> : !t
  %cubic = stablehlo.constant dense<0.045> : !t
  %0 = stablehlo.multiply %x, %x : !t
  %1 = stablehlo.multiply %cubic, %0 : !t
  %2 = stablehlo.add %one, %1 : !t
  %3 = stablehlo.multiply %slope, %x : !t
  %4 = stablehlo.multiply %2, %3 : !t
  %5 = stablehlo.tanh %4 : !t
  %6 = stablehlo.add %5, %one : !t
  %7 = stablehlo.multiply %half, %x : !t
  %8 = stablehlo.multiply %7, %6 : !t
  return %8 : !t
}
