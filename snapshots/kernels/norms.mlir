// satura opt --rules simplify --rules kernels

// fires: find_layer_norm
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%x: !t, %scale: tensor<4xf32>, %offset: tensor<4xf32>) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %mean_sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %mean = stablehlo.divide %mean_sum, %n : !r
  %m = stablehlo.broadcast_in_dim %mean, dims = [0] : (!r) -> !t
  %d = stablehlo.subtract %x, %m : !t
  %dd = stablehlo.multiply %d, %d : !t
  %variance_sum = stablehlo.reduce(%dd init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %variance = stablehlo.divide %variance_sum, %n : !r
  %spread = stablehlo.add %variance, %epsilon : !r
  %inverse = stablehlo.rsqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %inverse, dims = [0] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<4xf32>) -> !t
  %b = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<4xf32>) -> !t
  %0 = stablehlo.multiply %d, %r : !t
  %1 = stablehlo.multiply %0, %g : !t
  %2 = stablehlo.add %1, %b : !t
  return %2 : !t
}

// -----

// The variance comes from the moments, and the scale is multiplied out.
// fires: find_layer_norm
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%x: !t, %scale: tensor<4xf32>, %offset: tensor<4xf32>) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %floor = stablehlo.constant dense<0.0> : !r
  %xx = stablehlo.multiply %x, %x : !t
  %mean_sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %mean = stablehlo.divide %mean_sum, %n : !r
  %square_sum = stablehlo.reduce(%xx init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %square = stablehlo.divide %square_sum, %n : !r
  %mm = stablehlo.multiply %mean, %mean : !r
  %moments = stablehlo.subtract %square, %mm : !r
  %variance = stablehlo.maximum %floor, %moments : !r
  %spread = stablehlo.add %variance, %epsilon : !r
  %inverse = stablehlo.rsqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %inverse, dims = [0] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<4xf32>) -> !t
  %b = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<4xf32>) -> !t
  %m = stablehlo.broadcast_in_dim %mean, dims = [0] : (!r) -> !t
  %0 = stablehlo.multiply %r, %g : !t
  %1 = stablehlo.multiply %m, %0 : !t
  %2 = stablehlo.subtract %b, %1 : !t
  %3 = stablehlo.multiply %x, %0 : !t
  %4 = stablehlo.add %3, %2 : !t
  return %4 : !t
}

// -----

// The conversions go into the kernel.
// fires: find_rms_norm
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%narrow: tensor<3x4xbf16>, %scale: tensor<4xf32>) -> tensor<3x4xbf16> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %x = stablehlo.convert %narrow : (tensor<3x4xbf16>) -> !t
  %xx = stablehlo.multiply %x, %x : !t
  %square_sum = stablehlo.reduce(%xx init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %square = stablehlo.divide %square_sum, %n : !r
  %spread = stablehlo.add %square, %epsilon : !r
  %root = stablehlo.sqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %root, dims = [0] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<4xf32>) -> !t
  %0 = stablehlo.divide %x, %r : !t
  %1 = stablehlo.multiply %g, %0 : !t
  %2 = stablehlo.convert %1 : (!t) -> tensor<3x4xbf16>
  return %2 : tensor<3x4xbf16>
}

// -----

// The sums are not divided by their length.
// must not fire: find_layer_norm
// must not fire: find_rms_norm
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%x: !t, %scale: tensor<4xf32>, %offset: tensor<4xf32>) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<3.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %mean_sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %mean = stablehlo.divide %mean_sum, %n : !r
  %m = stablehlo.broadcast_in_dim %mean, dims = [0] : (!r) -> !t
  %d = stablehlo.subtract %x, %m : !t
  %dd = stablehlo.multiply %d, %d : !t
  %variance_sum = stablehlo.reduce(%dd init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %variance = stablehlo.divide %variance_sum, %n : !r
  %spread = stablehlo.add %variance, %epsilon : !r
  %inverse = stablehlo.rsqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %inverse, dims = [0] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<4xf32>) -> !t
  %b = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<4xf32>) -> !t
  %0 = stablehlo.multiply %d, %r : !t
  %1 = stablehlo.multiply %0, %g : !t
  %2 = stablehlo.add %1, %b : !t
  return %2 : !t
}

// -----

// The deviation of each row divides a column.
// must not fire: find_rms_norm
!t = tensor<4x4xf32>
!r = tensor<4xf32>
func.func @main(%narrow: tensor<4x4xbf16>, %scale: tensor<4xf32>) -> tensor<4x4xbf16> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %x = stablehlo.convert %narrow : (tensor<4x4xbf16>) -> !t
  %xx = stablehlo.multiply %x, %x : !t
  %square_sum = stablehlo.reduce(%xx init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %square = stablehlo.divide %square_sum, %n : !r
  %spread = stablehlo.add %square, %epsilon : !r
  %root = stablehlo.sqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %root, dims = [1] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<4xf32>) -> !t
  %0 = stablehlo.divide %x, %r : !t
  %1 = stablehlo.multiply %g, %0 : !t
  %2 = stablehlo.convert %1 : (!t) -> tensor<4x4xbf16>
  return %2 : tensor<4x4xbf16>
}

// -----

// A scale that differs from row to row stays outside.
// fires: find_layer_norm
!t = tensor<3x4xf32>
!r = tensor<3xf32>
func.func @main(%x: !t, %scale: !r, %offset: tensor<4xf32>) -> !t {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : !r
  %epsilon = stablehlo.constant dense<1.0e-5> : !r
  %mean_sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %mean = stablehlo.divide %mean_sum, %n : !r
  %m = stablehlo.broadcast_in_dim %mean, dims = [0] : (!r) -> !t
  %d = stablehlo.subtract %x, %m : !t
  %dd = stablehlo.multiply %d, %d : !t
  %variance_sum = stablehlo.reduce(%dd init: %zero) applies stablehlo.add across dimensions = [1] : (!t, tensor<f32>) -> !r
  %variance = stablehlo.divide %variance_sum, %n : !r
  %spread = stablehlo.add %variance, %epsilon : !r
  %inverse = stablehlo.rsqrt %spread : !r
  %r = stablehlo.broadcast_in_dim %inverse, dims = [0] : (!r) -> !t
  %g = stablehlo.broadcast_in_dim %scale, dims = [0] : (!r) -> !t
  %b = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<4xf32>) -> !t
  %0 = stablehlo.multiply %d, %r : !t
  %1 = stablehlo.multiply %0, %g : !t
  %2 = stablehlo.add %1, %b : !t
  return %2 : !t
}
