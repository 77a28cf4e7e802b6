//! Walks every path of a computation. Each is run from the start, with the choices that lead to it.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_check::Claim;
use satura_dsl::program::{Expr, FunctionId, OpId, Program};
use satura_ir::Type;
use satura_ops::{Library, Value};

use crate::attempt::{Level, Tally};
use crate::graph::{Head, Node, NodeId};
use crate::language::{Dependencies, Template, Val};
use crate::meaning::Fold;
use crate::path::Path;
use crate::smt::{Answer, Encoding, Query, Session, Solver};
use crate::stop::{Step, Stop, unsupported};
use crate::terms::{ELEMENT_NAMES, FALSE, Op, Role, Sort, TRUE, Term, Terms, TypeSet};

/// A number that has no more values than this is enumerated, even in a proof for all sizes.
const FEW_VALUES: i128 = 16;

/// The resources for asking whether a branch can be taken.
const BRANCH_LIMIT: u64 = 10_000;

/// All that belongs to one path.
#[derive(Clone, Default)]
pub struct State {
    pub path: Path,
    pub nodes: Vec<Node>,
    /// The attributes that nothing has looked at yet are `Err`, with their type.
    pub deferred: Vec<Result<Val, satura_dsl::Ty>>,
    /// The results of the root of the rule's pattern.
    pub roots: Vec<NodeId>,
    pub root: Option<Rc<Head>>,
    /// The ops that the rule has matched or built.
    pub heads: Vec<Rc<Head>>,
    /// Whether a shortcut has left some of those out.
    pub has_skipped_ops: bool,
    pub meanings: Vec<(Rc<Head>, Option<Vec<NodeId>>)>,
    pub folds: Vec<Fold>,
    pub elements: FxHashMap<(NodeId, Vec<Term>, Term), Term>,
    /// What each argument of a body is, while that body is applied.
    pub bindings: Vec<(NodeId, Term)>,
    /// The conditions under which the element that is being computed is needed.
    pub guards: Vec<Term>,
    /// What must hold for the rule to make no poison.
    pub duties: Vec<Term>,
    pub is_building: bool,
    /// While a `means` is evaluated, every value is a constant.
    pub is_running: bool,
    /// Whether only small sizes are covered from here on.
    pub is_bounded: bool,
}

/// The options of one choice, and which of them the path takes.
struct Choice {
    options: Vec<i128>,
    taken: usize,
}

pub struct Walker<'a> {
    pub library: &'a Library,
    pub program: &'a Program,
    pub claim: Claim,
    pub terms: Terms,
    pub session: Session<'a>,
    pub state: State,
    pub level: Level,
    pub tally: Tally,
    /// The element types that were too hard for the solver.
    pub left_out: TypeSet,
    /// The work at which an attempt is given up.
    pub deadline: u64,
    /// Whether the valid ops of a definition are being listed.
    pub is_listing: bool,
    /// By position. Those of proofs come first.
    pub element_types: Vec<Type>,
    pub templates: FxHashMap<OpId, Rc<[Template]>>,
    /// What a primitive says of each element type, alone or in a tensor.
    pub tables: FxHashMap<(FunctionId, bool), Rc<[Value]>>,
    /// By condition.
    pub dependencies: FxHashMap<*const Expr, Dependencies>,
    pub has_fired: bool,
    trail: Vec<Choice>,
    depth: usize,
}

impl<'a> Walker<'a> {
    pub fn new(library: &'a Library, claim: Claim, terms: Terms, solver: &'a Solver) -> Self {
        Walker {
            library,
            program: &library.program,
            claim,
            terms,
            session: Session::new(solver),
            state: State::default(),
            level: Level::default(),
            tally: Tally::default(),
            left_out: 0,
            deadline: 0,
            is_listing: false,
            element_types: ELEMENT_NAMES
                .iter()
                .filter_map(|name| satura_parse::parse_type(name).ok())
                .collect(),
            templates: FxHashMap::default(),
            tables: FxHashMap::default(),
            dependencies: FxHashMap::default(),
            has_fired: false,
            trail: Vec::new(),
            depth: 0,
        }
    }

    /// Runs `work` on each path from the present state, and then restores that. An infeasible path is no error.
    pub fn each_path(&mut self, work: &mut dyn FnMut(&mut Self) -> Step<()>) -> Step<()> {
        let start = std::mem::take(&mut self.state);
        let outer = (std::mem::take(&mut self.trail), self.depth);
        let outcome = loop {
            (self.state, self.depth) = (start.clone(), 0);
            self.terms.work += 20 + start.nodes.len() as u64;
            match self.spend(0).and_then(|()| work(self)) {
                Ok(()) | Err(Stop::Infeasible) => {}
                stop => break stop,
            }
            while self
                .trail
                .pop_if(|last| last.taken + 1 >= last.options.len())
                .is_some()
            {}
            match self.trail.last_mut() {
                Some(last) => last.taken += 1,
                None => break Ok(()),
            }
        };
        (self.state, (self.trail, self.depth)) = (start, outer);
        outcome
    }

    pub fn spend(&mut self, work: u64) -> Step<()> {
        self.terms.work += work;
        match self.terms.work > self.deadline {
            true => Err(Stop::Exhausted),
            false => Ok(()),
        }
    }

