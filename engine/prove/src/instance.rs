//! Makes the program and the inputs that a path and a model describe.

use crate::graph::{Definition, Head, NodeId, Shaped};
use crate::language::Val;
use crate::stop::Step;
use crate::terms::{Op, Role, Scalar, Sort, TRUE, Term, Terms, types};
use crate::walker::Walker;
use rustc_hash::FxHashMap;
use satura_check::Replay;
use satura_dsl::Ty;
use satura_ir::{Attribute, Elements, Type};
use satura_ops::Value;

/// No tensor of a counterexample has more elements.
const MAX_ELEMENTS: i64 = (1 << 25) + 16;

/// What has been made of a path's nodes.
pub struct Made<'r, 'a> {
    pub replay: &'r mut Replay<'a>,
    pub values: FxHashMap<NodeId, Value>,
    pub model: Vec<(Term, Term)>,
}

impl<'a> Walker<'a> {
    pub(super) fn fix_model(&mut self, model: &[(Term, Term)]) -> Step<()> {
        for &(variable, value) in model
            .iter()
            .filter(|own| matches!(self.terms.op(own.0), Op::Variable(..)))
            .collect::<Vec<_>>()
        {
            let has_value = self.terms.same(variable, value);
            self.assume(has_value)?;
        }
        for variable in self.open_sizes(None) {
            let variable = self.resolve(variable);
            let (low, high) = self.state.path.range(&self.terms, variable);
            self.fix(variable, vec![2.clamp(low, high)])?;
        }
        for at in 0..self.state.nodes.len() {
            let element = self.resolve(self.state.nodes[at].ty.element);
            if self.terms.role(element) == Some(Role::Case)
                && self.state.path.cases(&self.terms, element) >> types::F32 & 1 == 1
            {
                self.fix(element, vec![types::F32])?;
            }
        }
        Ok(())
    }

    /// `None` here and below if the program cannot be made.
    pub fn make_op(
        &mut self,
        head: &Head,
        is_constant: bool,
        made: &mut Made<'_, 'a>,
    ) -> Step<Option<Vec<Value>>> {
        let operands = head
            .operands
            .iter()
            .map(|&id| self.make_value(id, is_constant, made))
            .collect::<Step<Option<Vec<_>>>>()?;
        let declared = self.program[head.op]
            .attributes
            .iter()
            .zip(&head.attributes);
        let attributes = declared
            .map(|(declared, value)| self.make_attribute(value, &declared.ty, made))
            .collect::<Step<Option<Vec<_>>>>()?;
        let results = head
            .results
            .iter()
            .map(|ty| self.make_type(ty))
            .collect::<Step<Option<Vec<_>>>>()?;
        Ok(operands
            .zip(attributes)
            .zip(results)
            .and_then(|((operands, attributes), results)| {
                made.replay.op(head.op, &attributes, &operands, &results)
            }))
    }

    pub(super) fn make_type(&mut self, ty: &Shaped) -> Step<Option<Type>> {
        Ok(self.lower_type(ty)?.filter(|ty| {
            !ty.is_shaped()
                || ty
                    .element_count()
                    .is_some_and(|count| count <= MAX_ELEMENTS)
        }))
    }

    pub(super) fn make_value(
        &mut self,
        id: NodeId,
        is_constant: bool,
        made: &mut Made<'_, 'a>,
    ) -> Step<Option<Value>> {
        let (id, node) = (self.find(id), self.node(id).clone());
        if let Some(known) = made.values.get(&id) {
            return Ok(Some(known.clone()));
        }
        // Most facts know of a constant whatever is true of it.
        let has_fact = node.facts.iter().any(|own| own.1.is_known());
        let is_leaf = !node
            .definitions
            .iter()
            .any(|own| matches!(own, Definition::Result(..)));
        let is_constant = is_constant
            || has_fact && is_leaf
            || node
                .facts
                .iter()
                .any(|own| matches!(own.1, Val::Elements(_)));
        let value = match node
            .definitions
            .iter()
            .find(|own| matches!(own, Definition::Result(..)))
        {
            Some(Definition::Result(head, at)) => self
                .make_op(head, is_constant, made)?
                .map(|results| results[*at].clone()),
            // Any body will do for one that is open, and this one shows the order of its items.
            _ if !node.parameters.is_empty() && !is_constant => {
                let wanted = self.make_type(&node.ty)?;
                let mut given = node
                    .parameters
                    .iter()
                    .filter_map(|&own| made.values.get(&self.find(own)));
                given.rfind(|value| value.as_type() == wanted).cloned()
            }
            _ => self
                .make_elements(id, made)?
                .and_then(|elements| match is_constant {
                    true => made.replay.constant(elements),
                    false => made.replay.argument(&elements),
                }),
        };
        made.values.extend(value.clone().map(|value| (id, value)));
        Ok(value)
    }

