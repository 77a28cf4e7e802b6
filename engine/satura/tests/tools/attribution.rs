//! The rules that `--explain` and `bench` credit are enough to reach the same output.

use std::collections::BTreeSet;

use satura_dsl::program::{Assumption, RuleId};
use satura_explain::{SourceNames, Tracer, Wanted};
use satura_ir::Module;
use satura_ops::Library;
use satura_rules::{BuiltIn, REFINE, SIMPLIFY, STABLEHLO_FAMILY};
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::verify;

use crate::common::project_root;
use crate::{Project, assert_has};

/// The output's ops with their result types, in an order that ties between equal costs leave alone.
fn traced(library: &Library, input: &Module, options: &Options) -> (Vec<String>, BTreeSet<RuleId>) {
    let (optimizer, mut module) = (Optimizer::new(library, &[]), input.clone());
    let names = SourceNames::default();
    let tracer = Tracer::new(library, &names, Wanted::default());
    optimizer.optimize(&mut module, options, &[&tracer], &mut Stats::default());
    let trace = tracer.finish();
    let mut ops = Vec::new();
    module.root.walk(&mut |op| {
        let types = op.results.iter().map(|result| result.ty.spelling());
        ops.push(format!("{} {:?}", op.name, Vec::from_iter(types)));
    });
    ops.sort();
    (ops, trace.reached.into_keys().collect())
}

/// How many programs were valid, and each whose output needs a rule that is not credited.
fn uncredited(programs: impl Iterator<Item = (String, String)>) -> (usize, Vec<String>) {
    let roots = [STABLEHLO_FAMILY, REFINE, SIMPLIFY].map(String::from);
    let mut library = Library::link(satura_dsl::compile(&BuiltIn, &roots).unwrap()).unwrap();
    let (all, mut count, mut gaps) = (library.program.active.clone(), 0, Vec::new());
    for (name, text) in programs {
        let Ok(input) = Optimizer::new(&library, &[]).parse(&text) else {
            continue;
        };
        if !verify(&Optimizer::new(&library, &[]), &input).is_empty() {
            continue;
        }
        count += 1;
        let fast_math = [
            Assumption::NoSignedZeros,
            Assumption::Reassociate,
            Assumption::Reciprocal,
        ];
        for granted in [Vec::new(), fast_math.into()] {
            let options = Options {
                granted,
                ..Options::default()
            };
            let mut run = |is_active: &dyn Fn(&RuleId) -> bool| {
                library.program.active = all.iter().copied().filter(is_active).collect();
                traced(&library, &input, &options)
            };
            let (whole, credited) = run(&|_| true);
            if run(&|rule| credited.contains(rule)).0 != whole {
                let uncredited = all.iter().filter(|rule| !credited.contains(rule));
                let needed: Vec<_> = uncredited
                    .filter(|&it| run(&|rule| rule != it).0 != whole)
                    .collect();
                let needed = needed.iter().map(|&&rule| &library.program[rule].name);
                gaps.push(format!(
                    "{name} {:?}: {:?}",
                    options.granted,
                    Vec::from_iter(needed)
                ));
            }
        }
    }
    (count, gaps)
}

#[test]
fn the_credited_rules_alone_give_the_same_output() {
    let folders = ["snapshots/simplify", "examples"].map(|name| project_root().join(name));
    let paths = folders.into_iter().flat_map(walkdir::WalkDir::new);
    let programs = paths.flat_map(|entry| {
        let path = entry.unwrap().into_path();
        let text = match path.extension().and_then(|extension| extension.to_str()) {
            Some("mlir") => std::fs::read_to_string(&path).unwrap(),
            Some("gz") => {
                let packed = std::fs::File::open(&path).unwrap();
                std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap()
            }
            _ => return Vec::new(),
        };
        let parts = text.split("// -----").enumerate();
        Vec::from_iter(
            parts.map(|(at, part)| (format!("{}, case {at}", path.display()), part.into())),
        )
    });
    let (count, gaps) = stacker::grow(256 << 20, || uncredited(programs));
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
    assert!(count > 100, "only {count} programs were read");
}

#[test]
fn a_rule_that_opened_the_way_for_another_is_named() {
    let program = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
      %zero = stablehlo.constant dense<-0.0> : tensor<4xf32>
      %0 = stablehlo.reverse %x, dims = [0] : tensor<4xf32>
      %1 = stablehlo.add %0, %zero : tensor<4xf32>
      %2 = stablehlo.reverse %1, dims = [0] : tensor<4xf32>
      return %2 : tensor<4xf32>
    }";
    let project = Project::with(&[("a.mlir", program)]);
    let reply = project.satura("opt a.mlir --explain").success();
    assert_has(&reply.out, &["return %arg0"]);
    assert_has(&reply.errors, &["tensor<4xf32>\n  by add_negative_zero ("]);

    let json = project.satura("bench a.mlir --runs 1 --json").success().out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let mut rules = json["files"][0]["rules"].as_array().unwrap().iter();
    let rule = rules.find(|rule| rule["name"] == "add_negative_zero");
    assert_eq!(rule.unwrap()["reached_output"], 1);
}
