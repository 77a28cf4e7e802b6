//! The ops that slide a window over a padded and dilated tensor.

use super::{Place, placed};
use crate::stop::Step;
use crate::terms::{Format, ONE, Term};
use crate::walker::Walker;

/// A number for each axis of the window, and two in `padding`.
struct Window {
    strides: Vec<Term>,
    padding: Vec<Term>,
    base_dilations: Vec<Term>,
    dilations: Vec<Term>,
}

impl Walker<'_> {
    fn window(&self, place: Place, [base_dilations, dilations]: [&str; 2]) -> Step<Window> {
        Ok(Window {
            strides: self.numbers(place, "window_strides")?,
            padding: self.numbers(place, "padding")?,
            base_dilations: self.numbers(place, base_dilations)?,
            dilations: self.numbers(place, dilations)?,
        })
    }

    /// The index under a cell of the window at `outer`, and whether that is no padding.
    fn cell(
        &mut self,
        window: &Window,
        outer: &[Term],
        inner: &[Term],
        sizes: &[Term],
    ) -> (Vec<Term>, Term) {
        let each = sizes.iter().enumerate().map(|(axis, &size)| {
            let offset = self.terms.multiply(inner[axis], window.dilations[axis]);
            let position = self.position_of(&[outer[axis], offset], &[ONE, window.strides[axis]]);
            self.spread_position(
                position,
                window.padding[2 * axis],
                window.base_dilations[axis],
                size,
            )
        });
        let (index, conditions): (Vec<_>, Vec<_>) = each.unzip();
        (index, self.terms.all(conditions))
    }

    pub(super) fn reduce_window(&mut self, place: Place) -> Step<Term> {
        let window = self.window(place, ["base_dilations", "window_dilations"])?;
        let (folding, inputs) = self.reduction(place, self.numbers(place, "window_dimensions")?)?;
        let (own, initial) = (self.type_of(inputs[0]), folding.initial.clone());
        let items = &mut |this: &mut Self, inner: &[Term]| {
            let (index, is_inside) = this.cell(&window, place.index, inner, own.sizes());
            inputs
                .iter()
                .zip(&initial)
                .map(|(&input, &fill)| this.element_or(is_inside, input, &index, fill))
                .collect()
        };
        Ok(self.run_fold(folding, items)?[place.result])
    }

    pub(super) fn convolution(&mut self, place: Place) -> Step<Term> {
        let mut layout = |fields: [&str; 3]| -> Step<Vec<usize>> {
            let each = fields
                .iter()
                .map(|field| self.axes(place, &format!("dimension_numbers.{field}")));
            Ok(each.collect::<Step<Vec<_>>>()?.concat())
        };
        let of_input = layout([
            "input_batch_dimension",
            "input_feature_dimension",
            "input_spatial_dimensions",
        ])?;
        let of_kernel = layout([
            "kernel_output_feature_dimension",
            "kernel_input_feature_dimension",
            "kernel_spatial_dimensions",
        ])?;
        let of_output = layout([
            "output_batch_dimension",
            "output_feature_dimension",
            "output_spatial_dimensions",
        ])?;
        let pick =
            |list: &[Term], axes: &[usize]| Vec::from_iter(axes.iter().map(|&axis| list[axis]));
        let (input, kernel, rank) = (
            place.head.operands[0],
            place.head.operands[1],
            of_input.len(),
        );
        let (own, lengths) = (
            self.type_of(input),
            pick(self.type_of(kernel).sizes(), &of_kernel),
        );
        let (outer, sizes) = (pick(place.index, &of_output), pick(own.sizes(), &of_input));
        let (window, reversal) = (
            self.window(place, ["lhs_dilation", "rhs_dilation"])?,
            self.numbers(place, "window_reversal")?,
        );
        // An output feature reads its group's part of the batch, and its group's part of the features.
        let mut group = |name: &str| -> Step<Term> {
            let count = self.numbers(place, name)?[0];
            let width = self.terms.quotient(lengths[0], count);
            Ok(self.terms.quotient(outer[1], width))
        };
        let groups = [group("batch_group_count")?, group("feature_group_count")?];
        let batch = self.position_of(
            &[groups[0], outer[0]],
            &[ONE, place.head.results[0].sizes()[of_output[0]]],
        );
        let zero = self.terms.float(0.0, Format::DOUBLE);
        let zero = self.terms.element_of(zero, own.element);
        let factors = &mut |this: &mut Self, inner: &[Term]| {
            let (cell, is_inside) = this.cell(&window, &outer[2..], &inner[1..], &sizes[2..]);
            let feature = this.position_of(&[groups[1], inner[0]], &[ONE, lengths[1]]);
            let mut tap = [&outer[1..2], inner].concat();
            for (axis, &is_reversed) in (2..).zip(&reversal) {
                let last = this.terms.plus(lengths[axis], -1);
                let mirrored = this.terms.subtract(last, tap[axis]);
                tap[axis] = this.terms.ite(is_reversed, mirrored, tap[axis]);
            }
            let index = placed(rank, &of_input, &[&[batch, feature], &cell[..]].concat());
            Ok(vec![
                this.element_or(is_inside, input, &index, zero)?,
                this.element(kernel, &placed(rank, &of_kernel, &tap))?,
            ])
        };
        self.contraction(place, lengths[1..].to_vec(), factors)
    }
}
