//! Reductions and contractions.
//!
//! One of known length is written out. One of open length is an unknown, which a later one shares if it can be shown
//! to fold the same items.

use std::rc::Rc;

use super::{Place, other_axes, placed};
use crate::graph::{Body, Definition, NodeId};
use crate::language::Val;
use crate::stop::{Step, unsupported};
use crate::terms::{Format, Function, ONE, Op, Role, Sort, Term, ZERO, types};
use crate::walker::Walker;

/// No longer fold is written out.
const MAX_ITEMS: i128 = 1 << 13;

#[derive(Clone, PartialEq)]
pub enum Combiner {
    /// A function that commutes, so that the order of the items is free.
    Unordered(&'static str),
    Ordered(Rc<Body>),
}

/// What is folded. There is an initial value and a type for each result.
#[derive(Clone)]
pub struct Folding {
    pub combiner: Combiner,
    pub types: Vec<Term>,
    pub initial: Vec<Term>,
    pub extents: Vec<Term>,
}

/// A fold of open length, with its items at an index that stands for any.
#[derive(Clone)]
pub struct Fold {
    /// Without the extents that are 1.
    folding: Folding,
    index: Vec<Term>,
    items: Vec<Term>,
    results: Vec<Term>,
}

type Items<'i, 'a> = &'i mut dyn FnMut(&mut Walker<'a>, &[Term]) -> Step<Vec<Term>>;

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, new| {
        let insertions = |own: &Vec<usize>| {
            Vec::from_iter(
                (0..=new)
                    .rev()
                    .map(|at| [&own[..at], &[new], &own[at..]].concat()),
            )
        };
        shorter.iter().flat_map(insertions).collect()
    })
}

impl<'a> Walker<'a> {
    pub(super) fn run_fold(
        &mut self,
        mut folding: Folding,
        items: Items<'_, 'a>,
    ) -> Step<Vec<Term>> {
        let extents = Vec::from_iter(folding.extents.iter().map(|&extent| self.resolve(extent)));
        let known: Option<Vec<_>> = extents
            .iter()
            .map(|&extent| self.terms.as_number(extent))
            .collect();
        let known = if extents.contains(&ZERO) {
            Some(vec![0])
        } else {
            known
        };
        if let Some(known) = known.filter(|known| {
            known
                .iter()
                .try_fold(1, |all: i128, &one| all.checked_mul(one))
                .is_some_and(|count| count <= MAX_ITEMS)
        }) {
            let rows = self
                .all_indices(&known)
                .iter()
                .map(|index| items(self, index))
                .collect::<Step<_>>()?;
            return self.write_out(folding, rows);
        }
        let long = Vec::from_iter((0..extents.len()).filter(|&axis| extents[axis] != ONE));
        folding.extents = long.iter().map(|&axis| extents[axis]).collect();
        let mut items_at = |this: &mut Self, index: &[Term], own: &[Term]| {
            let inside = Vec::from_iter(
                index
                    .iter()
                    .zip(own)
                    .map(|(&at, &extent)| this.terms.is_below(at, extent)),
            );
            let is_inside = this.terms.all(inside);
            Ok((
                is_inside,
                this.guarded(is_inside, |this| {
                    items(this, &placed(extents.len(), &long, index))
                })?,
            ))
        };
        for earlier in self.state.folds.clone() {
            if earlier.folding.combiner != folding.combiner || earlier.index.len() != long.len() {
                continue;
            }
            let is_ordered = matches!(folding.combiner, Combiner::Ordered(_));
            for order in permutations(long.len())
                .into_iter()
                .take(if is_ordered { 1 } else { 120 })
            {
                let pick = |list: &[Term]| Vec::from_iter(order.iter().map(|&at| list[at]));
                let theirs = [
                    earlier.folding.types.clone(),
                    earlier.folding.initial.clone(),
                    pick(&earlier.folding.extents),
                ];
                let is_alike = self.are_same(
                    &theirs.concat(),
                    &[&folding.types[..], &folding.initial, &folding.extents].concat(),
                );
                if self.follows(is_alike)? {
                    let (is_inside, own) = items_at(self, &pick(&earlier.index), &folding.extents)?;
                    let agree = self.are_same(&own, &earlier.items);
                    if self.guarded(is_inside, |this| this.follows(agree))? {
                        return Ok(earlier.results);
                    }
                }
            }
        }
        let index = Vec::from_iter(long.iter().map(|_| self.fresh(Role::Index, Sort::Int)));
        let (_, items) = items_at(self, &index, &folding.extents)?;
        let results = Vec::from_iter(folding.types.iter().map(|&ty| {
            let identity = self.fresh(Role::Other, Sort::Bool);
            self.terms.unknown(Op::Unspecified("fold"), ty, &[identity])
        }));
        self.state.folds.push(Fold {
            folding,
            index,
            items,
            results: results.clone(),
        });
        Ok(results)
    }

