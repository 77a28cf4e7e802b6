// satura opt --rules arith --validate

// fires: idempotent
// fires: neutral_bits
// fires: absorbing_bits
// fires: xori_self
// fires: xori_twice
func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %ones = arith.constant -1 : i32
  %r0 = arith.maxui %x, %x : i32
  %r1 = arith.andi %ones, %x : i32
  %r2 = arith.ori %x, %ones : i32
  %r3 = arith.xori %y, %y : i32
  %t = arith.xori %x, %y : i32
  %r4 = arith.xori %x, %t : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

// -----

// fires: bitwise_of_extui
// fires: bitwise_of_extsi
func.func @main(%x: i8, %y: i8) -> (i32, i32) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r0 = arith.xori %a, %b : i32
  %c = arith.extsi %x : i8 to i32
  %d = arith.extsi %y : i8 to i32
  %r1 = arith.andi %c, %d : i32
  return %r0, %r1 : i32, i32
}

// -----

// The narrow types differ.
// must not fire: bitwise_of_extui
// must not fire: bitwise_of_extsi
func.func @main(%x: i8, %y: i16) -> (i32, i32) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i16 to i32
  %r0 = arith.xori %a, %b : i32
  %c = arith.extsi %x : i8 to i32
  %d = arith.extsi %y : i16 to i32
  %r1 = arith.andi %c, %d : i32
  return %r0, %r1 : i32, i32
}

// -----

// fires: cmpi_self
// fires: not_cmpi
func.func @main(%x: i32, %y: i32) -> (i1, i1) {
  %true = arith.constant true
  %r0 = arith.cmpi sle, %x, %x : i32
  %c = arith.cmpi ult, %x, %y : i32
  %r1 = arith.xori %c, %true : i1
  return %r0, %r1 : i1, i1
}

// -----

// fires: select_of_equals
// fires: select_by_known
// fires: select_by_opposite
// fires: select_twice
// fires: select_of_bools
func.func @main(%c: i1, %x: f32, %y: f32, %z: f32) -> (f32, f32, f32, f32, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %r0 = arith.select %c, %x, %x : f32
  %r1 = arith.select %false, %x, %y : f32
  %n = arith.xori %c, %true : i1
  %r2 = arith.select %n, %x, %y : f32
  %t = arith.select %c, %x, %y : f32
  %r3 = arith.select %c, %t, %z : f32
  %r4 = arith.select %c, %true, %false : i1
  return %r0, %r1, %r2, %r3, %r4 : f32, f32, f32, f32, i1
}

// -----

// Nothing is known of the conditions.
// must not fire: not_cmpi
// must not fire: select_by_known
// must not fire: select_by_opposite
// must not fire: select_of_bools
func.func @main(%c: i1, %d: i1, %x: i32, %y: i32) -> (i1, i32, i1, i1) {
  %true = arith.constant true
  %less = arith.cmpi ult, %x, %y : i32
  %r0 = arith.xori %less, %c : i1
  %n = arith.xori %c, %d : i1
  %r1 = arith.select %n, %x, %y : i32
  %r2 = arith.select %c, %d, %true : i1
  %r3 = arith.select %c, %true, %d : i1
  return %r0, %r1, %r2, %r3 : i1, i32, i1, i1
}
