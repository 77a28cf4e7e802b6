//! Checks modules, functions, calls, returns and the ends of blocks.

use rustc_hash::FxHashMap;
use satura_dsl::program::{OpId, Storage};
use satura_ir::{Attribute, Block, Op, Symbol, Type, Value, symbol};

use crate::OpError;
use crate::ops::{Verdict, Verifier, reject};
use satura_ir::functions::*;

impl<'a> Verifier<'a> {
    pub(crate) fn structure(&self, op: &Op, parent: Option<&Op>) -> Verdict {
        let definition = self.library.op(op.name);
        let is_known = is_module(op) || is_function(op) || is_call(op) || definition.is_some();
        let successors = definition.map_or(&[][..], |id| &self.library.program[id].successors);
        let (fixed, found) = (
            successors.iter().filter(|own| !own.1).count(),
            op.successors.len(),
        );
        if is_known && (found < fixed || found > fixed && fixed == successors.len()) {
            return reject(op, format!("requires {fixed} successors but found {found}"));
        }
        if is_module(op) {
            module(op)
        } else if is_function(op) {
            function(op, parent)
        } else if is_call(op) {
            self.call(op)
        } else if is_return(op) {
            function_return(op, parent)
        } else {
            match definition {
                Some(id) if self.library.is_in(id, self.library.calling) => self.callees(op, id),
                _ => Ok(()),
            }
        }
    }

