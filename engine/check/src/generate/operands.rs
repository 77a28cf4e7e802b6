//! Spreads a pattern's items over an op's operands, and makes a value for each.

use satura_dsl::program::{Item, KindId, Op, OpPattern, Pattern, Slot, Subject};
use satura_ir::Type;
use satura_ops::Value;

use super::choices::mix;
use super::types::Neighbours;
use super::{Builder, Want};

/// How many types are tried for an operand, and the place of those choices.
const KIND_TRIES: usize = 8;
const KIND_PLACE: usize = 2000;

/// One operand, and what the pattern asks of it.
pub enum Hole<'a> {
    One(&'a Pattern),
    /// An element of `(...)...`, with the slots that are bound anew for it.
    Repeated(&'a Pattern, &'a [Slot]),
    /// An element of a run. The last one carries the run's pattern and length.
    Free(Option<(&'a Pattern, usize)>),
    Known(Value),
}

impl<'a> Builder<'a, '_> {
    /// The operands, and the length of each variadic group among them.
    pub(super) fn operands(
        &mut self,
        site: u64,
        definition: &Op,
        pattern: &'a OpPattern,
        result: Type,
    ) -> Option<(Vec<Value>, usize)> {
        let groups = definition
            .operands
            .iter()
            .filter(|one| one.variadic)
            .count();
        let length = match groups {
            0 => 1,
            _ => self.group_length(site, definition, pattern, result),
        };
        let mut holes = Vec::new();
        if pattern.grouped {
            for (declared, item) in definition.operands.iter().zip(&pattern.operands) {
                match item {
                    Item::One(Pattern::List(items)) => self.lay_out(items, length, &mut holes)?,
                    Item::One(whole) if declared.variadic => self.run(whole, length, &mut holes),
                    _ => {
                        let count = if declared.variadic { length } else { 1 };
                        self.lay_out(std::slice::from_ref(item), count, &mut holes)?
                    }
                }
            }
        } else {
            let count = definition.operands.len() - groups + groups * length;
            self.lay_out(&pattern.operands, count, &mut holes)?;
        }

        let kinds = definition
            .operands
            .iter()
            .flat_map(|one| std::iter::repeat_n(one.kind, if one.variadic { length } else { 1 }));
        let kinds: Vec<_> = kinds
            .chain(std::iter::repeat(None))
            .take(holes.len())
            .collect();

        // What the pattern fixes most comes first, so that the other operands can fit it.
        let mut order: Vec<_> = (0..holes.len()).collect();
        order.sort_by_key(|&at| self.freedom(&holes[at]));
        let mut values = vec![Value::Unbound; holes.len()];
        let mut anchor = None;
        for at in order {
            let type_at = |back| values[at.checked_sub(back)?].as_type();
            let around = Neighbours {
                result,
                anchor: values[0].as_type().filter(|_| groups > 0).or(anchor),
                first: values[0].as_type(),
                previous: type_at(1),
                partner: type_at(length).filter(|_| groups > 1),
            };
            let role = if groups > 1 {
                at / length.max(1)
            } else {
                at.min(3)
            };
            let site = mix(site, 2 * role as u64 + u64::from(anchor.is_some()));
            let outer = self.choices.enter(at, 0);
            let want = self.fitting_type(site, &around, kinds[at]);
            let value = self.fill(&holes[at], &want);
            self.choices.leave(outer);
            values[at] = value?;
            anchor = anchor.or(values[at].as_type());
        }
        for (at, hole) in holes.iter().enumerate() {
            if let Hole::Free(Some((run, length))) = hole {
                self.bind(run, &Value::List(values[at + 1 - length..=at].into()));
            }
        }
        Some((values, length))
    }

    /// Asking the operand's kind first is far cheaper than making the whole op in vain.
    fn fitting_type(&mut self, site: u64, around: &Neighbours, kind: Option<KindId>) -> Want {
        if kind.is_some_and(|kind| self.library.program[kind].record.is_some()) {
            let data = around.first.unwrap_or(around.result);
            return Want {
                is_dialect_type: true,
                ..self.sizes(site, data, around.result)
            };
        }
        let (vectors, mut retries) = (self.vectors.len(), 0);
        loop {
            let (mark, outer) = (self.choices.mark(), self.choices.enter(KIND_PLACE, retries));
            let want = self.operand_type(site, around);
            self.choices.leave(outer);
            if retries == KIND_TRIES || kind.is_none_or(|kind| self.is_of_kind(want.ty, kind)) {
                return want;
            }
            self.choices.settle(mark, false);
            self.choices.undo(mark);
            self.vectors.truncate(vectors);
            retries += 1;
        }
    }

    fn is_of_kind(&mut self, ty: Type, id: KindId) -> bool {
        if let Some(&known) = self.memory.kinds.get(&(id, ty)) {
            return known;
        }
        let kind = &self.library.program[id];
        let answer = self.in_frame(kind.frame, |this| {
            this.slots[0] = ty.into();
            this.evaluate(&kind.condition)
        });
        let fits = answer != Some(Value::Bool(false));
        self.memory.kinds.insert((id, ty), fits);
        fits
    }

    fn group_length(
        &mut self,
        site: u64,
        definition: &Op,
        pattern: &OpPattern,
        result: Type,
    ) -> usize {
        let fixed = |items: &[Item]| items.iter().map(Item::fixed_length).sum::<usize>();
        let is_closed = |items: &[Item]| items.iter().all(|item| item.fixed_length() > 0);
        let mut least = match pattern.subject {
            Subject::Result(index) => index + 1,
            _ => 0,
        };
        if pattern.grouped {
            for item in &pattern.operands {
                match item {
                    Item::One(Pattern::List(items)) if is_closed(items) => return fixed(items),
                    Item::One(Pattern::List(items)) => least = least.max(fixed(items)),
                    _ => {}
                }
            }
        } else {
            let singles = definition
                .operands
                .iter()
                .filter(|one| !one.variadic)
                .count();
            let groups = definition.operands.len() - singles;
            let needed = fixed(&pattern.operands)
                .saturating_sub(singles)
                .div_ceil(groups);
            if is_closed(&pattern.operands) {
                return needed;
            }
            least = least.max(needed);
        }
        let rank = result.shape().map_or(0, <[_]>::len);
        let lengths = [(5, 1), (4, 2), (2, 3), (2, rank), (1, 0)];
        self.choices.learned(mix(site, 99), &lengths).max(least)
    }

    /// Adds `count` holes, giving the runs what the other items leave.
    pub(super) fn lay_out(
        &mut self,
        items: &'a [Item],
        count: usize,
        holes: &mut Vec<Hole<'a>>,
    ) -> Option<()> {
        let mut spare = count.checked_sub(items.iter().map(Item::fixed_length).sum())?;
        let mut runs = items.iter().filter(|item| item.fixed_length() == 0).count();
        for item in items {
            let mut length = 0;
            if item.fixed_length() == 0 {
                runs -= 1;
                length = if runs == 0 {
                    spare
                } else {
                    self.choices.below(spare + 1)
                };
                spare -= length;
            }
            match item {
                Item::One(pattern) => holes.push(Hole::One(pattern)),
                Item::Either(pair) => {
                    let first = self.choices.below(2);
                    holes.extend([Hole::One(&pair[first]), Hole::One(&pair[1 - first])]);
                }
                Item::Run(pattern) => self.run(pattern, length, holes),
                Item::Each(each) => {
                    holes.extend((0..length).map(|_| Hole::Repeated(&each.pattern, &each.local)))
                }
            }
        }
        (spare == 0).then_some(())
    }

    fn run(&mut self, pattern: &'a Pattern, length: usize, holes: &mut Vec<Hole<'a>>) {
        match self.fixed(pattern) {
            Some(Value::List(values)) => holes.extend(values.iter().cloned().map(Hole::Known)),
            _ => holes.extend(
                (1..=length).map(|at| Hole::Free((at == length).then_some((pattern, length)))),
            ),
        }
    }

    fn freedom(&mut self, hole: &Hole<'a>) -> u8 {
        match *hole {
            Hole::Known(_) => 0,
            Hole::One(pattern) if self.fixed(pattern).is_some() => 0,
            Hole::One(pattern) | Hole::Repeated(pattern, _) => match self.structure(pattern) {
                Some(_) => 1,
                None => 2,
            },
            Hole::Free(_) => 2,
        }
    }

    pub(super) fn fill(&mut self, hole: &Hole<'a>, want: &Want) -> Option<Value> {
        match hole {
            Hole::One(pattern) => self.value(pattern, want),
            Hole::Repeated(pattern, local) => {
                local
                    .iter()
                    .for_each(|&slot| self.slots[slot] = Value::Unbound);
                self.value(pattern, want)
            }
            Hole::Free(_) => self.leaf(want),
            Hole::Known(value) => Some(value.clone()),
        }
    }
}
