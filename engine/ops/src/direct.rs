//! Makes ops and bodies from plain values, for a caller that invents programs.

use egg::Id;
use satura_dsl::program::{Expr, OpId};
use satura_ir::Type;

use crate::definition::{Intent, Request};
use crate::eval::Outcome;
use crate::graph::Code;
use crate::{Body, Evaluator, HeadId, Node, Operator, Value};

impl<'a> Evaluator<'a> {
    /// A valid op. `hints` fill in what its definition leaves open of the result types.
    /// An attribute that is [`Value::Unbound`] takes its default.
    pub fn infer_op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        hints: &[Type],
    ) -> Outcome<HeadId> {
        self.request_op(op, attributes, operands, hints, Intent::Replace)
    }

    /// The op with exactly these result types, if it is valid.
    pub fn verify_op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        results: &[Type],
    ) -> Outcome<HeadId> {
        self.request_op(op, attributes, operands, results, Intent::Verify)
    }

    /// The value of `expr` in a frame that holds `slots`.
    pub fn evaluate_in(&mut self, expr: &'a Expr, slots: &[Value]) -> Outcome {
        self.steps = 0;
        self.workspace.stack.extend_from_slice(slots);
        self.in_frame(slots.len(), slots.len(), |this| this.eval(expr))
    }

    fn request_op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        results: &[Type],
        intent: Intent,
    ) -> Outcome<HeadId> {
        self.steps = 0;
        let request = Request {
            op,
            attributes: attributes.into(),
            operands: operands.iter().filter_map(Value::as_type).collect(),
            results: results.into(),
            intent,
        };
        self.instantiate(request, operands)
    }
}

impl Body {
    /// `nodes` starts with the arguments, and children and `results` are positions in it.
    pub fn new(nodes: Vec<Node>, results: Vec<Id>) -> Self {
        let is_argument = |node: &&Node| matches!(node.operator, Operator::Input(_));
        let arguments = nodes.iter().take_while(is_argument);
        let type_of = |&id: &Id| nodes[usize::from(id)].ty;
        Body {
            arguments: arguments.map(|node| node.ty).collect(),
            result_types: results.iter().map(type_of).collect(),
            code: Some(Code {
                nodes,
                results,
                terminator: None,
            }),
        }
    }

    /// Positions in [`Body::nodes`].
    pub fn results(&self) -> &[Id] {
        self.code.as_ref().map_or(&[], |code| &code.results)
    }

    /// The arguments and then the ops. Empty unless rules may see the body.
    pub fn nodes(&self) -> &[Node] {
        self.code.as_ref().map_or(&[], |code| &code.nodes)
    }
}
