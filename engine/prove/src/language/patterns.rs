//! Patterns. To match one is to make up what it describes, in each way that there is.

use satura_dsl::program::*;

use super::definitions::operand_groups;
use super::{Frame, Val};
use crate::graph::{Definition, Head, NodeId};
use crate::stop::{Step, Stop, needs, unsupported};
use crate::terms::{FALSE, TRUE, Term};
use crate::walker::Walker;

/// Visits a pattern and those in it.
pub fn visit<'p>(pattern: &'p Pattern, see: &mut impl FnMut(&'p Pattern)) {
    let in_items = |items: &'p [Item]| {
        items.iter().flat_map(|item| match item {
            Item::One(one) | Item::Run(one) => std::slice::from_ref(one),
            Item::Either(pair) => &pair[..],
            Item::Each(each) => std::slice::from_ref(&each.pattern),
        })
    };
    see(pattern);
    let inner = match pattern {
        Pattern::Any | Pattern::Variable(_) | Pattern::Equal(_) => Vec::new(),
        Pattern::Named(_, inner) => vec![&**inner],
        Pattern::Op(op) => in_items(&op.operands)
            .chain(op.attributes.iter().map(|own| &own.1))
            .chain([&op.result_type])
            .collect(),
        Pattern::List(items) => in_items(items).collect(),
        Pattern::Choice {
            alternatives,
            arguments,
        } => alternatives
            .iter()
            .map(|own| &own.pattern)
            .chain(arguments.iter().map(|own| &own.1))
            .collect(),
        Pattern::Body { arguments, results } => {
            in_items(arguments).chain(in_items(results)).collect()
        }
    };
    inner.into_iter().for_each(|inner| visit(inner, see));
}

pub fn can_have_length(items: &[Item], length: usize) -> bool {
    let fixed: usize = items.iter().map(Item::fixed_length).sum();
    fixed == length || fixed < length && items.iter().any(|item| item.fixed_length() == 0)
}

/// Whether a sub-pattern gives nothing but the value that it was given.
fn only_filters(alternatives: &[Guarded], arguments: &[(Slot, Pattern)]) -> bool {
    let is_subject = |slot: &Slot| {
        alternatives.iter().all(|own| {
            let (Pattern::Variable(whole) | Pattern::Named(whole, _)) = &own.pattern else { return false };
            own.clauses.iter().any(|clause| matches!(clause, Clause::Let(given, Expr::Local(from)) if given == slot && from == whole))
        })
    };
    arguments
        .iter()
        .all(|(slot, argument)| matches!(argument, Pattern::Any) || is_subject(slot))
}

impl<'a> Walker<'a> {
    /// Forgets what an earlier match of the pattern bound.
    pub fn unbind(&self, guarded: &Guarded, frame: &mut Frame) {
        visit(&guarded.pattern, &mut |pattern| {
            let slots = match pattern {
                Pattern::Variable(slot) | Pattern::Named(slot, _) => vec![*slot],
                Pattern::Op(op) => Vec::from_iter(op.binder),
                _ => Vec::new(),
            };
            slots
                .into_iter()
                .filter(|&slot| slot >= guarded.first_slot)
                .for_each(|slot| frame[slot] = Val::Unbound);
        });
    }

    /// When a pattern matches that has no ops and one way to match. `None` for any other.
    pub fn plain_match(
        &mut self,
        pattern: &'a Pattern,
        subject: &Val,
        frame: &mut Frame,
    ) -> Step<Option<Term>> {
        Ok(match (pattern, subject) {
            (Pattern::Any, _) => Some(TRUE),
            (Pattern::Variable(slot), _) if frame[*slot] == Val::Unbound => {
                frame[*slot] = subject.clone();
                Some(TRUE)
            }
            (Pattern::Equal(wanted), _) => {
                let wanted = self.eval(wanted, frame)?;
                Some(self.equal(&wanted, subject)?.unwrap_or(FALSE))
            }
            (Pattern::List(items), Val::List(values)) if !can_have_length(items, values.len()) => {
                Some(FALSE)
            }
            (Pattern::List(items), Val::List(values)) => {
                let mut each = Vec::new();
                for (item, value) in items.iter().zip(values.iter()) {
                    let Item::One(pattern) = item else {
                        return Ok(None);
                    };
                    let Some(condition) = self.plain_match(pattern, value, frame)? else {
                        return Ok(None);
                    };
                    each.push(condition);
                }
                (items.len() == values.len()).then(|| self.terms.all(each))
            }
            _ => None,
        })
    }

