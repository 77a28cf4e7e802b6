//! Finds a small model of a path, and has `check` run the real rule on it.

use rustc_hash::FxHashMap;
use satura_check::{Replay, Replayed};

use crate::instance::Made;
use crate::obligations::{BITS_LIMIT, NUMBERS_LIMIT};
use crate::smt::{Answer, Encoding, Query};
use crate::stop::{Step, Stop};
use crate::terms::{ELEMENT_NAMES, Op, TRUE, Term, types};
use crate::walker::Walker;

/// A model is looked for with no size above each of these in turn.
const CEILINGS: [i128; 6] = [2, 4, 64, 1 << 13, 1 << 17, 1 << 25];

/// So many paths are replayed to see the rule fire. After that, `check` may still show it.
const MAX_INSTANCES: usize = 12;

const MAX_PROBES: usize = 12;

impl<'a> Walker<'a> {
    fn model(&mut self, formula: Term, encoding: Encoding) -> Step<Answer> {
        let limit = if encoding == Encoding::Bits {
            BITS_LIMIT
        } else {
            4 * NUMBERS_LIMIT
        };
        let formula = self.resolve(formula);
        self.session.ask(
            &mut self.terms,
            &self.state.path,
            Query {
                formula,
                encoding,
                limit,
                wants_model: true,
            },
        )
    }

    /// Whether there is a model with these variables no further from zero. It is then the session's.
    fn has_model_within(
        &mut self,
        formula: Term,
        encoding: Encoding,
        ceilings: &[(Term, i128)],
    ) -> Step<bool> {
        let mut model = None;
        self.each_path(&mut |this| {
            for &(variable, ceiling) in ceilings {
                let is_small = this.terms.lies_in(variable, (-ceiling, ceiling));
                this.assume(is_small)?;
            }
            if let Answer::Sat { .. } = this.model(formula, encoding)? {
                // A variable that a ceiling has fixed is in no query.
                let fixed = Vec::from_iter(ceilings.iter().map(|own| (own.0, this.resolve(own.0))));
                let fixed = fixed.into_iter().filter(|own| this.terms.is_literal(own.1));
                model = Some(fixed.chain(this.session.model.iter().copied()).collect());
            }
            Ok(())
        })?;
        Ok(model.map(|model| self.session.model = model).is_some())
    }

    /// A model with sizes that are about as small as they can be.
    fn small_model(
        &mut self,
        formula: Term,
        encoding: Encoding,
    ) -> Step<Option<Vec<(Term, Term)>>> {
        let open = self.open_sizes(None);
        for (step, &ceiling) in
            CEILINGS
                .iter()
                .enumerate()
                .take(if open.is_empty() { 1 } else { usize::MAX })
        {
            let mut ceilings = Vec::from_iter(open.iter().map(|&variable| (variable, ceiling)));
            if !self.has_model_within(formula, encoding, &ceilings)? {
                continue;
            }
            let mut best = self.session.model.clone();
            for at in (0..open.len()).filter(|_| step > 1) {
                let (mut low, mut high) = (0, ceiling);
                while low + 1 < high {
                    ceilings[at].1 = if low == 0 { 1 } else { (low + high) / 2 };
                    match self.has_model_within(formula, encoding, &ceilings)? {
                        true => (high, best) = (ceilings[at].1, self.session.model.clone()),
                        false => low = ceilings[at].1,
                    }
                }
                ceilings[at].1 = high;
            }
            return Ok(Some(best));
        }
        Ok(None)
    }

    /// Replays a model of the denial of a claim. If that does not refute it, the answer is for the whole path.
    pub fn refute(&mut self, denial: Term, encoding: Encoding) -> Step<Answer> {
        let answer = self.model(denial, Encoding::Numbers)?;
        if answer == Answer::Unsat {
            return Ok(answer);
        }
        match self.small_model(denial, encoding)? {
            Some(model) => self.replay(&model).map(|_| Answer::Sat { is_loose: false }),
            None if encoding == Encoding::Bits
                && self.model(denial, encoding)? == Answer::Unsat =>
            {
                Ok(Answer::Unsat)
            }
            None => Ok(answer),
        }
    }

