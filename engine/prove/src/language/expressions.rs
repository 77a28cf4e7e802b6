//! Expressions. A condition stays a term until something must know it.

use satura_dsl::program::{Arm, BinaryOp, Clause, Conversion, Expr, FunctionId, UnaryOp};
use satura_ops::Value;

use super::{Frame, Val};
use crate::stop::{Step, Stop, unsupported};
use crate::terms::{FALSE, Format, TRUE, Term};
use crate::walker::Walker;

impl<'a> Walker<'a> {
    pub fn eval(&mut self, expr: &'a Expr, frame: &mut Frame) -> Step<Val> {
        self.spend(1)?;
        Ok(match expr {
            Expr::Unknown => Val::Unknown,
            Expr::None => Val::None,
            Expr::Bool(holds) => Val::truth(*holds),
            Expr::Int(number) => Val::Int(self.terms.int((*number).into())),
            Expr::Float(number) => Val::Float(self.terms.float(*number, Format::DOUBLE)),
            Expr::Text(text) => Val::Text(text.clone()),
            Expr::Format(parts) => self.format(parts, frame)?,
            Expr::Type(at) => self.lift(&Value::Type(self.library.type_literal(*at)))?,
            Expr::Local(slot) => match frame[*slot].clone() {
                Val::Unbound => {
                    return unsupported("a pattern that reads a variable before it binds it");
                }
                value => self.forced(value)?,
            },
            Expr::List(elements) => self.spliced(elements, frame)?.map(Val::list).into(),
            Expr::Comprehension(element, loops) => self.comprehension(element, loops, frame)?,
            Expr::Quantify {
                decisive,
                condition,
                loops,
            } => self.quantify(*decisive, condition, loops, frame)?,
            Expr::Fold(total, parts, loops) => self.fold(*total, parts, loops, frame)?,
            Expr::Field(record, at) => match self.eval(record, frame)? {
                Val::List(fields) => self.forced(fields[*at].clone())?,
                _ => Val::Unknown,
            },
            Expr::Attribute(slot, at) => match &frame[*slot] {
                Val::Op(head) => head.attributes[*at].clone(),
                _ => Val::Unknown,
            },
            Expr::Index(parts, _) => {
                let (list, at) = (self.eval(&parts[0], frame)?, self.eval(&parts[1], frame)?);
                self.index(list, &at)?
            }
            Expr::Call(function, arguments, _) => {
                let mut values =
                    Frame::with_capacity(self.program[*function].frame.max(arguments.len()));
                for argument in arguments {
                    values.push(self.eval(argument, frame)?);
                }
                self.call(*function, values)?
            }
            Expr::Fact(fact, subject) => match self.eval(subject, frame)? {
                Val::Ssa(id) => self.fact(*fact, id)?,
                _ => Val::Unknown,
            },
            Expr::Convert(conversion, inner) => {
                let inner = self.eval(inner, frame)?;
                self.converted(*conversion, &inner)?
            }
            Expr::Unary(UnaryOp::Not, inner) => self
                .test(inner, frame)?
                .map(|holds| Val::Bool(self.terms.not(holds)))
                .into(),
            Expr::Unary(UnaryOp::Negate, inner) => {
                let inner = self.eval(inner, frame)?;
                self.negated(&inner)
            }
            Expr::Binary(op @ (BinaryOp::And | BinaryOp::Or), sides, _) => {
                self.connective(*op == BinaryOp::Or, sides, frame)?
            }
            Expr::Binary(BinaryOp::Fallback, sides, _) => match self.eval(&sides[0], frame)? {
                Val::None | Val::Unknown => self.eval(&sides[1], frame)?,
                known => known,
            },
            Expr::Binary(op, sides, _) => {
                let (a, b) = (self.eval(&sides[0], frame)?, self.eval(&sides[1], frame)?);
                self.binary(*op, a, b)?
            }
            Expr::If(parts, _) => match self.decide(&parts[0], frame)? {
                Some(holds) => self.eval(&parts[2 - usize::from(holds)], frame)?,
                None => Val::Unknown,
            },
            Expr::Let(slot, parts) => {
                frame[*slot] = self.eval(&parts[0], frame)?;
                self.eval(&parts[1], frame)?
            }
            Expr::Match(subject, arms) => {
                let subject = self.eval(subject, frame)?;
                self.first_arm(&subject, arms, frame)?
            }
            Expr::Build(build) => self.build(build, frame)?,
            Expr::Body(body) => self.build_body(body, frame)?,
            Expr::Encode(_) | Expr::Dictionary(_) => return unsupported("building an attribute"),
            Expr::Parameters(..) => return unsupported("a dialect's own types"),
            Expr::ResultGroup(..) => return unsupported("groups of results"),
        })
    }

    /// `None` for an unknown answer.
    pub fn test(&mut self, condition: &'a Expr, frame: &mut Frame) -> Step<Option<Term>> {
        Ok(self.eval(condition, frame)?.as_bool())
    }

    /// The same, and it forks.
    pub fn decide(&mut self, condition: &'a Expr, frame: &mut Frame) -> Step<Option<bool>> {
        self.test(condition, frame)?
            .map(|holds| self.branch(holds))
            .transpose()
    }

