//! Plain IR as a graph that patterns and facts can look into.

use std::cell::OnceCell;

use egg::Id;
use satura_ir::{Module, Op};
use satura_ops::{Class, Fault, Graph, Node, Operator, Unknowns, Value, VerifiedOp};
use smallvec::SmallVec;

use satura_ops::Context;

/// `None` for an op without a definition.
pub type Read = Result<Option<VerifiedOp>, Box<Fault>>;

/// The op behind each value, for definitions that ask whether an operand is a constant.
pub struct Definitions {
    nodes: Vec<Option<Node>>,
    /// By value, once something has asked. Most programs never do.
    facts: OnceCell<Vec<OnceCell<Box<[Value]>>>>,
}

impl Graph for Definitions {
    fn class(&self, id: Id) -> Class<'_> {
        let Some(node) = self.nodes.get(usize::from(id)) else {
            return Unknowns.class(id);
        };
        let facts = self.facts.get().and_then(|all| all[usize::from(id)].get());
        Class {
            id,
            nodes: node.as_slice(),
            facts: facts.map(|own| &**own),
        }
    }

    fn store_facts(&self, id: Id, facts: Vec<Value>) {
        let all = self
            .facts
            .get_or_init(|| vec![OnceCell::new(); self.nodes.len()]);
        all[usize::from(id)].get_or_init(|| facts.into());
    }
}

impl Definitions {
    pub fn new(module: &Module) -> Self {
        Definitions {
            nodes: vec![None; module.value_count as usize],
            facts: OnceCell::new(),
        }
    }

    /// With how each op read, in the order of the text.
    pub fn read(context: &Context, module: &Module) -> (Self, Vec<Read>) {
        Self::read_with(context, module, |_, _| {})
    }

    /// The same. `after` may store the facts of each op, before a later one asks for them.
    pub fn read_with(
        context: &Context,
        module: &Module,
        after: impl Fn(&Self, &Op),
    ) -> (Self, Vec<Read>) {
        let (mut definitions, mut verified_ops) = (Self::new(module), Vec::new());
        module.root.walk(&mut |op| {
            verified_ops.push(definitions.add(context, op));
            after(&definitions, op);
        });
        (definitions, verified_ops)
    }

    /// Holds the op against its definition.
    pub fn add(&mut self, context: &Context, op: &Op) -> Read {
        let ids = op.operands.iter().map(|value| Id::from(value.id.index()));
        let operands: SmallVec<[Id; 4]> = ids.collect();
        let verified = context.evaluate(self, |evaluator| evaluator.read(op, &operands))?;
        if let (Some(verified), [result]) = (verified, &op.results[..]) {
            let node = Node::new(
                Operator::Op(verified.op, verified.head),
                operands,
                result.ty,
            );
            self.nodes[result.id.index()] = Some(node).filter(|_| verified.is_lowerable());
        }
        Ok(verified)
    }
}
