//! What an expression reads. A condition on the ops around a value is most often there only to steer the search, and
//! a rule that holds without it is proved with fewer paths.

use satura_dsl::program::*;

use crate::walker::Walker;

#[derive(Clone, Copy, Default)]
pub struct Dependencies {
    /// Other ops, or a fact that claims nothing.
    pub looks_around: bool,
    /// A fact that claims something, other than `constant`.
    pub has_claims: bool,
}

fn in_loops(loops: &[Loop]) -> impl Iterator<Item = &Expr> {
    loops
        .iter()
        .flat_map(|own| own.lists.iter().map(|list| &list.1).chain(&own.filter))
}

fn children(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Format(parts) | Expr::Call(_, parts, _) => parts.iter().collect(),
        Expr::List(elements) => elements.iter().map(|element| &element.expr).collect(),
        Expr::Comprehension(inner, loops)
        | Expr::Quantify {
            condition: inner,
            loops,
            ..
        } => in_loops(loops).chain([&**inner]).collect(),
        Expr::Fold(_, parts, loops) => in_loops(loops).chain(parts.iter()).collect(),
        Expr::Field(inner, _)
        | Expr::Fact(_, inner)
        | Expr::Convert(_, inner)
        | Expr::Unary(_, inner) => vec![inner],
        Expr::Index(parts, _) | Expr::Binary(_, parts, _) | Expr::Let(_, parts) => {
            parts.iter().collect()
        }
        Expr::If(parts, _) => parts.iter().collect(),
        Expr::Match(subject, arms) => {
            let clauses = arms
                .iter()
                .flat_map(|arm| &arm.guarded.clauses)
                .map(|(Clause::Where(own, _) | Clause::Let(_, own))| own);
            clauses
                .chain(arms.iter().map(|arm| &arm.result))
                .chain([&**subject])
                .collect()
        }
        Expr::Body(body) => body
            .arguments
            .iter()
            .map(|own| &own.1)
            .chain([&body.results])
            .collect(),
        Expr::Build(build) => {
            let given = if let BuildHead::Op(_, given) = &build.head {
                &given[..]
            } else {
                &[]
            };
            let stated = if let ResultHint::Stated(types) = &build.result {
                Some(types)
            } else {
                None
            };
            given
                .iter()
                .flatten()
                .chain(stated)
                .chain(build.operands.iter().map(|own| &own.expr))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn reads(expr: &Expr, slot: Slot) -> bool {
    matches!(expr, Expr::Local(own) if *own == slot)
        || children(expr).into_iter().any(|child| reads(child, slot))
}

fn checks_read(checks: &[Check], slot: Slot) -> bool {
    checks.iter().any(|check| match check {
        Check::Let(_, own) | Check::Require { condition: own, .. } => reads(own, slot),
        Check::Constraint(_, arguments) => arguments.iter().any(|own| reads(own, slot)),
        Check::If(condition, then, otherwise) => {
            reads(condition, slot) || checks_read(then, slot) || checks_read(otherwise, slot)
        }
        Check::For(header, inner) => {
            in_loops(std::slice::from_ref(header)).any(|own| reads(own, slot))
                || checks_read(inner, slot)
        }
    })
}

/// Whether an op's `let` matters to its types or its meaning, and not just to how it is printed.
pub fn is_needed(definition: &Op, slot: Slot) -> bool {
    checks_read(&definition.checks, slot)
        || matches!(&definition.results, Results::One(types) | Results::Many(types) if reads(types, slot))
        || definition
            .means
            .as_ref()
            .is_some_and(|means| reads(means, slot))
}

impl Dependencies {
    fn add(&mut self, program: &Program, expr: &Expr, seen: &mut Vec<FunctionId>) {
        match expr {
            Expr::Match(_, arms) => {
                self.looks_around |= arms.iter().any(|arm| arm.guarded.pattern.opens_classes())
            }
            Expr::Fact(fact, _) => match program[*fact].means.as_deref() {
                Some((Expr::Bool(true), _)) => self.looks_around = true,
                _ => self.has_claims |= program[*fact].ty != satura_dsl::Ty::Elements,
            },
            Expr::Call(function, ..) if !seen.contains(function) => {
                seen.push(*function);
                program[*function]
                    .body
                    .iter()
                    .for_each(|body| self.add(program, body, seen));
            }
            _ => {}
        }
        children(expr)
            .into_iter()
            .for_each(|child| self.add(program, child, seen));
    }
}

impl Walker<'_> {
    pub fn only_steers(&mut self, condition: &Expr) -> bool {
        let found = *self.dependencies.entry(condition).or_insert_with(|| {
            let mut found = Dependencies::default();
            found.add(self.program, condition, &mut Vec::new());
            found
        });
        self.tally.has_shortcuts |= found.looks_around && !found.has_claims;
        found.looks_around && !found.has_claims
    }
}
