//! Carries shapes forward, through ops, regions and calls, into functions' result types.
//!
//! Each op's result types are inferred again by its definition. Constants fold on the way, so a
//! shape that the program computes is known by the time it is used. Where an op cannot take a
//! refined operand, a cast gives it the type that it had.

mod calls;
mod input_shapes;

use egg::Id;
pub use input_shapes::InputShapes;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{HeadPattern, Role};
use satura_ir::{Block, Dim, Module, Op, Type, TypeKind, Value, ValueId};
use satura_ops::{Class, Evaluator, Graph, Node, Operator, merge, new_value};
use smallvec::SmallVec;

use satura_interp::Semantics;
use satura_ir::functions::{is_call, is_module, is_return};

/// How many ops define a value whose shape is left open.
pub fn open_shapes(module: &Module) -> usize {
    let mut count = 0;
    module
        .root
        .walk(&mut |op| count += usize::from(uses_open_shapes(op)));
    count
}

pub fn refine(semantics: &Semantics, module: &mut Module) {
    let mut names = FxHashSet::default();
    module.root.walk(&mut |op| _ = names.insert(op.name));
    let mut refiner = Refiner {
        semantics,
        dialects: names.into_iter().map(|name| name.dialect()).collect(),
        widened: FxHashMap::default(),
        has_widened: None,
        values: Values::default(),
        value_count: &mut module.value_count,
        functions: Default::default(),
    };
    module.root.walk_mut(&mut |op| {
        if is_module(op) {
            refiner.module(&mut op.regions[0].blocks[0].ops);
        }
    });
}

struct Refiner<'a> {
    semantics: &'a Semantics<'a>,
    values: Values,
    value_count: &'a mut u32,
    functions: calls::Functions,
    /// Those that the program has ops of.
    dialects: FxHashSet<&'static str>,
    /// The types that each loop is known to carry, by its first carried value.
    widened: FxHashMap<ValueId, Vec<Type>>,
    /// Present inside a loop: whether this walk of the outermost one has widened a carried type.
    has_widened: Option<bool>,
}

/// What is known of each value so far.
#[derive(Default)]
struct Values(FxHashMap<Id, Known>);

struct Known {
    ty: Type,
    node: Option<Node>,
    facts: Vec<satura_ops::Value>,
}

impl Graph for Values {
    fn class(&self, id: Id) -> Class<'_> {
        let (nodes, facts) = self.0.get(&id).map_or((&[][..], &[][..]), |known| {
            (known.node.as_slice(), &known.facts)
        });
        Class {
            id,
            nodes,
            facts: Some(facts),
        }
    }
}

impl Values {
    fn define(&mut self, value: Value, node: Option<Node>, facts: Vec<satura_ops::Value>) {
        self.0.insert(
            id(value),
            Known {
                ty: value.ty,
                node,
                facts,
            },
        );
    }

    fn refined(&self, value: Value) -> Value {
        Value {
            ty: self.0.get(&id(value)).map_or(value.ty, |known| known.ty),
            ..value
        }
    }
}

