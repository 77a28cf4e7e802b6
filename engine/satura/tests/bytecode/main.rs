//! Bytecode that other tools wrote, as `record.py` has them do, and what satura writes in turn.

#[path = "../common/mod.rs"]
mod common;
mod damage;

use std::path::PathBuf;

use common::{Project, project_root};

fn folder() -> PathBuf {
    project_root().join("engine/satura/tests/bytecode/programs")
}

fn recorded(name: &str) -> Vec<u8> {
    std::fs::read(folder().join(name)).unwrap()
}

/// The names of the files that are not text.
fn binaries() -> Vec<String> {
    let entries = std::fs::read_dir(folder()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(names.filter(|name| !name.ends_with(".mlir")));
    names.sort();
    assert!(names.len() > 10);
    names
}

fn with(name: &str, bytes: &[u8]) -> Project {
    let project = Project::with(&[]);
    project.write(name, bytes);
    project
}

fn text_of(bytes: &[u8]) -> String {
    with("model", bytes)
        .satura("opt model --rules none")
        .success()
        .out
}

fn producer(bytecode: &[u8]) -> &str {
    str::from_utf8(bytecode[5..].split(|&byte| byte == 0).next().unwrap()).unwrap()
}

fn written(input: &[u8], flags: &str) -> Vec<u8> {
    let project = with("model", input);
    project
        .satura(&format!("opt model -o out.mlirbc {flags}"))
        .success();
    project.read("out.mlirbc")
}

#[test]
fn bytecode_reads_as_the_text_that_it_was_made_of() {
    for name in binaries().iter().filter(|name| name.ends_with(".mlirbc")) {
        let source = format!("{}.mlir", name.split('.').next().unwrap());
        assert_eq!(
            text_of(&recorded(name)),
            text_of(&recorded(&source)),
            "{name}"
        );
    }
}

#[test]
fn the_output_is_of_the_inputs_kind_and_version_and_holds_all() {
    for name in binaries()
        .iter()
        .filter(|name| name.ends_with(".mlirbc") && !name.starts_with("upstream"))
    {
        let input = recorded(name);
        let output = written(&input, "--rules none");
        assert_eq!(text_of(&output), text_of(&input), "{name}");
        let wanted = if name.contains("plain") {
            "satura"
        } else {
            producer(&input)
        };
        assert_eq!(producer(&output), wanted);
    }
}

#[test]
fn quantized_types_come_back() {
    let types = "%a: tensor<2x!quant.uniform<u8<1:255>:f32, 0.25:128>>, %b: tensor<2x!quant.uniform<ui8:f16, 0.5>>, \
        %c: tensor<2x!quant.uniform<i4:f32:0, {0.1:-1, 3.0}>>";
    let program = format!("func.func private @main({types})");
    let artifact = written(program.as_bytes(), "--rules none");
    assert_eq!(
        (producer(&artifact), text_of(&artifact)),
        ("StableHLO_v1.0.0", text_of(program.as_bytes()))
    );
}

#[test]
fn text_becomes_the_oldest_stable_artifact_that_holds_it() {
    for (name, wanted) in [
        ("first", "StableHLO_v1.0.0"),
        ("newest", "StableHLO_v1.24.0"),
        ("upstream", "satura"),
    ] {
        let output = written(&recorded(&format!("{name}.mlir")), "--rules none");
        assert_eq!(producer(&output), wanted);
    }
}

#[test]
fn a_version_can_be_asked_for_unless_it_lacks_something() {
    let output = written(
        &recorded("first.1.27.0.mlirbc"),
        "--rules none --artifact-version 0.10",
    );
    assert_eq!(
        (producer(&output), text_of(&output)),
        ("StableHLO_v0.10.0", text_of(&recorded("first.mlir")))
    );

    let project = with("model.mlir", &recorded("newest.mlir"));
    let errors = project
        .satura("opt model.mlir --rules none -o out.mlirbc --artifact-version 1.22.0")
        .failure(1);
    let wanted =
        "model.mlir:13:12: error: 'stablehlo.exp2' op cannot be written: it needs StableHLO 1.23.0";
    assert!(
        errors.starts_with(wanted) && !project.path().join("out.mlirbc").exists(),
        "{errors}"
    );
    let errors = project
        .satura("opt model.mlir --artifact-version 1.99")
        .failure(2);
    assert!(
        errors.contains("version 1.99.0 of StableHLO is unknown"),
        "{errors}"
    );
}

#[test]
fn an_exported_is_optimized_and_run_with_its_weights_and_locations() {
    let project = with("model", &recorded("exported.bin"));
    project
        .satura("opt model --validate -o out.mlirbc")
        .success();
    let text = text_of(&project.read("out.mlirbc"));
    assert!(
        !text.contains("stablehlo.transpose") && text.contains("loc(\"record.py\":"),
        "{text}"
    );
    let [before, after] =
        ["run model", "run out.mlirbc"].map(|run| project.satura(run).success().errors);
    assert_eq!(before, after);
}

#[test]
fn large_constants_come_back_bit_for_bit() {
    let digits = String::from_iter(
        (0..4000u32).map(|at| format!("{:02X}", at.wrapping_mul(2_654_435_761) >> 24)),
    );
    let program = format!(
        "func.func @main() -> tensor<1000xf32> {{
           %0 = stablehlo.constant dense<\"0x{digits}\"> : tensor<1000xf32>
           return %0 : tensor<1000xf32>
         }}"
    );
    let artifact = written(&written(program.as_bytes(), "--rules none"), "--target xla");
    assert!(artifact.len() < 4500 && text_of(&artifact).contains(&digits));
    let rules = satura::Rules::builder().load().unwrap();
    let optimized = rules.optimize(
        &rules.decode("model", artifact).unwrap(),
        &satura::Options::new(),
    );
    assert_eq!(
        optimized.unwrap().program.as_str(),
        text_of(program.as_bytes())
    );
}

