//! Turns the variables behind a function's arguments into plain values.
//!
//! A handle argument becomes its variable's first value, and a load the value that was stored last. Loops and
//! branches give the variables that they store to as further results, and so does the function.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use satura_dsl::program::{HeadPattern, Role};
use satura_interp::Variable;
use satura_ir::functions::{argument_attributes, is_simple_function, set_signature, symbol_name};
use satura_ir::{Attribute, Block, Dictionary, Module, Op, Symbol, Type, Value, ValueId, symbol};
use satura_ops::{Library, Signature, new_value};
use satura_verify::Targets;

/// `variables` says, for each function that nothing calls, what is behind its arguments. A variable stays one if the
/// target allows its loads, or if an op does more with its handle than load, store or rename it.
pub fn lift_variables(
    library: &Library,
    targets: &Targets,
    variables: &FxHashMap<Symbol, Vec<Option<Variable>>>,
    module: &mut Module,
) {
    for function in module
        .root
        .blocks_mut()
        .flat_map(|top| &mut top.ops)
        .filter(|op| is_simple_function(op))
    {
        let Some(variables) = symbol_name(function).and_then(|name| variables.get(&name)) else {
            continue;
        };
        let mut lifter = Lifter {
            library,
            value_count: &mut module.value_count,
            handles: FxHashMap::default(),
            current: FxHashMap::default(),
        };
        lifter.find_handles(targets, function, variables);
        if !lifter.handles.is_empty() {
            lifter.function(function, variables);
        }
    }
    // A global that no argument is bound to any more has nothing left to say.
    for top in module.root.blocks_mut() {
        let named = satura_ir::symbols::References::of(&top.ops).named();
        let is_unused = |op: &Op| symbol_name(op).is_some_and(|name| !named.contains(&name));
        top.ops.retain(|op| {
            !(library.has_class(op, library.global) && is_unused(op) && targets.is_illegal(op))
        });
    }
}

struct Lifter<'a> {
    library: &'a Library,
    value_count: &'a mut u32,
    /// The position of the argument that each handle comes from. A variable is known by that.
    handles: FxHashMap<ValueId, usize>,
    /// Each variable's value at the op in hand.
    current: FxHashMap<usize, Value>,
}

/// What an op does with a variable.
enum Access {
    Load,
    Store,
    /// Its result is the same handle.
    Rename,
}