    fn are_same(&mut self, a: &[Term], b: &[Term]) -> Term {
        let each = Vec::from_iter(a.iter().zip(b).map(|(&a, &b)| self.terms.same(a, b)));
        self.terms.all(each)
    }

    fn write_out(&mut self, folding: Folding, rows: Vec<Vec<Term>>) -> Step<Vec<Term>> {
        let name = match &folding.combiner {
            Combiner::Unordered(name) => *name,
            Combiner::Ordered(body) => {
                return rows.into_iter().try_fold(folding.initial, |total, row| {
                    self.run_body(body, &[total, row].concat())
                });
            }
        };
        let (function, ty) = (Function::named(name), self.resolve(folding.types[0]));
        let (mut pending, mut items) = ([rows.concat(), folding.initial].concat(), Vec::new());
        while let Some(item) = pending.pop() {
            let item = self.resolve(item);
            match (function.is_idempotent() || name == "xor")
                && *self.terms.op(item) == Op::Elementwise(function)
            {
                true => pending.extend(&self.terms.arguments(item)[2..]),
                false => items.push(item),
            }
        }
        // One order stands for all, so that folds of the same items are the same term.
        items.sort_unstable();
        items.dedup_by(|a, b| function.is_idempotent() && a == b);
        Ok(Vec::from_iter(items.into_iter().reduce(|total, item| {
            self.terms.apply(name, ty, &[total, item])
        })))
    }

