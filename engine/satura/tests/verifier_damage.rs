//! Damages the cases of the checks and of the rewrites in place. Each damaged program must get a
//! plain verdict: no panic, no hang, and no fault inside a check.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use satura_dsl::program::TargetId;
use satura_ir::{Attribute, Module, Op, Symbol};
use satura_ops::Context;
use satura_ops::Library;
use satura_parse::parse_attribute;
use satura_rules::{BuiltIn, DIALECTS, TARGETS};
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::{OpError, verify};
use std::sync::LazyLock;

const REWRITES: [&str; 2] = [
    "rules/tf-outline-clusters.rules",
    "rules/tf-decompose-resource-ops.rules",
];

/// One of each kind of attribute, and some that are nearly what a check wants.
const STRANGERS: [&str; 22] = [
    "unit",
    "true",
    "0",
    "-2",
    "9223372036854775807",
    "1.5",
    "\"\"",
    "\"\\FF{\"",
    "\"{devices=[0,99999999999999999999]0}\"",
    "f32",
    "tensor<*xf32>",
    "() -> ()",
    "@nowhere",
    "@main::@main",
    "[]",
    "[[], 1]",
    "[@main, @nowhere]",
    "{}",
    "{name = [], called_func = @main}",
    "array<i64: -1>",
    "dense<[7, -7]> : tensor<2xi32>",
    "#other.thing<>",
];

/// The attributes by which an op names the functions that it runs.
const CALLEES: [&str; 9] = [
    "then_branch",
    "else_branch",
    "branches",
    "cond",
    "body",
    "f",
    "func",
    "initializers",
    "_entry_function",
];

/// Beside those, the attributes without which some op is wrong.
const NEEDED: [(&str, &str); 8] = [
    ("tf_device.launch", "device"),
    ("tf_device.replicate", "n"),
    ("tf_saved_model.global_tensor", "type"),
    ("tf_saved_model.global_tensor", "sym_name"),
    ("tfrt_fallback_async.executeop", "op_attrs"),
    ("tf.Const", "value"),
    ("func.func", "function_type"),
    ("func.func", "sym_name"),
];

