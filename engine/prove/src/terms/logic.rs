//! Truth values.

use super::{Arguments, FALSE, ONE, Op, Sort, TRUE, Term, Terms};

impl Terms {
    pub fn truth(&self, value: bool) -> Term {
        if value { TRUE } else { FALSE }
    }

    pub fn not(&mut self, a: Term) -> Term {
        match *self.op(a) {
            Op::Bool(value) => self.truth(!value),
            Op::Not => self.arguments(a)[0],
            Op::Among(cases) => self.among(self.arguments(a)[0], !cases),
            Op::NonNegative if self.sort(self.arguments(a)[0]) == Sort::Int => {
                let above = self.add(self.arguments(a)[0], ONE);
                let negated = self.scaled(above, -1);
                self.non_negative(negated)
            }
            _ => self.node(Op::Not, &[a], Sort::Bool),
        }
    }

    pub fn all(&mut self, parts: impl IntoIterator<Item = Term>) -> Term {
        let mut flat = Arguments::new();
        for part in parts {
            match self.op(part) {
                Op::Bool(true) => {}
                Op::Bool(false) => return FALSE,
                Op::And => flat.extend_from_slice(self.arguments(part)),
                _ => flat.push(part),
            }
        }
        // What is said of one case becomes one set.
        let mut sets = Vec::<(Term, u64)>::new();
        flat.retain(|&mut part| {
            let Op::Among(cases) = *self.op(part) else {
                return true;
            };
            let subject = self.arguments(part)[0];
            match sets.iter_mut().find(|set| set.0 == subject) {
                Some(set) => set.1 &= cases,
                None => sets.push((subject, cases)),
            }
            false
        });
        flat.extend(
            sets.into_iter()
                .map(|(subject, cases)| self.among(subject, cases)),
        );
        flat.sort_unstable();
        flat.dedup();
        let is_denied = |&part: &Term| {
            part == FALSE
                || self
                    .inside(&Op::Not, part)
                    .is_some_and(|inner| flat.binary_search(&inner).is_ok())
        };
        match flat[..] {
            _ if flat.iter().any(is_denied) => FALSE,
            [] => TRUE,
            [only] => only,
            _ => self.node(Op::And, &flat, Sort::Bool),
        }
    }

    pub fn any(&mut self, parts: impl IntoIterator<Item = Term>) -> Term {
        let denied = Arguments::from_iter(parts.into_iter().map(|part| self.not(part)));
        let none = self.all(denied);
        self.not(none)
    }

    pub fn and(&mut self, a: Term, b: Term) -> Term {
        self.all([a, b])
    }

    pub fn or(&mut self, a: Term, b: Term) -> Term {
        self.any([a, b])
    }

    pub fn implies(&mut self, a: Term, b: Term) -> Term {
        let denied = self.not(a);
        self.or(denied, b)
    }

    pub fn every(&mut self, condition: Term) -> Term {
        match condition {
            TRUE => TRUE,
            _ => self.node(Op::Every, &[condition], Sort::Bool),
        }
    }

    pub fn ite(&mut self, condition: Term, a: Term, b: Term) -> Term {
        if let Some(inner) = self.inside(&Op::Not, condition) {
            return self.ite(inner, b, a);
        }
        match (condition, a, b) {
            (TRUE, ..) => a,
            (FALSE, ..) => b,
            _ if a == b => a,
            _ if self.sort(a) != self.sort(b) => {
                self.node(Op::Ite, &[condition, a, b], Sort::Element)
            }
            (_, TRUE, _) => self.or(condition, b),
            (_, _, FALSE) => self.and(condition, a),
            (_, _, TRUE) => self.implies(condition, a),
            (_, FALSE, _) => {
                let denied = self.not(condition);
                self.and(denied, b)
            }
            _ => self.node(Op::Ite, &[condition, a, b], self.sort(a)),
        }
    }

    pub fn same(&mut self, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(plainer) = self.same_floats(a, b).or_else(|| self.same_floats(b, a)) {
            return plainer;
        }
        match self.sort(a) {
            _ if a == b => TRUE,
            sort if sort != self.sort(b) => self.node(Op::Same, &[a, b], Sort::Bool),
            Sort::Int | Sort::Real => {
                let difference = self.subtract(a, b);
                self.is_zero(difference)
            }
            _ if a == TRUE => b,
            _ if a == FALSE => self.not(b),
            _ if self.is_literal(a) && self.is_literal(b) => FALSE,
            _ => self.node(Op::Same, &[a, b], Sort::Bool),
        }
    }

    /// Whether a type or a case of an enum is at one of these positions.
    pub fn among(&mut self, subject: Term, cases: u64) -> Term {
        match (self.op(subject), &self.arguments(subject).clone()[..]) {
            (&Op::Number(position), _) => {
                self.truth((0..64).contains(&position) && cases >> position & 1 == 1)
            }
            _ if cases == 0 => FALSE,
            (Op::Ite, &[condition, a, b]) => {
                let (a, b) = (self.among(a, cases), self.among(b, cases));
                self.ite(condition, a, b)
            }
            _ => self.node(Op::Among(cases), &[subject], Sort::Bool),
        }
    }
}