impl Refiner<'_> {
    /// The caller has defined the arguments that it refined.
    fn block(&mut self, block: &mut Block) {
        for mut op in std::mem::take(&mut block.ops) {
            let stated = op.operands.clone();
            op.operands
                .iter_mut()
                .for_each(|operand| *operand = self.values.refined(*operand));
            let library = self.semantics.library;
            let mut after = Vec::new();
            let is_refined = if is_call(&op) || library.has_class(&op, library.calling) {
                op.regions.is_empty() && self.call(&mut op, &mut after)
            } else {
                is_return(&op) || self.op(&mut op, &mut block.ops)
            };
            if !is_refined {
                op.operands = stated;
                self.hold(&mut op, &mut block.ops);
            }
            block.ops.push(op);
            block.ops.append(&mut after);
        }
    }

    /// False if the op must keep its types. Casts that it needs go into `before`.
    fn op(&mut self, op: &mut Op, before: &mut Vec<Op>) -> bool {
        let library = self.semantics.library;
        let Some(definition) = library.op(op.name) else {
            return false;
        };
        let has_code = library.program[definition].has_code();
        let is_pure = library.is_in(definition, library.pure);
        let is_exact = library.is_in(definition, library.exact_types);
        if is_exact && !library.is_in(definition, library.cast) {
            return self.exact(op);
        } else if library.is_in(definition, library.looping) {
            self.looping(op, before);
        } else if has_code && is_pure {
            self.branches(op);
        } else if op.blocks().next().is_some() && self.captures_refined(op) {
            return false;
        }
        // If a pure op does not fit its operands, the shapes contradict the program. The verifier says so.
        self.infer(op) || is_pure || library.is_in(definition, library.terminator)
    }

    /// An op whose types must agree exactly is refined only if it is valid that way. Any other keeps them.
    fn exact(&mut self, op: &mut Op) -> bool {
        let (library, stated) = (self.semantics.library, op.results.clone());
        let is_refined =
            op.regions.is_empty() && !library.has_class(op, library.terminator) && self.infer(op);
        if !is_refined {
            op.results = stated;
        }
        is_refined
    }

    /// Refines the op's results, and notes their facts. False if the op is not valid.
    fn infer(&mut self, op: &mut Op) -> bool {
        let operands: SmallVec<[Id; 4]> = op.operands.iter().copied().map(id).collect();
        if op.results.iter().any(|result| is_open(result.ty))
            && let Ok(Some(types)) = self.semantics.evaluate(&self.values, |evaluator| {
                evaluator.refined_results(op, &operands)
            })
        {
            op.results
                .iter_mut()
                .zip(types)
                .for_each(|(result, ty)| result.ty = ty);
        }
        op.results
            .iter()
            .for_each(|&result| self.values.define(result, None, Vec::new()));
        let Ok(Some(verified)) = self
            .semantics
            .evaluate(&self.values, |evaluator| evaluator.read(op, &operands))
        else {
            return false;
        };
        if let (true, [result]) = (verified.is_lowerable(), &op.results[..]) {
            let node = Node::new(
                Operator::Op(verified.op, verified.head),
                operands,
                result.ty,
            );
            let facts = self
                .semantics
                .facts(&self.values, id(*result), &node)
                .unwrap_or_default();
            self.values.define(*result, Some(node), facts);
        } else if verified.is_lowerable()
            && let Some(facts) =
                self.semantics
                    .facts_of_several(&self.values, verified.head, &operands)
        {
            let each = op.results.iter().zip(facts);
            each.for_each(|(&result, facts)| self.values.define(result, None, facts));
        }
        true
    }

    /// A result is refined only as far as all branches agree.
    fn branches(&mut self, op: &mut Op) {
        op.blocks_mut().for_each(|block| self.block(block));
        let outcomes = op.blocks().map(|block| yielded(block).collect::<Vec<_>>());
        if let Some(common) =
            outcomes.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| widen(a, b)).collect())
        {
            op.blocks_mut()
                .for_each(|block| self.yield_as(block, &common));
        }
    }

    /// Assumes that each carried value keeps the shape that it starts with, and then widens
    /// those that the body changes. Only the outermost loop of a nest is walked again for that.
    fn looping(&mut self, op: &mut Op, before: &mut Vec<Op>) {
        if self.has_widened.is_some() {
            return self.walk_loop(op, before);
        }
        let (original, mark) = (op.clone(), before.len());
        loop {
            self.has_widened = Some(false);
            self.walk_loop(op, before);
            if self.has_widened.take() == Some(false) {
                break;
            }
            *op = original.clone();
            before.truncate(mark);
        }
    }

    fn walk_loop(&mut self, op: &mut Op, before: &mut Vec<Op>) {
        let key = op
            .blocks()
            .flat_map(|block| &block.arguments)
            .next()
            .map(|first| first.id);
        let stated: Vec<_> = op
            .blocks()
            .last()
            .into_iter()
            .flat_map(|body| &body.arguments)
            .map(|argument| argument.ty)
            .collect();
        let widest = |a: &[Type], b: &[Type]| -> Vec<Type> {
            let each = a.iter().zip(b).zip(&stated);
            each.map(|((&a, &b), &stated)| merge(widen(a, b), stated))
                .collect()
        };
        let starts: Vec<_> = op.operands.iter().map(|operand| operand.ty).collect();
        let known = key.and_then(|key| self.widened.get(&key));
        let assumed = widest(&starts, known.unwrap_or(&starts));
        for block in op.blocks_mut() {
            for (argument, &ty) in block.arguments.iter_mut().zip(&assumed) {
                argument.ty = ty;
                self.values.define(*argument, None, Vec::new());
            }
            self.block(block);
        }
        let next: Vec<_> = op.blocks().last().into_iter().flat_map(yielded).collect();
        let carried = widest(&next, &assumed);
        if let Some(key) = key.filter(|_| carried.len() == assumed.len() && carried != assumed) {
            self.widened.insert(key, carried.clone());
            self.has_widened = Some(true);
        }
        op.blocks_mut()
            .last()
            .into_iter()
            .for_each(|body| self.yield_as(body, &carried));
        for (index, &ty) in carried.iter().enumerate() {
            op.operands[index] = self.cast(op.operands[index], ty, op, before);
        }
    }

    fn yield_as(&mut self, block: &mut Block, types: &[Type]) {
        let Some(mut terminator) = block.ops.pop() else {
            return;
        };
        for (index, &ty) in types.iter().enumerate().take(terminator.operands.len()) {
            terminator.operands[index] =
                self.cast(terminator.operands[index], ty, &terminator, &mut block.ops);
        }
        block.ops.push(terminator);
    }

    fn captures_refined(&self, op: &Op) -> bool {
        let mut found = false;
        for inner in op.blocks().flat_map(|block| &block.ops) {
            inner.walk(&mut |inner| {
                found |= inner
                    .operands
                    .iter()
                    .any(|&used| self.values.refined(used) != used)
            });
        }
        found
    }

    /// Gives the op, and those in its regions, the types that they state.
    fn hold(&mut self, op: &mut Op, before: &mut Vec<Op>) {
        let (user, mut casts) = (Op::new(op.name, op.location.clone()), FxHashMap::default());
        op.walk_mut(&mut |inner| {
            for used in &mut inner.operands {
                *used = *casts.entry(*used).or_insert_with(|| {
                    self.cast(self.values.refined(*used), used.ty, &user, before)
                });
            }
        });
        op.results
            .iter()
            .for_each(|&result| self.values.define(result, None, Vec::new()));
    }

    fn cast(&mut self, value: Value, ty: Type, user: &Op, before: &mut Vec<Op>) -> Value {
        let library = self.semantics.library;
        if value.ty == ty {
            return value;
        }
        let definer =
            self.values
                .0
                .get(&id(value))
                .and_then(|known| match known.node.as_ref()?.operator {
                    Operator::Op(op, _) => Some(library.name(op).dialect()),
                    _ => None,
                });
        let casts = library
            .ops_matching(HeadPattern::Trait(library.cast))
            .map(|op| library.name(op));
        let mut names: Vec<_> = casts
            .filter(|name| self.dialects.contains(name.dialect()))
            .collect();
        names.extend(
            [definer, Some(user.name.dialect())]
                .into_iter()
                .filter_map(|own| Some(library.name(library.role(own?, Role::Cast)?))),
        );
        // The dialect that made the value comes first, and then the one that needs it.
        names.sort_by_key(|name| {
            (
                Some(name.dialect()) != definer,
                name.dialect() != user.name.dialect(),
            )
        });
        let result = new_value(ty, self.value_count);
        let named = |name| Op {
            operands: [value].into_iter().collect(),
            results: [result].into(),
            ..Op::new(name, user.location.clone())
        };
        let is_valid = |cast: &Op| {
            let read = |evaluator: &mut Evaluator| evaluator.read(cast, &[id(value)]);
            self.semantics.evaluate(&self.values, read).is_ok()
        };
        let cast = names.into_iter().map(named).find(is_valid);
        let cast =
            cast.unwrap_or_else(|| named(satura_ir::symbol!("builtin.unrealized_conversion_cast")));
        before.push(cast);
        result
    }
}

