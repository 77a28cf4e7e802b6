module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4x4xf32>) {
    %c0 = arith.constant 0 : index
    %c-3_i32 = arith.constant -3 : i32
    %true = arith.constant true
    %0 = arith.index_cast %c-3_i32 : i32 to index
    %1 = shape.shape_of %arg0 : tensor<4xf32> -> tensor<1xindex>
    %2 = shape.broadcast %1, %1 : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
    %3 = shape.num_elements %1 : tensor<1xindex> -> index
    %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<*xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<4xf32>
    %extracted = tensor.extract %arg2[%c0, %c0] : tensor<4x4xf32>
    %4 = tensor.empty() : tensor<4xf32>
    %from_elements = tensor.from_elements %c-3_i32 : tensor<1xi32>
    %5 = quant.qcast %arg0 : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:0, {1.000000e+00:1,2.000000e+00,3.000000e+00,4.000000e+00:-4}>>
    %6:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : tensor<4xf32>, tensor<4xi32> to i1, !my.type<"a>", [1]> {note}
    %7 = builtin.unrealized_conversion_cast to i32
    return
  }
}
