//! Matches operands and the elements of lists, where a pattern may swap two or cover a run.

use satura_dsl::program::{Each, Item, Pattern};
use smallvec::SmallVec;

use super::{MAX_SEARCH_STEPS, Next};
use crate::eval::Outcome;
use crate::{Evaluator, Value};

/// How many operands `(...)...` can cover. Each takes a few frames of the stack.
const MAX_RUN: usize = 2_000;

impl<'a> Evaluator<'a> {
    pub(crate) fn sequence(
        &mut self,
        items: &'a [Item],
        values: &[Value],
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let free = items.iter().zip(values).take_while(|(item, value)| {
            matches!(item, Item::One(pattern) if self.bind_free(pattern, |_| (*value).clone()))
        });
        let count = free.count();
        let outcome = self.first_item(&items[count..], &values[count..], next);
        for item in &items[..count] {
            if let Item::One(pattern) = item {
                self.unbind(pattern);
            }
        }
        outcome
    }

    #[inline(always)]
    fn first_item(
        &mut self,
        items: &'a [Item],
        values: &[Value],
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let Some((item, rest)) = items.split_first() else {
            return if values.is_empty() {
                next(self)
            } else {
                Ok(false)
            };
        };
        match (item, values) {
            (Item::One(pattern), [first, others @ ..]) => {
                self.pattern(pattern, first, None, &mut |this| {
                    this.sequence(rest, others, next)
                })
            }
            (Item::Either(patterns), [a, b, others @ ..]) => {
                for (first, second) in [(a, b), (b, a)]
                    .into_iter()
                    .take(if a == b { 1 } else { 2 })
                {
                    let is_done = self.pattern(&patterns[0], first, None, &mut |this| {
                        this.pattern(&patterns[1], second, None, &mut |this| {
                            this.sequence(rest, others, next)
                        })
                    })?;
                    if is_done {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            (Item::One(_) | Item::Either(_), _) => Ok(false),
            (Item::Run(_) | Item::Each(_), _) => self.run(item, rest, values, next),
        }
    }

    fn run(
        &mut self,
        item: &'a Item,
        rest: &'a [Item],
        values: &[Value],
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let Some(longest) = values
            .len()
            .checked_sub(rest.iter().map(Item::fixed_length).sum())
        else {
            return Ok(false);
        };
        let shortest = if rest.iter().any(|item| item.fixed_length() == 0) {
            0
        } else {
            longest
        };
        for length in shortest..=longest {
            let (run, others) = values.split_at(length);
            let mut then = |this: &mut Self| this.sequence(rest, others, next);
            self.steps += length as u64 / 8;
            let is_done = match item {
                _ if self.steps > MAX_SEARCH_STEPS => return Ok(false),
                Item::Each(each) if length <= MAX_RUN => {
                    self.each_of(each, run, &mut Vec::new(), &mut then)?
                }
                Item::Run(Pattern::Any) => then(self)?,
                Item::Run(pattern) => {
                    self.pattern(pattern, &Value::List(run.into()), None, &mut then)?
                }
                _ => false,
            };
            if is_done {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `gathered` holds the collected variables of the elements so far, element by element.
    fn each_of(
        &mut self,
        each: &'a Each,
        values: &[Value],
        gathered: &mut Vec<Value>,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        self.steps += 1;
        let Some((first, others)) = values.split_first() else {
            if each
                .shared
                .iter()
                .any(|&slot| *self.slot(slot) == Value::Unbound)
            {
                return Ok(false);
            }
            for (offset, &(_, list)) in each.collected.iter().enumerate() {
                *self.slot(list) = Value::list(
                    gathered
                        .iter()
                        .skip(offset)
                        .step_by(each.collected.len())
                        .cloned(),
                );
            }
            return next(self);
        };
        self.pattern(&each.pattern, first, None, &mut |this| {
            if this.steps > MAX_SEARCH_STEPS {
                return Ok(false);
            }
            let mark = gathered.len();
            gathered.extend(
                each.collected
                    .iter()
                    .map(|&(slot, _)| this.slot(slot).clone()),
            );
            let saved: SmallVec<[Value; 4]> = each
                .local
                .iter()
                .map(|&slot| std::mem::take(this.slot(slot)))
                .collect();
            let outcome = this.each_of(each, others, gathered, next);
            each.local
                .iter()
                .zip(saved)
                .for_each(|(&slot, value)| *this.slot(slot) = value);
            gathered.truncate(mark);
            outcome
        })
    }
}