#[test]
fn what_is_unknown_is_named() {
    let artifact = recorded("first.1.0.0.mlirbc");
    for (old, new, wanted) in [
        (
            &b"v1.0.0"[..],
            &b"v3.1.4"[..],
            "version 3.1.4 of StableHLO is unknown",
        ),
        (
            b"R\x0dStableHLO",
            b"R\x0fStableHLO",
            "version 7 of MLIR's bytecode is unknown",
        ),
        (
            b"gather_v1",
            b"gather_v7",
            "the op 'vhlo.gather_v7' is unknown",
        ),
        (b"\0vhlo\0", b"\0mine\0", "of the dialect 'mine' is unknown"),
    ] {
        let at = artifact
            .windows(old.len())
            .position(|part| part == old)
            .unwrap();
        let changed = [&artifact[..at], new, &artifact[at + old.len()..]].concat();
        let errors = with("model", &changed).satura("opt model").failure(1);
        assert!(errors.starts_with("model: error: at byte "), "{errors}");
        assert!(
            errors.contains(wanted) || errors.contains("the properties of 'mine."),
            "{errors}"
        );
    }
}

/// As a string of MLIR's.
fn quoted(bytes: &[u8]) -> String {
    String::from_iter(bytes.iter().map(|byte| format!("\\{byte:02X}")))
}

#[test]
fn a_module_inside_a_tensorflow_op_is_inlined_for_the_cpu() {
    let inner = "func.func @main(%platform: tensor<i32>, %x: tensor<?xf32>) -> tensor<?xf32> {
          %0 = \"stablehlo.case\"(%platform) ({
            stablehlo.return %x : tensor<?xf32>
          }, {
            %1 = func.call @flip(%x) : (tensor<?xf32>) -> tensor<?xf32>
            stablehlo.return %1 : tensor<?xf32>
          }) : (tensor<i32>) -> tensor<?xf32>
          return %0 : tensor<?xf32>
        }
        func.func private @flip(%x: tensor<?xf32>) -> tensor<?xf32> {
          %0 = stablehlo.negate %x : tensor<?xf32>
          return %0 : tensor<?xf32>
        }";
    let outer = |module: &[u8]| {
        format!(
            "func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {{
               %0 = \"tf.XlaCallModule\"(%x) <{{module = \"{}\", platforms = [\"TPU\", \"CPU\"], version = 9}}>
                 : (tensor<3xf32>) -> tensor<3xf32>
               return %0 : tensor<3xf32>
             }}",
            quoted(module)
        )
    };
    let artifact = written(inner.as_bytes(), "--rules none");
    let project = Project::with(&[
        ("model.mlir", &outer(&artifact)),
        ("cut.mlir", &outer(&artifact[..90])),
    ]);
    let lowered = project
        .satura("opt model.mlir --target xla --validate")
        .success()
        .out;
    let wanted = "%0 = stablehlo.negate %arg0 : tensor<3xf32>\n    return %0";
    assert!(
        lowered.contains(wanted) && lowered.matches("func.func").count() == 1,
        "{lowered}"
    );
    assert!(
        project
            .satura("opt model.mlir")
            .success()
            .out
            .contains("module = \"ML")
    );
    let errors = project.satura("opt cut.mlir --target xla").failure(1);
    assert!(
        errors.starts_with("cut.mlir:2:21: error: 'tf.XlaCallModule' op holds a module that"),
        "{errors}"
    );
}
