//! TensorFlow's graphs, clusters, calls and variables, and what holds a tensor list. Its other ops run by their `means`.

use rustc_hash::FxHashSet;
use satura_ir::dataflow::schedule;
use satura_ir::{Dim, Op, Type, ValueId};
use smallvec::smallvec;

use super::Implementation::{self, General};
use super::{Call, control};
use crate::element::Format;
use crate::error::{Result, require};
use crate::machine::{Machine, Values};
use crate::state::is_blank;
use crate::{Error, Tensor, Value};

pub(super) fn implementation(call: Call) -> Option<Implementation> {
    let is_opaque = || !matches!(call.operands, [Value::Tensor(_)]);
    let gives_blank = || call.op.results.iter().any(|result| is_blank(result.ty));
    Some(General(match call.op.name.as_str() {
        "tf_executor.graph" => graph,
        "tf_executor.island" => island,
        "tf_executor.ControlTrigger" => control::token,
        "tf_device.cluster" | "tf_device.launch" => control::inline_region,
        "tf_device.cluster_func" => |machine, call| call_named(machine, call, "func"),
        "tf.PartitionedCall" | "tf.StatefulPartitionedCall" | "tf.LegacyCall" => {
            |machine, call| call_named(machine, call, "f")
        }
        "tf.Cast" | "tf.Identity" if is_opaque() => control::identity,
        "tf.IdentityN" => control::identity,
        "tf.Const" if gives_blank() => control::token,
        "tf.Assert" => assert,
        "tf.VarHandleOp" => handle,
        "tf.ReadVariableOp" => read,
        "tf.AssignVariableOp" => assign,
        "tf.VariableShape" => variable_shape,
        _ => return None,
    }))
}

/// A node with a dead input does not run, and its results are dead. So is the output that a switch does not pick.
fn graph(machine: &mut Machine, call: Call) -> Result<Values> {
    let block = call.region(0)?;
    let order =
        schedule(block).ok_or_else(|| Error::invalid("has nodes that wait for each other"))?;
    let mut dead = FxHashSet::default();
    for node in order.iter().map(|&position| &block.ops[position]) {
        let mut is_dead = false;
        node.walk(&mut |inner| {
            is_dead |= inner.operands.iter().any(|used| dead.contains(&used.id))
        });
        let results = match node.name.as_str() {
            "tf_executor.fetch" => return fetch(machine, node, &dead),
            "tf_executor.Merge" => merge(machine, node, &dead)?,
            "tf_executor.ControlTrigger" => vec![Some(Value::Token)],
            // The branch that takes a merge's place uses only the value that it picks.
            name if is_dead && name != "satura.case" => Vec::new(),
            "tf_executor.Switch" | "tf_executor._SwitchN" => {
                switch(node, &machine.operands(node)?)?
            }
            _ => machine
                .run_op(node, &machine.operands(node)?)?
                .into_iter()
                .map(Some)
                .collect(),
        };
        let mut results = results.into_iter();
        for &name in &node.results {
            match results.next().flatten() {
                Some(value) => machine.bind(&[name], [value]),
                None => _ = dead.insert(name.id),
            }
        }
    }
    Err(Error::invalid("does not end with a fetch"))
}

fn fetch(machine: &Machine, node: &Op, dead: &FxHashSet<ValueId>) -> Result<Values> {
    let data = node.operands.iter().filter(|used| used.ty.is_tensor());
    data.map(|used| {
        machine
            .lookup(used.id)
            .filter(|_| !dead.contains(&used.id))
            .cloned()
    })
    .collect::<Option<_>>()
    .ok_or_else(|| Error::invalid("fetches a dead value").at(node))
}

fn switch(node: &Op, operands: &[Value]) -> Result<Vec<Option<Value>>> {
    let call = Call { op: node, operands };
    let (last, choice) = (node.results.len().saturating_sub(2), call.tensor(1)?);
    let taken = match choice.format() {
        Format::Bool => usize::from(choice.only()? != 0),
        _ => usize::try_from(call.scalar_integer(1)?).map_or(last, |index| index.min(last)),
    };
    let outputs = (0..=last).map(|index| (index == taken).then(|| operands[0].clone()));
    Ok(outputs.chain([Some(Value::Token)]).collect())
}

fn merge(machine: &Machine, node: &Op, dead: &FxHashSet<ValueId>) -> Result<Vec<Option<Value>>> {
    let mut inputs = (0..).zip(&node.operands);
    let live = inputs.find(|(_, used)| used.ty.is_tensor() && !dead.contains(&used.id));
    let Some((index, used)) = live else {
        return Ok(Vec::new());
    };
    let index = Tensor::from_words(Type::tensor([], Type::integer(32)), [index])?;
    Ok(vec![
        machine.lookup(used.id).cloned(),
        Some(index.into()),
        Some(Value::Token),
    ])
}

fn island(machine: &mut Machine, call: Call) -> Result<Values> {
    let mut results = machine.run_block(call.region(0)?, Values::new())?;
    results.push(Value::Token);
    Ok(results)
}

fn call_named(machine: &mut Machine, call: Call, attribute: &str) -> Result<Values> {
    let body = control::callee(machine, call.text(attribute)?)?;
    machine.run_isolated(body, call.operands.into())
}

/// What follows a failed assertion has no meaning.
fn assert(machine: &mut Machine, call: Call) -> Result<Values> {
    if call.tensor(0)?.only()? == 0 {
        machine.flag.raise("a run past a failed assertion");
    }
    Ok(Values::new())
}

fn handle(machine: &mut Machine, call: Call) -> Result<Values> {
    let [container, name] = ["container", "shared_name"].map(|name| call.text(name).unwrap_or(""));
    Ok(smallvec![machine.variables.named(container, name)])
}

fn read(machine: &mut Machine, call: Call) -> Result<Values> {
    let value = machine.variables.slot(call.operands.first())?.clone();
    let value =
        value.ok_or_else(|| Error::cannot_run("it reads a variable that has no value yet"))?;
    Ok(smallvec![value.into()])
}

fn variable_shape(machine: &mut Machine, call: Call) -> Result<Values> {
    let value = read(machine, call)?;
    let sizes = &value[0].tensor()?.shape;
    let ty = Type::tensor(
        [Dim::Static(sizes.len() as i64)],
        call.result_type(0)?.element(),
    );
    Ok(smallvec![
        Tensor::from_words(ty, sizes.iter().map(|&size| size as u64))?.into()
    ])
}

fn assign(machine: &mut Machine, call: Call) -> Result<Values> {
    let (value, slot) = (
        call.tensor(1)?,
        machine.variables.slot(call.operands.first())?,
    );
    if let Some(old) = slot {
        let fits = old.element == value.element
            && (old.shape == value.shape || !call.is_set("validate_shape"));
        require!(fits, "assigns {} to a variable of {}", value.ty(), old.ty());
    }
    *slot = Some(value.clone());
    Ok(Values::new())
}

pub(super) fn list(_: &mut Machine, call: Call) -> Result<Values> {
    Ok(smallvec![Value::List(call.operands.into())])
}

pub(super) fn list_part(call: Call, position: usize) -> Result<Values> {
    match call.operands {
        [Value::List(parts)] => Ok(parts.get(position).into_iter().cloned().collect()),
        _ => Err(Error::invalid("expects a tensor list")),
    }
}
