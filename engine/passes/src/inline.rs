//! Replaces calls with the code of their callees, so that rules see across them.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::{Block, LocationAttr, Module, Op, Substitution, Symbol, ValueId};
use satura_parse::MAX_NESTING;

use satura_dsl::program::Role;
use satura_interp::Semantics;
use satura_ir::functions::*;
use satura_ir::symbols::{References, drop_unused_functions};
use satura_ir::{Type, TypeKind, Value};
use satura_ops::{are_compatible, new_value, renumber};
use satura_verify::{OpError, Targets};

/// Inlining may add this many ops to a program.
const MAX_COPIED_OPS: usize = 2_000_000;

/// A function with a loop stays one if its further copies would come to more ops than this. Rules
/// cannot see through the loop, so each copy would come out much as it went in.
const MAX_REPEATED_OPS: usize = 128;

/// Also drops the private functions that this leaves unused. After an error, some calls stay.
///
/// A call that a target does not allow is inlined whatever speaks against that. A dialect's own call is only then.
pub fn inline(semantics: &Semantics, targets: &Targets, module: &mut Module) -> Option<OpError> {
    let mut inliner = Inliner {
        targets,
        semantics,
        value_count: &mut module.value_count,
        budget: MAX_COPIED_OPS,
        ready: FxHashMap::default(),
        has_shared: false,
        used: FxHashSet::default(),
        renamed: Substitution::default(),
        error: None,
    };
    module.root.walk_mut(&mut |op| {
        if is_module(op) {
            inliner.module(&mut op.regions[0].blocks[0].ops);
        }
    });
    inliner.error
}

struct Inliner<'a> {
    semantics: &'a Semantics<'a>,
    targets: &'a Targets<'a>,
    value_count: &'a mut u32,
    budget: usize,
    /// The functions that may be inlined by now.
    ready: FxHashMap<Symbol, Callee>,
    has_shared: bool,
    /// The values that the current function uses, if it could call a shared one.
    used: FxHashSet<ValueId>,
    /// What stands for each result of an inlined call, in the current function.
    renamed: Substitution,
    error: Option<OpError>,
}

#[derive(Clone, Copy)]
struct Callee {
    position: usize,
    ops: usize,
    depth: usize,
    /// Whether its calls stay. One whose results are unused is inlined all the same, to be dropped.
    is_shared: bool,
    /// Whether it has an attribute that would be lost with it.
    is_pinned: bool,
    /// It has one caller, and its own calls wait until it is there. Otherwise a long chain of
    /// calls would be copied once for each link.
    is_deferred: bool,
}

