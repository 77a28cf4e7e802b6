//! Between `stablehlo.composite` and the ops of the class `Composite`, which are what rules see of one.

use egg::Id;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{HeadPattern, OpId, Storage};
use satura_interp::Semantics;
use satura_ir::functions::{is_module, named_symbols, set_signature, symbol_name};
use satura_ir::symbols::drop_unused_functions;
use satura_ir::{
    Attribute, Block, Dictionary, Dim, Elements, Module, Op, Region, Symbol, Type, Value, symbol,
};
use satura_ops::{HeadId, Library, Unknowns};
use satura_verify::{OpError, Targets};

/// Decompositions may hold further composites to this depth. Only a `means` that builds its own op reaches it.
const MAX_NESTING: usize = 32;

/// No list of an op's is longer, so a vast splat is not spelt out.
const MAX_ARRAY: i64 = 1 << 16;

/// A composite that a target lacks becomes a call of its decomposition. One that fits a definition becomes that op.
pub fn read_composites(semantics: &Semantics, targets: &Targets, module: &mut Module) {
    if targets.is_empty() && !defines_composites(semantics.library) {
        return;
    }
    module.root.walk_mut(&mut |owner| {
        if !is_module(owner) {
            return;
        }
        let (ops, mut released) = (&mut owner.regions[0].blocks[0].ops, FxHashSet::default());
        let mut read = |op: &mut Op| {
            let name = op.attribute(symbol!("name")).and_then(Attribute::as_str);
            let Some(name) =
                name.filter(|_| op.name == symbol!("stablehlo.composite") && op.regions.is_empty())
            else {
                return;
            };
            if !targets.has_composite(name) {
                *op = as_call(op);
            } else if let Some(defined) = as_defined(semantics, op, Symbol::new(name)) {
                released.extend(named_symbols(op));
                *op = defined;
            }
        };
        ops.iter_mut()
            .filter(|op| !is_module(op))
            .for_each(|op| op.walk_mut(&mut read));
        if !released.is_empty() {
            drop_unused_functions(ops, &released);
        }
    });
}

fn defines_composites(library: &Library) -> bool {
    let mut ops = library.ops_matching(HeadPattern::Trait(library.composite));
    ops.next().is_some()
}

/// The op under another name and with other properties. Its own stand among its attributes in a custom form.
fn recast(op: &Op, name: Symbol, properties: Dictionary) -> Op {
    let own = ["name", "composite_attributes", "decomposition", "version"];
    let others = (op.attributes.entries().iter()).filter(|entry| !own.contains(&entry.0.as_str()));
    Op {
        name,
        properties,
        attributes: others.cloned().collect(),
        ..op.clone()
    }
}

fn as_call(composite: &Op) -> Op {
    let callee = composite.attribute(symbol!("decomposition")).cloned();
    let callee = callee.map(|callee| (symbol!("callee"), callee));
    recast(
        composite,
        symbol!("func.call"),
        callee.into_iter().collect(),
    )
}

/// `None` unless it is of the first version, and the definition takes it with all its attributes.
fn as_defined(semantics: &Semantics, composite: &Op, name: Symbol) -> Option<Op> {
    let (library, id) = (semantics.library, semantics.library.op(name)?);
    let version = composite.attribute(symbol!("version"));
    let properties = match composite.attribute(symbol!("composite_attributes")) {
        Some(Attribute::Dictionary(own)) => own.clone(),
        _ => Dictionary::default(),
    };
    let properties = properties.entries().iter();
    let properties =
        properties.map(|(name, value)| (*name, with_dense_arrays(semantics, id, *name, value)));
    let op = recast(composite, name, properties.collect());
    let fits = library.is_in(id, library.composite)
        && matches!(version, None | Some(Attribute::Integer(0, _)))
        && library.unknown_property(id, &op).is_none()
        && head_of(semantics, &op).is_some();
    fits.then_some(op)
}

fn head_of(semantics: &Semantics, op: &Op) -> Option<HeadId> {
    let operands = Vec::from_iter((0..op.operands.len()).map(Id::from));
    let verified = semantics.evaluate(&Unknowns, |evaluator| evaluator.read(op, &operands));
    Some(verified.ok()??.head)
}

/// Each op of the class becomes a composite. Equal ones share their decomposition.
pub fn write_composites(
    semantics: &Semantics,
    targets: &Targets,
    module: &mut Module,
) -> Vec<OpError> {
    let mut errors = Vec::new();
    if !defines_composites(semantics.library) {
        return errors;
    }
    let value_count = &mut module.value_count;
    module.root.walk_mut(&mut |owner| {
        if is_module(owner) {
            let ops = &mut owner.regions[0].blocks[0].ops;
            let mut writer = Writer {
                semantics,
                targets,
                value_count,
                taken: ops.iter().filter_map(symbol_name).collect(),
                names: FxHashMap::default(),
                functions: Vec::new(),
                errors: &mut errors,
            };
            for op in ops.iter_mut().filter(|op| !is_module(op)) {
                writer.inside(op, 0);
            }
            ops.append(&mut writer.functions);
        }
    });
    errors
}

/// Writes the composites of one module.
struct Writer<'w> {
    semantics: &'w Semantics<'w>,
    targets: &'w Targets<'w>,
    value_count: &'w mut u32,
    taken: FxHashSet<Symbol>,
    /// The decomposition of each op so far.
    names: FxHashMap<HeadId, Symbol>,
    functions: Vec<Op>,
    errors: &'w mut Vec<OpError>,
}

