// satura opt

// fires: reduce_without_input
// fires: sort_without_input
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> (tensor<f32>, tensor<4xf32>) {
  %0:2 = "stablehlo.reduce"(%x, %x, %c, %c) ({
  ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %b0: tensor<f32>, %b1: tensor<f32>):
    %sum = stablehlo.add %a0, %b0 : tensor<f32>
    %most = stablehlo.maximum %a1, %b1 : tensor<f32>
    stablehlo.return %sum, %most : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %1:2 = "stablehlo.sort"(%x, %y) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<f32>, %b1: tensor<f32>):
    %first = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {is_stable = true} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return %0#1, %1#0 : tensor<f32>, tensor<4xf32>
}

// -----

// All results are used, so each stays one op.
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>) {
  %0:2 = "stablehlo.reduce"(%x, %x, %c, %c) ({
  ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %b0: tensor<f32>, %b1: tensor<f32>):
    %sum = stablehlo.add %a0, %b0 : tensor<f32>
    %most = stablehlo.maximum %a1, %b1 : tensor<f32>
    stablehlo.return %sum, %most : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %1:2 = "stablehlo.sort"(%x, %y) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<f32>, %b1: tensor<f32>):
    %first = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {is_stable = true} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return %0#0, %0#1, %1#0, %1#1 : tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// Each input bears on the other result.
// must not fire: reduce_without_input
// must not fire: sort_without_input
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> (tensor<f32>, tensor<4xf32>) {
  %0:2 = "stablehlo.reduce"(%x, %x, %c, %c) ({
  ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %b0: tensor<f32>, %b1: tensor<f32>):
    stablehlo.return %b1, %b0 : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %1:2 = "stablehlo.sort"(%x, %y) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<f32>, %b1: tensor<f32>):
    %first = stablehlo.compare GT, %a0, %b1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {is_stable = true} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return %0#0, %1#0 : tensor<f32>, tensor<4xf32>
}

// -----

// There is no other input.
// must not fire: reduce_without_input
// must not fire: sort_without_input
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> (tensor<f32>, tensor<4xf32>) {
  %0:1 = "stablehlo.reduce"(%x, %c) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
    stablehlo.return %b0 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> (tensor<f32>)
  %1:1 = "stablehlo.sort"(%x) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
    %first = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {is_stable = true} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %0, %1 : tensor<f32>, tensor<4xf32>
}

// -----

// So many inputs have too many subsets.
// must not fire: reduce_without_input
// must not fire: sort_without_input
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> (tensor<f32>, tensor<4xf32>) {
  %0:7 = "stablehlo.reduce"(%x, %x, %x, %x, %x, %x, %x, %c, %c, %c, %c, %c, %c, %c) ({
  ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>, %a3: tensor<f32>, %a4: tensor<f32>, %a5: tensor<f32>, %a6: tensor<f32>, %b0: tensor<f32>, %b1: tensor<f32>, %b2: tensor<f32>, %b3: tensor<f32>, %b4: tensor<f32>, %b5: tensor<f32>, %b6: tensor<f32>):
    stablehlo.return %b0, %b1, %b2, %b3, %b4, %b5, %b6 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
  %1:7 = "stablehlo.sort"(%x, %y, %y, %y, %y, %y, %y) ({
  ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<f32>, %b1: tensor<f32>, %a2: tensor<f32>, %b2: tensor<f32>, %a3: tensor<f32>, %b3: tensor<f32>, %a4: tensor<f32>, %b4: tensor<f32>, %a5: tensor<f32>, %b5: tensor<f32>, %a6: tensor<f32>, %b6: tensor<f32>):
    %first = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {is_stable = true} : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
  return %0#0, %1#0 : tensor<f32>, tensor<4xf32>
}

// -----

// fires: reduce_over_nothing
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %c: tensor<f32>) -> tensor<4xf32> {
  %0:2 = "stablehlo.reduce"(%x, %x, %c, %c) ({
  ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %b0: tensor<f32>, %b1: tensor<f32>):
    %sum = stablehlo.add %a0, %b0 : tensor<f32>
    %most = stablehlo.maximum %a1, %b1 : tensor<f32>
    stablehlo.return %sum, %most : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64>} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<4xf32>, tensor<4xf32>)
  return %0#1 : tensor<4xf32>
}

// -----

// It widens too.
// must not fire: reduce_over_nothing
func.func @main(%x: tensor<4xf16>, %c: tensor<f16>) -> tensor<4xf32> {
  %0 = "stablehlo.reduce"(%x, %c) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) {dimensions = array<i64>} : (tensor<4xf16>, tensor<f16>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// fires: element_of_tuple
// fires: tuple_of_elements
!t = tuple<tensor<4xf32>, tensor<f32>>
func.func @main(%t: !t) -> (!t, tensor<f32>) {
  %0 = stablehlo.get_tuple_element %t[0] : (!t) -> tensor<4xf32>
  %1 = stablehlo.get_tuple_element %t[1] : (!t) -> tensor<f32>
  %2 = stablehlo.tuple %0, %1 : !t
  %3 = stablehlo.tuple %1, %0 : tuple<tensor<f32>, tensor<4xf32>>
  %4 = stablehlo.get_tuple_element %3[0] : (tuple<tensor<f32>, tensor<4xf32>>) -> tensor<f32>
  return %2, %4 : !t, tensor<f32>
}

// -----

// One has another element, and one lacks an element.
// must not fire: tuple_of_elements
!t = tuple<tensor<4xf32>, tensor<f32>>
func.func @main(%t: !t, %c: tensor<f32>) -> (!t, tuple<tensor<4xf32>>) {
  %0 = stablehlo.get_tuple_element %t[0] : (!t) -> tensor<4xf32>
  %1 = stablehlo.tuple %0, %c : !t
  %2 = stablehlo.tuple %0 : tuple<tensor<4xf32>>
  return %1, %2 : !t, tuple<tensor<4xf32>>
}

// -----

// The element changes its scale.
// must not fire: element_of_tuple
!q = tensor<2x!quant.uniform<i8:f32, 0.5>>
!r = tensor<2x!quant.uniform<i8:f32, 0.25>>
func.func @main(%x: !q) -> !r {
  %0 = stablehlo.tuple %x : tuple<!q>
  %1 = stablehlo.get_tuple_element %0[0] : (tuple<!q>) -> !r
  return %1 : !r
}
