//! Compiles the expressions that build ops and bodies.

use egg::Id;
use satura_dsl::Span;
use satura_dsl::program::{
    Build, BuildHead, Expr, OpId, RESULT_SLOT, RESULTS_SLOT, ResultHint, Results, Slot,
};
use satura_ir::{Type, TypeKind};
use smallvec::SmallVec;

use super::lists::{Elements, Values};
use super::{Compiler, Operand, computed};
use crate::definition::{Intent, Request};
use crate::fault::{Outcome, fault};
use crate::types::with_element;
use crate::{Evaluator, Node, Operator, Value};

struct NewOp {
    head: NewHead,
    operands: Elements,
    /// What is stated of the result types, and how that binds.
    hint: (Operand, Intent),
    many: bool,
    location: Elements,
    span: Span,
}

enum NewHead {
    /// An attribute that is not given is unbound.
    Op(OpId, Vec<Operand>),
    Copy(Operand),
}

impl Compiler<'_> {
    pub(super) fn build(&mut self, build: &Build) -> Operand {
        let head = match &build.head {
            BuildHead::Op(op, given) => {
                let each = given.iter().map(|given| match given {
                    Some(value) => self.value(value),
                    None => Operand::Constant(Value::Unbound),
                });
                NewHead::Op(*op, each.collect())
            }
            BuildHead::Copy(slot) => NewHead::Copy(self.value(&Expr::Local(*slot))),
        };
        let new = NewOp {
            head,
            operands: self.elements(&build.operands),
            hint: match &build.result {
                ResultHint::None => (Operand::Constant(Value::None), Intent::Build),
                ResultHint::Stated(types) => (self.value(types), Intent::Build),
                ResultHint::Root => (Operand::Slot(RESULTS_SLOT), Intent::Replace),
            },
            many: build.many,
            location: self.elements(&build.location),
            span: build.span,
        };
        computed(move |evaluator| match new.build(evaluator)? {
            Some(built) => Ok(built),
            None => new.unknown(evaluator),
        })
    }

    pub(super) fn body(
        &mut self,
        parameters: &[(Slot, Expr)],
        results: &Expr,
        span: Span,
    ) -> Operand {
        let parameters: Vec<_> = parameters
            .iter()
            .map(|(slot, types)| (*slot, self.value(types)))
            .collect();
        let results = self.value(results);
        computed(move |evaluator| {
            let mut inputs = Vec::new();
            for (slot, types) in &parameters {
                let types = types.get(evaluator)?;
                if !types.is_known() {
                    return Ok(Value::Unknown);
                }
                let first = inputs.len();
                for ty in types.one_or_many().iter().filter_map(Value::as_type) {
                    let ty = if ty.is_tensor() {
                        ty
                    } else {
                        Type::tensor([], ty)
                    };
                    inputs.push(Value::Ssa(evaluator.workspace.draft_input(ty), ty));
                }
                let own = match types {
                    Value::List(_) => Value::List(inputs[first..].into()),
                    _ => inputs.get(first).cloned().into(),
                };
                evaluator.set(*slot, own);
            }
            let results = results.get(evaluator)?;
            evaluator.workspace.close_body(&inputs, &results, span)
        })
    }
}

impl NewOp {
    /// `None` if any part is unknown.
    fn build(&self, evaluator: &mut Evaluator) -> Outcome<Option<Value>> {
        let Some(operands) = self.operands.get(evaluator)? else {
            return Ok(None);
        };
        let Some(request) = self.request(evaluator, &operands)? else {
            return Ok(None);
        };
        let op = request.op;
        let head = evaluator
            .instantiate(request, &operands)
            .or_else(|problem| {
                let name = evaluator.library.name(op);
                fault(
                    self.span,
                    format!("it builds an ill-typed op: '{name}' op {}", problem.message),
                )
            })?;
        let places = ids(&self.location.get(evaluator)?.unwrap_or_default()).collect();
        let results = &evaluator.workspace.head(head).results;
        if !self.many && results.len() != 1 {
            let count = results.len();
            return fault(
                self.span,
                format!("it builds an op with {count} results where one value is needed"),
            );
        }
        let ty = Node::type_for(results);
        let id = (evaluator.workspace).add_draft(
            Node::new(Operator::Op(op, head), ids(&operands), ty),
            places,
        );
        Ok(Some(match self.many {
            true => evaluator.workspace.results_of(id, head),
            false => Value::Ssa(id, ty),
        }))
    }

    /// In a rule that applies in place, an unknown part would make an op vanish, which only a pure one may.
    fn unknown(&self, evaluator: &Evaluator) -> Outcome {
        let library = evaluator.library;
        match self.head {
            NewHead::Op(op, _)
                if evaluator.structure.is_some() && !library.is_in(op, library.pure) =>
            {
                let name = library.name(op);
                fault(
                    self.span,
                    format!("it builds '{name}', which has effects, from something unknown"),
                )
            }
            _ => Ok(Value::Unknown),
        }
    }

    fn request(&self, evaluator: &mut Evaluator, operands: &[Value]) -> Outcome<Option<Request>> {
        let mut attributes = Values::new();
        let (op, element) = match &self.head {
            NewHead::Op(op, given) => {
                for value in given {
                    attributes.push(value.get(evaluator)?);
                }
                (*op, None)
            }
            NewHead::Copy(original) => {
                let Value::Op(head) = original.get(evaluator)? else {
                    return Ok(None);
                };
                let head = evaluator.workspace.head(head);
                for (index, value) in head.attributes.iter().enumerate() {
                    let is_given = head.explicit >> index & 1 == 1;
                    attributes.push(if is_given {
                        value.clone()
                    } else {
                        Value::Unbound
                    });
                }
                (head.op, head.results.first().map(|ty| ty.element()))
            }
        };
        let (hint, intent) = (self.hint.0.get(evaluator)?, self.hint.1);
        if !hint.is_known() || !attributes.iter().chain(operands).all(Value::is_known) {
            return Ok(None);
        }
        let mut results: SmallVec<[Type; 1]> = hint
            .one_or_many()
            .iter()
            .filter_map(Value::as_type)
            .collect();
        match (element, &mut results[..], intent) {
            (Some(element), [], _) => results.push(element),
            (Some(element), [root], Intent::Replace) => *root = with_element(*root, element),
            _ => {}
        }
        let is_stated = matches!(
            evaluator.library.program[op].results,
            Results::One(Expr::Local(RESULT_SLOT)) | Results::Many(Expr::Local(RESULTS_SLOT))
        );
        for ty in results
            .iter_mut()
            .filter(|ty| !is_stated && is_scalar(**ty))
        {
            *ty = Type::unranked(*ty);
        }
        let operands = operands.iter().filter_map(Value::as_type).collect();
        Ok(Some(Request {
            op,
            attributes,
            operands,
            results,
            intent,
        }))
    }
}

fn ids(values: &[Value]) -> impl Iterator<Item = Id> {
    values.iter().filter_map(|value| Some(value.as_ssa()?.0))
}

fn is_scalar(ty: Type) -> bool {
    use TypeKind::*;
    matches!(
        ty.kind(),
        Integer { .. } | Float(_) | Complex(_) | Quantized(_)
    )
}
