//! Builds lists, and loops over them.

use std::rc::Rc;

use satura_dsl::program::{Element, Expr, Loop};

use super::{Evaluator, Outcome, Values, fault};
use crate::{Value, operators};

impl<'a> Evaluator<'a> {
    /// The elements with their splices made, or `None` if a spliced list is unknown.
    #[inline(never)]
    pub(crate) fn elements(&mut self, elements: &'a [Element]) -> Outcome<Option<Values>> {
        let mut values = Values::new();
        for Element { expr, spread } in elements {
            match self.eval(expr)? {
                value if !spread => values.push(value),
                Value::List(items) => values.extend(items.iter().cloned()),
                _ => return Ok(None),
            }
            check_length(values.len())?;
        }
        Ok(Some(values))
    }

    #[inline(never)]
    pub(super) fn comprehension(&mut self, element: &'a Expr, loops: &'a [Loop]) -> Outcome {
        let mut values = Vec::new();
        let turns = self.each(loops, &mut |this| {
            values.push(this.eval(element)?);
            check_length(values.len()).map(|()| false)
        })?;
        Ok(if turns == Turns::All {
            Value::List(values.into())
        } else {
            Value::Unknown
        })
    }

    #[inline(never)]
    pub(super) fn quantify(
        &mut self,
        decisive: bool,
        condition: &'a Expr,
        loops: &'a [Loop],
    ) -> Outcome<Option<bool>> {
        let mut is_certain = true;
        let turns = self.each(loops, &mut |this| {
            let answer = this.test(condition)?;
            is_certain &= answer.is_some();
            Ok(answer == Some(decisive))
        })?;
        Ok(match turns {
            Turns::Stopped => Some(decisive),
            Turns::All if is_certain => Some(!decisive),
            _ => None,
        })
    }

    /// Runs `turn` for each turn of the nested loops, until it returns true.
    pub(crate) fn each(
        &mut self,
        loops: &'a [Loop],
        turn: &mut dyn FnMut(&mut Self) -> Outcome<bool>,
    ) -> Outcome<Turns> {
        let (outer, inner) = loops.split_first().expect("the grammar asks for a loop");
        let mut lists = smallvec::SmallVec::<[Rc<[Value]>; 3]>::new();
        for (_, list) in &outer.lists {
            let Value::List(list) = self.eval(list)? else {
                return Ok(Turns::Some);
            };
            lists.push(list);
        }
        if let Some(other) = lists.iter().find(|list| list.len() != lists[0].len()) {
            return fault(
                outer.span,
                format!(
                    "the loop's lists have the lengths {} and {}",
                    lists[0].len(),
                    other.len()
                ),
            );
        }
        let mut turns = Turns::All;
        for index in 0..lists[0].len() {
            self.step()?;
            for ((slot, _), list) in outer.lists.iter().zip(&lists) {
                self.set(*slot, list[index].clone());
            }
            let is_wanted = outer
                .filter
                .as_ref()
                .map_or(Ok(Some(true)), |filter| self.test(filter))?;
            match is_wanted {
                Some(true) if !inner.is_empty() => turns = turns.max(self.each(inner, turn)?),
                Some(true) if turn(self)? => return Ok(Turns::Stopped),
                Some(_) => {}
                None => turns = Turns::Some,
            }
            if turns == Turns::Stopped {
                break;
            }
        }
        Ok(turns)
    }
}

/// Which turns of a loop were taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Turns {
    All,
    /// A list or a filter was unknown.
    Some,
    Stopped,
}

fn check_length(length: usize) -> Outcome<()> {
    operators::check_length(length).or_else(|message| fault(None, message))
}
