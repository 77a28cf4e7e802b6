//! Refines functions, and the calls that were not inlined.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::Role;
use satura_ir::{Attribute, Location, Op, Symbol, Type, Value, symbol};
use satura_ops::{Graph, new_value, renumber};

use super::{Refiner, id, may_be_sizes, uses_open_shapes, yielded};
use satura_ir::functions::*;
use satura_ir::symbols::{References, drop_unused_functions};

/// Calls nested deeper than this, or past this many copies, keep their types.
const MAX_CALL_DEPTH: usize = 64;
const MAX_COPIES: usize = 10_000;

/// A callee's arguments: their types, and what else is known of them.
type Arguments = Vec<(Type, Vec<satura_ops::Value>)>;

/// Those of the module being refined.
#[derive(Default)]
pub struct Functions {
    /// The callees that leave a shape open, as they were written.
    originals: FxHashMap<Symbol, Op>,
    taken_names: FxHashSet<Symbol>,
    /// A position in `copies`.
    specialized: FxHashMap<(Symbol, Arguments), usize>,
    copies: Vec<Op>,
    active: Vec<Symbol>,
}

impl Refiner<'_> {
    pub(super) fn module(&mut self, ops: &mut Vec<Op>) {
        let called = References::of(ops).named();
        let is_called = |op: &Op| symbol_name(op).is_some_and(|name| called.contains(&name));
        let open = ops
            .iter()
            .filter(|op| is_called(op) && is_simple_function(op) && is_open_inside(op));
        self.functions = Functions {
            originals: open
                .filter_map(|op| Some((symbol_name(op)?, op.clone())))
                .collect(),
            taken_names: ops.iter().filter_map(symbol_name).collect(),
            ..Functions::default()
        };
        // Whatever names a function relies on its signature, so only a copy of it may change.
        for function in ops.iter_mut().filter(|op| is_simple_function(op)) {
            if !is_called(function) {
                self.function(function);
            } else if visibility(function) != "private"
                && let Some((_, results)) = signature(function)
            {
                let body = &mut function.regions[0].blocks[0];
                self.block(body);
                self.yield_as(body, results);
            }
        }
        ops.append(&mut self.functions.copies);
        drop_unused_functions(ops, &called);
    }

    fn function(&mut self, function: &mut Op) {
        let body = &mut function.regions[0].blocks[0];
        for &argument in &body.arguments {
            let facts = self
                .values
                .class(id(argument))
                .facts
                .unwrap_or_default()
                .to_vec();
            self.values.define(argument, None, facts);
        }
        self.block(body);
        let (inputs, results) = (
            body.arguments.iter().map(|argument| argument.ty).collect(),
            yielded(body).collect(),
        );
        set_signature(function, inputs, results);
    }

    /// Points the call at a copy of its callee, refined for these operands. False if there is none.
    ///
    /// The results that are known sizes become constants, which go into `after`.
    pub(super) fn call(&mut self, call: &mut Op, after: &mut Vec<Op>) -> bool {
        let Some((role, name)) = call.entries().find_map(|(role, value)| match value {
            Attribute::SymbolRef(path) => Some((*role, path[0])),
            _ => None,
        }) else {
            return false;
        };
        let facts = |operand| {
            self.values
                .class(id(operand))
                .facts
                .unwrap_or_default()
                .to_vec()
        };
        let arguments: Arguments = call
            .operands
            .iter()
            .map(|&operand| (operand.ty, facts(operand)))
            .collect();
        let key = (name, arguments);
        let Some(position) = self
            .functions
            .specialized
            .get(&key)
            .copied()
            .or_else(|| self.specialize(key))
        else {
            return false;
        };
        let copy = &self.functions.copies[position];
        let (Some(name), Some((_, results))) = (symbol_name(copy), signature(copy)) else {
            return false;
        };
        let holder = match call.properties.get(role) {
            Some(_) => &mut call.properties,
            None => &mut call.attributes,
        };
        *holder = holder.with(role, Attribute::SymbolRef([name].into()));
        let body = &copy.regions[0].blocks[0];
        let returned = Vec::from_iter(
            body.ops
                .last()
                .into_iter()
                .flat_map(|end| end.operands.clone()),
        );
        let dialects = dialects_in(copy);
        for ((result, &ty), inner) in call.results.iter_mut().zip(results).zip(returned) {
            result.ty = ty;
            self.values.define(*result, None, Vec::new());
            after.extend(self.take_over(result, inner, &dialects, &call.location));
        }
        true
    }

    /// If `known` is a constant of a few integers, gives a constant op that defines `value` in its place, and makes
    /// `value` a new one without uses. Rules see no further than one function, so they need sizes written out.
    fn take_over(
        &mut self,
        value: &mut Value,
        known: Value,
        dialects: &[&str],
        location: &Location,
    ) -> Option<Op> {
        let library = self.semantics.library;
        let facts = self
            .values
            .class(id(known))
            .facts
            .filter(|_| may_be_sizes(value.ty))?;
        let attribute = Attribute::constant(facts.get(library.constant.index())?.as_elements()?);
        let constant = dialects.iter().find_map(|dialect| {
            let definition = library.role(dialect, Role::Constant)?;
            let name = Symbol::new(&library.program[definition].attributes.first()?.name);
            let mut op = Op::new(library.name(definition), location.clone());
            op.results.push(*value);
            op.properties = [(name, attribute.clone())].into_iter().collect();
            self.infer(&mut op).then_some(op)
        })?;
        *value = new_value(value.ty, self.value_count);
        Some(constant)
    }

    fn specialize(&mut self, (name, arguments): (Symbol, Arguments)) -> Option<usize> {
        let Functions {
            originals,
            active,
            copies,
            ..
        } = &self.functions;
        let has_room =
            !active.contains(&name) && active.len() < MAX_CALL_DEPTH && copies.len() < MAX_COPIES;
        let mut copy = originals.get(&name).filter(|_| has_room)?.clone();
        renumber(&mut copy, &mut FxHashMap::default(), self.value_count);
        let (dialects, mut constants) = (dialects_in(&copy), Vec::new());
        let body = &mut copy.regions[0].blocks[0];
        for (argument, (ty, facts)) in body.arguments.iter_mut().zip(&arguments) {
            argument.ty = *ty;
            self.values.define(*argument, None, facts.clone());
            constants.extend(self.take_over(argument, *argument, &dialects, &copy.location));
        }
        body.ops.splice(..0, constants);
        self.functions.active.push(name);
        // A copy is kept for other calls, so its loops are settled on their own.
        let in_caller = self.has_widened.take();
        self.function(&mut copy);
        self.has_widened = in_caller;
        self.functions.active.pop();

        let mut candidates = (0..).map(|number| Symbol::new(&format!("{name}_{number}")));
        let fresh = candidates.find(|&candidate| self.functions.taken_names.insert(candidate))?;
        copy.properties = copy
            .properties
            .with(symbol!("sym_name"), Attribute::string(fresh.as_str()));
        copy.properties = copy
            .properties
            .with(symbol!("sym_visibility"), Attribute::string("private"));
        self.functions
            .specialized
            .insert((name, arguments), self.functions.copies.len());
        self.functions.copies.push(copy);
        Some(self.functions.copies.len() - 1)
    }
}

/// In the order of their first op.
fn dialects_in(function: &Op) -> Vec<&'static str> {
    let mut dialects = IndexSet::new();
    function.walk(&mut |op| _ = dialects.insert(op.name.dialect()));
    Vec::from_iter(dialects)
}

fn is_open_inside(function: &Op) -> bool {
    let mut found = false;
    function.walk(&mut |op| found |= uses_open_shapes(op));
    found
}
