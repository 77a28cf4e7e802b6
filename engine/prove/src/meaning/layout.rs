//! The ops that move elements, as where each one comes from.

use super::{Place, placed};
use crate::graph::NodeId;
use crate::stop::Step;
use crate::terms::{ONE, Term, ZERO};
use crate::walker::Walker;

impl Walker<'_> {
    /// The position of an index in row-major order.
    pub fn position_of(&mut self, index: &[Term], sizes: &[Term]) -> Term {
        index.iter().zip(sizes).fold(ZERO, |outer, (&at, &size)| {
            let start = self.terms.multiply(outer, size);
            self.terms.add(start, at)
        })
    }

    pub(super) fn reshaped_element(
        &mut self,
        source: NodeId,
        sizes: &[Term],
        index: &[Term],
    ) -> Step<Term> {
        let (own, position) = (self.type_of(source), self.position_of(index, sizes));
        let (mut position, mut index) = (self.resolve(position), vec![ZERO; own.sizes().len()]);
        for (axis, &size) in own.sizes().iter().enumerate().skip(1).rev() {
            let size = self.resolve(size);
            let [whole, rest] = self.terms.split_multiples(position, size);
            let is_small = self.terms.is_below(rest, size);
            let times = if rest == ZERO || self.follows(is_small)? {
                whole
            } else {
                self.terms.quotient(position, size)
            };
            (index[axis], position) = (self.terms.remainder(position, size, times), times);
        }
        if let Some(first) = index.first_mut() {
            *first = if self.resolve(own.sizes()[0]) == ONE {
                ZERO
            } else {
                position
            };
        }
        self.element(source, &index)
    }

    pub(super) fn transpose(&mut self, place: Place) -> Step<Term> {
        let axes = self.axes(place, "permutation")?;
        self.element(
            place.head.operands[0],
            &placed(axes.len(), &axes, place.index),
        )
    }

    pub(super) fn broadcast(&mut self, place: Place) -> Step<Term> {
        let added = self.numbers(place, "broadcast_sizes")?.len();
        self.element(place.head.operands[0], &place.index[added..])
    }

    pub(super) fn broadcast_in_dim(&mut self, place: Place) -> Step<Term> {
        let (source, mut index) = (place.head.operands[0], Vec::new());
        for (axis, &size) in self
            .axes(place, "broadcast_dimensions")?
            .into_iter()
            .zip(self.type_of(source).sizes())
        {
            let is_kept = self.terms.same(size, place.head.results[0].sizes()[axis]);
            let is_repeated = self.terms.same(size, ONE);
            let is_kept =
                self.resolve(is_kept) == crate::terms::TRUE || !self.branch(is_repeated)?;
            index.push(if is_kept { place.index[axis] } else { ZERO });
        }
        self.element(source, &index)
    }

    pub(super) fn reverse(&mut self, place: Place) -> Step<Term> {
        let mut index = place.index.to_vec();
        for axis in self.axes(place, "dimensions")? {
            let last = self.terms.plus(place.head.results[0].sizes()[axis], -1);
            index[axis] = self.terms.subtract(last, index[axis]);
        }
        self.element(place.head.operands[0], &index)
    }

    pub(super) fn slice(&mut self, place: Place) -> Step<Term> {
        let (starts, strides) = (
            self.numbers(place, "start_indices")?,
            self.numbers(place, "strides")?,
        );
        let index = Vec::from_iter((0..starts.len()).map(|axis| {
            self.position_of(&[place.index[axis], starts[axis]], &[ONE, strides[axis]])
        }));
        self.element(place.head.operands[0], &index)
    }

    /// Which element stands at a position once they are `step` apart and start at `low`, and whether one does.
    pub(super) fn spread_position(
        &mut self,
        position: Term,
        low: Term,
        step: Term,
        size: Term,
    ) -> (Term, Term) {
        let (offset, step) = (self.terms.subtract(position, low), self.resolve(step));
        let offset = self.resolve(offset);
        let at = self.terms.quotient(offset, step);
        let rest = self.terms.remainder(offset, step, at);
        let parts = [self.terms.is_zero(rest), self.terms.is_below(at, size)];
        (at, self.terms.all(parts))
    }

    pub(super) fn pad(&mut self, place: Place) -> Step<Term> {
        let (lows, gaps) = (
            self.numbers(place, "edge_padding_low")?,
            self.numbers(place, "interior_padding")?,
        );
        let (source, fill) = (
            place.head.operands[0],
            self.element(place.head.operands[1], &[])?,
        );
        let own = self.type_of(source);
        let each = own.sizes().iter().enumerate().map(|(axis, &size)| {
            let step = self.terms.plus(gaps[axis], 1);
            self.spread_position(place.index[axis], lows[axis], step, size)
        });
        let (index, conditions): (Vec<_>, Vec<_>) = each.unzip();
        let is_inside = self.terms.all(conditions);
        self.element_or(is_inside, source, &index, fill)
    }

    pub(super) fn concatenate(&mut self, place: Place) -> Step<Term> {
        let axis = self.axis(place, "dimension")?;
        let (mut index, mut pieces) = (place.index.to_vec(), Vec::new());
        for &piece in &place.head.operands {
            let size = self.type_of(piece).sizes()[axis];
            pieces.push((self.terms.is_below(index[axis], size), piece, index.clone()));
            index[axis] = self.terms.subtract(index[axis], size);
        }
        // The index lies in some piece, so the last that can hold it needs no test.
        let mut value = None;
        for (is_inside, piece, index) in pieces.into_iter().rev() {
            let is_inside = self.resolve(is_inside);
            value = match value {
                _ if is_inside == crate::terms::FALSE => value,
                None => Some(self.guarded(is_inside, |this| this.element(piece, &index))?),
                Some(later) => Some(self.element_or(is_inside, piece, &index, later)?),
            };
        }
        Ok(value.unwrap_or_else(|| {
            self.terms.unknown(
                crate::terms::Op::Unspecified("nowhere"),
                place.head.results[0].element,
                &[],
            )
        }))
    }
}
