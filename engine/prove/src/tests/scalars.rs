//! Trees of elementwise ops, which test the normal forms as well as each op.

use rustc_hash::FxHashMap;
use satura_check::Replay;
use satura_interp::Generator;
use satura_ir::{Elements, Symbol, Type};
use satura_ops::Value;

use super::{any_of, literal, with_walker};
use crate::smt::{Answer, Encoding};
use crate::terms::{Function, Op, Scalar, Term, Terms};
use crate::walker::Walker;

/// Each with its number of operands. Some stand twice, to be drawn more often.
const OPS: &str = "add:2 add:2 subtract:2 subtract:2 multiply:2 multiply:2 negate:1 negate:1 divide:2 remainder:2 power:2 \
    maximum:2 minimum:2 sign:1 abs:1 floor:1 ceil:1 round_nearest_afz:1 round_nearest_even:1 fma:3 sqrt:1 reduce_precision:1 \
    and:2 or:2 xor:2 not:1 shift_left:2 shift_right_logical:2 shift_right_arithmetic:2 popcnt:1 count_leading_zeros:1 \
    compare:2 compare:2 is_finite:1 clamp:3 convert:1 convert:1 bitcast_convert:1 logistic:1 exponential:1";

const NUMBERS: [f64; 14] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    2.0,
    3.0,
    -2.5,
    8.0,
    1e-40,
    6e-8,
    65504.0,
    f64::INFINITY,
    f64::NAN,
];

struct Tree<'t, 'a> {
    walker: &'t mut Walker<'a>,
    replay: Replay<'a>,
    random: Generator,
    /// Each unknown element with its value.
    inputs: FxHashMap<Term, Term>,
    leaves: Vec<(i128, Term, Value)>,
}

impl Tree<'_, '_> {
    fn tensor(&self, ty: i128) -> Type {
        Type::tensor([], self.walker.element_types[ty as usize])
    }

    fn leaf(&mut self, ty: i128) -> Option<(Term, Value)> {
        if let Some(earlier) = self
            .leaves
            .iter()
            .find(|own| own.0 == ty)
            .filter(|_| self.random.below(4) == 0)
        {
            return Some((earlier.1, earlier.2.clone()));
        }
        let (number, bits) = (
            any_of(&mut self.random, &NUMBERS),
            self.random.below(u64::MAX),
        );
        let word = match (Scalar::at(ty)?, self.random.below(3)) {
            (_, 0) => bits,
            (Scalar::Float(kind), _) => kind.from_f64(number),
            (Scalar::Integer(width), 1) => any_of(
                &mut self.random,
                &[width.range().0, width.range().1, width.bits.into(), 7],
            ) as u64,
            _ => number as i64 as u64,
        };
        let elements = Elements::from_words(self.tensor(ty), [word]);
        let terms = &mut self.walker.terms;
        let (value, position) = (literal(terms, ty, elements.words().next()?), terms.int(ty));
        let unknown = terms.unknown(Op::Read(self.inputs.len() as u32), position, &[]);
        self.inputs.insert(unknown, value);
        let leaf = (
            if self.random.below(4) == 0 {
                value
            } else {
                unknown
            },
            self.replay.argument(&elements)?,
        );
        self.leaves.push((ty, leaf.0, leaf.1.clone()));
        Some(leaf)
    }

