//! The values of the rule language, with terms for their numbers.

use std::rc::Rc;
use std::sync::Arc;

use satura_dsl::program::EnumId;
use satura_ir::{Dim, Type};
use satura_ops::Value;

use crate::graph::{Body, Head, NodeId, Shaped};
use crate::stop::{Step, unsupported};
use crate::terms::{FALSE, Format, TRUE, Term};
use crate::walker::Walker;

pub type Frame = Vec<Val>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Val {
    #[default]
    Unbound,
    Unknown,
    None,
    Bool(Term),
    Int(Term),
    Float(Term),
    Text(Arc<str>),
    /// A case of an enum, by its position.
    Case(EnumId, Term),
    /// A set of an enum's flags, as whether it has each case.
    Flags(EnumId, Rc<[Term]>),
    /// An attribute or a string of which only the identity is known.
    Token(Term),
    Type(Shaped),
    List(Rc<[Val]>),
    /// The list of all the elements of a tensor, for which one stands.
    Each(Rc<Val>),
    Ssa(NodeId),
    /// The elements that this node has.
    Elements(NodeId),
    Op(Rc<Head>),
    Body(Rc<Body>),
    /// A position in [`State::deferred`](crate::walker::State::deferred).
    Deferred(usize),
    /// What has no term in it, and no other form here.
    Other(Value),
}

impl Val {
    pub fn list(items: impl IntoIterator<Item = Val>) -> Val {
        Val::List(items.into_iter().collect())
    }

    pub fn ints(terms: &[Term]) -> Val {
        Val::list(terms.iter().copied().map(Val::Int))
    }

    pub fn truth(holds: bool) -> Val {
        Val::Bool(if holds { TRUE } else { FALSE })
    }

    pub fn is_known(&self) -> bool {
        match self {
            Val::Unknown => false,
            Val::List(items) => items.iter().all(Val::is_known),
            _ => true,
        }
    }

    pub fn one_or_many(&self) -> &[Val] {
        match self {
            Val::List(items) => items,
            one => std::slice::from_ref(one),
        }
    }

    pub fn as_bool(&self) -> Option<Term> {
        if let Val::Bool(term) = self {
            Some(*term)
        } else {
            None
        }
    }

    pub fn as_int(&self) -> Option<Term> {
        if let Val::Int(term) = self {
            Some(*term)
        } else {
            None
        }
    }

    pub fn as_ints(&self) -> Option<Vec<Term>> {
        if let Val::List(items) = self {
            items.iter().map(Val::as_int).collect()
        } else {
            None
        }
    }

    pub fn as_node(&self) -> Option<NodeId> {
        if let Val::Ssa(id) | Val::Elements(id) = self {
            Some(*id)
        } else {
            None
        }
    }

    /// The same with each term, node and deferred value in it replaced.
    pub fn mapped(
        &self,
        term: &mut impl FnMut(Term) -> Term,
        node: &impl Fn(NodeId) -> NodeId,
    ) -> Val {
        match self {
            Val::Bool(own) => Val::Bool(term(*own)),
            Val::Int(own) => Val::Int(term(*own)),
            Val::Float(own) => Val::Float(term(*own)),
            Val::Token(own) => Val::Token(term(*own)),
            Val::Case(id, own) => Val::Case(*id, term(*own)),
            Val::Flags(id, own) => Val::Flags(*id, own.iter().map(|&one| term(one)).collect()),
            Val::Type(ty) => Val::Type(ty.mapped(term)),
            Val::List(items) => Val::list(items.iter().map(|item| item.mapped(term, node))),
            Val::Ssa(id) => Val::Ssa(node(*id)),
            Val::Elements(id) => Val::Elements(node(*id)),
            Val::Body(body) => Val::Body(Rc::new(Body {
                arguments: body.arguments.iter().map(|&id| node(id)).collect(),
                results: body.results.iter().map(|&id| node(id)).collect(),
            })),
            other => other.clone(),
        }
    }
}

impl<T: Into<Val>> From<Option<T>> for Val {
    fn from(value: Option<T>) -> Self {
        value.map_or(Val::Unknown, Into::into)
    }
}

impl Shaped {
    pub fn mapped(&self, term: &mut impl FnMut(Term) -> Term) -> Shaped {
        Shaped {
            shape: self
                .shape
                .as_ref()
                .map(|shape| shape.iter().map(|&size| term(size)).collect()),
            element: term(self.element),
        }
    }
}

