//! What one path has assumed. It solves the easy conditions itself, and keeps the others for the solver.

use rustc_hash::FxHashMap;

use crate::stop::{Step, Stop};
use crate::terms::{FALSE, Op, Range, Role, Sort, TRUE, Term, Terms};

#[derive(Clone, Default)]
pub struct Path {
    pub conditions: Vec<Term>,
    /// The variables and elements that are known to equal something else.
    solved: FxHashMap<Term, Term>,
    ranges: FxHashMap<Term, Range>,
    cases: FxHashMap<Term, u64>,
    /// The [symbols](Terms::symbols) of which anything is assumed.
    symbols: u128,
    resolved: FxHashMap<Term, Term>,
    pub variable_count: u32,
}

impl Path {
    pub fn fresh(&mut self, terms: &mut Terms, role: Role, sort: Sort) -> Term {
        self.variable_count += 1;
        terms.variable(self.variable_count - 1, role, sort)
    }

    pub fn range(&self, terms: &Terms, term: Term) -> Range {
        let own = match terms.op(term) {
            op @ (Op::Sum(_) | Op::Product | Op::Quotient) => {
                terms.range_of(op, terms.arguments(term), &|one| self.range(terms, one))
            }
            _ => terms.range(term),
        };
        self.ranges
            .get(&term)
            .map_or(own, |known| (own.0.max(known.0), own.1.min(known.1)))
    }

    /// The positions that a resolved type or case can have.
    pub fn cases(&self, terms: &Terms, term: Term) -> u64 {
        match (terms.op(term), &terms.arguments(term)[..]) {
            (Op::Number(position), _) => 1 << position,
            (Op::Ite, &[_, a, b]) => self.cases(terms, a) | self.cases(terms, b),
            _ => self.cases.get(&term).copied().unwrap_or(u64::MAX),
        }
    }

    /// What is assumed of one variable or element alone.
    pub fn domain(&self, terms: &mut Terms, atom: Term) -> Term {
        let cases = self
            .cases
            .get(&atom)
            .map_or(TRUE, |&cases| terms.among(atom, cases));
        let range = self
            .ranges
            .get(&atom)
            .map_or(TRUE, |&range| terms.lies_in(atom, range));
        terms.and(cases, range)
    }

    /// All that is assumed of what is not solved.
    pub fn assumptions(&self, terms: &mut Terms) -> Vec<Term> {
        let mut atoms = Vec::from_iter(self.cases.keys().chain(self.ranges.keys()).copied());
        atoms.sort_unstable();
        let domains = Vec::from_iter(atoms.into_iter().map(|atom| self.domain(terms, atom)));
        [domains, self.conditions.clone()].concat()
    }

    /// The elements that are known to equal something.
    pub fn solved_elements(&self, terms: &Terms) -> Vec<Term> {
        self.solved
            .keys()
            .copied()
            .filter(|&atom| matches!(terms.op(atom), Op::Read(_)))
            .collect()
    }

    /// The plainest term that equals this one on the path.
    pub fn resolve(&mut self, terms: &mut Terms, term: Term) -> Term {
        if terms.symbols(term) & self.symbols == 0 {
            return term;
        } else if let Some(&known) = self.resolved.get(&term) {
            return known;
        }
        terms.work += 1;
        let mut arguments = terms.arguments(term).clone();
        for argument in &mut arguments {
            *argument = self.resolve(terms, *argument);
        }
        let new = match terms.rebuild(term, &arguments) {
            same if same == term => self.decide(terms, term),
            other => {
                // Folding may have made parts that the path knows.
                self.resolved.insert(term, other);
                self.resolve(terms, other)
            }
        };
        self.resolved.insert(term, new);
        new
    }

