//! Assembly formats that a rule file declares.

use crate::{assert_has, assert_lacks, rewritten, satura};

const DIALECT: &str = r#"
    dialect my : HasProperties;
    enum my.edge { zero, wrap }
    record my.tile { rows: int, columns: int = 1 } { format "`<` $rows `by` $columns `>`"; }
    op my.shift($x: tensor, $fill: tensor?, $by: [int], $edge: edge = zero, $tile: tile?) -> type($x) : Pure {
      format "$x (`,` $fill^ `:` type($fill))? `by` $by oilist(`edge` $edge | `tile` $tile) attr-dict `:` type($x)";
      names ["shifted"];
    }"#;

const PROGRAM: &str = "module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<4xf32> {
    %shifted = my.shift %arg0, %arg1 : tensor<f32> by [1] edge wrap tile <2 by 4> {note} : tensor<4xf32>
    %shifted_0 = my.shift %shifted by [2] : tensor<4xf32>
    return %shifted_0 : tensor<4xf32>
  }
}
";

#[test]
fn a_format_reads_and_prints() {
    assert_eq!(rewritten(DIALECT, PROGRAM, ""), PROGRAM);
}

#[test]
fn the_generic_form_holds_the_same() {
    let generic = rewritten(DIALECT, PROGRAM, "--mlir-print-op-generic");
    assert_has(&generic, "\"func.func\"()");
    assert_has(
        &generic,
        "<{by = array<i64: 1>, edge = #my<edge wrap>, tile = #my.tile<2 by 4>}> {note}",
    );
    assert_eq!(rewritten(DIALECT, &generic, ""), PROGRAM);
}

#[test]
fn text_that_misses_its_format_has_a_place() {
    let wrong = PROGRAM.replace("by [2]", "to [2]");
    let errors = satura(DIALECT, &wrong, "verify a.mlir --rules my.rules").failure(1);
    assert_has(&errors, "a.mlir:4:36: error: expected 'by'");
}

#[test]
fn a_format_that_cannot_work_is_an_error_in_its_file() {
    let faults = [
        ("$y attr-dict `:` type($x)", "$y"),
        ("attr-dict", "$x"),
        (
            "$x attr-dict `:` custom<Mine>(type($x))",
            "no directive `Mine`",
        ),
        ("$x (`a` attr-dict `:` type($x)", "`)`"),
    ];
    for (format, wanted) in faults {
        let rules = format!("op my.neg($x: tensor) -> type($x) : Pure {{ format \"{format}\"; }}");
        let errors = satura(&rules, "", "verify a.mlir --rules my.rules").failure(1);
        assert_has(&errors, "my.rules:1:");
        assert_has(errors.lines().next().unwrap(), wanted);
    }
}

#[test]
fn an_op_without_a_definition_says_how_to_read_it() {
    let errors = satura("", PROGRAM, "verify a.mlir").failure(1);
    assert_has(&errors, "my.shift");
    assert_has(&errors, "satura import");
    assert_lacks(&errors, "new.rules");
}

/// As a later release of StableHLO might print one.
fn with_new_op(op: &str) -> String {
    format!(
        "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{\n  %0 = {op}\n  \
         %1 = stablehlo.reshape %0 : (tensor<2xf32>) -> tensor<2xf32>\n  return %1 : tensor<2xf32>\n}}\n"
    )
}

#[test]
fn the_definition_that_an_error_suggests_reads_the_op() {
    for op in [
        "stablehlo.novel %x : tensor<2xf32>",
        "stablehlo.novel %x, %x {mode = 1 : i64} : tensor<2xf32>",
        "stablehlo.novel %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>",
        "stablehlo.novel %x : tensor<2xf32> -> tensor<2xf32>",
    ] {
        let errors = satura("", &with_new_op(op), "opt a.mlir").failure(1);
        let mut lines = errors.lines().map(str::trim);
        let definition = lines.find(|line| line.starts_with("op ")).unwrap();
        let command = "opt a.mlir --rules simplify --rules my.rules";
        let output = satura(definition, &with_new_op(op), command).success().out;
        assert_has(&output, &op.replace("%x", "%arg0"));
        assert_lacks(&output, "reshape");
    }
}

#[test]
fn an_unknown_op_of_stablehlo_passes_opt_and_not_verify() {
    let program = with_new_op(r#""stablehlo.novel"(%x) : (tensor<2xf32>) -> tensor<2xf32>"#);
    let outcome = satura("", &program, "opt a.mlir").success();
    assert_has(&outcome.errors, "a.mlir:2:8: warning: ");
    assert_has(&outcome.out, r#""stablehlo.novel"(%arg0)"#);
    assert_lacks(&outcome.out, "reshape");
    let errors = satura("", &program, "verify a.mlir").failure(1);
    assert_has(&errors, "error: unregistered operation 'stablehlo.novel'");
}

#[test]
fn a_definition_without_a_format_replaces_a_shipped_one() {
    let rules = "op tosa.maximum($a: tensor, $b: tensor, $nan_mode: string?) -> type($a) : Pure;
        rule same { (tosa.maximum $x $x {..}) => $x }
        target xla { illegal $op: tosa.maximum else \"is left\"; }";
    let program = r#"!t = tensor<2xf32>
        func.func @main(%x: !t) -> !t {
          %0 = "tosa.maximum"(%x, %x) <{nan_mode = "IGNORE"}> : (!t, !t) -> !t
          return %0 : !t
        }"#;
    assert_lacks(&rewritten(rules, program, "--target xla"), "tosa");
}

#[test]
fn rare_spellings_of_mlir_are_read() {
    let spellings = [
        ("func.func private @f(token)", "(token)"),
        (
            r#""x.op"() {a = dense<tensor<2xi32> : [1 : i32, 2 : i32]>} : () -> ()"#,
            "dense<[1, 2]> : tensor<2xi32>",
        ),
        (r#""x.op"() <"text"> : () -> ()"#, r#"<"text">"#),
        (
            r#""x.op"() {a = array<i128: 1>} : () -> ()"#,
            "array<i128: 1>",
        ),
        (
            "func.func @g(%n: index) { %0 = tensor.empty(%n) : tensor<?xf32>\n return }",
            "tensor.empty(%arg0)",
        ),
        (
            "func.func @h(%a: tensor<f64>) { check.expect_almost_eq %a, %a, tolerance = 0.5 : tensor<f64>\n return }",
            "tolerance = 5.000000e-01",
        ),
    ];
    for (text, printed) in spellings {
        assert_has(
            &satura("", text, "opt a.mlir --rules none").success().out,
            printed,
        );
    }
}

#[test]
fn the_docs_name_each_directive_that_the_built_in_files_use() {
    let root = crate::common::project_root();
    let page = std::fs::read_to_string(root.join("docs/formats.md")).unwrap();
    let files = walkdir::WalkDir::new(root.join("rules"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let texts = files
        .filter(|path| path.is_file())
        .map(|path| std::fs::read_to_string(path).unwrap());
    let text = String::from_iter(texts);
    let names = Vec::from_iter(
        text.split("custom<")
            .skip(1)
            .map(|rest| rest.split('>').next().unwrap()),
    );
    assert!(names.contains(&"DynamicIndexList"));
    for name in names {
        assert_has(&page, &format!("`{name}`"));
    }
}
