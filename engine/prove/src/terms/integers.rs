//! Integers and reals, as polynomials.

use smallvec::smallvec;

use super::ranges::{Range, is_open};
use super::{Arguments, FALSE, ONE, Op, Role, Sort, TRUE, Term, Terms, ZERO};

const MAX_MONOMIALS: usize = 1 << 13;

/// Each monomial's sorted factors, with its coefficient.
pub type Polynomial = Vec<(Arguments, i128)>;

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 {
        a.saturating_abs()
    } else {
        gcd(b, a % b)
    }
}

impl Terms {
    pub fn int(&mut self, value: i128) -> Term {
        self.node(Op::Number(value), &[], Sort::Int)
    }

    pub fn as_number(&self, term: Term) -> Option<i128> {
        match *self.op(term) {
            Op::Number(value) => Some(value),
            _ => None,
        }
    }

    fn factors(&self, monomial: Term) -> Arguments {
        match self.op(monomial) {
            Op::Product => self.arguments(monomial).clone(),
            _ => smallvec![monomial],
        }
    }

    pub fn polynomial(&self, term: Term) -> Polynomial {
        match self.op(term) {
            Op::Number(0) => Vec::new(),
            &Op::Number(value) => vec![(Arguments::new(), value)],
            Op::Sum(factors) => {
                let monomials = self.arguments(term).iter().map(|&one| self.factors(one));
                let all = monomials
                    .chain([Arguments::new()])
                    .zip(factors.iter().copied());
                all.filter(|one| one.1 != 0).collect()
            }
            _ => vec![(self.factors(term), 1)],
        }
    }

    fn checked(&mut self, value: Option<i128>) -> i128 {
        self.has_overflowed |= value.is_none_or(is_open);
        value.unwrap_or(1)
    }

    pub fn of_polynomial(&mut self, mut polynomial: Polynomial, sort: Sort) -> Term {
        self.work += polynomial.len() as u64;
        polynomial.sort_unstable();
        let (mut monomials, mut factors, mut constant) = (Arguments::new(), Vec::new(), 0);
        for like in polynomial.chunk_by(|a, b| a.0 == b.0) {
            let total = self.checked(
                like.iter()
                    .try_fold(0, |total: i128, one| total.checked_add(one.1)),
            );
            let monomial = match like[0].0[..] {
                _ if total == 0 => continue,
                [] => {
                    constant = total;
                    continue;
                }
                [only] => only,
                ref several => self.node(Op::Product, several, sort),
            };
            monomials.push(monomial);
            factors.push(total);
        }
        match (&factors[..], constant) {
            ([], _) => self.node(Op::Number(constant), &[], sort),
            ([1], 0) => monomials[0],
            _ => self.node(
                Op::Sum(factors.into_iter().chain([constant]).collect()),
                &monomials,
                sort,
            ),
        }
    }

    /// `factors` has a constant after those of the parts.
    pub(super) fn weighted_sum(&mut self, factors: &[i128], parts: &[Term], sort: Sort) -> Term {
        let mut all = vec![(Arguments::new(), factors[parts.len()])];
        for (&part, &factor) in parts.iter().zip(factors) {
            for (monomial, own) in self.polynomial(part) {
                all.push((monomial, self.checked(own.checked_mul(factor))));
            }
        }
        self.of_polynomial(all, sort)
    }

    pub fn add(&mut self, a: Term, b: Term) -> Term {
        self.weighted_sum(&[1, 1, 0], &[a, b], self.sort(a))
    }

    pub fn subtract(&mut self, a: Term, b: Term) -> Term {
        self.weighted_sum(&[1, -1, 0], &[a, b], self.sort(a))
    }

    pub fn scaled(&mut self, a: Term, factor: i128) -> Term {
        self.weighted_sum(&[factor, 0], &[a], self.sort(a))
    }

    pub fn plus(&mut self, a: Term, constant: i128) -> Term {
        self.weighted_sum(&[1, constant], &[a], self.sort(a))
    }

    pub fn multiply(&mut self, a: Term, b: Term) -> Term {
        let (left, right, mut all) = (self.polynomial(a), self.polynomial(b), Vec::new());
        if left.len() * right.len() > MAX_MONOMIALS {
            self.has_overflowed = true;
            return a;
        }
        for (own, m) in &left {
            for (other, n) in &right {
                let mut factors = Arguments::from_iter(own.iter().chain(other).copied());
                factors.sort_unstable();
                all.push((factors, self.checked(m.checked_mul(*n))));
            }
        }
        self.of_polynomial(all, self.sort(a))
    }

    pub fn product(&mut self, factors: impl IntoIterator<Item = Term>) -> Term {
        factors
            .into_iter()
            .reduce(|a, b| self.multiply(a, b))
            .unwrap_or(ONE)
    }

    /// An integer's polynomial without its constant, that constant, and the others' common divisor.
    fn split_constant(&self, term: Term) -> (Polynomial, i128, i128) {
        let (constant, rest): (Polynomial, Polynomial) = self
            .polynomial(term)
            .into_iter()
            .partition(|one| one.0.is_empty());
        let divisor = rest.iter().fold(0, |all, one| gcd(one.1, all));
        (rest, constant.first().map_or(0, |one| one.1), divisor)
    }