    /// The same, for a term whose arguments are resolved.
    fn decide(&mut self, terms: &mut Terms, term: Term) -> Term {
        if let Some(&value) = self.solved.get(&term) {
            return self.resolve(terms, value);
        }
        let first = terms.arguments(term).first().copied().unwrap_or(term);
        match (terms.op(term).clone(), terms.sort(first)) {
            (Op::Among(cases), _) => match self.cases(terms, first) {
                own if own & cases == 0 => return FALSE,
                own if own & !cases == 0 => return TRUE,
                _ => {}
            },
            (op @ (Op::IsZero | Op::NonNegative), Sort::Int) => match self.range(terms, first) {
                (_, ..0) => return FALSE,
                (1.., _) if op == Op::IsZero => return FALSE,
                (0.., _) if op == Op::NonNegative => return TRUE,
                _ => {}
            },
            (Op::Wrap(width), _) => {
                let (own, allowed) = (self.range(terms, first), width.range());
                if allowed.0 <= own.0 && own.1 <= allowed.1 {
                    return first;
                }
            }
            _ => {}
        }
        match terms.sort(term) {
            Sort::Bool if self.conditions.contains(&term) => TRUE,
            Sort::Bool if self.conditions.contains(&terms.not(term)) => FALSE,
            _ => term,
        }
    }

    pub fn assume(&mut self, terms: &mut Terms, condition: Term) -> Step<()> {
        let condition = self.resolve(terms, condition);
        if !self.absorb(terms, condition)? {
            self.conditions.push(condition);
            self.learnt(terms, condition, Some(condition))?;
        }
        Ok(())
    }