    fn make_attribute(
        &mut self,
        value: &Val,
        ty: &Ty,
        made: &mut Made<'_, 'a>,
    ) -> Step<Option<Value>> {
        Ok(match value {
            &Val::Elements(id) => self.make_elements(id, made)?.map(Value::Elements),
            Val::Token(_) if *ty.required() == Ty::String => Some(Value::Text("a".into())),
            Val::Token(_) => Some(Value::from(&Attribute::string("a"))),
            &Val::Float(number) => {
                let number = self.evaluated(number, made);
                Some(Value::float(self.terms.as_float(number).unwrap_or(1.0)))
            }
            Val::Body(body) => {
                let types = body
                    .arguments
                    .iter()
                    .map(|&id| self.make_type(&self.type_of(id)))
                    .collect::<Step<Option<Vec<_>>>>()?;
                let Some(types) = types else { return Ok(None) };
                let (outer, arguments) = made.replay.open_body(&types);
                let values = std::mem::replace(
                    &mut made.values,
                    body.arguments
                        .iter()
                        .map(|&id| self.find(id))
                        .zip(arguments)
                        .collect(),
                );
                let results = body
                    .results
                    .iter()
                    .map(|&id| self.make_value(id, false, made))
                    .collect::<Step<Option<Vec<_>>>>();
                made.values = values;
                made.replay.close_body(outer, results?)
            }
            other => self.lower(other)?,
        })
    }

    pub fn evaluated(&mut self, term: Term, made: &Made) -> Term {
        let model = FxHashMap::from_iter(
            made.model
                .iter()
                .map(|&(atom, value)| (self.resolve(atom), value)),
        );
        let mut term = self.resolve(term);
        // An index may be an element itself.
        loop {
            let next = self.terms.substitute(
                term,
                &|_: &mut Terms, part| model.get(&part).copied(),
                &mut FxHashMap::default(),
            );
            if std::mem::replace(&mut term, next) == next {
                return term;
            }
        }
    }

    /// The elements that the model has, and small numbers that differ for the others.
    fn make_elements(&mut self, id: NodeId, made: &Made) -> Step<Option<Elements>> {
        let (id, node) = (self.find(id), self.node(id).clone());
        let Some(ty) = self.make_type(&node.ty)? else {
            return Ok(None);
        };
        let (element, sizes) = (
            self.resolve(node.ty.element),
            Vec::from_iter(node.ty.sizes().iter().map(|&size| self.resolve(size))),
        );
        let Some(scalar) = self.terms.scalar(element) else {
            return Ok(None);
        };
        let word = |terms: &Terms, literal: Term| match (scalar, terms.sort(literal)) {
            (Scalar::Float(kind), _) => terms.as_float(literal).map(|number| kind.from_f64(number)),
            (_, Sort::Bool) => terms
                .is_literal(literal)
                .then_some((literal == TRUE).into()),
            _ => terms.as_number(literal).map(|number| number as u64),
        };
        let count = ty.element_count().unwrap_or(1) as u64;
        let mut words = Vec::from_iter((0..count).map(|at| match scalar {
            Scalar::Float(kind) => kind.from_f64((at + 1 + u64::from(id.0)) as f64),
            _ => at + 1 + u64::from(id.0),
        }));
        // Elements that differ might not meet a fact.
        let mut is_filled = !node.claims.is_empty();
        for definition in &node.definitions {
            if let Definition::Splat(element) = definition {
                let literal = self.evaluated(*element, made);
                let only = word(&self.terms, literal).or(words.first().copied());
                words.fill(only.unwrap_or(0));
                return Ok(Some(Elements::from_words(ty, words)));
            }
        }
        for read in made
            .model
            .iter()
            .map(|own| own.0)
            .chain(self.state.path.solved_elements(&self.terms))
        {
            if *self.terms.op(read) == Op::Read(id.0) {
                let index = Vec::from_iter(
                    self.terms
                        .arguments(read)
                        .clone()
                        .into_iter()
                        .skip(1)
                        .map(|at| self.evaluated(at, made)),
                );
                let (position, literal) =
                    (self.position_of(&index, &sizes), self.evaluated(read, made));
                let is_inside = index
                    .iter()
                    .zip(&sizes)
                    .all(|(&at, &size)| self.terms.is_below(at, size) == TRUE);
                if let (true, Some(position), Some(word)) = (
                    is_inside,
                    self.terms.as_number(position),
                    word(&self.terms, literal),
                ) {
                    if std::mem::take(&mut is_filled) {
                        words.fill(word);
                    }
                    words[position as usize] = word;
                }
            }
        }
        Ok(Some(Elements::from_words(ty, words)))
    }
}
