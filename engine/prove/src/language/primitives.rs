//! The prelude's primitives on types, ops and bodies. One that needs no term is left to the plain evaluator.

use std::rc::Rc;

use satura_dsl::Ty;
use satura_dsl::program::FunctionId;
use satura_ir::Type;
use satura_ops::Value;

use super::Val;
use crate::graph::{Definition, Head, NodeId, Shaped};
use crate::stop::{REFUSAL, Step, Stop, unsupported};
use crate::terms::{ELEMENT_NAMES, Role, Term};
use crate::walker::Walker;

impl Walker<'_> {
    pub fn primitive(&mut self, function: FunctionId, arguments: &[Val]) -> Step<Val> {
        let definition = &self.program[function];
        let name = definition.name.as_str();
        if self.program.is_built_in(definition.span) {
            if let Some(value) = self.on_lists(name, arguments)? {
                return Ok(value);
            } else if arguments.first() == Some(&Val::Unknown) && name != "tensor" {
                return Ok(Val::Unknown);
            }
            for family in [Self::on_shapes, Self::on_constants, Self::on_ops] {
                if let Some(value) = family(self, name, arguments)? {
                    return Ok(value);
                }
            }
            if let ([Ty::Type], Some(ty)) =
                (&definition.parameters[..], self.as_type(&arguments[0]))
            {
                return self.on_element_type(function, &ty);
            }
        }
        let plain = arguments.iter().map(|argument| match argument {
            Val::Elements(_) | Val::Ssa(_) => Ok(None),
            other => self.lower(other),
        });
        let plain: Option<Vec<_>> = plain.collect::<Step<_>>()?;
        match plain.and_then(|plain| self.library.call_primitive(function, &plain)) {
            Some(outcome) => self.lift(&outcome.map_err(Stop::Fault)?),
            None => unsupported(format!("the primitive `{name}`")),
        }
    }

    fn on_shapes(&mut self, name: &str, arguments: &[Val]) -> Step<Option<Val>> {
        let [first, second] = [0, 1].map(|at| {
            arguments
                .get(at)
                .and_then(|argument| self.as_type(argument))
        });
        Ok(Some(match (name, first, second) {
            ("type", Some(ty), _) => Val::Type(ty),
            ("shape" | "bounds", Some(ty), _) => ty.shape.map(|sizes| Val::ints(&sizes)).into(),
            ("rank", Some(ty), _) => ty.rank().map(|rank| self.int(rank)).into(),
            ("size", Some(ty), _) => Val::Int(self.size_of(&ty)),
            ("element", Some(ty), _) => Val::Type(Shaped { shape: None, ..ty }),
            ("with_element", Some(ty), Some(other)) => Val::Type(ty.with_element(other.element)),
            ("are_compatible", Some(a), Some(b)) => Val::Bool(self.same_type(&a, &b)),
            ("tensor", _, Some(element)) => {
                let Some(sizes) = arguments[0].as_ints() else {
                    return unsupported("a type whose shape is open");
                };
                let each = Vec::from_iter(sizes.iter().map(|&size| self.terms.non_negative(size)));
                let is_valid = self.terms.all(each);
                if !self.is_listing {
                    self.oblige(is_valid, "a shape has a negative size")?;
                } else if !self.branch(is_valid)? {
                    return Err(Stop::Fault("a shape has a negative size".into()));
                }
                Val::Type(Shaped::tensor(sizes, element.element))
            }
            ("tensor" | "with_element" | "are_compatible", _, None)
                if arguments[1] == Val::Unknown =>
            {
                Val::Unknown
            }
            ("contents" | "memref_attributes", Some(_), _) => Val::Unknown,
            ("tuple_part", Some(ty), _) => (arguments[1] == Val::list([]))
                .then_some(Val::Type(ty))
                .into(),
            _ => return Ok(None),
        }))
    }

    /// A primitive that asks only about the element type, and whether that stands in a tensor.
    fn on_element_type(&mut self, function: FunctionId, ty: &Shaped) -> Step<Val> {
        let (library, is_tensor) = (self.library, ty.shape.is_some());
        let ask = |&element: &Type| {
            let ty = if is_tensor {
                Type::tensor([], element)
            } else {
                element
            };
            library
                .call_primitive(function, &[ty.into()])
                .and_then(Result::ok)
        };
        let element = self.resolve(ty.element);
        if let Some(position) = self.terms.as_number(element) {
            return match ask(&self.element_types[position as usize]) {
                Some(answer) => self.lift(&answer),
                None => unsupported(format!("the primitive `{}`", self.program[function].name)),
            };
        }
        let own = &self.element_types[..ELEMENT_NAMES.len()];
        let answers = self
            .tables
            .entry((function, is_tensor))
            .or_insert_with(|| own.iter().filter_map(ask).collect())
            .clone();
        let cases = self.state.path.cases(&self.terms, element);
        let mut groups = Vec::<(&Value, u64)>::new();
        for (at, answer) in answers
            .iter()
            .enumerate()
            .filter(|(at, _)| cases >> at & 1 == 1)
        {
            match groups.iter_mut().find(|group| group.0 == answer) {
                Some(group) => group.1 |= 1 << at,
                None => groups.push((answer, 1 << at)),
            }
        }
        match groups[..] {
            _ if answers.len() < ELEMENT_NAMES.len() => {
                unsupported(format!("the primitive `{}`", self.program[function].name))
            }
            [] => Err(Stop::Infeasible),
            [(only, _)] => self.lift(only),
            [(Value::Bool(first), own), (Value::Bool(_), others)] => Ok(Val::Bool(
                self.terms.among(element, if *first { own } else { others }),
            )),
            _ if answers
                .iter()
                .zip(&self.element_types)
                .all(|(answer, &own)| *answer == own.into()) =>
            {
                Ok(Val::Type(Shaped {
                    shape: None,
                    element,
                }))
            }
            _ => match groups
                .iter()
                .map(|group| group.0.as_int())
                .collect::<Option<Vec<_>>>()
            {
                Some(numbers) => {
                    let each = groups.iter().zip(numbers).map(|(group, number)| {
                        (
                            self.terms.among(element, group.1),
                            self.terms.int(number.into()),
                        )
                    });
                    let table = Vec::from_iter(each)
                        .into_iter()
                        .reduce(|other, own| (own.0, self.terms.ite(own.0, own.1, other.1)));
                    Ok(table.map(|table| Val::Int(table.1)).into())
                }
                None => {
                    let (answer, own) = groups[self.choose(groups.len())?];
                    let is_in_group = self.terms.among(element, own);
                    self.assume(is_in_group)?;
                    self.lift(answer)
                }
            },
        }
    }

    /// Forks on the types and cases that a term depends on.
    pub fn fix_types_in(&mut self, term: Term) -> Step<()> {
        let term = self.resolve(term);
        for part in self.terms.parts([term]) {
            if self.terms.role(part) == Some(Role::Case) {
                self.concrete(part)?;
            }
        }
        Ok(())
    }

    fn on_ops(&mut self, name: &str, arguments: &[Val]) -> Step<Option<Val>> {
        let types = |this: &Self, ids: &[NodeId]| {
            Val::list(ids.iter().map(|&id| Val::Type(this.type_of(id))))
        };
        let values = |ids: Vec<NodeId>| Val::list(ids.into_iter().map(Val::Ssa));
        Ok(Some(match (name, arguments) {
            ("error", _) => return Err(Stop::Fault(REFUSAL.into())),
            ("argument_types", [Val::Body(body)]) => types(self, &body.arguments),
            ("result_types", [Val::Body(body)]) => types(self, &body.results),
            ("apply" | "apply_each", [Val::Body(body), Val::List(given)]) => {
                let Some(given) = given.iter().map(Val::as_node).collect::<Option<Vec<_>>>() else {
                    return Ok(Some(Val::Unknown));
                };
                self.apply_body(body, &given, name == "apply_each")?
                    .map(values)
                    .into()
            }
            ("dialect", [Val::Op(head)]) => Val::Text(self.library.name(head.op).dialect().into()),
            ("types" | "operand_types", [Val::Op(head)]) => {
                let results = head
                    .results
                    .iter()
                    .filter(|_| name == "types")
                    .cloned()
                    .map(Val::Type);
                Val::list(
                    types(self, &head.operands)
                        .one_or_many()
                        .iter()
                        .cloned()
                        .chain(results),
                )
            }
            (_, [Val::Op(head), ..]) if head.is_representative => {
                return Err(Stop::Doubt("it asks which op it has".into()));
            }
            ("name", [Val::Op(head)]) => Val::Text(self.library.name(head.op).as_str().into()),
            ("is_in_class", [Val::Op(head), Val::Text(class)]) => Val::truth(
                self.program[head.op]
                    .traits
                    .iter()
                    .any(|&id| self.program[id].name == **class),
            ),
            ("meaning", [Val::Op(head), Val::List(given)]) => {
                let Some(operands) = given.iter().map(Val::as_node).collect::<Option<Vec<_>>>()
                else {
                    return Ok(Some(Val::Unknown));
                };
                let fits = self.identical(&types(self, &operands), &types(self, &head.operands))?;
                match self.branch(fits)? {
                    true => self
                        .expand(&Rc::new(Head {
                            operands,
                            ..Head::clone(head)
                        }))?
                        .map(values)
                        .into(),
                    false => Val::Unknown,
                }
            }
            _ => return Ok(None),
        }))
    }

    /// `None` if the values do not fit.
    fn apply_body(
        &mut self,
        body: &Rc<crate::graph::Body>,
        given: &[NodeId],
        is_each: bool,
    ) -> Step<Option<Vec<NodeId>>> {
        let Some(like) = given
            .first()
            .filter(|_| given.len() == body.arguments.len())
            .map(|&id| self.type_of(id))
        else {
            return Ok(None);
        };
        let spread = |this: &Self, id| {
            if is_each {
                like.with_element(this.type_of(id).element)
            } else {
                this.type_of(id)
            }
        };
        for (&argument, &value) in body.arguments.iter().zip(given) {
            let fits = self.same_type(&spread(self, argument), &self.type_of(value));
            if !self.branch(fits)? {
                return Ok(None);
            }
        }
        let each = body.results.iter().enumerate();
        Ok(Some(
            each.map(|(at, &result)| {
                self.add_node(
                    spread(self, result),
                    Some(Definition::Applied(body.clone(), given.into(), at)),
                )
            })
            .collect(),
        ))
    }
}
