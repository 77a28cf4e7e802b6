//! What definitions state for `satura check`: the meaning of a fact, and what binds the back end.

use super::Checker;
use crate::Ty;
use crate::ast::{self, Member};
use crate::program::{FactId, OpId, Term};

impl Checker<'_> {
    pub(super) fn fact_meaning(&mut self, means: &ast::Expr, id: FactId) {
        self.declare("fact", self.program[id].ty.clone());
        self.declare("elements", Ty::Elements);
        let condition = self.typed(means, &Ty::Bool);
        self.program[id].means = Some((condition, self.scope.frame).into());
    }

    pub(super) fn terms(&mut self, members: &[Member], id: OpId) -> Vec<Term> {
        let terms = members.iter().filter_map(|member| match member {
            Member::Term(term) => self.term(term, id),
            _ => None,
        });
        terms.collect()
    }

    fn term(&mut self, term: &ast::Term, id: OpId) -> Option<Term> {
        let attributes = self.program[id].attributes.iter();
        let names: Vec<_> = attributes.map(|one| one.name.clone()).collect();
        let names = names.iter().map(String::as_str);
        let attribute = self.choose(&term.attribute, names, "an attribute of this op")?;
        let (amount, _) = match &term.amount {
            Some(amount) => self.expr(amount, &Ty::Any),
            None => self.read(&term.attribute),
        };
        let operand = term.operand.as_ref().map(|name| {
            let (operand, ty) = self.read(name);
            self.convert(operand, &ty, &Ty::Value, name.span)
        });
        Some(Term {
            direction: term.direction,
            attribute,
            amount: amount.into(),
            operand,
        })
    }
}
