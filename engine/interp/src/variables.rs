//! What a function does with the variables that its arguments are handles of.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::functions::{argument_attributes, is_function, named_symbols, symbol_name};
use satura_ir::symbols::visit_attribute;
use satura_ir::{Attribute, FloatKind, Module, Op, Symbol, Type, TypeKind, Value, ValueId, symbol};
use satura_ops::Library;

use crate::Semantics;
use crate::state::{HANDLE, is_handle, passed_type};

/// The variable behind one argument.
#[derive(Clone, Debug)]
pub struct Variable {
    /// The type of its first value. If no op shows the element type, it is `f32`.
    pub held: Type,
    /// Whether an op may give it a new value. Its last value then follows the function's results.
    pub is_written: bool,
    /// If it is a global that is never written: that op's name, and the value. A caller passes nothing for it.
    pub constant: Option<(Symbol, Attribute)>,
}

/// The type of a handle that says what it holds.
pub fn handle_to(held: Type) -> Type {
    Type::tensor(
        [],
        Type::new(TypeKind::Opaque(format!("{HANDLE}<{held}>").into())),
    )
}

impl Semantics<'_> {
    /// For each argument of one of the module's functions, its variable if it is a handle.
    pub fn variables(&self, module: &Module, function: Symbol) -> Vec<Option<Variable>> {
        let members = module.root.blocks().flat_map(|block| &block.ops);
        let symbols: FxHashMap<_, _> = members
            .filter_map(|op| Some((symbol_name(op)?, op)))
            .collect();
        let Some((function, body)) = symbols
            .get(&function)
            .and_then(|op| Some((op, op.blocks().next()?)))
        else {
            return Vec::new();
        };
        if !body.arguments.iter().any(|argument| is_handle(argument.ty)) {
            return vec![None; body.arguments.len()];
        }
        let mut flow = Flow {
            library: self.library,
            symbols: &symbols,
            next: FxHashMap::default(),
            users: FxHashMap::default(),
        };
        module.root.walk(&mut |op| flow.add(op));
        let arguments = body.arguments.iter().enumerate();
        arguments
            .map(|(position, &argument)| {
                let global = flow.global(argument_attributes(function).get(position));
                is_handle(argument.ty).then(|| flow.variable(argument, global))
            })
            .collect()
    }
}

/// Where the handles of a module go.
struct Flow<'a> {
    library: &'a Library,
    symbols: &'a FxHashMap<Symbol, &'a Op>,
    /// The values that may be the same handle as this one, further on.
    next: FxHashMap<ValueId, Vec<ValueId>>,
    /// The ops that do more with a handle than pass it on.
    users: FxHashMap<ValueId, Vec<&'a Op>>,
}

impl<'a> Flow<'a> {
    fn add(&mut self, op: &'a Op) {
        if is_function(op) {
            return;
        }
        let callees = named_symbols(op)
            .into_iter()
            .filter_map(|name| self.symbols.get(&name).copied());
        let owners = Vec::from_iter(callees.filter(|callee| is_function(callee)).chain([op]));
        let blocks = Vec::from_iter(owners.into_iter().flat_map(Op::blocks));
        for block in &blocks {
            // A branch's first operand picks the block, and is not passed to it.
            self.pass(op.operands.iter().rev().zip(block.arguments.iter().rev()));
            self.pass(
                block
                    .ops
                    .last()
                    .into_iter()
                    .flat_map(|end| &end.operands)
                    .zip(&op.results),
            );
        }
        if !blocks.is_empty() || self.library.has_class(op, self.library.terminator) {
            return;
        }
        if op.results.iter().any(|result| is_handle(result.ty)) {
            match op.operands.len() == op.results.len() {
                true => self.pass(op.operands.iter().zip(&op.results)),
                false => self.pass(
                    op.operands
                        .iter()
                        .flat_map(|from| op.results.iter().map(move |to| (from, to))),
                ),
            }
        } else if !self.library.has_class(op, self.library.pure) {
            for handle in op.operands.iter().filter(|operand| is_handle(operand.ty)) {
                self.users.entry(handle.id).or_default().push(op);
            }
        }
    }

    fn pass<'v>(&mut self, pairs: impl Iterator<Item = (&'v Value, &'v Value)>) {
        for (from, to) in pairs.filter(|(from, to)| is_handle(from.ty) && is_handle(to.ty)) {
            self.next.entry(from.id).or_default().push(to.id);
        }
    }

    /// The global that one of an argument's attributes names.
    fn global(&self, attributes: Option<&Attribute>) -> Option<&'a Op> {
        let mut found = None;
        visit_attribute(attributes?, &mut |attribute| {
            if let Attribute::SymbolRef(path) = attribute {
                found = found.or(path
                    .first()
                    .and_then(|name| self.symbols.get(name).copied()));
            }
        });
        found.filter(|op| self.library.has_class(op, self.library.global))
    }

    fn variable(&self, handle: Value, global: Option<&Op>) -> Variable {
        let (mut pending, mut seen, mut users) =
            (vec![handle.id], FxHashSet::default(), Vec::<&Op>::new());
        while let Some(id) = pending.pop() {
            if seen.insert(id) {
                pending.extend(self.next.get(&id).into_iter().flatten());
                users.extend(self.users.get(&id).into_iter().flatten());
            }
        }
        let library = self.library;
        let is_written = users.iter().any(|op| !library.has_class(op, library.reads));
        // An op on nothing but the handle, other than a load, gives something else than elements, such as a shape.
        let shown = users
            .iter()
            .find_map(|op| match library.has_class(op, library.reads) {
                true if op.operands.len() > 1 || library.has_class(op, library.load) => {
                    op.results.first()
                }
                _ => op.operands.last().filter(|last| !is_handle(last.ty)),
            });
        let element = shown.map_or(Type::new(TypeKind::Float(FloatKind::F32)), |value| {
            value.ty.element()
        });
        let value = global
            .filter(|_| !is_written)
            .and_then(|op| Some((op.name, op.attribute(symbol!("value"))?.clone())));
        Variable {
            held: Some(passed_type(handle.ty))
                .filter(|&ty| !is_handle(ty))
                .unwrap_or(Type::unranked(element)),
            is_written,
            constant: value,
        }
    }
}
