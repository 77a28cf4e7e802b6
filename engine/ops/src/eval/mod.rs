//! Evaluates expressions.

mod calls;
mod conditions;
mod lists;

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_dsl::Span;
use satura_dsl::program::{BinaryOp, Expr, Slot};
use satura_ir::Type;

use crate::build::Drafted;
use crate::conclusions::Conclusions;
use crate::definition::Request;
use crate::read::{OpKey, Reading};
use crate::{Body, Finding, Graph, Head, HeadId, Library, Structure, Value, operators};

/// How many calls and turns of a loop one evaluation may take.
const MAX_STEPS: u64 = 20_000_000;

/// How deep calls may nest. Only ops whose definitions build each other can reach it.
const MAX_CALL_DEPTH: usize = 256;

/// How long a list may grow.
pub(crate) const MAX_LIST: usize = 1 << 22;

/// Why an evaluation gave no value.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The place in the rules, if one is to blame.
    pub span: Option<Span>,
    pub message: String,
    /// Whether a rule raised it on purpose, to say what is wrong with the program.
    pub is_raised: bool,
    /// What the `require`s that failed have to say. The first has the fault's message.
    pub findings: Vec<Finding>,
}

impl Fault {
    pub fn new(span: Option<Span>, message: impl Into<String>) -> Self {
        Fault {
            span,
            message: message.into(),
            is_raised: false,
            findings: Vec::new(),
        }
    }
}

pub(crate) type Values = smallvec::SmallVec<[Value; 4]>;

pub(crate) type Outcome<T = Value> = Result<T, Box<Fault>>;

pub(crate) fn fault<T>(span: impl Into<Option<Span>>, message: impl Into<String>) -> Outcome<T> {
    Err(Box::new(Fault::new(span.into(), message)))
}

/// What lasts from one evaluation to the next: interned heads, caches and scratch space.
#[derive(Default)]
pub struct Workspace {
    /// Each with its cost.
    pub(crate) heads: IndexMap<Head, u64, FxBuildHasher>,
    pub(crate) requests: FxHashMap<Request, HeadId>,
    pub(crate) readings: FxHashMap<OpKey, Reading>,
    pub(crate) shapes: FxHashMap<Type, Value>,
    /// By function, the results for arguments seen before.
    calls: Vec<FxHashMap<Box<[Value]>, Value>>,
    pub(crate) conclusions: Conclusions,
    /// The program's small functions, by name.
    pub(crate) functions: FxHashMap<Box<str>, Rc<Body>>,
    pub(crate) stack: Vec<Value>,
    pub(crate) draft: Vec<Drafted>,
    /// The heads of the ops that the match in progress has covered.
    pub(crate) trail: Vec<HeadId>,
    /// While this is `Some`, it holds the branches that the match in progress has taken: those of an
    /// `if`, the arms of a `match`, and the alternatives of a sub-pattern. No call is memoized then.
    pub branches: Option<Vec<Span>>,
    /// Whoever wants to know resets it first.
    pub glimpses: Glimpses,
}

/// What evaluations have seen of the graph, beyond the heads that a rule's pattern covers and the facts around them.
#[derive(Clone, Copy, Default)]
pub struct Glimpses {
    /// An arm of a fact or a `match` has looked at the nodes of a class.
    pub has_dug: bool,
    /// An outcome rested on which classes are the same, or on which have changed.
    pub is_particular: bool,
    /// How often the nodes of a class were looked at.
    pub(crate) openings: u64,
}

impl Workspace {
    pub fn head(&self, id: HeadId) -> &Head {
        self.entry(id).0
    }

    pub fn cost(&self, id: HeadId) -> u64 {
        *self.entry(id).1
    }

    /// With the results that may rest on them.
    pub(crate) fn forget_functions(&mut self) {
        self.conclusions.clear();
        if !self.functions.is_empty() {
            self.functions.clear();
            self.calls.clear();
        }
    }

    fn entry(&self, id: HeadId) -> (&Head, &u64) {
        self.heads
            .get_index(id.0 as usize)
            .expect("a head id comes from this workspace")
    }
}

