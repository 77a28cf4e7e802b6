//! Regions that are called on single elements, such as a reducer or a comparator.

use satura_ir::{Attribute, Block, ValueId};
use smallvec::SmallVec;

use super::elementwise;
use crate::element::{Bits, Element, Format};
use crate::error::{Result, require};
use crate::machine::Machine;
use crate::scalar::{Binary, Function, Kernel, ROUNDED_SUM};
use crate::{Tensor, Value};

pub(super) type Scalars = SmallVec<[Bits; 4]>;

/// Registers are found by a linear search, which a longer body would make slow.
const LONGEST_PROGRAM: usize = 256;

pub(super) struct Body<'a> {
    block: &'a Block,
    pub arguments: SmallVec<[Element; 4]>,
    pub results: SmallVec<[Element; 2]>,
    program: Option<Program>,
}

/// A body of plain elementwise ops, which runs without making tensors.
#[derive(Default)]
struct Program {
    /// The arguments come first.
    registers: Vec<Bits>,
    names: Vec<ValueId>,
    steps: Vec<Step>,
    results: SmallVec<[usize; 2]>,
}

struct Step {
    kernel: Kernel,
    operands: [usize; 3],
    result: usize,
}

impl<'a> Body<'a> {
    pub fn new(machine: &Machine, block: &'a Block, takes: usize, gives: usize) -> Result<Self> {
        let returned = block.ops.last().map_or(&[][..], |op| &op.operands);
        require!(
            block.arguments.len() == takes && returned.len() == gives,
            "expects a region from {takes} values to {gives}"
        );
        let element = |value: &satura_ir::Value| Element::of(value.ty);
        Ok(Body {
            block,
            arguments: block.arguments.iter().map(element).collect::<Result<_>>()?,
            results: returned.iter().map(element).collect::<Result<_>>()?,
            program: Program::compile(machine, block),
        })
    }

    /// A body that folds `count` elements into as many accumulators.
    pub fn reducer(machine: &Machine, block: &'a Block, count: usize) -> Result<Self> {
        let body = Body::new(machine, block, 2 * count, count)?;
        let format = |index: usize| body.results[index % count].format;
        require!(
            count > 0 && (0..2 * count).all(|index| body.arguments[index].format == format(index)),
            "expects a region that gives the types it takes"
        );
        Ok(body)
    }

    /// Converts tensors to the types of the first arguments.
    pub fn promote(&self, machine: &mut Machine, tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        let pairs = tensors.iter().zip(&self.arguments);
        pairs
            .map(|(tensor, &element)| tensor.converted(element, &mut machine.flag))
            .collect()
    }

    /// The work of one call.
    pub fn cost(&self) -> usize {
        self.block.ops.len().saturating_sub(1).max(1)
    }

    /// The kernel of a body that is one binary op on its two arguments, in order.
    pub fn only_kernel(&self) -> Option<(Binary, Kernel)> {
        let program = self.program.as_ref()?;
        let [step] = &program.steps[..] else {
            return None;
        };
        let Function::Binary(function) = step.kernel.function else {
            return None;
        };
        let is_whole = self.arguments.len() == 2 && program.results[..] == [step.result];
        (is_whole && step.operands[..2] == [0, 1]).then_some((function, step.kernel))
    }

    /// One step of an accumulation. `has_rounded` says whether an earlier step of it has rounded,
    /// and is kept only in a run that needs exact sums.
    pub fn accumulate(
        &mut self,
        machine: &mut Machine,
        values: &mut [Bits],
        has_rounded: &mut bool,
    ) -> Result<()> {
        self.call(machine, values)?;
        if machine.interpreter.needs_exact_sums {
            if *has_rounded {
                machine.flag.raise(ROUNDED_SUM);
            }
            *has_rounded = self.has_rounded();
        }
        Ok(())
    }

    /// Whether the last call may have rounded.
    fn has_rounded(&self) -> bool {
        let Some(Program {
            registers, steps, ..
        }) = &self.program
        else {
            return self.results.iter().any(|result| result.format.can_round());
        };
        steps.iter().any(|step| {
            let operands = step.operands.map(|register| registers[register]);
            step.kernel.has_rounded(operands, registers[step.result])
        })
    }

    /// Replaces the first of `values`, which are the arguments, by the results.
    pub fn call(&mut self, machine: &mut Machine, values: &mut [Bits]) -> Result<()> {
        let Some(program) = &mut self.program else {
            let pairs = self.arguments.iter().zip(&*values);
            let arguments = pairs.map(|(&element, &bits)| Tensor::scalar(element, bits).into());
            let results = machine.run_block(self.block, arguments.collect())?;
            for (value, result) in values.iter_mut().zip(results) {
                *value = result.tensor()?.only()?;
            }
            return Ok(());
        };
        let registers = &mut program.registers;
        registers[..values.len()].copy_from_slice(values);
        for step in &program.steps {
            let operands = step.operands.map(|register| registers[register]);
            registers[step.result] = step.kernel.apply(operands, &mut machine.flag);
        }
        for (value, &register) in values.iter_mut().zip(&program.results) {
            *value = registers[register];
        }
        Ok(())
    }
}

impl Program {
    fn compile(machine: &Machine, block: &Block) -> Option<Self> {
        let (terminator, ops) = block.ops.split_last()?;
        if ops.len() > LONGEST_PROGRAM {
            return None;
        }
        let mut program = Program::default();
        for argument in &block.arguments {
            program.define(argument.id, 0);
        }
        for op in ops {
            let [result] = op.results[..] else {
                return None;
            };
            let output = plain_scalar(result)?;
            if op.name.as_str() == "stablehlo.constant" {
                let Attribute::Elements(value) = op.attribute(satura_ir::symbol!("value"))? else {
                    return None;
                };
                program.define(result.id, Tensor::from_elements(value).ok()?.only().ok()?);
                continue;
            }
            let inputs = op.operands.iter().copied().map(plain_scalar);
            let inputs: SmallVec<[Format; 3]> = inputs.collect::<Option<_>>()?;
            let kernel = elementwise::kernel(elementwise::function(op)?.ok()?, &inputs, output)?;
            let mut operands = [0; 3];
            for (register, operand) in operands.iter_mut().zip(&op.operands) {
                *register = program.register(machine, operand.id)?;
            }
            let result = program.define(result.id, 0);
            program.steps.push(Step {
                kernel,
                operands,
                result,
            });
        }
        for returned in &terminator.operands {
            let register = program.register(machine, returned.id)?;
            program.results.push(register);
        }
        Some(program)
    }

    fn define(&mut self, name: ValueId, bits: Bits) -> usize {
        self.names.push(name);
        self.registers.push(bits);
        self.registers.len() - 1
    }

    /// The register of a value, which is loaded first if it comes from outside the body.
    fn register(&mut self, machine: &Machine, name: ValueId) -> Option<usize> {
        if let Some(register) = self.names.iter().position(|&known| known == name) {
            return Some(register);
        }
        let captured = machine.lookup(name).and_then(Value::as_tensor)?;
        Some(self.define(name, captured.only().ok()?))
    }
}

fn plain_scalar(value: satura_ir::Value) -> Option<Format> {
    let element = Element::of(value.ty).ok()?;
    (value.ty.shape()?.is_empty() && element.quantization().is_none()).then_some(element.format)
}
