module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 64 : i64}
  memref.global @state : memref<4xf32> = uninitialized
  memref.global @outside : memref<f32>
  func.func @buffers(%arg0: index, %arg1: f32, %arg2: memref<64xi8>, %arg3: memref<1xindex>, %arg4: memref<1xi32>) {
    %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?x4xf32>
    %alloca = memref.alloca() : memref<2x4xf32>
    %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, strided<[1], offset: ?>, 1>
    %0 = memref.get_global @state : memref<4xf32>
    %1 = memref.load %alloc[%arg0, %arg0] {nontemporal = true} : memref<?x4xf32>
    memref.store %1, %0[%arg0] : memref<4xf32>
    memref.copy %alloca, %alloca : memref<2x4xf32> to memref<2x4xf32>
    %2 = memref.atomic_rmw maximumf %arg1, %0[%arg0] : (f32, memref<4xf32>) -> f32
    %3 = memref.generic_atomic_rmw %0[%arg0] : memref<4xf32> {
    ^bb0(%arg5: f32):
      memref.atomic_yield %arg5 : f32
    }
    memref.prefetch %0[%arg0], write, locality<2>, data : memref<4xf32>
    memref.dma_start %0[%arg0], %alloc_0[%arg0], %arg0, %arg4[%arg0] : memref<4xf32>, memref<4xf32, strided<[1], offset: ?>, 1>, memref<1xi32>
    memref.dma_wait %arg4[%arg0], %arg0 : memref<1xi32>
    %dim = memref.dim %alloc, %arg0 : memref<?x4xf32>
    %cast = memref.cast %alloc : memref<?x4xf32> to memref<*xf32>
    %4 = memref.rank %cast : memref<*xf32>
    %memspacecast = memref.memory_space_cast %0 : memref<4xf32> to memref<4xf32, 3>
    %assume_align = memref.assume_alignment %0, 16 : memref<4xf32>
    %subview = memref.subview %alloc[%arg0, 0] [1, 4] [1, 1] : memref<?x4xf32> to memref<4xf32, strided<[1], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %0 to offset: [0], sizes: [%arg0], strides: [1] : memref<4xf32> to memref<?xf32>
    %view = memref.view %arg2[%arg0][%arg0] : memref<64xi8> to memref<?xf32>
    %collapse_shape = memref.collapse_shape %alloca [[0, 1]] : memref<2x4xf32> into memref<8xf32>
    %expand_shape = memref.expand_shape %reinterpret_cast [[0, 1]] output_shape [%arg0, 2] : memref<?xf32> into memref<?x2xf32>
    %reshape = memref.reshape %alloca(%arg3) : (memref<2x4xf32>, memref<1xindex>) -> memref<?xf32>
    %transpose = memref.transpose %alloca (d0, d1) -> (d1, d0) : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>
    %intptr = memref.extract_aligned_pointer_as_index %0 : memref<4xf32> -> index
    %5:4 = memref.extract_strided_metadata %0 : memref<4xf32> -> memref<f32>, index, index, index
    %6 = memref.realloc %reinterpret_cast(%arg0) : memref<?xf32> to memref<?xf32>
    %7 = memref.alloca_scope -> (f32) {
      memref.alloca_scope.return %arg1 : f32
    }
    memref.dealloc %alloc : memref<?x4xf32>
    return
  }
  func.func @tensors(%arg0: index, %arg1: f32, %arg2: tensor<4x4xf32>, %arg3: tensor<2x1xindex>, %arg4: tensor<1xindex>) {
    %0 = tensor.empty(%arg0) : tensor<?xf32>
    %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32>
    %1 = tensor.bitcast %0 : tensor<?xf32> to tensor<?xi32>
    %rank = tensor.rank %arg2 : tensor<4x4xf32>
    %inserted = tensor.insert %arg1 into %arg2[%arg0, %arg0] : tensor<4x4xf32>
    %inserted_slice = tensor.insert_slice %0 into %arg2[1, 0] [1, %arg0] [1, 1] : tensor<?xf32> into tensor<4x4xf32>
    %collapsed = tensor.collapse_shape %arg2 [[0, 1]] : tensor<4x4xf32> into tensor<16xf32>
    %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [%arg0, 2] : tensor<?xf32> into tensor<?x2xf32>
    %reshape = tensor.reshape %arg2(%arg4) : (tensor<4x4xf32>, tensor<1xindex>) -> tensor<16xf32>
    %concat = tensor.concat dim(0) %0, %splat : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    %padded = tensor.pad %0 nofold low[%arg0] high[2] {
    ^bb0(%arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32> to tensor<?xf32>
    %gather = tensor.gather %arg2[%arg3] gather_dims([0]) : (tensor<4x4xf32>, tensor<2x1xindex>) -> tensor<2x4xf32>
    %scatter = tensor.scatter %gather into %arg2[%arg3] scatter_dims([0]) unique : (tensor<2x4xf32>, tensor<4x4xf32>, tensor<2x1xindex>) -> tensor<4x4xf32>
    return
  }
  func.func @shapes(%arg0: index, %arg1: i1, %arg2: tensor<?xf32>, %arg3: !shape.shape, %arg4: tensor<?xindex>) {
    %0 = shape.const_shape [2, 3] : tensor<2xindex>
    %1 = shape.const_shape [] : !shape.shape
    %c3 = shape.const_size 3
    %2 = shape.const_witness true
    %3 = shape.any %arg3, %arg3 : !shape.shape, !shape.shape -> !shape.shape
    %4 = shape.concat %arg3, %arg3 : !shape.shape, !shape.shape -> !shape.shape
    %5:2 = "shape.split_at"(%arg3, %arg0) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
    %6 = shape.rank %arg4 : tensor<?xindex> -> index
    %7 = shape.get_extent %arg3, %c3 : !shape.shape, !shape.size -> !shape.size
    %8 = shape.dim %arg2, %arg0 : tensor<?xf32>, index -> index
    %9 = shape.add %arg0, %arg0 : index, index -> index
    %10 = shape.meet %arg3, %arg3, error = "differ" : !shape.shape, !shape.shape -> !shape.shape
    %11 = shape.shape_eq %arg4, %arg4 : tensor<?xindex>, tensor<?xindex>
    %12 = shape.from_extents %arg0, %c3 : index, !shape.size
    %13 = shape.from_extent_tensor %arg4 : tensor<?xindex>
    %14 = shape.to_extent_tensor %arg3 : !shape.shape -> tensor<?xindex>
    %15 = shape.index_to_size %arg0
    %16 = shape.size_to_index %c3 : !shape.size
    %17 = shape.with_shape %arg2, %arg3 : tensor<?xf32>, !shape.shape
    %18 = shape.value_of %17 : tensor<?xf32>
    %19 = shape.cstr_broadcastable %arg4, %0 : tensor<?xindex>, tensor<2xindex>
    %20 = shape.cstr_require %arg1, "holds"
    %21 = shape.assuming_all %19, %20
    %22 = shape.assuming %21 -> (index) {
      shape.assuming_yield %arg0 : index
    }
    shape.assuming %21 {
    }
    %23 = shape.reduce(%arg4, %arg0) : tensor<?xindex> -> index {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      shape.yield %arg7 : index
    }
    return
  }
}
