module attributes {case.inputs = [dense<"0x6CBF803E0000C07FBDF2A33F000080FFA12189BFFD22393F0000C0BFE673F23F000080FF0000003FEA8E9FBF6E45A93D"> : tensor<12xf32>],
  case.results = [dense<"0x6CBF803E0000C07FBDF2A33F0000807FA121893FFD22393F0000C03FE673F23F0000807F0000003FEA8E9F3F6E45A93D"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.abs"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2B3B01C00000807F0000C07FDB748A3F0000C0BF69F3353F0000204070B984BE9EB2C83F000000800F2921C000000000"> : tensor<12xf32>],
  case.results = [dense<"0x000000C00000807F0000C07F00000040000080BF0000803F00004040000000800000004000000080000000C000000000"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.ceil"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x71745FBF12BC15C09BA35E4003E87DBFB56E283F9F6304BF3DAF4A40970129406623A23F4E068DC0551CD53D0F06AF3F"> : tensor<12xf32>],
  case.results = [dense<"0x000080BF000040C000004040000080BF00000000000080BF00004040000000400000803F0000A0C0000000000000803F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.floor"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD82DC1BFAC34584000000080368649401B965DBFA248BCBF0000807FA8060440B2DFA43E0000C0BF16AD2BC000000000"> : tensor<12xf32>],
  case.results = [dense<"0xE763623E0E8CEA410000803FBC77BA418774D73E5B376B3E0000807F41CDFB40EEA0B03F3C7C643E42138C3D0000803F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.exp"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xDDFED73F00002040629FC93F8A15D83FD3D01A3E87A036C00000C0BFE9FEC4BF671C36C0ED53043F00000000A2D003C0"> : tensor<12xf32>],
  case.results = [dense<"0x3EF2053F08926A3FD5A2E83E1D0D063F7FD2F1BF0000C0FF0000C0FF0000C0FF0000C0FFE1EE28BF000080FF0000C0FF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.log"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x5FC1CDBFCB420A400000807F0000003FC77FD9BF27B882BF2BF5BCBC0000204066F3193F0000003F0000003FA67C99C0"> : tensor<12xf32>],
  case.results = [dense<"0xF3D37FBFA5C9543F0000C0FF4477F53E61E47DBF684E5ABFE1F0BCBC7835193F7DD6103F4477F53E4477F53E80187F3F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.sin"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x00002040F5B1F5BE586ED1BE00002040A3F59C3F3B23CDBE35AD5FBF000080FF0000C07F19CA31400000807FC6DB72BF"> : tensor<12xf32>],
  case.results = [dense<"0xBF174DBFEF15633F5AE16A3FBF174DBF9DF0AC3ED0B96B3FE257243F0000C0FF0000C07FAA426FBF0000C0FF4330153F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.cos"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000000006E7525C07E9171BFB26030400000003FFFDC934000002040858D943FAE32C8BE70D9903F454D6CBC00000080"> : tensor<12xf32>],
  case.results = [dense<"0x0000807F1A0BC6BE9DA587BF7AC8B93E00000040339C5D3ECDCCCC3EDC945C3F90AD23C0A238623F8CAB8AC2000080FF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.reciprocal"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x995E62C027BFF6BF39CEC6C0323612C00000C07FFDFB30BF08C6DA3F275A7ABF00000080CDFFCB3E000080FF0000003F"> : tensor<12xf32>],
  case.results = [dense<"0x0000C0FF0000C0FF0000C0FF0000C0FF0000C07F0000C0FFD2D0433F0000C0FF000080FF59C8CA3F0000C0FFF304B53F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.rsqrt"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xDA489CBF873BBEBE864F35C000000000275FB040754705400000807F0000003F0000807F08B131BDBA3E8E3D6B8EBEBF"> : tensor<12xf32>],
  case.results = [dense<"0xA8706ABF412CCDBEF6FB7FBF000000000000803F672C7F3F0000803F7B3F053F0000803FB26048BDA43FA03D42F976BF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.erf"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x00002040F8421A3F000000800000807F64041A403B17A33F5EEF8E3FF56CF1C00000807FB27250BD0000807F0000C07F"> : tensor<12xf32>],
  case.results = [dense<"0x8F946C3F7770253F0000003F0000803FAED56A3F390D483F02DD403FD1980A3A0000803FC57CF93E0000803F0000C0FF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.sigmoid"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000080FF00002040B9610A3E0000807FB18C163F3A4041C00000C0BF6C73EBBE7A9B373F0000C07F00002040BD4909C0"> : tensor<12xf32>],
  case.results = [dense<"0x000080BFC1927C3FA28B093E0000803FDA4C073F4EC87EBFCCB767BF9325DCBE907C1D3F0000C07FC1927C3F651479BF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.tanh"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x41E10C006132F8FF9B3AF7FF3653F2FF153504009092F0FF31B2F5FF1D8F0200B419FEFF921DF6FFC567000091370F00"> : tensor<12xi32>],
  case.results = [dense<"0x41E10C009FCD070065C50800CAAC0D0015350400706D0F00CF4D0A001D8F02004CE601006EE20900C567000091370F00"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.abs"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x96760F007370F3FF311A08008277FEFF96E7FEFF0DA1FCFFA0C70A00176FF7FF9FB50200CFF50700B742FDFF3B990400"> : tensor<12xi32>],
  case.results = [dense<"0x0C000000000000000C0000000000000000000000000000000C000000000000000E0000000D000000000000000D000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.clz"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9E39CD95CBDA250555ED628A"> : tensor<12xi8>],
  case.results = [dense<"0x61C6326A3425DAFAAA129D75"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.bitwise_not"(%x0) {} : (tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<[true, false, true, false, false, true, true, false, false, false, false, false]> : tensor<12xi1>],
  case.results = [dense<[false, true, false, true, true, false, false, true, true, true, true, true]> : tensor<12xi1>]} {
  func.func @main(%x0: tensor<12xi1>) -> (tensor<12xi1>) {
    %y0 = "tosa.logical_not"(%x0) {} : (tensor<12xi1>) -> (tensor<12xi1>)
    return %y0 : tensor<12xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCCBB0041F7BC0038E1395C3EB0BBA2B6A6BC403CB3316042"> : tensor<12xf16>],
  case.results = [dense<"0xCCBB0041F7BC0038E1395C3EB0BBA2B6A6BC403CB3316042"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xf16>) -> (tensor<12xf16>) {
    %y0 = "tosa.identity"(%x0) {} : (tensor<12xf16>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000807F00000080FB12C53F3CF601400000C0BFB3AC3EC0532C31407FA10A40952F19BF33EE8640CE9F32BF0000C07F"> : tensor<3x4xf32>, dense<"0xF249244086348ABF000000000000C0BF"> : tensor<1x4xf32>],
  case.results = [dense<"0x0000807F86348ABFFB12C53FF0D8073FE493883F7BE381C0532C3140FC852A3F1AFCFB3F23C24840CE9F32BF0000C07F"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.add"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000807F0000C07F000080FF0000807F3075C93F051026C0000000809F4806C0ACC41240C3B608400000C07F065BCDBF"> : tensor<3x4xf32>, dense<"0xE5D3403E0000807F978F16C03E8EB6BF"> : tensor<1x4xf32>],
  case.results = [dense<"0x0000807F0000C07F000080FF0000807FB35AB13F000080FF978F164000062CBF6EB70640000080FF0000C07F406636BE"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.sub"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3283FCFFCE74FFFF219CF7FFC6D8F5FF69A70D009B170F0008020000F2B90C00078EFFFFC5BD0E004562F1FFE6520300"> : tensor<3x4xi32>, dense<"0xC559F1FF317C000001460C00A0A50A00"> : tensor<1x4xi32>],
  case.results = [dense<"0xF7DCEDFFFFF0FFFF22E20300667E00002E01FFFFCC930F0009480C00925F1700CCE7F0FFF6390F0046A8FDFF86F80D00"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.add"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x37D7F6FF0BE00400A358F5FF2EF4F7FF5AA9FDFFACE50D00067A05000412FEFFDB93F6FFF9C008003DE60200AF070000"> : tensor<3x4xi32>, dense<"0x25ED04000DDEF5FF103E0D003B78F9FF"> : tensor<1x4xi32>],
  case.results = [dense<"0x12EAF1FFFE010F00931AE8FFF37BFEFF35BCF8FF9F071800F63BF8FFC9990400B6A6F1FFECE212002DA8F5FF748F0600"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.sub"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x5F4EFFFF92610200F398F5FF7893F4FFF331FFFF8970F0FFDF5603006FE2FDFF37A6F7FFEB6308006B70FAFF2DA70300"> : tensor<3x4xi32>, dense<"0x16B5F6FF675FFAFF010C0400A3F30600"> : tensor<1x4xi32>],
  case.results = [dense<"0x0000000000000000FEFFFFFFFFFFFFFF0000000002000000000000000000000000000000FFFFFFFFFFFFFFFF00000000"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.intdiv"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xED2309FC6FC0DF7F4269AA46A3CAA454201471C2FC47FCA6"> : tensor<3x4xi16>, dense<"0x5B1405B3E592A8EE"> : tensor<1x4xi16>],
  case.results = [dense<"0x490001B06580886E42000002A182A04400140182E402A8A6"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_and"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x6BF21C037E81D1B10895AA47AD8C515E92B6E5D036D61002"> : tensor<3x4xi16>, dense<"0x84DD2818DDE0ED38"> : tensor<1x4xi16>],
  case.results = [dense<"0xEFFF3C1BFFE1FDB98CDDAA5FFDECFD7E96FFEDD8FFF6FD3A"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_or"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x537DC0A58E9EE7C7F4B30F3BB2397511387E6266567BA6F2"> : tensor<3x4xi16>, dense<"0xCB0D17E846C877CE"> : tensor<1x4xi16>],
  case.results = [dense<"0x9870D74DC85690093FBE18D3F4F102DFF373758E10B3D13C"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_xor"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<[[true, false, true, false], [true, false, false, false], [false, true, true, true]]> : tensor<3x4xi1>, dense<[[true, false, true, false]]> : tensor<1x4xi1>],
  case.results = [dense<[[true, false, true, false], [true, false, false, false], [false, false, true, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_and"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[true, true, true, true], [true, true, true, false], [true, true, false, false]]> : tensor<3x4xi1>, dense<[[false, true, false, false]]> : tensor<1x4xi1>],
  case.results = [dense<[[true, true, true, true], [true, true, true, false], [true, true, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_or"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, false, true, true], [true, false, true, false], [true, false, true, false]]> : tensor<3x4xi1>, dense<[[true, false, true, true]]> : tensor<1x4xi1>],
  case.results = [dense<[[true, false, false, false], [false, false, false, true], [false, false, false, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_xor"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB762CDBFC14EDEBF00000080C9E603C00000807F0000807F5F138EBFA0B5943D844620C00000C0BFB6DE17BD109E04C0"> : tensor<3x4xf32>, dense<"0xDB76AABFCA4A04BFD431C6BF00000000"> : tensor<1x4xf32>],
  case.results = [dense<"0xDB76AABFCA4A04BF00000080000000000000807F0000807F5F138EBFA0B5943DDB76AABFCA4A04BFB6DE17BD00000000"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.maximum"(%x0, %x1) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE637B1BF185659C0000080FF000000000000008090AD9B3FD6C435C000002040EAB81E402A18393F0000204000000080"> : tensor<3x4xf32>, dense<"0xAEFDF93F000020406282BF3FBFA8AFBF"> : tensor<1x4xf32>],
  case.results = [dense<"0xE637B1BF185659C0000080FFBFA8AFBF0000008090AD9B3FD6C435C0BFA8AFBFAEFDF93F2A18393F6282BF3FBFA8AFBF"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.minimum"(%x0, %x1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x7790C0BF000020405F8F94BE989E1440C94901C0F2A5293F6F2B9ABE0000C07F0A88293F0000C0BF567D09C0000080FF"> : tensor<3x4xf32>, dense<"0xD07C2640AD9F31BF52751ABF0000C07F"> : tensor<1x4xf32>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false], [false, false, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.equal"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x745A20BF481E933EFC65763F85CD9B3E000080FF14136DBE0000003FD53709BFC5693EBF000000800000807FE0EC32BF"> : tensor<3x4xf32>, dense<"0xFCCBBC3D0000807F9F280EBFD2A43BC0"> : tensor<1x4xf32>],
  case.results = [dense<[[false, false, true, true], [false, false, true, true], [false, false, true, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x766F75C000002040DDA1ABBF0000807F0000003F000080FF000000000000807F77D9863F000020400000C07F0000807F"> : tensor<3x4xf32>, dense<"0x0C060140715233BF7CB01BC09F709A3F"> : tensor<1x4xf32>],
  case.results = [dense<[[false, true, true, true], [false, false, true, true], [false, true, false, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater_equal"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8EE60900650306005FF0FFFFB8490800A7B9F5FF9469F2FF74470000C024FCFFF852F7FF8975FAFF685EF7FFF9400200"> : tensor<3x4xi32>, dense<"0x1A0FFEFFD0E504006CB2F0FFEDCDF5FF"> : tensor<1x4xi32>],
  case.results = [dense<"0x8EE60900650306005FF0FFFFB84908001A0FFEFFD0E5040074470000C024FCFF1A0FFEFFD0E50400685EF7FFF9400200"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.maximum"(%x0, %x1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x7307FFFFF8040A00D7BF0F00F12DF1FFDC81F0FF8A940A002DDFFBFF6F0E0D00AFB2FAFF94E9090089FAFCFFC926F2FF"> : tensor<3x4xi32>, dense<"0x70D00B007262F5FF9806FEFF53C1F7FF"> : tensor<1x4xi32>],
  case.results = [dense<"0x7307FFFF7262F5FF9806FEFFF12DF1FFDC81F0FF7262F5FF2DDFFBFF53C1F7FFAFB2FAFF7262F5FF89FAFCFFC926F2FF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.minimum"(%x0, %x1) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE183FBFFD26A02004B82F1FF7796FDFF536FF5FFDD12F8FFB071F4FF0C5B0A008B7D0C004A9D04005B1400008DCAF6FF"> : tensor<3x4xi32>, dense<"0xA50D02008829F4FF1CB1FEFF8703F4FF"> : tensor<1x4xi32>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false], [false, false, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.equal"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCFBEF4FF1E170D00C7A9FEFF95E8FCFFF3E4FDFFF63F0A004D67FFFFCFA60C007DF9F8FF1E3EF7FFDFA4F6FFD40AF1FF"> : tensor<3x4xi32>, dense<"0x1C13F0FF4FC5F5FF1C34FAFF3EBC0800"> : tensor<1x4xi32>],
  case.results = [dense<[[true, true, true, false], [true, true, true, true], [true, true, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA9C5FBFF427EF0FFB3DBFCFF5E0D02003E65F0FFDA1EF6FF04780E007C880800EA2C05000B57FFFF2E2EF7FF10920100"> : tensor<3x4xi32>, dense<"0x306B08009963F9FF6B15FEFF4A9CFEFF"> : tensor<1x4xi32>],
  case.results = [dense<[[false, false, false, true], [false, false, true, true], [false, true, false, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater_equal"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2A8B224F8E681B40D5FE3D58"> : tensor<12xi8>, dense<"0x040004050206060202060500"> : tensor<12xi8>],
  case.results = [dense<"0xA08B20E03800C0005480A058"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.logical_left_shift"(%x0, %x1) {} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2A8B224F8E681B40D5FE3D58"> : tensor<12xi8>, dense<"0x040004050206060202060500"> : tensor<12xi8>],
  case.results = [dense<"0x028B02022301001035030158"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.logical_right_shift"(%x0, %x1) {} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2A8B224F8E681B40D5FE3D58"> : tensor<12xi8>, dense<"0x040004050206060202060500"> : tensor<12xi8>],
  case.results = [dense<"0x028B0202E3010010F5FF0158"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.arithmetic_right_shift"(%x0, %x1) {round = false} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x543A040077F30300FCA1F9FF1FDF0C00B81D040091B7FAFF200BF8FF0B3EFCFF83B6F6FFEA2CFCFF81090400A8480900"> : tensor<12xi32>, dense<"0x0F0000000E00000005000000100000001C000000150000001C000000100000001100000003000000160000001C000000"> : tensor<12xi32>],
  case.results = [dense<"0x00002A1D00C0DDFC803F34FF00001FDF00000080000020F20000000000000B3E0000066D5067E1FF0000406000000080"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.logical_left_shift"(%x0, %x1) {} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x543A040077F30300FCA1F9FF1FDF0C00B81D040091B7FAFF200BF8FF0B3EFCFF83B6F6FFEA2CFCFF81090400A8480900"> : tensor<12xi32>, dense<"0x0F0000000E00000005000000100000001C000000150000001C000000100000001100000003000000160000001C000000"> : tensor<12xi32>],
  case.results = [dense<"0x080000000F0000000FCDFF070C00000000000000FF0700000F000000FCFF0000FB7F00009D85FF1F0000000000000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.logical_right_shift"(%x0, %x1) {} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x543A040077F30300FCA1F9FF1FDF0C00B81D040091B7FAFF200BF8FF0B3EFCFF83B6F6FFEA2CFCFF81090400A8480900"> : tensor<12xi32>, dense<"0x0F0000000E00000005000000100000001C000000150000001C000000100000001100000003000000160000001C000000"> : tensor<12xi32>],
  case.results = [dense<"0x080000000F0000000FCDFFFF0C00000000000000FFFFFFFFFFFFFFFFFCFFFFFFFBFFFFFF9D85FFFF0000000000000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.arithmetic_right_shift"(%x0, %x1) {round = false} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x7444B9AED040EDB34E3AD8390080443DDDB80000483C0038"> : tensor<3x4xf16>, dense<"0x603D41BC04BB0041"> : tensor<1x4xf16>],
  case.results = [dense<"0xFC45262F38C0F4B83C3C37BA0000954289BA008082BB003D"> : tensor<3x4xf16>]} {
  func.func @main(%x0: tensor<3x4xf16>, %x1: tensor<1x4xf16>) -> (tensor<3x4xf16>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xf16>, tensor<1x4xf16>, tensor<1xi8>) -> (tensor<3x4xf16>)
    return %y0 : tensor<3x4xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCA7177A825386878CB11ED07"> : tensor<3x4xi8>, dense<"0x1121DAC3"> : tensor<1x4xi8>],
  case.results = [dense<"0x6AFCFFFF910E000056EEFFFFF8140000750200003807000090F0FFFF68E3FFFF7BFCFFFF31020000D202000055FEFFFF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi8>, %x1: tensor<1x4xi8>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi8>, tensor<1x4xi8>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA59BFEFF851B0E00862D0300E0AD0800B7E7F0FFEA2DF3FFBBDFFAFF1D2BF0FFCF01F0FF08C70200F270FFFF89EFFEFF"> : tensor<3x4xi32>, dense<"0xBE740300204E0A00C6F9F2FFDC350800"> : tensor<1x4xi32>],
  case.results = [dense<"0x76486D30A0F65761A48B689C80CC7442D2E5EFD4400987E1A2ED6BC3EC0D3A04A22360BA00514D9F2CBD3047BC36F542"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3CBFF7FFF96506004DBA0900688C0F0096E30A00393605004F68FCFF67A7F9FF1F0E0A00F6B3F5FF54DEF8FF3FBDF8FF"> : tensor<3x4xi32>, dense<"0x70980600ECCD0F0061740100835F0C00"> : tensor<1x4xi32>],
  case.results = [dense<"0x99FCFFFF52060000E2000000060C00007D04000026050000ACFFFFFF18FBFFFF25040000D4F5FFFF5AFFFFFF63FAFFFF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x1C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE4E271BFF86B103F0000C07F9777DDBE0000003F2931223FB0ADEBBF03CCB23EB4BD9CBF000020400000C07FD6EB123F"> : tensor<12xf32>],
  case.results = [dense<"0xE4E2713FF86B10BF0000C0FF9777DD3E000000BF293122BFB0ADEB3F03CCB2BEB4BD9C3F000020C00000C0FFD6EB12BF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %x1 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9FC8246BAC9C52172ED2701F"> : tensor<12xi8>],
  case.results = [dense<"0x7F7F520B7F7F245F487F0657"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x21"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x2 = "tosa.const"() {values = dense<"0x55"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA4B97B31A00E900092457BC63E360E4EA0D743BDC527ADBF"> : tensor<12xi16>],
  case.results = [dense<"0x5C4685CE60F170FF6EBA8539C2C9F2B16028BD423BD85340"> : tensor<12xi16>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi16>) {
    %x1 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xi16>, tensor<1xi16>, tensor<1xi16>) -> (tensor<12xi16>)
    return %y0 : tensor<12xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x69EAC13F0000C0BF8A8F10BF0000807F5C4C913F1AF0A2C00000C07F000020400000C0BF0000003F0000807F3A622C3F"> : tensor<12xf32>],
  case.results = [dense<"0x69EAC13F000080BF8A8F10BF000000405C4C913F000080BF0000C07F00000040000080BF0000003F000000403A622C3F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.clamp"(%x0) {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF78CC4C42590C88AB10DC3AF"> : tensor<12xi8>],
  case.results = [dense<"0xFBFBFBFB25FBFBFBFB0DFBFB"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.clamp"(%x0) {min_val = -5 : i8, max_val = 70 : i8, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBB7E603F8D29983E4C62364076F0704020708A3F98EA3140"> : tensor<6xf32>, dense<"0xCE26CA3E76438BBF5677B4BD904B1EBE1DF994BD00538EBD"> : tensor<6xf32>],
  case.results = [dense<"0x8910733F639D6F40FB6E693F9790503F5B8B7E3F0C716E3F"> : tensor<6xf32>]} {
  func.func @main(%x0: tensor<6xf32>, %x1: tensor<6xf32>) -> (tensor<6xf32>) {
    %y0 = "tosa.pow"(%x0, %x1) {} : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>)
    return %y0 : tensor<6xf32>
  }
}
// -----
module attributes {case.inputs = [dense<[[false], [false], [true]]> : tensor<3x1xi1>, dense<"0x0000003F000020408A2442BE0000008008B23EC0DD66393FA2D61DBF000020406426963E104D983F0000003F058E423F"> : tensor<3x4xf32>, dense<"0x0000807FA82215C01084E8BF000080FF"> : tensor<1x4xf32>],
  case.results = [dense<"0x0000807FA82215C01084E8BF000080FF0000807FA82215C01084E8BF000080FF6426963E104D983F0000003F058E423F"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x1xi1>, %x1: tensor<3x4xf32>, %x2: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.select"(%x0, %x1, %x2) {} : (tensor<3x1xi1>, tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000C0BF49FB85BF0000C0BFFFFF7FFFC92F3DBFFFFF7FFF00000080698331BE00000000000000003BD3613F0000003F"> : tensor<12xf32>],
  case.results = [dense<"0xFEFFFE80FF80000000000100"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFFFF7FFF0841C4BFA471EC3F001A9A3FF600143EFFFF7F7FF8BE793F000000003505E03E71F92D3F00000000FFFF7F7F"> : tensor<12xf32>],
  case.results = [dense<"0x00000080FEFFFFFF020000000100000000000000FFFFFF7F0100000000000000000000000100000000000000FFFFFF7F"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xi32>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0B37A93E8B0175BF000020407FF8D33FB299B23FEB0819C00000C0BFAF0ADBBEFFFF7F7F978EB2BF7C4AA33F72EDCBBF"> : tensor<12xf32>],
  case.results = [dense<"0x4A35A8BB0041A03E953DC8C000BED8B6007C94BD1A3D5FBE"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf16>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x28E8F4FF45B1F5FF8353F8FF77A6F1FFEDAE0400E68F0D001AF10700C010F4FF599CF1FF79D80C00889AF8FFEBCE0900"> : tensor<12xi32>],
  case.results = [dense<"0x28458377EDE61AC0597988EB"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1ECFFBFF45F40800A51C0B00640C0C00B30FF0FFC16DF9FFD87A0C0001FB02001CB6FAFFA3ED0C00F8BA03008DCCF0FF"> : tensor<12xi32>],
  case.results = [dense<"0x00FC007C007C007C00FC00FC007C007C00FC007C007C00FC"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xf16>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi32>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8E6FC350C48FF679950BE573E3B8D59FC633DF975C51FECB"> : tensor<12xi16>],
  case.results = [dense<[true, true, true, true, true, true, true, true, true, true, true, true]> : tensor<12xi1>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi1>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi16>) -> (tensor<12xi1>)
    return %y0 : tensor<12xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[false, true, true, true, true, true, false, true, false, false, false, true]> : tensor<12xi1>],
  case.results = [dense<"0x000101010101000100000001"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi1>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi1>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBF698E1FBCA80B0A60272804"> : tensor<12xi8>],
  case.results = [dense<"0x481F964B08107AB4DFDB4609"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x1B158826FF5ED40DD81A75CEA94B96F8CED124DDC5D634F4317DF01955E2D2F41F180AB092FDD88910AA79464836FBD1B2C3C5348A7F14DEEC1A28490882EA48DACC8AAE7B4B93778611B71AA2CE4B76A66AD78C83296ED9D29157F676523A37C25EFDB84882327F533B0BA728D6DC79B174320F8056488D81C11DD618279B6517A042F5096E2C2B3544B47A6D37D38715519A407FA82702F670109486C7BD4B79F8943DA44B12DB468E5AB25CF442BBD97D14D250FDA36B9415F517CFD28078045EDF6A62FBD596290111BFCC10F71FDE20BCDC964A8D8CB9319574A64E9FBDDF58BC2A81BF88BC7D1FBE418AB3202C0D89E3403B976F22E572E0D60382BCEA"> : tensor<256xi8>} : () -> tensor<256xi8>
    %y0 = "tosa.table"(%x0, %x1) {} : (tensor<12xi8>, tensor<256xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x89ACA44A80E30D0C512D3E97C783DC306DA32C6BE04EF99C"> : tensor<12xi16>],
  case.results = [dense<"0xAD7D0C00A0D6FFFF801B1D0054FAEBFF0CACFBFF120E0800A1A1F8FFE89015005072F0FF38D80300E0180C00A2B61800"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi32>) {
    %x1 = "tosa.const"() {values = dense<"0x83EA873B920739DE1AC76DCC7F06352A8CC391EC87DA9B1A54F90DD90C0394260AD08ACEC1FAF7D2E623DD11571AE0F63EEF89DE81FF560B45268E2DAFE1CA31F2D1E30A083CBC0BBE2FAFF4E52F091513FDB00E86C4C8D3191F422E2325BAF9893B82E594C4BAD80A2858CA1CEB63FA5215931145334E1735E05FC3283F4728D8C44BC6AFCEC3C286FD21FE061C96D69736F4C7732C80FB393C6BD17EF8F90602F4B2C3730BDF2191181513913323D2C70BF116F633F73B34F51DC3BB22622FC03F8F1C15CA793B861AF43A9A33971E7E329803B62F7926ADE3950A01F4B9E309010F2E1E3C77D9FDE1FCDF8B14431E40213C21C6D2D6EA672F64C5AB00D228673A6FD0E131C8CE45396BD566D75CE4D52AEA01702E8EC44039481C2413C2ED2CEFE1F61F0B962135D4D22B833FA416711C162976EB87EC9D353ECF2F1BC226A3EA21EDF636D9D884E9591BF4E8251DCEC394EEB7196F35D2CDA6043AC6BBD8FA13DB00F33B202936C86A2C422121DD44DD772D3C2E52C08DC10EC3D9D84E3FD13C992BA60981F6DCD086149AC0373A5BF482029BF7543832043A2824170E2AB5D3BCEAC0E849CAC8C689EC8D3FEE1D40F66926D816A2CC83E4180A34D2B2EEC5D868D2F1C1C2F21918B312AE3EB9CEB9CBFDC926D5A3FB9E26001275114DE25139FF3BAEEE0709CAF65CE7A8E4E936F626DC2B00D805F59DF0423967142124E93407C30A284207E0CA2A389A2EE6184A25C5F141FCC82CE2062D35BBF855E319C7BC3CFEE8D9D1DF341EEEA00C7C3A91CCB53C95061B02280FC509D627583D710A8BC1C5D95413263C80D3ECE5F8D6D81C822A071808322D36DB0BEC213BCFA0F1EADB25C6EAFE0214141D85C154E6B5C624EEF6C2A63B5C09ADD9CA24ED0BFEC84A18DEE8EBCE88F0DEC02033A4C8BB126519CEF372FE04362723F317AB0E0C1627E5251B9CCE5A050BFBD6FBA00C7A3C88233109FDECFEF3EC29FACBF42D9BD846FBDC3DF73A193B401461C0DFFFF5C942D6E516C435E7DB9D1DF214C610DBDA8437CBF2A001B6E9302A8CDFC2DE3623403AE3E693ED1335C0C128D8E9FA8D323FC0A5D36DC9E1E5DAD6E93D54FE0EC67BC84D2B431BF3D4A23A71027726A63A89FB39CFDE363EF024FF0C0166F67C13520709EB07E8D6DF2EC43334611108C1C9C3983D463D1CD3A13892DDD237A61DD0DF6420C933AA019C18C2C24C3B80DCA9F69FDADF3937324BD2BBFA13C53B22CD2FFF338C0F52F2E73D4136533A17176F036C0D2AEBAFF94BF297F889C578E922C1B3E3B8FE19FEB7D72EF474EF93E151226FC9E8C3943C550D4F09990400EB80EA8F2BDFEE57FEC233FD2AB0E317D5D63CA2D265021DDE6E241B2E5116DF217901FDE99FC17E372205202EF8EEACF1C2E8C80C74EB0F3E74F3681A69E54FD97CFB9F0CC21A14326E0E23046CFCD2FB"> : tensor<513xi16>} : () -> tensor<513xi16>
    %y0 = "tosa.table"(%x0, %x1) {} : (tensor<12xi16>, tensor<513xi16>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x76E8583D511CF9213C56FD47"> : tensor<3x4xi8>],
  case.results = [dense<"0x7FFF187F7F22F27F7F49F37F"> : tensor<3x4xi8>]} {
  func.func @main(%x0: tensor<3x4xi8>) -> (tensor<3x4xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x0F5D395685682A5D"> : tensor<4xi16>} : () -> tensor<4xi16>
    %x2 = "tosa.const"() {values = dense<"0x0E0F100E"> : tensor<4xi8>} : () -> tensor<4xi8>
    %x3 = "tosa.const"() {values = dense<"0x9D"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xCC"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, per_channel = true, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi8>, tensor<4xi16>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<3x4xi8>)
    return %y0 : tensor<3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2C8CFAFF970BFFFF5C590B00808DF3FFB0360300E112F1FF9941F0FF37E4000051F40E00F7F2F7FFB819050061700400"> : tensor<3x4xi32>],
  case.results = [dense<"0x182853FF36F6F32E600E3D3B"> : tensor<3x4xi8>]} {
  func.func @main(%x0: tensor<3x4xi32>) -> (tensor<3x4xi8>) {
    %x1 = "tosa.const"() {values = dense<"0xE071"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x1D"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x4 = "tosa.const"() {values = dense<"0x2B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<3x4xi8>)
    return %y0 : tensor<3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9A955C9F3660A66D9CA1ACA8"> : tensor<3x4xi8>],
  case.results = [dense<"0xBB3451FE143F40FF939E22013CF02FFF4AE3A301A3A60F01BEAE56FF0B237301B61C5CFEC8A35BFF68D865FF423E49FF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi8>) -> (tensor<3x4xi32>) {
    %x1 = "tosa.const"() {values = dense<"0x20DA3F57908A0C495536DE50EDFAF859"> : tensor<4xi32>} : () -> tensor<4xi32>
    %x2 = "tosa.const"() {values = dense<"0x0C0D0D0D"> : tensor<4xi8>} : () -> tensor<4xi8>
    %x3 = "tosa.const"() {values = dense<"0xE9"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, per_channel = true, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xAD20B21B919E13A987B67D0C196AE9EB219EBC8707B95A10"> : tensor<3x4xi16>],
  case.results = [dense<"0x090A820813E24DE56FE9D6039720D4F9F0E10FDB33EA0605"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>) -> (tensor<3x4xi16>) {
    %x1 = "tosa.const"() {values = dense<"0xA24E"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x10"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x4 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x89060F001774FCFF3176FAFF431CFEFFA1FF0200D4F4F7FFFB81F6FF33BC0B0000B2FEFF2B3BFEFF86D9F7FFE6EA0E00"> : tensor<3x4xi32>],
  case.results = [dense<"0x622D4AF546EF4BFA0F09B4E754E372230FFCA8FA62E70F2D"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi32>) -> (tensor<3x4xi16>) {
    %x1 = "tosa.const"() {values = dense<"0xDAB0A760"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x2 = "tosa.const"() {values = dense<"0x25"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x4 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<4x6xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x6xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.reshape"(%x0, %x1) {} : (tensor<2x3x4xi8>, !tosa.shape<2>) -> (tensor<4x6xi8>)
    return %y0 : tensor<4x6xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3C3CE7BF"> : tensor<1x1xf32>],
  case.results = [dense<"0x3C3CE7BF"> : tensor<f32>]} {
  func.func @main(%x0: tensor<1x1xf32>) -> (tensor<f32>) {
    %x1 = "tosa.const_shape"() {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
    %y0 = "tosa.reshape"(%x0, %x1) {} : (tensor<1x1xf32>, !tosa.shape<0>) -> (tensor<f32>)
    return %y0 : tensor<f32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x38CD6268448B74DC55FF8AE1AF8D651362468701C6677C25"> : tensor<4x3x2xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x3x2xi8>) {
    %y0 = "tosa.transpose"(%x0) {perms = array<i32: 2, 1, 0>} : (tensor<2x3x4xi8>) -> (tensor<4x3x2xi8>)
    return %y0 : tensor<4x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x87AF7438C66555627C628A44018DDCCD6713FF682546E18B"> : tensor<2x3x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<2x3x4xi8>) {
    %y0 = "tosa.reverse"(%x0) {axis = 2 : i32} : (tensor<2x3x4xi8>) -> (tensor<2x3x4xi8>)
    return %y0 : tensor<2x3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>, dense<"0x86BCD96D8294CF70"> : tensor<2x1x4xi8>, dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x3874AF87625565C6448A627C86BCD96D3874AF87625565C6448A627CCDDC8D0168FF13678BE146258294CF70CDDC8D0168FF13678BE14625"> : tensor<2x7x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x1x4xi8>, %x2: tensor<2x3x4xi8>) -> (tensor<2x7x4xi8>) {
    %y0 = "tosa.concat"(%x0, %x1, %x2) {axis = 1 : i32} : (tensor<2x3x4xi8>, tensor<2x1x4xi8>, tensor<2x3x4xi8>) -> (tensor<2x7x4xi8>)
    return %y0 : tensor<2x7x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xDC8DFF13E146"> : tensor<1x3x2xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<1x3x2xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[1, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %x2 = "tosa.const_shape"() {values = dense<[1, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %y0 = "tosa.slice"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> (tensor<1x3x2xi8>)
    return %y0 : tensor<1x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADAD3874AF87ADADADAD625565C6ADADADAD448A627CADADADADADADADADADADADADCDDC8D01ADADADAD68FF1367ADADADAD8BE14625ADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADADAD"> : tensor<6x4x8xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<6x4x8xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 2, 0, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %x2 = "tosa.const"() {values = dense<"0xAD"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.pad"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, !tosa.shape<6>, tensor<1xi8>) -> (tensor<6x4x8xi8>)
    return %y0 : tensor<6x4x8xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE146253874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<4x3x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x3x4xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %y0 = "tosa.tile"(%x0, %x1) {} : (tensor<2x3x4xi8>, !tosa.shape<3>) -> (tensor<4x3x4xi8>)
    return %y0 : tensor<4x3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>, dense<"0x01000000010000000100000000000000000000000200000002000000020000000000000000000000"> : tensor<2x5xi32>],
  case.results = [dense<"0x625565C6625565C6625565C63874AF873874AF878BE146258BE146258BE14625CDDC8D01CDDC8D01"> : tensor<2x5x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x5xi32>) -> (tensor<2x5x4xi8>) {
    %y0 = "tosa.gather"(%x0, %x1) {} : (tensor<2x3x4xi8>, tensor<2x5xi32>) -> (tensor<2x5x4xi8>)
    return %y0 : tensor<2x5x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3874AF87625565C6448A627CCDDC8D0168FF13678BE14625"> : tensor<2x3x4xi8>, dense<"0x01000000020000000200000000000000"> : tensor<2x2xi32>, dense<"0xD28F6A1BA72CAC6E579DF2940F4944E8"> : tensor<2x2x4xi8>],
  case.results = [dense<"0x3874AF87D28F6A1BA72CAC6E0F4944E868FF1367579DF294"> : tensor<2x3x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x2xi32>, %x2: tensor<2x2x4xi8>) -> (tensor<2x3x4xi8>) {
    %y0 = "tosa.scatter"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, tensor<2x2xi32>, tensor<2x2x4xi8>) -> (tensor<2x3x4xi8>)
    return %y0 : tensor<2x3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE414CBBE0000C07F625088401AC7093F0AF8C9BF56277EC00000C07FAD0A36BE0E2FE73E"> : tensor<3x3xf32>],
  case.results = [dense<"0x0000C07F0000C07F3F7D3D3F"> : tensor<1x3xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<1x3xf32>) {
    %y0 = "tosa.reduce_sum"(%x0) {axis = 0 : i32} : (tensor<3x3xf32>) -> (tensor<1x3xf32>)
    return %y0 : tensor<1x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x87FC76BF000000000000C07F3CCA6BC000000080662453BF0000807F9BA8C0BF0000C07F"> : tensor<3x3xf32>],
  case.results = [dense<"0x0000C07F000000800000C07F"> : tensor<3x1xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<3x1xf32>) {
    %y0 = "tosa.reduce_product"(%x0) {axis = 1 : i32} : (tensor<3x3xf32>) -> (tensor<3x1xf32>)
    return %y0 : tensor<3x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBC03CEBED6555BBF00000000CC7B40C0BD2140BE0000C07F0000003F34E614C00000C07F"> : tensor<3x3xf32>],
  case.results = [dense<"0x0000003FBD2140BE0000C07F"> : tensor<1x3xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<1x3xf32>) {
    %y0 = "tosa.reduce_max"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x3xf32>) -> (tensor<1x3xf32>)
    return %y0 : tensor<1x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x6C803FBF5C6015403385533FBE5CC9BFC23E71BF00000000B876BA3F0000003F3CDF47BE"> : tensor<3x3xf32>],
  case.results = [dense<"0x6C803FBFBE5CC9BF3CDF47BE"> : tensor<3x1xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<3x1xf32>) {
    %y0 = "tosa.reduce_min"(%x0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x3xf32>) -> (tensor<3x1xf32>)
    return %y0 : tensor<3x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF827F6FF4EC90500386BFCFFF4DAF8FF8492FBFF70EC0A006B7BF0FFB59FF7FF1FFA0800"> : tensor<3x3xi32>],
  case.results = [dense<"0x577EDFFF87FBF8FFC7511000"> : tensor<1x3xi32>]} {
  func.func @main(%x0: tensor<3x3xi32>) -> (tensor<1x3xi32>) {
    %y0 = "tosa.reduce_sum"(%x0) {axis = 0 : i32} : (tensor<3x3xi32>) -> (tensor<1x3xi32>)
    return %y0 : tensor<1x3xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x68FAF0FF02FE0800DBD30700834CF7FF356F01000896F5FFC2D006004345020035670900"> : tensor<3x3xi32>],
  case.results = [dense<"0xC2D0060002FE080035670900"> : tensor<1x3xi32>]} {
  func.func @main(%x0: tensor<3x3xi32>) -> (tensor<1x3xi32>) {
    %y0 = "tosa.reduce_max"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x3xi32>) -> (tensor<1x3xi32>)
    return %y0 : tensor<1x3xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0E948468ED75EA7795"> : tensor<3x3xi8>],
  case.results = [dense<"0xEA9484"> : tensor<1x3xi8>]} {
  func.func @main(%x0: tensor<3x3xi8>) -> (tensor<1x3xi8>) {
    %y0 = "tosa.reduce_min"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x3xi8>) -> (tensor<1x3xi8>)
    return %y0 : tensor<1x3xi8>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, true, false], [true, true, false], [true, false, true]]> : tensor<3x3xi1>],
  case.results = [dense<[[false, false, false]]> : tensor<1x3xi1>]} {
  func.func @main(%x0: tensor<3x3xi1>) -> (tensor<1x3xi1>) {
    %y0 = "tosa.reduce_all"(%x0) {axis = 0 : i32} : (tensor<3x3xi1>) -> (tensor<1x3xi1>)
    return %y0 : tensor<1x3xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[true, true, false], [false, true, false], [true, true, true]]> : tensor<3x3xi1>],
  case.results = [dense<[[true], [true], [true]]> : tensor<3x1xi1>]} {
  func.func @main(%x0: tensor<3x3xi1>) -> (tensor<3x1xi1>) {
    %y0 = "tosa.reduce_any"(%x0) {axis = 1 : i32} : (tensor<3x3xi1>) -> (tensor<3x1xi1>)
    return %y0 : tensor<3x1xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000080FF7FB570C01F003740982208400000807F0000807F77DBF93E000080FF29604640000000000000807F000080FF15599F4018DB3BBE821654BFDA74A0C0"> : tensor<4x4xf32>],
  case.results = [dense<"0x01000000010000000200000000000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xf32>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<4x4xf32>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFD46ADBF0000807F0000807F35A12F406239D8BE18C931C0C8D6B2BF00000080000000800000C0BFDB109A3E000080FF0000C0BF000080FF216EBBBF00000080"> : tensor<4x4xf32>],
  case.results = [dense<"0x01000000030000000200000003000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xf32>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<4x4xf32>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x3EA2798C40119D1E70E7573CF198EECF"> : tensor<4x4xi8>],
  case.results = [dense<"0x02000000010000000000000002000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xi8>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x4xi8>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x57B6683FC72099C03992164043FE28BF41F8F33F2EBE99BF1109CBBFF7D8A63F2F8A95BFF51746C05C5532BED14330C0D078D3BC178130406F71F63FC9B5723B2CB2A9BEB23122BF2D36A3BF3ECC353FA1ACA1BE126E43BFB3430A3F162D81C0"> : tensor<2x3x4xf32>, dense<"0x20294F3FD945B2BF4F3927C0650D8BC035B5C6BF9924D83F7E4400401531CA3F8C7FB3BEB074843E1B442240A561DEBF1D683A3F88796FC00FABAE3F1DEF66BF"> : tensor<2x4x2xf32>],
  case.results = [dense<"0x7437044164A9B3411A171C411EFDF83F8C3FF23F44EB2641BF8806411F1740C1208BB9BFF9A7A4402E15DEC00E5F3740"> : tensor<2x3x2xf32>]} {
  func.func @main(%x0: tensor<2x3x4xf32>, %x1: tensor<2x4x2xf32>) -> (tensor<2x3x2xf32>) {
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.matmul"(%x0, %x1, %x2, %x3) {} : (tensor<2x3x4xf32>, tensor<2x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x2xf32>)
    return %y0 : tensor<2x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x808DBDBF545F68BF98AC43C006CC1BC0A71A3C4077D603C0404FDBBF4DA832C0DA1A1D40B10FEB3F4AED223F64862C3EE0D67BBF149E11BF6895ACBF3784A83FA733B13F04A2E93F192183400109B53F7470A23F2D790040946045C0CA121B3C"> : tensor<1x4x3x2xf32>, dense<"0xBBC06D40741BD2BF606590BE8A522D4053AC5E40659A053EFFF61F408C29C03FF1498EBF363481C03FD0E8BFA00B3D3F92A8563F199380BF3992DBBFCDD64CC02D1557C01D1A7ABEE29049C01D7FF7BC7948CCBF3D325ABF06068840EEAEC53D2BE62FBFF37EB1BECDA03CC03E692B407F0AD93FD53088BF85CAEA3E85ECABBF"> : tensor<4x2x2x2xf32>, dense<"0x40E58BBF"> : tensor<1xf32>],
  case.results = [dense<"0xF87703C1E802453FAE5B404068FE7CBF03974FC116E81A4193E62C4150EAEABF87FA15412CDB4CC1BFA652C039C2B0C0AB061B41390543C15E7058C19E9D59C0"> : tensor<1x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x4x3x2xf32>, %x1: tensor<4x2x2x2xf32>, %x2: tensor<1xf32>) -> (tensor<1x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 1, 1>, dilation = array<i64: 2, 2>, stride = array<i64: 1, 2>, acc_type = f32} : (tensor<1x4x3x2xf32>, tensor<4x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x4xf32>)
    return %y0 : tensor<1x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8D98583F252D803FB12A11C0674C76C08F484DC034FE9D3F7EEA9CBE16DC6AC0DE038DBF1EF077C056BF06BF3588DDBFD9D68EBF40C22CBE5A03BB3E55F0F33DB255254073AA9940561ADA3FFE2EC2BEF680C03F232EBABF116AD3BFE309DFBF23B0153F5C871E403E588E40BB812940A49BB23F2E36B0BFBDF91C3E26208B3FD35F7ABE40726E404BE8D1BFBCD1B6BF4295423F6B6F8040F10768C01796D8BF02DA2440BCCFADBF36C883401D4FD2BFFA410940659634BE4F4B6B3FE29704C035984DC06B8AC63FB48087BF782FEBBF3C7A0DC0BBC305C0"> : tensor<1x3x3x3x2xf32>, dense<"0x47298E407A3224BE50AFF9BF7E9F14C0C6E998BF3229403F3CBDB6BF876D42403520CD3EEA1DFABF35086DBFE76CA3BFB18BB63E713F03C0681724402E6E36BF72F9F2BE8E53EC3FDC9BBFBFC1B933BB436765405D81523FF66F163F17EA73BF8486FEBFFAD85F4056F3A3BE61F17240BA13AFBF4BA220408F3ED2BE6B64553F"> : tensor<4x2x2x1x2xf32>, dense<"0xE580453F"> : tensor<1xf32>],
  case.results = [dense<"0xE486A4409C05F23FF79F914097B72FBF7C9A97C0FD08054147668EC00F0E44C00ABEB33F5290B3BF3EBE0D40758D5240F248D43F106A474075FEC8C01BFF11BF0E259740A98FFC40FE2A4B41938AA8C070A9A2C1F5D7E940CDED7F41B7167EC0FBCA573FCF046BC082FE13C1C4FF2A414FCD4841038682C0F2889DBF23542341"> : tensor<1x2x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x3x3x3x2xf32>, %x1: tensor<4x2x2x1x2xf32>, %x2: tensor<1xf32>) -> (tensor<1x2x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.conv3d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 1, 0, 0, 1, 0, 0>, dilation = array<i64: 2, 1, 1>, stride = array<i64: 1, 2, 2>, acc_type = f32} : (tensor<1x3x3x3x2xf32>, tensor<4x2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x2x4xf32>)
    return %y0 : tensor<1x2x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA18A074013E12C3F1BF5683EC82CF9BF83B1A03F2B469840D8EF5AC0BB0903C0FD005540C004833F168417BFBD2FC83F683C2A3F3B12A7BF1D15ABBF52F3DA3FA3C52F3F80F10940"> : tensor<1x3x3x2xf32>, dense<"0xF7E14C406E65A7BFBF473BC0F50C4C4046BB153FA78EA6BF3BA4FFBE97EBE9BF"> : tensor<2x1x2x2xf32>, dense<"0x75A228BD"> : tensor<1xf32>],
  case.results = [dense<"0x4CB002C041208D405D2B7B3F5BD66C40BE51C6BE029E3A3F217252BF378E39C02915E440D4456BC0A2CBAEBF75E98F40DA238C400EE424C081AC70C1BD103341"> : tensor<1x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x3x3x2xf32>, %x1: tensor<2x1x2x2xf32>, %x2: tensor<1xf32>) -> (tensor<1x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.depthwise_conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 1, 0, 0, 0>, dilation = array<i64: 2, 2>, stride = array<i64: 1, 2>, acc_type = f32} : (tensor<1x3x3x2xf32>, tensor<2x1x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x4xf32>)
    return %y0 : tensor<1x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x427C75408458FBBFA02E10BFB9AEFFBEC4BDA6BF37AE34C063DC22400ACB34C06B59E8BF3235033FBB321FC0F8899FBE6D6003BF9B6EF2BEA76D8FBE214734C03AAC8CBFEB6A2440"> : tensor<1x3x3x2xf32>, dense<"0xE51CB0BFAAA07C4014D220C01418A5BE8EEF64BFDD0E61BE40EE05403A67FE3F85798FBEB5CE0F406F3CC4BF4F1B363F0DC76340CEDC93BF4C0AD23E78D13F409CACD7BFE7BC033E842D21BFFEF70EC050FB4E3FD818D8BFC3EF5340A941293D7131D7BE3069A73D3182523E6F01CCBE7468EA3DDA2693BF89B67FBF53EC863F"> : tensor<4x2x2x2xf32>, dense<"0x23C47DC02EDAC8BFC8B30AC0D46A8B40"> : tensor<4xf32>],
  case.results = [dense<"0x05F387C12CCDE1C020200EC165622540AEAA62C1F7F81CC1B868303FB3F4C3402ED83BC13843E1C0E23C913F11379840F0D55F3E2247CABF2FB49E4002D8A640CCD6DEC0F09B654124F987404CB4E14074BC453FCADFE9C019762D414C7584BFDE398BC07C8095C0D813AEBE56A9EF40C7D544C1FE0929C12220D3C0A5A82B40A8EF94C179130AC1F42FDAC00B9B4340ADB19DC02E3ABAC0E44CB54031EED940FDE627405EA1C93FF8AEFD3FD79499406FB318401E740140007FC23DB00D7E404AD6B3C00A032C4194199540DAA8FC40A3992FC0EB5A80C192D5734038D8FABFBE778EC0D55414C1E2461AC17A14D94040A31CC1578161C09AAD26C1AA6AD0400C19A4C0B4501FC01885AEBFB6149140141A54C122D8EBC05A3F2DBF5F7A8A4099CC14413DF93B40647CCF40CCFDC2402A0A02C010BBF83FB8DAE6C0FEDC4640E4BB59C0175036C06B31E4BFEFF49A405289A3C0242071BF1491243F0073F240F1B41BC19C0B88C119FE06C16CB5B4BF585894BFB2C0B540F269B6C0C5990241"> : tensor<1x6x4x4xf32>]} {
  func.func @main(%x0: tensor<1x3x3x2xf32>, %x1: tensor<4x2x2x2xf32>, %x2: tensor<4xf32>) -> (tensor<1x6x4x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.transpose_conv2d"(%x0, %x1, %x2, %x3, %x4) {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>, acc_type = f32} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x4x4xf32>)
    return %y0 : tensor<1x6x4x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000204025C533BFB5630F4058CD3A40FDD195BFB78D933F0000C0BFC9A73A40ED73C03F00000000587C213E000020407643953F6C8C7E3EA70672BF0000C07F31B0B1BE00000000009C77BF000000801F70F6BE46FAD9BE00002040000000800000C0BF0000C07F95FC993F0000C07F0000003FFDE0C93E0000C07F000020400000003F000080FF0000003F00002040000000002B60213F000000000000003F"> : tensor<1x4x5x2xf32>],
  case.results = [dense<"0x9A0EC23F6BE29E3FA3E6BDBD0000C07F1FC6A7BEC9A73A3F7CEB553F7EA9143FC835B13E0000C07F240AC73D0000C07F0000C07F000080FF87A9083F0000C07F95FCD93E0000C07F"> : tensor<1x3x3x2xf32>]} {
  func.func @main(%x0: tensor<1x4x5x2xf32>) -> (tensor<1x3x3x2xf32>) {
    %x1 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.avg_pool2d"(%x0, %x1, %x2) {kernel = array<i64: 2, 3>, stride = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 1>, acc_type = f32} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x3x3x2xf32>)
    return %y0 : tensor<1x3x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000204025C533BFB5630F4058CD3A40FDD195BFB78D933F0000C0BFC9A73A40ED73C03F00000000587C213E000020407643953F6C8C7E3EA70672BF0000C07F31B0B1BE00000000009C77BF000000801F70F6BE46FAD9BE00002040000000800000C0BF0000C07F95FC993F0000C07F0000003FFDE0C93E0000C07F000020400000003F000080FF0000003F00002040000000002B60213F000000000000003F"> : tensor<1x4x5x2xf32>],
  case.results = [dense<"0x0000204058CD3A40B5630F400000C07FED73C03FC9A73A400000204000002040000020400000C07F95FC993F0000C07F0000C07F00002040000020400000C07F95FC993F0000C07F"> : tensor<1x3x3x2xf32>]} {
  func.func @main(%x0: tensor<1x4x5x2xf32>) -> (tensor<1x3x3x2xf32>) {
    %y0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 2, 3>, stride = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 1>, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<1x4x5x2xf32>) -> (tensor<1x3x3x2xf32>)
    return %y0 : tensor<1x3x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x225666A617693281B1F794D67328AE03D0BCE8E15141CBF6"> : tensor<2x3x4xi8>, dense<"0xA87DED8553138B49082C3481F7595F3C"> : tensor<2x4x2xi8>],
  case.results = [dense<"0xCE5A000034FFFFFFED490000FECEFFFF83D6FFFF9C9BFFFF032E0000EAFFFFFF78C9FFFFD1EAFFFFDA2D00005FF6FFFF"> : tensor<2x3x2xi32>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x4x2xi8>) -> (tensor<2x3x2xi32>) {
    %x2 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.matmul"(%x0, %x1, %x2, %x3) {} : (tensor<2x3x4xi8>, tensor<2x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x2xi32>)
    return %y0 : tensor<2x3x2xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFD7C573B973612A654188565"> : tensor<1x3x2x2xi8>, dense<"0xEE6E0A971D6AC847"> : tensor<4x1x1x2xi8>, dense<"0x399E09007575F6FFFB52FDFF65A2FAFF"> : tensor<4xi32>],
  case.results = [dense<"0x3CF709002860F6FFD9AAFDFF8EE6FAFFEFDA09004A84F6FF16A0FDFFCCC6FAFF0DC309007989F6FF3388FDFFB1B4FAFFB7D30900D442F6FFA871FDFF5AD8FAFF"> : tensor<1x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x3x2x2xi8>, %x1: tensor<4x1x1x2xi8>, %x2: tensor<4xi32>) -> (tensor<1x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 2>, stride = array<i64: 2, 1>, acc_type = i32} : (tensor<1x3x2x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x4xi32>)
    return %y0 : tensor<1x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x60798FBF84D1C58DD457C484"> : tensor<1x1x2x3x2xi8>, dense<"0xC85E6FA9B221475A061FD0962DDE4AC4"> : tensor<4x2x1x1x2xi8>, dense<"0xB0950500"> : tensor<1xi32>],
  case.results = [dense<"0x76CE0500671706004B84050009CD0500B64B0500DF420500A79605005D5805004A7E0500473C0500E8A50500607A0500887E05007436050070A70500D0790500D3E5050026BE050044DF05005BCE0500CF7B0500128F0500506905008B610500E8530500C9710500E361050049750500704E05008C6E0500645E0500EC730500"> : tensor<1x2x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x1x2x3x2xi8>, %x1: tensor<4x2x1x1x2xi8>, %x2: tensor<1xi32>) -> (tensor<1x2x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.conv3d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 1, 1, 0, 0, 0, 0>, dilation = array<i64: 1, 1, 1>, stride = array<i64: 1, 1, 2>, acc_type = i32} : (tensor<1x1x2x3x2xi8>, tensor<4x2x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x2x4xi32>)
    return %y0 : tensor<1x2x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x522F0DE88C98DC74C6ADB5AE"> : tensor<1x3x2x2xi8>, dense<"0x503C2AF4"> : tensor<1x1x2x2xi8>, dense<"0x14E2FEFF4F820A0074E2FDFFF4C70800"> : tensor<4xi32>],
  case.results = [dense<"0xA613FFFFD9AC0A0095F8FDFF7BD20800A5EDFEFF3C8C0A0004DCFDFFE4C408008AC6FEFFAD6A0A0047C4FDFF99B908002DBDFEFFA4620A00AEC4FDFFCAB90800"> : tensor<1x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x3x2x2xi8>, %x1: tensor<1x1x2x2xi8>, %x2: tensor<4xi32>) -> (tensor<1x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.depthwise_conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 2>, stride = array<i64: 2, 1>, acc_type = i32} : (tensor<1x3x2x2xi8>, tensor<1x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x4xi32>)
    return %y0 : tensor<1x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x14B9DB6A418A7B1440196958109BCDD8A2A0"> : tensor<1x3x3x2xi8>, dense<"0x7DA19400E8AB6A8A"> : tensor<4x1x1x2xi8>, dense<"0x57B6F2FF0338F6FF70C90E0067740900"> : tensor<4xi32>],
  case.results = [dense<"0x0DD3F2FFDC23F6FF64D30E00B29409002192F2FF8058F6FF8FBA0E001A480900FDF9F2FF6610F6FF4DDE0E0084BC0900CD11F3FFA226F6FFBFD90E00A0C3090045E6F2FFA832F6FFC0D00E00069C0900B1FBF2FF243AF6FFC5D00E00BEA8090021D4F2FF721DF6FFA0D50E00C4980900599BF2FF4838F6FF39C60E007A5F09008B83F2FFD532F6FF42C50E00E54F0900"> : tensor<1x3x3x4xi32>]} {
  func.func @main(%x0: tensor<1x3x3x2xi8>, %x1: tensor<4x1x1x2xi8>, %x2: tensor<4xi32>) -> (tensor<1x3x3x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.transpose_conv2d"(%x0, %x1, %x2, %x3, %x4) {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, acc_type = i32} : (tensor<1x3x3x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x3x3x4xi32>)
    return %y0 : tensor<1x3x3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0567B3104644F1283F640B9AC73181345BF89BB100F0B3847D38B57C0459CCFEA3365DD2E5D814E1ED475DDA6C1A374B806E7932F9090E5097E30DF7"> : tensor<1x6x5x2xi8>],
  case.results = [dense<"0xAEEAB8EFC8E8CABEC2CFE2E4FFECE5E0C4F5"> : tensor<1x3x3x2xi8>]} {
  func.func @main(%x0: tensor<1x6x5x2xi8>) -> (tensor<1x3x3x2xi8>) {
    %x1 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x2 = "tosa.const"() {values = dense<"0xC3"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.avg_pool2d"(%x0, %x1, %x2) {kernel = array<i64: 2, 3>, stride = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32} : (tensor<1x6x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x3x3x2xi8>)
    return %y0 : tensor<1x3x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0567B3104644F1283F640B9AC73181345BF89BB100F0B3847D38B57C0459CCFEA3365DD2E5D814E1ED475DDA6C1A374B806E7932F9090E5097E30DF7"> : tensor<1x6x5x2xi8>],
  case.results = [dense<"0x46675B445B647D387D7C7D7C79506C506C6E"> : tensor<1x3x3x2xi8>]} {
  func.func @main(%x0: tensor<1x6x5x2xi8>) -> (tensor<1x3x3x2xi8>) {
    %y0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 2, 3>, stride = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<1x6x5x2xi8>) -> (tensor<1x3x3x2xi8>)
    return %y0 : tensor<1x3x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF295023FA191A2BFE0590A3F72FF4EBF56490140BD33B6BF5A3A3CBF732BB3BFE93CCBBF"> : tensor<1x3x3x1xf32>],
  case.results = [dense<"0x62C2383E64C2383ED8EC73BE755090BE98984A3D00D318BE00D318BEC8114D3E129ED23D9A0DE2BE3234F5BE3334F5BE1884233F7A9FF93E24B76EBF72FF4EBF72FF4EBFE0E1893FBA4B5F3FBD33B6BF2C4E4ABF2C4E4ABF226A033F52C0933E0876BBBFE69C45BFE69C45BFC0F74EBDCF1697BE53B8C0BFA1EB40BFA0EB40BF1A491DBFF8F660BF9EFAC5BF5A3A3CBF5A3A3CBF5CD196BF4431BBBFE93CCBBF5A3A3CBF5A3A3CBF5CD196BF4531BBBFE93CCBBF"> : tensor<1x9x5x1xf32>]} {
  func.func @main(%x0: tensor<1x3x3x1xf32>) -> (tensor<1x9x5x1xf32>) {
    %x1 = "tosa.const_shape"() {values = dense<[4, 1, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x9x5x1xf32>)
    return %y0 : tensor<1x9x5x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8F5F88350BF7A95C14"> : tensor<1x3x3x1xi8>],
  case.results = [dense<"0xC4FDFFFF50020000A80100005800000060FEFFFF3E020000"> : tensor<1x3x2x1xi32>]} {
  func.func @main(%x0: tensor<1x3x3x1xi8>) -> (tensor<1x3x2x1xi32>) {
    %x1 = "tosa.const_shape"() {values = dense<[4, 3, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x3x2x1xi32>)
    return %y0 : tensor<1x3x2x1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x7ED6C93CA9DFDC3F851015C0A33530BE8682EFBF07BE82BFA83EBE406690D8BF53D0653F"> : tensor<1x3x3x1xf32>],
  case.results = [dense<"0x7ED6C93CA9DFDC3FA9DFDC3F851015C0851015C0A33530BE8682EFBF8682EFBF07BE82BF07BE82BFA33530BE8682EFBF8682EFBF07BE82BF07BE82BFA83EBE406690D8BF6690D8BF53D0653F53D0653FA83EBE406690D8BF6690D8BF53D0653F53D0653F"> : tensor<1x5x5x1xf32>]} {
  func.func @main(%x0: tensor<1x3x3x1xf32>) -> (tensor<1x5x5x1xf32>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<NEAREST_NEIGHBOR>} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x5x1xf32>)
    return %y0 : tensor<1x5x5x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFC1BE4B769EBC04E44"> : tensor<1x3x3x1xi8>],
  case.results = [dense<"0xFC1BE4B769EBB769EBB769EBB769EBC04E44C04E44C04E44C04E44"> : tensor<1x9x3x1xi8>]} {
  func.func @main(%x0: tensor<1x3x3x1xi8>) -> (tensor<1x9x3x1xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[4, 1, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<NEAREST_NEIGHBOR>} : (tensor<1x3x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x9x3x1xi8>)
    return %y0 : tensor<1x9x3x1xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x06F90AC02D9D203FB8C07BBF4082EA3E4422ADBE9EAE0740FF37104080386AC0"> : tensor<1x2x4xf32>, dense<"0x5A2098BED7EE28C0CDE91E3F06B8583E6AE2B83FB9C375409C0CFDBF563D76BF"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x9ACFD8BFCC18EABFB00C49BFEA5EB7C0767B1CC0FDFCC7C02E3FF6C035E81041"> : tensor<1x2x4xf32>, dense<"0xB825773E1C855CC0F7BE28BFCA3D07411C668EC02EB4A23F9F31C54087311FC1"> : tensor<1x2x4xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>, %x1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
    %y0, %y1 = "tosa.fft2d"(%x0, %x1) {inverse = false} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    return %y0, %y1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x06F90AC02D9D203FB8C07BBF4082EA3E4422ADBE9EAE0740FF37104080386AC0"> : tensor<1x2x4xf32>, dense<"0x5A2098BED7EE28C0CDE91E3F06B8583E6AE2B83FB9C375409C0CFDBF563D76BF"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x9ACFD8BFEC5EB7C0B00C49BFCE18EABF747B1CC035E81041323FF6C0F9FCC7C0"> : tensor<1x2x4xf32>, dense<"0xB825773EC93D0741F5BE28BF1E855CC01D668EC087311FC19C31C54038B4A23F"> : tensor<1x2x4xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>, %x1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
    %y0, %y1 = "tosa.fft2d"(%x0, %x1) {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    return %y0, %y1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x06F90AC02D9D203FB8C07BBF4082EA3E4422ADBE9EAE0740FF37104080386AC0"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x9ACFD8BF20E571C0C00C49BF747B1CC0DBA6B33F303FF6C0"> : tensor<1x2x3xf32>, dense<"0x00000000105FBEC000000000000000000E88B34000000000"> : tensor<1x2x3xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
    %y0, %y1 = "tosa.rfft2d"(%x0) {} : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
    return %y0, %y1 : tensor<1x2x3xf32>, tensor<1x2x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<[true]> : tensor<1xi1>, dense<"0x1E000000"> : tensor<1xi32>, dense<"0x07000000"> : tensor<1xi32>],
  case.results = [dense<"0x25000000"> : tensor<1xi32>]} {
  func.func @main(%x0: tensor<1xi1>, %x1: tensor<1xi32>, %x2: tensor<1xi32>) -> (tensor<1xi32>) {
    %y0 = "tosa.cond_if"(%x0, %x1, %x2) ({ ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.add"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c) : (tensor<1xi32>) -> () }, { ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.sub"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c) : (tensor<1xi32>) -> () }) {} : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>)
    return %y0 : tensor<1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1E000000"> : tensor<1xi32>, dense<"0x07000000"> : tensor<1xi32>],
  case.results = [dense<"0x02000000"> : tensor<1xi32>, dense<"0x07000000"> : tensor<1xi32>]} {
  func.func @main(%x0: tensor<1xi32>, %x1: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %y0, %y1 = "tosa.while_loop"(%x0, %x1) ({ ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.greater"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1> "tosa.yield"(%c) : (tensor<1xi1>) -> () }, { ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.sub"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c, %b) : (tensor<1xi32>, tensor<1xi32>) -> () }) {} : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    return %y0, %y1 : tensor<1xi32>, tensor<1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x2CB4F9BE0000003F6DA655BF000020400000C07F0000C0BFDD71CB3F0000003F000020408F30933FAC7F80BF00000080"> : tensor<12xf32>],
  case.results = [dense<"0x2CB4F93E0000003F6DA6553F000020400000C07F0000C03FDD71CB3F0000003F000020408F30933FAC7F803F00000000"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.abs"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x650D3F3F351B10400000003FDF1F00BFD5EF42BF33A2DFBF000080FF3252F43D51F1063F0000807F99F68F3F7DA51F3F"> : tensor<12xf32>],
  case.results = [dense<"0x0000803F000040400000803F0000008000000080000080BF000080FF0000803F0000803F0000807F000000400000803F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.ceil"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x52044E400000C0BF000000800000807F44559F3E0000003FF64995BFCD378F3EE1845A401020943F23EC3E3F91E3943F"> : tensor<12xf32>],
  case.results = [dense<"0x00004040000000C0000000800000807F0000000000000000000000C000000000000040400000803F000000000000803F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.floor"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000080FF6C6D7FC0000080FFA1E646BF0000C0BFF6BB1EC0FAA7CEBF7C08EA3D786277C00000807F0000807F4FC72F40"> : tensor<12xf32>],
  case.results = [dense<"0x00000000DC63973C00000000556BEB3E3C7C643ED077AB3D02C44B3EDF7E8F3F83A9AB3C0000807F0000807FE76A7941"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.exp"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x23DA8D4000002040000000806FBD0740000000800000C0BF2317B5C09CE90F4020CD8AC00000C07F0120E7BFAAC8A340"> : tensor<12xf32>],
  case.results = [dense<"0x2999BE3F08926A3F000080FFC479403F000080FF0000C0FF0000C0FF4E714F3F0000C0FF0000C07F0000C0FFF9FFD03F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.log"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000C0BFFF8D903E0000003F858EE7BEBFCDBE3E37ED893E9A7451C00000C0BF000080FF54D5DBBE0000C07F0000C07F"> : tensor<12xf32>],
  case.results = [dense<"0xD55B7FBF50A48E3E4477F53E4CBEDFBEF86ABA3EB343883E7DE9053ED55B7FBF0000C0FF0F24D5BE0000C07F0000C07F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.sin"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x84DBD9BE00000080E41118C00000003F8B347940371690BDDC9B30400000C0BF0000807FD95A11C0FDB901C0047D19BF"> : tensor<12xf32>],
  case.results = [dense<"0x3D2C693F0000803FC99538BF40A9603FCFEB3ABFDF5D7F3F478A6DBFAADE903D0000C0FF2CFE24BF278CE1BE5459533F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.cos"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0A07CCBF486ED63FC30B40400000000097FD1040FC33B33E000080FF00000080E0EA41400000C07F9075A43F8DD24440"> : tensor<12xf32>],
  case.results = [dense<"0x169B20BF5AD0183F37A0AA3E0000807F3A00E23EA1DA364000000080000080FFA6FAA83E0000C07F383F473F2D7CA63E"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.reciprocal"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000020405A431A40EADC923FE9A07F3FB28BE23F4AB785C042C6E83F9AA59340000080FF0628A140222165C0B08CB2BF"> : tensor<12xf32>],
  case.results = [dense<"0x9BE8213F4AE4243FB9FE6E3FCC17803F6F6D403F0000C0FFE0D53D3F145CEE3E0000C0FF8126E43E0000C0FF0000C0FF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.rsqrt"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD80054409D2C833FA88AB23D000000802C842340000080FF9328D6BF4AC6323EF5665FBFE9DE893FB63246BF1E20113E"> : tensor<12xf32>],
  case.results = [dense<"0xD1FF7F3F4B4D5A3F14F4C83D000000802FEC7F3F000080BF03667BBFD0B1473EAC6848BFA54F5F3FF2F739BFAFAA223E"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.erf"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000807F49BFFBBF000080FFC32F9D3F256CE8BF4BADA9405213C2BE9ECB80C098500D40E18E393F217196BD0000C07F"> : tensor<12xf32>],
  case.results = [dense<"0x0000803FDB5CFB3D000000004102463F0E4C0F3E46BB7E3FCA0DD03E14CA8F3CF1A5663FB6752C3F029AF63E0000C0FF"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.sigmoid"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE5DB483F5EC0B2BF000000008D29C1BF3B8684BF45CF29404B6BDC3DB0ED0DC09100873F000080FF0000003F0000807F"> : tensor<12xf32>],
  case.results = [dense<"0x80C4273F9C7462BF00000000752268BFCDAA46BF39797D3F6E92DB3DBD007ABFE59B483F000080BF9F9AEC3E0000803F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.tanh"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD4C5F0FFA04D030036D80200AF26F5FFDB2CFBFFFBD5F7FF7D0E0800088B000048A309004329F6FFA2B4F3FF8DFAFBFF"> : tensor<12xi32>],
  case.results = [dense<"0x2C3A0F00A04D030036D8020051D90A0025D30400052A08007D0E0800088B000048A30900BDD609005E4B0C0073050400"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.abs"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xABCAFCFFBA38FAFFDE57FBFF12D9F6FF0267040013790600815EFAFFBE52F0FFD7B104003A9400000FA40A008A5DFBFF"> : tensor<12xi32>],
  case.results = [dense<"0x000000000000000000000000000000000D0000000D00000000000000000000000D000000100000000C00000000000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.clz"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD6011606518C7B245ED0796D"> : tensor<12xi8>],
  case.results = [dense<"0x29FEE9F9AE7384DBA12F8692"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.bitwise_not"(%x0) {} : (tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<[true, false, true, true, true, false, false, false, true, true, false, true]> : tensor<12xi1>],
  case.results = [dense<[false, true, false, false, false, true, true, true, false, false, true, false]> : tensor<12xi1>]} {
  func.func @main(%x0: tensor<12xi1>) -> (tensor<12xi1>) {
    %y0 = "tosa.logical_not"(%x0) {} : (tensor<12xi1>) -> (tensor<12xi1>)
    return %y0 : tensor<12xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFCB9FEB9008000BEA1C26CC04AB800800080413A28C20041"> : tensor<12xf16>],
  case.results = [dense<"0xFCB9FEB9008000BEA1C26CC04AB800800080413A28C20041"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xf16>) -> (tensor<12xf16>) {
    %y0 = "tosa.identity"(%x0) {} : (tensor<12xf16>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0xC5074D400000807FD4679440B123253EFD169ABF81FE65C07DAF71BF0000C0BF0000807F0000807FA9F105BF2EEBAABE"> : tensor<3x4xf32>, dense<"0x000000800000C07F44439F40DC6316BF"> : tensor<1x4xf32>],
  case.results = [dense<"0xC5074D400000C07F8CD51941E035DABEFD169ABF0000C07F540D8140F79805C00000807F0000C07F0F858E4073D96BBF"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.add"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000008076948EBF186F7B3F00002040A003F6BE0000C0BF00002040132F6040CB20C03F00002040000000009EB331BF"> : tensor<3x4xf32>, dense<"0xA3D7DD3E9E7D9C400000003F916255C0"> : tensor<1x4xf32>],
  case.results = [dense<"0xA3D7DDBEBC22C0C030DEF63E48B1BA40A2ED69BF9E7DCCC000000040D2C8DA40E2AA883F3CFB18C0000000BFAAF52840"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.sub"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x646C0A003A2F010036A00800F69E0C00B7510C005811F8FFE054F3FF73380100C93DFAFF58910E0011220300EF780000"> : tensor<3x4xi32>, dense<"0x6660F9FF749BF4FFE3F40200F4AD0F00"> : tensor<1x4xi32>],
  case.results = [dense<"0xCACC0300AECAF5FF19950B00EA4C1C001DB20500CCACECFFC349F6FF67E610002F9EF3FFCC2C0300F4160600E3261000"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.add"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x78D50C00AC44F8FFD18A05002175FCFF37F9F1FFF8200B0090F0F3FF787AFFFF04270F004C82FBFF1B41F2FF456C0E00"> : tensor<3x4xi32>, dense<"0x84F50A00EB3D060090920F00E4F5F4FF"> : tensor<1x4xi32>],
  case.results = [dense<"0xF4DF0100C106F2FF41F8F5FF3D7F0700B303E7FF0DE30400005EE4FF94840A00803104006144F5FF8BAEE2FF61761900"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.sub"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA230F5FF375AFBFFAB87060085FC0B0057DB090084BAF8FF2D720E0065A70200A3FA0A00C2E1FDFFD7F5070009A6FBFF"> : tensor<3x4xi32>, dense<"0xC9A60800AF6A01004FE6080003BC0700"> : tensor<1x4xi32>],
  case.results = [dense<"0xFFFFFFFFFDFFFFFF000000000100000001000000FBFFFFFF010000000000000001000000FFFFFFFF0000000000000000"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.intdiv"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x5397F19478D6D3ECEB5ABF72E73C1CB59B73905D5C574882"> : tensor<3x4xi16>, dense<"0xEB261BEA89089153"> : tensor<1x4xi16>],
  case.results = [dense<"0x4306118008009140EB021B62810810118B22104808000002"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_and"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9B9B5B9E0EEF7E6F42760948E28B9371DC766A9402988485"> : tensor<3x4xi16>, dense<"0xFB43AACC36A10991"> : tensor<1x4xi16>],
  case.results = [dense<"0xFBDBFBDE3EEF7FFFFB77ABCCF6AB9BF1FF77EADC36B98D95"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_or"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF9D04C5068CE301CE7DA50A1D55B89B44EAE014E105F7DEE"> : tensor<3x4xi16>, dense<"0x01E09AE25092282A"> : tensor<1x4xi16>],
  case.results = [dense<"0xF830D6B2385C1836E63ACA4385C9A19E4F4E9BAC40CD55C4"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>, %x1: tensor<1x4xi16>) -> (tensor<3x4xi16>) {
    %y0 = "tosa.bitwise_xor"(%x0, %x1) {} : (tensor<3x4xi16>, tensor<1x4xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, true, false, false], [true, false, true, true], [false, true, true, false]]> : tensor<3x4xi1>, dense<[[true, true, true, true]]> : tensor<1x4xi1>],
  case.results = [dense<[[false, true, false, false], [true, false, true, true], [false, true, true, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_and"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, true, true, true], [true, false, true, false], [false, true, true, true]]> : tensor<3x4xi1>, dense<[[true, true, true, true]]> : tensor<1x4xi1>],
  case.results = [dense<[[true, true, true, true], [true, true, true, true], [true, true, true, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_or"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, false, true, true], [false, true, false, false], [false, false, false, false]]> : tensor<3x4xi1>, dense<[[true, false, true, true]]> : tensor<1x4xi1>],
  case.results = [dense<[[true, false, false, false], [true, true, true, true], [true, false, true, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi1>, %x1: tensor<1x4xi1>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.logical_xor"(%x0, %x1) {} : (tensor<3x4xi1>, tensor<1x4xi1>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xA41D7DBF00002040A137024049564E3F5E15F5BE4FDA54C0F2AE24C0919917C034A0FABD0000C07FEDF60840290FBE3F"> : tensor<3x4xf32>, dense<"0xBFFEB43F000080FF0000807F0000C0BF"> : tensor<1x4xf32>],
  case.results = [dense<"0xBFFEB43F000020400000807F49564E3FBFFEB43F4FDA54C00000807F0000C0BFBFFEB43F0000C07F0000807F290FBE3F"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.maximum"(%x0, %x1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF70FCEBF000000000000003F30954FC06E14383F0000C0BFEA17B3BE0000008014F2AD3F2FDECC3F00002040ED9DF6BD"> : tensor<3x4xf32>, dense<"0x0000C0BF000020404E17763F0000003F"> : tensor<1x4xf32>],
  case.results = [dense<"0xF70FCEBF000000000000003F30954FC00000C0BF0000C0BFEA17B3BE000000800000C0BF2FDECC3F4E17763FED9DF6BD"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.minimum"(%x0, %x1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8A2E583B1F0A3EBFF64FD53F0000003FDD49933F216B83BE000000000000C07FC9491FBF8F2E5C3E000000000000003F"> : tensor<3x4xf32>, dense<"0x00000080000000000000C07F000080FF"> : tensor<1x4xf32>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false], [false, false, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.equal"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x44E8F0BE1AB99E3FBBC20E400000003F76D6B53F6EAA1B3F45AB9FBF0000C0BF0000003F1C3A5D3EC9CEBE3F00000000"> : tensor<3x4xf32>, dense<"0x0000003FED1106C0DB8748C000000000"> : tensor<1x4xf32>],
  case.results = [dense<[[false, true, true, true], [true, true, true, false], [false, true, true, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000080FF0BE44CBF0E1066C0B6FAA13F0000003F000000000000C0BF0000C0BF3F5364BF0000003F00000000CE85F3BF"> : tensor<3x4xf32>, dense<"0x712DA4BFBC89E4BE00000000AB7E79C0"> : tensor<1x4xf32>],
  case.results = [dense<[[false, false, false, true], [true, true, false, true], [true, true, true, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xf32>, %x1: tensor<1x4xf32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater_equal"(%x0, %x1) {} : (tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x82E6FFFF274CF5FF1D300600AA08F8FFEBEC06001A9CF5FFD5D9F3FF4EC6F1FFE4C907001178F4FF1E7AF3FFB5070300"> : tensor<3x4xi32>, dense<"0x5C84090083B8FFFFC024050036EBFFFF"> : tensor<1x4xi32>],
  case.results = [dense<"0x5C84090083B8FFFF1D30060036EBFFFF5C84090083B8FFFFC024050036EBFFFF5C84090083B8FFFFC0240500B5070300"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.maximum"(%x0, %x1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCDBA0C00B93902000B52F1FF366E0D00779BF8FF7B99F1FF9EC6F9FFD1C906002F11FDFF8CAD0500B1D5F3FF9EFA0300"> : tensor<3x4xi32>, dense<"0xE6150D00B8220400637CF5FFC320FAFF"> : tensor<1x4xi32>],
  case.results = [dense<"0xCDBA0C00B93902000B52F1FFC320FAFF779BF8FF7B99F1FF637CF5FFC320FAFF2F11FDFFB8220400B1D5F3FFC320FAFF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %y0 = "tosa.minimum"(%x0, %x1) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x23B7F0FFBE44F9FFC553FCFF4755F0FFCF870B005001FAFFF1B10000844BF5FF39BDF8FF6F850200FF63F7FFA32A0E00"> : tensor<3x4xi32>, dense<"0xA0BB0000791E0100780B0A0072D9FEFF"> : tensor<1x4xi32>],
  case.results = [dense<[[false, false, false, false], [false, false, false, false], [false, false, false, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.equal"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCF5CF1FFB44C0600AEB9F2FF8A9EF7FFA564FFFF0F81F5FFFCC108005FA502008D710500D5CFFDFF639204002F0CF0FF"> : tensor<3x4xi32>, dense<"0x948E0900B97BF7FF4AC6F6FFED22FBFF"> : tensor<1x4xi32>],
  case.results = [dense<[[false, true, false, false], [false, false, true, true], [false, true, true, false]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xC3A60100EFD70F007868FDFF0340F8FFB9060A00BF150D0007F10E0019F3F5FF6D700A00F2D7080026100200D708FFFF"> : tensor<3x4xi32>, dense<"0x7E670D004321FBFFB286F3FF8646F7FF"> : tensor<1x4xi32>],
  case.results = [dense<[[false, true, true, true], [false, true, true, false], [false, true, true, true]]> : tensor<3x4xi1>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi1>) {
    %y0 = "tosa.greater_equal"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<1x4xi32>) -> (tensor<3x4xi1>)
    return %y0 : tensor<3x4xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1481646A26B618AD01A79664"> : tensor<12xi8>, dense<"0x010306020106060000040605"> : tensor<12xi8>],
  case.results = [dense<"0x280800A84C8000AD01708080"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.logical_left_shift"(%x0, %x1) {} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1481646A26B618AD01A79664"> : tensor<12xi8>, dense<"0x010306020106060000040605"> : tensor<12xi8>],
  case.results = [dense<"0x0A10011A130200AD010A0203"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.logical_right_shift"(%x0, %x1) {} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1481646A26B618AD01A79664"> : tensor<12xi8>, dense<"0x010306020106060000040605"> : tensor<12xi8>],
  case.results = [dense<"0x0AF0011A13FE00AD01FAFE03"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>, %x1: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.arithmetic_right_shift"(%x0, %x1) {round = false} : (tensor<12xi8>, tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBC26FDFF24B909009C6AF3FFBF77F0FF049E0900D304080096D4FBFF2729FDFF7C860F00CE050F0048B10100730CF8FF"> : tensor<12xi32>, dense<"0x140000000C0000001E0000001500000009000000160000001900000016000000090000001A000000050000001D000000"> : tensor<12xi32>],
  case.results = [dense<"0x0000C06B0040929B000000000000E0F700083C130000C0340000002C0000C04900F80C1F000000380029360000000060"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.logical_left_shift"(%x0, %x1) {} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBC26FDFF24B909009C6AF3FFBF77F0FF049E0900D304080096D4FBFF2729FDFF7C860F00CE050F0048B10100730CF8FF"> : tensor<12xi32>, dense<"0x140000000C0000001E0000001500000009000000160000001900000016000000090000001A000000050000001D000000"> : tensor<12xi32>],
  case.results = [dense<"0xFF0F00009B00000003000000FF070000CF040000000000007F000000FF030000C3070000000000008A0D000007000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.logical_right_shift"(%x0, %x1) {} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xBC26FDFF24B909009C6AF3FFBF77F0FF049E0900D304080096D4FBFF2729FDFF7C860F00CE050F0048B10100730CF8FF"> : tensor<12xi32>, dense<"0x140000000C0000001E0000001500000009000000160000001900000016000000090000001A000000050000001D000000"> : tensor<12xi32>],
  case.results = [dense<"0x000000009C0000000000000000000000CF040000000000000000000000000000C3070000000000008A0D000000000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi32>, %x1: tensor<12xi32>) -> (tensor<12xi32>) {
    %y0 = "tosa.arithmetic_right_shift"(%x0, %x1) {round = true} : (tensor<12xi32>, tensor<12xi32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x007C9B43007E007E0000AEBF003820BE2F400038D9B10041"> : tensor<3x4xf16>, dense<"0x007C0000E130873D"> : tensor<1x4xf16>],
  case.results = [dense<"0x007C0000007E007E00FE0080E12C3BC0007C000022A7E942"> : tensor<3x4xf16>]} {
  func.func @main(%x0: tensor<3x4xf16>, %x1: tensor<1x4xf16>) -> (tensor<3x4xf16>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xf16>, tensor<1x4xf16>, tensor<1xi8>) -> (tensor<3x4xf16>)
    return %y0 : tensor<3x4xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x360D1C06D6A3A954AD5BA75B"> : tensor<3x4xi8>, dense<"0xA723BF43"> : tensor<1x4xi8>],
  case.results = [dense<"0x3AEDFFFFC7010000E4F8FFFF920100009A0E000049F3FFFF17160000FC150000DB1C0000710C000099160000D1170000"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi8>, %x1: tensor<1x4xi8>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi8>, tensor<1x4xi8>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xC7DA0D00E94809002DD8FAFF8EECFFFF4B9909002148F5FFFF07FAFF8887FCFFAA3F0C00DBD305006C87FDFFDDB00700"> : tensor<3x4xi32>, dense<"0xE21EFEFF0491F3FF091DFBFF25B9F3FF"> : tensor<1x4xi32>],
  case.results = [dense<"0xAE7550F6A41C9C8E95B26D3186CEB9EE361EDAF584D10244F72AB72AA8DE889B1420F2FA6C5AF78ACCFE2413F144B394"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x00"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x98030900FCBBFAFF22500A00F6730F001E36FCFF457CF4FFECC107003D66F1FF284CF9FF6779F6FF71DAFDFFF5DA0700"> : tensor<3x4xi32>, dense<"0xAA1DFEFFD7260E00FB3B0E00AA1BF1FF"> : tensor<1x4xi32>],
  case.results = [dense<"0xEFFFFFFFB5FFFFFF930000001AFFFFFF070000005DFFFFFF6E000000D90000000D00000079FFFFFFE1FFFFFF8BFFFFFF"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi32>, %x1: tensor<1x4xi32>) -> (tensor<3x4xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x20"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.mul"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000807FE65ED1BDFC60BFBF000000004FA40740FDF08BC00000C0BF0000003FA0ED1CC00000C07FD2C316C000000080"> : tensor<12xf32>],
  case.results = [dense<"0x000080FFE65ED13DFC60BF3F000000804FA407C0FDF08B400000C03F000000BFA0ED1C400000C0FFD2C3164000000000"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %x1 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x66B0603BE37F12C37F4B358E"> : tensor<12xi8>],
  case.results = [dense<"0x80DC8080A98080C9808080FE"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x94"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x2 = "tosa.const"() {values = dense<"0xF8"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x5B569F6CABB3F918985074D9C1AB2A382669D3116F164301"> : tensor<12xi16>],
  case.results = [dense<"0xA5A96193554C07E768AF8C263F54D6C7DA962DEE91E9BDFE"> : tensor<12xi16>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi16>) {
    %x1 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.negate"(%x0, %x1, %x2) {} : (tensor<12xi16>, tensor<1xi16>, tensor<1xi16>) -> (tensor<12xi16>)
    return %y0 : tensor<12xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x000080FF16888A3F8F7A2CBF3622C53F0000003FD8D37D40EA2353BFDF4AC63FFC7305406301F83E3FC04F4094B4623F"> : tensor<12xf32>],
  case.results = [dense<"0x000080BF16888A3F8F7A2CBF3622C53F0000003F00000040EA2353BFDF4AC63F000000406301F83E0000004094B4623F"> : tensor<12xf32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf32>) {
    %y0 = "tosa.clamp"(%x0) {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<12xf32>) -> (tensor<12xf32>)
    return %y0 : tensor<12xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x6889A327F40113F47AC92EA9"> : tensor<12xi8>],
  case.results = [dense<"0x46FBFB27FB0113FB46FB2EFB"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %y0 = "tosa.clamp"(%x0) {min_val = -5 : i8, max_val = 70 : i8, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<12xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF4156F3E885D4840E1AA1040DD24B23F4F69653FD3850540"> : tensor<6xf32>, dense<"0xCE7914C07B7A903FD9F3A8BF306747BF7D4EF83F4D3AA5BF"> : tensor<6xf32>],
  case.results = [dense<"0xDFB8E94181136840347CAE3E19E3453F9BF14E3FE927C63E"> : tensor<6xf32>]} {
  func.func @main(%x0: tensor<6xf32>, %x1: tensor<6xf32>) -> (tensor<6xf32>) {
    %y0 = "tosa.pow"(%x0, %x1) {} : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>)
    return %y0 : tensor<6xf32>
  }
}
// -----
module attributes {case.inputs = [dense<[[true], [true], [true]]> : tensor<3x1xi1>, dense<"0x227287BF286D9FBF3216C1BF0000807F00000000FA6289400EADCA3F58ED3D3F0BC2204053F21540000020400000C0BF"> : tensor<3x4xf32>, dense<"0x000020400000C0BFA48FFEBE34311CC0"> : tensor<1x4xf32>],
  case.results = [dense<"0x227287BF286D9FBF3216C1BF0000807F00000000FA6289400EADCA3F58ED3D3F0BC2204053F21540000020400000C0BF"> : tensor<3x4xf32>]} {
  func.func @main(%x0: tensor<3x1xi1>, %x1: tensor<3x4xf32>, %x2: tensor<1x4xf32>) -> (tensor<3x4xf32>) {
    %y0 = "tosa.select"(%x0, %x1, %x2) {} : (tensor<3x1xi1>, tensor<3x4xf32>, tensor<1x4xf32>) -> (tensor<3x4xf32>)
    return %y0 : tensor<3x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFFFF7F7F0000008008B340402582EBBF378471BEB45A7440000020408B6103BF80791FBF000000001C36CBBF6AD40540"> : tensor<12xf32>],
  case.results = [dense<"0x7F0003FE000402FFFF00FE02"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000008082118D3F000020408D1EDA3F00000080000000004B6DFA3F65872440CE14C4BF6A8D38BF964E5B3E00000000"> : tensor<12xf32>],
  case.results = [dense<"0x0000000001000000020000000200000000000000000000000200000003000000FEFFFFFFFFFFFFFF0000000000000000"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xi32>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF44F804090A6F2BFA5E0D33F60B4A6BFABE1113F2263BDBF4CA1A2BF87C35BC0D66AB5C0BF39E5BD343C974000000080"> : tensor<12xf32>],
  case.results = [dense<"0x024495BF9F3E36BD8F38EBBD15BDDEC2ABC52AAFBA440080"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xf32>) -> (tensor<12xf16>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xf32>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCCDEF0FFC402F0FF72F507001958FCFF6FE00200C89DFAFF6405FFFF17DB0C00C5A00C00E8FB0C00A865FDFF11330500"> : tensor<12xi32>],
  case.results = [dense<"0xCCC472196FC86417C5E8A811"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi32>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD632F2FF09240400953A0900ED240C00310E040066170500A4D9F6FF60A7F4FFCE5EFDFF8320F6FF58FBF7FFA35AFAFF"> : tensor<12xi32>],
  case.results = [dense<"0x00FC007C007C007C007C007C00FC00FC00FC00FC00FC00FC"> : tensor<12xf16>]} {
  func.func @main(%x0: tensor<12xi32>) -> (tensor<12xf16>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi32>) -> (tensor<12xf16>)
    return %y0 : tensor<12xf16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x12A93B5509EF76638FC7663D779A3C486B433098D5591F1C"> : tensor<12xi16>],
  case.results = [dense<[true, true, true, true, true, true, true, true, true, true, true, true]> : tensor<12xi1>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi1>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi16>) -> (tensor<12xi1>)
    return %y0 : tensor<12xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[false, true, false, true, true, false, true, true, false, true, true, true]> : tensor<12xi1>],
  case.results = [dense<"0x000100010100010100010101"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi1>) -> (tensor<12xi8>) {
    %y0 = "tosa.cast"(%x0) {} : (tensor<12xi1>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x73723F313B6FC06FA7C26C94"> : tensor<12xi8>],
  case.results = [dense<"0x39C9F740BE1054103959AF49"> : tensor<12xi8>]} {
  func.func @main(%x0: tensor<12xi8>) -> (tensor<12xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x9968AB215ACA65DFE8FD521C8792B9BB63A1896049F71D40D235BEB13E140EA2D1C0E23B53CF443996BB5A57B22E57444A5EAD0E10C14CF7AD86D9F240E61E8C54985924EC8E3EE4CBCFD2820B936C531C3C3BC418376DA3AA3A8F9F93172C7FB6707994CD189EF99C8D7B343901F12072A212B19B36996DB9DBAB7B97B840B0723A5CC1BE74718C6C11664DCB3D697586BACA1D99A1C9A5E63D7E32BD467A5F78AF56375E4F06BE7DFD1FD14999995C3D40348232E68B51D175C8BE8973DCF7868C8383AE98B10D727E4054BF77AC6ECF65D150131D573138722525E396D1089C4A4B9C2B939459079636A7AF041610CB49C9396693B40FB830397DA04C7E66"> : tensor<256xi8>} : () -> tensor<256xi8>
    %y0 = "tosa.table"(%x0, %x1) {} : (tensor<12xi8>, tensor<256xi8>) -> (tensor<12xi8>)
    return %y0 : tensor<12xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x379DFDD3A1E798055FBCFB8DFA46D74C3288D717F418A032"> : tensor<12xi16>],
  case.results = [dense<"0x77921100BDECE4FF27580A00880107003F460C00AD8A0800D8881E00C40B0800200DF2FF8C67EAFF50900E00406EFCFF"> : tensor<12xi32>]} {
  func.func @main(%x0: tensor<12xi16>) -> (tensor<12xi32>) {
    %x1 = "tosa.const"() {values = dense<"0xC3F9B03F3A388E2881FDD4DCADDB48CBE03B6EEB96DC9A16DAE908C54D037E261ACAAA0C2D3B4C2AC3D6B6EB73FA73E908E919CF790219D4901343E5C4F9DAE92F0403F55C1838FBCC17B33867E644355319CECBD10A1CD6E8315F06F018CFE3BBCBE3EADE22B13FB8CBBA3AD13D17CB0418B814D9111A3ABEF61ED9B7C5FC0900D4DBF9B4D7E4D58AEB9622A8F7492EA1328A2ECDEC3D00FFC87AE46621A3F04FC50AF7AC36A1079EE5CC164CF35C00A03FEB2CA0E96F0A1204A535052EC92E901731DDC3E494DE3521D0093803F41D34C40AE31F2142366628B3F3C5D4A7EE08F46F2812FEECCF7413803FF12D2D3851D2F230392EC9FEDDF6343126F045F91BD84BD2A827AC2EF31E710AEBC00ED9651F78E097CF130C48C5DDE59AF1C5D6890A81E6160C6BCBD8C36A154BDB9F1B56C1A3E07ECBDA277FE6DF3473F69434A32A0D155DEF12F9232D3CC79FD2533D14C7F82688E9DDDFD0DC65268E3962C7BEC9303E9129BDCF392F36CD4DD71D2BD03EDCC8CC1309E91D073ADCCC3144DF9BEF77EFC1D1A50C463B3903BA1EDF3DB111E932272092F361DD7111E8F78221C9EFB4CD172F5B0FE1391C1D8B1A8618D7C304C46EFA09396CE51FC0E41D3FCC3BEAF5DBB1DFDB135C113F0079D76EC222CC98E7B7D068D9C7C332182103FD2ECECCF02B97F691D20A0716EB662A96D014C29B2DC7DCA6311AE2F2216D0F581738266D032B2B4A34BF0A9DCBEDECD82B30DE38F5AC137F11EAFE3E178D0DD8F5B0040DD34029C91780F3D70066C8B1F9A8339A2E68082233E8D970DBF938E1FBF01EBFD66BC5EE09C9FD3CFBAE3A871943029C3424D6D2F950FC043BBD1776DFCACFDC2C801BD40E373140EDC30E32CC2234250610D7373152E716029E3918DC98C52CF4BAE0083E13DC4F196907893205D37BC0052C45C591D43E09E935BCE6B7DD6328103445147BD6C3F4AFE68B0C1CC2722746255707E722DFC77E2CB5EE23D476F738FA94E6E5DFFC077ECB331A4B28DC1135FB82EAE9204E2721CA6609AEE4E8FEDADDE0D7A531B53922FE03D276E9BBE9AFFFA512E4EA7E1D0BC4FDCF1437B835911DF83B7F33DC2C6CE34E117A37B3052E18783A9F367619D23E99315BFBA5197F19EDC142C385DE1E154D10C5FC602B3C034A1C7508FF09E8FAD2CEFEEA89070D0D0EECE30DC006D4D7D703C5CA97242B331D2E9DED2DC07A0046FB23FB96172CC46AEDB50F3A258CF1EAC036DA1AD59206960508C0D2C7EFDBC21593E711368CC4CA2AABEA9B19BB2EF334F7DD831C6EC2571914F971C08CD85AD8C83A5F16DEF0B424DC11C63B752BD62329D440E2E3169EED5E3A17265A3A480411C3B9DEE3E97EEAB1321AECAA2E65FC79DF263ED22388EF690D89E2A71729F28FC4C02774EEE3C9B2EE6620FB24B0323105E2E9A0CBA239C6F6A932E3C9AE3C4924"> : tensor<513xi16>} : () -> tensor<513xi16>
    %y0 = "tosa.table"(%x0, %x1) {} : (tensor<12xi16>, tensor<513xi16>) -> (tensor<12xi32>)
    return %y0 : tensor<12xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xC79853B293EE6B3B98746D15"> : tensor<3x4xi8>],
  case.results = [dense<"0x03FBCD08F64EDCC0F7D8DDA9"> : tensor<3x4xi8>]} {
  func.func @main(%x0: tensor<3x4xi8>) -> (tensor<3x4xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x1F8A51431E1A0C7C633B205260B6884D"> : tensor<4xi32>} : () -> tensor<4xi32>
    %x2 = "tosa.const"() {values = dense<"0x201F1F1F"> : tensor<4xi8>} : () -> tensor<4xi8>
    %x3 = "tosa.const"() {values = dense<"0x92"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0xF5"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, per_channel = true, input_unsigned = true, output_unsigned = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>} : (tensor<3x4xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<3x4xi8>)
    return %y0 : tensor<3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8D23FBFFCA4001009D99F3FFCFF1F5FFD103F1FF44B10F00D34BF3FFC67F0F00C6ADF2FF4C77FFFFB9C00D005FDE0700"> : tensor<3x4xi32>],
  case.results = [dense<"0x2D7FC3E49E7FBF7FB66A7F7F"> : tensor<3x4xi8>]} {
  func.func @main(%x0: tensor<3x4xi32>) -> (tensor<3x4xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x3FDA0171"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x2 = "tosa.const"() {values = dense<"0x2B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x4 = "tosa.const"() {values = dense<"0x72"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>} : (tensor<3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<3x4xi8>)
    return %y0 : tensor<3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9354F48D1C234CCE63459561"> : tensor<3x4xi8>],
  case.results = [dense<"0x6BCEF3FF0FC0070077D4FDFFB12FF3FFA1F60100CFAF02006DEC060035E7F9FFDF4C09003F3306005303F4FFF6170900"> : tensor<3x4xi32>]} {
  func.func @main(%x0: tensor<3x4xi8>) -> (tensor<3x4xi32>) {
    %x1 = "tosa.const"() {values = dense<"0xD169"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x02"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x09"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> (tensor<3x4xi32>)
    return %y0 : tensor<3x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x291509B411EEB21833F5734853580874B078D40EEB2EE8BE"> : tensor<3x4xi16>],
  case.results = [dense<"0xAA01D3F0A2FEDB0227FF790EBC066C0D7D09F602940378F8"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi16>) -> (tensor<3x4xi16>) {
    %x1 = "tosa.const"() {values = dense<"0x61987D50F05F496602840F4EEA5D7776"> : tensor<4xi32>} : () -> tensor<4xi32>
    %x2 = "tosa.const"() {values = dense<"0x22212222"> : tensor<4xi8>} : () -> tensor<4xi8>
    %x3 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x4 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = true, per_channel = true, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi16>, tensor<4xi32>, tensor<4xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0ACD0C00E08BF7FF59E401005BC5080039CBFFFFC0CF0B00092EF6FFA7B004007C95FEFFEBF2FBFF0AF506008A42FFFF"> : tensor<3x4xi32>],
  case.results = [dense<"0xDB65BDBC0E0FCA455CFEFB5DDDB15125BCF4C4DF5B371CFA"> : tensor<3x4xi16>]} {
  func.func @main(%x0: tensor<3x4xi32>) -> (tensor<3x4xi16>) {
    %x1 = "tosa.const"() {values = dense<"0x4F7F"> : tensor<1xi16>} : () -> tensor<1xi16>
    %x2 = "tosa.const"() {values = dense<"0x14"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xi32>} : () -> tensor<1xi32>
    %x4 = "tosa.const"() {values = dense<"0x0000"> : tensor<1xi16>} : () -> tensor<1xi16>
    %y0 = "tosa.rescale"(%x0, %x1, %x2, %x3, %x4) {scale32 = false, per_channel = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<3x4xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> (tensor<3x4xi16>)
    return %y0 : tensor<3x4xi16>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<4x6xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x6xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.reshape"(%x0, %x1) {} : (tensor<2x3x4xi8>, !tosa.shape<2>) -> (tensor<4x6xi8>)
    return %y0 : tensor<4x6xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xEA076CBE"> : tensor<1x1xf32>],
  case.results = [dense<"0xEA076CBE"> : tensor<f32>]} {
  func.func @main(%x0: tensor<1x1xf32>) -> (tensor<f32>) {
    %x1 = "tosa.const_shape"() {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
    %y0 = "tosa.reshape"(%x0, %x1) {} : (tensor<1x1xf32>, !tosa.shape<0>) -> (tensor<f32>)
    return %y0 : tensor<f32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xB8D628688BCA770DAAB8805FD98EB87C4F035E52E271AB02"> : tensor<4x2x3xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x2x3xi8>) {
    %y0 = "tosa.transpose"(%x0) {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xi8>) -> (tensor<4x2x3xi8>)
    return %y0 : tensor<4x2x3xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x5ED977B8528E0DD6E2B8AA28717CB868AB4F808B02035FCA"> : tensor<2x3x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<2x3x4xi8>) {
    %y0 = "tosa.reverse"(%x0) {axis = 2 : i32} : (tensor<2x3x4xi8>) -> (tensor<2x3x4xi8>)
    return %y0 : tensor<2x3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>, dense<"0xFAD629D125EB361D"> : tensor<2x1x4xi8>, dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xB877D95ED60D8E5228AAB8E2FAD629D1B877D95ED60D8E5228AAB8E268B87C718B804FABCA5F030225EB361D68B87C718B804FABCA5F0302"> : tensor<2x7x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x1x4xi8>, %x2: tensor<2x3x4xi8>) -> (tensor<2x7x4xi8>) {
    %y0 = "tosa.concat"(%x0, %x1, %x2) {axis = 1 : i32} : (tensor<2x3x4xi8>, tensor<2x1x4xi8>, tensor<2x3x4xi8>) -> (tensor<2x7x4xi8>)
    return %y0 : tensor<2x7x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x68B88B80CA5F"> : tensor<1x3x2xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<1x3x2xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[1, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %x2 = "tosa.const_shape"() {values = dense<[1, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %y0 = "tosa.slice"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> (tensor<1x3x2xi8>)
    return %y0 : tensor<1x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0x0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0DB877D95E0DD60D8E520D28AAB8E20D0D0D0D0D0D0D0D0D0D0D0D0D0D0D0D68B87C710D8B804FAB0DCA5F03020D0D0D0D0D0D0D0D0D0D0D"> : tensor<4x6x5xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<4x6x5xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 0, 1, 2, 0, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %x2 = "tosa.const"() {values = dense<"0x0D"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.pad"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, !tosa.shape<6>, tensor<1xi8>) -> (tensor<4x6x5xi8>)
    return %y0 : tensor<4x6x5xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>],
  case.results = [dense<"0xB877D95EB877D95ED60D8E52D60D8E5228AAB8E228AAB8E268B87C7168B87C718B804FAB8B804FABCA5F0302CA5F0302"> : tensor<2x3x8xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>) -> (tensor<2x3x8xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[1, 1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %y0 = "tosa.tile"(%x0, %x1) {} : (tensor<2x3x4xi8>, !tosa.shape<3>) -> (tensor<2x3x8xi8>)
    return %y0 : tensor<2x3x8xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>, dense<"0x01000000020000000200000002000000010000000000000000000000000000000100000001000000"> : tensor<2x5xi32>],
  case.results = [dense<"0xD60D8E5228AAB8E228AAB8E228AAB8E2D60D8E5268B87C7168B87C7168B87C718B804FAB8B804FAB"> : tensor<2x5x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x5xi32>) -> (tensor<2x5x4xi8>) {
    %y0 = "tosa.gather"(%x0, %x1) {} : (tensor<2x3x4xi8>, tensor<2x5xi32>) -> (tensor<2x5x4xi8>)
    return %y0 : tensor<2x5x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xB877D95ED60D8E5228AAB8E268B87C718B804FABCA5F0302"> : tensor<2x3x4xi8>, dense<"0x00000000010000000000000002000000"> : tensor<2x2xi32>, dense<"0x800C7CB50416D624659DE15391F84EDC"> : tensor<2x2x4xi8>],
  case.results = [dense<"0x800C7CB50416D62428AAB8E2659DE1538B804FAB91F84EDC"> : tensor<2x3x4xi8>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x2xi32>, %x2: tensor<2x2x4xi8>) -> (tensor<2x3x4xi8>) {
    %y0 = "tosa.scatter"(%x0, %x1, %x2) {} : (tensor<2x3x4xi8>, tensor<2x2xi32>, tensor<2x2x4xi8>) -> (tensor<2x3x4xi8>)
    return %y0 : tensor<2x3x4xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0B1286BF00000000000080FF0000C07FB75BEDBE0000008041393FC00000C07F00002040"> : tensor<3x3xf32>],
  case.results = [dense<"0x0000C07F0000C07F000080FF"> : tensor<1x3xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<1x3xf32>) {
    %y0 = "tosa.reduce_sum"(%x0) {axis = 0 : i32} : (tensor<3x3xf32>) -> (tensor<1x3xf32>)
    return %y0 : tensor<1x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0DD8B13FD2B80FBF0000C07F0000C0BF0000C07FF1448040F72A67BEB9128CBF0000C07F"> : tensor<3x3xf32>],
  case.results = [dense<"0x0000C07F0000C07F0000C07F"> : tensor<3x1xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<3x1xf32>) {
    %y0 = "tosa.reduce_product"(%x0) {axis = 1 : i32} : (tensor<3x3xf32>) -> (tensor<3x1xf32>)
    return %y0 : tensor<3x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x65F940401A5BD6BED74563BEE98C7540B496E43F75C4933F6039F93F1B50B83E3DF94940"> : tensor<3x3xf32>],
  case.results = [dense<"0x65F94040E98C75403DF94940"> : tensor<3x1xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<3x1xf32>) {
    %y0 = "tosa.reduce_max"(%x0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x3xf32>) -> (tensor<3x1xf32>)
    return %y0 : tensor<3x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFB28C3BF81D21DBF000000006C1F57C00000003FC34DCCBA000080FFBE21AE3FDDFD6840"> : tensor<3x3xf32>],
  case.results = [dense<"0x000080FF81D21DBFC34DCCBA"> : tensor<1x3xf32>]} {
  func.func @main(%x0: tensor<3x3xf32>) -> (tensor<1x3xf32>) {
    %y0 = "tosa.reduce_min"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x3xf32>) -> (tensor<1x3xf32>)
    return %y0 : tensor<1x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xAC41F6FF0220F7FFC8AEF0FFF456FEFF788707004C890100F9B20900C93BFCFF8B2F0B00"> : tensor<3x3xi32>],
  case.results = [dense<"0x7610DEFFB86707004D1E1100"> : tensor<3x1xi32>]} {
  func.func @main(%x0: tensor<3x3xi32>) -> (tensor<3x1xi32>) {
    %y0 = "tosa.reduce_sum"(%x0) {axis = 1 : i32} : (tensor<3x3xi32>) -> (tensor<3x1xi32>)
    return %y0 : tensor<3x1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xDC33F6FFCFBAFEFFADE70C00C7560D002F59040009F10C00E338F2FF80CCF4FFB9370E00"> : tensor<3x3xi32>],
  case.results = [dense<"0xC7560D002F590400B9370E00"> : tensor<1x3xi32>]} {
  func.func @main(%x0: tensor<3x3xi32>) -> (tensor<1x3xi32>) {
    %y0 = "tosa.reduce_max"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x3xi32>) -> (tensor<1x3xi32>)
    return %y0 : tensor<1x3xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x59AF46E4A33CD51296"> : tensor<3x3xi8>],
  case.results = [dense<"0xD5A396"> : tensor<1x3xi8>]} {
  func.func @main(%x0: tensor<3x3xi8>) -> (tensor<1x3xi8>) {
    %y0 = "tosa.reduce_min"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x3xi8>) -> (tensor<1x3xi8>)
    return %y0 : tensor<1x3xi8>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, true, true], [false, true, false], [false, true, true]]> : tensor<3x3xi1>],
  case.results = [dense<[[false], [false], [false]]> : tensor<3x1xi1>]} {
  func.func @main(%x0: tensor<3x3xi1>) -> (tensor<3x1xi1>) {
    %y0 = "tosa.reduce_all"(%x0) {axis = 1 : i32} : (tensor<3x3xi1>) -> (tensor<3x1xi1>)
    return %y0 : tensor<3x1xi1>
  }
}
// -----
module attributes {case.inputs = [dense<[[false, false, false], [true, false, false], [false, false, false]]> : tensor<3x3xi1>],
  case.results = [dense<[[false], [true], [false]]> : tensor<3x1xi1>]} {
  func.func @main(%x0: tensor<3x3xi1>) -> (tensor<3x1xi1>) {
    %y0 = "tosa.reduce_any"(%x0) {axis = 1 : i32} : (tensor<3x3xi1>) -> (tensor<3x1xi1>)
    return %y0 : tensor<3x1xi1>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD76421C0DB1A2DBFAF7C1340127362C00000C0BF0000003F000020400000003FBCB09ABF00000000FF1B913F296C803F79EB0EBFAA04963F996BD1BF0000003F"> : tensor<4x4xf32>],
  case.results = [dense<"0x03000000030000000100000002000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xf32>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x4xf32>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x0000C07F0000C07FF120983F95A99B3F000080FF9E3338BFB7FFDB3E3966F53F9F649EBE00000080ACDB29C07DBCE03F49C39FBFEAD7ED3F3ECD863FCB092340"> : tensor<4x4xf32>],
  case.results = [dense<"0x03000000030000000300000003000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xf32>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x4xf32>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD7871A55E176A398DC92B387EE14B4E7"> : tensor<4x4xi8>],
  case.results = [dense<"0x03000000010000000000000001000000"> : tensor<4xi32>]} {
  func.func @main(%x0: tensor<4x4xi8>) -> (tensor<4xi32>) {
    %y0 = "tosa.argmax"(%x0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x4xi8>) -> (tensor<4xi32>)
    return %y0 : tensor<4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x18DCA73FCB2820C0D5C873BFC061603FB7594CC046453F40DBB1383F25746DBF19C02C4098141B40C04A3FBF364BEDBF087DC93FB6C2AE40B83E023F925634BF28A40DC072CDC93F9F5421C08369A23F6BBE853F9868013F773601BF7AB68540"> : tensor<2x3x4xf32>, dense<"0x23C6FD3ED442BC3FD75D75403D801C3E5DE8CABEB824B7C013B7893FC6D9A7BF6CBCBDBFCDCB90BFFFB86A3FD77D09BFCABD00BFEED01CBF7DC15EBD318822BF"> : tensor<2x4x2xf32>],
  case.results = [dense<"0xE4F5F3C0761BBB4050760941EBDEE4C0B8DE0E4163C430419E361D40B38092C00698BD40C54D19404C8587BF490573C0"> : tensor<2x3x2xf32>]} {
  func.func @main(%x0: tensor<2x3x4xf32>, %x1: tensor<2x4x2xf32>) -> (tensor<2x3x2xf32>) {
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.matmul"(%x0, %x1, %x2, %x3) {} : (tensor<2x3x4xf32>, tensor<2x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x2xf32>)
    return %y0 : tensor<2x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFD9989401E2ED8BF696DF8BF26B997BE91B6114003D773BF6ED0893E272BA73E"> : tensor<1x2x2x2xf32>, dense<"0xDDD9C13F06142AC012162CC0E12E26BF416386BF368CEC3EAFACC7BF665AD03D"> : tensor<4x1x1x2xf32>, dense<"0xCB78DF3F"> : tensor<1xf32>],
  case.results = [dense<"0x0FF14B41DD840BC1A42363C06548A4C0C4D8CFBEFD04E540DF6269408BC99740C534F740FC7D70C061D38ABF558BF3BFC696A43F73674F3F729BCE3F3EFAAD3F"> : tensor<1x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x2x2x2xf32>, %x1: tensor<4x1x1x2xf32>, %x2: tensor<1xf32>) -> (tensor<1x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 2, 1>, stride = array<i64: 1, 1>, acc_type = f32} : (tensor<1x2x2x2xf32>, tensor<4x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x4xf32>)
    return %y0 : tensor<1x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x18CF62C013AF5B3EB323D13E3218BABDB0F69A3F0ACC32C093CF4D4057FB803FD8E5B03F68E118BE7EB1D43F0B652EC0E92AEA3F149B9ABF1A28373FEE9EB83F639AB83F545FE03FBC52603FA64E2AC055FE0940426D253F7E46153FAE0331C08D837BBD5D547B3F801D613F1748B83EEE051040F54706C068F825C0746975C0"> : tensor<1x4x2x2x2xf32>, dense<"0xC95743C02F3788BFB196073F4B6229C0CC42FC3DF2957B3F7960DE3FAC69B2BEEC4E1F40965AC73DE979D63FA764014004D46C4086CA4FBE777F903FC1DA42BE9E4CB7BE63AED6BF409EFF3FA065F2BFF6BC1BC0D456A7BEB2998CBFE14592401981053F12258D40E26534C04152B7BF5A832D40C0E9A1BF3225ADBF14EE873F"> : tensor<4x2x1x2x2xf32>, dense<"0xBA8D3CBF"> : tensor<1xf32>],
  case.results = [dense<"0xD7B5DB3F961D5A3F7AF83BC016EE30C0426D4DC0C4E3BE40D2EC78C025E4E640F0353740017EC73F844604C102CE8FC09AE1443FCF23CF3F7ABB3CC0880F1FBFE0716EBD01B6823FCF8EDB40AAB952C036931CC0B517CA405C387B3FFB5C1FC1361E014180E534407577DBC0CAF716C168B008C1FC44F4C046DD8440665D7440"> : tensor<1x2x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x4x2x2x2xf32>, %x1: tensor<4x2x1x2x2xf32>, %x2: tensor<1xf32>) -> (tensor<1x2x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.conv3d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 1, 0, 0, 0, 1, 1>, dilation = array<i64: 2, 2, 1>, stride = array<i64: 2, 1, 2>, acc_type = f32} : (tensor<1x4x2x2x2xf32>, tensor<4x2x1x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x2x4xf32>)
    return %y0 : tensor<1x2x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x24519A3F6E294CBFDC0920404E8D0D3F7699F9BF98BC04C00D910FC049B929C0F613803FBB020DC059519CBF7461C93B"> : tensor<1x3x2x2xf32>, dense<"0x2B04C73E2DCD7940B15A0B40C97545C009CEDB3F08A544401197623F02E5A93FB444F6BF21D484BD2ADC7BBF592B2BC0672CCEBFCF8963BFE80CD7BF0078C4BF"> : tensor<2x2x2x2xf32>, dense<"0x98D95D4083A39C3FD40DE3BFCF50E0BF"> : tensor<4xf32>],
  case.results = [dense<"0xD4FA3541E2692E41FEF14A40E2524340F9F9F5408BC9C1405725BCBF9C29C8406444AF3F5AD421C0955BE2BF8445DFBFFEBD7640F222A4405548D2C0C273A140"> : tensor<1x2x2x4xf32>]} {
  func.func @main(%x0: tensor<1x3x2x2xf32>, %x1: tensor<2x2x2x2xf32>, %x2: tensor<4xf32>) -> (tensor<1x2x2x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.depthwise_conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 1, 1, 1>, dilation = array<i64: 1, 2>, stride = array<i64: 2, 1>, acc_type = f32} : (tensor<1x3x2x2xf32>, tensor<2x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x4xf32>)
    return %y0 : tensor<1x2x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x56EA4840595B0C3FC771053F202E3940FE7414405768D5BFDC95493F22B8CABF9036B53D2D7043405F70823EBE0234BFC79029C071EC473F508E38BE1F96D43F8341BD3FC325C63F"> : tensor<1x3x3x2xf32>, dense<"0xF41E024017F8243F85E98FBF0819024072DC923FE085423F3B34FCBC8C3C0D3FE277903F1DE45D40525B0DBFAF7266BF358F12C0B55072BEAF10373FA0A96640"> : tensor<4x2x1x2xf32>, dense<"0x54B46F3F610564BF009D9DBFEF25053F"> : tensor<4xf32>],
  case.results = [dense<"0x54B46F3F610564BF009D9DBFEF25053F54B46F3F610564BF009D9DBFEF25053F54B46F3F610564BF009D9DBFEF25053F54B46F3F610564BF009D9DBFEF25053F54B46F3F610564BF009D9DBFEF25053F7083F540A02D48409DCE86402A8ED9C054B46F3F610564BF009D9DBFEF25053F01167740B2F6F33F043816411ADCADBF54B46F3F610564BF009D9DBFEF25053FD87F9240C3FD003F28998CC0CDB68CC04A46BDBFD4532FBF7A555DC094B6974054B46F3F610564BF009D9DBFEF25053F886CC740B387303F5CF683C05323354154B46F3F610564BF009D9DBFEF25053F16F2A1C0B8E3F0BF717481BF801F75C0B324C23F306798BF2BACBAC0058A68BF54B46F3F610564BF009D9DBFEF25053FCC61454062FEC33F6B4B1741EE6DCFBE54B46F3F610564BF009D9DBFEF25053FE526803F98FC90BF326E58C04825D33DDFC64AC070F4E4BFD44376BE1BFE93C054B46F3F610564BF009D9DBFEF25053FBA6BE14021944A3FAAEE80C0D36D394154B46F3F610564BF009D9DBFEF25053F688B47BFBEABA4BF1B323DBFCC7EEABFB39D7CC0149455C0DACDC1BFB3E1CC4054B46F3F610564BF009D9DBFEF25053F10F1D13FCC71283E5F598A40DF310A3F54B46F3F610564BF009D9DBFEF25053FBE149E4038B2FD3FA6BEB940C0DA4EC0E615B04076AEC1BE265AF1BEAE55B83F54B46F3F610564BF009D9DBFEF25053F8D7B9040E005FF3C0A1F28C0AC10CC4054B46F3F610564BF009D9DBFEF25053FF4ED1A40004AA8BD243E5CC08003E540"> : tensor<1x7x5x4xf32>]} {
  func.func @main(%x0: tensor<1x3x3x2xf32>, %x1: tensor<4x2x1x2xf32>, %x2: tensor<4xf32>) -> (tensor<1x7x5x4xf32>) {
    %x3 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x4 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.transpose_conv2d"(%x0, %x1, %x2, %x3, %x4) {out_pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 2>, acc_type = f32} : (tensor<1x3x3x2xf32>, tensor<4x2x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x7x5x4xf32>)
    return %y0 : tensor<1x7x5x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9E25A7BF0000807F4E9828C00000003F53DF8ABE0000C07F798672BFA2CC49C0000080FF632EE5BF4C88A7BFB82B0740919D673FEE2B6CBF0EEE9FBD850219C0000020400000C0BF1521134063024C3F0000C07F2B9082BE9A9F46BE000020405AAE2AC00000C07F0E35CCBEF3DD0FC000000080D32A1CC000002040EB7FE73E825AC53F03E347C01A70AA3F8BF8CA3F"> : tensor<1x3x6x2xf32>],
  case.results = [dense<"0x8BFD16BE0000C07F0000C07F0000C07F0000C07F8142243F80BCE0BE0000C07F0000C07F0000C07F0000C07F5F9F2F3EAD1F323D0000C07F0000C07F6D7A81BF0000C07FF61C353E"> : tensor<1x3x3x2xf32>]} {
  func.func @main(%x0: tensor<1x3x6x2xf32>) -> (tensor<1x3x3x2xf32>) {
    %x1 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %x2 = "tosa.const"() {values = dense<"0x00000000"> : tensor<1xf32>} : () -> tensor<1xf32>
    %y0 = "tosa.avg_pool2d"(%x0, %x1, %x2) {kernel = array<i64: 3, 3>, stride = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 1>, acc_type = f32} : (tensor<1x3x6x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x3x3x2xf32>)
    return %y0 : tensor<1x3x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x9E25A7BF0000807F4E9828C00000003F53DF8ABE0000C07F798672BFA2CC49C0000080FF632EE5BF4C88A7BFB82B0740919D673FEE2B6CBF0EEE9FBD850219C0000020400000C0BF1521134063024C3F0000C07F2B9082BE9A9F46BE000020405AAE2AC00000C07F0E35CCBEF3DD0FC000000080D32A1CC000002040EB7FE73E825AC53F03E347C01A70AA3F8BF8CA3F"> : tensor<1x3x6x2xf32>],
  case.results = [dense<"0x000020400000807F0000204063024C3F9A9F46BE00002040000020400000807F0000204063024C3F825AC53F0000204000002040EE2B6CBF0000204063024C3F825AC53F00002040"> : tensor<1x3x3x2xf32>]} {
  func.func @main(%x0: tensor<1x3x6x2xf32>) -> (tensor<1x3x3x2xf32>) {
    %y0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 3, 3>, stride = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 1>, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<1x3x6x2xf32>) -> (tensor<1x3x3x2xf32>)
    return %y0 : tensor<1x3x3x2xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xE2BCAC260247DE8AD1B286A8B4D4C599012D3A707182046E"> : tensor<2x3x4xi8>, dense<"0xDA23D48881F92B87FCAE8D3D0BE07D8A"> : tensor<2x4x2xi8>],
  case.results = [dense<"0x5A84FFFFE83DFFFF7915FFFF432AFFFF0DE2FFFFA2D8FFFF12AEFFFF38C9FFFF9F03FFFFC364FEFFA582FFFF1157FEFF"> : tensor<2x3x2xi32>]} {
  func.func @main(%x0: tensor<2x3x4xi8>, %x1: tensor<2x4x2xi8>) -> (tensor<2x3x2xi32>) {
    %x2 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x3 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.matmul"(%x0, %x1, %x2, %x3) {} : (tensor<2x3x4xi8>, tensor<2x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x2xi32>)
    return %y0 : tensor<2x3x2xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x6333CE64710C53A048D63E9C62238033E2F15AED7C3E470D"> : tensor<1x3x4x2xi8>, dense<"0xBB2CD49C968CD8F6C87D84129F5BF505"> : tensor<4x1x2x2xi8>, dense<"0x257EFFFF"> : tensor<1xi32>],
  case.results = [dense<"0x76EBFDFF6BB7FDFFE871FEFFE549FEFFF840FEFF73E0FDFFE137FEFF7757FEFFE96CFEFF1D4DFEFF5275FEFF93AEFEFF2BD2FDFFF176FDFF730FFEFFCD1BFEFF"> : tensor<1x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x3x4x2xi8>, %x1: tensor<4x1x2x2xi8>, %x2: tensor<1xi32>) -> (tensor<1x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 2, 1>, stride = array<i64: 2, 2>, acc_type = i32} : (tensor<1x3x4x2xi8>, tensor<4x1x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x4xi32>)
    return %y0 : tensor<1x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xCCAFA09B263086CB"> : tensor<1x2x1x2x2xi8>, dense<"0x352530A46644DA50A2C9D2D44838BC43"> : tensor<4x1x2x1x2xi8>, dense<"0xDAEA0900"> : tensor<1xi32>],
  case.results = [dense<"0xD5CC090079C90900C5BE0900E2C2090085EA090081E80900DDE8090016E8090058D70900D5E20900F4B4090051DC090018EA0900BDEA090028E8090051EA090020460900347B0900342F090084630900D3C90900CBF00900B7DA0900FCF0090066930900BCBF0900F80E0900A0A8090014E109008FE20900D2DC0900EFE20900"> : tensor<1x2x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x2x1x2x2xi8>, %x1: tensor<4x1x2x1x2xi8>, %x2: tensor<1xi32>) -> (tensor<1x2x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.conv3d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 1, 1, 0, 0>, dilation = array<i64: 2, 1, 1>, stride = array<i64: 1, 1, 1>, acc_type = i32} : (tensor<1x2x1x2x2xi8>, tensor<4x1x2x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x2x4xi32>)
    return %y0 : tensor<1x2x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x378A0CB4A0E1A4A4A797A011"> : tensor<1x3x2x2xi8>, dense<"0x4FEDDAA921F9DB0C"> : tensor<2x1x2x2xi8>, dense<"0xFBD20400503406006EA7F2FFFBB0FAFF"> : tensor<4xi32>],
  case.results = [dense<"0xEFB604004EDC0500A087F2FFD4A1FAFFEBBC040020F205005693F2FFD399FAFF6DCE0400822C0600297FF2FF8C7AFAFF33D00400D82D06004659F2FFB077FAFF"> : tensor<1x2x2x4xi32>]} {
  func.func @main(%x0: tensor<1x3x2x2xi8>, %x1: tensor<2x1x2x2xi8>, %x2: tensor<4xi32>) -> (tensor<1x2x2x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.depthwise_conv2d"(%x0, %x1, %x2, %x3, %x4) {pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 2>, stride = array<i64: 1, 1>, acc_type = i32} : (tensor<1x3x2x2xi8>, tensor<2x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x4xi32>)
    return %y0 : tensor<1x2x2x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xD403461CA6D8C87B3741FA030A48C48EA07C"> : tensor<1x3x3x2xi8>, dense<"0x809C25F46CC060C741318AFDB531A90B3AB40829885EF79A0545234B522F8C23"> : tensor<4x2x2x2xi8>, dense<"0x7990F4FF"> : tensor<1xi32>],
  case.results = [dense<"0x7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FFD8FFF3FF0366F4FF3032F4FFEF60F4FF2A31F3FF8BDDF3FFA9C7F3FF8D00F4FFCBD5F3FFD39DF3FFEDE9F3FFC52CF4FF796DF4FF8769F4FFC378F4FFC981F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF8F54F3FFF5FCF3FF2197F3FF9B25F4FF9A2EF2FFFFA2F2FF6466F2FF5F54F3FF29B7F2FFBE9DF2FF9DD5F2FF131DF3FF560FF4FFD5E2F3FF5D0BF4FFE33EF4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF52E9F2FF57E3F3FFD0ABF3FF3DF0F3FFBFD2F2FF03A2F2FF30A8F2FF627BF3FF43EEF2FF3D02F3FF038EF2FF325DF3FFABC6F3FF49A4F3FFEEBBF3FFEFE9F3FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF7990F4FF630CF4FFAD09F4FF9314F4FFCB4BF4FFD113F4FF19D0F3FF339CF3FF67ECF3FF3DF2F3FFF131F4FFFB6AF4FFCD2CF4FF8DF2F3FF312BF4FF89C9F3FFBD3FF4FF7990F4FF7990F4FF7990F4FF7990F4FF"> : tensor<1x5x6x4xi32>]} {
  func.func @main(%x0: tensor<1x3x3x2xi8>, %x1: tensor<4x2x2x2xi8>, %x2: tensor<1xi32>) -> (tensor<1x5x6x4xi32>) {
    %x3 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x4 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.transpose_conv2d"(%x0, %x1, %x2, %x3, %x4) {out_pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 1>, acc_type = i32} : (tensor<1x3x3x2xi8>, tensor<4x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x5x6x4xi32>)
    return %y0 : tensor<1x5x6x4xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8AA77610E9CFC67869930E602EDD4C8A8957A19A2885E0154F3B9A562ECC7FEEBD1D86DD1E70E413"> : tensor<1x5x4x2xi8>],
  case.results = [dense<"0x7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F"> : tensor<1x3x3x2xi8>]} {
  func.func @main(%x0: tensor<1x5x4x2xi8>) -> (tensor<1x3x3x2xi8>) {
    %x1 = "tosa.const"() {values = dense<"0x9C"> : tensor<1xi8>} : () -> tensor<1xi8>
    %x2 = "tosa.const"() {values = dense<"0x7B"> : tensor<1xi8>} : () -> tensor<1xi8>
    %y0 = "tosa.avg_pool2d"(%x0, %x1, %x2) {kernel = array<i64: 3, 3>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, acc_type = i32} : (tensor<1x5x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x3x3x2xi8>)
    return %y0 : tensor<1x3x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8AA77610E9CFC67869930E602EDD4C8A8957A19A2885E0154F3B9A562ECC7FEEBD1D86DD1E70E413"> : tensor<1x5x4x2xi8>],
  case.results = [dense<"0x766076784C7869607F607F154F707F707F70"> : tensor<1x3x3x2xi8>]} {
  func.func @main(%x0: tensor<1x5x4x2xi8>) -> (tensor<1x3x3x2xi8>) {
    %y0 = "tosa.max_pool2d"(%x0) {kernel = array<i64: 3, 3>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<1x5x4x2xi8>) -> (tensor<1x3x3x2xi8>)
    return %y0 : tensor<1x3x3x2xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xF1E52B40E2FBBF3F22D6D33D3BAFBA3F202EBD3F84D84C3D92DDA0BF655FE4BEBA36DB3E"> : tensor<1x3x3x1xf32>],
  case.results = [dense<"0xF1E52B4044394D3F488DCE3DBA4AC13E"> : tensor<1x2x2x1xf32>]} {
  func.func @main(%x0: tensor<1x3x3x1xf32>) -> (tensor<1x2x2x1xf32>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 3, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x2x2x1xf32>)
    return %y0 : tensor<1x2x2x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x215201ED4A32503C7F"> : tensor<1x3x3x1xi8>],
  case.results = [dense<"0x8C0100008C0100008C0100001F020000B202000045030000D8030000E5020000F2010000FF0000000C0000000C000000ECFFFFFFECFFFFFFECFFFFFFD7000000C2010000AD020000980300001703000096020000150200009401000094010000A8000000A8000000A80000004E010000F40100009A020000400300005303000066030000790300008C0300008C030000C0030000C0030000C003000084030000480300000C030000D002000099030000620400002B050000F4050000F4050000"> : tensor<1x4x12x1xi32>]} {
  func.func @main(%x0: tensor<1x3x3x1xi8>) -> (tensor<1x4x12x1xi32>) {
    %x1 = "tosa.const_shape"() {values = dense<[3, 2, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[0, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<1x3x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x4x12x1xi32>)
    return %y0 : tensor<1x4x12x1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xFD2D973F72B0C2BFD3A603BFC703CB3E24B9D53F079C0C3E7FAC7EBF36D212C0E0FF8CBE"> : tensor<1x3x3x1xf32>],
  case.results = [dense<"0xFD2D973F72B0C2BF72B0C2BFD3A603BFD3A603BFC703CB3E24B9D53F24B9D53F079C0C3E079C0C3E7FAC7EBF36D212C036D212C0E0FF8CBEE0FF8CBE"> : tensor<1x3x5x1xf32>]} {
  func.func @main(%x0: tensor<1x3x3x1xf32>) -> (tensor<1x3x5x1xf32>) {
    %x1 = "tosa.const_shape"() {values = dense<[2, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[-2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<NEAREST_NEIGHBOR>} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x3x5x1xf32>)
    return %y0 : tensor<1x3x5x1xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x8CE6941777CFAC1A11"> : tensor<1x3x3x1xi8>],
  case.results = [dense<"0x8CE6E69494948CE6E6949494177777CFCFCF177777CFCFCF177777CFCFCFAC1A1A111111AC1A1A111111"> : tensor<1x7x6x1xi8>]} {
  func.func @main(%x0: tensor<1x3x3x1xi8>) -> (tensor<1x7x6x1xi8>) {
    %x1 = "tosa.const_shape"() {values = dense<[3, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %x2 = "tosa.const_shape"() {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %x3 = "tosa.const_shape"() {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %y0 = "tosa.resize"(%x0, %x1, %x2, %x3) {mode = #tosa.resize_mode<NEAREST_NEIGHBOR>} : (tensor<1x3x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x7x6x1xi8>)
    return %y0 : tensor<1x7x6x1xi8>
  }
}
// -----
module attributes {case.inputs = [dense<"0xEE4E87BF97347A3F5309C9BF109244BECBDD19BF1D57F5BF8F5E5240CE55B2BE"> : tensor<1x2x4xf32>, dense<"0x951515C0063F014028DDCC3FE24A273FC6BA50BF48CFCABF467B50BF8434E4BE"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x92EEB5BF966D49C07CDAC43F098466C0EFD810C04A00DD4064D305C1A2CBF23F"> : tensor<1x2x4xf32>, dense<"0xF4A1DBBF7A0962C0101840C04B8F8AC03A53B340B355D5C06F5973C0647A98BF"> : tensor<1x2x4xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>, %x1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
    %y0, %y1 = "tosa.fft2d"(%x0, %x1) {inverse = false} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    return %y0, %y1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xEE4E87BF97347A3F5309C9BF109244BECBDD19BF1D57F5BF8F5E5240CE55B2BE"> : tensor<1x2x4xf32>, dense<"0x951515C0063F014028DDCC3FE24A273FC6BA50BF48CFCABF467B50BF8434E4BE"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x92EEB5BF088466C07DDAC43F946D49C0F0D810C0A8CBF23F62D305C14B00DD40"> : tensor<1x2x4xf32>, dense<"0xF4A1DBBF4C8F8AC00F1840C07E0962C03A53B340557A98BF755973C0B155D5C0"> : tensor<1x2x4xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>, %x1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
    %y0, %y1 = "tosa.fft2d"(%x0, %x1) {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    return %y0, %y1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>
  }
}
// -----
module attributes {case.inputs = [dense<"0xEE4E87BF97347A3F5309C9BF109244BECBDD19BF1D57F5BF8F5E5240CE55B2BE"> : tensor<1x2x4xf32>],
  case.results = [dense<"0x92EEB5BFCFF857C07EDAC43FF0D810C09AD98C4062D305C1"> : tensor<1x2x3xf32>, dense<"0x000000006E54CC3E00000000000000001C372FC000000000"> : tensor<1x2x3xf32>]} {
  func.func @main(%x0: tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
    %y0, %y1 = "tosa.rfft2d"(%x0) {} : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
    return %y0, %y1 : tensor<1x2x3xf32>, tensor<1x2x3xf32>
  }
}
// -----
module attributes {case.inputs = [dense<[true]> : tensor<1xi1>, dense<"0x1F000000"> : tensor<1xi32>, dense<"0x09000000"> : tensor<1xi32>],
  case.results = [dense<"0x28000000"> : tensor<1xi32>]} {
  func.func @main(%x0: tensor<1xi1>, %x1: tensor<1xi32>, %x2: tensor<1xi32>) -> (tensor<1xi32>) {
    %y0 = "tosa.cond_if"(%x0, %x1, %x2) ({ ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.add"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c) : (tensor<1xi32>) -> () }, { ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.sub"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c) : (tensor<1xi32>) -> () }) {} : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>)
    return %y0 : tensor<1xi32>
  }
}
// -----
module attributes {case.inputs = [dense<"0x1F000000"> : tensor<1xi32>, dense<"0x09000000"> : tensor<1xi32>],
  case.results = [dense<"0x04000000"> : tensor<1xi32>, dense<"0x09000000"> : tensor<1xi32>]} {
  func.func @main(%x0: tensor<1xi32>, %x1: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %y0, %y1 = "tosa.while_loop"(%x0, %x1) ({ ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.greater"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1> "tosa.yield"(%c) : (tensor<1xi1>) -> () }, { ^bb0(%a: tensor<1xi32>, %b: tensor<1xi32>): %c = "tosa.sub"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> "tosa.yield"(%c, %b) : (tensor<1xi32>, tensor<1xi32>) -> () }) {} : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    return %y0, %y1 : tensor<1xi32>, tensor<1xi32>
  }
}
