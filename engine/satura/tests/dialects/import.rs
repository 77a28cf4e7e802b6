//! `satura import`. The ignored tests need `llvm-tblgen` on the `PATH`, and MLIR's `.td` files in `MLIR_INCLUDE`.

use crate::assert_has;
use crate::common::Project;

const PROGRAM: &str = r#"module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: index, %arg2: !toy.queue<8 of f32>) {
    %0 = toy.shift wrap %arg0 by 2 hints <small, warm> : tensor<4xf32>
    %1 = toy.shift zero %0 : tensor<4xf32>
    %2 = toy.pick %1[%arg1] : tensor<4xf32>
    %3 = "toy.odd"(%2) : (f32) -> i1
    toy.push %arg2(%2, %2) if %3 : !toy.queue<8 of f32>
    return
  }
}
"#;

/// A folder with `toy.rules`, and the report of its import.
fn imported() -> (Project, String) {
    let project = Project::with(&[("Toy.td", include_str!("Toy.td")), ("a.mlir", PROGRAM)]);
    let include = std::env::var("MLIR_INCLUDE").expect("MLIR_INCLUDE names a folder");
    let command = format!("import Toy.td -I {include} -o toy.rules");
    let report = project.satura(&command).success().errors;
    (project, report)
}

#[test]
#[ignore = "needs LLVM"]
fn an_import_reads_the_dialects_programs() {
    let (project, report) = imported();
    let rules = String::from_utf8(project.read("toy.rules")).unwrap();
    insta::assert_snapshot!(format!("{rules}\n{report}"));
    project.satura("fmt --check toy.rules").success();
    assert_eq!(
        project.satura("opt a.mlir --rules toy.rules").success().out,
        PROGRAM
    );
}

#[test]
#[ignore = "needs LLVM"]
fn an_import_keeps_the_constraints() {
    let (project, _) = imported();
    let faults = [
        (
            "by 2",
            "by -2",
            "attribute 'by' failed to satisfy constraint",
        ),
        (
            "f32",
            "f64",
            "operand #0 must be tensor of 32-bit float or 16-bit float values",
        ),
    ];
    for (right, wrong, message) in faults {
        project.write("b.mlir", PROGRAM.replace(right, wrong).as_bytes());
        assert_has(
            &project.satura("verify b.mlir --rules toy.rules").failure(1),
            message,
        );
    }
}

#[test]
#[ignore = "needs LLVM"]
fn a_missing_include_asks_for_its_folder() {
    let project = Project::with(&[("Toy.td", include_str!("Toy.td")), ("toy.rules", "// old")]);
    let errors = project.satura("import Toy.td -o toy.rules").failure(1);
    assert_has(&errors, "AttrTypeBase.td");
    assert_has(&errors, "-I FOLDER");
    assert_eq!(project.read("toy.rules"), b"// old");
}

#[test]
fn a_missing_tblgen_says_where_to_get_one() {
    let project = Project::with(&[("Toy.td", include_str!("Toy.td"))]);
    let errors = project.satura("import Toy.td --tblgen ./absent").failure(1);
    assert_has(&errors, "cannot run `./absent`");
    assert_has(&errors, "comes with LLVM");
}

#[test]
fn a_dump_without_ops_is_an_error() {
    for dump in ["{}", "[1]", "{\"!instanceof\": {\"Op\": [\"Gone\"]}}", "{"] {
        let errors = Project::with(&[("a.json", dump)])
            .satura("import a.json")
            .failure(1);
        assert_has(&errors, "a.json");
    }
}
