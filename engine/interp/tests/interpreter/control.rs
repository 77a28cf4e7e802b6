//! Control flow, calls, and ops that run by a given meaning.

use std::rc::Rc;

use satura_interp::{ErrorKind, Interpreter};
use satura_ir::Op;

use crate::{check, module, run, show, tensor};

#[test]
fn a_loop_sees_values_that_nothing_else_still_uses() {
    let filler = Vec::from_iter((0..20).map(|n| format!("%u{n} = stablehlo.abs %n : tensor<i32>")));
    let text = format!(
        "func.func @main(%n: tensor<i32>) -> tensor<i32> {{
          %one = stablehlo.constant dense<1> : tensor<i32>
          {}
          %last = stablehlo.while(%x = %one) : tensor<i32> cond {{
            %go = stablehlo.compare LT, %x, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
          }} do {{
            %next = func.call @double(%x) : (tensor<i32>) -> tensor<i32>
            stablehlo.return %next : tensor<i32>
          }}
          return %last : tensor<i32>
        }}
        func.func @double(%x: tensor<i32>) -> tensor<i32> {{
          %y = stablehlo.add %x, %x : tensor<i32>
          return %y : tensor<i32>
        }}",
        filler.join("\n")
    );
    assert_eq!(show(run(&text, &["100 : i32"])), "128");
}

#[test]
fn branches() {
    let arms = "({ stablehlo.return %in1 : tensor<i8> }, { stablehlo.return %in2 : tensor<i8> })";
    let text = |op: &str, ty: &str| {
        format!(
            "func.func @main(%in0: tensor<{ty}>, %in1: tensor<i8>, %in2: tensor<i8>) -> tensor<i8> {{
              %0 = \"stablehlo.{op}\"(%in0) {arms} : (tensor<{ty}>) -> tensor<i8>
              return %0 : tensor<i8>
            }}"
        )
    };
    for (op, ty, choice, expected) in [
        ("if", "i1", "true", "1"),
        ("if", "i1", "false", "2"),
        ("case", "i32", "0", "1"),
        ("case", "i32", "-1", "2"),
    ] {
        let arguments = [&format!("{choice} : {ty}"), "1 : i8", "2 : i8"];
        assert_eq!(show(run(&text(op, ty), &arguments)), expected);
    }
}

#[test]
fn tuples_tokens_composites_and_shardings() {
    let text = r#"!pair = tuple<tensor<i8>, !stablehlo.token>
        func.func @main(%x: tensor<i8>) -> (!pair, tensor<i8>) {
          %token = stablehlo.create_token : !stablehlo.token
          %y = stablehlo.composite "my.not" %x {decomposition = @not} : (tensor<i8>) -> tensor<i8>
          %z = stablehlo.custom_call @Sharding(%y) : (tensor<i8>) -> tensor<i8>
          %pair = stablehlo.tuple %z, %token : !pair
          %first = stablehlo.get_tuple_element %pair[0] : (!pair) -> tensor<i8>
          return %pair, %first : !pair, tensor<i8>
        }
        func.func @not(%x: tensor<i8>) -> tensor<i8> {
          %y = stablehlo.not %x : tensor<i8>
          return %y : tensor<i8>
        }"#;
    assert_eq!(show(run(text, &["0 : i8"])), "(-1, token); -1");
}

#[test]
fn scan_in_reverse() {
    let scan = "chlo.scan ({ ^bb0(%x: tensor<i8>, %carry: tensor<i8>):
          %sum = stablehlo.add %x, %carry : tensor<i8>
          stablehlo.return %sum, %sum : tensor<i8>, tensor<i8>
        }) {dimension = 0, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>}";
    check(
        scan,
        &["[1, 2, 3] : 3xi8", "0 : i8"],
        "3xi8; i8",
        "[6, 5, 3]; 6",
    );
}

#[test]
fn an_unknown_op_runs_by_its_meaning_and_takes_the_blame() {
    let text = r#"func.func @main(%x: tensor<?xi32>) -> tensor<?xi32> {
          %y = "toy.ratio"(%x) : (tensor<?xi32>) -> tensor<?xi32>
          %z = stablehlo.add %x, %y : tensor<?xi32>
          return %z : tensor<?xi32>
        }"#;
    let meaning = |op: &Op, operands: &[satura_interp::Value]| {
        let ty = operands[0].ty();
        assert_eq!(
            (op.name.as_str(), ty.spelling()),
            ("toy.ratio", "tensor<2xi32>")
        );
        let definition = module(&format!(
            "func.func @f(%x: {ty}) -> {ty} {{ %y = stablehlo.divide %x, %x : {ty} return %y : {ty} }}"
        ));
        let function = &definition.root.regions[0].blocks[0].ops[0];
        Ok(satura_interp::Meant::Block(Rc::new(
            function.regions[0].blocks[0].clone(),
        )))
    };
    let (module, arguments) = (module(text), [tensor("[5, 0] : 2xi32")]);
    let plain = Interpreter::new(&module);
    assert_eq!(
        plain.run("main", &arguments).unwrap_err().kind,
        ErrorKind::CannotRun
    );
    let outcome = plain
        .with_meaning(&meaning)
        .run("main", &arguments)
        .unwrap();
    assert_eq!(outcome.results[0].to_string(), "[6, -1]");
    let start = outcome.undefined.unwrap().span.start as usize;
    assert!(text[start..].starts_with("\"toy.ratio\""));
}
