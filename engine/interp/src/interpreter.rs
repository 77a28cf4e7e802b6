//! The ways in: run a function, or evaluate one op.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_ir::{Attribute, Block, Module, Op, Span, Type};

use crate::error::Result;
use crate::machine::Machine;
use crate::state::{is_handle, passed_type};
use crate::{Error, Hazards, Limits, Noise, Tensor, Value, Variable};

/// Gives the meaning of an op that is not built in, from the op and its operands.
/// An error says why the op is not valid on these operands.
pub type Meaning<'a> = dyn Fn(&Op, &[Value]) -> Result<Meant, String> + 'a;

/// What an op that is not built in does.
#[derive(Clone)]
pub enum Meant {
    /// Its arguments are the op's operands, and its last op's operands are the results. Its value ids are
    /// its own, but for those that the op's regions use from outside.
    Block(Rc<Block>),
    /// Its definition checks little, and its `means` refuses it for this reason.
    Invalid(Rc<str>),
    /// It runs its second region for as long as its first says so.
    Loop,
    /// It runs the region that its operand picks.
    Branch,
    /// With why, if its definition has a `means`.
    Unknown(Option<Rc<str>>),
}

/// The default has no module, so it evaluates any op that calls no function.
#[derive(Clone, Default)]
pub struct Interpreter<'a> {
    functions: FxHashMap<&'a str, &'a Op>,
    /// By argument of the function that is run.
    variables: Rc<[Option<Variable>]>,
    pub(crate) limits: Limits,
    pub(crate) seed: u64,
    pub(crate) noise: Option<Noise>,
    pub(crate) needs_exact_sums: bool,
    pub(crate) meaning: Option<&'a Meaning<'a>>,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// After the function's own come the last values of the variables that it writes.
    pub results: Vec<Value>,
    /// The first thing the run did that the spec leaves undefined or to the implementation.
    pub undefined: Option<Undefined>,
    /// How many `check` ops and calls held.
    pub checks: usize,
    /// What it used of [`Limits::steps`].
    pub steps: u64,
    /// What it used of [`Limits::work`].
    pub work: u64,
    /// Known only for a run with [`Noise`] that has no seed.
    pub hazards: Hazards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undefined {
    pub span: Span,
    /// Such as "an integer division by zero".
    pub reason: &'static str,
}

impl Undefined {
    /// The value is not one of several that a back end may pick, but makes the whole run meaningless.
    pub const POISON: &str = "a poison value";
}

impl<'a> Interpreter<'a> {
    pub fn new(module: &'a Module) -> Self {
        let ops = module.root.blocks().flat_map(|block| &block.ops);
        let functions = ops
            .filter(|op| op.name.as_str() == "func.func")
            .filter_map(|op| {
                let name = op.attribute(satura_ir::symbol!("sym_name"))?;
                Some((name.as_str()?, op))
            });
        Interpreter {
            functions: functions.collect(),
            ..Self::default()
        }
    }

    pub fn with_limits(self, limits: Limits) -> Self {
        Interpreter { limits, ..self }
    }

    /// Seeds `rng` ops and [`Interpreter::inputs`].
    pub fn with_seed(self, seed: u64) -> Self {
        Interpreter { seed, ..self }
    }

    pub fn with_noise(self, noise: Noise) -> Self {
        let noise = Some(noise);
        Interpreter { noise, ..self }
    }

    /// Makes a run undefined if a float sum or product rounds before its last step. Back ends
    /// accumulate in other orders and in wider types, so only they can decide such a result.
    pub fn with_exact_sums(self) -> Self {
        Interpreter {
            needs_exact_sums: true,
            ..self
        }
    }

    /// `meaning` is asked about every op and custom call before it is refused.
    pub fn with_meaning(self, meaning: &'a Meaning<'a>) -> Self {
        let meaning = Some(meaning);
        Interpreter { meaning, ..self }
    }

    /// Says what the function that is run does with its variables. Otherwise each counts as written.
    pub fn with_variables(self, variables: Vec<Option<Variable>>) -> Self {
        let variables = variables.into();
        Interpreter { variables, ..self }
    }

    fn variable(&self, position: usize) -> Option<&Variable> {
        self.variables.get(position)?.as_ref()
    }

