//! The commands, their files and their exit codes.

mod common;

use std::io::Write;

use common::{Project, project_root, satura_in};
use insta::assert_snapshot;

const NEGATIONS: &str = "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = stablehlo.negate %x : tensor<?xf32>
  %1 = stablehlo.negate %0 : tensor<?xf32>
  return %1 : tensor<?xf32>
}
";

const CLASH: &str = "func.func @main(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<2xf32> {
  %0 = chlo.broadcast_add %x, %y : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32> loc(\"model.py\":4:2)
  %1 = stablehlo.add %0, %2 : tensor<2xf32>
  %2 = call @missing() : () -> tensor<2xf32>
  return %y : tensor<3xf32>
}
";

fn project() -> Project {
    Project::with(&[("good.mlir", NEGATIONS), ("bad.mlir", CLASH)])
}

#[test]
fn the_bundled_model_shrinks_keeps_its_values_and_is_the_same_every_time() {
    let run = || {
        satura_in(
            project_root(),
            &["opt", "examples/gpt2_fwd.mlir.gz", "--stats"],
            "",
        )
        .success()
    };
    let (first, second) = (run(), run());
    assert_eq!(first.out, second.out);
    let counts: Vec<usize> = first
        .errors
        .lines()
        .next()
        .unwrap()
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect();
    assert!(counts[1] * 10 < counts[0] * 6, "{}", first.errors);
    for part in [
        "e-graph: ",
        "stopped: saturated",
        "\nextract ",
        "\nmaximum_with_lowest ",
    ] {
        assert!(first.errors.contains(part), "{}", first.errors);
    }
    satura_in(
        project_root(),
        &[
            "opt",
            "examples/gpt2_fwd.mlir.gz",
            "--fast-math",
            "--validate",
        ],
        "",
    )
    .success();
}

#[test]
fn validate_names_a_false_rule_and_its_op() {
    let rules = Project::with(&[(
        "false.rules",
        "use stablehlo;\nrule forget_tanh { (tanh $x) => $x }\n",
    )]);
    rules.write(
        "model.mlir.gz",
        &std::fs::read(project_root().join("examples/gpt2_fwd.mlir.gz")).unwrap(),
    );
    let errors = rules
        .satura("opt model.mlir.gz --rules simplify --rules false.rules --validate")
        .failure(1);
    assert!(
        errors.starts_with(
            "model.mlir.gz:162:12: error: 'stablehlo.tanh' op is changed by rule `forget_tanh`"
        ),
        "{errors}"
    );
    assert!(errors.contains("false.rules:2:6: note: "), "{errors}");
}

#[test]
fn rules_none_only_prints() {
    assert_eq!(
        project()
            .satura("opt good.mlir --rules none")
            .success()
            .out
            .matches("negate")
            .count(),
        2
    );
    assert_eq!(
        project()
            .satura("opt good.mlir")
            .success()
            .out
            .matches("negate")
            .count(),
        0
    );
}

#[test]
fn a_file_as_people_save_it_gives_the_same_result() {
    let project = project();
    let rule = "use stablehlo;\n/// Zweimal ändert nichts.\nrule é {\n\t(negate (negate $größe)) => $größe\n}";
    let clean = project.satura("opt good.mlir").success().out;
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    project.write("windows.mlir", windows(NEGATIONS).as_bytes());
    project.write("windows.rules", windows(rule).as_bytes());
    assert_eq!(
        project
            .satura("opt windows.mlir --rules windows.rules")
            .success()
            .out,
        clean
    );

    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packed.write_all(NEGATIONS.as_bytes()).unwrap();
    project.write("packed.mlir.gz", &packed.finish().unwrap());
    assert_eq!(project.satura("opt packed.mlir.gz").success().out, clean);
}

#[test]
fn output_is_replaced_only_on_success() {
    let project = project();
    project.write("out.mlir", b"old");
    project.satura("opt bad.mlir -o out.mlir").failure(1);
    assert_eq!(project.read("out.mlir"), b"old");
    project.satura("opt good.mlir -o out.mlir").success();
    assert_eq!(
        project.read("out.mlir"),
        project.satura("opt good.mlir").out.as_bytes()
    );
    assert!(
        project
            .satura("opt good.mlir -o missing/out.mlir")
            .failure(1)
            .starts_with("missing/out.mlir: error: cannot write it")
    );

    let kept = project.satura("opt bad.mlir --keep-going");
    assert_eq!(
        (kept.status, kept.out.contains("chlo.broadcast_add")),
        (1, true)
    );
}

#[test]
fn verify_reports_every_error_up_to_a_limit() {
    assert_snapshot!(project().satura("verify bad.mlir").failure(1));
    let limited = project()
        .satura("verify bad.mlir --max-errors 1")
        .failure(1);
    assert_eq!(limited.matches(": error: ").count(), 1);
    assert!(
        limited.ends_with("3 more not shown; `--max-errors 0` shows all\n"),
        "{limited}"
    );
}

