//! Gives the interpreter the `means` of ops that it does not know.
//!
//! A `means` may ask for an operand's elements, as one with its axes in an operand does. Here every
//! operand is a constant, so a meaning is kept by the operands that it has asked for.

use std::cell::OnceCell;
use std::rc::Rc;

use egg::Id;
use rustc_hash::FxHashMap;
use satura_ir::{Elements, Module, Op, Type, TypeKind};
use satura_ops::{Class, Fault, Graph, HeadId, ILL_TYPED, Value};

use crate::{Meant, Semantics};
use satura_ir::functions::{is_simple_function, symbol_name};
use satura_ops::Unknowns;

#[derive(Default)]
pub struct Meanings {
    /// The positions of the operands that each op's meaning has asked for so far.
    asked: FxHashMap<HeadId, Vec<usize>>,
    blocks: FxHashMap<(HeadId, Asked), Meant>,
}

/// The elements of the operands that were asked for.
type Asked = Vec<Option<Elements>>;

/// An op's operands, as constants that are made when they are first asked for.
struct Operands<'a> {
    values: &'a [crate::Value],
    declared: &'a [satura_ir::Value],
    facts: Vec<OnceCell<Vec<Value>>>,
    /// The position of the fact `constant`.
    constant: usize,
}

impl Semantics<'_> {
    /// The `means` of an op on these operands, or what its definition has against them.
    pub fn meaning(&self, op: &Op, operands: &[crate::Value]) -> Result<Meant, String> {
        let library = self.library;
        match library.op(op.name) {
            Some(id) if library.program[id].means.is_some() => {}
            Some(id) if library.is_in(id, library.looping) && op.regions.len() == 2 => {
                return Ok(Meant::Loop);
            }
            Some(id) if library.is_in(id, library.branching) => return Ok(Meant::Branch),
            _ => return Ok(Meant::Unknown(None)),
        }
        if let Some(plain) = self.on_stored_values(op) {
            let operands = operands.iter().zip(&plain.operands).map(stored_as);
            return self.meaning(&plain, &Vec::from_iter(operands));
        }
        let graph = || Operands {
            values: operands,
            declared: &op.operands,
            facts: vec![OnceCell::new(); operands.len()],
            constant: self.library.constant.index(),
        };
        let ids: Vec<_> = (0..operands.len()).map(Id::from).collect();
        let Some(head) = (self.exact_head(op, &graph(), &ids)).map_err(|fault| fault.message)?
        else {
            return Ok(Meant::Unknown(Some(
                "it is of another version than its definition".into(),
            )));
        };
        // Regions of code are no part of a head, so their meaning is not kept.
        if self.workspace.borrow().head(head).holds_code() {
            return Ok(self.expand(head, op, &graph()));
        }

        let (graph, meanings) = (graph(), &mut *self.meanings.borrow_mut());
        let asked = meanings.asked.entry(head).or_default();
        let key = |asked: &[usize]| (head, asked.iter().map(|&at| graph.elements(at)).collect());
        if let Some(known) = meanings
            .blocks
            .get(&key(asked))
            .filter(|_| !self.workspace.borrow().is_plain())
        {
            return Ok(known.clone());
        }
        let block = self.expand(head, op, &graph);
        let further = (0..operands.len())
            .filter(|at| graph.facts[*at].get().is_some() && !asked.contains(at));
        asked.extend(further.collect::<Vec<_>>());
        meanings.blocks.insert(key(asked), block.clone());
        Ok(block)
    }

    /// The op with storage types for its quantized ones, if it has such and only sees what they store.
    fn on_stored_values(&self, op: &Op) -> Option<Op> {
        let storage = |ty: Type| match ty.element().kind() {
            TypeKind::Quantized(quantized) => Some(ty.with_element(quantized.storage)),
            _ => None,
        };
        let library = self.library;
        let mut values = op.operands.iter().chain(&op.results);
        if !library.is_in(library.op(op.name)?, library.on_stored_values)
            || !values.any(|value| storage(value.ty).is_some())
        {
            return None;
        }
        let mut plain = op.clone();
        for value in plain.operands.iter_mut().chain(&mut plain.results) {
            value.ty = storage(value.ty).unwrap_or(value.ty);
        }
        Some(plain)
    }

    fn expand(&self, head: HeadId, op: &Op, graph: &Operands) -> Meant {
        let mut value_count = 0;
        op.walk(&mut |inner| {
            let arguments = inner.blocks().flat_map(|block| &block.arguments);
            let all = inner.operands.iter().chain(&inner.results).chain(arguments);
            value_count = all.map(|value| value.id.0 + 1).fold(value_count, u32::max);
        });
        match self.evaluate(graph, |evaluator| {
            evaluator.meaning_as_block(head, op, &mut value_count)
        }) {
            Ok(block) => Meant::Block(Rc::new(block)),
            Err(reason) => match reason.split_once(ILL_TYPED) {
                Some((_, why)) if self.library.has_class(op, self.library.versioned) => {
                    Meant::Invalid(why.into())
                }
                _ => Meant::Unknown(Some(reason.into())),
            },
        }
    }

    /// Lets `function_body` find the functions at the top of this module.
    pub fn know_functions(&self, module: &Module) {
        let functions: Vec<_> = module.root.blocks().flat_map(|block| &block.ops).collect();
        // A function that nothing else can name is not worth reading.
        let named = functions
            .iter()
            .filter(|op| functions.len() > 1 && is_simple_function(op));
        let bodies = named.filter_map(|op| Some((symbol_name(op)?.as_str(), op.blocks().next()?)));
        self.evaluate(&Unknowns, |evaluator| evaluator.know_functions(bodies));
        self.meanings.take();
    }

    /// The op with the shapes that it has on these operands. Those of an op with code stay as its regions have them.
    fn exact_head(
        &self,
        op: &Op,
        graph: &Operands,
        ids: &[Id],
    ) -> Result<Option<HeadId>, Box<Fault>> {
        let (mut op, library) = (op.clone(), self.library);
        if library
            .op(op.name)
            .is_some_and(|id| !library.program[id].has_code())
        {
            op.operands
                .iter_mut()
                .zip(graph.values)
                .for_each(|(operand, value)| operand.ty = value.ty_as(operand.ty));
        }
        self.evaluate(graph, |evaluator| {
            let refined = evaluator.refined_results(&op, ids)?;
            op.results
                .iter_mut()
                .zip(refined.into_iter().flatten())
                .for_each(|(result, ty)| result.ty = ty);
            Ok(evaluator.read(&op, ids)?.map(|verified| verified.head))
        })
    }
}

/// The value for a name that is quantized where it is not, or the other way round. Any other stays.
pub(crate) fn stored_as((value, name): (&crate::Value, &satura_ir::Value)) -> crate::Value {
    let is_quantized = |ty: Type| matches!(ty.element().kind(), TypeKind::Quantized(_));
    match value.as_tensor() {
        Some(tensor) if is_quantized(tensor.ty()) != is_quantized(name.ty) => {
            value.seen_as(name.ty)
        }
        _ => value.clone(),
    }
}

impl Operands<'_> {
    fn elements(&self, at: usize) -> Option<Elements> {
        let ty: Type = self.values[at].ty_as(self.declared[at].ty);
        let elements = self.values[at].as_tensor()?.to_elements();
        match ty.kind() {
            TypeKind::Opaque(_) => Some(elements),
            _ => elements.reshaped(ty),
        }
    }
}

impl Graph for Operands<'_> {
    fn class(&self, id: Id) -> Class<'_> {
        let facts = self.facts[usize::from(id)].get_or_init(|| {
            let mut facts = vec![Value::Unknown; self.constant];
            facts.push(self.elements(id.into()).into());
            facts
        });
        Class {
            id,
            nodes: &[],
            facts: Some(facts),
        }
    }
}
