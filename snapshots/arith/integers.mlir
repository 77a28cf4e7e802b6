// satura opt --rules arith --validate

// fires: addi_zero
// fires: subi_zero
// fires: subi_self
// fires: muli_one
// fires: muli_zero
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r0 = arith.addi %zero, %x overflow<nsw> : i32
  %r1 = arith.subi %x, %zero : i32
  %r2 = arith.subi %y, %y : i32
  %r3 = arith.muli %x, %one : i32
  %r4 = arith.muli %zero, %y : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

// -----

// fires: divi_by_one
// fires: remainder_by_one
// fires: shift_by_zero
func.func @main(%x: vector<2xi8>) -> (vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %zero = arith.constant dense<0> : vector<2xi8>
  %one = arith.constant dense<1> : vector<2xi8>
  %r0 = arith.floordivsi %x, %one : vector<2xi8>
  %r1 = arith.remui %x, %one : vector<2xi8>
  %r2 = arith.shrsi %x, %zero : vector<2xi8>
  return %r0, %r1, %r2 : vector<2xi8>, vector<2xi8>, vector<2xi8>
}

// -----

// 2 is neither 0 nor 1.
// must not fire: addi_zero
// must not fire: subi_zero
// must not fire: muli_one
// must not fire: muli_zero
// must not fire: divi_by_one
// must not fire: remainder_by_one
// must not fire: shift_by_zero
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32, i32) {
  %two = arith.constant 2 : i32
  %r0 = arith.addi %x, %two : i32
  %r1 = arith.subi %x, %two : i32
  %r2 = arith.muli %x, %two : i32
  %r3 = arith.divsi %x, %two : i32
  %r4 = arith.remsi %x, %two : i32
  %r5 = arith.shli %x, %two : i32
  return %r0, %r1, %r2, %r3, %r4, %r5 : i32, i32, i32, i32, i32, i32
}

// -----

// With a sign, a set `i1` is -1.
// must not fire: divi_by_one
func.func @main(%x: i1) -> i1 {
  %one = arith.constant true
  %r = arith.divsi %x, %one : i1
  return %r : i1
}

// -----

// The new op has no overflow flag.
// fires: addi_constants
// fires: offsets_without_flags
func.func @main(%x: index) -> index {
  %a = arith.constant 17 : index
  %b = arith.constant 25 : index
  %t = arith.addi %x, %a overflow<nsw> : index
  %r = arith.addi %t, %b overflow<nsw> : index
  return %r : index
}

// -----

// fires: subi_after_addi
// fires: offsets_without_flags
func.func @main(%x: index) -> index {
  %a = arith.constant 17 : index
  %b = arith.constant 25 : index
  %t = arith.addi %x, %a overflow<nsw> : index
  %r = arith.subi %t, %b overflow<nsw> : index
  return %r : index
}

// -----

// fires: addi_after_subi
// fires: offsets_without_flags
func.func @main(%x: index) -> index {
  %a = arith.constant 17 : index
  %b = arith.constant 25 : index
  %t = arith.subi %x, %a overflow<nsw> : index
  %r = arith.addi %t, %b overflow<nsw> : index
  return %r : index
}

// -----

// fires: subi_constants
// fires: offsets_without_flags
func.func @main(%x: index) -> index {
  %a = arith.constant 17 : index
  %b = arith.constant 25 : index
  %t = arith.subi %x, %a overflow<nsw> : index
  %r = arith.subi %t, %b overflow<nsw> : index
  return %r : index
}

// -----

// fires: muli_constants
// fires: factors_without_flags
func.func @main(%x: index) -> index {
  %a = arith.constant 17 : index
  %b = arith.constant 25 : index
  %t = arith.muli %x, %a overflow<nsw> : index
  %r = arith.muli %t, %b overflow<nsw> : index
  return %r : index
}

// -----

// The inner operand is no constant.
// must not fire: addi_constants
// must not fire: subi_after_addi
// must not fire: addi_after_subi
// must not fire: subi_constants
// must not fire: muli_constants
// must not fire: factors_without_flags
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %b = arith.constant 25 : i32
  %t0 = arith.addi %x, %y : i32
  %r0 = arith.addi %t0, %b : i32
  %t1 = arith.addi %x, %y : i32
  %r1 = arith.subi %t1, %b : i32
  %t2 = arith.subi %x, %y : i32
  %r2 = arith.addi %t2, %b : i32
  %t3 = arith.subi %x, %y : i32
  %r3 = arith.subi %t3, %b : i32
  %t4 = arith.muli %x, %y : i32
  %r4 = arith.muli %t4, %b : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

// -----

// The outer operand is no constant.
// must not fire: addi_constants
// must not fire: subi_after_addi
// must not fire: addi_after_subi
// must not fire: subi_constants
// must not fire: muli_constants
// must not fire: factors_without_flags
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %b = arith.constant 25 : i32
  %t0 = arith.addi %x, %b : i32
  %r0 = arith.addi %t0, %y : i32
  %t1 = arith.addi %x, %b : i32
  %r1 = arith.subi %t1, %y : i32
  %t2 = arith.subi %x, %b : i32
  %r2 = arith.addi %t2, %y : i32
  %t3 = arith.subi %x, %b : i32
  %r3 = arith.subi %t3, %y : i32
  %t4 = arith.muli %x, %b : i32
  %r4 = arith.muli %t4, %y : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

// -----

// There is no flag to give up.
// must not fire: offsets_without_flags
// must not fire: factors_without_flags
func.func @main(%x: i32, %y: i32) -> (i32, i32) {
  %a = arith.constant 3 : i32
  %s = arith.addi %x, %a : i32
  %r0 = arith.addi %s, %a : i32
  %p = arith.muli %x, %a : i32
  %r1 = arith.muli %p, %a : i32
  return %r0, %r1 : i32, i32
}

