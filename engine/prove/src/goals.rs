//! What a rule or an arm claims on one path, and how its assumptions and tolerances change that.

use satura_check::Claim;
use satura_dsl::program::{Assumption, Program, Rule, Tolerance};

use crate::graph::NodeId;
use crate::language::Val;
use crate::obligations::undecided;
use crate::stop::{REFUSAL, Step, Stop, needs, unsupported};
use crate::terms::{FALSE, FloatOp, Format, Role, Sort, TRUE, Term, ZERO, types};
use crate::walker::Walker;

/// A larger result is compared at an open index, even if its shape is known.
const MAX_COMPARED: i128 = 256;

/// Whether the rule claims nothing of roundings.
pub fn is_over_reals(program: &Program, claim: Claim) -> bool {
    let Claim::Rule(rule) = claim else {
        return false;
    };
    program[rule]
        .assumptions
        .iter()
        .any(|one| matches!(one, Assumption::Reassociate | Assumption::Reciprocal))
        || program[rule].tolerances.contains(&Tolerance::Roundings)
}

impl<'a> Walker<'a> {
    fn rule(&self) -> Option<&'a Rule> {
        if let Claim::Rule(rule) = self.claim {
            Some(&self.program[rule])
        } else {
            None
        }
    }

    fn assumes(&self, assumption: Assumption) -> bool {
        self.rule()
            .is_some_and(|rule| rule.assumptions.contains(&assumption))
    }

    fn tolerances(&self) -> &'a [Tolerance] {
        self.rule().map_or(&[], |rule| &rule.tolerances)
    }

    /// What the rule may take for granted of an element of the original program.
    pub fn is_granted(&mut self, element: Term, ty: Term) -> Term {
        let mut excluded = Vec::new();
        if self.assumes(Assumption::Finite) {
            let is_finite = self.terms.ask("@is_finite", types::I1, ty, &[element]);
            excluded.push(self.terms.not(is_finite));
        }
        for (tolerance, name) in [
            (Tolerance::NanOrder, "@is_nan"),
            (Tolerance::RangeEnds, "@is_subnormal"),
        ] {
            excluded.extend(
                self.tolerances()
                    .contains(&tolerance)
                    .then(|| self.terms.ask(name, types::I1, ty, &[element])),
            );
        }
        let is_excluded = self.terms.any(excluded);
        self.terms.not(is_excluded)
    }

    /// Walks one path from the pattern to the comparison.
    pub fn walk(&mut self) -> Step<()> {
        match self.match_and_compare() {
            Err(Stop::Fault(fault)) if fault == REFUSAL => Ok(()),
            Err(Stop::Fault(fault)) => self.oblige(FALSE, &fault),
            Err(stop @ (Stop::Doubt(_) | Stop::Unsupported(_))) => self.probe().and(Err(stop)),
            other => other,
        }
    }

    fn match_and_compare(&mut self) -> Step<()> {
        let (arm, size) = self.claim.arm(self.program);
        let mut frame = vec![Val::Unbound; size];
        self.match_guarded(&arm.guarded, &Val::Unbound, &mut frame)?;
        self.state.is_building = true;
        let result = self.eval(&arm.result, &mut frame)?;
        let roots = self.state.roots.clone();
        if roots.is_empty()
            || self
                .state
                .root
                .as_ref()
                .is_some_and(|head| !self.library.is_in(head.op, self.library.pure))
        {
            return unsupported("an op with effects");
        }
        if let Claim::Arm(arm) = self.claim {
            needs(result != Val::Unknown && roots.len() == 1)?;
            self.note_instance()?;
            let holds = |this: &mut Self, index: &[Term]| {
                this.fact_holds(arm.fact, result.clone(), roots[0], index)
            };
            return self.for_each_element(roots[0], "the fact is false", &holds);
        }
        needs(result.is_known())?;
        self.assume_granted()?;
        let results = Vec::from_iter(result.one_or_many().iter().filter_map(Val::as_node));
        self.oblige(
            self.terms.truth(results.len() == roots.len()),
            "it changes the number of results",
        )?;
        self.note_instance()?;
        for (&old, &new) in roots.iter().zip(&results) {
            let has_same_type = self.same_type(&self.type_of(old), &self.type_of(new));
            self.oblige(has_same_type, "it changes a type")?;
            let agree = |this: &mut Self, index: &[Term]| {
                let (before, after) = (this.element(old, index)?, this.element(new, index)?);
                this.agree(before, after, this.type_of(old).element)
            };
            self.for_each_element(old, "an element differs", &agree)?;
        }
        Ok(())
    }

    /// Assumes that the engine lets the rule fire, and what the rule's own assumptions mean.
    fn assume_granted(&mut self) -> Step<()> {
        let assumptions = self.rule().map_or(&[][..], |rule| &rule.assumptions);
        for &assumption in assumptions {
            let Assumption::Own(at) = assumption else {
                continue;
            };
            let Some((means, size)) = &self.program.assumptions[at as usize].means else {
                continue;
            };
            for id in (0..self.state.nodes.len() as u32).map(NodeId) {
                if !self.node(id).is_built && self.find(id) == id {
                    let claim = self.claim_of(means, *size, None, id)?;
                    self.node_mut(id).claims.push(claim);
                }
            }
        }
        if self.state.has_skipped_ops || assumptions.iter().all(|one| one.is_own()) {
            return Ok(());
        }
        // Where all types are integers, only a law of rings fires.
        let heads = self.state.heads.clone();
        let operands = heads
            .iter()
            .flat_map(|head| &head.operands)
            .map(|&id| self.node(id).ty.element);
        let elements = Vec::from_iter(
            operands.chain(
                heads
                    .iter()
                    .flat_map(|head| &head.results)
                    .map(|ty| ty.element),
            ),
        );
        let is_ring = !self.assumes(Assumption::Reciprocal)
            && heads.iter().all(|head| {
                head.is_representative || self.library.is_in(head.op, self.library.ring)
            });
        let [floats, integers] = [!types::INTEGERS & !1, types::INTEGERS].map(|set| {
            Vec::from_iter(
                elements
                    .iter()
                    .map(|&element| self.terms.among(element, set)),
            )
        });
        let is_law = self
            .terms
            .all(integers.into_iter().chain([self.terms.truth(is_ring)]));
        let fires = self.terms.any(floats.into_iter().chain([is_law]));
        self.assume(fires)
    }

    fn agree(&mut self, before: Term, after: Term, ty: Term) -> Step<Term> {
        let (before, after) = (self.resolve(before), self.resolve(after));
        let mut ways = vec![self.terms.same(before, after)];
        if ways[0] == TRUE || self.terms.is_real {
            return Ok(ways[0]);
        }
        if self.assumes(Assumption::NoSignedZeros)
            || self.tolerances().contains(&Tolerance::ZeroSigns)
        {
            let zeros = [before, after]
                .map(|element| self.terms.ask("@is_zero", types::I1, ty, &[element]));
            ways.push(self.terms.all(zeros));
        }
        for &tolerance in self.tolerances() {
            let is_float = self.terms.among(ty, types::FLOATS);
            if matches!(
                tolerance,
                Tolerance::Ulps(_) | Tolerance::Relative(_) | Tolerance::Absolute(_)
            ) && self.branch(is_float)?
            {
                self.fix_types_in(ways[0])?;
                let (before, after) = (self.resolve(before), self.resolve(after));
                ways.push(self.are_near(before, after, ty, tolerance));
            }
        }
        Ok(self.terms.any(ways))
    }

    /// Whether two finite floats that are not zeros of two signs lie within a tolerance.
    fn are_near(&mut self, before: Term, after: Term, ty: Term, tolerance: Tolerance) -> Term {
        let terms = &mut self.terms;
        let [a, b] =
            [before, after].map(|element| terms.ask("@number", types::F64, ty, &[element]));
        let is_near = match tolerance {
            Tolerance::Ulps(count) => {
                let [a, b] = [before, after]
                    .map(|element| terms.float_op(FloatOp::Ordinal, &[element], Sort::Int));
                let distance = terms.subtract(a, b);
                terms.lies_in(distance, (-i128::from(count), count.into()))
            }
            Tolerance::Relative(bound) | Tolerance::Absolute(bound) => {
                let (mut bound, negated) = (
                    terms.float(bound, Format::DOUBLE),
                    terms.arithmetic(FloatOp::Negate, &[b]),
                );
                if let Tolerance::Relative(_) = tolerance {
                    let size = terms.arithmetic(FloatOp::Abs, &[a]);
                    bound = terms.arithmetic(FloatOp::Multiply, &[bound, size]);
                }
                let difference = terms.arithmetic(FloatOp::Add, &[a, negated]);
                let distance = terms.arithmetic(FloatOp::Abs, &[difference]);
                let is_far = terms.holds(FloatOp::Less, &[bound, distance]);
                terms.not(is_far)
            }
            _ => FALSE,
        };
        let [finite, zeros] = ["@is_finite", "@is_zero"]
            .map(|name| [before, after].map(|element| terms.ask(name, types::I1, ty, &[element])));
        let are_zeros = terms.all(zeros);
        let parts = [is_near, finite[0], finite[1], terms.not(are_zeros)];
        terms.all(parts)
    }

    /// Proves a claim at an open index, or else at each index of each small shape.
    fn for_each_element(
        &mut self,
        id: NodeId,
        fault: &str,
        claim: &dyn Fn(&mut Self, &[Term]) -> Step<Term>,
    ) -> Step<()> {
        let ty = self.type_of(id);
        let prove = |this: &mut Self, is_bounded: bool| {
            let lengths =
                Vec::from_iter(ty.sizes().iter().map(|&size| this.terms.less(ZERO, size)));
            lengths
                .into_iter()
                .try_for_each(|has_length| this.assume(has_length))?;
            if is_bounded {
                this.bound_sizes(None)?;
            }
            let sizes = Vec::from_iter(ty.sizes().iter().map(|&size| this.resolve(size)));
            let known: Option<Vec<_>> = sizes
                .iter()
                .map(|&size| this.terms.as_number(size))
                .collect();
            let indices = match known.filter(|known| {
                known
                    .iter()
                    .try_fold(1i128, |all, &one| all.checked_mul(one))
                    .is_some_and(|count| count <= MAX_COMPARED)
            }) {
                Some(known) => this.all_indices(&known),
                None => vec![
                    sizes
                        .iter()
                        .map(|&size| this.any_index(size))
                        .collect::<Step<_>>()?,
                ],
            };
            let claims: Step<Vec<_>> = indices.iter().map(|index| claim(this, index)).collect();
            let claims = match claims {
                Err(Stop::Fault(fault)) => return this.settle(FALSE, &fault),
                claims => claims?,
            };
            let all = this
                .terms
                .all(claims.into_iter().chain(this.state.duties.clone()));
            this.settle(all, fault)
        };
        let holds = self.once(|this| {
            Ok(this.in_each_case(|this| prove(this, false))?
                || this
                    .probe()
                    .and_then(|()| this.in_each_case(|this| prove(this, true)))?)
        });
        if holds? {
            Ok(())
        } else {
            Err(undecided(fault))
        }
    }

    fn any_index(&mut self, size: Term) -> Step<Term> {
        let index = self.fresh(Role::Index, Sort::Int);
        let is_inside = self.terms.less(index, size);
        self.assume(is_inside).map(|()| index)
    }
}