    /// The one op that can define a value, if it is in a body or new, and so is no e-class.
    fn only_definition(&self, id: NodeId) -> Option<&Definition> {
        let node = self.node(id);
        node.definitions
            .first()
            .filter(|_| node.is_built || !node.parameters.is_empty())
    }

    /// False if a glance shows that it cannot.
    pub fn may_match(&self, pattern: &Pattern, subject: &Val) -> bool {
        match (pattern, subject) {
            (Pattern::Op(op), &Val::Ssa(id)) => match self.only_definition(id) {
                Some(Definition::Result(head, _)) => {
                    op.head == HeadPattern::Bound || self.library.can_match(op.head, head.op)
                }
                other => !matches!(other, Some(Definition::Parameter)),
            },
            (Pattern::Body { results, .. }, Val::Body(body)) => {
                match (&results[..], &body.results[..]) {
                    ([Item::One(only)], &[result]) => self.may_match(only, &Val::Ssa(result)),
                    _ => can_have_length(results, body.results.len()),
                }
            }
            _ => true,
        }
    }

    /// The subject of a rule's or an arm's own pattern is unbound, since its root is still to be made.
    pub fn match_guarded(
        &mut self,
        guarded: &'a Guarded,
        subject: &Val,
        frame: &mut Frame,
    ) -> Step<()> {
        self.matches(&guarded.pattern, subject, frame)?;
        let was_building = std::mem::replace(&mut self.state.is_building, true);
        let outcome = guarded.clauses.iter().try_for_each(|clause| match clause {
            Clause::Where(condition, _) => self.require(condition, frame),
            Clause::Let(slot, value) => self.eval(value, frame).map(|value| frame[*slot] = value),
        });
        self.state.is_building = was_building;
        outcome
    }

    fn matches(&mut self, pattern: &'a Pattern, subject: &Val, frame: &mut Frame) -> Step<()> {
        match (pattern, subject) {
            (Pattern::Any, _) => Ok(()),
            (Pattern::Named(slot, inner), Val::Unbound) => {
                self.matches(inner, subject, frame)?;
                let root = match self.state.roots[..] {
                    [only] => Val::Ssa(only),
                    ref several => Val::list(several.iter().copied().map(Val::Ssa)),
                };
                self.bind(*slot, &root, frame)
            }
            (Pattern::Variable(_), Val::Unbound) => unsupported("a root that is no op"),
            (Pattern::Variable(slot), _) => self.bind(*slot, subject, frame),
            (Pattern::Named(slot, inner), _) => self
                .bind(*slot, subject, frame)
                .and_then(|()| self.matches(inner, subject, frame)),
            (Pattern::Equal(_), _) => {
                let holds = self.plain_match(pattern, subject, frame)?;
                self.assume(holds.unwrap_or(FALSE))
            }
            (Pattern::List(items), _) => {
                let values = self.items(subject.clone())?.ok_or(Stop::Infeasible)?;
                self.match_items(items, &values, frame)
            }
            (
                Pattern::Choice {
                    alternatives,
                    arguments,
                },
                Val::Ssa(_),
            ) if self.level.takes_shortcuts && only_filters(alternatives, arguments) => {
                (self.tally.has_shortcuts, self.state.has_skipped_ops) = (true, true);
                arguments
                    .iter()
                    .try_for_each(|(_, argument)| self.matches(argument, subject, frame))
            }
            (
                Pattern::Choice {
                    alternatives,
                    arguments,
                },
                _,
            ) => {
                let alternative = &alternatives[self.choose(alternatives.len())?];
                self.match_guarded(alternative, subject, frame)?;
                arguments.iter().try_for_each(|(slot, argument)| {
                    self.matches(argument, &frame[*slot].clone(), frame)
                })
            }
            (Pattern::Body { arguments, results }, Val::Body(body)) => {
                let values = |ids: &[NodeId]| Vec::from_iter(ids.iter().copied().map(Val::Ssa));
                self.match_items(arguments, &values(&body.arguments), frame)?;
                self.match_items(results, &values(&body.results), frame)
            }
            (Pattern::Op(op), Val::Ssa(_) | Val::Unbound) => {
                self.match_op(op, subject.as_node(), frame)
            }
            (Pattern::Body { .. } | Pattern::Op(_), _) => Err(Stop::Infeasible),
        }
    }

