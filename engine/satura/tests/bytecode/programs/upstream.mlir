// MLIR's own dialects: blocks, nested regions, groups of operands, and the rarer builtin attributes.
func.func @main(%n: index, %go: i1, %m: memref<?xf32, 1>, %t: tensor<4x6xf32>) -> f32 attributes {
  my.type = tensor<2x!quant.uniform<u8<1:255>:f32:0, {0.25:128, 0.5}>>, my.string = "x" : i32, my.symbol = @a::@b,
  my.sparse = sparse<[[0, 1]], 2.000000e+00> : tensor<2x2xf32>, my.array = array<i8: -1, 2>, my.vector = vector<[4]x2xf16>
} {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1 : index
  %part = tensor.extract_slice %t[%one, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<2x3xf32>
  cf.cond_br %go, ^sum, ^end(%zero : f32)
^sum:
  %total = scf.for %i = %one to %n step %one iter_args(%sum = %zero) -> f32 {
    %x = memref.load %m[%i] : memref<?xf32, 1>
    %next = arith.addf %sum, %x fastmath<nnan> : f32
    scf.yield %next : f32
  }
  cf.br ^end(%total : f32)
^end(%result: f32):
  %own = "my.op"(%result) <{size = 2 : i64}> : (f32) -> f32
  return %own : f32
}
