//! The ways in which TensorFlow exports a function: with variables as arguments, and as a SavedModel.

use crate::common::{Project, assert_has, assert_lacks};

const TYPES: &str = "!t = tensor<2xf32>\n!v = tensor<!tf_type.resource<!t>>\n";

/// `@step` scales its input by `@weights`, and adds the result to `@total`. `{more}` may export another function.
fn saved_model(more: &str) -> Project {
    let text = format!(
        r#"{TYPES}module attributes {{tf_saved_model.semantics}} {{
      "tf_saved_model.global_tensor"() <{{is_mutable, sym_name = "weights", type = !t, value = dense<[2.0, 3.0]> : !t}}> : () -> ()
      "tf_saved_model.global_tensor"() <{{is_mutable, sym_name = "total", type = !t, value = dense<0.0> : !t}}> : () -> ()
      func.func @step_17(%x: tensor<?xf32> {{tf_saved_model.index_path = [0]}},
          %w: !v {{tf_saved_model.bound_input = @weights}}, %sum: !v {{tf_saved_model.bound_input = @total}})
          -> (!t {{tf_saved_model.index_path = []}}) attributes {{tf_saved_model.exported_names = ["step"]}} {{
        %0 = "tf.ReadVariableOp"(%w) : (!v) -> !t
        %1 = "tf.Mul"(%x, %0) : (tensor<?xf32>, !t) -> !t
        "tf.AssignAddVariableOp"(%sum, %1) : (!v, !t) -> ()
        return %1 : !t
      }}
      {more}
    }}"#
    );
    Project::with(&[("model.mlir", &text)])
}

const READS_THE_TOTAL: &str = r#"
    func.func @read_4(%sum: !v {tf_saved_model.bound_input = @total}) -> (!t {tf_saved_model.index_path = []})
        attributes {tf_saved_model.exported_names = ["read"]} {
      %0 = "tf.ReadVariableOp"(%sum) : (!v) -> !t
      return %0 : !t
    }"#;

/// The types in `@main`'s signature, without their attributes.
fn signature(program: &str) -> String {
    let line = program
        .lines()
        .find(|line| line.contains("func.func @main("))
        .expect(program);
    let parts = regex_lite::Regex::new("tensor<[^>]*>|->").unwrap();
    Vec::from_iter(parts.find_iter(line).map(|part| part.as_str())).join(" ")
}

#[test]
fn a_global_is_a_constant_unless_it_is_written() {
    let project = saved_model("");
    let lowered = project
        .satura("opt model.mlir --target xla --input-shapes 2:2 --validate")
        .success()
        .out;
    assert_eq!(
        signature(&lowered),
        "tensor<2xf32> tensor<2xf32> -> tensor<2xf32> tensor<2xf32>"
    );
    assert_has(
        &lowered,
        "stablehlo.constant dense<[2.000000e+00, 3.000000e+00]>",
    );
    assert_lacks(&lowered, "global_tensor");
    assert_has(
        &project
            .satura("opt model.mlir --target xla --input-shapes 2:2:2")
            .failure(1),
        "2 arguments",
    );
}

#[test]
fn of_several_exported_functions_one_must_be_named() {
    let project = saved_model(READS_THE_TOTAL);
    for command in ["opt model.mlir --target xla", "run model.mlir"] {
        assert_has(
            &project.satura(command).failure(1),
            "`step`, `read`; name one with `--entry`",
        );
        assert_has(
            &project
                .satura(&format!("{command} --entry steep"))
                .failure(1),
            "`steep` is not among",
        );
    }
    for name in ["read", "read_4"] {
        let lowered = project
            .satura(&format!("opt model.mlir --target xla --entry {name}"))
            .success()
            .out;
        assert_eq!(signature(&lowered), "-> tensor<2xf32>");
        assert_lacks(&lowered, "multiply");
    }
}

#[test]
fn without_a_target_every_export_keeps_its_name() {
    let kept = saved_model(READS_THE_TOTAL)
        .satura("opt model.mlir")
        .success()
        .out;
    for part in [
        "@step_17(",
        "@read_4(",
        "tf.AssignAddVariableOp",
        "sym_name = \"weights\"",
    ] {
        assert_has(&kept, part);
    }
}

#[test]
fn written_variables_follow_the_results_in_the_arguments_order() {
    let text = r#"
    !any = tensor<!tf_type.resource>
    func.func @main(%a: !any, %unwritten: !any, %b: !any) -> tensor<*xf32> {
      %n = "tf.Const"() {value = dense<7> : tensor<3xi32>} : () -> tensor<3xi32>
      "tf.AssignVariableOp"(%b, %n) : (!any, tensor<3xi32>) -> ()
      %0 = "tf.ReadVariableOp"(%unwritten) : (!any) -> tensor<*xf32>
      %1 = "tf.Const"() {value = dense<0.5> : tensor<2xf32>} : () -> tensor<2xf32>
      "tf.AssignVariableOp"(%a, %1) : (!any, tensor<2xf32>) -> ()
      return %0 : tensor<*xf32>
    }"#;
    let project = Project::with(&[("model.mlir", text)]);
    project
        .satura("opt model.mlir --target xla --input-shapes 2:5:3 -o lowered.mlir")
        .success();
    assert_eq!(
        signature(&String::from_utf8(project.read("lowered.mlir")).unwrap()),
        "tensor<2xf32> tensor<5xf32> tensor<3xi32> -> tensor<5xf32> tensor<2xf32> tensor<3xi32>"
    );
}

#[test]
fn a_saved_model_runs_as_its_lowered_program_does() {
    let project = saved_model("");
    project
        .satura("opt model.mlir --target xla --input-shapes 2:2 -o lowered.mlir")
        .success();
    let array = |numbers: &str| {
        let text = format!(
            "func.func @main() -> tensor<2xf32> {{ %0 = stablehlo.constant dense<{numbers}> : tensor<2xf32> return %0 : tensor<2xf32> }}"
        );
        let module = satura_ops::Context::new(&crate::library())
            .parse(&text)
            .unwrap();
        satura_interp::Interpreter::new(&module)
            .run("main", &[])
            .unwrap()
            .results
            .remove(0)
    };
    project.write(
        "in.npz",
        &satura_interp::write_npz("arg", &[array("[1.0, 10.0]"), array("100.0")]).unwrap(),
    );
    let wanted =
        satura_interp::write_npz("out", &[array("[2.0, 30.0]"), array("[102.0, 130.0]")]).unwrap();
    for file in ["model.mlir", "lowered.mlir"] {
        project
            .satura(&format!("run {file} --inputs in.npz -o out.npz"))
            .success();
        assert_eq!(project.read("out.npz"), wanted, "{file}");
    }
}
