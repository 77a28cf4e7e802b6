//! Chooses element types and constants that meet a rule's conditions on single variables.
//!
//! Blind guesses seldom meet three such conditions at once. A guided instance is no weaker a test:
//! the matcher would have refused whatever it avoids.

use satura_dsl::program::{Expr, Pattern, Slot};
use satura_ir::{Elements, Type};
use satura_ops::Value;

use super::Builder;
use super::settings::elements;
use crate::numbers;

/// No more of the numbers in the rule's text are tried as a constant.
const MAX_NUMBERS: usize = 12;

/// A value of which only the type is known. No instance has so many nodes.
pub fn stand_in(ty: Type) -> Value {
    Value::Ssa((1 << 30).into(), ty)
}

impl<'a> Builder<'a, '_> {
    /// `ty`, or the same shape with another element type if a condition on the pattern's variables
    /// refuses it. `subject` gives what those variables hold for a type.
    pub(super) fn guided_type(
        &mut self,
        pattern: &'a Pattern,
        ty: Type,
        subject: fn(Type) -> Value,
    ) -> Type {
        let conditions = self.conditions(pattern);
        let hints = self.hints;
        let mut may_fit = |ty| {
            self.answers(&conditions, subject(ty))
                .all(|it| it != Some(false))
        };
        if may_fit(ty) {
            return ty;
        }
        let others = hints
            .types
            .iter()
            .chain(elements())
            .filter(|one| !one.is_quantized());
        let others = others.map(|&element| ty.with_element(element));
        let fitting: Vec<_> = others.filter(|&other| may_fit(other)).collect();
        self.choices.pick(&fitting).unwrap_or(ty)
    }

    /// A splat that meets the conditions on the pattern's variables, if an argument would not.
    pub(super) fn guided_constant(&mut self, pattern: &'a Pattern, ty: Type) -> Option<Value> {
        let conditions = self.conditions(pattern);
        let is_true = |answer| answer == Some(true);
        let is_plain = !ty.is_quantized() && !numbers::is_complex(ty);
        if self.answers(&conditions, stand_in(ty)).all(is_true)
            || !is_plain
            || self.choices.one_in(8)
        {
            return None;
        }
        ty.element_count()
            .filter(|&count| count <= self.settings.room())?;
        let named = self.hints.numbers.iter().take(MAX_NUMBERS);
        let named = named.flat_map(|&number| [number, number / 2.0, number + 1.0, -number]);
        let mut words = numbers::special(ty)[..numbers::FOREMOST].to_vec();
        words.extend(named.map(|number| numbers::word(ty, number)));
        let (start, size, guesses) = (
            self.choices.below(words.len()),
            self.instance.nodes.len(),
            self.guesses,
        );
        words.rotate_left(start);
        let found = words.into_iter().find_map(|word| {
            self.instance.truncate(size);
            let value = self.constant_of(Elements::from_words(ty, [word]), ty)?;
            self.answers(&conditions, value.clone())
                .all(is_true)
                .then_some(value)
        });
        // These ops cannot fail, so they do not count against the guesses of one instance.
        self.guesses = guesses + 1;
        if found.is_none() {
            self.instance.truncate(size);
        }
        found
    }

    /// The conditions on the variables that the pattern binds at its top.
    fn conditions(&self, pattern: &'a Pattern) -> Vec<(Slot, &'a Expr)> {
        // A hinted op has variables of its own, which the conditions do not speak of.
        if !self.settings.is_guided || self.hint_depth > 0 || self.is_in_body {
            return Vec::new();
        }
        let (slot, inner) = match pattern {
            Pattern::Variable(slot) => (*slot, None),
            Pattern::Named(slot, inner) => (*slot, Some(&**inner)),
            _ => return Vec::new(),
        };
        let own = self.hints.conditions.iter().filter(|own| own.0 == slot);
        let further = inner.into_iter().chain(self.argument_of(slot));
        own.copied()
            .chain(further.flat_map(|other| self.conditions(other)))
            .collect()
    }

    /// What each condition says of `value`. `None` is unknown.
    fn answers(
        &mut self,
        conditions: &[(Slot, &'a Expr)],
        value: Value,
    ) -> impl Iterator<Item = Option<bool>> {
        conditions.iter().map(move |&(slot, condition)| {
            let old = std::mem::replace(&mut self.slots[slot], value.clone());
            let answer = self.evaluate(condition);
            self.slots[slot] = old;
            answer?.as_bool()
        })
    }
}