fn id(value: Value) -> Id {
    Id::from(value.id.index())
}

fn yielded(block: &Block) -> impl Iterator<Item = Type> {
    block
        .ops
        .last()
        .into_iter()
        .flat_map(|terminator| &terminator.operands)
        .map(|value| value.ty)
}

fn uses_open_shapes(op: &Op) -> bool {
    op.results
        .iter()
        .chain(op.blocks().flat_map(|block| &block.arguments))
        .any(|value| is_open(value.ty))
}

/// Whether it is so few integers that they may be a shape or a padding.
pub(crate) fn may_be_sizes(ty: Type) -> bool {
    matches!(
        ty.element().kind(),
        TypeKind::Integer { .. } | TypeKind::Index
    ) && ty.element_count().is_some_and(|count| count <= 64)
}

fn is_open(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Tensor { shape, .. } => shape
            .as_ref()
            .is_none_or(|shape| shape.contains(&Dim::Dynamic)),
        TypeKind::Tuple(parts) => parts.iter().copied().any(is_open),
        _ => false,
    }
}

/// The most specific type that holds for both.
fn widen(a: Type, b: Type) -> Type {
    match (a.kind(), b.kind(), a.shape().zip(b.shape())) {
        _ if a == b => a,
        (TypeKind::Tuple(a), TypeKind::Tuple(b), _) => Type::new(TypeKind::Tuple(
            a.iter().zip(b).map(|(&a, &b)| widen(a, b)).collect(),
        )),
        (_, _, Some((first, second))) if first.len() == second.len() => {
            let widened = Type::tensor(
                first
                    .iter()
                    .zip(second)
                    .map(|(&a, &b)| if a == b { a } else { Dim::Dynamic }),
                a.element(),
            );
            [a, b]
                .into_iter()
                .find(|ty| ty.encoding().is_some() && ty.shape() == widened.shape())
                .unwrap_or(widened)
        }
        _ if a.is_tensor() => Type::unranked(a.element()),
        _ => a,
    }
}
