//! What the target makes of whole networks, and of weights at their real sizes.

use std::fmt::Write;

use crate::common::{Project, assert_lacks, project_root};

fn lower(program: &str, flags: &str) -> String {
    Project::with(&[("model.mlir", program)])
        .satura(&format!("opt model.mlir --target tosa{flags}"))
        .success()
        .out
}

/// Residual blocks in NCHW, each with a bias, a scale, an activation, a pool and a gate from the channels' sums.
fn residual_network(blocks: usize) -> String {
    let mut text = String::from(
        "!x = tensor<2x4x6x5xf32>\n!w = tensor<4x4x3x3xf32>\n!c = tensor<4xf32>\n!s = tensor<f32>\n\
         func.func @main(%x0: !x, %w: !w, %bias: !c, %scale: !c) -> !x {
          %zero = stablehlo.constant dense<0.0> : !s
          %low = stablehlo.constant dense<0xFF800000> : !s
          %b = stablehlo.broadcast_in_dim %bias, dims = [1] : (!c) -> !x
          %s = stablehlo.broadcast_in_dim %scale, dims = [1] : (!c) -> !x\n",
    );
    for (i, next) in (0..blocks).zip(1..) {
        writeln!(
            text,
            r#"%conv{i} = stablehlo.convolution(%x{i}, %w) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1],
              window = {{pad = [[1, 1], [1, 1]]}} {{batch_group_count = 1, feature_group_count = 1}} : (!x, !w) -> !x
            %biased{i} = stablehlo.add %conv{i}, %b : !x
            %scaled{i} = stablehlo.multiply %biased{i}, %s : !x
            %active{i} = stablehlo.tanh %scaled{i} : !x
            %pooled{i} = "stablehlo.reduce_window"(%active{i}, %low) ({{
            ^bb0(%p: !s, %q: !s):
              %r = stablehlo.maximum %p, %q : !s
              stablehlo.return %r : !s
            }}) {{window_dimensions = array<i64: 1, 1, 2, 2>, padding = dense<[[0, 0], [0, 0], [0, 1], [0, 1]]> : tensor<4x2xi64>}}
              : (!x, !s) -> !x
            %sums{i} = stablehlo.reduce(%pooled{i} init: %zero) applies stablehlo.add across dimensions = [2, 3] : (!x, !s) -> tensor<2x4xf32>
            %gate{i} = stablehlo.logistic %sums{i} : tensor<2x4xf32>
            %gates{i} = stablehlo.broadcast_in_dim %gate{i}, dims = [0, 1] : (tensor<2x4xf32>) -> !x
            %gated{i} = stablehlo.multiply %pooled{i}, %gates{i} : !x
            %sum{i} = stablehlo.add %gated{i}, %x{i} : !x
            %x{next} = stablehlo.abs %sum{i} : !x"#
        )
        .unwrap();
    }
    text + &format!("return %x{blocks} : !x\n}}")
}

#[test]
fn a_network_in_nchw_is_transposed_only_at_its_ends() {
    let lowered = lower(&residual_network(30), "");
    // The third is that of the weights.
    assert_eq!(lowered.matches("tosa.transpose ").count(), 3);
    assert_eq!(lowered.matches("tosa.add ").count(), 30, "a bias is left");
    assert_lacks(&lowered, "tosa.tile");
}

#[test]
fn both_engines_give_one_program_which_has_the_inputs_values() {
    let network = residual_network(2);
    assert_eq!(
        lower(&network, " --validate"),
        lower(&network, " --engine reference")
    );
}

#[test]
fn large_weights_are_transposed_once_and_for_all() {
    let (rows, columns) = (300_u32, 401);
    let hex = |numbers: &mut dyn Iterator<Item = u32>| {
        let bytes = numbers.flat_map(|number| (number as f32).to_le_bytes());
        bytes.fold(String::new(), |text, byte| text + &format!("{byte:02X}"))
    };
    let program = format!(
        r#"func.func @main(%x: tensor<2x{columns}xf32>) -> tensor<2x{rows}xf32> {{
          %w = stablehlo.constant dense<"0x{}"> : tensor<{rows}x{columns}xf32>
          %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [1]
            : (tensor<2x{columns}xf32>, tensor<{rows}x{columns}xf32>) -> tensor<2x{rows}xf32>
          return %0 : tensor<2x{rows}xf32>
        }}"#,
        hex(&mut (0..rows * columns))
    );
    let lowered = lower(&program, "");
    assert!(!lowered.contains("tosa.transpose"));
    assert!(lowered.contains(&hex(
        &mut (0..rows * columns).map(|at| at % rows * columns + at / rows)
    )));
}

#[test]
fn the_examples_lower_to_programs_that_the_target_takes() {
    for entry in project_root().join("examples").read_dir().unwrap() {
        let project = Project::with(&[]);
        project.write(
            "model.mlir.gz",
            &std::fs::read(entry.unwrap().path()).unwrap(),
        );
        project
            .satura("opt model.mlir.gz --target tosa -o lowered.mlir")
            .success();
        project
            .satura("verify lowered.mlir --target tosa")
            .success();
        assert!(
            !String::from_utf8(project.read("lowered.mlir"))
                .unwrap()
                .contains("stablehlo.")
        );
    }
}

#[test]
fn check_makes_operands_that_are_shapes() {
    let rules = "use tosa;
        rule sliced { (tosa.slice (tosa.exp $x) $start $size) => (tosa.exp (tosa.slice $x $start $size)) }
        rule padded { (tosa.pad (tosa.exp $x) $edges $fill) => (tosa.exp (tosa.pad $x $edges $fill)) }";
    let report = Project::with(&[("mine.rules", rules)])
        .satura("check mine.rules")
        .failure(1);
    assert!(report.contains("rule `padded` is refuted"), "{report}");
    assert!(report.contains("1 passed, 1 refuted"), "{report}");
}

#[test]
fn an_op_on_quantized_tensors_sees_only_what_they_store() {
    let program = "!a = tensor<1x!quant.uniform<i8:f32, 0.5:3>>
        !b = tensor<1x!quant.uniform<i8:f32, 0.1:-7>>
        func.func @main() -> !b {
          %0 = tosa.const values(dense<-20> : tensor<1xi8>) : () -> !a
          %1 = tosa.abs %0 : (!a) -> !b
          return %1 : !b
        }";
    let summary = Project::with(&[("model.mlir", program)])
        .satura("run model.mlir")
        .success()
        .errors;
    assert!(summary.contains("[20]"), "{summary}");
}
