// satura opt

// fires: static_window
// must not fire: drop_shape_operands
func.func @main(%x: tensor<4xf32>, %c: tensor<f32>) -> tensor<?xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %edges = stablehlo.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %0 = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %c, %two, %two, %one, %one, %edges) {called_computations = [@larger]} : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func private @larger(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.maximum %a, %b : tensor<f32>
  return %0 : tensor<f32>
}

// -----

// The shape operand is no constant.
// must not fire: static_window
// must not fire: drop_shape_operands
func.func @main(%x: tensor<4xf32>, %c: tensor<f32>, %shape: tensor<1xi32>) -> tensor<?xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %edges = stablehlo.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %0 = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %c, %two, %two, %one, %one, %edges, %shape) {called_computations = [@larger], indices_of_shape_operands = dense<7> : tensor<1xi64>} : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func private @larger(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.maximum %a, %b : tensor<f32>
  return %0 : tensor<f32>
}

// -----

// fires: static_top_k
func.func @main(%x: tensor<4xf32>) -> tensor<?xf32> {
  %k = stablehlo.constant dense<3> : tensor<i32>
  %0:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%x, %k) : (tensor<4xf32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xi32>)
  return %0#0 : tensor<?xf32>
}

// -----

// fires: static_random_bits
func.func @main(%state: tensor<2xui64>) -> tensor<?xui32> {
  %shape = stablehlo.constant dense<3> : tensor<1xi32>
  %0:2 = stablehlo.custom_call @stablehlo.dynamic_rng_bit_generator(%state, %shape) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (tensor<2xui64>, tensor<1xi32>) -> (tensor<2xui64>, tensor<?xui32>)
  return %0#1 : tensor<?xui32>
}

// -----

// must not fire: static_random_bits
func.func @main(%state: tensor<2xui64>, %shape: tensor<1xi32>) -> tensor<?xui32> {
  %0:2 = stablehlo.custom_call @stablehlo.dynamic_rng_bit_generator(%state, %shape) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (tensor<2xui64>, tensor<1xi32>) -> (tensor<2xui64>, tensor<?xui32>)
  return %0#1 : tensor<?xui32>
}

// -----

// fires: drop_shape_operands
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %shape = stablehlo.constant dense<4> : tensor<1xi32>
  %0 = stablehlo.custom_call @kernel(%shape, %x) {indices_of_shape_operands = dense<0> : tensor<1xi64>, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]} : (tensor<1xi32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// fires: drop_shape_operands
func.func @main(%x: tensor<4xf32>) -> tensor<?xf32> {
  %shape = stablehlo.constant dense<9> : tensor<1xi32>
  %0 = stablehlo.custom_call @kernel(%shape, %x) {indices_of_shape_operands = dense<0> : tensor<1xi64>, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>]} : (tensor<1xi32>, tensor<4xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// The result is written over the shape.
// must not fire: drop_shape_operands
func.func @main(%x: tensor<4xf32>) -> tensor<1xi32> {
  %shape = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = stablehlo.custom_call @kernel(%shape, %x) {indices_of_shape_operands = dense<0> : tensor<1xi64>, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<1xi32>, tensor<4xf32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// -----

// No verifier looks into a custom call, so this shows only now.
func.func @main(%x: tensor<2x5xf32>) -> (tensor<2x9xf32>, tensor<2x9xi32>) {
  %k = stablehlo.constant dense<9> : tensor<i32>
  %0:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%x, %k) : (tensor<2x5xf32>, tensor<i32>) -> (tensor<2x9xf32>, tensor<2x9xi32>)
  return %0#0, %0#1 : tensor<2x9xf32>, tensor<2x9xi32>
}
