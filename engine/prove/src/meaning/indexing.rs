//! The ops that take an index from the elements of a tensor.

use super::{Place, other_axes, placed};
use crate::graph::NodeId;
use crate::stop::Step;
use crate::terms::{Term, ZERO, types};
use crate::walker::Walker;

impl Walker<'_> {
    /// A start, clamped so that a window of this length stays inside this size.
    fn start(&mut self, indices: NodeId, index: &[Term], length: Term, size: Term) -> Step<Term> {
        let (element, ty) = (self.element(indices, index)?, self.type_of(indices).element);
        let (wanted, room) = (
            self.terms.ask("@integer", types::I64, ty, &[element]),
            self.terms.subtract(size, length),
        );
        Ok(match self.resolve(room) {
            ZERO => ZERO,
            room => {
                let start = self.terms.least(wanted, room);
                self.terms.greatest(ZERO, start)
            }
        })
    }

    pub(super) fn dynamic_slice(&mut self, place: Place) -> Step<Term> {
        let (source, mut index) = (place.head.operands[0], place.index.to_vec());
        for (axis, &size) in self.type_of(source).sizes().iter().enumerate() {
            let start = self.start(
                place.head.operands[1 + axis],
                &[],
                place.head.results[0].sizes()[axis],
                size,
            )?;
            index[axis] = self.terms.add(start, index[axis]);
        }
        self.element(source, &index)
    }

    pub(super) fn dynamic_update_slice(&mut self, place: Place) -> Step<Term> {
        let (update, mut index, mut conditions) =
            (place.head.operands[1], place.index.to_vec(), Vec::new());
        for (axis, &length) in self.type_of(update).sizes().iter().enumerate() {
            let start = self.start(
                place.head.operands[2 + axis],
                &[],
                length,
                place.head.results[0].sizes()[axis],
            )?;
            index[axis] = self.terms.subtract(index[axis], start);
            conditions.push(self.terms.is_below(index[axis], length));
        }
        let (is_updated, old) = (
            self.terms.all(conditions),
            self.element(place.head.operands[0], place.index)?,
        );
        self.element_or(is_updated, update, &index, old)
    }

    pub(super) fn gather(&mut self, place: Place) -> Step<Term> {
        let fields = [
            "offset_dims",
            "collapsed_slice_dims",
            "operand_batching_dims",
            "start_indices_batching_dims",
            "start_index_map",
            "index_vector_dim",
        ];
        let lists: Vec<_> = fields
            .iter()
            .map(|field| self.axes(place, &format!("dimension_numbers.{field}")))
            .collect::<Step<_>>()?;
        let [offsets, collapsed, batching, partners, mapped, vector] = &lists[..] else {
            unreachable!("there are six fields")
        };
        let (source, indices, lengths) = (
            place.head.operands[0],
            place.head.operands[1],
            self.numbers(place, "slice_sizes")?,
        );
        let (own, rank) = (self.type_of(source), self.type_of(indices).sizes().len());
        let pick = |axes: &[usize]| Vec::from_iter(axes.iter().map(|&axis| place.index[axis]));
        let mut row = placed(
            rank,
            &other_axes(rank, vector),
            &pick(&other_axes(place.index.len(), offsets)),
        );
        let mut index = placed(
            lengths.len(),
            &other_axes(lengths.len(), &[&collapsed[..], batching].concat()),
            &pick(offsets),
        );
        batching
            .iter()
            .zip(partners)
            .for_each(|(&axis, &partner)| index[axis] = row[partner]);
        for (at, &axis) in (0..).zip(mapped) {
            if let Some(position) = row.get_mut(vector[0]) {
                *position = self.terms.int(at);
            }
            let start = self.start(indices, &row, lengths[axis], own.sizes()[axis])?;
            index[axis] = self.terms.add(start, index[axis]);
        }
        // A collapsed slice of length 0 has no element to read.
        let lengths = Vec::from_iter(
            collapsed
                .iter()
                .chain(batching)
                .map(|&axis| self.terms.less(ZERO, lengths[axis])),
        );
        let has_element = self.terms.all(lengths);
        if !place.is_built {
            self.assume_here(has_element)?;
        }
        let nothing = self.terms.unknown(
            crate::terms::Op::Unspecified("nowhere"),
            own.element,
            &index,
        );
        self.element_or(has_element, source, &index, nothing)
    }
}