impl Writer<'_> {
    /// One that a target does not allow stays as it is, to be reported under its own name. In a decomposition,
    /// where no rule can lower it, one that the target lacks becomes a call.
    fn inside(&mut self, owner: &mut Op, nesting: usize) {
        let library = self.semantics.library;
        owner.walk_mut(&mut |op| {
            if !library.has_class(op, library.composite) {
                return;
            }
            let is_called = nesting > 0 && !self.targets.has_composite(op.name.as_str());
            if is_called || !self.targets.is_illegal(op) {
                sort_attributes(library, op);
                match self.decomposition(op, nesting) {
                    Ok(function) if is_called => *op = as_call(&as_composite(op, function)),
                    Ok(function) => *op = as_composite(op, function),
                    Err(why) => self
                        .errors
                        .push(OpError::new(op, format!("cannot be a composite: {why}"))),
                }
            }
        });
    }

    fn decomposition(&mut self, op: &Op, nesting: usize) -> Result<Symbol, String> {
        if !op.regions.is_empty() {
            return Err("it has a region".into());
        } else if nesting >= MAX_NESTING {
            return Err(format!(
                "its `means` holds composites more than {MAX_NESTING} deep"
            ));
        }
        let declared = Op {
            attributes: Dictionary::default(),
            ..op.clone()
        };
        let head = head_of(self.semantics, &declared).ok_or("it is not valid")?;
        if let Some(&name) = self.names.get(&head) {
            return Ok(name);
        }
        let block = self.semantics.evaluate(&Unknowns, |evaluator| {
            evaluator.meaning_as_block(head, &declared, self.value_count)
        })?;
        let numbered = (1..).map(|number| Symbol::new(&format!("{}_{number}", op.name)));
        let name = [op.name]
            .into_iter()
            .chain(numbered)
            .find(|name| !self.taken.contains(name));
        let name = name.expect("some number is free");
        self.taken.insert(name);
        let mut function = function(name, block, op)?;
        self.inside(&mut function, nesting + 1);
        self.functions.push(function);
        self.names.insert(head, name);
        Ok(name)
    }
}

/// Makes the attributes that its definition declares the op's properties, and no others.
fn sort_attributes(library: &Library, op: &mut Op) {
    let id = library.op(op.name).expect("it has a class");
    let (declared, others): (Vec<_>, Vec<_>) = op
        .entries()
        .cloned()
        .partition(|entry| library.declares(id, entry.0));
    (op.properties, op.attributes) = (declared.into_iter().collect(), others.into_iter().collect());
}

fn function(name: Symbol, mut block: Block, op: &Op) -> Result<Op, String> {
    let types = |values: &[Value]| values.iter().map(|value| value.ty).collect::<Box<[_]>>();
    let end = block
        .ops
        .last_mut()
        .expect("a meaning ends with its results");
    end.name = symbol!("func.return");
    if types(&end.operands) != types(&op.results) {
        return Err("its `means` does not have its result types".into());
    }
    let mut function = Op::new(symbol!("func.func"), op.location.clone());
    function.regions = [Region {
        blocks: vec![block],
    }]
    .into();
    function.properties = [
        (symbol!("sym_name"), Attribute::string(name.as_str())),
        (symbol!("sym_visibility"), Attribute::string("private")),
    ]
    .into_iter()
    .collect();
    set_signature(&mut function, types(&op.operands), types(&op.results));
    Ok(function)
}

fn as_composite(op: &Op, decomposition: Symbol) -> Op {
    let attributes = op
        .properties
        .entries()
        .iter()
        .map(|(name, value)| (*name, portable(value)));
    let attributes: Dictionary = attributes.collect();
    let properties = [
        (symbol!("name"), Attribute::string(op.name.as_str())),
        (
            symbol!("decomposition"),
            Attribute::SymbolRef([decomposition].into()),
        ),
    ];
    let attributes = (!attributes.is_empty()).then(|| {
        (
            symbol!("composite_attributes"),
            Attribute::Dictionary(attributes),
        )
    });
    Op {
        name: symbol!("stablehlo.composite"),
        properties: properties.into_iter().chain(attributes).collect(),
        ..op.clone()
    }
}

/// A portable artifact has no `array<...>`, so one becomes a tensor, as it does in StableHLO's own serializer.
fn portable(attribute: &Attribute) -> Attribute {
    let Attribute::DenseArray(element, numbers) = attribute else {
        return attribute.clone();
    };
    let ty = Type::tensor([Dim::Static(numbers.len() as i64)], *element);
    Attribute::Elements(Elements::from_words(
        ty,
        numbers.iter().map(|&number| number as u64),
    ))
}

/// The other way, unless the definition declares a tensor.
fn with_dense_arrays(
    semantics: &Semantics,
    op: OpId,
    name: Symbol,
    value: &Attribute,
) -> Attribute {
    let mut declared = semantics.library.program[op].attributes.iter();
    let is_array = declared.any(|own| {
        own.name == name.as_str()
            && own.storage != Storage::Dense
            && own.ty.required().element().is_some()
    });
    if is_array
        && let Attribute::Elements(elements) = value
        && let Some(&[Dim::Static(length @ ..=MAX_ARRAY)]) = elements.ty().shape()
    {
        // A splat holds one word.
        let words = elements.words().cycle().take(length as usize);
        return Attribute::DenseArray(
            elements.ty().element(),
            words.map(|word| word as i64).collect(),
        );
    }
    value.clone()
}
