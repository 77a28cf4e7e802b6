//! Derives a node's facts. An op on constants is run by the interpreter, so there is one semantics.

use egg::Id;

use crate::{Interpreter, Limits, Tensor};
use satura_ir::{Elements, Location, Op, Type, TypeKind};
use satura_ops::{Fault, Graph, HeadId, Node, Operator, Value, new_value};
use smallvec::SmallVec;

use crate::Semantics;

/// No operand or result of a fold has more elements, unless it is a splat that stays one.
const MAX_ELEMENTS: usize = 1 << 16;

/// A result may have twice the bytes of its operands, or this many, or be a splat.
const SMALL_BYTES: usize = 1024;

const LIMITS: Limits = Limits {
    elements: MAX_ELEMENTS,
    steps: 1 << 16,
    work: 1 << 21,
    depth: 16,
};

type Operands = SmallVec<[Elements; 2]>;

impl Semantics<'_> {
    /// By fact, with the unknown ones at the end left off. `graph` must store its facts.
    pub fn facts(
        &self,
        graph: &dyn Graph,
        class: Id,
        node: &Node,
    ) -> Result<Vec<Value>, Box<Fault>> {
        let Operator::Op(_, head) = node.operator else {
            return Ok(Vec::new());
        };
        let mut facts = self.evaluate(graph, |evaluator| evaluator.derive_facts(class, node))?;
        let constant = self.library.constant.index();
        let elements = |&child: &Id| {
            graph
                .class(child)
                .facts?
                .get(constant)?
                .as_elements()
                .cloned()
        };
        if !facts.get(constant).is_some_and(Value::is_known)
            && let Some(operands) = node
                .children
                .iter()
                .map(elements)
                .collect::<Option<Operands>>()
            && let Some(folded) = self.fold(head, &operands)
        {
            facts.resize(facts.len().max(constant + 1), Value::Unknown);
            facts[constant] = folded.into();
        }
        Ok(facts)
    }

    fn fold(&self, head: HeadId, operands: &[Elements]) -> Option<Elements> {
        let (mut value_count, workspace) = (0, self.workspace.borrow());
        let [ty] = workspace.head(head).results[..] else {
            return None;
        };
        let count = usize::try_from(ty.element_count()?).ok()?;
        let are_splats = !operands.is_empty() && operands.iter().all(Elements::is_splat);
        let is_pointwise = are_splats
            && self
                .library
                .is_in(workspace.head(head).op, self.library.elementwise);
        let room = SMALL_BYTES.max(
            2 * operands
                .iter()
                .map(|operand| operand.bytes().len())
                .sum::<usize>(),
        );
        let is_hopeless =
            count > MAX_ELEMENTS || !are_splats && count * Elements::word_bytes(ty) > room;
        let is_coded = matches!(
            ty.element().kind(),
            TypeKind::Quantized(_) | TypeKind::Opaque(_)
        );
        if is_hopeless && !is_pointwise || is_coded {
            return None;
        }
        let mut op = self
            .library
            .write(&workspace, head, &Location::default(), &mut value_count);
        drop(workspace);

        let scalar = |ty: Type| {
            if is_pointwise {
                Type::tensor([], ty.element())
            } else {
                ty
            }
        };
        let mut inputs = Vec::new();
        for operand in operands {
            let operand = operand.reshaped(scalar(operand.ty()))?;
            operand
                .ty()
                .element_count()
                .filter(|&count| count <= MAX_ELEMENTS as i64)?;
            op.operands.push(new_value(operand.ty(), &mut value_count));
            inputs.push(Tensor::from_elements(&operand).ok()?.into());
        }
        op.results[0].ty = scalar(ty);
        let meaning = |op: &Op, operands: &[_]| self.meaning(op, operands);
        let outcome = Interpreter::default()
            .with_limits(LIMITS)
            .with_exact_sums()
            .with_meaning(&meaning)
            .evaluate(&op, &inputs)
            .ok()?;
        let result = outcome
            .results
            .first()?
            .as_tensor()
            .filter(|_| outcome.undefined.is_none())?
            .to_elements();
        result
            .reshaped(ty)
            .filter(|result| result.bytes().len() <= room)
    }
}
