//! Holds the symbolic meanings against the interpreter, on seeded random cases.

mod scalars;
mod tensors;

use std::time::Duration;

use satura_check::Claim;
use satura_dsl::program::RuleId;
use satura_interp::Generator;
use satura_ops::Library;

use crate::Solver;
use crate::attempt::Level;
use crate::terms::{Format, Scalar, Term, Terms};
use crate::walker::Walker;

/// Gives a walker whose solver starts only if it is asked.
fn with_walker(work: impl FnOnce(&mut Walker)) {
    let roots = [satura_rules::SIMPLIFY.to_string()];
    let library = satura_dsl::compile(&satura_rules::BuiltIn, &roots)
        .and_then(Library::link)
        .ok()
        .unwrap();
    let solver = Solver {
        path: "z3".into(),
        patience: Duration::from_secs(120),
    };
    let is_exact = |rule: &RuleId| {
        library.program[*rule].assumptions.is_empty()
            && library.program[*rule].tolerances.is_empty()
    };
    let claim = Claim::Rule(
        library
            .program
            .active
            .iter()
            .copied()
            .find(is_exact)
            .unwrap(),
    );
    let mut walker = Walker::new(&library, claim, Terms::new(false), &solver);
    (walker.deadline, walker.level) = (
        u64::MAX,
        Level {
            rank: 3,
            operands: 3,
            size: 3,
            takes_shortcuts: false,
        },
    );
    work(&mut walker);
}

fn any_of<T: Clone>(random: &mut Generator, options: &[T]) -> T {
    options[random.below(options.len() as u64) as usize].clone()
}

/// The element that the interpreter stores as this word.
fn literal(terms: &mut Terms, ty: i128, word: u64) -> Term {
    match Scalar::at(ty).unwrap() {
        Scalar::Bool => terms.truth(word & 1 == 1),
        Scalar::Integer(width) => terms.int(width.wrap(word.into())),
        Scalar::Float(kind) => terms.float(kind.to_f64(word), Format::of(kind)),
    }
}
