//! The state of an evaluation: frames of variables, the step count, and what lasts between evaluations.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_dsl::Span;
use satura_dsl::program::{Clause, Expr, FactId, OpId, Slot};
use satura_ir::Type;

use crate::compile::Compiled;
use crate::definition::Request;
use crate::fault::{Outcome, fault};
use crate::matcher::Registers;
use crate::read::{OpKey, VerifiedOp};
use crate::{Body, Drafted, Graph, Head, HeadId, Library, Structure, Value};

/// How many calls and iterations of a loop one evaluation may take.
const MAX_STEPS: u64 = 20_000_000;

/// How deep calls may nest. Only ops whose definitions build each other can reach it.
const MAX_CALL_DEPTH: usize = 256;

/// What lasts from one evaluation to the next, for one library: interned heads, compiled code,
/// memo tables and scratch space.
#[derive(Default)]
pub struct Workspace {
    /// Each with its cost.
    pub(crate) heads: IndexMap<Head, u64, FxBuildHasher>,
    pub(crate) compiled: Compiled,
    /// Set for the reference engine, which memoizes nothing and tries each arm on its own.
    pub(crate) is_plain: bool,
    pub(crate) requests: FxHashMap<Request, HeadId>,
    pub(crate) verified_ops: FxHashMap<OpKey, VerifiedOp>,
    pub(crate) shapes: FxHashMap<Type, Value>,
    /// The program's small functions, by name.
    pub(crate) functions: FxHashMap<Box<str>, Rc<Body>>,
    /// The frames. A slot keeps its last value until it is written, which is always before it is read.
    stack: Vec<Value>,
    pub(crate) draft: Vec<Drafted>,
    pub(crate) registers: Registers,
    /// While this is `Some`, it holds the branches that the match in progress has taken: those of an
    /// `if`, the arms of a `match`, and the alternatives of a sub-pattern. No call is memoized then.
    pub branches: Option<Vec<Span>>,
}

impl Workspace {
    /// A workspace that takes no shortcut, against which the usual one can be tested.
    pub fn plain() -> Self {
        Workspace {
            is_plain: true,
            ..Self::default()
        }
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn head(&self, id: HeadId) -> &Head {
        self.entry(id).0
    }

    pub fn cost(&self, id: HeadId) -> u64 {
        *self.entry(id).1
    }

    fn entry(&self, id: HeadId) -> (&Head, &u64) {
        (self.heads.get_index(id.index())).expect("a head id comes from this workspace")
    }
}

/// Runs the language against one graph. It never changes that graph: new ops go into a draft.
pub struct Evaluator<'a> {
    pub(crate) library: &'a Library,
    pub(crate) graph: &'a dyn Graph,
    pub(crate) workspace: &'a mut Workspace,
    /// Present in a check, and in a rule of the stage `structure`.
    pub(crate) structure: Option<&'a Structure<'a>>,
    /// Where the current frame starts on the stack, and where the next one will.
    base: usize,
    top: usize,
    pub(crate) depth: usize,
    pub(crate) steps: u64,
    /// Whether the draft is going to be written as ops, so that it may hold regions of code.
    pub(crate) builds_code: bool,
    pub(crate) draft_facts: Option<crate::facts::DraftFacts>,
    /// The last fact that was asked for in vain, and the first op that was not built because a part was unknown.
    pub(crate) unknowns: (Option<FactId>, Option<OpId>),
}

impl<'a> Evaluator<'a> {
    pub fn new(library: &'a Library, graph: &'a dyn Graph, workspace: &'a mut Workspace) -> Self {
        workspace.draft.clear();
        Evaluator {
            library,
            graph,
            workspace,
            structure: None,
            base: 0,
            top: 0,
            depth: 0,
            steps: 0,
            builds_code: false,
            draft_facts: None,
            unknowns: (None, None),
        }
    }

    /// Lets expressions see `structure`, whose values must be the classes of the graph.
    pub fn with_structure(mut self, structure: &'a Structure<'a>) -> Self {
        (self.structure, self.builds_code) = (Some(structure), true);
        self
    }

