//! Holds TensorFlow's ops to the numbers that its own kernels gave, as they are and once they are lowered.
//!
//! `record.py` writes the cases.

#[path = "../common/mod.rs"]
mod common;
mod exports;
mod listed;
#[path = "../common/recorded.rs"]
mod recorded;

use std::collections::BTreeSet;

use satura_interp::Value;
use satura_ir::Module;
use satura_saturate::Options;

use recorded::{Recorded, library, lowered, op_names, run, tensors, with_input_shapes};

const FOR_XLA: Recorded = Recorded {
    folder: "tensorflow",
    target: "xla",
};

#[test]
fn meanings_give_the_kernels_results() {
    FOR_XLA.on_all_cases(|optimizer, module| run(optimizer, &module));
}

#[test]
fn lowered_programs_give_the_kernels_results() {
    FOR_XLA.on_all_cases(|optimizer, module| {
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
    FOR_XLA.on_all_cases(|optimizer, module| {
        let names = op_names(&module);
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
                        .filter(|_| satura_passes::open_shapes(&open) > 0),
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

/// The UQ ops differ from their kernels by a step, and are tested against their formulas.
#[test]
fn every_meaning_has_a_case() {
    FOR_XLA.assert_meanings_have_cases(|name| {
        name.starts_with("tf.") && !name.starts_with("tf.Uniform")
    });
}