    /// The fold of a `reduce` or a `reduce_window`, and its inputs.
    pub(super) fn reduction<'h>(
        &mut self,
        place: Place<'h>,
        extents: Vec<Term>,
    ) -> Step<(Folding, &'h [NodeId])> {
        let Val::Body(body) = self.attribute(place, "body") else {
            return unsupported("another definition of `body`");
        };
        let (inputs, initial) = place.head.operands.split_at(place.head.results.len());
        let types = Vec::from_iter(place.head.results.iter().map(|ty| ty.element));
        let own = Vec::from_iter(
            place
                .head
                .operands
                .iter()
                .chain(body.arguments.iter())
                .map(|&id| self.type_of(id).element),
        );
        let has_one_type = self.are_same(&own, &types.repeat(4));
        if !self.follows(has_one_type)? {
            return unsupported("a reduction in a wider type");
        }
        let found = |ids: &[NodeId]| Vec::from_iter(ids.iter().map(|&id| self.find(id)));
        let body = Rc::new(Body {
            arguments: found(&body.arguments).into(),
            results: found(&body.results),
        });
        let mut combiner = Combiner::Ordered(body.clone());
        if let [result] = body.results[..]
            && let Some(Definition::Result(head, _)) = self.node(result).definitions.first()
        {
            let name = self
                .library
                .name(head.op)
                .as_str()
                .strip_prefix("stablehlo.")
                .unwrap_or_default();
            let operands = found(&head.operands);
            if Function::named(name).commutes()
                && body
                    .arguments
                    .iter()
                    .all(|argument| operands.contains(argument))
            {
                combiner = Combiner::Unordered(name);
            }
        }
        let initial = initial
            .iter()
            .map(|&id| self.element(id, &[]))
            .collect::<Step<_>>()?;
        Ok((
            Folding {
                combiner,
                types,
                initial,
                extents,
            },
            inputs,
        ))
    }

    pub(super) fn reduce(&mut self, place: Place) -> Step<Term> {
        let (mut reduced, own) = (
            self.axes(place, "dimensions")?,
            self.type_of(place.head.operands[0]),
        );
        reduced.sort_unstable();
        let (rank, extents) = (
            own.sizes().len(),
            reduced.iter().map(|&axis| own.sizes()[axis]).collect(),
        );
        let (axes, (folding, inputs)) = (
            [other_axes(rank, &reduced), reduced].concat(),
            self.reduction(place, extents)?,
        );
        let items = &mut |this: &mut Self, inner: &[Term]| {
            let index = placed(rank, &axes, &[place.index, inner].concat());
            inputs
                .iter()
                .map(|&input| this.element(input, &index))
                .collect()
        };
        Ok(self.run_fold(folding, items)?[place.result])
    }

    /// A sum of products from zero. `factors` gives the two of each, in the types of the op's operands.
    pub(super) fn contraction(
        &mut self,
        place: Place,
        extents: Vec<Term>,
        factors: Items<'_, 'a>,
    ) -> Step<Term> {
        let result = place.head.results[0].element;
        let (is_half, single) = (
            self.terms.among(result, types::HALVES),
            self.terms.int(types::F32),
        );
        let (ty, zero) = (
            self.terms.ite(is_half, single, result),
            self.terms.float(0.0, Format::DOUBLE),
        );
        let initial = vec![self.terms.element_of(zero, ty)];
        let items = &mut |this: &mut Self, inner: &[Term]| {
            let mut factors = factors(this, inner)?;
            for (factor, &operand) in factors.iter_mut().zip(&place.head.operands) {
                *factor = this.defined(
                    place,
                    Function::named("convert"),
                    &[ty, this.type_of(operand).element, *factor],
                )?;
            }
            Ok(vec![this.terms.apply("multiply", ty, &factors)])
        };
        let sum = self.run_fold(
            Folding {
                combiner: Combiner::Unordered("add"),
                types: vec![ty],
                initial,
                extents,
            },
            items,
        )?[0];
        Ok(self.conversion(sum, ty, result).0)
    }

    pub(super) fn dot(&mut self, place: Place) -> Step<Term> {
        let (lhs, rhs) = (place.head.operands[0], place.head.operands[1]);
        let (row, column) = place.index.split_at(self.type_of(lhs).sizes().len() - 1);
        let factors = &mut |this: &mut Self, inner: &[Term]| {
            Ok(vec![
                this.element(lhs, &[row, inner].concat())?,
                this.element(rhs, &[inner, column].concat())?,
            ])
        };
        self.contraction(place, self.type_of(rhs).sizes()[..1].to_vec(), factors)
    }

    pub(super) fn dot_general(&mut self, place: Place) -> Step<Term> {
        let (mut sides, mut extents, mut taken) = (Vec::new(), Vec::new(), 0);
        for (side, &operand) in ["lhs", "rhs"].iter().zip(&place.head.operands) {
            let batching = self.axes(
                place,
                &format!("dot_dimension_numbers.{side}_batching_dimensions"),
            )?;
            let summed = self.axes(
                place,
                &format!("dot_dimension_numbers.{side}_contracting_dimensions"),
            )?;
            let own = self.type_of(operand);
            let free = other_axes(own.sizes().len(), &[&batching[..], &summed].concat());
            let (batch, others) = place.index.split_at(batching.len());
            extents = summed.iter().map(|&axis| own.sizes()[axis]).collect();
            sides.push((
                operand,
                [batch, &others[taken..][..free.len()]].concat(),
                [batching, free.clone(), summed].concat(),
            ));
            taken = free.len();
        }
        let factors = &mut |this: &mut Self, inner: &[Term]| {
            let each = sides.iter().map(|(operand, outer, axes)| {
                this.element(
                    *operand,
                    &placed(axes.len(), axes, &[outer, inner].concat()),
                )
            });
            each.collect()
        };
        self.contraction(place, extents, factors)
    }
}
