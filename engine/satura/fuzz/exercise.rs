//! What must hold for any text at all. The fuzzers and the seeded tests both call these.

use std::sync::LazyLock;

use satura::{Error, Options, Program, Rules};
use satura_ops::Library;
use satura_rules::WithFile;
use satura_saturate::{Optimizer, Stats};

static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::builder().load().unwrap());

/// An error has a place, and an output is a valid program. Returns whether the text was one.
pub fn mlir(text: &str) -> bool {
    let has_places = |error: Error| {
        let mut lines = error.diagnostics().iter().map(|one| one.line);
        assert!(lines.all(|line| line.is_some()), "{error}");
        false
    };
    let program = match Program::parse("input", text) {
        Ok(program) => program,
        Err(error) => return has_places(error),
    };
    if let Err(error) = RULES.verify(&program, &[]) {
        return has_places(error);
    }
    for options in [Options::new(), Options::new().target("xla").fast_math()] {
        match RULES.optimize(&program, &options) {
            Ok(optimized) => {
                let again = Program::parse("output", optimized.program.as_str()).unwrap();
                RULES.verify(&again, &[]).unwrap();
            }
            Err(error) => {
                let is_ours = error.to_string().contains("cannot be rewritten by rule");
                assert!(!is_ours, "a built-in rule went wrong: {error}");
                has_places(error);
            }
        }
    }
    true
}

const PROGRAM: &str = r#"
func.func @main(%x: tensor<2x3xf32>, %n: tensor<i32>) -> (tensor<2xf32>, tensor<4x3xf32>, tensor<i32>) {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %zeros = stablehlo.broadcast_in_dim %zero, dims = [] : (tensor<f32>) -> tensor<2x3xf32>
  %0 = stablehlo.add %x, %zeros : tensor<2x3xf32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = stablehlo.negate %1 : tensor<3x2xf32>
  %3 = stablehlo.reduce(%2 init: %zero) applies stablehlo.maximum across dimensions = [0]
    : (tensor<3x2xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = "toy.double"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "toy.tile"(%4) {times = 2} : (tensor<2x3xf32>) -> tensor<4x3xf32>
  %6 = stablehlo.multiply %n, %n : tensor<i32>
  return %3, %5, %6 : tensor<2xf32>, tensor<4x3xf32>, tensor<i32>
}"#;

const OWN: &str = "input.rules";

/// An error has a place, and rules that load can run. Returns whether they did.
///
/// It first loads only what the text imports, since all the built-in files would take most of the time.
pub fn rules(text: &str) -> bool {
    let load = |roots: &[&str]| {
        let roots: Vec<_> = roots.iter().map(|root| root.to_string()).collect();
        satura_dsl::compile(&WithFile { name: OWN, text }, &roots).and_then(Library::link)
    };
    let library = match load(&[OWN]).and_then(|_| load(&[satura_rules::STABLEHLO_FAMILY, OWN])) {
        Ok(library) => library,
        Err(rejected) => {
            for span in rejected.errors.iter().map(|error| error.span) {
                let source = &rejected.sources[span.file.index()].text;
                assert!(source.get(span.start as usize..span.end as usize).is_some());
            }
            return false;
        }
    };
    let targets = (0..library.program.targets.len() as u32).map(satura_dsl::program::TargetId);
    let optimizer = Optimizer::new(&library, &Vec::from_iter(targets));
    // The text may define an op of the program anew, in a form that the program does not follow.
    let Ok(mut module) = optimizer.parse(PROGRAM) else {
        return true;
    };
    if satura_verify::verify(&optimizer, &module).is_empty() {
        optimizer.optimize(&mut module, &Default::default(), &[], &mut Stats::default());
        optimizer.verify_targets(&module);
        optimizer
            .parse(&satura_ir::print_generic(&module, &**optimizer))
            .unwrap();
        optimizer.print(&module);
    }
    true
}