impl Lifter<'_> {
    fn find_handles(&mut self, targets: &Targets, function: &Op, variables: &[Option<Variable>]) {
        let body = &function.regions[0].blocks[0];
        for (position, (argument, variable)) in body.arguments.iter().zip(variables).enumerate() {
            if variable.as_ref().is_some_and(|variable| {
                self.is_illegal_to_load(targets, argument.ty, variable.held)
            }) {
                self.handles.insert(argument.id, position);
            }
        }
        let mut escaped = Vec::new();
        self.follow(body, true, &mut escaped);
        self.handles
            .retain(|_, position| !escaped.contains(position));
    }

    fn is_illegal_to_load(&self, targets: &Targets, handle: Type, held: Type) -> bool {
        self.library
            .ops_matching(HeadPattern::Trait(self.library.load))
            .any(|op| {
                let load = Signature {
                    name: self.library.name(op),
                    operand_count: 1,
                    types: [handle, held].into_iter().collect(),
                };
                matches!(targets.why_illegal(load), Ok(Some(_)))
            })
    }

    /// Notes the handles' other names, and the variables that cannot be followed.
    fn follow(&mut self, block: &Block, may_store: bool, escaped: &mut Vec<usize>) {
        for op in &block.ops {
            let followed = match self.access(op) {
                Some((variable, Access::Rename)) => {
                    self.handles.insert(op.results[0].id, variable);
                    1
                }
                Some((_, Access::Store)) => usize::from(may_store),
                access => usize::from(access.is_some()),
            };
            escaped.extend(
                op.operands[followed..]
                    .iter()
                    .filter_map(|used| self.handles.get(&used.id)),
            );
            for (index, region) in op.regions.iter().enumerate() {
                let gives_results = self.library.has_class(op, self.library.branching)
                    || self.library.has_class(op, self.library.looping)
                        && index + 1 == op.regions.len();
                let can_carry = gives_results && region.blocks.len() == 1;
                region
                    .blocks
                    .iter()
                    .for_each(|inner| self.follow(inner, may_store && can_carry, escaped));
            }
        }
    }

    fn access(&self, op: &Op) -> Option<(usize, Access)> {
        let (library, &variable) = (self.library, self.handles.get(&op.operands.first()?.id)?);
        let access = match (op.operands.len(), op.results.len()) {
            (1, 1) if library.has_class(op, library.load) && self.cast(op).is_some() => {
                Access::Load
            }
            (2, 0) if library.has_class(op, library.store) => Access::Store,
            (1, 1) if library.has_class(op, library.cast) => Access::Rename,
            _ => return None,
        };
        Some((variable, access))
    }

    fn cast(&self, load: &Op) -> Option<Symbol> {
        Some(
            self.library
                .name(self.library.role(load.name.dialect(), Role::Cast)?),
        )
    }

    fn function(&mut self, function: &mut Op, variables: &[Option<Variable>]) {
        let (mut attributes, location) = (
            argument_attributes(function).to_vec(),
            function.location.clone(),
        );
        let body = &mut function.regions[0].blocks[0];
        let (mut constants, mut is_kept, mut written) = (Vec::new(), Vec::new(), Vec::new());
        for (position, (argument, variable)) in body.arguments.iter_mut().zip(variables).enumerate()
        {
            let Some(variable) = variable
                .as_ref()
                .filter(|_| self.handles.contains_key(&argument.id))
            else {
                is_kept.push(true);
                continue;
            };
            *argument = new_value(variable.held, self.value_count);
            self.current.insert(position, *argument);
            written.extend(variable.is_written.then_some(position));
            let constant = variable.constant.as_ref().and_then(|(global, value)| {
                let name = self
                    .library
                    .name(self.library.role(global.dialect(), Role::Constant)?);
                let properties = Dictionary::from_iter([(symbol!("value"), value.clone())]);
                Some(Op {
                    properties,
                    results: [*argument].into(),
                    ..Op::new(name, location.clone())
                })
            });
            is_kept.push(constant.is_none());
            constants.extend(constant);
            if let Some(Attribute::Dictionary(own)) = attributes.get_mut(position) {
                *own = own
                    .entries()
                    .iter()
                    .filter(|entry| !matches!(entry.1, Attribute::SymbolRef(_)))
                    .cloned()
                    .collect();
            }
        }
        keep(&mut body.arguments, &is_kept);
        keep(&mut body.argument_locations, &is_kept);
        keep(&mut attributes, &is_kept);
        body.ops.splice(0..0, constants);
        self.block(body, &written);

        let types = |values: &[Value]| values.iter().map(|value| value.ty).collect();
        let (inputs, results) = (
            types(&body.arguments),
            types(&body.ops[body.ops.len() - 1].operands),
        );
        set_signature(function, inputs, results);
        replace_list(function, symbol!("arg_attrs"), |_| attributes);
        let blank = Attribute::Dictionary(Dictionary::default());
        replace_list(function, symbol!("res_attrs"), |own| {
            [own, &vec![blank; written.len()]].concat()
        });
    }

    /// The block also ends with the last values of the variables in `carried`.
    fn block(&mut self, block: &mut Block, carried: &[usize]) {
        for mut op in std::mem::take(&mut block.ops) {
            match self.access(&op) {
                Some((variable, Access::Load)) => {
                    let cast = Op::new(self.cast(&op).expect("a load has a cast"), op.location);
                    block.ops.push(Op {
                        operands: [self.current[&variable]].into_iter().collect(),
                        results: op.results,
                        ..cast
                    });
                }
                Some((variable, Access::Store)) => {
                    _ = self.current.insert(variable, op.operands[1])
                }
                Some((_, Access::Rename)) => {}
                None => {
                    self.regions(&mut op);
                    block.ops.push(op);
                }
            }
        }
        if let Some(end) = block.ops.last_mut() {
            end.operands
                .extend(carried.iter().map(|variable| self.current[variable]));
        }
    }

    fn regions(&mut self, op: &mut Op) {
        let mut stored = IndexSet::new();
        op.walk(&mut |inner| {
            if let Some((variable, Access::Store)) = self.access(inner) {
                stored.insert(variable);
            }
        });
        let stored = Vec::from_iter(stored);
        let before = Vec::from_iter(stored.iter().map(|variable| self.current[variable]));
        let (is_loop, count) = (
            self.library.has_class(op, self.library.looping),
            op.blocks().count(),
        );
        for (index, block) in op.blocks_mut().enumerate() {
            self.current
                .extend(stored.iter().copied().zip(before.iter().copied()));
            if is_loop && !stored.is_empty() {
                block.arguments.extend(self.renew(&stored));
                block.argument_locations.clear();
            }
            self.block(
                block,
                if is_loop && index + 1 < count {
                    &[]
                } else {
                    &stored
                },
            );
        }
        op.operands.extend(before.into_iter().filter(|_| is_loop));
        op.results.extend(self.renew(&stored));
    }

    /// New values for these variables. A store may change a shape, so that is left to shape refinement.
    fn renew(&mut self, variables: &[usize]) -> Vec<Value> {
        let each = variables.iter().map(|variable| {
            let value = new_value(
                Type::unranked(self.current[variable].ty.element()),
                self.value_count,
            );
            self.current.insert(*variable, value);
            value
        });
        each.collect()
    }
}

fn keep<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut flags = is_kept.iter();
    items.retain(|_| flags.next() == Some(&true));
}

/// Changes a list of attributes, if the function has it.
fn replace_list(
    function: &mut Op,
    name: Symbol,
    change: impl FnOnce(&[Attribute]) -> Vec<Attribute>,
) {
    let dictionary = if function.properties.get(name).is_some() {
        &mut function.properties
    } else {
        &mut function.attributes
    };
    if let Some(Attribute::Array(own)) = dictionary.get(name) {
        *dictionary = dictionary.with(name, Attribute::Array(change(own).into()));
    }
}