    /// Whether a resolved condition could be solved, so that it need not be kept.
    fn absorb(&mut self, terms: &mut Terms, condition: Term) -> Step<bool> {
        let arguments = terms.arguments(condition).clone();
        let is_atom = |terms: &Terms, term| {
            matches!(terms.op(term), Op::Variable(..) | Op::Read(_)) && is_settled(terms, term)
        };
        match (terms.op(condition).clone(), &arguments[..]) {
            (Op::Bool(true), _) => {}
            (Op::Bool(false), _) => return Err(Stop::Infeasible),
            (Op::And, parts) => parts
                .iter()
                .try_for_each(|&part| self.assume(terms, part))?,
            _ if is_atom(terms, condition) => self.solve(terms, condition, TRUE)?,
            (Op::Not, &[inner]) if is_atom(terms, inner) => self.solve(terms, inner, FALSE)?,
            (Op::Among(cases), &[case]) if is_atom(terms, case) => {
                match self.cases(terms, case) & cases {
                    left if left.is_power_of_two() => {
                        let only = terms.int(left.trailing_zeros().into());
                        self.solve(terms, case, only)?
                    }
                    left => {
                        self.cases.insert(case, left);
                        self.learnt(terms, case, None)?
                    }
                }
            }
            (Op::Same, &[a, b]) if terms.sort(a) == terms.sort(b) => {
                let is_solution =
                    |&(atom, value): &(Term, Term)| is_atom(terms, atom) && terms.is_literal(value);
                let Some((atom, value)) = [(a, b), (b, a)].into_iter().find(is_solution) else {
                    return Ok(false);
                };
                self.solve(terms, atom, value)?
            }
            (Op::IsZero, &[difference]) => {
                let Some((atom, value)) = solution(terms, difference) else {
                    return Ok(false);
                };
                self.solve(terms, atom, value)?
            }
            (Op::NonNegative, &[side]) => match linear(terms, side) {
                Some((atom, 1, constant)) => self.narrow(terms, atom, (-constant, i128::MAX))?,
                Some((atom, _, constant)) => self.narrow(terms, atom, (i128::MIN, constant))?,
                None => return Ok(false),
            },
            (Op::Not, &[inner]) => {
                let difference = terms.inside(&Op::IsZero, inner);
                let Some((atom, 1, constant)) =
                    difference.and_then(|difference| linear(terms, difference))
                else {
                    return Ok(false);
                };
                match self.range(terms, atom) {
                    (low, high) if low == -constant => self.narrow(terms, atom, (low + 1, high))?,
                    (low, high) if high == -constant => {
                        self.narrow(terms, atom, (low, high - 1))?
                    }
                    _ => return Ok(false),
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn narrow(&mut self, terms: &mut Terms, atom: Term, (low, high): Range) -> Step<()> {
        let own = self.range(terms, atom);
        let (low, high) = (low.max(own.0), high.min(own.1));
        if low > high {
            return Err(Stop::Infeasible);
        } else if low == high {
            let only = terms.int(low);
            return self.solve(terms, atom, only);
        }
        self.ranges.insert(atom, (low, high));
        self.learnt(terms, atom, None)
    }

    fn solve(&mut self, terms: &mut Terms, atom: Term, value: Term) -> Step<()> {
        let mut domain = self.domain(terms, atom);
        if terms.role(atom) == Some(Role::Size) {
            let is_size = terms.non_negative(value);
            domain = terms.and(domain, is_size);
        }
        self.cases.remove(&atom);
        self.ranges.remove(&atom);
        self.solved.insert(atom, value);
        self.learnt(terms, atom, None)?;
        self.assume(terms, domain)
    }

    /// Looks again at the conditions that share a symbol with `subject`, but for `new` itself.
    fn learnt(&mut self, terms: &mut Terms, subject: Term, new: Option<Term>) -> Step<()> {
        let symbols = terms.symbols(subject);
        self.symbols |= symbols;
        self.resolved.clear();
        for condition in self.conditions.clone() {
            let is_related = terms.symbols(condition) & symbols != 0
                && new
                    .is_none_or(|new| new != condition && *terms.op(condition) != Op::NonNegative);
            let Some(at) = is_related
                .then(|| self.conditions.iter().position(|&own| own == condition))
                .flatten()
            else {
                continue;
            };
            self.conditions.remove(at);
            let plainer = self.resolve(terms, condition);
            if plainer != condition {
                self.assume(terms, plainer)?;
            } else if !self.absorb(terms, condition)? {
                self.conditions
                    .insert(at.min(self.conditions.len()), condition);
            }
            self.resolved.clear();
        }
        Ok(())
    }
}

/// Whether nothing that a path learns can make it another term, under which what is known of it would be lost.
fn is_settled(terms: &Terms, atom: Term) -> bool {
    terms
        .arguments(atom)
        .iter()
        .all(|&one| terms.is_literal(one))
}

/// An integer as `sign * atom + constant`.
fn linear(terms: &Terms, term: Term) -> Option<(Term, i128, i128)> {
    let (atom, sign, constant) = match (terms.op(term), &terms.arguments(term)[..]) {
        (Op::Sum(factors), &[atom]) => (atom, factors[0], factors[1]),
        _ => (term, 1, 0),
    };
    let is_atom = matches!(
        terms.op(atom),
        Op::Variable(_, Role::Size | Role::Attribute | Role::Index | Role::Other)
    );
    (is_atom && sign.abs() == 1 && terms.sort(atom) == Sort::Int).then_some((atom, sign, constant))
}

/// The latest variable for which `difference == 0` can be solved, with its value.
fn solution(terms: &mut Terms, difference: Term) -> Option<(Term, Term)> {
    let mut best = None;
    for (factors, sign) in terms.polynomial(difference) {
        let (&[atom], 1 | -1) = (&factors[..], sign) else {
            continue;
        };
        let value = terms.scaled(difference, -sign);
        let value = terms.add(value, atom);
        let order = match *terms.op(atom) {
            Op::Read(_) if terms.is_literal(value) && is_settled(terms, atom) => {
                let (allowed, own) = (terms.range(atom), terms.range(value));
                (allowed.0 <= own.0 && own.1 <= allowed.1).then_some(0)
            }
            Op::Variable(number, Role::Case) => {
                (terms.role(value) == Some(Role::Case)).then_some(number)
            }
            Op::Variable(_, Role::Index) => terms.is_literal(value).then_some(0),
            // Sizes are to stay terms in sizes and attributes, so that a path can enumerate them.
            Op::Variable(number, role) => {
                let is_plain = |&part: &Term| match terms.op(part) {
                    Op::Variable(_, own) => {
                        part != atom
                            && (role == Role::Other || matches!(own, Role::Size | Role::Attribute))
                    }
                    op => !matches!(op, Op::Read(_)),
                };
                terms.parts([value]).iter().all(is_plain).then_some(number)
            }
            _ => None,
        };
        best = best.max(order.map(|order| (order, atom, value)));
    }
    best.map(|(_, atom, value)| (atom, value))
}
