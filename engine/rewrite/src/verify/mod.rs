//! Checks each op against its definition, and the structure around the ops.

mod checks;
mod definitions;
mod dominance;
mod structure;

use rustc_hash::FxHashMap;
use satura_ir::{Block, Module, Op, Region, Symbol, Value};
use satura_ops::{Library, Signature};

pub(crate) use self::checks::with_structure;
pub(crate) use self::definitions::Definitions;
use crate::functions::{is_function, is_module};
use crate::{OpError, Session};

/// Every error in the module, in the order of the text.
pub fn verify(session: &Session, module: &Module) -> Vec<OpError> {
    let (mut errors, found) = (
        verify_ops(session, module),
        checks::standing_checks(session, module),
    );
    if !found.is_empty() {
        errors.extend(found);
        errors.sort_by_key(|error| error.diagnostic.span.start);
    }
    errors
}

fn verify_ops(session: &Session, module: &Module) -> Vec<OpError> {
    let count = module.value_count as usize;
    let mut verifier = Verifier {
        library: session.library,
        session,
        definitions: Definitions::new(module),
        visible_at: vec![HIDDEN; count],
        isolation: HIDDEN,
        symbols: FxHashMap::default(),
        errors: Vec::new(),
    };
    verifier.op(&module.root, None);
    verifier.errors
}

/// An error for each op that the session's targets do not allow.
pub fn verify_targets(session: &Session, module: &Module) -> Vec<OpError> {
    let mut errors = checks::target_checks(session, module);
    if let Some(lowering) = session.lowering.take() {
        errors.extend(crate::lowering::leftovers(session, &lowering, module));
    } else if !session.targets.is_empty() {
        module
            .root
            .walk(&mut |op| match session.objection(Signature::of_op(op)) {
                Ok(objection) => errors.extend(objection.map(|message| illegal(op, &message))),
                Err(fault) => errors.push(
                    OpError::new(op, &fault.message)
                        .with_rule_note(fault.span, "while checking this"),
                ),
            });
    }
    // What a leftover holds says nothing new.
    if errors.is_empty() {
        (module.root).walk(&mut |op| errors.extend(session.dialects.attribute_error(op)));
    }
    errors
}

fn illegal(op: &Op, message: &str) -> OpError {
    let types = |values: &[Value]| {
        Vec::from_iter(values.iter().map(|value| value.ty.to_string())).join(", ")
    };
    let note = format!(
        "its type is ({}) -> ({})",
        types(&op.operands),
        types(&op.results)
    );
    let mut error = OpError::new(op, message);
    error.diagnostic = error.diagnostic.with_note(None, note);
    error
}

const HIDDEN: u16 = 0;

struct Verifier<'a> {
    library: &'a Library,
    session: &'a Session<'a>,
    definitions: Definitions,
    /// By value: the level of isolation at which it may be used, if it dominates the current op.
    visible_at: Vec<u16>,
    /// How many isolated ops enclose the current one.
    isolation: u16,
    /// Those of the nearest module.
    symbols: FxHashMap<Symbol, &'a Op>,
    errors: Vec<OpError>,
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
            self.region(region, op, definition.is_some() || is_function(op));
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
        self.terminators(block, owner, needs_terminator);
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
        let Err(fault) = self.definitions.add(self.session, op) else {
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

type Verdict = Result<(), Box<OpError>>;

fn reject(op: &Op, message: impl std::fmt::Display) -> Verdict {
    Err(OpError::new(op, message).into())
}