    pub fn is_zero(&mut self, a: Term) -> Term {
        let (sort, (low, high)) = (self.sort(a), self.range(a));
        let (mut rest, constant, divisor) = self.split_constant(a);
        if rest.is_empty() {
            return self.truth(constant == 0);
        } else if sort == Sort::Int && (low > 0 || high < 0 || constant % divisor != 0) {
            return FALSE;
        }
        let divisor = gcd(divisor, constant) * rest[0].1.signum();
        if let [(factors, _)] = &rest[..] {
            match factors[..] {
                [case] if self.role(case) == Some(Role::Case) => {
                    return self.among(case, 1 << (-constant / divisor));
                }
                [_, _, ..] if constant == 0 => {
                    let each = Vec::from_iter(factors.iter().map(|&factor| self.is_zero(factor)));
                    return self.any(each);
                }
                [_, _, ..]
                    if constant == -divisor
                        && sort == Sort::Int
                        && factors.iter().all(|&one| self.range(one).0 >= 0) =>
                {
                    let each = Vec::from_iter(factors.iter().map(|&factor| self.same(factor, ONE)));
                    return self.all(each);
                }
                _ => {}
            }
        }
        rest.push((Arguments::new(), constant));
        rest.iter_mut().for_each(|one| one.1 /= divisor);
        let reduced = self.of_polynomial(rest, sort);
        self.node(Op::IsZero, &[reduced], Sort::Bool)
    }

    pub fn non_negative(&mut self, a: Term) -> Term {
        if self.sort(a) == Sort::Real {
            return match self.as_number(a) {
                Some(value) => self.truth(value >= 0),
                None => self.node(Op::NonNegative, &[a], Sort::Bool),
            };
        }
        match self.range(a) {
            (0.., _) => return TRUE,
            (_, ..0) => return FALSE,
            _ => {}
        }
        let (mut rest, constant, divisor) = self.split_constant(a);
        // A product of sizes is positive if each of them is.
        if let [(factors, factor)] = &rest[..]
            && factors.len() > 1
            && factors.iter().all(|&one| self.range(one).0 >= 0)
            && [(1, -1), (-1, 0)].contains(&(factor / divisor, constant.div_euclid(divisor)))
        {
            let each = Vec::from_iter(factors.iter().map(|&one| self.less(ZERO, one)));
            let is_positive = self.all(each);
            return if *factor > 0 {
                is_positive
            } else {
                self.not(is_positive)
            };
        }
        rest.push((Arguments::new(), constant));
        rest.iter_mut()
            .for_each(|one| one.1 = one.1.div_euclid(divisor));
        let reduced = self.of_polynomial(rest, Sort::Int);
        self.node(Op::NonNegative, &[reduced], Sort::Bool)
    }

    pub fn at_most(&mut self, a: Term, b: Term) -> Term {
        let room = self.subtract(b, a);
        self.non_negative(room)
    }

    pub fn less(&mut self, a: Term, b: Term) -> Term {
        let other_way = self.at_most(b, a);
        self.not(other_way)
    }

    /// `0 <= index < size`.
    pub fn is_below(&mut self, index: Term, size: Term) -> Term {
        let sides = [self.non_negative(index), self.less(index, size)];
        self.all(sides)
    }

    pub fn lies_in(&mut self, a: Term, (low, high): Range) -> Term {
        let (low, high) = (self.int(low), self.int(high));
        let sides = [self.at_most(low, a), self.at_most(a, high)];
        self.all(sides)
    }

    pub fn least(&mut self, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        let is_first = self.at_most(a, b);
        self.ite(is_first, a, b)
    }

    pub fn greatest(&mut self, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        let is_second = self.at_most(a, b);
        self.ite(is_second, b, a)
    }

    /// `a` as `whole * b + rest`, with as many monomials in `whole` as `b` divides.
    pub fn split_multiples(&mut self, a: Term, b: Term) -> [Term; 2] {
        let [(divisor, factor)] = &self.polynomial(b)[..] else {
            return [ZERO, a];
        };
        let (mut whole, mut rest) = (Vec::new(), Vec::new());
        for (factors, own) in self.polynomial(a) {
            let mut left = factors.clone();
            let mut cancel = |one: &Term| {
                left.iter()
                    .position(|other| other == one)
                    .map(|at| left.remove(at))
                    .is_some()
            };
            match own % factor == 0 && divisor.iter().all(&mut cancel) {
                true => whole.push((left, own / factor)),
                false => rest.push((factors, own)),
            }
        }
        [whole, rest].map(|part| self.of_polynomial(part, Sort::Int))
    }

    /// It means something only where `b` is not zero.
    pub fn quotient(&mut self, a: Term, b: Term) -> Term {
        let [whole, rest] = self.split_multiples(a, b);
        let part = match (self.as_number(rest), self.as_number(b)) {
            (Some(0), _) | (_, Some(0)) => ZERO,
            (Some(m), Some(n)) => self.int((m * n.signum()).div_euclid(n.abs())),
            _ => self.node(Op::Quotient, &[rest, b], Sort::Int),
        };
        self.add(whole, part)
    }

    /// What is left of `a` after `times` of `b`.
    pub fn remainder(&mut self, a: Term, b: Term, times: Term) -> Term {
        let taken = self.multiply(b, times);
        self.subtract(a, taken)
    }

    pub(super) fn truncated(&mut self, a: Term, b: Term) -> Term {
        match (self.as_number(a), self.as_number(b)) {
            (Some(0), _) | (_, Some(0)) => ZERO,
            (Some(m), Some(n)) => self.int(m / n),
            (_, Some(sign @ (1 | -1))) => self.scaled(a, sign),
            _ => self.node(Op::Truncated, &[a, b], Sort::Int),
        }
    }

    pub(super) fn inverse(&mut self, a: Term) -> Term {
        match self.as_number(a) {
            Some(1 | -1) => a,
            _ => self.node(Op::Inverse, &[a], Sort::Real),
        }
    }

    pub(super) fn as_real(&mut self, a: Term) -> Term {
        match self.as_number(a) {
            Some(value) => self.node(Op::Number(value), &[], Sort::Real),
            None => self.node(Op::ToReal, &[a], Sort::Real),
        }
    }
}
