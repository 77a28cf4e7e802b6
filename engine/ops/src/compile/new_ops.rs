//! Compiles the expressions that build ops and bodies.

use egg::Id;
use satura_dsl::Span;
use satura_dsl::program::{
    Build, BuildHead, Expr, NewBody, OpId, RESULT_SLOT, RESULTS_SLOT, ResultHint, Results,
};
use satura_ir::{Type, TypeKind};
use smallvec::SmallVec;

use super::lists::{Elements, Values};
use super::{Compiler, Operand, computed};
use crate::definition::{Intent, Request};
use crate::fault::{Outcome, fault};
use crate::{Evaluator, Library, Node, Operator, Value};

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

    pub(super) fn body(&mut self, body: &NewBody) -> Operand {
        let NewBody {
            ref results,
            has_exact_types,
            span,
            ..
        } = *body;
        let parameters: Vec<_> = body
            .arguments
            .iter()
            .map(|(slot, types)| (*slot, self.value(types)))
            .collect();
        let results = self.value(results);
        computed(move |evaluator| {
            let (mut inputs, start) = (Vec::new(), evaluator.workspace.draft.len());
            for (slot, types) in &parameters {
                let types = types.get(evaluator)?;
                if !types.is_known() {
                    return Ok(Value::Unknown);
                }
                let first = inputs.len();
                for ty in types.one_or_many().iter().filter_map(Value::as_type) {
                    let ty = if ty.is_shaped() || has_exact_types {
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
            match evaluator.builds_code {
                true => Ok(evaluator.workspace.close_region(
                    evaluator.library,
                    start,
                    &inputs,
                    &results,
                    span,
                )),
                false => evaluator.workspace.close_body(&inputs, &results, span),
            }
        })
    }
}

impl NewOp {
    /// `None` if any part is unknown.
    fn build(&self, evaluator: &mut Evaluator) -> Outcome<Option<Value>> {
        let mut sizes = SmallVec::<[usize; 6]>::new();
        let Some(operands) = self
            .operands
            .get_with_sizes(evaluator, |size| sizes.push(size))?
        else {
            return Ok(None);
        };
        let Some(mut request) = self.request(evaluator, &operands)? else {
            return Ok(None);
        };
        let (op, definition) = (request.op, &evaluator.library.program[request.op]);
        // With several groups of open length, each operand that is written is one group.
        let is_grouped = || {
            definition
                .operands
                .iter()
                .filter(|own| own.variadic)
                .count()
                > 1
        };
        if let (Some(index), NewHead::Op(..)) =
            (definition.segments.filter(|_| is_grouped()), &self.head)
        {
            request.attributes[index] = Value::list(sizes.into_iter().map(|size| size as i64));
        }
        let head = match evaluator.instantiate(request, &operands) {
            Ok(head) => head,
            Err(_) if self.copies_stranger(evaluator.library, op) => return Ok(None),
            Err(problem) => {
                let name = evaluator.library.name(op);
                return fault(
                    self.span,
                    format!("{}'{name}' op {}", crate::ILL_TYPED, problem.message),
                );
            }
        };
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

    /// Whether a rule over a class rebuilds an op whose own constraints its author could not know: a user's op in a
    /// built-in rule, or a built-in one with exact types. If that op does not fit, the rule is not at fault.
    fn copies_stranger(&self, library: &Library, op: OpId) -> bool {
        let program = &library.program;
        matches!(self.head, NewHead::Copy(_))
            && match program.is_built_in(program[op].span) {
                true => library.is_in(op, library.exact_types),
                false => program.is_built_in(self.span),
            }
    }

    /// In a rule that applies in place, an unknown part would make an op vanish, which only a pure one may.
    fn unknown(&self, evaluator: &mut Evaluator) -> Outcome {
        let library = evaluator.library;
        if let NewHead::Op(op, _) = self.head {
            evaluator.unknowns.1.get_or_insert(op);
        }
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
            (Some(element), [root], Intent::Replace) => *root = root.with_element(element),
            _ => {}
        }
        let library = evaluator.library;
        // An empty list of types says that there is no result, where no list at all leaves them to inference.
        let has_none = results.is_empty()
            && hint.as_list().is_some()
            && matches!(library.program[op].results, Results::Many(_));
        let intent = if has_none { Intent::Verify } else { intent };
        let is_stated = matches!(
            library.program[op].results,
            Results::One(Expr::Local(RESULT_SLOT)) | Results::Many(Expr::Local(RESULTS_SLOT))
        );
        // A number type stands for the elements of the result. Where it may be the result itself, the operands tell.
        for ty in results
            .iter_mut()
            .filter(|ty| !is_stated && is_scalar(**ty))
        {
            *ty = match operands.first().and_then(Value::as_type) {
                _ if !library.is_in(op, library.exact_types)
                    || library.is_in(op, library.on_tensors) =>
                {
                    Type::unranked(*ty)
                }
                Some(first) if library.is_in(op, library.elementwise) => first.with_element(*ty),
                _ => *ty,
            };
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