    pub fn call(&mut self, function: FunctionId, mut arguments: Frame) -> Step<Val> {
        let definition = &self.program[function];
        match &definition.body {
            _ if definition.is_trace => unsupported(format!("the trace `{}`", definition.name)),
            Some(body) => {
                arguments.resize(definition.frame, Val::Unbound);
                self.eval(body, &mut arguments)
            }
            None => self.primitive(function, &arguments),
        }
    }

    /// Evaluates the right side even where the left one may decide, and forks only if that shows.
    fn connective(
        &mut self,
        decisive: bool,
        [left, right]: &'a [Expr; 2],
        frame: &mut Frame,
    ) -> Step<Val> {
        let left = self.test(left, frame)?.map(|left| self.resolve(left));
        if left == Some(self.terms.truth(decisive)) {
            return Ok(Val::truth(decisive));
        }
        match (left, self.test(right, frame)) {
            (Some(left), Err(Stop::Fault(fault))) => match self.branch(left)? == decisive {
                true => Ok(Val::truth(decisive)),
                false => Err(Stop::Fault(fault)),
            },
            (None, Err(Stop::Fault(_))) => Ok(Val::Unknown),
            (left, right) => self.joined(decisive, [left, right?]),
        }
    }

    /// "Any" if `decisive` is true, and "all" if it is false, over answers that may be unknown.
    pub fn joined(
        &mut self,
        decisive: bool,
        answers: impl IntoIterator<Item = Option<Term>>,
    ) -> Step<Val> {
        let answers = Vec::from_iter(answers);
        let known = answers.iter().flatten().copied();
        let total = if decisive {
            self.terms.any(known)
        } else {
            self.terms.all(known)
        };
        Ok(match answers.contains(&None) {
            false => Val::Bool(total),
            true => (self.branch(total)? == decisive)
                .then_some(Val::truth(decisive))
                .into(),
        })
    }

    fn converted(&mut self, conversion: Conversion, value: &Val) -> Step<Val> {
        Ok(match (conversion, value) {
            (_, Val::List(items)) => Val::List(
                items
                    .iter()
                    .map(|item| self.converted(conversion, item))
                    .collect::<Step<_>>()?,
            ),
            (_, Val::None) => Val::None,
            (Conversion::TypeOf, Val::Other(_)) => {
                return unsupported("a constant that is read from an attribute");
            }
            (Conversion::TypeOf, _) => self.as_type(value).map(Val::Type).into(),
            (Conversion::Float, &Val::Int(whole)) => {
                let whole = self.resolve(whole);
                self.tally.counts |= !self.terms.is_literal(whole);
                match self.terms.as_number(whole) {
                    Some(number) if number as f64 as i128 != number => Val::Unknown,
                    _ => Val::Float(self.terms.exact(whole)),
                }
            }
            (Conversion::Float, _) => Val::Unknown,
        })
    }

    fn format(&mut self, parts: &'a [Expr], frame: &mut Frame) -> Step<Val> {
        let mut text = String::new();
        for part in parts {
            let part = self.eval(part, frame)?;
            if let Val::Int(number) = part {
                self.fix_types_in(number)?;
            }
            match self.lower(&part)? {
                Some(known) => text += &known.to_string(),
                None => return unsupported("a string with a size in it"),
            }
        }
        Ok(Val::Text(text.into()))
    }

    /// An arm that looks at ops is taken or passed over at will, since an e-class may or may not have such a node.
    fn first_arm(&mut self, subject: &Val, arms: &'a [Arm], frame: &mut Frame) -> Step<Val> {
        for Arm { guarded, result } in arms.iter().filter(|_| *subject != Val::Unknown) {
            self.unbind(guarded, frame);
            let Some(condition) = self.plain_match(&guarded.pattern, subject, frame)? else {
                if self.is_listing {
                    return Ok(Val::Unknown);
                } else if !self.may_match(&guarded.pattern, subject) || !self.either()? {
                    continue;
                }
                self.unbind(guarded, frame);
                self.match_guarded(guarded, subject, frame)?;
                return match self.eval(result, frame)? {
                    Val::Unknown => Err(Stop::Infeasible),
                    known => Ok(known),
                };
            };
            if self.branch(condition)? && self.passes(&guarded.clauses, frame)? {
                match self.eval(result, frame)? {
                    Val::Unknown => {}
                    known => return Ok(known),
                }
            }
        }
        Ok(Val::Unknown)
    }

    fn passes(&mut self, clauses: &'a [Clause], frame: &mut Frame) -> Step<bool> {
        for clause in clauses {
            match clause {
                Clause::Let(slot, value) => frame[*slot] = self.eval(value, frame)?,
                Clause::Where(condition, _) if self.decide(condition, frame)? != Some(true) => {
                    return Ok(false);
                }
                Clause::Where(..) => {}
            }
        }
        Ok(true)
    }

    /// Goes on with the case in which a condition is true.
    pub fn require(&mut self, condition: &'a Expr, frame: &mut Frame) -> Step<()> {
        if let Expr::Binary(BinaryOp::And, sides, _) = condition {
            return sides.iter().try_for_each(|side| self.require(side, frame));
        }
        let holds = match self.level.takes_shortcuts && self.only_steers(condition) {
            true => TRUE,
            false => self.test(condition, frame)?.unwrap_or(FALSE),
        };
        self.assume(holds)
    }
}
