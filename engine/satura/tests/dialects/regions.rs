//! Rules that move and build regions, and rules inside regions and blocks.

use crate::{assert_has, assert_lacks, rewritten, satura};

const DOUBLING: &str = "func.func @main(%x: tensor<i32>, %n: tensor<i32>) -> tensor<i32> {
      %0 = stablehlo.while(%i = %x) : tensor<i32>
      cond {
        %c = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %c : tensor<i1>
      } do {
        %j = stablehlo.add %i, %i : tensor<i32>
        stablehlo.return %j : tensor<i32>
      }
      return %0 : tensor<i32>
    }";

#[test]
fn a_loops_regions_move_and_take_another_terminator() {
    let rules = "use stablehlo;
        dialect my terminator my.yield;
        op my.loop($xs: tensor..., $test: region, $step: region) -> $results : Loop;
        op my.yield($xs: tensor...) : Terminator;
        rule lower_while stage structure {
          (while $xs... {cond = $c, body = $b} -> $t) => (my.loop $xs... {test = $c, step = $b} -> $t)
        }";
    let output = rewritten(rules, DOUBLING, "");
    assert_eq!(output.matches("\"my.yield\"").count(), 2, "{output}");
    assert_lacks(&output, "stablehlo.return");
}

#[test]
fn a_rule_builds_a_loop() {
    let rules = "use arith;
        use scf;
        op my.triangle($n: value) -> index : Pure;
        rule expand stage structure {
          (my.triangle $n)
          let $zero = (arith.constant {value = splat(0, index)})
          let $one = (arith.constant {value = splat(1, index)})
          => (scf.for $zero $n $one $zero {region = |$i: index, $sum: index| (addi $sum $i)})
        }";
    let program = r#"func.func @main() -> index {
          %n = arith.constant 5 : index
          %0 = "my.triangle"(%n) : (index) -> index
          return %0 : index
        }"#;
    let output = rewritten(rules, program, "");
    assert_has(&output, "scf.yield");
    assert_has(
        &satura("", &output, "run a.mlir").success().errors,
        "index = 10",
    );
}

#[test]
fn a_target_converts_the_arguments_of_moved_regions() {
    let rules = r#"use stablehlo;
        dialect my terminator my.yield;
        type my.word;
        op my.cast($x: value) -> $result : Pure;
        op my.loop($xs: value..., $test: region, $step: region) -> $results : Loop;
        op my.yield($xs: value...) : Terminator;
        rule lower_while stage structure {
          (while $xs... {cond = $c, body = $b} -> $t) => (my.loop $xs... {test = $c, step = $b} -> $t)
        }
        target words {
          convert $type where $type == tensor([], i32) => !my.word with my.cast;
          retype my.loop;
        }"#;
    let output = rewritten(rules, DOUBLING, "--target words");
    assert_eq!(output.matches(": !my.word):").count(), 2, "{output}");
    assert_has(&output, "}) : (!my.word) -> !my.word");
}

#[test]
fn rules_apply_in_each_block_of_a_function() {
    let program = "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
          %0 = stablehlo.negate %x : tensor<2xf32>
          %1 = stablehlo.negate %0 : tensor<2xf32>
          cf.br ^next(%1 : tensor<2xf32>)
        ^next(%y: tensor<2xf32>):
          %2 = stablehlo.negate %y : tensor<2xf32>
          %3 = stablehlo.negate %2 : tensor<2xf32>
          %4 = stablehlo.add %3, %1 : tensor<2xf32>
          return %4 : tensor<2xf32>
        }";
    let output = rewritten("", program, "--rules simplify --validate");
    assert_lacks(&output, "negate");
}

#[test]
fn rules_apply_inside_the_regions_of_defined_ops() {
    let program = "func.func @main(%m: memref<4xi32>, %n: index, %x: i32) {
          %zero = arith.constant 0 : i32
          scf.for %i = %n to %n step %n {
            %0 = arith.addi %x, %zero : i32
            memref.store %0, %m[%i] : memref<4xi32>
          }
          return
        }";
    assert_has(
        &rewritten("", program, "--rules arith"),
        "memref.store %arg2,",
    );
}

#[test]
fn ops_on_memory_keep_their_order_and_number() {
    let program = "func.func @main(%m: memref<4xf32>, %i: index, %v: f32, %c: i1) -> (f32, f32) {
          %0 = memref.load %m[%i] : memref<4xf32>
          memref.store %v, %m[%i] : memref<4xf32>
          %1 = memref.load %m[%i] : memref<4xf32>
          scf.if %c { memref.store %0, %m[%i] : memref<4xf32> }
          %a = memref.alloc() : memref<4xf32>
          %b = memref.alloc() : memref<4xf32>
          linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
          linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
          return %0, %1 : f32, f32
        }";
    let optimized = rewritten("", program, "--rules simplify --rules arith");
    assert_eq!(
        optimized,
        satura("", program, "opt a.mlir --rules none").success().out
    );
    assert_eq!(optimized.matches("linalg.fill").count(), 2);
}