pub struct Evaluator<'a> {
    pub(crate) library: &'a Library,
    pub(crate) graph: &'a dyn Graph,
    pub(crate) workspace: &'a mut Workspace,
    /// Present in a check, and in a rule of the stage `structure`.
    pub(crate) structure: Option<&'a Structure<'a>>,
    /// Where the current frame starts on the stack.
    base: usize,
    pub(crate) depth: usize,
    pub(crate) steps: u64,
    /// How many classes of the match in progress changed since the last search.
    pub(crate) changes: u32,
    /// Whether something looked past a value's type, so that its result cannot be cached by type.
    pub(crate) read_graph: bool,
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
            depth: 0,
            steps: 0,
            changes: 0,
            read_graph: false,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.workspace
    }

    pub(crate) fn slot(&mut self, slot: Slot) -> &mut Value {
        &mut self.workspace.stack[self.base + slot]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, slot: Slot, value: Value) {
        std::mem::replace(self.slot(slot), value).discard();
    }

    pub(crate) fn frame(&mut self) -> &mut [Value] {
        &mut self.workspace.stack[self.base..]
    }

    /// Runs `work` in a new frame of `size` slots, the first `pushed` of which are on the stack.
    pub(crate) fn in_frame<T>(
        &mut self,
        pushed: usize,
        size: usize,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let base = self.workspace.stack.len() - pushed;
        self.workspace
            .stack
            .resize_with(base + size, Value::default);
        let caller = std::mem::replace(&mut self.base, base);
        self.depth += 1;
        let outcome = match self.depth {
            ..MAX_CALL_DEPTH => self.step().and_then(|()| work(self)),
            _ => fault(
                None,
                format!("calls nest deeper than the limit of {MAX_CALL_DEPTH}"),
            ),
        };
        self.depth -= 1;
        self.base = caller;
        self.pop_to(base);
        outcome
    }

    fn pop_to(&mut self, base: usize) {
        self.workspace.stack.drain(base..).for_each(Value::discard);
    }

    pub(crate) fn step(&mut self) -> Outcome<()> {
        self.steps += 1;
        match self.steps {
            ..MAX_STEPS => Ok(()),
            _ => self.step_past_the_usual_limit(),
        }
    }

    #[cold]
    fn step_past_the_usual_limit(&self) -> Outcome<()> {
        let limit = MAX_STEPS + self.structure.map_or(0, Structure::extra_steps);
        match self.steps < limit {
            true => Ok(()),
            false => fault(
                None,
                format!("the evaluation takes more than the limit of {limit} steps"),
            ),
        }
    }

    /// Pushes the value of each expression, or nothing if one faults.
    pub(crate) fn push_all(&mut self, exprs: &'a [Expr]) -> Outcome<()> {
        let mark = self.workspace.stack.len();
        for expr in exprs {
            let value = self
                .eval(expr)
                .inspect_err(|_| self.workspace.stack.truncate(mark))?;
            self.workspace.stack.push(value);
        }
        Ok(())
    }

    /// Half of all expressions are variables and numbers, which this spares a call.
    #[inline(always)]
    pub(crate) fn eval(&mut self, expr: &'a Expr) -> Outcome {
        match expr {
            Expr::Local(slot) => Ok(self.slot(*slot).clone()),
            Expr::Int(value) => Ok(Value::Int(*value)),
            _ => self.eval_any(expr),
        }
    }

    fn eval_any(&mut self, expr: &'a Expr) -> Outcome {
        Ok(match expr {
            Expr::Local(slot) => self.slot(*slot).clone(),
            Expr::Unknown => Value::Unknown,
            Expr::None => Value::None,
            Expr::Bool(value) => Value::Bool(*value),
            Expr::Int(value) => Value::Int(*value),
            Expr::Float(value) => Value::float(*value),
            Expr::Text(text) => Value::Text(text.clone()),
            Expr::Type(index) => Value::Type(self.library.types[*index]),
            Expr::Format(parts) => self.format(parts)?,
            Expr::List(elements) => self.elements(elements)?.map(Value::list).into(),
            Expr::Comprehension(element, loops) => self.comprehension(element, loops)?,
            Expr::Quantify { .. } => self.test(expr)?.into(),
            Expr::Field(record, index) => self
                .eval(record)?
                .as_list()
                .map(|fields| fields[*index].clone())
                .into(),
            Expr::Attribute(slot, index) => match *self.slot(*slot) {
                Value::Op(head) => self.workspace.head(head).attributes[*index].clone(),
                _ => Value::Unknown,
            },
            Expr::Index(parts, span) => {
                let (list, index) = (self.eval(&parts[0])?, self.eval(&parts[1])?);
                return operators::index(&list, &index).or_else(|message| fault(*span, message));
            }
            Expr::Call(function, arguments, span) => return self.call(*function, arguments, *span),
            Expr::Fact(fact, subject) => match self.eval(subject)? {
                Value::Ssa(id, _) => return self.fact(id, *fact),
                _ => Value::Unknown,
            },
            Expr::Convert(conversion, inner) => match **inner {
                Expr::Local(slot) => operators::convert(*conversion, self.slot(slot)),
                _ => operators::convert(*conversion, &self.eval_any(inner)?),
            },
            Expr::Unary(op, operand) => operators::unary(*op, &self.eval(operand)?),
            Expr::Binary(op, ..)
                if op.is_comparison() || matches!(op, BinaryOp::And | BinaryOp::Or) =>
            {
                self.test(expr)?.into()
            }
            Expr::Binary(op, operands, span) => return self.binary(*op, operands, *span),
            Expr::If(parts, spans) => match self.test(&parts[0])? {
                Some(holds) => {
                    self.take_branch(spans[usize::from(!holds)]);
                    return self.eval(&parts[2 - usize::from(holds)]);
                }
                None => Value::Unknown,
            },
            Expr::Let(slot, parts) => {
                *self.slot(*slot) = self.eval(&parts[0])?;
                return self.eval(&parts[1]);
            }
            Expr::Match(subject, arms) => {
                let subject = self.eval(subject)?;
                return self.first_arm(arms, &subject, None);
            }
            Expr::Build(build) if self.structure.is_some() => return self.build_in_place(build),
            Expr::Build(build) => return self.build(build),
            Expr::Body(arguments, results, span) => {
                return self.build_body(arguments, results, *span);
            }
        })
    }

    #[inline(never)]
    fn format(&mut self, parts: &'a [Expr]) -> Outcome {
        let parts = parts.iter().map(|part| Ok(self.eval(part)?.to_string()));
        let text = parts.collect::<Outcome<String>>()?;
        if text.len() > MAX_LIST {
            return fault(
                None,
                format!("a string grows past the limit of {MAX_LIST} bytes"),
            );
        }
        Ok(Value::Text(text.into()))
    }

    #[inline(never)]
    fn binary(&mut self, op: BinaryOp, [left, right]: &'a [Expr; 2], span: Span) -> Outcome {
        let left = self.eval(left)?;
        match (op, &left) {
            (BinaryOp::Fallback, Value::None | Value::Unknown) => self.eval(right),
            (BinaryOp::Fallback, _) => Ok(left),
            _ => operators::combine(op, &left, &self.eval(right)?)
                .or_else(|message| fault(span, message)),
        }
    }
}
