//! Runs recorded cases. Each is a module whose attributes hold the inputs and the results of its `@main`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use satura_dsl::program::TargetId;
use satura_interp::{Interpreter, Tensor, Tolerance, Value, compare};
use satura_ir::{Attribute, Module, Op, symbol};
use satura_ops::Library;
use satura_rules::{BuiltIn, DIALECTS, REFINE, SIMPLIFY, TARGETS};
use satura_saturate::{Optimizer, Options, Stats};

/// Other implementations add in other orders, and have their own elementary functions.
const TOLERANCE: Tolerance = Tolerance {
    ulps: 2,
    absolute: 2e-5,
    relative: 2e-5,
    steps: 0,
    signed_zeros: false,
};

/// Programs with the results that another implementation gave, and the target to lower them to.
pub struct Recorded {
    /// A folder of the tests, with `cases` in it. The variable `FOLDER_CASES` names another place for those.
    pub folder: &'static str,
    pub target: &'static str,
}

impl Recorded {
    /// The place and the text of each.
    fn cases(&self) -> Vec<(String, String)> {
        let kept = || {
            crate::common::project_root().join(format!("engine/satura/tests/{}/cases", self.folder))
        };
        let folder = std::env::var_os(format!("{}_CASES", self.folder.to_uppercase()))
            .map_or_else(kept, PathBuf::from);
        let mut cases = Vec::new();
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let mut line = 1;
            for text in std::fs::read_to_string(&path).unwrap().split("// -----\n") {
                cases.push((format!("{}:{line}", path.display()), text.into()));
                line += text.lines().count() + 1;
            }
        }
        cases
    }

    /// Runs `test` on every case, and reports all that fail.
    pub fn on_all_cases(&self, mut test: impl FnMut(&Optimizer, Module) -> Result<(), String>) {
        let library = library();
        let target = library
            .program
            .targets
            .iter()
            .position(|target| target.name == self.target);
        let optimizer = Optimizer::new(&library, &[TargetId(target.unwrap() as u32)]);
        let failures = self.cases().into_iter().filter_map(|(place, text)| {
            let mut module = optimizer.parse(&text).expect(&place);
            let read = |bytes: &[u8]| {
                let table = satura_bytecode::Table::new(satura_rules::BYTECODE_TABLE);
                let read = satura_bytecode::read(&bytes.to_vec().into(), &table, &**optimizer);
                read.map(|(inner, _)| inner).map_err(|error| error.message)
            };
            let errors = satura_passes::unpack_modules(&optimizer, &mut module, &|_| true, &read);
            assert!(errors.is_empty(), "{place}");
            optimizer.know_functions(&module);
            let (names, errors) = (
                op_names(&module),
                satura_verify::verify(&optimizer, &module),
            );
            let outcome = errors.first().map_or_else(
                || test(&optimizer, module),
                |error| Err(error.diagnostic.message.clone()),
            );
            outcome
                .err()
                .map(|why| format!("{place}: {names:?}: {why}"))
        });
        let failures = Vec::from_iter(failures);
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    /// A rule that restates a `means` is true by definition, so only recorded numbers can contradict that.
    #[track_caller]
    pub fn assert_meanings_have_cases(&self, is_wanted: fn(&str) -> bool) {
        let mut recorded = BTreeSet::new();
        self.on_all_cases(|_, module| {
            recorded.extend(op_names(&module));
            Ok(())
        });
        let program = library().program;
        let defined = program
            .ops
            .iter()
            .filter(|op| op.means.is_some())
            .map(|op| op.name.as_str());
        let missing =
            Vec::from_iter(defined.filter(|name| is_wanted(name) && !recorded.contains(name)));
        assert!(missing.is_empty(), "record.py has no case of {missing:?}");
    }
}

pub fn library() -> Library {
    let roots = [DIALECTS, REFINE, SIMPLIFY, TARGETS].map(String::from);
    satura_rules::compile(&BuiltIn, &roots)
        .and_then(Library::link)
        .unwrap()
}

pub fn tensors(module: &Module, name: &str) -> Vec<Value> {
    let Some(Attribute::Array(items)) = module.root.attributes.find(name) else {
        panic!("a case lacks `{name}`");
    };
    let each = items.iter().map(|item| match item {
        Attribute::Elements(elements) => Tensor::from_elements(elements).unwrap().into(),
        _ => panic!("`{name}` holds more than tensors"),
    });
    each.collect()
}

/// Those of its ops that are not builtin or of `func`.
pub fn op_names(module: &Module) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    module.root.walk(&mut |op| {
        names.extend(
            Some(op.name.as_str())
                .filter(|name| !name.starts_with("builtin.") && !name.starts_with("func.")),
        )
    });
    names
}

/// An error unless the module gives its recorded results.
pub fn run(optimizer: &Optimizer, module: &Module) -> Result<(), String> {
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
pub fn lowered(
    optimizer: &Optimizer,
    mut module: Module,
    options: &Options,
) -> Result<Module, String> {
    let mut errors = optimizer.optimize(&mut module, options, &[], &mut Stats::default());
    errors.extend(satura_verify::verify(optimizer, &module));
    errors.extend(optimizer.verify_targets(&module));
    errors
        .first()
        .map_or(Ok(module), |error| Err(error.diagnostic.message.clone()))
}

pub fn with_input_shapes(module: &Module) -> Options {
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
