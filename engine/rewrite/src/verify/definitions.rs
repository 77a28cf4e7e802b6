//! Plain IR as a graph that patterns and facts can look into.

use egg::Id;
use satura_ir::{Module, Op};
use satura_ops::{Class, Fault, Graph, Node, Operator, Reading};
use smallvec::SmallVec;

use crate::Session;

/// `None` for an op without a definition.
pub type Read = Result<Option<Reading>, Box<Fault>>;

/// The op behind each value, for definitions that ask whether an operand is a constant.
pub struct Definitions(Vec<Option<Node>>);

impl Graph for Definitions {
    fn class(&self, id: Id) -> Class<'_> {
        Class {
            id,
            nodes: self.0.get(usize::from(id)).map_or(&[], Option::as_slice),
            facts: None,
            changed: false,
        }
    }
}

impl Definitions {
    pub fn new(module: &Module) -> Self {
        Definitions(vec![None; module.value_count as usize])
    }

    /// With how each op read, in the order of the text.
    pub fn read(session: &Session, module: &Module) -> (Self, Vec<Read>) {
        let (mut definitions, mut readings) = (Self::new(module), Vec::new());
        let mut add = |op| readings.push(definitions.add(session, op));
        module.root.walk(&mut add);
        (definitions, readings)
    }

    /// Holds the op against its definition.
    pub fn add(&mut self, session: &Session, op: &Op) -> Read {
        let ids = op.operands.iter().map(|value| Id::from(value.id.index()));
        let operands: SmallVec<[Id; 4]> = ids.collect();
        let reading = session.evaluate(self, |evaluator| evaluator.read(op, &operands))?;
        if let (Some(reading), [result]) = (reading, &op.results[..]) {
            let node = Node::new(Operator::Op(reading.op, reading.head), operands, result.ty);
            self.0[result.id.index()] = Some(node).filter(|_| reading.is_lowerable());
        }
        Ok(reading)
    }
}
