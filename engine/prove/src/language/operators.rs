//! The operators, on values that may be unknown.

use satura_dsl::program::BinaryOp;

use super::Val;
use crate::stop::{Step, Stop, unsupported};
use crate::terms::{FALSE, FloatOp, TRUE, Term};
use crate::walker::Walker;

impl Walker<'_> {
    pub fn negated(&mut self, value: &Val) -> Val {
        match value {
            &Val::Int(a) => Val::Int(self.terms.scaled(a, -1)),
            &Val::Float(a) => Val::Float(self.terms.arithmetic(FloatOp::Negate, &[a])),
            Val::List(items) => Val::list(items.iter().map(|item| self.negated(item))),
            _ => Val::Unknown,
        }
    }

    pub fn binary(&mut self, op: BinaryOp, a: Val, b: Val) -> Step<Val> {
        use BinaryOp::*;
        let answer = match (op, &a, &b) {
            (Equal, ..) => self.equal(&a, &b)?,
            (NotEqual, ..) => self.equal(&a, &b)?.map(|same| self.terms.not(same)),
            (Greater, ..) => return self.binary(Less, b, a),
            (GreaterOrEqual, ..) => return self.binary(LessOrEqual, b, a),
            (Less, &Val::Int(a), &Val::Int(b)) => Some(self.terms.less(a, b)),
            (LessOrEqual, &Val::Int(a), &Val::Int(b)) => Some(self.terms.at_most(a, b)),
            (Less, &Val::Float(a), &Val::Float(b)) => {
                Some(self.terms.holds(FloatOp::Less, &[a, b]))
            }
            (LessOrEqual, &Val::Float(a), &Val::Float(b)) => {
                let ways = [FloatOp::Less, FloatOp::Equal].map(|op| self.terms.holds(op, &[a, b]));
                Some(self.terms.any(ways))
            }
            (Less | LessOrEqual, ..) => None,
            (In, Val::Text(name), Val::Flags(id, flags)) => Some(
                self.program[*id]
                    .cases
                    .iter()
                    .position(|case| case == name)
                    .map_or(FALSE, |at| flags[at]),
            ),
            (In, ..) => {
                let Some(items) = self.items(b)? else {
                    return Ok(Val::Unknown);
                };
                let each: Vec<_> = items
                    .iter()
                    .map(|item| self.equal(&a, item))
                    .collect::<Step<_>>()?;
                return self.joined(true, each);
            }
            (Join, ..) => {
                return Ok(match (self.settled(a)?, self.settled(b)?) {
                    (Val::List(a), Val::List(b)) => Val::list(a.iter().chain(b.iter()).cloned()),
                    (Val::Text(a), Val::Text(b)) => Val::Text([&*a, &*b].concat().into()),
                    (Val::Unknown, _) | (_, Val::Unknown) => Val::Unknown,
                    _ => return unsupported("joining a string that is open"),
                });
            }
            _ => return self.arithmetic(op, &a, &b),
        };
        Ok(answer.map(Val::Bool).into())
    }

    /// `None` if it is not known.
    pub fn equal(&mut self, a: &Val, b: &Val) -> Step<Option<Term>> {
        Ok(Some(match (a, b) {
            (Val::Unknown, _) | (_, Val::Unknown) => return Ok(None),
            (&Val::Float(a), &Val::Float(b)) => self.terms.holds(FloatOp::Equal, &[a, b]),
            (&Val::Ssa(a), &Val::Ssa(b)) => match self.find(a) == self.find(b) || self.either()? {
                true => self.merge(a, b).map(|()| TRUE)?,
                false => return Ok(None),
            },
            (Val::List(a), Val::List(b)) if a.len() == b.len() => {
                let each: Vec<_> = a
                    .iter()
                    .zip(b.iter())
                    .map(|(a, b)| self.equal(a, b))
                    .collect::<Step<_>>()?;
                return Ok(self.joined(false, each)?.as_bool());
            }
            (Val::Body(own), Val::Body(other)) if own != other => match self.either()? {
                true => self.unify(a, b).map(|()| TRUE)?,
                false => FALSE,
            },
            _ => self.identical(a, b)?,
        }))
    }

    /// Whether two values that hold no part of the program are one.
    pub fn identical(&mut self, a: &Val, b: &Val) -> Step<Term> {
        Ok(match (&self.forced(a.clone())?, &self.forced(b.clone())?) {
            (Val::Unknown, _) | (_, Val::Unknown) => FALSE,
            (a, b) if a == b => TRUE,
            (&Val::Bool(a), &Val::Bool(b))
            | (&Val::Int(a), &Val::Int(b))
            | (&Val::Float(a), &Val::Float(b))
            | (&Val::Token(a), &Val::Token(b))
            | (&Val::Case(_, a), &Val::Case(_, b)) => self.terms.same(a, b),
            (&Val::Case(id, case), Val::Text(name)) | (Val::Text(name), &Val::Case(id, case)) => {
                let position = self.program[id].cases.iter().position(|own| own == name);
                self.terms.among(case, position.map_or(0, |at| 1 << at))
            }
            (Val::Flags(_, a), Val::Flags(_, b)) => {
                let each =
                    Vec::from_iter(a.iter().zip(b.iter()).map(|(&a, &b)| self.terms.same(a, b)));
                self.terms.all(each)
            }
            (Val::Flags(_, flags), Val::List(none)) | (Val::List(none), Val::Flags(_, flags))
                if none.is_empty() =>
            {
                let has_some = self.terms.any(flags.iter().copied());
                self.terms.not(has_some)
            }
            (flags @ Val::Flags(..), other) | (other, flags @ Val::Flags(..))
                if *other != Val::None =>
            {
                let listed = self.settled(flags.clone())?;
                self.identical(&listed, other)?
            }
            (Val::Type(a), Val::Type(b)) => self.same_type(a, b),
            (&Val::Elements(a), &Val::Elements(b)) => self.equal_constants(a, b)?,
            (Val::List(a), Val::List(b)) if a.len() == b.len() => {
                let each: Vec<_> = a
                    .iter()
                    .zip(b.iter())
                    .map(|(a, b)| self.identical(a, b))
                    .collect::<Step<_>>()?;
                self.terms.all(each)
            }
            (Val::None, _)
            | (_, Val::None)
            | (Val::List(_), Val::List(_))
            | (Val::Text(_), Val::Text(_)) => FALSE,
            (Val::Other(_), Val::Other(_) | Val::Type(_)) | (Val::Type(_), Val::Other(_)) => FALSE,
            _ => return unsupported("comparing strings, attributes or ops that are open"),
        })
    }

    fn arithmetic(&mut self, op: BinaryOp, a: &Val, b: &Val) -> Step<Val> {
        let mut each = |pairs: &mut dyn Iterator<Item = (&Val, &Val)>| {
            pairs
                .map(|(a, b)| self.arithmetic(op, a, b))
                .collect::<Step<_>>()
                .map(Val::List)
        };
        match (a, b) {
            (&Val::Int(a), &Val::Int(b)) => self.on_integers(op, a, b),
            (&Val::Float(a), &Val::Float(b)) => self.on_floats(op, a, b).map(Val::Float),
            (Val::Each(_), _) | (_, Val::Each(_)) => {
                unsupported("arithmetic on all the elements in a fact's `means`")
            }
            (Val::List(a), Val::List(b)) if a.len() != b.len() => {
                Err(Stop::Fault("two lists have different lengths".into()))
            }
            (Val::List(a), Val::List(b)) => each(&mut a.iter().zip(b.iter())),
            (Val::List(a), _) => each(&mut a.iter().map(|a| (a, b))),
            (_, Val::List(b)) => each(&mut b.iter().map(|b| (a, b))),
            _ => Ok(Val::Unknown),
        }
    }

    fn on_integers(&mut self, op: BinaryOp, a: Term, b: Term) -> Step<Val> {
        let (a, b) = (self.resolve(a), self.resolve(b));
        let value = match op {
            BinaryOp::Add => self.terms.add(a, b),
            BinaryOp::Subtract => self.terms.subtract(a, b),
            BinaryOp::Multiply => self.terms.multiply(a, b),
            _ => {
                let is_zero = self.terms.is_zero(b);
                if self.branch(is_zero)? {
                    return Err(Stop::Fault("division by zero".into()));
                }
                let times = self.terms.quotient(a, b);
                if op == BinaryOp::Divide {
                    times
                } else {
                    self.terms.remainder(a, b, times)
                }
            }
        };
        let overflows = self
            .terms
            .as_number(value)
            .is_some_and(|known| i64::try_from(known).is_err());
        Ok(if overflows {
            Val::Unknown
        } else {
            Val::Int(value)
        })
    }

    fn on_floats(&mut self, op: BinaryOp, a: Term, b: Term) -> Step<Term> {
        let (op, b) = match op {
            BinaryOp::Add => (FloatOp::Add, b),
            BinaryOp::Subtract => (FloatOp::Add, self.terms.arithmetic(FloatOp::Negate, &[b])),
            BinaryOp::Multiply => (FloatOp::Multiply, b),
            BinaryOp::Divide => (FloatOp::Divide, b),
            _ => {
                let times = self.terms.arithmetic(FloatOp::Divide, &[a, b]);
                let times = self.terms.arithmetic(FloatOp::Round("RTN"), &[times]);
                let taken = self.terms.arithmetic(FloatOp::Multiply, &[times, b]);
                return self.on_floats(BinaryOp::Subtract, a, taken);
            }
        };
        Ok(self.terms.arithmetic(op, &[a, b]))
    }
}