    pub fn graph(&self) -> &'a dyn Graph {
        self.graph
    }

    pub fn workspace(&self) -> &Workspace {
        self.workspace
    }

    /// The value of an expression of the library's program, in a frame that holds `slots`.
    pub fn evaluate_in(&mut self, expr: &'a Expr, slots: &[Value]) -> Outcome {
        self.steps = 0;
        slots.iter().for_each(|value| self.push(value.clone()));
        self.in_frame(slots.len(), slots.len(), |this| this.eval(expr))
    }

    /// `expr` is part of the library's program, and is compiled when it is first met.
    pub(crate) fn eval(&mut self, expr: &'a Expr) -> Outcome {
        match expr {
            Expr::Local(slot) => Ok(self.slot(*slot).clone()),
            _ => self.workspace.compiled.value(self.library, expr).get(self),
        }
    }

    /// `None` if the answer is unknown.
    pub(crate) fn test(&mut self, condition: &'a Expr) -> Outcome<Option<bool>> {
        self.workspace.compiled.test(self.library, condition)(self)
    }

    /// Runs the clauses, and says whether every condition is true.
    pub(crate) fn passes(&mut self, clauses: &'a [Clause]) -> Outcome<bool> {
        for clause in clauses {
            match clause {
                Clause::Where(condition, _) if self.test(condition)? != Some(true) => {
                    return Ok(false);
                }
                Clause::Where(..) => {}
                Clause::Let(slot, value) => {
                    let value = self.eval(value)?;
                    self.set(*slot, value);
                }
            }
        }
        Ok(true)
    }

    #[inline(always)]
    pub(crate) fn slot(&self, slot: Slot) -> &Value {
        &self.workspace.stack[self.base + slot]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, slot: Slot, value: Value) {
        std::mem::replace(&mut self.workspace.stack[self.base + slot], value).discard();
    }

    /// Adds an argument to the frame that [`Evaluator::in_frame`] is about to enter.
    #[inline(always)]
    pub(crate) fn push(&mut self, value: Value) {
        match self.workspace.stack.get_mut(self.top) {
            Some(slot) => std::mem::replace(slot, value).discard(),
            None => self.workspace.stack.push(value),
        }
        self.top += 1;
    }

    /// Pushes the value of each argument, or nothing if one faults.
    #[inline(always)]
    pub(crate) fn push_all<T>(
        &mut self,
        arguments: impl IntoIterator<Item = T>,
        mut eval: impl FnMut(&mut Self, T) -> Outcome,
    ) -> Outcome<()> {
        let mark = self.top;
        for argument in arguments {
            let value = eval(self, argument).inspect_err(|_| self.top = mark)?;
            self.push(value);
        }
        Ok(())
    }

    /// The last `count` values that were pushed.
    pub(crate) fn pushed(&self, count: usize) -> &[Value] {
        &self.workspace.stack[self.top - count..self.top]
    }

    pub(crate) fn pop(&mut self, count: usize) {
        self.top -= count;
    }

    /// Runs `work` in a new frame of `size` slots, the first `pushed` of which are on the stack.
    #[inline(always)]
    pub(crate) fn in_frame<T>(
        &mut self,
        pushed: usize,
        size: usize,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let (caller, base) = (self.base, self.top - pushed);
        (self.base, self.top) = (base, base + size);
        self.depth += 1;
        self.steps += 1;
        let is_roomy = self.top <= self.workspace.stack.len()
            && self.depth < MAX_CALL_DEPTH
            && self.steps < MAX_STEPS;
        let outcome = if is_roomy { Ok(()) } else { self.make_room() }.and_then(|()| work(self));
        self.depth -= 1;
        (self.base, self.top) = (caller, base);
        outcome
    }

    #[cold]
    fn make_room(&mut self) -> Outcome<()> {
        let stack = &mut self.workspace.stack;
        stack.resize(stack.len().max(self.top), Value::Unbound);
        let limit = MAX_STEPS + self.structure.map_or(0, Structure::extra_steps);
        if self.depth >= MAX_CALL_DEPTH {
            fault(
                None,
                format!("calls nest deeper than the limit of {MAX_CALL_DEPTH}"),
            )
        } else if self.steps >= limit {
            fault(
                None,
                format!("the evaluation takes more than the limit of {limit} steps"),
            )
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps += steps as u64;
        if self.steps < MAX_STEPS {
            Ok(())
        } else {
            self.make_room()
        }
    }

    #[inline(always)]
    pub(crate) fn take_branch(&mut self, span: Span) {
        if let Some(branches) = &mut self.workspace.branches {
            branches.push(span);
        }
    }

    /// Runs `attempt`, and forgets the branches that it took unless it gives true.
    #[inline(always)]
    pub(crate) fn backtracking(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Outcome<bool>,
    ) -> Outcome<bool> {
        let count = self.workspace.branches.as_ref().map_or(0, Vec::len);
        let outcome = attempt(self);
        if let (Some(branches), Ok(false)) = (&mut self.workspace.branches, &outcome) {
            branches.truncate(count);
        }
        outcome
    }

    /// The branches of an op's definition or of a fact are not those of the rule that uses it.
    pub(crate) fn without_branches<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let branches = self.workspace.branches.take();
        let outcome = work(self);
        self.workspace.branches = branches;
        outcome
    }
}
