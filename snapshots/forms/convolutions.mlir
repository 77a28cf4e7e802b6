// satura opt --fast-math --rules simplify --rules xla-cpu

// fires: depthwise_as_taps
func.func @main(%x: tensor<2x6x3xf32>, %w: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]}
    {batch_group_count = 1 : i64, feature_group_count = 3 : i64} : (tensor<2x6x3xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  return %0 : tensor<2x3x3xf32>
}

// -----

// Two results for each channel, channels first, and sums in a wider type.
// fires: depthwise_as_taps
func.func @main(%x: tensor<1x2x5xbf16>, %w: tensor<4x1x2xbf16>) -> tensor<1x4x3xbf16> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {rhs_dilate = [2]}
    {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x2x5xbf16>, tensor<4x1x2xbf16>) -> tensor<1x4x3xbf16>
  return %0 : tensor<1x4x3xbf16>
}

// -----

// fires: depthwise_gradient_as_taps
func.func @main(%x: tensor<2x5x3xf32>, %w: tensor<2x4x3xf32>) -> tensor<2x1x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [f, 0, b]x[i, 0, o]->[0, b, f], window = {}
    {batch_group_count = 3 : i64, feature_group_count = 1 : i64} : (tensor<2x5x3xf32>, tensor<2x4x3xf32>) -> tensor<2x1x3xf32>
  return %0 : tensor<2x1x3xf32>
}

// -----

// fires: convolution_as_dot
func.func @main(%x: tensor<2x2x3xf32>, %w: tensor<3x3x4xf32>) -> tensor<2x2x4xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[1, 1]]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x2x3xf32>, tensor<3x3x4xf32>) -> tensor<2x2x4xf32>
  return %0 : tensor<2x2x4xf32>
}

// -----

// A kernel with its output features first is the left operand, and takes its precision along.
// fires: convolution_as_dot
func.func @main(%x: tensor<2x3x2xf32>, %w: tensor<4x3x3xf32>) -> tensor<2x4x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {pad = [[1, 1]]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision HIGHEST>]} : (tensor<2x3x2xf32>, tensor<4x3x3xf32>) -> tensor<2x4x2xf32>
  return %0 : tensor<2x4x2xf32>
}

// -----

// XLA is fast at this one.
// must not fire: depthwise_as_taps
// must not fire: depthwise_gradient_as_taps
func.func @main(%x: tensor<1x6x1xf32>, %w: tensor<2x1x3xf32>) -> tensor<1x5x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x6x1xf32>, tensor<2x1x3xf32>) -> tensor<1x5x3xf32>
  return %0 : tensor<1x5x3xf32>
}

// -----

// Each group has two channels.
// must not fire: depthwise_as_taps
func.func @main(%x: tensor<1x6x4xf32>, %w: tensor<2x2x4xf32>) -> tensor<1x5x4xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x6x4xf32>, tensor<2x2x4xf32>) -> tensor<1x5x4xf32>
  return %0 : tensor<1x5x4xf32>
}

// -----

// Each group has two of the batch.
// must not fire: depthwise_gradient_as_taps
func.func @main(%x: tensor<2x5x4xf32>, %w: tensor<2x4x2xf32>) -> tensor<2x2x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [f, 0, b]x[i, 0, o]->[0, b, f], window = {}
    {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (tensor<2x5x4xf32>, tensor<2x4x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

// -----

// The result is wider than the operands.
// must not fire: depthwise_as_taps
func.func @main(%x: tensor<1x6x2xbf16>, %w: tensor<2x1x2xbf16>) -> tensor<1x5x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x6x2xbf16>, tensor<2x1x2xbf16>) -> tensor<1x5x2xf32>
  return %0 : tensor<1x5x2xf32>
}

// -----

// must not fire: depthwise_gradient_as_taps
func.func @main(%x: tensor<2x5x3xbf16>, %w: tensor<2x4x3xbf16>) -> tensor<2x1x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [f, 0, b]x[i, 0, o]->[0, b, f], window = {}
    {batch_group_count = 3 : i64, feature_group_count = 1 : i64} : (tensor<2x5x3xbf16>, tensor<2x4x3xbf16>) -> tensor<2x1x3xf32>
  return %0 : tensor<2x1x3xf32>
}

// -----

// must not fire: convolution_as_dot
func.func @main(%x: tensor<2x2x3xbf16>, %w: tensor<3x3x4xbf16>) -> tensor<2x2x4xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[1, 1]]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x2x3xbf16>, tensor<3x3x4xbf16>) -> tensor<2x2x4xf32>
  return %0 : tensor<2x2x4xf32>
}

// -----

// These have too many taps.
// must not fire: depthwise_as_taps
func.func @main(%x: tensor<1x60x2xf32>, %w: tensor<50x1x2xf32>) -> tensor<1x11x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x60x2xf32>, tensor<50x1x2xf32>) -> tensor<1x11x2xf32>
  return %0 : tensor<1x11x2xf32>
}

// -----

// must not fire: depthwise_gradient_as_taps
func.func @main(%x: tensor<2x60x3xf32>, %w: tensor<2x4x3xf32>) -> tensor<57x1x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [f, 0, b]x[i, 0, o]->[0, b, f], window = {}
    {batch_group_count = 3 : i64, feature_group_count = 1 : i64} : (tensor<2x60x3xf32>, tensor<2x4x3xf32>) -> tensor<57x1x3xf32>
  return %0 : tensor<57x1x3xf32>
}

// -----

// must not fire: convolution_as_dot
func.func @main(%x: tensor<1x2x2xf32>, %w: tensor<50x2x2xf32>) -> tensor<1x1x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[24, 24]]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x2xf32>, tensor<50x2x2xf32>) -> tensor<1x1x2xf32>
  return %0 : tensor<1x1x2xf32>
}

// -----

// The sharding is that of the convolution.
// must not fire: depthwise_as_taps
func.func @main(%x: tensor<2x6x3xf32>, %w: tensor<2x1x3xf32>) -> tensor<2x5x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 3 : i64, mhlo.sharding = "{replicated}"} : (tensor<2x6x3xf32>, tensor<2x1x3xf32>) -> tensor<2x5x3xf32>
  return %0 : tensor<2x5x3xf32>
}