#[derive(Clone, Debug)]
enum Damage {
    Remove(Index),
    Replace(Index, &'static str),
    /// Every symbol that the op names becomes this one of the module's functions.
    Redirect(Index),
    DropOperand,
    DropRegion,
}

#[test]
fn any_damage_gets_a_verdict() {
    let damage = prop_oneof![
        2 => any::<Index>().prop_map(Damage::Remove),
        6 => (any::<Index>(), prop::sample::select(&STRANGERS[..])).prop_map(|(at, new)| Damage::Replace(at, new)),
        2 => any::<Index>().prop_map(Damage::Redirect),
        1 => Just(Damage::DropOperand),
        1 => Just(Damage::DropRegion),
    ];
    let (library, cases) = (library(), cases());
    let optimizer = optimizer(&library);
    let config = Config {
        cases: 10_000,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let trials = (
        any::<Index>(),
        prop::collection::vec((any::<Index>(), damage), 1..4),
    );
    let outcome = runner.run(&trials, |(case, damages)| {
        let mut module = case.get(&cases).clone();
        for (place, damage) in &damages {
            apply(&mut module, place, damage);
        }
        // Only what a file can say counts.
        let text = print_generic(&module);
        let Ok(mut module) = dialects().parse(&text) else {
            return Ok(());
        };
        for error in errors(&optimizer, &module) {
            let is_fault = error
                .rule_notes
                .iter()
                .any(|(_, note)| note == "while checking this");
            prop_assert!(!is_fault, "{}\n{text}", error.diagnostic.message);
        }
        let plain = Optimizer::new(&library, &[]);
        if verify(&plain, &module).is_empty()
            && plain
                .optimize(&mut module, &Options::default(), &[], &mut Stats::default())
                .is_empty()
        {
            let errors = verify(&plain, &module);
            prop_assert!(
                errors.is_empty(),
                "rewritten: {}\n{text}",
                errors[0].diagnostic.message
            );
        }
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

#[test]
fn a_needed_attribute_that_is_missing_ill_typed_or_dangling_is_an_error() {
    let (library, mut tried) = (library(), 0);
    let optimizer = optimizer(&library);
    for case in cases() {
        let known = messages(&optimizer, &case);
        for (position, op) in ops(&case).into_iter().enumerate() {
            let is_wrong = known
                .iter()
                .any(|(start, _)| *start == op.location.span.start);
            let is_needed = |name: &Symbol| {
                CALLEES.contains(&name.as_str())
                    || NEEDED.contains(&(op.name.as_str(), name.as_str()))
            };
            for name in names(op)
                .into_iter()
                .filter(|name| is_needed(name) && !is_wrong)
            {
                for new in [None, Some("{}"), Some("@nowhere"), Some("[@nowhere]")] {
                    let mut module = case.clone();
                    edit(&mut module, position, |op| {
                        set(op, name, new.map(attribute))
                    });
                    let is_noticed = messages(&optimizer, &module)
                        .iter()
                        .any(|found| !known.contains(found));
                    assert!(is_noticed, "{name} = {new:?}\n{}", print_generic(&module));
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 500, "{tried}");
}

#[test]
fn a_function_that_is_made_to_call_itself_is_an_error() {
    let (library, mut tried) = (library(), 0);
    let optimizer = optimizer(&library);
    for case in cases() {
        let mut function = None;
        for (position, op) in ops(&case).into_iter().enumerate() {
            function = function_name(op).or(function);
            let runs = ["tf.If", "tf.Case", "tf.While", "tf.StatefulPartitionedCall"]
                .contains(&op.name.as_str());
            if let Some(function) = function.filter(|_| runs) {
                let mut module = case.clone();
                edit(&mut module, position, |op| redirect(op, function));
                let found = messages(&optimizer, &module);
                let is_noticed = found
                    .iter()
                    .any(|(_, message)| message.contains("is recursive"));
                assert!(is_noticed, "{}", print_generic(&module));
                tried += 1;
            }
        }
    }
    assert!(tried > 20, "{tried}");
}

fn library() -> Library {
    let roots: Vec<_> = [DIALECTS, TARGETS]
        .iter()
        .chain(&REWRITES)
        .map(|root| root.to_string())
        .collect();
    satura_dsl::compile(&BuiltIn, &roots)
        .and_then(Library::link)
        .unwrap()
}

/// With every target that has checks.
fn optimizer(library: &Library) -> Optimizer<'_> {
    let targets: Vec<TargetId> = library
        .program
        .checks
        .iter()
        .flat_map(|check| &check.targets)
        .copied()
        .collect();
    Optimizer::new(library, &targets)
}

fn cases() -> Vec<Module> {
    let snapshots = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../snapshots");
    let folders = ["checks", "structure"].map(|name| snapshots.join(name).read_dir().unwrap());
    let mut paths: Vec<_> = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "mlir")
    });
    paths.sort();
    let texts: Vec<_> = paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let parts = texts.iter().flat_map(|text| text.split("// -----"));
    parts.map(|part| dialects().parse(part).unwrap()).collect()
}

fn dialects() -> Context<'static> {
    static LIBRARY: LazyLock<Library> =
        LazyLock::new(|| Library::link(satura_rules::definitions()).unwrap());
    Context::new(&LIBRARY)
}

fn print_generic(module: &Module) -> String {
    satura_ir::print_generic(module, &dialects())
}

fn errors(optimizer: &Optimizer, module: &Module) -> Vec<OpError> {
    let mut errors = verify(optimizer, module);
    errors.extend(optimizer.verify_targets(module));
    errors
}

fn messages(optimizer: &Optimizer, module: &Module) -> Vec<(u32, String)> {
    let errors = errors(optimizer, module).into_iter();
    errors
        .map(|error| (error.diagnostic.span.start, error.diagnostic.message))
        .collect()
}

fn apply(module: &mut Module, place: &Index, damage: &Damage) {
    let all = ops(module);
    let functions: Vec<_> = all.iter().filter_map(|op| function_name(op)).collect();
    let position = place.index(all.len());
    edit(module, position, |op| {
        let names = names(op);
        match damage {
            Damage::Remove(at) if !names.is_empty() => set(op, *at.get(&names), None),
            Damage::Replace(at, new) if !names.is_empty() => {
                set(op, *at.get(&names), Some(attribute(new)))
            }
            Damage::Redirect(to) if !functions.is_empty() => redirect(op, *to.get(&functions)),
            Damage::DropRegion if position > 0 => {
                op.regions = op.regions.iter().skip(1).cloned().collect()
            }
            _ => _ = op.operands.pop(),
        }
    });
}

fn redirect(op: &mut Op, function: Symbol) {
    let to = Attribute::SymbolRef([function].into());
    for name in names(op) {
        match op.attribute(name) {
            Some(Attribute::SymbolRef(_)) => set(op, name, Some(to.clone())),
            Some(Attribute::Array(items))
                if matches!(items.first(), Some(Attribute::SymbolRef(_))) =>
            {
                set(
                    op,
                    name,
                    Some(Attribute::Array(vec![to.clone(); items.len()].into())),
                )
            }
            _ => {}
        }
    }
}

fn ops(module: &Module) -> Vec<&Op> {
    let mut all = Vec::new();
    module.root.walk(&mut |op| all.push(op));
    all
}

fn edit(module: &mut Module, position: usize, mut change: impl FnMut(&mut Op)) {
    let mut positions = 0..;
    module.root.walk_mut(&mut |op| {
        if positions.next() == Some(position) {
            change(op);
        }
    });
}

fn names(op: &Op) -> Vec<Symbol> {
    let entries = op
        .properties
        .entries()
        .iter()
        .chain(op.attributes.entries());
    entries.map(|(name, _)| *name).collect()
}

fn function_name(op: &Op) -> Option<Symbol> {
    let name = op.attribute(Symbol::new("sym_name"))?.as_str()?;
    (op.name.as_str() == "func.func").then(|| Symbol::new(name))
}

fn set(op: &mut Op, name: Symbol, value: Option<Attribute>) {
    for dictionary in [&mut op.properties, &mut op.attributes] {
        let entries = dictionary.entries().iter().cloned();
        let changed = entries
            .filter_map(|(key, old)| Some((key, if key == name { value.clone()? } else { old })));
        *dictionary = changed.collect();
    }
}

fn attribute(text: &str) -> Attribute {
    parse_attribute(text, &dialects()).unwrap()
}