    pub(crate) fn symbol_table(&mut self, module: &'a Op) -> FxHashMap<Symbol, &'a Op> {
        let mut symbols = FxHashMap::default();
        for op in module.blocks().flat_map(|block| &block.ops) {
            let Some(name) = symbol_name(op) else {
                continue;
            };
            let first = *symbols.entry(name).or_insert(op);
            if !std::ptr::eq(first, op) {
                let error = OpError::at(
                    &op.location,
                    format!("redefinition of symbol named '{name}'"),
                );
                self.errors
                    .push(error.with_note(&first.location, "see existing symbol definition here"));
            }
        }
        symbols
    }

    pub(crate) fn terminators(&mut self, block: &Block, owner: &Op, needs_terminator: bool) {
        let library = self.library;
        // An op that we do not know may be one.
        let is_terminator = |op: &Op| match library.op(op.name) {
            Some(id) => Some(library.is_in(id, library.terminator)),
            None => (is_call(op) || is_function(op) || is_module(op)).then_some(false),
        };
        let Some((last, others)) = block.ops.split_last() else {
            let error = OpError::at(&owner.location, "empty block: expect at least a terminator");
            return self.errors.extend(needs_terminator.then_some(error));
        };
        for op in others
            .iter()
            .filter(|op| op.results.is_empty() || !op.successors.is_empty())
        {
            if is_terminator(op) == Some(true) || !op.successors.is_empty() {
                self.errors.push(OpError::new(
                    op,
                    "must be the last operation in the parent block",
                ));
            }
        }
        if needs_terminator && is_terminator(last) == Some(false) {
            self.errors.push(OpError::at(
                &last.location,
                format!("block with no terminator, has '{}'", last.name),
            ));
        }
    }

    fn call(&self, call: &Op) -> Verdict {
        let Some(name) = callee(call) else {
            return reject(call, "requires a 'callee' symbol reference attribute");
        };
        if !call.regions.is_empty() {
            return reject(call, "requires zero regions");
        }
        let Some(function) = self.symbols.get(&name).filter(|op| is_function(op)) else {
            return reject(
                call,
                format!("'{name}' does not reference a valid function"),
            );
        };
        let Some((inputs, results)) = signature(function) else {
            return Ok(());
        };
        let message = if call.operands.len() != inputs.len() {
            "incorrect number of operands for callee".into()
        } else if let Some((index, found, wanted)) = first_mismatch(&call.operands, inputs) {
            format!(
                "operand type mismatch: expected operand type '{wanted}', but provided '{found}' for operand number {index}"
            )
        } else if call.results.len() != results.len() {
            "incorrect number of results for callee".into()
        } else if let Some((index, found, wanted)) = first_mismatch(&call.results, results) {
            format!(
                "result type mismatch at index {index}: the callee returns '{wanted}', not '{found}'"
            )
        } else {
            return Ok(());
        };
        Err(OpError::new(call, message).into())
    }

    /// Holds an op of the class `Calling` against each function that it names.
    fn callees(&self, op: &Op, id: OpId) -> Verdict {
        let declared = self.library.program[id].attributes.iter();
        for attribute in declared.filter(|attribute| attribute.storage == Storage::Symbol) {
            let role = &attribute.name;
            let Some(Attribute::SymbolRef(path)) = op.attribute(Symbol::new(role)) else {
                continue;
            };
            let function = self.symbols.get(&path[0]).filter(|op| is_function(op));
            let Some((inputs, results)) = function.and_then(|function| signature(function)) else {
                return reject(
                    op,
                    format!("'{}' does not reference a valid function", path[0]),
                );
            };
            for (noun, values, types) in [
                ("operand", &op.operands[..], inputs),
                ("result", &op.results[..], results),
            ] {
                let (found, wanted) = (values.len(), types.len());
                if found != wanted {
                    return reject(
                        op,
                        format!("has {found} {noun}(s), but {role} has {wanted}"),
                    );
                }
                if let Some((index, found, wanted)) = first_mismatch(values, types) {
                    let place = format!("{noun} at index {index}");
                    return reject(
                        op,
                        format!("{place} has type '{found}', but {role} has type '{wanted}'"),
                    );
                }
            }
        }
        Ok(())
    }
}

fn holds_one_region(op: &Op) -> Verdict {
    match (op.operands.len(), op.results.len(), op.regions.len()) {
        (0, 0, 1) => Ok(()),
        (1.., ..) => reject(op, "requires zero operands"),
        (_, 1.., _) => reject(op, "requires zero results"),
        _ => reject(op, "requires one region"),
    }
}

fn module(op: &Op) -> Verdict {
    holds_one_region(op)?;
    match &op.regions[0].blocks[..] {
        [block] if block.arguments.is_empty() => {}
        [_] => return reject(op, "region should have no arguments"),
        _ => {
            return reject(
                op,
                "region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks",
            );
        }
    }
    let mut names = op
        .attributes
        .entries()
        .iter()
        .map(|(name, _)| name.as_str());
    match names.find(|name| !name.contains('.') && !["sym_name", "sym_visibility"].contains(name)) {
        Some(name) => reject(
            op,
            format!("can only contain attributes with dialect-prefixed names, found: '{name}'"),
        ),
        None => Ok(()),
    }
}

fn function(op: &Op, parent: Option<&Op>) -> Verdict {
    holds_one_region(op)?;
    let Some((inputs, results)) = signature(op) else {
        return reject(op, "requires attribute 'function_type'");
    };
    if symbol_name(op).is_none() {
        return reject(op, "requires attribute 'sym_name'");
    }
    if parent.is_some_and(is_function) {
        return reject(op, "symbol's parent must have the SymbolTable trait");
    }
    if !["public", "private", "nested"].contains(&visibility(op)) {
        return reject(
            op,
            format!(
                "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got \"{}\"",
                visibility(op)
            ),
        );
    }
    signature_attributes(op, symbol!("arg_attrs"), "argument", inputs.len())?;
    signature_attributes(op, symbol!("res_attrs"), "result", results.len())?;
    let Some(entry) = op.blocks().next() else {
        return if visibility(op) == "public" {
            reject(op, "symbol declaration cannot have public visibility")
        } else {
            Ok(())
        };
    };
    if entry.arguments.len() != inputs.len() {
        return reject(
            op,
            format!(
                "entry block must have {} arguments to match function signature",
                inputs.len()
            ),
        );
    }
    if let Some((index, found, wanted)) = first_mismatch(&entry.arguments, inputs) {
        let message = format!(
            "must match the type of the corresponding argument in function signature('{wanted}')"
        );
        return reject(
            op,
            format!("type of entry block argument #{index}('{found}') {message}"),
        );
    }
    if op
        .blocks()
        .flat_map(|block| block.ops.last())
        .any(|last| last.successors.contains(&0))
    {
        return reject(op, "entry block of region may not have predecessors");
    }
    Ok(())
}

fn signature_attributes(function: &Op, name: Symbol, noun: &str, count: usize) -> Verdict {
    let entries = match function.attribute(name) {
        None => return Ok(()),
        Some(Attribute::Array(entries)) if entries.len() == count => entries,
        Some(_) => {
            let message = format!(
                "expects {noun} attribute array to have the same number of elements as the number of function {noun}s"
            );
            return reject(function, message);
        }
    };
    for entry in entries.iter() {
        let Attribute::Dictionary(attributes) = entry else {
            return reject(
                function,
                format!(
                    "expects {noun} attribute dictionary to be a DictionaryAttr, but got `{entry}`"
                ),
            );
        };
        if attributes
            .entries()
            .iter()
            .any(|(name, _)| !name.as_str().contains('.'))
        {
            return reject(
                function,
                format!("{noun}s may only have dialect attributes"),
            );
        }
    }
    Ok(())
}

fn function_return(op: &Op, parent: Option<&Op>) -> Verdict {
    let Some(function) = parent.filter(|parent| is_function(parent)) else {
        return reject(op, "expects parent op 'func.func'");
    };
    let Some((_, results)) = signature(function) else {
        return Ok(());
    };
    let name = || symbol_name(function).map_or("", Symbol::as_str);
    if op.operands.len() != results.len() {
        let (found, wanted) = (op.operands.len(), results.len());
        return reject(
            op,
            format!(
                "has {found} operands, but enclosing function (@{}) returns {wanted}",
                name()
            ),
        );
    }
    let Some((index, found, wanted)) = first_mismatch(&op.operands, results) else {
        return Ok(());
    };
    let message = format!(
        "type of return operand {index} ('{found}') doesn't match function result type ('{wanted}') in function @{}",
        name()
    );
    Err(OpError::at(&op.location, message).into())
}

fn first_mismatch(values: &[Value], types: &[Type]) -> Option<(usize, Type, Type)> {
    let pairs = values.iter().zip(types).enumerate();
    pairs
        .map(|(index, (value, &ty))| (index, value.ty, ty))
        .find(|(_, found, wanted)| found != wanted)
}
