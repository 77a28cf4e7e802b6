//! Holds TOSA's ops to the numbers that its reference model gave, and the lowering to those of TensorFlow's kernels.
//!
//! `record.py` writes the cases.

#[path = "../common/mod.rs"]
mod common;
mod models;
#[path = "../common/recorded.rs"]
mod recorded;

use std::collections::BTreeSet;

use recorded::{Recorded, lowered, op_names, run, tensors, with_input_shapes};

const REFERENCE: Recorded = Recorded {
    folder: "tosa",
    target: "tosa",
};

#[test]
fn meanings_give_the_reference_models_results() {
    REFERENCE.on_all_cases(|optimizer, module| run(optimizer, &module));
}

#[test]
fn every_meaning_has_a_case() {
    REFERENCE.assert_meanings_have_cases(|name| name.starts_with("tosa."));
}

/// The reference model also has the extension for Fourier transforms.
#[test]
fn the_target_takes_what_the_profiles_have() {
    REFERENCE.on_all_cases(|optimizer, module| {
        let is_outside = op_names(&module).iter().any(|name| name.contains("fft"));
        match lowered(optimizer, module, &Default::default()) {
            Ok(module) if !is_outside => run(optimizer, &module),
            Err(why) if is_outside && why.contains("profiles do not have it") => Ok(()),
            other => Err(other.err().unwrap_or("it is outside the profiles".into())),
        }
    });
}

/// A case with a type that TOSA lacks, or with an empty tensor, may be refused.
#[test]
fn tensorflow_lowers_through_stablehlo() {
    let (mut tried, mut taken) = (BTreeSet::new(), BTreeSet::new());
    Recorded {
        folder: "tensorflow",
        target: "tosa",
    }
    .on_all_cases(|optimizer, module| {
        let edges = [
            tensors(&module, "case.inputs"),
            tensors(&module, "case.results"),
        ]
        .concat();
        let is_held = |ty: satura_ir::Type| {
            ["i1", "i8", "i16", "i32", "f16", "f32"].contains(&ty.element().spelling())
                && ty.element_count() != Some(0)
        };
        if !edges.iter().all(|value| is_held(value.ty())) {
            return Ok(());
        }
        let (names, options) = (op_names(&module), with_input_shapes(&module));
        tried.extend(names.iter().copied());
        lowered(optimizer, module, &options).map_or(Ok(()), |module| {
            taken.extend(names);
            run(optimizer, &module)
        })
    });
    let refused = Vec::from_iter(tried.difference(&taken).copied());
    assert_eq!(refused, ["tf.Digamma", "tf.Lgamma"]);
}
