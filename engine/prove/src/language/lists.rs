//! Lists, and loops over them. A list's length is always known on a path.

use satura_dsl::program::{Element, Expr, Loop, Slot};

use super::{Frame, Val};
use crate::stop::{Step, Stop, unsupported};
use crate::terms::Term;
use crate::walker::Walker;

/// No path makes a longer list.
const MAX_LENGTH: i128 = 1 << 12;

/// Which iterations of a loop were taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Iterations {
    All,
    /// A list or a filter was unknown.
    Some,
    Stopped,
}

type Iteration<'i, 'a> = &'i mut dyn FnMut(&mut Walker<'a>, &mut Frame) -> Step<bool>;

impl<'a> Walker<'a> {
    /// `None` if a spliced list is unknown.
    pub fn spliced(
        &mut self,
        elements: &'a [Element],
        frame: &mut Frame,
    ) -> Step<Option<Vec<Val>>> {
        let mut all = Vec::new();
        for element in elements {
            match self.eval(&element.expr, frame)? {
                one if !element.spread => all.push(one),
                list => match self.items(list)? {
                    Some(items) => all.extend(items.iter().cloned()),
                    None => return Ok(None),
                },
            }
        }
        Ok(Some(all))
    }

    pub fn index(&mut self, list: Val, at: &Val) -> Step<Val> {
        Ok(match (self.items(list)?, at.as_int()) {
            (Some(items), Some(at)) => items[self.position(at, items.len())?].clone(),
            _ => Val::Unknown,
        })
    }

    /// Runs `iteration` for each iteration of the nested loops, until it returns true.
    pub fn iterate(
        &mut self,
        loops: &'a [Loop],
        frame: &mut Frame,
        iteration: Iteration<'_, 'a>,
    ) -> Step<Iterations> {
        let Some((outer, inner)) = loops.split_first() else {
            return Ok(if iteration(self, frame)? {
                Iterations::Stopped
            } else {
                Iterations::All
            });
        };
        let mut lists = Vec::new();
        for (_, list) in &outer.lists {
            let list = self.eval(list, frame)?;
            let Some(items) = self.items(list)? else {
                return Ok(Iterations::Some);
            };
            lists.push(items);
        }
        if lists.iter().any(|list| list.len() != lists[0].len()) {
            return Err(Stop::Fault("a loop's lists have different lengths".into()));
        }
        let mut iterations = Iterations::All;
        for at in 0..lists[0].len() {
            for ((slot, _), list) in outer.lists.iter().zip(&lists) {
                frame[*slot] = list[at].clone();
            }
            iterations = iterations.max(
                match outer
                    .filter
                    .as_ref()
                    .map_or(Ok(Some(true)), |filter| self.decide(filter, frame))?
                {
                    Some(true) => self.iterate(inner, frame, iteration)?,
                    Some(false) => Iterations::All,
                    None => Iterations::Some,
                },
            );
            if iterations == Iterations::Stopped {
                break;
            }
        }
        Ok(iterations)
    }

    pub fn comprehension(
        &mut self,
        element: &'a Expr,
        loops: &'a [Loop],
        frame: &mut Frame,
    ) -> Step<Val> {
        let mut items = Vec::new();
        let iterations = self.iterate(loops, frame, &mut |this, frame| {
            items.push(this.eval(element, frame)?);
            Ok(false)
        })?;
        Ok((iterations == Iterations::All)
            .then(|| Val::list(items))
            .into())
    }

    pub fn fold(
        &mut self,
        total: Slot,
        [start, step]: &'a [Expr; 2],
        loops: &'a [Loop],
        frame: &mut Frame,
    ) -> Step<Val> {
        let mut value = self.eval(start, frame)?;
        let iterations = self.iterate(loops, frame, &mut |this, frame| {
            frame[total] = std::mem::take(&mut value);
            value = this.eval(step, frame)?;
            Ok(false)
        })?;
        Ok((iterations == Iterations::All).then_some(value).into())
    }

    pub fn quantify(
        &mut self,
        decisive: bool,
        condition: &'a Expr,
        loops: &'a [Loop],
        frame: &mut Frame,
    ) -> Step<Val> {
        if let Some(answer) = self.quantify_elements(decisive, condition, loops, frame)? {
            return Ok(answer);
        }
        let mut answers = Vec::new();
        let iterations = self.iterate(loops, frame, &mut |this, frame| {
            answers.push(
                this.test(condition, frame)?
                    .map(|holds| this.resolve(holds)),
            );
            Ok(answers.last() == Some(&Some(this.terms.truth(decisive))))
        });
        match iterations {
            // An earlier iteration may have ended the loop before the one that fails.
            Err(Stop::Fault(fault)) => {
                match self.joined(decisive, answers.into_iter().chain([None]))? {
                    Val::Unknown => Err(Stop::Fault(fault)),
                    decided => Ok(decided),
                }
            }
            other => self.joined(
                decisive,
                answers
                    .into_iter()
                    .chain((other? == Iterations::Some).then_some(None)),
            ),
        }
    }

