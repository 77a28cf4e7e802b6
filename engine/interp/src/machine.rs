//! The state of one run, and the loop that executes a block.

use rustc_hash::FxHashMap;
use satura_ir::{Block, Op, Span, ValueId};
use smallvec::SmallVec;

use crate::error::{Result, require};
use crate::limits::exceeded;
use crate::meanings::stored_as;
use crate::ops::{self, Call};
use crate::scalar::Flag;
use crate::state::Variables;
use crate::{Error, Generator, Hazards, Interpreter, Limits, Meant, Outcome, Undefined, Value};

pub(crate) type Values = SmallVec<[Value; 2]>;

/// A block shorter than this is not worth a search for last uses.
const SHORT_BLOCK: usize = 16;

pub(crate) struct Machine<'a> {
    pub interpreter: &'a Interpreter<'a>,
    pub limits: Limits,
    pub generator: Generator,
    /// Apart from `generator`, so that noise does not change what `rng` draws.
    pub noise: Generator,
    pub hazards: Hazards,
    /// Raised by the op at work, and moved to `undefined` once it ends.
    pub flag: Flag,
    pub checks: usize,
    pub variables: Variables,
    undefined: Option<Undefined>,
    /// The live values of the function at work.
    frame: FxHashMap<ValueId, Value>,
    steps: u64,
    work: u64,
    depth: usize,
}

impl<'a> Machine<'a> {
    pub fn new(interpreter: &'a Interpreter<'a>) -> Self {
        Machine {
            interpreter,
            limits: interpreter.limits,
            generator: Generator::new(interpreter.seed),
            noise: Generator::new(interpreter.noise.and_then(|it| it.seed).unwrap_or(0)),
            hazards: Hazards::default(),
            flag: Flag::default(),
            checks: 0,
            variables: Variables::default(),
            undefined: None,
            frame: FxHashMap::default(),
            steps: 0,
            work: 0,
            depth: 0,
        }
    }

    pub fn finish(self, results: Values) -> Outcome {
        Outcome {
            results: results
                .into_iter()
                .chain(self.variables.last_values())
                .collect(),
            undefined: self.undefined,
            steps: self.steps,
            work: self.work,
            hazards: self.hazards,
            checks: self.checks,
        }
    }

    /// Runs a block that sees no value from outside.
    pub fn run_isolated(&mut self, block: &Block, arguments: Values) -> Result<Values> {
        self.isolated(|machine| machine.run_block(block, arguments))
    }

    /// Does some work in a frame of its own.
    pub fn isolated(&mut self, work: impl FnOnce(&mut Self) -> Result<Values>) -> Result<Values> {
        let caller = std::mem::take(&mut self.frame);
        let results = work(self);
        self.frame = caller;
        results
    }

    pub fn run_block(&mut self, block: &Block, arguments: Values) -> Result<Values> {
        if self.depth >= self.limits.depth {
            let limit = self.limits.depth as u64;
            return Err(exceeded(limit, "nested calls and regions"));
        }
        let (expected, given) = (block.arguments.len(), arguments.len());
        require!(expected == given, "passes {given} values for {expected}");
        self.bind(&block.arguments, arguments);
        self.depth += 1;
        let results = self.run_from(block);
        self.depth -= 1;
        results
    }

    /// Follows the branches between a function's blocks, if this is its first.
    fn run_from(&mut self, entry: &Block) -> Result<Values> {
        let (mut block, mut blocks) = (entry, None);
        loop {
            let operands = self.run_ops(block)?;
            let Some(branch) = block.ops.last().filter(|last| !last.successors.is_empty()) else {
                return Ok(operands);
            };
            blocks = blocks.or_else(|| self.interpreter.blocks_from(entry));
            let outside =
                || Error::cannot_run("it branches between blocks that are not a function's");
            let taken = ops::jump(Call {
                op: branch,
                operands: &operands,
            });
            let (next, passed) = taken
                .and_then(|(next, passed)| Ok((&blocks.ok_or_else(outside)?[next], passed)))
                .map_err(|error| error.at(branch))?;
            self.bind(&next.arguments, passed.iter().cloned());
            block = next;
        }
    }

    fn run_ops(&mut self, block: &Block) -> Result<Values> {
        let Some((terminator, ops)) = block.ops.split_last() else {
            return Err(Error::invalid("has an empty block"));
        };
        self.step().map_err(|error| error.at(terminator))?;
        let mut last_uses = last_uses(block);
        for (position, op) in ops.iter().enumerate() {
            let operands = self.operands(op)?;
            let results = self.run_op(op, &operands)?;
            self.bind(&op.results, results);
            while let Some((_, dead)) = last_uses.pop_if(|(last, _)| *last == position) {
                self.frame.remove(&dead);
            }
        }
        self.operands(terminator)
    }

