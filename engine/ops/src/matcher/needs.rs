//! Works out which facts must be known for a condition to hold: `is_zero($c)` needs `constant($c)`.
//!
//! The answer may leave out a fact that is needed, but never names one that is not.

use satura_dsl::program::{BinaryOp, BuildHead, Clause, Expr, FactId, Function, Slot, UnaryOp};
use satura_dsl::{Program, Ty};

/// Facts, each of the value in a slot of the pattern.
pub(crate) type Needs = Vec<(Slot, Need)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Need {
    Known(FactId),
    /// As in `!is_constant($x)`.
    Unknown(FactId),
}

/// What must be known for the clauses to pass, and for `result` to be known after them.
pub(crate) fn needs(program: &Program, clauses: &[Clause], result: Option<&Expr>) -> Needs {
    let mut scope = Scope {
        program,
        locals: Vec::new(),
        is_outermost: true,
    };
    let mut needs = Vec::new();
    for clause in clauses {
        match clause {
            Clause::Where(condition, _) => needs.extend(scope.of(condition, Goal::True)),
            Clause::Let(slot, value) => scope.define(*slot, value),
        }
    }
    needs.extend(result.map_or(Vec::new(), |result| scope.of(result, Goal::Known)));
    needs
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Known,
    True,
    False,
}

struct Scope<'a> {
    program: &'a Program,
    locals: Vec<(Slot, Local)>,
    /// Whether the slots that are not in `locals` are the pattern's.
    is_outermost: bool,
}

struct Local {
    /// The slot of the pattern that it copies.
    subject: Option<Slot>,
    /// What it needs in order to be known.
    needs: Needs,
}

impl Scope<'_> {
    fn of(&mut self, expr: &Expr, goal: Goal) -> Needs {
        use BinaryOp::*;
        match expr {
            Expr::Local(slot) => self
                .find(*slot)
                .map_or(Vec::new(), |local| local.needs.clone()),
            Expr::Fact(fact, subject) => {
                Vec::from_iter(self.subject(subject).map(|slot| (slot, Need::Known(*fact))))
            }
            Expr::Unary(UnaryOp::Not, inner) if goal == Goal::True => self.of(inner, Goal::False),
            Expr::Convert(_, inner) | Expr::Unary(_, inner) => self.of(inner, Goal::Known),
            Expr::Index(parts, _) => self.of(&parts[0], Goal::Known),
            Expr::Binary(op, sides, _) => match (op, goal, &**sides) {
                (And, Goal::True, [a, b]) => [self.of(a, goal), self.of(b, goal)].concat(),
                (Fallback, Goal::True, [a, Expr::Bool(false)]) => self.of(a, goal),
                (Or, Goal::True, [a, b]) | (Fallback, _, [a, b]) => {
                    common(self.of(a, goal), &self.of(b, goal))
                }
                (Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual, _, [a, b]) => {
                    [self.of(a, Goal::Known), self.of(b, Goal::Known)].concat()
                }
                _ => Vec::new(),
            },
            Expr::If(parts, _) => {
                let either = common(self.of(&parts[1], goal), &self.of(&parts[2], goal));
                [self.of(&parts[0], Goal::Known), either].concat()
            }
            Expr::Build(build) => match &build.head {
                BuildHead::Op(_, attributes) => {
                    let given = attributes.iter().flatten();
                    given
                        .flat_map(|attribute| self.of(attribute, Goal::Known))
                        .collect()
                }
                BuildHead::Copy(_) => Vec::new(),
            },
            Expr::Call(function, arguments, _) => {
                self.call(&self.program[*function], arguments, goal)
            }
            _ => Vec::new(),
        }
    }

    fn call(&mut self, function: &Function, arguments: &[Expr], goal: Goal) -> Needs {
        let Some(body) = function.body.as_ref().filter(|_| !function.is_trace) else {
            let is_question = function.body.is_none() && function.name == "is_known";
            // A fact of another type may be there, and yet unknown in part.
            if let (true, Goal::False, [Expr::Fact(fact, subject)]) = (is_question, goal, arguments)
                && self.program[*fact].ty == Ty::Elements
            {
                return Vec::from_iter(
                    self.subject(subject)
                        .map(|slot| (slot, Need::Unknown(*fact))),
                );
            }
            let asks_if_known = is_question && goal == Goal::True;
            // No primitive gives an answer about a constant that it does not know.
            let strict = (function.parameters.iter().zip(arguments))
                .filter(|(ty, _)| asks_if_known || function.body.is_none() && **ty == Ty::Elements);
            return strict
                .flat_map(|(_, argument)| self.of(argument, Goal::Known))
                .collect();
        };
        let locals: Vec<_> = arguments
            .iter()
            .map(|argument| self.local(argument))
            .enumerate()
            .collect();
        if locals
            .iter()
            .all(|(_, local)| local.subject.is_none() && local.needs.is_empty())
        {
            return Vec::new();
        }
        let mut inner = Scope {
            program: self.program,
            locals,
            is_outermost: false,
        };
        inner.of(body, goal)
    }

    fn define(&mut self, slot: Slot, value: &Expr) {
        let local = self.local(value);
        self.locals.push((slot, local));
    }

    fn find(&self, slot: Slot) -> Option<&Local> {
        Some(&self.locals.iter().rfind(|(own, _)| *own == slot)?.1)
    }

    fn local(&mut self, value: &Expr) -> Local {
        Local {
            subject: self.subject(value),
            needs: self.of(value, Goal::Known),
        }
    }

    fn subject(&self, expr: &Expr) -> Option<Slot> {
        let Expr::Local(slot) = expr else { return None };
        match self.find(*slot) {
            Some(local) => local.subject,
            None => self.is_outermost.then_some(*slot),
        }
    }
}

fn common(mut needs: Needs, others: &Needs) -> Needs {
    needs.retain(|need| others.contains(need));
    needs
}
