//! The ops that move or fold elements, in forms that their own definitions allow.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_check::Replay;
use satura_interp::Generator;
use satura_ir::Symbol;

use super::{any_of, literal, with_walker};
use crate::graph::{Definition, Head};
use crate::instance::Made;
use crate::language::Val;
use crate::stop::{Step, Stop};
use crate::terms::{Op, Role, Sort, Term};
use crate::walker::Walker;

const MOVING: &str = "reshape transpose broadcast broadcast_in_dim reverse slice pad concatenate dynamic_slice \
    dynamic_update_slice gather iota get_dimension_size select clamp";
const FOLDING: &str = "reduce reduce_window dot dot_general convolution";

const I32: i128 = 5;

fn op(walker: &Walker, name: &str) -> satura_dsl::program::OpId {
    walker
        .library
        .op(Symbol::new(&format!("stablehlo.{name}")))
        .unwrap()
}

/// Gives the op a body that adds, or one that subtracts and so shows the order.
fn fill_body(walker: &mut Walker, head: &Head, random: &mut Generator) {
    let Some(Val::Body(body)) = head.attributes.last() else {
        return;
    };
    for (at, &result) in body.results.iter().enumerate() {
        let own = Head {
            op: op(walker, any_of(random, &["add", "subtract", "maximum"])),
            operands: vec![body.arguments[body.results.len() + at], body.arguments[at]],
            attributes: Vec::new(),
            defaults: Vec::new(),
            results: vec![walker.type_of(result)],
            is_representative: false,
        };
        walker
            .node_mut(result)
            .definitions
            .push(Definition::Result(Rc::new(own), 0));
    }
}

/// Gives each open size and attribute one of the small values that leave the op valid so far.
fn fix_sizes(walker: &mut Walker, random: &mut Generator) -> Step<()> {
    while let Some(&variable) = walker.open_sizes(None).first() {
        let (low, high) = walker.state.path.range(&walker.terms, variable);
        let mut options = Vec::from_iter(low.max(-2)..=high.min(4));
        options.sort_by_cached_key(|&value| random.below(8) + if value == 0 { 2 } else { 0 });
        walker.fix(variable, options)?;
    }
    Ok(())
}

/// Compares one op, and counts the elements. If `is_open`, its formula is made before its sizes are fixed.
fn compare(walker: &mut Walker, name: &str, seed: u64, is_open: bool) -> Step<usize> {
    let (mut random, templates) = (Generator::new(seed), walker.templates(op(walker, name))?);
    let head =
        Rc::new(walker.instantiate(&templates[random.below(templates.len() as u64) as usize])?);
    let result = any_of(&mut random, &walker.add_results(&head));
    fill_body(walker, &head, &mut random);
    for at in 0..walker.state.nodes.len() {
        let element = walker.resolve(walker.state.nodes[at].ty.element);
        if !walker.terms.is_literal(element) {
            walker.fix(element, vec![I32])?;
        }
    }
    for flag in Vec::from_iter(
        head.attributes
            .iter()
            .flat_map(Val::one_or_many)
            .filter_map(Val::as_bool),
    ) {
        let wanted = walker.terms.truth(random.below(2) == 0);
        let is_so = walker.terms.same(flag, wanted);
        walker.assume(is_so)?;
    }
    let open_index = Vec::from_iter(
        walker
            .type_of(result)
            .sizes()
            .iter()
            .map(|_| walker.fresh(Role::Index, Sort::Int)),
    );
    let formula = is_open
        .then(|| walker.element(result, &open_index))
        .transpose()?;
    fix_sizes(walker, &mut random)?;

    let indices = |walker: &mut Walker, id| -> Step<Vec<Vec<Term>>> {
        let sizes: Vec<_> = walker
            .type_of(id)
            .sizes()
            .iter()
            .map(|&size| walker.concrete(size))
            .collect::<Step<_>>()?;
        Ok(walker.all_indices(&sizes))
    };
    let mut replay = Replay::new(walker.library, walker.claim);
    let mut made = Made {
        replay: &mut replay,
        values: FxHashMap::default(),
        model: Vec::new(),
    };
    for &operand in &head.operands {
        let ty = walker.resolve(walker.type_of(operand).element);
        for index in indices(walker, operand)? {
            let position = walker.terms.as_number(ty).unwrap();
            let value = literal(&mut walker.terms, position, random.below(9).wrapping_sub(2));
            made.model
                .push((walker.terms.unknown(Op::Read(operand.0), ty, &index), value));
        }
    }
    assert!(
        walker.make_op(&head, false, &mut made)?.is_some(),
        "{name} is not valid, seed {seed}"
    );
    let Some(expected) = made.replay.results() else {
        return Ok(0);
    };
    let Some(Definition::Result(_, at)) = walker.node(result).definitions.first() else {
        unreachable!()
    };
    let (words, indices) = (
        Vec::from_iter(expected[*at].words()),
        indices(walker, result)?,
    );
    for (index, &word) in indices.iter().zip(words.iter().cycle()) {
        let position = |_: &mut _, part| {
            open_index
                .iter()
                .position(|&own| own == part)
                .map(|axis| index[axis])
        };
        let term = match formula {
            Some(formula) => walker
                .terms
                .substitute(formula, &position, &mut FxHashMap::default()),
            None => walker.element(result, index)?,
        };
        let (found, expected) = (
            walker.evaluated(term, &made),
            literal(&mut walker.terms, I32, word),
        );
        assert_eq!(
            walker.terms.op(found),
            walker.terms.op(expected),
            "{name}, seed {seed}"
        );
    }
    Ok(indices.len())
}

fn compare_all(names: &str, is_open: bool) {
    with_walker(|walker| {
        for name in names.split_whitespace() {
            // These two have too many forms at rank 3 to list in a test.
            walker.level.rank = if name == "gather" || name == "reduce_window" {
                2
            } else {
                3
            };
            let mut compared = 0;
            for seed in 0..1_000 {
                if seed >= 100 && compared >= 300 {
                    break;
                }
                let outcome = walker.each_path(&mut |this| {
                    compared += compare(this, name, seed, is_open)?;
                    Err(Stop::Exhausted)
                });
                assert!(
                    matches!(outcome, Ok(()) | Err(Stop::Exhausted)),
                    "{name}: {outcome:?}"
                );
            }
            assert!(compared >= 100, "{name}: {compared}");
        }
    });
}

#[test]
fn ops_of_known_sizes_give_what_the_interpreter_does() {
    compare_all(MOVING, false);
    compare_all(FOLDING, false);
}

#[test]
#[ignore = "needs z3"]
fn formulas_for_open_sizes_give_what_the_interpreter_does() {
    compare_all(MOVING, true);
}
