//! Holds TensorFlow's ops to the numbers that its own kernels gave, as they are and once they are lowered.
//!
//! `record.py` writes the cases. Each is a module whose attributes hold the inputs and the results of its `@main`.

#[path = "../common/mod.rs"]
mod common;
mod exports;
mod listed;

use std::collections::BTreeSet;
use std::path::PathBuf;

use satura_dsl::program::TargetId;
use satura_interp::{Interpreter, Tensor, Tolerance, Value, compare};
use satura_ir::{Attribute, Module, Op, symbol};
use satura_ops::Library;
use satura_rules::{BuiltIn, DIALECTS, REFINE, SIMPLIFY, TARGETS};
use satura_saturate::{Optimizer, Options, Stats};

/// The kernels add in other orders, and have their own elementary functions.
const TOLERANCE: Tolerance = Tolerance {
    ulps: 2,
    absolute: 2e-5,
    relative: 2e-5,
    steps: 0,
    signed_zeros: false,
};

struct Case {
    /// Its file and line.
    place: String,
    text: String,
}

fn cases() -> Vec<Case> {
    let kept = || common::project_root().join("engine/satura/tests/tensorflow/cases");
    let folder = std::env::var_os("TENSORFLOW_CASES").map_or_else(kept, PathBuf::from);
    let mut cases = Vec::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let mut line = 1;
        for text in std::fs::read_to_string(&path).unwrap().split("// -----\n") {
            cases.push(Case {
                place: format!("{}:{line}", path.display()),
                text: text.into(),
            });
            line += text.lines().count() + 1;
        }
    }
    cases
}

fn library() -> Library {
    let roots = [DIALECTS, REFINE, SIMPLIFY, TARGETS].map(String::from);
    satura_rules::compile(&BuiltIn, &roots)
        .and_then(Library::link)
        .unwrap()
}

fn for_xla(library: &Library) -> Optimizer<'_> {
    let xla = library
        .program
        .targets
        .iter()
        .position(|target| target.name == "xla");
    Optimizer::new(library, &[TargetId(xla.unwrap() as u32)])
}

fn tensors(module: &Module, name: &str) -> Vec<Value> {
    let Some(Attribute::Array(items)) = module.root.attributes.find(name) else {
        panic!("a case lacks `{name}`");
    };
    let each = items.iter().map(|item| match item {
        Attribute::Elements(elements) => Tensor::from_elements(elements).unwrap().into(),
        _ => panic!("`{name}` holds more than tensors"),
    });
    each.collect()
}

fn tf_ops(module: &Module) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    module.root.walk(&mut |op| {
        names.extend(Some(op.name.as_str()).filter(|name| name.starts_with("tf.")))
    });
    names
}

/// An error unless the module gives its recorded results.
fn run(optimizer: &Optimizer, module: &Module) -> Result<(), String> {
    let meaning = |op: &Op, operands: &[_]| optimizer.meaning(op, operands);
    let interpreter = Interpreter::new(module)
        .with_meaning(&meaning)
        .with_variables(optimizer.variables(module, symbol!("main")));
    let outcome = interpreter
        .run("main", &tensors(module, "case.inputs"))
        .map_err(|error| error.message)?;
    if let Some(undefined) = outcome.undefined {
        return Err(format!("it relies on {}", undefined.reason));
    }
    compare(
        &tensors(module, "case.results"),
        &outcome.results,
        &TOLERANCE,
    )
    .map_or(Ok(()), |difference| Err(difference.to_string()))
}

/// The module lowered for the shapes of its inputs, or the first error.
fn lowered(optimizer: &Optimizer, mut module: Module, options: &Options) -> Result<Module, String> {
    let mut errors = optimizer.optimize(&mut module, options, &[], &mut Stats::default());
    errors.extend(satura_verify::verify(optimizer, &module));
    errors.extend(optimizer.verify_targets(&module));
    errors
        .first()
        .map_or(Ok(module), |error| Err(error.diagnostic.message.clone()))
}

fn with_input_shapes(module: &Module) -> Options {
    let sizes = |input: &Value| {
        Vec::from_iter(
            input
                .ty()
                .shape()
                .unwrap()
                .iter()
                .map(|dim| dim.size().unwrap().to_string()),
        )
        .join(",")
    };
    let shapes = Vec::from_iter(tensors(module, "case.inputs").iter().map(sizes));
    Options {
        input_shapes: (!shapes.is_empty()).then(|| shapes.join(":").parse().unwrap()),
        ..Options::default()
    }
}

