//! Proves one condition on a path: with open types first, then type by type, and last bit by bit.

use crate::language::Val;
use crate::smt::{Answer, Encoding, leaves};
use crate::stop::{Step, Stop};
use crate::terms::{FALSE, FloatOp, Op, Role, Sort, TRUE, Term, types};
use crate::walker::Walker;

/// z3's resources for a side condition, for a query on numbers and for one on bits. A million take about a second.
const HINT_LIMIT: u64 = 20_000;
pub const NUMBERS_LIMIT: u64 = 100_000;
pub const BITS_LIMIT: u64 = 25_000_000;

/// Past these, an `i8` overflows and a `bf16` and an `f16` no longer count.
pub const SPECIAL_SIZES: [i128; 3] = [131, 259, 2051];

impl Walker<'_> {
    /// Whether a condition is easily seen to hold under the guards.
    pub fn follows(&mut self, condition: Term) -> Step<bool> {
        let (guard, condition) = (self.guard(), self.resolve(condition));
        if condition == FALSE {
            return Ok(false);
        }
        let denied = self.terms.not(condition);
        match self.terms.and(guard, denied) {
            FALSE => Ok(true),
            denial => self
                .once(|this| Ok(this.ask(denial, Encoding::Numbers, HINT_LIMIT)? == Answer::Unsat)),
        }
    }

    /// Goes on only once the condition is proved, if need be for small sizes alone. `fault` says what it rules out.
    pub fn oblige(&mut self, condition: Term, fault: &str) -> Step<()> {
        for _ in 0..2 {
            if self.resolve(condition) == TRUE {
                return Ok(());
            } else if self.once(|this| this.settle(condition, fault))? {
                return self.assume(condition);
            }
            self.bound_sizes(None)?;
        }
        Err(undecided(fault))
    }

    /// True if the claim is proved, and false if the solver cannot tell.
    pub fn settle(&mut self, claim: Term, fault: &str) -> Step<bool> {
        let claim = self.resolve(claim);
        if claim == TRUE {
            return Ok(true);
        }
        let (denial, parts) = (self.terms.not(claim), self.terms.parts([claim]));
        let has_sizes = self.depends_on_sizes(claim);
        let has_fold = parts
            .iter()
            .any(|&part| *self.terms.op(part) == Op::Unspecified("fold"));
        let answer = self.ask(denial, Encoding::Numbers, NUMBERS_LIMIT)?;
        if answer == Answer::Unsat {
            return Ok(true);
        }
        let context = [parts, self.terms.parts(self.state.path.conditions.clone())].concat();
        let is_open = |&part: &Term| matches!(self.terms.op(part), Op::Elementwise(_));
        if has_fold
            && (has_sizes
                || !context.iter().any(is_open)
                || self
                    .terms
                    .arguments(claim)
                    .iter()
                    .all(|&side| *self.terms.op(side) == Op::Unspecified("fold")))
            || answer == Answer::Unknown && (has_sizes || claim == FALSE)
        {
            return Ok(false);
        }
        let has_arithmetic = context.iter().any(is_open);
        // Which piece an element comes from is settled first, so that arithmetic on it can fold.
        let is_of_index = |&own: &Term| {
            let parts = self.terms.parts([own]);
            parts.iter().all(|&part| {
                !matches!(
                    self.terms.op(part),
                    Op::Read(_) | Op::Among(_) | Op::Unspecified(_)
                )
            })
        };
        let choices = self
            .terms
            .parts([claim])
            .into_iter()
            .filter(|&part| *self.terms.op(part) == Op::Ite);
        if let Some(condition) = choices
            .map(|part| self.terms.arguments(part)[0])
            .find(is_of_index)
            .filter(|_| has_arithmetic && !has_fold)
        {
            return self.in_each_case(|this| {
                let plainer = this
                    .branch(condition)
                    .map(|holds| this.terms.truth(holds))?;
                let claim = this.terms.substitute(
                    claim,
                    &|_, part| (part == condition).then_some(plainer),
                    &mut Default::default(),
                );
                this.settle(claim, fault)
            });
        }
        if let Some(&case) = context
            .iter()
            .find(|&&part| self.terms.role(part) == Some(Role::Case))
        {
            let cases = self.state.path.cases(&self.terms, case);
            let mut options = Vec::from_iter((0..64).filter(|at| cases >> at & 1 == 1));
            // Where the type hardly matters, a counterexample reads best in `f32`.
            options.sort_by_key(|&at| has_arithmetic || at != types::F32);
            return self.in_each_case(|this| {
                this.fix(case, options.clone())
                    .and_then(|_| this.settle(claim, fault))
            });
        }
        // A zero has two values, and each of them folds.
        let assumed = self.terms.parts(self.state.path.conditions.clone());
        let is_scalar = |own: Term| {
            matches!(self.terms.op(own), Op::Read(_)) && self.terms.arguments(own).len() == 1
        };
        let is_asked = |&part: &Term| {
            self.terms
                .inside(&Op::Fp(FloatOp::IsZero), part)
                .is_some_and(is_scalar)
        };
        let is_undecided = |&part: &Term| {
            !self
                .state
                .path
                .conditions
                .iter()
                .any(|&own| self.terms.inside(&Op::Not, own) == Some(part))
        };
        if let Some(is_zero) = assumed.into_iter().filter(is_asked).find(is_undecided)
            && let zero = self.terms.arguments(is_zero)[0]
            && let Sort::Float(format) = self.terms.sort(zero)
        {
            let values = [0.0, -0.0].map(|value| self.terms.float(value, format));
            let cases = [
                self.terms.same(zero, values[0]),
                self.terms.same(zero, values[1]),
                self.terms.not(is_zero),
            ];
            return self.in_each_case(|this| {
                let case = cases[this.choose(3)?];
                this.assume(case).and_then(|()| this.settle(claim, fault))
            });
        }
        if *self.terms.op(claim) == Op::And {
            let parts = self.terms.arguments(claim).clone();
            return self.in_each_case(|this| {
                this.choose(parts.len())
                    .and_then(|at| this.settle(parts[at], fault))
            });
        }
        let encoding = match answer {
            Answer::Sat { is_loose: false } => Encoding::Numbers,
            _ if self.terms.is_real
                && context
                    .iter()
                    .any(|&part| self.terms.sort(part) == Sort::Real) =>
            {
                return Ok(false);
            }
            _ => match self.ask(denial, Encoding::Bits, BITS_LIMIT * self.effort())? {
                Answer::Unsat => return Ok(true),
                Answer::Sat { .. } => Encoding::Bits,
                Answer::Unknown if has_sizes => return Ok(false),
                Answer::Unknown => return Err(self.too_hard(&context, fault)),
            },
        };
        match self.refute(denial, encoding)? {
            Answer::Unsat => Ok(true),
            Answer::Unknown => Ok(false),
            Answer::Sat { .. } => Err(Stop::Doubt(format!(
                "the solver finds that {fault}, but not on a program that bears it out"
            ))),
        }
    }

    /// Whether sizes or indices matter to a term. Which element is read does not, if it is its tensor's only one.
    fn depends_on_sizes(&self, term: Term) -> bool {
        let (terms, leaves) = (&self.terms, leaves(&self.terms, term));
        let is_size = |part: &Term| {
            matches!(
                terms.role(*part),
                Some(Role::Size | Role::Attribute | Role::Index)
            )
        };
        let has_peer = |&read: &Term| {
            leaves
                .iter()
                .any(|&other| other != read && terms.op(other) == terms.op(read))
        };
        leaves.iter().any(is_size)
            || terms
                .parts(leaves.iter().copied().filter(has_peer))
                .iter()
                .any(is_size)
    }

    /// Whether it gives true on every path. It stops at the first on which it does not.
    pub fn in_each_case(&mut self, mut work: impl FnMut(&mut Self) -> Step<bool>) -> Step<bool> {
        let mut holds = true;
        let outcome = self.each_path(&mut |this| {
            holds = work(this)?;
            if holds { Ok(()) } else { Err(Stop::Exhausted) }
        });
        if holds {
            outcome.map(|()| true)
        } else {
            Ok(false)
        }
    }

    /// Blames the widest type among the elements, and with it the wider ones of its kind.
    fn too_hard(&self, context: &[Term], fault: &str) -> Stop {
        let reads = context
            .iter()
            .filter(|&&part| matches!(self.terms.op(part), Op::Read(_)));
        let widest = reads
            .filter_map(|&read| self.terms.as_number(self.terms.arguments(read)[0]))
            .max()
            .unwrap_or(0);
        let kind = if types::FLOATS >> widest & 1 == 1 {
            types::FLOATS
        } else {
            types::INTEGERS
        };
        match kind & u64::MAX << widest {
            wider if wider == kind || wider & !self.left_out == 0 => {
                Stop::Unsupported(format!("the solver cannot tell whether {fault}"))
            }
            wider => Stop::TooHard(wider),
        }
    }

    /// The sizes and attributes that are still open, in one term or in the whole program.
    pub fn open_sizes(&mut self, within: Option<Term>) -> Vec<Term> {
        let mut all = Vec::from_iter(within);
        if within.is_none() {
            for node in &self.state.nodes {
                all.extend(node.ty.sizes());
                for definition in &node.definitions {
                    if let crate::graph::Definition::Result(head, _) = definition {
                        let mut note = |term| {
                            all.push(term);
                            term
                        };
                        head.attributes
                            .iter()
                            .for_each(|value: &Val| _ = value.mapped(&mut note, &|id| id));
                    }
                }
            }
        }
        self.sizes_in(all)
    }

    fn sizes_in(&mut self, terms: Vec<Term>) -> Vec<Term> {
        let all = Vec::from_iter(terms.into_iter().map(|term| self.resolve(term)));
        let mut open = self.terms.parts(all);
        open.retain(|&part| matches!(self.terms.role(part), Some(Role::Size | Role::Attribute)));
        open
    }

    /// Forks on small values for them. Where the rule counts, one size may be special, and the others are then least.
    pub fn bound_sizes(&mut self, within: Option<Term>) -> Step<()> {
        if self.is_listing {
            return crate::stop::unsupported("a definition that enumerates a size");
        }
        let (mut most, mut open) = (self.level.size, self.open_sizes(within));
        let mut special = match self.tally.counts && within.is_none() && !open.is_empty() {
            true => self.choose(open.len() + 1)?.checked_sub(1),
            false => None,
        };
        while !open.is_empty() {
            (self.state.is_bounded, self.tally.is_bounded) = (true, true);
            let variable = open.remove(special.unwrap_or(0));
            let variable = self.resolve(variable);
            let (low, high) = self.state.path.range(&self.terms, variable);
            // A size that must be large gets its least value.
            let mut options = Vec::from_iter(low.max(-1).min(high)..=high.min(most).max(low));
            if special.take().is_some() {
                options = SPECIAL_SIZES.map(|size| size.min(high)).to_vec();
                options.dedup();
                (most, self.tally.has_special_sizes) = (1, true);
            }
            if !self.terms.is_literal(variable) {
                self.fix(variable, options)?;
            }
            open = self.sizes_in(open);
        }
        Ok(())
    }
}

pub fn undecided(fault: &str) -> Stop {
    Stop::Doubt(format!("the solver cannot tell whether {fault}"))
}
