//! Facts. One that a rule reads is anything that its `means` allows, and what an arm gives must meet that.

use satura_dsl::Ty;
use satura_dsl::program::{Expr, FactId, Loop};

use super::{Frame, Val};
use crate::graph::{Claim, Definition, NodeId, Shaped};
use crate::stop::{Step, Stop, unsupported};
use crate::terms::{FALSE, Format, Op, Role, Sort, TRUE, Term};
use crate::walker::Walker;

impl<'a> Walker<'a> {
    pub fn fact(&mut self, fact: FactId, id: NodeId) -> Step<Val> {
        if self.is_listing {
            return Ok(Val::Unknown);
        } else if self.state.is_running {
            return Ok((fact == self.library.constant)
                .then_some(Val::Elements(id))
                .into());
        }
        let mut known = self
            .node(id)
            .facts
            .iter()
            .filter(|own| own.0 == fact)
            .map(|own| &own.1);
        if let Some(value) = known
            .clone()
            .find(|value| value.is_known())
            .or(known.next())
        {
            return Ok(value.clone());
        }
        self.tally.facts.insert(fact);
        let value = match self.either()? {
            true if fact == self.library.constant => Val::Elements(id),
            true => self.any_claim(fact, id)?,
            false => Val::Unknown,
        };
        self.node_mut(id).facts.push((fact, value.clone()));
        Ok(value)
    }

    fn any_claim(&mut self, fact: FactId, id: NodeId) -> Step<Val> {
        let definition = &self.program[fact];
        let value = match &definition.ty {
            Ty::Bool => Val::truth(self.either()?),
            Ty::Int => Val::Int(self.fresh(Role::Other, Sort::Int)),
            Ty::Float => Val::Float(self.fresh(Role::Other, Sort::Float(Format::DOUBLE))),
            Ty::List(item) if **item == Ty::Int => {
                let length = if fact == self.library.integer_range {
                    2
                } else {
                    self.choose(self.level.rank + 2)?
                };
                Val::list((0..length).map(|_| Val::Int(self.fresh(Role::Other, Sort::Int))))
            }
            _ => return unsupported(format!("the type of the fact `{}`", definition.name)),
        };
        if let Some((means, size)) = definition.means.as_deref() {
            match self.claim_of(means, *size, Some(value.clone()), id) {
                Ok(claim) => self.node_mut(id).claims.push(claim),
                // To assume less is always safe.
                Err(Stop::Unsupported(_)) => {}
                Err(Stop::Fault(_)) => return Err(Stop::Infeasible),
                Err(stop) => return Err(stop),
            }
        }
        Ok(value)
    }

    /// What a `means` says of one element of a node. The frame starts with the `fact`, if there is one.
    pub fn claim_of(
        &mut self,
        means: &'a Expr,
        size: usize,
        fact: Option<Val>,
        id: NodeId,
    ) -> Step<Claim> {
        let ty = self.type_of(id);
        let sample = self.add_node(Shaped::tensor(ty.sizes(), ty.element), None);
        let element = self.terms.unknown(Op::Read(sample.0), ty.element, &[]);
        self.node_mut(sample)
            .definitions
            .push(Definition::Sample(element));
        let mut frame = Frame::from_iter(fact.into_iter().chain([Val::Elements(sample)]));
        frame.resize(size, Val::Unbound);
        let condition = self.test(means, &mut frame)?.unwrap_or(TRUE);
        Ok(Claim {
            element,
            condition: self.for_one_element(condition, true)?,
        })
    }

    /// A condition on all the elements as one on any of them. That needs each `all` to stand under no negation, and
    /// no two of them to be alternatives.
    fn for_one_element(&mut self, condition: Term, is_positive: bool) -> Step<Term> {
        let is_quantified = |this: &Self, term| {
            this.terms
                .parts([term])
                .iter()
                .any(|&part| *this.terms.op(part) == Op::Every)
        };
        let arguments = self.terms.arguments(condition).clone();
        let count = arguments
            .iter()
            .filter(|&&one| is_quantified(self, one))
            .count();
        let inner = match self.terms.op(condition) {
            Op::Every if is_positive && count == 0 => return Ok(arguments[0]),
            op if count == 0 && *op != Op::Every => return Ok(condition),
            Op::Not => !is_positive,
            Op::And if is_positive || count == 1 => is_positive,
            _ => return unsupported("a `means` that does not speak of each element alone"),
        };
        let arguments: Vec<_> = arguments
            .iter()
            .map(|&one| self.for_one_element(one, inner))
            .collect::<Step<_>>()?;
        Ok(self.terms.rebuild(condition, &arguments))
    }

    /// An `all` or `any` over the elements in a `means`. `None` for any other.
    pub fn quantify_elements(
        &mut self,
        decisive: bool,
        condition: &'a Expr,
        loops: &'a [Loop],
        frame: &mut Frame,
    ) -> Step<Option<Val>> {
        let [Loop { lists, filter, .. }] = loops else {
            return Ok(None);
        };
        let is_sampled = |value: &Val| match *value {
            Val::Elements(id) => matches!(self.node(id).definitions[..], [Definition::Sample(_)]),
            ref other => matches!(other, Val::Each(_)),
        };
        let ([(slot, list)], true) = (&lists[..], frame.iter().any(is_sampled)) else {
            return Ok(None);
        };
        let Val::Each(item) = self.eval(list, frame)? else {
            return Ok(None);
        };
        frame[*slot] = Val::clone(&item);
        // A fork on the one element would be no fork on them all.
        let depth = self.choices_made();
        let is_counted = filter
            .as_ref()
            .map_or(Ok(Some(TRUE)), |filter| self.test(filter, frame))?;
        let (Some(is_counted), Some(holds), true) = (
            is_counted,
            self.test(condition, frame)?,
            depth == self.choices_made(),
        ) else {
            return unsupported("a `means` that branches on an element");
        };
        let is_passed = if decisive {
            self.terms.not(holds)
        } else {
            holds
        };
        let is_passed = self.terms.implies(is_counted, is_passed);
        let all = self.terms.every(is_passed);
        Ok(Some(Val::Bool(if decisive {
            self.terms.not(all)
        } else {
            all
        })))
    }

    /// The condition under which a fact's value is true of one element of a node.
    pub fn fact_holds(
        &mut self,
        fact: FactId,
        value: Val,
        id: NodeId,
        index: &[Term],
    ) -> Step<Term> {
        if let (Val::Elements(claimed), true) = (&value, fact == self.library.constant) {
            let has_same_type = self.same_type(&self.type_of(*claimed), &self.type_of(id));
            self.oblige(has_same_type, "it gives a constant of another type")?;
            let (claimed, own) = (self.element(*claimed, index)?, self.element(id, index)?);
            return Ok(self.terms.same(claimed, own));
        } else if fact == self.library.integer_range && value.one_or_many().len() != 2 {
            return Ok(FALSE);
        }
        let Some((means, size)) = self.program[fact].means.as_deref() else {
            return unsupported("a fact without a `means`");
        };
        let (claim, element) = (
            self.claim_of(means, *size, Some(value), id)?,
            self.element(id, index)?,
        );
        Ok(self.instance_of(claim, element))
    }

    pub fn instance_of(&mut self, claim: Claim, element: Term) -> Term {
        let symbol = self.terms.op(claim.element).clone();
        let replace =
            |terms: &mut crate::terms::Terms, part| (*terms.op(part) == symbol).then_some(element);
        self.terms
            .substitute(claim.condition, &replace, &mut Default::default())
    }
}
