// Ops of TOSA that its own tools reject too.

func.func @add_of_other_ranks(%x0: tensor<2x3xf32>, %x1: tensor<3xf32>) {
  // expected-error @+1 {{operands don't have matching ranks}}
  %0 = "tosa.add"(%x0, %x1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add_that_clashes(%x0: tensor<2x3xf32>, %x1: tensor<2x2xf32>) {
  // expected-error @+1 {{operands don't have broadcast-compatible shapes}}
  %0 = "tosa.add"(%x0, %x1) : (tensor<2x3xf32>, tensor<2x2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add_of_other_types(%x0: tensor<2xf32>, %x1: tensor<2xf16>) {
  // expected-error @+1 {{requires the same element type for all operands and results}}
  %0 = "tosa.add"(%x0, %x1) : (tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32>
  return
}

// -----

func.func @reshape_to_more(%x0: tensor<2x3xf32>) {
  %s1 = "tosa.const_shape"() {values = dense<[7]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 6 elements into 7}}
  %0 = "tosa.reshape"(%x0, %s1) : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<7xf32>
  return
}

// -----

func.func @transpose_twice_the_same(%x0: tensor<2x2xf32>) {
  // expected-error @+1 {{expected valid permutation indices for 'tensor<2x2xf32>', got [0, 0]}}
  %0 = "tosa.transpose"(%x0) {perms = array<i32: 0, 0>}
    : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @reverse_past_the_rank(%x0: tensor<2xf32>) {
  // expected-error @+1 {{specified axis (1) is outside the rank of 'tensor<2xf32>'}}
  %0 = "tosa.reverse"(%x0) {axis = 1 : i32}
    : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @concat_of_other_sizes(%x0: tensor<2x3xf32>, %x1: tensor<2x4xf32>) {
  // expected-error @+1 {{expect all operand shapes to have the same sizes on non-axis dimensions}}
  %0 = "tosa.concat"(%x0, %x1) {axis = 0 : i32}
    : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @slice_past_the_end(%x0: tensor<4xf32>) {
  %s1 = "tosa.const_shape"() {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s2 = "tosa.const_shape"() {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{the start [2] and the size [3] do not lie within 'tensor<4xf32>'}}
  %0 = "tosa.slice"(%x0, %s1, %s2) : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return
}

// -----

func.func @pad_inwards(%x0: tensor<4xf32>, %x2: tensor<1xf32>) {
  %s1 = "tosa.const_shape"() {values = dense<[-2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{padding values must all be non-negative, got [-2, 0]}}
  %0 = "tosa.pad"(%x0, %s1, %x2) : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @tile_no_times(%x0: tensor<4xf32>) {
  %s1 = "tosa.const_shape"() {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expect element of 'multiples' to be positive integer or -1}}
  %0 = "tosa.tile"(%x0, %s1) : (tensor<4xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return
}

// -----

func.func @matmul_of_other_depths(%x0: tensor<1x2x3xf32>, %x1: tensor<1x4x2xf32>, %x2: tensor<1xf32>, %x3: tensor<1xf32>) {
  // expected-error @+1 {{expects matrices whose inner sizes match, got 'tensor<1x2x3xf32>' and 'tensor<1x4x2xf32>'}}
  %0 = "tosa.matmul"(%x0, %x1, %x2, %x3) : (tensor<1x2x3xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

func.func @conv_with_a_bias_too_long(%x0: tensor<1x4x4x2xf32>, %x1: tensor<3x1x1x2xf32>, %x2: tensor<2xf32>, %x3: tensor<1xf32>, %x4: tensor<1xf32>) {
  // expected-error @+1 {{bias channels expected to be equal to output channels (3) or 1, got 2}}
  %0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32}
    : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_that_stops_short(%x0: tensor<1x4x4x2xf32>, %x1: tensor<3x1x1x2xf32>, %x2: tensor<3xf32>, %x3: tensor<1xf32>, %x4: tensor<1xf32>) {
  // expected-error @+1 {{expected the padded input less the kernel, [3, 3], to be wholly divisible by the stride [2}}
  %0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 1>, acc_type = f32}
    : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  return
}

// -----

func.func @pool_of_padding_alone(%x0: tensor<1x4x4x2xf32>) {
  // expected-error @+1 {{expected the padding [2, 0, 0, 0] to be less than the kernel [2, 2]}}
  %0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 2, 0, 0, 0>}
    : (tensor<1x4x4x2xf32>) -> tensor<1x5x3x2xf32>
  return
}

// -----

func.func @pool_with_another_result(%x0: tensor<1x4x4x2xf32>) {
  // expected-error @+1 {{inferred type(s) 'tensor<1x3x3x2xf32>' are incompatible with return type(s) of operation '}}
  %0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>}
    : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @gather_of_another_batch(%x0: tensor<2x4x3xf32>, %x1: tensor<1x5xi32>) {
  // expected-error @+1 {{requires indices of integers with the batch size 2, got 'tensor<1x5xi32>'}}
  %0 = "tosa.gather"(%x0, %x1) : (tensor<2x4x3xf32>, tensor<1x5xi32>) -> tensor<2x5x3xf32>
  return
}

// -----

func.func @scatter_of_more_rows_than_there_are(%x0: tensor<1x2x3xf32>, %x1: tensor<1x5xi32>, %x2: tensor<1x5x3xf32>) {
  // expected-error @+1 {{requires dimensions K >= W, got K=2 and W=5}}
  %0 = "tosa.scatter"(%x0, %x1, %x2) : (tensor<1x2x3xf32>, tensor<1x5xi32>, tensor<1x5x3xf32>) -> tensor<1x2x3xf32>
  return
}

// -----

func.func @rescale_twice_in_16_bits(%x0: tensor<2xi32>, %x1: tensor<1xi16>, %x2: tensor<1xi8>, %x3: tensor<1xi32>, %x4: tensor<1xi8>) {
  // expected-error @+1 {{DOUBLE_ROUND is only allowed with scale32=true}}
  %0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, per_channel = false, input_unsigned = false, output_unsigned = false}
    : (tensor<2xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_without_any_sign(%x0: tensor<2xi8>, %x1: tensor<1xi32>, %x2: tensor<1xi8>, %x3: tensor<1xi8>, %x4: tensor<1xi8>) {
  // expected-error @+1 {{input and output cannot be both unsigned}}
  %0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false, input_unsigned = true, output_unsigned = true}
    : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @table_too_short(%x0: tensor<2xi8>, %x1: tensor<255xi8>) {
  // expected-error @+1 {{expects a table of 256 elements for 8 bits and of 513 for 16, got 'tensor<255xi8>'}}
  %0 = "tosa.table"(%x0, %x1) : (tensor<2xi8>, tensor<255xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @sum_that_drops_its_axis(%x0: tensor<2x3xf32>) {
  // expected-error @+1 {{inferred type(s) 'tensor<1x3xf32>' are incompatible with return type(s) of operation 'tens}}
  %0 = "tosa.reduce_sum"(%x0) {axis = 0 : i32}
    : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @argmax_as_a_float(%x0: tensor<2x3xf32>) {
  // expected-error @+1 {{result tensor is not of integer type}}
  %0 = "tosa.argmax"(%x0) {axis = 0 : i32}
    : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @clamp_from_high_to_low(%x0: tensor<2xf32>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=1.0, max_val=0.0}}
  %0 = "tosa.clamp"(%x0) {min_val = 1.0 : f32, max_val = 0.0 : f32}
    : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @select_by_numbers(%x0: tensor<2xi32>, %x1: tensor<2xf32>, %x2: tensor<2xf32>) {
  // expected-error @+1 {{expect element type of bool for input1, got 'i32'}}
  %0 = "tosa.select"(%x0, %x1, %x2) : (tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @resize_by_nothing(%x0: tensor<1x2x2x1xf32>) {
  %s1 = "tosa.const_shape"() {values = dense<[0, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect all scale values to be > 0, got [0, 1, 1, 1]}}
  %0 = "tosa.resize"(%x0, %s1, %s2, %s3) {mode = #tosa.resize_mode<BILINEAR>}
    : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xf32>
  return
}
