//! Lists the valid ops of a definition. Ranks, lengths and axes are enumerated, and sizes and types stay open.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::Ty;
use satura_dsl::program::{FIRST_PARAMETER_SLOT, OpId, RESULTS_SLOT, Results, Storage};

use super::Val;
use crate::graph::{Body, Definition, Head, Node, NodeId, Shaped};
use crate::stop::{Step, Stop, needs, unsupported};
use crate::terms::{FALSE, Format, Op, Role, Sort, Term, Terms};
use crate::walker::{State, Walker};

/// One form of a valid op, whose variables and nodes count from zero.
pub struct Template {
    pub head: Head,
    nodes: Vec<Node>,
    conditions: Vec<Term>,
    variable_count: u32,
}

impl Template {
    /// Whether they differ in nothing but their op.
    pub fn is_like(&self, other: &Template) -> bool {
        let types = |own: &Template| Vec::from_iter(own.nodes.iter().map(|node| node.ty.clone()));
        Head {
            op: other.head.op,
            ..self.head.clone()
        } == other.head
            && self.conditions == other.conditions
            && types(self) == types(other)
    }

    pub fn operand_rank(&self, at: usize) -> Option<usize> {
        self.nodes[self.head.operands[at].0 as usize].ty.rank()
    }
}

impl Walker<'_> {
    pub fn templates(&mut self, op: OpId) -> Step<Rc<[Template]>> {
        if let Some(known) = self.templates.get(&op) {
            return Ok(known.clone());
        }
        let (outer, mut all) = (
            (std::mem::take(&mut self.state), self.is_listing),
            Vec::new(),
        );
        self.is_listing = true;
        let outcome = self.each_path(&mut |this| match this.any_valid_op(op) {
            Err(Stop::Fault(_)) => Ok(()),
            head => head.map(|head| all.push(this.template(&head))),
        });
        (self.state, self.is_listing) = outer;
        outcome?;
        Ok(self.templates.entry(op).or_insert(all.into()).clone())
    }

    /// A bare number is tried only for the dialects that have them.
    fn any_type(&mut self, op: OpId) -> Step<Shaped> {
        let has_numbers = self.library.is_in(op, self.library.exact_types)
            || !self.program.is_built_in(self.program[op].span);
        let rank = self.choose(self.level.rank + 1 + usize::from(has_numbers))?;
        self.fresh_type((rank <= self.level.rank).then_some(rank))
    }

    fn any_valid_op(&mut self, op: OpId) -> Step<Head> {
        let definition = &self.program[op];
        let groups = definition
            .operands
            .iter()
            .filter(|own| own.variadic)
            .count();
        let length = self.choose(
            1 + if groups > 1 {
                2
            } else {
                groups * self.level.operands
            },
        )?;
        let mut operands = Vec::new();
        for declared in &definition.operands {
            for _ in 0..if declared.variadic { length } else { 1 } {
                let ty = self.any_type(op)?;
                self.check_kind(declared.kind, ty.clone(), &mut Vec::new())?;
                operands.push(self.add_node(ty, None));
            }
        }
        let mut frame = self.frame_of(definition, &operands)?;
        let first = FIRST_PARAMETER_SLOT + definition.operands.len();
        for (at, declared) in definition.attributes.iter().enumerate() {
            // What only binds the back end changes no value. `check` holds rules to it.
            let only_binds = definition.means.is_none()
                && definition.terms.iter().any(|term| term.attribute == at);
            frame[first + at] = match &declared.default {
                Some(default) if only_binds => self.eval(default, &mut frame)?,
                _ if declared.storage == Storage::Body => {
                    self.any_reducer(&operands, length.max(1).min(operands.len()))?
                }
                _ => self.defer(&declared.ty),
            };
        }
        if let Results::One(_) = definition.results {
            let result = self.any_type(op)?;
            Self::bind_results(&mut frame, &[result]);
        }
        self.check_op(definition, &mut frame, &mut Vec::new())?;
        let stated = self.as_type(&frame[RESULTS_SLOT].one_or_many()[0]);
        let mut results = Vec::new();
        for inferred in self.infer(definition, &mut frame)?.unwrap_or(vec![None]) {
            let Some(ty) = stated.clone().or(inferred.clone()) else {
                return unsupported(format!("the results of `{}`", definition.name));
            };
            let agrees = self.same_type(&ty, inferred.as_ref().unwrap_or(&ty));
            self.assume(agrees)?;
            needs(ty.sizes().len() <= self.level.rank)?;
            results.push(ty);
        }
        Self::bind_results(&mut frame, &results);
        if stated.is_none() {
            self.check_op(definition, &mut frame, &mut Vec::new())?;
        }
        let (mut attributes, mut defaults) = (Vec::new(), Vec::new());
        for (at, declared) in definition.attributes.iter().enumerate() {
            attributes.push(self.finished(frame[first + at].clone())?);
            defaults.push(
                declared
                    .default
                    .as_ref()
                    .map_or(Ok(Val::Unbound), |default| self.eval(default, &mut frame))?,
            );
            let is_empty = attributes[at] == Val::list([])
                && self.library.is_in(op, self.library.empty_is_default);
            needs(
                !is_empty
                    || matches!(&defaults[at], Val::Unbound | Val::None)
                    || defaults[at] == attributes[at],
            )?;
        }
        Ok(Head {
            op,
            operands,
            attributes,
            defaults,
            results,
            is_representative: false,
        })
    }

    /// A body that combines two elements of each of the first `count` operands into one. The last have their types.
    fn any_reducer(&mut self, operands: &[NodeId], count: usize) -> Step<Val> {
        let inputs = &operands[..count];
        for (&input, &partner) in inputs.iter().zip(&operands[operands.len() - count..]) {
            let have_one_type = self
                .terms
                .same(self.type_of(input).element, self.type_of(partner).element);
            self.assume(have_one_type)?;
        }
        let types = Vec::from_iter(
            inputs
                .iter()
                .map(|&id| Shaped::tensor([], self.type_of(id).element)),
        );
        let arguments: Rc<[_]> = types
            .iter()
            .chain(&types)
            .map(|ty| self.add_node(ty.clone(), Some(Definition::Parameter)))
            .collect();
        let results = Vec::from_iter(types.into_iter().map(|ty| self.add_node(ty, None)));
        for &id in arguments.iter().chain(&results) {
            self.node_mut(id).parameters = arguments.clone();
        }
        Ok(Val::Body(Rc::new(Body { arguments, results })))
    }

    /// A value that is chosen when it is first read, so that the checks before that prune the choices.
    fn defer(&mut self, ty: &Ty) -> Val {
        self.state.deferred.push(Err(ty.clone()));
        Val::Deferred(self.state.deferred.len() - 1)
    }

    pub fn forced(&mut self, value: Val) -> Step<Val> {
        let Val::Deferred(at) = value else {
            return Ok(value);
        };
        let value = self.state.deferred[at]
            .clone()
            .or_else(|ty| self.any_value(&ty))?;
        self.state.deferred[at] = Ok(value.clone());
        Ok(value)
    }

    fn any_value(&mut self, ty: &Ty) -> Step<Val> {
        if let Some(&Ty::Enum(id)) = ty.element()
            && self.program[id].are_flags
        {
            let each = self.program[id].numbers.iter();
            let flags = each.map(|bits| {
                if bits.is_power_of_two() {
                    self.fresh(Role::Other, Sort::Bool)
                } else {
                    FALSE
                }
            });
            return Ok(Val::Flags(id, flags.collect()));
        }
        Ok(match ty {
            Ty::Bool => Val::Bool(self.fresh(Role::Other, Sort::Bool)),
            Ty::Int => Val::Int(self.fresh(Role::Attribute, Sort::Int)),
            Ty::Float => Val::Float(self.fresh(
                Role::Other,
                if self.terms.is_real {
                    Sort::Real
                } else {
                    Sort::Float(Format::DOUBLE)
                },
            )),
            Ty::String | Ty::Attribute => Val::Token(self.fresh(Role::Other, Sort::Int)),
            Ty::Type => Val::Type(self.fresh_type(None)?),
            Ty::Elements => {
                let rank = self.choose(self.level.rank + 1)?;
                let ty = self.fresh_type(Some(rank))?;
                Val::Elements(self.add_node(ty, None))
            }
            Ty::Enum(id) if self.program[*id].cases.len() < 64 => Val::Case(
                *id,
                self.fresh_case((1 << self.program[*id].cases.len()) - 1)?,
            ),
            Ty::Record(id) => Val::list(
                self.program[*id]
                    .fields
                    .iter()
                    .map(|field| self.defer(&field.ty)),
            ),
            Ty::Optional(_) if self.either()? => Val::None,
            Ty::Optional(inner) => self.any_value(inner)?,
            Ty::List(item) => {
                let length = self.choose(self.level.rank + 1)?;
                let each = (0..length).map(|_| match &**item {
                    // A list of lists is one of pairs, as paddings are.
                    Ty::List(inner) => {
                        Ok(Val::list([self.any_value(inner)?, self.any_value(inner)?]))
                    }
                    other => self.any_value(other),
                });
                Val::List(each.collect::<Step<_>>()?)
            }
            other => {
                return unsupported(format!(
                    "an attribute of the type `{}`",
                    other.spelling(self.program)
                ));
            }
        })
    }

    /// An attribute with nothing deferred in it, and with a value for each number that can only be an axis.
    fn finished(&mut self, value: Val) -> Step<Val> {
        Ok(match self.forced(value)? {
            Val::List(items) => Val::List(
                items
                    .iter()
                    .map(|item| self.finished(item.clone()))
                    .collect::<Step<_>>()?,
            ),
            Val::Int(term) => {
                let term = self.resolve(term);
                let (low, high) = self.state.path.range(&self.terms, term);
                if high.saturating_sub(low) <= 2 * self.level.rank as i128 {
                    self.concrete(term)?;
                }
                Val::Int(term)
            }
            other => other,
        })
    }

    fn template(&mut self, head: &Head) -> Template {
        let State { path, nodes, .. } = &mut self.state;
        let conditions = path.assumptions(&mut self.terms);
        let whole = Template {
            head: head.clone(),
            nodes: std::mem::take(nodes),
            conditions: Vec::new(),
            variable_count: path.variable_count,
        };
        Template {
            conditions,
            ..whole.mapped(&mut |term| path.resolve(&mut self.terms, term), 0)
        }
    }

    /// A new op of this form, with new values for its operands.
    pub fn instantiate(&mut self, template: &Template) -> Step<Head> {
        let (offset, mut done) = (self.state.path.variable_count, FxHashMap::default());
        let shift = |terms: &mut Terms, term| match *terms.op(term) {
            Op::Variable(number, role) => {
                Some(terms.variable(number + offset, role, terms.sort(term)))
            }
            _ => None,
        };
        let own = template.mapped(
            &mut |term| self.terms.substitute(term, &shift, &mut done),
            self.state.nodes.len() as u32,
        );
        self.state.path.variable_count += own.variable_count;
        self.state.nodes.extend(own.nodes);
        own.conditions
            .into_iter()
            .try_for_each(|condition| self.assume(condition))?;
        Ok(own.head)
    }
}

