//! What a value holds at an index. An op gets that from its `means`, and a primitive from here.

mod folds;
mod indexing;
mod layout;
mod pointwise;
mod windows;

use std::rc::Rc;

use satura_dsl::Ty;

pub use self::folds::Fold;
use crate::graph::{Body, Definition, Head, NodeId};
use crate::language::Val;
use crate::stop::{Step, unsupported};
use crate::terms::{Op, TRUE, Term, ZERO};
use crate::walker::Walker;

/// One result of an op, at one index.
#[derive(Clone, Copy)]
pub struct Place<'p> {
    pub head: &'p Rc<Head>,
    pub result: usize,
    pub index: &'p [Term],
    pub is_built: bool,
}

impl Walker<'_> {
    /// The index must be inside the shape wherever the guards hold.
    pub fn element(&mut self, id: NodeId, index: &[Term]) -> Step<Term> {
        let (id, index) = (
            self.find(id),
            Vec::from_iter(index.iter().map(|&own| self.resolve(own))),
        );
        if let Some(&(_, value)) = self
            .state
            .bindings
            .iter()
            .rfind(|binding| self.find(binding.0) == id)
        {
            return Ok(value);
        }
        let key = (id, index, self.guard());
        if let Some(&known) = self
            .state
            .elements
            .get(&key)
            .filter(|_| self.state.bindings.is_empty())
        {
            return Ok(known);
        }
        self.spend(4)?;
        let (mut node, index) = (self.node(id).clone(), &key.1);
        node.definitions
            .sort_by_key(|own| matches!(own, Definition::Splat(_)));
        let mut values = Vec::new();
        for definition in node.definitions.iter().rev() {
            values.extend(self.by_definition(id, definition, index)?);
        }
        let value = match values.first() {
            Some(&value) => value,
            None => {
                let arguments: Vec<_> = node
                    .parameters
                    .iter()
                    .filter(|&&own| own != id)
                    .map(|&own| self.element(own, &[]))
                    .collect::<Step<_>>()?;
                self.terms.unknown(
                    Op::Read(id.0),
                    node.ty.element,
                    &[index, &arguments[..]].concat(),
                )
            }
        };
        let mut known = Vec::from_iter(values.iter().map(|&other| self.terms.same(value, other)));
        known.extend(
            node.claims
                .iter()
                .map(|&claim| self.instance_of(claim, value)),
        );
        known.extend((!node.is_built).then(|| self.is_granted(value, node.ty.element)));
        known
            .into_iter()
            .try_for_each(|condition| self.assume_here(condition))?;
        if self.state.bindings.is_empty() {
            self.state.elements.insert(key, value);
        }
        Ok(value)
    }

    pub fn guard(&mut self) -> Term {
        let all = self.terms.all(self.state.guards.iter().copied());
        self.resolve(all)
    }

    pub(super) fn assume_here(&mut self, condition: Term) -> Step<()> {
        if condition == TRUE {
            return Ok(());
        }
        let guard = self.guard();
        let guarded = self.terms.implies(guard, condition);
        self.assume(guarded)
    }

    pub fn guarded<T>(&mut self, guard: Term, work: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        self.state.guards.push(guard);
        let outcome = work(self);
        self.state.guards.pop();
        outcome
    }

    /// The element of one value where a condition holds, and `otherwise` elsewhere.
    fn element_or(
        &mut self,
        condition: Term,
        id: NodeId,
        index: &[Term],
        otherwise: Term,
    ) -> Step<Term> {
        let condition = self.resolve(condition);
        if self.terms.not(condition) == TRUE {
            return Ok(otherwise);
        }
        let value = self.guarded(condition, |this| this.element(id, index))?;
        Ok(self.terms.ite(condition, value, otherwise))
    }

    /// `None` if the definition says nothing.
    fn by_definition(
        &mut self,
        id: NodeId,
        definition: &Definition,
        index: &[Term],
    ) -> Step<Option<Term>> {
        Ok(Some(match definition {
            Definition::Parameter => return Ok(None),
            Definition::Splat(element) | Definition::Sample(element) => *element,
            Definition::Listed(elements) => {
                let position = self.position_of(index, self.type_of(id).sizes());
                let each = (0..).zip(elements.iter().copied());
                let pick = |others, (at, element)| {
                    let is_here = self.terms.lies_in(position, (at, at));
                    self.terms.ite(is_here, element, others)
                };
                let Some(&first) = elements.first() else {
                    return Ok(None);
                };
                each.fold(first, pick)
            }
            Definition::Reshaped(source) => {
                self.reshaped_element(*source, self.type_of(id).sizes(), index)?
            }
            Definition::Applied(body, values, at) => {
                let values: Vec<_> = values
                    .iter()
                    .map(|&value| self.element(value, index))
                    .collect::<Step<_>>()?;
                self.run_body(body, &values)?[*at]
            }
            Definition::Result(head, result) => {
                let place = Place {
                    head,
                    result: *result,
                    index,
                    is_built: self.node(id).is_built,
                };
                match self.result_element(place)? {
                    None if place.is_built => {
                        return unsupported(format!("`{}`", self.program[head.op].name));
                    }
                    None => {
                        self.tally.opaque.get_or_insert(head.op);
                        return Ok(None);
                    }
                    Some(value) => value,
                }
            }
        }))
    }

    fn run_body(&mut self, body: &Body, values: &[Term]) -> Step<Vec<Term>> {
        if body
            .arguments
            .iter()
            .any(|&id| !self.node(id).ty.sizes().is_empty())
        {
            return unsupported("a body on whole tensors");
        }
        let outer = self.state.bindings.len();
        self.state
            .bindings
            .extend(body.arguments.iter().copied().zip(values.iter().copied()));
        let results = body
            .results
            .iter()
            .map(|&id| self.element(id, &[]))
            .collect();
        self.state.bindings.truncate(outer);
        results
    }

    /// `None` for an op whose meaning is not known.
    fn result_element(&mut self, place: Place) -> Step<Option<Term>> {
        let (head, name) = (place.head, self.library.name(place.head.op).as_str());
        let has_rank =
            |this: &Self| this.type_of(head.operands[0]).sizes().len() == place.index.len();
        Ok(Some(match name {
            _ if self.is_pointwise(head.op) => self.pointwise(place)?,
            "stablehlo.bitcast_convert" if has_rank(self) => self.pointwise(place)?,
            "stablehlo.constant" | "chlo.constant" | "arith.constant" | "sdy.constant" => {
                match head.attributes[0] {
                    Val::Elements(value) => self.element(value, place.index)?,
                    _ => return Ok(None),
                }
            }
            "satura.view" | "sdy.sharding_constraint" | "sdy.reshard" if has_rank(self) => {
                self.element(head.operands[0], place.index)?
            }
            "satura.poison_if" => {
                let is_poison = self.element(head.operands[1], place.index)?;
                let is_sound = self.terms.not(is_poison);
                if place.is_built {
                    let guard = self.guard();
                    self.state.duties.push(self.terms.implies(guard, is_sound));
                } else {
                    self.assume_here(is_sound)?;
                }
                self.element(head.operands[0], place.index)?
            }
            "stablehlo.iota" => {
                let axis = self.axis(place, "iota_dimension")?;
                self.counted(place, place.index[axis])?
            }
            "stablehlo.get_dimension_size" => {
                let axis = self.axis(place, "dimension")?;
                self.counted(place, self.type_of(head.operands[0]).sizes()[axis])?
            }
            "stablehlo.reshape" => {
                self.reshaped_element(head.operands[0], head.results[0].sizes(), place.index)?
            }
            "stablehlo.transpose" => self.transpose(place)?,
            "stablehlo.broadcast" => self.broadcast(place)?,
            "stablehlo.broadcast_in_dim" => self.broadcast_in_dim(place)?,
            "stablehlo.reverse" => self.reverse(place)?,
            "stablehlo.slice" => self.slice(place)?,
            "stablehlo.pad" => self.pad(place)?,
            "stablehlo.concatenate" => self.concatenate(place)?,
            "stablehlo.dynamic_slice" => self.dynamic_slice(place)?,
            "stablehlo.dynamic_update_slice" => self.dynamic_update_slice(place)?,
            "stablehlo.gather" => self.gather(place)?,
            "stablehlo.reduce" => self.reduce(place)?,
            "stablehlo.dot" => self.dot(place)?,
            "stablehlo.dot_general" => self.dot_general(place)?,
            "stablehlo.reduce_window" => self.reduce_window(place)?,
            "stablehlo.convolution" => self.convolution(place)?,
            _ => match self.meant(place)? {
                Some(results) => self.element(results[place.result], place.index)?,
                None => return Ok(None),
            },
        }))
    }

    fn meant(&mut self, place: Place) -> Step<Option<Vec<NodeId>>> {
        if let Some(known) = self
            .state
            .meanings
            .iter()
            .find(|known| Rc::ptr_eq(&known.0, place.head))
        {
            return Ok(known.1.clone());
        }
        let outer = (self.state.is_building, self.state.is_running);
        (self.state.is_building, self.state.is_running) = (place.is_built, true);
        let results = self.expand(place.head)?;
        (self.state.is_building, self.state.is_running) = outer;
        self.state
            .meanings
            .push((place.head.clone(), results.clone()));
        Ok(results)
    }

    /// An attribute by its name, or a field of one as `attribute.field`.
    fn attribute(&self, place: Place, path: &str) -> Val {
        let (mut declared, mut values) = (
            &self.program[place.head.op].attributes,
            &place.head.attributes[..],
        );
        for name in path.split('.') {
            let Some(at) = declared.iter().position(|own| own.name == name) else {
                break;
            };
            match (&declared[at].ty, &values[at]) {
                (Ty::Record(id), Val::List(fields)) => {
                    (declared, values) = (&self.program[*id].fields, fields)
                }
                (_, value) => return value.clone(),
            }
        }
        Val::Unknown
    }

    fn numbers(&self, place: Place, path: &str) -> Step<Vec<Term>> {
        let value = self.attribute(place, path);
        let numbers = value
            .one_or_many()
            .iter()
            .flat_map(Val::one_or_many)
            .map(|one| one.as_int().or(one.as_bool()));
        numbers.collect::<Option<_>>().map_or_else(
            || unsupported(format!("another definition of `{path}`")),
            Ok,
        )
    }

    fn axes(&mut self, place: Place, path: &str) -> Step<Vec<usize>> {
        self.numbers(place, path)?
            .into_iter()
            .map(|axis| Ok(self.concrete(axis)? as usize))
            .collect()
    }

    fn axis(&mut self, place: Place, path: &str) -> Step<usize> {
        Ok(self.axes(place, path)?[0])
    }

    pub fn all_indices(&mut self, sizes: &[i128]) -> Vec<Vec<Term>> {
        sizes.iter().fold(vec![Vec::new()], |starts, &size| {
            let positions = Vec::from_iter((0..size).map(|at| self.terms.int(at)));
            starts
                .iter()
                .flat_map(|start| positions.iter().map(move |&at| [start, &[at][..]].concat()))
                .collect()
        })
    }
}

/// The axes below `rank` that are not among `taken`.
fn other_axes(rank: usize, taken: &[usize]) -> Vec<usize> {
    (0..rank).filter(|axis| !taken.contains(axis)).collect()
}

/// An index that has these positions along these axes.
fn placed(rank: usize, axes: &[usize], positions: &[Term]) -> Vec<Term> {
    let mut index = vec![ZERO; rank];
    axes.iter()
        .zip(positions)
        .for_each(|(&axis, &at)| index[axis] = at);
    index
}
