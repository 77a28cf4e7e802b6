module {
  func.func @main() {
    %cst = stablehlo.constant dense<[[1.000000e-01, 9.99999974E-6, -0.000000e+00], [0x7FC00001, 0xFF800000, 0x4B800000]]> : tensor<2x3xf32>
    %cst_0 = stablehlo.constant dense<[5.000000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf4E2M1FN>
    %cst_1 = stablehlo.constant dense<[2.500000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf6E2M3FN>
    %cst_2 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf6E3M2FN>
    %cst_3 = stablehlo.constant dense<[2.968750e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E3M4>
    %cst_4 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E4M3>
    %cst_5 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E4M3B11FNUZ>
    %cst_6 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E4M3FN>
    %cst_7 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E4M3FNUZ>
    %cst_8 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E5M2>
    %cst_9 = stablehlo.constant dense<[3.125000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf8E5M2FNUZ>
    %cst_10 = stablehlo.constant dense<[2.500000e-01, 2.000000e+00, 8.000000e+00]> : tensor<3xf8E8M0FNU>
    %cst_11 = stablehlo.constant dense<[3.007810e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xbf16>
    %cst_12 = stablehlo.constant dense<[3.000490e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf16>
    %cst_13 = stablehlo.constant dense<[3.000000e-01, 1.500000e+00, 6.000000e+00]> : tensor<3xf64>
    %cst_14 = stablehlo.constant dense<[4.940660e-324, 1.7976931348623157E+308, 0.0012345678909999999, 123456.789]> : tensor<4xf64>
    %c = stablehlo.constant dense<[-2, 1]> : tensor<2xi2>
    %c_15 = stablehlo.constant dense<[0, 15]> : tensor<2xui4>
    %c_16 = stablehlo.constant dense<18446744073709551615> : tensor<ui64>
    %c_17 = stablehlo.constant dense<[true, false]> : tensor<2xi1>
    %cst_18 = stablehlo.constant dense<[(1.000000e+00,-2.000000e+00), (5.000000e-01,0.000000e+00)]> : tensor<2xcomplex<f64>>
    %c_19 = stablehlo.constant dense<> : tensor<0x3xi32>
    %c_20 = stablehlo.constant dense<7> : tensor<0x3xi32>
    %c_21 = stablehlo.constant dense<7> : tensor<1000000000x1000000000xi8>
    %c_22 = stablehlo.constant dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<101xi8>
    %c_23 = stablehlo.constant dense_resource<weights> : tensor<2xi8>
    %cst_24 = stablehlo.constant() <{value = dense<3> : tensor<ui8>}> : () -> tensor<!quant.uniform<ui8:f32, 2.500000e-01:128>>
    "my.attributes"() {a = [1, 2.000000e+00, 3 : i8, unit, "\C3\A9\22\0A"], b = array<i1: true>, c = array<f32: 1.500000e+00>, "d e" = @a::@"b c", f = (i1) -> ((si8) -> ()), g = #my.thing<{a = (1) -> 2}> : i32, h = dense<"text"> : tensor<!my.string>, i = 340282366920938463463374607431768211455 : ui128, j = memref<?x4xf32>} : () -> ()
    return
  }
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x010000000102"
    }
  }
#-}
