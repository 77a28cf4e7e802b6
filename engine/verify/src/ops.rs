//! Checks each op against its definition, and the structure around the ops.

use rustc_hash::FxHashMap;
use satura_ir::functions::{is_function, is_module};
use satura_ir::{Block, Module, Op, Region, Symbol, Value};
use satura_ops::{Context, Library};

use crate::{Definitions, OpError, dominance};

pub fn verify_ops(context: &Context, module: &Module) -> Vec<OpError> {
    let count = module.value_count as usize;
    let mut verifier = Verifier {
        library: context.library,
        context,
        definitions: Definitions::new(module),
        visible_at: vec![HIDDEN; count],
        isolation: HIDDEN,
        symbols: FxHashMap::default(),
        errors: Vec::new(),
    };
    verifier.op(&module.root, None);
    verifier.errors
}

const HIDDEN: u16 = 0;

pub struct Verifier<'a> {
    pub library: &'a Library,
    context: &'a Context<'a>,
    definitions: Definitions,
    /// By value: the level of isolation at which it may be used, if it dominates the current op.
    visible_at: Vec<u16>,
    /// How many isolated ops enclose the current one.
    isolation: u16,
    /// Those of the nearest module.
    pub symbols: FxHashMap<Symbol, &'a Op>,
    pub errors: Vec<OpError>,
}

impl<'a> Verifier<'a> {
    fn op(&mut self, op: &'a Op, parent: Option<&'a Op>) {
        if let Err(error) = self
            .uses(op)
            .and_then(|()| self.structure(op, parent))
            .and_then(|()| self.definition(op))
        {
            self.errors.push(*error);
        }
        if op.regions.is_empty() {
            return;
        }
        let definition = self.library.op(op.name);
        let is_isolated = is_module(op)
            || is_function(op)
            || definition.is_some_and(|id| self.library.is_in(id, self.library.isolated));
        let outer_symbols = is_module(op).then(|| {
            let own = self.symbol_table(op);
            std::mem::replace(&mut self.symbols, own)
        });
        self.isolation += u16::from(is_isolated);
        for region in &op.regions {
            // An op that we do not know may hold a graph, whose ops have no order.
            self.region(
                region,
                op,
                is_function(op)
                    || definition.is_some_and(|id| !self.library.is_in(id, self.library.unordered)),
            );
        }
        self.isolation -= u16::from(is_isolated);
        if let Some(symbols) = outer_symbols {
            self.symbols = symbols;
        }
    }

    fn region(&mut self, region: &'a Region, owner: &'a Op, is_ordered: bool) {
        for visit in dominance::visits(region) {
            match visit {
                dominance::Visit::Enter(block) if is_ordered => self.block(block, owner, true),
                dominance::Visit::Leave(block) => self.show_all(block, HIDDEN),
                // MLIR does not check the order in a block that is never reached.
                dominance::Visit::Enter(_) | dominance::Visit::Unreached(_) => {}
            }
        }
        let unordered = dominance::visits(region)
            .into_iter()
            .filter_map(|visit| match visit {
                dominance::Visit::Enter(block) if !is_ordered => Some(block),
                dominance::Visit::Unreached(block) => Some(block),
                _ => None,
            });
        let unordered: Vec<_> = unordered.collect();
        if !unordered.is_empty() {
            region
                .blocks
                .iter()
                .for_each(|block| self.show_all(block, self.isolation));
            unordered
                .into_iter()
                .for_each(|block| self.block(block, owner, is_ordered));
            region
                .blocks
                .iter()
                .for_each(|block| self.show_all(block, HIDDEN));
        }
    }

    fn block(&mut self, block: &'a Block, owner: &'a Op, needs_terminator: bool) {
        self.show(&block.arguments, self.isolation);
        for op in &block.ops {
            self.op(op, Some(owner));
            self.show(&op.results, self.isolation);
        }
        self.terminators(
            block,
            owner,
            needs_terminator && !self.library.has_class(owner, self.library.no_terminator),
        );
    }

    fn show(&mut self, values: &[Value], level: u16) {
        values
            .iter()
            .for_each(|value| self.visible_at[value.id.index()] = level);
    }

    fn show_all(&mut self, block: &Block, level: u16) {
        self.show(&block.arguments, level);
        block
            .ops
            .iter()
            .for_each(|op| self.show(&op.results, level));
    }

    fn uses(&self, op: &Op) -> Verdict {
        for (index, operand) in op.operands.iter().enumerate() {
            match self.visible_at[operand.id.index()] {
                HIDDEN => {
                    return Err(OpError::at(
                        &op.location,
                        format!("operand #{index} does not dominate this use"),
                    )
                    .into());
                }
                level if level != self.isolation => {
                    return reject(op, "using value defined outside the region");
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn definition(&mut self, op: &Op) -> Verdict {
        let Err(fault) = self.definitions.add(self.context, op) else {
            return Ok(());
        };
        let mut error = OpError::new(op, &fault.message);
        for (note, _) in fault.findings.iter().take(1).flat_map(|found| &found.notes) {
            error.diagnostic = error.diagnostic.with_note(None, note);
        }
        Err(error
            .with_rule_note(fault.span, "while checking this")
            .into())
    }
}

pub type Verdict = Result<(), Box<OpError>>;

pub fn reject(op: &Op, message: impl std::fmt::Display) -> Verdict {
    Err(OpError::new(op, message).into())
}
