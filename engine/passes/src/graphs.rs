//! Puts the nodes of dataflow graphs in an order in which they can run, so that rules can make plain code of them.

use satura_ir::dataflow::schedule;
use satura_ir::{Module, Op};
use satura_ops::Library;
use satura_verify::{OpError, Targets};

/// For the graphs that a target does not allow. Nodes that no result depends on never run, and are dropped.
pub fn order_graphs(library: &Library, targets: &Targets, module: &mut Module) -> Vec<OpError> {
    let mut errors = Vec::new();
    module.root.walk_mut(&mut |op| {
        if !op.regions.is_empty()
            && library.has_class(op, library.dataflow)
            && targets.is_illegal(op)
            && !order(op)
        {
            errors.push(OpError::new(op, "has nodes that wait for each other"));
        }
    });
    errors
}

/// False if there is a cycle.
fn order(graph: &mut Op) -> bool {
    graph.blocks_mut().all(|block| {
        let Some(order) = schedule(block) else {
            return false;
        };
        let mut nodes = Vec::from_iter(block.ops.drain(..).map(Some));
        block.ops.extend(
            order
                .into_iter()
                .filter_map(|position| nodes[position].take()),
        );
        true
    })
}