    /// A length, which is zero for a negative number.
    fn count(&mut self, number: Term, most: i128) -> Step<usize> {
        let number = self.resolve(number);
        Ok(match self.terms.as_number(number) {
            Some(known) => known,
            None => {
                self.fix_types_in(number)?;
                self.concrete(number)?
            }
        }
        .clamp(0, most) as usize)
    }

    /// `None` if it is no primitive on lists.
    pub fn on_lists(&mut self, name: &str, arguments: &[Val]) -> Step<Option<Val>> {
        const ON_LISTS: [&str; 11] = [
            "len",
            "all",
            "any",
            "sum",
            "product",
            "sorted",
            "is_distinct",
            "take",
            "drop",
            "permute",
            "index_of",
        ];
        Ok(Some(match (name, arguments) {
            ("is_known", [value]) => Val::truth(value.is_known()),
            ("min", &[Val::Int(a), Val::Int(b)]) => Val::Int(self.terms.least(a, b)),
            ("max", &[Val::Int(a), Val::Int(b)]) => Val::Int(self.terms.greatest(a, b)),
            ("range", &[Val::Int(end)]) => match self.count(end, MAX_LENGTH + 1)? {
                end if end as i128 > MAX_LENGTH => return unsupported("a list of so many items"),
                end => Val::list((0..end).map(|at| self.int(at))),
            },
            ("floor", &[Val::Float(number)]) => {
                self.fix_types_in(number)?;
                let number = self.resolve(number);
                return Ok(self.terms.whole(number).map(Val::Int));
            }
            ("min" | "max" | "range", _) => Val::Unknown,
            (_, [list, others @ ..]) if ON_LISTS.contains(&name) => {
                match self.items(list.clone())? {
                    Some(items) => self.on_items(name, &items, others)?,
                    None => Val::Unknown,
                }
            }
            _ => return Ok(None),
        }))
    }

    fn on_items(&mut self, name: &str, items: &[Val], others: &[Val]) -> Step<Val> {
        let numbers: Option<Vec<_>> = items.iter().map(Val::as_int).collect();
        Ok(match (name, numbers, others) {
            ("len", ..) => self.int(items.len()),
            ("all" | "any", ..) => self.joined(name == "any", items.iter().map(Val::as_bool))?,
            ("sum", Some(numbers), _) => Val::Int(
                numbers
                    .into_iter()
                    .fold(crate::terms::ZERO, |all, one| self.terms.add(all, one)),
            ),
            ("product", Some(numbers), _) => Val::Int(self.terms.product(numbers)),
            ("sorted", Some(mut numbers), _) => {
                for (end, at) in
                    (1..items.len()).flat_map(|end| (0..end).rev().map(move |at| (end, at)))
                {
                    self.spend(end as u64)?;
                    let [a, b] = [at, at + 1].map(|at| self.resolve(numbers[at]));
                    (numbers[at], numbers[at + 1]) =
                        (self.terms.least(a, b), self.terms.greatest(a, b));
                }
                Val::ints(&numbers)
            }
            ("is_distinct", Some(numbers), _) => {
                let pairs = (0..numbers.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
                let repeats =
                    Vec::from_iter(pairs.map(|(a, b)| self.terms.same(numbers[a], numbers[b])));
                let has_repeat = self.terms.any(repeats);
                Val::Bool(self.terms.not(has_repeat))
            }
            ("take" | "drop", _, &[Val::Int(count)]) => {
                let (taken, left) = items.split_at(self.count(count, items.len() as i128)?);
                Val::List(if name == "take" { taken } else { left }.into())
            }
            ("permute", _, [Val::List(positions)]) => {
                let mut pick = |at: &Val| {
                    at.as_int().map_or(Ok(Val::Unknown), |at| {
                        Ok(items[self.position(at, items.len())?].clone())
                    })
                };
                Val::List(positions.iter().map(&mut pick).collect::<Step<_>>()?)
            }
            ("index_of", _, [wanted]) => {
                for (at, item) in items.iter().enumerate() {
                    let Some(is_it) = self.equal(item, wanted)? else {
                        return Ok(Val::Unknown);
                    };
                    if self.branch(is_it)? {
                        return Ok(self.int(at));
                    }
                }
                return Err(Stop::Fault("`index_of` does not find its item".into()));
            }
            _ => Val::Unknown,
        })
    }
}