    /// One of the options, which are worked out only when a path first comes here. That must not change the state.
    pub fn pick(&mut self, options: impl FnOnce(&mut Self) -> Step<Vec<i128>>) -> Step<i128> {
        if self.depth == self.trail.len() {
            let options = options(self)?;
            self.trail.push(Choice { options, taken: 0 });
        }
        self.depth += 1;
        let choice = &self.trail[self.depth - 1];
        choice
            .options
            .get(choice.taken)
            .copied()
            .ok_or(Stop::Infeasible)
    }

    pub fn choices_made(&self) -> usize {
        self.depth
    }

    /// A number below `count`.
    pub fn choose(&mut self, count: usize) -> Step<usize> {
        Ok(self.pick(|_| Ok((0..count as i128).collect()))? as usize)
    }

    pub fn either(&mut self) -> Step<bool> {
        Ok(self.choose(2)? == 0)
    }

    /// Asks once, however many paths come through here.
    pub fn once(&mut self, question: impl FnOnce(&mut Self) -> Step<bool>) -> Step<bool> {
        Ok(self.pick(|this| Ok(vec![question(this)?.into()]))? == 1)
    }

    pub fn fresh(&mut self, role: Role, sort: Sort) -> Term {
        self.state.path.fresh(&mut self.terms, role, sort)
    }

    pub fn fresh_case(&mut self, cases: u64) -> Step<Term> {
        let case = self.fresh(Role::Case, Sort::Int);
        let is_valid = self.terms.among(case, cases);
        self.assume(is_valid).map(|()| case)
    }

    pub fn resolve(&mut self, term: Term) -> Term {
        self.state.path.resolve(&mut self.terms, term)
    }

    pub fn assume(&mut self, condition: Term) -> Step<()> {
        self.state.path.assume(&mut self.terms, condition)
    }

    pub fn ask(&mut self, formula: Term, encoding: Encoding, limit: u64) -> Step<Answer> {
        let query = Query {
            formula,
            encoding,
            limit,
            wants_model: false,
        };
        self.session.ask(&mut self.terms, &self.state.path, query)
    }

    /// Forks on a condition. A branch is dropped only if it is certain that no program takes it.
    pub fn branch(&mut self, condition: Term) -> Step<bool> {
        let condition = match self.resolve(condition) {
            known @ (TRUE | FALSE) => return Ok(known == TRUE),
            open => open,
        };
        let sides = [self.terms.not(condition), condition];
        let taken = self.pick(|this| {
            let symbols = this.terms.symbols(condition);
            let is_entangled = |&own: &Term| {
                let others = this.terms.symbols(own);
                others & symbols != 0 && (others | symbols).count_ones() > 1
            };
            let is_of_case = matches!(this.terms.op(condition), Op::Among(_));
            if this.is_listing
                || this.state.is_bounded
                || is_of_case
                || !this.state.path.conditions.iter().any(is_entangled)
            {
                return Ok(vec![1, 0]);
            }
            for side in [1, 0] {
                if this.ask(sides[side], Encoding::Numbers, BRANCH_LIMIT)? == Answer::Unsat {
                    return Ok(vec![1 - side as i128]);
                }
            }
            Ok(vec![1, 0])
        })?;
        self.assume(sides[taken as usize]).map(|()| taken == 1)
    }

    /// Forks on the values of an integer. If those are many, the path covers only small sizes from here on.
    pub fn concrete(&mut self, term: Term) -> Step<i128> {
        let mut term = self.resolve(term);
        let (low, high) = self.state.path.range(&self.terms, term);
        if high.saturating_sub(low) > FEW_VALUES && self.terms.role(term) != Some(Role::Case) {
            self.bound_sizes(Some(term))?;
            term = self.resolve(term);
        }
        if let Some(value) = self.terms.as_number(term) {
            return Ok(value);
        }
        let (cases, (low, high)) = (
            self.state.path.cases(&self.terms, term),
            self.state.path.range(&self.terms, term),
        );
        let options = match self.terms.role(term) {
            Some(Role::Case) => Vec::from_iter((0..64).filter(|at| cases >> at & 1 == 1)),
            _ if high.saturating_sub(low) <= 4 * FEW_VALUES => Vec::from_iter(low..=high),
            _ => return unsupported("a length or a shape that depends on elements"),
        };
        self.fix(term, options)
    }

    pub fn fix(&mut self, term: Term, options: Vec<i128>) -> Step<i128> {
        let value = self.pick(|_| Ok(options))?;
        let literal = self.terms.int(value);
        let is_that = self.terms.same(term, literal);
        self.assume(is_that).map(|()| value)
    }

    /// The same for a position, which is a fault unless it is below `length`.
    pub fn position(&mut self, term: Term, length: usize) -> Step<usize> {
        let term = self.resolve(term);
        let outside = || Stop::Fault(format!("an index is outside a list of length {length}"));
        if let Some(value) = self.terms.as_number(term) {
            return usize::try_from(value)
                .ok()
                .filter(|&at| at < length)
                .ok_or_else(outside);
        }
        let is_inside = self.terms.lies_in(term, (0, length as i128 - 1));
        if !self.branch(is_inside)? {
            return Err(outside());
        }
        let term = self.resolve(term);
        let (low, high) = self.state.path.range(&self.terms, term);
        Ok(self.fix(
            term,
            Vec::from_iter(low.max(0)..=high.min(length as i128 - 1)),
        )? as usize)
    }
}
