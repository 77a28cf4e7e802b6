//! Builds ops and bodies in the draft, which joins the program only if a rule succeeds.

use std::rc::Rc;

use egg::{Id, Language};
use rustc_hash::FxHashMap;
use satura_dsl::Span;
use satura_dsl::program::{
    Build, BuildHead, Expr, OpId, RESULT_SLOT, RESULTS_SLOT, ResultHint, Results, Slot,
};
use satura_ir::{Type, TypeKind};
use smallvec::SmallVec;

use crate::definition::{Intent, Request, with_element};
use crate::eval::{Outcome, Values, fault};
use crate::graph::{Code, copied};
use crate::{Body, Evaluator, HeadId, Node, Operator, Value};

/// Ids from here on are positions in the draft.
const FIRST_DRAFT_ID: usize = 1 << 31;

/// A node that is not in the program yet.
pub struct Drafted {
    pub node: Node,
    /// The values whose locations it should take.
    pub places: SmallVec<[Id; 4]>,
}

impl Clone for Drafted {
    fn clone(&self) -> Self {
        Drafted {
            node: self.node.clone(),
            places: copied(&self.places),
        }
    }
}

impl Drafted {
    /// The position in the draft that `id` names, unless it names a class.
    pub fn position(id: Id) -> Option<usize> {
        draft_index(id)
    }
}

pub(crate) fn draft_index(id: Id) -> Option<usize> {
    usize::from(id).checked_sub(FIRST_DRAFT_ID)
}

impl<'a> Evaluator<'a> {
    /// Unknown if any part is.
    #[inline(never)]
    pub(crate) fn build(&mut self, build: &'a Build) -> Outcome {
        let Some(operands) = self.elements(&build.operands)? else {
            return Ok(Value::Unknown);
        };
        let Some(request) = self.request(build, &operands)? else {
            return Ok(Value::Unknown);
        };
        let op = request.op;
        let head = self.instantiate(request, &operands).or_else(|problem| {
            fault(
                build.span,
                format!(
                    "it builds an ill-typed op: '{}' op {}",
                    self.library.program[op].name, problem.message
                ),
            )
        })?;
        let mut places = SmallVec::new();
        if !build.location.is_empty() {
            places.extend(ids(&self.elements(&build.location)?.unwrap_or_default()));
        }
        let results = &self.workspace.head(head).results;
        if !build.many && results.len() != 1 {
            return fault(
                build.span,
                format!(
                    "it builds an op with {} results where one value is needed",
                    results.len()
                ),
            );
        }
        let ty = Node::type_for(results);
        let id = self.add_draft(
            Node::new(Operator::Op(op, head), ids(&operands), ty),
            places,
        );
        Ok(if build.many {
            self.results_of(id, head)
        } else {
            Value::Ssa(id, ty)
        })
    }