// -----

// fires: subi_of_sum
// fires: addi_of_difference
// fires: subi_of_difference
// fires: addi_of_negated
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %m = arith.constant -1 : i32
  %s = arith.addi %x, %y : i32
  %d = arith.subi %x, %y : i32
  %n = arith.muli %y, %m : i32
  %r0 = arith.subi %s, %x : i32
  %r1 = arith.addi %y, %d : i32
  %r2 = arith.subi %x, %d : i32
  %r3 = arith.addi %x, %n : i32
  return %r0, %r1, %r2, %r3 : i32, i32, i32, i32
}

// -----

// must not fire: addi_of_negated
func.func @main(%x: i32, %y: i32) -> i32 {
  %m = arith.constant -2 : i32
  %n = arith.muli %y, %m : i32
  %r = arith.addi %x, %n : i32
  return %r : i32
}

// -----

// fires: divsi_of_product
// fires: divui_of_product
// fires: shift_back
func.func @main(%x: i8) -> (i8, i8, i8) {
  %k = arith.constant 2 : i8
  %s = arith.muli %x, %k overflow<nsw> : i8
  %u = arith.muli %x, %k overflow<nuw> : i8
  %t = arith.shli %x, %k overflow<nsw> : i8
  %r0 = arith.divsi %s, %k : i8
  %r1 = arith.divui %u, %k : i8
  %r2 = arith.shrsi %t, %k : i8
  return %r0, %r1, %r2 : i8, i8, i8
}

// -----

// Each flag is that of the other reading.
// must not fire: divsi_of_product
// must not fire: divui_of_product
// must not fire: shift_back
func.func @main(%x: i8) -> (i8, i8, i8) {
  %k = arith.constant 2 : i8
  %s = arith.muli %x, %k overflow<nuw> : i8
  %u = arith.muli %x, %k overflow<nsw> : i8
  %t = arith.shli %x, %k overflow<nuw> : i8
  %r0 = arith.divsi %s, %k : i8
  %r1 = arith.divui %u, %k : i8
  %r2 = arith.shrsi %t, %k : i8
  return %r0, %r1, %r2 : i8, i8, i8
}

// -----

// fires: low_half
// fires: absi_twice
func.func @main(%x: i32, %y: i32) -> (i32, i32) {
  %r0, %high = arith.mulsi_extended %x, %y : i32
  %a = math.absi %x : i32
  %r1 = math.absi %a : i32
  return %r0, %r1 : i32, i32
}

// -----

// fires: fold_wide_sum
// fires: fold_signed_high_half
// fires: fold_unsigned_high_half
func.func @main() -> (i8, i1, i8, i8) {
  %a = arith.constant -100 : i8
  %b = arith.constant 120 : i8
  %r0, %r1 = arith.addui_extended %a, %b : i8, i1
  %l, %r2 = arith.mulsi_extended %a, %b : i8
  %m, %r3 = arith.mului_extended %a, %b : i8
  return %r0, %r1, %r2, %r3 : i8, i1, i8, i8
}

// -----

// must not fire: fold_wide_sum
// must not fire: fold_signed_high_half
// must not fire: fold_unsigned_high_half
func.func @main(%x: i8) -> (i8, i1, i8, i8, i8, i1) {
  %a = arith.constant -100 : i8
  %r0, %r1 = arith.addui_extended %a, %x : i8, i1
  %l, %r2 = arith.mulsi_extended %a, %x : i8
  %m, %r3 = arith.mului_extended %a, %x : i8
  %r4, %r5 = arith.addui_extended %x, %x : i8, i1
  return %r0, %r1, %r2, %r3, %r4, %r5 : i8, i1, i8, i8, i8, i1
}

// -----

// fires: extsi_twice
// fires: extend_after_extui
// fires: trunci_of_extension
func.func @main(%x: i8) -> (i64, i32, i8) {
  %s = arith.extsi %x : i8 to i16
  %u = arith.extui %x : i8 to i16
  %r0 = arith.extsi %s : i16 to i64
  %r1 = arith.extsi %u : i16 to i32
  %r2 = arith.trunci %u : i16 to i8
  return %r0, %r1, %r2 : i64, i32, i8
}

// -----

// fires: trunci_twice
// fires: extension_of_trunci
// fires: bitcast_twice
func.func @main(%x: i32, %y: i32) -> (i8, i32, i32) {
  %t = arith.trunci %x overflow<nsw, nuw> : i32 to i16
  %r0 = arith.trunci %t overflow<nsw> : i16 to i8
  %r1 = arith.extui %t : i16 to i32
  %f = arith.bitcast %y : i32 to f32
  %r2 = arith.bitcast %f : f32 to i32
  return %r0, %r1, %r2 : i8, i32, i32
}

// -----

// The widths differ.
// must not fire: trunci_of_extension
// must not fire: extension_of_trunci
func.func @main(%x: i8, %y: i32) -> (i16, i16) {
  %u = arith.extui %x : i8 to i32
  %r0 = arith.trunci %u : i32 to i16
  %t = arith.trunci %y overflow<nuw> : i32 to i8
  %r1 = arith.extui %t : i8 to i16
  return %r0, %r1 : i16, i16
}

// -----

// The product without a flag may wrap, though an equal one with a flag may not. Its quotient must stay.
func.func @main(%x: i8) -> (i8, i8) {
  %three = arith.constant 3 : i8
  %nine = arith.constant 9 : i8
  %0 = arith.muli %x, %three : i8
  %1 = arith.muli %0, %three overflow<nsw> : i8
  %2 = arith.muli %x, %nine : i8
  %3 = arith.divsi %2, %three : i8
  return %1, %3 : i8, i8
}