impl Template {
    fn mapped(&self, term: &mut impl FnMut(Term) -> Term, first_node: u32) -> Template {
        let (head, node) = (&self.head, |id: NodeId| NodeId(id.0 + first_node));
        let nodes = self.nodes.iter().map(|own| Node {
            ty: own.ty.mapped(term),
            parameters: own.parameters.iter().copied().map(node).collect(),
            // A check may have asked whether a constant is a splat. A rule will ask again.
            definitions: own
                .definitions
                .iter()
                .filter(|own| matches!(own, Definition::Parameter))
                .cloned()
                .collect(),
            is_splat: None,
            has_number: None,
            ..own.clone()
        });
        Template {
            nodes: nodes.collect(),
            head: Head {
                operands: head.operands.iter().copied().map(node).collect(),
                attributes: head
                    .attributes
                    .iter()
                    .map(|value| value.mapped(term, &node))
                    .collect(),
                defaults: head
                    .defaults
                    .iter()
                    .map(|value| value.mapped(term, &node))
                    .collect(),
                results: head.results.iter().map(|ty| ty.mapped(term)).collect(),
                ..*head
            },
            conditions: self
                .conditions
                .iter()
                .map(|&condition| term(condition))
                .collect(),
            variable_count: self.variable_count,
        }
    }
}
