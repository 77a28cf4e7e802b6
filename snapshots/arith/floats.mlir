// satura opt --rules arith --validate

// fires: negf_twice
// fires: addf_negative_zero
// fires: subf_positive_zero
// fires: mulf_one
// fires: divf_one
// fires: extreme_of_itself
func.func @main(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32, f32) {
  %minus = arith.constant -0.0 : f32
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %n = arith.negf %x : f32
  %r0 = arith.negf %n : f32
  %r1 = arith.addf %minus, %x : f32
  %r2 = arith.subf %x, %zero : f32
  %r3 = arith.mulf %x, %one : f32
  %r4 = arith.divf %y, %one : f32
  %r5 = arith.maxnumf %y, %y : f32
  return %r0, %r1, %r2, %r3, %r4, %r5 : f32, f32, f32, f32, f32, f32
}

// -----

// fires: addf_zero
// fires: mulf_zero
// fires: subf_self
func.func @main(%x: f32, %y: f32) -> (f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %r0 = arith.addf %x, %zero fastmath<nsz> : f32
  %r1 = arith.mulf %x, %zero fastmath<fast> : f32
  %r2 = arith.subf %y, %y fastmath<nnan> : f32
  return %r0, %r1, %r2 : f32, f32, f32
}

// -----

// No op has all the flags that its rule needs.
// must not fire: addf_zero
// must not fire: addf_negative_zero
// must not fire: subf_positive_zero
// must not fire: mulf_zero
// must not fire: subf_self
func.func @main(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32) {
  %minus = arith.constant -0.0 : f32
  %zero = arith.constant 0.0 : f32
  %r0 = arith.addf %x, %zero fastmath<nnan> : f32
  %r1 = arith.mulf %x, %zero fastmath<nsz> : f32
  %r2 = arith.mulf %y, %zero fastmath<nnan> : f32
  %r3 = arith.subf %y, %y fastmath<ninf> : f32
  %r4 = arith.subf %x, %minus : f32
  return %r0, %r1, %r2, %r3, %r4 : f32, f32, f32, f32, f32
}

// -----

// 2 is neither 0 nor 1.
// must not fire: addf_zero
// must not fire: mulf_zero
// must not fire: mulf_one
// must not fire: divf_one
func.func @main(%x: f32, %y: f32) -> (f32, f32, f32) {
  %two = arith.constant 2.0 : f32
  %r0 = arith.addf %x, %two fastmath<fast> : f32
  %r1 = arith.mulf %x, %two fastmath<fast> : f32
  %r2 = arith.divf %x, %two : f32
  return %r0, %r1, %r2 : f32, f32, f32
}

// -----

// Only the flags that all the old ops had stay.
// fires: addf_of_negated
// fires: subf_of_negated
// fires: mulf_of_negated
// fires: divf_of_negated
// fires: absf_of_signed
func.func @main(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32) {
  %a = arith.negf %x fastmath<contract> : f32
  %b = arith.negf %y fastmath<contract> : f32
  %r0 = arith.addf %x, %b : f32
  %r1 = arith.subf %x, %b : f32
  %r2 = arith.mulf %a, %b fastmath<contract,arcp> : f32
  %r3 = arith.divf %a, %b : f32
  %r4 = math.absf %a : f32
  return %r0, %r1, %r2, %r3, %r4 : f32, f32, f32, f32, f32
}

// -----

// fires: truncf_of_extf
func.func @main(%x: bf16) -> bf16 {
  %w = arith.extf %x : bf16 to f32
  %r = arith.truncf %w : f32 to bf16
  return %r : bf16
}

// -----

// The narrow types differ, and only `f32` and `f64` are known to hold all narrower floats.
// must not fire: truncf_of_extf
func.func @main(%x: bf16, %y: f8E5M2) -> (f16, f8E5M2) {
  %w = arith.extf %x : bf16 to f32
  %r0 = arith.truncf %w : f32 to f16
  %v = arith.extf %y : f8E5M2 to f16
  %r1 = arith.truncf %v : f16 to f8E5M2
  return %r0, %r1 : f16, f8E5M2
}

// -----

// fires: fold_constant
func.func @main() -> (f32, f32, i16, f16) {
  %a = arith.constant 8.0 : f32
  %n = arith.constant 200 : i16
  %r0 = math.log2 %a : f32
  %r1 = math.fma %a, %a, %a : f32
  %r2 = math.ctlz %n : i16
  %r3 = arith.sitofp %n : i16 to f16
  return %r0, %r1, %r2, %r3 : f32, f32, i16, f16
}