    fn bind(&mut self, slot: Slot, value: &Val, frame: &mut Frame) -> Step<()> {
        match frame[slot].clone() {
            Val::Unbound => frame[slot] = value.clone(),
            earlier => self.unify(&earlier, value)?,
        }
        Ok(())
    }

    /// Goes on with the case in which the two are the same, as a name that stands twice asks.
    pub fn unify(&mut self, a: &Val, b: &Val) -> Step<()> {
        match (a, b) {
            (&Val::Ssa(a), &Val::Ssa(b)) | (&Val::Elements(a), &Val::Elements(b)) => {
                self.merge(a, b)
            }
            (Val::List(a), Val::List(b)) => {
                needs(a.len() == b.len())?;
                a.iter()
                    .zip(b.iter())
                    .try_for_each(|(a, b)| self.unify(a, b))
            }
            (Val::Body(a), Val::Body(b)) => {
                needs(
                    a.arguments.len() == b.arguments.len() && a.results.len() == b.results.len(),
                )?;
                for (&a, &b) in a.arguments.iter().zip(b.arguments.iter()) {
                    let (a, b) = (self.find(a), self.find(b));
                    // One of the two is no parameter for a moment, so that they can merge.
                    self.node_mut(if a.0 < b.0 { b } else { a })
                        .definitions
                        .retain(|_| a == b);
                    self.merge(a, b)?;
                }
                a.results
                    .iter()
                    .zip(&b.results)
                    .try_for_each(|(&a, &b)| self.merge(a, b))
            }
            (Val::Op(a), Val::Op(b)) => {
                needs(a.op == b.op && a.results.len() == b.results.len())?;
                let described = |head: &Head| {
                    Val::list(
                        head.attributes
                            .iter()
                            .cloned()
                            .chain(head.results.iter().map(|ty| Val::Int(ty.element))),
                    )
                };
                self.unify(&described(a), &described(b))
            }
            _ => self.identical(a, b).and_then(|same| self.assume(same)),
        }
    }

    fn match_items(&mut self, items: &'a [Item], values: &[Val], frame: &mut Frame) -> Step<()> {
        needs(can_have_length(items, values.len()))?;
        let Some((item, rest)) = items.split_first() else {
            return Ok(());
        };
        let most = values.len() - rest.iter().map(Item::fixed_length).sum::<usize>();
        let length = match item.fixed_length() {
            0 if rest.iter().any(|item| item.fixed_length() == 0) => self.choose(most + 1)?,
            0 => most,
            fixed => fixed,
        };
        let (own, others) = values.split_at(length);
        match item {
            Item::One(pattern) => self.matches(pattern, &own[0], frame)?,
            Item::Either(pair) => {
                let first = self.choose(2)?;
                self.matches(&pair[0], &own[first], frame)?;
                self.matches(&pair[1], &own[1 - first], frame)?;
            }
            Item::Run(pattern) => self.matches(pattern, &Val::List(own.into()), frame)?,
            Item::Each(each) => {
                let mut lists = vec![Vec::new(); each.collected.len()];
                for value in own {
                    each.local
                        .iter()
                        .for_each(|&slot| frame[slot] = Val::Unbound);
                    self.matches(&each.pattern, value, frame)?;
                    lists
                        .iter_mut()
                        .zip(&each.collected)
                        .for_each(|(list, slots)| list.push(frame[slots.0].clone()));
                }
                needs(each.shared.iter().all(|&slot| frame[slot] != Val::Unbound))?;
                lists
                    .into_iter()
                    .zip(&each.collected)
                    .try_for_each(|(list, slots)| self.bind(slots.1, &Val::list(list), frame))?;
            }
        }
        self.match_items(rest, others, frame)
    }

