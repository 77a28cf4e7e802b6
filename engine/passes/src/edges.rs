//! Gives regions and functions the edges that a target's consumer needs: regions that use nothing from outside, and
//! results that each come from an op. It runs last, since the other passes would undo both.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::functions::{is_function, is_return};
use satura_ir::{Block, Module, Op, Symbol, Value, ValueId, captures};
use satura_ops::{Library, new_value, renumber};
use satura_verify::Targets;

pub fn fit_edges(library: &Library, targets: &Targets, module: &mut Module) {
    let definitions = || targets.ids.iter().map(|&id| &library.program[id]);
    let isolated = Vec::from_iter(
        definitions()
            .flat_map(|target| &target.isolated)
            .map(|&op| library.name(op)),
    );
    let value_count = &mut module.value_count;
    if !isolated.is_empty() {
        let mut isolator = Isolator {
            library,
            isolated,
            constants: FxHashMap::default(),
            value_count,
        };
        module
            .root
            .blocks_mut()
            .for_each(|block| isolator.block(block));
    }
    if let Some(copy) = definitions().find_map(|target| target.copy) {
        module.root.walk_mut(&mut |op| {
            if is_function(op) {
                op.blocks_mut()
                    .for_each(|block| copy_results(block, library.name(copy), value_count));
            }
        });
    }
}

struct Isolator<'a> {
    library: &'a Library,
    isolated: Vec<Symbol>,
    /// The pure ops without operands so far. A region gets its own copy of one.
    constants: FxHashMap<ValueId, Op>,
    value_count: &'a mut u32,
}

impl Isolator<'_> {
    fn block(&mut self, block: &mut Block) {
        let mut has_isolated = false;
        for op in &mut block.ops {
            op.blocks_mut().for_each(|inner| self.block(inner));
            if self.isolated.contains(&op.name) {
                self.isolate(op);
                has_isolated = true;
            } else if let ([], [result], []) = (&op.operands[..], &op.results[..], &op.regions[..])
                && self.library.has_class(op, self.library.pure)
            {
                self.constants.insert(result.id, op.clone());
            }
        }
        if has_isolated && block.successors().is_empty() {
            let mut used = FxHashSet::default();
            block.ops.iter().for_each(|op| {
                op.walk(&mut |inner| used.extend(inner.operands.iter().map(|value| value.id)))
            });
            let is_dead =
                |value: &Value| self.constants.contains_key(&value.id) && !used.contains(&value.id);
            block
                .ops
                .retain(|op| !op.results.first().is_some_and(is_dead));
        }
    }

    /// What the regions use becomes the op's last operands and their last arguments. A loop carries it unchanged.
    fn isolate(&mut self, op: &mut Op) {
        let (constants, passed): (Vec<_>, Vec<_>) = captures(op)
            .into_iter()
            .partition(|value| self.constants.contains_key(&value.id));
        let (is_loop, count) = (
            self.library.has_class(op, self.library.looping),
            op.regions.len(),
        );
        for (index, region) in op.regions.iter_mut().enumerate() {
            let Some(entry) = region.blocks.first_mut() else {
                continue;
            };
            let arguments = Vec::from_iter(
                passed
                    .iter()
                    .map(|value| new_value(value.ty, self.value_count)),
            );
            let mut own = FxHashMap::from_iter(
                passed
                    .iter()
                    .map(|value| value.id)
                    .zip(arguments.iter().copied()),
            );
            entry.arguments.extend(&arguments);
            entry.argument_locations.clear();
            let mut copies = Vec::new();
            for inner in region.blocks.iter_mut().flat_map(|block| &mut block.ops) {
                inner.walk_mut(&mut |user| {
                    for used in &mut user.operands {
                        if !own.contains_key(&used.id) && constants.contains(used) {
                            copies.push(self.constants[&used.id].clone());
                            renumber(
                                copies.last_mut().expect("one was pushed"),
                                &mut own,
                                self.value_count,
                            );
                        }
                        *used = own.get(&used.id).copied().unwrap_or(*used);
                    }
                });
            }
            region.blocks[0].ops.splice(0..0, copies);
            if let Some(end) = region
                .blocks
                .last_mut()
                .and_then(|block| block.ops.last_mut())
                .filter(|_| is_loop && index + 1 == count)
            {
                end.operands.extend(arguments);
            }
        }
        op.results.extend(
            passed
                .iter()
                .filter(|_| is_loop)
                .map(|value| new_value(value.ty, self.value_count)),
        );
        op.operands.extend(passed);
    }
}

fn copy_results(block: &mut Block, copy: Symbol, value_count: &mut u32) {
    let Some(mut end) = block.ops.pop_if(|last| is_return(last)) else {
        return;
    };
    let mut taken = FxHashSet::from_iter(block.arguments.iter().map(|argument| argument.id));
    for result in end
        .operands
        .iter_mut()
        .filter(|result| !taken.insert(result.id))
    {
        let (operands, own) = (
            [*result].into_iter().collect(),
            new_value(result.ty, value_count),
        );
        block.ops.push(Op {
            operands,
            results: [own].into(),
            ..Op::new(copy, end.location.clone())
        });
        *result = own;
    }
    block.ops.push(end);
}
