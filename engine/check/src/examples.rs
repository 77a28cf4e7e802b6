//! Reads a rule's `example` as an instance.

use rustc_hash::FxHashMap;
use satura_dsl::program::OpId;
use satura_ir::{Block, Dim, Type};
use satura_ops::{Node, Operator, Value};

use super::instance::Instance;
use satura_interp::Semantics;

/// What a dynamic size is when an example runs.
const DYNAMIC_SIZE: i64 = 3;

/// One instance for each function of the text, with no root chosen.
pub fn read(semantics: &Semantics, text: &str) -> Result<Vec<Instance>, String> {
    let invalid = |message: &str| format!("is not a valid program: {message}");
    let module = semantics
        .parse(text)
        .map_err(|errors| invalid(&errors[0].message))?;
    if let Some(error) = satura_verify::verify(semantics, &module).first() {
        return Err(invalid(&error.diagnostic.message));
    }
    semantics.know_functions(&module);
    let functions = module.root.blocks().flat_map(|block| &block.ops);
    let functions = functions.filter(|op| op.name == satura_ir::symbol!("func.func"));
    let mut blocks: Vec<_> = functions.flat_map(|function| function.blocks()).collect();
    if blocks.is_empty() {
        blocks.extend(module.root.blocks());
    }
    Ok(blocks
        .into_iter()
        .map(|block| instance(semantics, block))
        .collect())
}

/// What an op that rules cannot see gives becomes an argument.
fn instance(semantics: &Semantics, block: &Block) -> Instance {
    let (mut instance, mut values) = (Instance::default(), FxHashMap::default());
    for argument in &block.arguments {
        values.insert(argument.id, add_argument(&mut instance, argument.ty));
    }
    for op in &block.ops {
        let operands: Vec<Value> = op
            .operands
            .iter()
            .filter_map(|value| values.get(&value.id).cloned())
            .collect();
        let ids: Vec<_> = operands
            .iter()
            .filter_map(|value| Some(value.as_ssa()?.0))
            .collect();
        instance.returned = ids.iter().map(|&id| id.into()).collect();
        let verified = semantics.evaluate(&instance, |evaluator| evaluator.read(op, &ids));
        let is_check = |id| {
            op.results.is_empty()
                && op.regions.is_empty()
                && !semantics.library.is_in(id, semantics.library.terminator)
        };
        let verified = verified
            .ok()
            .flatten()
            .filter(|verified| verified.is_transparent || is_check(verified.op));
        let whole = verified.map(|verified| {
            instance.add_op(&semantics.workspace.borrow(), verified.head, &operands)
        });
        for (index, result) in (0..).zip(&op.results) {
            let value = match whole.as_ref().and_then(Value::as_ssa) {
                Some((id, ty)) if op.results.len() == 1 => Value::Ssa(id, ty),
                Some((id, _)) => instance.add(Node::new(Operator::Project(index), [id], result.ty)),
                None => add_argument(&mut instance, result.ty),
            };
            values.insert(result.id, value);
        }
    }
    instance
}

/// The example with the values that it returns as the roots of one rule, if they are several.
pub fn with_results_together(
    semantics: &Semantics,
    instance: &Instance,
    together: OpId,
) -> Option<Instance> {
    let values = Vec::from_iter(
        instance
            .returned
            .iter()
            .map(|&at| Value::Ssa(at.into(), instance.nodes[at].ty)),
    );
    let types = Vec::from_iter(values.iter().filter_map(Value::as_type));
    let head = semantics.evaluate(instance, |evaluator| {
        evaluator.verify_op(together, &[], &values, &types)
    });
    let mut instance = instance.clone();
    instance.add_op(&semantics.workspace.borrow(), head.ok()?, &values);
    Some(instance)
}

pub fn add_argument(instance: &mut Instance, ty: Type) -> Value {
    let dims = ty.shape().unwrap_or_default().iter();
    let dims = dims.map(|dim| Dim::Static(dim.size().unwrap_or(DYNAMIC_SIZE)));
    instance.add_argument(ty, Type::tensor(dims, ty.element()), None)
}