    pub fn run_op(&mut self, op: &Op, operands: &[Value]) -> Result<Values> {
        let results = self.checked_results(Call { op, operands });
        if let Some(reason) = self.flag.take() {
            let span = op.location.span;
            self.undefined.get_or_insert(Undefined { span, reason });
        }
        results.map_err(|error| error.at(op))
    }

    fn checked_results(&mut self, call: Call) -> Result<Values> {
        self.step()?;
        let results = match self.interpreter.noise {
            Some(noise) => ops::noise::run(self, call, noise)?,
            None => ops::run(self, call)?,
        };
        let (expected, given) = (call.op.results.len(), results.len());
        require!(expected == given, "gives {given} results for {expected}");
        for (result, declared) in results.iter().zip(&call.op.results) {
            let ty = declared.ty;
            require!(result.fits(ty), "gives {} for {ty}", result.ty());
            self.spend(result.as_tensor().map_or(0, |tensor| tensor.len()), 1)?;
        }
        Ok(results)
    }

    /// Runs an op that is not built in by its meaning, or refuses it.
    pub fn run_meaning(&mut self, call: Call, refusal: &str) -> Result<Values> {
        let meant = (self.interpreter.meaning).map_or(Ok(Meant::Unknown(None)), |meaning| {
            meaning(call.op, call.operands)
        });
        let block = match meant.map_err(Error::invalid)? {
            Meant::Block(block) => block,
            Meant::Loop => return ops::while_loop(self, call),
            Meant::Branch => return ops::branch(self, call),
            Meant::Invalid(why) => return Err(Error::invalid(format!("is not valid: {why}"))),
            Meant::Unknown(reason) => {
                return Err(Error::cannot_run(reason.as_deref().unwrap_or(refusal)));
            }
        };
        let mut captured = Vec::new();
        for inner in call.op.blocks().flat_map(|block| &block.ops) {
            inner.walk(&mut |user| {
                captured.extend(
                    user.operands
                        .iter()
                        .filter_map(|used| Some((used.id, self.lookup(used.id)?.clone()))),
                )
            });
        }
        let earlier = self.undefined.take();
        let results = self.isolated(|machine| {
            machine.frame.extend(captured);
            let operands = call.operands.iter().zip(&block.arguments);
            machine.run_block(&block, operands.map(stored_as).collect())
        });
        let results = results.map(|all| all.iter().zip(&call.op.results).map(stored_as).collect());
        // The block's spans are not in the program's text.
        let span = call.op.location.span;
        self.undefined = earlier.or(self.undefined.map(|within| Undefined { span, ..within }));
        results.map_err(|mut error| {
            error.span = Span::default();
            error
        })
    }

    pub fn bind(&mut self, names: &[satura_ir::Value], values: impl IntoIterator<Item = Value>) {
        self.frame
            .extend(names.iter().map(|name| name.id).zip(values));
    }

    pub fn lookup(&self, id: ValueId) -> Option<&Value> {
        self.frame.get(&id)
    }

    pub fn operands(&self, op: &Op) -> Result<Values> {
        let unknown = || Error::cannot_run("it uses a value that is not known").at(op);
        let values = op.operands.iter().map(|operand| self.lookup(operand.id));
        values
            .map(|value| value.cloned().ok_or_else(unknown))
            .collect()
    }

    fn step(&mut self) -> Result<()> {
        self.steps += 1;
        match self.steps > self.limits.steps {
            true => Err(exceeded(self.limits.steps, "steps")),
            false => Ok(()),
        }
    }

    /// Accounts for `count` pieces of work of one size.
    pub fn spend(&mut self, count: usize, size: usize) -> Result<()> {
        let work = (count as u64).saturating_mul(size as u64);
        self.work = self.work.saturating_add(work);
        match self.work > self.limits.work {
            true => Err(exceeded(self.limits.work, "units of work")),
            false => Ok(()),
        }
    }
}

/// Each value that the block defines, after the position of the last op to use it; latest first.
fn last_uses(block: &Block) -> Vec<(usize, ValueId)> {
    if block.ops.len() < SHORT_BLOCK || !block.successors().is_empty() {
        return Vec::new();
    }
    let mut last: FxHashMap<_, _> = block.arguments.iter().map(|value| (value.id, 0)).collect();
    for (position, op) in block.ops.iter().enumerate() {
        op.walk(&mut |user| {
            for operand in &user.operands {
                last.entry(operand.id).and_modify(|last| *last = position);
            }
        });
        last.extend(op.results.iter().map(|result| (result.id, position)));
    }
    let mut uses: Vec<_> = last.into_iter().map(|(id, last)| (last, id)).collect();
    uses.sort_unstable_by(|a, b| b.cmp(a));
    uses
}