    /// The arguments that a caller passes. A handle has the type of its variable's first value.
    pub(crate) fn parameters(&self, body: &Block) -> Vec<satura_ir::Value> {
        let arguments = body.arguments.iter().enumerate();
        let passed = arguments.filter_map(|(position, &argument)| {
            let ty = match self.variable(position) {
                Some(variable) => variable.constant.is_none().then_some(variable.held)?,
                None => passed_type(argument.ty),
            };
            Some(satura_ir::Value { ty, ..argument })
        });
        passed.collect()
    }

    /// The types of what a caller passes to a function.
    pub fn argument_types(&self, function: &str) -> Result<Vec<Type>> {
        let parameters = self.parameters(self.entry(function)?);
        Ok(parameters.iter().map(|argument| argument.ty).collect())
    }

    /// The types of what a function returns.
    pub fn result_types(&self, function: &str) -> Result<Vec<Type>> {
        self.entry(function)?;
        let ends = self.functions[function]
            .blocks()
            .filter_map(|block| block.ops.last());
        let returned = ends
            .filter(|end| end.successors.is_empty())
            .take(1)
            .flat_map(|end| &end.operands);
        Ok(returned.map(|value| value.ty).collect())
    }

    pub fn run(&self, function: &str, arguments: &[Value]) -> Result<Outcome> {
        let body = self.entry(function)?;
        if let Some(fault) = misfit(&self.argument_types(function)?, arguments, "argument") {
            let mut error = Error::bad_arguments(format!("@{function} {fault}"));
            error.span = self.functions[function].location.span;
            return Err(error);
        }
        let mut machine = Machine::new(self);
        let mut given = arguments.iter();
        let passed = body
            .arguments
            .iter()
            .enumerate()
            .map(|(position, declared)| {
                let variable = self.variable(position);
                let value = match variable.and_then(|variable| variable.constant.as_ref()) {
                    Some((_, Attribute::Elements(elements))) => {
                        Tensor::from_elements(elements)?.into()
                    }
                    Some(_) => {
                        return Err(Error::bad_arguments(format!(
                            "the value of argument {position} of @{function} is not written out"
                        )));
                    }
                    None => given.next().expect("the arguments were counted").clone(),
                };
                let is_shown = variable.is_none_or(|variable| variable.is_written);
                Ok(match is_handle(declared.ty) {
                    true => machine.variables.add_argument(&value, is_shown),
                    false => value,
                })
            });
        let passed = passed.collect::<Result<_>>()?;
        let results = machine.run_block(body, passed)?;
        Ok(machine.finish(results))
    }

    /// Evaluates one op, whose regions may use its operands but no other value from outside.
    pub fn evaluate(&self, op: &Op, operands: &[Value]) -> Result<Outcome> {
        let types: Vec<_> = op.operands.iter().map(|operand| operand.ty).collect();
        if let Some(fault) = misfit(&types, operands, "operand") {
            return Err(Error::bad_arguments(fault).at(op));
        }
        let mut machine = Machine::new(self);
        if !op.regions.is_empty() {
            machine.bind(&op.operands, operands.iter().cloned());
        }
        let results = machine.run_op(op, operands)?;
        Ok(machine.finish(results))
    }

    /// The body of a function that has one.
    pub(crate) fn body(&self, function: &str) -> Option<&'a Block> {
        self.functions.get(function)?.blocks().next()
    }

    /// All blocks of the function that starts with this one.
    pub(crate) fn blocks_from(&self, entry: &Block) -> Option<&'a [Block]> {
        let mut bodies = self
            .functions
            .values()
            .filter_map(|function| Some(&function.regions.first()?.blocks[..]));
        bodies.find(|blocks| std::ptr::eq(blocks.as_ptr(), entry))
    }

    pub(crate) fn entry(&self, function: &str) -> Result<&'a Block> {
        self.body(function).ok_or_else(|| {
            Error::bad_arguments(format!("there is no function @{function} with a body"))
        })
    }
}

fn misfit(declared: &[Type], given: &[Value], noun: &str) -> Option<String> {
    if declared.len() != given.len() {
        let (count, plural) = (declared.len(), if declared.len() == 1 { "" } else { "s" });
        return Some(format!("takes {count} {noun}{plural}, got {}", given.len()));
    }
    let index = (0..given.len()).find(|&index| !given[index].fits(declared[index]))?;
    let (expected, actual) = (declared[index], given[index].ty());
    Some(format!(
        "expects {expected} as {noun} {index}, got {actual}"
    ))
}