    fn request(&mut self, build: &'a Build, operands: &[Value]) -> Outcome<Option<Request>> {
        let (op, attributes, element) = match &build.head {
            BuildHead::Op(op, given) => {
                let values = given.iter().map(|given| {
                    given
                        .as_ref()
                        .map_or(Ok(Value::Unbound), |value| self.eval(value))
                });
                (*op, values.collect::<Outcome<Values>>()?, None)
            }
            BuildHead::Copy(slot) => {
                let Value::Op(head) = *self.slot(*slot) else {
                    return Ok(None);
                };
                let head = self.workspace.head(head);
                let attributes = head.attributes.iter().enumerate();
                let given = attributes.map(|(index, value)| {
                    if head.explicit >> index & 1 == 1 {
                        value.clone()
                    } else {
                        Value::Unbound
                    }
                });
                (
                    head.op,
                    given.collect(),
                    head.results.first().map(|ty| ty.element()),
                )
            }
        };
        let (hint, intent) = match &build.result {
            ResultHint::None => (Value::None, Intent::Build),
            ResultHint::Stated(types) => (self.eval(types)?, Intent::Build),
            ResultHint::Root => (self.slot(RESULTS_SLOT).clone(), Intent::Replace),
        };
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
        if self.infers_shape(op) {
            results
                .iter_mut()
                .filter(|ty| is_scalar(**ty))
                .for_each(|ty| *ty = Type::unranked(*ty));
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

    fn infers_shape(&self, op: OpId) -> bool {
        !matches!(
            self.library.program[op].results,
            Results::One(Expr::Local(RESULT_SLOT)) | Results::Many(Expr::Local(RESULTS_SLOT))
        )
    }

    pub(crate) fn add_draft(&mut self, node: Node, places: SmallVec<[Id; 4]>) -> Id {
        self.workspace.draft.push(Drafted { node, places });
        Id::from(FIRST_DRAFT_ID + self.workspace.draft.len() - 1)
    }

    /// Values of these types, of which nothing else is known.
    pub(crate) fn draft_inputs(&mut self, types: impl Iterator<Item = Type>) -> SmallVec<[Id; 4]> {
        types
            .map(|ty| self.add_draft(Node::new(Operator::Input(0), [], ty), SmallVec::new()))
            .collect()
    }

    /// The list of the results of the op in `id`.
    pub(crate) fn results_of(&mut self, id: Id, head: HeadId) -> Value {
        let types = self.workspace.head(head).results.clone();
        if let [only] = types[..] {
            return Value::list([Value::Ssa(id, only)]);
        }
        Value::list((0..).zip(types).map(|(index, ty)| {
            Value::Ssa(
                self.add_draft(
                    Node::new(Operator::Project(index), [id], ty),
                    SmallVec::new(),
                ),
                ty,
            )
        }))
    }

    /// Copies a body into the draft, for a pattern to look at. Returns its arguments and results.
    pub(crate) fn open_body(&mut self, body: &Body) -> Option<(Vec<Value>, Vec<Value>)> {
        let code = body.code.as_ref()?;
        let first = FIRST_DRAFT_ID + self.workspace.draft.len();
        let moved = |id: Id| Id::from(first + usize::from(id));
        for node in &code.nodes {
            self.add_draft(node.clone().map_children(moved), SmallVec::new());
        }
        let value = |id: Id| Value::Ssa(moved(id), code.nodes[usize::from(id)].ty);
        let arguments = (0..body.arguments.len()).map(Id::from);
        Some((
            arguments.map(value).collect(),
            code.results.iter().copied().map(value).collect(),
        ))
    }

    #[inline(never)]
    pub(crate) fn build_body(
        &mut self,
        parameters: &'a [(Slot, Expr)],
        results: &'a Expr,
        span: Span,
    ) -> Outcome {
        let mut inputs = Vec::new();
        for (slot, types) in parameters {
            let types = self.eval(types)?;
            if !types.is_known() {
                return Ok(Value::Unknown);
            }
            let tensors = types.one_or_many().iter().filter_map(Value::as_type);
            let tensors = tensors.map(|ty| {
                if ty.is_tensor() {
                    ty
                } else {
                    Type::tensor([], ty)
                }
            });
            let ids = self.draft_inputs(tensors.clone());
            let mut arguments = ids.iter().zip(tensors).map(|(&id, ty)| Value::Ssa(id, ty));
            inputs.extend(arguments.clone());
            *self.slot(*slot) = if types.as_list().is_some() {
                Value::list(arguments)
            } else {
                arguments.next().into()
            };
        }
        let results = self.eval(results)?;
        self.close_body(&inputs, &results, span)
    }

    /// The part of the draft that leads from `inputs` to `results`, as a body.
    pub(crate) fn close_body(&self, inputs: &[Value], results: &Value, span: Span) -> Outcome {
        if !results.is_known() {
            return Ok(Value::Unknown);
        }
        let drafted = |id: Id| draft_index(id).map(|index| &self.workspace.draft[index].node);
        let arguments: Vec<_> = inputs.iter().filter_map(Value::as_type).collect();
        let mut nodes: Vec<_> = (0..)
            .zip(&arguments)
            .map(|(index, &ty)| Node::new(Operator::Input(index), [], ty))
            .collect();
        let mut positions: FxHashMap<_, _> = ids(inputs).zip((0..).map(Id::from)).collect();
        let mut pending: Vec<Id> = ids(results.one_or_many()).collect();
        while let Some(&id) = pending.last() {
            if positions.contains_key(&id) {
                pending.pop();
                continue;
            }
            let Some(node) =
                drafted(id).filter(|node| !matches!(node.operator, Operator::Input(_)))
            else {
                return fault(span, "a body may use only its own arguments");
            };
            match node
                .children
                .iter()
                .find(|child| !positions.contains_key(child))
            {
                Some(&child) => pending.push(child),
                None => {
                    nodes.push(node.clone().map_children(|child| positions[&child]));
                    positions.insert(id, Id::from(nodes.len() - 1));
                }
            }
        }
        let result_types = results
            .one_or_many()
            .iter()
            .filter_map(Value::as_type)
            .collect();
        let code = Code {
            nodes,
            terminator: None,
            results: ids(results.one_or_many())
                .map(|id| positions[&id])
                .collect(),
        };
        Ok(Value::Body(Rc::new(Body {
            arguments,
            result_types,
            code: Some(code),
        })))
    }
}

fn ids(values: &[Value]) -> impl Iterator<Item = Id> {
    values.iter().filter_map(|value| Some(value.as_ssa()?.0))
}

fn is_scalar(ty: Type) -> bool {
    matches!(
        ty.kind(),
        TypeKind::Integer { .. }
            | TypeKind::Float(_)
            | TypeKind::Complex(_)
            | TypeKind::Quantized(_)
    )
}
