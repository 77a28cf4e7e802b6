//! What an item reads of a program. The engine's worklist and memo keys follow from this alone.

use serde::{Deserialize, Serialize};

use super::Program;
use crate::Ty;

/// What an item reads beyond the attributes and types of the ops that its own pattern covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadSet {
    /// How many ops deep it looks, its root's included. It sees the operands of the last, but no op behind them.
    pub depth: u32,
    /// Whether an expression looks at the ops behind a value, as `is` and `match` can.
    pub opens: bool,
    /// Whether it asks for a fact of a value.
    pub facts: bool,
    /// Whether it asks if two values are the same.
    pub compares: bool,
    /// Whether its pattern names the root's own value. If not, nothing of the root's class matters to it.
    pub root: bool,
}

/// What a call of a function reads, with its arguments at depth 0.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub reads: ReadSet,
    /// How far below the arguments a value in the result can lie. Absent if it holds none.
    pub result: Option<u32>,
    /// Roughly how many expressions a call evaluates.
    pub work: u32,
}

/// How many items of each kind a program has.
pub(crate) struct Extent {
    pub checks: usize,
    pub functions: usize,
    pub ops: usize,
    pub rules: usize,
    /// By fact.
    pub arms: Vec<usize>,
}

impl Extent {
    pub fn of(program: &Program) -> Self {
        Extent {
            checks: program.checks.len(),
            functions: program.functions.len(),
            ops: program.ops.len(),
            rules: program.rules.len(),
            arms: program.facts.iter().map(|fact| fact.arms.len()).collect(),
        }
    }
}

impl ReadSet {
    /// The depth of an item that can reach any value of the program.
    pub const ANY_DEPTH: u32 = u16::MAX as u32;

    /// Whether the types of its operands decide the outcome.
    pub fn is_empty(self) -> bool {
        !(self.opens || self.facts || self.compares)
    }
}

impl Program {
    /// Whether a value of this type can be, or contain, a value of the program.
    pub fn may_hold_values(&self, ty: &Ty) -> bool {
        let (mut pending, mut seen) = (vec![ty], Vec::new());
        while let Some(ty) = pending.pop() {
            match ty {
                Ty::Value | Ty::Generic(_) => return true,
                Ty::List(inner) | Ty::Optional(inner) => pending.push(inner),
                Ty::Record(id) if !seen.contains(id) => {
                    seen.push(*id);
                    pending.extend(self[*id].fields.iter().map(|field| &field.ty));
                }
                _ => {}
            }
        }
        false
    }

    /// Takes note of a definition or an arm, which any rule may run on the ops that it builds.
    pub(crate) fn note_indirect(&mut self, reads: ReadSet) {
        if reads.opens {
            self.indirect_depth = self.indirect_depth.max(reads.depth.max(1));
        }
    }
}
