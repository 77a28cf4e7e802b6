//! An op without its operands' identities, attributes and regions.

use satura_ir::{Op, Symbol, Type};
use smallvec::SmallVec;

use crate::graph::Head;

/// All that a target sees of an op.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub name: Symbol,
    pub operand_count: usize,
    /// Of the operands, and then of the results.
    pub types: SmallVec<[Type; 4]>,
}

impl Signature {
    pub fn of_op(op: &Op) -> Self {
        let types = op
            .operands
            .iter()
            .chain(&op.results)
            .map(|value| value.ty)
            .collect();
        Signature {
            name: op.name,
            operand_count: op.operands.len(),
            types,
        }
    }

    pub fn of_head(name: Symbol, head: &Head) -> Self {
        let types = head.operands.iter().chain(&head.results).copied().collect();
        Signature {
            name,
            operand_count: head.operands.len(),
            types,
        }
    }
}
