//! The draft: the ops that an evaluation has built, which join the program only if a rule succeeds.

use std::rc::Rc;

use egg::{Id, Language};
use rustc_hash::FxHashMap;
use satura_dsl::Span;
use satura_ir::Type;
use smallvec::SmallVec;

use crate::fault::{Outcome, fault};
use crate::graph::{Built, Source};
use crate::{Body, Drafted, HeadId, Library, Node, Operator, Value, Workspace};

impl Workspace {
    pub(crate) fn add_draft(&mut self, node: Node, places: SmallVec<[Id; 4]>) -> Id {
        self.draft.push(Drafted {
            node,
            places,
            scope: 0,
        });
        Drafted::id(self.draft.len() - 1)
    }

    /// A value of which only the type is known.
    pub(crate) fn draft_input(&mut self, ty: Type) -> Id {
        self.add_draft(Node::new(Operator::Input(0), [], ty), SmallVec::new())
    }

    /// The list of the results of the op in `id`.
    pub(crate) fn results_of(&mut self, id: Id, head: HeadId) -> Value {
        let types = self.head(head).results.clone();
        if let [only] = types[..] {
            return Value::list([Value::Ssa(id, only)]);
        }
        Value::list((0..).zip(types).map(|(index, ty)| {
            let projection = Node::new(Operator::Project(index), [id], ty);
            Value::Ssa(self.add_draft(projection, SmallVec::new()), ty)
        }))
    }

    /// Copies a body into the draft, for a pattern to look at. Gives its arguments and then its results.
    pub(crate) fn open_body<'b>(
        &mut self,
        body: &'b Body,
    ) -> impl Iterator<Item = (Id, Type)> + use<'b> {
        let first = self.draft.len();
        let moved = move |id: Id| Drafted::id(first + usize::from(id));
        for node in body.nodes() {
            self.add_draft(node.clone().map_children(moved), SmallVec::new());
        }
        let arguments = (0..body.arguments.len()).map(Id::from);
        let values = arguments.chain(body.results().iter().copied());
        values.map(move |id| (moved(id), body.nodes()[usize::from(id)].ty))
    }

    /// Whatever holds code may have effects in it.
    pub(crate) fn may_have_effects(&self, library: &Library, node: &Node) -> bool {
        match node.operator {
            Operator::Op(op, head) => {
                let head = self.head(head);
                !library.is_pure(op, head.operands.iter().copied()) || head.holds_code()
            }
            operator => matches!(operator, Operator::Opaque(_)),
        }
    }

    /// Makes a region of all that the draft has gained from position `start` on. It is a small body if it can be.
    pub(crate) fn close_region(
        &mut self,
        library: &Library,
        start: usize,
        inputs: &[Value],
        results: &Value,
        span: Span,
    ) -> Value {
        let is_plain = |own: &Drafted| !self.may_have_effects(library, &own.node);
        let closed = self.draft[start..]
            .iter()
            .all(is_plain)
            .then(|| self.close_body(inputs, results, span).ok())
            .flatten();
        // Each region ends with a node of its own, so no other has this number.
        let scope = 1 + self.draft.len() as u32;
        self.draft[start..]
            .iter_mut()
            .filter(|own| own.scope == 0)
            .for_each(|own| own.scope = scope);
        let end = self.draft_input(Node::type_for(&[]));
        self.draft[Drafted::position(end).expect("it is in the draft")].scope = scope;
        closed.unwrap_or_else(|| {
            let unzip = |values: &[Value]| values.iter().filter_map(Value::as_ssa).unzip();
            let ((arguments, types), (ids, result_types)) =
                (unzip(inputs), unzip(results.one_or_many()));
            let source = Some(Source::Draft(Built {
                scope,
                arguments,
                results: ids,
            }));
            results
                .is_known()
                .then(|| {
                    Value::Body(Rc::new(Body {
                        arguments: types,
                        result_types,
                        code: None,
                        source,
                    }))
                })
                .into()
        })
    }

    /// The part of the draft that leads from `inputs` to `results`, as a body.
    pub(crate) fn close_body(&self, inputs: &[Value], results: &Value, span: Span) -> Outcome {
        if !results.is_known() {
            return Ok(Value::Unknown);
        }
        let (mut nodes, mut positions) = (Vec::new(), FxHashMap::default());
        for (index, (id, ty)) in (0..).zip(inputs.iter().filter_map(Value::as_ssa)) {
            positions.insert(id, Id::from(nodes.len()));
            nodes.push(Node::new(Operator::Input(index), [], ty));
        }
        let results = results.one_or_many().iter().filter_map(Value::as_ssa);
        let mut pending: Vec<Id> = results.clone().map(|(id, _)| id).collect();
        while let Some(&id) = pending.last() {
            if positions.contains_key(&id) {
                pending.pop();
                continue;
            }
            let drafted = Drafted::position(id).map(|index| &self.draft[index].node);
            let Some(node) = drafted.filter(|node| !matches!(node.operator, Operator::Input(_)))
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
        let results = results.map(|(id, _)| positions[&id]).collect();
        Ok(Value::Body(Rc::new(Body::new(nodes, results))))
    }
}
