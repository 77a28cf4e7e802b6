//! Derives a node's facts. An op on constants is run by the interpreter, so there is one semantics.

use egg::Id;

use crate::{Interpreter, Limits, Tensor};
use satura_ir::{Elements, Location, Op, Type, TypeKind};
use satura_ops::{Fault, Graph, HeadId, Node, Operator, Value, new_value};
use smallvec::SmallVec;

use crate::Semantics;

/// No operand or result of a fold has more elements, unless it is a splat that stays one, or the fold is of weights.
pub(crate) const MAX_ELEMENTS: usize = 1 << 16;

/// A result may have twice the bytes of its operands, or this many, or be a splat.
const SMALL_BYTES: usize = 1024;

/// A fold may take this much work for each element that it may have.
const WORK_PER_ELEMENT: usize = 32;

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
        if !facts.get(constant).is_some_and(Value::is_known)
            && let Some(operands) = self.constants(graph, &node.children)
            && let Some(folded) = self.fold(head, &operands)
        {
            facts.resize(facts.len().max(constant + 1), Value::Unknown);
            facts[constant] = folded.into();
        }
        Ok(facts)
    }

    /// The facts of each result of an op with several small ones, such as sizes, if its operands are constants.
    pub fn facts_of_several(
        &self,
        graph: &dyn Graph,
        head: HeadId,
        operands: &[Id],
    ) -> Option<Vec<Vec<Value>>> {
        let operands = self.constants(graph, operands)?;
        let types = self.workspace.borrow().head(head).results.clone();
        let is_small = |ty: &Type| {
            ty.element_count()
                .is_some_and(|count| count <= SMALL_BYTES as i64)
        };
        let results = types
            .iter()
            .all(is_small)
            .then(|| self.run(head, &operands, MAX_ELEMENTS, |ty| ty))??;
        let unknowns = || std::iter::repeat_n(Value::Unknown, self.library.constant.index());
        let each = results.into_iter().zip(types);
        each.map(|(elements, ty)| Some(unknowns().chain([elements.reshaped(ty)?.into()]).collect()))
            .collect()
    }

    fn constants(&self, graph: &dyn Graph, classes: &[Id]) -> Option<Operands> {
        let constant = self.library.constant.index();
        let elements = |&class: &Id| {
            graph
                .class(class)
                .facts?
                .get(constant)?
                .as_elements()
                .cloned()
        };
        classes.iter().map(elements).collect()
    }

    fn fold(&self, head: HeadId, operands: &[Elements]) -> Option<Elements> {
        let workspace = self.workspace.borrow();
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
        let most = self.most_elements(operands);
        let is_hopeless = count > most || !are_splats && count * Elements::word_bytes(ty) > room;
        let is_coded = matches!(
            ty.element().kind(),
            TypeKind::Quantized(_) | TypeKind::Opaque(_)
        );
        let is_placing = self
            .library
            .is_in(workspace.head(head).op, self.library.placing);
        if is_hopeless && !is_pointwise || is_coded || is_placing {
            return None;
        }
        drop(workspace);

        let scalar = |ty: Type| {
            if is_pointwise {
                Type::tensor([], ty.element())
            } else {
                ty
            }
        };
        let result = self.run(head, operands, most, scalar)?.pop()?;
        result
            .reshaped(ty)
            .filter(|result| result.bytes().len() <= room)
    }

    /// How many elements an operand or the result of a fold on `operands` may have.
    fn most_elements(&self, operands: &[Elements]) -> usize {
        let weights = self.weights.borrow();
        let count = |own: &Elements| own.ty().element_count().unwrap_or(0) as usize;
        let may_stay = |own: &Elements| own.is_splat() || count(own) <= MAX_ELEMENTS;
        let is_free = !weights.is_empty()
            && operands.iter().any(|own| weights.contains(own))
            && (operands.iter()).all(|own| may_stay(own) || weights.contains(own));
        let stored = operands.iter().filter(|own| is_free && !own.is_splat());
        stored.map(count).sum::<usize>().max(MAX_ELEMENTS)
    }

    /// The op's results, unless they are undefined. It runs on the types that `retyped` makes of its own.
    fn run(
        &self,
        head: HeadId,
        operands: &[Elements],
        most: usize,
        retyped: impl Fn(Type) -> Type,
    ) -> Option<Operands> {
        let (mut value_count, mut inputs) = (0, Vec::new());
        let mut op = self.library.write(
            &self.workspace.borrow(),
            head,
            &Location::default(),
            &mut value_count,
        );
        for operand in operands {
            let operand = operand.reshaped(retyped(operand.ty()))?;
            operand
                .ty()
                .element_count()
                .filter(|&count| count <= most as i64)?;
            op.operands.push(new_value(operand.ty(), &mut value_count));
            inputs.push(Tensor::from_elements(&operand).ok()?.into());
        }
        op.results
            .iter_mut()
            .for_each(|result| result.ty = retyped(result.ty));
        let meaning = |op: &Op, operands: &[_]| self.meaning(op, operands);
        let outcome = Interpreter::default()
            .with_limits(Limits {
                elements: most,
                steps: 1 << 16,
                work: (WORK_PER_ELEMENT * most) as _,
                depth: 16,
            })
            .with_exact_sums()
            .with_meaning(&meaning)
            .evaluate(&op, &inputs)
            .ok()?;
        let results = outcome.undefined.is_none().then_some(outcome.results)?;
        results
            .iter()
            .map(|result| Some(result.as_tensor()?.to_elements()))
            .collect()
    }
}