impl Walker<'_> {
    pub fn int(&mut self, value: usize) -> Val {
        Val::Int(self.terms.int(value as i128))
    }

    /// A type, or that of a value or a constant.
    pub fn as_type(&self, value: &Val) -> Option<Shaped> {
        match value {
            Val::Type(ty) => Some(ty.clone()),
            other => other.as_node().map(|id| self.type_of(id)),
        }
    }

    /// A value of the plain evaluator as one of these.
    pub fn lift(&mut self, value: &Value) -> Step<Val> {
        Ok(match value {
            Value::Unknown => Val::Unknown,
            Value::None => Val::None,
            Value::Bool(holds) => Val::truth(*holds),
            Value::Int(number) => Val::Int(self.terms.int((*number).into())),
            Value::Float(bits) => {
                Val::Float(self.terms.float(f64::from_bits(*bits), Format::DOUBLE))
            }
            Value::Text(text) => Val::Text(text.clone()),
            Value::List(items) => Val::List(
                items
                    .iter()
                    .map(|item| self.lift(item))
                    .collect::<Step<_>>()?,
            ),
            Value::Type(ty)
                if !ty.is_shaped() || ty.is_tensor() && ty.element_count().is_some() =>
            {
                Val::Type(self.lift_type(*ty)?)
            }
            other => Val::Other(other.clone()),
        })
    }

    fn lift_type(&mut self, ty: Type) -> Step<Shaped> {
        let known = self
            .element_types
            .iter()
            .position(|&own| own == ty.element());
        let position = known.unwrap_or(self.element_types.len());
        if position == 64 {
            return unsupported("so many types");
        }
        self.element_types
            .extend(known.is_none().then_some(ty.element()));
        let sizes = |shape: &[Dim]| {
            shape
                .iter()
                .filter_map(|dim| Some(self.terms.int(dim.size()?.into())))
                .collect()
        };
        Ok(Shaped {
            shape: ty.shape().map(sizes),
            element: self.terms.int(position as i128),
        })
    }

    /// The other way. It forks on types and cases, and is `None` if anything else is open.
    pub fn lower(&mut self, value: &Val) -> Step<Option<Value>> {
        let value = self.settled(value.clone())?;
        Ok(match value {
            Val::Unknown => Some(Value::Unknown),
            Val::None => Some(Value::None),
            Val::Bool(term) => Some(Value::Bool(self.branch(term)?)),
            Val::Int(term) => self.known_int(term).map(Value::Int),
            Val::Float(term) => {
                let term = self.resolve(term);
                self.terms.as_float(term).map(Value::float)
            }
            Val::Text(text) => Some(Value::Text(text)),
            Val::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.lower(item))
                    .collect::<Step<Option<_>>>();
                items?.map(Value::List)
            }
            Val::Other(value) => Some(value),
            other => match self.as_type(&other) {
                Some(ty) => self.lower_type(&ty)?.map(Value::Type),
                None => None,
            },
        })
    }

    fn known_int(&mut self, term: Term) -> Option<i64> {
        let term = self.resolve(term);
        self.terms.as_number(term)?.try_into().ok()
    }

    pub fn lower_type(&mut self, ty: &Shaped) -> Step<Option<Type>> {
        let sizes: Option<Vec<_>> = ty
            .sizes()
            .iter()
            .map(|&size| self.known_int(size).map(Dim::Static))
            .collect();
        let Some(sizes) = sizes else { return Ok(None) };
        let element = self.concrete(ty.element)?;
        let element = self.element_types[element as usize];
        Ok(Some(if ty.shape.is_some() {
            Type::tensor(sizes, element)
        } else {
            element
        }))
    }

    /// Forks until a case is its text, and a set of flags a list of those.
    pub fn settled(&mut self, value: Val) -> Step<Val> {
        let name = |id: EnumId, at: usize| Val::Text(self.program[id].cases[at].clone());
        let names =
            |id: EnumId| Vec::from_iter((0..self.program[id].cases.len()).map(|at| name(id, at)));
        Ok(match value {
            Val::Case(id, term) => names(id).swap_remove(self.concrete(term)? as usize),
            Val::Flags(id, flags) => {
                let mut set = Vec::new();
                for (name, &flag) in names(id).into_iter().zip(flags.iter()) {
                    set.extend(self.branch(flag)?.then_some(name));
                }
                Val::list(set)
            }
            other => self.forced(other)?,
        })
    }

    /// The items of a list, or `None` if it is unknown.
    pub fn items(&mut self, value: Val) -> Step<Option<Rc<[Val]>>> {
        match self.settled(value)? {
            Val::List(items) => Ok(Some(items)),
            Val::Each(_) => {
                unsupported("a fact's `means` that asks more than `all` and `any` of the elements")
            }
            // The results of a root are one value if there is only one.
            one @ Val::Ssa(_) => Ok(Some([one].into())),
            _ => Ok(None),
        }
    }
}