#[test]
fn unreadable_input_is_an_error_with_its_place() {
    let project = project();
    project.write("cut.mlir", &NEGATIONS.as_bytes()[..80]);
    project.write("latin.mlir", b"// ok\n// caf\xe9\n");
    assert!(
        project
            .satura("opt cut.mlir")
            .failure(1)
            .starts_with("cut.mlir:2:")
    );
    assert_eq!(
        project.satura("opt latin.mlir").failure(1),
        "latin.mlir:2:7: error: this is not UTF-8 text\n"
    );
    assert!(
        project
            .satura("opt absent.mlir")
            .failure(1)
            .starts_with("absent.mlir: error: cannot read it")
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    let cases = [
        ("--assume finit", "finite"),
        ("--target xl", "did you mean `xla`?"),
        ("--rules simplfy", "neither a file nor a built-in rule set"),
        ("--input-shapes 2x3", "`2x3` in `2x3` is not a size"),
        ("--input-shapes 0=2:3", "`3` has no position"),
        ("--input-shapes 0=2:0=3", "argument 0 is given twice"),
    ];
    for (flags, message) in cases {
        let errors = project()
            .satura(&format!("opt good.mlir {flags}"))
            .failure(2);
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn input_shapes_must_fit_main() {
    assert!(
        project()
            .satura("opt good.mlir --input-shapes 5")
            .success()
            .out
            .contains("(%arg0: tensor<5xf32>) -> tensor<5xf32>")
    );
    let cases = [
        ("5:5", "has 2 shapes, but @main has 1"),
        ("1=5", "names argument 1"),
        ("5,2", "contradicts its type 'tensor<?xf32>'"),
    ];
    for (shapes, message) in cases {
        let errors = project()
            .satura(&format!("opt good.mlir --input-shapes {shapes}"))
            .failure(1);
        assert!(
            errors.starts_with("good.mlir:1:") && errors.contains(message),
            "{errors}"
        );
    }
}

#[test]
fn run_says_why_an_op_does_not_fit_the_operands_that_it_gets() {
    let program = r#"func.func @main(%x: tensor<2x3xf32>) -> tensor<2xf32> {
      %one = stablehlo.constant dense<1> : tensor<1xi32>
      %axes = "tf.Sub"(%one, %one) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
      %0 = "tf.Sum"(%x, %axes) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
      return %0 : tensor<2xf32>
    }"#;
    let project = Project::with(&[("sum.mlir", program)]);
    let errors = project.satura("run sum.mlir").failure(1);
    let message = "'tf.Sum' op inferred type(s) 'tensor<3xf32>' are";
    assert!(errors.contains(message), "{errors}");
}

#[test]
fn run_writes_results_and_names_a_wrong_input() {
    let function = |ty: &str| format!("func.func @main(%x: {ty}) -> {ty} {{ return %x : {ty} }}");
    let constant = "func.func @main() -> tensor<2xf32> {
      %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
      return %0 : tensor<2xf32>
    }";
    let project = Project::with(&[
        ("constant.mlir", constant),
        ("fits.mlir", &function("tensor<2xf32>")),
        ("longer.mlir", &function("tensor<3xf32>")),
    ]);
    let summary = project
        .satura("run constant.mlir -o out.npz")
        .success()
        .errors;
    assert!(
        summary.starts_with("out0: ") && summary.contains("[1.5, -2"),
        "{summary}"
    );

    let ty = satura_parse::parse_type("tensor<2xf32>").unwrap();
    let results = satura_interp::read_npz(&project.read("out.npz"), "out", &[ty]).unwrap();
    project.write(
        "in.npz",
        &satura_interp::write_npz("arg", &results).unwrap(),
    );
    assert_eq!(
        project
            .satura("run fits.mlir --inputs in.npz")
            .success()
            .errors,
        summary
    );
    let errors = project.satura("run longer.mlir --inputs in.npz").failure(1);
    assert!(
        errors.contains("arg0") && errors.contains("tensor<3xf32>"),
        "{errors}"
    );

    let seeded = |seed| {
        project
            .satura(&format!("run fits.mlir --seed {seed}"))
            .success()
            .errors
    };
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(2));
}

#[test]
fn a_leftover_that_folding_made_invalid_says_so() {
    let program = r#"func.func @main(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.AddV2"(%0, %0) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %2 = "tf.Sum"(%x, %1) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}"#;
    let errors = Project::with(&[("sum.mlir", program)])
        .satura("opt sum.mlir --target xla")
        .failure(1);
    assert!(
        errors.contains("inferred type(s) 'tensor<3xf32>'"),
        "{errors}"
    );
    assert!(
        errors.contains("it is invalid once its operands are folded"),
        "{errors}"
    );
}
