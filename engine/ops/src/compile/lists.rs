//! Compiles lists, and loops over them.

use std::rc::Rc;

use satura_dsl::Span;
use satura_dsl::program::{Element, Expr, Loop, Slot};
use smallvec::SmallVec;

use super::{Compiler, Operand, Test, computed};
use crate::fault::{Outcome, fault};
use crate::{Evaluator, Value, operators};

pub(super) type Values = SmallVec<[Value; 4]>;

/// The elements of a list or the operands of an op, each with whether it is spliced in.
pub(super) struct Elements(Vec<(Operand, bool)>);

pub(crate) struct LoopCode {
    lists: Vec<(Slot, Operand)>,
    filter: Option<Test>,
    span: Span,
}

/// Which iterations of a loop were taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Iterations {
    All,
    /// A list or a filter was unknown.
    Some,
    Stopped,
}

impl Elements {
    /// `None` if a spliced list is unknown.
    pub fn get(&self, evaluator: &mut Evaluator) -> Outcome<Option<Values>> {
        self.get_with_sizes(evaluator, |_| {})
    }

    /// The same, and `note` hears how many values each element stands for.
    pub fn get_with_sizes(
        &self,
        evaluator: &mut Evaluator,
        mut note: impl FnMut(usize),
    ) -> Outcome<Option<Values>> {
        let mut values = Values::new();
        for (operand, is_spliced) in &self.0 {
            let before = values.len();
            match operand.get(evaluator)? {
                value if !is_spliced => values.push(value),
                Value::List(items) => values.extend(items.iter().cloned()),
                _ => return Ok(None),
            }
            note(values.len() - before);
            operators::check_length(values.len()).or_else(|message| fault(None, message))?;
        }
        Ok(Some(values))
    }
}

impl Compiler<'_> {
    pub(super) fn elements(&mut self, elements: &[Element]) -> Elements {
        Elements(
            elements
                .iter()
                .map(|one| (self.value(&one.expr), one.spread))
                .collect(),
        )
    }

    pub(super) fn list(&mut self, elements: &[Element]) -> Operand {
        let elements = self.elements(elements);
        let constants = elements.0.iter().map(|element| match element {
            (Operand::Constant(value), false) => Some(value.clone()),
            _ => None,
        });
        match constants.collect() {
            Some(items) => Operand::Constant(Value::List(items)),
            None => computed(move |evaluator| match elements.get(evaluator)? {
                Some(values) => new_list(evaluator, values),
                None => Ok(Value::Unknown),
            }),
        }
    }

    pub(super) fn comprehension(&mut self, element: &Expr, loops: &[Loop]) -> Operand {
        let (loops, element) = (self.headers(loops), self.value(element));
        computed(move |evaluator| {
            let mut values = SmallVec::<[Value; 8]>::new();
            let iterations = each(evaluator, &loops, &mut |evaluator| {
                values.push(element.get(evaluator)?);
                operators::check_length(values.len()).or_else(|message| fault(None, message))?;
                Ok(false)
            })?;
            match iterations {
                Iterations::All => new_list(evaluator, values),
                _ => Ok(Value::Unknown),
            }
        })
    }

    pub(super) fn fold(
        &mut self,
        total: Slot,
        [start, step]: &[Expr; 2],
        loops: &[Loop],
    ) -> Operand {
        let (start, loops, step) = (self.value(start), self.headers(loops), self.value(step));
        computed(move |evaluator| {
            let mut value = start.get(evaluator)?;
            let iterations = each(evaluator, &loops, &mut |evaluator| {
                evaluator.set(total, std::mem::take(&mut value));
                value = step.get(evaluator)?;
                Ok(false)
            })?;
            Ok(if iterations == Iterations::All {
                value
            } else {
                Value::Unknown
            })
        })
    }

    pub(super) fn quantify(&mut self, decisive: bool, condition: &Expr, loops: &[Loop]) -> Test {
        let (loops, condition) = (self.headers(loops), self.test(condition));
        Box::new(move |evaluator| {
            let mut is_certain = true;
            let iterations = each(evaluator, &loops, &mut |evaluator| {
                let answer = condition(evaluator)?;
                is_certain &= answer.is_some();
                Ok(answer == Some(decisive))
            })?;
            Ok(match iterations {
                Iterations::Stopped => Some(decisive),
                Iterations::All if is_certain => Some(!decisive),
                _ => None,
            })
        })
    }

    fn headers(&mut self, loops: &[Loop]) -> Vec<LoopCode> {
        loops.iter().map(|each| self.header(each)).collect()
    }

    pub(super) fn header(&mut self, each: &Loop) -> LoopCode {
        LoopCode {
            lists: each
                .lists
                .iter()
                .map(|(slot, list)| (*slot, self.value(list)))
                .collect(),
            filter: each.filter.as_ref().map(|filter| self.test(filter)),
            span: each.span,
        }
    }
}

/// Lists share their parts, so the limit on their length counts all that is nested in them.
fn new_list<A: smallvec::Array<Item = Value>>(
    evaluator: &mut Evaluator,
    mut values: SmallVec<A>,
) -> Outcome {
    // Unlike `into_iter`, this has an exact length, and so allocates once.
    let list = Value::List(values.iter_mut().map(std::mem::take).collect());
    let size = list.size();
    operators::check_length(size).or_else(|message| fault(None, message))?;
    evaluator.spend(size / 8).map(|()| list)
}

/// Runs `iteration` for each iteration of the nested loops, until it returns true.
pub(crate) fn each<'a>(
    evaluator: &mut Evaluator<'a>,
    loops: &[LoopCode],
    iteration: &mut impl FnMut(&mut Evaluator<'a>) -> Outcome<bool>,
) -> Outcome<Iterations> {
    let (outer, inner) = loops.split_first().expect("the grammar asks for a loop");
    let mut lists = SmallVec::<[Rc<[Value]>; 3]>::new();
    for (_, list) in &outer.lists {
        let Value::List(list) = list.get(evaluator)? else {
            return Ok(Iterations::Some);
        };
        lists.push(list);
    }
    let length = lists[0].len();
    if let Some(other) = lists.iter().find(|list| list.len() != length) {
        let message = format!(
            "the loop's lists have the lengths {length} and {}",
            other.len()
        );
        return fault(outer.span, message);
    }
    let mut iterations = Iterations::All;
    for index in 0..length {
        evaluator.spend(1)?;
        for ((slot, _), list) in outer.lists.iter().zip(&lists) {
            evaluator.set(*slot, list[index].clone());
        }
        match outer
            .filter
            .as_ref()
            .map_or(Ok(Some(true)), |filter| filter(evaluator))?
        {
            Some(true) if !inner.is_empty() => {
                iterations = iterations.max(each(evaluator, inner, iteration)?)
            }
            Some(true) if iteration(evaluator)? => iterations = Iterations::Stopped,
            Some(_) => {}
            None => iterations = Iterations::Some,
        }
        if iterations == Iterations::Stopped {
            break;
        }
    }
    Ok(iterations)
}