    /// Notes that a path has reached the comparison, and tries to see the real rule fire on it.
    pub fn note_instance(&mut self) -> Step<()> {
        for head in self.state.heads.clone() {
            for element in Vec::from_iter(
                head.operands
                    .iter()
                    .map(|&id| self.node(id).ty.element)
                    .chain(head.results.iter().map(|ty| ty.element)),
            ) {
                let element = self.resolve(element);
                self.tally.types |= self.state.path.cases(&self.terms, element) & types::ALL;
            }
        }
        self.once(|this| {
            this.tally.paths += 1;
            if !this.tally.is_feasible {
                this.tally.is_feasible =
                    matches!(this.model(TRUE, Encoding::Numbers)?, Answer::Sat { .. });
            }
            if !this.has_fired && this.tally.paths <= MAX_INSTANCES {
                this.has_fired = this.fires_where(TRUE)?;
            }
            Ok(true)
        })
        .map(drop)
    }

    /// Replays the path where a formula holds, in one type after another until the rule fires.
    fn fires_where(&mut self, formula: Term) -> Step<bool> {
        let never = self.in_each_case(|this| {
            this.assume(formula)?;
            this.state
                .path
                .conditions
                .clone()
                .into_iter()
                .try_for_each(|condition| this.fix_types_in(condition))?;
            let encoding = if this.terms.is_real {
                Encoding::Numbers
            } else {
                Encoding::Bits
            };
            let Some(model) = this.small_model(TRUE, encoding)? else {
                return Ok(true);
            };
            Ok(!this.replay(&model)?)
        });
        never.map(|never| !never)
    }

    /// Tests the path just past each large number in its shapes and conditions, which small sizes would not reach.
    pub fn probe(&mut self) -> Step<()> {
        let sizes = self.state.nodes.iter().flat_map(|node| node.ty.sizes());
        let all = Vec::from_iter(sizes.chain(&self.state.path.conditions).copied());
        let mut all = Vec::from_iter(all.into_iter().map(|term| self.resolve(term)));
        all.extend(self.state.path.assumptions(&mut self.terms));
        let mut numbers = Vec::from_iter(self.terms.parts(all).into_iter().filter_map(|part| {
            match self.terms.op(part) {
                Op::Sum(factors) => factors.last().map(|constant| constant.abs()),
                _ => self
                    .terms
                    .as_number(part)
                    .filter(|&number| number >= ELEMENT_NAMES.len() as i128),
            }
        }));
        numbers.retain(|number| (5..=CEILINGS[4]).contains(number));
        numbers.sort_unstable();
        numbers.dedup_by_key(|number| *number / 2);
        for (number, variable) in self
            .open_sizes(None)
            .into_iter()
            .flat_map(|variable| numbers.iter().map(move |&number| (number, variable)))
        {
            self.tally.probes += 1;
            if self.tally.probes <= MAX_PROBES {
                let is_past = self.terms.lies_in(variable, (number + 2, 2 * number));
                self.fires_where(is_past)?;
            }
        }
        Ok(())
    }

    /// Whether the rule fires on the model's program. It stops if the rule is wrong there.
    fn replay(&mut self, model: &[(Term, Term)]) -> Step<bool> {
        let (mut replay, mut root) = (Replay::new(self.library, self.claim), None);
        self.spend(20_000)?;
        // Whatever is still open gets its first value, and no other.
        let outcome = self.in_each_case(|this| {
            this.fix_model(model)?;
            let mut made = Made {
                replay: &mut replay,
                values: FxHashMap::default(),
                model: model.to_vec(),
            };
            if let Some(head) = this.state.root.clone() {
                root = this.make_op(&head, false, &mut made)?;
            }
            Ok(false)
        });
        match (outcome, root.map(|_| replay.run())) {
            (Err(stop @ (Stop::Exhausted | Stop::Solver(_))), _) => Err(stop),
            (_, Some(Replayed::Refuted(counterexample))) => Err(Stop::Refuted(counterexample)),
            (_, replayed) => Ok(matches!(replayed, Some(Replayed::Fired))),
        }
    }
}