    fn match_op(
        &mut self,
        pattern: &'a OpPattern,
        subject: Option<NodeId>,
        frame: &mut Frame,
    ) -> Step<()> {
        let wanted = match (pattern.head, pattern.binder.map(|slot| &frame[slot])) {
            (HeadPattern::Bound, Some(Val::Op(head))) if head.is_representative => {
                return Err(Stop::Doubt("it asks which op it has".into()));
            }
            (HeadPattern::Bound, Some(Val::Op(head))) => HeadPattern::Op(head.op),
            (head, _) => head,
        };
        let position = if let Subject::Result(position) = pattern.subject {
            position
        } else {
            0
        };
        let head = match subject.and_then(|id| self.only_definition(id)) {
            Some(Definition::Result(head, _)) if head.is_representative => {
                return Err(Stop::Doubt("it asks which op it has".into()));
            }
            Some(Definition::Result(head, at))
                if *at == position && self.library.can_match(wanted, head.op) =>
            {
                head.clone()
            }
            Some(Definition::Applied(..)) => {
                return unsupported("a pattern on what `apply` has built");
            }
            Some(Definition::Result(..) | Definition::Parameter) => return Err(Stop::Infeasible),
            _ => self.make_up(pattern, wanted, subject, position)?,
        };
        needs(pattern.subject != Subject::Only || head.results.len() == 1)?;
        let types = Vec::from_iter(head.results.iter().cloned().map(Val::Type));
        let result_type = if pattern.subject == Subject::All {
            Val::list(types)
        } else {
            types[position].clone()
        };
        if subject.is_none() && matches!(self.claim, satura_check::Claim::Rule(_)) {
            frame[OPERANDS_SLOT] = Val::list(head.operands.iter().copied().map(Val::Ssa));
            Self::bind_results(
                frame,
                &Vec::from_iter(self.state.roots.iter().map(|&id| self.type_of(id))),
            );
        }
        pattern.binder.map_or(Ok(()), |slot| {
            self.bind(slot, &Val::Op(head.clone()), frame)
        })?;
        for at in (0..head.attributes.len()).filter(|at| pattern.defaults >> at & 1 == 1) {
            needs(head.defaults[at] != Val::Unbound)?;
            self.unify(&head.attributes[at], &head.defaults[at])?;
        }
        let mut operands = Vec::from_iter(head.operands.iter().copied().map(Val::Ssa));
        if pattern.grouped {
            let definition = &self.program[head.op];
            let groups = operand_groups(definition, operands.len())
                .into_iter()
                .flatten()
                .zip(&definition.operands);
            operands = groups
                .map(|(group, declared)| {
                    if declared.variadic {
                        Val::List(operands[group].into())
                    } else {
                        operands[group.start].clone()
                    }
                })
                .collect();
        }
        self.match_items(&pattern.operands, &operands, frame)?;
        pattern
            .attributes
            .iter()
            .try_for_each(|(at, own)| self.matches(own, &head.attributes[*at], frame))?;
        self.matches(&pattern.result_type, &result_type, frame)
    }
}