impl Inliner<'_> {
    fn module(&mut self, ops: &mut Vec<Op>) {
        let references = References::of(ops);
        let mut called = references.named();
        // Without calls, a private function is of no use even if nothing ever named it.
        if self.targets.forbids_calls() {
            called.extend(ops.iter().filter_map(symbol_name));
        }
        if called.is_empty() {
            return;
        }
        (self.ready, self.has_shared) = Default::default();
        let mut calls = FxHashMap::<Symbol, usize>::default();
        for op in ops.iter() {
            op.walk(&mut |inner| {
                if let Some(name) = self.called(inner) {
                    *calls.entry(name).or_default() += 1;
                }
            });
        }
        let mut order = references.postorder(0..ops.len());
        order.retain(|&position| is_function(&ops[position]));
        for &position in &order {
            let name = symbol_name(&ops[position])
                .filter(|name| calls.contains_key(name) && is_simple_function(&ops[position]));
            let further_calls = name.map(|name| calls[&name] - 1);
            let is_deferred = further_calls == Some(0) && visibility(&ops[position]) == "private";
            if !is_deferred && references.refers(position) {
                self.function(ops, position);
            }
            if let Some((name, further_calls)) = name.zip(further_calls) {
                let (size, depth) = measure(&ops[position]);
                let is_shared =
                    further_calls * size > MAX_REPEATED_OPS && self.has_loop(&ops[position]);
                self.has_shared |= is_shared;
                let callee = Callee {
                    position,
                    ops: size,
                    depth,
                    is_shared,
                    is_pinned: self.semantics.is_pinned(&ops[position]),
                    is_deferred,
                };
                self.ready.insert(name, callee);
            }
        }
        // These were not inlined after all.
        for &position in order.iter().rev() {
            let name = symbol_name(&ops[position]);
            if name
                .and_then(|name| self.ready.remove(&name))
                .is_some_and(|own| own.is_deferred)
            {
                self.function(ops, position);
            }
        }
        drop_unused_functions(ops, &called);
    }

    fn function(&mut self, ops: &mut [Op], position: usize) {
        (self.used, self.renamed) = Default::default();
        self.note_uses(&ops[position..=position]);
        let mut regions = std::mem::take(&mut ops[position].regions);
        let blocks = &mut regions[0].blocks;
        blocks
            .iter_mut()
            .for_each(|block| self.block(block, ops, 2));
        blocks
            .iter_mut()
            .flat_map(|block| &mut block.ops)
            .for_each(|op| self.renamed.apply(op));
        ops[position].regions = regions;
    }

    fn note_uses(&mut self, ops: &[Op]) {
        for op in ops.iter().filter(|_| self.has_shared) {
            op.walk(&mut |inner| {
                self.used
                    .extend(inner.operands.iter().map(|value| value.id))
            });
        }
    }

    fn has_loop(&self, function: &Op) -> bool {
        let (library, mut found) = (self.semantics.library, false);
        function.walk(&mut |op| found |= library.has_class(op, library.looping));
        found
    }

    fn block(&mut self, block: &mut Block, functions: &[Op], depth: usize) {
        let mut pending = std::mem::take(&mut block.ops);
        block.ops.reserve(pending.len());
        pending.reverse();
        while let Some(mut op) = pending.pop() {
            let Some(callee) = self.callee_to_inline(&op, functions, depth) else {
                let library = self.semantics.library;
                if !op.regions.is_empty()
                    && library
                        .op(op.name)
                        .is_some_and(|id| !library.is_in(id, library.unordered))
                {
                    op.blocks_mut()
                        .for_each(|inner| self.block(inner, functions, depth + 1));
                }
                block.ops.push(op);
                continue;
            };
            let body = &functions[callee.position].regions[0].blocks[0];
            if callee.is_deferred {
                let start = pending.len();
                self.copy(&op, body, &mut pending);
                self.note_uses(&pending[start..]);
                pending[start..].reverse();
            } else {
                self.copy(&op, body, &mut block.ops);
            }
        }
    }

    /// The function that the op calls, if it is a call that may be inlined.
    fn called(&self, op: &Op) -> Option<Symbol> {
        let library = self.semantics.library;
        if is_call(op) {
            return callee(op);
        }
        let must_go = !self.targets.is_empty()
            && library.has_class(op, library.call)
            && self.targets.is_illegal(op);
        must_go.then(|| named_symbols(op).first().copied())?
    }

    /// Pays for the copy too.
    fn callee_to_inline(&mut self, op: &Op, functions: &[Op], depth: usize) -> Option<Callee> {
        let name = self.called(op).filter(|_| self.error.is_none())?;
        let callee = *self.ready.get(&name)?;
        let is_used = || {
            op.results
                .iter()
                .any(|result| self.used.contains(&result.id))
        };
        let stays = match is_call(op) {
            // An attribute that binds the back end would be lost with the call.
            true => {
                let is_pinned =
                    callee.is_pinned || op.entries().count() > 1 && self.semantics.is_pinned(op);
                (is_pinned || callee.is_shared && is_used()) && !self.targets.forbids_calls()
            }
            false => !fits(op, &functions[callee.position], self.cast_op(op).is_some()),
        };
        if stays || depth + callee.depth >= MAX_NESTING / 2 {
            return None;
        }
        if callee.is_deferred {
            return self.ready.remove(&name);
        }
        let Some(left) = self.budget.checked_sub(callee.ops) else {
            let message = format!(
                "cannot be inlined: the program would grow past the limit of {MAX_COPIED_OPS} copied ops; \
                 a function with the attribute `no_inline` stays one"
            );
            self.error = Some(OpError::new(op, message));
            return None;
        };
        self.budget = left;
        Some(callee)
    }

    fn copy(&mut self, call: &Op, body: &Block, output: &mut Vec<Op>) {
        let passed = call
            .operands
            .iter()
            .zip(&body.arguments)
            .map(|(&operand, argument)| {
                let operand = self.renamed.resolve(operand);
                (argument.id, self.cast(call, operand, argument.ty, output))
            });
        let mut values: FxHashMap<_, _> = passed.collect();
        let (terminator, ops) = body.ops.split_last().expect("a callee ends with a return");
        for op in ops {
            let mut op = op.clone();
            renumber(&mut op, &mut values, self.value_count);
            if let Some(caller) = &call.location.location_attr {
                op.walk_mut(&mut |inner| {
                    let location_attr = &mut inner.location.location_attr;
                    *location_attr = Some(location_attr.as_ref().map_or_else(
                        || caller.clone(),
                        |callee| LocationAttr::call_site(callee, caller),
                    ));
                });
            }
            output.push(op);
        }
        let results = terminator.operands.iter().map(|result| values[&result.id]);
        for (replaced, result) in call.results.iter().zip(results) {
            let result = self.cast(call, result, replaced.ty, output);
            self.renamed.replace_all_uses(replaced.id, result);
            if self.used.contains(&replaced.id) {
                self.used.insert(result.id);
            }
        }
    }

    fn cast_op(&self, call: &Op) -> Option<Symbol> {
        let library = self.semantics.library;
        Some(library.name(library.role(call.name.dialect(), Role::Cast)?))
    }

    /// A dialect's call and its callee may state one type in two ways.
    fn cast(&mut self, call: &Op, value: Value, ty: Type, output: &mut Vec<Op>) -> Value {
        let Some(name) = (value.ty != ty).then(|| self.cast_op(call)).flatten() else {
            return value;
        };
        let result = new_value(ty, self.value_count);
        let (operands, results) = ([value].into_iter().collect(), [result].into());
        output.push(Op {
            operands,
            results,
            ..Op::new(name, call.location.clone())
        });
        result
    }
}

/// Whether each of the call's types is the function's, or else a cast that changes no value leads there.
fn fits(call: &Op, function: &Op, can_cast: bool) -> bool {
    let is_opaque = |ty: Type| matches!(ty.element().kind(), TypeKind::Opaque(_));
    let agree = |values: &[Value], types: &[Type]| {
        values.len() == types.len()
            && values.iter().zip(types).all(|(value, &ty)| {
                value.ty == ty
                    || can_cast
                        && (are_compatible(value.ty, ty) || is_opaque(value.ty) && is_opaque(ty))
            })
    };
    signature(function).is_some_and(|(inputs, results)| {
        agree(&call.operands, inputs) && agree(&call.results, results)
    })
}

/// How many ops are inside, and how deep their regions nest.
fn measure(op: &Op) -> (usize, usize) {
    let inner = op.blocks().flat_map(|block| &block.ops).map(measure);
    inner.fold((0, 0), |(ops, depth), (inner_ops, inner_depth)| {
        (ops + inner_ops + 1, depth.max(inner_depth + 1))
    })
}