/// Runs `test` on every case, and reports all that fail.
fn on_all_cases(mut test: impl FnMut(&Optimizer, Module) -> Result<(), String>) {
    let library = library();
    let optimizer = for_xla(&library);
    let failures = cases().into_iter().filter_map(|case| {
        let module = optimizer.parse(&case.text).expect(&case.place);
        optimizer.know_functions(&module);
        let (names, errors) = (tf_ops(&module), satura_verify::verify(&optimizer, &module));
        let outcome = errors.first().map_or_else(
            || test(&optimizer, module),
            |error| Err(error.diagnostic.message.clone()),
        );
        outcome
            .err()
            .map(|why| format!("{}: {names:?}: {why}", case.place))
    });
    let failures = Vec::from_iter(failures);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn meanings_give_the_kernels_results() {
    on_all_cases(|optimizer, module| run(optimizer, &module));
}

#[test]
fn lowered_programs_give_the_kernels_results() {
    on_all_cases(|optimizer, module| {
        let options = with_input_shapes(&module);
        run(optimizer, &lowered(optimizer, module, &options)?)
    });
}

/// The module with the first size of some arguments of `@main` left open.
fn with_open_batch(mut module: Module, is_opened: fn(usize) -> bool) -> Module {
    let main = &mut module.root.regions[0].blocks[0].ops[0];
    let all = main.regions[0].blocks[0].arguments.iter().enumerate();
    let arguments = Vec::from_iter(
        all.filter(|(position, _)| is_opened(*position))
            .map(|(_, &argument)| argument),
    );
    let open = |value: &mut satura_ir::Value| {
        if let Some([_, rest @ ..]) = value.ty.shape().filter(|_| arguments.contains(value)) {
            value.ty = satura_ir::Type::tensor(
                [satura_ir::Dim::Dynamic].iter().chain(rest).copied(),
                value.ty.element(),
            );
        }
    };
    main.walk_mut(&mut |op| op.operands.iter_mut().for_each(open));
    let body = &mut main.regions[0].blocks[0];
    body.arguments.iter_mut().for_each(open);
    let types = |values: &[satura_ir::Value]| values.iter().map(|value| value.ty).collect();
    let (inputs, results) = (
        types(&body.arguments),
        types(&body.ops.last().unwrap().operands),
    );
    satura_ir::functions::set_signature(main, inputs, results);
    module
}

/// A case may work along the open dimension in a way that needs its size. Then it must be refused, and not be wrong.
#[test]
fn an_open_batch_gives_the_same_results() {
    let (mut tried, mut taken) = (BTreeSet::new(), BTreeSet::new());
    on_all_cases(|optimizer, module| {
        let names = tf_ops(&module);
        if names
            .iter()
            .any(|name| name.contains("Variable") || name.contains("Resource"))
        {
            return Ok(());
        }
        let has_batch = |input: &Value| input.ty().shape().is_some_and(|shape| shape.len() > 1);
        tried.extend(
            names
                .iter()
                .copied()
                .filter(|_| tensors(&module, "case.inputs").iter().any(has_batch)),
        );
        let options = with_input_shapes(&module);
        let choices: [fn(usize) -> bool; 3] =
            [|_| true, |position| position == 0, |position| position == 1];
        for is_opened in choices {
            let opened = with_open_batch(module.clone(), is_opened);
            if let Ok(open) = lowered(optimizer, opened, &Options::default()) {
                taken.extend(
                    names
                        .iter()
                        .copied()
                        .filter(|_| satura_passes::has_open_shapes(&open)),
                );
                run(optimizer, &open)?;
                run(optimizer, &lowered(optimizer, open, &options)?)?;
            }
        }
        Ok(())
    });
    let refused = Vec::from_iter(tried.difference(&taken));
    assert!(
        refused.is_empty(),
        "no case of {refused:?} takes an open batch"
    );
}

/// A rule that restates a `means` is true by definition, so only these numbers can contradict it.
#[test]
fn every_meaning_has_a_case() {
    let library = library();
    let optimizer = for_xla(&library);
    let recorded = BTreeSet::from_iter(
        cases()
            .iter()
            .flat_map(|case| tf_ops(&optimizer.parse(&case.text).unwrap())),
    );
    let defined = library
        .program
        .ops
        .iter()
        .filter(|op| op.means.is_some())
        .map(|op| op.name.as_str());
    // The UQ ops differ from their kernels by a step, and are tested against their formulas.
    let is_wanted = |name: &&str| name.starts_with("tf.") && !name.starts_with("tf.Uniform");
    let missing = Vec::from_iter(
        defined
            .filter(is_wanted)
            .filter(|name| !recorded.contains(name)),
    );
    assert!(missing.is_empty(), "record.py has no case of {missing:?}");
}
