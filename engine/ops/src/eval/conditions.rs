//! Evaluates conditions, which are most of what rules and definitions say, without making values of them.

use satura_dsl::program::{BinaryOp, Expr, UnaryOp};

use super::{Evaluator, Outcome};
use crate::operators;

impl<'a> Evaluator<'a> {
    /// `None` if the answer is unknown.
    pub(crate) fn test(&mut self, condition: &'a Expr) -> Outcome<Option<bool>> {
        let answer = match condition {
            Expr::Binary(op @ (BinaryOp::And | BinaryOp::Or), sides, _) => {
                let [left, right] = &**sides;
                let decisive = Some(*op == BinaryOp::Or);
                return match self.test(left)? {
                    answer if answer == decisive => Ok(answer),
                    Some(_) => self.test(right),
                    // The left side may be what keeps the right from faulting, so a fault tells nothing.
                    None => Ok(decisive.filter(|_| self.test(right).ok() == Some(decisive))),
                };
            }
            Expr::Binary(op, sides, _) if op.is_comparison() => {
                let (left, right) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
                self.workspace.glimpses.is_particular |= right.holds_values();
                let answer = operators::compare(*op, &left, &right);
                left.discard();
                right.discard();
                return Ok(answer);
            }
            Expr::Unary(UnaryOp::Not, inner) => return Ok(self.test(inner)?.map(|holds| !holds)),
            Expr::Quantify {
                decisive,
                condition,
                loops,
            } => return self.quantify(*decisive, condition, loops),
            Expr::Call(function, arguments, span) => self.call(*function, arguments, *span)?,
            _ => self.eval_any(condition)?,
        };
        let holds = answer.as_bool();
        answer.discard();
        Ok(holds)
    }
}