    /// `None` if an op does not take the types that were drawn.
    fn grow(&mut self, ty: i128, depth: u64) -> Option<(Term, Value)> {
        if depth == 0 {
            return self.leaf(ty);
        }
        let (name, count) =
            any_of(&mut self.random, &Vec::from_iter(OPS.split_whitespace())).split_once(':')?;
        let has_own_type = ["compare", "is_finite", "convert", "bitcast_convert"].contains(&name);
        let input = if has_own_type {
            self.random.below(13) as i128
        } else {
            ty
        };
        let operands = (0..count.parse().ok()?).map(|_: usize| {
            let depth = self.random.below(depth);
            self.grow(input, depth)
        });
        let (operands, values): (Vec<_>, Vec<_>) = operands.collect::<Option<_>>()?;
        let (a, b) = (self.random.below(6) as usize, self.random.below(5) as usize);
        let (numbers, attributes) = match name {
            "compare" => {
                let names = [
                    ["EQ", "NE", "GE", "GT", "LE", "LT"][a],
                    ["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"][b],
                ];
                (
                    vec![a, b],
                    names.map(|name| Value::Text(name.into())).to_vec(),
                )
            }
            "reduce_precision" => (
                vec![2 * a + 1, 3 * b],
                vec![Value::Int(2 * a as i64 + 1), Value::Int(3 * b as i64)],
            ),
            _ => (Vec::new(), vec![Value::Unbound]),
        };
        let op = self
            .walker
            .library
            .op(Symbol::new(&format!("stablehlo.{name}")))?;
        let value = self
            .replay
            .op(op, &attributes, &values, &[self.tensor(ty)])?
            .pop()?;
        let (terms, function) = (
            &mut self.walker.terms,
            Function {
                attributes: numbers.len(),
                ..Function::named(name)
            },
        );
        let statics = [ty, input]
            .into_iter()
            .chain(numbers.into_iter().map(|number| number as i128));
        let arguments = Vec::from_iter(statics.map(|number| terms.int(number)).chain(operands));
        Some((terms.elementwise(function, &arguments), value))
    }
}

/// Calls `judge` with a tree's term, the values of its unknowns, and the interpreter's result.
fn for_each_tree(
    seeds: u64,
    mut judge: impl FnMut(&mut Walker, Term, &FxHashMap<Term, Term>, Term, u64),
) {
    with_walker(|walker| {
        for seed in 0..seeds {
            let (replay, random) = (
                Replay::new(walker.library, walker.claim),
                Generator::new(seed),
            );
            let mut tree = Tree {
                walker,
                replay,
                random,
                inputs: FxHashMap::default(),
                leaves: Vec::new(),
            };
            let ty = tree.random.below(15).saturating_sub(2).into();
            if let Some((term, _)) = tree.grow(ty, 3)
                && let Some(results) = tree.replay.results()
            {
                let expected = literal(
                    &mut tree.walker.terms,
                    ty,
                    results[0].words().next().unwrap(),
                );
                judge(tree.walker, term, &tree.inputs, expected, seed);
            }
            walker.terms = Terms::new(false);
        }
    });
}

#[test]
fn terms_fold_to_what_the_interpreter_gives() {
    let mut compared = 0;
    for_each_tree(6_000, |walker, term, inputs, expected, seed| {
        let folded = walker.terms.substitute(
            term,
            &|_, part| inputs.get(&part).copied(),
            &mut FxHashMap::default(),
        );
        if walker.terms.is_literal(folded) && !walker.terms.has_overflowed {
            assert_eq!(
                walker.terms.op(folded),
                walker.terms.op(expected),
                "seed {seed}"
            );
            compared += 1;
        }
    });
    assert!(compared > 1_000, "{compared}");
}

#[test]
#[ignore = "needs z3"]
fn the_solver_agrees_with_the_interpreter() {
    let mut forced = 0;
    for_each_tree(2_500, |walker, term, inputs, expected, seed| {
        let given = Vec::from_iter(
            inputs
                .iter()
                .map(|(&unknown, &value)| walker.terms.same(unknown, value)),
        );
        let (given, agrees) = (walker.terms.all(given), walker.terms.same(term, expected));
        let (differs, parts) = (walker.terms.not(agrees), walker.terms.parts([term]));
        let [agrees, differs] = [agrees, differs].map(|outcome| walker.terms.and(given, outcome));
        if walker.terms.has_overflowed {
            return;
        }
        for encoding in [Encoding::Numbers, Encoding::Bits] {
            assert!(
                walker.ask(agrees, encoding, 1 << 22).unwrap() != Answer::Unsat,
                "seed {seed} in {encoding:?}"
            );
        }
        let is_open = |&part: &Term| {
            matches!(
                walker.terms.op(part),
                Op::Opaque(_) | Op::Unspecified(_) | Op::Elementwise(_)
            )
        };
        if !parts.iter().any(is_open) {
            let answer = walker.ask(differs, Encoding::Bits, 1 << 22).unwrap();
            assert!(!matches!(answer, Answer::Sat { .. }), "seed {seed}");
            forced += usize::from(answer == Answer::Unsat);
        }
    });
    assert!(forced > 250, "{forced}");
}
