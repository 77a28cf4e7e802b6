!single = tensor<!quant.uniform<i32:f32, 0.5>>
!shifted = tensor<!quant.uniform<i32:f32, 0.5:3>>
!double = tensor<!quant.uniform<i32:f64, 0.5>>
func.func @main() -> (tensor<i32>, tensor<i32>, tensor<i32>) {
  %a = stablehlo.constant dense<1073741825> : tensor<i32>
  %b = stablehlo.constant dense<536870969> : tensor<i32>
  %a32 = stablehlo.bitcast_convert %a : (tensor<i32>) -> !single
  %b32 = stablehlo.bitcast_convert %b : (tensor<i32>) -> !single
  %a64 = stablehlo.bitcast_convert %a : (tensor<i32>) -> !double
  %b64 = stablehlo.bitcast_convert %b : (tensor<i32>) -> !double
  %sum32 = stablehlo.add %a32, %b32 : !single
  %moved = stablehlo.uniform_quantize %a32 : (!single) -> !shifted
  %sum64 = stablehlo.add %a64, %b64 : !double
  %0 = stablehlo.bitcast_convert %sum32 : (!single) -> tensor<i32>
  %1 = stablehlo.bitcast_convert %moved : (!shifted) -> tensor<i32>
  %2 = stablehlo.bitcast_convert %sum64 : (!double) -> tensor<i32>
  return %0, %1, %2 : tensor<i32>, tensor<i32>, tensor<i32>
}
